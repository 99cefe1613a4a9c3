// Written against version 1.0. It stands for users' code: never edit it to suit a later version.
#include <algorithm>
#include <jounce/analysis/channel.hpp>
#include <jounce/analysis/compare.hpp>
#include <jounce/analysis/criteria.hpp>
#include <jounce/analysis/figures.hpp>
#include <jounce/analysis/limits.hpp>
#include <jounce/analysis/signal.hpp>
#include <utility>

#include "check.hpp"

namespace user {
namespace {

using namespace jounce::analysis;
using jounce::Quat;
using jounce::Vec3;

constexpr double g = standard_gravity;
constexpr double step = 1e-4;

template <class Function>
std::vector<double> sampled(double duration, const Function& function) {
  std::vector<double> values(static_cast<std::size_t>(std::lround(duration / step)) + 1);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = function(static_cast<double>(i) * step);
  return values;
}

std::vector<double> steady(double value) {
  return sampled(0.3, [&](double) { return value; });
}

/// From 20 to 40 ms.
std::vector<double> half_sine(double height) {
  return sampled(0.06, [&](double t) { return height * std::sin(pi * std::clamp(t / 0.02 - 1, 0.0, 1.0)); });
}

Signal view(const std::vector<double>& values) { return {.values = values, .step = step}; }

Channel along_x(const std::string& name, const std::vector<double>& values) {
  return {.name = name,
          .quantity = Quantity::acceleration,
          .start = 0,
          .step = step,
          .components = {Component{.name = "x", .unit = "m/s2", .values = values}}};
}

void signals() {
  const std::vector<double> tone = sampled(0.1, [](double t) { return std::cos(2 * pi * 100 * t); });
  const Signal late{.values = tone, .step = step, .start = 1};
  check(near(g, 9.80665) && near(late.time(10), 1.001) && near(late.end(), 1.1));
  check(near(butterworth(late, 100).at(500), 0.5, 0.01));
  check(near(cfc_filter(late, 60).at(500), 1 / (1 + std::pow(100 / (2.0775 * 60), 4)), 0.01));
  check(near(integral(view(steady(2))).back(), 0.6));
  check(throws([&] { cfc_filter(late, 5000); }));
}

void head_criteria() {
  const std::vector<double> pulse = half_sine(100);
  const Reading top = peak(view(pulse));
  check(near(top.value, 100) && near(top.window.from, 0.03) && near(top.window.to, 0.03));
  check(near(hic(view(steady(100 * g)), 0.015).value().value, 1500, 15));
  check(near(cumulative_clip(view(pulse)).value().value, 100 * std::cos(pi * 0.075), 0.1));
  check(near(cumulative_clip(view(pulse), 0.01).value().value, 100 * std::cos(pi / 4), 0.1));
  check(near(continuous_clip(view(pulse)).value().value, 100 * std::cos(pi * 0.075), 0.1));
  check(!continuous_clip(view(pulse), 1));

  const std::vector<double> spin = half_sine(66.25), still = half_sine(0);
  check(near(bric({view(spin), view(still), view(still)}).value, 1, 1e-3));
  // A stiff oscillator follows its base.
  const std::array hertz{1000.0};
  check(near(shock_response(view(pulse), hertz).at(0), 100, 3) &&
        near(shock_response(view(pulse), hertz, 5).at(0), 100, 3));
}

void vehicle_criteria() {
  const std::vector<double> braking = steady(-12 * g), none = steady(0);
  const Signal x = view(braking), still = view(none);
  for (const AsiEdition edition : {AsiEdition::of_1998, AsiEdition::of_2010}) {
    check(near(asi({x, still, still}, edition).value().value, 1, 0.01));
    check(near(asi({x, still, still}, edition, Window{.from = 0.1, .to = 0.2}).value().value, 1, 0.01));
  }
  const FlailSpace space{.along = 0.3, .across = 0.3};
  check(near(thiv(x, still, still).value().value, std::sqrt(24 * g * 0.6), 0.05));
  check(near(thiv(x, still, still, space).value().value, std::sqrt(24 * g * 0.3), 0.05));
  const OccupantImpact impact = occupant_impact(x, still, space).value();
  check(near(impact.velocity[0].value, std::sqrt(24 * g * 0.3), 0.05) &&
        near(impact.ridedown.value()[0].value, 12 * g, 0.5));
  check(!occupant_impact(still, still));

  // 200 m/s^2 for 0.1 s: from 15 m/s, it stops and leaves again at 5 m/s.
  const std::vector<double> crash = sampled(0.3, [](double t) { return t < 0.1 ? -200.0 : 0.0; });
  const Stop stop = find_stop(view(crash), 15).value();
  check(near(stop.travel.value, 0.5625, 0.005) && near(stop.rebound_speed.value().value, 5, 0.05));
  check(near(stop.residual_travel.value().value, 0.5, 0.01));
  // The occupant is 65 mm ahead at t1, and has lost the 20 m/s in a further 235 mm.
  const double t1 = std::sqrt(0.065 / 100), t2 = 2 * (0.3 + 1) / 20 - t1;
  check(near(olc(view(crash)).value().value, 20 / (t2 - t1), 2));
}

void figures_and_limits() {
  for (const auto& [quantity, name] : {std::pair{Quantity::acceleration, "acceleration"},
                                       {Quantity::angular_velocity, "angular_velocity"},
                                       {Quantity::force, "force"},
                                       {Quantity::moment, "moment"},
                                       {Quantity::wrench, "wrench"},
                                       {Quantity::length, "length"},
                                       {Quantity::velocity, "velocity"},
                                       {Quantity::other, "other"}}) {
    check(name_of(quantity) == name);
  }
  const Channel head = along_x("head", half_sine(-50 * g));
  check(head.size() == 601 && near(head.time(100), 0.01));
  check(std::ranges::count(criterion_keys(), "bric") == 1 &&
        std::ranges::count(criterion_keys(head), "bric") == 0);

  const ChannelFigures all = analyze(head);
  check(all.name == "head" && all.quantity == Quantity::acceleration && near(all.rate, 1e4) &&
        near(all.window.to, 0.06));
  const Figure& top = *all.find("peak_x_g");
  check(top.key == "peak_x_g" && top.unit == "g" && top.is_signed && near(top.value.value(), -50, 0.1));
  check(top.filter == "CFC 1000" && near(top.window.value().from, 0.03, 1e-3) && top.reason.empty() &&
        top.doubt.empty());
  check(!all.find("hic15")->customary_limit.empty() && all.find("bric") == nullptr);

  Channel gyro = along_x("gyro", half_sine(0));
  gyro.quantity = Quantity::angular_velocity;
  gyro.components[0].name = "z";
  gyro.components[0].unit = "rad/s";
  const Options options{.cfc = no_filter,
                        .refilter = false,
                        .contact = 0.01,
                        .until = 0.05,
                        .speed = 5,
                        .zero = Window{.from = 0, .to = 0.01},
                        .no_yaw = false,
                        .flail = {.along = 0.05},
                        .srs_q = 5,
                        .only = {"delta_v", "srs_peak_g"}};
  const ChannelFigures some = analyze(head, options, &gyro);
  check(some.figures.size() == 2 && near(some.find("delta_v")->value.value(), 2 * g / pi, 0.01));
  const ShockSpectrum& spectrum = some.spectrum.value();
  check(spectrum.q == 5 && spectrum.hertz.size() == spectrum.response.at(0).values.size() &&
        near(spectrum.response.at(0).values.back(), 50, 2));

  Channel filtered = head;
  filtered.cfc = 180;
  filtered.prefiltered = false;
  check(!analyze(filtered).warnings.empty());

  const Requirement requirement{.channel = "head", .criterion = "peak_g", .min = 40, .max = 60, .cfc = 600};
  validate(requirement);
  check(throws([] { validate({.channel = "head", .criterion = "no such thing", .max = 1}); }));
  const Verdict verdict = judge(requirement, head);
  check(verdict.outcome == Outcome::pass && verdict.requirement.max == 60 &&
        verdict.figure.filter == "CFC 600");
  check(name_of(judge(requirement, head, options, &gyro).outcome) == "pass");
  const Verdict failed = judge(requirement, Figure{.key = "peak_g", .value = 70, .note = "mine"});
  check(failed.outcome == Outcome::fail && failed.figure.note == "mine");
  Channel partial = head;
  partial.lost_axes = {"z"};
  check(judge(requirement, partial).outcome == Outcome::unknown);
}

void simulated_channel() {
  // An accelerometer in free fall reads nothing, yet gains speed.
  Channel falling = along_x("falling", half_sine(0));
  falling.type = "accelerometer";
  falling.body = "ball";
  falling.orientation.assign(falling.size(), Quat::Identity());
  falling.gravity = {-10, 0, 0};
  falling.initial_velocity = Vec3::Zero();
  falling.true_peak = {g, g};
  falling.true_peak_time = {0.01, 0.01};
  for (std::size_t i = 0; i < falling.size(); ++i) {
    const double t = falling.time(i);
    falling.position.emplace_back(-5 * t * t, 0, 0);
    falling.velocity.emplace_back(-10 * t, 0, 0);
  }
  const ChannelFigures figures = analyze(falling, {.contact = 0});
  check(near(figures.find("delta_v")->value.value(), 0.6, 0.01) &&
        near(figures.find("true_peak_g")->value.value(), 1));
}

void comparisons() {
  const std::vector<double> pulse = half_sine(100);
  const Rating same = rate(view(pulse), view(pulse)).value();
  for (const double score : {same.overall, same.corridor, same.phase, same.magnitude, same.slope})
    check(near(score, 1, 0.01));
  check(near(same.lag, 0) && same.grade() == "excellent");

  const Channel simulated = along_x("simulated", pulse);
  Channel measured = along_x("measured", half_sine(-100));
  measured.start = 0.01;
  check(compare(simulated, measured).components.at(0).rating.value().overall < 0.8);
  const Comparison aligned =
      compare(simulated, measured, {.cfc = 180}, Alignment{.shift = 0.01, .flip = {"x"}});
  check(aligned.simulated == "simulated" && aligned.measured == "measured" && aligned.filter == "CFC 180");
  check(aligned.alignment.shift == 0.01 && near(aligned.window.from, 0.01, 1e-3) && near(aligned.rate, 1e4));
  for (const std::string& warning : aligned.warnings) check(!warning.empty());
  const ComparedComponent& x = aligned.components.at(0);
  check(x.name == "x" && x.rating.value().overall > 0.98 && x.reason.empty());
  check(near(x.simulated.at(300), -100, 2) && near(x.measured.at(300), -100, 2));
}

}  // namespace

void use_analysis() {
  signals();
  head_criteria();
  vehicle_criteria();
  figures_and_limits();
  simulated_channel();
  comparisons();
}

}  // namespace user
