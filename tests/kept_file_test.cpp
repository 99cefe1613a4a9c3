// No output takes the place of what cannot be made again, and no damage to a trajectory goes unseen.
#include <fmt/format.h>

#include "channel_support.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"
#include "jounce/io/record.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test::kept {
namespace {

namespace fs = std::filesystem;

constexpr const char* resting = R"({"duration": 0.02, "output": {"sensor_rate": 1000}, "bodies": [
  {"name": "ground", "shape": {"type": "plane"}, "fixed": true},
  {"name": "box", "shape": {"type": "box", "size": [1, 1, 1]}, "mass": 1, "position": [0, 0, 0.5]}],
  "sensors": [{"name": "a", "type": "accelerometer", "body": "box"}]})";
constexpr const char* failing = " --set integrator.dt=0.01 --set contact.stiffness=1e9";

void stop_after(int steps, const Model& model, const fs::path& file, bool resume = false) {
  Simulation simulation(model, 1);
  REQUIRE_THROWS_AS(
      io::record(simulation, file, {.resume = resume, .should_stop = [&] { return --steps == 0; }}),
      RunError);
}

/// Every dataset that has a digest, as any command might read it.
std::vector<std::vector<double>> read_tables(const fs::path& file) {
  const io::TrajectoryReader reader(file);
  std::vector<std::vector<double>> tables;
  for (const std::string& path : reader.texts("digests/path")) tables.push_back(reader.all_rows(path).values);
  return tables;
}

}  // namespace

TEST_CASE("a finished trajectory is kept until the run that replaces it is complete") {
  const Folder folder;
  (void)folder.write("a.json", resting);
  REQUIRE(folder.jounce("run a.json").status == 0);
  const std::string good = contents(folder / "a.h5");
  for (int tries = 0; tries < 2; ++tries) {
    const Outcome failed = folder.jounce(std::string("run a.json") + failing);
    CHECK(failed.status == 1);
    CHECK_THAT(failed.err, says("kept as a.h5.earlier"));
    CHECK((contents(folder / "a.h5.earlier") == good));
  }
  CHECK_THAT(notes_of(io::read_channels(folder / "a.h5")), says("a.h5.earlier"));
  REQUIRE(folder.jounce("run a.json").status == 0);
  CHECK_FALSE((fs::exists(folder / "a.h5.earlier") || fs::exists(folder / "a.h5.earlier2")));
}

TEST_CASE("a run that is started again or extended keeps the frames that were there") {
  const Folder folder;
  const fs::path file = folder / "a.h5";
  const Model model = io::load_model(folder.write("a.json", resting));
  stop_after(5, model, file);
  const std::string before = contents(file);
  SECTION("with its checkpoint, from which it can still go on") {
    stop_after(1, model, file);
    CHECK((contents(folder / "a.h5.earlier") == before));
    CHECK_THAT(folder.jounce("run a.json -o a.h5.earlier --resume").out, says("resumed"));
  }
  SECTION("without its checkpoint") {
    fs::remove(folder / "a.h5.checkpoint");
    stop_after(1, model, file, true);
    CHECK((contents(folder / "a.h5.earlier") == before));
  }
  SECTION("once finished") {
    REQUIRE(folder.jounce("run a.json --resume").status == 0);
    const std::string finished = contents(file);
    stop_after(1, io::load_model(folder / "a.json", {"duration=1"}), file, true);
    CHECK((contents(folder / "a.h5.earlier") == finished));
  }
}

TEST_CASE("a trajectory replaces only another that may be written to, or an empty file") {
  const Folder folder;
  (void)folder.write("a.json", resting);
  H5Fclose(H5Fcreate((folder / "foreign.h5").c_str(), H5F_ACC_EXCL, H5P_DEFAULT, H5P_DEFAULT));
  fs::create_symlink(folder.write("notes.txt", "notes"), folder / "link.h5");
  (void)folder.write("text.h5", "notes");
  REQUIRE(folder.jounce("run a.json -o locked.h5").status == 0);
  fs::permissions(folder / "locked.h5", fs::perms::owner_read);
  for (const auto& [name, reason] : {std::pair("foreign.h5", "another program's"),
                                     {"link.h5", "notes.txt"},
                                     {"text.h5", "another kind"},
                                     {"locked.h5", "write-protected"}}) {
    const std::string before = contents(folder / name);
    const Outcome refused = folder.jounce(fmt::format("run a.json --set duration=0.01 -o {}", name));
    CHECK((refused.status == 2 && contents(folder / name) == before));
    CHECK_THAT(refused.err, says(reason));
  }
  for (const char* flag : {"", "--resume"}) {
    (void)folder.write("empty.h5", "");
    CHECK(folder.jounce(fmt::format("run a.json -o empty.h5 {}", flag)).status == 0);
  }
}

TEST_CASE("an export replaces neither a scenario's table nor a protected file") {
  const Folder folder;
  const std::string pulse = "time,ax\n0,0\n1,-5\n";
  (void)folder.write("pulse.csv", pulse);
  (void)folder.write("a.json", resting);
  REQUIRE(folder.jounce(R"(run a.json --set 'bodies.box.motion={"acceleration": "pulse.csv"}')").status == 0);
  CHECK_THAT(folder.jounce("export a.h5 -o pulse.csv").err, says("the scenario reads"));
  fs::permissions(folder.write("locked.csv", pulse), fs::perms::owner_read);
  CHECK_THAT(folder.jounce("export a.h5 -o locked.csv").err, says("write-protected"));
  CHECK((contents(folder / "pulse.csv") == pulse && contents(folder / "locked.csv") == pulse));
}

TEST_CASE("a flipped bit anywhere in a trajectory is found, or changes nothing") {
  const Folder folder;
  (void)folder.write("a.json", resting);
  REQUIRE(folder.jounce("run a.json").status == 0);
  const std::string sound = contents(folder / "a.h5");
  const std::vector<std::vector<double>> tables = read_tables(folder / "a.h5");
  Random random(14);
  int unseen = 0;
  for (int trial = 0; trial < 300; ++trial) {
    std::string bytes = sound;
    bytes[static_cast<std::size_t>(random.uniform(0, static_cast<double>(bytes.size())))] ^= 0x10;
    try {
      const auto read = read_tables(folder.write("flipped.h5", bytes));
      CHECK(read == tables);
      ++unseen;
    } catch (const InputError& error) {
      CHECK_THAT(error.what(), says("damaged"));
    }
  }
  CHECK(unseen <= 1);
  CHECK(folder.jounce("run a.json -o flipped.h5").status == 0);
}

TEST_CASE("a run is not resumed on frames that have been damaged") {
  const Folder folder;
  stop_after(5, io::load_model(folder.write("a.json", resting)), folder / "a.h5");
  CHECK(io::TrajectoryReader(folder / "a.h5").frame_count() > 0);
  haddr_t offset = 0;
  {
    const Trajectory file(folder / "a.h5");
    const hid_t table = H5Dopen2(file.id(), "bodies/position", H5P_DEFAULT);
    offset = H5Dget_offset(table);
    H5Dclose(table);
  }
  (void)folder.write("a.h5", contents(folder / "a.h5").replace(offset, 1, "x"));
  CHECK_THAT(folder.jounce("run a.json --resume").err, says("'bodies/position' has changed"));
}

}  // namespace jounce::test::kept
