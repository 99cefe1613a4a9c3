// The constraints' reactions. With f the sum of the other forces, the accelerations a solve
//
//     M a = f + J^T lambda,    J a + bias = wanted,
//
// where `wanted` is 0 but for a motor.
#include "assembly_system.hpp"

namespace jounce::detail {
namespace {

using Metric = AssemblySystem::Metric;

class Reactions {
 public:
  Reactions(AssemblySystem& system, const Stage& stage) : system_(system), stage_(stage) {}

  void apply() {
    for (const Index joint : system_.assembly.joints)
      system_.joints[joint].saturation = system_.joint_states[joint].saturation;
    // Which motors are at their limit is a complementarity problem. Changing all that are wrong nearly always
    // solves it at once; changing only the first cannot go round in circles (Murty 1974).
    constexpr Index bold_rounds = 4;
    // The accelerations without the reactions.
    system_.spare.clear();
    for (const Index body : system_.assembly.bodies) system_.spare.push_back(twist_of(stage_.rates, body));
    for (Index round = 0;; ++round) {
      solve();
      collect();
      if (round == 8 * bold_rounds + system_.constraint_count() || !change_wrong_motors(round < bold_rounds))
        return;
    }
  }

 private:
  [[nodiscard]] JointScratch& joint_of(Index constraint) const {
    return system_.joints[system_.assembly.joints[constraint]];
  }
  [[nodiscard]] const JointData& data_of(Index constraint) const {
    return system_.mechanism.joints[system_.assembly.joints[constraint]];
  }
  [[nodiscard]] double saturated_effort(Index constraint) const {
    const bool is_limited = system_.motor_of(constraint) == MotorAction::limited;
    return is_limited ? joint_of(constraint).saturation * data_of(constraint).motor->max_effort : 0;
  }

  /// The wanted accelerations, less those that the bodies have so far.
  [[nodiscard, gnu::flatten]] Vec6 shortfall(Index constraint) const {
    Vec6 missing = -system_.combined(constraint, [&](Index joint) -> Vec6 {
      return acceleration_of(system_.mechanism.joints[joint], system_.joints[joint].pose, stage_.rates);
    });
    const MotorAction action = system_.motor_of(constraint);
    if (action != MotorAction::exact && action != MotorAction::limited) return missing;
    missing[0] += system_.target_of(constraint, stage_.time, stage_.table_time).acceleration;
    if (action == MotorAction::limited)
      missing[0] += system_.joint_states[system_.assembly.joints[constraint]].correction;
    return missing;
  }

  [[nodiscard]] double acceleration_along(Index constraint) const {
    return acceleration_of(data_of(constraint), joint_of(constraint).pose, stage_.rates)[0];
  }

  void solve() {
    system_.load(Metric::mass, stage_.x);
    system_.engage_armatures();
    double unheld = 0;
    for (Index member = 0; member < system_.body_count(); ++member) {
      BlockLdlt::Node& body = system_.ldlt.body(member);
      body.value = body.block.lazyProduct(system_.spare[member]);
      unheld = std::max(unheld, system_.spare[member].squaredNorm());
      std::fill_n(stage_.rates + system_.assembly.bodies[member] * row::size + row::velocity, 6, 0.0);
    }
    bool is_any_saturated = false;
    for (Index constraint = 0; constraint < system_.constraint_count(); ++constraint) {
      if (saturated_effort(constraint) != 0) {
        is_any_saturated = true;
      } else if (system_.motor_of(constraint) == MotorAction::limited) {
        system_.engage_motor(constraint);
      }
    }
    if (is_any_saturated)
      system_.push([&](Index constraint) -> Vec6 { return saturated_effort(constraint) * Vec6::Unit(0); });
    system_.ldlt.factor();
    system_.efforts.assign(system_.constraint_count(), Vec6::Zero());
    correct();
    // A force on a very light body would give it a huge acceleration, which the reactions all but cancel.
    // What rounding leaves of that is solved for again.
    constexpr double huge = 1e6;  // [m/s^2 or rad/s^2]
    if (unheld < square(huge)) return;
    for (int round = 0; round < 3; ++round) {
      system_.clear_values();
      correct();
    }
  }

  void correct() {
    for (Index index = 0; index < system_.constraint_count(); ++index) {
      Vec6& missing = system_.ldlt.constraint(index).value = shortfall(index);
      const double armature = system_.free_armature(index);
      if (armature > 0 && (system_.motor_of(index) != MotorAction::limited || saturated_effort(index) != 0))
        missing[0] = -acceleration_along(index) - system_.efforts[index][0] / armature;
    }
    system_.ldlt.solve();
    system_.add_to_velocities(stage_.rates);
    for (Index index = 0; index < system_.constraint_count(); ++index)
      system_.efforts[index] -= system_.ldlt.constraint(index).value;
  }

  void collect() {
    for (Index index = 0; index < system_.constraint_count(); ++index) {
      const Assembly::Constraint& constraint = system_.assembly.constraints[index];
      Vec6 efforts = system_.efforts[index];
      if (constraint.joint_count == 1) {
        efforts[0] += saturated_effort(index);
        joint_of(index).reactions = efforts;
        const JointData& data = data_of(index);
        joint_of(index).constraint_effort =
            data.motor ? efforts[0] + (data.armature > 0 ? data.armature * acceleration_along(index) : 0) : 0;
        continue;
      }
      for (Index i = 0; i < 2; ++i)
        system_.joints[constraint.joints[i]].reactions[0] += constraint.weights[i] * efforts[0];
    }
  }

  bool change_wrong_motors(bool all) {
    bool has_changed = false;
    for (Index constraint = 0; constraint < system_.assembly.joints.size() && (all || !has_changed);
         ++constraint) {
      if (system_.motor_of(constraint) != MotorAction::limited) continue;
      JointScratch& joint = joint_of(constraint);
      const bool is_wrong = joint.saturation == 0 ? std::abs(joint.constraint_effort) >
                                                        (1 + 1e-9) * data_of(constraint).motor->max_effort
                                                  : joint.saturation * shortfall(constraint)[0] < 0;
      if (!is_wrong) continue;
      joint.saturation = joint.saturation != 0 ? 0 : (joint.constraint_effort > 0 ? 1 : -1);
      has_changed = true;
    }
    return has_changed;
  }

  AssemblySystem& system_;
  const Stage& stage_;
};

/// Redundant constraints leave the reactions open, and the solver has put none on those that it left out.
/// This shares them as equally stiff joints would, each a bearing as wide as a tenth of the assembly.
void share_reactions(AssemblySystem& system) {
  constexpr double compliance = 1e-9;
  const Assembly& assembly = system.assembly;
  std::vector<Vec6>& efforts = system.efforts;
  system.load(Metric::geometry, nullptr);
  for (Index index = 0; index < system.constraint_count(); ++index) {
    BlockLdlt::Node& node = system.ldlt.constraint(index);
    const JointKind& kind =
        system.mechanism.joints[assembly.constraints[index].joints[index < assembly.joints.size() ? 0 : 1]]
            .kind;
    node.rows = system.state.has_redundant_motor ? system.rigid_rows(index) : system.joint_rows(index);
    for (int row = 0; row < 6; ++row) {
      node.block(row, row) = -compliance * (kind.is_length(row) ? 1 : square(10 / assembly.size));
      if (!contains(node.rows, row)) efforts[index][row] = 0;
    }
  }
  system.ldlt.factor();
  // `efforts` becomes the change. The second round takes up what the compliance left unbalanced.
  for (Vec6& effort : efforts) effort = -effort;
  for (int round = 0; round < 2; ++round) {
    system.clear_values();
    system.push([&](Index index) -> Vec6 { return -efforts[index]; });
    system.ldlt.solve();
    for (Index index = 0; index < system.constraint_count(); ++index)
      efforts[index] += system.ldlt.constraint(index).value;
  }
  for (Index index = 0; index < system.constraint_count(); ++index) {
    const Assembly::Constraint& constraint = assembly.constraints[index];
    for (Index i = 0; i < constraint.joint_count; ++i)
      system.joints[constraint.joints[i]].reactions += constraint.weights[i] * efforts[index];
    if (system.motor_of(index) == MotorAction::exact)
      system.joints[constraint.element].constraint_effort += efforts[index][0];
  }
}

void record_load(const JointData& data, const JointScratch& now, JointState& state) {
  const Vec6 wrench = now.pose.wrenches[1] * Vec6(now.load.efforts + now.reactions);
  state.wrench = {wrench.head<3>(), wrench.tail<3>() - now.pose.b.arm.cross(wrench.head<3>())};
  if (data.is_swapped) {
    const Vec3 lever = now.pose.b.position - now.pose.a.position;
    state.wrench = {-state.wrench.force, -(state.wrench.torque + lever.cross(state.wrench.force))};
  }
  state.effort = now.load.motor + now.constraint_effort;
  state.anchor_energy = now.load.energy.anchors;
  state.saturation = now.saturation;
}

}  // namespace

double hold_joints(const MechanismElement& element, const Stage& stage, const IsAsleep& is_asleep) {
  const Mechanism& mechanism = element.mechanism;
  for_each_assembly(element, stage.workers, is_asleep,
                    [&](AssemblySystem& system) { Reactions(system, stage).apply(); });
  double power = 0;
  for (const Assembly& assembly : mechanism.assemblies) {
    if (is_asleep(assembly.bodies.front())) continue;
    for (const Index index : assembly.joints) {
      const JointScratch& joint = element.scratch.joints[index];
      const double of_motor = joint.constraint_effort * joint.pose.rates[0];
      stage.rates[mechanism.joint_ledger_at(index) + 1] += of_motor;
      power += of_motor;
      for (std::size_t side = 0; side < 2; ++side) {
        const Index body = mechanism.joints[index].ends[side].body;
        if (mechanism.drives_body(body))
          power -= twist_of(stage.x, body).dot(joint.pose.wrenches[side] * joint.reactions);
      }
    }
  }
  return power;
}

void record_joint_loads(const MechanismElement& element, const Workers& workers, const IsAsleep& is_asleep) {
  const Mechanism& mechanism = element.mechanism;
  const auto record = [&](Index joint) {
    record_load(mechanism.joints[joint], element.scratch.joints[joint], element.state.joints[joint]);
  };
  for_each_assembly(element, workers, is_asleep, [&](AssemblySystem& system) {
    if (std::ranges::any_of(system.state.constraints, &ConstraintState::redundant)) share_reactions(system);
    std::ranges::for_each(system.assembly.joints, record);
  });
  for (Index joint = 0; joint < mechanism.joints.size(); ++joint) {
    if (mechanism.joints[joint].assembly == no_index) record(joint);
  }
}

}  // namespace jounce::detail
