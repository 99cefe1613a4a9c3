// The standard benchmarks of multibody dynamics.
#include <complex>

#include "parts.hpp"

namespace jounce::validation {
namespace {

Body part(std::string name, double mass, double inertia, const Vec3& centre) {
  return {
      .name = std::move(name), .mass = mass, .position = centre, .inertia = Mat3(inertia * Mat3::Identity())};
}

Joint pin(std::string first, std::string second, const Vec3& point, const Vec3& axis = Vec3::UnitZ()) {
  return {JointType::hinge, {std::move(first), std::move(second)}, point, axis};
}

double energy_of_motion(const Simulation& run) { return run.energy().kinetic + run.energy().potential; }

/// The angles beta, gamma, delta and epsilon of the four bodies that are pinned to the ground. They and the
/// parameters are those of the Test Set for IVP Solvers (Mazzia and Magherini, University of Bari).
constexpr std::array andrews_start{-0.0617138900142764, 0.455279819163070, 0.487364979543843,
                                   1.23054744454982};
constexpr std::array andrews_end{15.8107711962990, 0.0408222401307310, 0.524409965880530, 1.04808074104226};
constexpr double andrews_torque = 0.033;

Simulation andrews_squeezer() {
  using Point = std::complex<double>;
  const auto at = [](Point point) { return Vec3(point.real(), point.imag(), 0); };
  const auto turned = [](double angle, Point point) { return std::polar(1.0, angle) * point; };
  const auto [beta, gamma, delta, epsilon] = andrews_start;
  const Point a(-0.06934, -0.00227);
  const Point b(-0.03635, 0.03273);
  const Point c(0.014, 0.072);
  const Point d = b + turned(gamma, {0.02, -0.018});
  const Point e = b + turned(gamma, {0, -0.035});
  const Point f = turned(beta, 0.007);
  const Point upper = a + turned(delta, 0.04);
  const Point lower = a + turned(epsilon, {0, -0.04});
  const auto link_centre = [&](Point from) { return at(e + 0.01421 / 0.02 * (from - e)); };
  return simulate({
      .gravity = Vec3::Zero(),
      .bodies = {part("crank", 0.04325, 2.194e-6, at(turned(beta, 0.00092))),
                 part("rod", 0.00365, 4.41e-7, at(f - turned(beta, 0.0115))),
                 part("rocker", 0.02373, 5.255e-6, at(b + turned(gamma, {0.01043, -0.01874}))),
                 part("upper_link", 0.00706, 5.667e-7, link_centre(upper)),
                 part("upper_jaw", 0.0705, 1.169e-5, at(a + turned(delta, {0.02308, 0.00916}))),
                 part("lower_link", 0.00706, 5.667e-7, link_centre(lower)),
                 part("lower_jaw", 0.05498, 1.912e-5, at(a + turned(epsilon, {-0.00449, -0.01228})))},
      .loads = {{.body = "crank", .torque = TimeTable(Vec3(0, 0, andrews_torque))}},
      .joints = {pin("world", "crank", Vec3::Zero()), pin("world", "rocker", at(b)),
                 pin("world", "upper_jaw", at(a)), pin("world", "lower_jaw", at(a)),
                 pin("crank", "rod", at(f)), pin("rod", "rocker", at(e)), pin("rocker", "upper_link", at(e)),
                 pin("rocker", "lower_link", at(e)), pin("upper_link", "upper_jaw", at(upper)),
                 pin("lower_link", "lower_jaw", at(lower))},
      .springs = {{.bodies = {"world", "rocker"},
                   .points = {at(c), at(d)},
                   .stiffness = 4530,
                   .rest_length = 0.07785}},
  });
}

/// IFToMM's benchmark: five rods of 1 m and 1 kg, with the cranks upright and turning at 1 rad/s.
Simulation double_four_bar_linkage() {
  Scenario scenario{.gravity = {0, -g, 0}};
  for (int i = 0; i < 3; ++i) {
    const std::string crank = "crank" + std::to_string(i);
    scenario.bodies.push_back(part(crank, 1, 1.0 / 12, Vec3(i, 0.5, 0)));
    scenario.joints.push_back(pin("world", crank, Vec3(i, 0, 0), -Vec3::UnitZ()));
    if (i == 0) continue;
    const std::string coupler = "coupler" + std::to_string(i);
    scenario.bodies.push_back(part(coupler, 1, 1.0 / 12, Vec3(i - 0.5, 1, 0)));
    scenario.joints.push_back(pin("crank" + std::to_string(i - 1), coupler, Vec3(i - 1, 1, 0)));
    scenario.joints.push_back(pin(crank, coupler, Vec3(i, 1, 0)));
  }
  scenario.joints[0].start.velocity = {1};
  return simulate(scenario);
}

/// It is a pendulum that goes over the top, with an inertia of 3 kg m^2 and a moment of 3.5 g.
double four_bar_time(double angle) {
  const double fastest2 = 1 + 4 * 3.5 * g / 3;
  const double modulus = std::sqrt(1 - 1 / fastest2);
  return 2 / std::sqrt(fastest2) * (std::comp_ellint_1(modulus) - std::ellint_1(modulus, (pi - angle) / 2));
}

/// IFToMM's rectangular Bricard linkage: five rods along the edges of a unit cube.
const std::array<Vec3, 6> bricard_corners{Vec3(0, 0, 1), Vec3(1, 0, 1), Vec3(1, 0, 0),
                                          Vec3(1, 1, 0), Vec3(0, 1, 0), Vec3(0, 1, 1)};

Vec3 bricard_axis(std::size_t i) {
  return (bricard_corners[i] - bricard_corners[(i + 5) % 6])
      .cross(bricard_corners[(i + 1) % 6] - bricard_corners[i]);
}

Simulation bricard_linkage() {
  Scenario scenario;
  const auto rod = [](std::size_t i) { return i < 5 ? "rod" + std::to_string(i) : "world"; };
  for (std::size_t i = 0; i < 6; ++i) {
    if (i < 5)
      scenario.bodies.push_back(part(rod(i), 1, 1.0 / 12, (bricard_corners[i] + bricard_corners[i + 1]) / 2));
    scenario.joints.push_back(pin(rod((i + 5) % 6), rod(i), bricard_corners[i], bricard_axis(i)));
  }
  return simulate(scenario);
}

/// The hinges turn by a and b in turn, where (1 - sin a)(1 - sin b) = 1.
double bricard_follower(double angle) { return std::asin(1 - 1 / (1 - std::sin(angle))); }

/// The square of the first hinge's speed at an angle, from the energy.
double bricard_speed2(double angle) {
  const double follower = bricard_follower(angle);
  const double ratio = -std::cos(angle) / std::cos(follower) / std::pow(1 - std::sin(angle), 2);
  Pose moved;
  Vec3 spin = Vec3::Zero();
  Vec3 at_origin = Vec3::Zero();
  double inertia = 0;
  double fall = 0;
  for (std::size_t i = 0; i < 5; ++i) {
    const Vec3 turning = (i % 2 == 0 ? 1 : ratio) * (moved.orientation * bricard_axis(i));
    spin += turning;
    at_origin += (moved * bricard_corners[i]).cross(turning);
    const Quat turn(Eigen::AngleAxisd(i % 2 == 0 ? angle : follower, bricard_axis(i)));
    moved = moved * Pose{bricard_corners[i] - turn * bricard_corners[i], turn};
    const Vec3 centre = (bricard_corners[i] + bricard_corners[i + 1]) / 2;
    inertia += (at_origin + spin.cross(moved * centre)).squaredNorm() + spin.squaredNorm() / 12;
    fall += centre.z() - (moved * centre).z();
  }
  return 2 * g * fall / inertia;
}

/// By the midpoint rule, in the root of the angle, which takes away the singularity at rest.
double bricard_time(double angle) {
  constexpr int parts = 2000;
  double time = 0;
  for (int i = 0; i < parts; ++i) {
    const double root = (i + 0.5) / parts;
    time += 2 * std::abs(angle) * root / parts / std::sqrt(bricard_speed2(angle * root * root));
  }
  return time;
}

/// Let go at a tilt with nothing but its spin. With u the cosine of the tilt,
///   u'^2 = beta (first - u)(u - lowest)(beyond - u).
struct Top {
  static constexpr double arm = 0.1;
  static constexpr double axial = 0.004;
  static constexpr double across = 0.003;
  static constexpr double spin = 50;
  static constexpr double tilt = 0.6;

  double first = std::cos(tilt);
  double beta = 2 * g * arm / (across + arm * arm);
  double stiffness = std::pow(axial * spin / (across + arm * arm), 2) / (2 * beta);
  double spread = std::sqrt(stiffness * stiffness - 2 * stiffness * first + 1);
  double lowest = stiffness - spread;
  double beyond = stiffness + spread;

  [[nodiscard]] static Simulation start() {
    return simulate(
        {.bodies = {{.name = "top",
                     .mass = 1,
                     .position = {0, 0, arm},
                     .inertia = Mat3(Vec3(across, across, axial).asDiagonal())}},
         .joints = {{.bodies = {"world", "top"},
                     .start = {{0, tilt, 0}, {spin * std::cos(tilt), 0, -spin * std::sin(tilt)}}}}});
  }
  /// u = lowest + (first - lowest) sin^2(amplitude), and the amplitude falls from pi / 2.
  [[nodiscard]] double time_at(double amplitude) const {
    const double modulus = std::sqrt((first - lowest) / (beyond - lowest));
    return 2 * (std::comp_ellint_1(modulus) - std::ellint_1(modulus, amplitude)) /
           std::sqrt(beta * (beyond - lowest));
  }
  [[nodiscard]] double cosine_at(double amplitude) const {
    return lowest + (first - lowest) * std::pow(std::sin(amplitude), 2);
  }
};

}  // namespace

Figures andrews() {
  Simulation run = andrews_squeezer();
  run.advance_to(0.03);
  Figures figures;
  const std::array names{"crank", "rocker", "upper jaw", "lower jaw"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    figures.push_back(absolute(std::string("angle of the ") + names[i] + " at 0.03 s (rad)",
                               andrews_start[i] + run.joint({i}).position, andrews_end[i], 1e-5));
  }
  figures.push_back(relative("speed of the crank (rad/s)", run.joint({0}).velocity, 1139.920302, 1e-5));
  return figures;
}

Plot andrews_plot() {
  Simulation run = andrews_squeezer();
  const double wound = run.energy().elastic;
  return traced(
      "The squeezer's energy, beside the torque's work", "energy gained (J)", run, 0.03,
      [&] { return run.energy().kinetic + run.energy().elastic - wound; },
      [&](double) { return andrews_torque * run.joint({0}).position; });
}

Figures double_four_bar() {
  Simulation run = double_four_bar_linkage();
  const double energy = energy_of_motion(run);
  run.advance_to(10);
  return {absolute("exact time of the angle that it has at 10 s (s)", four_bar_time(run.joint({0}).position),
                   10, 1e-4),
          absolute("the last crank's angle (rad)", run.joint({4}).position, run.joint({0}).position, 1e-9),
          absolute("its energy (J)", energy_of_motion(run), energy, 1e-4)};
}

Plot double_four_bar_plot() {
  Simulation run = double_four_bar_linkage();
  return plotted({"The first crank's tip", "time (s)", "x (m)"}, 0, 6 * pi, 121, [&](double angle) {
    run.advance_to(std::max(four_bar_time(angle), 0.0));
    return PlotPoint{run.time(), 2 * run.body({0}).position.x(), std::sin(angle)};
  });
}

Figures bricard() {
  Simulation run = bricard_linkage();
  const double energy = energy_of_motion(run);
  run.advance_to(bricard_time(-0.5));
  Figures figures{
      absolute("first hinge when it should reach -0.5 (rad)", run.joint({0}).position, -0.5, 1e-6)};
  run.advance_to(10);
  figures.push_back(absolute("last hinge at 10 s (rad)", run.joint({5}).position,
                             bricard_follower(run.joint({0}).position), 1e-9));
  figures.push_back(absolute("its energy (J)", energy_of_motion(run), energy, 1e-4));
  return figures;
}

Plot bricard_plot() {
  Simulation run = bricard_linkage();
  return plotted({"The linkage's fall", "time (s)", "first hinge (rad)"}, 0.02, 0.8, 40, [&](double root) {
    run.advance_to(bricard_time(-root * root));
    return PlotPoint{run.time(), run.joint({0}).position, -root * root};
  });
}

Figures heavy_top() {
  const Top top;
  Simulation run = Top::start();
  const auto cosine = [&](const char* name, double amplitude) {
    run.advance_to(top.time_at(amplitude));
    return absolute(name, run.body({0}).position.z() / Top::arm, top.cosine_at(amplitude), 1e-5);
  };
  return {cosine("cosine of the tilt at its lowest", 0), cosine("the same halfway up", -pi / 4),
          cosine("halfway down, after five nods", pi / 4 - 5 * pi)};
}

Plot heavy_top_plot() {
  const Top top;
  Simulation run = Top::start();
  return plotted({"The top's nutation", "time (s)", "cosine of the tilt"}, pi / 2, -2.5 * pi, 121,
                 [&](double amplitude) {
                   run.advance_to(std::max(top.time_at(amplitude), 0.0));
                   return PlotPoint{run.time(), run.body({0}).position.z() / Top::arm,
                                    top.cosine_at(amplitude)};
                 });
}

}  // namespace jounce::validation
