#include "jounce/collision/octree.hpp"

#include <fmt/format.h>

#include "../convex/support_maps.hpp"
#include "../queries/ray_view.hpp"
#include "../shapes/lengths.hpp"
#include "cells.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision::detail::tracking {
namespace {

using queries::RayView;
using queries::TriangleHit;

/// The corners' weights, if the point is on the triangle.
std::optional<Vec3> rests_on(const Cells& tree, Index triangle, const Vec3& point) {
  if (!tree.slabs[triangle].holds(point)) return std::nullopt;
  const auto vertex = [&](Index k) {
    return SimplexVertex::of({point, 0}, {tree.mesh->corner(triangle, k), k});
  };
  Simplex nearest;
  nearest.start({vertex(0), vertex(1), vertex(2)}, 3);
  if (nearest.length() > tree.noise) return std::nullopt;
  // Only which of them are zero matters.
  Vec3 weights = Vec3::Zero();
  for (std::size_t i = 0; i < nearest.size(); ++i) weights[nearest.vertex(i).ids[1]] = 1;
  return weights;
}

Side side_in(const Cells& tree, const Vec3& point) {
  if ((point - tree.centre).cwiseAbs().maxCoeff() >= tree.half) return Side::outside;
  const Cell& cell = tree.cell_at(point);
  for (const Index triangle : tree.triangles_in(cell)) {
    if (rests_on(tree, triangle, point)) return Side::surface;
  }
  return tree.mesh->is_solid && tree.winding_at(point, cell) != 0 ? Side::inside : Side::outside;
}

/// Finds the first hit of one segment.
class SegmentCast {
 public:
  SegmentCast(const Cells& tree, const Ray& ray, const Vec3& to)
      : tree_(tree), ray_(ray), to_(to), view_(ray), first_{ray.length} {}

  /// True once nothing in a later cell can come first.
  bool search(const Cell& cell, const Stretch& stretch) {
    if (cell.count == 0) return false;
    const Vec3 enter = ray_.origin + stretch.enter * ray_.direction;
    const Vec3 leave = ray_.origin + stretch.leave * ray_.direction;
    for (const Index triangle : tree_.triangles_in(cell)) {
      if (!tree_.slabs[triangle].is_missed_by(enter, leave)) attempt(triangle);
    }
    return first_.distance < stretch.leave;
  }

  [[nodiscard]] std::optional<RayHit> answer() const {
    const bool has_hit = first_.triangle != no_index;
    if (start_.triangle != no_index) {
      const Vec3 beyond = has_hit ? Vec3(ray_.origin + first_.distance / 2 * ray_.direction) : to_;
      if (side_in(tree_, beyond) == Side::inside) return describe_hit(*tree_.mesh, ray_, start_);
    }
    return has_hit ? std::optional(describe_hit(*tree_.mesh, ray_, first_)) : std::nullopt;
  }

 private:
  void attempt(Index triangle) {
    if (const auto weights = rests_on(tree_, triangle, ray_.origin)) {
      // Of several, the one that it runs into most squarely.
      const auto slope = [&](Index one) { return tree_.slabs[one].normal.dot(ray_.direction); };
      if (start_.triangle == no_index || slope(triangle) < slope(start_.triangle))
        start_ = {0, triangle, *weights};
      return;
    }
    const RayView::Corners seen = view_.corners(*tree_.mesh, triangle);
    if (!RayView::is_beside(seen)) {
      const Vec3 weights = RayView::weights(seen);
      const double distance = RayView::meets(weights) ? RayView::distance(seen, weights) : -1;
      if (distance >= 0 && distance <= first_.distance) {
        first_ = {distance, triangle, weights};
        return;
      }
    }
    // Rounding may leave the end just short of the surface, and the next segment would then start past it.
    if (first_.triangle != no_index) return;
    if (const auto weights = rests_on(tree_, triangle, to_)) first_ = {ray_.length, triangle, *weights};
  }

  const Cells& tree_;
  const Ray& ray_;
  const Vec3& to_;
  RayView view_;
  TriangleHit first_;
  TriangleHit start_{0};  ///< If the segment starts on the surface.
};

std::optional<RayHit> crossing_in(const Cells& tree, const Vec3& from, const Vec3& to) {
  const double length = (to - from).norm();
  if (!(length > 0)) return std::nullopt;
  const Ray ray{from, (to - from) * (1 / length), length};
  const Walk walk(tree, ray);
  if (walk.misses()) return std::nullopt;
  // From very far off, rounding would outgrow the slack.
  if (const double skipped = 0.999999 * walk.inside().enter; skipped > 100 * tree.half) {
    std::optional<RayHit> hit = crossing_in(tree, from + skipped * ray.direction, to);
    if (hit) hit->distance += skipped;
    return hit;
  }
  SegmentCast cast(tree, ray, to);
  walk.run([&](const Cell& cell, const Stretch& stretch) { return cast.search(cell, stretch); });
  return cast.answer();
}

Vec3 in_mesh_frame(const Cells& tree, const char* key, const Vec3& point) {
  require_point(key, point);
  return tree.pose.orientation.conjugate() * (point - tree.pose.position);
}

}  // namespace
}  // namespace jounce::collision::detail::tracking

namespace jounce::collision {

Octree::Octree(const Shape& mesh) {
  if (!suits(mesh)) {
    throw InputError(
        "mesh",
        "found a shape that is not one triangle mesh. Make it with Shape::mesh, or ask cast_ray and "
        "nearest_point, which take any shape.");
  }
  cells_ = std::make_shared<const detail::tracking::Cells>(mesh.geometry().leaves().front());
}

bool Octree::suits(const Shape& shape) {
  const std::vector<detail::Leaf>& leaves = shape.geometry().leaves();
  return leaves.size() == 1 && leaves[0].mesh && !leaves[0].curved;
}

std::optional<RayHit> Octree::first_crossing(const Vec3& from, const Vec3& to) const {
  namespace tracking = detail::tracking;
  const Vec3 start = tracking::in_mesh_frame(*cells_, "from", from);
  std::optional<RayHit> hit =
      tracking::crossing_in(*cells_, start, tracking::in_mesh_frame(*cells_, "to", to));
  if (hit) {
    hit->point = cells_->pose * hit->point;
    hit->normal = cells_->pose.orientation * hit->normal;
  }
  return hit;
}

Side Octree::side_of(const Vec3& point) const {
  return detail::tracking::side_in(*cells_, detail::tracking::in_mesh_frame(*cells_, "point", point));
}

}  // namespace jounce::collision
