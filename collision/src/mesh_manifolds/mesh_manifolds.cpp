#include "mesh_manifolds.hpp"

#include <algorithm>
#include <cmath>

#include "../queries/tree_traversal.hpp"

namespace jounce::collision::detail {
namespace {

/// Fractions of the thickness. Beyond a half, a body's far side would appear to penetrate a sheet.
constexpr double through_a_sheet = 0.45;
constexpr double least_known = 2e-3;

/// An overlap at an edge can be resolved in two directions. Whether `other` is the shallower, and so the
/// true, one.
bool has_shallower_exit(const FeaturePair& pair, const FeaturePair& other, double slack) {
  return other.normal.dot(pair.normal) < same_way && other.depth < pair.depth && other.depth > -2 * slack &&
         !pair.past_concave_edge && !other.past_concave_edge &&
         (other.position - pair.position).norm() < 2 * pair.depth + 2 * slack;
}

/// Persisting contacts are kept: in a groove, the shallower direction may point into the other wall.
void drop_deeper_exits(std::vector<FeaturePair>& pairs, const MeshSearch& search) {
  const double slack = search.slack;
  const auto pressed = std::span(pairs.begin(), std::ranges::find_if(pairs, [&](const FeaturePair& pair) {
                                   return pair.depth <= -2 * slack;
                                 }));
  if (std::ranges::all_of(
          pressed, [&](const FeaturePair& pair) { return pair.normal.dot(pressed[0].normal) > 0.992; }))
    return;
  for (std::size_t i = 0; i < pressed.size(); ++i) {
    const auto is_shorter = [&](const FeaturePair& other) {
      return has_shallower_exit(pressed[i], other, slack);
    };
    const auto persists = [&](const EarlierContact& earlier) {
      return search.sign * earlier.normal.dot(pressed[i].normal) > same_normal;
    };
    if (std::ranges::none_of(search.options.earlier, persists) &&
        std::ranges::any_of(pressed.subspan(i + 1), is_shorter))
      pressed[i].depth = -infinity;
  }
}

/// The distance within which another feature pair is a duplicate of this one.
double duplicate_radius(const FeaturePair& pair, const MeshSearch& search) {
  if (pair.corners[1] != no_index || (pair.corners[0] == no_index && !pair.past_concave_edge))
    return 20 * search.slack;
  return 20 * search.slack +
         (pair.corners[0] != no_index ? 0.3 * std::abs(pair.depth) : 2 * search.overhang(pair.depth));
}

void drop_duplicates(std::vector<FeaturePair>& pairs, const MeshSearch& search) {
  const Vec3 slant = search.a.axes * Vec3(0.36, 0.48, 0.8);
  std::vector<std::pair<double, Index>>& order = search.out.scratch.order;
  order.clear();
  double widest = 0;
  for (Index i = 0; i < pairs.size(); ++i) {
    if (pairs[i].depth == -infinity) continue;
    order.emplace_back(slant.dot(pairs[i].position), i);
    widest = std::max(widest, duplicate_radius(pairs[i], search));
  }
  std::ranges::sort(order);
  for (auto one = order.begin(); one != order.end(); ++one) {
    for (auto other = one + 1; other != order.end() && other->first <= one->first + widest; ++other) {
      FeaturePair& deeper = pairs[std::min(one->second, other->second)];
      FeaturePair& pair = pairs[std::max(one->second, other->second)];
      if (pair.depth == -infinity || deeper.depth == -infinity || pair.normal.dot(deeper.normal) <= same_way)
        continue;
      const bool are_two_corners =
          pair.corners != deeper.corners && pair.edges[0] == no_index && deeper.edges[0] == no_index;
      const double near = are_two_corners
                              ? 20 * search.slack
                              : std::max(duplicate_radius(pair, search), duplicate_radius(deeper, search));
      if ((pair.position - deeper.position).norm() > near) continue;
      // Prefer a corner to the edges that end in it, since its weight is more accurate.
      const bool is_extreme = deeper.is_extreme || pair.is_extreme;
      if (deeper.edges[0] != no_index && pair.edges[0] == no_index && !pair.past_concave_edge) deeper = pair;
      deeper.is_extreme = is_extreme;
      // At the bottom of a concave edge both facets carry load, so blend their normals.
      const double lag = std::abs(deeper.depth - pair.depth) / (0.25 * std::abs(deeper.depth) + search.slack);
      if (lag < 1 && pair.corners == deeper.corners && pair.edges == deeper.edges)
        deeper.normal = (deeper.normal + (1 - lag) * pair.normal).normalized();
      pair.depth = -infinity;
    }
  }
}

/// A deep search of two fine meshes tests a great many triangles against each other. It is needless if they
/// are apart, or if a plane shows that they overlap only slightly.
double depth_to_search(const MeshSearch& search, const Sides& sides) {
  const queries::Descent descent(queries::BoxTree(sides[0]->mesh.tree), queries::BoxTree(sides[1]->mesh.tree),
                                 Relative(search.a, search.b));
  Index triangle = no_index;
  if (!descent.any_within(0, [&](Index in_a, Index) { return (triangle = in_a) != no_index; }))
    return search.known;
  const Vec3 normal = search.a.axes * sides[0]->topology.normal(triangle);
  return std::min(search.deepest,
                  search.known + 2 * std::max(search.a.extent(normal) + search.b.extent(-normal), 0.0));
}

/// Undoes the swap of A and B.
void swap_back(Manifolds& out, std::size_t first_manifold, std::size_t first_point) {
  const auto manifolds = std::span(out.manifolds).subspan(first_manifold);
  for (std::size_t i = 0; i < manifolds.size(); ++i) {
    Manifold& manifold = manifolds[i];
    const std::size_t end = i + 1 < manifolds.size() ? manifolds[i + 1].first_point : out.points.size();
    for (; first_point < end; ++first_point) {
      out.points[first_point].position += out.points[first_point].depth * manifold.normal;
    }
    manifold.normal = -manifold.normal;
    std::swap(manifold.a, manifold.b);
  }
}

}  // namespace

void sort_feature_pairs(std::vector<FeaturePair>& pairs) {
  std::ranges::sort(pairs, [](const FeaturePair& one, const FeaturePair& other) {
    return std::tie(other.depth, one.facets, one.corners, one.edges) <
           std::tie(one.depth, other.facets, other.corners, other.edges);
  });
}

void prune_feature_pairs(const MeshSearch& search) {
  std::vector<FeaturePair>& pairs = search.pairs();
  sort_feature_pairs(pairs);
  drop_deeper_exits(pairs, search);
  drop_duplicates(pairs, search);
  std::erase_if(pairs, [](const FeaturePair& pair) { return pair.depth == -infinity; });
}

void add_own_pieces(Manifolds& out, std::size_t first) {
  for (Manifold& manifold : std::span(out.manifolds).subspan(first)) {
    manifold.first_piece = count_of(out.pieces);
    out.pieces.push_back({0, 0, manifold.first_point, manifold.point_count, manifold.measure, 1});
  }
}

void prepare_for_contact(const Geometry& geometry) {
  for (const Leaf& leaf : geometry.leaves()) {
    if (leaf.mesh) (void)topology_of(*leaf.mesh);
  }
}

void add_mesh_manifolds(const Placed& a, const Placed& b, const CollideOptions& options, Manifolds& out,
                        std::vector<FeaturePair>* passing) {
  const bool swapped =
      b.leaf->kind == Kind::plane || (a.leaf->kind > Kind::hull && a.leaf->kind != Kind::mesh);
  MeshSearch search{swapped ? b : a, swapped ? a : b, options, swapped ? -1.0 : 1.0, out, passing};
  search.known = std::max(options.known_overlap, least_known * search.scale);
  search.deepest = std::max(search.known, std::min(options.shift, unknown_overlap * search.scale));
  if (a.leaf->is_sheet() || b.leaf->is_sheet())
    search.deepest = std::min(search.deepest, through_a_sheet * search.scale);
  const std::size_t first_manifold = out.manifolds.size();
  const std::size_t first_point = out.points.size();
  out.scratch.pairs.clear();
  out.scratch.near.clear();

  std::optional<Faceted> first;
  if (search.a.leaf->kind != Kind::plane) first.emplace(search.a);
  if (first && !search.b.leaf->mesh && !search.b.leaf->polytope) {
    add_round_manifolds(search, *first);
  } else {
    const Faceted second(search.b);
    const Sides sides{first ? &*first : nullptr, &second};
    if (first && options.shift == infinity) search.deepest = depth_to_search(search, sides);
    find_feature_pairs(search, sides);
    add_facet_manifolds(search, sides);
  }

  if (!options.whole_overlap) join_curved_areas(search, first_manifold);
  out.gap = std::min(out.gap, out.clearance);
  for (const ManifoldPoint& point : std::span(out.points).subspan(first_point))
    out.gap = std::min(out.gap, -point.depth);
  if (swapped) swap_back(out, first_manifold, first_point);
}

}  // namespace jounce::collision::detail
