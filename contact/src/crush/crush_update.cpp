// What happens to crushed pairs once a step is accepted.
#include <algorithm>
#include <cmath>
#include <utility>

#include "../coulomb.hpp"
#include "crush_readings.hpp"

namespace jounce::detail {
namespace {

constexpr double slight_crush = 5e-4;  ///< Of the thickness.
constexpr double least_crush_jump = 0.01;
constexpr double least_crush_scale = 0.01;

/// The methods that take the state as mutable run on one thread, in the order of the pairs.
class CrushUpdate {
 public:
  CrushUpdate(const CrushSurroundings& around, const StateVector& rows, double elapsed, CrushPair& pair)
      : x_(rows.x.data()),
        elapsed_(elapsed),
        gravity_(around.gravity),
        model_(around.model),
        pair_(pair),
        bodies_(model_, pair, x_),
        approach_{around.lookahead_time, around.horizon,
                  (bodies_.rows[1].velocity() - bodies_.rows[0].velocity()).norm(), 0},
        shared_curve_(pair.shares_curve) {
    for (const Index body : pair.bodies) {
      approach_.speed += around.motion[body].turning;
      approach_.accel_margin += around.motion[body].accel_margin;
    }
  }

  void accept_step() {
    for_each_manifold([&](CrushManifold& manifold) { accept(manifold); });
  }

  void add_dents(CrushState& crush) {
    for (auto& [body, dent] : new_dents_) crush.dents[body].add(std::move(dent), bodies_.size());
  }

  void renew_manifolds(const CrushState& crush) {
    collision::detail::Manifolds scratch;
    found_ = redetect(model_, x_, crush.dents, pair_, approach_.reach(), scratch);
  }

  /// Once the curves are shared.
  void finish(const CrushState& crush) {
    keep_stored_energy(stored_);
    for (CrushContact& contact : pair_.contacts)
      set_ploughing(model_, bodies_, pair_, crush.dents, approach_.time, contact);
    take_readings(model_, bodies_, approach_, found_.clearance, pair_);
  }

  void book(StateVector& rows, CrushState& crush) const {
    crush.plastic_work += yielded_;
    rows.absorbed() += yielded_ + released_;
  }

 private:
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

  /// Where a manifold splits, or an edge comes down into a face, more springs bear at a depth that no work
  /// has pressed them to. They are loaded out of the plastic work, and until that is enough they bear less.
  void keep_stored_energy(double held) {
    if (!(held > 0)) return;
    const double wanted = sum_over_pressed(stored_energy);
    released_ = std::clamp(held - wanted, 0.0, found_.unclaimed);
    held -= released_;
    // A spring that hands some of its share to others gives up what that share held.
    const bool is_sharing = shared_curve_ || pair_.shares_curve;
    if (is_sharing && wanted < held) yielded_ += held - wanted;
    const double unnoticed = is_sharing ? 1 + 1e-9 : 1 + least_crush_jump;
    // Most steps end here, before the costlier stiffness.
    if (wanted <= unnoticed * held) return;
    const double stiffness = sum_over_pressed(
        [](const CrushSides& sides, const CrushPoint& point) { return stiffest(sides, point, 0); });
    const double thickness =
        std::min(model_.collider(pair_.bodies[0]).thickness, model_.collider(pair_.bodies[1]).thickness);
    // At a slight overlap the ratio of two energies means little.
    const double slight = pair_.bears_more ? 0 : stiffness * square(slight_crush * thickness) / 2;
    if (wanted + slight < unnoticed * (held + slight)) return;
    const double paid = std::clamp(wanted - held, 0.0, std::max(yielded_, 0.0));
    yielded_ -= paid;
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
    const ManifoldForce force = bodies_.force(manifold, elapsed_);
    CrushAnchor& anchor = manifold.anchor;
    anchor.stretch = force.stretch;
    anchor.is_slipping = force.is_slipping;
    anchor.is_kinetic =
        force.is_slipping &&
        (anchor.is_kinetic || breaks_away(force.squared_slip, anchor.stiffness, bodies_.law().static_friction,
                                          force.load, gravity_));
    manifold.ploughing.stretch = force.ploughed;
    const Vec3 normal = bodies_.normal(manifold);
    std::array<bool, 2> has_yielded{};
    for (CrushContactPoint& sample : manifold.samples) {
      const CrushedBodies::Place place = bodies_.place(manifold, sample, normal);
      const std::array<CrushMemory, 2> before = sample.point.memory;
      const double work = advance(pair_.sides(manifold), sample.point, place.depth);
      sample.position = place.position;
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
    new_dents_.emplace_back(pair_.bodies[side], std::move(dent));
  }

  const double* x_;
  double elapsed_;
  double gravity_;
  const ContactModel& model_;
  CrushPair& pair_;
  CrushedBodies bodies_;
  CrushApproach approach_;
  bool shared_curve_;  ///< In the step just taken.

  double yielded_ = 0;  ///< Plastic work.
  double stored_ = 0;
  double released_ = 0;  ///< The elastic energy of what has slid off an edge.
  std::vector<std::pair<Index, Dent>> new_dents_;
  Redetection found_;
};

void sum_readings(CrushState& crush) {
  crush.energy = {};
  crush.frequency = crush.force = {};
  for (auto& entry : crush.depths) entry.second.now = entry.second.permanent;
  for (const CrushPair& pair : crush.pairs) {
    const CrushReadings& own = pair.readings;
    const auto [a, b] = pair.bodies;
    crush.energy = crush.energy + own.energy;
    crush.frequency.offer(own.frequency, a, b);
    crush.force.offer(own.load, a, b);
    crush.overrun.offer(own.overrun, a, b);
    crush.through.offer(own.is_through ? 1 : 0, a, b);
    for (const auto& [body, depth] : own.depths) {
      CrushDepth& deepest = crush.depths[body];
      deepest.permanent = std::max(deepest.permanent, depth.permanent);
      deepest.now = std::max({deepest.now, deepest.permanent, depth.now});
    }
  }
}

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
  std::vector<CrushUpdate> updates;
  for (CrushPair& pair : crush.pairs) {
    if (!pair.is_dormant && !around.is_kept_apart(pair.bodies[0], pair.bodies[1]))
      updates.emplace_back(around, rows, rows.time - crush.time, pair);
  }
  const auto in_parallel = [&](const auto& act) {
    around.workers.parallel_for(updates.size(), 1, [&](const Chunk& chunk) { act(updates[chunk.index]); });
  };
  in_parallel([](CrushUpdate& update) { update.accept_step(); });
  for (CrushUpdate& update : updates) update.add_dents(crush);
  in_parallel([&](CrushUpdate& update) { update.renew_manifolds(crush); });
  share_curves(around.model, rows.x.data(), crush.pairs);
  in_parallel([&](CrushUpdate& update) { update.finish(crush); });
  for (const CrushUpdate& update : updates) update.book(rows, crush);
  sum_readings(crush);
  crush.time = rows.time;
  const auto is_apart = [&](const CrushPair& pair) {
    return !around.boxes.overlap(pair.bodies[0], pair.bodies[1]);
  };
  for (const CrushPair& pair : crush.pairs) {
    if (is_apart(pair) && is_in_overlap(pair)) crush.through.offer(1, pair.bodies[0], pair.bodies[1]);
  }
  std::erase_if(crush.pairs, [&](const CrushPair& pair) { return is_apart(pair) && !is_in_overlap(pair); });
}

double CrushState::step_rate() const {
  double rate = 0;
  for (const CrushPair& pair : pairs) rate = std::max(rate, pair.is_dormant ? 0 : pair.readings.step_rate);
  return rate;
}

CrushDepth crush_of(const CrushState& crush, Index body) {
  const auto found = crush.depths.find(body);
  return found != crush.depths.end() ? found->second : CrushDepth();
}

}  // namespace jounce::detail
