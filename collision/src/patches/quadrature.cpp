// Mass properties, by Gauss quadrature over each cell.
#include <algorithm>
#include <cmath>
#include <utility>

#include "cells.hpp"

namespace jounce::collision::detail::bezier {
namespace {

struct Abscissa {
  double place;
  double weight;
};

/// Gauss and Legendre's rule on [0, 1].
std::vector<Abscissa> gauss_rule(int count) {
  std::vector<Abscissa> rule;
  for (int i = 0; i < count; ++i) {
    double x = std::cos(pi * (i + 0.75) / (count + 0.5));
    double slope = 0;
    for (int step = 0; step < 6; ++step) {
      double value = x;
      double lower = 1;
      for (int n = 2; n <= count; ++n)
        lower = std::exchange(value, ((2 * n - 1) * x * value - (n - 1) * lower) / n);
      slope = count * (x * value - lower) / (square(x) - 1);
      x -= value / slope;
    }
    rule.push_back({(1 - x) / 2, 1 / ((1 - square(x)) * square(slope))});
  }
  return rule;
}

}  // namespace

Volume integrate(const Cells& cells) {
  // Exact for a polynomial solid, whose second moments have five times its degree.
  int degree = 3;
  for (const Piece& piece : cells.pieces().all)
    degree = std::max({degree, piece.degrees[0], piece.degrees[1]});
  const std::vector<Abscissa> rule = gauss_rule((5 * degree + 1) / 2);
  // A solid is the sum of thin cones from the centre.
  const Vec3 shares = cells.is_solid() ? Vec3(1.0 / 3, 1.0 / 4, 1.0 / 5) : Vec3::Ones();
  double size = 0;
  Vec3 first = Vec3::Zero();
  Mat3 second = Mat3::Zero();
  for (const Cell& cell : cells.all()) {
    const Piece& piece = cells.piece_of(cell);
    for (const Abscissa& u : rule) {
      for (const Abscissa& v : rule) {
        const Jet jet = piece.jet(cell.window.at({u.place, v.place}));
        const Vec3 point = piece.origin + jet.point;
        const double part = u.weight * v.weight * cell.window.size().prod() *
                            (cells.is_solid() ? piece.facing * point.dot(jet.area()) : jet.area().norm());
        size += shares[0] * part;
        first += shares[1] * part * point;
        second += shares[2] * part * (point * point.transpose());
      }
    }
  }
  const Vec3 centroid = first / size;
  second -= size * (centroid * centroid.transpose());
  return {size, cells.pieces().centre + centroid, second.trace() * Mat3::Identity() - second};
}

}  // namespace jounce::collision::detail::bezier
