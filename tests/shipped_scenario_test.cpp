#include "files.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test {
namespace {

/// Runs it to its end, which it must reach with no warning.
Simulation finished(const std::string& name) {
  Simulation run(io::load_model(shipped(name)), 1);
  run.advance_to(run.model().scenario().duration);
  CHECK(run.model().warnings().empty());
  CHECK(run.warnings().empty());
  return run;
}

double moved(const Simulation& run, const std::string& name) {
  const BodyId body = run.model().body(name);
  return (run.body(body).position - Simulation(run.model(), 1).body(body).position).norm();
}

}  // namespace

TEST_CASE("each joint of the box stack bears the boxes above it") {
  const ContactForces forces = finished("box_stack").contact_forces();
  REQUIRE(forces.pairs.size() == 10);
  for (const PairForce& pair : forces.pairs)
    CHECK_THAT(pair.force.z(), WithinRel(static_cast<double>(10 - pair.a.index) * 0.6 * g, 1e-6));
}

TEST_CASE("the ball knocks the pyramid's top off", "[long]") {
  const Simulation run = finished("pyramid");
  CHECK(moved(run, "layer4[0]") > 0.2);
  CHECK(run.summary().deepest_overlap_share.value < 0.02);
}

TEST_CASE("every part goes through the funnel, and the tray bears them all", "[long]") {
  const Simulation run = finished("funnel");
  double weight = 0;
  for (std::size_t i = 2; i < run.model().body_count(); ++i) {
    weight += g * run.model().mass_properties({i}).mass;
    CHECK_THAT(run.body({i}).position.z(), WithinAbs(0.03, 0.03));
  }
  CHECK_THAT(run.contact_forces().on_body[0].z(), WithinRel(-weight, 0.03));
}

TEST_CASE("the ball rolls through the bottom of the Bezier bowl with the speed of its fall") {
  Simulation run(io::load_model(shipped("bezier_bowl")), 1);
  const double fall = run.body({1}).position.z() - 0.02;
  double fastest = 0;
  for (int i = 1; i <= 430; ++i) {
    run.advance_to(i * 1e-3);
    fastest = std::max(fastest, run.body({1}).velocity.norm());
  }
  CHECK_THAT(fastest, WithinRel(std::sqrt(10.0 / 7 * g * fall), 2e-3));
  CHECK(run.body({1}).position.x() < -0.04);
  CHECK(run.warnings().empty());
}

TEST_CASE("the chamfer guides the peg into its hole, where it stands on the bottom", "[long]") {
  const Simulation run = finished("peg_in_hole");
  const BodyState peg = run.body(run.model().body("peg"));
  CHECK_THAT(peg.position.z(), WithinAbs(0.03, 1e-4));
  CHECK(peg.position.head<2>().norm() < 1e-3);
  CHECK_THAT(run.contact_forces().on_body[1].z(), WithinRel(g * run.model().mass_properties({1}).mass, 0.02));
}

TEST_CASE("the last domino falls", "[long]") {
  const Simulation run = finished("dominoes");
  CHECK_THAT(run.body(run.model().body("domino[19]")).position.z(), WithinAbs(0.004, 1e-4));
}

TEST_CASE("the arch stands, and thrusts outward within the bounds of its thickness") {
  const Simulation run = finished("masonry_arch");
  CHECK(moved(run, "stone5") < 1e-3);
  const double weight = 11 * g * run.model().mass_properties({1}).mass;
  const Vec3 on_springer = run.contact_forces().pairs.at(0).force;
  CHECK_THAT(on_springer.z(), WithinRel(weight / 2, 1e-3));
  // The moments on half the arch, with the line of thrust anywhere within the stones at crown and foot.
  const double centroid = 2 / pi;
  CHECK(on_springer.x() > weight / 2 * (0.9 - centroid) / 1.1);
  CHECK(on_springer.x() < weight / 2 * (1.1 - centroid) / 0.9);
}

TEST_CASE("the package ends at rest on a face, with its fall dissipated") {
  const Simulation run = finished("package_drop");
  CHECK_THAT(run.contact_forces().on_body[1].z(), WithinRel(4 * g, 1e-3));
  CHECK_THAT(run.energy().dissipated,
             WithinRel(Simulation(run.model()).energy().potential - run.energy().potential, 2e-3));
}

TEST_CASE("the car gives the figures of the barrier test that it is calibrated on") {
  const Simulation run = finished("barrier");
  const SensorComponent crush = run.sensor("car_crush").components[0];
  CHECK_THAT(crush.peak, WithinRel(0.746, 0.05));
  CHECK_THAT(crush.peak_time, WithinRel(0.0739, 0.05));
  CHECK_THAT(run.sensor("car_dent").components[0].now, WithinRel(0.518, 0.05));
  CHECK_THAT(15.858 - run.body(run.model().body("car_body")).velocity.x(), WithinRel(18.48, 0.05));
  CHECK(run.summary().ledger_error < 0.01);
  const Folder folder;
  REQUIRE(folder.jounce("run '" + shipped("barrier") + "' -o b.h5").status == 0);
  CHECK(folder.jounce("analyze b.h5").status == 0);
}

TEST_CASE("the two cars keep their momentum and part") {
  Simulation run(io::load_model(shipped("two_cars"), {"materials.asphalt.friction=0"}), 1);
  const Simulation start(run.model(), 1);
  run.advance_to(0.4);
  const auto gained = [&](const std::string& car) {
    Vec3 momentum = Vec3::Zero();
    for (std::size_t body = 0; body < run.model().body_count(); ++body) {
      if (run.model().name({body}).starts_with(car))
        momentum += run.model().mass_properties({body}).mass *
                    (run.body({body}).velocity - start.body({body}).velocity);
    }
    return momentum;
  };
  CHECK(gained("heavy").norm() > 1719 * 8);
  CHECK((gained("heavy") + gained("light")).head<2>().norm() < 1e-3);
  CHECK(run.contact_forces().on_body[run.model().body("heavy_body").index].isZero());
  CHECK(run.summary().ledger_error < 0.01);
}

TEST_CASE("the cushioned product feels the stress of its foam over its face", "[long]") {
  const Simulation run = finished("cushioned_drop");
  const double strain = run.sensor("face_foam").resultant_peak / 0.05;
  const double stress = 45e3 + (strain - 0.04) / 0.51 * 30e3;
  CHECK_THAT(run.sensor("face_shock").resultant_peak, WithinRel(stress * 0.199 * 0.149 / 4, 0.01));
  CHECK(run.summary().ledger_error < 0.01);
}

TEST_CASE("the cradle's last ball leaves with nearly all the speed") {
  const Simulation run = finished("newtons_cradle");
  CHECK_THAT(run.body({4}).velocity.x() / 0.5, WithinAbs(0.989, 1e-3));
  CHECK_THAT(run.body({0}).velocity.x() / 0.5, WithinAbs(-0.071, 1e-3));
}

TEST_CASE("the slider-crank's piston follows its crank, and the motor's work is accounted for") {
  const Simulation run = finished("slider_crank");
  const double angle = -pi / 3 + 0.8 * 31.416;
  CHECK_THAT(run.joint({0}).position, WithinAbs(angle, 1e-5));
  CHECK_THAT(run.joint({3}).position + 0.4,
             WithinAbs(0.1 * std::cos(angle) + std::sqrt(0.09 - std::pow(0.1 * std::sin(angle), 2)), 1e-6));
  const double stored =
      run.energy().kinetic + run.energy().potential - Simulation(run.model()).energy().potential;
  CHECK_THAT(run.joint({0}).work, WithinRel(stored + run.joint({3}).dissipated, 1e-6));
}

TEST_CASE("the arm squeezes the box with its motor's limit, lifts it, and sets it down", "[long]") {
  Simulation run(io::load_model(shipped("pick_and_place")), 1);
  run.advance_to(1.9);
  CHECK_THAT(run.sensor("squeeze").components[1].now, WithinRel(15, 1e-3));
  run.advance_to(2);
  CHECK_THAT(run.body({1}).position.z(), WithinAbs(0.27, 1e-3));
  run.advance_to(5);
  CHECK((run.body({1}).position - Vec3(0, 0.55, 0.04)).norm() < 1e-3);
  CHECK(run.model().warnings().empty());
  CHECK(run.warnings().empty());
}

TEST_CASE("the oscillator follows its closed form") {
  const double ringing = 50 * std::sqrt(0.99);
  const double left = std::exp(-5.0) * (std::cos(ringing) + 5 / ringing * std::sin(ringing));
  CHECK_THAT(finished("oscillator").body({1}).position.z(), WithinAbs(0.1 - g / 2500 * (1 - left), 1e-8));
}

}  // namespace jounce::test
