#include "grid.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "../convex/gjk.hpp"

namespace jounce::collision::detail::bezier {
namespace {

// An arc of about 60 degrees. However small a tube is, it then stays open.
constexpr double most_sag_per_chord = 0.13;
// Beyond this, a bend of the surface could fall between two samples.
constexpr double most_weight_step = 2;
constexpr double narrowest_gap = 1e-8;

double distance_to_chord(const Vec3& from, const Vec3& to, const Vec3& point) {
  const Vec3 chord = to - from;
  const double length2 = chord.squaredNorm();
  const double share = length2 > 0 ? std::clamp(chord.dot(point - from) / length2, 0.0, 1.0) : 0;
  return (from + share * chord - point).norm();
}

}  // namespace

double distance_to(std::span<const Facet> facets, const Vec3& point) {
  double least = infinity;
  for (const auto& [a, b, c] : facets) {
    const auto vertex = [&](const Vec3& corner, Index id) {
      return SimplexVertex::of({point, 0}, {corner, id});
    };
    Simplex simplex;
    simplex.start({vertex(a, 0), vertex(b, 1), vertex(c, 2)}, 3);
    least = std::min(least, simplex.length());
  }
  return least;
}

Grid::Grid(const Piece& piece) : piece_(&piece), fits_{fit({})} {}

Grid::Fit Grid::fit(const Window& window) const {
  Fit fit;
  std::array<std::array<Vec3, 5>, 3> along;
  for (const int axis : {0, 1}) {
    for (int line = 0; line < 3; ++line) {
      std::array<Vec3, 5>& points = along.at(line);
      Eigen::Matrix<double, 5, 1> weights;
      for (int k = 0; k < 5; ++k) {
        const Vec2 share(k / 4.0, line / 2.0);
        const Vec4 point = piece_->weighted_point(window.at(axis == 0 ? share : share.reverse()));
        points.at(k) = unweighted(point);
        weights[k] = point.w();
      }
      for (int k = 1; k < 4; ++k)
        fit.sag[axis] = std::max(fit.sag[axis], distance_to_chord(points[0], points[4], points.at(k)));
      fit.chord[axis] = std::max(fit.chord[axis], (points[4] - points[0]).norm());
      fit.weights[axis] = std::max(fit.weights[axis], weights.maxCoeff() / weights.minCoeff());
    }
  }
  const auto bulge_over = [&](const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    const std::array<Facet, 2> facets{{{a, b, c}, {a, c, d}}};
    // Triangles that fold over each other would reach outside a window that is not convex.
    const bool folds = (b - a).cross(c - a).dot((c - a).cross(d - a)) < 0;
    return std::pair(folds, std::max({distance_to(facets, along[1][1]), distance_to(facets, along[1][2]),
                                      distance_to(facets, along[1][3])}));
  };
  const auto rising = bulge_over(along[0][0], along[2][0], along[2][4], along[0][4]);
  const auto falling = bulge_over(along[2][0], along[2][4], along[0][4], along[0][0]);
  fit.is_cut_rising = rising <= falling;
  fit.bulge = std::min(rising, falling).second;
  return fit;
}

void Grid::refine(double tolerance, double weld) {
  for (;;) {
    std::array<std::vector<bool>, 2> halved{std::vector<bool>(count(0)), std::vector<bool>(count(1))};
    for (Index k = 0; k < fits_.size(); ++k) {
      const Fit& fit = fits_[k];
      const std::array<Index, 2> gap{k / count(1), k % count(1)};
      bool is_cut = false;
      for (const int axis : {0, 1}) {
        const double most = std::min(tolerance, std::max(most_sag_per_chord * fit.chord[axis], 100 * weld));
        if (fit.sag[axis] > most || fit.weights[axis] > most_weight_step)
          is_cut = halved.at(axis)[gap.at(axis)] = true;
      }
      if (is_cut || !(fit.bulge > tolerance)) continue;
      // If the sags do not account for the bulge, the window is twisted.
      const Vec2& error = fit.bulge > 2 * fit.sag.sum() ? fit.chord : fit.sag;
      const int axis = error[0] >= error[1] ? 0 : 1;
      halved.at(axis)[gap.at(axis)] = true;
    }
    // For each new gap, the old one that it is; no_index for a half.
    std::array<std::vector<Index>, 2> kept;
    const Index old_columns = count(1);
    for (const int axis : {0, 1}) {
      const std::vector<double> old = std::exchange(lines_.at(axis), {0.0});
      for (Index i = 0; i + 1 < old.size(); ++i) {
        const bool is_halved = halved.at(axis)[i] && old[i + 1] - old[i] > narrowest_gap;
        if (is_halved) lines_.at(axis).push_back((old[i] + old[i + 1]) / 2);
        lines_.at(axis).push_back(old[i + 1]);
        kept.at(axis).insert(kept.at(axis).end(), is_halved ? 2 : 1, is_halved ? no_index : i);
      }
    }
    if (kept[0].size() * kept[1].size() == fits_.size()) return;
    const std::vector<Fit> old = std::exchange(fits_, {});
    for (Index i = 0; i < count(0); ++i) {
      for (Index j = 0; j < count(1); ++j) {
        const bool is_new = kept[0][i] == no_index || kept[1][j] == no_index;
        fits_.push_back(is_new ? fit(window(i, j)) : old[kept[0][i] * old_columns + kept[1][j]]);
      }
    }
  }
}

double Grid::estimate_triangles(double tolerance) const {
  // A line runs across the whole piece, so the worst window of a strip decides. Halving overshoots.
  const auto parts = [&](double sag) {
    return sag <= tolerance ? 1 : std::max(2.0, 1.4 * std::sqrt(sag / tolerance));
  };
  std::array<std::vector<double>, 2> sags{std::vector<double>(count(0)), std::vector<double>(count(1))};
  double by_bulge = 0;
  for (Index k = 0; k < fits_.size(); ++k) {
    const Fit& fit = fits_[k];
    sags[0][k / count(1)] = std::max(sags[0][k / count(1)], fit.sag[0]);
    sags[1][k % count(1)] = std::max(sags[1][k % count(1)], fit.sag[1]);
    by_bulge += fit.bulge > 2 * fit.sag.sum() ? square(parts(fit.bulge)) : 1;
  }
  Vec2 by_sag = Vec2::Zero();
  for (const int axis : {0, 1}) {
    for (const double sag : sags.at(axis)) by_sag[axis] += parts(sag);
  }
  return 2 * std::max(by_sag.prod(), by_bulge);
}

}  // namespace jounce::collision::detail::bezier
