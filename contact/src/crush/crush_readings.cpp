#include "crush_readings.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jounce::detail {
namespace {

/// For each radian that an impact may take in a step, the share of a curve's length that may be crushed.
constexpr double curve_per_radian = 0.1;

class CrushReader {
 public:
  CrushReader(const ContactModel& model, const CrushedBodies& bodies, const CrushApproach& approach,
              CrushPair& pair)
      : model_(model), bodies_(bodies), approach_(approach), pair_(pair), out_(pair.readings) {}

  void read(double clearance) {
    out_ = {};
    for (CrushContact& contact : pair_.contacts) {
      for (CrushManifold& manifold : contact.manifolds) prepare(manifold);
    }
    limit_step(clearance);
  }

 private:
  /// An upper bound on the inverse effective mass along `normal` at `position`.
  [[nodiscard]] double inverse_effective_mass_at(const Vec3& position, const Vec3& normal) const {
    double sum = 0;
    for (std::size_t side = 0; side < 2; ++side) {
      const InverseInertia& own = model_.inverse_inertias[pair_.bodies[side]];
      const Vec3 lever =
          bodies_.turns[side].conjugate() * (position - bodies_.rows[side].position()).cross(normal);
      sum += own.inverse_mass + (own.tensor != nullptr ? lever.dot(own.tensor->inverse * lever)
                                                       : own.max_inverse_moment * lever.squaredNorm());
    }
    return sum;
  }

  /// Sets a new manifold's anchor for the next step, and reads the manifold out.
  void prepare(CrushManifold& manifold) {
    const Vec3 normal = bodies_.normal(manifold);
    double stiffness = 0;
    double damping = 0;
    Vec3 centre = manifold.samples.front().position;
    for (const CrushContactPoint& sample : manifold.samples) {
      const CrushPoint& point = sample.point;
      out_.energy.springs += stored_energy(pair_.sides(manifold), point);
      out_.is_through = out_.is_through || is_crushed_through(point, normal);
      const double closing = std::max(-normal.dot(bodies_.velocity_at(sample.position)), 0.0);
      // Off a round or a spinning surface, a sample's own speed does not tell all.
      const double further =
          approach_.time * std::max(closing, 0.1 * approach_.speed) + approach_.accel_margin;
      is_near_ = is_near_ || point.depth() + approach_.time * approach_.speed + approach_.accel_margin > 0;
      if (point.depth() + further <= point.dent()) continue;
      out_.is_live = true;
      for (const CrushCurve* curve : pair_.sides(manifold)) {
        if (curve != nullptr) curve_rate_ = std::max(curve_rate_, closing / curve->end());
      }
      const double own = stiffest(pair_.sides(manifold), point, std::min(further, 0.1 * bodies_.size()));
      const double inverse_effective_mass = inverse_effective_mass_at(sample.position, normal);
      squared_frequency_ += own * inverse_effective_mass;
      damping_rate_ += bodies_.damping(point) * inverse_effective_mass;
      stiffness += own;
      damping += bodies_.damping(point);
      if (own > 0)
        centre += own / stiffness * (bodies_.interface_point(sample.position, point.crush, normal) - centre);
    }
    read_depths(manifold);
    set_anchor(manifold, stiffness, damping, centre);
    const ManifoldForce force = bodies_.force(manifold, 0, manifold.samples);
    out_.energy.anchors += manifold.anchor.stiffness * force.stretch.squaredNorm() / 2;
    if (const Ploughing& ploughing = manifold.ploughing; ploughing.limit > 0) {
      out_.energy.anchors += ploughing.stiffness * force.ploughed.squaredNorm() / 2;
      const Vec3 across = normal.unitOrthogonal();
      for (const Vec3& tangent : {across, Vec3(normal.cross(across))})
        squared_frequency_ +=
            ploughing.stiffness * inverse_effective_mass_at(bodies_.to_world(1, ploughing.arms[1]), tangent);
    }
    out_.load += force.load;
    if (force.force.isZero(0)) return;
    for (const auto& [body, share] : manifold.shares) {
      out_.forces.push_back({body, pair_.bodies[1], share * force.force, force.point, share * force.couple});
    }
  }

  void set_anchor(CrushManifold& manifold, double stiffness, double damping, Vec3 centre) const {
    CrushAnchor& anchor = manifold.anchor;
    const double before = std::exchange(anchor.stiffness, 0.0);
    const ManifoldForce pressing = bodies_.force(manifold, 0, manifold.samples);
    if (pressing.load > 0) centre = pressing.point;
    // The arm against spin shrinks as the load gathers on an edge or a corner.
    const Vec3 normal = bodies_.normal(manifold);
    double variance = 0;
    for (const CrushContactPoint& sample : manifold.samples) {
      if (sample.load > 0)
        variance += sample.load / pressing.load * normal.cross(sample.position - centre).squaredNorm();
    }
    anchor.twist_arm = std::min(anchor.twist_arm, std::sqrt(variance));
    anchor.stiffness = bodies_.law().shear_ratio * stiffness;
    anchor.damping = bodies_.law().shear_ratio * damping;
    // Samples come and go, and that must not make energy.
    if (anchor.stiffness > 0) anchor.stretch *= std::sqrt(before / anchor.stiffness);
    anchor.arms = {bodies_.to_body(0, centre), bodies_.to_body(1, centre)};
    anchor.orientations = bodies_.turns;
  }

  /// Along the normal; 0 for a plane.
  [[nodiscard]] double width_of(std::size_t side, const Vec3& normal) const {
    const Geometry& geometry = model_.collider(pair_.bodies[side]).geometry();
    const Quat to_x =
        Quat((Mat3() << normal, normal.unitOrthogonal(), normal.cross(normal.unitOrthogonal())).finished())
            .conjugate();
    return geometry.is_plane() ? 0 : geometry.bounds({Vec3::Zero(), to_x * bodies_.turns[side]}).size().x();
  }

  [[nodiscard]] bool is_crushed_through(const CrushPoint& point, const Vec3& normal) const {
    for (std::size_t side = 0; side < 2; ++side) {
      if (point.crush[side] <= model_.collider(pair_.bodies[side]).thickness) continue;
      const double other = bodies_.law().crush->is_of_pair ? width_of(1 - side, normal) : 0;
      if (point.crush[side] > width_of(side, normal) + other) return true;
    }
    return false;
  }

  void read_depths(const CrushManifold& manifold) const {
    for (std::size_t side = 0; side < 2 && manifold.deepest().point.depth() > 0; ++side) {
      const CrushCurve* curve = pair_.sides(manifold)[side];
      if (curve == nullptr) continue;
      CrushDepth depth;
      for (const CrushContactPoint& sample : manifold.samples) {
        if (sample.point.depth() <= 0) continue;
        depth.permanent = std::max(depth.permanent, sample.point.memory[side].dent);
        depth.now = std::max(depth.now, sample.point.crush[side]);
      }
      out_.overrun = std::max(out_.overrun, depth.now - curve->end());
      if (side == 1) out_.depths.emplace_back(pair_.bodies[1], depth);
      if (side == 1 && !bodies_.law().crush->is_of_pair) continue;
      for (const auto& share : manifold.shares) out_.depths.emplace_back(share.first, depth);
    }
  }

  void limit_step(double clearance) const {
    const double reach = approach_.reach();
    const Tolerances& tolerances = model_.tolerances;
    const double frequency = std::sqrt(squared_frequency_);
    double rate = std::max(frequency / tolerances.lone_impact_phase,
                           damping_rate_ / (5 * tolerances.lone_impact_phase));
    if (is_near_) rate = std::max(rate, approach_.speed / (tolerances.travel * bodies_.size()));
    rate = std::max(rate, curve_rate_ / (tolerances.lone_impact_phase * curve_per_radian));
    if (reach > clearance) {
      const double unsampled = tolerances.unsampled_travel * bodies_.size() * lookahead_steps;
      rate = std::max(rate, reach / std::max(clearance, unsampled) / approach_.horizon);
    }
    out_.step_rate = rate;
    out_.frequency = std::max(frequency, damping_rate_);
  }

  const ContactModel& model_;
  const CrushedBodies& bodies_;
  const CrushApproach& approach_;
  CrushPair& pair_;
  CrushReadings& out_;

  // Over the samples that may bear a load within the next step.
  bool is_near_ = false;
  double curve_rate_ = 0;  ///< One over the time in which a curve goes by.
  double squared_frequency_ = 0;
  double damping_rate_ = 0;
};

}  // namespace

void take_readings(const ContactModel& model, const CrushedBodies& bodies, const CrushApproach& approach,
                   double clearance, CrushPair& pair) {
  CrushReader(model, bodies, approach, pair).read(clearance);
}

}  // namespace jounce::detail
