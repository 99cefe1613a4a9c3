#include "jounce/collision/shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/collision/detail/curved.hpp"
#include "jounce/core/error.hpp"
#include "lengths.hpp"

namespace jounce::collision {
namespace {

using detail::Geometry;
using detail::Kind;
using detail::Leaf;
using detail::Polytope;
using detail::require_length;

Geometry round_leaf(Kind kind, double radius, double length, double thickness) {
  require_length("radius", radius);
  return Geometry(
      {{.kind = kind, .radius = radius, .half_size = {0, 0, length / 2}, .least_width = thickness}});
}

}  // namespace

Shape::Shape(Geometry geometry) : geometry_(std::make_shared<const Geometry>(std::move(geometry))) {}

Shape Shape::plane() { return Shape(Geometry({Leaf{}})); }

Shape Shape::sphere(double radius) { return Shape(round_leaf(Kind::sphere, radius, 0, 2 * radius)); }

Shape Shape::capsule(double radius, double length) {
  if (length == 0) return sphere(radius);
  require_length("length", length);
  return Shape(round_leaf(Kind::capsule, radius, length, 2 * radius));
}

Shape Shape::cylinder(double radius, double length) {
  require_length("length", length);
  return Shape(round_leaf(Kind::cylinder, radius, length, std::min(2 * radius, length)));
}

Shape Shape::box(const Vec3& size) {
  for (const double edge : size) require_length("size", edge);
  return Shape(Geometry({{.kind = Kind::box,
                          .half_size = size / 2,
                          .polytope = std::make_shared<const Polytope>(Polytope::box(size / 2)),
                          .least_width = size.minCoeff()}}));
}

Shape Shape::convex(const std::vector<Vec3>& points) {
  const auto hull = std::make_shared<const Polytope>(Polytope::hull(points));
  const double thickness = hull->thickness();
  require_length("vertices", thickness);
  return Shape(Geometry({{.kind = Kind::hull, .polytope = hull, .least_width = thickness}}));
}

Shape Shape::mesh(const TriangleMesh& mesh, const MeshOptions& options) {
  const auto prepared = std::make_shared<const detail::Mesh>(mesh, options);
  return Shape(
      Geometry({{.kind = Kind::mesh, .mesh = detail::LeafMesh(prepared, wall_thickness(*prepared))}}));
}

detail::LeafMesh::Made detail::prepare(const Tessellation& tessellation) {
  const auto prepared = std::make_shared<const Mesh>(tessellation.mesh, MeshOptions());
  return {prepared, wall_thickness(*prepared), tessellation.deviation};
}

Shape detail::curved_shape(std::shared_ptr<const Curved> surface, const Tessellation& tessellation) {
  const auto [mesh, thickness, deviation] = prepare(tessellation);
  return Shape(Geometry(
      {{.kind = Kind::mesh, .mesh = LeafMesh(mesh, thickness, deviation), .curved = std::move(surface)}}));
}

Shape Shape::compound(const std::vector<Part>& parts) {
  if (parts.empty()) throw InputError("parts", "the list is empty. Give a compound at least one part.");
  std::vector<Leaf> leaves;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Part& part = parts[i];
    if (part.shape.geometry().is_plane()) {
      throw InputError(fmt::format("parts.{}.shape", i),
                       "a plane has no bounds, so it cannot be a part. Make it a fixed body of its own.");
    }
    if (!part.pose.position.allFinite() || !(std::abs(part.pose.orientation.norm() - 1) <= 0.01)) {
      throw InputError(fmt::format("parts.{}", i), "give a finite position and a quaternion of length 1.");
    }
    // One that is of unit length already keeps its bits, so that a compound reads back as it was written.
    Pose pose = part.pose;
    if (std::abs(pose.orientation.squaredNorm() - 1) > 1e-13) pose.orientation.normalize();
    for (Leaf leaf : part.shape.geometry().leaves()) {
      leaf.pose = pose * leaf.pose;
      leaves.push_back(std::move(leaf));
    }
  }
  return Shape(Geometry(std::move(leaves)));
}

}  // namespace jounce::collision
