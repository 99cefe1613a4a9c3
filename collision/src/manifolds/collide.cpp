#include <algorithm>
#include <cmath>

#include "../curved/curved_regions.hpp"
#include "../mesh_contact/mesh_contact.hpp"
#include "jounce/collision/detail/regions.hpp"
#include "region.hpp"
#include "seams.hpp"

namespace jounce::collision::detail {
namespace {

class Collision {
 public:
  Collision(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
            const CollideOptions& options, Regions& out)
      : a_(a),
        b_(b),
        X_WA_(X_WA),
        X_WB_(X_WB),
        options_(options),
        search_(std::max(options.search, options.margin)),
        out_(out) {}

  void run() {
    out_.regions.clear();
    out_.samples.clear();
    out_.pieces.clear();
    out_.clearance = out_.gap = infinity;
    if (a_.leaves().size() == 1 && b_.leaves().size() == 1) {
      meet(0, 0);
      return;
    }
    out_.clearance = out_.gap = search_;
    if (a_.leaves().size() < b_.leaves().size()) {
      descend(a_, b_, inverse(X_WB_) * X_WA_, [&](Index in_a, Index in_b) { meet(in_a, in_b); });
    } else {
      descend(b_, a_, inverse(X_WA_) * X_WB_, [&](Index in_b, Index in_a) { meet(in_a, in_b); });
    }
    if (out_.regions.size() > 1) merge_across_seams(a_, b_, out_);
  }

 private:
  /// Looks each leaf of the shape with fewer up in the tree of the one with more.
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

  void meet(Index leaf_a, Index leaf_b) {
    const Placed a = a_.place(leaf_a, X_WA_);
    const Placed b = b_.place(leaf_b, X_WB_);
    if (a.leaf->mesh || b.leaf->mesh) {
      meet_mesh(leaf_a, a, leaf_b, b);
      return;
    }
    const Separation separation = separate(a, b, options_.margin);
    const double gap = -separation.depth;
    out_.gap = std::min(out_.gap, gap);
    if (gap > options_.margin) {
      out_.clearance = std::min(out_.clearance, gap);
      return;
    }
    const std::size_t regions_before = out_.regions.size();
    const std::size_t samples_before = out_.samples.size();
    double sampled = add_region(a, b, separation, options_, out_);
    double expected = separation.depth;
    if (const auto normal = across_seam(leaf_a, a, leaf_b, b, separation.normal,
                                        std::span(out_.samples).subspan(samples_before))) {
      out_.regions.resize(regions_before);
      out_.samples.resize(samples_before);
      add_along(a, b, *normal);
      // The neighbour's region stands for whatever this leaf's does not reach.
      sampled = expected = 0;
    }
    // Apart, two corners may be nearest although the faces do not overlap as seen along the normal.
    if (sampled < expected - 0.25 * std::abs(expected) - 1e-6 * pair_scale(a, b)) {
      out_.clearance = std::min(out_.clearance, std::max(gap, 0.0));
    }
    for (Region& region : std::span(out_.regions).subspan(regions_before)) {
      region.first_piece = count_of(out_.pieces);
      out_.pieces.push_back({leaf_a, leaf_b, region.first_sample, region.sample_count, region.measure, 1});
    }
  }

  void meet_mesh(Index leaf_a, const Placed& a, Index leaf_b, const Placed& b) {
    const auto first_region = std::ssize(out_.regions);
    const std::size_t first_piece = out_.pieces.size();
    if (a.leaf->curved || b.leaf->curved) {
      add_curved_regions(a, b, options_, out_);
    } else {
      add_mesh_regions(a, b, options_, out_);
    }
    for (Piece& piece : std::span(out_.pieces).subspan(first_piece)) {
      piece.leaf_a = leaf_a;
      piece.leaf_b = leaf_b;
    }
    const auto is_on_hidden_side = [&](const Region& region) {
      return across_seam(leaf_a, a, leaf_b, b, region.normal, out_.samples_of(region)).has_value();
    };
    out_.regions.erase(
        std::remove_if(out_.regions.begin() + first_region, out_.regions.end(), is_on_hidden_side),
        out_.regions.end());
  }

  /// The normal that the whole surface has, where the one just found belongs to a hidden side.
  [[nodiscard]] std::optional<Vec3> across_seam(Index leaf_a, const Placed& a, Index leaf_b, const Placed& b,
                                                const Vec3& normal, std::span<const Sample> samples) const {
    const bool has_seams = !a.leaf->flush_faces.empty() || !b.leaf->flush_faces.empty();
    const bool has_plane = a_.is_plane() || b_.is_plane();
    if (!has_seams || has_plane || samples.empty()) return std::nullopt;
    const Sample deepest = deepest_of(samples);
    const Vec3 on_a = deepest.position + deepest.depth * normal;
    if (auto outward = normal_across_seam(a_, X_WA_, leaf_a, b, on_a, normal)) return outward;
    if (auto outward = normal_across_seam(b_, X_WB_, leaf_b, a, deepest.position, -normal)) {
      return -*outward;
    }
    return std::nullopt;
  }

  void add_along(const Placed& a, const Placed& b, const Vec3& normal) {
    // A ball beyond the face's edge has no sample here: it lies on the neighbour.
    add_region(a, b, {normal, a.extent(normal) + b.extent(-normal)}, options_, out_);
  }

  const Geometry& a_;
  const Geometry& b_;
  const Pose& X_WA_;
  const Pose& X_WB_;
  const CollideOptions& options_;
  double search_;
  Regions& out_;
};

}  // namespace

void collide(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
             const CollideOptions& options, Regions& out) {
  Collision(a, X_WA, b, X_WB, options, out).run();
}

}  // namespace jounce::collision::detail
