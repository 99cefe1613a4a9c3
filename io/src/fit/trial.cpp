#include "trial.hpp"

#include <algorithm>

#include "../channels/formats.hpp"
#include "../channels/traces.hpp"
#include "../scenario/sensor_types.hpp"
#include "jounce/engine/simulation.hpp"

namespace jounce::io {
namespace {

analysis::Channel channel_of(const Scenario& scenario, const Sensor& sensor, SensorRecord record) {
  analysis::Channel channel{.name = sensor.name, .step = 1 / record.rate};
  const std::optional<Unit> unit = find_unit(record.components.front().unit);
  channel.quantity = unit ? quantity_of(unit->dimension) : analysis::Quantity::other;
  if (record.components.size() == 6) channel.quantity = analysis::Quantity::wrench;
  for (SensorComponent& component : record.components) {
    channel.components.push_back({component.name, component.unit, std::move(component.values)});
    channel.true_peak.push_back(component.peak);
    channel.true_peak_time.push_back(component.peak_time);
  }
  channel.true_peak.push_back(record.resultant_peak);
  channel.true_peak_time.push_back(record.resultant_peak_time);
  channel.type = sensor_type_names.at(static_cast<std::size_t>(sensor.type));
  channel.mount.part = static_cast<analysis::Part>(std::ranges::find(analysis::part_names, sensor.mount) -
                                                   analysis::part_names.begin());
  if (sensor.type != SensorType::accelerometer) return channel;
  channel.gravity = scenario.gravity;
  channel.initial_velocity = record.initial_velocity;
  channel.orientation = std::move(record.orientation);
  channel.position = std::move(record.position);
  channel.velocity = std::move(record.velocity);
  return channel;
}

}  // namespace

ChannelFile run_trial(const Model& model) {
  const Scenario& scenario = model.scenario();
  Simulation simulation(model, 1);
  // It lands on the frames, so that it takes the steps that a run does.
  for (std::int64_t frame = 1; simulation.time() < scenario.duration; ++frame)
    simulation.advance_to(std::min(static_cast<double>(frame) / scenario.output.rate, scenario.duration));
  ChannelFile file;
  for (const Sensor& sensor : scenario.sensors)
    file.channels.push_back(channel_of(scenario, sensor, simulation.sensor(sensor.name)));
  return file;
}

}  // namespace jounce::io
