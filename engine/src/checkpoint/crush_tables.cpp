// Dents, and the contacts that are being crushed.
#include "jounce/contact/detail/crush_manifold.hpp"
#include "tables.hpp"

namespace jounce::detail {
namespace {

void crush_point_fields(auto& table, auto& sample) {
  table(sample.position, sample.point.weight, sample.point.area, sample.point.crush);
  for (auto& memory : sample.point.memory) table(memory.deepest, memory.peak, memory.slope, memory.dent);
  table(sample.point.share);
}

void friction_fields(auto& table, auto& manifold) {
  table(manifold.anchor.stretch, manifold.anchor.stiffness, manifold.anchor.is_kinetic,
        manifold.ploughing.stretch, manifold.ploughing.stiffness, manifold.ploughing.limit);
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
}

/// Its points are pinned where they are now, so that the next update finds them unchanged, and hands their
/// history on.
CrushManifold restored_manifold(const CrushedBodies& bodies, const Vec3& shift, TableReader& manifolds,
                                TableReader& points) {
  CrushManifold manifold;
  manifold.turns = false;
  Index count = 0;
  manifolds(manifold.normal);
  friction_fields(manifolds, manifold);
  manifolds(count);
  for (manifolds.require(count > 0); count > 0; --count) {
    CrushContactPoint& sample = manifold.samples.emplace_back();
    crush_point_fields(points, sample);
    sample.position += shift;
    sample.on_reference = bodies.to_body(0, sample.position);
    sample.on_incident = bodies.to_body(1, sample.position);
    sample.offset = sample.point.depth();
  }
  manifold.anchor.arms = {manifold.samples.front().on_reference, manifold.samples.front().on_incident};
  manifold.ploughing.arms = manifold.anchor.arms;
  manifold.anchor.orientations = bodies.turns;
  manifold.faces = bodies.faces_toward(manifold.normal);
  return manifold;
}

}  // namespace

void save_crush(const IslandModel& model, const Island& island, PhysicalState& tables) {
  if (!model.whole.laws.has_crush) return;
  save_dents(island.crush, tables);
  TableWriter contacts(tables, "crush_contacts");
  TableWriter parts(tables, "crush_parts");
  TableWriter manifolds(tables, "crush_manifolds");
  TableWriter points(tables, "crush_points");
  for (const CrushPair& pair : island.crush.pairs) {
    const CrushedBodies bodies(model.contact_view, pair, island.rows.x.data());
    for (const CrushContact& contact : pair.contacts) {
      const Quat turn = contact.frame == no_index ? Quat::Identity() : bodies.turns[contact.frame];
      contacts(pair.bodies, Vec3(turn * contact.drawn_back.crush), Vec3(turn * contact.drawn_back.passed),
               contact.leaves.size(), contact.manifolds.size());
      parts(contact.leaves);
      for (const CrushManifold& manifold : contact.manifolds) {
        manifolds(bodies.normal(manifold));
        friction_fields(manifolds, manifold);
        manifolds(manifold.samples.size());
        for (const CrushContactPoint& sample : manifold.samples) crush_point_fields(points, sample);
      }
    }
  }
}

void restore_crush(const IslandModel& model, const PhysicalState& tables, const Vec3& shift, Island& island) {
  restore_dents(tables, model.body_count(), island.crush);
  TableReader parts(tables, "crush_parts");
  TableReader manifolds(tables, "crush_manifolds");
  TableReader points(tables, "crush_points");
  for (TableReader contacts(tables, "crush_contacts"); contacts.has_row();) {
    const std::array bodies{contacts.index(model.body_count()), contacts.index(model.body_count())};
    contacts.require(model.can_touch(bodies[0], bodies[1]) && model.collider_of[bodies[0]] != no_index &&
                     model.collider_of[bodies[1]] != no_index &&
                     model.whole.laws.laws[model.law_between(bodies[0], bodies[1])].crush);
    add_crush_pair(crush_pair(model, bodies[0], bodies[1]), island.crush);
    CrushPair& pair = island.crush.pairs.back();
    contacts.require(pair.bodies == bodies);
    CrushContact& contact = pair.contacts.emplace_back();
    std::array<Index, 2> counts{};
    contacts(contact.drawn_back.crush, contact.drawn_back.passed, counts);
    for (Index i = 0; i < counts[0]; ++i) parts(contact.leaves.emplace_back());
    const CrushedBodies now(model.contact_view, pair, island.rows.x.data());
    for (Index i = 0; i < counts[1]; ++i)
      contact.manifolds.push_back(restored_manifold(now, shift, manifolds, points));
  }
}

}  // namespace jounce::detail
