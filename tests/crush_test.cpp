#include "files.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test {
namespace {

constexpr double plateau = 3e5;
constexpr double unloading = 1e7;
constexpr double car_mass = 1500;

ContactProperties car_front(double force = plateau) {
  return {.law = Law::crush,
          .friction = 0,
          .curve = Curve({{0, 0}, {0.2, force}, {2, force}}),
          .unloading_stiffness = unloading};
}

Body car(const char* name, const Vec3& position, const Vec3& velocity, const char* material = "") {
  return {.name = name,
          .shape = Shape::box({4, 1.8, 1.2}),
          .material = material,
          .mass = car_mass,
          .position = position,
          .velocity = velocity};
}

Body wall(const char* name, double face, const Vec3& size = {1, 6, 4}) {
  return {.name = name,
          .shape = Shape::box(size),
          .fixed = true,
          .position = {face + std::copysign(size.x() / 2, face), 0, 0}};
}

Sensor dent_of(const char* body) {
  return {.name = body, .type = SensorType::crush, .body = body, .permanent = true};
}
double dent(const Simulation& run, const char* body) { return run.sensor(body).components[0].now; }

/// For all of `energy` gone into the level curve.
double dent_after(double energy, double force = plateau) { return 0.1 + energy / force - force / unloading; }

std::string refusal_of(const Folder& folder, const std::string& contact) {
  const auto file = folder.write("s.json", R"({"duration": 1, "contact": )" + contact + R"(, "bodies": [
      {"shape": {"type": "plane"}, "fixed": true}, {"shape": {"type": "sphere", "radius": 1}, "mass": 1}]})");
  try {
    return io::to_json(io::load_model(file).scenario());
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace

TEST_CASE("a dent is there for the next hit on that side, and only on that side") {
  Scenario scenario{.gravity = Vec3::Zero(),
                    .contact = car_front(),
                    .bodies = {car("car", {0, 0, 0}, {12, 0, 0}), wall("front", 2.01), wall("back", -3)}};
  Simulation run(Model(scenario), 1);
  std::array<double, 2> reached{};
  double second_touch = 0;
  while (run.time() < 8) {
    run.step(run.time() + 5e-4);
    const double x = run.body({0}).position.x();
    reached = {std::max(reached[0], x - 0.01), std::max(reached[1], -x - 1)};
    if (reached[1] > 0 && second_touch == 0 && run.contact_forces().on_body[1].x() > 0)
      second_touch = x - 0.01;
  }
  CHECK_THAT(reached[0], WithinRel(0.1 + car_mass * 144 / 2 / plateau, 1e-4));
  // The back is fresh, so it takes the rebound on the curve's first, soft part.
  CHECK_THAT(reached[1], WithinRel(plateau / std::sqrt(unloading * plateau / 0.2), 1e-3));
  CHECK_THAT(second_touch, WithinAbs(dent_after(car_mass * 144 / 2), 1e-3));
  CHECK(run.summary().ledger_error < 1e-3);
}

TEST_CASE("a material's dent meets another body too, and deepens from where it was") {
  Scenario scenario{.gravity = Vec3::Zero(),
                    .materials = {{"block", {.contact = car_front()}}},
                    .bodies = {wall("block", 2, {2, 6, 4}), car("first", {0, 0, 0}, {10, 0, 0}),
                               car("second", {-20, 0, 0}, {10, 0, 0})}};
  scenario.bodies[0].material = "block";
  scenario.excluded_pairs = {{"first", "second"}};
  scenario.sensors = {dent_of("block")};
  scenario.output.sensor_rate = 100;
  const double energy = car_mass * 100 / 2;
  Simulation run = run_to(scenario, 1);
  CHECK_THAT(dent(run, "block"), WithinRel(dent_after(energy), 1e-4));
  run.advance_to(2.5);
  CHECK_THAT(dent(run, "block"),
             WithinRel(dent_after(2 * energy - plateau * plateau / (2 * unloading)), 1e-3));
}

TEST_CASE("a crush far deeper than the overlap is wide keeps its direction") {
  // Only 0.1 m of the wall is in the way, and it is thin. The force runs through the centre of mass.
  Scenario scenario{.gravity = Vec3::Zero(),
                    .contact = car_front(),
                    .bodies = {car("car", {0, 0, 0}, {18, 0, 0}), wall("post", 2, {0.1, 0.1, 4})},
                    .sensors = {dent_of("car")}};
  const Simulation run = run_to(scenario, 0.3);
  CHECK_THAT(dent(run, "car"), WithinRel(dent_after(car_mass * 18 * 18 / 2), 1e-4));
  CHECK(run.body({0}).velocity.tail<2>().norm() < 1e-6);
}

TEST_CASE("of two bodies in series the weaker is crushed, and like ones share alike") {
  Scenario scenario{
      .gravity = Vec3::Zero(),
      .materials = {{"weak", {.contact = car_front()}}, {"strong", {.contact = car_front(2 * plateau)}}},
      .bodies = {car("one", {-2, 0, 0}, {12, 0, 0}, "weak"), car("other", {2, 0, 0}, {-12, 0, 0}, "weak")},
      .sensors = {dent_of("one"), dent_of("other")}};
  const double energy = car_mass * 144 / 2;
  const Simulation alike = run_to(scenario, 0.2);
  CHECK_THAT(dent(alike, "one"), WithinRel(dent_after(energy), 1e-4));
  CHECK_THAT(dent(alike, "other"), WithinRel(dent_after(energy), 1e-4));

  for (const std::size_t strong : {0U, 1U}) {
    Scenario unlike = scenario;
    unlike.bodies[strong].material = "strong";
    const Simulation run = run_to(unlike, 0.2);
    CHECK_THAT(dent(run, strong == 0 ? "one" : "other"), WithinRel(0.1 - plateau / unloading, 1e-4));
    CHECK_THAT(dent(run, strong == 0 ? "other" : "one"),
               WithinRel(dent_after(2 * energy - plateau * 0.1 / 2), 1e-4));
  }
}

TEST_CASE("a barrier of flush blocks is one region, and each block bears its share") {
  Scenario scenario{.gravity = Vec3::Zero(),
                    .contact = car_front(),
                    .bodies = {car("car", {0, 0, 0}, {15, 0, 0}), wall("block", 2, {1, 1.2, 4})}};
  scenario.bodies[1].position.y() = -1.2;
  scenario.bodies[1].repeat = Repeat{{1, 3, 1}, {0, 1.2, 0}};
  const ContactForces forces = run_to(scenario, 0.04).contact_forces(true);
  CHECK_THAT(forces.on_body[0].x(), WithinRel(-plateau, 1e-6));
  CHECK_THAT(forces.on_body[2].x(), WithinRel(plateau * 1.2 / 1.8, 1e-6));
  double sum = 0;
  for (const ContactSample& sample : forces.samples) sum += sample.normal_force;
  CHECK_THAT(sum, WithinRel(plateau, 1e-6));
}

TEST_CASE("crushed contacts stick inside the friction cone and slide outside it") {
  const auto slid = [](double slope) {
    Scenario scenario{
        .gravity = g * Vec3(slope, 0, -1),
        .contact = {.law = Law::crush,
                    .damping = 300,
                    .friction = 0.4,
                    .kinetic_friction = 0.2,
                    .curve = Curve({{0, 0}, {0.01, 1e3}}),
                    .unloading_stiffness = 4e5},
        .bodies = {
            ground(),
            {.name = "slab", .shape = Shape::box({0.4, 0.4, 0.04}), .mass = 2, .position = {0, 0, 0.02}}}};
    return run_to(scenario, 0.5).body({1}).velocity.x();
  };
  CHECK_THAT(slid(0.3), WithinAbs(0, 1e-5));
  CHECK_THAT(slid(0.6), WithinRel(0.4 * g * 0.5, 0.02));
}

TEST_CASE("random crashes keep momentum, gain no energy and resume to the same bits") {
  for (unsigned seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::vector<Shape> shapes = every_shape(10);
    Scenario scenario{.gravity = Vec3::Zero(),
                      .materials = {{"a", {.contact = car_front(1e5)}}, {"b", {.contact = car_front(2e5)}}}};
    for (const char* name : {"a", "b"}) {
      const double side = scenario.bodies.empty() ? -1 : 1;
      scenario.materials[name].contact.friction = random.uniform(0, 0.8);
      scenario.bodies.push_back({.name = name,
                                 .shape = shapes[static_cast<std::size_t>(random.uniform(0, 6))],
                                 .material = name,
                                 .mass = random.uniform(200, 600),
                                 .position = Vec3(1.2 * side, 0, 0) + random.vector(0.15),
                                 .orientation = random.turn(),
                                 .velocity = {-8 * side, 0, 0},
                                 .angular_velocity = random.vector(1)});
    }
    const auto momentum = [](const Simulation& run) {
      return Vec3(run.model().mass_properties({0}).mass * run.body({0}).velocity +
                  run.model().mass_properties({1}).mass * run.body({1}).velocity);
    };
    const Simulation start(Model(scenario), 1);
    Simulation run(start.model(), 1);
    while (run.energy().plastic < 1000 && run.time() < 0.4) run.step();
    Simulation copy(start.model(), 2);
    copy.set_state(run.state());
    run.advance_to(0.5);
    copy.advance_to(0.5);
    CHECK(same_bits(run, copy));
    CHECK((momentum(run) - momentum(start)).norm() < 1e-7);
    CHECK(run.energy().plastic > 1000);
    CHECK(run.energy().kinetic < start.energy().kinetic);
    CHECK(run.summary().ledger_error < 0.02);
  }
}

TEST_CASE("crushed bodies sleep under their load and wake when hit, alike on any number of threads") {
  constexpr double stiffness = 2e4;
  Scenario scenario{
      .integrator = {.sleep = true},
      .contact = {.law = Law::crush, .damping = 200, .curve = Curve({{0, 0}, {1, stiffness}})},
      .bodies = {ground(), cube("late", 0.1, 1, {0, 0, 11}), cube("box", 0.1, 1, {0, 0, 0.05})}};
  scenario.bodies[2].repeat = Repeat{{6, 1, 1}, {0.3, 0, 0}};
  const Model model(scenario);
  Simulation run(model, 1);
  run.advance_to(0.6);
  CHECK(run.body({2}).velocity.isZero(0));
  CHECK_THAT(run.body({2}).position.z(), WithinAbs(0.05 - g / stiffness, 1e-6));
  CHECK_THAT(run.contact_forces().on_body[0].z(), WithinRel(-6 * g, 1e-3));
  run.advance_to(1.51);
  CHECK(run.body({2}).velocity.norm() > 0.1);
  CHECK(run.body({3}).velocity.isZero(0));
  CHECK(run.summary().ledger_error < 0.01);

  Simulation shared(model, 2);
  for (const double time : {0.6, 1.51}) shared.advance_to(time);
  CHECK(shared.body({2}).position == run.body({2}).position);
}

TEST_CASE("a run says when a crush leaves its curve, and when the way back had to be steeper") {
  Scenario scenario{.gravity = Vec3::Zero(),
                    .contact = car_front(),
                    .bodies = {car("car", {0, 0, 0}, {15, 0, 0}), wall("wall", 2)}};
  CHECK(run_to(scenario, 0.2).warnings().empty());
  scenario.contact.curve = Curve({{0, 0}, {0.2, plateau}, {0.3, plateau}});
  CHECK_THAT(run_to(scenario, 0.2).warnings().at(0), says("past the end of its curve"));
  scenario.contact = car_front();
  scenario.contact.unloading_stiffness = 1e5;
  const Simulation run = run_to(scenario, 0.3);
  CHECK_THAT(run.warnings().at(0), says("unloading_stiffness"));
  CHECK(run.energy().plastic > 0);
}

TEST_CASE("a run says when a body is crushed right through") {
  const Simulation run = run_to(
      {.gravity = Vec3::Zero(),
       .contact = car_front(),
       .bodies = {ball("ball", 0.05, car_mass, {1.9, 0, 0}, {15, 0, 0}), wall("plate", 2, {0.01, 1, 1})}},
      1);
  CHECK_THAT(run.body({0}).velocity.x(), WithinRel(-plateau / std::sqrt(unloading * car_mass), 1e-3));
  CHECK_THAT(run.warnings().at(0), says("more than there is to crush"));
}

TEST_CASE("keys that were written for another law or curve stay out of a pair's own") {
  Scenario scenario{.gravity = Vec3::Zero(),
                    .materials = {{"pad",
                                   {.contact = {.law = Law::crush,
                                                .damping = 2e4,
                                                .curve = Foam{Curve({{0, 0}, {1, 1e5}}), 0.1},
                                                .unloading_stiffness = 1e7}}},
                                  {"road", {.contact = {.stiffness = 1e6, .restitution = 0.9}}}},
                    .contact_pairs = {{{"pad", "road"}, {.law = Law::linear}}},
                    .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 0.1}, {0, 0, -2})}};
  scenario.bodies[0].material = "road";
  scenario.bodies[1].material = "pad";
  CHECK_THAT(run_to(scenario, 0.1).body({1}).velocity.z(), WithinRel(0.9 * 2, 3e-3));
  scenario.contact_pairs[0].contact = {.law = Law::crush, .curve = Curve({{0, 0}, {1, 1e5}})};
  CHECK_THAT(run_to(scenario, 0.1).body({1}).velocity.z(), WithinRel(2, 1e-3));
  scenario.contact_pairs[0].contact.curve = Curve({{0, 0}, {1, 20}});
  CHECK_THAT(run_to(scenario, 0.4).warnings().at(0), says("more than there is to crush"));
  scenario.contact_pairs[0].contact = {.restitution = 0.5};
  CHECK_THROWS_WITH(Model(scenario), says("has no use for it"));
}

TEST_CASE("crush curves are read from rows, files and coefficients, and bad ones are refused") {
  const Folder folder;
  (void)folder.write("front.csv", "Front\r\ncrush [mm];force [kN]\r\n0;0\r\n250;312,5\r\n");
  (void)folder.write("back.csv", "crush,force\n0,0\n0.2,5\n0.1,6\n");
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"({"curve": "front.csv"})", R"("curve":[[0.0,0.0],[0.25,312500.0]])"},
      {R"({"curve": {"a": 1, "b": 2, "width": 3}})", R"("curve":{"a":1.0,"b":2.0,"width":3.0})"},
      {R"({"curve": [[0, 5], [1, 5]], "unloading_stiffness": 100})", R"("law":"crush")"},
      {R"({"curve": "back.csv"})", "'back.csv': line 4"},
      {R"({"curve": [[0, 5], [1, 5]]})", "a force cannot jump"},
      {R"({"curve": [[0, 0], [1, -5]]})", "row 2"},
      {R"({"curve": {"stress": [[0, 0], [70, 5]], "thickness": 0.1}})", "not in per cent"},
      {R"({"curve": [[0, 0], [1, 5]], "unloading_curve": [[0, 0], [0.1, 4], [1, 5]]})", "more energy"},
      {R"({"curve": [[0, 0], [1, 5]], "restitution": 0.2})", "contact.restitution"},
      {R"({"law": "crush"})", "needs a 'curve'"},
      {R"({"law": "linear", "curve": [[0, 0], [1, 5]]})", "only the 'crush' law"},
  };
  for (const auto& [contact, expected] : cases) CHECK_THAT(refusal_of(folder, contact), says(expected));
}

}  // namespace jounce::test
