#pragma once

#include <array>
#include <span>
#include <vector>

#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

/// Cuts `polygon` down to what lies within `window` as seen along `view`. The window runs anticlockwise
/// about `view`; an empty one is unbounded.
void clip_polygon(std::vector<Vec3>& polygon, std::span<const Vec3> window, const Vec3& view,
                  double tolerance, std::vector<Vec3>& scratch);

/// The same for a segment. False if nothing is left.
bool clip_segment(std::array<Vec3, 2>& segment, std::span<const Vec3> window, const Vec3& view,
                  double tolerance);

/// Weighs each corner of a convex outline by its share of the full turn. Unlike shares of area, these
/// do not jump when a corner splits in two or an edge gains a kink.
void weigh_by_turning(std::span<ManifoldPoint> outline);

/// Faces that meet at an angle with sine `tilt` touch at corners, and which two faces were picked there is
/// chance. So as the tilt grows, each corner tends to a quarter, and corners close together count as one.
void weigh_as_corners(std::span<ManifoldPoint> outline, double tilt);

/// Reduces points to their convex hull as seen along `view`, in order.
void keep_hull(std::vector<ManifoldPoint>& points, const Vec3& view, double tolerance);

inline constexpr std::size_t most_sectors = 24;

/// Reduces points that are sorted deepest first to one in each sector round their middle, with the weight of
/// all in it. Returns how many are left at the front.
std::size_t merge_by_sector(std::span<ManifoldPoint> points, const Vec3& view);

/// The mean distance from the origin along a segment, to 0.3%.
double mean_distance_along(const Vec3& from, const Vec3& to);

}  // namespace jounce::collision::detail
