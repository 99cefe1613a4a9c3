// Steps in free flight, and the options of `query` that look ahead or follow a path.
#include <nlohmann/json.hpp>

#include "files.hpp"

namespace jounce::test::flight {
namespace {

Body slab(std::string name, const Vec3& size, const Vec3& position) {
  return {.name = std::move(name), .shape = Shape::box(size), .fixed = true, .position = position};
}

TEST_CASE("a fast body that skims a wall takes few steps, and still meets the plate at its end") {
  const double gap = GENERATE(1e-4, 1e-2);
  const double roll = GENERATE(0.0, 30.0);
  Body dart = cube("dart", 0.01, 0.01, {0, 0, 0});
  dart.velocity = {200, 0, 0};
  // It turns about the wall's normal, so the gap stays as it is.
  dart.angular_velocity = {0, roll, 0};
  Scenario scenario{.gravity = {0, 0, -g},
                    .bodies = {slab("wall", {30, 0.1, 1}, {5, 0.055 + gap, 0}),
                               slab("plate", {0.002, 0.1, 1}, {11, -0.045, 0}), dart}};
  // Askew, so that the broad phase does not keep them apart.
  const Quat askew = turn(0.5, Vec3::UnitZ());
  for (Body& body : scenario.bodies) {
    body.position = askew * body.position;
    body.orientation = askew;
    body.velocity = askew * body.velocity;
    body.angular_velocity = askew * body.angular_velocity;
  }
  Simulation simulation = run_to(scenario, 0.05);
  const auto flown = [&] { return (askew.conjugate() * simulation.body({2}).position).x(); };
  // The wall is a thousand of its lengths long.
  CHECK(simulation.summary().steps < 100);
  CHECK_THAT(flown(), WithinAbs(10, 1e-9));
  simulation.advance_to(0.056);
  CHECK(flown() < 11);
}

TEST_CASE("a bullet does not pass a thin plate that it grazes, falls onto or swings into") {
  const Body plate = slab("plate", {40, 1, 0.001}, {0, 0, -0.0005});
  const double speed = 300;
  Body bullet{.name = "bullet",
              .shape = Shape::capsule(0.002, 0.016),
              .mass = 0.01,
              .position = {0, 0, 0.004},
              .orientation = lying,
              .velocity = {speed, 0, 0}};
  Vec3 gravity = Vec3::Zero();
  SECTION("squarely") {
    bullet.position.z() = 1;
    bullet.velocity = {0, 0, -speed};
  }
  SECTION("at a glancing angle") { bullet.velocity.z() = -0.5; }
  SECTION("by its acceleration alone") { gravity.z() = -500; }
  SECTION("by its spin alone") { bullet.angular_velocity.x() = 60; }
  const Scenario scenario{.gravity = gravity, .bodies = {plate, bullet}};
  Simulation simulation{Model(scenario)};
  double deepest = -1;
  while (simulation.time() < 0.006) {
    simulation.step();
    const BodyState now = simulation.body({1});
    deepest =
        std::max(deepest, 0.002 + 0.008 * std::abs((now.orientation * Vec3::UnitZ()).z()) - now.position.z());
  }
  CHECK(deepest > 0);
  CHECK(deepest < 1e-4);
}

const std::string yard = R"({"bodies": [
  {"name": "ground", "shape": {"type": "plane"}, "position": [0, 0, -5]},
  {"name": "tent", "position": [10, 0, 0], "orientation": {"axis": [0, 0, 1], "degrees": 90}, "shape": {"type": "mesh",
   "vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]], "faces": [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]}},
  {"name": "ball", "shape": {"type": "sphere", "radius": 1}, "velocity": [0, 0, -2]},
  {"name": "shot", "shape": {"type": "sphere", "radius": 1}, "position": [0, 6, 0], "velocity": [0, -8, -2]}]})";

TEST_CASE("query --predict lists the pairs that will touch, earliest first") {
  const Folder folder;
  (void)folder.write("yard.json", yard);
  const auto impacts =
      nlohmann::json::parse(folder.jounce("query yard.json --predict 3 --json").out).at("impacts");
  REQUIRE(impacts.size() == 3);
  CHECK(impacts[0]["bodies"] == nlohmann::json::array({"ball", "shot"}));
  CHECK_THAT(impacts[0]["time_of_impact"].get<double>(), WithinAbs(0.5, 1e-12));
  CHECK_THAT(impacts[0]["point"][2].get<double>(), WithinAbs(-1, 1e-12));
  CHECK_THAT(impacts[0]["normal"][1].get<double>(), WithinAbs(1, 1e-12));
  CHECK_THAT(impacts[2]["time_of_impact"].get<double>(), WithinAbs(2, 1e-9));
  CHECK_THAT(folder.jounce("query yard.json --predict 1 --threads 2").out, says("1 pair touches within 1 s"));
  CHECK(folder.jounce("query yard.json --predict -1").status == 2);
  CHECK(folder.jounce("query yard.json --predict 1 --sweep 1").status == 2);
}

TEST_CASE("query --probe follows a path through meshes and other bodies") {
  const Folder folder;
  (void)folder.write("yard.json", yard);
  (void)folder.write(
      "path.csv",
      "x [mm],y [mm],z [mm]\n0,0,0\n1000,0,0\n9800,200,-1000\n9800,200,0\n9800,200,100\n9800,200,-9000\n");
  const auto path =
      nlohmann::json::parse(folder.jounce("query yard.json --probe path.csv --json").out).at("path");
  REQUIRE(path.size() == 6);
  CHECK(path[0]["inside"] == nlohmann::json::array({"ball"}));
  CHECK(path[1]["on"] == nlohmann::json::array({"ball"}));
  CHECK(path[1]["crossing"]["triangle"].is_null());
  CHECK(path[2]["crossing"].is_null());
  CHECK(path[3]["on"] == nlohmann::json::array({"tent"}));
  CHECK(path[3]["crossing"]["triangle"] == 0);
  CHECK(path[4]["crossing"]["distance"] == 0);
  CHECK(path[4]["inside"] == nlohmann::json::array({"tent"}));
  CHECK(path[5]["crossing"]["body"] == "tent");
  CHECK_THAT(path[5]["crossing"]["distance"].get<double>(), WithinAbs(0.1, 1e-12));
  CHECK(path[5]["inside"] == nlohmann::json::array({"ground"}));
  CHECK_THAT(folder.jounce("query yard.json --probe path.csv").out,
             says("on 'tent'") && says("5 legs, 4 with"));
  (void)folder.write("bad.csv", "x,y,z\n0,0,0\n1,1e40,0\n");
  CHECK_THAT(folder.jounce("query yard.json --probe bad.csv").err, says("bad.csv: line 3"));
  CHECK(folder.jounce("query yard.json --probe none.csv").status == 2);
}

}  // namespace
}  // namespace jounce::test::flight
