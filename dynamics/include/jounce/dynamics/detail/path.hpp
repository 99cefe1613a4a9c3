#pragma once

#include <vector>

#include "jounce/dynamics/time_table.hpp"

namespace jounce::detail {

/// Where a table takes a point from time 0, in closed form.
class Path {
 public:
  struct Moment {
    double time;
    Vec3 shift;
    Vec3 velocity;  ///< Where it or the acceleration jumps, the one after.
    Vec3 acceleration;
    Vec3 jerk;
  };

  static Path from_acceleration(const TimeTable& table, const Vec3& first_velocity);
  static Path from_velocity(const TimeTable& table);
  /// Passes through the rows. It is straight between corners, and cubic where the rows sample a curve.
  static Path from_position(const TimeTable& table);

  [[nodiscard]] Moment at(double time) const { return at(time, time); }
  /// By the formula of the piece that holds at `piece_time`, which says on which side of a kink to read.
  [[nodiscard]] Moment at(double time, double piece_time) const;
  /// A constant acceleration that deviates from constant velocity at least as far as the path does within
  /// `span`.
  [[nodiscard]] double bounding_acceleration(double time, double span) const;
  /// Time 0 and each later row.
  [[nodiscard]] const std::vector<Moment>& kinks() const { return kinks_; }

 private:
  [[nodiscard]] std::vector<Moment>::const_iterator piece(double time) const;

  std::vector<Moment> kinks_;
};

}  // namespace jounce::detail
