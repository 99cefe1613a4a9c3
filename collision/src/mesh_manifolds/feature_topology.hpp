#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "jounce/collision/detail/geometry.hpp"

namespace jounce::collision::detail {

/// The dihedral type of an edge, seen from the front of its triangle's facet.
enum class EdgeType : std::uint8_t { flat, convex, concave, boundary };

/// A mesh's features, independent of its triangulation. A facet is a connected set of coplanar triangles. An
/// active edge (as in Jolt) is a convex or boundary edge of a facet, and a corner is a vertex where active
/// edges meet at an angle. Only these make contacts, so nothing catches on internal edges.
struct FeatureTopology {
  struct Facet {
    Vec3 normal;
    double area = 0;
    double mean_radius = 0;
    double turning = 0;  ///< The sum of the exterior angles at its convex corners.
    /// Into `outlines`, anticlockwise. None unless it is convex and has several triangles.
    Index first_corner = 0;
    Index corner_count = 0;
    bool may_be_buried = false;  ///< Another shell of the mesh lies against it.
  };
  /// A normal cone, stored as a ball that bounds the unit normals round some corners.
  struct Cone {
    Eigen::Vector3f centre = Eigen::Vector3f::Zero();
    float radius = -1;  ///< Negative if there are none.

    void include(const Cone& other);
  };
  // Each corner and active edge has one owner triangle, so that it is tested once. These are the bits of
  // `owned`, to be shifted by the feature's index in the triangle.
  static constexpr unsigned owns_corner = 1;
  static constexpr unsigned owns_edge = 8;
  static constexpr unsigned any_corner = 7 * owns_corner;
  static constexpr unsigned any_edge = 7 * owns_edge;

  std::vector<Facet> facets;
  std::vector<Index> facet_of;  ///< For each triangle.
  std::vector<Index> outlines;
  std::vector<EdgeType> edge_types;      ///< For each edge.
  std::vector<std::uint8_t> owned;       ///< For each triangle.
  std::vector<std::uint8_t> node_owned;  ///< The union over the triangles under each tree node.
  std::vector<Index> node_facets;        ///< The one facet of all those triangles, or no_index.
  std::vector<Cone> node_cones;          ///< Of the corners owned under each node. None for a sheet.
  std::vector<Index> first_edge;         ///< For each vertex, into `edges`.
  std::vector<Index> edges;

  explicit FeatureTopology(const Mesh& mesh);

  /// The half-edges that start at a vertex: one for each triangle there.
  [[nodiscard]] std::span<const Index> edges_at(Index vertex) const {
    return {edges.data() + first_edge[vertex], edges.data() + first_edge[vertex + 1]};
  }
  [[nodiscard]] const Vec3& normal(Index triangle) const { return facets[facet_of[triangle]].normal; }
  /// Whether a corner under the node may be extreme along `direction`, or lie on a facet that is. On a smooth
  /// part this culls all but a few corners, however fine the mesh.
  [[nodiscard]] bool may_face(Index node, const Vec3& direction) const {
    if ((node_owned[node] & any_corner) == 0) return false;
    return node_cones.empty() || (node_cones[node].centre.cast<double>() - direction).squaredNorm() <=
                                     square(node_cones[node].radius + 0.05);
  }
  /// The exterior angle of a facet's outline at a vertex; negative at a reflex vertex.
  [[nodiscard]] double turning(const Mesh& mesh, Index vertex, Index facet) const;
};

inline const FeatureTopology& topology_of(const Mesh& mesh) {
  return mesh.topology.get([&] { return std::make_shared<const FeatureTopology>(mesh); });
}

/// The edge that ends where this one starts.
inline Index edge_before(Index edge) { return edge - edge % 3 + (edge + 2) % 3; }

}  // namespace jounce::collision::detail
