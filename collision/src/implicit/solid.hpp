// A solid as a formula over the signs of fields.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::collision::detail::implicit {

struct Sample {
  double value = 0;
  Vec3 gradient = Vec3::UnitZ();  ///< At a kink, that of either side.
};

/// Negative inside a solid. It changes no faster than distance does, so its size is a lower bound on the
/// distance to the surface.
class Field {
 public:
  /// What may be assumed of it. Only an opaque field may have creases, or detail that a few samples miss.
  enum class Form : std::uint8_t { flat, convex, smooth, opaque };

  Field() = default;
  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;
  virtual ~Field() = default;

  [[nodiscard]] virtual Sample sample(const Vec3& point) const = 0;
  [[nodiscard]] virtual Form form() const { return Form::opaque; }
  /// A point of the surface that has no normal.
  [[nodiscard]] virtual std::optional<Vec3> tip() const { return {}; }
};

/// A formula lists its terms depth first, each operator before its operands.
struct Term {
  enum class Op : std::uint8_t { inside, outside, all, any };

  Op op = Op::inside;
  Index surface = 0;  ///< Of `inside` and `outside`.
  Index size = 1;     ///< Counts this term and all below it.

  [[nodiscard]] bool is_leaf() const { return op == Op::inside || op == Op::outside; }
};
using Formula = std::vector<Term>;

/// Whether a point is in the solid, given `is_inside(surface)`.
template <class IsInside>
bool holds(const Formula& formula, const IsInside& is_inside, Index at = 0) {
  const Term& term = formula[at];
  if (term.is_leaf()) return is_inside(term.surface) == (term.op == Term::Op::inside);
  const bool decisive = term.op == Term::Op::any;
  for (Index operand = at + 1; operand < at + term.size; operand += formula[operand].size) {
    if (holds(formula, is_inside, operand) == decisive) return decisive;
  }
  return !decisive;
}

enum class Side : std::uint8_t { inside, outside, unknown };

/// Where a region lies, given `side_of(surface)`. If that is unknown, appends what still matters to `rest`.
template <class SideOf>
Side prune(const Formula& formula, const SideOf& side_of, Formula& rest, Index at = 0) {
  const Term& term = formula[at];
  const Index start = count_of(rest);
  if (term.is_leaf()) {
    const Side side = side_of(term.surface);
    if (side == Side::unknown) rest.push_back(term);
    if (side == Side::unknown || term.op == Term::Op::inside) return side;
    return side == Side::inside ? Side::outside : Side::inside;
  }
  const Side decisive = term.op == Term::Op::any ? Side::inside : Side::outside;
  rest.push_back(term);
  for (Index operand = at + 1; operand < at + term.size; operand += formula[operand].size) {
    if (prune(formula, side_of, rest, operand) != decisive) continue;
    rest.resize(start);
    return decisive;
  }
  rest[start].size = count_of(rest) - start;
  if (rest[start].size > 1) return Side::unknown;
  rest.pop_back();
  return decisive == Side::inside ? Side::outside : Side::inside;
}

/// Coincident faces must be one surface, named twice, so that they leave no wall of zero thickness.
struct Solid {
  std::vector<const Field*> surfaces;
  Formula formula;

  [[nodiscard]] bool is_opaque(Index surface) const {
    return surfaces[surface]->form() == Field::Form::opaque;
  }
  /// Whether the solid lies to just one side of a surface, at a point of it that is on no other.
  [[nodiscard]] bool is_bounded_by(Index surface, const Vec3& point) const;
  /// A point near `start` where up to three surfaces meet. It is found to within `noise` of each.
  [[nodiscard]] std::optional<Vec3> intersection(std::span<const Index> which, const Vec3& start,
                                                 double noise) const;
};

/// The rounding error of a length within a box.
inline double noise_within(const Aabb& box) { return 1e-15 * (box.size().norm() + box.centre().norm()); }

}  // namespace jounce::collision::detail::implicit
