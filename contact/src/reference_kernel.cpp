#include "jounce/contact/detail/reference_kernel.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::detail {
namespace {

using Vec4 = Eigen::Vector4d;

Vec3 tangential(const Vec3& v, const Vec3& normal) { return v - v.dot(normal) * normal; }

/// The share of a trial force that a limit lets through.
double held(double trial, double limit) { return limit > 0 ? limit / std::max(trial, limit) : 0; }

double damping_time(const PatchGeometry& patch) {
  return std::max(
      patch.columns[column::damping_floor],
      std::min({patch.columns[column::damping_time], patch.a.damping_cap(), patch.b.damping_cap()}));
}

double raised(double overlap, double power) { return power == 0 ? 1 : std::pow(overlap, power); }

/// Fills in the normal force and where it acts, and how fast the anchors are being stretched.
/// Returns the arm of friction against spin.
double press(const PatchGeometry& patch, double onset_rate, PatchForce& out,
             std::vector<SampleForce>* samples) {
  const double exponent = patch.extra(column::exponent, 1);
  const double time = damping_time(patch);
  const double radius = patch.columns[column::radius];
  Vec3 moment = Vec3::Zero();
  double second_moment = 0;
  double depth_moment = 0;
  patch.for_each_sample([&](Index, const PatchGeometry::Point& point) {
    const double overlap = std::max(point.depth, 0.0);
    const double spring = point.stiffness * overlap * raised(overlap, exponent - 1);
    const double damper = point.stiffness * time * raised(overlap, patch.extra(column::damper_exponent, 0));
    const double onset = std::max(point.depth * onset_rate + point.closing / 2, 0.0);
    const double load = std::max(spring + damper * std::min(point.closing, onset), 0.0);
    out.load += load;
    out.power += (load - spring) * point.closing;
    out.spring_energy += spring * overlap / (exponent + 1);
    moment += load * (point.arm - patch.centre);
    second_moment += load * (point.arm - patch.centre).squaredNorm();
    depth_moment += load * (patch.layout.samples > 1 ? point.depth : overlap);
    if (samples != nullptr && (point.depth > 0 || load > 0)) {
      samples->push_back(
          {point.arm + (point.depth / 2 - radius) * patch.normal, point.depth, load, Vec3::Zero()});
    }
  });
  out.arm = patch.centre - radius * patch.normal;
  if (out.load <= 0) return 0;

  const Vec3 centre = moment / out.load;
  out.arm += centre + depth_moment / out.load / 2 * patch.normal;
  const double variance = std::max(second_moment / out.load - centre.squaredNorm(), 0.0);
  const double twist_arm =
      patch.layout.samples > 1 ? std::sqrt(patch.columns[column::twist_gain] * variance) : 0;
  const Vec3 spin = patch.b.spin() - patch.a.spin();
  out.stretch_rate = tangential(patch.velocity_at(out.arm), patch.normal);
  out.twist_rate = twist_arm * spin.dot(patch.normal);
  out.roll_rate = patch.extra(column::rolling_radius, 0) * spin;
  return twist_arm;
}

/// Sliding and twisting together.
Vec4 joined(const Vec3& sliding, double twisting) {
  return {sliding.x(), sliding.y(), sliding.z(), twisting};
}

}  // namespace

void spread_friction(const PatchForce& whole, std::span<SampleForce> samples) {
  if (whole.load <= 0) return;
  double spread = 0;
  for (const SampleForce& sample : samples)
    spread += sample.load * whole.normal.cross(sample.arm - whole.arm).squaredNorm();
  for (SampleForce& sample : samples) {
    sample.friction = sample.load / whole.load * whole.friction;
    // With all the load on one sample, the spread and the twist are both rounding noise.
    if (spread <= 1e-12 * whole.load * whole.arm.squaredNorm()) continue;
    sample.friction += whole.twist_torque * sample.load / spread * whole.normal.cross(sample.arm - whole.arm);
  }
}

[[gnu::flatten]] PatchForce evaluate_patch(const PatchStore& store, Index slot, const double* state,
                                           double onset_rate, std::vector<SampleForce>* samples) {
  const PatchGeometry patch(store, slot, state);
  const Lane<const double> anchors = store.anchors(slot, state);
  const std::size_t first_sample = samples != nullptr ? samples->size() : 0;
  PatchForce out{patch.normal};
  const double twist_arm = press(patch, onset_rate, out, samples);

  const double stiffness = patch.columns[column::shear_stiffness];
  const double damping = damping_time(patch) * patch.columns[column::shear_damping];
  const Vec4 stretch = joined(tangential(anchors.vector(column::stretch), patch.normal),
                              patch.layout.samples > 1 ? anchors[column::twist] : 0);
  const Vec4 slip = joined(out.stretch_rate, out.twist_rate);
  const Vec4 trial = stiffness * stretch + damping * slip;
  const double share = held(trial.norm(), patch.columns[column::friction] * out.load);
  out.friction = -share * trial.head<3>();
  out.twist_torque = -share * trial.w() * twist_arm;
  out.slipping = share < 1 - 1e-9;
  out.power += share * trial.dot(slip);

  if (patch.layout.has_extras) {
    const Vec3 rolling = stiffness * anchors.vector(column::roll) + damping * out.roll_rate;
    const Vec3 resisting =
        held(rolling.norm(), patch.extra(column::rolling_friction, 0) * out.load) * rolling;
    out.rolling_torque = -patch.extra(column::rolling_radius, 0) * resisting;
    out.power += resisting.dot(out.roll_rate);
  }
  if (samples != nullptr) spread_friction(out, std::span(*samples).subspan(first_sample));
  return out;
}

void commit_patch(PatchStore& store, Index slot, double onset_rate, const Commit& commit) {
  const PatchGeometry patch(store, slot, commit.state);
  const Lane<double> anchors = store.anchors(slot, commit.state);
  PatchForce now{patch.normal};
  press(patch, onset_rate, now, nullptr);

  const Vec3 stored = anchors.vector(column::stretch);
  Vec3 sliding = tangential(stored, patch.normal);
  sliding +=
      commit.step / 2 * (patch.a.spin() + patch.b.spin()).dot(patch.normal) * patch.normal.cross(sliding);
  const double twist = patch.layout.samples > 1 ? anchors[column::twist] : 0;
  const Vec4 stretch = joined(stored.norm() * sliding.normalized(), twist);
  const Vec4 slip = joined(now.stretch_rate, now.twist_rate);

  const double stiffness = patch.columns[column::shear_stiffness];
  const double resting = patch.notes[note::static_friction];
  const Vec4 trial =
      stiffness * joined(sliding, twist) + damping_time(patch) * patch.columns[column::shear_damping] * slip;
  double& coefficient = store.columns(slot)[column::friction];
  if (trial.norm() <= coefficient * now.load) {
    coefficient = resting;
  } else if (stiffness * slip.squaredNorm() > square(resting) * now.load * commit.gravity) {
    coefficient = patch.notes[note::kinetic_friction];
  }

  const Vec4 kept = held(stiffness * stretch.norm(), coefficient * now.load) * stretch;
  anchors.set_vector(column::stretch, kept.head<3>());
  if (patch.layout.samples > 1) anchors[column::twist] = kept.w();
  if (patch.layout.has_extras) {
    const Vec3 roll = anchors.vector(column::roll);
    anchors.set_vector(
        column::roll,
        held(stiffness * roll.norm(), patch.extra(column::rolling_friction, 0) * now.load) * roll);
  }
}

}  // namespace jounce::detail
