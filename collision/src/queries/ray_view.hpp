// The watertight test of a ray against triangles.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "jounce/collision/detail/mesh.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::collision::detail::queries {

/// Triangles as seen along a ray (Woop, Benthin and Wald, 2013). A vertex lands on the same spot for each of
/// its triangles, and the side of an edge that the ray passes is found exactly, so there are no cracks.
/// Distances are in lengths of the ray's direction, which must not be zero.
class RayView {
 public:
  using Corners = std::array<Vec3, 3>;

  explicit RayView(const Ray& ray) : origin_(ray.origin), direction_(ray.direction) {
    direction_.cwiseAbs().maxCoeff(&z_);
    x_ = (z_ + 1) % 3;
    y_ = (z_ + 2) % 3;
    shear_ = Vec3(direction_[x_], direction_[y_], 1) / direction_[z_];
  }

  /// Where the ray enters a node's box; infinity if it misses.
  [[nodiscard]] double entry(const MeshTree& tree, Index index) const {
    const MeshTree::Node& node = tree.nodes()[index];
    const Vec3 origin = tree.to_box(index, origin_ - node.centre.cast<double>());
    const Vec3 direction = tree.to_box(index, direction_);
    const double slack = 1e-14 * origin.cwiseAbs().sum();
    double enter = 0;
    double leave = infinity;
    for (int k = 0; k < 3; ++k) {
      const double half = std::copysign(node.half[k] + slack, direction[k]);
      const double inverse = 1 / direction[k];
      // In this order, the NaN of a ray that runs within a face is passed over.
      enter = std::max(enter, (-half - origin[k]) * inverse);
      leave = std::min(leave, (half - origin[k]) * inverse);
    }
    return enter <= leave ? enter : infinity;
  }

  /// A point across the ray, with the distance along it as z.
  [[nodiscard]] Vec3 seen(const Vec3& point) const {
    const Vec3 arm = point - origin_;
    return {arm[x_] - shear_.x() * arm[z_], arm[y_] - shear_.y() * arm[z_], shear_.z() * arm[z_]};
  }

  [[nodiscard]] Corners corners(const Mesh& mesh, Index triangle) const {
    return {seen(mesh.corner(triangle, 0)), seen(mesh.corner(triangle, 1)), seen(mesh.corner(triangle, 2))};
  }

  /// A quick way to rule most triangles out: all three corners lie to one side of the ray.
  static bool is_beside(const Corners& seen) {
    const Vec3 low = seen[0].cwiseMin(seen[1]).cwiseMin(seen[2]);
    const Vec3 high = seen[0].cwiseMax(seen[1]).cwiseMax(seen[2]);
    return std::max(std::max(low.x(), low.y()), -std::min(high.x(), high.y())) > 0;
  }

  /// The corners' weights where the ray meets their plane, not yet scaled. Each has its exact sign (Kahan).
  static Vec3 weights(const Corners& seen) {
    const auto side = [](const Vec3& p, const Vec3& q) {
      const double product = p.y() * q.x();
      return std::fma(p.x(), q.y(), -product) + std::fma(-p.y(), q.x(), product);
    };
    return {side(seen[1], seen[2]), side(seen[2], seen[0]), side(seen[0], seen[1])};
  }

  /// Whether the ray's line meets the triangle, edges included. One within its plane does not.
  static bool meets(const Vec3& weights) {
    return !(weights.minCoeff() < 0 && weights.maxCoeff() > 0) && weights.sum() != 0;
  }

  /// 1 or -1, by the way that the triangle faces, if the line passes through it, and otherwise 0. An edge
  /// or a vertex is counted once, so the sum over a closed surface is 0.
  static int passage(const Corners& seen, const Vec3& weights) {
    int turns = 0;
    for (Index k = 0; k < 3; ++k) {
      // A ray through an edge is moved off it by (e, e^2), for a vanishing e.
      const Vec3 side = seen[(k + 2) % 3] - seen[(k + 1) % 3];
      const double sign = weights[k] != 0 ? weights[k] : side.y() != 0 ? -side.y() : side.x();
      turns += sign > 0 ? 1 : sign < 0 ? -1 : 0;
    }
    return turns / 3;
  }

  static double distance(const Corners& seen, const Vec3& weights) {
    return weights.dot(Vec3(seen[0].z(), seen[1].z(), seen[2].z())) / weights.sum();
  }

 private:
  Vec3 origin_;
  Vec3 direction_;
  Eigen::Index x_ = 0;
  Eigen::Index y_ = 0;
  Eigen::Index z_ = 0;
  Vec3 shear_;
};

struct TriangleHit {
  double distance;
  Index triangle = no_index;
  Vec3 weights = Vec3::Zero();
};

/// For a ray with a direction of unit length.
RayHit describe_hit(const Mesh& mesh, const Ray& ray, const TriangleHit& hit);

}  // namespace jounce::collision::detail::queries
