#include <algorithm>
#include <cmath>

#include "../curved/curved_manifolds.hpp"
#include "../mesh_manifolds/mesh_manifolds.hpp"
#include "covered.hpp"
#include "fused_leaves.hpp"
#include "jounce/collision/detail/manifolds.hpp"
#include "manifold.hpp"
#include "seams.hpp"

namespace jounce::collision::detail {
namespace {

class Collision {
 public:
  Collision(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
            const CollideOptions& options, Manifolds& out)
      : a_(a),
        b_(b),
        X_WA_(X_WA),
        X_WB_(X_WB),
        options_(options),
        search_(std::max(options.search, options.margin)),
        out_(out) {}

  void run() {
    out_.manifolds.clear();
    out_.points.clear();
    out_.pieces.clear();
    out_.clearance = out_.gap = infinity;
    if (a_.leaves().size() == 1 && b_.leaves().size() == 1) {
      collide_leaves(0, 0);
      return;
    }
    out_.clearance = out_.gap = search_;
    if (a_.leaves().size() < b_.leaves().size()) {
      descend(a_, b_, inverse(X_WB_) * X_WA_, [&](Index in_a, Index in_b) { collide_leaves(in_a, in_b); });
    } else {
      descend(b_, a_, inverse(X_WA_) * X_WB_, [&](Index in_b, Index in_a) { collide_leaves(in_a, in_b); });
    }
    if (out_.manifolds.size() < 2) return;
    // Deep in a foam, a part whose tip is covered may still stand out at the side.
    if (!options_.whole_overlap || options_.drawn_back == 0) drop_covered(a_, X_WA_, b_, X_WB_, out_);
    merge_across_seams(a_, b_, out_);
  }

 private:
  /// Queries the tree of the shape that has more leaves with each leaf of the other.
  template <class Visit>
  void descend(const Geometry& few, const Geometry& many, const Pose& X_MF, const Visit& visit) const {
    for (Index i = 0; i < few.leaves().size(); ++i) {
      const Placed leaf = few.place(i, X_MF);
      const auto found = [&](Index j) { visit(i, j); };
      if (!few.is_plane()) {
        many.tree().overlapping(leaf.bounds().grown(search_), found);
        continue;
      }
      const Vec3 up = leaf.axes.col(2);
      const auto reaches_plane = [&](const Aabb& box) {
        return up.dot(box.centre() - leaf.origin) - up.cwiseAbs().dot(box.size()) / 2 <= search_;
      };
      many.tree().search(reaches_plane, found);
    }
  }

  void collide_leaves(Index leaf_a, Index leaf_b) {
    const Placed a = a_.place(leaf_a, X_WA_);
    const Placed b = b_.place(leaf_b, X_WB_);
    if (a.leaf->mesh || b.leaf->mesh) {
      collide_mesh_leaves(leaf_a, a, leaf_b, b);
      return;
    }
    const Separation separation = separate(a, b, options_.margin);
    const double gap = -separation.depth;
    out_.gap = std::min(out_.gap, gap);
    if (gap > options_.margin || options_.gap_only) {
      out_.clearance = std::min(out_.clearance, gap);
      return;
    }
    const std::size_t manifolds_before = out_.manifolds.size();
    const std::size_t points_before = out_.points.size();
    double deepest = add_manifold(a, b, separation, options_, out_);
    double expected = separation.depth;
    if (const auto normal = across_seam(leaf_a, a, leaf_b, b, separation.normal,
                                        std::span(out_.points).subspan(points_before))) {
      out_.manifolds.resize(manifolds_before);
      out_.points.resize(points_before);
      add_along(a, b, *normal);
      // The neighbouring leaf's manifold covers whatever this one misses.
      deepest = expected = 0;
    }
    // Apart, two corners may be nearest although the faces do not overlap as seen along the normal.
    if (deepest < expected - 0.25 * std::abs(expected) - 1e-6 * pair_scale(a, b)) {
      out_.clearance = std::min(out_.clearance, std::max(gap, 0.0));
    }
    for (Manifold& manifold : std::span(out_.manifolds).subspan(manifolds_before)) {
      manifold.first_piece = count_of(out_.pieces);
      out_.pieces.push_back(
          {leaf_a, leaf_b, manifold.first_point, manifold.point_count, manifold.measure, 1});
    }
  }

  void collide_mesh_leaves(Index leaf_a, const Placed& a, Index leaf_b, const Placed& b) {
    const std::size_t first_piece = out_.pieces.size();
    if (a.leaf->curved || b.leaf->curved) {
      add_curved_manifolds(a, b, options_, out_);
    } else {
      add_mesh_manifolds(a, b, options_, out_);
    }
    for (Piece& piece : std::span(out_.pieces).subspan(first_piece)) {
      piece.leaf_a = leaf_a;
      piece.leaf_b = leaf_b;
    }
  }

  /// If `normal` belongs to an internal face at a seam, returns the normal of the compound's outer surface.
  [[nodiscard]] std::optional<Vec3> across_seam(Index leaf_a, const Placed& a, Index leaf_b, const Placed& b,
                                                const Vec3& normal,
                                                std::span<const ManifoldPoint> points) const {
    const bool has_seams = !a.leaf->flush_faces.empty() || !b.leaf->flush_faces.empty();
    const bool has_plane = a_.is_plane() || b_.is_plane();
    if (!has_seams || has_plane || points.empty()) return std::nullopt;
    const ManifoldPoint deepest = deepest_of(points);
    const Vec3 on_a = deepest.position + deepest.depth * normal;
    if (auto outward = normal_across_seam(a_, X_WA_, leaf_a, b, on_a, normal)) return outward;
    if (auto outward = normal_across_seam(b_, X_WB_, leaf_b, a, deepest.position, -normal)) {
      return -*outward;
    }
    return std::nullopt;
  }

  void add_along(const Placed& a, const Placed& b, const Vec3& normal) {
    // A ball beyond the face's edge has no point here: it lies on the neighbour.
    add_manifold(a, b, {normal, a.extent(normal) + b.extent(-normal)}, options_, out_);
  }

  const Geometry& a_;
  const Geometry& b_;
  const Pose& X_WA_;
  const Pose& X_WB_;
  const CollideOptions& options_;
  double search_;
  Manifolds& out_;
};

}  // namespace

void collide(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
             const CollideOptions& options, Manifolds& out) {
  const auto fused = [](const Geometry& own, const Geometry& other) {
    const bool meets_seams = own.leaves().size() > 1 && (own.has_mesh() || other.has_mesh());
    return meets_seams ? &own.fused(other.has_mesh()) : nullptr;
  };
  const FusedLeaves* fused_a = fused(a, b);
  const FusedLeaves* fused_b = fused(b, a);
  Collision(fused_a != nullptr ? fused_a->geometry : a, X_WA, fused_b != nullptr ? fused_b->geometry : b,
            X_WB, options, out)
      .run();
  if (fused_a != nullptr) share_among_members(a, X_WA, *fused_a, out);
  if (fused_b == nullptr) return;
  for (Piece& piece : out.pieces) piece.leaf_b = fused_b->members[piece.leaf_b].front();
}

}  // namespace jounce::collision::detail
