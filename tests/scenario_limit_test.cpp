// Small texts that ask for too much.
#include <fmt/format.h>

#include "files.hpp"
#include "jounce/io/scenario_file.hpp"
#include "repeated.hpp"

namespace jounce::test::scenario_limits {
namespace {

const std::string bead = R"({"type": "sphere", "radius": 0.1})";

Model with_keys(const Folder& folder, const std::string& keys) {
  return io::load_model(folder.write("scene.json", R"({"duration": 1, )" + keys + "}"));
}

std::string body_of(const std::string& shape, const std::string& keys = "") {
  return R"("bodies": [{"name": "a", "mass": 1, )" + keys + R"("shape": )" + shape + "}]";
}

std::string includes_of(const std::string& file, int count) {
  std::string items;
  for (int i = 0; i < count; ++i) items += fmt::format(R"({{"file": "{}", "name": "p{}"}},)", file, i);
  return R"("includes": [)" + items + "]";
}

}  // namespace

TEST_CASE("shapes and includes may be nested only so deep") {
  const Folder folder;
  for (const std::string kind : {R"("compound", "parts")", R"("csg", "union")"}) {
    const auto nested = [&](std::size_t depth) {
      return body_of(repeated(R"({"type": )" + kind + R"(: [{"shape": )", depth) +
                     R"({"type": "box", "size": [1, 1, 1]})" + repeated("}]}", depth));
    };
    CHECK_THAT(
        io::load_scenario(folder.write("deep.json", R"({"duration": 1, )" + nested(31) + "}")).bodies[0].name,
        says("a"));
    CHECK_THROWS_WITH(with_keys(folder, nested(32)), says("nested more than 100 deep"));
  }
  (void)folder.write("0.json", "{" + body_of(bead) + "}");
  for (int level = 1; level <= 16; ++level)
    (void)folder.write(fmt::format("{}.json", level),
                       "{" + includes_of(fmt::format("{}.json", level - 1), 1) + "}");
  CHECK(with_keys(folder, includes_of("15.json", 1)).body_count() == 1);
  CHECK_THROWS_WITH(with_keys(folder, includes_of("16.json", 1)), says("nested more than 16 deep"));
}

TEST_CASE("a scenario that is too large is refused before it is parsed") {
  const Folder folder;
  std::filesystem::resize_file(folder.write("vast.json", "{}"), (1U << 28U) + 1);
  CHECK_THROWS_WITH(io::load_model(folder / "vast.json"), says("vast.json: ") && says("more than 256 MiB"));
  CHECK_THROWS_WITH(with_keys(folder, includes_of("vast.json", 1)), says("includes.p0: ") && says("256 MiB"));
  CHECK_THROWS_WITH(io::model_from_json("[" + repeated("0,", 20'000'000) + "0]"),
                    says("more than 20000000 values"));
}

TEST_CASE("what includes, copies and tables multiply is counted as a whole", "[long]") {
  const Folder folder;
  const std::string grid = R"("repeat": {"count": [100, 100, 100], "step": [1, 1, 1]}, )";
  (void)folder.write("grid.json", "{" + body_of(bead, grid) + "}");
  CHECK_THROWS_WITH(with_keys(folder, includes_of("grid.json", 11)),
                    says("includes.p10: ") && says("1.1e+07 bodies, and the limit is 1e+07"));

  std::string pulse = "t [s],ax [g]\n";
  for (int row = 0; row < 10'000; ++row) pulse += fmt::format("{},1\n", row);
  (void)folder.write("pulse.csv", pulse);
  (void)folder.write("sled.json", "{" + body_of(bead, R"("motion": {"acceleration": "pulse.csv"}, )") + "}");
  CHECK_THROWS_WITH(with_keys(folder, includes_of("sled.json", 1001)),
                    says("includes.p1000: ") && says("more than 10000000 rows"));

  std::string settings;
  for (int i = 0; i <= 1000; ++i) settings += fmt::format(R"("bodies.{}.mass": 1,)", i);
  CHECK_THROWS_WITH(with_keys(folder, R"("includes": [{"file": "grid.json", "set": {)" + settings + "}}]"),
                    says("includes.0.set: it has 1001 keys"));
}

TEST_CASE("materials count as kinds only if their contacts differ") {
  Scenario scenario;
  for (int i = 0; i < 2049; ++i) {
    scenario.bodies.push_back(ball(fmt::format("b{}", i), 0.1, 1, Vec3(i, 0, 0)));
    scenario.bodies.back().material = std::to_string(i);
    scenario.materials[std::to_string(i)] = {.density = 1 + i, .contact = {.friction = 0.1 * (i % 3)}};
  }
  CHECK(Model(scenario).body_count() == 2049);
  for (auto& [name, material] : scenario.materials) material.contact.friction = 1e-4 * std::stod(name);
  CHECK_THROWS_WITH(Model(scenario), says("2049 kinds of body apart, and the limit is 2048"));
}

TEST_CASE("a model has only so many sensors") {
  Scenario scenario{.bodies = {ball("a", 0.1, 1, Vec3::Zero())}};
  for (int i = 0; i < 10'000; ++i)
    scenario.sensors.push_back({.name = std::to_string(i), .type = SensorType::gyro, .body = "a"});
  CHECK(Model(scenario).scenario().sensors.size() == 10'000);
  scenario.sensors.push_back({.name = "last", .type = SensorType::gyro, .body = "a"});
  CHECK_THROWS_WITH(Model(scenario), says("sensors: there are 10001, and the limit is 10000"));
}

TEST_CASE("a model has only so many links and loads", "[long]") {
  Scenario scenario{.bodies = {ball("a", 0.1, 1, Vec3::Zero())}};
  scenario.springs.assign(1'000'001, {.bodies = {"world", "a"}, .points = {Vec3::UnitZ(), Vec3::Zero()}});
  CHECK_THROWS_WITH(Model(std::move(scenario)), says("springs: there are 1000001"));
  Scenario loaded{.bodies = {ball("a", 0.1, 1, Vec3::Zero())}};
  loaded.bodies[0].repeat = {{100, 100, 1}, Vec3::Ones()};
  loaded.loads.assign(1001, {.body = "a"});
  CHECK_THROWS_WITH(Model(loaded), says("loads.1000.body: the loads come to more than 10000000"));
}

}  // namespace jounce::test::scenario_limits
