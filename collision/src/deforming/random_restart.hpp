#pragma once

#include <algorithm>
#include <array>
#include <random>

#include "walked_surface.hpp"

namespace jounce::collision::detail::deforming {

using Surfaces = std::array<WalkedSurface, 2>;

/// A random restart of the local search: two particles that approach each other from random places. They hop
/// between vertices, which is far cheaper than measuring triangles.
class RandomRestart {
 public:
  /// Starts on the triangles that hold the nearest two of a few random points.
  RandomRestart(const Surfaces& surfaces, std::mt19937_64& random) {
    const std::array a = draw(surfaces[0], random);
    const std::array b = draw(surfaces[1], random);
    double least = infinity;
    for (const Sample& one : a) {
      for (const Sample& other : b) {
        const double squared = (one.point - other.point).squaredNorm();
        if (squared < least) starts_ = {one.triangle, other.triangle};
        least = std::min(least, squared);
      }
    }
    for (std::size_t side = 0; side < 2; ++side) {
      const auto [p, q, r] = surfaces[side].corners(starts_[side]).corners;
      vertices_[side] = surfaces[side].triangle(starts_[side])[0];
      points_[side] = p;
      near_ = std::max({near_, 4 * (q - p).squaredNorm(), 4 * (r - p).squaredNorm()});
    }
  }

  /// Each goes to the neighbour that is nearest to the other. False once they have stopped.
  bool hop(const Surfaces& surfaces) {
    const double before = squared_distance();
    is_moving_ = is_moving_ && before > near_;
    if (!is_moving_) return false;
    for (std::size_t side = 0; side < 2; ++side) {
      vertices_[side] = surfaces[side].hop(vertices_[side], points_[1 - side]);
      points_[side] = surfaces[side].point(vertices_[side]);
    }
    is_moving_ = squared_distance() < before;
    return is_moving_;
  }

  /// The triangles that the particles are on.
  [[nodiscard]] std::array<Index, 2> triangles(const Surfaces& surfaces) const {
    std::array<Index, 2> found = starts_;
    for (std::size_t side = 0; side < 2; ++side) {
      if (vertices_[side] != surfaces[side].triangle(starts_[side])[0])
        found[side] = surfaces[side].around(vertices_[side]).front();
    }
    return found;
  }
  [[nodiscard]] Vec3 toward_b() const { return unit_or(points_[1] - points_[0], Vec3::UnitZ()); }

 private:
  struct Sample {
    Index triangle;
    Vec3 weights;
    Vec3 point;
  };
  using Samples = std::array<Sample, 4>;

  static Samples draw(const WalkedSurface& surface, std::mt19937_64& random) {
    Samples samples;
    for (Sample& sample : samples) {
      const std::uint64_t bits = random();
      const auto share = [&](unsigned shift) {
        return 0x1p-16 * static_cast<double>((bits >> shift) & 0xffffU);
      };
      const auto [low, high] = std::minmax({share(0), share(16)});
      sample.triangle = static_cast<Index>(((bits >> 32U) * surface.triangle_count()) >> 32U);
      sample.weights = {low, high - low, 1 - high};
    }
    // In a loop of its own, the reads from all over the mesh overlap.
    for (Sample& sample : samples) sample.point = surface.blend(sample.triangle, sample.weights);
    return samples;
  }

  [[nodiscard]] double squared_distance() const { return (points_[1] - points_[0]).squaredNorm(); }

  std::array<Index, 2> starts_{};
  std::array<Index, 2> vertices_{};
  std::array<Vec3, 2> points_;
  double near_ = 0;  ///< Within this squared distance, a vertex no longer stands for its triangles.
  bool is_moving_ = true;
};

}  // namespace jounce::collision::detail::deforming
