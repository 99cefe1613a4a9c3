// Rays against all of a world's objects.
#include <algorithm>
#include <cmath>

#include "jounce/core/error.hpp"
#include "state.hpp"

namespace jounce::collision {
namespace detail {
namespace {

/// Building a tree costs about as much as trying every box for this many rays.
constexpr std::size_t rays_before_tree = 32;

void index_for_rays(WorldState& world, bool with_tree) {
  RayIndex& index = world.ray_index;
  index.outside_tree.clear();
  std::vector<Aabb> boxes;
  for (Index object = 0; object < world.slots.size(); ++object) {
    if (!world.is_placed(object)) continue;
    if (with_tree && !world.object(object).now.shape.geometry().is_plane()) {
      index.in_tree.push_back(object);
      boxes.push_back(world.object(object).box);
    } else {
      index.outside_tree.push_back(object);
    }
  }
  index.tree = AabbTree(boxes);
}

}  // namespace
}  // namespace detail

std::optional<ObjectHit> World::cast_ray(const Ray& ray, ObjectId ignored) {
  Ray remaining = detail::checked_ray(ray);
  detail::WorldState& world = *state_;
  detail::RayIndex& index = world.ray_index;
  if (index.rays == 0 || index.rays == detail::rays_before_tree)
    detail::index_for_rays(world, index.rays > 0);
  ++index.rays;

  std::optional<ObjectHit> first;

  const auto is_on_ray = [&](const detail::Aabb& box) { return detail::ray_enters(remaining, box); };
  const auto try_object = [&](detail::Index object) {
    if (world.id_of(object) == ignored) return;
    const detail::PosedShape& posed = world.object(object).now;
    const auto hit = collision::cast_ray(posed.shape, posed.pose, ray);
    // A tie goes to the lower index, in whatever order the objects come.
    if (!hit ||
        (first && std::pair(first->hit.distance, first->object.index) < std::pair(hit->distance, object)))
      return;
    first = {world.id_of(object), *hit};
    remaining.length = hit->distance;
  };
  for (const detail::Index object : index.outside_tree) {
    if (is_on_ray(world.object(object).box)) try_object(object);
  }
  index.tree.search(is_on_ray, [&](detail::Index item) { try_object(index.in_tree[item]); });
  return first;
}

}  // namespace jounce::collision
