// The scenario's keys for medial meshes, and the shipped scenario that uses them.
#include "files.hpp"
#include "jounce/collision/query.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test::medial {
namespace {

std::string scene_with(const std::string& keys) {
  return R"({"duration": 1, "bodies": [{"name": "it", "density": 1, "shape": {"type": "medial", )" + keys +
         "}}]}";
}

}  // namespace

TEST_CASE("a medial shape is the same from a file, listed, and written again", "[long]") {
  const Folder folder;
  (void)folder.write("part.ma", "4 1 1\nv 0 0 0 10\nv 30 0 0 10\nv 0 30 0 10\nv 0 0 30 5\ne 0 3\nf 0 1 2\n");
  const std::string keys = GENERATE(
      as<std::string>(), R"("file": "part.ma")",
      R"("spheres": [[0, 0, 0, 10], [30, 0, 0, 10], [0, 30, 0, 10], [0, 0, 30, 5]], "cones": [[0, 3]], "slabs": [[0, 1, 2]])");
  const Scenario read = io::load_scenario(
      folder.write("scene.json", scene_with(keys + R"(, "units": "cm", "scale": 2, "tolerance": 0.03)")));
  const std::string written = io::to_json(read);
  const Scenario again = io::load_scenario(folder.write("again.json", written));
  CHECK(io::to_json(again) == written);
  CHECK_THAT(written, says("tolerance"));
  for (const Scenario* scenario : {&read, &again}) {
    const auto distance = [&](const Vec3& point) {
      return proximity(scenario->bodies[0].shape, {}, Shape::sphere(0.1), {point}).distance;
    };
    CHECK_THAT(distance({0, 0, 1}), WithinAbs(0.2, 1e-14));
    CHECK_THAT(distance({0.2, 0.2, -1}), WithinAbs(0.7, 1e-14));
  }
}

TEST_CASE("a slip in a medial shape gets its key") {
  const std::string ball = R"("spheres": [[0, 0, 0, 1]], )";
  const std::vector<std::pair<std::string, std::string>> slips{
      {R"("spheres": [[0, 0, 1]])", "shape.spheres.0"},
      {R"("spheres": [[0, 0, 0, 1], [0, 0, 0, -1]])", "shape.spheres.1"},
      {R"("spheres": [])", "shape.spheres"},
      {ball + R"("cones": [[0, 1]])", "shape.cones.0.1"},
      {ball + R"("slabs": [[0, 0]])", "shape.slabs.0"},
      {ball + R"("scale": [1, 2, 1])", "shape.scale"},
      {ball + R"("tolerance": -1)", "shape.tolerance"},
      {ball + R"("file": "part.ma")", "'file' is given too"},
      {R"("file": "absent.ma")", "absent.ma"}};
  for (const auto& [keys, message] : slips)
    CHECK_THROWS_WITH(io::model_from_json(scene_with(keys)), says(message));
}

TEST_CASE("the medial toys come to rest, and the floor bears them all", "[long]") {
  Simulation run(io::load_model(shipped("medial_toys")), 1);
  run.advance_to(run.model().scenario().duration);
  CHECK(run.model().warnings().empty());
  CHECK(run.warnings().empty());
  double weight = 0;
  for (std::size_t i = 1; i < run.model().body_count(); ++i) {
    weight += g * run.model().mass_properties({i}).mass;
    CHECK(run.body({i}).velocity.norm() < 1e-3);
  }
  CHECK_THAT(run.contact_forces().on_body[0].z(), WithinRel(-weight, 0.01));
  // The bone lies on its four knobs.
  CHECK_THAT(run.body(run.model().body("bone")).position.z(), WithinAbs(0.009, 1e-5));
}

}  // namespace jounce::test::medial
