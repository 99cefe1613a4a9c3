// Cuts manifolds into cells. Each cell's points and weights integrate any quadratic exactly, so a pressed
// cell has the force, moment and energy of a uniform Winkler foundation, however finely it is cut.
#pragma once

#include <span>
#include <vector>

#include "jounce/contact/detail/new_contact.hpp"

namespace jounce::detail {

/// Appends the triangles of a convex outline, `rings`^2 for each of its edges. Their weights add up to
/// `weight`. No cell crosses one of the `contours`, which are depth contours in decreasing order.
void cut_face(std::span<const collision::detail::ManifoldPoint> outline, const Vec3& normal, double weight,
              int rings, std::span<const double> contours, NewContacts::Cutting& cutting);

void cut_line(const collision::detail::ManifoldPoint& from, const collision::detail::ManifoldPoint& to,
              double weight, int count, std::vector<Cell>& cells);

}  // namespace jounce::detail
