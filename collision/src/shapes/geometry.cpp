#include "jounce/collision/detail/geometry.hpp"

#include <algorithm>
#include <cmath>

#include "../manifolds/seams.hpp"
#include "jounce/collision/detail/curved.hpp"

namespace jounce::collision::detail {
namespace {

Aabb half_space_bounds(const Vec3& normal, const Vec3& point) {
  Aabb box{Vec3::Constant(-infinity), Vec3::Constant(infinity)};
  for (int axis = 0; axis < 3; ++axis) {
    // No more of a tilt than a quaternion's rounding gives.
    if (std::abs(normal[(axis + 1) % 3]) + std::abs(normal[(axis + 2) % 3]) > 2e-15) continue;
    (normal[axis] > 0 ? box.high : box.low)[axis] = point[axis];
  }
  return box;
}

double core_radius(const Leaf& leaf, const Vec3& centre) {
  const Vec3 local = inverse(leaf.pose) * centre;
  if (leaf.polytope || leaf.mesh) {
    double farthest = 0;
    for (const Vec3& vertex : leaf.mesh ? leaf.mesh->vertices : leaf.polytope->vertices)
      farthest = std::max(farthest, (vertex - local).norm());
    return farthest + leaf.mesh.deviation();
  }
  const double across = local.head<2>().norm() + (leaf.kind == Kind::cylinder ? leaf.radius : 0);
  return std::hypot(across, std::abs(local.z()) + leaf.half_size.z());
}

}  // namespace

Vec3 Placed::core_support(const Vec3& direction) const {
  if (leaf->kind == Kind::sphere) return origin;
  const Vec3 local = axes.transpose() * direction;
  if (leaf->kind == Kind::hull)
    return to_world(leaf->polytope->vertices[leaf->polytope->farthest_vertex(local)]);
  if (leaf->mesh) return to_world(leaf->mesh->vertices[leaf->mesh->tail(leaf->mesh->lowest_corner(-local))]);
  return to_world(leaf->primitive_support(local));
}

Aabb Placed::bounds() const {
  if (leaf->kind == Kind::plane) return half_space_bounds(axes.col(2), origin);
  if (leaf->kind == Kind::hull) {
    Aabb box;
    for (const Vec3& vertex : leaf->polytope->vertices) box.include(to_world(vertex));
    return box;
  }
  if (const std::optional<Aabb> own = leaf->curved ? leaf->curved->bounds(axes, origin) : std::nullopt)
    return *own;
  if (leaf->mesh) {
    Aabb box;
    leaf->mesh->tree.each_box(3, [&](const Vec3& centre, const Mat3& box_axes, const Vec3& half) {
      box.include(Aabb::around(to_world(centre), (axes * box_axes).cwiseAbs() * half));
    });
    return box.grown(leaf->mesh.deviation());
  }
  Vec3 half = (axes.cwiseAbs() * leaf->half_size).array() + leaf->rounding();
  if (leaf->kind == Kind::cylinder) half += leaf->radius * axes.leftCols<2>().rowwise().norm();
  return Aabb::around(origin, half);
}

Geometry::Geometry(std::vector<Leaf> leaves) : leaves_(std::move(leaves)) {
  if (is_empty() || is_plane()) return;
  std::vector<Aabb> boxes;
  for (const Leaf& leaf : leaves_) {
    boxes.push_back(Placed(leaf, leaf.pose).bounds());
    has_mesh_ = has_mesh_ || leaf.mesh;
  }
  tree_ = AabbTree(boxes);
  if (leaves_.size() > 1) mark_seams(leaves_, tree_);
}

double Geometry::thickness() const {
  double least = infinity;
  for (const Leaf& leaf : leaves_) least = std::min(least, leaf.thickness());
  return least;
}

Aabb Geometry::bounds(const Pose& X_WS) const {
  if (leaves_.size() == 1) return place(0, X_WS).bounds();
  const Aabb& local = tree_.bounds();
  return Aabb::around(X_WS * local.centre(),
                      X_WS.orientation.toRotationMatrix().cwiseAbs() * local.size() / 2);
}

double Geometry::core_radius_about(const Vec3& centre) const {
  double farthest = 0;
  for (const Leaf& leaf : leaves_) farthest = std::max(farthest, core_radius(leaf, centre));
  return farthest;
}

}  // namespace jounce::collision::detail
