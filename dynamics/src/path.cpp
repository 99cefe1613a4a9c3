#include "jounce/dynamics/detail/path.hpp"

#include <algorithm>
#include <optional>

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

Path Path::from_position(const TimeTable& table) {
  // Joined by straight lines, samples of a curve would have all their acceleration in jumps of speed.
  constexpr double corner = 0.2;  // The least jump at a corner, over the greatest speed.
  const std::vector<TimeTable::Row>& rows = table.rows();
  const std::size_t last = rows.size() - 1;
  // Interval i ends at row i. The first and the last lie outside the table.
  std::vector<Vec3> slopes(last + 2, Vec3::Zero());
  std::vector<double> spans(last + 2);
  double fastest = 0;
  for (std::size_t i = 1; i <= last; ++i) {
    spans[i] = rows[i].time - rows[i - 1].time;
    slopes[i] = (rows[i].value - rows[i - 1].value) / spans[i];
    fastest = std::max(fastest, slopes[i].norm());
  }
  // The velocity of the parabola through a row and its neighbours (Bessel's rule).
  const auto rounded = [&](std::size_t row) -> std::optional<Vec3> {
    if (row == 0 || row == last || (slopes[row + 1] - slopes[row]).norm() >= corner * fastest) return {};
    return (spans[row + 1] * slopes[row] + spans[row] * slopes[row + 1]) / (spans[row] + spans[row + 1]);
  };

  Path path;
  path.kinks_.push_back({0, rows[0].value, Vec3::Zero(), Vec3::Zero(), Vec3::Zero()});
  for (std::size_t row = 0; row <= last; ++row) {
    Moment next{rows[row].time, rows[row].value, slopes[row + 1], Vec3::Zero(), Vec3::Zero()};
    if (row < last) {
      const Vec3& slope = slopes[row + 1];
      const double span = spans[row + 1];
      next.velocity = rounded(row).value_or(2 * slope - rounded(row + 1).value_or(slope));
      const Vec3 end = rounded(row + 1).value_or(2 * slope - next.velocity);
      next.acceleration = (6 * slope - 4 * next.velocity - 2 * end) / span;
      next.jerk = 6 * (next.velocity + end - 2 * slope) / (span * span);
    }
    if (next.time > 0) {
      path.kinks_.push_back(next);
    } else {
      path.kinks_[0] = carried_on(next, 0);
    }
  }
  return path;
}

std::vector<Path::Moment>::const_iterator Path::piece(double time) const {
  return std::ranges::upper_bound(kinks_.begin() + 1, kinks_.end(), time, {}, &Moment::time) - 1;
}

Path::Moment Path::at(double time, double piece_time) const { return carried_on(*piece(piece_time), time); }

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
