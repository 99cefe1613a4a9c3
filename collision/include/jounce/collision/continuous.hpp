// When moving points, edges and triangles first touch. Whether they do is decided exactly for the numbers as
// given, with no tolerance: no touch is missed and none is made up. That covers motion within a plane,
// parallel edges, edges and triangles that have collapsed, and a touch for one instant, at either end too.
//
// Any number of threads may ask at once. Each function throws InputError for a point that is not finite.
#pragma once

#include <Eigen/Core>
#include <array>
#include <optional>

namespace jounce::collision {

/// A vertex and then a triangle, or one edge and then the other. Each point moves in a straight line, from
/// its start at time 0 to its end at time 1.
using Points = std::array<Eigen::Vector3d, 4>;

/// The time of the first touch, rounded down to a multiple of 2^-40. So it is never late, and early by less
/// than 1e-12.
std::optional<double> vertex_face_impact(const Points& start, const Points& end);
/// As vertex_face_impact.
std::optional<double> edge_edge_impact(const Points& start, const Points& end);

struct SegmentHit {
  double fraction = 0;  ///< Of the way along the segment, to within 1e-12.
  Eigen::Vector3d point = Eigen::Vector3d::Zero();
  /// Of the triangle's corners at that point. None is negative, and they add up to 1.
  Eigen::Vector3d weights = Eigen::Vector3d::Zero();
};

/// The first point of a segment that is on a triangle, from either side or within its plane. Nothing slips
/// between triangles that share an edge, or between segments that share an end.
std::optional<SegmentHit> segment_triangle_hit(const Eigen::Vector3d& from, const Eigen::Vector3d& to,
                                               const std::array<Eigen::Vector3d, 3>& triangle);

}  // namespace jounce::collision
