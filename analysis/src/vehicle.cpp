// The criteria that judge a vehicle's pulse.
#include <algorithm>
#include <cmath>

#include "jounce/analysis/criteria.hpp"
#include "jounce/core/pose.hpp"
#include "samples.hpp"

namespace jounce::analysis {
namespace {

/// Of a point that keeps the vehicle's speed at contact, against the vehicle.
struct FreeFlight {
  Samples velocity;
  Samples travel;

  explicit FreeFlight(const Signal& acceleration) : velocity(integral(acceleration)) {
    for (double& value : velocity) value = -value;
    travel = integral(sampled_like(acceleration, velocity));
  }
};

std::optional<double> cabin_reached(const Samples& along, const Samples& across, const FlailSpace& space) {
  Samples share(along.size());
  for (std::size_t i = 0; i < share.size(); ++i)
    share[i] = std::max(std::abs(along[i]) / space.along, std::abs(across[i]) / space.across);
  return first_reaching(share, 1);
}

Reading greatest_mean(const Signal& signal, std::size_t first, std::size_t count) {
  const Samples means = moving_mean(signal.values.subspan(first), count);
  const auto found = std::ranges::max_element(means, {}, [](double value) { return std::abs(value); });
  const double from = signal.time(first + static_cast<std::size_t>(found - means.begin()));
  return {std::abs(*found), {from, from + static_cast<double>(count) * signal.step}};
}

}  // namespace

std::optional<Stop> find_stop(const Signal& forward, double speed) {
  const FreeFlight free(forward);
  // A pulse that was made to stop a body may fall short by a rounding.
  const double most = std::ranges::max(free.velocity);
  if (!(most >= 0.998 * speed)) return {};
  const double rest = *first_reaching(free.velocity, std::min(speed, most * (1 - 1e-9)));
  const auto travel_at = [&](double index) {
    return speed * index * forward.step - value_at(free.travel, index);
  };
  Stop stop{{travel_at(rest), {forward.start, time_at(forward, rest)}}, {}, {}};

  // In free flight the speed is level, and its greatest value lies anywhere. So come near that, and then
  // follow the force until it has gone.
  const double near = *first_reaching(free.velocity, most - 1e-3 * std::max(most - speed, 1e-3 * speed));
  auto parting = static_cast<std::size_t>(std::ceil(std::max(near, rest)));
  const double slight = 1e-3 * std::ranges::min(forward.values);
  while (parting < forward.values.size() && forward.values[parting] < slight) ++parting;
  if (parting == forward.values.size()) return stop;
  const Window window{forward.start, forward.time(parting)};
  stop.rebound_speed = {std::max(most - speed, 0.0), window};
  stop.residual_travel = {travel_at(static_cast<double>(parting)), window};
  return stop;
}

std::optional<Reading> olc(const Signal& forward) {
  constexpr double slack = 0.065;
  constexpr double room = 0.300;
  const FreeFlight free(forward);
  const std::optional<double> caught = first_reaching(free.travel, slack);
  if (!caught) return {};
  // How far the occupant would have come, were the two speeds to meet at each sample.
  Samples travel = free.travel;
  for (auto i = static_cast<std::size_t>(std::ceil(*caught)); i < travel.size(); ++i)
    travel[i] -= free.velocity[i] * (static_cast<double>(i) - *caught) * forward.step / 2;
  const std::optional<double> met = first_reaching(travel, room);
  if (!met || !(*met > *caught)) return {};
  return Reading{value_at(free.velocity, *met) / ((*met - *caught) * forward.step),
                 {time_at(forward, *caught), time_at(forward, *met)}};
}

std::optional<Reading> asi(const std::array<Signal, 3>& acceleration, AsiEdition edition,
                           const std::optional<Window>& within) {
  constexpr std::array<double, 3> tolerable = {12, 9, 10};
  constexpr double span = 0.050;
  const Signal& x = acceleration[0];
  for (const Signal& axis : acceleration) require_alike(x, axis);
  const std::size_t count = samples_in(x, span);
  const auto sample = [&](double time) {
    return static_cast<std::size_t>(
        std::clamp(std::round((time - x.start) / x.step), 0.0, static_cast<double>(x.values.size() - 1)));
  };
  const std::size_t first = sample(within ? within->from : x.start);
  const std::size_t end = sample(within ? within->to : x.end()) + 1;
  if (first + count > end) return {};
  const bool is_mean = edition == AsiEdition::of_1998;
  std::array<Samples, 3> smooth;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    smooth[axis] =
        is_mean ? moving_mean(acceleration[axis].values, count) : butterworth(acceleration[axis], 13);
    for (double& value : smooth[axis]) value /= tolerable[axis] * standard_gravity;
  }
  const Samples index = resultant_of(smooth);
  const auto counted = std::span(index).subspan(first, end - first - (is_mean ? count - 1 : 0));
  const auto found = std::ranges::max_element(counted);
  const double time = x.time(first + static_cast<std::size_t>(found - counted.begin()));
  return Reading{*found, {time, is_mean ? time + span : time}};
}

std::optional<Reading> thiv(const Signal& x, const Signal& y, const Signal& yaw, const FlailSpace& space) {
  require_alike(x, y);
  require_alike(x, yaw);
  const FreeFlight free_x(x);
  const FreeFlight free_y(y);
  using Vec2 = Eigen::Vector2d;
  // The head keeps the sensor's velocity at contact. Its place is taken from the sensor, in ground axes.
  const Vec2 offset(space.head_offset.data());
  const Vec2 start = Eigen::Rotation2Dd(yaw.values.front()) * offset;
  const auto place_at = [&](double index) -> Vec2 {
    return start + Vec2(value_at(free_x.travel, index), value_at(free_y.travel, index));
  };
  Samples along(x.values.size());
  Samples across(along.size());
  for (std::size_t i = 0; i < along.size(); ++i) {
    const Vec2 moved = Eigen::Rotation2Dd(-yaw.values[i]) * place_at(static_cast<double>(i)) - offset;
    std::tie(along[i], across[i]) = std::pair(moved.x(), moved.y());
  }
  const std::optional<double> hit = cabin_reached(along, across, space);
  if (!hit) return {};
  // The part of the cabin that the head meets is itself swinging about the sensor.
  const double before = std::max(*hit - 0.5, 0.0);
  const double after = std::min(*hit + 0.5, static_cast<double>(along.size() - 1));
  const double yaw_rate =
      (value_at(yaw.values, after) - value_at(yaw.values, before)) / ((after - before) * x.step);
  return Reading{std::hypot(value_at(free_x.velocity, *hit) + yaw_rate * place_at(*hit).y(),
                            value_at(free_y.velocity, *hit) - yaw_rate * place_at(*hit).x()),
                 {x.start, time_at(x, *hit)}};
}

std::optional<OccupantImpact> occupant_impact(const Signal& x, const Signal& y, const FlailSpace& space) {
  require_alike(x, y);
  const FreeFlight free_x(x);
  const FreeFlight free_y(y);
  const std::optional<double> hit = cabin_reached(free_x.travel, free_y.travel, space);
  if (!hit) return {};
  const Window flight{x.start, time_at(x, *hit)};
  OccupantImpact impact;
  impact.velocity = {Reading{std::abs(value_at(free_x.velocity, *hit)), flight},
                     Reading{std::abs(value_at(free_y.velocity, *hit)), flight}};
  const auto first = static_cast<std::size_t>(std::ceil(*hit));
  const std::size_t count = samples_in(x, 0.010);
  if (first + count <= x.values.size())
    impact.ridedown = std::array{greatest_mean(x, first, count), greatest_mean(y, first, count)};
  return impact;
}

}  // namespace jounce::analysis
