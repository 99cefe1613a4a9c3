#pragma once

#include <array>
#include <span>
#include <vector>

#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

/// Clips `polygon` to `window`, both projected along `view` (Sutherland and Hodgman 1974). The window is
/// convex and anticlockwise about `view`; an empty one is unbounded.
void clip_polygon(std::vector<Vec3>& polygon, std::span<const Vec3> window, const Vec3& view,
                  double tolerance, std::vector<Vec3>& scratch);

/// The same for a segment. False if nothing is left.
bool clip_segment(std::array<Vec3, 2>& segment, std::span<const Vec3> window, const Vec3& view,
                  double tolerance);

/// Sets each vertex's weight to its exterior angle over 2 pi. Unlike area weights, these are continuous when
/// a vertex splits in two or an edge gains a kink.
void weigh_by_turning(std::span<ManifoldPoint> outline);

/// Faces at an angle with sine `tilt` touch at corners, where the choice of faces is arbitrary. So as the
/// tilt grows, each weight blends to 1/4, and corners close together count as one. Only the deepest four
/// bear.
void weigh_as_corners(std::span<ManifoldPoint> outline, double tilt);

/// For a whole rim, from its deepest point on. Four points of a quarter each bear what the ring does while it
/// is all pressed, and a quarter when it is tilted. These weights do not depend on the tilt, so they store no
/// energy.
void weigh_as_square(std::span<ManifoldPoint> rim);

/// Reduces points to their convex hull as seen along `view`, in order.
void keep_hull(std::vector<ManifoldPoint>& points, const Vec3& view, double tolerance);

inline constexpr std::size_t most_sectors = 24;

/// Manifold reduction: merges points, sorted deepest first, into one for each angular sector round their
/// mean, and sums their weights. Returns how many remain, at the front.
std::size_t merge_by_sector(std::span<ManifoldPoint> points, const Vec3& view);

/// The mean distance from the origin along a segment, to 0.3%.
double mean_distance_along(const Vec3& from, const Vec3& to);

}  // namespace jounce::collision::detail
