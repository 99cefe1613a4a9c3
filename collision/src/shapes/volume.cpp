#include "covered_volume.hpp"
#include "jounce/collision/detail/curved.hpp"
#include "jounce/core/detail/point_inertia.hpp"

namespace jounce::collision::detail {
namespace {

using jounce::detail::point_inertia;

Volume about_z(double volume, double across, double along) {
  return {volume, Vec3::Zero(), Vec3(across, across, along).asDiagonal()};
}

/// Sums tetrahedra that share a point near the solid, which keeps the terms from cancelling; or for a sheet,
/// its triangles.
class TriangleSum {
 public:
  TriangleSum(Vec3 apex, bool is_solid) : apex_(std::move(apex)), is_solid_(is_solid) {}

  void add(const Vec3& p, const Vec3& q, const Vec3& r) {
    const Vec3 a = p - apex_;
    const Vec3 b = q - apex_;
    const Vec3 c = r - apex_;
    const Vec3 sum = a + b + c;
    const double part = is_solid_ ? a.dot(b.cross(c)) / 6 : (b - a).cross(c - a).norm() / 2;
    size_ += part;
    first_ += part / (is_solid_ ? 4 : 3) * sum;
    second_ += part / (is_solid_ ? 20 : 12) *
               (point_inertia(a) + point_inertia(b) + point_inertia(c) + point_inertia(sum));
  }

  [[nodiscard]] Volume total() const {
    const Vec3 centroid = first_ / size_;
    return {size_, apex_ + centroid, second_ - size_ * point_inertia(centroid)};
  }

 private:
  Vec3 apex_;
  bool is_solid_;
  double size_ = 0;
  Vec3 first_ = Vec3::Zero();
  Mat3 second_ = Mat3::Zero();
};

Volume measure_hull(const Polytope& solid) {
  TriangleSum sum(solid.vertices.front(), true);
  for (const Polytope::Face& face : solid.faces) {
    for (std::size_t i = 1; i + 1 < face.corners.size(); ++i) {
      sum.add(solid.vertices[face.corners[0]], solid.vertices[face.corners[i]],
              solid.vertices[face.corners[i + 1]]);
    }
  }
  return sum.total();
}

Volume measure_mesh(const Mesh& mesh) {
  TriangleSum sum(mesh.vertices.front(), mesh.is_solid);
  for (const auto& [a, b, c] : mesh.triangles) sum.add(mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]);
  return sum.total();
}

Volume measure_leaf(const Leaf& leaf) {
  const double r2 = square(leaf.radius);
  const double half = leaf.half_size.z();
  const double ball = 4 * pi / 3 * r2 * leaf.radius;
  const double tube = 2 * pi * r2 * half;
  const double tube_across = tube * (r2 / 4 + square(half) / 3);
  switch (leaf.kind) {
    case Kind::plane:
      break;
    case Kind::hull:
      return measure_hull(*leaf.polytope);
    case Kind::mesh:
      return leaf.curved ? leaf.curved->measure() : measure_mesh(*leaf.mesh);
    case Kind::box: {
      const double volume = 8 * leaf.half_size.prod();
      const Vec3 s = leaf.half_size.cwiseAbs2() * (volume / 3);
      return {volume, Vec3::Zero(), Vec3(s.y() + s.z(), s.x() + s.z(), s.x() + s.y()).asDiagonal()};
    }
    case Kind::cylinder:
      return about_z(tube, tube_across, tube * r2 / 2);
    case Kind::capsule:
    case Kind::sphere:
      return about_z(tube + ball, tube_across + ball * (0.4 * r2 + square(half) + 0.75 * half * leaf.radius),
                     tube * r2 / 2 + ball * (0.4 * r2));
  }
  return {};
}

void add_volume(Volume& whole, const Volume& part) {
  const Vec3 offset = part.centroid - whole.centroid;
  const double share = part.volume / (whole.volume + part.volume);
  whole.inertia += part.inertia + whole.volume * share * point_inertia(offset);
  whole.centroid += share * offset;
  whole.volume += part.volume;
}

Volume measure_leaves(const Geometry& geometry, bool sheets) {
  Volume whole;
  if (geometry.is_plane()) return whole;
  for (const Leaf& leaf : geometry.leaves()) {
    if (sheets != leaf.is_sheet()) continue;
    const Volume part = measure_leaf(leaf);
    const Mat3 turn = leaf.pose.orientation.toRotationMatrix();
    add_volume(whole, {part.volume, leaf.pose * part.centroid, turn * part.inertia * turn.transpose()});
  }
  return whole;
}

}  // namespace

Volume measure(const Geometry& geometry) {
  Volume whole = measure_leaves(geometry, false);
  for (const Volume& twice : covered_volumes(geometry))
    add_volume(whole, {-twice.volume, twice.centroid, -twice.inertia});
  return whole;
}

Volume measure_sheets(const Geometry& geometry) { return measure_leaves(geometry, true); }

}  // namespace jounce::collision::detail
