// RK4 keeps the constraints only to its own order. After each step the poses, and then the velocities, are
// moved back by the least change in the metric of the masses (Eich 1993), which keeps the momentum.
#include <bit>

#include "assembly_system.hpp"
#include "jounce/dynamics/detail/newton_euler.hpp"

namespace jounce::detail {
namespace {

class Projection {
 public:
  Projection(AssemblySystem& system, StateVector& rows, double table_time)
      : system_(system), ldlt_(system.ldlt), rows_(rows), x_(rows.x.data()), table_time_(table_time) {}

  /// False if the constraints conflict.
  bool settle() {
    system_.locate(x_, false);
    const bool has_tightened = system_.assembly.has_loops && tightens();
    project_poses();
    if (system_.assembly.has_loops && worst_error().share > AssemblySystem::conflict) return false;
    project_velocities(has_tightened);
    measure_inertias(system_, x_);
    steer_motors(system_, rows_, table_time_);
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
    if (system_.free_armature(constraint) > 0) errors[0] = 0;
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
    const bool has_tightened = count() < before;
    system_.note_misfit([&](Index index) { return system_.combined(index, &JointPose::values); });
    return has_tightened;
  }

  /// An assembly that has just left a singular position keeps the play that it took up there, some 1e-7 of
  /// its size, until it is well clear. A taut chain would otherwise be pulled straight, and fall again.
  [[nodiscard]] Vec6 pose_errors(Index constraint) const {
    Vec6 off = errors(constraint, &JointPose::values, &MotorTarget::position);
    const ConstraintState& own = system_.state.constraints[constraint];
    if (!own.is_nearly_singular) return off;
    const double angle = system_.as_angle(constraint, own.weakest_row, off[own.weakest_row]);
    if (angle > 0.01 * square(own.regularity) && angle < 100 * system_.least_pivot())
      off[own.weakest_row] = 0;
    return off;
  }

  /// Newton's method. A move of 1e-7 leaves an error of its square.
  void project_poses() {
    double move = infinity;
    for (int round = 0; round < 12 && move > 1e-7; ++round) {
      system_.load(AssemblySystem::Metric::mass, x_);
      system_.engage_armatures();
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
      const double before = system_.joints[joint].pose.rates[0];
      const double after = system_.target_of(index, rows_.time, table_time_).velocity;
      const double impulse =
          system_.mechanism.joints[joint].armature * (after - before) - ldlt_.constraint(index).value[0];
      system_.joints[joint].jolt_work = impulse * ((before + after) / 2);
    }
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
    rows.absorbed() += std::exchange(now.jolt_loss, 0);
    rows.work() += now.jolt_work;
    rows.x[mechanism.joint_ledger_at(joint) + 1] += std::exchange(now.jolt_work, 0);
    if (data.assembly == no_index && data.is_resisted) measure_inertia_alone(element, joint, rows.x.data());
  }
  const auto failed = std::ranges::find_if(element.state.assemblies, &AssemblyState::has_conflict);
  if (failed == element.state.assemblies.end()) return {};
  AssemblySystem system(element, static_cast<std::size_t>(failed - element.state.assemblies.begin()));
  return Projection(system, rows, table_time).conflicting();
}

}  // namespace jounce::detail
