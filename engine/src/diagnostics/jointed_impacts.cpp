// A contact's damper is tuned for the mass of the body that touches, without what is jointed to it. To warn
// of that, each impact on a jointed body compares the impulse that stops it with the impulse that the tuning
// assumed.
#include "guards.hpp"

namespace jounce::detail {
namespace {

/// An impact counts if it holds at least this fraction of the energy in play,
constexpr double telling_impact = 0.1;
/// and if weight gives at most this fraction of its impulse.
constexpr double most_from_weight = 0.1;
/// An impact is rebounding once its depth is down to this fraction of its peak.
constexpr double turned_depth = 0.5;
/// Above this restitution the damper matters little.
constexpr double nearly_elastic = 0.95;

/// The hardest pressed of the body's contacts whose damping comes from a restitution.
Index hardest_contact(const ModelData& model, const Island& island, Index body) {
  Index hardest = no_index;
  double most = 0;
  for (const Index side : island.contacts.of_body[body]) {
    const double force = island.contacts.store.status(side / 2)[status::normal_force];
    const ContactLaw& law = model.laws.laws[island.contacts.store.contact(side / 2).law];
    if (force <= most || law.damping || law.restitution > nearly_elastic) continue;
    most = force;
    hardest = side / 2;
  }
  return hardest;
}

void judge_impact(const ModelData& model, Island& island, Index body, const JointedImpact& impact) {
  const double gravity = model.scenario.gravity.norm();
  const auto [impulse, change, time] = impact.stopping;
  if (impact.speed * most_from_weight <= gravity * time ||
      impulse * impact.speed / 2 < telling_impact * ledger_scale(model, island))
    return;
  const double excess = change / impact.speed;
  if (excess > island.record.heaviest_impact.excess)
    island.record.heaviest_impact = {excess, impact.start, body, impact.other};
}

void follow_impact(const ModelData& model, Island& island, Index body) {
  JointedImpact& impact = island.record.jointed_impacts[body];
  const ContactStore& store = island.contacts.store;
  const Index hardest = hardest_contact(model, island, body);
  if (hardest == no_index) {
    if (!impact.has_turned && impact.speed > 0) judge_impact(model, island, body, impact);
    impact = {};
    return;
  }
  const Index other = store.body(hardest, store.body_a(hardest) == body ? 1 : 0);
  if (other != impact.other) impact = {.other = other, .start = island.rows.time};
  if (impact.has_turned) return;
  double depth = -infinity;
  for (const Index side : island.contacts.of_body[body]) {
    const Lane<const double> status = store.status(side / 2);
    if (store.contact(side / 2).pair != store.contact(hardest).pair || status[status::normal_force] <= 0)
      continue;
    depth = std::max(depth, status[status::depth]);
    impact.speed = std::max(impact.speed, status[status::speed]);
    impact.impulse += island.control.last * status[status::normal_force];
    impact.change +=
        island.control.last * status[status::normal_force] * status[status::inverse_effective_mass];
  }
  // The damper on a light body may throw it back a little before what is behind it has stopped.
  if (depth > impact.depth) {
    impact.depth = depth;
    impact.stopping = {impact.impulse, impact.change, island.rows.time - impact.start};
  }
  if (depth < turned_depth * impact.depth) {
    impact.has_turned = true;
    judge_impact(model, island, body, impact);
  }
}

}  // namespace

void track_jointed_impacts(const ModelData& model, Island& island) {
  for (const Index body : model.mechanism.connected) {
    if (island.mechanism.bounds[body].is_jointed) follow_impact(model, island, body);
  }
}

}  // namespace jounce::detail
