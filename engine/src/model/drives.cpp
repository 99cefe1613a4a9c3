// Checks each body's `motion`, and makes its path.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "model_data.hpp"

namespace jounce::detail {
namespace {

Path path_of(const Body& body) {
  const Motion& motion = *body.motion;
  if (body.fixed) throw InputError("fixed", "a body with a 'motion' moves. Remove one of the two keys.");
  if (motion.acceleration ? motion.velocity.has_value() : !motion.velocity && !motion.angular_velocity)
    throw InputError(
        "motion",
        "give either an 'acceleration' or a 'velocity' table, or an 'angular_velocity' with or without one.");
  for (const auto* table : {&motion.acceleration, &motion.velocity, &motion.angular_velocity}) {
    if (!*table) continue;
    for (const TimeTable::Row& row : (*table)->rows()) require_finite("motion", row.value);
  }
  if (!motion.velocity)
    return Path::from_acceleration(motion.acceleration.value_or(TimeTable()), body.velocity);
  const Vec3 first = motion.velocity->at(0);
  if (!body.velocity.isZero(0) && !body.velocity.isApprox(first, 1e-6)) {
    throw InputError("velocity",
                     fmt::format("the 'motion' table starts at [{:g}, {:g}, {:g}] m/s. Remove this key.",
                                 first.x(), first.y(), first.z()));
  }
  return Path::from_velocity(*motion.velocity);
}

/// Also gives the drive its greatest spin.
void add_turning(const Body& body, Drive& drive) {
  const TimeTable table = body.motion->angular_velocity.value_or(TimeTable(body.angular_velocity));
  if (!body.angular_velocity.isZero(0) && !body.angular_velocity.isApprox(table.at(0), 1e-6))
    throw InputError("angular_velocity", "the 'motion' table starts at another. Remove this key.");
  for (const auto& [time, spin] : table.rows()) {
    const bool tilts = spin.cross(body.orientation.normalized() * Vec3::UnitZ()).norm() > 1e-9 * spin.norm();
    if (body.shape.geometry().is_plane() && tilts)
      throw InputError("angular_velocity", "a plane can spin only about its normal. Use a box to tilt.");
    drive.most_spin = std::max(drive.most_spin, spin.norm());
  }
  if (body.motion->angular_velocity) drive.turning = Path::from_velocity(table);
}

/// Calls `visit(Moment)` at each kink, and at the run's end if that is later. Kinks past the end count too,
/// so that the run can be extended with the same stiffness.
template <class Visit>
void for_each_kink(const Path& path, double duration, const Visit& visit) {
  for (const Path::Moment& kink : path.kinks()) visit(kink);
  if (duration > path.kinks().back().time) visit(path.at(duration));
}

void warn_of_held_pulse(ModelData& model, const Body& body, const Path& path, double peak) {
  const Path::Moment& last = path.kinks().back();
  const bool is_cut_short = last.time > 0 && last.time < model.scenario.duration;
  if (!is_cut_short || last.acceleration.norm() <= 1e-3 * peak) return;
  model.warnings.push_back(fmt::format(
      "the table that drives {} ends at {:g} s with {:.3g} m/s^2, which is kept from then on. Add a "
      "row of zeros if it should coast.",
      in_quotes(body.name), last.time, last.acceleration.norm()));
}

}  // namespace

void add_drives(ModelData& model) {
  Mechanism& mechanism = model.mechanism;
  double thinnest = infinity;
  for (const Body& body : model.scenario.bodies) {
    if (!body.fixed && !body.motion) thinnest = std::min(thinnest, body.shape.geometry().thickness());
  }
  for (Index entry = 0; entry < model.scenario.bodies.size(); ++entry) {
    const Body& body = model.scenario.bodies[entry];
    if (!body.motion) continue;
    within(fmt::format("bodies.{}", entry), [&] {
      mechanism.drives.push_back({path_of(body), {}, {}});
      add_turning(body, mechanism.drives.back());
    });
    Drive& drive = mechanism.drives.back();
    double peak = 0;
    for_each_kink(drive.path, model.scenario.duration, [&](const Path::Moment& moment) {
      peak = std::max(peak, moment.acceleration.norm());
      drive.velocities.extend(moment.velocity);
    });
    // Between two rows the velocity may go beyond its values at both.
    const std::vector<Path::Moment>& kinks = drive.path.kinks();
    for (std::size_t i = 1; i < kinks.size(); ++i) {
      const double middle = (kinks[i - 1].time + kinks[i].time) / 2;
      drive.velocities.extend(drive.path.at(middle).velocity);
    }
    warn_of_held_pulse(model, body, drive.path, peak);
    // A sudden change of speed needs no more stiffness than an impact at that speed, however brief it is.
    const double as_impact =
        drive.velocities.sizes().squaredNorm() / (2 * model.tolerances.impact_overlap * thinnest);
    mechanism.shake = std::max(mechanism.shake, std::min(peak, as_impact));

    mechanism.is_driven.resize(model.body_count());
    for (Index index = model.first_copy[entry]; index < model.first_copy[entry + 1]; ++index) {
      mechanism.driven.push_back({index, count_of(mechanism.drives) - 1});
      mechanism.is_driven[index] = 1;
      vector_at(&model.start[index * row::size + row::velocity]) = kinks.front().velocity;
      if (drive.turning)
        vector_at(&model.start[index * row::size + row::spin]) = drive.turning->at(0).velocity;
    }
  }
}

double driven_speed(const ModelData& model, const Vec3& velocity) {
  double speed = 0;
  Index last = no_index;
  for (const auto& [body, drive] : model.mechanism.driven) {
    if (std::exchange(last, drive) == drive) continue;
    const Eigen::AlignedBox3d& box = model.mechanism.drives[drive].velocities;
    const double turning = model.mechanism.drives[drive].most_spin * model.collider(body).core_radius;
    speed = std::max(speed, (box.max() - velocity).cwiseMax(velocity - box.min()).norm() + turning);
  }
  return speed;
}

}  // namespace jounce::detail
