#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "jounce/collision/triangle_mesh.hpp"
#include "jounce/core/pose.hpp"

namespace jounce::collision {

namespace detail {
class Geometry;
}

class Csg;
struct MedialMesh;
struct Part;
struct Patch;

/// A curved shape carries a mesh, which is searched for the places that are then solved on the true surface.
/// It is also what a report shows, and what overlap() and crossings() answer for.
struct CurvedOptions {
  /// How far that mesh may stray from the surface [m]. By default it suits the shape's size and detail.
  std::optional<double> tolerance = {};
};

/// An unchanging solid. Copies share their data, and any number of threads may read one.
/// Lengths are in metres. The factories throw InputError for a size that makes no solid.
class Shape {
 public:
  /// Solid below its z = 0.
  static Shape plane();
  static Shape sphere(double radius);
  /// `size` holds the full edge lengths.
  static Shape box(const Vec3& size);
  /// Along z. `length` is that of the straight part.
  static Shape capsule(double radius, double length);
  /// Along z.
  static Shape cylinder(double radius, double length);
  /// `size` holds the full lengths of its axes. It is an exact NURBS surface.
  static Shape ellipsoid(const Vec3& size);
  /// The convex hull of the points.
  static Shape convex(const std::vector<Vec3>& points);
  /// Concave or not. If it is closed it is a solid, and otherwise a two-sided sheet. Collapsed triangles are
  /// dropped, and inconsistent winding is mended.
  static Shape mesh(const TriangleMesh& mesh, const MeshOptions& options = {});
  static Shape compound(const std::vector<Part>& parts);
  /// See medial.hpp.
  static Shape medial(const MedialMesh& mesh, const CurvedOptions& options = {});
  /// See csg.hpp.
  static Shape csg(const Csg& solid, const CurvedOptions& options = {});
  /// See patches.hpp. If they close up they are a solid, and otherwise a two-sided sheet.
  static Shape patches(const std::vector<Patch>& patches, const CurvedOptions& options = {});

  // Not part of the promised interface.
  explicit Shape(detail::Geometry geometry);
  [[nodiscard]] const detail::Geometry& geometry() const { return *geometry_; }

 private:
  std::shared_ptr<const detail::Geometry> geometry_;
};

/// One shape of a compound, placed in the compound's frame.
struct Part {
  Shape shape;
  Pose pose = {};
};

}  // namespace jounce::collision
