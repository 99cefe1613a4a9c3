// The most that one file may hold. Each is reached within seconds and a few gigabytes.
#pragma once

#include <fmt/format.h>

#include <string>

#include "scanner.hpp"

namespace jounce::collision::detail {

struct FileLimit {
  std::size_t most;
  const char* items;

  [[nodiscard]] std::string refusal(std::size_t found) const {
    return fmt::format(
        "this makes {} {}, and the limit is {}. Coarsen or split the part; or, if the file is damaged or "
        "truncated, copy it again.",
        found, items, most);
  }

  /// Returns `found`.
  template <class Count>
  Count check(const Scanner& in, Count found) const {
    if (static_cast<std::size_t>(found) > most) in.fail(refusal(static_cast<std::size_t>(found)));
    return found;
  }
};

inline constexpr FileLimit triangle_limit{10'000'000, "triangles"};
inline constexpr FileLimit vertex_limit{3 * triangle_limit.most, "vertices"};
inline constexpr FileLimit corner_limit{1'000'000, "corners in one face"};
inline constexpr FileLimit ply_header_limit{10'000, "elements and properties"};
inline constexpr FileLimit named_vertex_limit{1'000'000, "vertices"};
inline constexpr FileLimit named_triangle_limit{2 * named_vertex_limit.most, "triangles"};
inline constexpr std::size_t most_medial_items = 1'000'000;
inline constexpr FileLimit patch_limit{100'000, "patches"};
inline constexpr FileLimit control_point_limit{10'000'000, "control points"};

}  // namespace jounce::collision::detail
