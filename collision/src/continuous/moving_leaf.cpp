#include "moving_leaf.hpp"

#include <algorithm>
#include <cmath>

#include "../medial/medial_pair.hpp"

namespace jounce::collision::detail::queries {
namespace {

template <class Visit>
void each_box_corner(const Vec3& centre, const Mat3& axes, const Vec3& half, const Visit& visit) {
  for (const double x : {-half.x(), half.x()}) {
    for (const double y : {-half.y(), half.y()}) {
      for (const double z : {-half.z(), half.z()}) visit(Vec3(centre + axes * Vec3(x, y, z)));
    }
  }
}

/// The vertices, or the ends of a round leaf's axis.
template <class Visit>
void each_leaf_vertex(const Leaf& leaf, const Visit& visit) {
  if (leaf.polytope || leaf.mesh) {
    for (const Vec3& vertex : leaf.mesh ? leaf.mesh->vertices : leaf.polytope->vertices) visit(vertex);
  } else {
    visit(leaf.half_size);
    visit(-leaf.half_size);
  }
}

/// Of a curved leaf: it is where a plane that faces it would touch.
double true_extent(const Placed& placed, const Vec3& direction) {
  static const Leaf plane;
  const double beyond = placed.extent(direction) + 2 * placed.leaf->mesh.deviation();
  Placed wall(plane, {});
  wall.origin = placed.origin + (beyond - direction.dot(placed.origin)) * direction;
  const Vec3 across = direction.unitOrthogonal();
  wall.axes << across, across.cross(direction), -direction;
  WarmStart warm;
  Proximity gap;
  leaf_gap(wall, placed, infinity, 4e-15 * (wall.origin.norm() + placed.origin.norm()), warm, gap);
  return beyond - gap.distance;
}

}  // namespace

MovingLeaf::MovingLeaf(const Leaf& piece, const SteadyMotion& steady)
    : leaf(piece), motion(steady), spin(steady.angular_velocity) {
  if (is_plane()) {
    if (spin.cross(at(0).axes.col(2)).isZero(0)) spin.setZero();
    return;
  }
  const Vec3 own_spin = (motion.start.orientation * leaf.pose.orientation).conjugate() * spin;
  const Vec3 centre = inverse(leaf.pose) * motion.center;
  const auto include = [&](const Vec3& point) {
    swing = std::max(swing, own_spin.cross(point - centre).squaredNorm());
    radius = std::max(radius, (point - centre).squaredNorm());
  };
  constexpr std::size_t few_vertices = 128;
  if (leaf.mesh && leaf.mesh->vertices.size() > few_vertices) {
    leaf.mesh->tree.each_box(3, [&](const Vec3& middle, const Mat3& axes, const Vec3& half) {
      each_box_corner(middle, axes, half, include);
    });
  } else {
    each_leaf_vertex(leaf, include);
  }
  rim = leaf.kind == Kind::cylinder ? leaf.radius : 0;
  rim_swing = rim * own_spin.head<2>().norm();
  swing = std::sqrt(swing) + rim_swing + leaf.mesh.deviation() * spin.norm();
  radius = std::sqrt(radius) + rim + leaf.mesh.deviation();
  if (swing == 0) spin.setZero();
}

double MovingLeaf::grain() const {
  if (!leaf.mesh) return infinity;
  return leaf.mesh->tree.nodes()[0].half.norm() / std::sqrt(static_cast<double>(leaf.mesh->triangles.size()));
}

double MovingLeaf::extent(double time, const Vec3& direction, Index triangle, bool is_exact) const {
  const Placed placed = at(time);
  if (is_plane()) return direction.dot(placed.origin);
  if (triangle == no_index) {
    if (is_exact || !leaf.mesh)
      return leaf.curved ? true_extent(placed, direction) : placed.extent(direction);
    const Mesh& mesh = *leaf.mesh;
    const Index edge = mesh.lowest_corner(-placed.axes.transpose() * direction, mesh.tree.rounding_error());
    return direction.dot(placed.to_world(mesh.vertices[mesh.tail(edge)])) + roughness();
  }
  if (is_exact && leaf.curved) return medial::piece_extent(placed, triangle, direction);
  const Vec3 farthest =
      detail::triangle_of(*leaf.mesh, triangle).support(placed.axes.transpose() * direction).point;
  return direction.dot(placed.to_world(farthest)) + leaf.mesh.deviation();
}

double MovingLeaf::revolved_extent(double time, const Vec3& direction) const {
  if (!spins()) return extent(time, direction, no_index, false);
  if (is_plane()) return infinity;
  const Placed placed = at(time);
  const Vec3 axis = placed.axes.transpose() * spin.normalized();
  const Vec3 centre = placed.to_local(centre_at(time));
  const double along = spin.normalized().dot(direction);
  const double across = spin.normalized().cross(direction).norm();
  double farthest = -infinity;
  each_leaf_vertex(leaf, [&](const Vec3& vertex) {
    farthest =
        std::max(farthest, along * axis.dot(vertex - centre) + across * axis.cross(vertex - centre).norm());
  });
  // A cylinder's cap is a disc, whose normal comes no nearer than this to being perpendicular to the
  // direction.
  const double tilt = std::min(1.0, across + axis.head<2>().norm());
  return direction.dot(centre_at(time)) + farthest + rim * tilt + leaf.rounding() + leaf.mesh.deviation();
}

Index MovingLeaf::triangle_of(const collision::Feature& feature) const {
  if (!leaf.mesh) return no_index;
  const std::vector<Index>& sources = leaf.mesh->source_triangles;
  const auto found = std::ranges::lower_bound(sources, feature.triangle);
  return found != sources.end() && *found == feature.triangle ? static_cast<Index>(found - sources.begin())
                                                              : no_index;
}

}  // namespace jounce::collision::detail::queries

namespace jounce::collision::detail {

double most_swing(const Geometry& geometry, const SteadyMotion& motion) {
  if (motion.angular_velocity.isZero(0)) return 0;
  if (geometry.leaves().size() == 1) return queries::MovingLeaf(geometry.leaves()[0], motion).swing;
  const Vec3 spin = motion.start.orientation.conjugate() * motion.angular_velocity;
  const Aabb& box = geometry.tree().bounds();
  double fastest = 0;
  queries::each_box_corner(box.centre() - motion.center, Mat3::Identity(), box.size() / 2,
                           [&](const Vec3& arm) { fastest = std::max(fastest, spin.cross(arm).norm()); });
  return fastest;
}

}  // namespace jounce::collision::detail
