// What happens to crushed pairs once a step is accepted.
#include <algorithm>
#include <cmath>
#include <utility>

#include "jounce/contact/detail/crush_manifold.hpp"

namespace jounce::detail {
namespace {

/// For each radian that an impact may take in a step, the share of a curve's length that may be crushed.
constexpr double curve_per_radian = 0.1;
constexpr double slight_crush = 5e-4;  ///< Of the thickness.
constexpr double least_crush_jump = 0.01;
constexpr double least_crush_scale = 0.01;

class CrushUpdate {
 public:
  CrushUpdate(const CrushSurroundings& around, StateVector& rows, CrushState& crush, CrushPair& pair)
      : rows_(rows),
        model_(around.model),
        crush_(crush),
        pair_(pair),
        bodies_(model_, pair, rows.x.data()),
        time_(around.lookahead_time),
        horizon_(around.horizon) {
    speed_ = (bodies_.rows[1].velocity() - bodies_.rows[0].velocity()).norm();
    for (const Index body : pair.bodies) {
      speed_ += around.motion[body].turning;
      accel_margin_ += around.motion[body].accel_margin;
    }
  }

  /// Before the curves are shared.
  void renew_manifolds(collision::detail::Manifolds& scratch) {
    for_each_manifold([&](CrushManifold& manifold) { accept(manifold); });
    const Redetection found = redetect(model_, rows_.x.data(), crush_.dents, pair_, reach(), scratch);
    absorb(found.released);
    stored_ -= found.released;
    clearance_ = found.clearance;
    shared_curve_ = pair_.shares_curve;
  }

  void finish() {
    keep_stored_energy(stored_);
    pair_.load = 0;
    for (CrushContact& contact : pair_.contacts)
      set_ploughing(model_, bodies_, pair_, crush_.dents, time_, contact);
    for_each_manifold([&](CrushManifold& manifold) { prepare(manifold); });
    limit_step(reach(), clearance_);
    crush_.force.offer(pair_.load, pair_.bodies[0], pair_.bodies[1]);
    pair_.is_live = is_live_;
  }

 private:
  [[nodiscard]] double reach() const { return time_ * speed_ + accel_margin_; }

  template <class Visit>
  void for_each_manifold(const Visit& visit) {
    for (CrushContact& contact : pair_.contacts) {
      for (CrushManifold& manifold : contact.manifolds) visit(manifold);
    }
  }

  template <class Term>
  double sum_over_pressed(const Term& term) {
    double sum = 0;
    for_each_manifold([&](const CrushManifold& manifold) {
      for (const CrushContactPoint& sample : manifold.samples)
        sum += sample.point.depth() > 0 ? term(pair_.sides(manifold), sample.point) : 0;
    });
    return sum;
  }

  void absorb(double energy) { rows_.absorbed() += energy; }

  /// Where a manifold splits, or an edge comes down into a face, more springs bear at a depth that no work
  /// has pressed them to. They are loaded out of the plastic work, and until that is enough they bear less.
  void keep_stored_energy(double held) {
    if (!(held > 0)) return;
    const double wanted = sum_over_pressed(stored_energy);
    // A spring that hands some of its share to others gives up what that share held.
    const bool is_sharing = shared_curve_ || pair_.shares_curve;
    if (is_sharing && wanted < held) {
      crush_.plastic_work += held - wanted;
      absorb(held - wanted);
    }
    const double unnoticed = is_sharing ? 1 + 1e-9 : 1 + least_crush_jump;
    // Most steps end here, before the costlier stiffness.
    if (wanted < unnoticed * held) return;
    const double stiffness = sum_over_pressed(
        [](const CrushSides& sides, const CrushPoint& point) { return stiffest(sides, point, 0); });
    const double thickness =
        std::min(model_.collider(pair_.bodies[0]).thickness, model_.collider(pair_.bodies[1]).thickness);
    // At a slight overlap the ratio of two energies means little.
    const double slight = stiffness * square(slight_crush * thickness) / 2;
    if (wanted + slight < unnoticed * (held + slight)) return;
    const double paid = std::clamp(wanted - held, 0.0, std::max(yielded_, 0.0));
    crush_.plastic_work -= paid;
    absorb(-paid);
    const double scale = std::max((held + paid + slight) / (wanted + slight), least_crush_scale);
    for_each_manifold([&](CrushManifold& manifold) {
      for (CrushContactPoint& sample : manifold.samples) {
        sample.point.weight *= scale;
        sample.point.area *= scale;
      }
    });
  }

  /// Makes the step's crushing and slipping last.
  void accept(CrushManifold& manifold) {
    const ManifoldForce force = bodies_.force(manifold, rows_.time - crush_.time);
    manifold.anchor.stretch = force.stretch;
    manifold.anchor.is_slipping = force.is_slipping;
    manifold.ploughing.stretch = force.ploughed;
    const Vec3 normal = bodies_.normal(manifold);
    std::array<bool, 2> has_yielded{};
    for (CrushContactPoint& sample : manifold.samples) {
      const CrushedBodies::Place place = bodies_.place(manifold, sample, normal);
      const std::array<CrushMemory, 2> before = sample.point.memory;
      const double work = advance(pair_.sides(manifold), sample.point, place.depth);
      sample.position = place.position;
      crush_.plastic_work += work;
      absorb(work);
      yielded_ += work;
      stored_ += stored_energy(pair_.sides(manifold), sample.point);
      for (std::size_t side = 0; side < 2; ++side)
        has_yielded[side] = has_yielded[side] || sample.point.memory[side].dent > before[side].dent;
    }
    const bool has_ploughed =
        manifold.ploughing.limit > 0 &&
        manifold.ploughing.stiffness * force.ploughed.norm() > 0.99 * manifold.ploughing.limit;
    for (std::size_t side = 0; side < 2; ++side) {
      if (has_yielded[side] || (has_ploughed && pair_.layers[side] != nullptr))
        leave_dent(manifold, side, normal);
    }
  }

  void leave_dent(const CrushManifold& manifold, std::size_t side, const Vec3& normal) {
    Dent dent{
        bodies_.dent_kind(), bodies_.turns[side].conjugate() * (side == 0 ? normal : Vec3(-normal)), {}};
    for (const CrushContactPoint& sample : manifold.samples) {
      const Vec3 position = sample.position + (side == 0 ? sample.point.depth() : 0) * normal;
      dent.marks.push_back({bodies_.to_body(side, position), sample.point.memory[side].deepest});
    }
    crush_.dents[pair_.bodies[side]].add(std::move(dent), bodies_.size());
  }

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
      crush_.energy.springs += stored_energy(pair_.sides(manifold), point);
      read_depths(manifold, point);
      if (is_crushed_through(point, normal)) crush_.through.offer(1, pair_.bodies[0], pair_.bodies[1]);
      const double closing = std::max(-normal.dot(bodies_.velocity_at(sample.position)), 0.0);
      // Off a round or a spinning surface, a sample's own speed does not tell all.
      const double further = time_ * std::max(closing, 0.1 * speed_) + accel_margin_;
      is_near_ = is_near_ || point.depth() + time_ * speed_ + accel_margin_ > 0;
      if (point.depth() + further <= point.dent()) continue;
      is_live_ = true;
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
    set_anchor(manifold, stiffness, damping, centre);
    const ManifoldForce force = bodies_.force(manifold, 0, manifold.samples);
    crush_.energy.anchors += manifold.anchor.stiffness * force.stretch.squaredNorm() / 2;
    if (const Ploughing& ploughing = manifold.ploughing; ploughing.limit > 0) {
      crush_.energy.anchors += ploughing.stiffness * force.ploughed.squaredNorm() / 2;
      const Vec3 across = normal.unitOrthogonal();
      for (const Vec3& tangent : {across, Vec3(normal.cross(across))})
        squared_frequency_ +=
            ploughing.stiffness * inverse_effective_mass_at(bodies_.to_world(1, ploughing.arms[1]), tangent);
    }
    pair_.load += force.load;
    if (force.force.isZero(0)) return;
    for (const auto& [body, share] : manifold.shares) {
      crush_.forces.push_back(
          {body, pair_.bodies[1], share * force.force, force.point, share * force.couple});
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

  void read_depths(const CrushManifold& manifold, const CrushPoint& point) {
    const bool is_of_pair = bodies_.law().crush->is_of_pair;
    for (std::size_t side = 0; side < 2; ++side) {
      if (pair_.sides(manifold)[side] == nullptr || point.depth() <= 0) continue;
      crush_.overrun.offer(point.crush[side] - pair_.sides(manifold)[side]->end(), pair_.bodies[0],
                           pair_.bodies[1]);
      const auto read = [&](Index body) {
        CrushDepth& depth = crush_.depths[body];
        depth.permanent = std::max(depth.permanent, point.memory[side].dent);
        depth.now = std::max({depth.now, depth.permanent, point.crush[side]});
      };
      if (side == 1) read(pair_.bodies[1]);
      if (side == 1 && !is_of_pair) continue;
      for (const auto& share : manifold.shares) read(share.first);
    }
  }

  void limit_step(double reach, double clearance) const {
    const Tolerances& tolerances = model_.tolerances;
    const double frequency = std::sqrt(squared_frequency_);
    double rate = std::max(frequency / tolerances.lone_impact_phase,
                           damping_rate_ / (5 * tolerances.lone_impact_phase));
    if (is_near_) rate = std::max(rate, speed_ / (tolerances.travel * bodies_.size()));
    rate = std::max(rate, curve_rate_ / (tolerances.lone_impact_phase * curve_per_radian));
    if (reach > clearance) {
      const double unsampled = tolerances.unsampled_travel * bodies_.size() * lookahead_steps;
      rate = std::max(rate, reach / std::max(clearance, unsampled) / horizon_);
    }
    crush_.step_rate = std::max(crush_.step_rate, rate);
    crush_.frequency.offer(std::max(frequency, damping_rate_), pair_.bodies[0], pair_.bodies[1]);
  }

  StateVector& rows_;
  const ContactModel& model_;
  CrushState& crush_;
  CrushPair& pair_;
  CrushedBodies bodies_;
  double time_;
  double horizon_;
  double speed_ = 0;
  double accel_margin_ = 0;

  // Of the step just taken.
  double yielded_ = 0;  ///< Plastic work.
  double stored_ = 0;
  bool shared_curve_ = false;
  double clearance_ = infinity;

  // Over the samples that may bear a load within the next step.
  bool is_near_ = false;
  bool is_live_ = false;
  double curve_rate_ = 0;  ///< One over the time in which a curve goes by.
  double squared_frequency_ = 0;
  double damping_rate_ = 0;
};

bool is_in_overlap(const CrushPair& pair) {
  return std::ranges::any_of(pair.contacts, [](const CrushContact& contact) {
    return !contact.manifolds.empty() && !contact.drawn_back.crush.isZero(0);
  });
}

}  // namespace

CrushLayers layers_of(const CrushLaw& law, const std::string& material_of_b) {
  CrushLayers layers{};
  for (const CrushLaw::Layer& layer : law.layers) {
    const bool is_of_b = law.is_of_pair || (layers[1] == nullptr && layer.material == material_of_b);
    layers[is_of_b ? 1 : 0] = &layer;
  }
  return layers;
}

void add_crush_pair(CrushPair pair, CrushState& crush) {
  // A pair that is still crushed outlasts the overlap of its boxes, and a checkpoint.
  if (std::ranges::count(crush.pairs, pair.bodies, &CrushPair::bodies) > 0) return;
  crush.pairs.push_back(std::move(pair));
}

void update_crush(const CrushSurroundings& around, StateVector& rows, CrushState& crush) {
  crush.forces.clear();
  crush.energy = {};
  crush.frequency = crush.force = {};
  for (auto& entry : crush.depths) entry.second.now = entry.second.permanent;
  collision::detail::Manifolds scratch;
  std::vector<CrushUpdate> updates;
  for (CrushPair& pair : crush.pairs) {
    if (!around.is_kept_apart(pair.bodies[0], pair.bodies[1]))
      updates.emplace_back(around, rows, crush, pair).renew_manifolds(scratch);
  }
  share_curves(around.model, rows.x.data(), crush.pairs);
  for (CrushUpdate& update : updates) update.finish();
  crush.time = rows.time;
  const auto is_apart = [&](const CrushPair& pair) {
    return !around.boxes.overlap(pair.bodies[0], pair.bodies[1]);
  };
  for (const CrushPair& pair : crush.pairs) {
    if (is_apart(pair) && is_in_overlap(pair)) crush.through.offer(1, pair.bodies[0], pair.bodies[1]);
  }
  std::erase_if(crush.pairs, [&](const CrushPair& pair) { return is_apart(pair) && !is_in_overlap(pair); });
}

CrushDepth crush_of(const CrushState& crush, Index body) {
  const auto found = crush.depths.find(body);
  return found != crush.depths.end() ? found->second : CrushDepth();
}

}  // namespace jounce::detail
