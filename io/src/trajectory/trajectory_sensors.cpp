#include "trajectory_sensors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "../scenario/sensor_types.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/engine/detail/diagnostics.hpp"
#include "jounce/engine/detail/sample_count.hpp"
#include "later_peaks.hpp"

namespace jounce::io {
namespace {

constexpr double most_sensor_samples = 1e9;
constexpr double samples_per_taking = 1024;

std::string group_of(const Sensor& sensor) { return "sensors/" + sensor.name; }

std::string listed(const SensorRecord& record, std::string SensorComponent::* field) {
  std::string text;
  for (const SensorComponent& component : record.components)
    text += (text.empty() ? "" : ",") + component.*field;
  return text;
}

/// One unit where all components share it.
std::string units_of(const SensorRecord& record) {
  const std::string& first = record.components.front().unit;
  return first == record.components.back().unit ? first : listed(record, &SensorComponent::unit);
}

std::string body_name(const Model& model, BodyId body) { return detail::in_quotes(model.name(body)); }

std::string automatic_impact_text(const Model& model, const Peak& impact) {
  if (impact.a.index == impact.b.index) {
    return fmt::format(
        "at {1:.4g} s a joint of {0} strikes its limit, or its motor jumps in speed. State that joint's "
        "'limit_stiffness', or its motor's 'max_effort'.",
        body_name(model, impact.a), impact.time);
  }
  return fmt::format(
      "{} and {} strike at {:.4g} s. State what gives way between them: a 'stiffness', the law 'hertz' with "
      "each "
      "'youngs_modulus', or a 'crush' curve.",
      body_name(model, impact.a), body_name(model, impact.b), impact.time);
}

}  // namespace

SensorTables::SensorTables(TrajectoryFile& file, const Simulation& simulation) {
  const Scenario& scenario = simulation.model().scenario();
  if (scenario.sensors.empty()) return;
  const double count = detail::sample_count(scenario.duration, scenario.output.sensor_rate);
  if (count > most_sensor_samples) {
    throw InputError(
        "output.sensor_rate",
        fmt::format("this makes {:.3g} samples of each sensor, and the limit is {:g}. Lower the rate "
                    "or the duration.",
                    count, most_sensor_samples));
  }
  count_ = static_cast<std::size_t>(count);
  for (const Sensor& sensor : scenario.sensors) {
    const SensorRecord record = simulation.sensor(sensor.name);
    tables_.push_back({&sensor, record, units_of(record)});
    Table& table = tables_.back();
    const std::size_t rows = file.add_timed_table(count_);
    const auto column = [&](const char* name, hdf5::Shape shape, const char* units) {
      return &file.add_column(rows, group_of(sensor) + name, hdf5::Type::real, std::move(shape), units);
    };
    table.time = column("/time", {}, "s");
    table.value = column("/value", {record.components.size()}, table.units.c_str());
    if (record.orientation.empty()) continue;
    table.orientation = column("/orientation", {4}, "1");
    table.position = column("/position", {3}, "m");
    table.velocity = column("/velocity", {3}, "m/s");
  }
}

void SensorTables::add(Table& table, SensorRecord record) const {
  for (std::size_t i = 0; i < record.size() && record.first + i < count_; ++i) {
    table.time->add(record.time(i));
    for (const SensorComponent& component : record.components) table.value->add(component.values[i]);
    if (table.orientation == nullptr) continue;
    table.orientation->add(record.orientation[i].w());
    table.orientation->add_all(record.orientation[i].vec());
    table.position->add_all(record.position[i]);
    table.velocity->add_all(record.velocity[i]);
  }
  for (SensorComponent& component : record.components) component.values.clear();
  record.orientation.clear();
  record.position.clear();
  record.velocity.clear();
  table.description = std::move(record);
}

void SensorTables::take(Simulation& simulation) {
  for (Table& table : tables_) add(table, simulation.take_samples(table.sensor->name));
  next_due_ = simulation.time() + samples_per_taking / simulation.model().scenario().output.sensor_rate;
}

void SensorTables::add_rest(const Simulation& simulation) {
  for (Table& table : tables_) add(table, simulation.sensor(table.sensor->name));
}

void SensorTables::write_header(const hdf5::Handle& file) const {
  for (const Table& table : tables_) {
    const SensorRecord& record = table.description;
    const std::string path = group_of(*table.sensor);
    hdf5::Dataset(file, path + "/rate", hdf5::Type::real, {}, "Hz").write(&record.rate);
    if (table.orientation != nullptr)
      hdf5::Dataset(file, path + "/initial_velocity", hdf5::Type::real, {3}, "m/s")
          .write(record.initial_velocity.data());
    const hdf5::Handle group(H5Gopen2(file.id(), path.c_str(), H5P_DEFAULT));
    hdf5::set_attribute(group, "type",
                        std::string(sensor_type_names.at(static_cast<std::size_t>(table.sensor->type))));
    hdf5::set_attribute(group, "body", record.body);
    hdf5::set_attribute(group, "components", listed(record, &SensorComponent::name));
  }
}

void SensorTables::write_peaks(const hdf5::Handle& file) const {
  for (const Table& table : tables_) {
    const SensorRecord& record = table.description;
    const auto write = [&](const char* name, double SensorComponent::* field, double resultant,
                           const std::string& units) {
      std::vector<double> numbers;
      numbers.reserve(record.components.size() + 1);
      for (const SensorComponent& component : record.components) numbers.push_back(component.*field);
      numbers.push_back(resultant);
      hdf5::Dataset(file, group_of(*table.sensor) + name, hdf5::Type::real, {numbers.size()}, units.c_str())
          .write(numbers.data());
    };
    const std::string& first_unit = record.components.front().unit;
    write("/peak", &SensorComponent::peak, record.resultant_peak,
          table.units == first_unit ? first_unit : table.units + "," + first_unit);
    write("/peak_time", &SensorComponent::peak_time, record.resultant_peak_time, "s");
  }
}

void SensorTables::write_doubts(const hdf5::Handle& file, const Simulation& simulation) const {
  const std::vector<std::optional<analysis::LaterPeak>> later = later_peaks(simulation);
  for (std::size_t i = 0; i < tables_.size(); ++i) {
    const auto write = [&](const char* name, double value, const std::string& units) {
      hdf5::Dataset(file, group_of(*tables_[i].sensor) + name, hdf5::Type::real, {}, units.c_str())
          .write(&value);
    };
    const std::string& unit = tables_[i].description.components.front().unit;
    if (later[i]) {
      write("/later_peak", later[i]->value, unit);
      write("/later_peak_time", later[i]->time, "s");
    }
    const Peak impact = detail::automatic_impact(simulation, i);
    if (impact.value == 0) continue;
    write("/automatic_impact", impact.value, unit);
    const std::string path = group_of(*tables_[i].sensor) + "/automatic_impact";
    hdf5::set_attribute(hdf5::Handle(H5Dopen2(file.id(), path.c_str(), H5P_DEFAULT)), "where",
                        automatic_impact_text(simulation.model(), impact));
  }
}

}  // namespace jounce::io
