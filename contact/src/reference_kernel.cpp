#include "jounce/contact/detail/reference_kernel.hpp"

#include <algorithm>
#include <cmath>

#include "coulomb.hpp"

namespace jounce::detail {
namespace {

using Vec4 = Eigen::Vector4d;

Vec3 tangential(const Vec3& v, const Vec3& normal) { return v - v.dot(normal) * normal; }

double damping_time(const ContactGeometry& contact) {
  return std::max(
      contact.columns[column::damping_floor],
      std::min({contact.columns[column::damping_time], contact.a.damping_cap(), contact.b.damping_cap()}));
}

double raised(double overlap, double power) { return power == 0 ? 1 : std::pow(overlap, power); }

/// Fills in the normal force, the centre of pressure and the anchors' stretch rates. Returns the lever arm of
/// twisting friction.
double press(const ContactGeometry& contact, double onset_rate, ContactForce& out,
             std::vector<PointForce>* points) {
  const double exponent = contact.extra(column::exponent, 1);
  const double hysteresis = contact.columns[column::hysteresis];
  const double time = hysteresis == 0 ? damping_time(contact) : 0;
  const double radius = contact.columns[column::radius];
  Vec3 moment = Vec3::Zero();
  double second_moment = 0;
  double depth_moment = 0;
  contact.for_each_point([&](Index, const ContactGeometry::Point& point) {
    const double overlap = std::max(point.depth, 0.0);
    const double spring = point.stiffness * overlap * raised(overlap, exponent - 1);
    const double damper = point.stiffness * time * raised(overlap, contact.extra(column::damper_exponent, 0));
    const double onset = std::max(point.depth * onset_rate + point.closing / 2, 0.0);
    const double loss = std::min(hysteresis, point.closing * contact.columns[column::hysteresis_per_speed]);
    const double load = std::max(spring * (1 + loss) + damper * std::min(point.closing, onset), 0.0);
    out.load += load;
    out.power += (load - spring) * point.closing;
    out.spring_energy += spring * overlap / (exponent + 1);
    moment += load * (point.arm - contact.centre);
    second_moment += load * (point.arm - contact.centre).squaredNorm();
    depth_moment += load * (contact.layout.points > 1 ? point.depth : overlap);
    if (points != nullptr && (point.depth > 0 || load > 0)) {
      points->push_back(
          {point.arm + (point.depth / 2 - radius) * contact.normal, point.depth, load, Vec3::Zero()});
    }
  });
  out.arm = contact.centre - radius * contact.normal;
  if (out.load <= 0) return 0;

  const Vec3 centre = moment / out.load;
  out.arm += centre + depth_moment / out.load / 2 * contact.normal;
  const double variance = std::max(second_moment / out.load - centre.squaredNorm(), 0.0);
  const double twist_arm =
      contact.layout.points > 1 ? std::sqrt(contact.columns[column::twist_gain] * variance) : 0;
  const Vec3 spin = contact.b.spin() - contact.a.spin();
  out.stretch_rate = tangential(contact.velocity_at(out.arm) + contact.surface_velocity(), contact.normal);
  out.twist_rate = twist_arm * spin.dot(contact.normal);
  out.roll_rate = contact.extra(column::rolling_radius, 0) * spin;
  return twist_arm;
}

/// Sliding and twisting together.
Vec4 joined(const Vec3& sliding, double twisting) {
  return {sliding.x(), sliding.y(), sliding.z(), twisting};
}

}  // namespace

void spread_friction(const ContactForce& whole, std::span<PointForce> points) {
  if (whole.load <= 0) return;
  double spread = 0;
  for (const PointForce& point : points)
    spread += point.load * whole.normal.cross(point.arm - whole.arm).squaredNorm();
  for (PointForce& point : points) {
    point.friction = point.load / whole.load * whole.friction;
    // With all the load on one point, the spread and the twist are both rounding noise.
    if (spread <= 1e-12 * whole.load * whole.arm.squaredNorm()) continue;
    point.friction += whole.twist_torque * point.load / spread * whole.normal.cross(point.arm - whole.arm);
  }
}

[[gnu::flatten]] ContactForce evaluate_contact(const ContactStore& store, Index slot, const double* state,
                                               double onset_rate, std::vector<PointForce>* points) {
  const ContactGeometry contact(store, slot, state);
  const Lane<const double> anchors = store.anchors(slot, state);
  const std::size_t first_point = points != nullptr ? points->size() : 0;
  ContactForce out{contact.normal};
  const double twist_arm = press(contact, onset_rate, out, points);

  const double stiffness = contact.columns[column::shear_stiffness];
  const double damping = damping_time(contact) * contact.columns[column::shear_damping];
  const Vec4 stretch = joined(tangential(anchors.vector(column::stretch), contact.normal),
                              contact.layout.points > 1 ? anchors[column::twist] : 0);
  const Vec4 slip = joined(out.stretch_rate, out.twist_rate);
  const Vec4 trial = stiffness * stretch + damping * slip;
  const double share = held(trial.norm(), contact.columns[column::friction] * out.load);
  out.friction = -share * trial.head<3>();
  out.twist_torque = -share * trial.w() * twist_arm;
  out.slipping = share < 1 - 1e-9;
  out.power += share * trial.dot(slip);
  out.supplied = -out.friction.dot(contact.surface_velocity());

  if (contact.layout.has_extras) {
    const Vec3 rolling = stiffness * anchors.vector(column::roll) + damping * out.roll_rate;
    const Vec3 resisting =
        held(rolling.norm(), contact.extra(column::rolling_friction, 0) * out.load) * rolling;
    out.rolling_torque = -contact.extra(column::rolling_radius, 0) * resisting;
    out.power += resisting.dot(out.roll_rate);
  }
  if (points != nullptr) spread_friction(out, std::span(*points).subspan(first_point));
  return out;
}

void commit_contact(ContactStore& store, Index slot, double onset_rate, const KernelCommit& commit) {
  const ContactGeometry contact(store, slot, commit.state);
  const Lane<double> anchors = store.anchors(slot, commit.state);
  ContactForce now{contact.normal};
  press(contact, onset_rate, now, nullptr);

  const Vec3 stored = anchors.vector(column::stretch);
  Vec3 sliding = tangential(stored, contact.normal);
  sliding += commit.step / 2 * (contact.a.spin() + contact.b.spin()).dot(contact.normal) *
             contact.normal.cross(sliding);
  const double twist = contact.layout.points > 1 ? anchors[column::twist] : 0;
  const Vec4 stretch = joined(stored.norm() * sliding.normalized(), twist);
  const Vec4 slip = joined(now.stretch_rate, now.twist_rate);

  const double stiffness = contact.columns[column::shear_stiffness];
  const double resting = contact.status[status::static_friction];
  const Vec4 trial = stiffness * joined(sliding, twist) +
                     damping_time(contact) * contact.columns[column::shear_damping] * slip;
  double& coefficient = store.columns(slot)[column::friction];
  if (trial.norm() <= coefficient * now.load) {
    coefficient = resting;
  } else if (breaks_away(slip.squaredNorm(), stiffness, resting, now.load, commit.gravity)) {
    coefficient = contact.status[status::kinetic_friction];
  }

  const Vec4 kept = held(stiffness * stretch.norm(), coefficient * now.load) * stretch;
  anchors.set_vector(column::stretch, kept.head<3>());
  if (contact.layout.points > 1) anchors[column::twist] = kept.w();
  if (contact.layout.has_extras) {
    const Vec3 roll = anchors.vector(column::roll);
    anchors.set_vector(
        column::roll,
        held(stiffness * roll.norm(), contact.extra(column::rolling_friction, 0) * now.load) * roll);
  }
}

}  // namespace jounce::detail
