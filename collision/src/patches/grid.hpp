// Lines of constant u and v over a piece, as close as a tolerance needs them.
#pragma once

#include <span>

#include "piece.hpp"

namespace jounce::collision::detail::bezier {

using Facet = std::array<Vec3, 3>;

/// How far `point` is from the nearest of the triangles.
double distance_to(std::span<const Facet> facets, const Vec3& point);

class Grid {
 public:
  explicit Grid(const Piece& piece);

  /// Halves the gaps between lines until each window is within `tolerance` of two triangles.
  void refine(double tolerance, double weld);
  /// About how many triangles that would make.
  [[nodiscard]] double estimate_triangles(double tolerance) const;

  /// Rising, from 0 to 1.
  [[nodiscard]] const std::vector<double>& lines(int axis) const { return lines_.at(axis); }
  [[nodiscard]] Index count(int axis) const { return count_of(lines_.at(axis)) - 1; }
  [[nodiscard]] Window window(Index i, Index j) const {
    return {{lines_[0][i], lines_[1][j]}, {lines_[0][i + 1], lines_[1][j + 1]}};
  }
  /// Whether the window is better cut from its lowest corner to its highest than the other way.
  [[nodiscard]] bool is_cut_rising(Index i, Index j) const { return fits_[i * count(1) + j].is_cut_rising; }

 private:
  /// How far a window strays from straight and flat.
  struct Fit {
    Vec2 sag = Vec2::Zero();      ///< Of its lines along each parameter, from their chords.
    Vec2 chord = Vec2::Zero();    ///< The longest of those.
    Vec2 weights = Vec2::Ones();  ///< The greatest ratio along each.
    double bulge = 0;             ///< Of its inside, from its two triangles.
    bool is_cut_rising = true;
  };

  [[nodiscard]] Fit fit(const Window& window) const;

  const Piece* piece_;
  std::array<std::vector<double>, 2> lines_{{{0, 1}, {0, 1}}};
  std::vector<Fit> fits_;
};

}  // namespace jounce::collision::detail::bezier
