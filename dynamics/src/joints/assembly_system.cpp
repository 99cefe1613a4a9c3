#include "assembly_system.hpp"

#include "jounce/dynamics/detail/newton_euler.hpp"

namespace jounce::detail {

static_assert(row::spin == row::velocity + 3);

Coordinates AssemblySystem::rigid_rows(Index index) const {
  const Assembly::Constraint& constraint = assembly.constraints[index];
  for (Index i = 0; i < constraint.joint_count; ++i) {
    if (joint_states[constraint.joints[i]].broken) return 0;
  }
  if (constraint.joint_count > 1) return first_coordinate;
  return mechanism.joints[constraint.element].rigid |
         (motor_of(index) == MotorAction::exact ? first_coordinate : 0);
}

void AssemblySystem::locate(const double* x, bool all_angles) {
  for (const Index joint : assembly.joints)
    joints[joint].pose.locate(mechanism.joints[joint], joint_states[joint].position, x, all_angles);
}

void AssemblySystem::load(Metric metric, const double* x) {
  ldlt.reset(assembly.pattern);
  for (Index member = 0; member < body_count(); ++member) {
    const Index body = assembly.bodies[member];
    ldlt.body(member).block = metric == Metric::mass
                                  ? mass_matrix({x, body}, mechanism.inverse_inertias[body])
                                  : Mat6(geometric_masses(member).asDiagonal());
  }
  for (Index index = 0; index < constraint_count(); ++index) {
    ldlt.constraint(index).block.setZero();
    ldlt.constraint(index).rows = rigid_rows(index) & ~state.constraints[index].redundant;
  }
  for (const Assembly::Term& term : assembly.terms)
    ldlt.add_jacobian(term.edge, term.weight, joints[term.joint].pose.wrenches[term.side]);
  clear_values();
}

void AssemblySystem::clear_values() {
  for (Index member = 0; member < body_count(); ++member) ldlt.body(member).value.setZero();
  for (Index index = 0; index < constraint_count(); ++index) ldlt.constraint(index).value.setZero();
}

void AssemblySystem::engage_armatures() {
  for (Index index = 0; index < assembly.joints.size(); ++index) {
    if (mechanism.joints[assembly.joints[index]].armature == 0 || free_armature(index) == 0) continue;
    ldlt.constraint(index).rows |= first_coordinate;
    ldlt.constraint(index).block(0, 0) = -1 / free_armature(index);
  }
}

void AssemblySystem::engage_motor(Index constraint) {
  BlockLdlt::Node& node = ldlt.constraint(constraint);
  node.rows |= first_coordinate;
  node.block(0, 0) = -joint_states[assembly.joints[constraint]].motor_compliance;
}

void AssemblySystem::find_redundant(const std::function<Coordinates(Index)>& rows) {
  load(Metric::geometry, nullptr);
  for (Index index = 0; index < constraint_count(); ++index) {
    ldlt.constraint(index).rows = joint_rows(index);
    ldlt.constraint(index).norms.setZero();
  }
  for (const Assembly::Term& term : assembly.terms) {
    ldlt.constraint(term.constraint).norms +=
        joints[term.joint].pose.wrenches[term.side].cwiseAbs2().transpose() *
        Vec6(square(term.weight) * geometric_masses(term.member).cwiseInverse());
  }
  ldlt.factor_revealing_rank(least_pivot());
  bool is_driven = state.has_redundant_motor = false;
  spare.resize(constraint_count());
  for (Index index = 0; index < constraint_count(); ++index) {
    ConstraintState& constraint = state.constraints[index];
    const BlockLdlt::Node& node = ldlt.constraint(index);
    constraint.redundant = joint_rows(index) & ~node.rows;
    note_change(constraint.regularity, std::sqrt(node.least_pivot));
    constraint.weakest_row = node.weakest_row;
    constraint.is_nearly_singular = node.least_pivot < std::min(250 * least_pivot(), 1e-2);
    for (int row = 0; row < 6; ++row)
      spare[index][row] = contains(constraint.redundant, row) ? node.dropped_pivots[row] : infinity;
    is_driven = is_driven || rows(index) != joint_rows(index);
  }
  if (!is_driven) return;

  // A motor with hardly any leverage, as on the nut of a fine screw, is not redundant for that.
  constexpr double no_leverage = 1e-12;
  load(Metric::geometry, nullptr);
  for (Index index = 0; index < constraint_count(); ++index)
    ldlt.constraint(index).rows = rows(index) & ~state.constraints[index].redundant;
  ldlt.factor_revealing_rank(no_leverage);
  for (Index index = 0; index < constraint_count(); ++index) {
    const Coordinates redundant = rows(index) & ~ldlt.constraint(index).rows;
    state.has_redundant_motor |= std::exchange(state.constraints[index].redundant, redundant) != redundant;
    note_change(state.constraints[index].driven_regularity, std::sqrt(ldlt.constraint(index).least_pivot));
  }
}

// A row at an angle s to the others gains an error of s for each radian that the bodies turn. One that is
// left out only for a singular position has not turned far.
void AssemblySystem::note_misfit(const std::function<Vec6(Index)>& errors) {
  if (std::ranges::any_of(state.constraints, &ConstraintState::is_nearly_singular)) return;
  constexpr double far = 0.1;
  double pivot = 0;
  double error = 0;
  for (Index index = 0; index < constraint_count(); ++index) {
    const Vec6 off = errors(index);
    for (int row = 0; row < 6; ++row) {
      if (spare[index][row] == infinity) continue;
      pivot = std::max(pivot, spare[index][row]);
      error = std::max(error, as_angle(index, row, off[row]));
    }
  }
  if (error > far * std::sqrt(pivot)) state.misfit = std::max(state.misfit, error);
}

std::pair<double, int> AssemblySystem::worst_row(Index constraint, Coordinates rows,
                                                 const Vec6& errors) const {
  std::pair<double, int> worst{0, 0};
  for (int row = 0; row < 6; ++row) {
    const double share =
        std::abs(errors[row]) / std::sqrt(ldlt.constraint(constraint).norms[row]) / assembly.size;
    if (contains(rows, row) && !(share <= worst.first)) worst = {share, row};
  }
  return worst;
}

double AssemblySystem::displace(double* x, double share) {
  double greatest = 0;
  for (Index member = 0; member < body_count(); ++member) {
    const Vec6 move = share * ldlt.body(member).value;
    double* numbers = x + assembly.bodies[member] * row::size;
    vector_at(numbers + row::position) += move.head<3>();
    Eigen::Map<Quat> orientation(numbers + row::orientation);
    orientation = (Quat(2, move[3], move[4], move[5]) * orientation).normalized();
    greatest = std::max(greatest, move.head<3>().squaredNorm() / square(assembly.levers[member]) +
                                      move.tail<3>().squaredNorm());
  }
  return std::sqrt(greatest);
}

void AssemblySystem::add_to_velocities(double* rows) {
  for (Index member = 0; member < body_count(); ++member)
    Eigen::Map<Vec6>(rows + assembly.bodies[member] * row::size + row::velocity) += ldlt.body(member).value;
}

Mat6 felt_inverse_mass(const Mechanism& mechanism, const MechanismState& state, const double* x, Index body) {
  const auto [assembly, member] = mechanism.membership(body);
  return assembly != no_index ? state.assemblies[assembly].inverse_masses[member]
                              : inverse_mass_matrix({x, body}, mechanism.inverse_inertias[body]);
}

}  // namespace jounce::detail
