// The keys of limits.
#include "limit_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "jounce/analysis/detail/limit_class.hpp"
#include "jounce/core/detail/text.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

analysis::Requirement as_requirement(const Limit& limit) {
  return {limit.sensor, limit.criterion, limit.min, limit.max, limit.cfc};
}

double read_filter_class(const Node& node) {
  if (node.json() == "none") return analysis::no_filter;
  if (!node.json().is_number()) node.expected(R"(a filter class such as 180, or "none")");
  return node.number();
}

Limit read_limit(const Node& node) {
  node.allow({"sensor", "criterion", "max", "min", "cfc"});
  Limit limit{node.at("sensor", R"("head")").text(), node.at("criterion", R"("hic15")").text()};
  node.read("max", limit.max, &Node::number);
  node.read("min", limit.min, &Node::number);
  node.read("cfc", limit.cfc, read_filter_class);
  node.blame([&] { analysis::validate(as_requirement(limit)); });
  return limit;
}

std::vector<std::string_view> criteria_of(const Sensor& sensor) {
  using analysis::Quantity;
  const SensorType type = sensor.type;
  analysis::Channel channel{.name = "", .quantity = Quantity::other, .components = {{"value", "", {}}}};
  channel.mount.part = static_cast<analysis::Part>(std::ranges::find(analysis::part_names, sensor.mount) -
                                                   analysis::part_names.begin());
  if (type == SensorType::distance || type == SensorType::joint_position) channel.quantity = Quantity::length;
  if (type == SensorType::accelerometer) channel.quantity = Quantity::acceleration;
  if (type == SensorType::gyro) channel.quantity = Quantity::angular_velocity;
  if (type == SensorType::load_cell || type == SensorType::joint_load) channel.quantity = Quantity::wrench;
  return analysis::criterion_keys(channel);
}

/// A limit that can never be judged is better found before the run than after it.
void require_judgeable(const Limit& limit, const Scenario& scenario,
                       const std::map<std::string_view, const Sensor*>& types, bool has_includes) {
  const auto sensor = types.find(limit.sensor);
  if (sensor == types.end()) {
    // The sensors of included files have not been read yet.
    if (has_includes) return;
    std::vector<std::string_view> names(scenario.sensors.size());
    std::ranges::transform(scenario.sensors, names.begin(), &Sensor::name);
    throw InputError("sensor", fmt::format("there is no sensor {}. {}", detail::in_quotes(limit.sensor),
                                           detail::suggestion(limit.sensor, names)));
  }
  const std::vector<std::string_view> criteria = criteria_of(*sensor->second);
  if (std::ranges::find(criteria, limit.criterion) == criteria.end()) {
    throw InputError(
        "criterion",
        fmt::format("sensor {} has no criterion {}. {}", detail::in_quotes(limit.sensor),
                    detail::in_quotes(limit.criterion), detail::suggestion(limit.criterion, criteria)));
  }
  if (limit.cfc && 10 * *limit.cfc > scenario.output.sensor_rate) {
    throw InputError(
        "cfc",
        fmt::format("a rate of {:g} Hz is too low for CFC {:g}. Set output.sensor_rate to {:g} or more.",
                    scenario.output.sensor_rate, *limit.cfc, 10 * *limit.cfc));
  }
  if (const double rate = jounce::detail::least_rate(as_requirement(limit));
      rate > scenario.output.sensor_rate) {
    throw InputError(
        "criterion",
        fmt::format("a rate of {:g} Hz is too low for {}{}. Set output.sensor_rate to {:g} or more{}.",
                    scenario.output.sensor_rate, limit.criterion, limit.cfc ? "" : " with its default filter",
                    rate, limit.cfc ? "" : ", or give the limit a 'cfc'"));
  }
}

}  // namespace

void read_limits(const Node& root, Scenario& scenario) {
  std::map<std::string_view, const Sensor*> types;
  for (const Sensor& sensor : scenario.sensors) types.emplace(sensor.name, &sensor);
  root.read(
      "limits", scenario.limits, list_of([&](const Node& node) {
        Limit limit = read_limit(node);
        node.blame([&] { require_judgeable(limit, scenario, types, root.find("includes").has_value()); });
        return limit;
      }));
}

void write_limits(const Scenario& scenario, Ordered& root) {
  for (const Limit& limit : scenario.limits) {
    Ordered out{{"sensor", limit.sensor}, {"criterion", limit.criterion}};
    if (limit.min) out["min"] = *limit.min;
    if (limit.max) out["max"] = *limit.max;
    if (limit.cfc) out["cfc"] = *limit.cfc == analysis::no_filter ? Ordered("none") : Ordered(*limit.cfc);
    root["limits"].push_back(std::move(out));
  }
}

std::vector<analysis::Requirement> recorded_limits(const std::string& scenario) {
  if (scenario.empty()) return {};
  const Json document = JsonText(scenario).parse();
  const Node root(document);
  root.require_object();
  std::vector<analysis::Requirement> limits;
  root.read("limits", limits, list_of([](const Node& node) { return as_requirement(read_limit(node)); }));
  return limits;
}

}  // namespace jounce::io
