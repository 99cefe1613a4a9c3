// The files in compatibility/ were stored with version 1.0, and are never made anew.
#include <nlohmann/json.hpp>

#include "files.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test::compatibility {
namespace {

std::filesystem::path stored(const std::string& name) {
  return std::filesystem::path(JOUNCE_SCENARIOS).parent_path() / "tests/compatibility" / name;
}

/// The closed forms of scenario.json, at the last frame of a run of that duration.
void check_end(const std::filesystem::path& file, double time) {
  const Trajectory out(file);
  REQUIRE(out.attribute("complete") == 1);
  CHECK_THAT(out.numbers("time").back(), WithinAbs(time, 1e-12));
  const auto last = [&](const char* quantity, std::size_t body) {
    const std::vector<double> rows = out.numbers(std::string("bodies/") + quantity);
    return Vec3(&rows.at(rows.size() - 3 * (6 - body)));
  };
  CHECK((last("contact_force", 1) - Vec3(-8, 0, 2 * g)).norm() < 0.01);
  CHECK(std::abs(last("position", 1).x()) < 1e-3);
  // The hammer's energy, and its fall into the dent, go into a curve of 1e4 N/m; a hundredth springs back.
  const double deepest = (g + std::sqrt(g * g + 4e4)) / 1e4;
  CHECK_THAT(out.numbers("sensors/dent/value").back(), WithinRel(0.99 * deepest, 0.005));
  CHECK_THAT(last("position", 4).x() - 4,
             WithinRel(0.1 * std::sin(std::sqrt(g) * time) / std::sqrt(g), 0.01));
  CHECK((last("position", 5) - Vec3(6 + time, 0, 3 - g * time * time / 2)).norm() < 1e-9);
  CHECK_THAT(out.numbers("sensors/block/value").back(), WithinRel(g, 1e-3));
  CHECK(out.numbers("summary/ledger_error").at(0) < 0.01);
}

}  // namespace

TEST_CASE("scenarios of version 1.0 still run") {
  const Folder folder;
  REQUIRE(folder.jounce("run '" + stored("scenario.json").string() + "' -o out.h5").status == 0);
  check_end(folder / "out.h5", 0.2);
  CHECK(io::load_model(stored("every_key.json")).body_count() == 17);
}

TEST_CASE("trajectories of version 1.0 still open") {
  const Folder folder;
  const std::string name = GENERATE("finished.h5", "unfinished.h5");
  std::filesystem::copy_file(stored(name), folder / "old.h5");
  for (const char* command : {"report old.h5", "export old.h5 -o old.pvd", "export old.h5 -o old.mme",
                              "export old.h5 --frames position --body ball -o old.csv"}) {
    CAPTURE(command);
    CHECK(folder.jounce(command).status == 0);
  }
  CHECK_THAT(contents(folder / "old.csv"), says("\n0.02,6.02"));
  const Outcome analysis = folder.jounce("analyze old.h5 --cfc none --only peak_g --json");
  REQUIRE(analysis.status == 0);
  CHECK(nlohmann::json::parse(analysis.out)["channels"]["block"]["peak_g"].get<double>() > 0.99);

  const Trajectory old(folder / "old.h5");
  (void)folder.write("again.json", old.texts("scenario").at(0));
  REQUIRE(folder.jounce("run again.json").status == 0);
  check_end(folder / "again.h5", 0.2);
}

TEST_CASE("checkpoints of version 1.0 still resume") {
  const Folder folder;
  const std::string name = GENERATE("finished.h5", "unfinished.h5");
  std::filesystem::copy_file(stored(name), folder / "old.h5");
  if (name == "unfinished.h5")
    std::filesystem::copy_file(stored(name + ".checkpoint"), folder / "old.h5.checkpoint");
  (void)folder.write("again.json", Trajectory(folder / "old.h5").texts("scenario").at(0));
  const Outcome resumed = folder.jounce("run again.json -o old.h5 --resume --set duration=0.3");
  CAPTURE(resumed.err);
  REQUIRE(resumed.status == 0);
  CHECK_THAT(resumed.out, says("resumed"));
  check_end(folder / "old.h5", 0.3);
}

}  // namespace jounce::test::compatibility
