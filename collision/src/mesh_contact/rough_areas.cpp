// A face that is flat but for noise has a bump at every few vertices, and must not stiffen with their number.
#include <algorithm>
#include <cmath>
#include <utility>

#include "mesh_contact.hpp"

namespace jounce::collision::detail {
namespace {

/// More leading sites than this in one area are roughness.
constexpr std::ptrdiff_t most_bumps = 4;

Index area_of(std::vector<Site>& sites, Index site) {
  while (sites[site].group != site) site = sites[site].group = sites[sites[site].group].group;
  return site;
}

/// Joins the nearly pressed sites that are on the outline of one facet.
void join_neighbours(const MeshSearch& search, const Sides& sides, double level) {
  std::vector<Site>& sites = search.sites();
  std::vector<std::array<Index, 3>>& by_facet = search.out.scratch.keys;
  by_facet.clear();
  for (Index i = 0; i < sites.size(); ++i) {
    const Site& site = sites[i];
    if (site.depth < level) continue;
    const auto side = static_cast<Index>(site.ridges[0] != no_index ? finer_side(sides, site.facets)
                                                                    : (site.corners[0] != no_index ? 0 : 1));
    by_facet.push_back({side, site.facets[side], i});
    if (site.corners[side] == no_index) continue;
    const Relief& relief = sides[side]->relief;
    const Vec3 local_normal = sides[side]->placed.axes.transpose() * site.normal;
    for (const Index edge : relief.edges_at(site.corners[side])) {
      if (std::abs(relief.normal(edge / 3).dot(local_normal)) > 0.5)
        by_facet.push_back({side, relief.facet_of[edge / 3], i});
    }
  }
  std::ranges::sort(by_facet);
  for (std::size_t i = 1; i < by_facet.size(); ++i) {
    const auto& [side, facet, site] = by_facet[i];
    const auto& [last_side, last_facet, last] = by_facet[i - 1];
    if (side == last_side && facet == last_facet && sites[site].normal.dot(sites[last].normal) > same_normal)
      sites[area_of(sites, site)].group = area_of(sites, last);
  }
}

}  // namespace

void find_rough_areas(const MeshSearch& search, const Sides& sides, double level) {
  std::vector<Site>& sites = search.sites();
  const auto is_bump = [&](const Site& site) { return site.leads && site.depth >= level; };
  std::array<Index, 2> last{no_index, no_index};
  const auto is_on_new_facets = [&](const Site& site) {
    return is_bump(site) && std::exchange(last, site.facets) != site.facets;
  };
  if (std::count_if(sites.begin(), sites.end(), is_on_new_facets) <= most_bumps) return;
  for (Index i = 0; i < sites.size(); ++i) sites[i].group = i;
  join_neighbours(search, sides, level);
  std::vector<std::array<Index, 3>>& bumps = search.out.scratch.keys;
  bumps.clear();
  for (Index i = 0; i < sites.size(); ++i) {
    sites[i].group = area_of(sites, i);
    if (is_bump(sites[i])) bumps.push_back({sites[i].group, sites[i].facets[0], sites[i].facets[1]});
  }
  // An area that bends round is not rough.
  for (const Site& site : sites) {
    if (is_bump(site) && site.normal.dot(sites[site.group].normal) < same_way)
      sites[site.group].is_curved = true;
  }
  std::erase_if(bumps, [&](const auto& key) { return sites[key[0]].is_curved; });
  std::ranges::sort(bumps);
  bumps.erase(std::unique(bumps.begin(), bumps.end()), bumps.end());
  for (Site& site : sites) {
    if (std::ranges::ssize(std::ranges::equal_range(bumps, site.group, {},
                                                    [](const auto& key) { return key[0]; })) <= most_bumps)
      site.group = no_index;
  }
}

}  // namespace jounce::collision::detail
