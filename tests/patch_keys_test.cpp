#include "files.hpp"
#include "jounce/collision/query.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test::patch_keys {
namespace {

Scenario with_shape(const Folder& folder, const std::string& shape) {
  return io::load_scenario(
      folder.write("s.json", R"({"duration": 1, "bodies": [{"fixed": true, "shape": )" + shape + "}]}"));
}

}  // namespace

TEST_CASE("shapes of patches are read, and are written so that they read back the same") {
  // Each is an arch along x, whose crown is 0.1 m above the origin.
  const std::string shape =
      GENERATE(R"({"type": "bezier", "file": "arch.bpt", "units": "cm", "tolerance": 0.001})",
               R"({"type": "bezier", "scale": [1, 2, 0.01], "tolerance": 0.001, "patches":
          [[[[-1, -1, 0], [-1, 0, 20], [-1, 1, 0]], [[1, -1, 0], [1, 0, 20], [1, 1, 0]]]]})",
               R"({"type": "nurbs", "units": "cm", "tolerance": 0.001, "patches": [{"degrees": [1, 2],
          "points": [[[-9, -9, 0], [-9, 0, 15], [-9, 9, 0]], [[9, -9, 0], [9, 0, 15], [9, 9, 0]]],
          "weights": [[1, 2, 1], [1, 2, 1]], "knots": [[0, 1, 2, 3], [0, 0, 0, 1, 1, 1]]}]})");
  const Folder folder;
  std::ofstream(folder / "arch.bpt") << "1\n1 2\n-9 -9 0\n-9 0 20\n-9 9 0\n9 -9 0\n9 0 20\n9 9 0\n";
  const std::string written = io::to_json(with_shape(folder, shape));
  CHECK_THAT(written, says(R"("tolerance":0.001)"));
  const Scenario again = io::load_scenario(folder.write("again.json", written));
  CHECK(io::to_json(again) == written);
  CHECK_THAT(collision::nearest_point(again.bodies.at(0).shape, {}, {0.01, 0, 0.3}).distance,
             WithinAbs(0.2, 1e-14));
}

TEST_CASE("a slip in a shape of patches is named by its key") {
  const Folder folder;
  const std::string net = "[[[0, 0, 0], [0, 1, 0]], [[1, 0, 0], [1, 1, 1]]]";
  CHECK_THROWS_WITH(with_shape(folder, R"({"type": "bezier", "patches": [[[[0, 0, 0], [0, 1, 0]], []]]})"),
                    says("shape.patches.0.1: this row has 0 points"));
  CHECK_THROWS_WITH(with_shape(folder, R"({"type": "bezier", "patches": [{"points": )" + net + "}]}"),
                    says("\"nurbs\""));
  CHECK_THROWS_WITH(with_shape(folder, R"({"type": "bezier", "file": "a.bpt", "patches": [)" + net + "]}"),
                    says("'file' is given too"));
  CHECK_THROWS_WITH(with_shape(folder, R"({"type": "bezier", "tolerance": 0, "patches": [)" + net + "]}"),
                    says("shape.tolerance"));
  CHECK_THROWS_WITH(
      with_shape(folder, R"({"type": "nurbs", "patches": [{"degrees": [1, 2], "points": )" + net + "}]}"),
      says("shape.patches.0.degrees.1"));
}

}  // namespace jounce::test::patch_keys
