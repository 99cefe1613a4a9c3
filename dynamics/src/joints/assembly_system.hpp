#pragma once

#include <algorithm>
#include <utility>

#include "jounce/dynamics/detail/constraints.hpp"

namespace jounce::detail {

/// One assembly's linear system, with the steps that its uses share.
class AssemblySystem {
 public:
  /// A redundant constraint that is off by this share of the assembly's size does not agree with the others.
  static constexpr double conflict = 1e-3;

  enum class Metric : std::uint8_t {
    mass,
    /// Every body has a unit mass at its lever. Pivots then measure angles between rows, not mass ratios.
    geometry,
  };

  AssemblySystem(const MechanismElement& element, std::size_t index)
      : mechanism(element.mechanism),
        assembly(mechanism.assemblies[index]),
        state(element.state.assemblies[index]),
        joint_states(element.state.joints),
        joints(element.scratch.joints),
        ldlt(element.scratch.assemblies[index].ldlt),
        efforts(element.scratch.assemblies[index].efforts),
        spare(element.scratch.assemblies[index].spare) {}

  const Mechanism& mechanism;
  const Assembly& assembly;
  AssemblyState& state;
  std::vector<JointState>& joint_states;
  std::vector<JointScratch>& joints;
  BlockLdlt& ldlt;
  std::vector<Vec6>& efforts;
  std::vector<Vec6>& spare;

  [[nodiscard]] Index body_count() const { return count_of(assembly.bodies); }
  [[nodiscard]] Index constraint_count() const { return count_of(assembly.constraints); }
  [[nodiscard]] MotorAction motor_of(Index constraint) const {
    if (constraint >= assembly.joints.size()) return MotorAction::none;
    return motor_action(mechanism.joints[assembly.joints[constraint]],
                        joint_states[assembly.joints[constraint]]);
  }
  [[nodiscard]] MotorTarget target_of(Index constraint, double time, double table_time) const {
    const Index joint = assembly.joints[constraint];
    return motor_target(mechanism.joints[joint], joint_states[joint], time, table_time);
  }

  /// The rows that must hold exactly.
  [[nodiscard]] Coordinates rigid_rows(Index index) const;
  /// The same without the motors.
  [[nodiscard]] Coordinates joint_rows(Index constraint) const {
    return rigid_rows(constraint) & ~(motor_of(constraint) == MotorAction::exact ? first_coordinate : 0);
  }
  /// A constraint's weighted sum of `of(joint)`.
  template <class Of>
  [[nodiscard]] Vec6 combined(Index index, const Of& of) const {
    const Assembly::Constraint& constraint = assembly.constraints[index];
    if (constraint.joint_count == 1) return of(constraint.joints[0]);
    return constraint.weights[0] * of(constraint.joints[0]) +
           constraint.weights[1] * of(constraint.joints[1]);
  }
  [[nodiscard]] Vec6 combined(Index index, Vec6 JointPose::* member) const {
    return combined(index, [&](Index joint) -> const Vec6& { return joints[joint].pose.*member; });
  }

  void locate(const double* x, bool all_angles = true);
  /// Fills the matrix, with the rigid rows that are not redundant and no compliance, and zeroes the values.
  void load(Metric metric, const double* x);
  void clear_values();
  /// Adds to the bodies' values the wrenches of `of(constraint)`.
  template <class Efforts>
  void push(const Efforts& of) {
    for (const Assembly::Term& term : assembly.terms)
      ldlt.body(term.member).value +=
          joints[term.joint].pose.wrenches[term.side] * Vec6(term.weight * of(term.constraint));
  }
  /// 0 where an exact motor holds the position.
  [[nodiscard]] double free_armature(Index constraint) const {
    const bool is_free = constraint < assembly.joints.size() && motor_of(constraint) != MotorAction::exact;
    return is_free ? mechanism.joints[assembly.joints[constraint]].armature : 0;
  }
  /// An armature A gives the effort -A q'', which is a row with the compliance 1 / A.
  void engage_armatures();
  /// Makes a limited motor's row all but rigid.
  void engage_motor(Index constraint);

  /// A joint's row is redundant if the square of its angle to the others is less. Joints that are written to
  /// few digits would jam near a singular position, so they coast through more of it.
  [[nodiscard]] double least_pivot() const { return std::clamp(std::cbrt(square(state.misfit)), 1e-7, 2e-3); }
  /// Raises the misfit by the rows that find_redundant() has just dropped.
  void note_misfit(const std::function<Vec6(Index)>& errors);
  /// An error in a row, as the turn of a body that would make it. It needs the norms from find_redundant().
  [[nodiscard]] double as_angle(Index constraint, int row, double error) const {
    return std::abs(error) / std::sqrt(ldlt.constraint(constraint).norms[row]) / assembly.levers.front();
  }
  /// Finds the redundant ones among `rows(constraint)`, and leaves the geometric factors.
  void find_redundant(const std::function<Coordinates(Index)>& rows);
  /// How far the bodies would have to move to take away the worst of these errors, as a share of their size.
  /// It needs the norms from find_redundant().
  [[nodiscard]] std::pair<double, int> worst_row(Index constraint, Coordinates rows,
                                                 const Vec6& errors) const;

  /// Shifts and turns the bodies by the solution. Returns the greatest move, in radians or levers.
  double displace(double* x, double share = 1);
  /// Adds the solution to the velocities in `rows`, which may be rows of rates.
  void add_to_velocities(double* rows);

 private:
  void note_change(double& value, double now) {
    state.change = std::max(state.change, std::abs(now - value) / std::max(now, value));
    value = now;
  }
  [[nodiscard]] Vec6 geometric_masses(Index member) const {
    return stacked(Vec3::Ones(), Vec3::Constant(square(assembly.levers[member])));
  }
};

// inertias.cpp
/// Finds what each body and each resisted joint feels of the assembly. It starts from the factors of the
/// masses.
void measure_inertias(AssemblySystem& system, const double* x);
/// The same for a joint that is in no assembly.
void measure_inertia_alone(const MechanismElement& element, Index joint, const double* x);

// motor.cpp
/// Sets each limited motor's correction for the next step.
void steer_motors(AssemblySystem& system, const StateVector& rows, double table_time);

/// Calls `use(AssemblySystem&)` for each assembly that is awake.
template <class Use>
void for_each_assembly(const MechanismElement& element, const Workers& workers, const IsAsleep& is_asleep,
                       const Use& use) {
  constexpr std::size_t assemblies_per_chunk = 8;
  const std::vector<Assembly>& assemblies = element.mechanism.assemblies;
  element.scratch.joints.resize(element.mechanism.joints.size());
  element.scratch.assemblies.resize(assemblies.size());
  workers.parallel_for(assemblies.size(), assemblies_per_chunk, [&](const Chunk& chunk) {
    for (std::size_t index = chunk.begin; index < chunk.end; ++index) {
      if (is_asleep(assemblies[index].bodies.front())) continue;
      AssemblySystem system(element, index);
      use(system);
    }
  });
}

/// A body's linear and angular velocity, or from a row of rates its acceleration.
inline Vec6 twist_of(const double* rows, Index body) {
  return body == world_body ? Vec6::Zero() : Vec6(rows + body * row::size + row::velocity);
}

/// Of a joint's coordinates, from the bodies' rows of rates.
inline Vec6 acceleration_of(const JointData& joint, const JointPose& pose, const double* rates) {
  return pose.biases + pose.wrenches[0].transpose().lazyProduct(twist_of(rates, joint.ends[0].body)) +
         pose.wrenches[1].transpose().lazyProduct(twist_of(rates, joint.ends[1].body));
}

}  // namespace jounce::detail
