// Runs a jounce scenario in Jolt Physics and writes the frames that docs/reference/trajectory.md describes,
// less the energy ledger.
//
//   run_jolt SCENARIO.json -o OUT.h5 [--preset defaults|tuned|speed] [--scale FACTOR] [--SETTING VALUE]...
//
// stock_settings() in settings.cpp lists the settings, `threads` among them. The root attribute
// `step_seconds` is the wall time inside PhysicsSystem::Update, and `step_cpu_seconds` the processor time
// of all threads.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "input.hpp"
#include "settings.hpp"
#include "simulation.hpp"
#include "trajectory.hpp"

namespace run_jolt {
namespace {

struct Options {
  std::string scenario;
  std::string output;
  SettingsChoice settings;
};

Options parse_arguments(const std::vector<std::string>& words) {
  Options options;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    if (!word.starts_with('-')) {
      options.scenario = word;
    } else if (++i == words.size()) {
      throw BadInput(word + " needs a value");
    } else if (word == "-o") {
      options.output = words[i];
    } else if (word == "--preset") {
      options.settings.preset = words[i];
    } else if (word == "--scale") {
      options.settings.scale = Json::parse(words[i]);
    } else {
      std::string key = word.substr(word.starts_with("--") ? 2 : 1);
      std::ranges::replace(key, '-', '_');
      options.settings.overrides[key] = Json::parse(words[i]);
    }
  }
  if (options.scenario.empty() || options.output.empty()) {
    throw BadInput(
        "usage: run_jolt SCENARIO.json -o OUT.h5 [--preset defaults|tuned|speed] [--scale FACTOR] [--SETTING "
        "VALUE]...");
  }
  return options;
}

void run(const Options& options) {
  const Json scenario = read_json(options.scenario);
  const Json settings = choose_settings(options.settings, scenario.value("name", ""));
  const Trajectory out = simulate(scenario, settings);
  write_file(options.output, out, scenario, settings);
  std::cout << "step_seconds " << out.step_seconds << ", per simulated second "
            << out.step_seconds / scenario["duration"].get<double>() << '\n';
}

int fail(const std::string& message, int status) {
  std::cerr << message << '\n';
  return status;
}

}  // namespace
}  // namespace run_jolt

int main(int argc, char** argv) {
  using namespace run_jolt;
  try {
    run(parse_arguments({argv + 1, argv + argc}));
    return 0;
  } catch (const BadInput& error) {
    return fail(error.what(), 2);
  } catch (const Json::exception& error) {
    return fail(error.what(), 2);
  } catch (const std::exception& error) {
    return fail(error.what(), 1);
  }
}
