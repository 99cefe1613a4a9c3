#include <cmath>

#include "separation.hpp"

namespace jounce::collision::detail {
namespace {

// Below this sine the direction of a cross product is rounding noise, and a face axis serves as well.
constexpr double parallel_edges = 1e-6;

}  // namespace

[[gnu::flatten]] Separation separate_boxes(const Placed& a, const Placed& b, double margin) {
  const Vec3& half_a = a.leaf->half_size;
  const Vec3& half_b = b.leaf->half_size;
  const Mat3 turn = a.axes.transpose() * b.axes;
  const Mat3 spread = turn.cwiseAbs();
  const Vec3 offset = a.to_local(b.origin);

  Eigen::Index face_a = 0;
  Eigen::Index face_b = 0;
  const double depth_a = (half_a + spread * half_b - offset.cwiseAbs()).minCoeff(&face_a);
  const double depth_b =
      (half_b + spread.transpose() * half_a - (turn.transpose() * offset).cwiseAbs()).minCoeff(&face_b);
  // Ties go to the earlier axis, so that rounding does not choose.
  const double tie = 1e-10 * pair_scale(a, b);
  const bool b_wins = depth_b < depth_a - tie;
  double depth = b_wins ? depth_b : depth_a;
  Vec3 normal = b_wins ? b.axes.col(face_b) : a.axes.col(face_a);

  for (int i = 0; i < 3 && depth >= -margin; ++i) {
    const int i1 = (i + 1) % 3;
    const int i2 = (i + 2) % 3;
    for (int j = 0; j < 3; ++j) {
      const int j1 = (j + 1) % 3;
      const int j2 = (j + 2) % 3;
      const double sine = std::sqrt(square(turn(i1, j)) + square(turn(i2, j)));
      const double overlap = half_a[i1] * spread(i2, j) + half_a[i2] * spread(i1, j) +
                             half_b[j1] * spread(i, j2) + half_b[j2] * spread(i, j1) -
                             std::abs(offset[i2] * turn(i1, j) - offset[i1] * turn(i2, j));
      if (overlap < (depth - tie) * sine && sine > parallel_edges) {
        depth = overlap / sine;
        normal = a.axes.col(i).cross(b.axes.col(j)).normalized();
      }
    }
  }
  return {normal.dot(b.origin - a.origin) < 0 ? -normal : normal, depth};
}

}  // namespace jounce::collision::detail
