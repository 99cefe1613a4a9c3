// Dents, and the contacts that are being crushed.
#include "tables.hpp"

namespace jounce::detail {
namespace {

void crush_point_fields(auto& table, auto& sample) {
  table(sample.position, sample.point.weight, sample.point.area, sample.point.crush);
  for (auto& memory : sample.point.memory) table(memory.deepest, memory.peak, memory.slope, memory.dent);
  table(sample.point.share);
}

void manifold_fields(auto& table, auto& manifold) {
  table(manifold.normal, manifold.ploughing.stretch, manifold.ploughing.stiffness);
}

void save_dents(const CrushState& crush, PhysicalState& tables) {
  TableWriter dents(tables, "dents");
  TableWriter marks(tables, "dent_points");
  for (const auto& entry : crush.dents) {
    entry.second.for_each([&](const Dent& dent) {
      dents(entry.first, dent.kind.law, dent.kind.partner, dent.outward, dent.marks.size());
      for (const Dent::Mark& mark : dent.marks) marks(mark.position, mark.deepest);
    });
  }
  TableWriter depths(tables, "permanent_crush");
  for (const auto& [body, depth] : crush.depths) depths(body, depth.permanent);
  TableWriter work(tables, "plastic_work");
  for (const auto& [body, depth] : crush.depths) work(body, depth.work);
}

void restore_dents(const PhysicalState& tables, Index bodies, CrushState& crush) {
  TableReader marks(tables, "dent_points");
  for (TableReader dents(tables, "dents"); dents.has_row();) {
    const Index body = dents.index(bodies);
    Dent dent;
    Index count = 0;
    for (dents(dent.kind.law, dent.kind.partner, dent.outward, count); count > 0; --count) {
      Dent::Mark& mark = dent.marks.emplace_back();
      marks(mark.position, mark.deepest);
    }
    crush.dents[body].add(std::move(dent), 0);
  }
  for (TableReader depths(tables, "permanent_crush"); depths.has_row();)
    depths(crush.depths[depths.index(bodies)].permanent);
  for (TableReader work(tables, "plastic_work"); work.has_row();) work(crush.depths[work.index(bodies)].work);
}

CrushManifold restored_manifold(const std::array<Quat, 2>& turns, TableReader& manifolds,
                                TableReader& points) {
  CrushManifold manifold;
  Index count = 0;
  manifold_fields(manifolds, manifold);
  manifolds(count);
  for (manifolds.require(count > 0); count > 0; --count)
    crush_point_fields(points, manifold.samples.emplace_back());
  manifold.faces = faces_toward(turns, manifold.normal);
  return manifold;
}

}  // namespace

void save_crush(const IslandModel& model, const Island& island, PhysicalState& tables) {
  if (!model.whole.laws.has_crush) return;
  save_dents(island.crush, tables);
  TableWriter zones(tables, "crush_zones");
  TableWriter parts(tables, "crush_parts");
  TableWriter manifolds(tables, "crush_manifolds");
  TableWriter points(tables, "crush_points");
  for (const CrushPair& pair : island.crush.pairs) {
    for (const CrushZone& zone : pair.zones) {
      const Quat turn = zone.frame == no_index
                            ? Quat::Identity()
                            : Quat(island.rows.body(pair.bodies[zone.frame]).orientation());
      zones(pair.bodies, Vec3(turn * zone.drawn_back.crush), Vec3(turn * zone.drawn_back.passed),
            zone.leaves.size(), zone.manifolds.size());
      parts(zone.leaves);
      for (const CrushManifold& manifold : zone.manifolds) {
        manifold_fields(manifolds, manifold);
        manifolds(manifold.samples.size());
        for (const CrushSample& sample : manifold.samples) crush_point_fields(points, sample);
      }
    }
  }
}

void restore_crush(const IslandModel& model, const PhysicalState& tables, Island& island) {
  restore_dents(tables, model.body_count(), island.crush);
  TableReader parts(tables, "crush_parts");
  TableReader manifolds(tables, "crush_manifolds");
  TableReader points(tables, "crush_points");
  std::vector<CrushPair>& pairs = island.crush.awaited;
  for (TableReader zones(tables, "crush_zones"); zones.has_row();) {
    const Index a = zones.index(model.body_count());
    const Index b = zones.index(model.body_count());
    zones.require(model.can_touch(a, b) && model.has_box(a) && model.has_box(b) && model.comes_first(a, b));
    if (pairs.empty() || pairs.back().bodies != std::array{a, b}) pairs.push_back(crush_pair(model, a, b));
    zones.require(pairs.back().law != no_index);
    CrushZone& zone = pairs.back().zones.emplace_back();
    std::array<Index, 2> counts{};
    zones(zone.drawn_back.crush, zone.drawn_back.passed, counts);
    for (Index i = 0; i < counts[0]; ++i) parts(zone.leaves.emplace_back());
    const std::array<Quat, 2> turns{island.rows.body(a).orientation(), island.rows.body(b).orientation()};
    for (Index i = 0; i < counts[1]; ++i)
      zone.manifolds.push_back(restored_manifold(turns, manifolds, points));
    keep_in_reach(model, pairs.back(), pairs.back().retraction(), island.detection);
  }
}

}  // namespace jounce::detail
