// Runs that version 1.0 began, resumed with the scenario file that their user wrote.
#include <nlohmann/json.hpp>

#include "files.hpp"

namespace jounce::test::legacy {
namespace {

void copy_stored(const std::string& name, const std::filesystem::path& to) {
  std::filesystem::copy_file(std::filesystem::path(JOUNCE_SCENARIOS).parent_path() / "tests" / name, to);
}

nlohmann::json scenario_in(const std::filesystem::path& file) {
  nlohmann::json scenario = nlohmann::json::parse(Trajectory(file).texts("scenario").at(0));
  scenario.erase("duration");
  return scenario;
}

/// The last frame's value for one body and axis.
double last_of(const std::filesystem::path& file, const char* quantity, std::size_t body, std::size_t axis) {
  const Trajectory run(file);
  const std::string path = std::string("bodies/") + quantity;
  const std::vector<double> rows = run.numbers(path);
  return rows.at(rows.size() - 3 * (run.shape(path)[1] - body) + axis);
}

}  // namespace

TEST_CASE("a run of version 1.0 resumes with its original scenario, and keeps its holding") {
  const Folder folder;
  const std::string name = GENERATE("finished.h5", "unfinished.h5");
  copy_stored("compatibility/scenario.json", folder / "scenario.json");
  copy_stored("compatibility/" + name, folder / "old.h5");
  if (name == "unfinished.h5")
    copy_stored("compatibility/" + name + ".checkpoint", folder / "old.h5.checkpoint");
  const nlohmann::json stored = scenario_in(folder / "old.h5");
  const std::string resume = "run scenario.json -o old.h5 --resume --set duration=";

  const std::string before = contents(folder / "old.h5");
  const Outcome heavier = folder.jounce(resume + "0.3 --set bodies.bob.mass=2");
  CHECK_THAT(heavier.err, says("'bodies.bob.mass' was 1.0, and is now 2.0") && !says("holding"));
  CHECK_THAT(folder.jounce(resume + "0.3 --set joints.pin.holding.stiffness=1e6").err,
             says("'joints.pin.holding.stiffness' was"));
  CHECK_THAT(folder.jounce(resume + "0.3 --set contact.stiffness=1e6").err, says("'contact.stiffness' was"));
  CHECK((contents(folder / "old.h5") == before));

  // The second time, this version has written the file.
  for (const double time : {0.3, 0.4}) {
    const Outcome resumed = folder.jounce(resume + std::to_string(time));
    CAPTURE(time, resumed.err);
    REQUIRE(resumed.status == 0);
    CHECK_THAT(resumed.out, says("resumed") && says("N/m, automatic"));
    CHECK_THAT(resumed.err, says("keeps the springs that 1.0 chose"));
    CHECK(scenario_in(folder / "old.h5") == stored);
    CHECK_THAT(last_of(folder / "old.h5", "position", 4, 0) - 4,
               WithinRel(0.1 * std::sin(std::sqrt(g) * time) / std::sqrt(g), 0.01));
  }
  CHECK(folder.jounce("report old.h5").status == 0);
  CHECK_THAT(folder.jounce("export old.h5 -o x.csv --joint pin").err, says("version 1.0 began this run"));
}

TEST_CASE("a run of version 1.0 keeps its contact stiffness, and the doubt of its peaks") {
  const Folder folder;
  for (const std::string name : {"mallet.json", "mallet.h5"}) copy_stored("legacy/" + name, folder / name);
  const nlohmann::json stored = scenario_in(folder / "mallet.h5");
  REQUIRE(folder.jounce("run mallet.json -o new.h5").status == 0);
  REQUIRE(scenario_in(folder / "new.h5")["contact"] != stored["contact"]);
  const std::string resume = "run mallet.json --resume --set duration=";
  CHECK_THAT(folder.jounce(resume + "0.15 --set joints.pin.holding=null").err,
             says("'joints.pin.holding.stiffness' was 100000.0, and is now not set"));

  REQUIRE(folder.jounce(resume + "0.15").status == 0);
  CHECK_THAT(last_of(folder / "mallet.h5", "velocity", 2, 2), WithinRel(-2.7 - g * 0.15, 1e-6));
  REQUIRE(folder.jounce(resume + "0.25").status == 0);
  CHECK(scenario_in(folder / "mallet.h5") == stored);
  CHECK_THAT(folder.jounce("analyze mallet.h5 --cfc none --max load.peak_g=1e6").out,
             says("verdict: unknown") && says("automatic"));
}

TEST_CASE("a run of version 1.0 without a checkpoint starts afresh, with this version's joints") {
  const Folder folder;
  copy_stored("compatibility/scenario.json", folder / "scenario.json");
  copy_stored("compatibility/unfinished.h5", folder / "old.h5");
  const Outcome outcome = folder.jounce("run scenario.json -o old.h5 --resume");
  CAPTURE(outcome.err);
  REQUIRE(outcome.status == 0);
  CHECK_THAT(outcome.err, says("started from time 0"));
  CHECK(Trajectory(folder / "old.h5").texts("joints/name") == std::vector<std::string>{"pin"});
}

TEST_CASE("taking a bushing out of a run of this version is a change") {
  const Folder folder;
  copy_stored("legacy/mallet.json", folder / "mallet.json");
  REQUIRE(folder.jounce("run mallet.json --set joints.pin.holding.knee=0.01").status == 0);
  CHECK_THAT(folder.jounce("run mallet.json --resume --set joints.pin.holding=null").err,
             says("'joints.pin.holding' was set"));
}

}  // namespace jounce::test::legacy
