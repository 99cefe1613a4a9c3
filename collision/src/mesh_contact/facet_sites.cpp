// Finds the corners over facets, and the ridges that cross, of two shapes with flat facets.
#include <algorithm>
#include <cmath>

#include "../queries/descent.hpp"
#include "mesh_contact.hpp"

namespace jounce::collision::detail {
namespace {

/// Nearer to parallel, where two ridges cross is noise, and their ends stand for it.
constexpr double least_crossing_sine = 1e-3;
/// A site that does not lead counts only as part of the outline of a facet that lies this flat.
constexpr double flat_enough = 0.5;

/// A corner leads from this slope on, so that as a face comes down its corners are there before they touch.
constexpr double early_slope = 0.02;

class SiteFinder {
 public:
  SiteFinder(MeshSearch& search, const Sides& sides) : search_(search), sides_(sides) {}

  void against_plane() {
    const Faceted& b = *sides_[1];
    const Vec3 up = search_.a.axes.col(2);
    const Vec3 local_up = b.placed.axes.transpose() * up;
    const double height = up.dot(b.placed.origin - search_.a.origin);
    search_.deepest = infinity;
    const auto is_near = [&](Index node) {
      const double gap = height + b.mesh.tree.lowest(node, local_up);
      if (gap > search_.margin) search_.clear_by(gap);
      return gap <= search_.margin && (search_.options.whole_overlap || b.relief.may_face(node, -local_up));
    };
    b.mesh.tree.search(is_near, [&](Index triangle) {
      search_.clear_by(search_.margin);
      if (search_.options.whole_overlap) search_.out.scratch.near.push_back({0, triangle});
      b.for_each_duty(triangle, Relief::corner_duty, [&](Index edge) {
        const double depth = -height - local_up.dot(b.mesh.vertices[b.mesh.tail(edge)]);
        if (search_.takes(depth)) add_corner(1, b.mesh.tail(edge), 0, up, depth, false);
      });
    });
  }

  void against_facets() {
    const queries::Descent descent(queries::BoxTree(sides_[0]->mesh.tree),
                                   queries::BoxTree(sides_[1]->mesh.tree),
                                   queries::Relative(search_.a, search_.b));
    descent.depth_first([&](const Nodes& nodes, double gap) {
      return can_touch_first(nodes) && search_.reaches(gap) && !look_into(nodes);
    });
  }

 private:
  using Nodes = std::array<Index, 2>;

  [[nodiscard]] bool can_touch_first(const Nodes& nodes) const {
    const unsigned a = sides_[0]->relief.node_duties[nodes[0]];
    const unsigned b = sides_[1]->relief.node_duties[nodes[1]];
    return ((a | b) & Relief::any_corner) != 0 ||
           ((a & Relief::any_ridge) != 0 && (b & Relief::any_ridge) != 0) || search_.options.whole_overlap;
  }

  /// Whether all under a node is the inside of one facet.
  [[nodiscard]] bool is_open_plain(std::size_t side, Index node) const {
    const Relief& relief = sides_[side]->relief;
    return relief.node_duties[node] == 0 && relief.node_facets[node] != no_index &&
           !search_.options.whole_overlap;
  }

  /// Only corners can touch it, and a plane culls them far more cheaply than boxes do. Its triangles are
  /// looked up only under those that are near.
  void against_plain(std::size_t flat, Index plain, Index from) {
    const Faceted& floor = *sides_[flat];
    const Faceted& other = *sides_[1 - flat];
    const MeshTree& tree = other.mesh.tree;
    const Mat3 R_FO = floor.placed.axes.transpose() * other.placed.axes;
    const Vec3 p_FO = floor.placed.to_local(other.placed.origin);
    const Vec3& normal = floor.relief.facets[floor.relief.node_facets[plain]].normal;
    const Vec3 up = R_FO.transpose() * normal;
    const double bottom = floor.mesh.tree.lowest(plain, normal) - normal.dot(p_FO);
    const double top = -floor.mesh.tree.lowest(plain, -normal) - normal.dot(p_FO);
    const auto is_near = [&](Index node) {
      const Vec3 centre = tree.nodes()[node].centre.cast<double>();
      const double lowest = tree.lowest(node, up);
      if (!search_.reaches(std::max(lowest - top, bottom - (2 * up.dot(centre) - lowest)))) return false;
      if (!other.relief.may_face(node, -up) && (floor.mesh.is_solid || !other.relief.may_face(node, up)))
        return false;
      if (tree.nodes()[node].is_leaf()) return true;
      const double beside = std::sqrt(floor.mesh.tree.squared_distance(plain, p_FO + R_FO * centre));
      return search_.reaches(beside - tree.nodes()[node].half.cast<double>().norm());
    };
    const auto look_under = [&](Index edge) {
      const Index corner = other.mesh.tail(edge);
      const double height = up.dot(other.mesh.vertices[corner]);
      if (!search_.reaches(std::max(height - top, bottom - height))) return;
      const Vec3 point = p_FO + R_FO * other.mesh.vertices[corner];
      search_.clear_by(search_.margin);
      floor.mesh.tree.search(
          [&](Index node) {
            return floor.mesh.tree.squared_distance(node, point) <= square(search_.reach());
          },
          [&](Index triangle) { corner_and_triangle(1 - flat, corner, point, triangle); }, plain);
    };
    tree.search(
        is_near, [&](Index triangle) { other.for_each_duty(triangle, Relief::corner_duty, look_under); },
        from);
  }

  /// Returns whether that has dealt with all under the two nodes.
  bool look_into(const Nodes& nodes) {
    const MeshTree::Node& a = sides_[0]->mesh.tree.nodes()[nodes[0]];
    const MeshTree::Node& b = sides_[1]->mesh.tree.nodes()[nodes[1]];
    if (a.is_leaf() && b.is_leaf()) {
      meet({a.triangle, b.triangle});
      return true;
    }
    const std::size_t flat = is_open_plain(0, nodes[0]) ? 0 : 1;
    if (!is_open_plain(flat, nodes[flat])) return false;
    against_plain(flat, nodes[flat], nodes[1 - flat]);
    return true;
  }

  void meet(const Nodes& triangles) {
    search_.clear_by(search_.margin);
    if (search_.options.whole_overlap) search_.out.scratch.near.push_back(triangles);
    for (const std::size_t own : {0U, 1U}) {
      sides_[own]->for_each_duty(triangles[own], Relief::corner_duty, [&](Index edge) {
        const Index corner = sides_[own]->mesh.tail(edge);
        corner_and_triangle(own, corner, sides_[1 - own]->placed.to_local(sides_[own]->vertex(corner)),
                            triangles[1 - own]);
      });
    }
    sides_[0]->for_each_duty(triangles[0], Relief::ridge_duty, [&](Index in_a) {
      sides_[1]->for_each_duty(triangles[1], Relief::ridge_duty,
                               [&](Index in_b) { two_ridges({in_a, in_b}); });
    });
  }

  /// `point` is the corner in the triangle's frame.
  void corner_and_triangle(std::size_t own, Index corner, const Vec3& point, Index triangle) {
    const Faceted& other = *sides_[1 - own];
    const Vec3& normal = other.relief.normal(triangle);
    const double height = normal.dot(point - other.mesh.corner(triangle, 0));
    if (std::abs(height) > std::max(search_.margin, search_.deepest)) return;
    for (const double side : {1.0, -1.0}) {
      if ((side < 0 && other.mesh.is_solid) || !search_.takes(-side * height)) continue;
      const Faceted::Cover cover =
          other.cover(triangle, side, point, search_.slack, search_.overhang(-side * height));
      if (cover == Faceted::Cover::outside) continue;
      add_corner(own, corner, other.relief.facet_of[triangle], side * (other.placed.axes * normal),
                 -side * height, cover == Faceted::Cover::past_valley);
    }
    other.for_each_duty(triangle, Relief::ridge_duty,
                        [&](Index edge) { corner_and_ridge(own, corner, point, edge); });
  }

  /// They have no site until one has moved on, so the gap between them must be watched.
  void corner_and_ridge(std::size_t own, Index corner, const Vec3& point, Index edge) const {
    const Faceted& other = *sides_[1 - own];
    const Vec3& tail = other.mesh.vertices[other.mesh.tail(edge)];
    const Vec3 along = other.mesh.vertices[other.mesh.head(edge)] - tail;
    const Vec3 away =
        point - tail - std::clamp((point - tail).dot(along) / along.squaredNorm(), 0.0, 1.0) * along;
    if (away.squaredNorm() >= square(search_.out.clearance) || away.squaredNorm() < square(search_.slack))
      return;
    const Vec3 direction = other.placed.axes * away.normalized();
    const double squarest = std::max(other.ridge_facing(edge, direction).cosine,
                                     sides_[own]->corner_facing(corner, -direction).cosine);
    if (squarest < 1 - 1e-9 && other.ridge_leads(edge, direction) &&
        sides_[own]->corner_leads(corner, -direction)) {
      search_.clear_by(away.norm());
      if (search_.passing == nullptr) return;
      const Vec3 on_b = sides_[own]->vertex(corner) - (own == 1 ? 0 : away.norm()) * direction;
      search_.passing->push_back({on_b, own == 1 ? direction : Vec3(-direction), -away.norm(), {}});
    }
  }

  /// `outward` is the normal of the other side's facet.
  void add_corner(std::size_t own, Index corner, Index facet, const Vec3& outward, double depth,
                  bool past_valley) {
    const Faceted& side = *sides_[own];
    const Faceted::Facing facing = side.corner_facing(corner, -outward);
    const bool leads = facing.cosine >= 0 && side.corner_leads(corner, -outward, early_slope);
    if ((!leads && facing.cosine < flat_enough) || !side.corner_juts(corner, -outward) ||
        side.is_corner_buried(corner, -outward, search_.slack))
      return;
    Site site{own == 1 ? side.vertex(corner) : Vec3(side.vertex(corner) + depth * outward),
              own == 1 ? outward : Vec3(-outward),
              depth,
              {facet, facet}};
    site.facets[own] = facing.facet;
    site.corners[own] = corner;
    site.leads = leads;
    site.past_valley = past_valley;
    if (is_right_way_round(site, [&] { return side.corner_leads(corner, outward); })) search_.add(site);
  }

  void two_ridges(const Nodes& edges) {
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
      if (!search_.takes(depth)) continue;
      const Faceted::Cover cover =
          std::max(a.ridge_cover(edges[0], along_a, normal, search_.slack, search_.overhang(depth)),
                   b.ridge_cover(edges[1], along_b, -normal, search_.slack, search_.overhang(depth)));
      if (cover == Faceted::Cover::outside) continue;
      const Faceted::Facing facing_a = a.ridge_facing(edges[0], normal);
      const Faceted::Facing facing_b = b.ridge_facing(edges[1], -normal);
      Site site{from_b + along_b * v.normalized(), normal, depth, {facing_a.facet, facing_b.facet}};
      site.ridges = edges;
      site.leads = a.ridge_leads(edges[0], normal) && b.ridge_leads(edges[1], -normal);
      site.past_valley = cover == Faceted::Cover::past_valley;
      if (!site.leads && (site.past_valley || std::min(facing_a.cosine, facing_b.cosine) < flat_enough))
        continue;
      if (!a.ridge_juts(edges[0], normal) || !b.ridge_juts(edges[1], -normal)) continue;
      const auto leads_reversed = [&] {
        return a.ridge_leads(edges[0], -normal) && b.ridge_leads(edges[1], normal);
      };
      if (is_right_way_round(site, leads_reversed)) search_.add(site);
    }
  }

  /// Two sheets have no inside to say which is on which side, so the nearest contact that went before does.
  template <class LeadsReversed>
  [[nodiscard]] bool is_right_way_round(const Site& site, const LeadsReversed& leads_reversed) const {
    if (sides_[0] == nullptr || sides_[0]->mesh.is_solid || sides_[1]->mesh.is_solid) return true;
    double agreement = 0;
    double nearest2 = infinity;
    for (const EarlierContact& earlier : search_.options.earlier) {
      const double alike = search_.sign * earlier.normal.dot(site.normal);
      if (std::abs(alike) < 0.7 || (earlier.position - site.position).squaredNorm() >= nearest2) continue;
      nearest2 = (earlier.position - site.position).squaredNorm();
      agreement = alike;
    }
    if (agreement != 0) return agreement > 0 || (site.depth < 0 && !leads_reversed());
    if (std::abs(site.depth) > search_.slack || !leads_reversed()) return site.depth <= search_.slack;
    // They start in one plane, where only their middles can tell; failing that, z is up.
    const auto middle = [](const Faceted& side) {
      return side.placed.to_world(side.mesh.tree.nodes()[0].centre.cast<double>());
    };
    return site.normal.dot(middle(*sides_[1]) - middle(*sides_[0]) + search_.slack * Vec3(0.01, 0.1, 1)) > 0;
  }

  MeshSearch& search_;
  const Sides& sides_;
};

}  // namespace

void find_facet_sites(MeshSearch& search, const Sides& sides) {
  SiteFinder finder(search, sides);
  sides[0] == nullptr ? finder.against_plane() : finder.against_facets();
  if (!search.sites().empty()) search.clear_by(search.margin);
}

}  // namespace jounce::collision::detail
