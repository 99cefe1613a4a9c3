// Two features touch when the set of differences between their points holds the origin. That set is a
// triangle for a vertex and a face, and a parallelogram for two edges, so one test serves both. It looks at:
//
// - the volume that the origin spans with the polygon, a cubic in time, which is 0 at any touch;
// - the turns: for each side, the cross product of its ends. Seen along an axis, the origin is outside if two
//   turns have opposite signs, and inside if they do not and one of them is not 0.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "jounce/collision/continuous.hpp"

namespace jounce::collision::detail::deforming {

/// Times are rounded down to a multiple of this.
inline constexpr double time_step = 0x1p-40;

/// One of the four points less another.
struct Difference {
  std::uint8_t to;
  std::uint8_t from;
};

/// Side i runs from corner i to the next. A triangle's fourth entries repeat its first.
struct Pairing {
  std::size_t size;
  std::array<Difference, 4> corners;
  std::array<Difference, 4> sides;
};

inline constexpr Pairing vertex_and_face{
    3, {{{1, 0}, {2, 0}, {3, 0}, {1, 0}}}, {{{2, 1}, {3, 2}, {1, 3}, {2, 1}}}};
inline constexpr Pairing edge_and_edge{
    4, {{{0, 2}, {1, 2}, {1, 3}, {0, 3}}}, {{{1, 0}, {2, 3}, {0, 1}, {3, 2}}}};

/// For finite points. A touch that is not earlier than `before` may be left out.
std::optional<double> first_touch(const Pairing& pairing, const Points& start, const Points& end,
                                  double before = 2);

/// The same without the filter in floating point that settles most cases.
std::optional<double> exact_first_touch(const Pairing& pairing, const Points& start, const Points& end);

}  // namespace jounce::collision::detail::deforming
