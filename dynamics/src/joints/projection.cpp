// RK4 keeps the constraints only to its own order. After each step the poses, and then the velocities, are
// moved back by the least change in the metric of the masses (Eich 1993), which keeps the momentum.
#include <Eigen/LU>
#include <bit>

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
  const auto [least, most] = inverse_inertia_range(data, state.inverse_inertia);
  state.grip_damping = std::sqrt(data.grip / std::max(least, most / 4));
}

class Projection {
 public:
  Projection(AssemblySystem& system, StateVector& rows, double table_time)
      : system_(system), ldlt_(system.ldlt), rows_(rows), x_(rows.x.data()), table_time_(table_time) {}

  /// False if the constraints conflict.
  bool settle() {
    system_.locate(x_, false);
    const bool has_tightened = system_.assembly.has_loops && tightens();
    project_poses();
    if (system_.assembly.has_loops && worst_error().share > conflict) return false;
    project_velocities(has_tightened);
    measure_inertias();
    steer_motors();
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

  /// Finds what is redundant. Returns whether a row that was is needed again.
  bool tightens() {
    const auto count = [&] {
      int rows = 0;
      for (const ConstraintState& constraint : system_.state.constraints)
        rows += std::popcount(constraint.redundant);
      return rows;
    };
    const int before = count();
    system_.find_redundant([&](Index index) { return system_.rigid_rows(index); });
    return count() < before;
  }

  /// An assembly that has just left a singular position keeps the play that it took up there, some 1e-7 of
  /// its size, until it is well clear. A taut chain would otherwise be pulled straight, and fall again.
  [[nodiscard]] Vec6 pose_errors(Index constraint) const {
    Vec6 off = errors(constraint, &JointPose::values, &MotorTarget::position);
    if (!system_.state.constraints[constraint].is_nearly_singular()) return off;
    const BlockLdlt::Node& node = ldlt_.constraint(constraint);
    const double angle = std::abs(off[node.weakest_row]) / std::sqrt(node.norms[node.weakest_row]) /
                         system_.assembly.levers.front();
    if (angle > 0.01 * node.least_pivot && angle < 100 * AssemblySystem::least_pivot)
      off[node.weakest_row] = 0;
    return off;
  }

  /// Newton's method. A move of 1e-7 leaves an error of its square.
  void project_poses() {
    double move = infinity;
    for (int round = 0; round < 12 && move > 1e-7; ++round) {
      system_.load(AssemblySystem::Metric::mass, x_);
      ldlt_.factor();
      for (Index index = 0; index < system_.constraint_count(); ++index)
        ldlt_.constraint(index).value = -pose_errors(index);
      ldlt_.solve();
      move = system_.displace(x_);
      system_.locate(x_, false);
    }
  }

  /// Where a motor's speed jumps, this is its impulse, and it does work. Where a constraint has tightened, it
  /// is an impact without rebound. Otherwise it only mends the integrator's error, which the ledger should
  /// show.
  void project_velocities(bool has_tightened) {
    system_.clear_values();
    for (Index index = 0; index < system_.constraint_count(); ++index)
      ldlt_.constraint(index).value = -errors(index, &JointPose::rates, &MotorTarget::velocity);
    ldlt_.solve();
    system_.add_to_velocities(x_);
    for (Index member = 0; has_tightened && member < system_.body_count(); ++member) {
      const Index body = system_.assembly.bodies[member];
      const Vec6& change = ldlt_.body(member).value;
      system_.joints[system_.assembly.joints.front()].jolt_loss +=
          change.dot(mass_matrix({x_, body}, system_.mechanism.inverse_inertias[body]) * change) / 2;
    }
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
    constexpr double locked = 1e-9;  // Of what the two bodies would have alone.
    const Assembly& assembly = system_.assembly;
    const auto is_resisted = [&](Index joint) { return system_.mechanism.joints[joint].is_resisted; };
    if (std::ranges::any_of(assembly.joints, is_resisted)) {
      system_.load(AssemblySystem::Metric::mass, x_);
      for (Index index = 0; index < assembly.joints.size(); ++index) {
        const Index joint = assembly.joints[index];
        if (!is_resisted(joint)) continue;
        Mat3& alone = system_.joint_states[joint].inverse_inertia;
        alone = inverse_inertia_alone(system_.mechanism, joint, system_.joints[joint].pose, x_);
        // A ball's cross axes are arbitrary, and must not matter.
        if (system_.mechanism.joints[joint].type == JointType::ball)
          alone.diagonal().setConstant(alone.trace());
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

  /// A limited motor's feedback is held through a step. RK4's trial states are off the path, and would set it
  /// off even while the motor follows exactly.
  void steer_motors() {
    const double rate = system_.mechanism.catch_up_rate;
    for (Index index = 0; index < system_.assembly.joints.size(); ++index) {
      if (system_.motor_of(index) != MotorAction::limited) continue;
      const Index joint = system_.assembly.joints[index];
      JointState& state = system_.joint_states[joint];
      JointPose& pose = system_.joints[joint].pose;
      pose.locate(system_.mechanism.joints[joint], state.position, x_);
      const MotorTarget target = system_.target_of(index, rows_.time, table_time_);
      // It plans to brake with half of its effort. Unless it lags, any value will do.
      const double effort = system_.mechanism.joints[joint].motor->max_effort / 2;
      double braking = effort * state.inverse_inertia(0, 0);
      if (target.mode == MotorMode::position &&
          std::abs(target.position - pose.values[0]) * square(rate) > 1e-3 * braking) {
        // Motors that share one motion lock each other, and brake together.
        const double inertia = inertia_among_motors(index);
        if (inertia * state.inverse_inertia(0, 0) < 1e5) braking = std::min(braking, effort / inertia);
      }
      state.correction = catching_up(target, pose, braking, rate);
    }
  }

  /// Of a joint, while the other motors hold still.
  double inertia_among_motors(Index constraint) {
    if (!std::exchange(has_motors_in_factors_, true)) factor_with_motors();
    system_.clear_values();
    ldlt_.constraint(constraint).value[0] = 1;
    ldlt_.solve();
    return -ldlt_.constraint(constraint).value[0];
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
  bool has_motors_in_factors_ = false;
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
    rows.absorbed() += std::exchange(now.jolt_loss, 0);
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
