// From the bodies' motion to their contacts: the broad phase, the list of pairs, and the narrow phase of
// each.
#pragma once

#include "../model/island_model.hpp"
#include "jounce/collision/detail/sweep_and_prune.hpp"
#include "jounce/contact/detail/contact_set.hpp"
#include "jounce/contact/detail/crush.hpp"
#include "jounce/contact/detail/motion_bound.hpp"
#include "jounce/contact/detail/new_contact.hpp"
#include "jounce/contact/detail/tuning.hpp"
#include "jounce/dynamics/detail/mechanism_state.hpp"

namespace jounce::detail {

/// Two colliders whose boxes overlap. If one is fixed it is `a`; otherwise the larger is.
struct Pair {
  Index a = no_index;
  Index b = no_index;
  Index first_contact = no_index;
  Index cache = no_index;         ///< Into Detection::pair_caches; two balls need none, unless they crush.
  double recheck_at = -infinity;  ///< The pair is skipped until its bodies' MotionBound::ahead sum to this.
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
  /// Twice the quaternion of B in A's frame, which changes by the angle turned. Over a plane, its normal in
  /// B's.
  Eigen::Vector4d attitude = Eigen::Vector4d::Zero();
  Vec3 position = Vec3::Zero();  ///< Of B in A's frame. Over a plane, only the part along its normal.
  /// The sum of the two bodies' path lengths. Infinite if only their relative pose matters.
  double path_lengths = 0;
  /// How far the pair can close before a feature with no contact point touches.
  double clearance = -infinity;
  double reuse = 0;          ///< The contacts stay valid up to this relative displacement.
  double longest_reuse = 0;  ///< How far that may be extended, while their depth proves right.
  double depth = 0;        ///< The deepest overlap, which contacts that were kept or set back need not show.
  double kept_for = 0;     ///< The displacement through which an impact has kept its contacts.
  double next_flight = 0;  ///< The sum of the path lengths from which its time of impact may be sought again.
  double flight_wait = 0;
  bool is_exact = false;  ///< The kernel follows the surfaces exactly.
};

/// What detection keeps from step to step. All but the preloads and stiffnesses can be found again from the
/// bodies' rows.
struct Detection {
  AlignedVector<MotionBound> motion;  ///< For each body.
  collision::detail::SweepAndPrune boxes;
  /// For each body, MotionBound::ahead, or infinity if its box has just moved. A compact copy for the scan of
  /// the pairs.
  std::vector<double> reach;
  AlignedVector<Pair> pairs;
  std::vector<Index> free_pairs;
  AlignedVector<PairCache> pair_caches;
  std::vector<Index> free_caches;
  /// Indexed as the caches are, for the pairs whose collider is shared by flush bodies.
  std::vector<std::vector<ForceShare>> force_shares;
  /// The same, for the pairs that have a mesh.
  std::vector<collision::detail::NearNodes> near_nodes;
  // These are empty if no pair has ever had a preload.
  std::vector<Preload> preloads;
  std::vector<Index> preload_of;          ///< For each pair, if it is within the list.
  std::vector<Preload> awaited_preloads;  ///< Until the pairs are first found. In the order of their bodies.
  std::vector<double> preload_reach;      ///< For each body, what its box must allow for, with any crush.
  /// For each body, its share of the automatic stiffness. Empty if all have the whole.
  std::vector<double> stiffness_shares;
  /// For each body, around all the boxes that it has had since the islands last met. Empty for a lone island.
  std::vector<Aabb> swept;
  double travel_rate = 0;  ///< 1 / the longest step in which every pair's contacts stay valid.

  /// Null unless the pair has had one.
  [[nodiscard]] Preload* preload(Index pair) {
    return pair < preload_of.size() && preload_of[pair] != no_index ? &preloads[preload_of[pair]] : nullptr;
  }
  /// The pair's own, or a new one that moves nothing.
  Preload& give_preload(Index pair) {
    if (Preload* own = preload(pair)) return *own;
    preload_of.resize(pairs.size(), no_index);
    preload_of[pair] = count_of(preloads);
    return preloads.emplace_back(Preload{pairs[pair].a, pairs[pair].b});
  }
};

struct MotionSums {
  double kinetic = 0;
  double potential = 0;
  double speeds = 0;
  double sizes = 0;
  double fastest = 0;
  double turn_rate = 0;
};

/// A pair whose contacts are to be replaced by some new ones, or by none.
struct PairChange {
  Index pair;
  Index first_new_contact;
  Index new_contact_count;
  bool parted;  ///< Its boxes no longer overlap.
};

/// The energy that contacts have gained by being rebuilt from other features.
struct RebuildError {
  double sum = 0;
  PairMaximum largest;
};

struct MotionChunk {
  MotionSums sums;
  std::vector<std::pair<Index, Aabb>> new_boxes;
};

/// For a pair's A and B, the contacts that it may stand on as it meets the other. As in ContactSet::of_body.
/// is_at_lip() finds them when it first needs them.
struct Supports {
  bool are_found = false;
  std::array<std::vector<Index>, 2> sides;
};

struct PairChunk {
  collision::detail::Manifolds manifolds;
  std::vector<collision::detail::EarlierContact> earlier;
  Supports supports;
  NewContacts new_contacts;
  std::vector<ForceShare> force_shares;
  std::vector<PairChange> changes;
  std::vector<CrushUpdate> crushed;
  double travel_rate = 0;
  RebuildError rebuild_error;
};

struct DetectionScratch {
  PerChunk<MotionChunk> motion;
  PerChunk<PairChunk> pairs;
  std::vector<Index> order;
  std::vector<Index> unlike_pairs;  ///< Those with new contacts between bodies of different stiffness.
  std::vector<CrushUpdate> crushed;
};

/// The data that detection reads and writes.
struct DetectionStage {
  const IslandModel& model;
  const MechanismState& mechanism;
  StateVector& rows;
  Detection& detection;
  ContactSet& contacts;
  CrushState& crush;
  const Workers& workers;
  DetectionScratch& scratch;
};

// motion_bounds.cpp
Detection initial_detection(const IslandModel& model, const StateVector& rows);
/// Also normalises the quaternions. Driven bodies must be on their paths.
MotionSums measure_motion(const DetectionStage& stage, double last_step);
/// A sphere's rotation does not move its contacts, so it limits the step less.
inline double turn_weight(const Collider& collider) { return collider.ball_radius > 0 ? 0.3 : 1; }
/// One over the longest step that the bodies' speeds and spins allow.
double motion_rate(const IslandModel& model, const MotionSums& sums);
/// Bounds the driven bodies' accelerations within the lookahead, and returns the greatest.
double bound_driven_accelerations(const DetectionStage& stage, double lookahead_time);
/// Gives a new box in the broad phase to each body that may leave its own.
void update_boxes(const DetectionStage& stage, double lookahead_time);

// pairs.cpp
/// Adds the pairs whose boxes have come to overlap.
void find_new_pairs(const DetectionStage& stage);
/// Lists a contact that has just got its slot under its pair, after the slot `last`, and under its bodies.
void attach_contact(const DetectionStage& stage, Index pair, Index last, Index slot);
/// Finds the new pairs, and runs the narrow phase of those that need it. The next step
/// is no longer than `horizon`.
RebuildError update_pairs(const DetectionStage& stage, const TuningContext& tuning, double horizon);
bool needs_packing(ContactSet& contacts);
/// Closes the gaps in the blocks of contacts. Those of sleeping bodies go last, so that whole blocks can be
/// skipped.
void pack_contacts(const DetectionStage& stage, const std::function<bool(Index)>& is_asleep);

/// The thickness of the thinner collider.
inline double pair_thickness(const IslandModel& model, const Pair& pair) {
  return std::min(model.collider(pair.a).thickness, model.collider(pair.b).thickness);
}

// pair_check.cpp
/// Decides whether a pair's contacts still hold, and makes new ones if not. It changes only the pair's own
/// records.
void check_pair(const DetectionStage& stage, Index index, double lookahead_time, double horizon,
                PairChunk& out);

// crushed_pairs.cpp
/// For two bodies in the order of their pair, with nothing crushed yet. Its `law` is no_index unless they
/// crush.
CrushPair crush_pair(const IslandModel& model, Index a, Index b);
/// Widens the box of the pair's B by `reach`, so that the pair outlasts a crush that is deeper than B is.
void keep_in_reach(const IslandModel& model, const CrushPair& pair, double reach, Detection& detection);
/// Completes the crushed contacts that the narrow phase has renewed, and books their plastic work.
void settle_crushed_pairs(const DetectionStage& stage);

// lips.cpp
/// Makes the next detection look again at each pair whose contact may be at a lip.
void recheck_sides(const DetectionStage& stage);
/// Whether a manifold of the pair is where a body meets the side of a floor that continues the one it stands
/// on, and is higher only by their sag. Its points are measured from B's centre of mass.
bool is_at_lip(const DetectionStage& stage, const Pair& pair, Supports& supports,
               const collision::detail::Manifolds& found, const collision::detail::Manifold& manifold);

// covered_tyres.cpp
/// The body of a pair that may be a tyre.
inline Index hub_of(const IslandModel& model, const Pair& pair) {
  return model.tyre(pair.b) != nullptr ? pair.b : pair.a;
}
/// Whether the body over a tyre bears in the place of this manifold. Its points are measured as for
/// is_at_lip().
bool is_on_covered_tyre(const DetectionStage& stage, const Pair& pair,
                        const collision::detail::Manifolds& found,
                        const collision::detail::Manifold& manifold);

// histories.cpp
/// Before the first pair is found.
void set_preloads(const IslandModel& model, std::vector<Preload> preloads, Detection& detection);
/// Each contact takes the nearest of the histories that are between its bodies.
void restore_histories(const DetectionStage& stage, std::span<const ContactHistory> histories,
                       const TuningContext& tuning);

// stiffening.cpp
/// The factor on the automatic stiffness of a pair's contacts.
double stiffness_share(const IslandModel& model, std::span<const double> shares, const Pair& pair);
/// Whether the two bodies have automatic stiffnesses that must be made one before they touch.
bool has_unlike_stiffness(const DetectionStage& stage, const Pair& pair);
/// Gives the `unlike_pairs` that update_pairs() has found, and all that they touch, a stiffness that suits
/// both. Returns the greatest factor.
PairMaximum stiffen_unlike_pairs(const DetectionStage& stage, const TuningContext& tuning);

// broken_joints.cpp
/// Lets the bodies of broken joints touch once they are clear. Returns whether any pair is new.
bool let_parted_touch(const IslandModel& model, const StateVector& rows, MechanismState& mechanism);

}  // namespace jounce::detail
