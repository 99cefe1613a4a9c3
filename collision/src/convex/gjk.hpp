// The distance between two convex sets by GJK (Gilbert, Johnson and Keerthi 1988), with the early exits of
// van den Bergen (1999). It can converge to rounding error, and keeps the final vertices for naming features
// and for warm starts.
#pragma once

#include <array>
#include <cmath>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::collision::detail {

struct SupportPoint {
  Vec3 point;
  Index id;
};

/// A point of the Minkowski difference B - A, with the support points that it came from.
struct SimplexVertex {
  Vec3 between;
  Vec3 on_a;
  std::array<Index, 2> ids;

  static SimplexVertex of(const SupportPoint& a, const SupportPoint& b) {
    return {b.point - a.point, a.point, {a.id, b.id}};
  }
};

/// The distinct vertices of one side that span its witness point.
struct Span {
  std::array<Index, 4> ids{};
  std::size_t size = 0;
};

/// Up to four vertices, and the point of their convex hull that is closest to the origin.
class Simplex {
 public:
  void start(const SimplexVertex& vertex) {
    vertices_[0] = vertex;
    weights_[0] = 1;
    size_ = 1;
    between_ = vertex.between;
    length_ = between_.norm();
  }

  /// Adds a vertex and drops those that are no longer needed. Changes nothing and returns false unless the
  /// length is then below `most`. `is_apart` says that the sets are known not to overlap.
  bool add(const SimplexVertex& vertex, double most, bool is_apart);
  /// Starts from up to three vertices at once.
  void start(const std::array<SimplexVertex, 3>& vertices, std::size_t count);

  /// The length of between(); 0 if the sets overlap.
  [[nodiscard]] double length() const { return length_; }
  /// The closest point, as a vector from A to B. If the sets overlap, the last direction that was tried.
  [[nodiscard]] const Vec3& between() const { return between_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const SimplexVertex& vertex(std::size_t i) const { return vertices_[i]; }
  [[nodiscard]] Vec3 on_a() const {
    Vec3 sum = weights_[0] * vertices_[0].on_a;
    for (std::size_t i = 1; i < size_; ++i) sum += weights_[i] * vertices_[i].on_a;
    return sum;
  }
  [[nodiscard]] Span span(std::size_t side) const;

 private:
  struct Blend {
    Vec3 between;
    double squared;
    std::array<double, 3> weights;
    std::array<std::uint8_t, 3> vertices;  ///< Ascending.
    std::uint8_t size;
  };

  [[nodiscard]] Blend on_segment(std::uint8_t i, std::uint8_t j) const;
  [[nodiscard]] Blend on_triangle(std::uint8_t i, std::uint8_t j, std::uint8_t k) const;
  void adopt(const Blend& blend, double length);

  std::array<SimplexVertex, 4> vertices_;
  std::array<double, 4> weights_;
  std::size_t size_ = 0;
  Vec3 between_;
  double length_ = infinity;
};

/// The termination conditions.
struct GjkLimits {
  double beyond;  ///< Stop once the distance is known to be greater.
  double enough;  ///< Stop once it is known to be no greater. At least `noise`.
  double noise;   ///< The tolerance of convergence: at least the rounding error of a length.
};

/// Iterates from a started simplex. Each set provides `support(direction)`. Returns false if the distance
/// exceeds `limits.beyond`.
template <class A, class B>
bool gjk(Simplex& simplex, A& a, B& b, const GjkLimits& limits) {
  // Polytopes need a handful of steps, and a cylinder's rim some dozens.
  constexpr int most_steps = 200;
  // A step whose gain is lost in rounding can still open the way to a real one.
  constexpr int most_stalls = 4;
  bool is_apart = false;
  for (int step = 0, stalls = 0; step < most_steps && stalls < most_stalls; ++step) {
    const double length = simplex.length();
    if (length <= limits.enough) break;
    const Vec3& between = simplex.between();
    const SimplexVertex vertex = SimplexVertex::of(a.support(between), b.support(-between));
    const double least = vertex.between.dot(between);
    if (least > limits.beyond * length) return false;
    if (least >= (length - limits.noise) * length) break;
    is_apart = is_apart || least > 0;
    if (!simplex.add(vertex, length + limits.noise, is_apart)) break;
    if (simplex.length() >= length) ++stalls;
  }
  return simplex.length() <= limits.beyond;
}

/// As gjk(), starting from a unit guess at the direction from A to B.
template <class A, class B>
bool gjk_from_direction(const Vec3& guess, Simplex& simplex, A& a, B& b, const GjkLimits& limits) {
  const SimplexVertex first = SimplexVertex::of(a.support(guess), b.support(-guess));
  if (first.between.dot(guess) > limits.beyond) return false;
  simplex.start(first);
  return gjk(simplex, a, b, limits);
}

inline Vec3 unit_or(const Vec3& vector, const Vec3& otherwise) {
  const double squared = vector.squaredNorm();
  return squared > 1e-200 ? Vec3(vector * (1 / std::sqrt(squared))) : otherwise;
}

}  // namespace jounce::collision::detail
