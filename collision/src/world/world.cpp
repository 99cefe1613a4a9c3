// Adds, changes and removes a world's objects, and says which pairs count.
#include <fmt/format.h>

#include "jounce/core/error.hpp"
#include "state.hpp"

namespace jounce::collision {
namespace detail {
namespace {

void require_world_option(const char* key, double value) {
  if (value >= 0 && value <= 1e30) return;
  throw InputError(key, fmt::format("found {:g}. Give a finite number that is 0 or more.", value));
}

WorldObject& object_to_change(WorldState& world, ObjectId id) {
  world.enqueue(world.index_of(id));
  return world.object(id.index);
}

void set_pair_active(WorldState& world, ObjectId a, ObjectId b, bool active) {
  const auto [one, other] = world.indices_of(a, b);
  world.activation.set_pair(one, other, active);
  world.enqueue(world.pairs.of(one).size() < world.pairs.of(other).size() ? one : other);
}

void set_object_active(WorldState& world, ObjectId id, bool active) {
  world.activation.set_object(world.index_of(id), active);
  world.enqueue(id.index);
}

void set_all_active(WorldState& world, bool active) {
  world.activation.set_all(active);
  world.enqueue_all();
}

}  // namespace

Index WorldState::index_of(ObjectId id) const {
  if (contains(id)) return id.index;
  const bool was_given =
      id.index < slots.size() && id.generation > 0 && id.generation < slots[id.index].generation;
  throw InputError("id", fmt::format("object {} {}. Use an id that add() returned, until it is removed.",
                                     id.index, was_given ? "has been removed" : "is not of this world"));
}

std::array<Index, 2> WorldState::indices_of(ObjectId a, ObjectId b) const {
  if (index_of(a) != index_of(b)) return {a.index, b.index};
  throw InputError("id", fmt::format("object {} is named twice. A pair needs two objects.", a.index));
}

void WorldState::enqueue_all() {
  for (Index index = 0; index < slots.size(); ++index) enqueue(index);
}

}  // namespace detail

World::World(const WorldOptions& options) : state_(std::make_unique<detail::WorldState>()) {
  set_options(options);
}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

const WorldOptions& World::options() const { return state_->options; }

void World::set_options(const WorldOptions& options) {
  detail::require_world_option("colliding_distance", options.colliding_distance);
  detail::require_world_option("tracking_distance", options.tracking_distance);
  detail::require_world_option("relative_margin", options.relative_margin);
  state_->options = options;
  state_->options_changed = true;
  state_->enqueue_all();
}

ObjectId World::add(const Shape& shape, const Pose& X_WS, const ObjectOptions& options) {
  detail::WorldState& world = *state_;
  const Pose pose = detail::checked_pose("pose", X_WS);
  const auto form = world.shapes.get(shape, options.scale);
  if (world.free_slots.empty()) {
    const detail::Index count = detail::count_of(world.slots) + 1;
    world.activation.resize(count);
    world.broad_phase.grow(count);
    world.pairs.resize(count);
    world.slots.emplace_back();
    world.free_slots.push_back(count - 1);
  }
  const detail::Index index = world.free_slots.back();
  world.enqueue(index);
  world.free_slots.pop_back();
  const detail::PosedShape posed{form->shape, pose};
  world.slots[index].object = {form, pose, options.bounds, posed, posed};
  return world.id_of(index);
}

void World::remove(ObjectId id) {
  detail::WorldState& world = *state_;
  const detail::Index index = world.index_of(id);
  while (!world.pairs.of(index).empty()) world.pairs.drop(world.pairs.of(index).back());
  world.activation.forget(index);
  world.broad_phase.remove(index);
  world.ray_index = {};
  world.slots[index].object.reset();
  world.slots[index].generation = std::max(id.generation + 1, 1U);
  world.free_slots.push_back(index);
}

bool World::contains(ObjectId id) const { return state_->contains(id); }

std::size_t World::size() const { return state_->slots.size() - state_->free_slots.size(); }

void World::move(ObjectId id, const Pose& X_WS) {
  detail::object_to_change(*state_, id).pose = detail::checked_pose("pose", X_WS);
}

Pose World::pose(ObjectId id) const { return state_->object(state_->index_of(id)).pose; }

void World::set_scale(ObjectId id, const Vec3& scale) {
  auto& form = detail::object_to_change(*state_, id).form;
  form = state_->shapes.get(form->original, scale);
}

void World::set_bounds(ObjectId id, Bounds bounds) { detail::object_to_change(*state_, id).bounds = bounds; }

void World::set_shape(ObjectId id, const Shape& shape) {
  auto& form = detail::object_to_change(*state_, id).form;
  form = state_->shapes.get(shape, form->scale);
}

void World::set_vertices(ObjectId id, std::span<const Vec3> vertices) {
  set_shape(id, detail::deformed(state_->object(state_->index_of(id)).form->original, vertices));
}

void World::activate(ObjectId a, ObjectId b) { detail::set_pair_active(*state_, a, b, true); }
void World::activate(ObjectId id) { detail::set_object_active(*state_, id, true); }
void World::activate_all() { detail::set_all_active(*state_, true); }
void World::deactivate(ObjectId a, ObjectId b) { detail::set_pair_active(*state_, a, b, false); }
void World::deactivate(ObjectId id) { detail::set_object_active(*state_, id, false); }
void World::deactivate_all() { detail::set_all_active(*state_, false); }

bool World::is_active(ObjectId a, ObjectId b) const {
  const auto [one, other] = state_->indices_of(a, b);
  return state_->activation.is_active(one, other);
}

void World::update() { state_->update(); }

WorldStatistics World::statistics() const {
  WorldStatistics statistics = state_->statistics;
  statistics.pairs_stored = state_->pairs.size();
  return statistics;
}

}  // namespace jounce::collision
