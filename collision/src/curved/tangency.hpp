// Where two surfaces face each other squarely, which is where their gap is least or their overlap deepest.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "foot.hpp"

namespace jounce::collision::detail {

/// Of the thickness: a point's weight fades to nothing as its gap grows to this.
inline constexpr double fading_gap = 2e-3;
/// A curvature times the smaller shape's diagonal, below which an overlap at rest would spread over a third
/// of it.
inline constexpr double level_for_span = 0.02;

struct Tangency {
  std::array<Foot, 2> feet;  ///< On A and on B, each with its normal toward the other.
  Vec3 normal;               ///< From A to B.
  double depth;              ///< Along the normal; negative if they are apart.

  /// A principal direction of the gap.
  struct Way {
    Vec3 direction;
    double slope;
    double curvature;
    /// The gap hardly curves this way, as along a roller or round a seat, so no one point stands for it.
    bool is_level;
  };
  std::array<Way, 2> ways;

  [[nodiscard]] bool is_isolated() const { return !ways[0].is_level && !ways[1].is_level; }
  [[nodiscard]] const Vec3& position() const { return feet[1].point; }
};

/// The curvature of a surface round a foot, with its edges and tips rounded to `sharpest`.
Mat3 rounded_bend(const Foot& foot, double sharpest);

/// Newton's method on two leaves, through their nearest points alone.
class TangencyFinder {
 public:
  /// With `either_side`, a solid may be met from within too.
  TangencyFinder(const Placed& a, const Placed& b, bool either_side);

  /// From a point of B that is about `depth` within A, down into the valley of the gap but not along it.
  /// Nothing if the surfaces do not face each other there.
  [[nodiscard]] std::optional<Tangency> settle(const Vec3& position, const Vec3& normal, double depth) const;
  /// The same from a step aside.
  [[nodiscard]] std::optional<Tangency> moved(const Tangency& from, const Vec3& step) const;
  /// Where that fails: the point of either surface that is there, or with `creeps` the deepest that it leads
  /// to, against the other surface.
  [[nodiscard]] std::optional<Tangency> pressed_in(const Vec3& position, const Vec3& normal, double depth,
                                                   bool creeps) const;
  /// Slower than Newton's method but sure: takes a point of one side nearer to the other, which lies
  /// `toward`, for as long as a step gains more than `gain`.
  [[nodiscard]] Vec3 crept(std::size_t side, Vec3 point, Vec3 toward, double gain) const;
  /// Whether the point lies on a flat of B, and that `depth` further along the normal on one of A.
  [[nodiscard]] bool is_on_flats(const Vec3& position, const Vec3& normal, double depth) const;
  /// Along the valley, for as long as a step gains more than `gain`.
  [[nodiscard]] Tangency deepest_from(Tangency from, double gain) const;
  /// Whether the valley runs on from one to the other.
  [[nodiscard]] bool are_connected(const Tangency& one, const Tangency& other) const;
  /// Whether the gap is level because both surfaces curve alike.
  [[nodiscard]] bool is_close_fit(const Tangency& at) const;
  [[nodiscard]] bool is_flat(const Foot& foot) const { return foot.bend.norm() * span_ <= level_for_span; }

  /// Whether one is a sheet, along whose curving border Newton's method can lose its way.
  [[nodiscard]] bool has_border() const {
    return std::ranges::any_of(
        sides_, [](const Placed* side) { return side->leaf->curved && side->leaf->is_sheet(); });
  }
  /// By which the two meshes together may stray.
  [[nodiscard]] double deviation() const { return sides_[0]->leaf->deviation + sides_[1]->leaf->deviation; }
  /// The thickness of the thinner.
  [[nodiscard]] double scale() const { return scale_; }
  /// The diagonal of the smaller.
  [[nodiscard]] double span() const { return span_; }

 private:
  [[nodiscard]] Foot facing(std::size_t side, const Vec3& probe, const Vec3& toward) const;
  [[nodiscard]] std::optional<Foot> foot_toward(std::size_t side, const Vec3& probe,
                                                const Vec3& toward) const;
  [[nodiscard]] Vec3 probe_after(std::size_t side, const Foot& foot, const Vec3& move,
                                 const Vec3& toward) const;
  [[nodiscard]] std::optional<Tangency> iterate(std::array<Vec3, 2> probes, Vec3 normal) const;

  std::array<const Placed*, 2> sides_;
  bool either_side_;
  double scale_;
  double span_;
  /// Surfaces are asked from this far off, where their edges and tips are round, so one rule serves all.
  double standoff_;
  double tolerance_;
};

}  // namespace jounce::collision::detail
