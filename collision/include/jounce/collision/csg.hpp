// Solids made by uniting, intersecting and subtracting simple ones. Shape::csg() makes a shape of one.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "jounce/collision/shape.hpp"

namespace jounce::collision {

namespace detail {
struct CsgNode;
}

/// The recipe for a solid. Copies share their data. Lengths are in metres, and each primitive is centred on
/// the origin, with its axis along z. The factories throw InputError for what makes no solid.
///
/// Faces that coincide, to within 1e-9 of the whole, leave no skin or inner wall.
class Csg {
 public:
  static Csg sphere(double radius);
  /// `size` holds the full edge lengths.
  static Csg box(const Vec3& size);
  static Csg cylinder(double radius, double length);
  /// `length` is that of the straight part.
  static Csg capsule(double radius, double length);
  /// `radius` is that at z = -length / 2. One of the two may be 0.
  static Csg cone(double radius, double top_radius, double length);
  /// `radius` is that of the tube's centre line, and the greater of the two.
  static Csg torus(double radius, double tube_radius);
  /// Solid below z = 0. The finished solid must have bounds.
  static Csg half_space();
  /// Solid where `distance` is negative, which it may be only between the corners `low` and `high`. It is the
  /// signed distance to the surface, or anything that changes no faster. It is called outside those corners
  /// too, and from any thread, for as long as a shape holds it.
  static Csg function(std::function<double(const Vec3&)> distance, const Vec3& low, const Vec3& high);

  static Csg union_of(const std::vector<Csg>& parts);
  static Csg intersection_of(const std::vector<Csg>& parts);
  /// The first, less all the others.
  static Csg difference_of(const std::vector<Csg>& parts);

  /// The same solid, with its present frame put at `pose`.
  [[nodiscard]] Csg placed(const Pose& pose) const;

  // Not part of the promised interface.
  explicit Csg(detail::CsgNode node);
  [[nodiscard]] const detail::CsgNode& node() const { return *node_; }
  [[nodiscard]] const Pose& pose() const { return pose_; }

 private:
  std::shared_ptr<const detail::CsgNode> node_;
  Pose pose_;
};

}  // namespace jounce::collision
