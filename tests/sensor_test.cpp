#include <numeric>

#include "files.hpp"
#include "jounce/io/record.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test {
namespace {

Vec3 sample_at(const SensorRecord& record, std::size_t i, std::size_t first = 0) {
  return {record.components.at(first).values.at(i), record.components.at(first + 1).values.at(i),
          record.components.at(first + 2).values.at(i)};
}

Vec3 present(const SensorRecord& record, std::size_t first = 0) {
  return {record.components.at(first).now, record.components.at(first + 1).now,
          record.components.at(first + 2).now};
}

/// The greatest distance of a component from `exact(time)`, leaving out `margin` samples at each end.
template <class Exact>
double worst_miss(const SensorRecord& record, std::size_t component, const Exact& exact,
                  std::size_t margin = 0) {
  REQUIRE(record.size() > 2 * margin);
  double worst = 0;
  for (std::size_t i = margin; i + margin < record.size(); ++i) {
    const double miss = std::abs(record.components.at(component).values[i] - exact(record.time(i)));
    if (!(miss <= worst)) worst = miss;
  }
  return worst;
}

double impulse_in(const SensorRecord& record, std::size_t component) {
  const std::vector<double>& values = record.components.at(component).values;
  return (std::accumulate(values.begin(), values.end(), 0.0) - (values.front() + values.back()) / 2) /
         record.rate;
}

/// A ball of 1 kg that meets the ground at 1 m/s at `time`, with a half sine of force that lasts `length`.
Scenario half_sine_hit(double time, double length) {
  return {.gravity = Vec3::Zero(),
          .contact = {.stiffness = std::pow(pi / length, 2), .damping = 0},
          .bodies = {ground(), ball("ball", 0.1, 1, {0, 0, 0.1 + time}, {0, 0, -1})},
          .sensors = {{.name = "ball", .body = "ball"},
                      {.name = "floor", .type = SensorType::load_cell, .body = "ground"}}};
}

Simulation run_text(const std::string& text) {
  const Folder folder;
  const Model model = io::load_model(folder.write("scene.json", text));
  Simulation simulation(model, 1);
  simulation.advance_to(model.scenario().duration);
  return simulation;
}

}  // namespace

TEST_CASE("sensors pass a tone below a fifth of their rate, and do not fold one above half of it") {
  const double hertz = GENERATE(100, 1650, 4000, 10100, 13000, 19700, 41000);
  const double omega = 2 * pi * hertz;
  const double sag = g / (omega * omega);
  // It rings about its rest with half a g, from a phase of one radian.
  const Simulation run =
      run_to({.integrator = {.dt = 0.08 / omega},
              .contact = {.stiffness = omega * omega, .damping = 0},
              .bodies = {ground(), ball("ball", 1e-3, 1, {0, 0, 1e-3 - sag - sag / 2 * std::cos(1)},
                                        {0, 0, omega * sag / 2 * std::sin(1)})},
              .sensors = {{.name = "ball", .body = "ball"},
                          {.name = "cell", .type = SensorType::load_cell, .body = "ball"}}},
             hertz > 100 ? 0.002 : 0.013);
  const auto exact = [&](double t) { return g + (hertz < 1e4 ? g / 2 * std::cos(omega * t + 1) : 0); };
  for (const char* name : {"ball", "cell"}) {
    CAPTURE(hertz, name);
    const SensorRecord record = run.sensor(name);
    CHECK(worst_miss(record, 2, exact, 8) < 5e-4 * g / 2);
    if (hertz < 2000) CHECK(worst_miss(record, 2, exact) < (hertz == 100 ? 1e-4 : 2e-2) * g / 2);
    CHECK_THAT(record.components[2].peak, WithinRel(1.5 * g, 2e-5));
  }
}

TEST_CASE("an impact between two samples keeps its impulse, its time and its true peak") {
  Random random(11);
  constexpr double length = 5e-6;
  for (const double about : {0.0, 1e-4, 1e-3, 1e-3, 1e-3, 1.9e-3}) {
    const double time = about + random.uniform(0, 5e-5);
    const Simulation run = run_to(half_sine_hit(time, length), 2e-3);
    for (const auto& [name, sign] : {std::pair("ball", 1), std::pair("floor", -1)}) {
      CAPTURE(time, name);
      const SensorRecord record = run.sensor(name);
      CHECK_THAT(impulse_in(record, 2), WithinRel(2.0 * sign, 1e-3));
      CHECK_THAT(record.components[2].peak, WithinRel(sign * pi / length, 5e-4));
      CHECK_THAT(record.resultant_peak_time, WithinAbs(time + length / 2, 0.01 * length));
      if (about != 1e-3) continue;
      double moment = 0;
      for (std::size_t i = 0; i < record.size(); ++i)
        moment += record.time(i) * sample_at(record, i).z() / record.rate;
      CHECK_THAT(moment / impulse_in(record, 2), WithinAbs(time + length / 2, 5e-8));
    }
  }
}

TEST_CASE("a heavily damped impact's peak is the damper's force at the touch") {
  Random random(13);
  for (int trial = 0; trial < 24; ++trial) {
    Scenario scene = half_sine_hit(random.uniform(1e-3, 5e-3), 1e-3);
    // From a damping ratio of a half on, the force only falls.
    const double damping = 2 * random.uniform(0.5, 1.2) * pi / 1e-3;
    scene.contact.damping = damping;
    const Simulation run = run_to(scene, 8e-3);
    CAPTURE(trial, damping);
    CHECK_THAT(run.sensor("ball").resultant_peak, WithinRel(damping, 0.02));
    CHECK_THAT(run.sensor("floor").components[2].peak, WithinRel(-damping, 0.02));
  }
}

TEST_CASE("a soft impact whose steps span many samples starts on time, and is smooth") {
  Random random(12);
  constexpr double length = 0.03;
  for (int trial = 0; trial < 5; ++trial) {
    const double time = random.uniform(0.01, 0.03);
    const Simulation run = run_to(half_sine_hit(time, length), 0.08);
    const auto exact = [&](double t) {
      return t < time || t > time + length ? 0 : std::sin(pi * (t - time) / length);
    };
    CHECK(worst_miss(run.sensor("ball"), 2, [&](double t) { return pi / length * exact(t); }) <
          2e-3 * pi / length);
    CHECK(worst_miss(run.sensor("floor"), 2, [&](double t) { return -pi / length * exact(t); }) <
          2e-3 * pi / length);
  }
}

TEST_CASE("sensors anywhere on a falling, wobbling top read what Euler's equations give") {
  Random random(GENERATE(1U, 2U, 3U));
  const Quat start = random.turn();
  const Quat axes = random.turn();
  const Vec3 arm = random.vector(0.3);
  const Vec3 spin = random.vector(10);
  Body top = cube("top", 0.1, 1, {3, 4, 5});
  top.inertia = Vec3(2, 2, 3).asDiagonal();
  top.orientation = start;
  top.angular_velocity = start * spin;
  const Simulation run = run_to(
      {.bodies = {top},
       .sensors =
           {{.name = "a", .body = "top", .point = top.position + start * arm, .orientation = start * axes},
            {.name = "w", .type = SensorType::gyro, .body = "top", .orientation = start * axes}}},
      0.2);
  const SensorRecord felt = run.sensor("a");
  const SensorRecord turning = run.sensor("w");
  REQUIRE(felt.size() == 4001);
  REQUIRE(run.summary().steps < 200);
  CHECK((felt.initial_velocity - start * spin.cross(arm)).norm() < 1e-12);
  const Vec3 momentum = start * (*top.inertia * spin);
  Vec3 worst = Vec3::Zero();
  for (std::size_t i = 0; i < felt.size(); ++i) {
    const Quat wobble = turn(spin.z() / 2 * felt.time(i), Vec3::UnitZ());
    const Vec3 w = wobble * spin;
    const Vec3 a = (spin.z() / 2 * Vec3::UnitZ().cross(w)).cross(arm) + w.cross(w.cross(arm));
    const Quat attitude = turn(momentum.norm() / 2 * felt.time(i), momentum) * start * wobble.conjugate();
    worst = worst.cwiseMax(Vec3((axes * sample_at(felt, i) - a).norm() / spin.squaredNorm(),
                                (axes * sample_at(turning, i) - w).norm() / spin.norm(),
                                felt.orientation.at(i).angularDistance(attitude * axes)));
  }
  CHECK(worst.maxCoeff() < 2e-6);
}

TEST_CASE("a distance follows a near miss within one step") {
  const Simulation run = run_to({.gravity = Vec3::Zero(),
                                 .bodies = {ball("ball", 0.01, 1, {-7, 0.05, 0}, {10, 0, 0})},
                                 .sensors = {{.name = "gap",
                                              .type = SensorType::distance,
                                              .bodies = {"world", "ball"},
                                              .points = {{Vec3::Zero(), Vec3(-7, 0.05, 0)}}}}},
                                1);
  REQUIRE(run.summary().longest_step > 0.05);
  CHECK(worst_miss(run.sensor("gap"), 0, [](double t) { return std::hypot(10 * t - 7, 0.05); }) < 2e-6);
}

TEST_CASE("fixed and sleeping bodies feel gravity, from the first instant") {
  Body tilted = ground();
  tilted.orientation = turn(pi / 2, Vec3::UnitZ());
  Simulation run(Model({.gravity = {1, 0, -g},
                        .integrator = {.sleep = true},
                        .bodies = {tilted, cube("box", 0.1, 2, {0, 0, 0.05})},
                        .sensors = {{.name = "ground", .body = "ground"},
                                    {.name = "box", .body = "box"},
                                    {.name = "cell", .type = SensorType::load_cell, .body = "box"}}}),
                 1);
  CHECK((sample_at(run.sensor("ground"), 0) - Vec3(0, 1, g)).norm() < 1e-12);
  run.advance_to(2e-4);
  CHECK(worst_miss(run.sensor("ground"), 1, [](double) { return 1; }) < 1e-12);
  run.advance_to(1);
  REQUIRE(run.body({1}).velocity.isZero(0));
  CHECK((sample_at(run.sensor("box"), 20000) - Vec3(-1, 0, g)).norm() < 1e-2);
  CHECK((sample_at(run.sensor("cell"), 20000) - 2 * Vec3(-1, 0, g)).norm() < 2e-2);
}

TEST_CASE("load cells under flush slabs share a weight, and give its moment") {
  Body slabs = cube("slab", 1, 1, {-0.5, 0, -0.5});
  slabs.fixed = true;
  slabs.repeat = Repeat{{2, 1, 1}, {1, 0, 0}};
  Body rider = ball("rider", 0.1, 3, {0.7, 0.2, 0.1});
  rider.group = "riders";
  const auto cell = [](const char* name, const char* body, const char* from) {
    return Sensor{
        .name = name, .type = SensorType::load_cell, .body = body, .point = Vec3::Zero(), .from = from};
  };
  const Simulation run =
      run_to({.bodies = {slabs, cube("crate", 0.2, 8, {0, 0, 0.1}), rider},
              .sensors = {cell("left", "slab[0]", ""), cell("right", "slab[1]", ""),
                          cell("pair", "slab[1]", "riders"), cell("back", "crate", "slab[0]")}},
             0.5);
  CHECK_THAT(present(run.sensor("left")).z(), WithinRel(-4 * g, 1e-3));
  CHECK_THAT(present(run.sensor("right")).z(), WithinRel(-7 * g, 1e-3));
  CHECK_THAT(present(run.sensor("back")).z(), WithinRel(4 * g, 1e-3));
  CHECK((sample_at(run.sensor("pair"), 10000) - Vec3(0, 0, -3 * g)).norm() < 1e-3);
  CHECK((sample_at(run.sensor("pair"), 10000, 3) - rider.position.cross(Vec3(0, 0, -3 * g))).norm() < 1e-3);
}

TEST_CASE("a force that comes on between steps is felt without overshoot in the peak") {
  Simulation run(Model({.gravity = Vec3::Zero(),
                        .bodies = {ball("ball", 0.1, 2, Vec3::Zero())},
                        .sensors = {{.name = "a", .body = "ball"}}}),
                 1);
  run.advance_to(0.01);
  run.add_force([](ForceContext& now) { now.add_force({0}, {6, 0, 0}); });
  run.advance_to(0.03);
  CHECK_THAT(run.sensor("a").resultant_peak, WithinRel(3, 1e-6));
  CHECK_THAT(impulse_in(run.sensor("a"), 0), WithinRel(0.06, 1e-9));
}

TEST_CASE("sensors change no bit of the motion, and go on from a copied state") {
  const Scenario bare = heap(5, 2, 2);
  Scenario scenario = bare;
  scenario.sensors = {{.name = "a", .body = "part5"},
                      {.name = "floor", .type = SensorType::load_cell, .body = "ground"}};
  Simulation run = run_to(scenario, 0.2);
  CHECK(same_bits(run, run_to(bare, 0.2)));

  Simulation other(run.model(), 2);
  other.set_state(run.state());
  const SensorRecord taken = other.take_samples("a");
  run.advance_to(0.4);
  other.advance_to(0.4);
  const SensorRecord rest = other.sensor("a");
  CHECK(rest.first == taken.size());
  CHECK(rest.orientation.size() == rest.size());
  std::vector<double> joined = taken.components[2].values;
  joined.insert(joined.end(), rest.components[2].values.begin(), rest.components[2].values.end());
  CHECK(joined == run.sensor("a").components[2].values);

  // The floor's impulse is what the heap's momentum lacks from free fall.
  double lacking = 0;
  for (std::size_t i = 1; i < bare.bodies.size(); ++i)
    lacking += run.model().mass_properties({i}).mass *
               (run.body({i}).velocity.z() - bare.bodies[i].velocity.z() + 0.4 * g);
  CHECK_THAT(-impulse_in(run.sensor("floor"), 2), WithinRel(lacking, 5e-3));
  CHECK_THROWS_WITH(run.sensor("flor"), says("Did you mean 'floor'?"));
}

TEST_CASE("a trajectory holds every sample, whatever its frames, and keeps those of a run that stops") {
  const Folder folder;
  Scenario scenario = half_sine_hit(0.1, 0.03);
  scenario.duration = 0.30012;
  scenario.integrator.dt = 3e-4;
  scenario.output.rate = 700;
  Simulation recorded(Model(scenario), 1);
  io::record(recorded, folder / "out.h5");
  Simulation plain(Model(scenario), 1);
  while (plain.time() < scenario.duration) plain.step(scenario.duration);
  const SensorRecord floor = plain.sensor("floor");
  const Trajectory out(folder / "out.h5");
  CHECK(out.shape("sensors/floor/value") == std::vector<hsize_t>{6003, 6});
  CHECK(out.numbers("sensors/ball/time").back() == 0.3001);
  CHECK(out.numbers("sensors/ball/orientation").at(4 * 6002) == 1);
  CHECK(out.numbers("sensors/ball/initial_velocity").at(2) == -1);
  CHECK_THAT(out.numbers("sensors/floor/peak").at(6), WithinRel(pi / 0.03, 1e-4));
  CHECK_THAT(out.numbers("sensors/floor/peak_time").at(2), WithinRel(0.115, 1e-4));
  const std::vector<double> values = out.numbers("sensors/floor/value");
  std::size_t row = 0;
  CHECK(worst_miss(floor, 2, [&](double) { return values.at(6 * row++ + 2); }) < 1e-9);

  scenario.contact.stiffness = 1e9;
  Simulation doomed(Model(scenario), 1);
  CHECK_THROWS_AS(io::record(doomed, folder / "stopped.h5"), RunError);
  const std::vector<double> times = Trajectory(folder / "stopped.h5").numbers("sensors/ball/time");
  CHECK(times.at(1900) == 0.095);
  CHECK(std::isnan(times.at(2100)));

  scenario.output.sensor_rate = 1e10;
  Simulation greedy(Model(scenario), 1);
  CHECK_THROWS_WITH(io::record(greedy, folder / "none.h5"), says("output.sensor_rate"));
}

TEST_CASE("sensors read a driven sled's pulse, and the weld and the belt that carry masses along") {
  const Simulation run = run_text(R"({"duration": 0.4, "gravity": [0, 0, 0], "bodies": [
    {"name": "sled", "shape": {"type": "sphere", "radius": 0.1}, "motion": {"acceleration": [[0, 0, 0, 0], [0.1, 50, 0, 0]]}},
    {"name": "jerky", "shape": {"type": "sphere", "radius": 0.1}, "position": [0, 9, 0],
     "motion": {"velocity": [[0, 0, 0, 0], [0.1, 0, 0, 0], [0.2, 0, 3, 0]]}},
    {"name": "arm", "shape": {"type": "sphere", "radius": 0.1}, "mass": 2, "position": [0, 0, 0.5]},
    {"name": "towed", "shape": {"type": "sphere", "radius": 0.1}, "mass": 3, "position": [-1, 0, 0]}],
    "joints": [{"name": "root", "type": "weld", "bodies": ["sled", "arm"], "point": [0, 0, 0.2]}],
    "belts": [{"name": "rope", "bodies": ["sled", "towed"], "points": [[0, 0, 0], [-1, 0, 0]], "stiffness": 1e5, "damping": 500}],
    "sensors": [{"name": "sled", "type": "accelerometer", "body": "sled"},
                {"name": "jerky", "type": "accelerometer", "body": "jerky"},
                {"name": "root", "type": "joint_load", "joint": "root"},
                {"name": "centre", "type": "joint_load", "joint": "root", "point": [0, 0, 0.5]},
                {"name": "rope", "type": "belt_force", "belt": "rope"}]})");
  // The filter rounds the pulse's corner by about 0.15 of a sample's rise.
  CHECK(worst_miss(run.sensor("sled"), 0, [](double t) { return std::min(500 * t, 50.0); }) <
        0.2 * 500 / 2e4);
  CHECK_THAT(run.sensor("jerky").resultant_peak, WithinRel(30, 1e-6));
  CHECK_THAT(impulse_in(run.sensor("jerky"), 1), WithinRel(3, 1e-9));
  CHECK((sample_at(run.sensor("root"), 8000) - Vec3(100, 0, 0)).norm() < 0.5);
  CHECK((sample_at(run.sensor("root"), 8000, 3) - Vec3(0, 30, 0)).norm() < 0.15);
  CHECK(sample_at(run.sensor("centre"), 8000, 3).norm() < 0.15);
  CHECK_THAT(run.sensor("rope").components[0].values.back(), WithinRel(150, 1e-4));
}

TEST_CASE("sensors follow a crush to its depth, and keep the dent") {
  const Simulation run = run_text(R"({"duration": 0.2, "gravity": [0, 0, 0],
    "contact": {"law": "crush", "curve": [[0, 0], [0.2, 4e5], [1.5, 4e5]], "unloading_stiffness": 1e7},
    "bodies": [{"name": "wall", "shape": {"type": "box", "size": [2, 6, 4]}, "position": [1, 0, 0], "fixed": true},
               {"name": "car", "shape": {"type": "box", "size": [4, 2, 1]}, "position": [-2.1, 0, 0], "mass": 1000, "velocity": [20, 0, 0]}],
    "sensors": [{"name": "crush", "type": "crush", "body": "car"},
                {"name": "dent", "type": "crush", "body": "car", "permanent": true},
                {"name": "wall", "type": "load_cell", "body": "wall", "from": "car"}]})");
  CHECK_THAT(run.sensor("crush").resultant_peak, WithinRel(0.6, 1e-3));
  CHECK_THAT(run.sensor("dent").resultant_peak, WithinRel(0.56, 1e-3));
  CHECK_THAT(run.sensor("crush").components[0].values.back(), WithinRel(0.56, 1e-3));
  CHECK_THAT(run.sensor("wall").components[0].peak, WithinRel(4e5, 1e-3));
  CHECK_THAT(impulse_in(run.sensor("wall"), 0), WithinRel(1000 * (20 + 4), 1e-3));
}

TEST_CASE("a mistake in a sensor gets its place and a remedy") {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {R"("name": "a/b", "type": "gyro", "body": "box[0]")", "without '/'"},
      {R"("name": ".", "type": "gyro", "body": "box[0]")", "a name such as 'head'"},
      {R"("name": "first", "type": "gyro", "body": "box[0]")", "a name of its own"},
      {R"("name": "s", "type": "giro", "body": "box[0]")", "Did you mean 'gyro'?"},
      {R"("name": "s", "type": "gyro", "body": "box")",
       "line 4, sensors.s.body: 'box' is not the name of one"},
      {R"("name": "s", "type": "gyro", "body": "box[0]", "from": "box")", "no key 'from'"},
      {R"("name": "s", "type": "load_cell", "body": "box[0]", "from": "box[0]")", "no other body"},
      {R"("name": "s", "type": "joint_load", "joint": "neck")", "no joint is called 'neck'"},
      {R"("name": "s", "type": "distance", "bodies": ["world", "box[1]"])", "sensors.s.points"}};
  for (const auto& [keys, message] : mistakes) {
    CHECK_THROWS_WITH(
        run_text(R"({"duration": 0, "bodies": [{"name": "box", "shape": {"type": "sphere", "radius": 1},
      "mass": 1, "repeat": {"count": [2, 1, 1], "step": [3, 0, 0]}}],
      "sensors": [{"name": "first", "type": "crush", "body": "box[1]"},
      {)" + keys +
                 "}]}"),
        says(message));
  }
}

}  // namespace jounce::test
