// Whether two shapes collide, how far apart they are, and where they cross.
#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "../shapes/lengths.hpp"
#include "jounce/core/error.hpp"
#include "leaves.hpp"

namespace jounce::collision::detail::queries {
namespace {

struct PosedShapes {
  const Geometry& a;
  const Pose& X_WA;
  const Geometry& b;
  const Pose& X_WB;
  double noise = rounding_noise(a, X_WA, b, X_WB);

  [[nodiscard]] bool are_single() const { return a.leaves().size() + b.leaves().size() == 2; }

  /// Whether `test(leaf of A, leaf of B)` holds for any two within `reach`.
  template <class Test>
  [[nodiscard]] bool any_leaves(double reach, const Test& test) const {
    if (are_single()) return test(a.place(0, X_WA), b.place(0, X_WB));
    each_leaf_pair(a, X_WA, b, X_WB, reach, [&](Index i, Index j) {
      if (test(a.place(i, X_WA), b.place(j, X_WB))) reach = -1;
    });
    return reach < 0;
  }

  [[nodiscard]] bool nest() const {
    return (a.has_mesh() || b.has_mesh() || (a.is_plane() && b.is_plane())) && any_leaves(0, leaves_nest);
  }

  bool find_gap(double limit, WarmStart& warm, Proximity& found) const {
    if (are_single()) return leaf_gap(a.place(0, X_WA), b.place(0, X_WB), limit, noise, warm, found);
    bool is_found = false;
    const auto attempt = [&](Index i, Index j, WarmStart start) {
      Proximity gap;
      if (!leaf_gap(a.place(i, X_WA), b.place(j, X_WB), limit, noise, start, gap)) return;
      if (is_found && gap.distance >= found.distance) return;
      is_found = true;
      found = gap;
      found.features[0].part = i;
      found.features[1].part = j;
      warm = start;
      warm.parts = {i, j};
      // Any other parts that overlap may be deeper.
      limit = std::max(gap.distance, noise);
    };
    const std::array<Index, 2> last = warm.parts;
    if (last[0] < a.leaves().size() && last[1] < b.leaves().size()) attempt(last[0], last[1], warm);
    each_leaf_pair(a, X_WA, b, X_WB, limit, [&](Index i, Index j) {
      if (i != last[0] || j != last[1]) attempt(i, j, {});
    });
    return is_found;
  }
};

[[noreturn]] void refuse_pose(const char* key, const Pose& pose) {
  const Vec3& p = pose.position;
  throw InputError(
      key, fmt::format("found the position ({:g}, {:g}, {:g}) and a quaternion of length {:g}. Give a "
                       "finite position within 1e15 m, and a quaternion of length 1.",
                       p.x(), p.y(), p.z(), pose.orientation.norm()));
}

}  // namespace
}  // namespace jounce::collision::detail::queries

namespace jounce::collision::detail {

Pose checked_pose(const char* key, const Pose& pose) {
  const double squared = pose.orientation.squaredNorm();
  if (!(pose.position.squaredNorm() <= square(farthest_place) && squared >= square(0.99) &&
        squared <= square(1.01))) {
    queries::refuse_pose(key, pose);
  }
  return std::abs(squared - 1) <= 1e-15 ? pose : Pose{pose.position, pose.orientation.normalized()};
}

bool collides(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB, double touching,
              WarmStart& warm) {
  const queries::PosedShapes shapes{a, X_WA, b, X_WB};
  const double reach = touching + shapes.noise;
  return shapes.any_leaves(reach, [&](const Placed& one, const Placed& other) {
    return queries::leaves_touch(one, other, reach, shapes.noise, warm) || queries::leaves_nest(one, other);
  });
}

std::optional<Proximity> proximity(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
                                   const Reach& reach, WarmStart& warm) {
  const queries::PosedShapes shapes{a, X_WA, b, X_WB};
  std::optional<Proximity> found(std::in_place);
  const bool is_near = shapes.find_gap(std::max(reach.within, reach.touching) + shapes.noise, warm, *found);
  const bool is_nested = (!is_near || found->distance > shapes.noise) && shapes.nest();
  if (!is_near && !(is_nested && shapes.find_gap(infinity, warm, *found))) {
    found.reset();
    return found;
  }
  if (std::abs(found->distance) <= shapes.noise) found->distance = 0;
  found->contained = is_nested && found->distance > 0;
  found->colliding = found->contained || found->distance <= reach.touching + shapes.noise;
  return found;
}

}  // namespace jounce::collision::detail

namespace jounce::collision {

bool collides(const Shape& a, const Pose& X_WA, const Shape& b, const Pose& X_WB) {
  detail::WarmStart warm;
  return detail::collides(a.geometry(), detail::checked_pose("X_WA", X_WA), b.geometry(),
                          detail::checked_pose("X_WB", X_WB), 0, warm);
}

Proximity proximity(const Shape& a, const Pose& X_WA, const Shape& b, const Pose& X_WB) {
  detail::WarmStart warm;
  return detail::proximity(a.geometry(), detail::checked_pose("X_WA", X_WA), b.geometry(),
                           detail::checked_pose("X_WB", X_WB), {}, warm)
      .value();
}

std::vector<std::array<Feature, 2>> crossings(const Shape& a, const Pose& X_WA, const Shape& b,
                                              const Pose& X_WB) {
  namespace queries = detail::queries;
  const Pose pose_a = detail::checked_pose("X_WA", X_WA);
  const Pose pose_b = detail::checked_pose("X_WB", X_WB);
  const double noise = queries::rounding_noise(a.geometry(), pose_a, b.geometry(), pose_b);
  std::vector<std::array<Feature, 2>> found;
  queries::each_leaf_pair(a.geometry(), pose_a, b.geometry(), pose_b, noise,
                          [&](std::uint32_t i, std::uint32_t j) {
                            queries::each_gap(a.geometry().place(i, pose_a), b.geometry().place(j, pose_b),
                                              noise, noise, [&](const Proximity& gap) {
                                                found.push_back(gap.features);
                                                found.back()[0].part = i;
                                                found.back()[1].part = j;
                                              });
                          });
  std::ranges::sort(found, {}, [](const std::array<Feature, 2>& pair) {
    return std::tuple(pair[0].part, pair[1].part, pair[0].triangle, pair[1].triangle);
  });
  return found;
}

}  // namespace jounce::collision
