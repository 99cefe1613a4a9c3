// Hunt and Crossley's law, F = k d^p (1 + x d' / v).
#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/roots.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta4.hpp>

#include "jounce/engine/detail/checkpoint.hpp"
#include "support.hpp"

namespace jounce::test::restitution {
namespace {

constexpr double stiffness = 1e8;

double x_for(double e) {
  const auto excess = [&](double x) { return std::log((1 + x) / (1 - e * x)) - x * (1 + e); };
  return boost::math::tools::bisect(excess, 1e-3, (1 - 1e-15) / e,
                                    boost::math::tools::eps_tolerance<double>())
      .first;
}

/// The depth at which a mass m that met the spring k d^p at speed v has slowed to u v.
double depth_at(double u, double x, double m, double v, double k, double p) {
  const double work = m * v * v * ((1 - u) / x + std::log((1 + x * u) / (1 + x)) / (x * x));
  return std::pow((p + 1) * work / k, 1 / (p + 1));
}

/// A load about to land at 3 m/s on a loose pallet of 1 kg.
Scenario pallet(double load, double e, const Vec3& gravity = Vec3::Zero(), double gap = 1e-3) {
  Scenario scenario{
      .gravity = gravity,
      .contact = {.stiffness = stiffness, .restitution = e},
      .bodies = {
          ground(),
          {.name = "pallet", .shape = Shape::box({0.6, 0.6, 0.1}), .mass = 1, .position = {0, 0, 0.05}},
          cube("load", 0.5, load, {0, 0, 0.35 + gap})}};
  scenario.bodies[2].velocity.z() = -3;
  return scenario;
}

/// The rebound of that load, from the law in one dimension, in units where the pallet's mass, k and v are 1.
double rebound_through_pallet(double load, double e) {
  using State = std::array<double, 4>;  // Both depths, then the pallet's and the load's downward speeds.
  const double x = x_for(e);
  std::array<double, 2> fastest{0, 1};
  const auto force = [&](double depth, double closing, double v) {
    return depth > 0 ? depth * std::max(1 + x * closing / std::max({v, closing, 1e-9}), 0.0) : 0;
  };
  const auto rates = [&](const State& s, State& out, double) {
    const double upper = force(s[1], s[3] - s[2], fastest[1]);
    out = {s[2], s[3] - s[2], upper - force(s[0], s[2], fastest[0]), -upper / load};
  };
  State s{0, 0, 0, 1};
  boost::numeric::odeint::runge_kutta4<State> stepper;
  for (int i = 0; i < 100000; ++i) {
    stepper.do_step(rates, s, 0, 3e-4 * std::sqrt(load) / (1 + load / 1000));
    fastest = {std::max(s[0] > 0 ? fastest[0] : 0, s[2]), std::max(s[1] > 0 ? fastest[1] : 0, s[3] - s[2])};
  }
  return -s[3];
}

/// A top on feet of 1 kg, to which it is welded, about to land at 1 m/s.
Scenario table(double top, int feet, double e) {
  Scenario scenario{.gravity = Vec3::Zero(),
                    .contact = {.stiffness = 1e6, .restitution = e, .friction = 0},
                    .bodies = {ground(), cube("top", 1, top, {0, 0, 0.701})}};
  for (int i = 0; i < feet; ++i) {
    const Vec3 place =
        feet == 1 ? Vec3(0, 0, 0.101) : Vec3(i % 2 == 0 ? -0.4 : 0.4, i < 2 ? -0.4 : 0.4, 0.101);
    const std::string name = "foot" + std::to_string(i);
    scenario.bodies.push_back(ball(name, 0.1, 1, place));
    scenario.joints.push_back(
        {.type = JointType::weld, .bodies = {name, "top"}, .point = place, .holding = {1e9, 1e7}});
  }
  for (Body& body : scenario.bodies) body.velocity.z() = body.fixed ? 0 : -1;
  return scenario;
}

}  // namespace

TEST_CASE("an impact's rebound, depth and peak force are those of Hunt and Crossley's law") {
  const double e = GENERATE(0.05, 0.1, 0.3, 0.6, 0.95);
  const bool is_hertz = GENERATE(false, true);
  const double v = GENERATE(0.01, 2.0);
  CAPTURE(e, is_hertz, v);
  Scenario scenario{.gravity = Vec3::Zero(),
                    .materials = {{"hard", {.youngs_modulus = 1e9, .poisson_ratio = 0}}},
                    .contact = {.restitution = e},
                    .bodies = {ground(), ball("ball", 0.1, 3, {0, 0, 0.1 + 1e-3 * v}, {0, 0, -v})}};
  scenario.bodies[1].material = "hard";
  if (is_hertz) scenario.contact.law = Law::hertz;
  if (!is_hertz) scenario.contact.stiffness = stiffness;
  const double k = is_hertz ? 4.0 / 3 * 1e9 * std::sqrt(0.1) : stiffness;
  const double p = is_hertz ? 1.5 : 1;
  const double x = x_for(e);
  const auto less_force = [&](double u) {
    return -k * std::pow(depth_at(u, x, 3, v, k, p), p) * (1 + x * u);
  };

  const Simulation run = run_to(scenario, 0.1);
  CHECK_THAT(run.body({1}).velocity.z() / v, WithinAbs(e, 5e-4));
  CHECK_THAT(run.summary().deepest_overlap.value, WithinRel(depth_at(0, x, 3, v, k, p), 2e-3));
  CHECK_THAT(run.summary().peak_force.value,
             WithinRel(-boost::math::tools::brent_find_minima(less_force, 0.0, 0.99, 30).second, 0.01));
}

TEST_CASE("a restitution holds whatever is welded behind the feet, on one foot or on four", "[long]") {
  const double e = GENERATE(0.05, 0.3, 0.95);
  const double top = GENERATE(1.0, 30.0, 1000.0);
  const int feet = GENERATE(1, 4);
  CAPTURE(e, top, feet);
  const Simulation run = run_to(table(top, feet, e), 0.01 * std::sqrt(top / feet + 1));
  CHECK(run.contact_forces().pairs.empty());
  CHECK_THAT(run.body({1}).velocity.z(), WithinAbs(e, 5e-3));
}

TEST_CASE("a load rebounds through a loose pallet as the law has it, however light the pallet", "[long]") {
  const double e = GENERATE(0.1, 0.3, 0.6);
  const double load = GENERATE(1.0, 10.0, 100.0, 1000.0);
  CAPTURE(e, load);
  const Simulation run = run_to(pallet(load, e), 3e-3 * std::sqrt(load));
  const double rebound = run.body({2}).velocity.z() / 3;
  CHECK_THAT(rebound, WithinAbs(rebound_through_pallet(load, e), 2e-3));
  CHECK(run.summary().ledger_error < 1e-3);
}

TEST_CASE("a contact that has come to rest damps as an impact again when it is struck") {
  // The pallet lands first, and faster than the load will drive it.
  Scenario scenario = pallet(100, 0.3, {0, 0, -g}, 0.45);
  scenario.bodies[1].velocity.z() = -0.5;
  scenario.bodies[2].velocity.z() = 0;
  Simulation run = run_to(scenario, 0.3);
  REQUIRE(run.body({1}).velocity.norm() < 1e-9);
  double rebound = 0;
  while (run.time() < 0.32) {
    run.advance_to(run.time() + 1e-4);
    rebound = std::max(rebound, run.body({2}).velocity.z() / std::sqrt(2 * g * 0.45));
  }
  CHECK_THAT(rebound, WithinAbs(rebound_through_pallet(100, 0.3), 0.02));

  // The load's bounces die out, and then the steps are those of a stack at rest.
  run.advance_to(3);
  CHECK(run.body({2}).velocity.norm() < 1e-6);
  const auto steps = static_cast<double>(run.summary().steps);
  run.advance_to(3.1);
  CHECK(static_cast<double>(run.summary().steps) - steps < 0.1 * 2 * std::sqrt(stiffness));
}

TEST_CASE("a slow press is no impact, with or without gravity") {
  Body ram = cube("ram", 0.1, 1, {0, 0, 0.1501});
  ram.motion = Motion{.velocity = TimeTable(Vec3(0, 0, -0.002))};
  const Simulation run = run_to({.gravity = {0, 0, GENERATE(0.0, -g)},
                                 .contact = {.stiffness = 1e6},
                                 .bodies = {ground(), cube("block", 0.1, 1, {0, 0, 0.05}), ram}},
                                0.15);
  // Two springs in series, and the block's weight shared between them.
  CHECK_THAT(run.contact_forces().on_body[2].z(), WithinAbs(100 + run.model().scenario().gravity.z() / 2, 2));
}

TEST_CASE("an impact keeps its speed through a restore, and through rebuilt contacts") {
  Scenario scenario = pallet(100, 0.3);
  // Cells are rebuilt at every step.
  scenario.contact.sampling = GENERATE(1, 3);
  const Simulation before = run_to(scenario, GENERATE(1e-3, 2e-3, 4e-3));
  REQUIRE(before.contact_forces().pairs.size() == 2);
  Simulation after(Model(scenario), 1);
  detail::restore_physical_state(detail::physical_state(before), after);
  CHECK(after.contact_forces().on_body[2].isApprox(before.contact_forces().on_body[2], 1e-6));
  after.advance_to(0.03);
  CHECK_THAT(after.body({2}).velocity.z() / 3, WithinAbs(rebound_through_pallet(100, 0.3), 0.01));
}

TEST_CASE("a stated step that is too long for a heavy impact's damper stays stable, and warns") {
  Scenario scenario = pallet(100, 0.3);
  scenario.integrator.dt = 3e-5;
  const Simulation coarse = run_to(scenario, 0.03);
  CHECK(coarse.summary().ledger_error < 0.01);
  REQUIRE(coarse.warnings().size() == 1);
  CHECK_THAT(coarse.warnings()[0], says("more mass behind it"));

  scenario.integrator.dt = 5e-7;
  const Simulation fine = run_to(scenario, 0.01);
  CHECK(fine.warnings().empty());
  CHECK_THAT(fine.body({2}).velocity.z() / 3, WithinAbs(rebound_through_pallet(100, 0.3), 0.01));
}

}  // namespace jounce::test::restitution
