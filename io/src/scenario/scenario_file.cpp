#include "jounce/io/scenario_file.hpp"

#include "includes.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/io/detail/placed_bodies.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

/// Limits are checked as they are read, but only now are all the sensors and their rate known.
void check_assembled_limits(Scenario& scenario) {
  Ordered limits = Ordered::object();
  write_limits(scenario, limits);
  const Json document(limits);
  read_limits(Node(document), scenario);
}

/// Runs `action` on the scenario, and adds the place to any InputError.
template <class Action>
auto with_scenario(const std::filesystem::path& file, const std::vector<std::string>& assignments,
                   bool needs_duration, const Action& action, const std::string* text = nullptr) {
  std::vector<Override> overrides;
  for (const std::string& assignment : assignments) {
    const std::string option = "--set " + detail::in_quotes(assignment);
    overrides.push_back(said_of(option, [&] { return read_override(assignment); }));
    overrides.back().origin = option;
  }
  Assembly assembly(file, overrides, needs_duration, text);
  Scenario scenario = assembly.read();
  try {
    if (assembly.has_includes()) check_assembled_limits(scenario);
    return action(std::move(scenario));
  } catch (const InputError& error) {
    throw assembly.placed(error);
  }
}

}  // namespace

Model load_model(const std::filesystem::path& file, const std::vector<std::string>& overrides) {
  return with_scenario(file, overrides, true, [](Scenario scenario) { return Model(std::move(scenario)); });
}

Model model_from_json(const std::string& text, const std::filesystem::path& folder,
                      const std::vector<std::string>& overrides) {
  const auto build = [](Scenario scenario) { return Model(std::move(scenario)); };
  return with_scenario(folder / "<scenario>", overrides, true, build, &text);
}

Scenario load_scenario(const std::filesystem::path& file, const std::vector<std::string>& overrides) {
  return with_scenario(file, overrides, true, [](Scenario scenario) { return scenario; });
}

std::vector<detail::PlacedBody> load_placed_bodies(const std::filesystem::path& file,
                                                   const std::vector<std::string>& overrides) {
  return with_scenario(file, overrides, false, &detail::place_bodies);
}

}  // namespace jounce::io
