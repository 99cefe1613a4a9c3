// What the crush law needs after the narrow phase, since several pairs may press one side of a body.
#include <algorithm>

#include "detection.hpp"

namespace jounce::detail {
namespace {

void find_depths(CrushState& crush) {
  for (auto& entry : crush.depths) entry.second.now = entry.second.permanent;
  for (const CrushPair& pair : crush.pairs) {
    for (const auto& [body, depth] : pair.depths) {
      CrushDepth& deepest = crush.depths[body];
      deepest.permanent = std::max(deepest.permanent, depth.permanent);
      deepest.now = std::max({deepest.now, deepest.permanent, depth.now});
    }
  }
}

}  // namespace

CrushPair crush_pair(const IslandModel& model, Index a, Index b) {
  const Index index = model.law_between(a, b);
  const CrushLaw* law = model.whole.laws.laws[index].crush.get();
  if (law == nullptr) return {};
  const DentKind kind{index, model.is_fixed(a) ? no_index : model.ids[a]};
  return {{a, b},
          index,
          layers_of(*law, model.whole.description(model.ids[b]).material),
          law->is_of_pair ? kind : DentKind()};
}

void keep_in_reach(const IslandModel& model, const CrushPair& pair, double reach, Detection& detection) {
  detection.preload_reach.resize(model.body_count());
  double& own = detection.preload_reach[pair.bodies[1]];
  if (own >= reach) return;
  own = 1.25 * reach;
  detection.motion[pair.bodies[1]].box_recheck_at = -infinity;
}

void settle_crushed_pairs(const DetectionStage& stage) {
  const IslandModel& model = stage.model;
  std::vector<CrushUpdate>& updates = stage.scratch.crushed;
  CrushState& crush = stage.crush;
  const double* x = stage.rows.x.data();
  for (CrushUpdate& update : updates) {
    const auto [a, b] = update.pair->bodies;
    for (auto& [body, dent] : update.new_dents)
      crush.dents[body].add(std::move(dent), std::min(model.collider(a).size, model.collider(b).size));
  }
  share_curves(model.contact_view, x, updates);
  stage.workers.parallel_for(updates.size(), 4, [&](const Chunk& chunk) {
    for (CrushUpdate& update : std::span(updates).subspan(chunk.begin, chunk.end - chunk.begin)) {
      settle(model.contact_view, x, crush.dents, update);
      write_crushed_points(model.whole.laws.laws[update.pair->law], *update.pair,
                           stage.detection.pairs[update.index].first_contact, stage.contacts.store);
    }
  });
  for (const CrushUpdate& update : updates) {
    const auto [a, b] = update.pair->bodies;
    crush.plastic_work += update.yielded;
    for (std::size_t side = 0; side < 2; ++side) {
      if (const double own = update.yielded_by[side]; own > 0)
        crush.depths[update.pair->bodies[side]].work +=
            update.yielded * own / (update.yielded_by[0] + update.yielded_by[1]);
    }
    stage.rows.absorbed() += update.yielded + update.released;
    stage.detection.travel_rate = std::max(stage.detection.travel_rate, update.step_rate);
    crush.overrun.offer(model.in_whole({update.overrun, a, b}));
    crush.through.offer(model.in_whole({update.is_through ? 1.0 : 0.0, a, b}));
    if (const double retraction = update.pair->retraction(); retraction > 0)
      keep_in_reach(model, *update.pair, retraction + update.approach.reach(), stage.detection);
  }
  find_depths(crush);
}

}  // namespace jounce::detail
