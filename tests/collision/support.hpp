// What tests need that use the collision library alone.
#pragma once

#if JOUNCE_CATCH_MAJOR >= 3
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <numbers>
#include <random>

#include "jounce/collision/shape.hpp"
#include "jounce/core/error.hpp"

namespace jounce::test {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using collision::Shape;

inline auto says(const std::string& text) {
#if JOUNCE_CATCH_MAJOR >= 3
  return Catch::Matchers::ContainsSubstring(text);
#else
  return Catch::Matchers::Contains(text);
#endif
}

inline constexpr double pi = std::numbers::pi;

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  double uniform(double low, double high) { return std::uniform_real_distribution(low, high)(engine_); }
  Vec3 vector(double most) { return {uniform(-most, most), uniform(-most, most), uniform(-most, most)}; }
  Quat turn() { return Quat{uniform(-1, 1), uniform(-1, 1), uniform(-1, 1), uniform(-1, 1)}.normalized(); }

 private:
  std::mt19937 engine_;
};

inline Quat turn(double angle, const Vec3& axis) { return Quat(Eigen::AngleAxisd(angle, axis.normalized())); }

/// One of each convex kind and then a compound, all within 0.1 `scale` of their origin.
inline std::vector<Shape> every_shape(double scale = 1) {
  const double s = 0.05 * scale;
  return {
      Shape::box({3 * s, 2 * s, 1.5 * s}),
      Shape::sphere(1.3 * s),
      Shape::capsule(0.8 * s, 2 * s),
      Shape::cylinder(1.2 * s, 2 * s),
      Shape::convex({{s, s, s}, {s, -s, -s}, {-s, s, -s}, {-s, -s, s}, {0, 0, 1.6 * s}, {-1.5 * s, 0, 0}}),
      Shape::compound({{Shape::box({3 * s, s, s}), {}}, {Shape::sphere(0.7 * s), {{s, 0, 1.2 * s}}}})};
}

}  // namespace jounce::test
