// For a Winkler foundation: one manifold for each pair of overlapping polygons, along the normal of the
// nearest extreme feature pair.
#include <algorithm>

#include "../manifolds/manifold.hpp"
#include "mesh_manifolds.hpp"

namespace jounce::collision::detail {
namespace {

void add_polygons(const MeshSearch& search, const Sides& sides, double level,
                  const std::array<Index, 2>& triangles, const Vec3& normal) {
  GivenFeatures given;
  search.out.scratch.outline_a.clear();
  given[0] = sides[0] == nullptr ? Feature{Extent::face, normal, {}}
                                 : sides[0]->polygon(triangles[0], normal, search.out.scratch.outline_a);
  given[1] = sides[1]->polygon(triangles[1], -normal, search.out.scratch.outline_b);
  if (given[0]->normal.dot(normal) < edge_on || -given[1]->normal.dot(normal) < edge_on) return;
  const std::size_t first_point = search.out.points.size();
  const double depth = add_given_manifold(search.a, search.b, {normal, 0}, given, true, search.out);
  if (depth == -infinity || (depth >= level && depth <= search.deepest)) return;
  if (depth < 0) search.limit_clearance(-depth);
  search.out.manifolds.pop_back();
  search.out.points.resize(first_point);
}

}  // namespace

void add_whole_overlap(const MeshSearch& search, const Sides& sides, double level) {
  std::vector<FeaturePair>& pairs = search.pairs();
  std::erase_if(pairs, [](const FeaturePair& pair) { return !pair.is_extreme; });
  if (pairs.empty()) return;
  const auto key = [&](const std::array<Index, 2>& triangles) {
    return std::pair(sides[0] == nullptr ? 0 : sides[0]->polygon_key(triangles[0]),
                     sides[1]->polygon_key(triangles[1]));
  };
  std::vector<std::array<Index, 2>>& near = search.out.scratch.near;
  std::ranges::sort(near, {}, key);
  near.erase(std::ranges::unique(near, {}, key).begin(), near.end());
  const std::size_t first_manifold = search.out.manifolds.size();
  for (const std::array<Index, 2>& triangles : near) {
    const std::size_t fine =
        finer_side(sides, {sides[0] == nullptr ? 0 : sides[0]->topology.facet_of[triangles[0]],
                           sides[1]->topology.facet_of[triangles[1]]});
    const Vec3 place = sides[fine]->vertex(sides[fine]->mesh.triangles[triangles[fine]][0]);
    const FeaturePair& pair = *std::ranges::min_element(
        pairs, {}, [&](const FeaturePair& one) { return (one.position - place).squaredNorm(); });
    add_polygons(search, sides, level, triangles, pair.normal);
  }
  add_own_pieces(search.out, first_manifold);
}

}  // namespace jounce::collision::detail
