// Groups the feature pairs of two polyhedral shapes into manifolds: one for each pair of facets that has an
// extreme feature pair.
#include <algorithm>
#include <cmath>

#include "../manifolds/outline.hpp"
#include "mesh_manifolds.hpp"

namespace jounce::collision::detail {
namespace {

/// An extreme feature pair gets its own manifold unless the cosine between the normals is above this.
constexpr double very_same_normal = 0.9995;
/// Bumps form one area if the gap between them is below this fraction of the thickness.
constexpr double nearly_pressed = 5e-4;
/// A manifold's least width, as a fraction of the thickness, so that refining a mesh does not shrink it to
/// nothing.
constexpr double least_width = 0.1;
constexpr std::size_t most_rough_points = 256;

/// At most this many manifolds that do not yet touch are kept. The rest only limit the clearance.
constexpr std::size_t most_waiting = 12;

class FacetManifolds {
 public:
  FacetManifolds(MeshSearch& search, const Sides& sides)
      : search_(search), sides_(sides), pairs_(search.pairs()), out_(search.out) {}

  void build() {
    std::erase_if(pairs_, [&](const FeaturePair& pair) { return pair.depth < -search_.margin; });
    double deepest = -infinity;
    for (const FeaturePair& pair : pairs_)
      deepest = pair.is_extreme ? std::max(deepest, pair.depth) : deepest;
    level_ = std::min(deepest, 0.0) - nearly_pressed * search_.scale;
    if (search_.options.whole_overlap) level_ -= search_.options.drawn_back;
    if (!search_.options.whole_overlap) find_rough_areas(search_, sides_, level_);
    drop_unattached();
    prune_feature_pairs(search_);
    if (search_.options.whole_overlap) {
      add_whole_overlap(search_, sides_, level_);
      return;
    }
    std::vector<std::array<Index, 3>>& keys = out_.scratch.keys;
    keys.clear();
    for (Index i = 0; i < pairs_.size(); ++i) keys.push_back({key_of(pairs_[i])[0], key_of(pairs_[i])[1], i});
    std::ranges::sort(keys);
    std::size_t waiting = 0;
    for (const FeaturePair& primary : pairs_) {
      if (!primary.is_extreme || primary.is_taken) continue;
      if (primary.depth < level_ - nearly_seated * search_.scale && ++waiting > most_waiting) {
        search_.limit_clearance(-primary.depth);
        break;
      }
      add_manifold_of(primary);
    }
  }

 private:
  /// The same for the feature pairs that may share a manifold: those of one rough area, or else of two
  /// facets.
  static std::array<Index, 2> key_of(const FeaturePair& pair) {
    return pair.group != no_index ? std::array{no_index, pair.group} : pair.facets;
  }
  static std::array<Index, 2> first_two(const std::array<Index, 3>& key) { return {key[0], key[1]}; }

  /// Drops the feature pairs that are neither extreme nor part of an extreme pair's manifold.
  void drop_unattached() {
    std::vector<std::array<Index, 3>>& extremes = out_.scratch.keys;
    extremes.clear();
    for (Index i = 0; i < pairs_.size(); ++i) {
      if (pairs_[i].is_extreme && pairs_[i].group == no_index)
        extremes.push_back({pairs_[i].facets[0], pairs_[i].facets[1], i});
    }
    std::ranges::sort(extremes);
    for (FeaturePair& pair : pairs_) {
      if (pair.is_extreme) continue;
      const auto candidates = std::ranges::equal_range(extremes, pair.facets, {}, first_two);
      // Far along a facet that is not convex, a feature pair may be deep by chance.
      const auto takes_it = [&](const auto& key) {
        return pairs_[key[2]].normal.dot(pair.normal) >= same_normal &&
               pair.depth <= std::max(pairs_[key[2]].depth, search_.known);
      };
      if (pair.group != no_index || std::ranges::none_of(candidates, takes_it)) pair.depth = -infinity;
    }
    std::erase_if(pairs_, [](const FeaturePair& pair) { return pair.depth == -infinity; });
  }

  /// The outline's exterior angle at the feature pair, over the full turn. It depends only on the shapes, so
  /// it stores no energy.
  [[nodiscard]] double weight_of(const FeaturePair& pair) const {
    for (const std::size_t side : {0U, 1U}) {
      if (pair.corners[side] == no_index) continue;
      const FeatureTopology& topology = sides_[side]->topology;
      return std::max(topology.turning(sides_[side]->mesh, pair.corners[side], pair.facets[side]), 0.0) /
             topology.facets[pair.facets[side]].turning;
    }
    const auto inward = [&](std::size_t side) {
      const Vec3 way = sides_[side]->inward(pair.edges[side], pair.facets[side]);
      return Vec3(way - way.dot(pair.normal) * pair.normal);
    };
    return std::atan2(inward(0).cross(inward(1)).norm(), inward(0).dot(inward(1))) / (2 * pi);
  }

  [[nodiscard]] Vec3 outward(const FeaturePair& pair, std::size_t side) const {
    const Vec3 toward = side == 0 ? pair.normal : Vec3(-pair.normal);
    return sides_[side] == nullptr ? toward : sides_[side]->facet_normal(pair.facets[side], toward);
  }

  void add_manifold_of(const FeaturePair& primary) {
    const Index first = count_of(out_.points);
    const bool is_rough = primary.group != no_index;
    std::array<double, 2> own_corners{};
    double total = 0;
    for (const auto& key : std::ranges::equal_range(out_.scratch.keys, key_of(primary), {}, first_two)) {
      FeaturePair& pair = pairs_[key[2]];
      if (pair.is_taken ||
          (!is_rough && pair.normal.dot(primary.normal) < (pair.is_extreme ? very_same_normal : same_normal)))
        continue;
      pair.is_taken = true;
      const double weight = is_rough ? 1 : weight_of(pair);
      // A reflex vertex has no weight, and is never deeper than the corners beside it.
      if (weight > 0 || out_.points.size() == first)
        out_.points.push_back({pair.position, pair.depth, weight});
      total += weight;
      for (const std::size_t side : {0U, 1U})
        own_corners[side] += pair.corners[side] != no_index ? weight : 0;
    }
    if (out_.points.size() - first > (is_rough ? most_rough_points : most_sectors)) {
      out_.points.resize(first + merge_by_sector(std::span(out_.points).subspan(first), primary.normal));
    }
    Manifold manifold{primary.normal, {}, {}, Extent::face, 0, 0, first, 0, count_of(out_.pieces), 1};
    std::vector<ManifoldPoint>& hull = out_.scratch.merged;
    hull.assign(out_.points.begin() + first, out_.points.end());
    keep_hull(hull, primary.normal, 20 * search_.slack);
    measure_manifold(primary, hull, total, own_corners, manifold);
    weigh(primary, std::span(out_.points).subspan(first), total);
    const bool b_is_reference =
        -outward(primary, 1).dot(primary.normal) > outward(primary, 0).dot(primary.normal) + 1e-12;
    (b_is_reference ? manifold.a : manifold.b).straight = 0;
    manifold.point_count = count_of(out_.points) - first;
    out_.manifolds.push_back(manifold);
    out_.pieces.push_back({0, 0, count_of(out_.points), count_of(hull), manifold.measure, 1});
    out_.points.insert(out_.points.end(), hull.begin(), hull.end());
  }

  /// `own_corners` is the weight that each side's corners bring, out of `total`.
  void measure_manifold(const FeaturePair& primary, std::span<const ManifoldPoint> hull, double total,
                        const std::array<double, 2>& own_corners, Manifold& manifold) const {
    const OutlineMeasures outline = measure_outline(hull, primary.normal);
    const std::size_t fine = finer_side(sides_, primary.facets);
    // Of a tilted facet only the nearest corners are known.
    manifold.measure = total > 0.99 ? outline.area : sides_[fine]->topology.facets[primary.facets[fine]].area;
    manifold.mean_radius = outline.mean_radius;
    for (const std::size_t side : {0U, 1U}) {
      if (primary.group != no_index || own_corners[side] < 0.999 || total > 1.001) continue;
      // A facet that is wholly in contact may have holes, so use its own area.
      const FeatureTopology::Facet& facet = sides_[side]->topology.facets[primary.facets[side]];
      manifold.measure = facet.area;
      if (facet.mean_radius > 0) manifold.mean_radius = facet.mean_radius;
    }
    manifold.measure = std::max(manifold.measure, square(least_width * search_.scale));
  }

  void weigh(const FeaturePair& primary, std::span<ManifoldPoint> points, double total) const {
    for (ManifoldPoint& point : points) point.weight /= std::max(total, 1.0);
    if (primary.group != no_index) return;
    weigh_as_corners(points, outward(primary, 0).cross(outward(primary, 1)).norm());
    // Where a slight kink in the outline is all that touches, it must bear the load.
    points.front().weight += std::max(0.125 - total_weight(points), 0.0);
  }

  MeshSearch& search_;
  const Sides& sides_;
  std::vector<FeaturePair>& pairs_;
  Manifolds& out_;
  double level_ = 0;  ///< The depth from which a feature pair counts as touching.
};

}  // namespace

void add_facet_manifolds(MeshSearch& search, const Sides& sides) { FacetManifolds(search, sides).build(); }

}  // namespace jounce::collision::detail
