#include <nlohmann/json.hpp>

#include "files.hpp"
#include "jounce/io/record.hpp"
#include "jounce/io/scenario_file.hpp"
#include "validation/cases.hpp"

namespace jounce::test {

TEST_CASE("a slip in a name costs no file, and does not pass unnoticed") {
  const Folder folder;
  const std::string scenario = R"({"duration": 0.01, "contact": {"stiffness": 1e5}, "bodies": [
      {"name": "a=b", "shape": {"type": "sphere", "radius": 1}, "mass": 1}]})";
  const auto other = folder.write("other.json", scenario);
  (void)folder.write("s.json", scenario);
  REQUIRE(folder.jounce("run s.json").status == 0);
  CHECK(folder.jounce("run s.json -o other.json").status == 2);
  CHECK(folder.jounce("report s.h5 -o other.json").status == 2);
  CHECK(contents(other) == scenario);
  CHECK_THAT(folder.jounce("check s.json --set contact.stifness=null").err, says("Did you mean 'stiffness'"));
  CHECK(folder.jounce("check s.json --set contact.damping=null").status == 0);
  CHECK_THAT(folder.jounce(R"(check s.json --set 'bodies.a\=b.mass=77')").out, says("77"));
}

TEST_CASE("validate writes its page where it is told, or under its own name") {
  const Folder folder;
  REQUIRE(folder.jounce("validate tumbling --report").status == 0);
  CHECK_THAT(contents(folder / "validation.html"), says("<html"));
  REQUIRE(folder.jounce("validate tumbling --report page.html").status == 0);
  CHECK(contents(folder / "page.html") == contents(folder / "validation.html"));
  CHECK(folder.jounce("validate --report tumbling").status == 2);
}

TEST_CASE("each validation plot lies on its exact curve", "[long]") {
  for (const validation::Case& one : validation::all_cases()) {
    CAPTURE(one.name);
    const validation::Plot plot = one.plot();
    const auto [least, most] = std::ranges::minmax(plot.exact);
    if (plot.is_corridor) {
      CHECK_THAT(std::ranges::max(plot.measured), WithinRel(most, 0.2));
      continue;
    }
    REQUIRE(most > least);
    double worst = 0;
    for (std::size_t i = 0; i < plot.x.size(); ++i) {
      const double error = std::abs(plot.measured[i] - plot.exact[i]);
      if (!(error <= worst)) worst = error;
    }
    // A measurement has scatter of its own.
    CHECK(worst < (std::string_view(one.name).starts_with("measured") ? 0.015 : 0.01) * (most - least));
  }
}

TEST_CASE("run writes the trajectory and a summary") {
  const Folder folder;
  const Outcome run = folder.jounce("run '" + shipped("box_stack") + "' --set duration=0.2");
  CHECK(run.status == 0);
  CHECK(run.err.empty());
  CHECK_THAT(run.out, says("steps") && says("times real time") && says("deepest overlap") &&
                          says("peak force") && says("ledger error"));
  CHECK(Trajectory(folder / "box_stack.h5").numbers("time").size() == 21);
}

TEST_CASE("bad input exits with 2 and leaves the old output alone") {
  const Folder folder;
  const auto old = folder.write("old.h5", "precious");
  const auto scenario = folder.write("scene.json", contents(shipped("box_stack")));
  for (const char* arguments :
       {"run scene.json -o old.h5 --set contact.frction=1", "run missing.json -o old.h5",
        "run scene.json -o old.h5 --set output.rate=1e12", "run scene.json -o old.h5 --threads 0",
        "run scene.json -o no/such/folder.h5", "run scene.json -o .", "run scene.json -o scene.json",
        "run old.h5", "run", "walk", "", "validate nothing"}) {
    CAPTURE(arguments);
    const Outcome run = folder.jounce(arguments);
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    CHECK_FALSE(run.err.empty());
  }
  CHECK(contents(old) == "precious");
  CHECK(contents(scenario) == contents(shipped("box_stack")));
}

TEST_CASE("a run that cannot be right exits with 1, and check foresees it") {
  const Folder folder;
  const std::string scenario =
      "'" + shipped("box_stack") + "' --set integrator.dt=0.01 --set contact.stiffness=1e7";
  const Outcome run = folder.jounce("run " + scenario);
  CHECK(run.status == 1);
  CHECK_THAT(run.err, says("too long") && says("'box["));
  CHECK_THAT(folder.jounce("check " + scenario).err, says("the run would stop"));
}

TEST_CASE("check gives the step that the run takes, and both warn of a run that would take days", "[long]") {
  const Folder folder;
  (void)folder.write("a.json", R"({"duration": 0.01, "gravity": [0, 0, 0],
    "bodies": [{"name": "a", "shape": {"type": "sphere", "radius": 0.1}, "mass": 1, "velocity": [0.1, 0, 0]}],
    "springs": [{"name": "coil", "bodies": ["world", "a"], "points": [[-1, 0, 0], [0, 0, 0]], "stiffness": 1}]})");
  for (const auto& [change, cause] : {std::pair("springs.coil.stiffness=1e9", "'coil'"),
                                      {"springs.coil.damping=1e5", "'coil'"},
                                      {"integrator.max_dt=1e-6", "integrator.max_dt"}}) {
    CAPTURE(change);
    const std::string said = folder.jounce(std::string("check a.json --set ") + change).out;
    CHECK_THAT(said, says(cause));
    REQUIRE(folder.jounce(std::string("run a.json --set ") + change).status == 0);
    CHECK_THAT(std::stod(said.substr(said.find("automatic: ") + 11)),
               WithinRel(0.01 / Trajectory(folder / "a.h5").numbers("summary/steps").at(0), 0.1));
  }
  const std::string endless = " a.json --set integrator.max_dt=1e-13 --set duration=1";
  CHECK_THAT(folder.jounce("check" + endless).err, says("days") && says("integrator.max_dt"));
  std::string warning;
  Simulation slow(io::load_model(folder / "a.json", {"integrator.max_dt=1e-13", "duration=1"}), 1);
  CHECK_THROWS(io::record(slow, folder / "slow.h5",
                          {.should_stop = [&] { return !warning.empty(); },
                           .warn = [&](const std::string& text) { warning = text; }}));
  CHECK_THAT(warning, says("days") && says("integrator.max_dt"));
}

TEST_CASE("check explains a scenario and writes nothing") {
  const Folder folder;
  const Outcome check =
      folder.jounce("check '" + shipped("box_stack") + "' --set bodies.box.position.2=0.04");
  CHECK(check.status == 0);
  CHECK_THAT(check.out, says("0.6") && says("N/m, chosen") && says("automatic: 0.000"));
  CHECK_THAT(check.err, says("'ground' and 'box[0]' start with an overlap of 0.01 m"));
  CHECK_FALSE(std::filesystem::exists(folder / "box_stack.h5"));
}

TEST_CASE("query needs no masses, and answers in JSON whatever the names") {
  const Folder folder;
  (void)folder.write("parts.json", R"({"bodies": [
    {"name": "a \"{}\" \\ \n \u00e9", "shape": {"type": "box", "size": [1, 1, 1]}, "fixed": true},
    {"name": "b", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [0.9, 0.5, 0.25], "fixed": true},
    {"name": "bar", "shape": {"type": "capsule", "radius": 0.25, "length": 4}, "position": [-1.75, 0, 0],
     "angular_velocity": [0, 2, 0]}]})");
  const auto ask = [&](const std::string& options) {
    return nlohmann::json::parse(folder.jounce("query parts.json --json " + options).out).at("pairs");
  };
  const nlohmann::json pairs = ask("");
  REQUIRE(pairs.size() == 3);
  CHECK(pairs[0]["bodies"][0] == "a \"{}\" \\ \n \u00e9");
  CHECK(pairs[0]["colliding"] == true);
  CHECK_THAT(pairs[0]["distance"].get<double>(), WithinAbs(-0.1, 1e-9));
  CHECK_THAT(pairs[0]["volume"].get<double>(), WithinAbs(0.0375, 1e-9));
  CHECK_THAT(pairs[1]["points"][1][0].get<double>(), WithinAbs(-1.5, 1e-9));
  CHECK(pairs[1]["time_of_impact"].is_null());

  // The bar's side meets the cube's upper edge, which is 1.25 along and 0.5 up from the bar's middle.
  const double angle = std::atan2(1.25, 0.5) - std::asin(0.25 / std::hypot(1.25, 0.5));
  const nlohmann::json near = ask("--within 1.1 --sweep 1");
  REQUIRE(near.size() == 2);
  CHECK(near[0]["time_of_impact"] == 0);
  CHECK_THAT(near[1]["time_of_impact"].get<double>(), WithinAbs(angle / 2, 1e-7));
  CHECK(ask("--within 0 --set bodies.b.position.0=5").empty());

  CHECK_THAT(folder.jounce("query parts.json").out, says("'bar'") && says("3 pairs, 1 colliding"));
  CHECK(folder.jounce("query parts.json --within -1").status == 2);
  CHECK(folder.jounce("query parts.json --within ''").status == 2);
  CHECK(folder.jounce("query parts.json --sweep nan").status == 2);
}

TEST_CASE("help and version answer") {
  const Folder folder;
  CHECK_THAT(folder.jounce("--help").out, says("validate"));
  CHECK_THAT(folder.jounce("run --help").out, says("--set"));
  CHECK_THAT(folder.jounce("--version").out, says("jounce 1."));
}

TEST_CASE("every analytic case holds", "[long]") {
  const Outcome validate = Folder().jounce("validate");
  INFO(validate.out);
  CHECK(validate.status == 0);
  const std::string count = std::to_string(validation::all_cases().size());
  CHECK_THAT(validate.out, says(count + " of " + count + " cases hold"));
  CHECK_FALSE(validation::Figure{"not a number", 0, 0, std::nan(""), 1}.holds());
}

}  // namespace jounce::test
