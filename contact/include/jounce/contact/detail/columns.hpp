// The memory layout of contacts. A contact is the kernel's unit of work: a normal spring at each of its
// points, and one friction anchor, which is a tangential spring with a Coulomb cap (Cundall and Strack,
// 1979). Eight contacts of one layout make a block, stored as a structure of arrays with a column for each
// quantity.
#pragma once

#include <array>
#include <cstdint>

#include "jounce/dynamics/detail/rigid_state.hpp"

namespace jounce::detail {

/// Contacts per block. Fixed, so that the order of summation does not depend on the SIMD width.
inline constexpr Index lanes = 8;

/// How the normal follows the bodies through a step.
enum class Form : std::uint8_t {
  ball,    ///< Between two centres of mass.
  flat,    ///< Fixed in body A.
  curved,  ///< From a point or an axis of A, or across an axis of each.
};

namespace column {

// Every contact. A damping time is a damper's coefficient over its spring's stiffness.
inline constexpr Index damping_time = 0;
inline constexpr Index damping_floor = 1;  ///< The least that the bodies' caps may leave of it.
inline constexpr Index shear_stiffness = 2;
inline constexpr Index shear_damping = 3;  ///< Per unit of damping time.
inline constexpr Index friction = 4;       ///< The current coefficient: static or kinetic.
inline constexpr Index radius = 5;         ///< From the points to B's surface.
// Hunt and Crossley's x, and x / v. Outside an impact both are zero, and the dashpot acts.
inline constexpr Index hysteresis = 6;
inline constexpr Index hysteresis_per_speed = 7;
// Not for Form::ball.
inline constexpr Index direction = 8;    ///< The normal, or an axis perpendicular to it.
inline constexpr Index centre = 11;      ///< Of the points, from B's centre of mass, in B's axes.
inline constexpr Index twist_gain = 14;  ///< Squared friction arm over the variance of the pressure.
// Form::curved only. The normal is along `spread` D + `lean` (u.D) u, where D runs from the pivot to the
// centre and u is `direction`.
inline constexpr Index pivot = 15;  ///< From A's centre of mass, in A's axes.
inline constexpr Index spread = 18;
inline constexpr Index lean = 19;
inline constexpr Index axis_in_a = 20;  ///< 1 if the direction u is in A's axes, 0 if in the world's.
/// Zero, unless an axis of B crosses u. Then it is that axis, in B's axes: the normal is along u x `slide`,
/// and the point slides on it to stay over u.
inline constexpr Index slide = 21;
inline constexpr std::array<Index, 3> count_for_form{8, 15, 24};

// Relative to Layout::extras().
inline constexpr Index exponent = 0;         ///< Of depth in the spring: 1, 1.5 or 2.
inline constexpr Index damper_exponent = 1;  ///< Of depth in the damper: 0, 0.25, 0.5 or 1.
inline constexpr Index rolling_radius = 2;
inline constexpr Index rolling_friction = 3;
inline constexpr Index extra_count = 4;

// Relative to Layout::point().
inline constexpr Index offset = 0;  ///< Depth is this less the point's height along the normal.
inline constexpr Index stiffness = 1;
inline constexpr Index arm = 2;  ///< From the centre, in B's axes. Absent for a single point.

// Relative to Layout::surfaces(). Each body's surface velocity, in its own axes.
inline constexpr Index surface_a = 0;
inline constexpr Index surface_b = 3;
inline constexpr Index surface_count = 6;

// Anchors are integrated, so their columns lie in the state array. All are lengths, in world axes.
inline constexpr Index stretch = 0;
inline constexpr Index twist = 3;
inline constexpr Index roll = 4;

}  // namespace column

/// Columns that are needed once a step, not at every stage, lie in an array of their own.
namespace status {

inline constexpr Index static_friction = 0;
inline constexpr Index kinetic_friction = 1;
// Written when a step is committed.
inline constexpr Index live = 2;   ///< The sum of live_mark() over the live points, which touch or soon will.
inline constexpr Index speed = 3;  ///< The greatest normal speed of a live point.
inline constexpr Index depth = 4;
inline constexpr Index normal_force = 5;
// For step control; the kernel reads none of these.
inline constexpr Index frequency = 6;  ///< Its highest eigenvalue's magnitude [1/s]; 0 unless live.
inline constexpr Index inverse_effective_mass = 7;  ///< Along the normal.
inline constexpr Index peak_speed = 8;    ///< A decaying peak, which outlasts an impact's turning point.
inline constexpr Index age = 9;           ///< Time in contact.
inline constexpr Index steady_time = 10;  ///< Time since the contact was last transient.
// The contact is not examined while it keeps these live points, and stays within this depth and these ages.
inline constexpr Index tuned_live = 11;
inline constexpr Index tuned_depth = 12;
inline constexpr Index least_age = 13;
inline constexpr Index most_age = 14;
inline constexpr Index count = 15;

}  // namespace status

/// The columns of a block's readings: what A does to B, in world axes.
namespace reading {

inline constexpr Index force = 0;
inline constexpr Index arm = 3;  ///< From B's centre of mass to the centre of pressure.
inline constexpr Index couple = 6;
inline constexpr Index load = 9;
inline constexpr Index count = 10;

}  // namespace reading

/// Added to the z of two spheres' offset, so that coincident centres still give a normal.
inline constexpr double tie_breaker = 1e-100;

/// The offset of a point that is not in use: it never touches.
inline constexpr double unused_offset = -1e100;

constexpr double live_mark(Index point) { return square(point + 1.0) + 1000; }

struct Layout {
  Form form = Form::ball;
  bool has_extras = false;  ///< A law that is not linear, rolling resistance, or a surface velocity.
  std::uint16_t points = 1;
  bool conveys = false;  ///< Either body has a surface velocity.
  bool crushes = false;  ///< Its points follow curves, so it has CrushedPoints, and the scalar kernel.
  bool rolls = false;    ///< One body is a tyre. That needs the scalar kernel too.

  [[nodiscard]] constexpr bool is_scalar() const { return crushes || rolls; }
  [[nodiscard]] constexpr Index extras() const {
    return column::count_for_form[static_cast<std::size_t>(form)];
  }
  [[nodiscard]] constexpr Index point(Index i) const {
    return extras() + (has_extras ? column::extra_count : 0) + i * (points > 1 ? 5 : 2);
  }
  [[nodiscard]] constexpr Index surfaces() const { return point(points); }
  [[nodiscard]] constexpr Index columns() const { return surfaces() + (conveys ? column::surface_count : 0); }
  [[nodiscard]] constexpr Index anchor_columns() const { return has_extras ? 7 : (points > 1 ? 4 : 3); }

  friend auto operator<=>(const Layout&, const Layout&) = default;
};

struct Block {
  std::array<Index, lanes> body_a{};
  std::array<Index, lanes> body_b{};
  /// The rows of the array of wrenches that each contact adds to.
  std::array<Index, lanes> sum_a{};
  std::array<Index, lanes> sum_b{};
  std::size_t columns = 0;  ///< Where its first column starts, in the array of columns.
  std::size_t anchors = 0;  ///< The same in the state array.
  std::size_t status = 0;   ///< The same in the status array.
  Layout layout;
  bool dormant = false;  ///< All its bodies are asleep or fixed.
};

}  // namespace jounce::detail
