// Cuts regions into cells. Each cell's samples and weights integrate any quadratic exactly, so a pressed
// cell has the force, moment and energy of an even bed of springs, however finely it is cut.
#pragma once

#include <span>
#include <vector>

#include "jounce/contact/detail/draft.hpp"

namespace jounce::detail {

/// Appends the triangles of a convex outline, `rings` squared to each of its edges. Their weights add up
/// to `weight`. No cell reaches across one of the `waterlines`, which are depths from the greatest down.
void cut_face(std::span<const collision::detail::Sample> outline, const Vec3& normal, double weight,
              int rings, std::span<const double> waterlines, Drafts::Cutting& cutting);

void cut_line(const collision::detail::Sample& from, const collision::detail::Sample& to, double weight,
              int count, std::vector<Cell>& cells);

}  // namespace jounce::detail
