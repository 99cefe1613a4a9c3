// Joints and shapeless bodies as the commands show them.
#include <map>
#include <nlohmann/json.hpp>

#include "channel_support.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test::joint_results {
namespace {

/// A lift that rises at 0.5 m/s against a damper, a sleeve that turns and slides, and a wheel under a torque.
constexpr const char* machine =
    R"({"duration": 1, "gravity": [0, 0, -10], "output": {"rate": 10, "sensor_rate": 1000},
  "bodies": [{"name": "cab", "mass": 2, "inertia": [1, 1, 1]},
             {"name": "sleeve", "mass": 3, "inertia": [1, 1, 1], "position": [1, 0, 0]},
             {"name": "wheel", "mass": 1, "inertia": [4, 4, 4], "position": [2, 0, 0]}],
  "joints": [
    {"name": "lift", "type": "slider", "bodies": ["world", "cab"], "point": [0, 0, 0], "axis": [0, 0, 1],
     "damping": 4, "motor": {"velocity": 0.5}},
    {"type": "cylindrical", "bodies": ["world", "sleeve"], "point": [1, 0, 0], "axis": [1, 0, 0],
     "start": {"velocity": [7, 0.25]}},
    {"name": "=a,b", "type": "hinge", "bodies": ["world", "wheel"], "point": [2, 0.5, 0], "axis": [0, 0, 1],
     "motor": {"effort": 8.5}}],
  "sensors": [{"name": "height", "type": "joint_position", "joint": "lift"},
              {"name": "angle", "type": "joint_position", "joint": "=a,b"}]})";

/// Each curve's last value, by "channel.component [unit]".
std::map<std::string, double> last_values(const std::filesystem::path& file) {
  std::map<std::string, double> values;
  for (const analysis::Channel& channel : io::read_channels(file).channels) {
    for (const analysis::Component& component : channel.components) {
      const bool is_named_whole = channel.name.ends_with("." + component.name);
      values[fmt::format("{}{} [{}]", channel.name, is_named_whole ? "" : "." + component.name,
                         component.unit)] = component.values.back();
    }
  }
  return values;
}

}  // namespace

TEST_CASE("export gives each joint's coordinates, effort, reaction and energy, with their units") {
  const Folder folder;
  (void)folder.write("machine.json", machine);
  REQUIRE(folder.jounce("run machine.json").status == 0);
  const std::string file = GENERATE("joints.csv", "joints.mme");
  REQUIRE(folder.jounce("export machine.h5 --frames joints -o " + file).status == 0);
  const std::map<std::string, double> last = last_values(folder / file);
  CHECK(last.size() == 11 + 13 + 11);
  // About its hinge the wheel has 4.25 kg m^2, so it gains 2 rad/s each second.
  const std::map<std::string, double> exact{{"lift.position [m]", 0.5},
                                            {"lift.velocity [m/s]", 0.5},
                                            {"lift.effort [N]", 22},
                                            {"lift.force.z [N]", 20},
                                            {"lift.dissipated [J]", 1},
                                            {"lift.work [J]", 11},
                                            {"joints.1.position [rad]", 7},
                                            {"joints.1.second_position [m]", 0.25},
                                            {"joints.1.velocity [rad/s]", 7},
                                            {"joints.1.second_velocity [m/s]", 0.25},
                                            {"joints.1.force.z [N]", 30},
                                            {"=a,b.position [rad]", 1},
                                            {"=a,b.effort [N m]", 8.5},
                                            {"=a,b.torque.x [N m]", -5 * std::cos(1.0)},
                                            {"=a,b.work [J]", 8.5}};
  for (const auto& [heading, value] : exact) {
    CAPTURE(heading, last);
    REQUIRE(last.contains(heading));
    CHECK_THAT(last.at(heading), WithinRel(value, 1e-5));
  }
}

TEST_CASE("export selects joints as it does bodies, and keeps their names as text") {
  const Folder folder;
  (void)folder.write("machine.json", machine);
  REQUIRE(folder.jounce("run machine.json").status == 0);
  const auto headings = [&](const std::string& options) {
    REQUIRE(folder.jounce("export machine.h5 -o out.csv " + options).status == 0);
    const std::string text = contents(folder / "out.csv");
    return text.substr(0, text.find('\n'));
  };
  CHECK_THAT(headings("--frames all"), says("cab.position.x") && says(R"(,"'=a,b.effort [N m]",)"));
  CHECK_THAT(headings("--joint lift"), says("lift.work [J]") && !says("cab.") && !says("joints.1"));
  CHECK_THAT(headings("--body cab"), says("cab.position.x") && !says("lift"));
  CHECK_THAT(headings("--body cab --joint joints.1"),
             says("cab.") && says("joints.1.effort") && !says("lift"));
  CHECK_THAT(headings("--frames position"), !says("lift"));
  CHECK(headings("") == "time [s],height.position [m],angle.position [rad]");
  CHECK_THAT(folder.jounce("export machine.h5 -o x.csv --joint lifts").err, says("Did you mean 'lift'"));
  CHECK_THAT(folder.jounce("export out.csv -o x.csv --joint lift").err, says("only a trajectory"));
  CHECK(folder.jounce("export machine.h5 -o x.pvd --joint lift").status == 2);
}

TEST_CASE("a joint's position is judged in its own unit, also after an export") {
  const Folder folder;
  (void)folder.write("machine.json", machine);
  REQUIRE(folder.jounce("run machine.json").status == 0);
  const std::string file = GENERATE("machine.h5", "sensors.csv", "sensors.mme");
  if (file != "machine.h5") REQUIRE(folder.jounce("export machine.h5 -o " + file).status == 0);
  const Outcome outcome = folder.jounce("analyze " + file + " --json --cfc none --max angle.max=0.9");
  CHECK(outcome.status == 1);
  const nlohmann::json answer = nlohmann::json::parse(outcome.out);
  CHECK(answer["verdict"] == "fail");
  CHECK(answer["channels"]["angle"]["details"]["last"]["unit"] == "rad");
  CHECK(answer["channels"]["height"]["details"]["last"]["unit"] == "m");
  CHECK_THAT(answer["channels"]["angle"]["last"].get<double>(), WithinRel(1, 1e-3));
  CHECK_THAT(answer["channels"]["height"]["last"].get<double>(), WithinRel(0.5, 1e-3));
}

TEST_CASE("query sees the bodies as their joints start them, and leaves out those without a shape") {
  const Folder folder;
  (void)folder.write("arm.json", R"({"bodies": [
    {"name": "ghost", "mass": 1, "inertia": [1, 1, 1]},
    {"name": "ground", "shape": {"type": "plane"}, "fixed": true},
    {"name": "bob", "shape": {"type": "sphere", "radius": 0.1}, "mass": 1, "position": [0, 0, 1]}],
    "joints": [{"name": "rail", "type": "slider", "bodies": ["world", "bob"], "point": [0, 0, 1], "axis": [0, 0, 1]}]})");
  const auto pair_of = [&](const std::string& options) {
    const nlohmann::json pairs =
        nlohmann::json::parse(folder.jounce("query arm.json --json " + options).out)["pairs"];
    REQUIRE(pairs.size() == 1);
    return pairs[0];
  };
  CHECK_THAT(pair_of("--set bodies.bob.mass=null")["distance"].get<double>(), WithinAbs(0.9, 1e-9));
  const nlohmann::json posed =
      pair_of("--sweep 5 --set joints.rail.start.position=0.5 --set joints.rail.start.velocity=-2");
  CHECK_THAT(posed["distance"].get<double>(), WithinAbs(1.4, 1e-9));
  CHECK_THAT(posed["time_of_impact"].get<double>(), WithinAbs(0.7, 1e-6));
}

TEST_CASE("an included mechanism is posed by its include or by --set, and its couplings come along") {
  const Folder folder;
  (void)folder.write("gears.json", R"({"bodies": [
    {"name": "arm", "mass": 1, "inertia": [1, 1, 1], "position": [1, 0, 0]},
    {"name": "rack", "mass": 1, "inertia": [1, 1, 1]}],
    "joints": [{"name": "pin", "type": "hinge", "bodies": ["world", "arm"], "point": [0, 0, 0], "axis": [0, 0, 1]},
               {"name": "rail", "type": "slider", "bodies": ["world", "rack"], "point": [0, 0, 0], "axis": [1, 0, 0]}],
    "couplings": [{"name": "mesh", "joints": ["pin", "rail"], "ratio": 0.5}]})");
  const auto host = folder.write("host.json", R"({"duration": 1, "includes": [
    {"file": "gears.json", "name": "a", "set": {"joints.pin.start.position_degrees": 90}},
    {"file": "gears.json", "name": "b", "position": [0, 0, 5], "orientation": {"axis": [1, 0, 0], "degrees": 90}}]})");
  const auto place_of = [&](const char* body, const std::vector<std::string>& overrides) {
    const Simulation simulation(io::load_model(host, overrides), 1);
    return simulation.body(simulation.model().body(body)).position;
  };
  CHECK((place_of("a_arm", {}) - Vec3(0, 1, 0)).norm() < 1e-9);
  CHECK((place_of("a_rack", {}) - Vec3(pi / 4, 0, 0)).norm() < 1e-9);
  CHECK((place_of("b_arm", {}) - Vec3(1, 0, 5)).norm() < 1e-9);
  for (const std::string key : {"joints.b_pin", "includes.b.joints.pin"}) {
    CAPTURE(key);
    CHECK((place_of("b_arm", {key + ".start.position=0.5"}) - Vec3(std::cos(0.5), 0, 5 + std::sin(0.5)))
              .norm() < 1e-9);
  }
  CHECK((place_of("a_arm", {"joints.a_pin.start.position_degrees=180"}) - Vec3(-1, 0, 0)).norm() < 1e-9);
  CHECK((place_of("a_rack", {"couplings.a_mesh.ratio=2"}) - Vec3(pi, 0, 0)).norm() < 1e-12);
  const Simulation moving(io::load_model(host, {"joints.b_pin.start.velocity=3"}), 1);
  CHECK_THAT(moving.joint(moving.model().joint("b_rail")).velocity, WithinAbs(1.5, 1e-9));
}

}  // namespace jounce::test::joint_results
