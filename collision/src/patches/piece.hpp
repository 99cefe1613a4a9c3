// One rational Bezier patch, over the unit square of (u, v).
#pragma once

#include <array>
#include <vector>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::collision::detail::bezier {

using Vec2 = Eigen::Vector2d;
/// A point times its weight, then the weight.
using Vec4 = Eigen::Vector4d;

inline constexpr int most_degree = 25;
inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

inline Vec3 unweighted(const Vec4& point) { return point.head<3>() / point.w(); }

/// A rectangle of parameters.
struct Window {
  Vec2 low = Vec2::Zero();
  Vec2 high = Vec2::Ones();

  [[nodiscard]] Vec2 size() const { return high - low; }
  [[nodiscard]] Vec2 at(const Vec2& share) const {
    return low.cwiseProduct(Vec2::Ones() - share) + high.cwiseProduct(share);
  }
  [[nodiscard]] Vec2 middle() const { return (low + high) / 2; }
  [[nodiscard]] Vec2 clamp(const Vec2& uv) const { return uv.cwiseMax(low).cwiseMin(high); }
  [[nodiscard]] std::array<Window, 2> halves(int axis) const {
    std::array<Window, 2> parts{*this, *this};
    parts[0].high[axis] = parts[1].low[axis] = middle()[axis];
    return parts;
  }
};

/// A point of a piece, and its derivatives by the parameters.
struct Jet {
  Vec3 point;
  std::array<Vec3, 2> first;
  std::array<Vec3, 2> second;
  Vec3 mixed;

  /// The normal, as long as the area that a unit of parameters covers.
  [[nodiscard]] Vec3 area() const { return first[0].cross(first[1]); }
  /// Whether the sine between the derivatives is too small for them to span the surface.
  [[nodiscard]] bool is_singular(double sine) const {
    return !(area().squaredNorm() > square(sine) * first[0].squaredNorm() * first[1].squaredNorm());
  }
  /// As ClosestPoint::shape_operator.
  [[nodiscard]] Mat3 shape_operator(const Vec3& normal) const;
  /// Of the line on which only one parameter changes: toward its centre, and as long as 1 / radius.
  [[nodiscard]] Vec3 curvature(int axis) const;
};

/// The control points of part of a piece, which lies within their hull. It is made on the stack, and only as
/// much as the degrees need is ever written.
struct Net {
  int rows;
  int columns;
  std::array<Vec4, (most_degree + 1) * (most_degree + 1)> points;

  [[nodiscard]] int size() const { return rows * columns; }
  [[nodiscard]] const Vec4& at(int row, int column) const { return points[row * columns + column]; }
};

struct Piece {
  std::array<int, 2> degrees{};
  std::vector<Vec4> points;  ///< Row by row, from `origin`. Rows are counted by u.
  /// All that a piece returns is measured from here. It is the pole, if there is one, so that derivatives
  /// keep their relative precision however near to it they are taken.
  Vec3 origin = Vec3::Zero();
  double size = 0;        ///< The diagonal of its points' box.
  bool has_pole = false;  ///< The side u = 0 is collapsed to a point.
  double facing = 1;      ///< -1 if Jet::area() points into the solid.

  [[nodiscard]] Vec4 weighted_point(const Vec2& uv) const;
  [[nodiscard]] Vec3 point(const Vec2& uv) const { return unweighted(weighted_point(uv)); }
  [[nodiscard]] Jet jet(const Vec2& uv) const;
  /// The nearest parameters that are `margin` from a pole and at which the derivatives span the surface.
  [[nodiscard]] Vec2 regular_near(Vec2 uv, double margin) const;
  void cut(const Window& window, Net& net) const;
};

}  // namespace jounce::collision::detail::bezier
