// A dent stays where it was made. To move on along a crushable body, what lies in it must crush the material
// beside it as deep. A footprint of length L is renewed in sliding L, so the force is the work of that crush
// over L.
#include <algorithm>
#include <cmath>
#include <utility>

#include "../coulomb.hpp"
#include "crushed_bodies.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::detail {
namespace {

/// How far past the footprint to look for material, as a fraction of the smaller body's size.
constexpr double look_past = 0.02;

/// What a contact presses, as seen along the way that one body moves over the other.
struct Footprint {
  Vec3 middle = Vec3::Zero();  ///< On B's uncrushed surface.
  double first = infinity;     ///< Along that way.
  double last = -infinity;
  double weight = 0;
};

class Plough {
 public:
  Plough(const ContactModel& model, const CrushedBodies& bodies, const CrushPair& pair, const CrushZone& zone)
      : model_(model),
        bodies_(bodies),
        pair_(pair),
        zone_(zone),
        manifold_(*std::ranges::max_element(
            zone.manifolds, {}, [](const CrushManifold& one) { return one.deepest().point.depth(); })),
        deepest_(manifold_.deepest()),
        sides_(pair.sides(manifold_)),
        normal_(manifold_.normal) {}

  void set(const std::map<Index, Dents>& dents, double ahead, Ploughing& ploughing) const {
    const double stiffness_before = std::exchange(ploughing.stiffness, 0.0);
    ploughing.limit = 0;
    const Footprint pressed = footprint(Vec3::Zero());
    if (pressed.weight == 0) {
      ploughing.stretch.setZero();
      return;
    }
    // Pressure on a round body acts through its centre.
    const double radius = manifold_.radius;
    const double to_centre = manifold_.is_swapped ? deepest_.point.depth() - radius : radius;
    const double to_surface = deepest_.point.crush[1] / (pair_.is_shared() ? 2 : 1);
    const Vec3 place = pressed.middle + (radius > 0 ? to_centre : to_surface) * normal_;
    const Vec3 drift = ploughing.stretch + ahead * bodies_.velocity_at(place);
    const Vec3 way = drift - drift.dot(normal_) * normal_;
    if (way.norm() < 1e-9 * bodies_.size) return;
    for (std::size_t side = 0; side < 2; ++side) {
      const double force = resistance(dents, side, (side == 0 ? 1 : -1) * way.normalized());
      // Where both could give way, the weaker does.
      if (force > 0 && (ploughing.limit == 0 || force < ploughing.limit)) ploughing.limit = force;
    }
    if (ploughing.limit == 0) return;
    for_each_pressed([&](const CrushSample& sample) {
      ploughing.stiffness += bodies_.law.shear_ratio * stiffest(sides_, sample.point, 0);
    });
    ploughing.stretch *= std::sqrt(std::min(stiffness_before / ploughing.stiffness, 1.0));
    ploughing.arms = {bodies_.to_body(0, place), bodies_.to_body(1, place)};
  }

 private:
  template <class Visit>
  void for_each_pressed(const Visit& visit) const {
    for (const CrushManifold& manifold : zone_.manifolds) {
      for (const CrushSample& sample : manifold.samples) {
        if (sample.point.depth() > 0) visit(sample);
      }
    }
  }

  [[nodiscard]] Footprint footprint(const Vec3& way) const {
    Footprint out;
    for_each_pressed([&](const CrushSample& sample) {
      out.first = std::min(out.first, way.dot(sample.position));
      out.last = std::max(out.last, way.dot(sample.position));
      out.weight += sample.point.weight;
      if (sample.point.weight > 0)
        out.middle += sample.point.weight / out.weight * (sample.position - out.middle);
    });
    // The samples of a round surface lie along its deepest line, and those of an edge on it.
    const double depth = deepest_.point.depth();
    const double sunk = std::min(depth, manifold_.radius);
    const double half = manifold_.radius > 0
                            ? std::sqrt(sunk * (2 * manifold_.radius - sunk))
                            : (out.last - out.first < depth && !is_spread(sides_) ? depth : 0);
    out.first = std::min(out.first, way.dot(out.middle) - half);
    out.last = std::max(out.last, way.dot(out.middle) + half);
    return out;
  }

  [[nodiscard]] bool holds(std::size_t side, const Vec3& position) const {
    const Collider& collider = model_.collider(pair_.bodies[side]);
    return nearest_point(collider.shape, {}, bodies_.to_body(side, position) + collider.centre).distance < 0;
  }

  /// Against the other body's moving along `way` through this one.
  [[nodiscard]] double resistance(const std::map<Index, Dents>& dents, std::size_t side,
                                  const Vec3& way) const {
    const CrushCurve* curve = sides_[side];
    const double crush = deepest_.point.crush[side];
    if (curve == nullptr) return 0;
    const CrushMemory crushed = curve->after(crush);
    const double rounding = 1e-9 * crushed.peak * crush;
    if (curve->lost(crushed) <= rounding) return 0;
    const Footprint pressed = footprint(way);
    const Vec3 outward = side == 0 ? normal_ : Vec3(-normal_);
    const double surface =
        normal_.dot(deepest_.position - pressed.middle) + (side == 0 ? deepest_.point.depth() : 0);
    const Vec3 beside = pressed.middle + surface * normal_ +
                        (pressed.last - way.dot(pressed.middle) + look_past * bodies_.size) * way;
    const Vec3 within = beside - crush / 2 * outward;
    if (!holds(side, within) || holds(1 - side, within) || pressed.last <= pressed.first) return 0;
    double dented = 0;
    if (const auto own = dents.find(pair_.bodies[side]); own != dents.end()) {
      dented =
          own->second.deepest(pair_.dent_kind, bodies_.to_body(side, beside),
                              bodies_.turns[side].conjugate() * outward, Dents::steep_walls * bodies_.size);
    }
    double scale = 0;
    for_each_pressed([&](const CrushSample& sample) { scale += sample.point.scale(sides_, side); });
    const double work = curve->lost(crushed) - curve->lost(curve->after(dented));
    return scale * std::max(work - rounding, 0.0) / (pressed.last - pressed.first);
  }

  const ContactModel& model_;
  const CrushedBodies& bodies_;
  const CrushPair& pair_;
  const CrushZone& zone_;
  const CrushManifold& manifold_;  ///< The deepest.
  const CrushSample& deepest_;
  CrushSides sides_;
  Vec3 normal_;
};

}  // namespace

Vec3 Ploughing::stretch_at(const RigidState& a, const RigidState& b, const Vec3& normal) const {
  Vec3 now = stretch + (b.position() - a.position()) + b.orientation().normalized() * arms[1] -
             a.orientation().normalized() * arms[0];
  now -= now.dot(normal) * normal;
  return held(stiffness * now.norm(), limit) * now;
}

double set_ploughing(const ContactModel& model, const CrushedBodies& bodies, const CrushPair& pair,
                     const std::map<Index, Dents>& dents, double ahead, CrushZone& zone) {
  if (zone.manifolds.empty()) return 0;
  Ploughing& ploughing = zone.manifolds.front().ploughing;
  Plough(model, bodies, pair, zone).set(dents, ahead, ploughing);
  double inverse_mass = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    const InverseInertia& own = model.inverse_inertias[pair.bodies[side]];
    inverse_mass += own.inverse_mass + own.max_inverse_moment * ploughing.arms[side].squaredNorm();
  }
  return std::sqrt(ploughing.stiffness * inverse_mass);
}

}  // namespace jounce::detail
