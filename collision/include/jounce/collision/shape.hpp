#pragma once

#include <memory>
#include <vector>

#include "jounce/collision/triangle_mesh.hpp"
#include "jounce/core/pose.hpp"

namespace jounce::collision {

namespace detail {
class Geometry;
}

struct Part;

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
  /// The convex hull of the points.
  static Shape convex(const std::vector<Vec3>& points);
  /// Concave or not. If it is closed it is a solid, and otherwise a two-sided sheet. Collapsed triangles are
  /// dropped, and inconsistent winding is mended.
  static Shape mesh(const TriangleMesh& mesh, const MeshOptions& options = {});
  static Shape compound(const std::vector<Part>& parts);

  // Not part of the promised interface.
  explicit Shape(detail::Geometry geometry);
  [[nodiscard]] const detail::Geometry& geometry() const { return *geometry_; }

 private:
  std::shared_ptr<const detail::Geometry> geometry_;
};

/// One shape of a compound, placed in the compound's frame.
struct Part {
  Shape shape;
  Pose pose;
};

}  // namespace jounce::collision
