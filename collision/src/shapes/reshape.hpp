// Shapes made from other shapes. Vertices and triangles keep their numbers.
#pragma once

#include <map>
#include <span>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/shape.hpp"

namespace jounce::collision::detail {

/// The image under a linear map whose determinant is positive. Throws InputError if that is not a shape
/// that we have, such as an ellipsoid.
Shape stretched(const Shape& shape, const Mat3& map);

/// A mesh with its vertices moved and its tree refitted. Throws InputError for any other shape.
Shape deformed(const Shape& shape, std::span<const Vec3> vertices);

struct Ball {
  Vec3 centre = Vec3::Zero();
  double radius = infinity;
};

/// About the middle of the shape's box.
Ball ball_around(const Geometry& geometry);

struct ScaledShape {
  Shape original;
  Vec3 scale;
  Shape shape;
  Ball ball;
  Vec3 half_size;  ///< Of its box, whose middle is the ball's.
  bool is_hull;

  ScaledShape(Shape unscaled, const Vec3& factors);
};

/// Gives the same data to all who ask for one shape at one scale, for as long as any of them holds it.
class ScaledShapes {
 public:
  std::shared_ptr<const ScaledShape> get(const Shape& shape, const Vec3& scale);

 private:
  std::map<std::pair<const Geometry*, std::array<double, 3>>, std::weak_ptr<const ScaledShape>> known_;
  std::size_t size_after_purge_ = 0;
};

}  // namespace jounce::collision::detail
