#include "covered.hpp"

#include <algorithm>

#include "../curved/closest_point.hpp"
#include "seams.hpp"

namespace jounce::collision::detail {
namespace {

/// Of the thickness. A tilt of about a degree moves a round part's lowest point this far off its neighbour.
constexpr double beside = 0.02;

class Covering {
 public:
  Covering(const std::array<const Geometry*, 2>& shapes, const std::array<Pose, 2>& poses,
           const Manifolds& found)
      : shapes_(shapes),
        poses_(poses),
        found_(found),
        scale_(std::min(shapes[0]->thickness(), shapes[1]->thickness())) {}

  [[nodiscard]] bool covers(const Manifold& other, const Manifold& one) const {
    const std::array own = leaves_of(one);
    const std::array others = leaves_of(other);
    if ((own[0] == others[0]) == (own[1] == others[1]) || one.normal.dot(other.normal) < 0.9 ||
        !outranks(other, one))
      return false;
    const std::size_t side = own[0] == others[0] ? 1 : 0;
    const Placed leaf = shapes_[side]->place(others[side], poses_[side]);
    const Aabb near = leaf.bounds().grown(beside * scale_);
    const Vec3 outward = side == 0 ? one.normal : Vec3(-one.normal);
    const auto is_on_leaf = [&](const ManifoldPoint& point) {
      const Vec3 place = point.position + (side == 0 ? point.depth : 0) * one.normal;
      if (!near.contains({place, place})) return false;
      const ClosestPoint closest = closest_point_on(leaf, place);
      return closest.distance <= 0 || (closest.distance <= beside * scale_ &&
                                       outward.dot(place - closest.point) <= square(beside) * scale_);
    };
    return std::ranges::all_of(found_.points_of(one), is_on_leaf) && is_nearest_of_its_leaves(other, one);
  }

 private:
  [[nodiscard]] std::array<Index, 2> leaves_of(const Manifold& manifold) const {
    const Piece& piece = found_.pieces[manifold.first_piece];
    return {piece.leaf_a, piece.leaf_b};
  }
  [[nodiscard]] const ManifoldPoint& tip(const Manifold& manifold) const {
    return deepest_of(found_.points_of(manifold));
  }

  [[nodiscard]] bool outranks(const Manifold& other, const Manifold& one) const {
    if (other.extent != one.extent) return other.extent > one.extent;
    return tip(other).depth - tip(one).depth > (&other < &one ? -1e-9 : 1e-9) * scale_;
  }

  /// A mesh may touch in several places.
  [[nodiscard]] bool is_nearest_of_its_leaves(const Manifold& other, const Manifold& one) const {
    const auto distance = [&](const Manifold& any) {
      return (tip(any).position - tip(one).position).squaredNorm();
    };
    return std::ranges::none_of(found_.manifolds, [&](const Manifold& any) {
      return leaves_of(any) == leaves_of(other) && distance(any) < distance(other);
    });
  }

  std::array<const Geometry*, 2> shapes_;
  std::array<Pose, 2> poses_;
  const Manifolds& found_;
  double scale_;
};

}  // namespace

void drop_covered(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
                  Manifolds& found) {
  const Covering covering({&a, &b}, {X_WA, X_WB}, found);
  std::vector<std::uint8_t>& is_covered = found.scratch.ranks;
  is_covered.clear();
  for (const Manifold& one : found.manifolds) {
    const auto covers_it = [&](const Manifold& other) { return covering.covers(other, one); };
    is_covered.push_back(one.extent != Extent::face && std::ranges::any_of(found.manifolds, covers_it) ? 1
                                                                                                       : 0);
  }
  std::size_t kept = 0;
  for (std::size_t i = 0; i < is_covered.size(); ++i) {
    if (is_covered[i] == 0) found.manifolds[kept++] = found.manifolds[i];
  }
  found.manifolds.resize(kept);
}

bool is_buried(const Geometry& geometry, Index leaf, const Vec3& p_S, bool is_on_face) {
  const double tolerance = flush * geometry.thickness();
  bool is_within = false;
  geometry.tree().overlapping(Aabb{p_S, p_S}.grown(tolerance), [&](Index other) {
    if (is_within || other == leaf || (is_on_face && geometry.leaves()[other].polytope)) return;
    const bool wins_a_tie = !is_on_face && other < leaf;
    is_within = closest_point_on(geometry.place(other, {}), p_S).distance < (wins_a_tie ? 1 : -1) * tolerance;
  });
  return is_within;
}

}  // namespace jounce::collision::detail
