// Adds up the contact forces on one body, and evaluates no other's.
#include "../detection/flush_shares.hpp"
#include "../stepping/island.hpp"
#include "jounce/contact/detail/reference_kernel.hpp"

namespace jounce::detail {
namespace {

class LoadCell {
 public:
  LoadCell(const IslandModel& model, const Island& island, const Instrument& cell)
      : island_(island), model_(model), cell_(cell), body_(cell.mount.body) {}

  Wrench read() && {
    if (model_.is_fixed(body_)) {
      for (const Pair& pair : island_.detection.pairs) {
        if (pair.a == cell_.holder) read_pair(pair);
      }
    }
    for (const Index side : island_.contacts.of_body[body_]) {
      const Pair& pair = island_.detection.pairs[island_.contacts.store.contact(side / 2).pair];
      if (pair.first_contact == side / 2) read_pair(pair);
    }
    return sum_;
  }

 private:
  /// With which sign the force of `a` on `b` counts.
  [[nodiscard]] double sign_for(Index a, Index b) const {
    if (b == body_ && cell_.feels(model_.ids[a])) return 1;
    return a == body_ && cell_.feels(model_.ids[b]) ? -1 : 0;
  }

  /// The same for a pair's contact, of which flush bodies each have a share.
  [[nodiscard]] double weight_of(const Pair& pair, Index ordinal, Index a, Index b) const {
    double weight = 0;
    for_each_share(model_, island_.detection, pair, ordinal, a, b,
                   [&](Index one, Index other, double share) { weight += share * sign_for(one, other); });
    return weight;
  }

  void read_pair(const Pair& pair) {
    const ContactStore& store = island_.contacts.store;
    Index ordinal = 0;
    for (Index slot = pair.first_contact; slot != no_index; slot = store.contact(slot).next, ++ordinal) {
      if (store.status(slot)[status::normal_force] <= 0 && !store.is_ploughing(slot)) continue;
      const double weight = weight_of(pair, ordinal, store.body_a(slot), store.body_b(slot));
      if (weight == 0) continue;
      // Uses the integrator's damper ramp, so that the cell reads the impulse that the bodies received.
      const ContactForce force =
          evaluate_contact(store, slot, island_.rows.x.data(), island_.control.onset_rate);
      add(weight, force.force(), island_.rows.body(store.body_b(slot)).position() + force.arm,
          force.couple());
    }
  }

  void add(double weight, const Vec3& force, const Vec3& point, const Vec3& couple) {
    sum_.force += weight * force;
    sum_.torque += weight * (couple + (point - island_.rows.body(body_).position()).cross(force));
  }

  const Island& island_;
  const IslandModel& model_;
  const Instrument& cell_;
  Index body_;
  Wrench sum_;
};

}  // namespace

Wrench felt_by(const IslandModel& model, const Island& island, const Instrument& cell) {
  return LoadCell(model, island, cell).read();
}

}  // namespace jounce::detail
