// A load cell on a fixed body may feel several islands, and a distance may span two. Each island reads its
// part at its own steps, and the parts are interpolated to the steps of them all.
#include <algorithm>
#include <map>

#include "../stepping/island.hpp"

namespace jounce::detail {
namespace {

using Series = std::span<const PartReading>;

/// The two readings around a time that is after the first.
Series around(Series series, double time) {
  return {std::ranges::lower_bound(series, time, {}, &PartReading::time) - 1, 2};
}

/// The ends of all their steps, but for any that would leave too short a step to take a slope over.
std::vector<double> times_of(const std::vector<Series>& all) {
  constexpr double least_share = 0.1;
  std::vector<std::pair<double, double>> ends;
  for (const Series& series : all) {
    for (std::size_t i = 1; i + 1 < series.size(); ++i)
      ends.emplace_back(series[i].time, series[i].time - series[i - 1].time);
  }
  std::ranges::sort(ends);
  const double last = all.front().back().time;
  std::vector<double> times;
  double before = all.front().front().time;
  for (const auto& [time, step] : ends) {
    if (std::min(time - before, last - time) > least_share * step) times.push_back(before = time);
  }
  times.push_back(last);
  return times;
}

Reading sum_at(const std::vector<Series>& all, double time) {
  Reading sum = Reading::Zero();
  for (const Series& series : all) {
    const Series step = around(series, time);
    sum += step[0].value +
           (time - step[0].time) / (step[1].time - step[0].time) * (step[1].value - step[0].value);
  }
  return sum;
}

/// On the cubic through a point's positions and velocities.
Reading motion_at(Series series, double time) {
  const Series step = around(series, time);
  const double length = step[1].time - step[0].time;
  const double s = (time - step[0].time) / length;
  const auto [from, to] = std::pair<Vec3, Vec3>(step[0].value.head<3>(), step[1].value.head<3>());
  const auto [leaving, arriving] = std::pair<Vec3, Vec3>(step[0].value.tail<3>(), step[1].value.tail<3>());
  return stacked(
      hermite(from, leaving, to, arriving, length, s),
      6 * s * (1 - s) / length * (to - from) + (1 - s) * (1 - 3 * s) * leaving + s * (3 * s - 2) * arriving);
}

}  // namespace

void join_parts(std::span<const Island> islands, std::span<const PartReadings> parts, SensorState& sensors) {
  const ModelData& model = islands.front().model->whole;
  std::map<Index, std::vector<Series>> by_sensor;
  for (std::size_t island = 0; island < islands.size(); ++island) {
    for (std::size_t i = 0; i < parts[island].size(); ++i) {
      const auto& [sensor, instrument] = islands[island].model->shared_sensors[i];
      std::vector<Series>& all = by_sensor[sensor];
      all.emplace(instrument.mount.body != no_index ? all.begin() : all.end(), parts[island][i]);
    }
  }
  for (const auto& [sensor, all] : by_sensor) {
    Log& log = sensors.logs[sensor];
    for (const double time : times_of(all)) {
      if (model.sensors.instruments[sensor].type == SensorType::distance) {
        log_distance(model, sensor, time, {motion_at(all[0], time), motion_at(all[1], time)}, sensors);
      } else {
        log.trace.add(log.time = time, sum_at(all, time));
      }
    }
  }
}

}  // namespace jounce::detail
