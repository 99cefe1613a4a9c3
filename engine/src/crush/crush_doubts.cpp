// The reasons to doubt a run that are particular to crushing.
#include <fmt/format.h>

#include <algorithm>

#include "../stepping/state_data.hpp"
#include "crush_region.hpp"

namespace jounce::detail {

void count_manifolds_by_side(StateData& state) {
  std::map<Index, std::vector<std::pair<Vec3, double>>> borne;
  const auto add = [&](const CrushPair& pair, std::size_t side, const CrushManifold& manifold,
                       const Vec3& normal) {
    double weight = 0;
    for (const CrushSample& sample : manifold.samples) weight += sample.load > 0 ? sample.point.weight : 0;
    auto& others = borne[pair.bodies[side]];
    others.emplace_back(side == 0 ? normal : Vec3(-normal), weight);
    double total = 0;
    for (const auto& other : others) total += other.first.dot(others.back().first) > 0.9 ? other.second : 0;
    state.crush.multiplied.offer(total, pair.bodies[side], pair.bodies[1 - side]);
  };
  for (const CrushPair& pair : state.crush.pairs) {
    if (pair.load == 0) continue;
    const CrushedBodies bodies(*state.model, pair, state.x.data());
    for (std::size_t side = 0; side < 2; ++side) {
      // Several things that dent a fixed body, or a body's several feet, are meant to act each for itself.
      const Index body = pair.bodies[side];
      if (pair.sides[side] == nullptr || bodies.law().is_pressure() || state.model->is_fixed(body) ||
          state.model->collider(body).geometry().leaves().size() > 1 ||
          state.model->collider(body).geometry().has_mesh())
        continue;
      for (const CrushContact& contact : pair.contacts) {
        for (const CrushManifold& manifold : contact.manifolds)
          add(pair, side, manifold, bodies.normal(manifold));
      }
    }
  }
}

void add_crush_warnings(const StateData& state, std::vector<std::string>& warnings) {
  const ModelData& model = *state.model;
  const auto outruns = [](const ContactLaw& law) {
    return law.crush && (law.crush->layers.front().curve.outruns_unloading() ||
                         law.crush->layers.back().curve.outruns_unloading());
  };
  if (std::ranges::any_of(model.laws.laws, outruns)) {
    warnings.emplace_back(
        "a crush curve is in places steeper than its 'unloading_stiffness', which would make energy, so the "
        "way back from there is steeper than stated. Raise 'unloading_stiffness', or smooth the curve.");
  }
  if (const PairMaximum& overrun = state.crush.overrun; overrun.value > 0) {
    warnings.push_back(
        fmt::format("the crush between {} went {:.3g} m past the end of its curve, which was carried on in a "
                    "straight line. Extend the curve.",
                    model.both(overrun.a, overrun.b), overrun.value));
  }
  if (const PairMaximum& through = state.crush.through; through.value > 0) {
    warnings.push_back(
        fmt::format("{} were crushed by more than there is to crush. Make the curve rise steeply where "
                    "the material runs out.",
                    model.both(through.a, through.b)));
  }
  if (const PairMaximum& most = state.crush.multiplied; most.value > 1.25) {
    warnings.push_back(fmt::format(
        "one side of {} met separate surfaces at once, {} among them, and each feels the whole crush curve, "
        "so it was {:.2g} times as strong as the curve. Make them flush, or give the curve as a foam's "
        "stress, which goes by area.",
        in_quotes(model.name(most.a)), in_quotes(model.name(most.b)), most.value));
  }
}

}  // namespace jounce::detail
