#include "step_limiter.hpp"

#include <algorithm>

namespace jounce::detail {
namespace {

/// The share of its way to a singular position that an assembly may go in a step.
constexpr double singular_approach = 0.2;
constexpr double least_whip_turn = 2e-5;  ///< Radians in a step.
/// An assembly is followed closely down to this share of the energy in play.
constexpr double least_energy_share = 1e-6;

/// Springs add up in the square. So do their dampers while all are underdamped; other dampers add as they
/// are.
double combined_rate(const BodyStability& contacts, const Rates& own) {
  const bool is_overdamped =
      square(contacts.rate) > 1.01 * contacts.squared || square(own.held) > 1.01 * own.squared;
  const double stiff = std::sqrt(square(contacts.rate) + own.squared);
  return (is_overdamped ? std::max(stiff, contacts.rate + own.held) : stiff) + own.damped;
}

/// The squared frequency that the joints' loads give a body.
double geometric_rate2(const ElementBound& bound, const Mat6& inverse_mass) {
  const Mat3 turning = inverse_mass.bottomRightCorner<3, 3>() * bound.turning;
  const double linear = inverse_mass.topLeftCorner<3, 3>().trace();
  const double angular = inverse_mass.bottomRightCorner<3, 3>().trace();
  return std::sqrt(std::abs(turning.cwiseProduct(turning.transpose()).sum())) + bound.twisting * angular +
         bound.sliding * std::sqrt(std::abs(linear * angular)) + bound.shifting * linear;
}

/// Constraints cannot raise a frequency, so the worst body alone bounds an assembly. So does the sum over its
/// bodies with the masses that they feel, which is far less if light ones are tied to heavy ones.
void bound_stability(StepLimiter& limiter, std::span<const Index> bodies) {
  double alone = 0;
  double strongest = 0;
  Rates felt;
  BodyStability contacts;
  for (const Index body : bodies) {
    ElementBound& own = limiter.bounds[body];
    const BodyStability& touching = limiter.around.contact_bounds[body];
    if (!own.turning.isZero(0) || own.twisting + own.sliding + own.shifting > 0) {
      own.alone.squared += geometric_rate2(own, limiter.inverse_mass_alone(body));
      own.felt.squared += geometric_rate2(own, limiter.inverse_mass_felt(body));
    }
    alone = std::max(alone, combined_rate(touching, own.alone));
    felt += own.felt;
    if (touching.rate > contacts.rate) contacts = touching;
    limiter.need(std::sqrt(own.followed) / limiter.around.tolerances.lone_impact_phase, own.culprit);
    if (own.strongest > strongest)
      std::tie(strongest, limiter.element) = std::pair(own.strongest, own.culprit);
  }
  if (!(felt.squared + felt.damped > 0)) return;
  const double quickest = std::min(alone, combined_rate(contacts, felt));
  limiter.state.quickest.offer(quickest, limiter.element, limiter.rows.time);
  limiter.need(quickest / limiter.around.tolerances.stability_phase);
}

/// A motion of frequency w and speed v has the jerk w^2 v. Measured against the assembly's greatest speed,
/// that gives w for its main motion, and less for one that has little of its energy.
void follow_motion(const StepLimiter& limiter, const Assembly& assembly, AssemblyState& state) {
  const Tolerances& tolerances = limiter.around.tolerances;
  double energy = 0;
  double jerk = 0;
  double pushed = 0;
  double spin = 0;
  for (std::size_t member = 0; member < assembly.bodies.size(); ++member) {
    const Index body = assembly.bodies[member];
    const RigidState change = limiter.rows.body_rates(body);
    const Vec6 acceleration = stacked(change.velocity(), change.spin());
    const Vec6 difference = acceleration - std::exchange(state.accelerations[member], acceleration);
    const Mat6 mass = mass_matrix(limiter.rows.body(body), limiter.mechanism.inverse_inertias[body]);
    energy += kinetic_energy(limiter.rows.body(body), limiter.mechanism.inverse_inertias[body]);
    jerk += difference.dot(mass * difference) / 2 * square(limiter.per_step());
    pushed += acceleration.dot(mass * acceleration) / 2 * square(limiter.around.last_step);
    const double share = limiter.mechanism.spin_share(body);
    limiter.need(std::sqrt(share * change.spin().norm() / tolerances.turn));
    if (share == 1) spin = std::max(spin, limiter.rows.body(body).spin().norm());
  }
  state.peak_energy = std::max(state.peak_energy, energy);
  const double scale =
      std::max({state.peak_energy, pushed, least_energy_share * limiter.around.energy_in_play});
  limiter.need(std::sqrt(std::sqrt(jerk / scale)) / tolerances.lone_impact_phase);
  // Light links whip as a heavy body pulls them straight, and only the growth of their spin shows that
  // coming.
  const double growth = (spin - std::exchange(state.fastest_spin, spin)) * limiter.per_step();
  if (growth > 0) limiter.need(std::min(growth / spin / singular_approach, spin / least_whip_turn));
  limiter.need(std::exchange(state.change, 0) * limiter.per_step() / singular_approach);
}

}  // namespace

void limit_step(const MechanismElement& element, const StateVector& rows, const StepSurroundings& around,
                std::vector<ElementBound>& scratch) {
  const auto& [mechanism, state, latest] = element;
  scratch.resize(mechanism.inverse_inertias.size());
  for (const Index body : mechanism.connected) scratch[body] = {};
  state.quickest = state.fastest_swing = state.step_rate = {};
  state.step_rates.assign(mechanism.element_count(), 0);
  state.line_push = 0;
  StepLimiter limiter{mechanism, state, rows, around, scratch};
  for (Index i = 0; i < mechanism.joints.size(); ++i, ++limiter.element)
    limit_joint(limiter, i, latest.joints[i].pose);
  for (Index i = 0; i < mechanism.springs.size(); ++i, ++limiter.element) limit_spring(limiter, i);
  for (Index i = 0; i < mechanism.belts.size(); ++i, ++limiter.element) limit_belt(limiter, i);

  for (const Index& body : mechanism.connected) {
    limiter.element = scratch[body].culprit;
    if (mechanism.membership(body).assembly == no_index && !around.stays_asleep(body))
      bound_stability(limiter, {&body, 1});
  }
  for (std::size_t i = 0; i < mechanism.assemblies.size(); ++i) {
    const Assembly& assembly = mechanism.assemblies[i];
    if (around.stays_asleep(assembly.bodies.front())) continue;
    limiter.element = assembly.joints.front();
    follow_motion(limiter, assembly, state.assemblies[i]);
    bound_stability(limiter, assembly.bodies);
  }
}

}  // namespace jounce::detail
