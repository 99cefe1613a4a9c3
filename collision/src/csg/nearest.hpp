#pragma once

#include "creases.hpp"

namespace jounce::collision::detail::csg {

/// Finds the nearest point of a solid's boundary. The assembly must outlive it.
class Boundary {
 public:
  Boundary(const Assembly& assembly, implicit::Contour contour);

  [[nodiscard]] const implicit::Contour& contour() const { return contour_; }
  [[nodiscard]] ClosestPoint nearest(const Vec3& point) const;

 private:
  [[nodiscard]] std::pair<double, Index> bound_at(const Vec3& point, Index at) const;
  void try_face(Index surface, const Vec3& start, Search& search) const;
  [[nodiscard]] std::optional<Vec3> closest_on_function(Index surface, const Vec3& start,
                                                        const Vec3& from) const;
  /// `least` is a lower bound on the distance.
  void search_everywhere(double least, Search& search) const;
  void search_round(const Vec3& point, Search& search) const;

  const Assembly& assembly_;
  implicit::Contour contour_;
  MeshTree tree_;
  std::vector<Aabb> faces_;  ///< Round what the boundary has of each surface.
  Creases creases_;
  bool has_function_ = false;
};

}  // namespace jounce::collision::detail::csg
