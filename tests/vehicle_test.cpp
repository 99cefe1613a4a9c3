// Vehicles and their reconstruction, the dummy's scaling and protocol, and fitting.
#include <nlohmann/json.hpp>

#include "files.hpp"
#include "jounce/io/detail/examples.hpp"
#include "jounce/io/fit.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test {
namespace {

nlohmann::json analyzed(const Folder& folder, const std::string& scenario, const std::string& options = "") {
  REQUIRE(folder.jounce("run '" + scenario + "' -o run.h5").status == 0);
  return nlohmann::json::parse(folder.jounce("analyze run.h5 --json " + options).out);
}

std::string with_part(const std::string& part, const std::string& keys, const std::string& rest) {
  return R"({"includes": [{"file": ")" JOUNCE_SCENARIOS "/parts/" + part + R"(.json", "name": "p", )" + keys +
         "}], " + rest + "}";
}

constexpr const char* open_road =
    R"("duration": 2, "contact": {"friction": 0.8}, "bodies": [{"name": "road", "shape": {"type": "plane"}, "fixed": true}])";

constexpr const char* sliding_crate =
    R"({"duration": 0.25, "output": {"sensor_rate": 10000}, "contact": {"friction": 0.6},
  "materials": {"nose": {"curve": [[0, 0], [0.02, 900], [0.3, 4000]], "unloading_stiffness": 2e5}, "spare": {"density": 1}},
  "bodies": [{"name": "ground", "shape": {"type": "plane"}, "fixed": true},
    {"name": "wall", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [1, 0, 0.51], "fixed": true, "material": "nose"},
    {"name": "crate", "shape": {"type": "box", "size": [0.6, 0.4, 0.1]}, "mass": 20, "position": [0, 0, 0.05], "velocity": [4, 0, 0]}],
  "sensors": [{"name": "crate", "type": "accelerometer", "body": "crate"}]})";

}  // namespace

TEST_CASE("a vehicle has its stated mass, stands still on its wheels, and rolls whichever way it is sent") {
  Simulation run(
      io::model_from_json(with_part(
          "car", R"("orientation": {"axis": [0, 0, 1], "degrees": 150}, "velocity": [-8.660254, 5, 0],
      "set": {"bodies.body.mass": 900, "vehicle.tyres.rolling_resistance": 0})",
          open_road)),
      1);
  CHECK_THAT(run.contact_forces().on_body[0].z(), WithinRel(-900 * g, 1e-3));
  run.advance_to(2);
  const BodyState car = run.body(run.model().body("p_body"));
  CHECK((car.velocity - Vec3(-8.660254, 5, 0)).norm() < 1e-3);
  CHECK_THAT(car.position.z(), WithinAbs(0.57, 1e-3));
  CHECK_THAT(run.joint(run.model().joint("p_rear_left_wheel")).velocity, WithinRel(10 / 0.33, 1e-3));
  CHECK(run.model().warnings().empty());
}

TEST_CASE("a rolling start does not load the tyres along the road") {
  Simulation run(
      io::model_from_json(with_part(
          "car",
          R"("velocity": [10, 0, 0], "set": {"vehicle.tyres.rolling_resistance": 0, "vehicle.tyres.cornering_stiffness": 1200})",
          open_road)),
      1);
  while (run.time() < 1) {
    run.advance_to(run.time() + 0.1);
    CHECK_THAT(run.body({1}).velocity.x(), WithinAbs(10, 1e-3));
  }
}

TEST_CASE("a dummy of another size gets no verdict by the mid-size male's limits") {
  const Folder folder;
  const auto verdict = [&](const std::string& keys, const std::string& options = "") {
    const auto scenario = folder.write("d.json", with_part("dummy", keys, R"("duration": 0.05)"));
    return analyzed(
        folder, scenario,
        "--protocol fmvss208" + options)["protocol"]["occupants"][0]["details"]["chest_deflection"];
  };
  CHECK(verdict(R"("height": 1.75, "mass": 75)")["reason"].dump().find("--dummy") == std::string::npos);
  CHECK_THAT(verdict(R"("height": 1.5, "mass": 49)")["reason"].dump(), says("--dummy"));
  CHECK(verdict(R"("height": 1.5, "mass": 49)", " --dummy small_female")["max"] == 0.052);
}

TEST_CASE("a fit finds a friction past the jump where a crate stops", "[long]") {
  const Folder folder;
  const auto scenario = folder.write("slide.json", R"({"duration": 1, "contact": {"friction": 0.8},
    "bodies": [{"shape": {"type": "plane"}, "fixed": true},
      {"name": "crate", "shape": {"type": "box", "size": [0.6, 0.4, 0.1]}, "mass": 20, "position": [0, 0, 0.05], "velocity": [3, 0, 0]}],
    "sensors": [{"name": "crate", "type": "accelerometer", "body": "crate"}]})");
  REQUIRE(folder.jounce("run slide.json --set contact.friction=0.37").status == 0);
  const io::ChannelFile test = io::read_channels(folder / "slide.h5");
  io::FitRequest request{.varied = {{"contact.friction", 0.05, 1}}};
  request.matching.options.cfc = 60;
  request.components = {"x"};
  CHECK_THAT(io::fit(scenario, request, &test).keys[0].value, WithinRel(0.37, 2e-3));
}

TEST_CASE("a vehicle gains the speed that its drive asks, up to what its driven wheels grip") {
  const auto acceleration = [](const std::string& keys) {
    Simulation run(io::model_from_json(with_part(
                       "car", R"("set": {"vehicle.tyres.rolling_resistance": 0, )" + keys + "}", open_road)),
                   1);
    run.advance_to(1.5);
    const double before = run.body({1}).velocity.x();
    run.advance_to(2);
    CHECK(run.summary().ledger_error < 1e-3);
    return (run.body({1}).velocity.x() - before) / 0.5;
  };
  CHECK_THAT(acceleration(R"("vehicle.drive": 2, "vehicle.driven": "rear")"), WithinRel(2, 0.01));
  // The front axle bears b / L of the weight, less the moments of the push and of the wheels that spin up.
  CHECK_THAT(acceleration(R"("vehicle.drive": 4.6)"),
             WithinRel(0.8 * (g * 1.612 - 0.33 * 4.6) / (2.825 + 0.8 * (0.57 - 0.33)), 0.02));
}

TEST_CASE("a braked vehicle stays on a slope") {
  Simulation run(io::model_from_json(with_part("car", R"("set": {"vehicle.brake": 8})", open_road), {},
                                     {"gravity=[-3, 2, -9]"}),
                 1);
  run.advance_to(3);
  const Vec3 settled = run.body({1}).position;
  run.advance_to(6);
  CHECK((run.body({1}).position - settled).norm() < 2e-3);
}

TEST_CASE("a reconstruction gives Campbell's dent and energy for a wall, and the run-out") {
  const Folder folder;
  const auto scenario = folder.write(
      "back.json",
      with_part(
          "car", R"("velocity": [-10, 0, 0], "set": {"vehicle.brake": [[0.2, 0], [0.21, 7]]})",
          R"("duration": 2, "output": {"rate": 200}, "contact": {"friction": 0.8}, "bodies": [{"shape": {"type": "plane"}, "fixed": true},
      {"shape": {"type": "box", "size": [1, 4, 2]}, "position": [-5.396, 0, 1], "fixed": true}])"));
  const nlohmann::json answer = analyzed(folder, scenario);
  const nlohmann::json& car = answer["vehicles"]["p_body"];
  const double dent = 10 * std::sqrt(1719 / (3e5 * 1.837)) - 72e3 / 3e5;
  for (const double depth : car["damage"]["rear"]["c"]) CHECK_THAT(depth, WithinRel(dent, 0.05));
  CHECK_THAT(car["damage"]["rear"]["width"].get<double>(), WithinRel(1.837, 0.01));
  CHECK_THAT(car["ees"].get<double>(), WithinRel(10 * std::sqrt(1 - 0.09), 0.02));
  CHECK_THAT(std::abs(answer["channels"]["p_cabin"]["impacts"][0]["pdof_degrees"].get<double>()),
             WithinAbs(180, 1));
  CHECK(car["rest_time"].get<double>() < 1.5);
  CHECK_THAT(car["heading_degrees"].get<double>(), WithinAbs(0, 0.1));
}

TEST_CASE("each crash example closes its ledger with no warning", "[long]") {
  const std::string name = GENERATE("side_impact", "pole", "offset", "kerb_trip");
  CAPTURE(name);
  Simulation run(io::example_model(name), 1);
  run.advance_to(run.model().scenario().duration);
  CHECK(run.summary().ledger_error < 0.01);
  CHECK(run.warnings().empty());
  CHECK(!run.damage().empty());
}

TEST_CASE("a dent does not deepen while a car turns in it with no force") {
  Simulation run(io::example_model("side_impact"), 1);
  run.advance_to(0.1);
  const double work = run.energy().plastic;
  const double dent = run.sensor("struck_dent").components[0].values.back();
  run.advance_to(0.5);
  REQUIRE_THAT(run.energy().plastic, WithinRel(work, 0.01));
  CHECK_THAT(run.sensor("struck_dent").components[0].values.back(), WithinRel(dent, 0.01));
  const Damage damage = run.damage().back();
  CHECK_THAT(std::ranges::max(damage.sides.back().depths), WithinRel(dent, 0.01));
}

TEST_CASE("a scaled dummy has the mass that is asked, and its head the acceleration of equal stress") {
  const Model tall =
      io::model_from_json(with_part("dummy", R"("height": 1.859, "mass": 95)", R"("duration": 0)"));
  double mass = 0;
  for (std::size_t body = 0; body < tall.body_count(); ++body) mass += tall.mass_properties({body}).mass;
  CHECK_THAT(mass, WithinRel(95, 1e-9));
  CHECK_THAT(tall.description(tall.body("p_head")).position.z(), WithinRel(1.1 * 0.709, 1e-9));

  const auto peak = [](double height) {
    Simulation run(
        io::example_model("dummy_head_drop",
                          {"includes.0.height=" + std::to_string(height), "includes.0.set={\"height\": 1}",
                           "includes.0.position.2=" + std::to_string(-0.62 * height), "gravity=[0, 0, 0]"}),
        1);
    run.advance_to(0.02);
    return run.sensor("head").resultant_peak;
  };
  CHECK_THAT(peak(0.5), WithinRel(2 * peak(1), 0.01));
}

TEST_CASE("FMVSS 208 passes the sled's restrained dummy, and fails the other", "[long]") {
  const Folder folder;
  const nlohmann::json answer = analyzed(folder, shipped("sled"), "--protocol fmvss208");
  const nlohmann::json& occupants = answer["protocol"]["occupants"];
  REQUIRE(occupants.size() == 2);
  CHECK(occupants[0]["verdict"] == "pass");
  CHECK(occupants[1]["verdict"] == "fail");
  CHECK(answer["channels"]["belted_head"]["leading"].contains("hic15"));
  CHECK(!answer["channels"]["sled"]["leading"].contains("hic15"));
}

TEST_CASE("a fit recovers a friction and a crush curve, and says what it could not", "[long]") {
  const Folder folder;
  const auto scenario = folder.write("crate.json", sliding_crate);
  const std::string rows = "materials.nose.curve.";
  REQUIRE(folder
              .jounce("run crate.json -o test.h5 --set contact.friction=0.35 --set " + rows +
                      "1.1=1500 --set " + rows + "2.1=2600")
              .status == 0);
  const io::ChannelFile test = io::read_channels(folder / "test.h5");
  io::FitRequest request{.varied = {{"contact.friction", 0.1, 0.9},
                                    {rows + "1.1", 500, 3000},
                                    {rows + "2.1", 1000, 8000},
                                    {"materials.spare.density", 1, 2}}};
  request.matching.options.cfc = 60;
  request.components = {"x"};
  const io::Fit found = io::fit(scenario, request, &test);
  CHECK_THAT(found.keys[0].value, WithinRel(0.35, 0.01));
  CHECK_THAT(found.keys[1].value, WithinRel(1500, 0.01));
  CHECK_THAT(found.keys[2].value, WithinRel(2600, 0.01));
  CHECK((!found.keys[3].has_effect && found.keys[3].value == 1));
  CHECK(io::model_from_json(found.scenario).scenario().contact.friction == found.keys[0].value);

  const std::string line =
      "fit crate.json --vary contact.friction=0.5:0.9 --set duration=0.03 --set output.rate=1000 --target "
      "crate.peak_x_g@60=0.1";
  CHECK_THAT(folder.jounce(line).err, says("ends on its bound, at 0.5"));
  CHECK_THAT(folder.jounce(line).err, says("crate_fitted.json: it is there already"));
}

}  // namespace jounce::test
