// An island's contacts, and their force element.
#pragma once

#include <atomic>

#include "jounce/contact/detail/contact_store.hpp"
#include "jounce/contact/detail/kernel.hpp"
#include "jounce/core/detail/pair_maximum.hpp"
#include "jounce/core/detail/per_chunk.hpp"

namespace jounce::detail {

struct ContactSet {
  ContactSet() = default;
  /// `moves` says for each body whether it needs its wrench.
  explicit ContactSet(const std::vector<bool>& moves, const Tyres& tyres)
      : store(moves, tyres), of_body(moves.size()), changed(moves.size()), bounds(moves.size()) {}

  ContactStore store;
  /// For each free body, its contacts, each as 2 * slot + side. Side 0 is A.
  std::vector<std::vector<Index>> of_body;
  std::vector<std::uint8_t> changed;  ///< For each body: whether its entry in `bounds` is out of date.
  std::vector<BodyStability> bounds;
  std::size_t changes_since_packing = 0;
  std::size_t wasted_blocks = 0;  ///< Spare blocks, summed over the steps since the last packing.
  StoredEnergy energy;

  // 1 / h for the longest step h that resolves the impacts, and for the longest that is stable.
  double impact_rate = 0;
  PairMaximum stability_rate;
  double undamped_rate = 0;  ///< The highest frequency [1/s], leaving out overdamped bodies.
  // To check a stated step against.
  PairMaximum transient_frequency;
  PairMaximum crossing_rate;  ///< Closing speed over the thickness of the two bodies.
  PairMaximum capped_impact;  ///< The greatest energy so far of an impact whose damper the step has capped.

  /// Threads may mark the same body.
  void mark_changed(Index body) { std::atomic_ref(changed[body]).store(1, std::memory_order_relaxed); }
};

/// The force of every contact that the vector kernel has, with no ramp on its damper.
class ContactReadings {
 public:
  ContactReadings(const ContactStore& store, const Doubles& state);

  [[nodiscard]] Lane<const double> operator[](Index slot) const {
    return Lane(columns_.data() + std::size_t{slot / lanes} * lanes * reading::count + slot % lanes);
  }

 private:
  Doubles columns_;
};

struct ContactElement {
  ContactSet& contacts;
  PerChunk<Totals>& scratch;

  [[nodiscard]] Power add_wrenches(const Stage& stage) const;
  /// Drags the anchors that slipped, and chooses between static and kinetic friction.
  [[nodiscard]] Power commit(const Stage& stage, const AcceptedStep& step) const;
  [[nodiscard]] StoredEnergy stored_energy() const { return contacts.energy; }
  [[nodiscard]] double step_rate() const {
    return std::max(contacts.impact_rate, contacts.stability_rate.value);
  }
};

}  // namespace jounce::detail
