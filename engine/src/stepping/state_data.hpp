#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "../crush/crush.hpp"
#include "../diagnostics/history.hpp"
#include "../links/link_state.hpp"
#include "../model/model_data.hpp"
#include "jounce/collision/detail/sweep_and_prune.hpp"
#include "jounce/contact/detail/contact_store.hpp"
#include "jounce/contact/detail/kernel.hpp"
#include "jounce/engine/readings.hpp"

namespace jounce::detail {

/// How far a body's surface has gone and may soon go. A pair is not looked at until its two bodies may
/// have used up the room between them.
struct MotionBound {
  double path_length = 0;     ///< No point of the surface has gone farther.
  double ahead = 0;           ///< The path length at the end of the lookahead.
  double speed = 0;           ///< Of the fastest point of the surface.
  double turning = 0;         ///< The part of that which comes from spin.
  double accel_margin = 0;    ///< What acceleration may add within the lookahead.
  double box_recheck_at = 0;  ///< Its box in the broad phase holds until `ahead` passes this.
  double load_push = 0;       ///< The most that loads can accelerate it.
  double load_turn = 0;       ///< The same for its spin.
};

/// Two colliders whose boxes overlap. If one is fixed it is `a`; otherwise the larger is.
struct Pair {
  Index a = no_index;
  Index b = no_index;
  Index first_contact = no_index;
  Index memory = no_index;        ///< Into StateData::pair_caches; two balls need none.
  double recheck_at = -infinity;  ///< It needs no look until the bodies' `ahead` add up to this.
};

/// One of several flush bodies under a manifold, and its part of the force.
struct ForceShare {
  Index first_contact;  ///< Counted along the pair's list.
  Index contact_count;
  Index body;
  double share;
};

/// What a pair's last narrow phase found.
struct PairCache {
  Quat orientation = Quat::Identity();  ///< Of B in A's frame.
  Vec3 position = Vec3::Zero();
  double path_lengths =
      0;  ///< Infinite if the kernel follows the surfaces exactly, so that only the pose counts.
  double clearance = -infinity;  ///< It can close by this much before something without a point touches.
  double reuse = 0;              ///< Its contacts stand until it has shifted by this much.
};

/// A bound on the quickest motion of one body on its contacts.
struct BodyStability {
  double summed = 0;   ///< Of the squared frequency, by adding up its contacts' bounds.
  double squared = 0;  ///< The tighter one in use.
  double rate = 0;     ///< With damping [1/s].
  bool stale = false;  ///< `squared` could be tightened.
};

struct Sleeper {
  double quiet_since = 0;
  double recent_speed = 0;  ///< A fading peak.
  Index island = no_index;  ///< Set while asleep.
};

struct StepControl {
  double last = 0;                  ///< The step just taken.
  double horizon = 0;               ///< The next is no longer; detection looks ahead by a multiple of it.
  double wanted = 0;                ///< The next, unless it must land on a time.
  double onset_rate = sharp_onset;  ///< One over the time in which dampers come on.
  double error_limit = infinity;    ///< From dopri5's estimate.
  double speed_scale = 0;           ///< The greatest speed so far, against which that error is measured.
  double force_rate = 0;            ///< How quickly the user's own forces change [1/s].

  // Each as one over the longest step that it allows.
  double motion_rate = 0;
  double travel_rate = 0;
  double impact_rate = 0;
  PairMaximum stability_rate;
  double undamped_rate = 0;  ///< The quickest [1/s], but for overdamped bodies.
                             // Against a stated step.
  PairMaximum transient_frequency;
  PairMaximum crossing_rate;  ///< Closing speed over the thickness of the two bodies.
};

struct Ledger {
  double kinetic = 0;
  double potential = 0;  ///< From the model's origin.
  double springs = 0;
  double anchors = 0;
  double taken_by_sleep = 0;
  double start = 0;
  double in_play = 0;  ///< The most that kinetic, elastic and dissipated energy have come to.
  double error = 0;    ///< The largest so far.
};

/// Everything that a run needs to go on. It is always settled: contacts, anchors and rates are those of `x`.
struct StateData {
  std::shared_ptr<const ModelData> model;
  double time = 0;

  /// What Odeint integrates: a row for each body, the ledger's two integrals, then the anchors.
  Doubles x;
  Doubles rates;
  std::size_t ledger_at = 0;

  std::vector<MotionBound> travel;
  collision::detail::SweepAndPrune boxes;
  /// All that the scan of the pairs reads of a body: its `ahead`, or infinity if its box has just moved.
  std::vector<double> alerts;
  std::vector<Pair> pairs;
  std::vector<Index> free_pairs;
  std::vector<PairCache> pair_caches;
  std::vector<Index> free_caches;
  /// Beside the memories, as far as the last of a pair whose collider is shared by flush bodies.
  std::vector<std::vector<ForceShare>> force_shares;

  ContactStore contacts;
  /// For each moving body, twice the slot plus its side, for each of its contacts.
  std::vector<std::vector<Index>> contacts_of;
  std::size_t changes_since_packing = 0;
  std::size_t wasted_blocks = 0;  ///< Summed over the steps since then.

  std::vector<BodyStability> stability;
  std::vector<std::uint8_t> contacts_changed;
  std::vector<Sleeper> sleepers;  ///< Empty unless sleeping is on.
  double next_sleep_check = 0;
  std::vector<Wrench> last_applied;  ///< Empty without a force of the user's own.
  std::vector<double> applied_scale;

  MechanismState mechanism;
  CrushState crush;
  SensorState sensors;

  StepControl control;
  Ledger ledger;
  Summary summary;
  Peak coarsest_impact;  ///< Its frequency times a stated step.
  double starting_overlap_share = 0;
  std::string failure;
  History history;

  [[nodiscard]] RigidState body(Index index) const { return {x.data(), index}; }
  [[nodiscard]] bool is_asleep(Index index) const {
    return !sleepers.empty() && sleepers[index].island != no_index;
  }
  [[nodiscard]] bool is_still(Index index) const {
    return model->is_fixed(index) ? !model->mechanism.drives_body(index) : is_asleep(index);
  }
  [[nodiscard]] double absorbed() const { return x[ledger_at]; }
  [[nodiscard]] double work() const { return x[ledger_at + 1]; }

  /// Threads may mark the same body.
  void mark_contacts_changed(Index index) {
    std::atomic_ref(contacts_changed[index]).store(1, std::memory_order_relaxed);
  }
};

}  // namespace jounce::detail
