// The distance between two convex sets, by Gilbert, Johnson and Keerthi's method. Unlike the search that
// contact uses, this one goes on to the last digits, and remembers which vertices it ended on.
#pragma once

#include <array>
#include <cmath>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::collision::detail::queries {

struct Corner {
  Vec3 point;
  Index id;
};

/// From a point of A to a point of B.
struct Link {
  Vec3 between;
  Vec3 on_a;
  std::array<Index, 2> ids;

  static Link of(const Corner& a, const Corner& b) { return {b.point - a.point, a.point, {a.id, b.id}}; }
};

/// The distinct vertices of one side that hold up its witness point.
struct Span {
  std::array<Index, 4> ids{};
  std::size_t size = 0;
};

/// Up to four links, and the shortest blend of them.
class LinkSimplex {
 public:
  void start(const Link& link) {
    links_[0] = link;
    weights_[0] = 1;
    size_ = 1;
    between_ = link.between;
    length_ = between_.norm();
  }

  /// Adds a link and drops those that are no longer needed. Changes nothing and returns false unless the
  /// length is then below `most`. `is_apart` says that the sets are known not to overlap.
  bool add(const Link& link, double most, bool is_apart);
  /// Starts from up to three links at once.
  void start(const std::array<Link, 3>& links, std::size_t count);

  /// 0 if the sets overlap.
  [[nodiscard]] double length() const { return length_; }
  /// If the sets overlap, the last direction that was tried.
  [[nodiscard]] const Vec3& between() const { return between_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Link& link(std::size_t i) const { return links_[i]; }
  [[nodiscard]] Vec3 on_a() const {
    Vec3 sum = weights_[0] * links_[0].on_a;
    for (std::size_t i = 1; i < size_; ++i) sum += weights_[i] * links_[i].on_a;
    return sum;
  }
  [[nodiscard]] Span span(std::size_t side) const;

 private:
  struct Blend {
    Vec3 between;
    double squared;
    std::array<double, 3> weights;
    std::array<std::uint8_t, 3> links;  ///< Ascending.
    std::uint8_t size;
  };

  [[nodiscard]] Blend on_segment(std::uint8_t i, std::uint8_t j) const;
  [[nodiscard]] Blend on_triangle(std::uint8_t i, std::uint8_t j, std::uint8_t k) const;
  void adopt(const Blend& blend, double length);

  std::array<Link, 4> links_;
  std::array<double, 4> weights_;
  std::size_t size_ = 0;
  Vec3 between_;
  double length_ = infinity;
};

/// When a search may stop.
struct Stops {
  double beyond;  ///< Once the distance is known to be greater.
  double enough;  ///< Once it is known to be no greater. At least `noise`.
  double noise;   ///< What rounding does to a length.
};

/// Shortens a started simplex. Each set gives its `support(direction)`. False if they are beyond the stop.
template <class A, class B>
bool shorten(LinkSimplex& simplex, A& a, B& b, const Stops& stops) {
  // Polytopes need a handful of steps, and a cylinder's rim some dozens.
  constexpr int most_steps = 200;
  // A step whose gain is lost in rounding can still open the way to a real one.
  constexpr int most_stalls = 4;
  bool is_apart = false;
  for (int step = 0, stalls = 0; step < most_steps && stalls < most_stalls; ++step) {
    const double length = simplex.length();
    if (length <= stops.enough) break;
    const Vec3& between = simplex.between();
    const Link link = Link::of(a.support(between), b.support(-between));
    const double least = link.between.dot(between);
    if (least > stops.beyond * length) return false;
    if (least >= (length - stops.noise) * length) break;
    is_apart = is_apart || least > 0;
    if (!simplex.add(link, length + stops.noise, is_apart)) break;
    if (simplex.length() >= length) ++stalls;
  }
  return simplex.length() <= stops.beyond;
}

/// The same from nothing but a guess at the direction from A to B, of unit length.
template <class A, class B>
bool shorten_along(const Vec3& guess, LinkSimplex& simplex, A& a, B& b, const Stops& stops) {
  const Link first = Link::of(a.support(guess), b.support(-guess));
  if (first.between.dot(guess) > stops.beyond) return false;
  simplex.start(first);
  return shorten(simplex, a, b, stops);
}

inline Vec3 unit_or(const Vec3& vector, const Vec3& otherwise) {
  const double squared = vector.squaredNorm();
  return squared > 1e-200 ? Vec3(vector * (1 / std::sqrt(squared))) : otherwise;
}

}  // namespace jounce::collision::detail::queries
