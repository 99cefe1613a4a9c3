#include "legacy_run.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "checkpoint.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"
#include "jounce/io/record.hpp"

namespace jounce::io {
namespace {

constexpr const char* legacy_attribute = "begun_by";

/// Version 1.0 gave a knee to each spring that it chose, so one without a knee was stated.
bool take_chosen_spring(const nlohmann::json& holding, const std::string& prefix,
                        std::optional<double>& stiffness, std::optional<double>& knee) {
  if (stiffness || !holding.contains(prefix + "knee")) return false;
  stiffness = holding.at(prefix + "stiffness").get<double>();
  knee = knee.value_or(holding.at(prefix + "knee").get<double>());
  return true;
}

bool take_chosen_holding(const nlohmann::json& stored, std::vector<Joint>& joints) {
  const nlohmann::json listed = stored.value("joints", nlohmann::json::array());
  bool took_any = false;
  for (std::size_t i = 0; i < std::min(listed.size(), joints.size()); ++i) {
    const nlohmann::json chosen = listed.at(i).value("holding", nlohmann::json::object());
    Holding& holding = joints[i].holding;
    took_any |= take_chosen_spring(chosen, "", holding.stiffness, holding.knee);
    took_any |= take_chosen_spring(chosen, "angular_", holding.angular_stiffness, holding.angular_knee);
  }
  return took_any;
}

/// Version 1.0 started every contact unloaded. Returns whether that changes the scenario.
bool start_as_placed(Scenario& scenario) {
  if (scenario.contact.stiffness || !scenario.contact.equilibrium) return false;
  scenario.contact.equilibrium = false;
  for (auto& material : scenario.materials) material.second.contact.equilibrium.reset();
  for (ContactPair& pair : scenario.contact_pairs) pair.contact.equilibrium.reset();
  return true;
}

/// The model's scenario, with the contact stiffness left open again if it was chosen.
Scenario with_open_stiffness(const Model& model) {
  Scenario scenario = model.scenario();
  const Choices& choices = model.choices();
  if (scenario.contact.stiffness ==
      (scenario.contact.law == Law::foundation ? choices.foundation_stiffness : choices.stiffness))
    scenario.contact.stiffness.reset();
  scenario.integrator.local_stiffness = false;
  return scenario;
}

std::optional<LegacyRun> legacy_run_in(const TrajectoryReader& reader) {
  if (reader.has("joints") || (reader.has("digests") && reader.text_attribute(".", legacy_attribute).empty()))
    return {};
  if (reader.has("summary")) {
    const std::vector<std::string> reason = reader.texts("summary/stiffness_reason");
    return LegacyRun{reason.empty() ? "" : reason.front()};
  }
  // A stiffness that was chosen always comes with this key, and one that was stated seldom does.
  const bool is_chosen = nlohmann::json::parse(reader.scenario(), nullptr, false)
                             .contains(nlohmann::json::json_pointer("/contact/impact_overlap"));
  return LegacyRun{is_chosen ? "as version 1.0 chose it" : ""};
}

}  // namespace

std::optional<LegacyRun> find_legacy_run(const std::filesystem::path& trajectory) try {
  if (!TrajectoryReader::is_hdf5(trajectory)) return {};
  const TrajectoryReader reader(trajectory);
  std::error_code ignored;
  const bool has_checkpoint_beside =
      std::filesystem::exists(checkpoint_of(std::filesystem::canonical(trajectory, ignored)), ignored);
  if (!reader.has(checkpoint_dataset) && !(has_checkpoint_beside && reader.frame_count() > 0)) return {};
  return legacy_run_in(reader);
} catch (const InputError&) {
  return {};
}

void mark_legacy_run(const hdf5::Handle& file) {
  hdf5::set_attribute(file, legacy_attribute, std::string("1.0.0"));
}

std::optional<Model> with_legacy_choices(const Model& model, const std::filesystem::path& trajectory) try {
  const TrajectoryReader reader(trajectory);
  const std::optional<LegacyRun> legacy = legacy_run_in(reader);
  if (!legacy) return {};
  const nlohmann::json stored = nlohmann::json::parse(reader.scenario());
  Scenario scenario = with_open_stiffness(model);
  std::optional<Model> adapted;
  const bool was_loaded = start_as_placed(scenario);
  if (take_chosen_holding(stored, scenario.joints) || was_loaded) adapted.emplace(scenario);
  const nlohmann::json& contact = stored.at("contact");
  if (scenario.contact.stiffness || legacy->stiffness_reason.empty() || !contact.contains("stiffness"))
    return adapted;
  // Where both versions choose alike, the stiffness stays automatic.
  scenario.contact.stiffness = contact.at("stiffness").get<double>();
  const Model chosen = adapted.value_or(model);
  if (chosen.scenario().contact.stiffness == scenario.contact.stiffness &&
      !chosen.scenario().integrator.local_stiffness)
    return adapted;
  if (!scenario.contact.impact_overlap)
    scenario.contact.impact_overlap = contact.at("impact_overlap").get<double>();
  return Model(std::move(scenario));
} catch (const nlohmann::json::exception&) {
  // Resuming will say what is damaged, or what has changed.
  return {};
} catch (const InputError&) {
  return {};
}

std::optional<Model> model_to_resume(const Model& model, const std::filesystem::path& output) {
  return find_legacy_run(output) ? with_legacy_choices(model, output) : std::nullopt;
}

}  // namespace jounce::io
