// A world's reports on its pairs.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/error.hpp"
#include "state.hpp"

namespace jounce::collision {
namespace detail {
namespace {

using IndexPairs = std::vector<std::array<Index, 2>>;

std::optional<Proximity> as_seen_from(Index first, Index second, std::optional<Proximity> found) {
  if (found && first >= second) swap_sides(*found);
  return found;
}

bool is_reported_colliding(const WorldState& world, Index pair) {
  return pair != no_index && world.pairs.is_colliding(pair) &&
         world.activation.is_active(world.pairs[pair].objects[0], world.pairs[pair].objects[1]);
}

std::vector<ObjectPair> colliding_among(const WorldState& world, const std::vector<Index>& pairs) {
  std::vector<ObjectPair> found;
  for (const Index pair : pairs) {
    const auto [a, b] = world.pairs[pair].objects;
    if (is_reported_colliding(world, pair)) found.push_back({world.id_of(a), world.id_of(b)});
  }
  std::ranges::sort(found, {}, [](const ObjectPair& ids) { return std::pair(ids[0].index, ids[1].index); });
  return found;
}

bool is_tracked(WorldState& world, Index a, Index b) {
  if (!world.is_placed(a) || !world.is_placed(b) || !world.activation.is_active(a, b)) return false;
  return !world.frame_options.prune || (world.object(a).box.overlaps(world.object(b).box) &&
                                        world.tracking_box(a).overlaps(world.tracking_box(b)));
}

/// Appends the tracked pairs of `object` with those from index `least` on, in order.
void list_tracked(WorldState& world, Index object, Index least, IndexPairs& out) {
  const auto start = static_cast<std::ptrdiff_t>(out.size());
  const auto consider = [&](Index other) {
    if (other >= least && is_tracked(world, object, other))
      out.push_back({std::min(object, other), std::max(object, other)});
  };
  if (world.frame_options.prune) {
    for (const Index pair : world.pairs.of(object)) {
      const auto [a, b] = world.pairs[pair].objects;
      consider(a == object ? b : a);
    }
  } else {
    world.activation.for_each_partner(object, consider);
  }
  std::sort(out.begin() + start, out.end());
}

/// With the lower index as A.
std::optional<Proximity> kept_proximity(WorldState& world, Index one, Index other, double within) {
  PairRecord& record = world.pairs[world.pairs.find_or_add(one, other)];
  if (!record.is_measured && within > record.beyond) {
    const PosedShape& a = world.object(record.objects[0]).now;
    const PosedShape& b = world.object(record.objects[1]).now;
    const Reach reach{.within = within, .touching = world.frame_options.colliding_distance};
    const auto found = proximity(a.shape.geometry(), a.pose, b.shape.geometry(), b.pose, reach, record.warm);
    ++world.statistics.distances_computed;
    if (!found) {
      record.beyond = within;
      return std::nullopt;
    }
    if (!record.proximity) record.proximity = std::make_unique<Proximity>();
    *record.proximity = *found;
    record.is_measured = true;
  }
  if (record.is_measured && (record.proximity->colliding || record.proximity->distance <= within))
    return *record.proximity;
  return std::nullopt;
}

std::vector<PairProximity> proximities_among(WorldState& world, const IndexPairs& pairs, double within) {
  if (!(within >= 0)) throw InputError("within", fmt::format("found {:g}. Give 0 or more metres.", within));
  std::vector<PairProximity> out;
  if (std::isinf(within)) out.reserve(pairs.size());
  for (const auto& [a, b] : pairs) {
    if (const auto found = kept_proximity(world, a, b, within))
      out.push_back({{world.id_of(a), world.id_of(b)}, *found});
  }
  return out;
}

const PosedShape& posed_at_last_update(const WorldState& world, Index index) {
  if (world.is_placed(index)) return world.object(index).now;
  throw InputError("id",
                   fmt::format("object {} was added after the last update. Call update() first.", index));
}

}  // namespace
}  // namespace detail

bool World::collides(ObjectId a, ObjectId b) const {
  const auto [one, other] = state_->indices_of(a, b);
  return detail::is_reported_colliding(*state_, state_->pairs.find(one, other));
}

std::vector<ObjectPair> World::collisions() const {
  return detail::colliding_among(*state_, state_->pairs.colliding());
}

std::vector<ObjectPair> World::collisions(ObjectId id) const {
  return detail::colliding_among(*state_, state_->pairs.of(state_->index_of(id)));
}

std::optional<Proximity> World::proximity(ObjectId a, ObjectId b) {
  const auto [one, other] = state_->indices_of(a, b);
  if (!detail::is_tracked(*state_, one, other)) return std::nullopt;
  return detail::as_seen_from(one, other, detail::kept_proximity(*state_, one, other, detail::infinity));
}

std::vector<PairProximity> World::proximities(double within) {
  detail::IndexPairs pairs;
  for (detail::Index index = 0; index < state_->slots.size(); ++index) {
    if (state_->is_placed(index)) detail::list_tracked(*state_, index, index, pairs);
  }
  return detail::proximities_among(*state_, pairs, within);
}

std::vector<PairProximity> World::proximities(ObjectId id, double within) {
  detail::IndexPairs pairs;
  detail::list_tracked(*state_, state_->index_of(id), 0, pairs);
  return detail::proximities_among(*state_, pairs, within);
}

std::optional<Proximity> World::last_free_proximity(ObjectId a, ObjectId b) {
  const auto [one, other] = state_->indices_of(a, b);
  const detail::Index pair = state_->pairs.find(one, other);
  if (!detail::is_reported_colliding(*state_, pair) || !state_->pairs[pair].last_free) return std::nullopt;
  auto& last = *state_->pairs[pair].last_free;
  if (!last.is_measured) {
    const auto& [first, second] = last.posed;
    detail::WarmStart warm = state_->pairs[pair].warm;
    last.proximity =
        detail::proximity(first.shape.geometry(), first.pose, second.shape.geometry(), second.pose,
                          {.touching = state_->frame_options.colliding_distance}, warm);
    if (last.proximity && last.proximity->colliding) last.proximity.reset();
    last.is_measured = true;
    ++state_->statistics.distances_computed;
  }
  return detail::as_seen_from(one, other, last.proximity);
}

std::optional<std::array<Pose, 2>> World::last_free_poses(ObjectId a, ObjectId b) {
  if (!last_free_proximity(a, b)) return std::nullopt;
  const auto& [low, high] = state_->pairs[state_->pairs.find(a.index, b.index)].last_free->posed;
  return a.index < b.index ? std::array{low.pose, high.pose} : std::array{high.pose, low.pose};
}

Overlap World::overlap(ObjectId a, ObjectId b) const {
  const auto [one, other] = state_->indices_of(a, b);
  const detail::PosedShape& first = detail::posed_at_last_update(*state_, one);
  const detail::PosedShape& second = detail::posed_at_last_update(*state_, other);
  return collision::overlap(first.shape, first.pose, second.shape, second.pose);
}

std::vector<std::array<Feature, 2>> World::crossings(ObjectId a, ObjectId b) const {
  const auto [one, other] = state_->indices_of(a, b);
  const detail::PosedShape& first = detail::posed_at_last_update(*state_, one);
  const detail::PosedShape& second = detail::posed_at_last_update(*state_, other);
  return collision::crossings(first.shape, first.pose, second.shape, second.pose);
}

}  // namespace jounce::collision
