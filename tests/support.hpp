#pragma once

#include "collision/support.hpp"
#include "jounce/engine/simulation.hpp"

namespace jounce::test {

inline constexpr double g = 9.81;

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

/// With no shape.
inline Body part(std::string name, double mass, double inertia, const Vec3& position) {
  return {.name = std::move(name),
          .mass = mass,
          .position = position,
          .inertia = Mat3(inertia * Mat3::Identity())};
}

inline Joint hinge(std::string first, std::string second, const Vec3& point,
                   const Vec3& axis = Vec3::UnitZ()) {
  return {JointType::hinge, {std::move(first), std::move(second)}, point, axis};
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
