// Cuts manifolds into cells. Each cell's points and weights integrate any quadratic exactly, so a pressed
// cell has the force, moment and energy of a uniform Winkler foundation, however finely it is cut.
#pragma once

#include <span>
#include <vector>

#include "jounce/contact/detail/new_contact.hpp"

namespace jounce::detail {

inline collision::detail::ManifoldPoint between(const collision::detail::ManifoldPoint& from,
                                                const collision::detail::ManifoldPoint& to, double t,
                                                double weight = 0) {
  return {from.position + t * (to.position - from.position), from.depth + t * (to.depth - from.depth),
          weight};
}

/// Clips a convex outline to where `height(point)`, which is linear, is positive.
template <class Height>
std::vector<collision::detail::ManifoldPoint> part_where(
    std::span<const collision::detail::ManifoldPoint> outline, const Height& height) {
  std::vector<collision::detail::ManifoldPoint> part;
  for (std::size_t i = 0, j = outline.size() - 1; i < outline.size(); j = i++) {
    const double from = height(outline[j]);
    const double to = height(outline[i]);
    if ((from > 0) != (to > 0)) part.push_back(between(outline[j], outline[i], from / (from - to)));
    if (to > 0) part.push_back(outline[i]);
  }
  return part;
}

/// Appends the triangles of a convex outline, `rings`^2 for each of its edges. Their weights add up to
/// `weight`. No cell crosses one of the `contours`, which are depth contours in decreasing order.
void cut_face(std::span<const collision::detail::ManifoldPoint> outline, const Vec3& normal, double weight,
              int rings, std::span<const double> contours, NewContacts::Cutting& cutting);

void cut_line(const collision::detail::ManifoldPoint& from, const collision::detail::ManifoldPoint& to,
              double weight, int count, std::vector<Cell>& cells);

}  // namespace jounce::detail
