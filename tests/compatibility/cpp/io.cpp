// Written against version 1.0. It stands for users' code: never edit it to suit a later version.
#include <jounce/io/analyze.hpp>
#include <jounce/io/channels.hpp>
#include <jounce/io/paraview.hpp>
#include <jounce/io/record.hpp>
#include <jounce/io/report.hpp>
#include <jounce/io/scenario_file.hpp>

#include "check.hpp"

namespace user {
namespace {

using namespace jounce;
using namespace jounce::io;

// A sled whose accelerometer reads -10 g along x.
const std::string sled = R"({
  "duration": 0.1,
  "gravity": [0, 0, 0],
  "integrator": {"max_dt": 0.001},
  "bodies": [{"name": "sled", "shape": {"type": "box", "size": [1, 1, 1]}, "velocity": [20, 0, 0],
              "motion": {"acceleration": [-98.0665, 0, 0]}}],
  "sensors": [{"name": "floor", "type": "accelerometer", "body": "sled"}]
})";

void scenarios() {
  const std::filesystem::path file = written("sled.json", sled);
  check(load_model(file).body_count() == 1 && load_model(file, {"duration=2"}).scenario().duration == 2);
  check(load_scenario(file).duration == 0.1 &&
        load_scenario(file, {"bodies.sled.velocity.0=3"}).bodies.at(0).velocity.x() == 3);
  check(model_from_json(sled, ".", {"duration=2"}).scenario().duration == 2);
  check(throws([&] { load_model(file, {"duration=-1"}); }));
}

void recording() {
  Scenario scenario = load_scenario("sled.json");
  scenario.output = {.rate = 100, .sensor_rate = 10000, .contacts = true};
  scenario.limits = {Limit{.sensor = "floor", .criterion = "peak_g", .min = 9, .max = 11, .cfc = 60}};
  const Model model = model_from_json(to_json(scenario));

  Simulation broken_off(model, 1);
  const RecordOptions options{.resume = false,
                              .checkpoint_every = 60,
                              .progress = [](double time) { check(time >= 0 && time < 0.11); },
                              .should_stop = [&] { return broken_off.time() > 0.03; }};
  check(throws<RunError>([&] { record(broken_off, "sled.h5", options); }));
  check(!read_channels("sled.h5").complete);

  Simulation resumed(model, 1);
  const Recorded recorded = record(resumed, "sled.h5", {.resume = true});
  check(recorded.resumed_from > 0.03 && recorded.warnings.empty());
  check(near(resumed.body({}).velocity.x(), 20 - 9.80665));

  Simulation unbroken(model, 1);
  check(!record(unbroken, "unbroken.h5").resumed_from &&
        unbroken.body({}).position == resumed.body({}).position);
}

void channels() {
  const ChannelFile run = read_channels("sled.h5");
  check(run.complete && run.channels.size() == 1 && run.sources.size() == 1);
  check(model_from_json(run.scenario).scenario().limits.size() == 1);
  write_channels("sled.csv", run.channels);
  write_channels("sled.mme", run.channels, run.sources);
  for (const char* file : {"sled.csv", "sled.mme"}) {
    check(near(read_channels(file).channels.at(0).components.at(0).values.at(500), -98.0665, 0.1));
  }

  const ChannelFile bare =
      read_channels(written("bare.csv", "time,ax,mystery [zz]\n0,1,0\n1,2,0\n2,3,0\n"), {"ms", "ax=g"});
  check(near(bare.channels.at(0).step, 0.001) &&
        near(bare.channels.at(0).components.at(0).values.at(0), 9.80665));
  check(!bare.notes.empty());
}

void answers_and_pages() {
  const ChannelFile run = read_channels("sled.h5");
  check(analyze(run).outcome() == analysis::Outcome::pass);

  const ChannelFile measured = read_channels("sled.csv");
  const AnalysisRequest request{.options = {.cfc = 60},
                                .channels = {"floor"},
                                .yaw_rate = "",
                                .limits = {{.channel = "floor", .criterion = "peak_g", .max = 5}},
                                .against = "floor",
                                .alignment = {.shift = 0.01}};
  const FileAnalysis result = analyze(run, request, &measured);
  check(result.complete && result.verdicts.size() == 2 && result.outcome() == analysis::Outcome::fail);
  check(near(result.channels.at(0).find("peak_g")->value.value(), 10, 0.01));
  check(result.comparisons.at(0).measured == "floor" &&
        to_json(result).find("\"peak_g\"") != std::string::npos);
  for (const std::string& note : result.notes) check(!note.empty());

  write_report("sled.h5", "plain.html");
  write_report("sled.h5", "compared.html",
               ReportRequest{.analysis = request, .measured = &measured, .max_bytes = 10'000'000});
  check(std::filesystem::file_size("plain.html") > 0 && std::filesystem::file_size("compared.html") > 0);
  check(report_page("sled.h5").find("floor") != std::string::npos &&
        !report_page("sled.h5", {.max_bytes = 10'000'000}).empty());

  const ParaViewExport exported = export_paraview("sled.h5", "all.pvd");
  check(exported.frames == 11 && exported.complete && export_paraview("sled.h5", "some.pvd", 5).frames == 3);
}

}  // namespace

void use_io() {
  scenarios();
  recording();
  channels();
  answers_and_pages();
}

}  // namespace user
