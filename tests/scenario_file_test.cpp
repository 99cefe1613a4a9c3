#include "jounce/io/scenario_file.hpp"

#include "files.hpp"

namespace jounce::test {
namespace {

const std::string plain = R"({
  "duration": 1,
  "contact": {"friction": 0.4},
  "bodies": [
    {"name": "ground", "shape": {"type": "plane"}, "fixed": true},
    {"name": "crate",
     "shape": {"type": "box", "size": [0.1, 0.2, 0.3]},
     "mass": 2,
     "position": [0, 0, 1]}
  ]
})";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

Model load(const std::string& text, const std::vector<std::string>& overrides = {}) {
  const Folder folder;
  return io::load_model(folder.write("scene.json", text), overrides);
}

}  // namespace

TEST_CASE("an error gives the file, line, key, what was found and what to write") {
  struct Mistake {
    std::string right, wrong, place, remedy;
  };
  const std::vector<Mistake> mistakes{
      {"friction", "fricton", "line 3, contact.fricton", "Did you mean 'friction'?"},
      {"0.4", "-0.4", "line 3, contact.friction: found -0.4", "0 or more"},
      {"0.4}", R"(0.4, "damping": 1, "restitution": 0.5})", "line 3, contact.damping", "Remove one"},
      {R"("mass": 2)", R"("mass": "2 kg")", "line 8, bodies.crate.mass: found the text '2 kg'",
       "without quotes"},
      {R"("mass": 2)", R"("mass": 0)", "line 8, bodies.crate.mass: found 0", "positive mass"},
      {R"("mass": 2,)", "", "line 6, bodies.crate: 'crate' has no mass", "'density'"},
      {R"("mass": 2)", R"("material": "oak")", "line 8, bodies.crate.material", "None is defined"},
      {R"("mass": 2)", R"("mass": 2, "mass": 3)", "line 8: the key 'mass' is given twice", "Keep one"},
      {R"("mass": 2)", R"("mass": 2, "inertia": [1, 1, 3])", "line 8, bodies.crate.inertia",
       "sum of the other two"},
      {R"("mass": 2)", R"("mass": 2, "orientation": [0, 0, 0, 2])", "line 8, bodies.crate.orientation",
       "length 1"},
      {R"("mass": 2)", R"("mass": 2, "repeat": {"count": [1, 2.5, 1], "step": [1, 1, 1]})",
       "repeat.count.1: found 2.5", "whole number"},
      {R"("mass": 2)", R"("mass": 2, "repeat": {"count": [9999, 9999, 9], "step": [1, 1, 1]})",
       "repeat.count", "limit"},
      {R"("mass": 2)", R"("mass": 1e999)", "line 8", "below 1e308"},
      {R"("mass": 2,)", R"("mass": 2)", "line 9: this is not valid JSON", "commas"},
      {"[0, 0, 1]", "[0, 1]", "line 9, bodies.crate.position: found a list of 2", "three numbers"},
      {"0.2, 0.3", "-0.2, 0.3", "line 7, bodies.crate.shape.size: found -0.2", "positive length"},
      {R"("box")", R"("bocks")", "line 7, bodies.crate.shape.type", "'box'"},
      {R"("crate")", R"("ground")", "line 6, bodies.ground.name", "name of its own"},
      {R"("fixed": true)", R"("mass": 1)", "line 5, bodies.ground.shape", "\"fixed\": true"},
      {R"("duration": 1,)", "", "line 1, duration: this key is missing", "\"duration\": 2.0"},
      {R"("duration": 1,)", R"("duration": 1, "format": 2,)", "line 2, format: found 2", "later jounce"},
      {R"("friction": 0.4)", R"("law": "hertz")", "line 6, bodies.crate.material", "youngs_modulus"},
      {R"("duration": 1,)", R"("duration": 1, "excluded_pairs": [["crate", "grond"]],)",
       "line 2, excluded_pairs.0.1", "'ground'"},
      {R"("duration": 1,)",
       R"("duration": 1, "loads": [{"body": "crate", "force": [[1, 0, 0, 0], [1, 5, 0, 0]]}],)",
       "loads.0.force.1", "rise"},
      {"crate", "cr\xE4te", "line 6", "UTF-8"},
      {"0.4", std::string(200, '['), "line 3", "nested"},
  };
  for (const Mistake& mistake : mistakes) {
    CHECK_THROWS_WITH(load(replaced(plain, mistake.right, mistake.wrong)),
                      says("scene.json: ") && says(mistake.place) && says(mistake.remedy));
  }
}

TEST_CASE("a scenario reads the same however an editor saved it") {
  const std::string expected = io::to_json(load(plain).scenario());
  std::string wide = "\xFF\xFE";
  for (const char letter : plain) wide += {letter, '\0'};
  for (const std::string& text :
       {"\xEF\xBB\xBF" + plain, wide, replaced(plain, "\n", "\r\n"),
        replaced(plain, "\n", " // a \"note\", [\r"), replaced(plain, "1]}", "1,], /* last */}, ")}) {
    CHECK(io::to_json(load(text).scenario()) == expected);
  }
}

TEST_CASE("overrides reach keys by name and index, and are blamed for their own mistakes") {
  const std::string dotted = replaced(plain, "crate", "no. 1 // crate");
  const Scenario scenario = load(dotted, {R"(bodies.no\. 1 // crate.velocity.2=-3)", "bodies.1.mass=null",
                                          "bodies.1.density=500", "integrator.accuracy=fast", "gravity.0=1"})
                                .scenario();
  CHECK(scenario.bodies[1].velocity == Vec3(0, 0, -3));
  CHECK(scenario.bodies[1].density == 500);
  CHECK(scenario.integrator.accuracy == Accuracy::fast);
  CHECK(scenario.gravity == Vec3(1, 0, -g));
  CHECK_THROWS_WITH(load(plain, {"bodies.crat.mass=1"}), says("Did you mean 'crate'?"));
  CHECK_THROWS_WITH(load(plain, {"contact.friction=high"}),
                    says("--set 'contact.friction=high', contact.friction: found the text"));
  CHECK_THROWS_WITH(load(plain, {"duration"}), says("KEY=VALUE"));
}

TEST_CASE("the filled-in scenario gives the same run again") {
  Scenario scenario = heap(3, 2, 2);
  scenario.materials["oak"] = {.density = 700, .contact = {.friction = 0.3}};
  scenario.bodies[1].material = "oak";
  scenario.bodies[2].center_of_mass = Vec3(0.01, 0, 0);
  scenario.contact_pairs = {{{"oak", "ground"}, {.restitution = 0.6}}};
  scenario.excluded_pairs = {{"part2", "part6"}};
  scenario.loads = {
      {.body = "part3", .force = TimeTable({{0, {1, 0, 0}}, {0.2, {0, 3, 0}}}), .axes = Axes::body}};
  const Simulation first = run_to(scenario, 0.4);
  const std::string text = io::to_json(first.model().scenario());
  REQUIRE_THAT(text, says("\"stiffness\":"));
  CHECK(same_bits(first, run_to(load(text).scenario(), 0.4)));
}

}  // namespace jounce::test
