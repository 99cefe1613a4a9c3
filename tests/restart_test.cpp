#include <thread>

#include "files.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/record.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test::restart {
namespace {

io::Recorded record(const Model& model, const std::filesystem::path& file,
                    const io::RecordOptions& options = {}, int threads = 1) {
  Simulation simulation(model, threads);
  return io::record(simulation, file, options);
}

/// Returns whether the run reached its end within so many steps.
bool resume_for(std::size_t steps, const Model& model, const std::filesystem::path& file, int threads = 1) {
  try {
    record(model, file, {.resume = true, .should_stop = [&] { return --steps == 0; }}, threads);
  } catch (const RunError& error) {
    REQUIRE_THAT(error.what(), says("has a checkpoint"));
    return false;
  }
  return true;
}

Model shortened(const std::string& name, const std::string& duration) {
  return io::load_model(shipped(name), {"duration=" + duration});
}

Model short_heap(const Integrator& integrator, double duration) {
  Scenario scenario = heap(4, 2, 2);
  scenario.integrator = integrator;
  scenario.duration = duration;
  scenario.output.contacts = true;
  scenario.sensors = {{.name = "jolt", .type = SensorType::accelerometer, .body = "part1"}};
  return Model(scenario);
}

void check_broken_run(const Model& model) {
  const Folder folder;
  std::size_t steps = 0;
  record(model, folder / "whole.h5", {.should_stop = [&] { return ++steps == 0; }});
  int stops = 0;
  while (!resume_for(steps / 8 + 1, model, folder / "broken.h5", 1 + stops % 3)) REQUIRE(++stops < 20);
  CHECK(stops >= 6);
  CHECK((contents(folder / "broken.h5") == contents(folder / "whole.h5")));
  CHECK_FALSE(std::filesystem::exists(folder / "broken.h5.checkpoint"));
}

}  // namespace

TEST_CASE("a run that is stopped and resumed on other threads gives the same bytes", "[long]") {
  SECTION("mixed shapes") { check_broken_run(short_heap({}, 0.305)); }
  SECTION("error control") { check_broken_run(short_heap({.method = Method::dopri5}, 0.15)); }
  SECTION("frames between stated steps") { check_broken_run(short_heap({.dt = 1.3e-4}, 0.2)); }
  SECTION("joints, belts, drives and dents") { check_broken_run(shortened("sled", "0.1")); }
  SECTION("sleep") { check_broken_run(io::load_model(shipped("box_stack"), {"integrator.sleep=true"})); }
}

TEST_CASE("so does every other kind of scene", "[long]") {
  const auto [name, duration] = GENERATE(table<std::string, std::string>({{"two_cars", "0.25"},
                                                                          {"barrier", "0.15"},
                                                                          {"cushioned_drop", "0.02"},
                                                                          {"funnel", "0.22"},
                                                                          {"pyramid", "0.05"},
                                                                          {"bezier_bowl", "0.3"},
                                                                          {"medial_toys", "0.3"}}));
  CAPTURE(name);
  check_broken_run(shortened(name, duration));
}

TEST_CASE("a finished run that is extended gives the bytes of a longer one", "[long]") {
  const auto check = [](const Model& brief, const Model& longer) {
    const Folder folder;
    record(longer, folder / "whole.h5");
    record(brief, folder / "out.h5");
    CHECK(record(longer, folder / "out.h5", {.resume = true}, 2).resumed_from.value() > 0);
    CHECK((contents(folder / "out.h5") == contents(folder / "whole.h5")));
    CHECK(record(longer, folder / "out.h5", {.resume = true}).resumed_from == longer.scenario().duration);
    CHECK((contents(folder / "out.h5") == contents(folder / "whole.h5")));
  };
  // These end between two frames, before the bodies have fallen far, and within the sled's pulse.
  check(short_heap({}, 0.0345), short_heap({}, 0.3));
  check(short_heap({.dt = 1.3e-4}, 0.155), short_heap({.dt = 1.3e-4}, 0.2));
  check(shortened("sled", "0.0305"), shortened("sled", "0.09"));
}

TEST_CASE("resuming refuses a changed scenario, says what changed and harms nothing") {
  const Folder folder;
  const auto write_part = [&](const std::string& name, const std::string& tip) {
    return folder.write(
        name, "v 0 0 0\nv .1 0 0\nv 0 .1 0\nv 0 0 " + tip + "\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n");
  };
  write_part("part.obj", ".1");
  const auto scene =
      folder.write("scene.json", R"({"duration": 0.1, "contact": {"stiffness": 1e5}, "bodies": [
    {"name": "ground", "shape": {"type": "plane"}, "fixed": true},
    {"name": "part", "shape": {"type": "mesh", "file": "part.obj"}, "mass": 1}]})");
  const auto out = folder / "out.h5";
  REQUIRE_FALSE(resume_for(40, io::load_model(scene), out));
  const std::string before = contents(out) + contents(folder / "out.h5.checkpoint");
  const auto resume = [&](const std::vector<std::string>& changes) {
    return record(io::load_model(scene, changes), out, {.resume = true});
  };
  CHECK_THROWS_WITH(resume({"bodies.part.mass=2", "contact.friction=0.1"}),
                    says("'bodies.part.mass' was 1.0, and is now 2.0") && says("'contact.friction' was 0.5"));
  CHECK_THROWS_WITH(resume({"bodies.part.velocity=[1,0,0]"}), says("was not set, and is now [1.0,0.0,0.0]"));
  CHECK_THROWS_WITH(resume({"duration=0.001"}), says("since it has reached"));
  write_part("part.obj", ".11");
  CHECK_THROWS_WITH(resume({}), says("the shape of 'part' has other contents"));
  CHECK((contents(out) + contents(folder / "out.h5.checkpoint") == before));

  write_part("moved.obj", ".1");
  CHECK(resume({"bodies.part.shape.file=moved.obj"}).resumed_from.value() > 0);
  CHECK_THROWS_WITH(resume({"duration=0.05"}), says("'duration' was 0.1, and is now 0.05"));
}

TEST_CASE("the pace of the clock changes no byte of a trajectory") {
  const Folder folder;
  const Model model = short_heap({}, 0.209);
  record(model, folder / "quick.h5");
  Simulation simulation(model, 1);
  bool has_paused = false;
  // After the last frame, so that the samples are written once more.
  const auto pause = [&] {
    if (simulation.time() > 0.205 && !std::exchange(has_paused, true))
      std::this_thread::sleep_for(std::chrono::milliseconds(220));
    return false;
  };
  io::record(simulation, folder / "slow.h5", {.should_stop = pause});
  CHECK((contents(folder / "slow.h5") == contents(folder / "quick.h5")));
}

TEST_CASE("a run that is too long can be stopped and given an earlier end") {
  const Folder folder;
  record(short_heap({}, 0.205), folder / "whole.h5");
  REQUIRE_FALSE(resume_for(30, short_heap({}, 20), folder / "out.h5"));
  CHECK(record(short_heap({}, 0.205), folder / "out.h5", {.resume = true}).resumed_from.value() > 0);
  CHECK((contents(folder / "out.h5") == contents(folder / "whole.h5")));
}

TEST_CASE("a run stays resumable when its scenario is written another way, or its name is very long") {
  const Folder folder;
  const auto stack = [](const std::string& zero) {
    return io::load_model(shipped("box_stack"), {"duration=0.2", "gravity=[" + zero + ",0,-9]"});
  };
  const auto out = folder / (std::string(250, 'n') + ".h5");
  for (const char* zero : {"0.0", "-0.0", "0.0"}) REQUIRE_FALSE(resume_for(10, stack(zero), out));
  CHECK(record(stack("-0.0"), out, {.resume = true}).resumed_from.value() > 0);
}

TEST_CASE("a run replaces no file of another kind") {
  const Folder folder;
  CHECK_THROWS_WITH(record(short_heap({}, 0.01), folder.write("pulse.csv", "0,1")), says("of another kind"));
  CHECK(contents(folder / "pulse.csv") == "0,1");
}

TEST_CASE("resuming refuses a checkpoint that is damaged or does not belong") {
  const Folder folder;
  const Model model = short_heap({}, 0.2);
  REQUIRE_FALSE(resume_for(60, short_heap({.accuracy = Accuracy::fast}, 0.2), folder / "other.h5"));
  REQUIRE_FALSE(resume_for(30, model, folder / "out.h5"));
  const std::string early = contents(folder / "out.h5");
  const std::string good = contents(folder / "out.h5.checkpoint");
  const auto resume_with = [&](const std::string& checkpoint) {
    (void)folder.write("out.h5.checkpoint", checkpoint);
    record(model, folder / "out.h5", {.resume = true});
  };
  std::string flipped = good;
  flipped[good.size() / 2] ^= 4;
  CHECK_THROWS_WITH(resume_with(flipped), says("damaged"));
  CHECK_THROWS_WITH(resume_with(good.substr(0, 1000)), says("cut short"));
  CHECK_THROWS_WITH(resume_with(""), says("not a checkpoint"));
  CHECK_THROWS_WITH(resume_with(contents(folder / "other.h5.checkpoint")), says("another run"));

  (void)folder.write("out.h5.checkpoint", good);
  REQUIRE_FALSE(resume_for(300, model, folder / "out.h5"));
  (void)folder.write("out.h5", early);
  CHECK_THROWS_WITH(record(model, folder / "out.h5", {.resume = true}), says("further on"));
  CHECK_THROWS_AS(record(model, folder.write("notes.h5", "my notes"), {.resume = true}), InputError);
  CHECK(contents(folder / "notes.h5") == "my notes");
}

TEST_CASE("a run that stopped itself is not resumed") {
  const Folder folder;
  const Model model({.integrator = {.dt = 1e-3},
                     .contact = {.stiffness = 1e9},
                     .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 0.6})}});
  CHECK_THROWS_AS(record(model, folder / "out.h5"), RunError);
  CHECK_THROWS_WITH(record(model, folder / "out.h5", {.resume = true}), says("would stop again"));
}

}  // namespace jounce::test::restart
