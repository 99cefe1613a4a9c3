// The curves where a solid's faces meet, and their corners.
#pragma once

#include "../implicit/contour.hpp"
#include "assembly.hpp"

namespace jounce::collision::detail::csg {

/// The nearest point of the boundary that has been found so far.
struct Search {
  Vec3 from;
  double distance;  ///< Only what is nearer counts.
  bool is_found = false;
  ClosestPoint::Type type = ClosestPoint::Type::face;
  Vec3 point = Vec3::Zero();
  Vec3 outward = Vec3::Zero();  ///< At an edge or a vertex, only roughly.
  Index surface = 0;            ///< Of a face.
  Vec3 tangent = Vec3::Zero();
  Vec3 curvature = Vec3::Zero();  ///< Of an edge: how its tangent changes along it.

  /// In a tie a face wins over an edge, and an edge over a vertex.
  [[nodiscard]] bool is_improved_by(const Vec3& other, ClosestPoint::Type other_type, double noise) const {
    const double bias = is_found ? noise * (static_cast<int>(other_type) - static_cast<int>(type)) : 0;
    return (other - from).norm() < distance + bias;
  }
  void take(const Vec3& other, ClosestPoint::Type other_type, const Vec3& other_outward) {
    distance = (other - from).norm();
    is_found = true;
    type = other_type;
    point = other;
    outward = other_outward;
  }
};

class Creases {
 public:
  /// The assembly must outlive it.
  Creases(const Assembly& assembly, const implicit::Contour& contour);

  void improve(Search& search) const;
  /// Slides along the curve where two surfaces meet, from near `start` and in steps of at most `stride`.
  void try_curve(const std::array<Index, 2>& surfaces, const Vec3& start, double stride,
                 Search& search) const;
  /// The same for the point where three meet.
  void try_corner(const std::array<Index, 3>& surfaces, const Vec3& start, Search& search) const;

 private:
  /// A short stretch of a crease.
  struct Arc {
    std::array<Vec3, 2> ends;
    std::array<Vec3, 2> tangents;  ///< Unit length, toward the second end.
    std::array<Index, 2> surfaces;
    bool is_regular;  ///< If not, as where a crease forks or fades, the tangents tell nothing.
  };

  void add_corners(const implicit::Contour& contour);
  void try_arc(const Arc& arc, Search& search) const;
  void try_arc_of_function(const Arc& arc, double share, Search& search) const;
  /// Roughly the outward normal; zero if the point, on both surfaces, is not on the boundary.
  [[nodiscard]] Vec3 outward_at(const std::array<Index, 2>& surfaces, const Vec3& point) const;

  const Assembly& assembly_;
  std::vector<Arc> arcs_;
  std::vector<std::pair<Vec3, Vec3>> corners_;  ///< Each a point, and roughly the outward normal.
  AabbTree tree_;                               ///< Over the arcs, then the corners.
};

}  // namespace jounce::collision::detail::csg
