// A ball in a round seat, or a cone in a cone, touches every facet round a ring, each with its own normal.
// These manifolds form one contact area, whose stiffness must not grow with their number.
#include <algorithm>
#include <numeric>

#include "mesh_manifolds.hpp"

namespace jounce::collision::detail {
namespace {

/// Between neighbours, the normal turns by less than this [rad].
constexpr double sharpest_turn = 0.55;
/// Up to 4 manifolds, such as a box's corners in a bowl, are independent. By 12 they share one stiffness.
constexpr double most_apart = 4;
constexpr double fewest_as_one = 12;

}  // namespace

void join_curved_areas(const MeshSearch& search, std::size_t first) {
  Manifolds& out = search.out;
  const std::span<Manifold> manifolds = std::span(out.manifolds).subspan(first);
  if (static_cast<double>(manifolds.size()) <= most_apart || search.a.leaf->kind == Kind::plane) return;
  double deepest = -infinity;
  for (const Manifold& manifold : manifolds)
    deepest = std::max(deepest, deepest_of(out.points_of(manifold)).depth);
  std::vector<Index>& members = out.scratch.groups;
  members.clear();
  for (Index i = 0; i < manifolds.size(); ++i) {
    if (deepest_of(out.points_of(manifolds[i])).depth >=
        std::min(deepest, 0.0) - nearly_seated * search.scale)
      members.push_back(i);
  }
  // Separate contacts on a flat floor have equal normals, so they are never neighbours.
  const auto diagonal = [](const Placed& side) { return Placed(*side.leaf, {}).bounds().size().norm(); };
  const double widest_curve = 2 * std::min(diagonal(search.a), diagonal(search.b));
  const auto are_neighbours = [&](const Manifold& one, const Manifold& other) {
    const double turn2 = (one.normal - other.normal).squaredNorm();
    return turn2 < square(sharpest_turn) &&
           (out.points[one.first_point].position - out.points[other.first_point].position).squaredNorm() <=
               square(widest_curve) * turn2;
  };
  for (auto begin = members.begin(), end = begin; begin != members.end(); begin = end) {
    double total = 0;
    ++end;
    for (auto member = begin; member != end; ++member) {
      total += total_weight(out.points_of(manifolds[*member]));
      end = std::partition(end, members.end(),
                           [&](Index other) { return are_neighbours(manifolds[*member], manifolds[other]); });
    }
    const double blend =
        std::min((static_cast<double>(end - begin) - most_apart) / (fewest_as_one - most_apart), 1.0);
    if (blend <= 0) continue;
    for (const Index member : std::span(begin, end)) {
      manifolds[member].share += blend * (1 / std::max(total, 1.0) - manifolds[member].share);
      manifolds[member].area = static_cast<Index>(first) + *begin;
    }
  }
}

}  // namespace jounce::collision::detail
