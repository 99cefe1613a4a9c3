// A sphere, capsule or cylinder against a mesh's facets, ridges and corners.
#include <algorithm>
#include <cmath>

#include "../manifolds/manifold.hpp"
#include "../manifolds/outline.hpp"
#include "mesh_contact.hpp"

namespace jounce::collision::detail {
namespace {

class RoundContact {
 public:
  RoundContact(MeshSearch& search, const Faceted& mesh)
      : search_(search), a_(mesh), b_(search.b), out_(search.out) {}

  void build() {
    const Leaf& round = *b_.leaf;
    const double across = round.kind == Kind::cylinder ? round.radius : 0;
    const Vec3 centre = a_.placed.to_local(b_.origin);
    const Mat3 axes = a_.placed.axes.transpose() * b_.axes;
    const MeshTree& tree = a_.mesh.tree;
    const auto is_near = [&](Index node) {
      const double gap =
          (round.kind == Kind::sphere ? std::sqrt(tree.squared_distance(node, centre))
                                      : tree.gap(node, centre, axes, {across, across, round.half_size.z()})) -
          round.rounding();
      // Only a cylinder has no rounding to sink into.
      if (across > 0) return search_.reaches(gap);
      if (gap > search_.margin) search_.clear_by(gap);
      return gap <= search_.margin;
    };
    if (across == 0) search_.deepest = std::max(search_.deepest, round.radius);
    tree.search(is_near, [&](Index triangle) { meet(triangle); });
    add_spare_if_needed();
    if (!out_.scratch.near.empty()) search_.clear_by(search_.margin);

    std::vector<Site>& sites = search_.sites();
    // The nearest points of a core that is outside the mesh are all true contacts.
    if (across > 0) prune_sites(search_);
    sort_sites(sites);
    const std::size_t first_manifold = out_.manifolds.size();
    for (auto site = sites.begin(); site != sites.end(); ++site) {
      const auto stands_for_it = [&](const Site& deeper) {
        return deeper.leads && is_same_manifold(*site, deeper);
      };
      site->leads = std::none_of(sites.begin(), site, stands_for_it);
    }
    std::erase_if(sites, [](const Site& site) { return !site.leads; });
    for (const Site& site : sites) {
      const std::size_t before = out_.manifolds.size();
      add_manifold_at(site);
      for (Manifold& manifold : std::span(out_.manifolds).subspan(before)) manifold.share = share_of(site);
    }
    add_own_pieces(out_, first_manifold);
  }

 private:
  void meet(Index triangle) {
    out_.scratch.near.push_back({triangle, 0});
    on_facet(triangle);
    a_.for_each_duty(triangle, Relief::ridge_duty, [&](Index edge) { on_ridge(edge); });
    a_.for_each_duty(triangle, Relief::corner_duty, [&](Index edge) { on_corner(a_.mesh.tail(edge)); });
  }

  [[nodiscard]] double overhang(double depth) const {
    return b_.leaf->kind == Kind::cylinder ? search_.overhang(depth) : 0;
  }

  /// A ridge or a corner that is within the shape cannot be deep by chance, as a point under a facet can. So
  /// it counts even if it is deeper than expected, as when it takes over from another way out.
  [[nodiscard]] bool takes_true_overlap(double depth) const {
    return search_.takes(depth) || (depth > 0 && depth <= unknown_overlap * search_.scale);
  }

  void on_facet(Index triangle) {
    const Vec3 corner = a_.vertex(a_.mesh.triangles[triangle][0]);
    const Index facet = a_.relief.facet_of[triangle];
    const Vec3 normal = a_.facet_normal(facet, b_.origin - corner);
    const Vec3 lowest = b_.core_support(-normal) - b_.leaf->rounding() * normal;
    const double depth = normal.dot(corner - lowest);
    if (!search_.takes(depth)) return;
    const double side = normal.dot(a_.placed.axes * a_.relief.normal(triangle));
    const Faceted::Cover cover =
        a_.cover(triangle, side, a_.placed.to_local(lowest), search_.slack, overhang(depth));
    if (cover == Faceted::Cover::outside) return;
    search_.add({.position = lowest,
                 .normal = normal,
                 .depth = depth,
                 .facets = {facet, 0},
                 .triangle = triangle,
                 .past_valley = cover == Faceted::Cover::past_valley});
  }

  /// The shape can lie on a gentle ridge only if its lowest point over each facet is beyond that ridge.
  [[nodiscard]] bool may_lie_on(Index edge, const Vec3& tail) const {
    const Index twin = a_.mesh.twins[edge];
    if (twin == no_index || a_.relief.normal(edge / 3).dot(a_.relief.normal(twin / 3)) < 0.7) return true;
    return std::ranges::all_of(std::array{edge, twin}, [&](Index side) {
      const Index facet = a_.relief.facet_of[side / 3];
      return (b_.core_support(-a_.facet_normal(facet, b_.origin - tail)) - tail)
                 .dot(a_.inward(edge, facet)) <= search_.slack;
    });
  }

  /// Against the whole line of the ridge, so that the way out is never off one of its ends.
  void on_ridge(Index edge) {
    const Vec3 tail = a_.vertex(a_.mesh.tail(edge));
    if (!may_lie_on(edge, tail)) return;
    const Vec3 along = a_.vertex(a_.mesh.head(edge)) - tail;
    const double half = along.norm() + 4 * (b_.leaf->radius + b_.leaf->half_size.z());
    const Leaf line{.kind = Kind::capsule, .half_size = {0, 0, half}, .thickness = search_.scale};
    Placed placed(line, {tail + along / 2});
    const Vec3 axis = along.normalized();
    const Vec3 across = a_.placed.axes * (a_.placed.axes.transpose() * axis).unitOrthogonal();
    placed.axes << across, axis.cross(across), axis;
    const Separation found = separate(placed, b_, search_.margin);
    if (!takes_true_overlap(found.depth) || !found.witness || !a_.ridge_leads(edge, found.normal)) return;
    const double place = axis.dot(*found.witness - tail);
    const auto cover_at = [&](double at) {
      return a_.ridge_cover(edge, at, found.normal, search_.slack, overhang(found.depth));
    };
    const Faceted::Cover cover = cover_at(place);
    const double end = std::clamp(place, 0.0, along.norm());
    const bool is_spare = cover == Faceted::Cover::outside;
    if (is_spare && (found.depth <= 0 || std::abs(place - end) > overhang(found.depth) ||
                     cover_at(end) == Faceted::Cover::outside))
      return;
    const Index facet = a_.ridge_facing(edge, found.normal).facet;
    const Site site{.position = *found.witness,
                    .normal = found.normal,
                    .depth = found.depth,
                    .facets = {facet, 0},
                    .ridges = {edge, no_index},
                    .triangle = (a_.relief.facet_of[edge / 3] == facet ? edge : a_.mesh.twins[edge]) / 3,
                    .past_valley = cover != Faceted::Cover::within};
    if (!is_spare) {
      search_.add(site);
    } else if (!spare_ || site.depth < spare_->depth) {
      spare_ = site;
    }
  }

  /// A rim that slides off the end of a ridge hands over to the corner there. But the corner's own way out
  /// may be one in which it does not lead, and then the ridge must go on.
  void add_spare_if_needed() {
    const auto takes_over = [&](const Site& site) {
      return site.depth > 0 &&
             (site.position - spare_->position).norm() < 0.1 * search_.scale + 4 * spare_->depth;
    };
    if (spare_ && std::ranges::none_of(search_.sites(), takes_over)) search_.add(*spare_);
  }

  void on_corner(Index corner) {
    const Leaf point{.kind = Kind::sphere, .thickness = search_.scale};
    const Separation found =
        separate(Placed(point, {a_.vertex(corner), Quat(a_.placed.axes)}), b_, search_.margin);
    if (!takes_true_overlap(found.depth) || !a_.corner_leads(corner, found.normal)) return;
    const Faceted::Facing facing = a_.corner_facing(corner, found.normal);
    if (facing.cosine < 0 || a_.is_corner_buried(corner, found.normal, search_.slack)) return;
    const auto edges = a_.relief.edges_at(corner);
    const Index edge =
        *std::ranges::find(edges, facing.facet, [&](Index one) { return a_.relief.facet_of[one / 3]; });
    search_.add({.position = a_.vertex(corner) - found.depth * found.normal,
                 .normal = found.normal,
                 .depth = found.depth,
                 .facets = {facing.facet, 0},
                 .corners = {corner, no_index},
                 .triangle = edge / 3});
  }

  [[nodiscard]] bool is_same_manifold(const Site& site, const Site& deeper) const {
    if (site.normal.dot(deeper.normal) < same_normal) return false;
    return (b_.leaf->kind != Kind::sphere && site.facets == deeper.facets) ||
           (site.position - deeper.position).norm() < 20 * search_.slack;
  }

  /// Sites share a spring as far as the dents which they press run together.
  [[nodiscard]] double share_of(const Site& site) const {
    double sharing = 0;
    for (const Site& other : search_.sites()) {
      const double dent2 =
          2 * b_.leaf->radius *
          std::max(std::min(site.depth, other.depth) + search_.options.drawn_back, 100 * search_.slack);
      if (site.normal.dot(other.normal) > same_way)
        sharing += std::max(1 - square((site.position - other.position).squaredNorm() / (4 * dent2)), 0.0);
    }
    return 1 / sharing;
  }

  /// How the mesh runs at the site, on one of its facet's polygons.
  Feature feature_at(const Site& site, Index triangle) const {
    std::vector<Vec3>& points = out_.scratch.outline_a;
    Feature feature = a_.polygon(triangle, site.normal, points);
    if (feature.normal.dot(site.normal) > 1 - 2e-8) return feature;
    feature.surface.straight = 0;
    if (site.ridges[0] != no_index) {
      const Index edge = site.ridges[0];
      feature.surface = {
          .straight = 1,
          .axis = (a_.vertex(a_.mesh.head(edge)) - a_.vertex(a_.mesh.tail(edge))).normalized()};
      // A round side that lies along a ridge would flicker in and out of the facet's outline.
      if (b_.leaf->kind != Kind::sphere && (feature.surface.axis.cross(b_.axes.col(2)).norm() < 0.3 ||
                                            feature.normal.dot(site.normal) < 0.5)) {
        const std::array<Vec3, 2> ends = a_.whole_ridge(edge);
        points.assign(ends.begin(), ends.end());
        feature.extent = Extent::line;
      }
    } else if (feature.normal.dot(site.normal) < 0.5) {
      points = {site.position + site.depth * site.normal};
      feature.extent = Extent::point;
    }
    return feature;
  }

  void add_manifold_at(const Site& site) {
    const Feature feature = feature_at(site, site.triangle);
    const bool is_in_pieces = b_.leaf->kind != Kind::sphere && feature.extent == Extent::face &&
                              a_.relief.facets[site.facets[0]].corner_count == 0;
    if (is_in_pieces && add_in_pieces(site)) return;
    add_given_manifold(a_.placed, b_, {site.normal, site.depth, site.position},
                       {feature_at(site, site.triangle), std::nullopt}, search_.options.whole_overlap, out_);
  }

  /// On a facet that is not convex: under the common outline of what lies on each triangle. False if fewer
  /// than two take part, or they miss the site.
  bool add_in_pieces(const Site& site) {
    const std::size_t first_manifold = out_.manifolds.size();
    const Index first = count_of(out_.points);
    double deepest = -infinity;
    for (const auto& [triangle, unused] : out_.scratch.near) {
      if (a_.relief.facet_of[triangle] != site.facets[0]) continue;
      deepest = std::max(deepest, add_given_manifold(a_.placed, b_, {site.normal, site.depth},
                                                     {feature_at(site, triangle), std::nullopt},
                                                     search_.options.whole_overlap, out_));
    }
    const auto pieces = std::span(out_.manifolds).subspan(first_manifold);
    const bool is_found =
        !pieces.empty() && deepest >= site.depth - 0.25 * std::abs(site.depth) - search_.slack;
    if (is_found &&
        (pieces.size() == 1 || (search_.options.whole_overlap && pieces[0].extent == Extent::face)))
      return true;
    Manifold whole = is_found ? pieces.front() : Manifold{};
    for (const Manifold& piece : pieces) whole.measure += &piece == pieces.data() ? 0 : piece.measure;
    std::vector<ManifoldPoint>& hull = out_.scratch.merged;
    hull.assign(out_.points.begin() + first, out_.points.end());
    out_.manifolds.resize(first_manifold);
    out_.points.resize(first);
    if (!is_found || whole.extent == Extent::point) return false;
    keep_hull(hull, site.normal, 20 * search_.slack);
    weigh_by_turning(hull);
    if (whole.extent == Extent::face)
      weigh_as_corners(hull, b_.axes.col(2).cross(a_.facet_normal(site.facets[0], site.normal)).norm());
    whole.mean_radius = measure_outline(hull, site.normal).mean_radius;
    whole.point_count = count_of(hull);
    out_.manifolds.push_back(whole);
    out_.points.insert(out_.points.end(), hull.begin(), hull.end());
    return true;
  }

  MeshSearch& search_;
  const Faceted& a_;
  const Placed& b_;
  Manifolds& out_;
  std::optional<Site> spare_;  ///< Just beyond the end of its ridge.
};

}  // namespace

void add_round_manifolds(MeshSearch& search, const Faceted& mesh) { RoundContact(search, mesh).build(); }

}  // namespace jounce::collision::detail
