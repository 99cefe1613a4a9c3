// RK4 keeps the constraints only to its own order. After each step the poses, and then the velocities, are
// moved back by the least change in the metric of the masses (Eich 1993), which keeps the momentum.
#include <Eigen/Eigenvalues>

#include "assembly_system.hpp"
#include "jounce/dynamics/detail/newton_euler.hpp"

namespace jounce::detail {
namespace {

/// A redundant constraint that is off by this share of the assembly's size does not agree with the others.
constexpr double conflict = 1e-3;

/// The inverse inertia of a joint's first three coordinates, were its two bodies alone and unjointed.
Mat3 inverse_inertia_alone(const Mechanism& mechanism, Index joint, const JointPose& pose, const double* x) {
  Mat3 sum = Mat3::Zero();
  for (std::size_t side = 0; side < 2; ++side) {
    const Index body = mechanism.joints[joint].ends[side].body;
    if (!mechanism.is_free(body)) continue;
    const Eigen::Matrix<double, 6, 3> wrenches = pose.wrenches[side].leftCols<3>();
    sum +=
        wrenches.transpose() * (inverse_mass_matrix({x, body}, mechanism.inverse_inertias[body]) * wrenches);
  }
  return sum;
}

/// Half of critical for the slowest motion that friction holds, but no more than critical for the quickest.
void tune_grip(const JointData& data, JointState& state) {
  if (data.grip == 0) return;
  const auto own = state.inverse_inertia.diagonal().head(data.kind.resisted);
  double least = own.minCoeff();
  double most = own.maxCoeff();
  if (data.type == JointType::ball) {
    const Vec3 principal = Eigen::SelfAdjointEigenSolver<Mat3>()
                               .computeDirect(state.inverse_inertia, Eigen::EigenvaluesOnly)
                               .eigenvalues();
    std::tie(least, most) = std::pair(principal[0], principal[2]);
  }
  state.grip_damping = std::sqrt(data.grip / std::max(least, most / 4));
}

class Projection {
 public:
  Projection(AssemblySystem& system, StateVector& rows, double table_time)
      : system_(system), ldlt_(system.ldlt), rows_(rows), x_(rows.x.data()), table_time_(table_time) {}

  /// False if the constraints conflict.
  bool settle() {
    system_.locate(x_);
    if (system_.assembly.has_loops)
      system_.find_redundant([&](Index index) { return system_.rigid_rows(index); });
    project_poses();
    if (system_.assembly.has_loops && worst_error().share > conflict) return false;
    project_velocities();
    measure_inertias();
    plan_braking();
    return true;
  }

  /// The constraints that the worst row depends on: those that would bear it, were it a force.
  std::vector<Index> conflicting() {
    const Error worst = worst_error();
    system_.find_redundant([&](Index index) { return system_.rigid_rows(index); });
    system_.push(
        [&](Index index) -> Vec6 { return (index == worst.constraint ? 1 : 0) * Vec6::Unit(worst.row); });
    ldlt_.solve();
    const double own = ldlt_.constraint(worst.constraint).norms[worst.row];
    std::vector<Index> motors;
    std::vector<Index> all;
    for (Index index = 0; index < system_.constraint_count(); ++index) {
      Vec6 shares =
          ldlt_.constraint(index).value.cwiseAbs2().cwiseProduct(ldlt_.constraint(index).norms) / own;
      if (index == worst.constraint) shares[worst.row] = 1;
      const Index element = system_.assembly.constraints[index].element;
      if (shares.maxCoeff() > 1e-6) all.push_back(element);
      if (shares[0] > 1e-6 && system_.motor_of(index) == MotorAction::exact) motors.push_back(element);
    }
    return motors.size() > 1 ? motors : all;
  }

 private:
  struct Error {
    double share = 0;
    Index constraint = 0;
    int row = 0;
  };

  [[nodiscard]] Vec6 errors(Index constraint, Vec6 JointPose::* actual, double MotorTarget::* wanted) const {
    Vec6 errors = system_.combined(constraint, actual);
    if (system_.motor_of(constraint) == MotorAction::exact)
      errors[0] -= system_.target_of(constraint, rows_.time, table_time_).*wanted;
    return errors;
  }

  [[nodiscard]] Error worst_error() const {
    Error worst;
    for (Index index = 0; index < system_.constraint_count(); ++index) {
      const auto [share, row] = system_.worst_row(index, system_.rigid_rows(index),
                                                  errors(index, &JointPose::values, &MotorTarget::position));
      if (share > worst.share) worst = {share, index, row};
    }
    return worst;
  }

  /// Newton's method. A move of 1e-7 leaves an error of its square.
  void project_poses() {
    double move = infinity;
    for (int round = 0; round < 12 && move > 1e-7; ++round) {
      system_.load(AssemblySystem::Metric::mass, x_);
      ldlt_.factor();
      for (Index index = 0; index < system_.constraint_count(); ++index)
        ldlt_.constraint(index).value = -errors(index, &JointPose::values, &MotorTarget::position);
      ldlt_.solve();
      move = system_.displace(x_);
      system_.locate(x_);
    }
  }

  /// Where a motor's speed jumps, this is its impulse, and it does work.
  void project_velocities() {
    system_.clear_values();
    for (Index index = 0; index < system_.constraint_count(); ++index)
      ldlt_.constraint(index).value = -errors(index, &JointPose::rates, &MotorTarget::velocity);
    ldlt_.solve();
    system_.add_to_velocities(x_);
    for (Index index = 0; index < system_.assembly.joints.size(); ++index) {
      if (system_.motor_of(index) != MotorAction::exact) continue;
      const Index joint = system_.assembly.joints[index];
      const double mean =
          (system_.joints[joint].pose.rates[0] + system_.target_of(index, rows_.time, table_time_).velocity) /
          2;
      system_.joints[joint].jolt_work = -ldlt_.constraint(index).value[0] * mean;
    }
  }

  [[nodiscard]] Coordinates probed_rows(Index constraint) const {
    const JointData& data = system_.mechanism.joints[system_.assembly.joints[constraint]];
    return data.is_resisted ? coordinate_range(0, data.kind.free) & ~system_.rigid_rows(constraint) : 0;
  }

  /// The inverse of the system has each body's inverse mass on its diagonal. For a free coordinate that is
  /// made a row of a large compliance C, it has -1 / (C + w), where w is the coordinate's inverse inertia.
  void measure_inertias() {
    constexpr double probe = 1e3;
    constexpr double locked = 1e-7;  // Of what the two bodies would have alone.
    const Assembly& assembly = system_.assembly;
    const auto is_resisted = [&](Index joint) { return system_.mechanism.joints[joint].is_resisted; };
    if (std::ranges::any_of(assembly.joints, is_resisted)) {
      system_.load(AssemblySystem::Metric::mass, x_);
      for (Index index = 0; index < assembly.joints.size(); ++index) {
        const Index joint = assembly.joints[index];
        if (!is_resisted(joint)) continue;
        Mat3& alone = system_.joint_states[joint].inverse_inertia;
        alone = inverse_inertia_alone(system_.mechanism, joint, system_.joints[joint].pose, x_);
        for (int row = 0; row < 3; ++row) {
          if (contains(probed_rows(index), row))
            ldlt_.constraint(index).block(row, row) = -probe * alone(row, row);
        }
        ldlt_.constraint(index).rows |= probed_rows(index);
      }
      ldlt_.factor();
    }
    ldlt_.invert();
    for (Index member = 0; member < system_.body_count(); ++member)
      system_.state.inverse_masses[member] = ldlt_.inverse_of_body(member);
    for (Index index = 0; index < assembly.joints.size(); ++index) {
      const Index joint = assembly.joints[index];
      if (!is_resisted(joint)) continue;
      JointState& state = system_.joint_states[joint];
      const Vec3 alone = state.inverse_inertia.diagonal();
      const Vec3 mask = Vec3::NullaryExpr(
          [&](Eigen::Index row) { return contains(probed_rows(index), static_cast<int>(row)) ? 1.0 : 0.0; });
      const Mat3 known =
          mask.asDiagonal() * ldlt_.inverse_of_constraint(index).topLeftCorner<3, 3>() * mask.asDiagonal();
      const Vec3 rest = Vec3::Ones() - mask;
      state.inverse_inertia = Mat3(Mat3(rest.asDiagonal()) - known).inverse();
      state.inverse_inertia.diagonal() =
          mask.cwiseProduct(state.inverse_inertia.diagonal() - probe * alone).cwiseMax(locked * alone);
      tune_grip(system_.mechanism.joints[joint], state);
    }
  }

  /// A limited motor plans to brake with half of its effort, against the inertia that it has while the other
  /// motors hold still. Unless it lags, any value will do.
  void plan_braking() {
    bool is_factored = false;
    for (Index index = 0; index < system_.assembly.joints.size(); ++index) {
      if (system_.motor_of(index) != MotorAction::limited) continue;
      const Index joint = system_.assembly.joints[index];
      JointState& state = system_.joint_states[joint];
      const double effort = system_.mechanism.joints[joint].motor->max_effort / 2;
      state.braking = effort * state.inverse_inertia(0, 0);
      const MotorTarget target = system_.target_of(index, rows_.time, table_time_);
      const double lag = std::abs(target.position - system_.joints[joint].pose.values[0]);
      if (target.mode != MotorMode::position ||
          lag * square(system_.mechanism.catch_up_rate) < 1e-3 * state.braking)
        continue;
      if (!std::exchange(is_factored, true)) factor_with_motors();
      system_.clear_values();
      ldlt_.constraint(index).value[0] = 1;
      ldlt_.solve();
      // Motors that share one motion lock each other, and brake together.
      const double inertia = -ldlt_.constraint(index).value[0];
      if (inertia * state.inverse_inertia(0, 0) < 1e5)
        state.braking = std::min(state.braking, effort / inertia);
    }
  }

  void factor_with_motors() {
    system_.load(AssemblySystem::Metric::mass, x_);
    for (Index index = 0; index < system_.assembly.joints.size(); ++index) {
      if (system_.motor_of(index) == MotorAction::limited) system_.engage_motor(index);
    }
    ldlt_.factor();
  }

  AssemblySystem& system_;
  BlockLdlt& ldlt_;
  StateVector& rows_;
  double* x_;
  double table_time_;
};

}  // namespace

std::vector<Index> settle_joints(const MechanismElement& element, StateVector& rows, double table_time,
                                 const Workers& workers, const IsAsleep& is_asleep) {
  const Mechanism& mechanism = element.mechanism;
  for_each_assembly(element, workers, is_asleep, [&](AssemblySystem& system) {
    system.state.has_conflict = !Projection(system, rows, table_time).settle();
  });
  for (Index joint = 0; joint < mechanism.joints.size(); ++joint) {
    const JointData& data = mechanism.joints[joint];
    JointScratch& now = element.scratch.joints[joint];
    rows.work() += now.jolt_work;
    rows.x[mechanism.joint_ledger_at(joint) + 1] += std::exchange(now.jolt_work, 0);
    if (data.assembly != no_index || !data.is_resisted) continue;
    JointState& state = element.state.joints[joint];
    now.pose.locate(data, state.position, rows.x.data());
    state.inverse_inertia = inverse_inertia_alone(mechanism, joint, now.pose, rows.x.data());
    tune_grip(data, state);
  }
  const auto failed = std::ranges::find_if(element.state.assemblies, &AssemblyState::has_conflict);
  if (failed == element.state.assemblies.end()) return {};
  AssemblySystem system(element, static_cast<std::size_t>(failed - element.state.assemblies.begin()));
  return Projection(system, rows, table_time).conflicting();
}

}  // namespace jounce::detail
