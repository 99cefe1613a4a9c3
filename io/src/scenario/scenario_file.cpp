#include "jounce/io/scenario_file.hpp"

#include <algorithm>

#include "../channels/staged_files.hpp"
#include "includes.hpp"
#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/engine/simulation.hpp"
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

bool moves_its_bodies_at_the_start(const Joint& joint) {
  return !joint.start.position.empty() || !joint.start.velocity.empty() ||
         (joint.motor && (joint.motor->position || joint.motor->velocity));
}

/// Only a model can pose the joints, and it needs masses, so it is built only where it must be.
std::vector<detail::PlacedBody> posed_bodies(Scenario scenario) {
  std::vector<detail::PlacedBody> bodies = detail::place_bodies(scenario);
  if (std::ranges::none_of(scenario.joints, moves_its_bodies_at_the_start)) return bodies;
  const Simulation simulation(Model(std::move(scenario)), 1);
  for (detail::PlacedBody& body : bodies) {
    const BodyId id = simulation.model().body(body.name);
    const BodyState state = simulation.body(id);
    body.pose = {state.position, state.orientation};
    body.center_of_mass = simulation.model().mass_properties(id).center_of_mass;
    body.velocity = state.velocity;
    body.angular_velocity = state.angular_velocity;
  }
  return bodies;
}

/// Runs `action` on the scenario, and adds the place to any InputError.
template <class Action>
auto with_scenario(const std::filesystem::path& file, const std::vector<std::string>& assignments,
                   bool needs_duration, const Action& action, const std::string* text = nullptr) {
  Assembly assembly(file, read_overrides(assignments), needs_duration, text);
  Scenario scenario = assembly.read();
  try {
    if (assembly.has_includes()) check_assembled_limits(scenario);
    return action(std::move(scenario));
  } catch (const InputError& error) {
    throw assembly.placed(error);
  }
}

}  // namespace

std::vector<Override> read_overrides(const std::vector<std::string>& assignments) {
  std::vector<Override> overrides;
  for (const std::string& assignment : assignments) {
    const std::string option = "--set " + detail::in_quotes(assignment);
    overrides.push_back(said_of(option, [&] { return read_override(assignment); }));
    overrides.back().origin = option;
  }
  return overrides;
}

void write_scenario(const std::filesystem::path& file, const std::string& text, bool replaces) {
  if (std::error_code unknown;
      !replaces && std::filesystem::is_regular_file(file, unknown) && detail::read_bytes(file) != text)
    throw InputError(file.string(),
                     "it is there already, and differs. Move it, name another, or give --replace.");
  StagedFiles out({});
  out.begin(file);
  out.write(text);
  out.commit();
}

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
  return with_scenario(file, overrides, false, &posed_bodies);
}

}  // namespace jounce::io
