// A contact's damper is tuned for the body that touches, and knows nothing of what is jointed to it. So the
// run weighs each blow on a jointed body: the impulse that stops it, against the one that was foreseen.
#include "../stepping/step.hpp"

namespace jounce::detail {
namespace {

/// A blow holds at least this share of the energy in play,
constexpr double telling_blow = 0.1;
/// and weight, over its time, gives at most this share of its impulse.
constexpr double most_from_weight = 0.1;
/// It has turned once its depth is down to this share of the greatest.
constexpr double turned_depth = 0.5;
/// Above this restitution the damper matters little.
constexpr double nearly_elastic = 0.95;

/// The hardest pressed of the body's patches whose damping comes from a restitution.
Index hardest_patch(const StateData& state, Index body) {
  Index hardest = no_index;
  double most = 0;
  for (const Index side : state.patches_of[body]) {
    const double force = state.patches.notes(side / 2)[note::normal_force];
    const ContactLaw& law = state.model->laws.laws[state.patches.patch(side / 2).law];
    if (force <= most || law.damping || law.restitution > nearly_elastic) continue;
    most = force;
    hardest = side / 2;
  }
  return hardest;
}

void judge_blow(StateData& state, Index body, const Blow& blow) {
  const double gravity = state.model->scenario.gravity.norm();
  const auto [impulse, change, time] = blow.stopping;
  if (blow.speed * most_from_weight <= gravity * time ||
      impulse * blow.speed / 2 < telling_blow * ledger_scale(state))
    return;
  const double excess = change / blow.speed;
  if (excess > state.links.heaviest_blow.excess)
    state.links.heaviest_blow = {excess, blow.start, body, blow.other};
}

void follow_blow(StateData& state, Index body) {
  Blow& blow = state.links.blows[body];
  const PatchStore& store = state.patches;
  const Index hardest = hardest_patch(state, body);
  if (hardest == no_index) {
    if (!blow.has_turned && blow.speed > 0) judge_blow(state, body, blow);
    blow = {};
    return;
  }
  const Index other = store.body(hardest, store.body_a(hardest) == body ? 1 : 0);
  if (other != blow.other) blow = {.other = other, .start = state.time};
  if (blow.has_turned) return;
  double depth = -infinity;
  for (const Index side : state.patches_of[body]) {
    const Lane<const double> notes = store.notes(side / 2);
    if (store.patch(side / 2).owner != store.patch(hardest).owner || notes[note::normal_force] <= 0) continue;
    depth = std::max(depth, notes[note::depth]);
    blow.speed = std::max(blow.speed, notes[note::speed]);
    blow.impulse += state.control.last * notes[note::normal_force];
    blow.change += state.control.last * notes[note::normal_force] * notes[note::mobility];
  }
  // The damper on a light body may throw it back a little before what is behind it has stopped.
  if (depth > blow.depth) {
    blow.depth = depth;
    blow.stopping = {blow.impulse, blow.change, state.time - blow.start};
  }
  if (depth < turned_depth * blow.depth) {
    blow.has_turned = true;
    judge_blow(state, body, blow);
  }
}

}  // namespace

void weigh_blows(StateData& state) {
  for (const Index body : state.model->links.linked) {
    if (state.links.bounds[body].is_jointed) follow_blow(state, body);
  }
}

}  // namespace jounce::detail
