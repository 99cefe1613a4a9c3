// Two convex leaves: their distance, or their depth.
#include "../convex/separation.hpp"
#include "leaves.hpp"

namespace jounce::collision::detail::queries {
namespace {

bool remembers_corners(const WarmStart& warm, const Leaf& a, const Leaf& b) {
  if (warm.corner_count == 0 || warm.corner_count > 3 || !a.polytope || !b.polytope) return false;
  for (Index i = 0; i < warm.corner_count; ++i) {
    if (warm.corners[i][0] >= a.polytope->vertices.size() ||
        warm.corners[i][1] >= b.polytope->vertices.size())
      return false;
  }
  return true;
}

/// Runs GJK on the cores in A's frame, with a warm start. Returns false if they are beyond the limit.
bool run_gjk(const Placed& a, const Placed& b, const GjkLimits& limits, WarmStart& warm, Simplex& simplex) {
  const Relative relative(a, b);
  LeafCore core_a(*a.leaf);
  MovedCore core_b{LeafCore(*b.leaf), relative};
  bool is_near = false;
  if (remembers_corners(warm, *a.leaf, *b.leaf)) {
    std::array<SimplexVertex, 3> vertices;
    for (Index i = 0; i < warm.corner_count; ++i) {
      vertices[i] = SimplexVertex::of(core_a.vertex(warm.corners[i][0]), core_b.vertex(warm.corners[i][1]));
    }
    simplex.start(vertices, warm.corner_count);
    is_near = gjk(simplex, core_a, core_b, limits);
  } else {
    const Vec3 guess = warm.direction.isZero(0) ? relative.shift : Vec3(a.axes.transpose() * warm.direction);
    is_near = gjk_from_direction(unit_or(guess, Vec3::UnitZ()), simplex, core_a, core_b, limits);
  }
  if (simplex.size() == 0) return false;
  warm.direction = a.axes * simplex.between();
  warm.corner_count = static_cast<Index>(std::min<std::size_t>(simplex.size(), 3));
  for (Index i = 0; i < warm.corner_count; ++i) warm.corners[i] = simplex.vertex(i).ids;
  return is_near;
}

/// Fills in the points and features of `found`, given its normal and distance.
void add_witnesses(const Placed& a, const Placed& b, const Simplex& simplex, Proximity& found) {
  const Vec3 on_a = simplex.on_a();
  found.points[0] = a.to_world(on_a) + a.leaf->rounding() * found.normal;
  found.points[1] = found.points[0] + found.distance * found.normal;
  found.features = {convex_feature(*a.leaf, simplex.span(0), on_a),
                    convex_feature(*b.leaf, simplex.span(1), b.to_local(found.points[1]))};
}

Separation least_overlap(const Placed& a, const Placed& b, double noise) {
  const auto has = [&](Kind kind) { return a.leaf->kind == kind || b.leaf->kind == kind; };
  if (!has(Kind::hull) && (!has(Kind::cylinder) || has(Kind::sphere))) return separate(a, b, infinity);
  Separation fine = fine_core_overlap(a, b, noise);
  fine.depth += a.leaf->rounding() + b.leaf->rounding();
  if (!has(Kind::cylinder)) return fine;
  // separate() also tries the exact normals of a cylinder's side and caps.
  const Separation snapped = separate(a, b, infinity);
  return snapped.depth <= fine.depth ? snapped : fine;
}

/// For cores that touch or overlap. Moves B just clear along the normal, where GJK finds the deepest
/// features.
void find_depth(const Placed& a, const Placed& b, double noise, Proximity& found) {
  const Separation overlap = least_overlap(a, b, noise);
  found.normal = overlap.normal;
  found.distance = overlap.depth > noise ? -overlap.depth : 0;
  const double core_depth = overlap.depth - a.leaf->rounding() - b.leaf->rounding();
  Placed clear = b;
  clear.origin += (core_depth + 1e-3 * pair_scale(a, b) + 1e3 * noise) * overlap.normal;
  WarmStart guess{.direction = overlap.normal};
  Simplex simplex;
  run_gjk(a, clear, {infinity, noise, noise}, guess, simplex);
  add_witnesses(a, b, simplex, found);
}

}  // namespace

bool convex_touch(const Placed& a, const Placed& b, double reach, double noise, WarmStart& warm) {
  const double core_reach = reach + a.leaf->rounding() + b.leaf->rounding();
  Simplex simplex;
  return run_gjk(a, b, {core_reach, core_reach, noise}, warm, simplex);
}

bool convex_gap(const Placed& a, const Placed& b, double limit, double noise, WarmStart& warm,
                Proximity& found) {
  const double rounding = a.leaf->rounding() + b.leaf->rounding();
  Simplex simplex;
  if (!run_gjk(a, b, {limit + rounding, noise, noise}, warm, simplex)) return false;
  if (simplex.length() <= noise) {
    find_depth(a, b, noise, found);
    return true;
  }
  found.distance = simplex.length() - rounding;
  found.normal = warm.direction * (1 / simplex.length());
  add_witnesses(a, b, simplex, found);
  return true;
}

}  // namespace jounce::collision::detail::queries
