#include "files.hpp"
#include "jounce/collision/csg.hpp"
#include "jounce/collision/query.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test::csg_keys {
namespace {

Scenario read_text(const std::string& text) {
  const Folder folder;
  return io::load_scenario(folder.write("s.json", text));
}

Scenario with_shape(const std::string& shape) {
  return read_text(R"({"duration": 1, "bodies": [{"fixed": true, "shape": )" + shape + "}]}");
}

double height_of(const Scenario& scenario) {
  return 1 - collision::cast_ray(scenario.bodies[0].shape, {}, {{0.1, 0, 1}, {0, 0, -1}}).value().distance;
}

}  // namespace

TEST_CASE("csg shapes are read, and are written so that they read back the same") {
  // The top of each is at z = 0.05 where x = 0.1.
  const std::string shape =
      GENERATE(R"({"type": "torus", "radius": 0.1, "tube_radius": 0.05, "tolerance": 0.01})",
               R"({"type": "cone", "radius": 0.3, "top_radius": 0.05, "length": 0.16666666666666667})",
               R"({"type": "csg", "difference": [
         {"shape": {"type": "csg", "intersection": [{"shape": {"type": "box", "size": [1, 1, 1]}},
                                                    {"shape": {"type": "plane"}, "position": [0, 0, 0.2]}]}},
         {"shape": {"type": "csg", "union": [{"shape": {"type": "cylinder", "radius": 0.2, "length": 2}}]},
          "position": [0.1, 0, 0.25], "orientation": {"axis": [1, 0, 0], "degrees": 90}}]})");
  const Scenario scenario = with_shape(shape);
  CHECK_THAT(height_of(scenario), WithinAbs(0.05, 1e-14));
  const std::string text = io::to_json(scenario);
  const Scenario again = read_text(text);
  CHECK(height_of(again) == height_of(scenario));
  CHECK(io::to_json(again) == text);
}

TEST_CASE("a placed solid is written as a csg, and one with a function as its mesh") {
  using collision::Csg;
  const auto written = [](const Csg& solid) {
    return io::to_json({.bodies = {{.name = "solid", .shape = Shape::csg(solid), .fixed = true}}});
  };
  CHECK_THAT(height_of(read_text(written(Csg::box({1, 1, 1}).placed({{0, 0, -0.45}})))),
             WithinAbs(0.05, 1e-14));
  const Csg ball =
      Csg::function([](const Vec3& point) { return point.norm() - 1; }, -Vec3::Ones(), Vec3::Ones());
  CHECK_THAT(written(ball), says(R"("type":"mesh")"));
}

TEST_CASE("a slip in a csg is named by its key") {
  const std::string box = R"({"shape": {"type": "box", "size": [1, 1, 1]}})";
  const auto [keys, message] = GENERATE_COPY(table<std::string, std::string>(
      {{R"("tolerance": 1)", "just one of"},
       {R"("union": [], "difference": [])", "just one of"},
       {R"("union": [])", "shape.union: the list is empty"},
       {R"("union": [{"shape": {"type": "convex"}}])",
        "union.0.shape.type: a 'convex' cannot be part of a csg"},
       {R"("union": [{"shape": {"type": "conw"}}])", "Did you mean 'cone'?"},
       {R"("union": [{"shape": {"type": "torus", "radius": 1, "tube_radius": 2}}])",
        "union.0.shape.tube_radius"},
       {R"("union": [{"shape": {"type": "plane"}}])", "shape: the solid has no bounds"},
       {R"("difference": [)" + box + "," + box + "]", "shape: the solid is empty"},
       {R"("tolerance": -1, "union": [)" + box + "]", "shape.tolerance"}}));
  CHECK_THROWS_WITH(with_shape(R"({"type": "csg", )" + keys + "}"), says(message));
}

}  // namespace jounce::test::csg_keys
