// A sphere, capsule or cylinder against a mesh's facets, edges and corners.
#include <algorithm>
#include <cmath>

#include "../curved/closest_point.hpp"
#include "../manifolds/manifold.hpp"
#include "../manifolds/outline.hpp"
#include "mesh_manifolds.hpp"

namespace jounce::collision::detail {
namespace {

class RoundManifolds {
 public:
  RoundManifolds(MeshSearch& search, const Faceted& mesh)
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
      // A cylinder has no convex radius, so its core penetrates and the search must go deeper.
      if (across > 0) return search_.reaches(gap);
      if (gap > search_.margin) search_.limit_clearance(gap);
      return gap <= search_.margin;
    };
    if (across == 0) search_.deepest = std::max(search_.deepest, round.radius);
    tree.search(is_near, [&](Index triangle) { test_triangle(triangle); });
    add_fallback_if_needed();
    if (!out_.scratch.near.empty()) search_.limit_clearance(search_.margin);

    std::vector<FeaturePair>& pairs = search_.pairs();
    // The nearest points of a core that is outside the mesh are all true contacts.
    if (across > 0) prune_feature_pairs(search_);
    sort_feature_pairs(pairs);
    const std::size_t first_manifold = out_.manifolds.size();
    for (auto pair = pairs.begin(); pair != pairs.end(); ++pair) {
      const auto duplicates_it = [&](const FeaturePair& deeper) {
        return deeper.is_extreme && is_same_manifold(*pair, deeper);
      };
      pair->is_extreme = std::none_of(pairs.begin(), pair, duplicates_it);
    }
    std::erase_if(pairs, [](const FeaturePair& pair) { return !pair.is_extreme; });
    for (const FeaturePair& pair : pairs) {
      const std::size_t before = out_.manifolds.size();
      add_manifold_at(pair);
      for (Manifold& manifold : std::span(out_.manifolds).subspan(before)) manifold.share = share_of(pair);
    }
    add_own_pieces(out_, first_manifold);
  }

 private:
  void test_triangle(Index triangle) {
    out_.scratch.near.push_back({triangle, 0});
    on_facet(triangle);
    a_.for_each_owned(triangle, FeatureTopology::owns_edge, [&](Index edge) { on_edge(edge); });
    a_.for_each_owned(triangle, FeatureTopology::owns_corner,
                      [&](Index edge) { on_corner(a_.mesh.tail(edge)); });
  }

  [[nodiscard]] double overhang(double depth) const {
    return b_.leaf->kind == Kind::cylinder ? search_.overhang(depth) : 0;
  }

  /// Unlike a point beneath a facet, an edge or corner inside the round shape is always a true overlap. So it
  /// counts even if deeper than expected, as when the direction of penetration switches.
  [[nodiscard]] bool accepts_true_overlap(double depth) const {
    return search_.accepts(depth) || (depth > 0 && depth <= unknown_overlap * search_.scale);
  }

  void on_facet(Index triangle) {
    const Vec3 corner = a_.vertex(a_.mesh.triangles[triangle][0]);
    const Index facet = a_.topology.facet_of[triangle];
    const Vec3 normal = a_.facet_normal(facet, b_.origin - corner);
    const Vec3 lowest = b_.core_support(-normal) - b_.leaf->rounding() * normal;
    const double depth = normal.dot(corner - lowest);
    if (!search_.accepts(depth)) return;
    const double side = normal.dot(a_.placed.axes * a_.topology.normal(triangle));
    const Faceted::Cover cover =
        a_.cover(triangle, side, a_.placed.to_local(lowest), search_.slack, overhang(depth));
    if (cover == Faceted::Cover::outside) return;
    // A rim that overhangs an edge lies deep behind the side, but only just under the top.
    if (b_.leaf->kind == Kind::cylinder && depth > search_.known &&
        std::abs(closest_point_on(a_.placed, lowest).distance) < depth / 2)
      return;
    search_.add({.position = lowest,
                 .normal = normal,
                 .depth = depth,
                 .facets = {facet, 0},
                 .triangle = triangle,
                 .past_concave_edge = cover == Faceted::Cover::past_concave_edge});
  }

  /// The shape can touch a shallow edge only if its support point over each adjacent facet lies beyond that
  /// edge.
  [[nodiscard]] bool may_lie_on(Index edge, const Vec3& tail) const {
    const Index twin = a_.mesh.twins[edge];
    if (twin == no_index || a_.topology.normal(edge / 3).dot(a_.topology.normal(twin / 3)) < 0.7) return true;
    return std::ranges::all_of(std::array{edge, twin}, [&](Index side) {
      const Index facet = a_.topology.facet_of[side / 3];
      return (b_.core_support(-a_.facet_normal(facet, b_.origin - tail)) - tail)
                 .dot(a_.inward(edge, facet)) <= search_.slack;
    });
  }

  /// Tests against the edge's extended line, so that the normal is always perpendicular to the edge.
  void on_edge(Index edge) {
    const Vec3 tail = a_.vertex(a_.mesh.tail(edge));
    if (!may_lie_on(edge, tail)) return;
    const Vec3 along = a_.vertex(a_.mesh.head(edge)) - tail;
    const double half = along.norm() + 4 * (b_.leaf->radius + b_.leaf->half_size.z());
    const Leaf line{.kind = Kind::capsule, .half_size = {0, 0, half}, .least_width = search_.scale};
    Placed placed(line, {tail + along / 2});
    const Vec3 axis = along.normalized();
    const Vec3 across = a_.placed.axes * (a_.placed.axes.transpose() * axis).unitOrthogonal();
    placed.axes << across, axis.cross(across), axis;
    const Separation found = separate(placed, b_, search_.margin);
    if (!accepts_true_overlap(found.depth) || !found.witness || !a_.is_extreme_edge(edge, found.normal))
      return;
    const double place = axis.dot(*found.witness - tail);
    const auto cover_at = [&](double at) {
      return a_.edge_cover(edge, at, found.normal, search_.slack, overhang(found.depth));
    };
    const Faceted::Cover cover = cover_at(place);
    const double end = std::clamp(place, 0.0, along.norm());
    const bool is_fallback = cover == Faceted::Cover::outside;
    if (is_fallback && (found.depth <= 0 || std::abs(place - end) > overhang(found.depth) ||
                        cover_at(end) == Faceted::Cover::outside))
      return;
    const Index facet = a_.edge_facing(edge, found.normal).facet;
    const FeaturePair pair{
        .position = *found.witness,
        .normal = found.normal,
        .depth = found.depth,
        .facets = {facet, 0},
        .edges = {edge, no_index},
        .triangle = (a_.topology.facet_of[edge / 3] == facet ? edge : a_.mesh.twins[edge]) / 3,
        .past_concave_edge = cover != Faceted::Cover::within};
    if (!is_fallback) {
      search_.add(pair);
    } else if (!fallback_ || pair.depth < fallback_->depth) {
      fallback_ = pair;
    }
  }

  /// When a rim slides off the end of an edge, the corner there normally takes the contact. If the corner is
  /// not extreme along its own normal, the edge's contact is kept instead.
  void add_fallback_if_needed() {
    const auto takes_over = [&](const FeaturePair& pair) {
      return pair.depth > 0 &&
             (pair.position - fallback_->position).norm() < 0.1 * search_.scale + 4 * fallback_->depth;
    };
    if (fallback_ && std::ranges::none_of(search_.pairs(), takes_over)) search_.add(*fallback_);
  }

  void on_corner(Index corner) {
    const Leaf point{.kind = Kind::sphere, .least_width = search_.scale};
    const Separation found =
        separate(Placed(point, {a_.vertex(corner), Quat(a_.placed.axes)}), b_, search_.margin);
    if (!accepts_true_overlap(found.depth) || !a_.is_extreme_corner(corner, found.normal)) return;
    const Faceted::Facing facing = a_.corner_facing(corner, found.normal);
    if (facing.cosine < 0 || a_.is_corner_buried(corner, found.normal, search_.slack)) return;
    const auto edges = a_.topology.edges_at(corner);
    const Index edge =
        *std::ranges::find(edges, facing.facet, [&](Index one) { return a_.topology.facet_of[one / 3]; });
    search_.add({.position = a_.vertex(corner) - found.depth * found.normal,
                 .normal = found.normal,
                 .depth = found.depth,
                 .facets = {facing.facet, 0},
                 .corners = {corner, no_index},
                 .triangle = edge / 3});
  }

  [[nodiscard]] bool is_same_manifold(const FeaturePair& pair, const FeaturePair& deeper) const {
    if (pair.normal.dot(deeper.normal) < same_normal) return false;
    return (b_.leaf->kind != Kind::sphere && pair.facets == deeper.facets) ||
           (pair.position - deeper.position).norm() < 20 * search_.slack;
  }

  /// Feature pairs share one stiffness to the extent that their contact circles, of radius sqrt(2 r depth),
  /// overlap.
  [[nodiscard]] double share_of(const FeaturePair& pair) const {
    double sharing = 0;
    for (const FeaturePair& other : search_.pairs()) {
      const double contact_radius2 =
          2 * b_.leaf->radius *
          std::max(std::min(pair.depth, other.depth) + search_.options.drawn_back, 100 * search_.slack);
      if (pair.normal.dot(other.normal) > same_way)
        sharing +=
            std::max(1 - square((pair.position - other.position).squaredNorm() / (4 * contact_radius2)), 0.0);
    }
    return 1 / sharing;
  }

  /// The mesh's support feature at a feature pair, on the polygon of `triangle`.
  Feature feature_at(const FeaturePair& pair, Index triangle) const {
    std::vector<Vec3>& points = out_.scratch.outline_a;
    Feature feature = a_.polygon(triangle, pair.normal, points);
    if (feature.normal.dot(pair.normal) > 1 - 2e-8) return feature;
    feature.surface.straight = 0;
    if (pair.edges[0] != no_index) {
      const Index edge = pair.edges[0];
      feature.surface = {
          .straight = 1,
          .axis = (a_.vertex(a_.mesh.head(edge)) - a_.vertex(a_.mesh.tail(edge))).normalized()};
      // A round side that lies along an edge would flicker in and out of the facet's outline.
      if (b_.leaf->kind != Kind::sphere && (feature.surface.axis.cross(b_.axes.col(2)).norm() < 0.3 ||
                                            feature.normal.dot(pair.normal) < 0.5)) {
        const std::array<Vec3, 2> ends = a_.whole_edge(edge);
        points.assign(ends.begin(), ends.end());
        feature.extent = Extent::line;
      }
    } else if (feature.normal.dot(pair.normal) < 0.5) {
      points = {pair.position + pair.depth * pair.normal};
      feature.extent = Extent::point;
    }
    return feature;
  }

  void add_manifold_at(const FeaturePair& pair) {
    const Feature feature = feature_at(pair, pair.triangle);
    const bool is_in_pieces = b_.leaf->kind != Kind::sphere && feature.extent == Extent::face &&
                              a_.topology.facets[pair.facets[0]].corner_count == 0;
    if (is_in_pieces && add_in_pieces(pair)) return;
    add_given_manifold(a_.placed, b_, {pair.normal, pair.depth, pair.position},
                       {feature_at(pair, pair.triangle), std::nullopt}, search_.options.whole_overlap, out_);
  }

  /// For a facet that is not convex: clips against each triangle and merges the results into one outline.
  /// Returns false if they miss the feature pair's depth or give only a point.
  bool add_in_pieces(const FeaturePair& pair) {
    const std::size_t first_manifold = out_.manifolds.size();
    const Index first = count_of(out_.points);
    double deepest = -infinity;
    for (const auto& [triangle, unused] : out_.scratch.near) {
      if (a_.topology.facet_of[triangle] != pair.facets[0]) continue;
      deepest = std::max(deepest, add_given_manifold(a_.placed, b_, {pair.normal, pair.depth},
                                                     {feature_at(pair, triangle), std::nullopt},
                                                     search_.options.whole_overlap, out_));
    }
    const auto pieces = std::span(out_.manifolds).subspan(first_manifold);
    const bool is_found =
        !pieces.empty() && deepest >= pair.depth - 0.25 * std::abs(pair.depth) - search_.slack;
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
    keep_hull(hull, pair.normal, 20 * search_.slack);
    weigh_by_turning(hull);
    if (whole.extent == Extent::face)
      weigh_as_corners(hull, b_.axes.col(2).cross(a_.facet_normal(pair.facets[0], pair.normal)).norm());
    whole.mean_radius = measure_outline(hull, pair.normal).mean_radius;
    whole.point_count = count_of(hull);
    out_.manifolds.push_back(whole);
    out_.points.insert(out_.points.end(), hull.begin(), hull.end());
    return true;
  }

  MeshSearch& search_;
  const Faceted& a_;
  const Placed& b_;
  Manifolds& out_;
  std::optional<FeaturePair> fallback_;  ///< A contact just beyond the end of its edge.
};

}  // namespace

void add_round_manifolds(MeshSearch& search, const Faceted& mesh) { RoundManifolds(search, mesh).build(); }

}  // namespace jounce::collision::detail
