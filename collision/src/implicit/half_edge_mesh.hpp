// The half-edge mesh that contour() builds, and the stages that it goes through, in order.
#pragma once

#include "contour.hpp"
#include "grid.hpp"

namespace jounce::collision::detail::implicit {

/// Corner 3t + k belongs to triangle t. It also names the edge from there to the next corner.
struct HalfEdgeMesh {
  struct Corner {
    Vec3 normal;  ///< Outward, of the true surface on this triangle's side of any crease. Zero at a tip.
    Index vertex;
    Index twin = no_index;  ///< The same edge in the neighbouring triangle.
  };

  std::vector<Vec3> vertices;
  std::vector<Corner> corners;
  std::vector<Index> surfaces;  ///< Of each triangle; no_index once it is removed.
  /// Of each triangle, until the mesh is closed. Where the solid touches itself, it tells the sides apart.
  std::vector<Index> sides;
  Aabb searched;
  double diagonal = 0;
  double noise = 0;

  static Index next(Index corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }
  static Index previous(Index corner) { return corner % 3 == 0 ? corner + 2 : corner - 1; }
  /// The next corner round the same vertex.
  [[nodiscard]] Index around(Index corner) const { return corners[previous(corner)].twin; }
  [[nodiscard]] const Vec3& point(Index corner) const { return vertices[corners[corner].vertex]; }
  [[nodiscard]] Index head(Index edge) const { return corners[next(edge)].vertex; }

  void join(Index edge, Index twin) {
    corners[edge].twin = twin;
    corners[twin].twin = edge;
  }
  Index add_vertex(const Vec3& point) {
    vertices.push_back(point);
    return count_of(vertices) - 1;
  }
  void add_triangle(const Corner& a, const Corner& b, const Corner& c, Index surface, Index side) {
    corners.insert(corners.end(), {a, b, c});
    surfaces.push_back(surface);
    sides.push_back(side);
  }
};

/// The boundary of the solid in each cell, with its vertices moved onto the true surfaces.
HalfEdgeMesh cut_cells(const Solid& solid, Grid& grid, const Aabb& bounds);

/// Adds vertices where edges pass over an opaque surface's creases, and at its corners.
void sharpen(const Solid& solid, HalfEdgeMesh& boundary);

/// Gives every edge a twin, and every fan of triangles a vertex of its own.
void close_up(HalfEdgeMesh& boundary);

/// Removes the vertices that it can do without, while it stays within `tolerance` of the surface.
void coarsen(const Solid& solid, HalfEdgeMesh& boundary, double tolerance);

/// The finished mesh, its deviation and the solid's integrals. `witnesses` are points of the true surface.
Contour measure_contour(const Solid& solid, const HalfEdgeMesh& boundary, const std::vector<Vec3>& witnesses);

}  // namespace jounce::collision::detail::implicit
