// Questions about two shapes, or a shape and a ray, with no world and no memory. Any number of threads
// may ask at once. Each function throws InputError for a position beyond 1e15 m, or a pose whose quaternion's
// length is more than 1% from 1; a smaller error is normalised away.
//
// A gap below rounding, about 4e-15 of the largest coordinate, is a touch: it collides, at a distance of 0.
// Distances are exact but for rounding. Where a cylinder overlaps, its depth and witness points are good to
// about 1e-7 of its size. The depth of two finely faceted or round shapes that are almost concentric may be
// overstated; it is still the overlap along the normal.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "jounce/collision/shape.hpp"

namespace jounce::collision {

/// The part of a shape that a witness point lies on.
struct Feature {
  /// A round surface counts as a face, and a cylinder's rim as an edge.
  enum class Type : std::uint8_t { vertex, edge, face };
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

  Type type = Type::face;
  std::uint32_t part = 0;  ///< Of a compound.
  /// The vertex, the edge's ends, or three corners of the face, as numbered in the points of a hull or the
  /// vertices of a mesh. Bit i of a box's corner says that it lies on the positive side of axis i.
  std::array<std::uint32_t, 3> vertices{none, none, none};
  std::uint32_t triangle = none;  ///< Of a mesh: one that holds the feature, as numbered in the input.
};

/// How two shapes stand to each other. Points and the normal are in the world's frame.
struct Proximity {
  bool colliding = false;
  /// Between the surfaces [m]. For convex shapes that overlap, and for any shape that dips into a plane, it
  /// is minus the depth; for a compound, that of its deepest part. It is 0 where a mesh crosses a surface
  /// or two planes cross, and positive where `contained` is set.
  double distance = 0;
  std::array<Vec3, 2> points{Vec3::Zero(), Vec3::Zero()};  ///< On A and on B.
  /// Unit length. Moving B along it widens the gap or lessens the depth, and the point on B is the point on A
  /// plus `distance` times it. Where a mesh crosses, it is only a guess from the triangles at that point.
  Vec3 normal = Vec3::UnitZ();
  std::array<Feature, 2> features{};
  /// The surfaces are apart, but a piece of one lies inside the other, and one of them is a mesh or both
  /// are planes. Sheets and cavities hold nothing.
  bool contained = false;
};

/// What two colliding shapes share; all zero if they do not collide. It is exact for boxes, hulls, meshes and
/// planes, and for a sphere with a sphere or a plane. Other round shapes are taken as inscribed polyhedra, so
/// the volume may fall short by 0.1% of the round shape's. Parts of a compound that overlap each count in
/// full.
struct Overlap {
  /// The centroid of the volume; if there is none, of the area; and failing that, a point where they touch.
  Vec3 point = Vec3::Zero();
  /// Of the contact [m^2]: the overlap's shadow along the direction that parts them, with each layer counted.
  /// That is the normal of a convex pair or a plane, and for a mesh the way that the volume falls fastest.
  /// Faces that just touch have an area; two sheets have none, and two planes an infinite one.
  double area = 0;
  double volume = 0;  ///< [m^3]; 0 unless both are solids, and infinite for two planes.
};

struct Ray {
  Vec3 origin = Vec3::Zero();
  Vec3 direction = Vec3::UnitZ();                           ///< Of any length but 0.
  double length = std::numeric_limits<double>::infinity();  ///< [m]

  static Ray segment(const Vec3& from, const Vec3& to) { return {from, to - from, (to - from).norm()}; }
};

struct RayHit {
  double distance = 0;  ///< From the ray's origin [m].
  Vec3 point = Vec3::Zero();
  Vec3 normal = Vec3::UnitZ();  ///< Of the surface: outward, or for a sheet toward the ray's origin.
  Feature feature = {};
};

struct SurfacePoint {
  double distance = 0;  ///< From the point that was asked about [m]; negative if that is inside a solid.
  Vec3 point = Vec3::Zero();
  Vec3 normal = Vec3::UnitZ();  ///< Outward, or for a sheet toward the point that was asked about.
  std::uint32_t part = 0;       ///< Of a compound.
};

/// Whether they touch, cross or hold one another. Much quicker than the distance.
bool collides(const Shape& a, const Pose& X_WA, const Shape& b, const Pose& X_WB);

Proximity proximity(const Shape& a, const Pose& X_WA, const Shape& b, const Pose& X_WB);

Overlap overlap(const Shape& a, const Pose& X_WA, const Shape& b, const Pose& X_WB);

/// Each two features whose triangles cross or touch. A convex shape's side has no triangle, and two
/// convex parts that collide give their deepest features. The list is in order of parts, then of triangles.
std::vector<std::array<Feature, 2>> crossings(const Shape& a, const Pose& X_WA, const Shape& b,
                                              const Pose& X_WB);

/// The first point of the surface on the ray, from inside or outside. No ray slips between triangles that
/// share an edge, but one that runs within a lone triangle's plane misses it. The parts of a compound keep
/// their surfaces where they meet. Throws InputError for a ray that is not finite or has no direction.
std::optional<RayHit> cast_ray(const Shape& shape, const Pose& X_WS, const Ray& ray);

/// The nearest point of the surface, which also tells inside from outside. Inside a compound it is that of
/// the part which holds the point most deeply. Throws InputError for a point that is not finite.
SurfacePoint nearest_point(const Shape& shape, const Pose& X_WS, const Vec3& point);

}  // namespace jounce::collision
