// Gathers the sites between two shapes with flat facets into regions: one for each two facets that lead.
#include <algorithm>
#include <cmath>

#include "../outline.hpp"
#include "../region.hpp"
#include "mesh_contact.hpp"

namespace jounce::collision::detail {
namespace {

/// A site that leads keeps its own normal unless the cosine is above this.
constexpr double very_same_normal = 0.9995;
/// Of the thickness: bumps are one area if the surface between them is this near to touching.
constexpr double nearly_pressed = 5e-4;
/// Of the thickness: a region counts as this wide at least, lest it dwindle as a mesh is refined.
constexpr double least_width = 0.1;
/// More leading sites than this in one area are roughness.
constexpr std::ptrdiff_t most_bumps = 4;
constexpr std::size_t most_rough_samples = 256;

/// Regions that are farther off than this many are left to the clearance.
constexpr std::size_t most_waiting = 12;

class FacetRegions {
 public:
  FacetRegions(MeshSearch& search, const Sides& sides)
      : search_(search), sides_(sides), sites_(search.sites()), out_(search.out) {}

  void build() {
    std::erase_if(sites_, [&](const Site& site) { return site.depth < -search_.margin; });
    double deepest = -infinity;
    for (const Site& site : sites_) deepest = site.leads ? std::max(deepest, site.depth) : deepest;
    level_ = std::min(deepest, 0.0) - nearly_pressed * search_.scale;
    if (!search_.options.whole_overlap) find_rough_areas();
    drop_strays();
    prune_sites(search_);
    if (search_.options.whole_overlap) {
      add_whole_overlap();
      return;
    }
    std::size_t waiting = 0;
    for (Index lead = 0; lead < sites_.size(); ++lead) {
      if (!sites_[lead].leads || sites_[lead].group == taken) continue;
      if (sites_[lead].depth < level_ - nearly_seated * search_.scale && ++waiting > most_waiting) {
        search_.clear_by(-sites_[lead].depth);
        break;
      }
      add_region_of(sites_[lead]);
    }
  }

 private:
  static constexpr Index taken = no_index - 1;

  /// The side with the smaller of two facets.
  [[nodiscard]] std::size_t finer_side(const std::array<Index, 2>& facets) const {
    return sides_[0] == nullptr ||
                   sides_[1]->relief.facets[facets[1]].area < sides_[0]->relief.facets[facets[0]].area
               ? 1
               : 0;
  }

  Index area_of(Index site) {
    while (sites_[site].group != site) site = sites_[site].group = sites_[sites_[site].group].group;
    return site;
  }

  /// Joins the nearly pressed sites that are on the outline of one facet.
  void join_neighbours() {
    std::vector<std::array<Index, 3>>& by_facet = out_.scratch.keys;
    by_facet.clear();
    for (Index i = 0; i < sites_.size(); ++i) {
      const Site& site = sites_[i];
      if (site.depth < level_) continue;
      const auto side = static_cast<Index>(
          site.ridges[0] != no_index ? finer_side(site.facets) : (site.corners[0] != no_index ? 0 : 1));
      by_facet.push_back({side, site.facets[side], i});
      if (site.corners[side] == no_index) continue;
      const Relief& relief = sides_[side]->relief;
      const Vec3 local_normal = sides_[side]->placed.axes.transpose() * site.normal;
      for (const Index edge : relief.edges_at(site.corners[side])) {
        if (std::abs(relief.normal(edge / 3).dot(local_normal)) > 0.5)
          by_facet.push_back({side, relief.facet_of[edge / 3], i});
      }
    }
    std::ranges::sort(by_facet);
    for (std::size_t i = 1; i < by_facet.size(); ++i) {
      const auto& [side, facet, site] = by_facet[i];
      const auto& [last_side, last_facet, last] = by_facet[i - 1];
      if (side == last_side && facet == last_facet &&
          sites_[site].normal.dot(sites_[last].normal) > same_normal)
        sites_[area_of(site)].group = area_of(last);
    }
  }

  /// A face that is flat but for noise has a bump at every few vertices, and must not stiffen with their
  /// number. The sites of such an area keep its number as their group.
  void find_rough_areas() {
    const auto is_bump = [&](const Site& site) { return site.leads && site.depth >= level_; };
    std::array<Index, 2> last{no_index, no_index};
    const auto is_on_new_facets = [&](const Site& site) {
      return is_bump(site) && std::exchange(last, site.facets) != site.facets;
    };
    if (std::count_if(sites_.begin(), sites_.end(), is_on_new_facets) <= most_bumps) return;
    for (Index i = 0; i < sites_.size(); ++i) sites_[i].group = i;
    join_neighbours();
    std::vector<std::array<Index, 3>>& bumps = out_.scratch.keys;
    bumps.clear();
    for (Index i = 0; i < sites_.size(); ++i) {
      sites_[i].group = area_of(i);
      if (is_bump(sites_[i])) bumps.push_back({sites_[i].group, sites_[i].facets[0], sites_[i].facets[1]});
    }
    // An area that bends round is not rough.
    for (const Site& site : sites_) {
      if (is_bump(site) && site.normal.dot(sites_[site.group].normal) < same_way)
        sites_[site.group].is_curved = true;
    }
    std::erase_if(bumps, [&](const auto& key) { return sites_[key[0]].is_curved; });
    std::ranges::sort(bumps);
    bumps.erase(std::unique(bumps.begin(), bumps.end()), bumps.end());
    for (Site& site : sites_) {
      if (std::ranges::ssize(std::ranges::equal_range(bumps, site.group, {},
                                                      [](const auto& key) { return key[0]; })) <= most_bumps)
        site.group = no_index;
    }
  }

  /// Those that neither lead nor belong to the region of one that does.
  void drop_strays() {
    std::vector<std::array<Index, 3>>& leading = out_.scratch.keys;
    leading.clear();
    for (Index i = 0; i < sites_.size(); ++i) {
      if (sites_[i].leads && sites_[i].group == no_index)
        leading.push_back({sites_[i].facets[0], sites_[i].facets[1], i});
    }
    std::ranges::sort(leading);
    for (Site& site : sites_) {
      if (site.leads) continue;
      const auto leads = std::ranges::equal_range(leading, site.facets, {},
                                                  [](const auto& key) { return std::array{key[0], key[1]}; });
      // Far along a facet that is not convex, a site may be deep by chance.
      const auto takes_it = [&](const auto& key) {
        return sites_[key[2]].normal.dot(site.normal) >= same_normal &&
               site.depth <= std::max(sites_[key[2]].depth, search_.known);
      };
      if (site.group != no_index || std::ranges::none_of(leads, takes_it)) site.depth = -infinity;
    }
    std::erase_if(sites_, [](const Site& site) { return site.depth == -infinity; });
  }

  /// Its share of the full turn round the outline. It depends on the shapes alone, so it stores no energy.
  [[nodiscard]] double weight_of(const Site& site) const {
    for (const std::size_t side : {0U, 1U}) {
      if (site.corners[side] == no_index) continue;
      const Relief& relief = sides_[side]->relief;
      return std::max(relief.turning(sides_[side]->mesh, site.corners[side], site.facets[side]), 0.0) /
             relief.facets[site.facets[side]].turning;
    }
    const auto inward = [&](std::size_t side) {
      const Vec3 way = sides_[side]->inward(site.ridges[side], site.facets[side]);
      return Vec3(way - way.dot(site.normal) * site.normal);
    };
    return std::atan2(inward(0).cross(inward(1)).norm(), inward(0).dot(inward(1))) / (2 * pi);
  }

  [[nodiscard]] Vec3 outward(const Site& site, std::size_t side) const {
    const Vec3 toward = side == 0 ? site.normal : Vec3(-site.normal);
    return sides_[side] == nullptr ? toward : sides_[side]->facet_normal(site.facets[side], toward);
  }

  void add_region_of(Site lead) {
    const Index first = count_of(out_.samples);
    const bool is_rough = lead.group != no_index;
    std::array<double, 2> own_corners{};
    double total = 0;
    for (Site& site : sites_) {
      if (site.group != lead.group ||
          (!is_rough && (site.facets != lead.facets ||
                         site.normal.dot(lead.normal) < (site.leads ? very_same_normal : same_normal))))
        continue;
      site.group = taken;
      const double weight = is_rough ? 1 : weight_of(site);
      // A notch in the outline is never deeper than the corners beside it.
      if (weight > 0 || out_.samples.size() == first)
        out_.samples.push_back({site.position, site.depth, weight});
      total += weight;
      for (const std::size_t side : {0U, 1U})
        own_corners[side] += site.corners[side] != no_index ? weight : 0;
    }
    if (out_.samples.size() - first > (is_rough ? most_rough_samples : most_sectors)) {
      out_.samples.resize(first + merge_by_sector(std::span(out_.samples).subspan(first), lead.normal));
    }
    Region region{lead.normal, {}, {}, Extent::face, 0, 0, first, 0, count_of(out_.pieces), 1};
    std::vector<Sample>& hull = out_.scratch.merged;
    hull.assign(out_.samples.begin() + first, out_.samples.end());
    keep_hull(hull, lead.normal, 20 * search_.slack);
    measure_region(lead, hull, total, own_corners, region);
    weigh(lead, std::span(out_.samples).subspan(first), total);
    const bool b_carries = -outward(lead, 1).dot(lead.normal) > outward(lead, 0).dot(lead.normal) + 1e-12;
    (b_carries ? region.a : region.b).straight = 0;
    region.sample_count = count_of(out_.samples) - first;
    out_.regions.push_back(region);
    out_.pieces.push_back({0, 0, count_of(out_.samples), count_of(hull), region.measure, 1});
    out_.samples.insert(out_.samples.end(), hull.begin(), hull.end());
  }

  /// `own_corners` is the weight that each side's corners bring, out of `total`.
  void measure_region(const Site& lead, std::span<const Sample> hull, double total,
                      const std::array<double, 2>& own_corners, Region& region) const {
    const OutlineMeasures outline = measure_outline(hull, lead.normal);
    const std::size_t fine = finer_side(lead.facets);
    // Of a tilted facet only the nearest corners are known.
    region.measure = total > 0.99 ? outline.area : sides_[fine]->relief.facets[lead.facets[fine]].area;
    region.mean_radius = outline.mean_radius;
    for (const std::size_t side : {0U, 1U}) {
      if (lead.group != no_index || own_corners[side] < 0.999 || total > 1.001) continue;
      // A facet that is borne whole may have holes.
      const Relief::Facet& facet = sides_[side]->relief.facets[lead.facets[side]];
      region.measure = facet.area;
      if (facet.mean_radius > 0) region.mean_radius = facet.mean_radius;
    }
    region.measure = std::max(region.measure, square(least_width * search_.scale));
  }

  void weigh(const Site& lead, std::span<Sample> samples, double total) const {
    for (Sample& sample : samples) sample.weight /= std::max(total, 1.0);
    if (lead.group != no_index) return;
    weigh_as_corners(samples, outward(lead, 0).cross(outward(lead, 1)).norm());
    // Where a slight kink in the outline is all that touches, it must bear the load.
    double weight = 0;
    for (const Sample& sample : samples) weight += sample.weight;
    samples.front().weight += std::max(0.125 - weight, 0.0);
  }

  /// A region for each two polygons that overlap, along the normal of the nearest leading site.
  void add_whole_overlap() {
    std::erase_if(sites_, [](const Site& site) { return !site.leads; });
    if (sites_.empty()) return;
    const auto key = [&](const std::array<Index, 2>& triangles) {
      return std::pair(sides_[0] == nullptr ? 0 : sides_[0]->polygon_key(triangles[0]),
                       sides_[1]->polygon_key(triangles[1]));
    };
    std::vector<std::array<Index, 2>>& near = out_.scratch.near;
    std::ranges::sort(near, {}, key);
    near.erase(std::ranges::unique(near, {}, key).begin(), near.end());
    const std::size_t first_region = out_.regions.size();
    for (const std::array<Index, 2>& triangles : near) {
      const std::size_t fine =
          finer_side({sides_[0] == nullptr ? 0 : sides_[0]->relief.facet_of[triangles[0]],
                      sides_[1]->relief.facet_of[triangles[1]]});
      const Vec3 place = sides_[fine]->vertex(sides_[fine]->mesh.triangles[triangles[fine]][0]);
      const Site& site = *std::ranges::min_element(
          sites_, {}, [&](const Site& one) { return (one.position - place).squaredNorm(); });
      add_polygons(triangles, site.normal);
    }
    add_own_pieces(out_, first_region);
  }

  void add_polygons(const std::array<Index, 2>& triangles, const Vec3& normal) {
    GivenFeatures given;
    out_.scratch.outline_a.clear();
    given[0] = sides_[0] == nullptr ? Feature{Extent::face, normal, {}}
                                    : sides_[0]->polygon(triangles[0], normal, out_.scratch.outline_a);
    given[1] = sides_[1]->polygon(triangles[1], -normal, out_.scratch.outline_b);
    if (given[0]->normal.dot(normal) < edge_on || -given[1]->normal.dot(normal) < edge_on) return;
    const std::size_t first_sample = out_.samples.size();
    const double depth = add_given_region(search_.a, search_.b, {normal, 0}, given, true, out_);
    if (depth == -infinity || (depth >= level_ && depth <= search_.deepest)) return;
    if (depth < 0) search_.clear_by(-depth);
    out_.regions.pop_back();
    out_.samples.resize(first_sample);
  }

  MeshSearch& search_;
  const Sides& sides_;
  std::vector<Site>& sites_;
  Regions& out_;
  double level_ = 0;  ///< The depth from which a site is nearly pressed.
};

}  // namespace

void add_facet_regions(MeshSearch& search, const Sides& sides) { FacetRegions(search, sides).build(); }

}  // namespace jounce::collision::detail
