#pragma once

#include <cstddef>

/// Where a body's numbers lie in its row of the flat state array, and in the array of rates. The vector
/// kernel loads a row in pairs, so its length is even.
namespace jounce::detail::row {

inline constexpr std::size_t position = 0;  ///< Of the centre of mass.
inline constexpr std::size_t velocity = 3;
inline constexpr std::size_t spin = 6;  ///< Angular velocity in world axes.
/// The longest damping time for the body's resting contacts. Constant through a step.
inline constexpr std::size_t damping_cap = 9;
inline constexpr std::size_t orientation = 10;  ///< x, y, z, w.
inline constexpr std::size_t size = 14;

}  // namespace jounce::detail::row
