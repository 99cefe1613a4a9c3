#include "faceted.hpp"

#include <algorithm>
#include <cmath>

#include "../queries/leaves.hpp"

namespace jounce::collision::detail {

const Mesh& mesh_of(const Leaf& leaf) {
  if (leaf.mesh) return *leaf.mesh;
  return leaf.polytope->as_mesh.get([&] {
    TriangleMesh fans{leaf.polytope->vertices};
    for (const Polytope::Face& face : leaf.polytope->faces) {
      for (std::size_t i = 2; i < face.corners.size(); ++i)
        fans.triangles.push_back({face.corners[0], face.corners[i - 1], face.corners[i]});
    }
    return std::make_shared<const Mesh>(fans, MeshOptions{.weld = false});
  });
}

Faceted::Faceted(const Placed& solid)
    : placed(solid), mesh(mesh_of(*solid.leaf)), topology(topology_of(mesh)) {}

Vec3 Faceted::facet_normal(Index facet, const Vec3& toward) const {
  const Vec3 normal = placed.axes * topology.facets[facet].normal;
  return !mesh.is_solid && normal.dot(toward) < 0 ? Vec3(-normal) : normal;
}

Faceted::Facing Faceted::facing(Index triangle, const Vec3& local) const {
  const double cosine = topology.normal(triangle).dot(local);
  return {topology.facet_of[triangle], mesh.is_solid ? cosine : std::abs(cosine)};
}

Faceted::Facing Faceted::corner_facing(Index corner, const Vec3& direction) const {
  const Vec3 local = placed.axes.transpose() * direction;
  Facing best{0, -infinity};
  for (const Index edge : topology.edges_at(corner)) {
    const Facing next = facing(edge / 3, local);
    if (std::pair(next.cosine, next.facet) > std::pair(best.cosine, best.facet)) best = next;
  }
  return best;
}

Faceted::Facing Faceted::edge_facing(Index edge, const Vec3& direction) const {
  const Vec3 local = placed.axes.transpose() * direction;
  const Facing own = facing(edge / 3, local);
  if (mesh.twins[edge] == no_index) return own;
  const Facing other = facing(mesh.twins[edge] / 3, local);
  return std::pair(other.cosine, other.facet) > std::pair(own.cosine, own.facet) ? other : own;
}

bool Faceted::is_extreme_corner(Index corner, const Vec3& direction, double slope) const {
  const Vec3 local = placed.axes.transpose() * direction;
  const auto falls = [&](Index neighbour) {
    const Vec3 away = mesh.vertices[neighbour] - mesh.vertices[corner];
    const double rise = away.dot(local);
    return rise <= 0 || square(rise) <= square(slope) * away.squaredNorm();
  };
  return std::ranges::all_of(topology.edges_at(corner), [&](Index edge) {
    return falls(mesh.head(edge)) && falls(mesh.tail(edge_before(edge)));
  });
}

Vec3 Faceted::local_inward(Index edge) const {
  const Vec3 along = mesh.vertices[mesh.head(edge)] - mesh.vertices[mesh.tail(edge)];
  const Vec3 across = topology.normal(edge / 3).cross(along).normalized();
  // The triangles of a sheet's facet need not all be wound its way.
  const bool is_reversed = !mesh.is_solid && mesh.doubled_area(edge / 3).dot(topology.normal(edge / 3)) < 0;
  return is_reversed ? Vec3(-across) : across;
}

Vec3 Faceted::inward(Index edge, Index facet) const {
  return placed.axes * local_inward(topology.facet_of[edge / 3] == facet ? edge : mesh.twins[edge]);
}

bool Faceted::is_extreme_edge(Index edge, const Vec3& direction) const {
  const Vec3 local = placed.axes.transpose() * direction;
  return local_inward(edge).dot(local) <= level_slope &&
         (mesh.twins[edge] == no_index || local_inward(mesh.twins[edge]).dot(local) <= level_slope) &&
         edge_facing(edge, direction).cosine > -level_slope;
}

bool Faceted::is_convex_edge(Index edge, const Vec3& direction) const {
  if (mesh.is_solid || topology.edge_types[edge] == EdgeType::boundary) return true;
  return topology.edge_types[edge] != EdgeType::flat &&
         (placed.axes * (local_inward(edge) + local_inward(mesh.twins[edge]))).dot(direction) <= 0;
}

bool Faceted::is_convex_corner(Index corner, const Vec3& direction) const {
  return mesh.is_solid || std::ranges::any_of(topology.edges_at(corner), [&](Index edge) {
           return is_convex_edge(edge, direction) || is_convex_edge(edge_before(edge), direction);
         });
}

Faceted::Cover Faceted::cover(Index triangle, double side, const Vec3& point, double slack,
                              double overhang) const {
  const Vec3& normal = topology.normal(triangle);
  if (normal.isZero(0)) return Cover::outside;
  const double winding = !mesh.is_solid && mesh.doubled_area(triangle).dot(normal) < 0 ? -1 : 1;
  Cover result = Cover::within;
  for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
    const Vec3& tail = mesh.vertices[mesh.tail(edge)];
    const Vec3 outward = (mesh.vertices[mesh.head(edge)] - tail).cross(normal);
    const double beyond = winding * outward.dot(point - tail);
    if (beyond <= 0 || square(beyond) <= square(slack) * outward.squaredNorm()) continue;
    const bool is_concave = topology.edge_types[edge] == (side > 0 ? EdgeType::concave : EdgeType::convex);
    if (!is_concave || square(beyond) > square(overhang) * outward.squaredNorm()) return Cover::outside;
    result = Cover::past_concave_edge;
  }
  return is_buried(triangle, point, normal, slack) ? Cover::outside : result;
}

bool Faceted::is_buried(Index triangle, const Vec3& point, const Vec3& direction, double slack) const {
  const Vec3& normal = topology.normal(triangle);
  if (!topology.facets[topology.facet_of[triangle]].may_be_buried || normal.dot(direction) < -level_slope)
    return false;
  const Vec3 on_it = point - normal.dot(point - mesh.corner(triangle, 0)) * normal;
  const Vec3 to_middle =
      (mesh.corner(triangle, 0) + mesh.corner(triangle, 1) + mesh.corner(triangle, 2)) / 3 - on_it;
  return queries::mesh_holds(mesh, on_it + 100 * slack * (normal + to_middle.normalized()));
}

bool Faceted::is_corner_buried(Index corner, const Vec3& direction, double slack) const {
  return std::ranges::any_of(topology.edges_at(corner), [&](Index edge) {
    return topology.facets[topology.facet_of[edge / 3]].may_be_buried &&
           is_buried(edge / 3, mesh.vertices[corner], placed.axes.transpose() * direction, slack);
  });
}

Faceted::Cover Faceted::edge_cover(Index edge, double along, const Vec3& direction, double slack,
                                   double overhang) const {
  const double length = (mesh.vertices[mesh.head(edge)] - mesh.vertices[mesh.tail(edge)]).norm();
  const double beyond = std::max(-along, along - length);
  for (const Index side : {edge, mesh.twins[edge]}) {
    if (side == no_index || beyond > std::max(slack, overhang) ||
        !topology.facets[topology.facet_of[side / 3]].may_be_buried)
      continue;
    const Vec3& tail = mesh.vertices[mesh.tail(edge)];
    if (is_buried(side / 3, tail + along / length * (mesh.vertices[mesh.head(edge)] - tail),
                  placed.axes.transpose() * direction, slack))
      return Cover::outside;
  }
  if (beyond <= slack) return Cover::within;
  if (beyond > overhang || is_extreme_corner(along < 0 ? mesh.tail(edge) : mesh.head(edge), direction))
    return Cover::outside;
  return Cover::past_concave_edge;
}

Index Faceted::polygon_key(Index triangle) const {
  const Index facet = topology.facet_of[triangle];
  return topology.facets[facet].corner_count > 0 ? count_of(mesh.triangles) + facet : triangle;
}

Feature Faceted::polygon(Index triangle, const Vec3& toward, std::vector<Vec3>& points) const {
  const FeatureTopology::Facet& facet = topology.facets[topology.facet_of[triangle]];
  const Vec3 normal = facet_normal(topology.facet_of[triangle], toward);
  const bool is_whole = facet.corner_count > 0;
  points.clear();
  for (const Index corner : is_whole
                                ? std::span(topology.outlines).subspan(facet.first_corner, facet.corner_count)
                                : std::span<const Index>(mesh.triangles[triangle])) {
    points.push_back(vertex(corner));
  }
  if (normal.dot(placed.axes * (is_whole ? facet.normal : mesh.doubled_area(triangle))) < 0)
    std::ranges::reverse(points);
  return {Extent::face, normal, {}};
}

std::array<Vec3, 2> Faceted::whole_edge(Index edge) const {
  const auto end_toward = [&](Index from, Index end) {
    const Vec3 heading = (mesh.vertices[end] - mesh.vertices[from]).normalized();
    for (Index last = no_index; last != end;) {
      last = end;
      for (const Index leaving : topology.edges_at(last)) {
        for (const auto& [next, far] : {std::pair(leaving, mesh.head(leaving)),
                                        std::pair(edge_before(leaving), mesh.tail(edge_before(leaving)))}) {
          const double straight = heading.dot((mesh.vertices[far] - mesh.vertices[last]).normalized());
          if (topology.edge_types[next] != EdgeType::flat && straight > 1 - 1e-8) end = far;
        }
      }
    }
    return vertex(end);
  };
  return {end_toward(mesh.head(edge), mesh.tail(edge)), end_toward(mesh.tail(edge), mesh.head(edge))};
}

}  // namespace jounce::collision::detail
