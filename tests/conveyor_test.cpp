#include "files.hpp"
#include "jounce/engine/detail/checkpoint.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test::conveyor {
namespace {

Body belt(const Vec3& surface_velocity) {
  return {.name = "belt",
          .shape = Shape::box({8, 8, 0.2}),
          .fixed = true,
          .position = {0, 0, -0.1},
          .surface_velocity = surface_velocity};
}

Body parcel(const Vec3& position = {0, 0, 0.025}) {
  return {.name = "parcel", .shape = Shape::box({0.3, 0.3, 0.05}), .mass = 2, .position = position};
}

}  // namespace

TEST_CASE("a parcel reaches a belt's speed at v / (mu g), and half of the work is dissipated", "[long]") {
  ContactProperties contact = GENERATE(ContactProperties{}, ContactProperties{.sampling = 3},
                                       ContactProperties{.law = Law::foundation},
                                       ContactProperties{.law = Law::crush,
                                                         .damping = 2000,
                                                         .curve = Curve({{0, 0}, {0.01, 1e4}}),
                                                         .unloading_stiffness = 1e6});
  contact.friction = 0.4;
  // The part along the normal counts for nothing.
  const Vec3 along(1.2, -0.9, 0);
  Simulation run = run_to({.contact = contact, .bodies = {belt(along + Vec3(0, 0, 5)), parcel()}},
                          0.9 * along.norm() / (0.4 * g));
  CHECK((run.body({1}).velocity - 0.9 * along).norm() < 3e-3);

  Simulation restored(Model(run.model().scenario()), 1);
  detail::restore_physical_state(detail::physical_state(run), restored);
  for (Simulation* one : {&run, &restored}) {
    one->advance_to(1);
    CHECK((one->body({1}).velocity - along).norm() < 1e-4);
    CHECK_THAT(one->energy().work, WithinRel(2 * along.squaredNorm(), 2e-3));
    CHECK_THAT(one->energy().dissipated, WithinRel(along.squaredNorm(), 3e-3));
    CHECK(one->summary().ledger_error < 1e-3);
  }
}

TEST_CASE("an inclined belt lifts a parcel, unless it is steeper than the friction angle") {
  const double slope = GENERATE(0.3, 0.6);
  const Quat tilt = turn(-slope, Vec3::UnitY());
  const Vec3 uphill = tilt * Vec3::UnitX();
  Scenario scenario{.contact = {.friction = 0.5}, .bodies = {belt(uphill), parcel()}};
  for (Body& body : scenario.bodies) {
    body.position = tilt * body.position;
    body.orientation = tilt;
  }
  const double acceleration = g * (0.5 * std::cos(slope) - std::sin(slope));
  Simulation run = run_to(scenario, 0.4);
  CHECK_THAT(run.body({1}).velocity.dot(uphill), WithinRel(0.4 * acceleration, 5e-3));
  run.advance_to(1);
  const double before = run.energy().work;
  run.advance_to(1.5);
  const double force = 2 * g * std::min(std::sin(slope), 0.5 * std::cos(slope));
  CHECK_THAT(run.energy().work - before, WithinRel(force * 0.5, 1e-3));
  CHECK(run.summary().ledger_error < 1e-3);
}

TEST_CASE("a ball on a belt ends at 2/7 of its speed") {
  Body floor = GENERATE(ground(), belt(Vec3::Zero()));
  floor.surface_velocity = {0, 1.4, 0};
  const Simulation run = run_to({.bodies = {floor, ball("ball", 0.1, 1, {0, 0, 0.1})}}, 1);
  CHECK_THAT(run.body({1}).velocity.y(), WithinRel(0.4, 2e-3));
  CHECK_THAT(run.body({1}).angular_velocity.x(), WithinRel(10, 2e-3));
}

TEST_CASE("a surface velocity turns with a free or a driven body") {
  Body crawler = parcel();
  crawler.orientation = turn(0.7, Vec3::UnitZ());
  crawler.surface_velocity = {-0.5, 0, 0};
  CHECK((run_to({.bodies = {ground(), crawler}}, 1).body({1}).velocity - Vec3(0.5, 0, 0)).norm() < 1e-4);

  Body table = belt({0.05, 0, 0});
  table.fixed = false;
  table.motion = Motion{.velocity = TimeTable()};
  table.angular_velocity = {0, 0, 0.5};
  const Simulation run = run_to({.bodies = {table, parcel()}}, 3);
  const Vec3 on_table = run.body({0}).orientation.conjugate() * run.body({1}).position;
  CHECK((on_table - Vec3(0.15, 0, 0.025)).norm() < 2e-3);
  CHECK(run.summary().ledger_error < 1e-3);
}

TEST_CASE("a belt hands a parcel on to a flush one that runs at another speed") {
  Body next = belt({2, 0, 0});
  next.name = "next";
  next.position.x() = 8;
  const Simulation run = run_to({.bodies = {belt({1, 0, 0}), next, parcel({3.5, 0, 0.025})}}, 2);
  CHECK_THAT(run.body({2}).velocity.x(), WithinRel(2, 1e-3));
}

TEST_CASE("a parcel that is held on a running belt stays awake") {
  const Body stop{
      .name = "stop", .shape = Shape::box({0.1, 1, 0.2}), .fixed = true, .position = {0.2, 0, 0.11}};
  Simulation run = run_to({.integrator = {.sleep = true},
                           .contact_pairs = {{{"parcel", "stop"}, {.friction = 0}}},
                           .bodies = {belt({1, 0, 0}), stop, parcel()}},
                          2);
  const double before = run.energy().work;
  run.advance_to(3);
  CHECK_THAT(run.energy().work - before, WithinRel(0.5 * 2 * g, 1e-3));
}

TEST_CASE("an included conveyor is turned, and written out") {
  const Folder folder;
  (void)folder.write("belt.json", R"({"duration": 1, "bodies": [
      {"shape": {"type": "box", "size": [2, 1, 0.1]}, "fixed": true, "surface_velocity": [1, 0, 0]}]})");
  const Scenario host = io::load_scenario(folder.write("host.json", R"({"duration": 1, "includes": [
      {"file": "belt.json", "name": "p", "orientation": {"axis": [0, 0, 1], "degrees": 90}}]})"));
  const Scenario again = io::load_scenario(folder.write("flat.json", io::to_json(host)));
  CHECK(again.bodies.at(0).surface_velocity.isApprox(Vec3::UnitY()));
}

}  // namespace jounce::test::conveyor
