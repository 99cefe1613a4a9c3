// A nearly flat face with noisy vertices touches at many bumps. They are grouped into one rough area, whose
// stiffness does not grow with their number.
#include <algorithm>
#include <cmath>
#include <utility>

#include "../manifolds/disjoint_sets.hpp"
#include "mesh_manifolds.hpp"

namespace jounce::collision::detail {
namespace {

/// An area with more extreme feature pairs than this is rough.
constexpr std::ptrdiff_t most_bumps = 4;

/// Gives one group to the touching feature pairs that are on the outline of one facet.
void join_neighbours(const MeshSearch& search, const Sides& sides, double level) {
  std::vector<FeaturePair>& pairs = search.pairs();
  std::vector<std::array<Index, 3>>& by_facet = search.out.scratch.keys;
  by_facet.clear();
  for (Index i = 0; i < pairs.size(); ++i) {
    const FeaturePair& pair = pairs[i];
    if (pair.depth < level) continue;
    const auto side = static_cast<Index>(pair.edges[0] != no_index ? finer_side(sides, pair.facets)
                                                                   : (pair.corners[0] != no_index ? 0 : 1));
    by_facet.push_back({side, pair.facets[side], i});
    if (pair.corners[side] == no_index) continue;
    const FeatureTopology& topology = sides[side]->topology;
    const Vec3 local_normal = sides[side]->placed.axes.transpose() * pair.normal;
    for (const Index edge : topology.edges_at(pair.corners[side])) {
      if (std::abs(topology.normal(edge / 3).dot(local_normal)) > 0.5)
        by_facet.push_back({side, topology.facet_of[edge / 3], i});
    }
  }
  std::ranges::sort(by_facet);
  DisjointSets sets = singleton_sets(count_of(pairs), search.out.scratch);
  for (Index i = 0; i < pairs.size(); ++i) pairs[i].group = i;
  for (std::size_t i = 1; i < by_facet.size(); ++i) {
    const auto& [side, facet, pair] = by_facet[i];
    const auto& [last_side, last_facet, last] = by_facet[i - 1];
    if (side != last_side || facet != last_facet ||
        !(pairs[pair].normal.dot(pairs[last].normal) > same_normal))
      continue;
    // The representative's normal decides whether an area is curved, so the choice is not left to the ranks.
    const Index representative = pairs[sets.find_set(last)].group;
    sets.union_set(pair, last);
    pairs[sets.find_set(last)].group = representative;
  }
  for (Index i = 0; i < pairs.size(); ++i) pairs[i].group = pairs[sets.find_set(i)].group;
}

}  // namespace

void find_rough_areas(const MeshSearch& search, const Sides& sides, double level) {
  std::vector<FeaturePair>& pairs = search.pairs();
  const auto is_bump = [&](const FeaturePair& pair) { return pair.is_extreme && pair.depth >= level; };
  std::array<Index, 2> last{no_index, no_index};
  const auto is_on_new_facets = [&](const FeaturePair& pair) {
    return is_bump(pair) && std::exchange(last, pair.facets) != pair.facets;
  };
  if (std::count_if(pairs.begin(), pairs.end(), is_on_new_facets) <= most_bumps) return;
  join_neighbours(search, sides, level);
  std::vector<std::array<Index, 3>>& bumps = search.out.scratch.keys;
  bumps.clear();
  for (const FeaturePair& pair : pairs) {
    if (is_bump(pair)) bumps.push_back({pair.group, pair.facets[0], pair.facets[1]});
  }
  // An area whose normals diverge is curved, not rough.
  for (const FeaturePair& pair : pairs) {
    if (is_bump(pair) && pair.normal.dot(pairs[pair.group].normal) < same_way)
      pairs[pair.group].is_curved = true;
  }
  std::erase_if(bumps, [&](const auto& key) { return pairs[key[0]].is_curved; });
  std::ranges::sort(bumps);
  bumps.erase(std::unique(bumps.begin(), bumps.end()), bumps.end());
  for (FeaturePair& pair : pairs) {
    if (std::ranges::ssize(std::ranges::equal_range(bumps, pair.group, {},
                                                    [](const auto& key) { return key[0]; })) <= most_bumps)
      pair.group = no_index;
  }
}

}  // namespace jounce::collision::detail
