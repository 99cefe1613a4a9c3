// Adds up the contact forces on one body, and evaluates no other's.
#include "../detection/flush_shares.hpp"
#include "../stepping/state_data.hpp"
#include "jounce/contact/detail/reference_kernel.hpp"

namespace jounce::detail {
namespace {

class LoadCell {
 public:
  LoadCell(const StateData& state, const Instrument& cell)
      : state_(state), cell_(cell), body_(cell.mount.body) {}

  Wrench read() && {
    if (state_.model->is_fixed(body_)) {
      for (const Pair& pair : state_.pairs) {
        if (pair.a == cell_.holder) read_pair(pair);
      }
    }
    for (const Index side : state_.contacts_of[body_]) {
      const Pair& pair = state_.pairs[state_.contacts.contact(side / 2).owner];
      if (pair.first_contact == side / 2) read_pair(pair);
    }
    for (const CrushForce& crush : state_.crush.forces)
      add(sign_for(crush.a, crush.b), crush.force, crush.point, crush.couple);
    return sum_;
  }

 private:
  /// With which sign the force of `a` on `b` counts.
  [[nodiscard]] double sign_for(Index a, Index b) const {
    if (b == body_ && cell_.feels(a)) return 1;
    return a == body_ && cell_.feels(b) ? -1 : 0;
  }

  /// The same for a pair's contact, of which flush bodies each have a share.
  [[nodiscard]] double weight_of(const Pair& pair, Index ordinal, Index a, Index b) const {
    double weight = 0;
    for_each_share(state_, pair, ordinal, a, b,
                   [&](Index one, Index other, double share) { weight += share * sign_for(one, other); });
    return weight;
  }

  void read_pair(const Pair& pair) {
    const ContactStore& store = state_.contacts;
    Index ordinal = 0;
    for (Index slot = pair.first_contact; slot != no_index; slot = store.contact(slot).next, ++ordinal) {
      if (store.status(slot)[status::normal_force] <= 0) continue;
      const double weight = weight_of(pair, ordinal, store.body_a(slot), store.body_b(slot));
      if (weight == 0) continue;
      // Dampers come on as gradually as they did for the bodies, so the impulse is the one that these got.
      const ContactForce force = evaluate_contact(store, slot, state_.x.data(), state_.control.onset_rate);
      add(weight, force.force(), state_.body(store.body_b(slot)).position() + force.arm, force.couple());
    }
  }

  void add(double weight, const Vec3& force, const Vec3& point, const Vec3& couple) {
    sum_.force += weight * force;
    sum_.torque += weight * (couple + (point - state_.body(body_).position()).cross(force));
  }

  const StateData& state_;
  const Instrument& cell_;
  Index body_;
  Wrench sum_;
};

}  // namespace

Wrench felt_by(const StateData& state, const Instrument& cell) { return LoadCell(state, cell).read(); }

}  // namespace jounce::detail
