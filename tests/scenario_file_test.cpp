#include "jounce/io/scenario_file.hpp"

#include "files.hpp"
#include "jounce/collision/detail/geometry.hpp"
#include "jounce/io/detail/placed_bodies.hpp"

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

/// A corner of a cube of edge 600, whose volume is 3.6e7; and the same without its slanted face.
const std::string open_corner = "v 0 0 0\nv 600 0 0\nv 0 600 0\nv 0 0 600\nf 1 3 2\nf 1 2 4\nf 1 4 3\n";
const std::string closed_corner = open_corner + "f 2 3 4\n";
/// A pyramid of volume 4, and one whose base is pushed in, of volume 8/3.
const std::string two_pyramids =
    "polyhedron plain\na -1 -1 0\nb 1 -1 0\nc 1 1 0\nd -1 1 0\ne 0 0 3\n*\n"
    "- a d c b\n- a b e\n- b c e\n- c d e\n- d a e\n*\n\n"
    "polyhedron dented\na -1 -1 0\nb 1 -1 0\nc 1 1 0\nd -1 1 0\ne 0 0 3\nf 0 0 1\n*\n"
    "- b a f\n- c b f\n- d c f\n- a d f\n- a b e\n- b c e\n- c d e\n- d a e\n*\n";

/// A scenario of these bodies, beside the files above.
std::filesystem::path with_parts(const Folder& folder, const std::string& bodies) {
  (void)folder.write("open.obj", open_corner);
  (void)folder.write("closed.obj", closed_corner);
  (void)folder.write("cut.obj", open_corner + "f 2 3");
  (void)folder.write("pyramids.dat", two_pyramids);
  return folder.write("scene.json", R"({"duration": 1, "bodies": [)" + bodies + "]}");
}

Model load_part(const std::string& shape, const std::string& keys = R"("density": 1)") {
  const Folder folder;
  return io::load_model(with_parts(folder, R"({"name": "part", "shape": )" + shape + ", " + keys + "}"));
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
      {R"("crate")", "“crate”", "line 6", "not single or curly"},
      {R"("crate")", "\"crate”,\n", "line 6", "Close the text with a plain double quote"},
      {"0.4", "−0.4", "line 3", "plain hyphen"},
      {": 0.4", ":\u00A00.4", "line 3", "no-break"},
      {"[0, 0, 1]", "[0，0，1]", "line 9", "fullwidth"},
      {"true", "True", "line 5", "lower case"},
      {"0.4", "NaN", "line 3", "finite"},
      {"0.4},", "0.4}, # dry", "line 3", "with //"},
      {"0.4},", "0.4}, /* dry", "line 3", "Close this comment"},
      {"crate", R"(C:\Users)", "line 6", "forward slashes"},
      {"friction", R"(fric\u0000tion)", "line 3", "Remove it"},
      {plain, " \n", "line 1", "there is no JSON"},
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
  CHECK(io::to_json(load(replaced(plain, "crate", "cr\xE4te")).scenario()) ==
        io::to_json(load(replaced(plain, "crate", "cräte")).scenario()));
}

TEST_CASE("names may be in any script, and paths as on Windows") {
  const Folder folder;
  std::filesystem::create_directories(folder / "pièces 零件/tables");
  (void)folder.write("pièces 零件/tables/bump.csv", "t,ax\n0,0\n0.1,7\n");
  (void)folder.write("pièces 零件/a corner.obj", closed_corner);
  (void)folder.write("pièces 零件/sled.json", R"({"bodies": [{"name": "салазки 🛷",
    "shape": {"type": "mesh", "file": ".\\a corner.obj", "units": "mm"}, "motion": {"acceleration": "tables\\bump.csv"}}]})");
  const auto host = [&](const std::string& path) {
    return io::load_model(folder.write(
        "ملف.json", R"({"duration": 1, "includes": [{"name": "台", "file": ")" + path + "\"}]}"));
  };
  const Model model = host(R"(pièces 零件\\sled.json)");
  CHECK(model.description(model.body("台_салазки 🛷")).motion.value().acceleration.value().at(0.1).x() == 7);
  CHECK(io::to_json(host("pièces 零件/sled.json").scenario()) == io::to_json(model.scenario()));
  CHECK_THROWS_WITH(host(R"(parts\train.json)"), says("includes.台.file") && says("forward slashes"));
  CHECK_THROWS_WITH(host(R"(C:\\parts\\train.json)"), says("without a drive"));
}

TEST_CASE("an override adds a material only if it is used, or given whole") {
  const std::string oak = replaced(plain, R"("duration": 1,)", R"("duration": 1, "materials": {"oak": {}},)");
  CHECK_THROWS_WITH(load(oak, {"materials.aok.density=1"}), says("--set 'materials.aok.density=1'") &&
                                                                says("no body is made of 'aok'") &&
                                                                says("Did you mean 'oak'?"));
  const Model model = load(oak, {"materials.oak.density=1", "materials.elm.density=2",
                                 "bodies.crate.material=elm", R"(materials.ash={"density": 3})"});
  CHECK(model.scenario().materials.size() == 3);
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

TEST_CASE("parts are scaled, weighed and written so that they read back the same") {
  struct Part {
    std::string shape;
    double volume;
    bool has_mesh;
  };
  const std::string in_mm = R"({"type": "mesh", "file": "closed.obj", "units": "mm"})";
  const std::vector<Part> parts{
      {in_mm, 0.036, true},
      {R"({"type": "mesh", "file": "./closed.obj", "scale": [0.001, -0.002, 0.003]})", 0.216, true},
      {R"({"type": "convex", "file": "open.obj", "scale": 0.1, "units": "in"})", 36e3 * std::pow(0.0254, 3),
       false},
      {R"({"type": "polyhedron", "file": "pyramids.dat", "name": "plain", "scale": 0.5})", 0.5, false},
      {R"({"type": "polyhedron", "file": "pyramids.dat", "name": "dented"})", 8.0 / 3, true},
      {R"({"type": "mesh", "scale": 0.1, "vertices": [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [0, 0, 3]],
           "faces": [[0, 1, 2, 3], [0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4]]})",
       0.001, true},
      {R"({"type": "compound", "parts": [{"shape": )" + in_mm + R"(}, {"position": [1, 0, 0], "shape": )" +
           in_mm + "}]}",
       0.072, true}};
  for (const Part& part : parts) {
    INFO(part.shape);
    const Folder folder;
    const Model model = io::load_model(with_parts(folder, R"({"density": 1, "shape": )" + part.shape + "}"));
    CHECK_THAT(model.mass_properties({0}).mass, WithinRel(part.volume, 1e-13));
    CHECK(model.description({0}).shape.geometry().has_mesh() == part.has_mesh);
    CHECK(model.warnings().empty());
    const std::string text = io::to_json(model.scenario());
    CHECK((text.find("vertices") == std::string::npos) == (part.shape.find("vertices") == std::string::npos));
    const Model again = load(text);
    CHECK(io::to_json(again.scenario()) == text);
    CHECK(again.mass_properties({0}).inertia == model.mass_properties({0}).inertia);
  }
}

TEST_CASE("a mistake in a part names the key, the file and the cause") {
  const std::vector<std::array<std::string, 3>> mistakes{
      {R"("mesh", "file": "open.obj")", "bodies.part.density", "open.obj is not closed: it has 3 open edges"},
      {R"("mesh", "file": "cut.obj")", "bodies.part.shape.file", "cut.obj: line 8: the file ends"},
      {R"("convex", "file": "absent.stl")", "shape.file", "absent.stl: cannot be read"},
      {R"("mesh", "file": "closed.obj", "scale": 1e-20)", "shape.file", "closed.obj: every triangle"},
      {R"("mesh", "file": "closed.obj", "scale": [1, 0, 1])", "shape.scale", "other than 0"},
      {R"("mesh", "file": "closed.obj", "units": "mmm")", "shape.units", "'mm'"},
      {R"("mesh", "file": "closed.obj", "faces": [])", "shape.faces", "Remove one"},
      {R"("mesh", "vertices": [[0, 0, 0]], "faces": [[0, 0, 1]])", "shape.faces.0.2", "counted from 0"},
      {R"("polyhedron", "file": "pyramids.dat")", "shape.name", "missing"},
      {R"("polyhedron", "file": "pyramids.dat", "name": "plane")", "shape.name", "Did you mean 'plain'?"}};
  for (const auto& mistake : mistakes) {
    CHECK_THROWS_WITH(load_part(R"({"type": )" + mistake[0] + "}"), says(mistake[1]) && says(mistake[2]));
  }
}

TEST_CASE("an open mesh with a mass is a thin shell, and a fixed one needs none") {
  const std::string square =
      R"({"type": "mesh", "vertices": [[0, 0, 0], [2, 0, 0], [2, 1, 0], [0, 1, 0]], "faces": [[0, 1, 2, 3]]})";
  const MassProperties plate = load_part(square, R"("mass": 12)").mass_properties({0});
  CHECK(plate.center_of_mass.isApprox(Vec3(1, 0.5, 0)));
  CHECK(plate.inertia.isApprox(Mat3(Vec3(1, 4, 5).asDiagonal())));
  CHECK(load_part(square, R"("fixed": true, "density": 600)").mass_properties({0}).mass == 0);
}

TEST_CASE("check gives a part's size, and warns if its units seem wrong") {
  const Folder folder;
  (void)with_parts(folder,
                   R"({"name": "part", "shape": {"type": "mesh", "file": "closed.obj"}, "density": 1})");
  const Outcome raw = folder.jounce("check scene.json");
  CHECK_THAT(raw.out, says("600 x 600 x 600") && says("3.6e+07") && says("closed.obj: 4 triangles, solid"));
  CHECK_THAT(raw.err, says("closed.obj is 600 m across") && says(R"("units": "mm")"));
  CHECK(folder.jounce("check scene.json --set bodies.part.shape.units=m").err.empty());

  const std::string pyramid = R"({"type": "polyhedron", "file": "pyramids.dat", "name": "plain"})";
  CHECK_THAT(load_part(pyramid, R"("mass": 0.002)").warnings().at(0), says("lighter than air"));
  const std::string bead =
      R"({"shape": {"type": "sphere", "radius": 0.01}, "mass": 1, "position": [9, 0, 0]})";
  const Model mixed =
      io::load_model(with_parts(folder, bead + R"(, {"density": 1, "shape": )" + pyramid + "}"));
  CHECK_THAT(mixed.warnings().at(0), says("150 times"));
}

TEST_CASE("bodies are placed without a duration or masses, and share like shapes") {
  const Folder folder;
  const std::string corner = R"("shape": {"type": "mesh", "file": "closed.obj"})";
  const auto bodies = io::load_placed_bodies(
      with_parts(folder,
                 "{" + corner + R"(}, {"shape": {"type": "plane"}}, {"name": "row", )" + corner +
                     R"(, "position": [1, 0, 0], "repeat": {"count": [1, 2, 1], "step": [0, 5, 0]}})"),
      {"duration=null", "bodies.row.velocity.2=3", "bodies.row.angular_velocity.0=1"});
  REQUIRE(bodies.size() == 4);
  CHECK(&bodies[0].shape.geometry() == &bodies[3].shape.geometry());
  CHECK(bodies[3].name == "row[1]");
  CHECK(bodies[3].pose.position == Vec3(1, 5, 0));
  CHECK(bodies[3].center_of_mass.isApprox(Vec3::Constant(150)));
  CHECK(bodies[3].velocity == Vec3(0, 0, 3));
}

}  // namespace jounce::test
