#include "jounce/dynamics/detail/path.hpp"

#include <algorithm>

namespace jounce::detail {
namespace {

Path::Moment carried_on(const Path::Moment& from, double time) {
  const double t = time - from.time;
  return {time, from.shift + t * (from.velocity + t * (from.acceleration / 2 + t / 6 * from.jerk)),
          from.velocity + t * (from.acceleration + t / 2 * from.jerk), from.acceleration + t * from.jerk,
          from.jerk};
}

Path::Moment at_time_zero(const Vec3& velocity, const Vec3& acceleration) {
  return {0, Vec3::Zero(), velocity, acceleration, Vec3::Zero()};
}

}  // namespace

Path Path::from_acceleration(const TimeTable& table, const Vec3& first_velocity) {
  Path path;
  path.kinks_.push_back(at_time_zero(first_velocity, table.at(0)));
  for (const TimeTable::Row& row : table.rows()) {
    if (row.time <= 0) continue;
    Moment& last = path.kinks_.back();
    last.jerk = (row.value - last.acceleration) / (row.time - last.time);
    const Moment next = carried_on(last, row.time);
    path.kinks_.push_back({row.time, next.shift, next.velocity, row.value, Vec3::Zero()});
  }
  return path;
}

Path Path::from_velocity(const TimeTable& table) {
  Path path;
  path.kinks_.push_back(at_time_zero(table.at(0), Vec3::Zero()));
  for (const TimeTable::Row& row : table.rows()) {
    if (row.time <= 0) continue;
    Moment& last = path.kinks_.back();
    last.acceleration = (row.value - last.velocity) / (row.time - last.time);
    const Moment next = carried_on(last, row.time);
    path.kinks_.push_back({row.time, next.shift, row.value, Vec3::Zero(), Vec3::Zero()});
  }
  return path;
}

std::vector<Path::Moment>::const_iterator Path::piece(double time) const {
  return std::ranges::upper_bound(kinks_.begin() + 1, kinks_.end(), time, {}, &Moment::time) - 1;
}

Path::Moment Path::at(double time) const { return carried_on(*piece(time), time); }

double Path::bounding_acceleration(double time, double span) const {
  double peak = 0;
  double gained = 0;
  for (auto kink = piece(time); kink != kinks_.end() && kink->time < time + span; ++kink) {
    const double from = std::max(time, kink->time);
    const double to = kink + 1 == kinks_.end() ? time + span : std::min(time + span, (kink + 1)->time);
    const double most =
        std::max(carried_on(*kink, from).acceleration.norm(), carried_on(*kink, to).acceleration.norm());
    peak = std::max(peak, most);
    gained += most * (to - from);
  }
  // A brief pulse is bounded by the change of speed that it gives.
  return span > 0 ? std::min(peak, 2 * gained / span) : 0;
}

}  // namespace jounce::detail
