// What each sensor needs to finish the samples that trail the run.
#include "tables.hpp"

namespace jounce::detail {

/// A friend of Trace and Sampler.
class SensorCheckpoint {
 public:
  static void save(const Log& log, const std::string& prefix, PhysicalState& tables) {
    const Trace& trace = log.trace;
    TableWriter totals(tables, prefix + "totals");
    totals(trace.first_held(), log.path.first());
    total_fields(totals, log);
    TableWriter components(tables, prefix + "components");
    component_fields(components, trace);
    TableWriter readings(tables, prefix + "readings");
    for (std::size_t i = first_kept(trace); i < trace.knot_count_; ++i) {
      const Trace::Knot& knot = trace.knot(i);
      readings(knot.time, knot.value, knot.mean.has_value(), knot.mean.value_or(Reading::Zero()));
    }
    TableWriter path(tables, prefix + "path");
    for (const Waypoint& point : SampleStore<Waypoint>(log.path).take(log.path.end()))
      path(point.orientation, point.position, point.velocity);
  }

  static void restore(const PhysicalState& tables, const std::string& prefix, const Vec3& shift, Log& log) {
    Trace& trace = log.trace;
    TableReader totals(tables, prefix + "totals");
    std::array<std::size_t, 2> firsts{};
    totals(firsts);
    total_fields(totals, log);
    totals.require(trace.steps_followed_ < trace.knot_count_ &&
                   trace.knot_count_ <= trace.steps_followed_ + 3);
    TableReader components(tables, prefix + "components");
    component_fields(components, trace);
    for (Trace::Strand& strand : trace.strands_) strand.sampler.samples = SampleStore<double>(firsts[0]);
    TableReader readings(tables, prefix + "readings");
    for (std::size_t i = first_kept(trace); i < trace.knot_count_; ++i) {
      Trace::Knot knot;
      bool has_mean = false;
      readings(knot.time, knot.value, has_mean, knot.mean.emplace());
      if (!has_mean) knot.mean.reset();
      if (i > first_kept(trace)) knot.follow(trace.knot(i - 1));
      trace.knots_[i % trace.knots_.size()] = knot;
    }
    log.path = SampleStore<Waypoint>(firsts[1]);
    for (TableReader path(tables, prefix + "path"); path.has_row();) {
      Waypoint point;
      path(point.orientation, point.position, point.velocity);
      log.path.push_back({point.orientation, point.position + shift, point.velocity});
    }
  }

 private:
  static std::size_t first_kept(const Trace& trace) {
    return trace.knot_count_ - std::min(trace.knot_count_, trace.knots_.size());
  }

  static void total_fields(auto& table, auto& log) {
    table(log.trace.knot_count_, log.trace.steps_followed_, log.trace.resultant_.value,
          log.trace.resultant_.time, log.initial_velocity);
  }

  static void component_fields(auto& table, auto& trace) {
    for (auto& [sampler, peak] : trace.strands_)
      table(peak.value, peak.time, sampler.closed_, sampler.reached_, sampler.open_, sampler.recent_);
  }
};

void save_sensors(const SensorState& sensors, PhysicalState& tables) {
  for (std::size_t i = 0; i < sensors.logs.size(); ++i)
    SensorCheckpoint::save(sensors.logs[i], fmt::format("sensors/{}/", i), tables);
}

void restore_sensors(const PhysicalState& tables, const Vec3& shift, SensorState& sensors) {
  for (std::size_t i = 0; i < sensors.logs.size(); ++i)
    SensorCheckpoint::restore(tables, fmt::format("sensors/{}/", i), shift, sensors.logs[i]);
}

}  // namespace jounce::detail
