#include "seams.hpp"

#include <algorithm>
#include <boost/iterator/counting_iterator.hpp>
#include <cmath>

#include "../convex/separation.hpp"
#include "disjoint_sets.hpp"
#include "outline.hpp"

namespace jounce::collision::detail {
namespace {

bool holds(const Leaf& leaf, const Vec3& p_S) {
  const Vec3 local = inverse(leaf.pose) * p_S;
  return std::ranges::all_of(leaf.polytope->faces, [&](const Polytope::Face& face) {
    return face.normal.dot(local) - face.offset <= flush * leaf.thickness();
  });
}

void sort_unique(std::vector<Index>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// Marks the faces of `leaf` that lie in one plane with a face of `other`, if the two touch.
bool mark_flush_faces(Leaf& leaf, const Leaf& other) {
  const Placed a(leaf, {});
  const Placed b(other, inverse(leaf.pose) * other.pose);
  const double tolerance = flush * pair_scale(a, b);
  if (separate(a, b, tolerance).depth < -tolerance) return false;
  const std::size_t before = leaf.flush_faces.size();
  for (Index i = 0; i < leaf.polytope->faces.size(); ++i) {
    const Polytope::Face& face = leaf.polytope->faces[i];
    if (std::abs(b.extent(face.normal) - face.offset) > tolerance) continue;
    const Vec3 in_other = b.axes.transpose() * face.normal;
    const auto parallel = [&](const Polytope::Face& next) { return (next.normal - in_other).norm() < flush; };
    if (std::ranges::any_of(other.polytope->faces, parallel)) leaf.flush_faces.push_back(i);
  }
  return leaf.flush_faces.size() > before;
}

bool joined(const Geometry& geometry, Index one, Index other) {
  return one == other || std::ranges::binary_search(geometry.leaves()[one].flush_neighbours, other);
}

/// Whether the depths of two face manifolds lie on one plane. Across a step they do not, and a merged outline
/// would drop interior points that may be the deepest.
bool depths_are_coplanar(const Manifolds& found, const Manifold& one, const Manifold& other,
                         double tolerance) {
  if (one.extent != Extent::face || other.extent != Extent::face) return true;
  const std::span<const ManifoldPoint> outline = found.points_of(found.pieces[one.first_piece]);
  const auto raised = [&](const ManifoldPoint& point) {
    const Vec3 arm = point.position - outline[0].position;
    return Vec3(arm + (point.depth - outline[0].depth - arm.dot(one.normal)) * one.normal);
  };
  Vec3 area = Vec3::Zero();
  for (std::size_t i = 2; i < outline.size(); ++i) area += raised(outline[i - 1]).cross(raised(outline[i]));
  return std::ranges::all_of(found.points_of(other), [&](const ManifoldPoint& point) {
    return std::abs(area.dot(raised(point))) <= tolerance * area.norm();
  });
}

/// Whether a face lies so flat that all its outline is known, and weighs by its angles alone.
bool lies_flat(const Manifolds& found, const Manifold& manifold) {
  const auto outline = found.points_of(found.pieces[manifold.first_piece]);
  const auto [high, low] = std::ranges::minmax(outline, {}, &ManifoldPoint::depth);
  return manifold.extent == Extent::face && outline.size() > 2 &&
         steepness_of((low.depth - high.depth) / (2 * manifold.mean_radius)) == 0;
}

/// Whether a side of one convex outline has all of another beyond it.
bool parts_from(std::span<const ManifoldPoint> one, std::span<const ManifoldPoint> other, const Vec3& normal,
                double tolerance) {
  const Vec3 centre = measure_outline(one, normal).centroid;
  for (std::size_t i = 0, j = one.size() - 1; i < one.size(); j = i++) {
    Vec3 outward = (one[i].position - one[j].position).cross(normal).normalized();
    if (outward.dot(one[i].position - centre) < 0) outward = -outward;
    const auto is_beyond = [&](const ManifoldPoint& point) {
      return outward.dot(point.position - one[i].position) > tolerance;
    };
    if (std::ranges::all_of(other, is_beyond)) return true;
  }
  return false;
}

/// Whether two lines are parts of one, with no gap between them.
bool are_in_line(std::span<const ManifoldPoint> one, std::span<const ManifoldPoint> other, double tolerance) {
  const auto from_first = [&](const ManifoldPoint& point) {
    const Vec3 arm = point.position - one.front().position;
    return Eigen::Vector4d(arm.x(), arm.y(), arm.z(), point.depth - one.front().depth);
  };
  const double length = from_first(one.back()).norm();
  const Eigen::Vector4d along = from_first(one.back()) / length;
  const std::array ends{from_first(other.front()), from_first(other.back())};
  const auto [low, high] = std::minmax({along.dot(ends[0]), along.dot(ends[1])});
  return high > -tolerance && low < length + tolerance &&
         std::ranges::all_of(
             ends, [&](const auto& end) { return (end - along.dot(end) * along).norm() < tolerance; });
}

bool continue_each_other(const Geometry& a, const Geometry& b, const Manifolds& found, const Manifold& one,
                         const Manifold& other) {
  if (!(one.normal.dot(other.normal) > 1 - 1e-6)) return false;
  const Piece& p = found.pieces[one.first_piece];
  const Piece& q = found.pieces[other.first_piece];
  const double scale = std::min(a.thickness(), b.thickness());
  // A mesh has no seams, and may touch in several separate places.
  if (joined(a, p.leaf_a, q.leaf_a) && joined(b, p.leaf_b, q.leaf_b) && !a.leaves()[p.leaf_a].mesh &&
      !b.leaves()[p.leaf_b].mesh)
    return depths_are_coplanar(found, one, other, 1e-3 * scale);
  if (p.leaf_a == q.leaf_a && p.leaf_b == q.leaf_b) return false;
  // Lines and flat faces of parts of any other kind are one if they meet.
  if (one.extent == Extent::line && other.extent == Extent::line)
    return are_in_line(found.points_of(p), found.points_of(q), 10 * flush * scale);
  // An outline of many points has been thinned out, which cuts its corners.
  const auto cut_off = [](const Manifold& own) {
    return own.point_count > most_sectors / 2 ? 0.1 * own.mean_radius : 0;
  };
  const double gap = flush * scale + cut_off(one) + cut_off(other);
  return lies_flat(found, one) && lies_flat(found, other) &&
         depths_are_coplanar(found, one, other, 10 * flush * scale) &&
         !parts_from(found.points_of(p), found.points_of(q), one.normal, gap) &&
         !parts_from(found.points_of(q), found.points_of(p), one.normal, gap);
}

/// Divides the load among the pieces as a Winkler foundation would, by area times mean depth; by area alone
/// if none penetrates.
void share_load(const Manifolds& found, std::span<Piece> pieces) {
  for (const bool by_depth : {true, false}) {
    double total = 0;
    for (Piece& piece : pieces) {
      double pressed = 0;
      for (const ManifoldPoint& point : found.points_of(piece))
        pressed += point.weight * std::max(point.depth, 0.0);
      piece.share = (piece.measure > 0 ? piece.measure : 1e-30) * (by_depth ? pressed : 1);
      total += piece.share;
    }
    if (!(total > 0)) continue;
    for (Piece& piece : pieces) piece.share /= total;
    return;
  }
}

/// One manifold from those of `group`, outlined by their common hull.
Manifold merge(Manifolds& found, Index group, double scale) {
  const std::vector<Index>& groups = found.scratch.groups;
  std::vector<ManifoldPoint>& outline = found.scratch.merged;
  outline.clear();
  const Index first_piece = count_of(found.pieces);
  Manifold merged = found.manifolds[group];
  double measure = 0;
  for (Index i = group; i < groups.size(); ++i) {
    if (groups[i] != group) continue;
    const Manifold& manifold = found.manifolds[i];
    const auto points = found.points_of(manifold);
    outline.insert(outline.end(), points.begin(), points.end());
    found.pieces.push_back(found.pieces[manifold.first_piece]);
    if (manifold.extent > merged.extent) measure = 0;
    if (manifold.extent >= merged.extent) measure += manifold.measure;
    // Neighbours often share their deepest corner, and rounding must not choose between them.
    const double deeper = deepest_of(points).depth - deepest_of(found.points_of(merged)).depth;
    const bool is_better =
        manifold.extent != merged.extent ? manifold.extent > merged.extent : deeper > 1e-9 * scale;
    if (is_better) merged = manifold;
  }
  if (merged.extent != Extent::point) {
    keep_hull(outline, merged.normal, 10 * flush * scale);
    weigh_by_turning(outline);
    merged.measure = measure;
    merged.mean_radius = measure_outline(outline, merged.normal).mean_radius;
    merged.first_point = count_of(found.points);
    merged.point_count = count_of(outline);
    found.points.insert(found.points.end(), outline.begin(), outline.end());
  }
  merged.first_piece = first_piece;
  merged.piece_count = count_of(found.pieces) - first_piece;
  share_load(found, std::span(found.pieces).subspan(first_piece));
  return merged;
}

}  // namespace

void mark_seams(std::vector<Leaf>& leaves, const AabbTree& tree) {
  for (Index i = 0; i < leaves.size(); ++i) {
    Leaf& leaf = leaves[i];
    leaf.flush_faces.clear();
    leaf.flush_neighbours.clear();
    if (!leaf.polytope) continue;
    tree.overlapping(Placed(leaf, leaf.pose).bounds().grown(flush * leaf.thickness()), [&](Index j) {
      if (j != i && leaves[j].polytope && mark_flush_faces(leaf, leaves[j]))
        leaf.flush_neighbours.push_back(j);
    });
    sort_unique(leaf.flush_faces);
    sort_unique(leaf.flush_neighbours);
  }
}

std::optional<Vec3> normal_across_seam(const Geometry& geometry, const Pose& X_WS, Index leaf,
                                       const Placed& other, const Vec3& point, const Vec3& outward) {
  const Leaf& own = geometry.leaves()[leaf];
  const Placed placed = geometry.place(leaf, X_WS);
  const double nudge = 50 * flush * own.thickness();
  std::optional<Vec3> best;
  // A face that the other shape is not near, such as the far side of a floor, is no candidate.
  double least = 0.5 * pair_scale(placed, other);
  for (const Index index : own.flush_faces) {
    const Polytope::Face& face = own.polytope->faces[index];
    const Vec3 normal = placed.axes * face.normal;
    const Vec3 lean = outward - outward.dot(normal) * normal;
    if (lean.norm() < 1e-9) continue;
    const double depth = face.offset + normal.dot(placed.origin) + other.extent(-normal);
    if (depth >= least) continue;
    // Probe just under the face and past its edge, to see whether a neighbour is there.
    const Vec3 probe = inverse(X_WS) * Vec3(point + nudge * (lean.normalized() - 0.1 * normal));
    const auto covers = [&](Index neighbour) { return holds(geometry.leaves()[neighbour], probe); };
    if (!std::ranges::any_of(own.flush_neighbours, covers)) continue;
    least = depth;
    best = normal;
  }
  return best;
}

void merge_across_seams(const Geometry& a, const Geometry& b, Manifolds& found) {
  const Index count = count_of(found.manifolds);
  DisjointSets sets = singleton_sets(count, found.scratch);
  for (Index i = 0; i < count; ++i) {
    for (Index j = 0; j < i; ++j) {
      if (sets.find_set(i) != sets.find_set(j) &&
          continue_each_other(a, b, found, found.manifolds[i], found.manifolds[j]))
        sets.union_set(i, j);
    }
  }
  // Labels each manifold with the lowest index in its set.
  const boost::counting_iterator<Index> first(0);
  sets.compress_sets(first, first + count);
  sets.normalize_sets(first, first + count);
  const std::vector<Index>& groups = found.scratch.groups;
  const double scale = std::min(a.thickness(), b.thickness());
  std::size_t kept = 0;
  for (Index i = 0; i < groups.size(); ++i) {
    if (groups[i] != i) continue;
    found.manifolds[kept++] = std::ranges::count(groups, i) > 1 ? merge(found, i, scale) : found.manifolds[i];
  }
  found.manifolds.resize(kept);
}

}  // namespace jounce::collision::detail
