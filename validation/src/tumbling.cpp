#include "parts.hpp"

namespace jounce::validation {

Figures tumbling() {
  // Principal moments in rising order, given to the engine in axes that are not the principal ones.
  const Vec3 moments(2, 3, 4.5);
  const Vec3 spin(1.5, 0, 4);
  const Mat3 axes = Eigen::AngleAxisd(0.9, Vec3(1, -2, 2) / 3).toRotationMatrix();
  const Mat3 inertia = axes * moments.asDiagonal() * axes.transpose();
  Simulation run = simulate({
      .gravity = Vec3::Zero(),
      .bodies = {{.name = "top",
                  .shape = Shape::box({1, 1, 1}),
                  .mass = 20,
                  .angular_velocity = axes * spin,
                  .inertia = inertia}},
  });

  // The spin in principal axes is (a cn, b sn, c dn) of rate * t, so it has period 4 K(modulus) / rate.
  const double i1 = moments.x();
  const double i2 = moments.y();
  const double i3 = moments.z();
  const double rate = spin.z() * std::sqrt((i3 - i2) * (i3 - i1) / (i1 * i2));
  const double b = spin.x() * std::sqrt(i1 * (i3 - i1) / (i2 * (i3 - i2)));
  const double modulus = spin.x() / spin.z() * std::sqrt(i1 * (i2 - i1) / (i3 * (i3 - i2)));
  run.advance_to(21 * std::comp_ellint_1(modulus) / rate);

  const BodyState top = run.body({0});
  const Vec3 in_body = top.orientation.conjugate() * top.angular_velocity;
  const Vec3 principal = axes.transpose() * in_body;
  const Vec3 momentum = inertia * axes * spin;
  return {absolute("spin 1 after 5.25 periods (rad/s)", principal.x(), 0, 1e-5),
          relative("spin 2 (rad/s)", principal.y(), b, 1e-6),
          relative("spin 3 (rad/s)", principal.z(), spin.z() * std::sqrt(1 - modulus * modulus), 1e-6),
          absolute("drift of angular momentum",
                   (top.orientation * (inertia * in_body) - momentum).norm() / momentum.norm(), 0, 1e-6),
          relative("energy (J)", run.energy().kinetic, spin.dot(moments.cwiseProduct(spin)) / 2, 1e-6)};
}

Plot tumbling_plot() {
  Simulation run = simulate({
      .gravity = Vec3::Zero(),
      .bodies = {{.name = "top",
                  .shape = Shape::box({1, 1, 1}),
                  .mass = 20,
                  .angular_velocity = {5, 0, 3},
                  .inertia = Mat3(Vec3(2, 3, 4).asDiagonal())}},
  });
  // It circles its axis of least moment, so the spin about z goes as cn.
  const double rate = 5 * std::sqrt(2.0 / 12);
  const double modulus = 0.6 * std::numbers::sqrt2;
  return plotted({"A body with moments of 2, 3 and 4 kg m^2", "time (s)", "spin about its z (rad/s)"}, 0,
                 4 * pi, 121, [&](double amplitude) {
                   run.advance_to(std::ellint_1(modulus, amplitude) / rate);
                   const BodyState top = run.body({0});
                   return PlotPoint{run.time(), (top.orientation.conjugate() * top.angular_velocity).z(),
                                    3 * std::cos(amplitude)};
                 });
}

}  // namespace jounce::validation
