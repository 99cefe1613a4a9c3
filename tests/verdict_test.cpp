// A limit passes only on the whole event, at its own class, and on a stiffness that was stated.
#include <fmt/format.h>

#include <functional>

#include "files.hpp"
#include "jounce/io/analyze.hpp"
#include "jounce/io/record.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test::verdicts {
namespace {

using analysis::Channel;
using analysis::Outcome;
constexpr double one_g = analysis::standard_gravity;

/// Of this peak in g, from this time on.
double half_sine(double time, double peak, double start, double length) {
  return time > start && time < start + length ? peak * one_g * std::sin(pi * (time - start) / length) : 0;
}

Channel sampled(double end, const std::function<double(double)>& pulse) {
  Channel channel{.name = "a", .start = -0.02, .step = 5e-5, .components = {{"x", "m/s2", {}}}};
  for (std::size_t i = 0; channel.time(i) <= end; ++i)
    channel.components[0].values.push_back(pulse(channel.time(i)));
  return channel;
}

analysis::Verdict verdict(const io::ChannelFile& file, const analysis::Requirement& limit,
                          const analysis::Options& options = {}) {
  return io::analyze(file, {.options = options, .limits = {limit}}).verdicts.back();
}

analysis::Requirement at_most(const std::string& criterion, double max, std::optional<double> cfc = {}) {
  return {.channel = "a", .criterion = criterion, .max = max, .cfc = cfc};
}

io::ChannelFile recorded(const Scenario& scenario) {
  const Folder folder;
  Simulation simulation(Model(scenario), 1);
  io::record(simulation, folder / "run.h5");
  return io::read_channels(folder / "run.h5");
}

/// It lands at 0.277 s and 2.72 m/s.
Scenario dropped_head(std::optional<double> stiffness, double duration = 0.32) {
  return {.duration = duration,
          .contact = {.stiffness = stiffness},
          .bodies = {ground(), ball("head", 0.09, 4.5, {0, 0, 0.466})},
          .sensors = {{.name = "a", .type = SensorType::accelerometer, .body = "head"}}};
}

}  // namespace

TEST_CASE("the event is the greatest change of velocity, not the sharpest knock") {
  const Folder folder;
  const Model model = io::load_model(folder.write("sled.json", R"({"duration": 0.25, "gravity": [0, 0, 0],
    "bodies": [{"name": "car", "shape": {"type": "box", "size": [4, 2, 1]}, "mass": 1, "velocity": [10, 0, 0], "motion":
      {"acceleration": [[0, 0, 0, 0], [0.01, -100, 0, 0], [0.1, -100, 0, 0], [0.11, 0, 0, 0], [0.15, 0, 0, 0],
                        [0.1505, 0, 0, 900], [0.151, 0, 0, 0]]}}],
    "sensors": [{"name": "a", "type": "accelerometer", "body": "car"}]})"));
  const analysis::ChannelFigures car = io::analyze(recorded(model.scenario())).channels.at(0);
  CHECK_THAT(*car.find("delta_vx")->value, WithinRel(-10, 1e-3));
  CHECK_THAT(*car.find("dynamic_crush")->value, WithinRel(10 * 0.11 / 2, 2e-3));
}

TEST_CASE("each impact has its own delta-V, apart from the run-out") {
  const auto braking = [](double time) { return time > 0.1 && time < 1 ? -0.7 * one_g : 0; };
  const Channel car = sampled(1.5, [&](double time) {
    return half_sine(time, -15, 0, 0.1) + braking(time) + half_sine(time, -30, 1, 0.08);
  });
  const std::vector<analysis::Impact> impacts = analysis::analyze(car).impacts;
  REQUIRE(impacts.size() == 2);
  CHECK_THAT(impacts[0].delta_v.x(), WithinRel(-15 * one_g * 0.2 / pi, 0.01));
  CHECK_THAT(impacts[1].delta_v.x(), WithinRel(-30 * one_g * 0.16 / pi, 0.01));
}

TEST_CASE("a record that ends in mid impact passes nothing, though it can fail", "[long]") {
  for (const double end : {0.005, 0.02, 0.04, 0.06}) {
    CAPTURE(end);
    const io::ChannelFile cut{{sampled(end, [](double time) { return half_sine(time, -40, 0, 0.08); })}};
    for (const char* criterion : {"hic15", "peak_g", "clip_3ms_g", "delta_v"})
      CHECK(verdict(cut, at_most(criterion, 1e4)).outcome == Outcome::unknown);
    CHECK_THAT(verdict(cut, at_most("hic15", 1e4)).figure.reason, says("mid impact"));
    CHECK(verdict(cut, at_most("peak_g", 5)).outcome == Outcome::fail);
  }
  const io::ChannelFile whole{{sampled(0.1, [](double time) { return half_sine(time, -40, 0, 0.08); })}};
  CHECK(verdict(whole, at_most("hic15", 700)).outcome == Outcome::pass);
  CHECK(verdict(whole, at_most("hic15", 700), {.until = 0.03}).outcome == Outcome::unknown);

  CHECK_THAT(verdict(recorded(dropped_head(2e5, 0.25)), at_most("hic15", 700)).figure.reason,
             says("beyond its end"));
  CHECK(verdict(recorded(dropped_head(2e5, 0.28)), at_most("hic15", 700)).outcome == Outcome::unknown);
  const io::ChannelFile sled = recorded(io::load_scenario(shipped("sled"), {"duration=0.08"}));
  for (const analysis::Verdict& one : io::analyze(sled).verdicts) CHECK(one.outcome != Outcome::pass);
}

TEST_CASE("neither a spike nor ringing hides that a record ends in mid impact") {
  const auto pulse = [](double time) {
    return half_sine(time, -25, 0, 0.1) * (1 + 0.8 * std::sin(2 * pi * 170 * time)) +
           half_sine(time, -200, 0.01, 0.002);
  };
  for (const double end : {0.03, 0.042, 0.055, 0.061, 0.07})
    CHECK(verdict({{sampled(end, pulse)}}, at_most("asi_1998", 100)).outcome == Outcome::unknown);
  CHECK(verdict({{sampled(0.15, pulse)}}, at_most("asi_1998", 100)).outcome == Outcome::pass);
}

TEST_CASE("a run that ends before its impact passes nothing, whatever that will be") {
  Scenario tossed = dropped_head(2e5, 0.1);
  tossed.bodies[1].velocity = {0, 0, 3};
  Scenario belted = tossed;
  belted.belts = {
      {.bodies = {"world", "head"}, .points = {{0, 0, 0}, {0, 0, 0.466}}, .stiffness = 1e5, .slack = 0.3}};
  belted.bodies.erase(belted.bodies.begin());
  for (const Scenario& scenario : {tossed, belted})
    CHECK_THAT(verdict(recorded(scenario), at_most("hic15", 700)).figure.reason, says("Run for longer"));
}

TEST_CASE("a gentle pulse has its whole delta-V") {
  for (const auto& [peak, length] : {std::pair(1.2, 1.0), {1.5, 0.15}, {0.5, 0.4}}) {
    const Channel channel =
        sampled(1.5 * length, [&](double time) { return half_sine(time, peak, 0, length); });
    CHECK_THAT(*analysis::analyze(channel).find("delta_v")->value,
               WithinRel(2 / pi * peak * one_g * length, 0.005));
  }
}

TEST_CASE("a rigid joint casts no doubt, and a limit of automatic stiffness does") {
  Scenario scenario = dropped_head(5e6);
  scenario.bodies.push_back(cube("load", 0.1, 10, {0, 0, 0.61}));
  scenario.joints = {{.type = JointType::weld, .bodies = {"head", "load"}}};
  scenario.sensors[0].body = "load";
  CHECK(verdict(recorded(scenario), at_most("peak_g", 1e4)).outcome == Outcome::pass);
  scenario.joints = {{.type = JointType::slider,
                      .bodies = {"head", "load"},
                      .axis = Vec3::UnitZ(),
                      .limits = std::array{-1e-3, 1.0}}};
  CHECK_THAT(verdict(recorded(scenario), at_most("peak_g", 1e4)).figure.reason, says("'limit_stiffness'"));
  scenario.joints[0].limit_stiffness = 1e7;
  CHECK_THAT(verdict(recorded(scenario), at_most("peak_g", 1e4)).figure.reason, !says("'limit_stiffness'"));
}

TEST_CASE("BrIC is in doubt only while an axis is at its peak") {
  const auto bric = [](double end) {
    Channel gyro = sampled(end, [](double time) { return half_sine(time, 3, 0, 0.2); });
    gyro.quantity = analysis::Quantity::angular_velocity;
    return verdict({{gyro}}, at_most("bric", 1)).outcome;
  };
  CHECK(bric(0.06) == Outcome::unknown);
  CHECK(bric(0.17) == Outcome::pass);
}

TEST_CASE("a limit is judged at its own class or its standard's, and never on data that is filtered lower") {
  // A half sine has a HIC of 0.4146 T A^2.5, which here is 1,293.
  Channel head = sampled(0.05, [](double time) { return half_sine(time, 300, 0, 0.002); });
  const analysis::Verdict viewed = verdict({{head}}, at_most("hic15", 700), {.cfc = 60});
  CHECK(viewed.outcome == Outcome::fail);
  CHECK_THAT(*viewed.figure.value, WithinRel(0.4146 * 0.002 * std::pow(300, 2.5), 0.01));
  CHECK(verdict({{head}}, at_most("hic15", 700, 60)).outcome == Outcome::pass);
  head.cfc = 180;
  CHECK_THAT(verdict({{head}}, at_most("hic15", 2000)).figure.reason, says("filtered to CFC 180"));
  CHECK(verdict({{head}}, at_most("clip_3ms_g", 60, 180)).outcome == Outcome::pass);
  CHECK(verdict({{head}}, at_most("peak_g", 200, 60)).outcome == Outcome::pass);
}

TEST_CASE("a peak that rests on an automatic stiffness neither passes nor fails", "[long]") {
  Scenario scenario = dropped_head({});
  scenario.integrator.accuracy = GENERATE(Accuracy::fast, Accuracy::standard, Accuracy::precise);
  scenario.bodies.push_back(cube("still", 0.1, 1, {1, 0, 0.05}));
  scenario.sensors.push_back({.name = "apart", .type = SensorType::accelerometer, .body = "still"});
  const io::ChannelFile run = recorded(scenario);
  for (const char* criterion : {"peak_g", "hic15", "clip_3ms_g"}) {
    for (const double max : {1e-9, 1e9})
      CHECK(verdict(run, at_most(criterion, max)).outcome == Outcome::unknown);
  }
  CHECK_THAT(verdict(run, at_most("hic15", 700)).figure.reason,
             says("'ground' and 'head'") && says("'stiffness'") && says("hertz"));
  CHECK(verdict(run, at_most("delta_v", 6)).outcome == Outcome::pass);
  CHECK(verdict(run, {.channel = "apart", .criterion = "peak_g", .max = 5}).outcome == Outcome::pass);
  CHECK(verdict(recorded(dropped_head(2e5)), at_most("hic15", 700)).outcome == Outcome::pass);
}

TEST_CASE("THIV's head may start away from the sensor") {
  // The cabin turns about the sensor at a steady rate, and the head stays where it is on the ground.
  const std::vector<double> still(2001, 0.0);
  std::vector<double> yaw(still.size());
  for (std::size_t i = 0; i < yaw.size(); ++i) yaw[i] = 2 * 1e-4 * static_cast<double>(i);
  const analysis::Signal rest{still, 1e-4};
  CHECK_FALSE(analysis::thiv(rest, rest, {yaw, 1e-4}));
  const std::optional<analysis::Reading> hit =
      analysis::thiv(rest, rest, {yaw, 1e-4}, {.head_offset = {1.5, 0}});
  REQUIRE(hit);
  CHECK_THAT(hit->value, WithinRel(2 * 1.5, 1e-6));
  CHECK_THAT(hit->window.to, WithinRel(std::asin(0.3 / 1.5) / 2, 1e-4));
}

TEST_CASE("the time warp breaks ties vertical, horizontal, diagonal") {
  // Over a plateau of n equal samples the path is then a staircase, which counts 2n - 1 of them, and not n.
  std::vector<double> measured(40, 0.0);
  std::fill_n(measured.begin() + 10, 10, 1.0);
  std::vector<double> simulated = measured;
  simulated.back() = 0.4;
  const std::optional<analysis::Rating> rating = analysis::rate({simulated, 1e-4}, {measured, 1e-4});
  REQUIRE(rating);
  CHECK_THAT(rating->magnitude, WithinRel(1 - 0.4 / 19 / 0.5, 1e-12));
}

}  // namespace jounce::test::verdicts
