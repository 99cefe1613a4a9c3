#pragma once

#if JOUNCE_CATCH_MAJOR >= 3
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <numbers>
#include <random>

#include "jounce/core/error.hpp"
#include "jounce/engine/simulation.hpp"

namespace jounce::test {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

inline auto says(const std::string& text) {
#if JOUNCE_CATCH_MAJOR >= 3
  return Catch::Matchers::ContainsSubstring(text);
#else
  return Catch::Matchers::Contains(text);
#endif
}

inline constexpr double g = 9.81;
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

/// Lays a cylinder or a capsule along y.
inline const Quat lying = turn(pi / 2, Vec3::UnitX());

inline Body ground() { return {.name = "ground", .shape = Shape::plane(), .fixed = true}; }

inline Body cube(std::string name, double edge, double mass, const Vec3& position) {
  return {
      .name = std::move(name), .shape = Shape::box(Vec3::Constant(edge)), .mass = mass, .position = position};
}

inline Body ball(std::string name, double radius, double mass, const Vec3& position,
                 const Vec3& velocity = Vec3::Zero()) {
  return {.name = std::move(name),
          .shape = Shape::sphere(radius),
          .mass = mass,
          .position = position,
          .velocity = velocity};
}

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

/// Mixed shapes on a grid above the ground, about to fall in a heap.
inline Scenario heap(unsigned seed, int side, int layers) {
  Random random(seed);
  const std::vector<Shape> shapes = every_shape();
  Scenario scenario{.bodies = {ground()}};
  for (int i = 0; i < side * side * layers; ++i) {
    const Eigen::Vector3i cell(i % side, i / side % side, i / (side * side));
    scenario.bodies.push_back({.name = "part" + std::to_string(i),
                               .shape = shapes[static_cast<std::size_t>(random.uniform(0, 6))],
                               .density = 700,
                               .position = 0.225 * cell.cast<double>() + Vec3(0, 0, 0.12),
                               .orientation = random.turn(),
                               .velocity = random.vector(0.3)});
  }
  return scenario;
}

inline Simulation run_to(const Scenario& scenario, double time, int threads = 1) {
  Simulation simulation(Model(scenario), threads);
  simulation.advance_to(time);
  return simulation;
}

inline bool same_bits(const Simulation& one, const Simulation& other) {
  for (std::size_t i = 0; i < one.model().body_count(); ++i) {
    const BodyState a = one.body({i});
    const BodyState b = other.body({i});
    if (a.position != b.position || a.orientation.coeffs() != b.orientation.coeffs() ||
        a.velocity != b.velocity || a.angular_velocity != b.angular_velocity) {
      return false;
    }
  }
  return one.time() == other.time() && one.energy().total() == other.energy().total();
}

}  // namespace jounce::test
