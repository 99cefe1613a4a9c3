#include "feature_topology.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <cmath>
#include <numeric>

#include "../manifolds/outline.hpp"
#include "../queries/leaves.hpp"

namespace jounce::collision::detail {
namespace {

// The coplanarity tolerance is the lesser of these fractions of the mesh's diagonal and of the triangle's
// longest edge, plus the rounding error of a float.
constexpr double flat_in_mesh = 1e-5;
constexpr double flat_in_triangle = 5e-4;
constexpr double float_rounding = 3e-7;
/// The sine of the least kink that makes a corner.
constexpr double least_kink = 1e-5;

class TopologyBuilder {
 public:
  TopologyBuilder(const Mesh& mesh, FeatureTopology& out) : mesh_(mesh), out_(out), bounds_(mesh.bounds()) {}

  void build() {
    list_edges();
    has_shells_ = has_several_shells();
    out_.facet_of.assign(mesh_.triangles.size(), no_index);
    out_.edge_types.assign(mesh_.twins.size(), EdgeType::boundary);
    // Grow facets from the largest triangles, whose normals are the most accurate.
    std::vector<std::pair<double, Index>> seeds;
    seeds.reserve(mesh_.triangles.size());
    for (Index i = 0; i < mesh_.triangles.size(); ++i) seeds.emplace_back(-mesh_.doubled_area(i).norm(), i);
    std::ranges::sort(seeds);
    for (const auto& [size, seed] : seeds) {
      if (out_.facet_of[seed] == no_index) grow_facet(seed);
    }
    for (const Grown& grown : to_outline_) outline_facet(grown);
    classify_edges();
    for (const Index edge : covered_edges_)
      out_.facets[out_.facet_of[mesh_.twins[edge] / 3]].may_be_buried = true;
    assign_owners();
    if (mesh_.is_solid) find_cones();
  }

 private:
  struct Grown {
    std::vector<Index> members;
    Vec3 centre;
    bool has_cracks;
  };

  /// Shells may share vertices, so they are told apart by their edges.
  [[nodiscard]] bool has_several_shells() const {
    boost::disjoint_sets_with_storage<> shells(mesh_.triangles.size());
    for (Index edge = 0; edge < mesh_.twins.size(); ++edge) {
      if (mesh_.twins[edge] < edge) shells.union_set(edge / 3, mesh_.twins[edge] / 3);
    }
    for (Index triangle = 1; triangle < mesh_.triangles.size(); ++triangle) {
      if (shells.find_set(triangle) != shells.find_set(0U)) return true;
    }
    return false;
  }

  void list_edges() {
    out_.first_edge.assign(mesh_.vertices.size() + 1, 0);
    for (Index edge = 0; edge < mesh_.twins.size(); ++edge) ++out_.first_edge[mesh_.tail(edge)];
    std::partial_sum(out_.first_edge.begin(), out_.first_edge.end(), out_.first_edge.begin());
    out_.edges.resize(mesh_.twins.size());
    for (Index edge = 0; edge < mesh_.twins.size(); ++edge)
      out_.edges[--out_.first_edge[mesh_.tail(edge)]] = edge;
  }

  [[nodiscard]] Vec3 along(Index edge) const {
    return mesh_.vertices[mesh_.head(edge)] - mesh_.vertices[mesh_.tail(edge)];
  }

  [[nodiscard]] double flatness(Index triangle) const {
    const double longest = std::max(
        {along(3 * triangle).norm(), along(3 * triangle + 1).norm(), along(3 * triangle + 2).norm()});
    return std::min(flat_in_mesh * bounds_.size().norm(), flat_in_triangle * longest) +
           float_rounding * bounds_.low.cwiseAbs().cwiseMax(bounds_.high.cwiseAbs()).maxCoeff();
  }

  [[nodiscard]] bool lies_in(Index triangle, const Vec3& normal, const Vec3& point) const {
    const double tolerance = flatness(triangle);
    return std::ranges::all_of(mesh_.triangles[triangle], [&](Index corner) {
      return std::abs(normal.dot(mesh_.vertices[corner] - point)) <= tolerance;
    });
  }

  /// A triangle in the same plane just beyond an edge that has no twin, as at a T-junction.
  [[nodiscard]] Index cover_of(Index edge, const Vec3& normal) const {
    const double tolerance = flatness(edge / 3);
    const Vec3 outward = along(edge).cross(mesh_.doubled_area(edge / 3)).normalized();
    const Vec3 probe = mesh_.vertices[mesh_.tail(edge)] + 0.49 * along(edge) + 4 * tolerance * outward;
    Index cover = no_index;
    mesh_.tree.search(
        [&](Index node) { return mesh_.tree.squared_distance(node, probe) <= square(2 * tolerance); },
        [&](Index triangle) {
          const Vec3 area = mesh_.doubled_area(triangle);
          for (Index side = 3 * triangle; side < 3 * triangle + 3; ++side) {
            if (along(side).cross(probe - mesh_.vertices[mesh_.tail(side)]).dot(area) < 0) return;
          }
          if (triangle != edge / 3 && !area.isZero(0) && lies_in(triangle, normal, probe)) cover = triangle;
        });
    return cover;
  }

  /// Where two shells of a solid are flush, returns the other shell's triangle that continues past this edge.
  [[nodiscard]] Index cover_of_twinned_edge(Index edge, const Vec3& normal) const {
    if (!has_shells_ || !mesh_.is_solid ||
        mesh_.doubled_area(mesh_.twins[edge] / 3).normalized().dot(normal) > 0.9)
      return no_index;
    return cover_of(edge, normal);
  }

  void grow_facet(Index seed) {
    const Index facet = count_of(out_.facets);
    members_ = {seed};
    out_.facet_of[seed] = facet;
    Vec3 area = Vec3::Zero();
    Vec3 centre = mesh_.corner(seed, 0);
    double total = 0;
    bool has_cracks = false;
    for (std::size_t i = 0; i < members_.size(); ++i) {
      const Index triangle = members_[i];
      const Vec3 own = mesh_.doubled_area(triangle);
      area += own.dot(area) < 0 ? Vec3(-own) : own;
      total += own.norm();
      const Vec3 middle =
          (mesh_.corner(triangle, 0) + mesh_.corner(triangle, 1) + mesh_.corner(triangle, 2)) / 3;
      if (total > 0) centre += own.norm() / total * (middle - centre);
      const Vec3 normal = area.normalized();
      for (Index edge = 3 * triangle; edge < 3 * triangle + 3 && total > 0; ++edge) {
        const Index twin = mesh_.twins[edge];
        const Index cover = twin == no_index ? cover_of(edge, normal) : cover_of_twinned_edge(edge, normal);
        const bool has_twin = twin != no_index && cover == no_index;
        const Index next = has_twin ? twin / 3 : cover;
        if (next == no_index) continue;
        if (twin == no_index) out_.edge_types[edge] = EdgeType::flat;
        if (twin != no_index && !has_twin) covered_edges_.push_back(edge);
        has_cracks = has_cracks || !has_twin;
        if (out_.facet_of[next] != no_index || !lies_in(next, normal, centre)) continue;
        // A triangle folded right back is coplanar too, but is not part of the facet. A sliver's normal is
        // noise, so it is exempt.
        if (has_twin && own.dot(mesh_.doubled_area(next)) < -own.norm() * flatness(next) * along(edge).norm())
          continue;
        out_.facet_of[next] = facet;
        members_.push_back(next);
      }
    }
    out_.facets.push_back({area.normalized(), total / 2, 0, 2 * pi});
    if (members_.size() > 1) to_outline_.push_back({members_, centre, has_cracks});
  }

  /// Whether a vertex is on a boundary or joins three or more facets. Between only two facets the border is
  /// straight to within the coplanarity tolerance, so a finer rim does not gain corners.
  [[nodiscard]] bool is_junction(Index vertex) const {
    std::array<Index, 2> seen{no_index, no_index};
    for (const Index edge : out_.edges_at(vertex)) {
      const Index facet = out_.facet_of[edge / 3];
      if (mesh_.twins[edge] == no_index || mesh_.twins[edge_before(edge)] == no_index) return true;
      if (facet == seen[0] || facet == seen[1]) continue;
      if (seen[1] != no_index) return true;
      seen = {facet, seen[0]};
    }
    return false;
  }

  /// Whether the facet goes on past a vertex, in the triangles of another shell.
  [[nodiscard]] bool is_covered(Index vertex, Index facet) const {
    const Vec3& point = mesh_.vertices[vertex];
    const double tolerance = flatness(out_.edges_at(vertex).front() / 3);
    bool is_within = false;
    mesh_.tree.search(
        [&](Index node) { return mesh_.tree.squared_distance(node, point) <= square(tolerance); },
        [&](Index triangle) {
          if (out_.facet_of[triangle] != facet || std::ranges::count(mesh_.triangles[triangle], vertex) > 0)
            return;
          const Vec3 normal = mesh_.doubled_area(triangle).normalized();
          const auto is_inside = [&](Index side) {
            const Vec3 inward = normal.cross(along(side)).normalized();
            return inward.dot(point - mesh_.vertices[mesh_.tail(side)]) > -tolerance;
          };
          is_within =
              is_within ||
              std::ranges::all_of(std::array{3 * triangle, 3 * triangle + 1, 3 * triangle + 2}, is_inside);
        });
    return is_within;
  }

  void outline_facet(const Grown& grown) {
    const Vec3& centre = grown.centre;
    const Index index = out_.facet_of[grown.members.front()];
    FeatureTopology::Facet& facet = out_.facets[index];
    std::vector<Index> border;
    for (const Index triangle : grown.members) {
      const double side = mesh_.doubled_area(triangle).dot(facet.normal) < 0 ? -1 : 1;
      for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        if (mesh_.twins[edge] != no_index && out_.facet_of[mesh_.twins[edge] / 3] == index) continue;
        const Vec3 from = mesh_.vertices[mesh_.tail(edge)] - centre;
        facet.mean_radius += side * from.cross(along(edge)).dot(facet.normal) *
                             mean_distance_along(from, from + along(edge)) / (3 * facet.area);
        if (out_.edge_types[edge] != EdgeType::flat) border.push_back(mesh_.tail(edge));
      }
    }
    std::ranges::sort(border);
    border.erase(std::unique(border.begin(), border.end()), border.end());
    double turning = 0;
    facet.turning = 0;
    bool is_convex = !grown.has_cracks;
    std::erase_if(border, [&](Index vertex) {
      const double turn = out_.turning(mesh_, vertex, index);
      const bool counts =
          turn >= least_kink && is_junction(vertex) && !(grown.has_cracks && is_covered(vertex, index));
      turning += std::max(turn, 0.0);
      facet.turning += counts ? turn : 0;
      is_convex = is_convex && turn > -1e-3;
      return !counts;
    });
    if (facet.turning == 0) facet.turning = 2 * pi;
    if (!is_convex || turning > 2.01 * pi || border.size() < 3) return;
    const Vec3 u = facet.normal.unitOrthogonal();
    const Vec3 v = facet.normal.cross(u);
    std::ranges::sort(border, {}, [&](Index vertex) {
      return std::atan2(v.dot(mesh_.vertices[vertex] - centre), u.dot(mesh_.vertices[vertex] - centre));
    });
    facet.first_corner = count_of(out_.outlines);
    facet.corner_count = count_of(border);
    out_.outlines.insert(out_.outlines.end(), border.begin(), border.end());
  }

  /// In a solid, an edge has no twin where shells share a wall.
  void mark_inner_wall(Index edge) {
    const Index triangle = edge / 3;
    const Vec3 middle =
        (mesh_.corner(triangle, 0) + mesh_.corner(triangle, 1) + mesh_.corner(triangle, 2)) / 3;
    if (!queries::mesh_holds(mesh_, middle + 4 * flatness(triangle) * out_.normal(triangle))) return;
    out_.facets[out_.facet_of[triangle]].may_be_buried = true;
    out_.edge_types[edge] = EdgeType::flat;
  }

  void classify_edges() {
    for (Index edge = 0; edge < mesh_.twins.size(); ++edge) {
      const Index twin = mesh_.twins[edge];
      if (twin == no_index) {
        if (mesh_.is_solid) mark_inner_wall(edge);
        continue;
      }
      const Vec3& normal = out_.normal(edge / 3);
      const double other_side =
          mesh_.is_solid || mesh_.doubled_area(twin / 3).dot(out_.normal(twin / 3)) >= 0 ? 1 : -1;
      const Vec3 turn = normal.cross(out_.normal(twin / 3));
      // Edges of degenerate triangles, and folds of 180 degrees, count as convex.
      out_.edge_types[edge] = other_side * turn.dot(along(edge)) >= 0 ? EdgeType::convex : EdgeType::concave;
      if (out_.facet_of[edge / 3] == out_.facet_of[twin / 3]) out_.edge_types[edge] = EdgeType::flat;
    }
  }

  /// A sheet's concave edge is convex from the other side, so it is active too.
  [[nodiscard]] bool is_active_edge(Index edge) const {
    return out_.edge_types[edge] != EdgeType::flat &&
           (out_.edge_types[edge] != EdgeType::concave || !mesh_.is_solid);
  }

  [[nodiscard]] bool is_corner(Index vertex) const {
    Vec3 first = Vec3::Zero();
    for (const Index leaving : out_.edges_at(vertex)) {
      for (const Index edge : {leaving, edge_before(leaving)}) {
        if (!is_active_edge(edge)) continue;
        if (first.isZero(0)) first = along(edge).normalized();
        if (first.cross(along(edge).normalized()).norm() > least_kink) return true;
      }
    }
    return false;
  }

  void assign_owners() {
    out_.owned.assign(mesh_.triangles.size(), 0);
    const auto assign = [&](Index edge, unsigned kind) {
      out_.owned[edge / 3] |= static_cast<std::uint8_t>(kind << (edge % 3));
    };
    for (Index edge = 0; edge < mesh_.twins.size(); ++edge) {
      if (is_active_edge(edge) && edge < mesh_.twins[edge]) assign(edge, FeatureTopology::owns_edge);
    }
    for (Index vertex = 0; vertex < mesh_.vertices.size(); ++vertex) {
      if (is_junction(vertex) && is_corner(vertex))
        assign(out_.edges_at(vertex).front(), FeatureTopology::owns_corner);
    }
    const std::vector<MeshTree::Node>& nodes = mesh_.tree.nodes();
    out_.node_owned.resize(nodes.size());
    out_.node_facets.resize(nodes.size());
    for (std::size_t i = nodes.size(); i-- > 0;) {
      const Index facet = nodes[i].is_leaf() ? out_.facet_of[nodes[i].triangle] : out_.node_facets[i + 1];
      out_.node_facets[i] =
          nodes[i].is_leaf() || facet == out_.node_facets[nodes[i].second] ? facet : no_index;
      out_.node_owned[i] = nodes[i].is_leaf() ? out_.owned[nodes[i].triangle]
                                              : out_.node_owned[i + 1] | out_.node_owned[nodes[i].second];
    }
  }

  void find_cones() {
    const std::vector<MeshTree::Node>& nodes = mesh_.tree.nodes();
    out_.node_cones.resize(nodes.size());
    for (std::size_t i = nodes.size(); i-- > 0;) {
      FeatureTopology::Cone& cone = out_.node_cones[i];
      if (!nodes[i].is_leaf()) {
        cone = out_.node_cones[i + 1];
        cone.include(out_.node_cones[nodes[i].second]);
        continue;
      }
      for (Index k = 0; k < 3; ++k) {
        if ((out_.node_owned[i] & (FeatureTopology::owns_corner << k)) == 0) continue;
        for (const Index edge : out_.edges_at(mesh_.triangles[nodes[i].triangle][k]))
          cone.include({out_.normal(edge / 3).cast<float>(), 0});
      }
      // Directions between two normals bulge out of the ball that holds both.
      if (cone.radius > 0) cone.radius *= 1 + cone.radius;
    }
  }

  const Mesh& mesh_;
  FeatureTopology& out_;
  Aabb bounds_;
  bool has_shells_ = false;
  std::vector<Index> members_;
  std::vector<Grown> to_outline_;
  std::vector<Index> covered_edges_;
};

}  // namespace

void FeatureTopology::Cone::include(const Cone& other) {
  const float apart = (other.centre - centre).norm();
  if (other.radius < 0 || (radius >= 0 && apart + other.radius <= radius)) return;
  if (radius < 0 || apart + radius <= other.radius) {
    *this = other;
    return;
  }
  const float both = (apart + radius + other.radius) / 2;
  centre += (both - radius) / apart * (other.centre - centre);
  radius = both;
}

FeatureTopology::FeatureTopology(const Mesh& mesh) { TopologyBuilder(mesh, *this).build(); }

double FeatureTopology::turning(const Mesh& mesh, Index vertex, Index facet) const {
  double angle = 0;
  for (const Index edge : edges_at(vertex)) {
    if (facet_of[edge / 3] != facet) continue;
    const Vec3 u = mesh.vertices[mesh.head(edge)] - mesh.vertices[vertex];
    const Vec3 v = mesh.vertices[mesh.tail(edge_before(edge))] - mesh.vertices[vertex];
    angle += std::atan2(u.cross(v).norm(), u.dot(v));
  }
  return pi - angle;
}

}  // namespace jounce::collision::detail
