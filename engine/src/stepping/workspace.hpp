// Scratch space that the stages of a step share. Nothing in it outlives a step but its capacity.
#pragma once

#include <memory>
#include <vector>

#include "jounce/contact/detail/new_contact.hpp"
#include "jounce/core/detail/parallel.hpp"
#include "jounce/engine/simulation.hpp"
#include "state_data.hpp"

namespace jounce::detail {

/// One T for each chunk of a parallel loop, on a cache line of its own.
template <class T>
class PerChunk {
 public:
  /// Calls `body(chunk, T&)` for each chunk; the items then stand in chunk order.
  template <class Body>
  void run(const Workers& workers, std::size_t items, std::size_t grain, const Body& body) {
    used_ = chunk_count(items, grain);
    if (padded_.size() < used_) padded_.resize(used_);
    workers.parallel_for(items, grain, [&](const Chunk& chunk) { body(chunk, padded_[chunk.index].item); });
  }

  template <class Visit>
  void for_each(const Visit& visit) {
    for (std::size_t i = 0; i < used_; ++i) visit(padded_[i].item);
  }
  [[nodiscard]] std::size_t size() const { return used_; }
  [[nodiscard]] T& operator[](std::size_t i) { return padded_[i].item; }

 private:
  struct alignas(64) Padded {
    T item;
  };
  std::vector<Padded> padded_;
  std::size_t used_ = 0;
};

struct MotionSums {
  double kinetic = 0;
  double potential = 0;
  double speeds = 0;
  double sizes = 0;
  double fastest = 0;
  double turn_rate = 0;
};

struct MotionChunk {
  MotionSums sums;
  std::vector<std::pair<Index, Aabb>> new_boxes;
};

/// A pair whose contacts are to be replaced by some new contacts, or by none.
struct PairChange {
  Index pair;
  Index first_new_contact;
  Index new_contact_count;
  bool parted;  ///< Its boxes no longer overlap.
};

struct PairChunk {
  collision::detail::Manifolds manifolds;
  std::vector<collision::detail::EarlierContact> earlier;
  NewContacts new_contacts;
  std::vector<PairChange> changes;
  double travel_rate = 0;
  double rebuilding_error = 0;
  PairMaximum largest_rebuild;
};

struct ImpactPeaks {
  double urgency = 0;  ///< The fourth power of a rate.
  PairMaximum transient_frequency;
  PairMaximum crossing_rate;
  PairMaximum overlap;
  PairMaximum overlap_share;
  PairMaximum force;
  PairMaximum stiffening;
};

struct ImpactChunk {
  ImpactPeaks peaks;
  std::vector<Index> to_tune;
};

struct StabilityChunk {
  PairMaximum quickest;
  std::vector<Index> tightened;   ///< Bodies with a new bound, which is among the highest.
  std::vector<Index> overdamped;  ///< Bodies whose dampers would decide the step; not in `quickest`.
};

class Stepper;

struct Workspace {
  explicit Workspace(int threads);
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  Workers workers;
  std::vector<Force> forces;
  std::unique_ptr<Stepper> stepper;

  Doubles wrenches;
  std::vector<Wrench> applied;
  std::vector<JointEffect> joint_effects;
  std::vector<Index> indices;
  std::vector<std::uint8_t> flags;
  PerChunk<Totals> totals;
  PerChunk<MotionChunk> motion;
  PerChunk<PairChunk> pairs;
  PerChunk<ImpactChunk> scan;
  PerChunk<StabilityChunk> stability;
};

}  // namespace jounce::detail
