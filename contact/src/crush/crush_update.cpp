// What happens to a crushed pair before and after its narrow phase.
#include <algorithm>
#include <cmath>
#include <utility>

#include "crushed_bodies.hpp"
#include "jounce/contact/detail/contact_geometry.hpp"

namespace jounce::detail {
namespace {

constexpr double slight_crush = 5e-4;  ///< Of the thickness.
constexpr double least_crush_jump = 0.01;
constexpr double least_crush_scale = 0.01;

std::vector<Index> slots_from(const ContactStore& store, Index slot) {
  std::vector<Index> slots;
  for (; slot != no_index; slot = store.contact(slot).next) slots.push_back(slot);
  return slots;
}

template <class Term>
double sum_over_pressed(CrushPair& pair, const Term& term) {
  double sum = 0;
  pair.for_each_manifold([&](const CrushManifold& manifold) {
    for (const CrushSample& sample : manifold.samples)
      sum += sample.point.depth() > 0 ? term(pair.sides(manifold), sample.point) : 0;
  });
  return sum;
}

Dent dent_of(const CrushedBodies& bodies, const CrushManifold& manifold, std::size_t side, DentKind kind) {
  const Vec3& normal = manifold.normal;
  Dent dent{kind, bodies.turns[side].conjugate() * (side == 0 ? normal : Vec3(-normal)), {}};
  dent.marks.reserve(manifold.samples.size());
  for (const CrushSample& sample : manifold.samples) {
    const Vec3 position = sample.position + (side == 0 ? sample.point.depth() : 0) * normal;
    dent.marks.push_back({bodies.to_body(side, position), sample.point.memory[side].deepest});
  }
  return dent;
}

/// Moves the samples to where the contact's points are now.
void follow_contact(const CrushedBodies& bodies, const ContactGeometry& contact, CrushManifold& manifold,
                    CrushUpdate& update) {
  const CrushPair& pair = *update.pair;
  manifold.normal = manifold.is_swapped ? Vec3(-contact.normal) : contact.normal;
  std::array<bool, 2> has_yielded{};
  contact.for_each_point([&](Index i, const ContactGeometry::Point& point) {
    CrushSample& sample = manifold.samples[i];
    const std::array<CrushMemory, 2> before = sample.point.memory;
    const double depth = point.depth + sample.point.dent();
    const std::array<double, 2> work = advance(pair.sides(manifold), sample.point, depth);
    update.yielded += work[0] + work[1];
    update.yielded_by = {update.yielded_by[0] + work[0], update.yielded_by[1] + work[1]};
    sample.position = point.arm - manifold.radius * contact.normal;
    if (manifold.is_swapped) sample.position += contact.offset + depth * contact.normal;
    for (std::size_t side = 0; side < 2; ++side)
      has_yielded[side] = has_yielded[side] || sample.point.memory[side].dent > before[side].dent;
  });
  Ploughing& ploughing = manifold.ploughing;
  ploughing.stretch = ploughing.stretch_at(bodies.rows[0], bodies.rows[1], manifold.normal);
  const bool has_ploughed = ploughing.stiffness * ploughing.stretch.norm() > 0.99 * ploughing.limit;
  for (std::size_t side = 0; side < 2; ++side) {
    if (has_yielded[side] || (has_ploughed && pair.layers[side] != nullptr))
      update.new_dents.emplace_back(pair.bodies[side], dent_of(bodies, manifold, side, pair.dent_kind));
  }
}

/// Where a manifold splits, or an edge comes down into a face, more springs bear at a depth that no work
/// has pressed them to. They are loaded out of the plastic work, and until that is enough they bear less.
void keep_stored_energy(const ContactModel& model, CrushUpdate& update) {
  if (!(update.stored > 0)) return;
  CrushPair& pair = *update.pair;
  const double wanted = sum_over_pressed(pair, stored_energy);
  update.released = std::clamp(update.stored - wanted, 0.0, update.unclaimed);
  const double kept = update.stored - update.released;
  // A spring that hands some of its share to others gives up what that share held.
  const bool is_sharing = update.shared_curve || pair.shares_curve;
  if (is_sharing && wanted < kept) update.yielded += kept - wanted;
  const double unnoticed = is_sharing ? 1 + 1e-9 : 1 + least_crush_jump;
  // Most steps end here, before the costlier stiffness.
  if (wanted <= unnoticed * kept) return;
  const double stiffness = sum_over_pressed(
      pair, [](const CrushSides& sides, const CrushPoint& point) { return stiffest(sides, point, 0); });
  const double thickness =
      std::min(model.collider(pair.bodies[0]).thickness, model.collider(pair.bodies[1]).thickness);
  // At a slight overlap the ratio of two energies means little.
  const double slight = pair.bears_more ? 0 : stiffness * square(slight_crush * thickness) / 2;
  if (wanted + slight < unnoticed * (kept + slight)) return;
  const double paid = std::clamp(wanted - kept, 0.0, std::max(update.yielded, 0.0));
  update.yielded -= paid;
  const double scale = std::max((kept + paid + slight) / (wanted + slight), least_crush_scale);
  pair.for_each_manifold([&](CrushManifold& manifold) {
    for (CrushSample& sample : manifold.samples) {
      sample.point.weight *= scale;
      sample.point.area *= scale;
    }
  });
}

void swap_sides(CrushedPoints& crushed) {
  const auto swap = [](auto& both) { std::swap(both[0], both[1]); };
  swap(crushed.sides);
  for (CrushPoint& point : crushed.points) {
    swap(point.crush);
    swap(point.memory);
    swap(point.share);
  }
  swap(crushed.ploughing.arms);
  crushed.ploughing.stretch *= -1;
}

}  // namespace

void press_in(const ContactModel& model, const ContactStore& store, Index first_slot, const double* x,
              CrushUpdate& update) {
  const CrushedBodies bodies(model, *update.pair, x);
  const std::vector<Index> slots = slots_from(store, first_slot);
  update.pair->for_each_manifold([&](CrushManifold& manifold) {
    // One that a checkpoint has just given has no contact, and has not moved.
    if (manifold.ordinal < slots.size())
      follow_contact(bodies, ContactGeometry(store, slots[manifold.ordinal], x), manifold, update);
  });
  update.stored = sum_over_pressed(*update.pair, stored_energy);
}

void settle(const ContactModel& model, const double* x, const std::map<Index, Dents>& dents,
            CrushUpdate& update) {
  keep_stored_energy(model, update);
  const CrushedBodies bodies(model, *update.pair, x);
  for (CrushZone& zone : update.pair->zones) {
    const double frequency = set_ploughing(model, bodies, *update.pair, dents, update.approach.time, zone);
    update.step_rate = std::max(update.step_rate, frequency / model.tolerances.crowd_impact_phase);
  }
}

void write_crushed_points(const ContactLaw& law, CrushPair& pair, Index first_slot, ContactStore& store) {
  const std::vector<Index> slots = slots_from(store, first_slot);
  pair.for_each_manifold([&](const CrushManifold& manifold) {
    CrushedPoints& crushed = store.crushed(slots[manifold.ordinal]);
    crushed.sides = pair.sides(manifold);
    crushed.damping = law.damping.value_or(0);
    crushed.is_shared = pair.is_shared();
    crushed.points.resize(manifold.samples.size());
    std::ranges::transform(manifold.samples, crushed.points.begin(), &CrushSample::point);
    crushed.ploughing = manifold.ploughing;
    if (manifold.is_swapped) swap_sides(crushed);
  });
}

}  // namespace jounce::detail
