// Gathers the sites between two shapes with flat facets into manifolds: one for each two facets that lead.
#include <algorithm>
#include <cmath>

#include "../manifolds/outline.hpp"
#include "mesh_contact.hpp"

namespace jounce::collision::detail {
namespace {

/// A site that leads keeps its own normal unless the cosine is above this.
constexpr double very_same_normal = 0.9995;
/// Of the thickness: bumps are one area if the surface between them is this near to touching.
constexpr double nearly_pressed = 5e-4;
/// Of the thickness: a manifold counts as this wide at least, lest it dwindle as a mesh is refined.
constexpr double least_width = 0.1;
constexpr std::size_t most_rough_points = 256;

/// Manifolds that are farther off than this many are left to the clearance.
constexpr std::size_t most_waiting = 12;

class FacetManifolds {
 public:
  FacetManifolds(MeshSearch& search, const Sides& sides)
      : search_(search), sides_(sides), sites_(search.sites()), out_(search.out) {}

  void build() {
    std::erase_if(sites_, [&](const Site& site) { return site.depth < -search_.margin; });
    double deepest = -infinity;
    for (const Site& site : sites_) deepest = site.leads ? std::max(deepest, site.depth) : deepest;
    level_ = std::min(deepest, 0.0) - nearly_pressed * search_.scale;
    if (search_.options.whole_overlap) level_ -= search_.options.drawn_back;
    if (!search_.options.whole_overlap) find_rough_areas(search_, sides_, level_);
    drop_strays();
    prune_sites(search_);
    if (search_.options.whole_overlap) {
      add_whole_overlap(search_, sides_, level_);
      return;
    }
    std::size_t waiting = 0;
    for (const Site& lead : sites_) {
      if (!lead.leads || lead.is_taken) continue;
      if (lead.depth < level_ - nearly_seated * search_.scale && ++waiting > most_waiting) {
        search_.clear_by(-lead.depth);
        break;
      }
      add_manifold_of(lead);
    }
  }

 private:
  /// Those that neither lead nor belong to the manifold of one that does.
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

  void add_manifold_of(const Site& lead) {
    const Index first = count_of(out_.points);
    const bool is_rough = lead.group != no_index;
    std::array<double, 2> own_corners{};
    double total = 0;
    for (Site& site : sites_) {
      if (site.is_taken || site.group != lead.group ||
          (!is_rough && (site.facets != lead.facets ||
                         site.normal.dot(lead.normal) < (site.leads ? very_same_normal : same_normal))))
        continue;
      site.is_taken = true;
      const double weight = is_rough ? 1 : weight_of(site);
      // A notch in the outline is never deeper than the corners beside it.
      if (weight > 0 || out_.points.size() == first)
        out_.points.push_back({site.position, site.depth, weight});
      total += weight;
      for (const std::size_t side : {0U, 1U})
        own_corners[side] += site.corners[side] != no_index ? weight : 0;
    }
    if (out_.points.size() - first > (is_rough ? most_rough_points : most_sectors)) {
      out_.points.resize(first + merge_by_sector(std::span(out_.points).subspan(first), lead.normal));
    }
    Manifold manifold{lead.normal, {}, {}, Extent::face, 0, 0, first, 0, count_of(out_.pieces), 1};
    std::vector<ManifoldPoint>& hull = out_.scratch.merged;
    hull.assign(out_.points.begin() + first, out_.points.end());
    keep_hull(hull, lead.normal, 20 * search_.slack);
    measure_manifold(lead, hull, total, own_corners, manifold);
    weigh(lead, std::span(out_.points).subspan(first), total);
    const bool b_carries = -outward(lead, 1).dot(lead.normal) > outward(lead, 0).dot(lead.normal) + 1e-12;
    (b_carries ? manifold.a : manifold.b).straight = 0;
    manifold.point_count = count_of(out_.points) - first;
    out_.manifolds.push_back(manifold);
    out_.pieces.push_back({0, 0, count_of(out_.points), count_of(hull), manifold.measure, 1});
    out_.points.insert(out_.points.end(), hull.begin(), hull.end());
  }

  /// `own_corners` is the weight that each side's corners bring, out of `total`.
  void measure_manifold(const Site& lead, std::span<const ManifoldPoint> hull, double total,
                        const std::array<double, 2>& own_corners, Manifold& manifold) const {
    const OutlineMeasures outline = measure_outline(hull, lead.normal);
    const std::size_t fine = finer_side(sides_, lead.facets);
    // Of a tilted facet only the nearest corners are known.
    manifold.measure = total > 0.99 ? outline.area : sides_[fine]->relief.facets[lead.facets[fine]].area;
    manifold.mean_radius = outline.mean_radius;
    for (const std::size_t side : {0U, 1U}) {
      if (lead.group != no_index || own_corners[side] < 0.999 || total > 1.001) continue;
      // A facet that is borne whole may have holes.
      const Relief::Facet& facet = sides_[side]->relief.facets[lead.facets[side]];
      manifold.measure = facet.area;
      if (facet.mean_radius > 0) manifold.mean_radius = facet.mean_radius;
    }
    manifold.measure = std::max(manifold.measure, square(least_width * search_.scale));
  }

  void weigh(const Site& lead, std::span<ManifoldPoint> points, double total) const {
    for (ManifoldPoint& point : points) point.weight /= std::max(total, 1.0);
    if (lead.group != no_index) return;
    weigh_as_corners(points, outward(lead, 0).cross(outward(lead, 1)).norm());
    // Where a slight kink in the outline is all that touches, it must bear the load.
    points.front().weight += std::max(0.125 - total_weight(points), 0.0);
  }

  MeshSearch& search_;
  const Sides& sides_;
  std::vector<Site>& sites_;
  Manifolds& out_;
  double level_ = 0;  ///< The depth from which a site is nearly pressed.
};

}  // namespace

void add_facet_manifolds(MeshSearch& search, const Sides& sides) { FacetManifolds(search, sides).build(); }

}  // namespace jounce::collision::detail
