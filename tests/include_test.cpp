#include "files.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test {
namespace {

const std::string included_cart = R"({
  "duration": 9, "gravity": [0, 0, -1],
  "materials": {"wood": {"density": 500, "stiffness": 1e5}},
  "bodies": [
    {"name": "floor", "shape": {"type": "plane"}, "fixed": true, "position": [0, 0, -1]},
    {"name": "deck", "shape": {"type": "convex", "file": "wedge.obj"}, "material": "wood",
     "position": [1, 0, 0], "velocity": [-2, 0, 0], "angular_velocity": [0, 1, 2]},
    {"name": "can", "shape": {"type": "sphere", "radius": 0.1}, "mass": 1, "position": [0.5, 0, 0.05],
     "repeat": {"count": [2, 2, 1], "step": [-0.3, 0.25, 0]}}],
  "contact_pairs": [{"between": ["can", "wood"], "friction": 0.2}],
  "excluded_pairs": [["can[1]", "can[0]"], ["deck", "floor"]],
  "loads": [{"body": "can", "force": [0.1, 0.2, 0]}, {"body": "deck", "force": [0, 1, 0], "point": [1, 0, 0.1]}],
  "sensors": [{"name": "deck", "type": "accelerometer", "body": "deck", "point": [1.1, 0, 0], "orientation": [0, 1, 0, 0]}]
})";

/// A host with these includes and other keys, and the cart in a folder beside it.
std::filesystem::path host_of(const Folder& folder, const std::string& includes,
                              const std::string& rest = "") {
  std::filesystem::create_directory(folder / "parts");
  (void)folder.write("parts/wedge.obj", "v 0 0 0\nv 0.3 0 0\nv 0 0.2 0\nv 0 0 0.2\n");
  (void)folder.write("parts/cart.json", included_cart);
  (void)folder.write("parts/train.json", R"({"includes": [
    {"file": "cart.json", "name": "a", "join": {"floor": "floor"}},
    {"file": "cart.json", "name": "b", "position": [0, 2, 0], "join": {"floor": "floor"}}]})");
  return folder.write("host.json", R"({"duration": 1, "gravity": [0, 0, 0], )" + rest + "\n\"includes\": [" +
                                       includes + "]}");
}

const std::string host_ground =
    R"("bodies": [{"name": "ground", "shape": {"type": "plane"}, "fixed": true, "position": [0, 0, -9]}],)";
const std::string included_train =
    R"({"file": "parts/train.json", "name": "train", "position": [5, 0, 0], "join": {"floor": "ground"},
        "set": {"bodies.b_can.mass": 3}})";

}  // namespace

TEST_CASE("an included scene moves as it does alone, wherever it is put") {
  Random random(GENERATE(1U, 2U));
  const Pose X_HP{random.vector(5), GENERATE(true, false) ? random.turn() : turn(pi, Vec3::UnitZ())};
  const Vec3 drift = random.vector(0.5);
  const auto list = [](const auto& numbers) {
    std::ostringstream text;
    text << numbers.format(Eigen::IOFormat(17, 0, ",", ",", "", "", "[", "]"));
    return text.str();
  };
  const Quat& q = X_HP.orientation;
  const Folder folder;
  const Model placed = io::load_model(
      host_of(folder, R"({"file": "parts/cart.json", "name": "p", "position": )" + list(X_HP.position) +
                          R"(, "orientation": )" + list(Eigen::Vector4d(q.w(), q.x(), q.y(), q.z())) +
                          R"(, "velocity": )" + list(drift) + "}"),
      {"integrator.dt=1e-4", "contact.stiffness=1e5"});
  // What the trajectory keeps needs no other scenario file.
  const Simulation run =
      run_to(io::load_scenario(folder.write("flat.json", io::to_json(placed.scenario()))), 0.25);
  const Simulation alone =
      run_to(io::load_scenario(folder / "parts/cart.json",
                               {"gravity.2=0", "integrator.dt=1e-4", "contact.stiffness=1e5"}),
             0.25);
  REQUIRE(alone.summary().peak_force.value > 10);
  REQUIRE(placed.body_count() == 6);
  for (std::size_t i = 1; i < 6; ++i) {
    CHECK(placed.name({i}) == "p_" + alone.model().name({i}));
    CHECK((run.body({i}).position - X_HP * alone.body({i}).position - 0.25 * drift).norm() < 1e-4);
  }
  CHECK_THAT(run.sensor("p_deck").components[1].peak,
             WithinRel(alone.sensor("deck").components[1].peak, 1e-2));
}

TEST_CASE("links, pulses and limits come along with an included scene") {
  const Folder folder;
  std::filesystem::create_directory(folder / "rig");
  (void)folder.write("rig/pulse.csv", "time,ax,ay,az\n0,0,0,0\n0.05,40,0,10\n0.1,0,0,0\n");
  const std::filesystem::path rig =
      folder.write("rig/rig.json", R"({"duration": 1, "gravity": [0, 0, 0], "bodies": [
    {"name": "sled", "shape": {"type": "sphere", "radius": 0.1}, "motion": {"acceleration": "pulse.csv"}},
    {"name": "tug", "shape": {"type": "sphere", "radius": 0.1}, "position": [2, 0, 1], "motion": {"velocity": [[0, 1, 0, 0], [1, 5, 0, 0]]}},
    {"name": "arm", "shape": {"type": "sphere", "radius": 0.1}, "mass": 2, "position": [0, 0, 1]}],
    "joints": [{"name": "pin", "type": "hinge", "bodies": ["sled", "arm"], "point": [0, 0, 0.3], "axis": [0, 1, 0]}],
    "springs": [{"bodies": ["sled", "arm"], "points": [[-1, 1, 0], [0, 0, 1]], "stiffness": 200}],
    "belts": [{"name": "rope", "bodies": ["tug", "arm"], "points": [[2, 0, 1], [0, 0, 1]], "stiffness": 500}],
    "sensors": [{"name": "pin", "type": "joint_load", "joint": "pin"}, {"name": "rope", "type": "belt_force", "belt": "rope"},
                {"name": "arm", "type": "accelerometer", "body": "arm"},
                {"name": "gap", "type": "distance", "bodies": ["tug", "arm"], "points": [[2, 1, 1], [0, 0, 1.1]]}],
    "limits": [{"sensor": "arm", "criterion": "hic15", "max": 700}]})");
  const Scenario scenario =
      io::load_scenario(host_of(folder, R"({"file": "rig/rig.json", "name": "r", "position": [1, 2, 3],
    "orientation": {"axis": [1, 2, 3], "degrees": 100}, "velocity": [1, -1, 0]})"));
  const Simulation placed = run_to(io::load_scenario(folder.write("flat.json", io::to_json(scenario))), 0.2);
  const Simulation alone = run_to(io::load_scenario(rig), 0.2);
  for (const std::string name : {"pin", "rope", "arm", "gap"}) {
    CAPTURE(name);
    const std::size_t component = name == "pin" ? 2 : 0;
    const double expected = alone.sensor(name).components[component].now;
    CHECK(std::abs(expected) > 1);
    CHECK_THAT(placed.sensor("r_" + name).components[component].now, WithinRel(expected, 1e-2));
  }
  CHECK(placed.model().scenario().limits.at(0).sensor == "r_arm");
}

TEST_CASE("includes nest, join the host's bodies, and take overrides from the inside out") {
  const Folder folder;
  const std::filesystem::path host = host_of(
      folder, included_train,
      host_ground + R"("contact_pairs": [{"between": ["train_a_can", "train_a_wood"], "friction": 0.7}],)");
  const Model model = io::load_model(host);
  CHECK(model.body_count() == 11);
  CHECK(model.description(model.body("train_b_deck")).position == Vec3(6, 2, 0));
  CHECK(model.mass_properties(model.body("train_a_can[3]")).mass == 1);
  CHECK(model.mass_properties(model.body("train_b_can[3]")).mass == 3);
  CHECK(model.scenario().excluded_pairs.back() == NamePair{"train_b_deck", "ground"});
  CHECK(model.scenario().contact_pairs.back().contact.friction == 0.7);

  const Model changed =
      io::load_model(host, {"bodies.train_b_can.mass=4", "materials.train_a_wood.density=1000",
                            "includes.train.includes.b.position.1=3",
                            "includes.train.includes.a.loads.0.force.0=7", "includes.train.prefix=train_"});
  CHECK(changed.mass_properties(changed.body("train_b_can[0]")).mass == 4);
  CHECK_THAT(changed.mass_properties(changed.body("train_a_deck")).mass, WithinRel(2, 1e-12));
  CHECK_THAT(changed.mass_properties(changed.body("train_b_deck")).mass, WithinRel(1, 1e-12));
  CHECK(changed.description(changed.body("train_b_deck")).position == Vec3(6, 3, 0));
  CHECK(changed.scenario().loads.front().force.at(0).x() == 7);
}

TEST_CASE("a mistake in or about an included file names each file on the way") {
  const Folder folder;
  const std::filesystem::path host = host_of(folder, included_train, host_ground);
  const auto message = [&](const std::string& change) -> std::string {
    try {
      (void)io::load_model(host, {change});
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  CHECK_THAT(
      message("bodies.train_b_deck.name=door"),
      says("host.json: line 2, includes.train: ") && says("train.json: line 3, includes.b: ") &&
          says(
              "cart.json: line 11, excluded_pairs.1.0: no body, group or material is called 'train_b_deck'"));
  CHECK_THAT(message("bodies.train_a_can.mass=-1"),
             says("cart.json: --set 'bodies.train_a_can.mass=-1', bodies.can.mass"));
  CHECK_THAT(message("includes.train.join.flor=ground"), says("Did you mean 'floor'?"));
  CHECK_THAT(message("includes.train.positon.0=1"), says("no key 'positon'"));
  CHECK_THAT(message("includes.train.file=none.json"), says("none.json"));
  CHECK_THAT(message("includes.train.includes.a.file=../host.json"), says("includes itself"));
  CHECK_THAT(message("includes.train.includes.a.name=b"), says("'b_wood' is defined already"));
  CHECK_THAT(message("includes.train.contact.friction=0.1"),
             says("only the outermost file's 'contact' holds"));
  CHECK_THAT(message(R"(limits=[{"sensor": "train_a_dek", "criterion": "hic15", "max": 1}])"),
             says("Did you mean 'train_a_deck'?"));
  CHECK_THAT(message("includes.tram.position.0=1"), says("Did you mean 'train'?"));
}

TEST_CASE("includes that multiply without end are refused", "[long]") {
  const Folder folder;
  (void)folder.write("0.json", "{}");
  for (int level = 1; level <= 12; ++level) {
    const std::string item = R"({"file": ")" + std::to_string(level - 1) + R"(.json"},)";
    std::string items;
    for (int i = 0; i < 10; ++i) items += item;
    (void)folder.write(std::to_string(level) + ".json", R"({"duration": 1, "includes": [)" + items + "]}");
  }
  CHECK_THROWS_WITH(io::load_model(folder / "12.json"), says("more than 10000 files"));
}

}  // namespace jounce::test
