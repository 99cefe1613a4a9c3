#include <fmt/format.h>

#include <functional>
#include <nlohmann/json.hpp>

#include "files.hpp"
#include "jounce/io/analyze.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::test {
namespace {

using analysis::standard_gravity;

/// Noise, steps, spikes, ripple or a walk, by the seed.
std::vector<double> rough_signal(unsigned seed) {
  Random random(seed);
  std::vector<double> values(static_cast<std::size_t>(random.uniform(2, 400)));
  double level = random.uniform(0, 500);
  const double ripple = random.uniform(0, 3);
  for (std::size_t i = 0; i < values.size(); ++i) {
    const bool is_rare = random.uniform(0, 1) < 0.04;
    if (seed % 5 == 0 || (seed % 5 == 1 && is_rare)) level = random.uniform(0, 500);
    if (seed % 5 == 2) level = is_rare ? random.uniform(0, 5000) : 0;
    if (seed % 5 == 3) level = 300 + 30 * std::sin(ripple * static_cast<double>(i));
    if (seed % 5 == 4) level = std::abs(level + random.uniform(-30, 30));
    values[i] = level;
  }
  return values;
}

/// For how many steps the values are at or above a level: in total, and at the longest.
std::pair<double, double> steps_above(const std::vector<double>& values, double level) {
  double total = 0;
  double run = 0;
  double longest = 0;
  for (std::size_t i = 1; i < values.size(); ++i) {
    const auto [low, high] = std::minmax(values[i - 1], values[i]);
    const double share = low >= level ? 1 : high <= level ? 0 : (high - level) / (high - low);
    run = (values[i - 1] >= level ? run : 0) + share;
    total += share;
    longest = std::max(longest, run);
  }
  return {total, longest};
}

/// A half-sine of 30 g for 80 ms against x, which changes the speed by 15 m/s.
double barrier_pulse(double t) { return t > 0 && t < 0.08 ? -15 * pi / 0.16 * std::sin(pi * t / 0.08) : 0; }

analysis::Channel measured_pulse(double rate, double start = -0.02,
                                 const std::function<double(double)>& pulse = barrier_pulse) {
  analysis::Channel channel{
      .name = "car", .start = start, .step = 1 / rate, .components = {{"x", "m/s2", {}}}};
  for (std::size_t i = 0; channel.time(i) < 0.2; ++i)
    channel.components[0].values.push_back(pulse(channel.time(i)));
  return channel;
}

analysis::Figure figure_of(const analysis::Channel& channel, const std::string& key,
                           const analysis::Options& options = {}) {
  const analysis::ChannelFigures figures = analysis::analyze(channel, options);
  REQUIRE(figures.find(key) != nullptr);
  return *figures.find(key);
}

double number_of(const analysis::Channel& channel, const std::string& key,
                 const analysis::Options& options = {}) {
  return figure_of(channel, key, options).value.value_or(NAN);
}

std::string pulse_as_csv(const analysis::Channel& channel) {
  std::string text = "time,ax,ay,az\n";
  for (std::size_t i = 0; i < channel.size(); ++i)
    text += fmt::format("{:.6f},{},0,0\n", channel.time(i), channel.components[0].values[i]);
  return text;
}

}  // namespace

TEST_CASE("HIC is that of the best of all pairs of samples") {
  for (unsigned seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const std::vector<double> values = rough_signal(seed);
    const std::size_t longest = 1 + seed * 7 % 450;
    double best = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
      double area = 0;
      for (std::size_t j = i + 1; j < std::min(values.size(), i + longest + 1); ++j) {
        area += (values[j - 1] + values[j]) / 2;
        const double mean = area / static_cast<double>(j - i) / standard_gravity;
        best = std::max(best, 1e-4 * static_cast<double>(j - i) * mean * mean * std::sqrt(mean));
      }
    }
    CHECK_THAT(analysis::hic({values, 1e-4}, 1e-4 * static_cast<double>(longest))->value,
               WithinRel(best, 1e-9));
  }
}

TEST_CASE("a clip is held for its duration, and nothing higher is") {
  for (unsigned seed = 0; seed < 500; ++seed) {
    CAPTURE(seed);
    const std::vector<double> values = rough_signal(seed);
    const double steps = seed % 2 == 0 ? 1 + seed % 37 : Random(seed).uniform(0.2, 12);
    const auto total = analysis::cumulative_clip({values, 1}, steps);
    const auto unbroken = analysis::continuous_clip({values, 1}, steps);
    REQUIRE(total.has_value() == (steps <= static_cast<double>(values.size() - 1)));
    REQUIRE(unbroken.has_value() == total.has_value());
    if (!total) continue;
    CHECK(steps_above(values, total->value - 1e-7).first >= steps);
    CHECK(steps_above(values, total->value + 1e-7).first < steps);
    CHECK(steps_above(values, unbroken->value - 1e-7).second >= steps);
    CHECK(steps_above(values, unbroken->value + 1e-7).second < steps);
  }
}

TEST_CASE("the filter keeps its gain where the rate is far above its frequency") {
  std::vector<double> wave(100001);
  for (std::size_t i = 0; i < wave.size(); ++i)
    wave[i] = 1e6 + std::cos(2 * pi * 1e-4 * static_cast<double>(i));
  CHECK_THAT(analysis::butterworth({wave, 1e-4}, 1)[50000] - 1e6, WithinAbs(0.5, 1e-5));
  CHECK_THROWS_WITH(analysis::cfc_filter({wave, 1e-3}, 180), says("1000 Hz") && says("CFC 180"));
  CHECK_THROWS_AS(analysis::hic({{}, 1e-3}, 0.015), InputError);
}

TEST_CASE("a tumbling accelerometer's drop is read in ground axes, from its contact") {
  // It falls for 0.1 s, and a 4 ms half-sine, less its weight, then turns it round.
  constexpr double height = 1500;
  constexpr double speed = 2 + 0.1 * g;
  constexpr double change = height * 0.008 / pi - 0.004 * g;
  analysis::Channel drop{.name = "drop",
                         .step = 1e-5,
                         .components = {{"x", "m/s2", {}}, {"y", "m/s2", {}}, {"z", "m/s2", {}}},
                         .gravity = {0, 0, -g},
                         .initial_velocity = Vec3(0, 0, -2)};
  for (std::size_t i = 0; i < 13000; ++i) {
    const double t = drop.time(i) - 0.1;
    drop.orientation.push_back(turn(2 + 40 * t, {1, 2, 0}));
    const Vec3 reading = drop.orientation[i].conjugate() *
                         Vec3(0, 0, t > 0 && t < 0.004 ? height * std::sin(pi * t / 0.004) : 0);
    for (std::size_t axis = 0; axis < 3; ++axis)
      drop.components[axis].values.push_back(reading(static_cast<int>(axis)));
  }
  const analysis::ChannelFigures figures = analysis::analyze(drop);
  CHECK_THAT(*figures.find("impact_speed")->value, WithinRel(speed, 1e-4));
  CHECK_THAT(*figures.find("delta_vz")->value, WithinRel(change, 1e-4));
  CHECK_THAT(*figures.find("delta_vx")->value, WithinAbs(0, 1e-9));
  CHECK_THAT(*figures.find("restitution")->value, WithinRel(change / speed - 1, 1e-3));
  CHECK_THAT(figures.find("dynamic_crush")->window->from, WithinAbs(0.1, 2e-5));
  CHECK_THAT(figures.find("thiv")->reason, says("not vertical"));
}

TEST_CASE("a simulated impact's motion is right however short it is, or else has no value", "[long]") {
  const Folder folder;
  Random random(21);
  for (const double length : {5e-6, 5e-5, 1.5e-4, 4e-4, 5e-4, 1e-3, 3e-3, 1e-2}) {
    const double height = random.uniform(0.01, 0.02);
    const double speed = std::sqrt(16 + 2 * g * height);
    const double omega = pi / length;
    (void)folder.write("drop.json",
                       fmt::format(R"({{"duration": 0.02, "contact": {{"stiffness": {}, "damping": 0}},
      "bodies": [{{"name": "floor", "shape": {{"type": "plane"}}, "fixed": true}},
                 {{"name": "ball", "shape": {{"type": "sphere", "radius": 0.1}}, "mass": 1,
                  "position": [0, 0, {}], "velocity": [0, 0, -4]}}],
      "sensors": [{{"name": "ball", "type": "accelerometer", "body": "ball"}}]}})",
                                   omega * omega, 0.1 + height));
    REQUIRE(folder.jounce("run drop.json -o drop.h5").status == 0);
    const analysis::Channel ball = io::read_channels(folder / "drop.h5").channels.at(0);
    CAPTURE(length);
    CHECK_THAT(number_of(ball, "impact_speed"), WithinRel(speed, 1e-3));
    CHECK_THAT(number_of(ball, "delta_v"), WithinRel(2 * speed, 1e-3));
    CHECK_THAT(number_of(ball, "restitution"), WithinRel(1, 2e-3));
    if (length < 3e-4) {
      CHECK_FALSE(figure_of(ball, "residual_crush").value);
      CHECK_THAT(figure_of(ball, "dynamic_crush").reason, says("output.sensor_rate"));
      continue;
    }
    const double sag = g / (omega * omega);
    const double crush = sag + std::hypot(sag, speed / omega);
    CHECK_THAT(number_of(ball, "dynamic_crush"), WithinRel(crush, 0.02));
    CHECK_THAT(number_of(ball, "residual_crush"), WithinAbs(0, 0.04 * crush));
  }
}

TEST_CASE("a crush counts from the first sample, and warns of a damper's early start") {
  const Folder folder;
  (void)folder.write("hit.json",
                     R"({"duration": 0.008, "gravity": [0, 0, 0], "contact": {"stiffness": 1e6, "damping": 0},
    "bodies": [{"name": "floor", "shape": {"type": "plane"}, "fixed": true},
               {"name": "ball", "shape": {"type": "sphere", "radius": 0.1}, "mass": 1,
                "position": [0, 0, 0.1], "velocity": [0, 0, -1]}],
    "sensors": [{"name": "ball", "type": "accelerometer", "body": "ball"}]})");
  const auto crush = [&](const std::string& changes) {
    REQUIRE(folder.jounce("run hit.json " + changes).status == 0);
    return analysis::analyze(io::read_channels(folder / "hit.h5").channels.at(0),
                             {.only = {"dynamic_crush"}});
  };
  const analysis::ChannelFigures elastic = crush("");
  CHECK_THAT(elastic.figures.at(0).value.value(), WithinRel(1e-3, 5e-3));
  CHECK(elastic.warnings.empty());
  CHECK_THAT(elastic.find("dynamic_crush")->note, !says("abruptly"));
  REQUIRE(folder.jounce("run '" + shipped("barrier") + "' -o car.h5").status == 0);
  CHECK(folder.jounce("analyze car.h5 --only dynamic_crush").err.empty());
  CHECK_THAT(
      crush("--set contact.damping=1400 --set bodies.1.position=[0,0,0.101]").find("dynamic_crush")->note,
      says("damper"));
}

TEST_CASE("no limit passes on a part of the pulse, or of the vector") {
  const auto verdict = [](const analysis::Channel& channel, const std::string& key, double most,
                          const analysis::Options& options = {}) {
    return io::analyze({{channel}},
                       {.options = options, .limits = {{.channel = "", .criterion = key, .max = most}}})
        .verdicts.at(0);
  };
  for (const double lead : {0.09, 0.06, 0.04, 0.02}) {
    CAPTURE(lead);
    const analysis::Channel early =
        measured_pulse(1e4, -0.1, [&](double t) { return barrier_pulse(t + lead); });
    CHECK(verdict(early, "delta_v", 14).outcome == analysis::Outcome::unknown);
    CHECK_THAT(verdict(early, "delta_v", 14).figure.reason, says(fmt::format("--contact=-{}", lead)));
    CHECK(verdict(early, "delta_v", 14, {.contact = -lead}).outcome == analysis::Outcome::fail);
    CHECK(verdict(early, "delta_v", 14, {.contact = 0}).outcome == analysis::Outcome::pass);
  }
  Random random(22);
  CHECK(verdict(measured_pulse(1e4, -0.02, [&](double) { return random.uniform(-5, 5); }), "hic15", 1)
            .outcome == analysis::Outcome::pass);

  analysis::Channel partial = measured_pulse(1e4);
  partial.lost_axes = {"z"};
  CHECK(verdict(partial, "hic15", 700).outcome == analysis::Outcome::unknown);
  CHECK(verdict(partial, "hic15", 50).outcome == analysis::Outcome::fail);
  CHECK(verdict(partial, "peak_x_g", 31).outcome == analysis::Outcome::pass);

  io::ChannelFile apart{{measured_pulse(1e4), measured_pulse(1e4)}};
  apart.channels[1].name = "other";
  const io::AnalysisRequest limits{.limits = {{"car", "hic15", {}, 700}, {"car", "peak_x_g", {}, 31}}};
  CHECK(io::analyze(apart, limits).outcome() == analysis::Outcome::pass);
  for (const char* axis : {"y", "value"}) {
    apart.channels[1].components[0].name = axis;
    const std::vector<analysis::Verdict> verdicts = io::analyze(apart, limits).verdicts;
    CHECK((verdicts.at(0).outcome == analysis::Outcome::unknown &&
           verdicts.at(1).outcome == analysis::Outcome::pass));
    CHECK_THAT(verdicts[0].figure.reason, says("part of a vector") && says("'other'"));
  }
}

TEST_CASE("a figure that cannot be had has no value, and says why") {
  const analysis::Channel car = measured_pulse(1e4);
  const auto reason = [](const analysis::Channel& channel, const std::string& key,
                         const analysis::Options& options = {}) {
    const analysis::Figure figure = figure_of(channel, key, options);
    CHECK_FALSE(figure.value);
    return figure.reason;
  };
  CHECK_THAT(reason(car, "dynamic_crush"), says("--speed"));
  CHECK_THAT(reason(car, "dynamic_crush", {.speed = 20}), says("never comes to rest"));
  CHECK_THAT(reason(car, "restitution", {.until = 0.07, .speed = 12}), says("not over"));
  CHECK_THAT(reason(car, "olc_g", {.until = 0.06}), says("300 mm"));
  CHECK_THAT(reason(car, "thiv"), says("--yaw-rate"));
  CHECK_THAT(reason(car, "oiv", {.flail = {5, 5}}), says("never moves 5 m"));
  CHECK_THAT(reason(car, "peak_y_g"), says("no such component"));
  CHECK_THAT(reason(measured_pulse(2000), "hic15"), says("2000 Hz") && says("CFC 1000"));
  CHECK_THAT(reason(measured_pulse(100), "hic15", {.cfc = analysis::no_filter}), says("100 Hz"));
  CHECK_THROWS_WITH(analysis::analyze(car, {.contact = 50}), says("nothing to analyze"));

  for (unsigned seed = 0; seed < 60; ++seed) {
    const analysis::Channel rough{.name = "rough",
                                  .quantity = static_cast<analysis::Quantity>(seed % 8 * (seed % 2)),
                                  .step = std::pow(10, Random(seed).uniform(-6, 0)),
                                  .components = {{seed % 3 == 0 ? "a" : "y", "m/s2", rough_signal(seed)}}};
    for (const analysis::Figure& figure : analysis::analyze(rough, {.speed = 3, .no_yaw = true}).figures) {
      CAPTURE(seed, figure.key);
      CHECK((figure.value ? std::isfinite(*figure.value) && figure.window && !figure.filter.empty()
                          : !figure.reason.empty()));
    }
  }
}

TEST_CASE("bias, contact time and an earlier filter are allowed for") {
  const analysis::Channel biased =
      measured_pulse(1e4, -0.02, [](double t) { return barrier_pulse(t - 0.03) - 5; });
  CHECK_THAT(analysis::analyze(biased).warnings.at(0), says("--zero"));
  CHECK_THAT(
      analysis::analyze(measured_pulse(1e4, 0, [](double t) { return barrier_pulse(t) + g; })).warnings.at(0),
      says("gravity"));
  const analysis::Options mended{.contact = 0.03, .speed = 15, .zero = analysis::Window{-0.02, 0}};
  CHECK_THAT(number_of(biased, "delta_vx", mended), WithinRel(-15, 1e-5));
  CHECK_THAT(number_of(biased, "dynamic_crush", mended), WithinRel(15 * 0.04, 1e-5));

  analysis::Channel spike =
      measured_pulse(1e4, 0, [](double t) { return std::abs(t - 0.1) < 1e-5 ? 100 * standard_gravity : 0; });
  spike.cfc = 1000;
  CHECK_THAT(number_of(spike, "peak_g"), WithinRel(100, 1e-12));
  CHECK(figure_of(spike, "peak_g", {.cfc = 60}).filter == "CFC 1000 as recorded");
  CHECK_THAT(analysis::analyze(spike, {.cfc = 60}).warnings.at(0), says("CFC 60 is not applied"));
  CHECK(number_of(spike, "peak_g", {.cfc = 60, .refilter = true}) < 5);
}

TEST_CASE("a comparison allows for rates, and for clocks and signs only when told") {
  const analysis::Channel test = measured_pulse(12500);
  const analysis::Channel model = measured_pulse(20000, 0, [](double t) { return -barrier_pulse(t - 0.02); });
  const analysis::Comparison flipped = analysis::compare(model, test);
  CHECK(flipped.components.at(0).rating->grade() == "poor");
  CHECK_THAT(flipped.warnings.at(0), says("--flip"));
  const analysis::Comparison late = analysis::compare(model, test, {}, {.flip = {"x"}});
  CHECK_THAT(late.warnings.at(0), says("--shift -0.02"));
  CHECK(analysis::compare(model, test, {}, {-0.02, {"x"}}).components.at(0).rating->overall > 0.999);
  CHECK_THROWS_WITH(analysis::compare(model, test, {}, {.shift = 3}), says("--shift"));
  CHECK_THROWS_WITH(analysis::compare(model, measured_pulse(1000)), says("too low for CFC 1000"));
}

TEST_CASE("limits pass, fail or are unknown, and an unfinished run passes none") {
  io::ChannelFile file{{measured_pulse(1e4)}};
  const auto outcome = [&](const analysis::Requirement& limit) {
    return io::analyze(file, {.limits = {limit}}).outcome();
  };
  CHECK(outcome({.channel = "car", .criterion = "peak_g", .max = 31}) == analysis::Outcome::pass);
  CHECK(outcome({.channel = "", .criterion = "peak_x_g", .max = 29}) == analysis::Outcome::fail);
  CHECK(outcome({.channel = "car", .criterion = "peak_g", .min = 29, .cfc = 2}) == analysis::Outcome::fail);
  CHECK(outcome({.channel = "car", .criterion = "thiv", .max = 99}) == analysis::Outcome::unknown);
  CHECK_THROWS_WITH(outcome({.channel = "", .criterion = "bric", .max = 1}), says("no channel has"));
  CHECK_THROWS_WITH(outcome({.channel = "cat", .criterion = "hic15", .max = 1}), says("Did you mean 'car'"));
  file.complete = false;
  CHECK(outcome({.channel = "car", .criterion = "peak_g", .max = 31}) == analysis::Outcome::unknown);
}

TEST_CASE("analyze answers in JSON, and its exit status is the verdict") {
  const Folder folder;
  (void)folder.write("car.csv", pulse_as_csv(measured_pulse(1e4)));
  const Outcome run = folder.jounce("analyze car.csv --json --speed 15 --max peak_g@60=31 --compare car.csv");
  REQUIRE(run.status == 0);
  const nlohmann::json answer = nlohmann::json::parse(run.out);
  const nlohmann::json& car = answer["channels"].front();
  CHECK_THAT(car["delta_v"].get<double>(), WithinRel(15, 1e-5));
  CHECK(car["details"]["hic15"]["filter"] == "CFC 1000");
  CHECK(car["thiv"].is_null());
  CHECK(answer["limits"][0]["filter"] == "CFC 60");
  CHECK(answer["verdict"] == "pass");
  CHECK(answer["comparisons"][0]["components"]["x"]["rating"] == 1);

  const Outcome over = folder.jounce("analyze car.csv --max hic15=50");
  CHECK(over.status == 1);
  CHECK_THAT(over.out, says("verdict: fail") && says("FMVSS 208"));
  for (const char* arguments : {"--cfc 0", "--max hic15", "--max hic16=1", "--min peak_x_g=-9", "--zero 1,2",
                                "--speed -1", "--flip x"}) {
    CAPTURE(arguments);
    const Outcome bad = folder.jounce(std::string("analyze car.csv ") + arguments);
    CHECK(bad.status == 2);
    CHECK(bad.out.empty());
  }
}

TEST_CASE("a scenario's limits are checked when it is read, and judged after its run") {
  const Folder folder;
  const auto scene = folder.write("scene.json", R"({
    "duration": 0.06, "gravity": [0, 0, 0], "contact": {"stiffness": 1e4, "damping": 0},
    "bodies": [{"name": "floor", "shape": {"type": "plane"}, "fixed": true},
               {"name": "ball", "shape": {"type": "sphere", "radius": 0.1}, "mass": 1,
                "position": [0, 0, 0.11], "velocity": [0, 0, -1]}],
    "sensors": [{"name": "ball", "type": "accelerometer", "body": "ball"}],
    "limits": [{"sensor": "ball", "criterion": "peak_g", "max": 10, "cfc": "none"}]})");
  CHECK_THROWS_WITH(io::load_scenario(scene, {"limits.0.criterion=peak_q"}),
                    says("limits.0.criterion") && says("Did you mean"));
  CHECK_THROWS_WITH(io::load_scenario(scene, {"limits.0.criterion=bric"}), says("sensor 'ball' has no"));
  CHECK_THROWS_WITH(io::load_scenario(scene, {"limits.0.sensor=bell"}), says("Did you mean 'ball'"));
  CHECK_THROWS_WITH(io::load_scenario(scene, {"limits.0.max=null"}), says("no bound"));
  CHECK_THROWS_WITH(
      io::load_scenario(scene, {"limits.0.cfc=null", "limits.0.criterion=hic15", "output.sensor_rate=2000"}),
      says("default filter") && says("10000 or more"));
  CHECK_NOTHROW(io::load_scenario(
      scene, {"limits.0.cfc=null", "limits.0.criterion=delta_v", "output.sensor_rate=2000"}));

  REQUIRE(folder.jounce("run scene.json").status == 0);
  const Outcome run = folder.jounce("analyze scene.h5 --json");
  CHECK(run.status == 1);
  const nlohmann::json answer = nlohmann::json::parse(run.out);
  CHECK_THAT(answer["limits"][0]["value"].get<double>(), WithinRel(100 / standard_gravity, 2e-3));
  CHECK_THAT(answer["channels"]["ball"]["dynamic_crush"].get<double>(), WithinRel(0.01, 0.02));
  CHECK_THAT(answer["channels"]["ball"]["restitution"].get<double>(), WithinRel(1, 2e-3));
}

}  // namespace jounce::test
