#include "mesh_contact.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::collision::detail {
namespace {

/// Shares of the thickness. Past a half, the far side of a body would seem to come through a sheet.
constexpr double through_a_sheet = 0.45;
constexpr double least_known = 2e-3;

/// Where two shapes overlap at a ridge there are two ways out, and the shorter is the true one.
bool is_long_way_out(const Site& site, const Site& other, double slack) {
  return other.normal.dot(site.normal) < same_way && other.depth < site.depth && other.depth > -2 * slack &&
         !site.past_valley && !other.past_valley &&
         (other.position - site.position).norm() < 2 * site.depth + 2 * slack;
}

/// A contact that was there before stays: in a groove, the shorter way out may lead into the other wall.
void drop_long_ways_out(std::vector<Site>& sites, const MeshSearch& search) {
  const double slack = search.slack;
  const auto pressed = std::span(
      sites.begin(), std::ranges::find_if(sites, [&](const Site& site) { return site.depth <= -2 * slack; }));
  if (std::ranges::all_of(pressed,
                          [&](const Site& site) { return site.normal.dot(pressed[0].normal) > 0.992; }))
    return;
  for (std::size_t i = 0; i < pressed.size(); ++i) {
    const auto is_shorter = [&](const Site& other) { return is_long_way_out(pressed[i], other, slack); };
    const auto goes_on = [&](const EarlierContact& earlier) {
      return search.sign * earlier.normal.dot(pressed[i].normal) > same_normal;
    };
    if (std::ranges::none_of(search.options.earlier, goes_on) &&
        std::ranges::any_of(pressed.subspan(i + 1), is_shorter))
      pressed[i].depth = -infinity;
  }
}

/// How far off another site may be that stands for the same contact.
double reach_of_repeats(const Site& site, const MeshSearch& search) {
  if (site.corners[1] != no_index || (site.corners[0] == no_index && !site.past_valley))
    return 20 * search.slack;
  return 20 * search.slack +
         (site.corners[0] != no_index ? 0.3 * std::abs(site.depth) : 2 * search.overhang(site.depth));
}

void drop_repeats(std::vector<Site>& sites, const MeshSearch& search) {
  const Vec3 slant = search.a.axes * Vec3(0.36, 0.48, 0.8);
  std::vector<std::pair<double, Index>>& order = search.out.scratch.order;
  order.clear();
  double widest = 0;
  for (Index i = 0; i < sites.size(); ++i) {
    if (sites[i].depth == -infinity) continue;
    order.emplace_back(slant.dot(sites[i].position), i);
    widest = std::max(widest, reach_of_repeats(sites[i], search));
  }
  std::ranges::sort(order);
  for (auto one = order.begin(); one != order.end(); ++one) {
    for (auto other = one + 1; other != order.end() && other->first <= one->first + widest; ++other) {
      Site& deeper = sites[std::min(one->second, other->second)];
      Site& site = sites[std::max(one->second, other->second)];
      if (site.depth == -infinity || deeper.depth == -infinity || site.normal.dot(deeper.normal) <= same_way)
        continue;
      const bool are_two_corners =
          site.corners != deeper.corners && site.ridges[0] == no_index && deeper.ridges[0] == no_index;
      const double near = are_two_corners
                              ? 20 * search.slack
                              : std::max(reach_of_repeats(site, search), reach_of_repeats(deeper, search));
      if ((site.position - deeper.position).norm() > near) continue;
      // A corner knows its weight better than the ridges that end in it.
      const bool leads = deeper.leads || site.leads;
      if (deeper.ridges[0] != no_index && site.ridges[0] == no_index && !site.past_valley) deeper = site;
      deeper.leads = leads;
      // In the very bottom of a valley both sides bear.
      const double lag = std::abs(deeper.depth - site.depth) / (0.25 * std::abs(deeper.depth) + search.slack);
      if (lag < 1 && site.corners == deeper.corners && site.ridges == deeper.ridges)
        deeper.normal = (deeper.normal + (1 - lag) * site.normal).normalized();
      site.depth = -infinity;
    }
  }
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

void sort_sites(std::vector<Site>& sites) {
  std::ranges::sort(sites, [](const Site& one, const Site& other) {
    return std::tie(other.depth, one.facets, one.corners, one.ridges) <
           std::tie(one.depth, other.facets, other.corners, other.ridges);
  });
}

void prune_sites(const MeshSearch& search) {
  std::vector<Site>& sites = search.sites();
  sort_sites(sites);
  drop_long_ways_out(sites, search);
  drop_repeats(sites, search);
  std::erase_if(sites, [](const Site& site) { return site.depth == -infinity; });
}

void add_own_pieces(Manifolds& out, std::size_t first) {
  for (Manifold& manifold : std::span(out.manifolds).subspan(first)) {
    manifold.first_piece = count_of(out.pieces);
    out.pieces.push_back({0, 0, manifold.first_point, manifold.point_count, manifold.measure, 1});
  }
}

void prepare_for_contact(const Geometry& geometry) {
  for (const Leaf& leaf : geometry.leaves()) {
    if (leaf.mesh) (void)relief_of(*leaf.mesh);
  }
}

void add_mesh_manifolds(const Placed& a, const Placed& b, const CollideOptions& options, Manifolds& out,
                        std::vector<Site>* passing) {
  const bool swapped =
      b.leaf->kind == Kind::plane || (a.leaf->kind > Kind::hull && a.leaf->kind != Kind::mesh);
  MeshSearch search{swapped ? b : a, swapped ? a : b, options, swapped ? -1.0 : 1.0, out, passing};
  search.known = std::max(options.known_overlap, least_known * search.scale);
  search.deepest = std::max(search.known, std::min(options.shift, unknown_overlap * search.scale));
  if (a.leaf->is_sheet() || b.leaf->is_sheet())
    search.deepest = std::min(search.deepest, through_a_sheet * search.scale);
  const std::size_t first_manifold = out.manifolds.size();
  const std::size_t first_point = out.points.size();
  out.scratch.sites.clear();
  out.scratch.near.clear();

  std::optional<Faceted> first;
  if (search.a.leaf->kind != Kind::plane) first.emplace(search.a);
  if (first && !search.b.leaf->mesh && !search.b.leaf->polytope) {
    add_round_manifolds(search, *first);
  } else {
    const Faceted second(search.b);
    const Sides sides{first ? &*first : nullptr, &second};
    find_facet_sites(search, sides);
    add_facet_manifolds(search, sides);
  }

  if (!options.whole_overlap) join_curved_areas(search, first_manifold);
  out.gap = std::min(out.gap, out.clearance);
  for (const ManifoldPoint& point : std::span(out.points).subspan(first_point))
    out.gap = std::min(out.gap, -point.depth);
  if (swapped) swap_back(out, first_manifold, first_point);
}

}  // namespace jounce::collision::detail
