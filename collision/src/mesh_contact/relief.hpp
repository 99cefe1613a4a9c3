#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "jounce/collision/detail/geometry.hpp"

namespace jounce::collision::detail {

/// How the surface runs on across an edge, as seen from the side that its triangle's facet faces.
enum class Bend : std::uint8_t { flat, convex, concave, rim };

/// The form of a mesh apart from how it is cut up: flat facets, and the ridges and corners between them. Only
/// these can touch first, so inner edges are never felt.
struct Relief {
  struct Facet {
    Vec3 normal;
    double area = 0;
    double mean_radius = 0;
    double turning = 0;  ///< The sum over its convex corners.
    /// Into `outlines`, anticlockwise. None unless it is convex and has several triangles.
    Index first_corner = 0;
    Index corner_count = 0;
    bool may_be_buried = false;  ///< Another shell of the mesh lies against it.
  };
  /// A ball that holds the unit normals round some corners.
  struct Cone {
    Eigen::Vector3f centre = Eigen::Vector3f::Zero();
    float radius = -1;  ///< Negative if there are none.

    void include(const Cone& other);
  };
  // Bits of `duties`, shifted by a corner's or an edge's place in the triangle. Each is one triangle's duty.
  static constexpr unsigned corner_duty = 1;
  static constexpr unsigned ridge_duty = 8;
  static constexpr unsigned any_corner = 7 * corner_duty;
  static constexpr unsigned any_ridge = 7 * ridge_duty;

  std::vector<Facet> facets;
  std::vector<Index> facet_of;  ///< For each triangle.
  std::vector<Index> outlines;
  std::vector<Bend> bends;                ///< For each edge.
  std::vector<std::uint8_t> duties;       ///< For each triangle.
  std::vector<std::uint8_t> node_duties;  ///< Of all the triangles under each node.
  std::vector<Index> node_facets;         ///< The one facet of all those triangles, or no_index.
  std::vector<Cone> node_cones;   ///< Of the corners that are duties under each node. None for a sheet.
  std::vector<Index> first_edge;  ///< For each vertex, into `edges`.
  std::vector<Index> edges;

  explicit Relief(const Mesh& mesh);

  /// Those that start at a vertex: one for each triangle there.
  [[nodiscard]] std::span<const Index> edges_at(Index vertex) const {
    return {edges.data() + first_edge[vertex], edges.data() + first_edge[vertex + 1]};
  }
  [[nodiscard]] const Vec3& normal(Index triangle) const { return facets[facet_of[triangle]].normal; }
  /// Whether a corner under the node may lead along a direction, or lie on a facet that does. On a smooth
  /// part that leaves a few, however finely it is cut.
  [[nodiscard]] bool may_face(Index node, const Vec3& direction) const {
    if ((node_duties[node] & any_corner) == 0) return false;
    return node_cones.empty() || (node_cones[node].centre.cast<double>() - direction).squaredNorm() <=
                                     square(node_cones[node].radius + 0.05);
  }
  /// The angle by which a facet's outline turns at a vertex; negative at a notch.
  [[nodiscard]] double turning(const Mesh& mesh, Index vertex, Index facet) const;
};

inline const Relief& relief_of(const Mesh& mesh) {
  return mesh.relief.get([&] { return std::make_shared<const Relief>(mesh); });
}

/// The edge that ends where this one starts.
inline Index edge_before(Index edge) { return edge - edge % 3 + (edge + 2) % 3; }

}  // namespace jounce::collision::detail
