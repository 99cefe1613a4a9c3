// Both readers throw InputError with the file, the line or byte, and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "jounce/collision/triangle_mesh.hpp"

namespace jounce::collision {

/// Reads STL, OBJ, PLY or OFF, in the file's own units and order, with polygons cut into triangles.
/// Nothing is welded or mended: Shape::mesh does that.
TriangleMesh read_mesh(const std::filesystem::path& file);

/// One entry of an I-COLLIDE file.
struct Polyhedron {
  std::string name = {};
  std::vector<std::string> vertex_names = {};
  std::vector<std::string> face_names = {};            ///< Empty for a face that the file calls `-`.
  std::vector<std::vector<std::uint32_t>> faces = {};  ///< Anticlockwise as seen from outside.
  /// The vertices in the file's order. A face of n corners makes the next n - 2 triangles.
  TriangleMesh mesh = {};
};

/// Reads an I-COLLIDE file, which has at least one. Whether they are convex is not checked.
std::vector<Polyhedron> read_polyhedra(const std::filesystem::path& file);

}  // namespace jounce::collision
