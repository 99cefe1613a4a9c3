#include "medial_pair.hpp"

#include <algorithm>

#include "../queries/tree_traversal.hpp"
#include "surface.hpp"

namespace jounce::collision::detail::medial {
namespace {

void each_above_plane(const Placed& a, const Skeleton& skeleton, const Placed& plane, const double& reach,
                      const PieceVisitor& visit) {
  const Vec3 down = -plane.axes.col(2);
  const Vec3 up = a.axes.transpose() * plane.axes.col(2);
  const double level = up.dot(a.to_local(plane.origin));
  const auto bound = [&](Index node) {
    return skeleton.tree().lowest(node, up) - skeleton.radius_below(node) - level;
  };
  skeleton.search(bound, reach, [&](Index number) {
    const auto& spheres = skeleton.pieces()[number].spheres;
    const auto height = [&](const MedialSphere& sphere) {
      return sphere.center.dot(up) - sphere.radius - level;
    };
    const auto lowest = std::ranges::min_element(spheres, {}, height);
    if (height(*lowest) > reach) return;
    Proximity found{.distance = height(*lowest), .normal = down};
    found.points[0] = a.to_world(lowest->center) + lowest->radius * down;
    found.points[1] = found.points[0] + found.distance * down;
    found.features[0] = skeleton.feature(number, Vec3::Unit(lowest - spheres.begin()));
    visit(found, {number, no_index});
  });
}

/// B is medial too, or else a sphere or a capsule, which makes one piece.
void each_between(const Placed& a, const Skeleton& skeleton, const Placed& b, const double& reach,
                  double noise, const PieceVisitor& visit) {
  const Skeleton* other = skeleton_of(*b.leaf);
  const MedialSphere top{b.leaf->half_size, b.leaf->radius};
  const Piece round{{top, {-top.center, top.radius}}, b.leaf->kind == Kind::capsule ? 2U : 1U};
  const MeshTree::Node axis{Eigen::Vector3f::Zero(), top.center.cast<float>()};
  const Relative relative(a, b);
  const queries::Descent descent(queries::BoxTree(skeleton.tree()),
                                 other != nullptr ? queries::BoxTree(other->tree()) : queries::BoxTree(axis),
                                 relative);
  descent.depth_first([&](const std::array<Index, 2>& nodes, double between) {
    const double radii =
        skeleton.radius_below(nodes[0]) + (other != nullptr ? other->radius_below(nodes[1]) : top.radius);
    if (std::max(between, 0.0) - radii > reach) return false;
    const MeshTree::Node& of_a = skeleton.tree().nodes()[nodes[0]];
    const MeshTree::Node& of_b = other != nullptr ? other->tree().nodes()[nodes[1]] : axis;
    if (!of_a.is_leaf() || !of_b.is_leaf()) return true;
    const Piece& here = skeleton.pieces()[of_a.triangle];
    Piece there = other != nullptr ? other->pieces()[of_b.triangle] : round;
    for (MedialSphere& sphere : there.spheres) sphere.center = relative.to_a(sphere.center);
    const std::optional<Gap> gap = gap_between(here, there, reach, noise);
    if (!gap) return false;
    const MedialSphere nearest = here.blend(gap->weights[0]);
    Proximity found{.distance = gap->distance, .normal = a.axes * gap->normal};
    found.points[0] = a.to_world(nearest.center + nearest.radius * gap->normal);
    found.points[1] = found.points[0] + found.distance * found.normal;
    found.features[0] = skeleton.feature(of_a.triangle, gap->weights[0]);
    if (other != nullptr) found.features[1] = other->feature(of_b.triangle, gap->weights[1]);
    visit(found, {of_a.triangle, of_b.triangle});
    return false;
  });
}

}  // namespace

bool is_curved_pair(const Leaf& a, const Leaf& b) {
  const auto suits = [](const Leaf& leaf) {
    return leaf.kind == Kind::plane || leaf.rounding() > 0 || skeleton_of(leaf) != nullptr;
  };
  return suits(a) && suits(b);
}

void each_piece_gap(const Placed& a, const Placed& b, const double& reach, double noise,
                    const PieceVisitor& visit) {
  const Skeleton* skeleton = skeleton_of(*a.leaf);
  if (skeleton == nullptr) {
    each_piece_gap(b, a, reach, noise, [&](Proximity found, const std::array<Index, 2>& pieces) {
      swap_sides(found);
      visit(found, {pieces[1], pieces[0]});
    });
  } else if (b.leaf->kind == Kind::plane) {
    each_above_plane(a, *skeleton, b, reach, visit);
  } else {
    each_between(a, *skeleton, b, reach, noise, visit);
  }
}

double piece_extent(const Placed& placed, Index piece, const Vec3& direction) {
  return direction.dot(placed.origin) +
         skeleton_of(*placed.leaf)->pieces()[piece].extent(placed.axes.transpose() * direction);
}

bool pair_touch(const Placed& a, const Placed& b, double reach, double noise) {
  each_piece_gap(a, b, reach, noise,
                 [&](const Proximity& /*gap*/, const auto& /*pieces*/) { reach = -infinity; });
  return reach == -infinity;
}

bool pair_gap(const Placed& a, const Placed& b, double limit, double noise, Proximity& found) {
  // One capture fits in the visitor without an allocation.
  struct {
    double limit;
    std::optional<Proximity> least;
  } search{limit, {}};
  each_piece_gap(a, b, search.limit, noise,
                 [&search](const Proximity& gap, const auto& /*pieces*/) { search = {gap.distance, gap}; });
  if (search.least) found = *search.least;
  return search.least.has_value();
}

}  // namespace jounce::collision::detail::medial
