#include <fmt/format.h>

#include "parts.hpp"

namespace jounce::validation {
namespace {

/// A body on ground that is tilted by `angle` about a level axis that is neither x nor y.
class Slope {
 public:
  Slope(double angle, Body body, const ContactProperties& contact)
      : tilt_(Eigen::AngleAxisd(0.4, Vec3::UnitZ()) * Eigen::AngleAxisd(angle, Vec3::UnitY())),
        run_(simulate({.contact = contact, .bodies = {tilted(ground()), tilted(std::move(body))}})) {}

  /// In the slope's axes: x down the fall line, z along its normal.
  BodyState at(double time) {
    run_.advance_to(time);
    const BodyState body = run_.body({1});
    const Quat back = tilt_.conjugate();
    return {back * body.position, back * body.orientation, back * body.velocity,
            back * body.angular_velocity};
  }

  Vec3 acceleration(double from, double to) {
    const Vec3 before = at(from).velocity;
    return (at(to).velocity - before) / (to - from);
  }

 private:
  [[nodiscard]] Body tilted(Body body) const {
    body.position = tilt_ * body.position;
    body.orientation = tilt_ * body.orientation;
    body.velocity = tilt_ * body.velocity;
    body.angular_velocity = tilt_ * body.angular_velocity;
    return body;
  }

  Quat tilt_;
  Simulation run_;
};

Body block() {
  return {.name = "block", .shape = Shape::box({0.3, 0.2, 0.06}), .mass = 2, .position = {0, 0, 0.03}};
}

Body roller(const Shape& shape, double radius) {
  return {.name = "roller",
          .shape = shape,
          .mass = 4,
          .position = {0, 0, radius},
          .orientation = Quat(Eigen::AngleAxisd(pi / 2, Vec3::UnitX()))};
}

}  // namespace

Figures slope() {
  const ContactProperties contact{.friction = 0.6, .kinetic_friction = 0.35};
  Slope inside(std::atan(0.57), block(), contact);
  const Vec3 settled = inside.at(1).position;
  const double angle = std::atan(0.65);
  const Vec3 sliding = Slope(angle, block(), contact).acceleration(0.6, 1.2);
  return {absolute("tangent 0.57: creep in 4 s (m)", (inside.at(5).position - settled).norm(), 0, 1e-9),
          relative("tangent 0.65: acceleration (m/s^2)", sliding.x(),
                   g * (std::sin(angle) - 0.35 * std::cos(angle)), 1e-3),
          absolute("tangent 0.65: sideways (m/s^2)", sliding.y(), 0, 1e-6)};
}

Figures rolling() {
  constexpr double angle = 0.3;
  constexpr double radius = 0.07;
  const auto down_the_slope = [&](const Shape& shape) {
    return Slope(angle, roller(shape, radius), {}).acceleration(0.3, 1).x();
  };
  Body launched = roller(Shape::sphere(radius), radius);
  launched.velocity = {1, 0, 0};
  launched.angular_velocity = {0, 1 / radius, 0};
  Slope level(0, launched, {.rolling_friction = 0.05});
  return {
      relative("ball (m/s^2)", down_the_slope(Shape::sphere(radius)), 5.0 / 7 * g * std::sin(angle), 2e-3),
      relative("cylinder (m/s^2)", down_the_slope(Shape::cylinder(radius, 0.2)),
               2.0 / 3 * g * std::sin(angle), 2e-3),
      relative("distance to rest (m)", level.at(4).position.x(), 0.7 / (0.05 * g), 5e-3),
      absolute("speed at rest (m/s)", level.at(5).velocity.norm(), 0, 1e-9)};
}

Figures spinning() {
  constexpr double friction = 0.4;
  constexpr double size = 0.15;
  const auto slowing = [&](const Shape& shape, int sampling) {
    Slope level(
        0,
        {.name = "tile", .shape = shape, .mass = 1, .position = {0, 0, 0.01}, .angular_velocity = {0, 0, 40}},
        {.friction = friction, .sampling = sampling});
    const double before = level.at(0.1).angular_velocity.z();
    return (before - level.at(0.3).angular_velocity.z()) / 0.2;
  };
  const double square = friction * g * (std::numbers::sqrt2 + std::asinh(1.0)) / size;
  const Shape tile = Shape::box({size, size, 0.02});
  return {relative("square (rad/s^2)", slowing(tile, 1), square, 0.01),
          relative("square, sampling 4 (rad/s^2)", slowing(tile, 4), square, 0.01),
          relative("disc (rad/s^2)", slowing(Shape::cylinder(size, 0.02), 1), 4.0 / 3 * friction * g / size,
                   0.01)};
}

Plot slope_plot() {
  return plotted(
      {"A block with friction 0.6, or 0.35 once it slides", "tangent of the slope", "acceleration (m/s^2)"},
      0.05, 1.05, 11, [](double tangent) {
        const double angle = std::atan(tangent);
        Slope tilted(angle, block(), {.friction = 0.6, .kinetic_friction = 0.35});
        return PlotPoint{tangent, tilted.acceleration(0.6, 1).x(),
                         tangent < 0.6 ? 0 : g * (tangent - 0.35) * std::cos(angle)};
      });
}

Plot rolling_plot() {
  Slope tilted(0.3, roller(Shape::sphere(0.07), 0.07), {});
  return plotted({"A ball rolls down a slope of 0.3 rad", "time (s)", "distance (m)"}, 0, 1, 51,
                 [&](double t) {
                   return PlotPoint{t, tilted.at(t).position.x(), 5.0 / 14 * g * std::sin(0.3) * t * t};
                 });
}

Plot spinning_plot() {
  Slope level(0,
              {.name = "disc",
               .shape = Shape::cylinder(0.15, 0.02),
               .mass = 1,
               .position = {0, 0, 0.01},
               .angular_velocity = {0, 0, 40}},
              {.friction = 0.4});
  return plotted({"A disc spins down on its face", "time (s)", "spin (rad/s)"}, 0, 1.5, 61, [&](double t) {
    return PlotPoint{t, level.at(t).angular_velocity.z(), std::max(40 - 4.0 / 3 * 0.4 * g / 0.15 * t, 0.0)};
  });
}

}  // namespace jounce::validation
