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
    if (spin == 0) continue;
    Eigen::Map<Quat>(numbers + row::orientation) =
        Quat(Eigen::AngleAxisd(spin * rows.time, first.spin() / spin)) * Quat(first.orientation());
  }
}

double drive_bodies(const Mechanism& mechanism, const Stage& stage, double step_start, double last_step) {
  // A velocity table's acceleration jumps where steps land, so it is read a little inside the step.
  constexpr double inside = 1e-5;
  const double time = stage.time;
  const double read_at = time > step_start ? time - inside * (time - step_start) : time + inside * last_step;
  double power = 0;
  for (const auto& [body, drive] : mechanism.driven) {
    const RigidState now(stage.x, body);
    const Path::Moment near = mechanism.drives[drive].path.at(read_at);
    double* wrench = stage.wrenches + body * wrench_numbers;
    power -= vector_at(wrench).dot(now.velocity()) + vector_at(wrench + 3).dot(now.spin());
    write_rates(stage.x + body * row::size, InverseInertia(), wrench,
                near.acceleration + (time - read_at) * near.jerk, stage.rates + body * row::size);
    std::fill_n(wrench, wrench_numbers, 0.0);
  }
  return power;
}

}  // namespace jounce::detail
