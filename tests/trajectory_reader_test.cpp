// What analyze, report and export make of a trajectory that is unfinished or damaged.
#include "jounce/io/detail/trajectory_reader.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "files.hpp"
#include "fuzz/trajectory_editor.hpp"
#include "jounce/io/paraview.hpp"
#include "jounce/io/record.hpp"
#include "jounce/io/report.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test {
namespace {

using fuzz::StoredTable;
using fuzz::TrajectoryEditor;

/// 6 frames and 101 samples of a wedge that lies on the ground.
std::filesystem::path record_wedge(const Folder& folder, const std::vector<std::string>& overrides = {}) {
  Simulation simulation(io::model_from_json(R"({"duration": 0.005, "output": {"rate": 1000}, "bodies": [
    {"name": "ground", "shape": {"type": "plane"}, "fixed": true},
    {"name": "wedge", "shape": {"type": "convex", "vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]},
     "mass": 1, "velocity": [0, 0, -0.01]}],
    "sensors": [{"name": "a", "type": "accelerometer", "body": "wedge"}, {"name": "b", "type": "gyro", "body": "wedge"}],
    "limits": [{"sensor": "a", "criterion": "peak_g", "max": 1e6}]})",
                                            {}, overrides));
  io::record(simulation, folder / "run.h5");
  return folder / "run.h5";
}

/// As a kill leaves it, with the second sensor trailing the first. What is not data yet is NaN.
void leave_unfinished(const std::filesystem::path& file, std::size_t frames, std::size_t samples) {
  const TrajectoryEditor editor(file);
  const auto keep = [&](const std::string& path, std::size_t rows) {
    editor.change(path, [&](StoredTable& table) {
      table.type = StoredTable::Type::real;
      const std::size_t kept = rows * table.numbers.size() / table.shape.at(0);
      std::ranges::fill(std::span(table.numbers).subspan(kept), std::nan(""));
    });
  };
  for (const char* path : {"time", "bodies/position", "bodies/orientation", "bodies/velocity",
                           "bodies/contact_force", "energy/kinetic", "pairs/frame_rows"})
    keep(path, frames);
  for (const std::string name : {"/time", "/value"}) {
    keep("sensors/a" + name, samples + 5);
    keep("sensors/b" + name, samples);
  }
  for (const char* path : {"summary", "sensors/a/peak", "sensors/b/peak"}) editor.remove(path);
  editor.change("frames_written", [&](StoredTable& count) { count.numbers = {static_cast<double>(frames)}; });
  editor.set_attribute(".", "complete", {.type = StoredTable::Type::integer, .numbers = {0}});
}

nlohmann::json data_of_page(const std::string& page) {
  const std::size_t first = page.find('>', page.find("id=\"data\"")) + 1;
  return nlohmann::json::parse(page.substr(first, page.find('<', first) - first));
}

TEST_CASE("analyze, report and export work on an unfinished run, and say that it is one", "[long]") {
  const Folder folder;
  using Counts = std::pair<std::size_t, std::size_t>;
  for (const Counts& counts : {Counts{0, 0}, {1, 0}, {1, 1}, {1, 2}, {0, 15}, {2, 0}, {4, 50}}) {
    const std::size_t frames = counts.first;
    const std::size_t samples = counts.second;
    CAPTURE(frames, samples);
    leave_unfinished(record_wedge(folder), frames, samples);
    const auto answer = [&](const std::string& arguments, int status = 0) {
      const Outcome outcome = folder.jounce(arguments);
      CAPTURE(arguments, outcome.err);
      REQUIRE(outcome.status == status);
      CHECK_THAT(outcome.err, says("run is unfinished"));
      return outcome.out;
    };
    const auto lines_in = [&](const char* name) {
      return static_cast<std::size_t>(std::ranges::count(contents(folder / name), '\n'));
    };
    // A limit that cannot be judged is not met.
    const nlohmann::json analysis = nlohmann::json::parse(answer("analyze run.h5 --json", 1));
    CHECK((analysis["complete"] == false && analysis["verdict"] == "unknown"));
    CHECK((analysis["channels"].is_object() && analysis["channels"].size() == (samples < 2 ? 0U : 2U)));

    answer("report run.h5 -o run.html");
    const nlohmann::json page = data_of_page(contents(folder / "run.html"));
    CHECK((page["complete"] == false && page["frames"] == frames && page["summary"].is_null()));

    answer("export run.h5 -o run.csv");
    CHECK(lines_in("run.csv") == 1 + (samples < 2 ? frames : samples));
    answer("export run.h5 -o frames.csv --frames all");
    CHECK(lines_in("frames.csv") == 1 + frames);
    answer("export run.h5 -o run.mme");
    CHECK_THAT(contents(folder / "Channel/run.chn"),
               says(samples >= 2 ? ":6\r" : (frames > 0 ? ":38\r" : ":0\r")));
    answer("export run.h5 -o run.pvd");
    CHECK(lines_in("run.pvd") == 5 + 2 * frames);
  }
}

TEST_CASE("an unfinished run can already be over a limit, but not yet under one") {
  const Folder folder;
  leave_unfinished(record_wedge(folder), 4, 50);
  const io::ChannelFile file = io::read_channels(folder / "run.h5");
  const auto outcome = [&](const analysis::Requirement& limit) {
    return io::analyze(file, {.limits = {limit}}).verdicts.back().outcome;
  };
  CHECK(outcome({.channel = "a", .criterion = "peak_g", .max = 1e-6}) == analysis::Outcome::fail);
  CHECK(outcome({.channel = "a", .criterion = "peak_g", .min = 1e6}) == analysis::Outcome::unknown);
}

TEST_CASE("the report of a run with one frame spans the whole run") {
  const Folder folder;
  const nlohmann::json page = data_of_page(io::report_page(record_wedge(folder, {"output.rate=100"})));
  CHECK((page["frames"] == 1 && page["reached"] == 0.005));
}

TEST_CASE("a missing folder for an export is bad input") {
  const Folder folder;
  record_wedge(folder);
  for (const std::string extension : {"csv", "mme", "pvd"}) {
    const Outcome outcome = folder.jounce("export run.h5 -o nowhere/run." + extension);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, says("no such folder"));
  }
}

TEST_CASE("a table that does not fit the rest of a trajectory is named") {
  const Folder folder;
  const std::string sound = contents(record_wedge(folder));
  const auto check = [&](const std::string& path, const std::string& problem,
                         const std::function<void(StoredTable&)>& damage) {
    CAPTURE(path, problem);
    const std::filesystem::path file = folder.write("damaged.h5", sound);
    TrajectoryEditor(file).change(path, damage);
    CHECK_THROWS_WITH(io::report_page(file), says("'" + path + "' " + problem));
    CHECK_THROWS_WITH(io::export_paraview(file, folder / "out.pvd"), says("'" + path + "' " + problem));
  };
  check("frames_written", "holds 7", [](StoredTable& table) { table.numbers = {7}; });
  check("time", "does not rise", [](StoredTable& table) { table.numbers.at(2) = 0; });
  check("bodies/position", "holds nan", [](StoredTable& table) { table.numbers.at(9) = std::nan(""); });
  check("bodies/position", "does not hold 6", [](StoredTable& table) { table.shape.back() = 2; });
  check("bodies/position", "is missing or damaged", [](StoredTable& table) { table.shape.front() = 3; });
  check("bodies/name", "does not name each", [](StoredTable& table) { table.shape = {1U << 26U}; });
  check("bodies/shape_rows", "holds 3", [](StoredTable& table) { table.numbers.back() = 3; });
  check("pairs/frame_rows", "holds ranges", [](StoredTable& table) { table.numbers.at(10) = 0; });
  check("shapes/triangles", "holds 4", [](StoredTable& table) { table.numbers.front() = 4; });
  check("shapes/triangle_rows", "holds a range", [](StoredTable& table) { table.numbers.front() = 1; });
  check("shapes/vertices", "claims 2.01e+08", [](StoredTable& table) { table.shape.front() = 1U << 26U; });
}

}  // namespace
}  // namespace jounce::test
