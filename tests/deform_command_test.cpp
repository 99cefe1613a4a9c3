#include <nlohmann/json.hpp>

#include "files.hpp"

namespace jounce::test {

TEST_CASE("query follows a mesh through the files of its frames") {
  const Folder folder;
  // In millimetres: a tent whose tip, vertex 0, hangs down to this height.
  const auto tent = [&](const std::string& name, int tip, const std::string& faces = "") {
    (void)folder.write(name, "v 100 0 " + std::to_string(tip) +
                                 "\nv 900 0 2000\nv -500 800 2000\nv -500 -800 2000\n" + faces);
  };
  tent("tent.obj", 1000, "f 1 2 3\nf 1 3 4\nf 1 4 2\n");
  tent("1.obj", 600);
  tent("2.obj", -1000);
  (void)folder.write("short.obj", "v 0 0 0\n");
  (void)folder.write("s.json", R"({"bodies": [
    {"name": "tent", "shape": {"type": "mesh", "file": "tent.obj", "units": "mm"}, "position": [0, 0.2, 0.3]},
    {"name": "slab", "shape": {"type": "box", "size": [4, 4, 1]}},
    {"name": "far", "shape": {"type": "mesh", "file": "tent.obj", "units": "mm"}, "position": [0, 0.2, 9]},
    {"name": "ball", "shape": {"type": "sphere", "radius": 1}}]})");

  const Outcome answer = folder.jounce("query s.json --deform tent 1.obj 2.obj --deform far 1.obj --json");
  REQUIRE(answer.status == 0);
  CHECK_THAT(answer.err, says("leaves out 'ball'"));
  const nlohmann::json frames = nlohmann::json::parse(answer.out).at("frames");
  REQUIRE(frames.size() == 2);
  REQUIRE(frames[0]["pairs"].size() == 5);
  CHECK(frames[0]["pairs"][0]["distance"].is_null());
  const nlohmann::json& before = frames[0]["pairs"][1];
  CHECK(before["bodies"] == nlohmann::json::array({"tent", "slab"}));
  CHECK(before["impact"].is_null());
  CHECK_THAT(before["distance"].get<double>(), WithinAbs(0.4, 1e-12));
  const nlohmann::json& after = frames[1]["pairs"][1];
  CHECK(after["distance"] == 0);
  CHECK_THAT(after["impact"]["fraction"].get<double>(), WithinAbs(0.25, 1e-11));
  CHECK_THAT(after["impact"]["point"][1].get<double>(), WithinAbs(0.2, 1e-11));
  CHECK(after["impact"]["features"][0] == nlohmann::json::array({0}));
  // The body with fewer frames stays at its last.
  CHECK_THAT(frames[1]["pairs"][3]["distance"].get<double>(), WithinAbs(9.1, 1e-12));

  CHECK_THAT(folder.jounce("query s.json --deform tent 1.obj 2.obj").out,
             says("vertex-face at [0.1, 0.2, 0.5]") && says("2 frames, 1 impact"));
  for (const auto& [options, message] :
       {std::pair("tent", "found no file"), std::pair("tnt 1.obj", "'tent'"),
        std::pair("slab 1.obj", "not a mesh"),
        std::pair("tent 1.obj short.obj", "short.obj: found 1 vertices"),
        std::pair("tent none.obj", "none.obj"), std::pair("tent 1.obj --deform tent 2.obj", "twice"),
        std::pair("tent 1.obj --sweep 1", "excludes")}) {
    const Outcome refusal = folder.jounce(std::string("query s.json --deform ") + options);
    CHECK(refusal.status == 2);
    CHECK(refusal.out.empty());
    CHECK_THAT(refusal.err, says(message));
  }
}

}  // namespace jounce::test
