#pragma once

#include <vector>

#include "jounce/contact/detail/columns.hpp"
#include "jounce/core/pose.hpp"

namespace jounce::detail {

/// What is kept about a patch beside its columns. The kernel reads none of it.
struct Patch {
  Index owner = no_index;  ///< The pair of bodies; no_index for a free slot.
  Index next = no_index;   ///< The owner's next patch.
  Index law = 0;
  std::uint16_t group = 0;  ///< Patches of an owner that share a normal are tuned as one spring.
  bool resting = false;     ///< It has lasted longer than an impact, so its damping may be capped.
  bool may_rest = false;    ///< Its damping comes from a restitution and a linear spring.

  // Watched at every step.
  double live = 0;        ///< The mark of the samples that were live when it was tuned.
  double frequency = 0;   ///< The quickest rate of its own motion [1/s]; 0 unless live.
  double mobility = 0;    ///< One over the mass that it feels along the normal.
  double peak_speed = 0;  ///< Held through the turning point of an impact.
  double age = 0;         ///< Time in touch.
  double calm = 0;        ///< Time since its force last swung by as much as it bears.
  double rest_age = 0;    ///< The age from which it counts as resting.
  double tuned_age = 0;
  double tuned_depth = infinity;  ///< A stiffening spring must be tuned again past this depth.

  double boost = 1;         ///< By how much it was stiffened for a fast impact.
  double carry = 1;         ///< By how much it was scaled to hold the energy of the patch before it.
  double tangent_gain = 1;  ///< Stiffness at the tuned depth over the coefficient in its columns.
  double damping_time = 0;  ///< At the tuned depth.
  /// About the greatest squared frequency of its two bodies on its group alone. The first of a group has it.
  double own_rate2 = 0;
  /// For A and B: a bound on what it adds to the body's greatest squared frequency.
  std::array<double, 2> stiffening{};

  [[nodiscard]] bool has_outlasted_impact() const { return calm > rest_age; }
};

/// One patch's numbers within a set of columns.
template <class Number>
class Lane {
 public:
  explicit Lane(Number* first) : first_(first) {}

  Number& operator[](Index column) const { return first_[std::size_t{column} * lanes]; }
  [[nodiscard]] Lane from(Index column) const { return Lane(&(*this)[column]); }
  [[nodiscard]] Vec3 vector(Index column) const {
    return {(*this)[column], (*this)[column + 1], (*this)[column + 2]};
  }
  void set_vector(Index column, const Vec3& value) const {
    for (Index i = 0; i < 3; ++i) (*this)[column + i] = value[i];
  }

 private:
  Number* first_;
};

/// The patches in blocks. A slot is a block's index times `lanes`, plus the lane; it stays the same until
/// the store is packed. Anchors lie at the end of the state array, which the store lengthens.
///
/// Bodies are split into zones by their number, and each block belongs to one zone, which one thread
/// evaluates. A patch adds its wrench straight to the row of a body in its zone. For a body in another it has
/// a row of its own, a spill, which that body collects.
class PatchStore {
 public:
  PatchStore() = default;
  /// `moves` says for each body whether it needs its wrench.
  explicit PatchStore(std::vector<bool> moves);

  Index allocate(const Layout& layout, Index body_a, Index body_b, Doubles& state);
  void release(Index slot, Doubles& state);

  [[nodiscard]] Index slot_count() const { return count_of(patches_); }
  [[nodiscard]] Index patch_count() const { return patch_count_; }

  /// Moves the patches into as few blocks as they need, in the given order of slots.
  /// `next` is kept right. Returns each old slot's new one.
  const std::vector<Index>& pack(const std::vector<Index>& order, Doubles& state);

  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
  [[nodiscard]] std::size_t zone_count() const { return zones_.size(); }
  [[nodiscard]] const std::vector<Index>& blocks_of_zone(std::size_t zone) const {
    return zones_[zone].blocks;
  }
  /// The array of wrenches has a row for each body, then rows that nothing reads, then the spills.
  [[nodiscard]] std::size_t wrench_rows() const { return spill_row(slot_count(), 0); }
  [[nodiscard]] const std::vector<Index>& spills_of(Index body) const { return spills_[body]; }

  [[nodiscard]] const Layout& layout(Index slot) const { return block(slot).layout; }
  [[nodiscard]] Index body_a(Index slot) const { return block(slot).body_a[slot % lanes]; }
  [[nodiscard]] Index body_b(Index slot) const { return block(slot).body_b[slot % lanes]; }
  void set_dormant(std::size_t block, bool dormant) { blocks_[block].dormant = dormant; }

  [[nodiscard]] Patch& patch(Index slot) { return patches_[slot]; }
  [[nodiscard]] const Patch& patch(Index slot) const { return patches_[slot]; }
  [[nodiscard]] double* column_data() { return columns_.data(); }
  [[nodiscard]] Lane<double> columns(Index slot) {
    return Lane(columns_.data() + block(slot).columns + slot % lanes);
  }
  [[nodiscard]] Lane<const double> columns(Index slot) const {
    return Lane(columns_.data() + block(slot).columns + slot % lanes);
  }
  template <class Number>
  [[nodiscard]] Lane<Number> anchors(Index slot, Number* state) const {
    return Lane(state + block(slot).anchors + slot % lanes);
  }

 private:
  struct Vacancies {
    Layout layout;
    std::vector<Index> slots;
  };

  struct Zone {
    std::vector<Index> blocks;
    std::vector<Vacancies> vacancies;
  };
  /// Keeps the unread rows of two zones off one cache line.
  static constexpr Index unread_rows = 4;

  [[nodiscard]] const Block& block(Index slot) const { return blocks_[slot / lanes]; }
  [[nodiscard]] Index zone_of(Index body_a, Index body_b) const;
  [[nodiscard]] Index unread_row(Index zone) const { return count_of(moves_) + unread_rows * (zone + 1); }
  [[nodiscard]] Index spill_row(Index slot, Index side) const {
    return unread_row(count_of(zones_)) + 2 * slot + side;
  }
  std::vector<Index>& vacancies(Index zone, const Layout& layout);
  void add_block(Index zone, const Layout& layout, Doubles& state);
  void clear(Index slot, Index zone, Doubles& state);

  std::vector<bool> moves_;
  Index zone_size_ = 1;
  std::vector<Zone> zones_;
  std::vector<std::vector<Index>> spills_;
  std::vector<Block> blocks_;
  std::vector<Patch> patches_;
  Doubles columns_;

  Index patch_count_ = 0;
  std::vector<Index> new_slots_;
};

}  // namespace jounce::detail
