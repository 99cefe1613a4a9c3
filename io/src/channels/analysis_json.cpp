#include <nlohmann/json.hpp>

#include "stated_mounts.hpp"

namespace jounce::io {
namespace {

using Answer = nlohmann::ordered_json;

Answer number_or_null(const std::optional<double>& number) { return number ? Answer(*number) : Answer(); }
Answer text_or_null(const std::string& text) { return text.empty() ? Answer() : Answer(text); }

Answer window_answer(const analysis::Window& window) { return Answer::array({window.from, window.to}); }

void add_details(const analysis::Figure& figure, Answer& out) {
  out["unit"] = figure.unit;
  out["filter"] = text_or_null(figure.filter);
  out["window"] = figure.window ? window_answer(*figure.window) : Answer();
  out["customary_limit"] = text_or_null(figure.customary_limit);
  out["reason"] = text_or_null(figure.reason);
  out["note"] = text_or_null(figure.note);
  out["doubt"] = text_or_null(figure.doubt);
}

Answer channel_answer(const analysis::ChannelFigures& channel) {
  Answer out = Answer::object();
  Answer details = Answer::object();
  for (const analysis::Figure& figure : channel.figures) {
    out[figure.key] = number_or_null(figure.value);
    add_details(figure, details[figure.key]);
  }
  out["quantity"] = analysis::name_of(channel.quantity);
  out["rate"] = channel.rate;
  out["window"] = window_answer(channel.window);
  out["details"] = std::move(details);
  if (channel.find("srs_peak_g") != nullptr) out["srs"] = nullptr;
  if (channel.spectrum) {
    out["srs"] = {{"q", channel.spectrum->q}, {"hertz", channel.spectrum->hertz}};
    for (const analysis::Component& axis : channel.spectrum->response)
      out["srs"]["response_g"][axis.name] = axis.values;
  }
  if (channel.find("delta_v") != nullptr) out["impacts"] = Answer::array();
  for (const analysis::Impact& impact : channel.impacts) {
    out["impacts"].push_back({{"delta_v", impact.delta_v.norm()},
                              {"delta_vx", impact.delta_v.x()},
                              {"delta_vy", impact.delta_v.y()},
                              {"delta_vz", impact.delta_v.z()},
                              {"window", window_answer(impact.window)}});
    if (impact.pdof_degrees) out["impacts"].back()["pdof_degrees"] = *impact.pdof_degrees;
  }
  out["mount"] =
      text_or_null(std::string(analysis::part_names.at(static_cast<std::size_t>(channel.mount.part))));
  out["leading"] = Answer::object();
  for (const analysis::Figure& figure : channel.leading) {
    out["leading"][figure.key]["value"] = number_or_null(figure.value);
    add_details(figure, out["leading"][figure.key]);
  }
  out["warnings"] = channel.warnings;
  return out;
}

Answer verdict_answer(const analysis::Verdict& verdict) {
  Answer out = Answer::object();
  out["channel"] = verdict.requirement.channel;
  out["criterion"] = verdict.requirement.criterion;
  out["verdict"] = analysis::name_of(verdict.outcome);
  out["value"] = number_or_null(verdict.figure.value);
  out["min"] = number_or_null(verdict.requirement.min);
  out["max"] = number_or_null(verdict.requirement.max);
  add_details(verdict.figure, out);
  return out;
}

Answer protocol_answer(const FileAnalysis& result) {
  Answer out{{"name", result.protocol}};
  analysis::Outcome worst = analysis::Outcome::pass;
  for (const analysis::OccupantVerdict& occupant : result.occupants) {
    Answer own{{"name", occupant.occupant},
               {"dummy", dummy_names.at(static_cast<std::size_t>(occupant.dummy))},
               {"verdict", analysis::name_of(occupant.outcome())}};
    for (const auto& [key, verdict] : occupant.criteria) own[key] = number_or_null(verdict.figure.value);
    for (const auto& [key, verdict] : occupant.criteria) own["details"][key] = verdict_answer(verdict);
    out["occupants"].push_back(std::move(own));
    worst = std::max(worst, occupant.outcome());
  }
  out["verdict"] = analysis::name_of(worst);
  return out;
}

Answer vehicle_answer(const VehicleOutcome& vehicle) {
  Answer out{{"position", {vehicle.position.x(), vehicle.position.y(), vehicle.position.z()}},
             {"heading_degrees", vehicle.heading_degrees},
             {"tilt_degrees", vehicle.tilt_degrees},
             {"speed", vehicle.speed},
             {"rest_time", number_or_null(vehicle.rest_time)},
             {"plastic_work", number_or_null(vehicle.plastic_work)},
             {"ees", number_or_null(vehicle.ees)},
             {"damage", Answer::object()}};
  for (const DamageProfile& dent : vehicle.damage)
    out["damage"][dent.side] = {{"width", dent.width}, {"middle", dent.middle}, {"c", dent.depths}};
  return out;
}

Answer rating_answer(const analysis::ComparedComponent& component) {
  const analysis::Rating rating = component.rating.value_or(analysis::Rating());
  Answer out = Answer::object();
  out["rating"] = rating.overall;
  out["grade"] = rating.grade();
  out["corridor"] = rating.corridor;
  out["phase"] = rating.phase;
  out["magnitude"] = rating.magnitude;
  out["slope"] = rating.slope;
  out["lag"] = rating.lag;
  if (!component.rating) std::fill(out.begin(), out.end(), nullptr);
  out["reason"] = text_or_null(component.reason);
  return out;
}

Answer comparison_answer(const analysis::Comparison& comparison) {
  Answer out = Answer::object();
  out["channel"] = comparison.simulated;
  out["against"] = comparison.measured;
  out["filter"] = comparison.filter;
  out["window"] = window_answer(comparison.window);
  out["rate"] = comparison.rate;
  out["shift"] = comparison.alignment.shift;
  out["flip"] = comparison.alignment.flip;
  for (const analysis::ComparedComponent& component : comparison.components)
    out["components"][component.name] = rating_answer(component);
  out["warnings"] = comparison.warnings;
  return out;
}

}  // namespace

std::string to_json(const FileAnalysis& result) {
  Answer out = Answer::object();
  out["channels"] = Answer::object();
  for (const analysis::ChannelFigures& channel : result.channels)
    out["channels"][channel.name] = channel_answer(channel);
  out["limits"] = Answer::array();
  for (const analysis::Verdict& verdict : result.verdicts) out["limits"].push_back(verdict_answer(verdict));
  out["verdict"] = result.outcome() ? Answer(analysis::name_of(*result.outcome())) : Answer();
  if (!result.protocol.empty()) out["protocol"] = protocol_answer(result);
  for (const VehicleOutcome& vehicle : result.vehicles)
    out["vehicles"][vehicle.body] = vehicle_answer(vehicle);
  out["comparisons"] = Answer::array();
  for (const analysis::Comparison& comparison : result.comparisons)
    out["comparisons"].push_back(comparison_answer(comparison));
  out["complete"] = result.complete;
  out["notes"] = result.notes;
  // A name in a measured file may be in any encoding.
  return out.dump(2, ' ', false, Answer::error_handler_t::replace) + "\n";
}

}  // namespace jounce::io
