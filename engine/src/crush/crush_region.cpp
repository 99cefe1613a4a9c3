#include "crush_region.hpp"

#include <algorithm>

#include "../stepping/state_data.hpp"

namespace jounce::detail {
namespace {

Stretch stretch_of(const CrushAnchor& anchor, const Vec3& normal, const Vec3& shift, const Vec3& turn) {
  Stretch out;
  out << shift - shift.dot(normal) * normal, anchor.twist_arm * turn.dot(normal),
      anchor.rolling_radius * turn;
  return out;
}

/// Shortens sliding with twisting, and rolling, each to its limit. Returns whether the first gave way.
bool hold_within(Stretch& force, double sliding_limit, double rolling_limit) {
  const double sliding = force.head<4>().norm();
  const double rolling = force.tail<3>().norm();
  if (sliding > sliding_limit) force.head<4>() *= sliding_limit / sliding;
  if (rolling > rolling_limit) force.tail<3>() *= rolling_limit / rolling;
  return sliding > sliding_limit;
}

}  // namespace

CrushedBodies::CrushedBodies(const ModelData& model, const CrushPair& pair, const double* x)
    : rows{RigidState(x, pair.bodies[0]), RigidState(x, pair.bodies[1])},
      turns{rows[0].orientation().normalized(), rows[1].orientation().normalized()},
      pair_(&pair),
      law_(&model.laws.laws[pair.law]),
      is_shared_(law_->crush->is_of_pair && !model.is_fixed(pair.bodies[0])),
      size_(std::min(model.collider(pair.bodies[0]).size, model.collider(pair.bodies[1]).size)) {}

DentKind CrushedBodies::dent_kind() const {
  return {law_->crush->is_of_pair ? pair_->law : no_index, is_shared_ ? pair_->bodies[0] : no_index};
}

Vec3 CrushedBodies::normal(const CrushRegion& region) const {
  return region.turns ? turns[region.carrier] * region.normal : region.normal;
}

CrushedBodies::Place CrushedBodies::place(const CrushRegion& region, const CrushSample& sample,
                                          const Vec3& normal) const {
  const Vec3 rider = to_world(1 - region.carrier, sample.on_rider);
  const Vec3 toward_rider = region.carrier == 0 ? normal : Vec3(-normal);
  const double depth = sample.offset - toward_rider.dot(rider - to_world(region.carrier, sample.on_carrier));
  const double inward = region.rider_radius - (region.carrier == 0 ? 0 : depth);
  return {rider - inward * toward_rider, depth, -normal.dot(velocity_at(rider))};
}

Vec3 CrushedBodies::meeting_point(const Vec3& on_b, const std::array<double, 2>& crush,
                                  const Vec3& normal) const {
  return on_b + (is_shared_ ? crush[1] / 2 : crush[1]) * normal;
}

double CrushedBodies::damping(const CrushPoint& point) const {
  return law_->damping.value_or(0) * (law_->is_pressure() ? point.area : point.weight);
}

RegionForce CrushedBodies::force(const CrushRegion& region, std::span<CrushSample> loads) const {
  const Vec3 along = normal(region);
  RegionForce out;
  for (std::size_t i = 0; i < region.samples.size(); ++i) {
    const CrushPoint& point = region.samples[i].point;
    const Place now = place(region, region.samples[i], along);
    const Pressed pressed = press(pair_->sides, point, now.depth);
    const double load = pressed.force > 0 ? std::max(pressed.force + damping(point) * now.closing, 0.0) : 0;
    if (!loads.empty()) loads[i].load = load;
    out.power += (load - pressed.force) * now.closing;
    if (load == 0) continue;
    out.load += load;
    out.point += load / out.load * (meeting_point(now.position, pressed.crush, along) - out.point);
  }
  out.force = out.load * along;
  if (out.load > 0) add_friction(region.anchor, along, out);
  return out;
}

void CrushedBodies::add_friction(const CrushAnchor& anchor, const Vec3& normal, RegionForce& out) const {
  if (anchor.stiffness == 0) return;
  const auto turned = [&](std::size_t side) {
    return Vec3(2 * (turns[side] * anchor.orientations[side].conjugate()).vec());
  };
  Stretch stretch =
      anchor.stretch + stretch_of(anchor, normal, to_world(1, anchor.arms[1]) - to_world(0, anchor.arms[0]),
                                  turned(1) - turned(0));
  stretch.head<3>() -= stretch.head<3>().dot(normal) * normal;
  const Stretch rate = stretch_of(anchor, normal, velocity_at(out.point), rows[1].spin() - rows[0].spin());
  const double sliding_limit =
      (anchor.is_slipping ? law_->kinetic_friction : law_->static_friction) * out.load;
  const double rolling_limit = law_->rolling_friction * out.load;

  Stretch force = anchor.stiffness * stretch + anchor.damping * rate;
  out.is_slipping = hold_within(force, sliding_limit, rolling_limit);
  out.force -= force.head<3>();
  out.couple = -force[3] * anchor.twist_arm * normal - anchor.rolling_radius * force.tail<3>();
  out.power += force.dot(rate);
  hold_within(stretch, sliding_limit / anchor.stiffness, rolling_limit / anchor.stiffness);
  out.stretch = stretch;
}

double apply_crush(const StateData& state, const double* x, double* wrenches) {
  double power = 0;
  for (const CrushPair& pair : state.crush.pairs) {
    if (pair.contacts.empty()) continue;
    const CrushedBodies bodies(*state.model, pair, x);
    for (const CrushContact& contact : pair.contacts) {
      for (const CrushRegion& region : contact.regions) {
        const RegionForce on_b = bodies.force(region);
        power += on_b.power;
        for (std::size_t side = 0; side < 2 && on_b.load > 0; ++side) {
          const double sign = side == 0 ? -1 : 1;
          double* wrench = wrenches + pair.bodies[side] * wrench_numbers;
          vector_at(wrench) += sign * on_b.force;
          vector_at(wrench + 3) +=
              sign * (on_b.couple + (on_b.point - bodies.rows[side].position()).cross(on_b.force));
        }
      }
    }
  }
  return power;
}

}  // namespace jounce::detail
