// Tetrahedra round a solid's surface, which meet face to face. They are halved until each field is nearly
// linear in those that it crosses.
#pragma once

#include <deque>
#include <functional>
#include <unordered_map>
#include <unordered_set>

#include "solid.hpp"

namespace jounce::collision::detail::implicit {

struct Fineness {
  double tolerance;        ///< How far a surface may stray from its linear stand-in.
  double turn;             ///< How far its normal may turn within a cell [rad].
  std::size_t most_cells;  ///< That the surface crosses.
};

struct Cell {
  /// A surface that may matter here.
  struct Local {
    Index surface = 0;
    std::array<Sample, 4> samples;

    [[nodiscard]] bool changes_sign() const;
  };

  std::array<std::uint64_t, 4> nodes{};  ///< Each corner's three whole coordinates, packed.
  std::array<Vec3, 4> corners;
  std::size_t far_end = 3;  ///< The longest edge runs from corner 0 to this one.
  std::vector<Local> locals;
  Formula formula;  ///< Over places in `locals`.

  [[nodiscard]] double longest_edge() const { return (corners[far_end] - corners[0]).norm(); }
};

class Grid {
 public:
  Grid(const Solid& solid, const Aabb& bounds, const Fineness& fineness);

  /// False if it would have too many cells.
  [[nodiscard]] bool is_complete() const { return !is_over_budget(); }
  /// About how many cells the surface would cross at a finer tolerance.
  [[nodiscard]] double cells_at(double tolerance) const { return total_error_ / tolerance; }
  /// Points near detail of an opaque surface that the finest cells do not resolve.
  [[nodiscard]] const std::vector<std::pair<Vec3, Index>>& unresolved() const { return unresolved_; }
  /// No surface that is not opaque is resolved below this length.
  [[nodiscard]] double finest() const { return 1e-5 * diagonal_; }

  void for_each_cell(const std::function<void(const Cell&)>& visit);

 private:
  template <class Splits>
  void walk(const Splits& splits);
  template <class Splits>
  void descend(std::size_t depth, const Splits& splits);
  [[nodiscard]] Vec3 position_of(std::uint64_t node) const;
  Sample sample(Index surface, std::uint64_t node, const Vec3& point);
  bool narrow(Cell& cell, const Formula& formula);
  bool is_too_coarse(const Cell& cell);
  void mark(std::uint64_t middle);
  [[nodiscard]] bool is_over_budget() const;

  const Solid& solid_;
  Fineness fineness_;
  double diagonal_;
  Vec3 origin_;
  double unit_;
  std::vector<Field::Form> forms_;
  std::vector<std::unordered_map<std::uint64_t, Sample>> known_;  ///< Of opaque surfaces, which are dear.
  std::unordered_set<std::uint64_t> middles_;                     ///< Of the edges that are halved.
  std::deque<Cell> path_;                                         ///< From the root to the current cell.
  std::vector<Side> sides_;
  std::vector<Index> places_;
  std::vector<std::pair<Vec3, Index>> unresolved_;
  std::size_t visited_ = 0;
  std::size_t crossed_ = 0;
  double total_error_ = 0;
};

}  // namespace jounce::collision::detail::implicit
