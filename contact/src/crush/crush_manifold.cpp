#include "jounce/contact/detail/crush_manifold.hpp"

#include <algorithm>

#include "../coulomb.hpp"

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
  force.head<4>() *= held(sliding, sliding_limit);
  force.tail<3>() *= held(force.tail<3>().norm(), rolling_limit);
  return sliding > sliding_limit;
}

}  // namespace

CrushedBodies::CrushedBodies(const ContactModel& model, const CrushPair& pair, const double* x)
    : rows{RigidState(x, pair.bodies[0]), RigidState(x, pair.bodies[1])},
      turns{rows[0].orientation().normalized(), rows[1].orientation().normalized()},
      pair_(&pair),
      law_(&model.laws[pair.law]),
      is_shared_(law_->crush->is_of_pair && !model.is_fixed(pair.bodies[0])),
      size_(std::min(model.collider(pair.bodies[0]).size, model.collider(pair.bodies[1]).size)) {
  if (model.surface_velocities.empty()) return;
  surface_velocity_ = turns[1] * model.surface_velocities[pair.bodies[1]] -
                      turns[0] * model.surface_velocities[pair.bodies[0]];
}

DentKind CrushedBodies::dent_kind() const {
  return {law_->crush->is_of_pair ? pair_->law : no_index, is_shared_ ? pair_->bodies[0] : no_index};
}

Vec3 CrushedBodies::width_axis(const CrushSides& sides, const Vec3& normal) const {
  const Quat& turn = turns[sides[1] != nullptr && sides[1]->width() > 0 ? 1 : 0];
  const Vec3 level = normal.cross(turn * Vec3::UnitZ());
  // On the roof it runs along y.
  return (level.squaredNorm() > 0.25 ? level : normal.cross(turn * Vec3::UnitX())).normalized();
}

std::array<std::uint8_t, 2> CrushedBodies::faces_toward(const Vec3& normal) const {
  const auto face = [&](std::size_t side) {
    const Vec3 outward = turns[side].conjugate() * (side == 0 ? normal : Vec3(-normal));
    Eigen::Index axis = 0;
    outward.cwiseAbs().maxCoeff(&axis);
    return static_cast<std::uint8_t>(2 * axis + (outward[axis] > 0 ? 1 : 0));
  };
  return {face(0), face(1)};
}

Vec3 CrushedBodies::normal(const CrushManifold& manifold) const {
  return manifold.turns ? turns[manifold.reference] * manifold.normal : manifold.normal;
}

CrushedBodies::Place CrushedBodies::place(const CrushManifold& manifold, const CrushContactPoint& sample,
                                          const Vec3& normal) const {
  const Vec3 incident = to_world(1 - manifold.reference, sample.on_incident);
  const Vec3 toward_incident = manifold.reference == 0 ? normal : Vec3(-normal);
  const double depth =
      sample.offset - toward_incident.dot(incident - to_world(manifold.reference, sample.on_reference));
  const double inward = manifold.incident_radius - (manifold.reference == 0 ? 0 : depth);
  return {incident - inward * toward_incident, depth, -normal.dot(velocity_at(incident))};
}

Vec3 CrushedBodies::interface_point(const Vec3& on_b, const std::array<double, 2>& crush,
                                    const Vec3& normal) const {
  return on_b + (is_shared_ ? crush[1] / 2 : crush[1]) * normal;
}

double CrushedBodies::damping(const CrushPoint& point) const {
  return law_->damping.value_or(0) *
         (law_->is_pressure() ? point.area : point.weight * std::min(point.share[0], point.share[1]));
}

ManifoldForce CrushedBodies::force(const CrushManifold& manifold, double elapsed,
                                   std::span<CrushContactPoint> loads) const {
  const Vec3 along = normal(manifold);
  const CrushSides sides = pair_->sides(manifold);
  ManifoldForce out;
  for (std::size_t i = 0; i < manifold.samples.size(); ++i) {
    const CrushPoint& point = manifold.samples[i].point;
    const Place now = place(manifold, manifold.samples[i], along);
    const Pressed pressed = press(sides, point, now.depth);
    const double load = pressed.force > 0 ? std::max(pressed.force + damping(point) * now.closing, 0.0) : 0;
    if (!loads.empty()) loads[i].load = load;
    out.power += (load - pressed.force) * now.closing;
    if (load == 0) continue;
    out.load += load;
    out.point += load / out.load * (interface_point(now.position, pressed.crush, along) - out.point);
  }
  out.force = out.load * along;
  if (out.load > 0) add_friction(manifold.anchor, along, elapsed, out);
  if (manifold.ploughing.limit > 0) add_ploughing(manifold.ploughing, along, out);
  return out;
}

void CrushedBodies::add_ploughing(const Ploughing& ploughing, const Vec3& normal, ManifoldForce& out) const {
  const Vec3 place = to_world(1, ploughing.arms[1]);
  out.ploughed = ploughing.stretch + place - to_world(0, ploughing.arms[0]);
  out.ploughed -= out.ploughed.dot(normal) * normal;
  out.ploughed *= held(ploughing.stiffness * out.ploughed.norm(), ploughing.limit);
  const Vec3 force = -ploughing.stiffness * out.ploughed;
  if (out.load == 0) out.point = place;
  out.force += force;
  out.couple += (place - out.point).cross(force);
  out.power -= force.dot(velocity_at(place));
}

void CrushedBodies::add_friction(const CrushAnchor& anchor, const Vec3& normal, double elapsed,
                                 ManifoldForce& out) const {
  if (anchor.stiffness == 0) return;
  const auto turned = [&](std::size_t side) {
    return Vec3(2 * (turns[side] * anchor.orientations[side].conjugate()).vec());
  };
  const Vec3 shift = to_world(1, anchor.arms[1]) - to_world(0, anchor.arms[0]) + elapsed * surface_velocity_;
  Stretch stretch = anchor.stretch + stretch_of(anchor, normal, shift, turned(1) - turned(0));
  stretch.head<3>() -= stretch.head<3>().dot(normal) * normal;
  const Stretch rate =
      stretch_of(anchor, normal, velocity_at(out.point) + surface_velocity_, rows[1].spin() - rows[0].spin());
  const double sliding_limit =
      (anchor.is_kinetic ? law_->kinetic_friction : law_->static_friction) * out.load;
  const double rolling_limit = law_->rolling_friction * out.load;

  Stretch force = anchor.stiffness * stretch + anchor.damping * rate;
  out.is_slipping = hold_within(force, sliding_limit, rolling_limit);
  out.squared_slip = rate.head<4>().squaredNorm();
  out.force -= force.head<3>();
  out.couple = -force[3] * anchor.twist_arm * normal - anchor.rolling_radius * force.tail<3>();
  out.power += force.dot(rate);
  out.supplied = force.head<3>().dot(surface_velocity_);
  hold_within(stretch, sliding_limit / anchor.stiffness, rolling_limit / anchor.stiffness);
  out.stretch = stretch;
}

Power CrushElement::add_wrenches(const Stage& stage) const {
  scratch.assign(crush.pairs.size(), {{Vec6::Zero(), Vec6::Zero()}, {}});
  stage.workers.parallel_for(crush.pairs.size(), 1, [&](const Chunk& chunk) {
    const CrushPair& pair = crush.pairs[chunk.index];
    if (pair.contacts.empty() || pair.is_dormant) return;
    const CrushedBodies bodies(model, pair, stage.x);
    CrushWrenches& out = scratch[chunk.index];
    for (const CrushContact& contact : pair.contacts) {
      for (const CrushManifold& manifold : contact.manifolds) {
        const ManifoldForce on_b = bodies.force(manifold, stage.time - crush.time);
        out.power = out.power + Power{on_b.power, on_b.supplied};
        for (std::size_t side = 0; side < 2; ++side) {
          const Vec3 arm = on_b.point - bodies.rows[side].position();
          out.on[side] += (side == 0 ? -1.0 : 1.0) * stacked(on_b.force, on_b.couple + arm.cross(on_b.force));
        }
      }
    }
  });
  Power power;
  for (std::size_t i = 0; i < scratch.size(); ++i) {
    power = power + scratch[i].power;
    for (std::size_t side = 0; side < 2; ++side)
      Vec6::Map(stage.wrenches + crush.pairs[i].bodies[side] * wrench_numbers) += scratch[i].on[side];
  }
  return power;
}

}  // namespace jounce::detail
