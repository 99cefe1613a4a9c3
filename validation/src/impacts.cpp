#include <fmt/format.h>

#include <algorithm>

#include "parts.hpp"

namespace jounce::validation {
namespace {

constexpr double steel_modulus = 2.1e11;
constexpr double steel_poisson = 0.3;
constexpr double steel_density = 7850;

Material steel() {
  return {.density = steel_density, .youngs_modulus = steel_modulus, .poisson_ratio = steel_poisson};
}

/// Throws a steel body at the ground from 0.2 m, without gravity, and returns it after the impact.
BodyState thrown(const Shape& shape, const Quat& orientation, const Vec3& velocity,
                 const ContactProperties& contact) {
  Simulation run = simulate({
      .gravity = Vec3::Zero(),
      .materials = {{"steel", steel()}},
      .contact = contact,
      .bodies = {ground(),
                 {.name = "body",
                  .shape = shape,
                  .material = "steel",
                  .position = {0, 0, 0.2},
                  .orientation = orientation,
                  .velocity = velocity}},
  });
  run.advance_to(0.5 / -velocity.z());
  return run.body({1});
}

}  // namespace

Figures hertz_impact() {
  constexpr double small = 0.01;
  constexpr double large = 0.025;
  constexpr double speed = 0.8;
  Simulation run = simulate({
      .gravity = Vec3::Zero(),
      .materials = {{"steel", steel()}},
      .contact = {.law = Law::hertz, .restitution = 1, .friction = 0},
      .bodies =
          {{.name = "small", .shape = Shape::sphere(small), .material = "steel", .velocity = {speed, 0, 0}},
           {.name = "large",
            .shape = Shape::sphere(large),
            .material = "steel",
            .position = {small + large, 0, 0}}},
  });
  const double mass = 4 * pi / 3 * steel_density / (std::pow(small, -3) + std::pow(large, -3));
  const double stiffness = 2.0 / 3 * steel_modulus / (1 - steel_poisson * steel_poisson) *
                           std::sqrt(small * large / (small + large));
  const double depth = std::pow(1.25 * mass * speed * speed / stiffness, 0.4);
  const double duration = 0.8 * std::sqrt(pi) * std::tgamma(0.4) / std::tgamma(0.9) * depth / speed;

  double parted = 0;
  for (int tick = 1; tick <= 4000; ++tick) {
    run.advance_to(tick * duration / 2000);
    if (!run.contact_forces().pairs.empty()) parted = run.time();
  }
  return {relative("peak force (N)", run.summary().peak_force.value, stiffness * std::pow(depth, 1.5), 1e-3),
          relative("deepest overlap (m)", run.summary().deepest_overlap.value, depth, 1e-3),
          relative("duration (s)", parted, duration, 1e-3)};
}

Figures restitution() {
  const Quat upright = Quat::Identity();
  const Quat on_corner = Quat(Eigen::AngleAxisd(std::atan(std::numbers::sqrt2), Vec3(1, -1, 0).normalized()));
  const Quat on_side(Eigen::AngleAxisd(pi / 2, Vec3::UnitX()));
  const Shape ball = Shape::sphere(0.04);
  const Shape cube = Shape::box(Vec3::Constant(0.08));
  Figures figures;
  const auto add = [&](const std::string& what, const Shape& shape, const Quat& orientation, Law law,
                       double wanted) {
    const BodyState after =
        thrown(shape, orientation, {0, 0, -3}, {.law = law, .restitution = wanted, .friction = 0});
    figures.push_back(absolute(what, after.velocity.z() / 3, wanted, 3e-3));
  };
  for (const double wanted : {0.05, 0.4, 0.75, 1.0})
    add(fmt::format("ball at {:g}", wanted), ball, upright, Law::linear, wanted);
  add("cube on its face", cube, upright, Law::linear, 0.6);
  add("cube on its corner", cube, on_corner, Law::linear, 0.6);
  add("cylinder on its side", Shape::cylinder(0.03, 0.1), on_side, Law::linear, 0.6);
  add("ball, hertz", ball, upright, Law::hertz, 0.6);
  add("ball, foundation", ball, upright, Law::foundation, 0.6);
  add("cube on its face, foundation", cube, upright, Law::foundation, 0.6);
  return figures;
}

Figures oblique_impact() {
  constexpr double radius = 0.04;
  constexpr double friction = 0.15;
  constexpr double rebound = 0.7;
  // It slides throughout, since the tangent of the incidence exceeds 7/2 friction (1 + rebound).
  const Vec3 velocity(3, 4, -2);
  const BodyState after = thrown(Shape::sphere(radius), Quat::Identity(), velocity,
                                 {.restitution = rebound, .friction = friction});
  const double loss = friction * (1 + rebound) * 2;
  return {
      relative("speed along the ground (m/s)", after.velocity.head<2>().norm(), 5 - loss, 1e-3),
      absolute("heading (rad)", std::atan2(after.velocity.y(), after.velocity.x()), std::atan2(4, 3), 1e-6),
      // The lever is shorter than the radius by half the overlap.
      relative("spin (rad/s)", after.angular_velocity.norm(), 2.5 * loss / radius, 0.01)};
}

Plot hertz_impact_plot() {
  constexpr double radius = 0.02;
  const double mass = 4 * pi / 3 * steel_density * std::pow(radius, 3);
  const double stiffness = 4.0 / 3 * steel_modulus / (1 - steel_poisson * steel_poisson) * std::sqrt(radius);
  return plotted({"A steel ball of 20 mm radius on rigid ground", "speed (m/s)", "peak force (N)"}, 0.1, 3,
                 30, [&](double speed) {
                   Simulation run = simulate({
                       .gravity = Vec3::Zero(),
                       .materials = {{"steel", steel()}},
                       .contact = {.law = Law::hertz, .restitution = 1},
                       .bodies = {ground(),
                                  {.name = "ball",
                                   .shape = Shape::sphere(radius),
                                   .material = "steel",
                                   .position = {0, 0, radius},
                                   .velocity = {0, 0, -speed}}},
                   });
                   run.advance_to(1e-3);
                   return PlotPoint{speed, run.summary().peak_force.value,
                                    stiffness * std::pow(1.25 * mass * speed * speed / stiffness, 0.6)};
                 });
}

Plot restitution_plot() {
  return plotted({"A cube on its face at 3 m/s", "restitution asked for", "rebound"}, 0.05, 1, 20,
                 [](double wanted) {
                   const BodyState after = thrown(Shape::box(Vec3::Constant(0.08)), Quat::Identity(),
                                                  {0, 0, -3}, {.restitution = std::min(wanted, 1.0)});
                   return PlotPoint{wanted, after.velocity.z() / 3, wanted};
                 });
}

Plot oblique_impact_plot() {
  return plotted({"A ball at 5 m/s along the ground and 2 m/s into it", "friction", "speed lost (m/s)"}, 0,
                 0.3, 16, [](double friction) {
                   const BodyState after = thrown(Shape::sphere(0.04), Quat::Identity(), {5, 0, -2},
                                                  {.restitution = 0.7, .friction = friction});
                   return PlotPoint{friction, 5 - after.velocity.x(), friction * 1.7 * 2};
                 });
}

}  // namespace jounce::validation
