#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "jounce/contact/detail/columns.hpp"
#include "jounce/contact/detail/crushed_points.hpp"
#include "jounce/contact/detail/tyre.hpp"

namespace jounce::detail {

/// The impact that a contact is in, during which Hunt and Crossley's damper replaces the dashpot.
struct ImpactState {
  double speed = 0;        ///< v, the fastest closing so far. Zero outside an impact.
  double start = 0;        ///< The time at which it closed that fast.
  double depth = 0;        ///< The greatest so far.
  double energy = 0;       ///< What an impact needs to reach that depth, whatever its mass.
  double most_energy = 0;  ///< The most that the scene's moving bodies could have brought to it.
  double cap = infinity;   ///< On its damping time. At 0 the dashpot takes over.
  // What the damper comes to in the next step, for the stability bound.
  double damping_time = 0;
  double stiffening = 0;  ///< x d' / v

  [[nodiscard]] bool is_on() const { return speed > 0; }
  [[nodiscard]] bool damps() const { return is_on() && cap > 0; }
};

/// What is kept about a contact beside its columns. The kernel reads none of it.
struct Contact {
  Index pair = no_index;  ///< Its pair of bodies; no_index for a free slot.
  Index next = no_index;  ///< The pair's next contact.
  Index law = 0;
  std::uint16_t group = 0;  ///< A pair's contacts that share a normal are tuned as one spring.
  bool has_siblings = false;
  bool resting = false;   ///< It has lasted a period, so its dashpot may be capped.
  bool may_rest = false;  ///< Its damping comes from a restitution and a linear spring.

  double live = 0;               ///< The value of status::live when it was tuned.
  double rest_age = 0;           ///< The age from which it counts as resting.
  double retune_age = infinity;  ///< A nonlinear spring is retuned once a period, as it may have softened.

  double impact_scale = 1;  ///< The stiffness factor applied for a fast impact.
  double setback = 0;  ///< By which its springs are shallower than the overlap, since a change of features.
  double tangent_gain = 1;  ///< p d^(p-1), for the spring k d^p at the tuned depth d.
  double shear_gain = 1;    ///< The same at the present depth, which the anchor's stiffness follows.
  double damping_time = 0;  ///< Of the dashpot, at the tuned depth.
  /// An estimate of the highest squared frequency of the two bodies on this group alone. Set only on the
  /// group's first contact.
  double own_rate2 = 0;
  /// For A and B: a bound on what this contact adds to the body's highest squared frequency.
  std::array<double, 2> frequency_bounds{};
  /// For any t > 0, a spring k between two free bodies is no stiffer than springs (1 + t) k and (1 + 1/t) k
  /// from each body to the ground. This is t.
  double split = 1;
  ImpactState impact;

  [[nodiscard]] double coupling(Index side) const { return 1 + (side == 0 ? split : 1 / split); }
};

/// One contact's numbers within a set of columns.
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

/// The contacts, in blocks. A slot is a block's index times `lanes`, plus the lane; it is stable until the
/// store is packed. Friction anchors lie at the end of the state array, which the store lengthens.
///
/// Bodies are split into partitions by index. Each block belongs to one partition, which one thread
/// evaluates. A contact adds its wrench directly to the row of a body in its partition. For a body in another
/// partition it adds to a ghost row, which that body's partition collects, like the force on a ghost atom in
/// LAMMPS.
class ContactStore {
 public:
  struct GhostRow {
    Index body;
    Index row;
  };

  ContactStore() = default;
  /// `moves` says for each body whether it needs its wrench.
  explicit ContactStore(std::vector<bool> moves, Tyres tyres = {});

  Index allocate(const Layout& layout, Index body_a, Index body_b, Doubles& state);
  void release(Index slot, Doubles& state);
  /// Allocates a copy of a contact of another store, in which its bodies may have other numbers.
  Index adopt(const ContactStore& other, Index its_slot, const Doubles& its_state, Index body_a, Index body_b,
              Doubles& state);

  [[nodiscard]] Index slot_count() const { return count_of(contacts_); }
  [[nodiscard]] Index contact_count() const { return contact_count_; }

  /// Moves the contacts into as few blocks as they need, in the given order of slots.
  /// `next` is kept right. Returns each old slot's new one.
  const std::vector<Index>& pack(const std::vector<Index>& order, Doubles& state);

  [[nodiscard]] const AlignedVector<Block>& blocks() const { return blocks_; }
  [[nodiscard]] std::size_t partition_count() const { return partitions_.size(); }
  [[nodiscard]] const std::vector<Index>& blocks_of_partition(std::size_t partition) const {
    return partitions_[partition].blocks;
  }
  /// The array of wrenches has a row for each body, then rows that nothing reads, then the ghost rows.
  [[nodiscard]] std::size_t wrench_rows() const { return wrench_rows_; }
  [[nodiscard]] Index first_body_of_partition(std::size_t partition) const {
    return std::min(static_cast<Index>(partition) * partition_size_, count_of(moves_));
  }
  /// The ghost rows that belong to this partition's bodies. They stay until the store is packed.
  [[nodiscard]] const std::vector<GhostRow>& ghost_rows_of(std::size_t partition) const {
    return partitions_[partition].ghost_rows;
  }
  [[nodiscard]] Index ghost_row_count() const { return count_of(ghost_row_numbers_); }
  /// The blocks that packing would save.
  [[nodiscard]] std::size_t spare_blocks() const;

  [[nodiscard]] const Layout& layout(Index slot) const { return block(slot).layout; }
  [[nodiscard]] Index body_a(Index slot) const { return block(slot).body_a[slot % lanes]; }
  [[nodiscard]] Index body_b(Index slot) const { return block(slot).body_b[slot % lanes]; }
  [[nodiscard]] Index body(Index slot, Index side) const { return side == 0 ? body_a(slot) : body_b(slot); }
  void set_dormant(std::size_t block, bool dormant) { blocks_[block].dormant = dormant; }

  [[nodiscard]] Contact& contact(Index slot) { return contacts_[slot]; }
  [[nodiscard]] const Contact& contact(Index slot) const { return contacts_[slot]; }
  [[nodiscard]] const Tyres& tyres() const { return tyres_; }
  [[nodiscard]] bool has_crushed() const { return !crushed_.empty(); }
  /// Only for a layout that `crushes`.
  [[nodiscard]] CrushedPoints& crushed(Index slot) { return crushed_[slot]; }
  [[nodiscard]] const CrushedPoints& crushed(Index slot) const { return crushed_[slot]; }
  /// Such a contact may have a force though its springs are not pressed.
  [[nodiscard]] bool is_ploughing(Index slot) const {
    return layout(slot).crushes && crushed_[slot].ploughing.limit > 0;
  }
  [[nodiscard]] bool has_outlasted_impact(Index slot) const {
    return status(slot)[status::steady_time] > contact(slot).rest_age && !contact(slot).impact.is_on();
  }
  [[nodiscard]] double* column_data() { return columns_.data(); }
  [[nodiscard]] const double* column_data() const { return columns_.data(); }
  [[nodiscard]] Lane<double> columns(Index slot) {
    return Lane(columns_.data() + block(slot).columns + slot % lanes);
  }
  [[nodiscard]] Lane<const double> columns(Index slot) const {
    return Lane(columns_.data() + block(slot).columns + slot % lanes);
  }
  /// Of depth, in its springs.
  [[nodiscard]] double exponent(Index slot) const {
    return layout(slot).has_extras ? columns(slot)[layout(slot).extras() + column::exponent] : 1;
  }
  [[nodiscard]] double* status_data() { return status_.data(); }
  [[nodiscard]] Lane<double> status(Index slot) { return Lane(status_.data() + first_status(slot)); }
  [[nodiscard]] Lane<const double> status(Index slot) const {
    return Lane(status_.data() + first_status(slot));
  }
  template <class Number>
  [[nodiscard]] Lane<Number> anchors(Index slot, Number* state) const {
    return Lane(state + block(slot).anchors + slot % lanes);
  }

 private:
  friend class StoredState;
  struct Vacancies {
    Layout layout;
    std::vector<Index> slots;
  };

  struct Partition {
    std::vector<Index> blocks;
    std::vector<Vacancies> vacancies;
    std::vector<GhostRow> ghost_rows;
    Index next_ghost_row = 0;
  };
  /// Rows are allocated this many at a time, so that no two partitions share a cache line.
  static constexpr Index rows_at_a_time = 8;

  [[nodiscard]] const Block& block(Index slot) const { return blocks_[slot / lanes]; }
  static std::size_t first_status(Index slot) {
    return std::size_t{slot / lanes} * lanes * status::count + slot % lanes;
  }
  [[nodiscard]] Index partition_of(Index body_a, Index body_b) const;
  [[nodiscard]] Index unread_row(Index partition) const {
    return (count_of(moves_) / rows_at_a_time + 1 + partition) * rows_at_a_time;
  }
  Index wrench_row(Index partition, Index body);
  std::vector<Index>& vacancies(Index partition, const Layout& layout);
  void add_block(Index partition, const Layout& layout, Doubles& state);
  void clear(Index slot, Index partition, Doubles& state);

  std::vector<bool> moves_;
  Tyres tyres_;
  Index partition_size_ = 1;
  std::vector<Partition> partitions_;
  Index wrench_rows_ = 0;
  std::unordered_map<std::uint64_t, Index> ghost_row_numbers_;  ///< By partition and body.
  AlignedVector<Block> blocks_;
  AlignedVector<Contact> contacts_;
  std::vector<CrushedPoints> crushed_;  ///< Up to the last slot that may need them.
  Doubles columns_;
  Doubles status_;

  Index contact_count_ = 0;
  std::vector<Index> new_slots_;
};

}  // namespace jounce::detail
