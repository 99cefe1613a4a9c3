#include "jounce/contact/detail/reference_kernel.hpp"

#include <algorithm>
#include <cmath>

#include "coulomb.hpp"
#include "jounce/contact/detail/contact_history.hpp"
#include "jounce/contact/detail/tread.hpp"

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

/// What one point does.
struct Push {
  double spring;
  double load;
  double depth;
  double recess;  ///< From B's surface to where the force acts.
};

Push spring_push(const ContactGeometry& contact, const ContactGeometry::Point& point, double onset_rate) {
  const double hysteresis = contact.columns[column::hysteresis];
  const double time = hysteresis == 0 ? damping_time(contact) : 0;
  const double overlap = std::max(point.depth, 0.0);
  const double spring = point.stiffness * overlap * raised(overlap, contact.extra(column::exponent, 1) - 1);
  const double damper = point.stiffness * time * raised(overlap, contact.extra(column::damper_exponent, 0));
  const double onset = std::max(point.depth * onset_rate + point.closing / 2, 0.0);
  const double loss = std::min(hysteresis, point.closing * contact.columns[column::hysteresis_per_speed]);
  const double load = std::max(spring * (1 + loss) + damper * std::min(point.closing, onset), 0.0);
  return {spring, load, point.depth, (contact.layout.points > 1 ? point.depth : overlap) / 2};
}

Push crush_push(const CrushedPoints& crushed, const CrushPoint& own, const ContactGeometry::Point& point) {
  if (point.depth <= 0) return {};
  const double depth = point.depth + own.dent();
  const Pressed pressed = press(crushed.sides, own, depth);
  const double damped = pressed.force + damper_of(crushed.sides, own, crushed.damping) * point.closing;
  return {pressed.force, pressed.force > 0 ? std::max(damped, 0.0) : 0, depth,
          crushed.is_shared ? depth / 2 : pressed.crush[1]};
}

/// Fills in the normal force, the centre of pressure and the anchors' stretch rates. Returns the lever arm of
/// twisting friction.
double press_points(const ContactStore& store, Index slot, const ContactGeometry& contact, double onset_rate,
                    ContactForce& out, std::vector<PointForce>* points) {
  const CrushedPoints* crushed = contact.layout.crushes ? &store.crushed(slot) : nullptr;
  const double radius = contact.columns[column::radius];
  Vec3 moment = Vec3::Zero();
  double second_moment = 0;
  double recess_moment = 0;
  contact.for_each_point([&](Index i, const ContactGeometry::Point& point) {
    const auto [spring, load, depth, recess] = crushed != nullptr
                                                   ? crush_push(*crushed, crushed->points[i], point)
                                                   : spring_push(contact, point, onset_rate);
    out.load += load;
    out.power += (load - spring) * point.closing;
    if (crushed == nullptr) out.spring_energy += spring * depth / (contact.extra(column::exponent, 1) + 1);
    moment += load * (point.arm - contact.centre);
    second_moment += load * (point.arm - contact.centre).squaredNorm();
    recess_moment += load * recess;
    if (points != nullptr && (depth > 0 || load > 0))
      points->push_back({point.arm + (recess - radius) * contact.normal, depth, load, Vec3::Zero()});
  });
  out.arm = contact.centre - radius * contact.normal;
  if (out.load <= 0) return 0;

  const Vec3 centre = moment / out.load;
  out.arm += centre + recess_moment / out.load * contact.normal;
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

/// The anchor's stretch, and how it changes.
struct Anchor {
  Anchor(const ContactStore& store, Index slot, const ContactGeometry& contact, const double* state,
         const ContactForce& pressed, Vec4 now)
      : stretch(std::move(now)), slip(joined(pressed.stretch_rate, pressed.twist_rate)), rate(slip) {
    if (!contact.layout.rolls || pressed.load <= 0) return;
    tread.emplace(store, slot, contact, pressed.arm, state);
    slip.head<3>() += tangential(tread->surface_velocity(), contact.normal);
    rate = slip - tread->relaxation(stretch);
  }

  [[nodiscard]] double measure(const Vec4& force) const {
    return tread ? tread->measure(force) : force.norm();
  }

  Vec4 stretch;
  Vec4 slip;
  Vec4 rate;
  std::optional<Tread> tread;
};

void add_ploughing(const Ploughing& ploughing, const ContactGeometry& contact, ContactForce& out) {
  const Vec3 arm = contact.b.orientation().normalized() * ploughing.arms[1];
  const Vec3 force = -ploughing.stiffness * ploughing.stretch_at(contact.a, contact.b, contact.normal);
  out.friction += force;
  out.rolling_torque += (arm - out.arm).cross(force);
  out.power -= force.dot(contact.velocity_at(arm));
}

/// Notes a contact's state at the end of a step, and adds up what it stores.
void commit_status(ContactStore& store, Index slot, const KernelCommit& commit, Totals& totals) {
  const ContactGeometry contact(store, slot, commit.state);
  const Lane<double> status = store.status(slot);
  const CrushedPoints* crushed = contact.layout.crushes ? &store.crushed(slot) : nullptr;
  status[status::live] = status[status::speed] = 0;
  status[status::depth] = unused_offset;
  contact.for_each_point([&](Index i, const ContactGeometry::Point& point) {
    status[status::depth] = std::max(status[status::depth], point.depth);
    totals.spring_energy[0] += crushed != nullptr
                                   ? stored_energy(crushed->sides, crushed->points[i])
                                   : spring_energy(point.stiffness, point.depth, store.exponent(slot));
    if (!point.is_live(commit.lookahead)) return;
    status[status::live] += live_mark(i);
    status[status::speed] = std::max(status[status::speed], std::abs(point.closing));
  });
  totals.anchor_energy[0] += anchor_energy(store, slot, commit.state);
  if (crushed == nullptr) return;
  const Ploughing& ploughing = crushed->ploughing;
  totals.anchor_energy[0] +=
      ploughing.stiffness * ploughing.stretch_at(contact.a, contact.b, contact.normal).squaredNorm() / 2;
}

/// Fills in each point's part of the friction.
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

}  // namespace

[[gnu::flatten]] ContactForce evaluate_contact(const ContactStore& store, Index slot, const double* state,
                                               double onset_rate, std::vector<PointForce>* points) {
  const ContactGeometry contact(store, slot, state);
  const Lane<const double> anchors = store.anchors(slot, state);
  const std::size_t first_point = points != nullptr ? points->size() : 0;
  ContactForce out{contact.normal};
  const double twist_arm = press_points(store, slot, contact, onset_rate, out, points);

  const double stiffness = contact.columns[column::shear_stiffness];
  const double damping = damping_time(contact) * contact.columns[column::shear_damping];
  const Anchor anchor(store, slot, contact, state, out,
                      joined(tangential(anchors.vector(column::stretch), contact.normal),
                             contact.layout.points > 1 ? anchors[column::twist] : 0));
  const Vec4 trial = stiffness * anchor.stretch + damping * anchor.rate;
  const double share = held(anchor.measure(trial), contact.columns[column::friction] * out.load);
  out.stretch_rate = anchor.rate.head<3>();
  out.twist_rate = anchor.rate.w();
  out.friction = -share * trial.head<3>();
  out.twist_torque = -share * trial.w() * twist_arm;
  out.slipping = share < 1 - 1e-9;
  out.power += share * trial.dot(anchor.slip);
  out.supplied = -out.friction.dot(contact.surface_velocity());

  if (contact.layout.has_extras) {
    const Vec3 rolling = stiffness * anchors.vector(column::roll) + damping * out.roll_rate;
    const Vec3 resisting =
        held(rolling.norm(), contact.extra(column::rolling_friction, 0) * out.load) * rolling;
    out.rolling_torque = -contact.extra(column::rolling_radius, 0) * resisting;
    out.power += resisting.dot(out.roll_rate);
  }
  if (store.is_ploughing(slot)) add_ploughing(store.crushed(slot).ploughing, contact, out);
  if (points != nullptr) spread_friction(out, std::span(*points).subspan(first_point));
  return out;
}

void commit_contact(ContactStore& store, Index slot, double onset_rate, const KernelCommit& commit) {
  const ContactGeometry contact(store, slot, commit.state);
  const Lane<double> anchors = store.anchors(slot, commit.state);
  ContactForce now{contact.normal};
  press_points(store, slot, contact, onset_rate, now, nullptr);

  const Vec3 stored = anchors.vector(column::stretch);
  Vec3 sliding = tangential(stored, contact.normal);
  sliding += commit.step / 2 * (contact.a.spin() + contact.b.spin()).dot(contact.normal) *
             contact.normal.cross(sliding);
  const double twist = contact.layout.points > 1 ? anchors[column::twist] : 0;
  const Vec4 stretch = joined(stored.norm() * sliding.normalized(), twist);
  const Anchor anchor(store, slot, contact, commit.state, now, joined(sliding, twist));

  const double stiffness = contact.columns[column::shear_stiffness];
  const double resting = contact.status[status::static_friction];
  const Vec4 trial = stiffness * anchor.stretch +
                     damping_time(contact) * contact.columns[column::shear_damping] * anchor.rate;
  double& coefficient = store.columns(slot)[column::friction];
  if (anchor.measure(trial) <= coefficient * now.load) {
    coefficient = resting;
  } else if (breaks_away(anchor.rate.squaredNorm(), stiffness, resting, now.load, commit.gravity)) {
    coefficient = contact.status[status::kinetic_friction];
  }

  const Vec4 kept = held(stiffness * anchor.measure(stretch), coefficient * now.load) * stretch;
  anchors.set_vector(column::stretch, kept.head<3>());
  if (contact.layout.points > 1) anchors[column::twist] = kept.w();
  if (contact.layout.has_extras) {
    const Vec3 roll = anchors.vector(column::roll);
    anchors.set_vector(
        column::roll,
        held(stiffness * roll.norm(), contact.extra(column::rolling_friction, 0) * now.load) * roll);
  }
}

void evaluate_scalar_block(ContactStore& store, Index index, const KernelStage& stage,
                           const KernelCommit* commit, Totals& totals) {
  const Block& block = store.blocks()[index];
  std::fill_n(stage.rates + block.anchors, block.layout.anchor_columns() * lanes, 0.0);
  for (Index lane = 0, slot = index * lanes; lane < lanes; ++lane, ++slot) {
    if (store.contact(slot).pair == no_index) continue;
    if (commit != nullptr) {
      commit_contact(store, slot, stage.onset_rate, *commit);
      commit_status(store, slot, *commit, totals);
    }
    const ContactForce on_b = evaluate_contact(store, slot, stage.state, stage.onset_rate);
    if (commit != nullptr) store.status(slot)[status::normal_force] = on_b.load;
    const Vec3 offset = RigidState(stage.state, block.body_b[lane]).position() -
                        RigidState(stage.state, block.body_a[lane]).position();
    const Vec3 torque = on_b.couple() + on_b.arm.cross(on_b.force());
    Vec6::Map(stage.wrenches + block.sum_a[lane] * wrench_numbers) -=
        stacked(on_b.force(), torque + offset.cross(on_b.force()));
    Vec6::Map(stage.wrenches + block.sum_b[lane] * wrench_numbers) += stacked(on_b.force(), torque);
    if (block.layout.rolls)
      Tread(store, slot, ContactGeometry(store, slot, stage.state), on_b.arm, stage.state)
          .turn_wheel(store, slot, on_b.friction, stage.wrenches);
    const Lane<double> rates = store.anchors(slot, stage.rates);
    rates.set_vector(column::stretch, on_b.stretch_rate);
    if (block.layout.points > 1) rates[column::twist] = on_b.twist_rate;
    if (block.layout.has_extras) rates.set_vector(column::roll, on_b.roll_rate);
    totals.power[0] += on_b.power;
    totals.supplied[0] += on_b.supplied;
  }
}

}  // namespace jounce::detail
