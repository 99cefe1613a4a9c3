// Takes each instrument's reading at the end of a step, and hands out what has been recorded.
#include "sensors.hpp"
#include "../stepping/island.hpp"
#include "jounce/dynamics/detail/mechanism_element.hpp"
#include "jounce/engine/detail/sample_count.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace jounce::detail {
namespace {

/// Of all sensors together, in memory at one time.
constexpr double most_held_samples = 1e8;

Kinematics kinematics_of(const StateVector& rows, Index body) {
  if (body == no_index) return {};
  const RigidState now = rows.body(body);
  const RigidState change = rows.body_rates(body);
  return {now.position(), now.velocity(), change.velocity(), now.orientation(), now.spin(), change.spin()};
}

Reading as_reading(const Vec3& first, const Vec3& second = Vec3::Zero()) {
  return (Reading() << first, second).finished();
}

Reading as_reading(double scalar) { return scalar * Reading::UnitX(); }

Waypoint waypoint_of(const Instrument& instrument, const Kinematics& body) {
  const Vec3& arm = instrument.mount.arm;
  return {body.orientation * instrument.axes, body.position_of(arm), body.velocity_of(arm)};
}

Vec3 gap_between(const Instrument& instrument, const std::array<Kinematics, 2>& ends) {
  return ends[1].position_of(instrument.other.arm) - ends[0].position_of(instrument.mount.arm);
}

/// A distance from its last reading up to `end`, when its two bodies are at `now`.
class DistanceStep {
 public:
  DistanceStep(const Instrument& instrument, Log& log, double rate, double end,
               const std::array<Kinematics, 2>& now)
      : instrument_(instrument),
        log_(log),
        rate_(rate),
        start_(log.time),
        end_(end),
        step_(end - start_),
        now_(now) {}

  void log() { log_part({0, 1, log_.trace.latest()[0], distance_at(1)}, distance_at(0.5)); }

 private:
  [[nodiscard]] double distance_at(double share) const {
    const auto rate = [&](const std::array<Kinematics, 2>& ends) -> Vec3 {
      return ends[1].velocity_of(instrument_.other.arm) - ends[0].velocity_of(instrument_.mount.arm);
    };
    return hermite(gap_between(instrument_, log_.last), rate(log_.last), gap_between(instrument_, now_),
                   rate(now_), step_, share)
        .norm();
  }

  /// Two points may close and part again within one step of free flight, so the step is halved until a
  /// parabola fits. The ends of `part` are shares of the step.
  void log_part(Arc part, double middle) {
    constexpr double tolerance = 1e-7;
    constexpr double least_part = 1e-3;  // Of a sample's interval.
    const double span = part.end - part.start;
    part.bulge = (2 * middle - part.first - part.last) / 3;
    const double early = distance_at(part.start + span / 4);
    const double late = distance_at(part.end - span / 4);
    const double misfit = std::abs(early - part.at_share(0.25)) + std::abs(late - part.at_share(0.75));
    if (misfit > tolerance * (part.first + part.last) && span * step_ * rate_ > least_part) {
      log_part({part.start, part.start + span / 2, part.first, middle}, early);
      log_part({part.start + span / 2, part.end, middle, part.last}, late);
      return;
    }
    log_.trace.add(part.end == 1 ? end_ : start_ + part.end * step_, as_reading(part.last),
                   as_reading((part.first + 4 * middle + part.last) / 6));
  }

  const Instrument& instrument_;
  Log& log_;
  double rate_;
  double start_;
  double end_;
  double step_;
  const std::array<Kinematics, 2>& now_;
};

/// In the instrument's axes, and about its point. `wrench` has its torque about the point at `arm` on the
/// body.
Reading load_on(const Instrument& instrument, const Kinematics& body, const Wrench& wrench, const Vec3& arm) {
  const Quat turn = (body.orientation * instrument.axes).conjugate();
  const Vec3 lever = body.orientation * (arm - instrument.mount.arm);
  return as_reading(turn * wrench.force, turn * (wrench.torque + lever.cross(wrench.force)));
}

/// One instrument, over the step that has just been taken or at time 0.
class Observation {
 public:
  Observation(const IslandModel& model, const Island& island, const Instrument& instrument, Log& log)
      : island_(island),
        model_(model),
        instrument_(instrument),
        log_(log),
        start_(log.time),
        step_(island.rows.time - start_),
        now_{kinematics_of(island.rows, instrument_.mount.body),
             kinematics_of(island.rows, instrument_.other.body)} {}

  void make() {
    if (instrument_.type == SensorType::accelerometer) {
      log_acceleration();
      log_path();
    } else if (instrument_.type == SensorType::distance && step_ > 0) {
      DistanceStep(instrument_, log_, model_.scenario.output.sensor_rate, island_.rows.time, now_).log();
    } else {
      log_.trace.add(island_.rows.time, present_reading());
    }
    log_.last = now_;
    log_.time = island_.rows.time;
  }

 private:
  [[nodiscard]] Quat to_own_axes(const Kinematics& body) const {
    return (body.orientation * instrument_.axes).conjugate();
  }

  [[nodiscard]] Reading specific_force(const Kinematics& body) const {
    return as_reading(to_own_axes(body) *
                      (body.acceleration_of(instrument_.mount.arm) - model_.scenario.gravity));
  }

  [[nodiscard]] Reading present_reading() const {
    switch (instrument_.type) {
      case SensorType::accelerometer:
        return specific_force(now_[0]);
      case SensorType::gyro:
        return as_reading(to_own_axes(now_[0]) * now_[0].spin);
      case SensorType::load_cell:
        return load_on(instrument_, now_[0], felt_by(model_, island_, instrument_), Vec3::Zero());
      case SensorType::joint_load:
        return load_on(instrument_, now_[0], island_.mechanism.joints[instrument_.element].wrench,
                       instrument_.other.arm);
      case SensorType::joint_position:
        return as_reading(island_.mechanism.joints[instrument_.element].position[0]);
      case SensorType::belt_force:
        return as_reading(belt_tension(model_.mechanism, island_.mechanism, island_.rows, instrument_.element,
                                       instrument_.segment));
      case SensorType::airbag_pressure:
        return as_reading(island_.airbags[instrument_.element].gas.pressure);
      case SensorType::distance:
        return as_reading(gap_between(instrument_, now_).norm());
      case SensorType::crush:
        break;
    }
    const auto found = island_.crush.depths.find(instrument_.mount.body);
    const CrushDepth depth = found != island_.crush.depths.end() ? found->second : CrushDepth();
    return as_reading(instrument_.permanent ? depth.permanent : depth.now);
  }

  void log_acceleration() {
    const Reading value = present_reading();
    std::optional<Reading> mean;
    // Falling asleep stops a body with no force.
    if (step_ > 0 && !island_.sleep.is_asleep(instrument_.mount.body)) {
      mean = (log_.trace.latest() + 4 * specific_force(midway(log_.last[0], now_[0], island_.control.last)) +
              value) /
             6;
    }
    log_.trace.add(island_.rows.time, value, mean);
  }

  [[nodiscard]] Waypoint waypoint_at(double share) const {
    const Kinematics& from = log_.last[0];
    const Kinematics& to = now_[0];
    const Vec3& arm = instrument_.mount.arm;
    return {orientation_between(from, to, step_, share) * instrument_.axes,
            hermite(from.position_of(arm), from.velocity_of(arm), to.position_of(arm), to.velocity_of(arm),
                    step_, share),
            hermite(from.velocity_of(arm), from.acceleration_of(arm), to.velocity_of(arm),
                    to.acceleration_of(arm), step_, share)};
  }

  void log_path() {
    const double rate = model_.scenario.output.sensor_rate;
    for (double time = 0; (time = static_cast<double>(log_.path.end()) / rate) <= island_.rows.time;)
      log_.path.push_back(step_ > 0 ? waypoint_at((time - start_) / step_)
                                    : waypoint_of(instrument_, now_[0]));
  }

  const Island& island_;
  const IslandModel& model_;
  const Instrument& instrument_;
  Log& log_;
  double start_;
  double step_;
  std::array<Kinematics, 2> now_;
};

void require_room_for_samples(const IslandModel& model, const Island& island, const SensorState& sensors) {
  const double count = island.rows.time * model.scenario.output.sensor_rate;
  double held = 0;
  for (const Log& log : sensors.logs) held += count - static_cast<double>(log.trace.first_held());
  if (held <= most_held_samples) return;
  throw RunError(
      fmt::format("at {:.6g} s the sensors would hold {:.3g} samples in memory, and the limit is {:g}. "
                  "Lower output.sensor_rate or raise output.rate; from C++, call take_samples().",
                  island.rows.time, held, most_held_samples));
}

SensorRecord emptied(const ModelData& model, Index sensor, Log& log) {
  const Instrument& instrument = model.sensors.instruments[sensor];
  SensorRecord record{.components = components_of(model, instrument)};
  log.trace.take(record);
  const Index body = instrument.mount.body;
  if (body != no_index) record.body = model.name(body);
  if (instrument.type != SensorType::accelerometer) return record;
  std::vector<Waypoint> path = log.path.take(record.first + record.size());
  // A last sample that only rounding puts in the future.
  path.resize(record.size(), waypoint_of(instrument, log.last[0]));
  for (const Waypoint& waypoint : path) {
    record.orientation.push_back(waypoint.orientation);
    record.position.emplace_back(model.origin + waypoint.position);
    record.velocity.push_back(waypoint.velocity);
  }
  record.initial_velocity = log.initial_velocity;
  return record;
}

}  // namespace

void read_sensors(const IslandModel& model, const Island& island, SensorState& sensors) {
  if (model.whole.sensors.instruments.empty()) return;
  if (sensors.logs.empty()) {
    for (const auto& [sensor, instrument] : model.sensors) {
      const bool feels_dampers =
          instrument.type == SensorType::load_cell ||
          (instrument.type == SensorType::accelerometer && !model.is_fixed(instrument.mount.body));
      sensors.logs.push_back(
          {Trace(components_of(model.whole, instrument).size(), model.scenario.output.sensor_rate,
                 feels_dampers),
           kinematics_of(island.rows, instrument.mount.body).velocity_of(instrument.mount.arm)});
    }
  }
  require_room_for_samples(model, island, sensors);
  for (const auto& [sensor, instrument] : model.sensors)
    Observation(model, island, instrument, sensors.logs[sensor]).make();
}

void read_parts(const IslandModel& model, const Island& island, PartReadings& parts) {
  parts.resize(model.shared_sensors.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Instrument& instrument = model.shared_sensors[i].second;
    const Mount& mount = instrument.mount.body != no_index ? instrument.mount : instrument.other;
    const Kinematics body = kinematics_of(island.rows, mount.body);
    parts[i].push_back(
        {island.rows.time, instrument.type == SensorType::load_cell
                               ? load_on(instrument, body, felt_by(model, island, instrument), Vec3::Zero())
                               : as_reading(body.position_of(mount.arm), body.velocity_of(mount.arm))});
  }
}

void log_distance(const ModelData& model, Index sensor, double time, const std::array<Reading, 2>& ends,
                  SensorState& sensors) {
  const Instrument& instrument = model.sensors.instruments[sensor];
  // Bodies that do not turn, and so carry the two points.
  const std::array now{Kinematics{ends[0].head<3>() - instrument.mount.arm, ends[0].tail<3>()},
                       Kinematics{ends[1].head<3>() - instrument.other.arm, ends[1].tail<3>()}};
  Log& log = sensors.logs[sensor];
  DistanceStep(instrument, log, model.scenario.output.sensor_rate, time, now).log();
  log.last = now;
  log.time = time;
}

SensorRecord sensor_record(const ModelData& model, const SensorState& sensors, Index sensor) {
  const Scenario& scenario = model.scenario;
  Log log = sensors.logs[sensor];
  // Stated steps add up to a round time only to within rounding.
  const double time = log.time + 1e-6 * fixed_step(scenario.integrator);
  log.trace.finish(static_cast<std::size_t>(sample_count(time, scenario.output.sensor_rate)));
  return emptied(model, sensor, log);
}

SensorRecord take_samples(const ModelData& model, SensorState& sensors, Index sensor) {
  return emptied(model, sensor, sensors.logs[sensor]);
}

}  // namespace jounce::detail
