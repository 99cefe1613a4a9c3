// Finds the corner-facet and edge-edge feature pairs of two polyhedral shapes.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "../queries/tree_traversal.hpp"
#include "mesh_manifolds.hpp"

namespace jounce::collision::detail {
namespace {

/// Below this sine the crossing of two edges is ill-conditioned, and their end corners make the contact.
constexpr double least_crossing_sine = 1e-3;
/// A feature pair that is not extreme is kept only to outline a facet whose cosine with the normal is at
/// least this.
constexpr double flat_enough = 0.5;

/// The slope up to which a corner counts as extreme, so that all corners of a landing face are found before
/// they touch.
constexpr double early_slope = 0.02;

// The skin of a list of near nodes: in the motion between two searches, and as a fraction of a triangle.
constexpr double fewest_searches = 4;
constexpr double most_searches = 32;
constexpr double skin_of_a_triangle = 0.2;

class FeaturePairFinder {
 public:
  FeaturePairFinder(MeshSearch& search, const Sides& sides) : search_(search), sides_(sides) {}

  void against_plane() {
    const Faceted& b = *sides_[1];
    const Vec3 up = search_.a.axes.col(2);
    const Vec3 local_up = b.placed.axes.transpose() * up;
    const double height = up.dot(b.placed.origin - search_.a.origin);
    search_.deepest = infinity;
    const auto is_near = [&](Index node) {
      const double gap = height + b.mesh.tree.lowest(node, local_up);
      if (gap > search_.margin) search_.limit_clearance(gap);
      return gap <= search_.margin && (search_.options.whole_overlap || b.topology.may_face(node, -local_up));
    };
    b.mesh.tree.search(is_near, [&](Index triangle) {
      search_.limit_clearance(search_.margin);
      if (search_.options.whole_overlap) search_.out.scratch.near.push_back({0, triangle});
      b.for_each_owned(triangle, FeatureTopology::owns_corner, [&](Index edge) {
        const double depth = -height - local_up.dot(b.mesh.vertices[b.mesh.tail(edge)]);
        if (search_.accepts(depth)) add_corner(1, b.mesh.tail(edge), 0, up, depth, false);
      });
    });
  }

  void against_facets() {
    const Relative relative(search_.a, search_.b);
    NearNodes* near = search_.options.whole_overlap ? nullptr : search_.options.near;
    if (near != nullptr) {
      const double moved = moved_since(*near, relative);
      if (search_.reach() + moved < near->reach) return against_list(*near, moved);
    }
    // A list pays if it lasts for several searches, and holds few nodes that the descent would not reach.
    const double skin = std::min(most_searches * search_.options.shift, skin_of_a_triangle * triangle_size());
    if (near == nullptr || !(skin > fewest_searches * search_.options.shift))
      return descend(
          relative, [&](double gap) { return search_.reaches(gap); },
          [&](const Nodes& nodes, double) { test_nodes(nodes); });
    make_list(relative, search_.reach() + skin, *near);
    against_list(*near, 0);
  }

 private:
  using Nodes = std::array<Index, 2>;

  /// Calls `visit(nodes, gap)` for two leaves, or a subtree and a facet's interior, whose gap is `wanted`.
  template <class Wanted, class Visit>
  void descend(const Relative& relative, const Wanted& wanted, const Visit& visit) const {
    const queries::Descent descent(queries::BoxTree(sides_[0]->mesh.tree),
                                   queries::BoxTree(sides_[1]->mesh.tree), relative);
    descent.depth_first([&](const Nodes& nodes, double gap) {
      if (!can_touch_first(nodes) || !wanted(gap)) return false;
      if (!are_leaves(nodes) && !is_facet_interior(0, nodes[0]) && !is_facet_interior(1, nodes[1]))
        return true;
      visit(nodes, gap);
      return false;
    });
  }

  void make_list(const Relative& relative, double reach, NearNodes& near) const {
    near.entries.clear();
    near.turn = relative.turn;
    near.shift = relative.shift;
    near.reach = infinity;
    const auto is_near = [&](double gap) {
      if (gap > reach) near.reach = std::min(near.reach, gap);
      return gap <= reach;
    };
    descend(relative, is_near, [&](const Nodes& nodes, double gap) { near.entries.push_back({gap, nodes}); });
  }

  void against_list(const NearNodes& near, double moved) {
    search_.limit_clearance(near.reach - moved);
    for (const auto& [gap, nodes] : near.entries) {
      if (search_.reaches(gap - moved)) test_nodes(nodes);
    }
  }

  /// A bound on how far any point of B has moved in A's frame.
  [[nodiscard]] double moved_since(const NearNodes& near, const Relative& relative) const {
    const MeshTree::Node& root = node_of(1, 0);
    const Mat3 change = relative.turn - near.turn;
    // The difference of two rotations has two equal singular values.
    return (relative.shift - near.shift + change * root.centre.cast<double>()).norm() +
           change.norm() / std::numbers::sqrt2 * root.half.norm();
  }

  /// Roughly, of the finer mesh.
  [[nodiscard]] double triangle_size() const {
    const auto size = [&](std::size_t side) {
      return 2 * node_of(side, 0).half.norm() / std::sqrt(sides_[side]->mesh.triangles.size());
    };
    return std::min(size(0), size(1));
  }

  [[nodiscard]] const MeshTree::Node& node_of(std::size_t side, Index index) const {
    return sides_[side]->mesh.tree.nodes()[index];
  }
  [[nodiscard]] bool are_leaves(const Nodes& nodes) const {
    return node_of(0, nodes[0]).is_leaf() && node_of(1, nodes[1]).is_leaf();
  }

  [[nodiscard]] bool can_touch_first(const Nodes& nodes) const {
    const unsigned a = sides_[0]->topology.node_owned[nodes[0]];
    const unsigned b = sides_[1]->topology.node_owned[nodes[1]];
    return ((a | b) & FeatureTopology::any_corner) != 0 ||
           ((a & FeatureTopology::any_edge) != 0 && (b & FeatureTopology::any_edge) != 0) ||
           search_.options.whole_overlap;
  }

  /// Whether all triangles under a node lie in the interior of one facet.
  [[nodiscard]] bool is_facet_interior(std::size_t side, Index node) const {
    const FeatureTopology& topology = sides_[side]->topology;
    return topology.node_owned[node] == 0 && topology.node_facets[node] != no_index &&
           !search_.options.whole_overlap;
  }

  /// Only corners can touch a facet's interior, and its plane culls them far more cheaply than boxes do. Its
  /// triangles are searched only under the corners that remain.
  void against_interior(std::size_t flat, Index interior, Index from) {
    const Faceted& floor = *sides_[flat];
    const Faceted& other = *sides_[1 - flat];
    const MeshTree& tree = other.mesh.tree;
    const Mat3 R_FO = floor.placed.axes.transpose() * other.placed.axes;
    const Vec3 p_FO = floor.placed.to_local(other.placed.origin);
    const Vec3& normal = floor.topology.facets[floor.topology.node_facets[interior]].normal;
    const Vec3 up = R_FO.transpose() * normal;
    const double bottom = floor.mesh.tree.lowest(interior, normal) - normal.dot(p_FO);
    const double top = -floor.mesh.tree.lowest(interior, -normal) - normal.dot(p_FO);
    const auto is_near = [&](Index node) {
      const Vec3 centre = tree.nodes()[node].centre.cast<double>();
      const double lowest = tree.lowest(node, up);
      if (!search_.reaches(std::max(lowest - top, bottom - (2 * up.dot(centre) - lowest)))) return false;
      if (!other.topology.may_face(node, -up) && (floor.mesh.is_solid || !other.topology.may_face(node, up)))
        return false;
      if (tree.nodes()[node].is_leaf()) return true;
      const double distance = std::sqrt(floor.mesh.tree.squared_distance(interior, p_FO + R_FO * centre));
      return search_.reaches(distance - tree.nodes()[node].half.cast<double>().norm());
    };
    const auto look_under = [&](Index edge) {
      const Index corner = other.mesh.tail(edge);
      const double height = up.dot(other.mesh.vertices[corner]);
      if (!search_.reaches(std::max(height - top, bottom - height))) return;
      const Vec3 point = p_FO + R_FO * other.mesh.vertices[corner];
      search_.limit_clearance(search_.margin);
      floor.mesh.tree.search(
          [&](Index node) {
            return floor.mesh.tree.squared_distance(node, point) <= square(search_.reach());
          },
          [&](Index triangle) { corner_and_triangle(1 - flat, corner, point, triangle); }, interior);
    };
    tree.search(
        is_near,
        [&](Index triangle) { other.for_each_owned(triangle, FeatureTopology::owns_corner, look_under); },
        from);
  }

  void test_nodes(const Nodes& nodes) {
    if (are_leaves(nodes))
      return test_triangles({node_of(0, nodes[0]).triangle, node_of(1, nodes[1]).triangle});
    const std::size_t flat = is_facet_interior(0, nodes[0]) ? 0 : 1;
    against_interior(flat, nodes[flat], nodes[1 - flat]);
  }

  void test_triangles(const Nodes& triangles) {
    search_.limit_clearance(search_.margin);
    if (search_.options.whole_overlap) search_.out.scratch.near.push_back(triangles);
    for (const std::size_t own : {0U, 1U}) {
      sides_[own]->for_each_owned(triangles[own], FeatureTopology::owns_corner, [&](Index edge) {
        const Index corner = sides_[own]->mesh.tail(edge);
        corner_and_triangle(own, corner, sides_[1 - own]->placed.to_local(sides_[own]->vertex(corner)),
                            triangles[1 - own]);
      });
    }
    sides_[0]->for_each_owned(triangles[0], FeatureTopology::owns_edge, [&](Index in_a) {
      sides_[1]->for_each_owned(triangles[1], FeatureTopology::owns_edge,
                                [&](Index in_b) { edge_and_edge({in_a, in_b}); });
    });
  }

  /// `point` is the corner in the triangle's frame.
  void corner_and_triangle(std::size_t own, Index corner, const Vec3& point, Index triangle) {
    const Faceted& other = *sides_[1 - own];
    const Vec3& normal = other.topology.normal(triangle);
    const double height = normal.dot(point - other.mesh.corner(triangle, 0));
    if (std::abs(height) > std::max(search_.margin, search_.deepest)) return;
    for (const double side : {1.0, -1.0}) {
      if ((side < 0 && other.mesh.is_solid) || !search_.accepts(-side * height)) continue;
      const Faceted::Cover cover =
          other.cover(triangle, side, point, search_.slack, search_.overhang(-side * height));
      if (cover == Faceted::Cover::outside) continue;
      add_corner(own, corner, other.topology.facet_of[triangle], side * (other.placed.axes * normal),
                 -side * height, cover == Faceted::Cover::past_concave_edge);
    }
    other.for_each_owned(triangle, FeatureTopology::owns_edge,
                         [&](Index edge) { corner_and_edge(own, corner, point, edge); });
  }

  /// A corner nearest to an edge makes no contact yet, but their gap must limit the clearance.
  void corner_and_edge(std::size_t own, Index corner, const Vec3& point, Index edge) const {
    const Faceted& other = *sides_[1 - own];
    const Vec3& tail = other.mesh.vertices[other.mesh.tail(edge)];
    const Vec3 along = other.mesh.vertices[other.mesh.head(edge)] - tail;
    const Vec3 away =
        point - tail - std::clamp((point - tail).dot(along) / along.squaredNorm(), 0.0, 1.0) * along;
    if (away.squaredNorm() >= square(search_.out.clearance) || away.squaredNorm() < square(search_.slack))
      return;
    const Vec3 direction = other.placed.axes * away.normalized();
    const double squarest = std::max(other.edge_facing(edge, direction).cosine,
                                     sides_[own]->corner_facing(corner, -direction).cosine);
    if (squarest < 1 - 1e-9 && other.is_extreme_edge(edge, direction) &&
        sides_[own]->is_extreme_corner(corner, -direction)) {
      search_.limit_clearance(away.norm());
      if (search_.passing == nullptr) return;
      const Vec3 on_b = sides_[own]->vertex(corner) - (own == 1 ? 0 : away.norm()) * direction;
      search_.passing->push_back({on_b, own == 1 ? direction : Vec3(-direction), -away.norm(), {}});
    }
  }

  /// `outward` is the normal of the other side's facet.
  void add_corner(std::size_t own, Index corner, Index facet, const Vec3& outward, double depth,
                  bool past_concave_edge) {
    const Faceted& side = *sides_[own];
    const Faceted::Facing facing = side.corner_facing(corner, -outward);
    const bool is_extreme = facing.cosine >= 0 && side.is_extreme_corner(corner, -outward, early_slope);
    if ((!is_extreme && facing.cosine < flat_enough) || !side.is_convex_corner(corner, -outward) ||
        side.is_corner_buried(corner, -outward, search_.slack))
      return;
    FeaturePair pair{own == 1 ? side.vertex(corner) : Vec3(side.vertex(corner) + depth * outward),
                     own == 1 ? outward : Vec3(-outward),
                     depth,
                     {facet, facet}};
    pair.facets[own] = facing.facet;
    pair.corners[own] = corner;
    pair.is_extreme = is_extreme;
    pair.past_concave_edge = past_concave_edge;
    if (has_correct_sign(pair, [&] { return side.is_extreme_corner(corner, outward); })) search_.add(pair);
  }

  void edge_and_edge(const Nodes& edges) {
    const Faceted& a = *sides_[0];
    const Faceted& b = *sides_[1];
    const Vec3 from_a = a.vertex(a.mesh.tail(edges[0]));
    const Vec3 from_b = b.vertex(b.mesh.tail(edges[1]));
    const Vec3 u = a.vertex(a.mesh.head(edges[0])) - from_a;
    const Vec3 v = b.vertex(b.mesh.head(edges[1])) - from_b;
    const Vec3 across = u.cross(v);
    const double across2 = across.squaredNorm();
    if (across2 < square(least_crossing_sine) * u.squaredNorm() * v.squaredNorm() ||
        square((from_a - from_b).dot(across)) > square(search_.reach()) * across2)
      return;
    const double along_a = (from_b - from_a).cross(v).dot(across) / across2 * u.norm();
    const double along_b = (from_b - from_a).cross(u).dot(across) / across2 * v.norm();
    if (std::max({-along_a, -along_b, along_a - u.norm(), along_b - v.norm()}) > search_.reach()) return;
    for (const double side : {1.0, -1.0}) {
      const Vec3 normal = side / std::sqrt(across2) * across;
      const double depth = (from_a - from_b).dot(normal);
      if (!search_.accepts(depth)) continue;
      const Faceted::Cover cover =
          std::max(a.edge_cover(edges[0], along_a, normal, search_.slack, search_.overhang(depth)),
                   b.edge_cover(edges[1], along_b, -normal, search_.slack, search_.overhang(depth)));
      if (cover == Faceted::Cover::outside) continue;
      const Faceted::Facing facing_a = a.edge_facing(edges[0], normal);
      const Faceted::Facing facing_b = b.edge_facing(edges[1], -normal);
      FeaturePair pair{from_b + along_b * v.normalized(), normal, depth, {facing_a.facet, facing_b.facet}};
      pair.edges = edges;
      pair.is_extreme = a.is_extreme_edge(edges[0], normal) && b.is_extreme_edge(edges[1], -normal);
      pair.past_concave_edge = cover == Faceted::Cover::past_concave_edge;
      if (!pair.is_extreme &&
          (pair.past_concave_edge || std::min(facing_a.cosine, facing_b.cosine) < flat_enough))
        continue;
      if (!a.is_convex_edge(edges[0], normal) || !b.is_convex_edge(edges[1], -normal)) continue;
      const auto is_extreme_reversed = [&] {
        return a.is_extreme_edge(edges[0], -normal) && b.is_extreme_edge(edges[1], normal);
      };
      if (has_correct_sign(pair, is_extreme_reversed)) search_.add(pair);
    }
  }

  /// Two sheets have no inside to fix the normal's sign, so the nearest earlier contact decides it.
  template <class IsExtremeReversed>
  [[nodiscard]] bool has_correct_sign(const FeaturePair& pair,
                                      const IsExtremeReversed& is_extreme_reversed) const {
    if (sides_[0] == nullptr || sides_[0]->mesh.is_solid || sides_[1]->mesh.is_solid) return true;
    double agreement = 0;
    double nearest2 = infinity;
    for (const EarlierContact& earlier : search_.options.earlier) {
      const double alike = search_.sign * earlier.normal.dot(pair.normal);
      if (std::abs(alike) < 0.7 || (earlier.position - pair.position).squaredNorm() >= nearest2) continue;
      nearest2 = (earlier.position - pair.position).squaredNorm();
      agreement = alike;
    }
    if (agreement != 0) return agreement > 0 || (pair.depth < 0 && !is_extreme_reversed());
    if (std::abs(pair.depth) > search_.slack || !is_extreme_reversed()) return pair.depth <= search_.slack;
    // The sheets start coplanar, so their centres decide the sign; failing that, +z does.
    const auto middle = [](const Faceted& side) {
      return side.placed.to_world(side.mesh.tree.nodes()[0].centre.cast<double>());
    };
    return pair.normal.dot(middle(*sides_[1]) - middle(*sides_[0]) + search_.slack * Vec3(0.01, 0.1, 1)) > 0;
  }

  MeshSearch& search_;
  const Sides& sides_;
};

}  // namespace

void find_feature_pairs(MeshSearch& search, const Sides& sides) {
  FeaturePairFinder finder(search, sides);
  sides[0] == nullptr ? finder.against_plane() : finder.against_facets();
  if (!search.pairs().empty()) search.limit_clearance(search.margin);
}

}  // namespace jounce::collision::detail
