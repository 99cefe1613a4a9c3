#include "jounce/dynamics/detail/prescribed_motion.hpp"

#include "jounce/dynamics/detail/newton_euler.hpp"

namespace jounce::detail {

void place_driven_bodies(const Mechanism& mechanism, const double* start, StateVector& rows) {
  for (const auto& [body, drive] : mechanism.driven) {
    const Path::Moment now = mechanism.drives[drive].path.at(rows.time);
    const RigidState first(start, body);
    const double spin = first.spin().norm();
    double* numbers = &rows.x[body * row::size];
    vector_at(numbers + row::position) = first.position() + now.shift;
    vector_at(numbers + row::velocity) = now.velocity;
    Eigen::Map<Quat> orientation(numbers + row::orientation);
    if (const std::optional<Path>& turning = mechanism.drives[drive].turning) {
      // Turns about a moving axis have no closed form, so the orientation is the integrator's.
      vector_at(numbers + row::spin) = turning->at(rows.time).velocity;
      orientation.normalize();
    } else if (spin > 0) {
      orientation =
          Quat(Eigen::AngleAxisd(spin * rows.time, first.spin() / spin)) * Quat(first.orientation());
    }
  }
}

double drive_bodies(const Mechanism& mechanism, const Stage& stage) {
  double power = 0;
  for (const auto& [body, drive] : mechanism.driven) {
    const RigidState now(stage.x, body);
    const auto& [path, turning, velocities, most_spin] = mechanism.drives[drive];
    double* wrench = stage.wrenches + body * wrench_numbers;
    double* rates = stage.rates + body * row::size;
    power -= vector_at(wrench).dot(now.velocity()) + vector_at(wrench + 3).dot(now.spin());
    write_rates(stage.x + body * row::size, InverseInertia(), wrench,
                path.at(stage.time, stage.table_time).acceleration, rates);
    if (turning) vector_at(rates + row::spin) = turning->at(stage.time, stage.table_time).acceleration;
    std::fill_n(wrench, wrench_numbers, 0.0);
  }
  return power;
}

}  // namespace jounce::detail
