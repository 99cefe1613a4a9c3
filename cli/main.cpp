#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <new>

#include "analyze.hpp"
#include "commands.hpp"
#include "export.hpp"
#include "fit.hpp"
#include "jounce/core/error.hpp"
#include "jounce/core/version.hpp"
#include "report.hpp"

namespace jounce::cli {
namespace {

void add_scenario_options(CLI::App& command, ScenarioOptions& options) {
  command.add_option("scenario", options.file, "The scenario file")->required()->type_name("SCENARIO.json");
  command
      .add_option(
          "--set", options.overrides,
          "Change a key first, as in contact.friction=0.3 or bodies.ball.velocity.0=2; null removes it")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

CLI::App* add_run_command(CLI::App& app, RunOptions& options) {
  CLI::App* command = app.add_subcommand("run", "Simulate a scenario and write its trajectory as HDF5");
  add_scenario_options(*command, options.scenario);
  command
      ->add_option("-o,--output", options.output,
                   "The trajectory (default: the scenario's name with .h5, here)")
      ->type_name("OUT.h5");
  command
      ->add_option("--threads", options.threads,
                   "How many threads (default: one for each core); no result depends on it")
      ->check(CLI::Range(1, 1024));
  command
      ->add_option_function<std::string>(
          "--report", [&](const std::string& page) { options.report = page; },
          "Write the report too (default: the trajectory's name with .html)")
      ->expected(0, 1)
      ->type_name("[REPORT.html]");
  command->add_flag("--resume", options.resume,
                    "Go on from the trajectory's checkpoint, if it has one; the duration may have grown");
  command
      ->add_option("--checkpoint-every", options.checkpoint_every,
                   "By the clock (default: 5, or more if they would take over 1% of the time)")
      ->check(CLI::Range(0.0, 1e9).description(""))
      ->type_name("SECONDS");
  return command;
}

CLI::App* add_query_command(CLI::App& app, QueryOptions& options) {
  CLI::App* command =
      app.add_subcommand("query", "Distances and interference between bodies, with no dynamics");
  add_scenario_options(*command, options.scenario);
  command->add_flag("--json", options.json, "Answer in JSON instead of a table");
  command->add_option("--within", options.within, "Keep only the pairs that start this near, or collide")
      ->check(CLI::Number.description(""))
      ->type_name("METRES");
  command
      ->add_option("--sweep", options.sweep,
                   "Find when each pair first touches, at constant velocity and spin")
      ->check(CLI::Number.description(""))
      ->type_name("SECONDS");
  command
      ->add_option("--deform", options.deform,
                   "Move a mesh's vertices to those of each file in turn, and find impacts and distances; "
                   "may be repeated")
      ->option_text("BODY FILE...")
      ->excludes("--within", "--sweep");
  command
      ->add_option("--predict", options.predict, "List the pairs that will touch this soon, earliest first")
      ->check(CLI::Number.description(""))
      ->type_name("SECONDS")
      ->excludes("--within", "--sweep", "--deform");
  command->add_option("--threads", options.threads, "For --predict; by default one for each core")
      ->check(CLI::Range(1, 1024).description(""))
      ->type_name("N")
      ->needs("--predict");
  command
      ->add_option("--probe", options.probe,
                   "Follow a path of points x, y, z: what each leg crosses first, and what holds its end")
      ->type_name("PATH.csv")
      ->excludes("--within", "--sweep", "--deform", "--predict");
  return command;
}

template <class Value>
CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& form, Value& value,
                       const std::string& help) {
  return command.add_option(name, value, help)->type_name(form)->allow_extra_args(false);
}

void add_comparison_options(CLI::App& command, AnalyzeOptions& options) {
  io::AnalysisRequest& request = options.request;
  CLI::Option* compare = add_value(command, "--compare", "TEST", options.compare,
                                   "Rate the file against this test, by ISO/TS 18571");
  add_value(command, "--against", "NAME", request.against, "The test's channel")->needs(compare);
  add_value(command, "--shift", "SECONDS", request.alignment.shift,
            "Add this to the file's time to get the test's")
      ->needs(compare);
  add_value(command, "--flip", "y,z", request.alignment.flip,
            "Change the sign of these components of the file")
      ->delimiter(',')
      ->needs(compare);
  add_value(command, "--compare-unit", "UNIT", options.compare_units, "As --unit, for the test")
      ->needs(compare);
}

void add_analysis_options(CLI::App& command, AnalyzeOptions& options) {
  analysis::Options& method = options.request.options;
  add_value(command, "--cfc", "N|none", options.cfc, "The SAE J211 filter class (default: 1000)");
  command.add_flag("--refilter", method.refilter, "Filter channels that have been filtered already");
  add_value(command, "--channel", "NAME", options.request.channels,
            "Report only this channel; may be repeated");
  add_value(command, "--only", "KEY,...", method.only, "Report only these figures, as in hic15,peak_g")
      ->delimiter(',');
  add_value(command, "--contact", "SECONDS", method.contact, "Start here (default: 0)");
  add_value(command, "--until", "SECONDS", method.until, "Stop here (default: the end)");
  add_value(command, "--zero", "FROM,TO", options.zero, "Take out the mean between these times as bias")
      ->delimiter(',')
      ->expected(2);
  add_value(command, "--flail", "ALONG,ACROSS", options.flail,
            "The flail space for THIV and OIV (default: 0.6,0.3 m)")
      ->delimiter(',')
      ->expected(2);
  add_value(command, "--head-offset", "X,Y", options.head_offset,
            "Where THIV's head starts, from the sensor (default: 0,0 m)")
      ->delimiter(',')
      ->expected(2);
  add_value(command, "--srs-q", "Q", method.srs_q, "The Q of the shock response spectrum (default: 10)");
  add_value(command, "--max", "LIMIT", options.max, "[CHANNEL.]CRITERION[@CFC]=VALUE, as in head.hic15=700");
  add_value(command, "--min", "LIMIT", options.min, "The same for a least value");
  add_value(command, "--protocol", "fmvss208", options.request.protocol,
            "Judge each occupant by this regulation");
  add_value(command, "--mount", "CHANNEL=[OCCUPANT.]PART", options.request.mounts,
            "What a channel is on, where the file does not say; may be repeated");
  add_value(command, "--dummy", "[OCCUPANT=]SIZE", options.request.dummies, "mid_size_male or small_female");
  add_comparison_options(command, options);
}

CLI::App* add_analyze_command(CLI::App& app, AnalyzeOptions& options) {
  CLI::App& command =
      *app.add_subcommand("analyze", "Crash and injury criteria of a trajectory or a measured test");
  add_value(command, "file", "FILE", options.file,
            "A trajectory, a CSV table, an ISO-MME test or NHTSA's curves")
      ->required();
  command.footer("Exits with 1 unless every limit holds.");
  command.add_flag("--json", options.json, "Answer in JSON instead of tables");
  command.add_flag("--all", options.all,
                   "Show every figure, also those that do not apply to a channel's mount");
  add_value(command, "--unit", "UNIT", options.units,
            "A unit that the file does not state: g, ms or COLUMN=kN");
  add_value(command, "--speed", "M/S", options.request.options.speed,
            "A measured test's impact speed, for crush and restitution");
  add_value(command, "--yaw-rate", "NAME|none", options.request.yaw_rate,
            "A measured vehicle's gyro, for THIV");
  add_analysis_options(command, options);
  return &command;
}

CLI::App* add_fit_command(CLI::App& app, FitOptions& options) {
  CLI::App& command =
      *app.add_subcommand("fit", "Vary a scenario's keys until it matches a test or target figures");
  add_scenario_options(command, options.scenario);
  io::AnalysisRequest& request = options.matching.request;
  command.add_option("--vary", options.varied, "Keys, as for --set, each with its bounds")
      ->type_name("KEY=LOW:HIGH")
      ->required();
  add_value(command, "--against", "TEST", options.matching.compare,
            "Match this test: any file that analyze reads");
  add_value(command, "--target", "FIGURE", options.targets,
            "Match CHANNEL.CRITERION[@CFC]=VALUE; may be repeated");
  add_value(command, "--channel", "NAME", request.channels, "Match only this sensor; may be repeated");
  add_value(command, "--test-channel", "NAME", request.against,
            "The test's channel, if the names do not say");
  add_value(command, "--component", "x,...", options.components, "Match only these, or the resultant")
      ->delimiter(',');
  add_value(command, "--cfc", "N|none", options.matching.cfc, "The SAE J211 filter class (default: 1000)");
  add_value(command, "--contact", "SECONDS", request.options.contact, "Match from here (default: 0)");
  add_value(command, "--until", "SECONDS", request.options.until, "Match up to here (default: the end)");
  add_value(command, "--shift", "SECONDS", request.alignment.shift,
            "Add this to the run's time to get the test's");
  add_value(command, "--flip", "y,z", request.alignment.flip,
            "Change the sign of these components of the run")
      ->delimiter(',');
  add_value(command, "--unit", "UNIT", options.matching.units, "A unit that the test does not state");
  add_value(command, "-o,--output", "FITTED.json", options.output,
            "The fitted scenario (default: NAME_fitted.json, here)");
  add_value(command, "--threads", "N", options.threads, "Runs at a time (default: one for each core)")
      ->check(CLI::Range(1, 1024).description(""));
  command.add_flag("--replace", options.replaces, "Replace the output if it is there");
  command.add_flag("--json", options.matching.json, "Answer in JSON");
  return &command;
}

CLI::App* add_report_command(CLI::App& app, ReportOptions& options) {
  CLI::App& command =
      *app.add_subcommand("report", "Write one offline page: the verdict, a 3D replay and plots");
  add_value(command, "trajectory", "OUT.h5", options.analysis.file, "A trajectory, finished or not")
      ->required();
  add_value(command, "-o,--output", "REPORT.html", options.output,
            "The page (default: the trajectory's name with .html, here)");
  add_analysis_options(command, options.analysis);
  return &command;
}

CLI::App* add_export_command(CLI::App& app, ExportOptions& options) {
  CLI::App& command = *app.add_subcommand(
      "export", "Write sensors, frames or a measured test as CSV or ISO-MME, or for ParaView");
  add_value(command, "file", "FILE", options.input, "A trajectory, or any file that analyze reads")
      ->required();
  add_value(command, "-o,--output", "FILE.csv|.mme|.pvd", options.output, "The format follows the extension")
      ->required();
  add_value(command, "--channel", "NAME", options.channels, "Write only this channel; may be repeated");
  add_value(command, "--frames", "LIST", options.frames,
            "The frames instead of the sensors: all, or any of position, orientation, velocity, "
            "angular_velocity, contact_force, energy, joints")
      ->delimiter(',');
  add_value(command, "--body", "NAME", options.bodies, "The frames of only this body; may be repeated");
  add_value(command, "--joint", "NAME", options.joints, "The frames of only this joint; may be repeated");
  add_value(command, "--every", "N", options.every, "For ParaView: only every Nth frame")
      ->check(CLI::Range(1, 1000000000).description(""));
  add_value(command, "--unit", "UNIT", options.units,
            "A unit that the file does not state: g, ms or COLUMN=kN");
  return &command;
}

CLI::App* add_validate_command(CLI::App& app, ValidateOptions& options) {
  CLI::App& command =
      *app.add_subcommand("validate", "Run the analytic cases and print measured against exact");
  command.add_option("cases", options.cases, "Which cases (default: all)");
  command
      .add_option_function<std::string>(
          "--report",
          [&](const std::string& page) { options.report = page.empty() ? "validation.html" : page; },
          "Also plot each against its exact curve (default: validation.html)")
      ->expected(0, 1)
      ->type_name("[PAGE.html]");
  return &command;
}

CLI::App* add_import_command(CLI::App& app, ImportOptions& options) {
  CLI::App& command = *app.add_subcommand("import", "Write a URDF or an MJCF model as a scenario");
  add_value(command, "model", "MODEL.urdf|.xml", options.model, "The model")->required();
  add_value(command, "-o,--output", "SCENARIO.json", options.output,
            "The scenario (default: the model's name with .json, here)");
  add_value(command, "--packages", "FOLDER", options.packages,
            "Where package:// paths are looked for; may be repeated");
  command.add_flag("--floating", options.floating, "Leave a URDF's root free, where it would be fixed");
  command.add_flag("--replace", options.replaces, "Replace the output if it is there and differs");
  return &command;
}

CLI::App* add_example_command(CLI::App& app, ExampleOptions& options) {
  CLI::App& command = *app.add_subcommand("example", "List the example scenarios, or write one out");
  add_value(command, "name", "NAME", options.name, "Which one");
  add_value(command, "-o,--output", "FOLDER", options.folder,
            "Where to write it and its parts (default: here)");
  return &command;
}

int dispatch(int argc, char** argv) {
  CLI::App app("jounce: rigid bodies with contact forces that can be trusted.", "jounce");
  app.set_version_flag("--version", fmt::format("jounce {}", version()));
  app.footer("Exit status: 0 done, 1 a run, a validation or a limit failed, 2 bad input or usage.");
  app.require_subcommand(0, 1);

  RunOptions options;
  CLI::App* run_command = add_run_command(app, options);

  CLI::App* check_command = app.add_subcommand("check", "Read and explain a scenario without running it");
  add_scenario_options(*check_command, options.scenario);

  QueryOptions query_options;
  CLI::App* query_command = add_query_command(app, query_options);

  AnalyzeOptions analyze_options;
  CLI::App* analyze_command = add_analyze_command(app, analyze_options);

  FitOptions fit_options;
  CLI::App* fit_command = add_fit_command(app, fit_options);

  ReportOptions report_options;
  CLI::App* report_command = add_report_command(app, report_options);

  ExportOptions export_options;
  CLI::App* export_command = add_export_command(app, export_options);

  ValidateOptions validate_options;
  CLI::App* validate_command = add_validate_command(app, validate_options);

  ImportOptions import_options;
  CLI::App* import_command = add_import_command(app, import_options);

  ExampleOptions example_options;
  CLI::App* example_command = add_example_command(app, example_options);
  CLI::App* schema_command = app.add_subcommand("schema", "Print the scenario's JSON Schema, for editors");

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? done : bad_input;
  }
  if (run_command->parsed()) return run(options);
  if (check_command->parsed()) return check(options.scenario);
  if (query_command->parsed()) return query(query_options);
  if (analyze_command->parsed()) return analyze(analyze_options);
  if (fit_command->parsed()) return fit(fit_options);
  if (report_command->parsed()) return write_page(report_options);
  if (export_command->parsed()) return export_file(export_options);
  if (import_command->parsed()) return import_file(import_options);
  if (example_command->parsed()) return example(example_options);
  if (schema_command->parsed()) return schema();
  if (validate_command->parsed()) return validate(validate_options);
  fmt::print(stderr, "{}", app.help());
  return bad_input;
}

int report(const char* message, int status) {
  (void)std::fprintf(stderr, "error: %s\n", message);
  return status;
}

}  // namespace

void warn(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
}

}  // namespace jounce::cli

int main(int argc, char** argv) {
  namespace cli = jounce::cli;
  // Past a limit on file size, a write should fail and be reported, not end the program.
  (void)std::signal(SIGXFSZ, SIG_IGN);
  try {
    return cli::dispatch(argc, argv);
  } catch (const jounce::InputError& error) {
    return cli::report(error.what(), cli::bad_input);
  } catch (const std::bad_alloc&) {
    return cli::report("out of memory. Use fewer bodies, or a machine with more.", cli::failed);
  } catch (const std::exception& error) {
    return cli::report(error.what(), cli::failed);
  }
}
