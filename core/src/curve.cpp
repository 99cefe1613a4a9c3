#include "jounce/core/curve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/error.hpp"

namespace jounce {

Curve::Curve(std::vector<Point> points) : points_(std::move(points)), integrals_{0} {
  if (points_.size() < 2) throw InputError("the curve is too short. Give at least two rows [x, y].");
  for (std::size_t i = 0; i < points_.size(); ++i) {
    const Point& point = points_[i];
    if (!(std::abs(point.x) <= 1e30 && std::abs(point.y) <= 1e30)) {
      throw InputError(std::to_string(i), "a number is not finite, or is beyond 1e30. Write it in SI units.");
    }
    if (i == 0) continue;
    const Point& before = points_[i - 1];
    if (!(point.x - before.x > 1e-30)) {
      throw InputError(std::to_string(i),
                       fmt::format("{:g} follows {:g} in the first column. Make it rise; for a sudden "
                                   "change, put two rows close together.",
                                   point.x, before.x));
    }
    integrals_.push_back(integrals_.back() + (point.x - before.x) * (point.y + before.y) / 2);
  }
}

std::size_t Curve::segment(double x) const {
  const auto after = std::ranges::upper_bound(points_.begin() + 1, points_.end() - 1, x, {}, &Point::x);
  return static_cast<std::size_t>(after - points_.begin()) - 1;
}

double Curve::slope_of(std::size_t segment) const {
  return (points_[segment + 1].y - points_[segment].y) / (points_[segment + 1].x - points_[segment].x);
}

double Curve::slope(double x) const { return slope_of(segment(x)); }

double Curve::at(double x) const {
  const std::size_t i = segment(x);
  return points_[i].y + (x - points_[i].x) * slope_of(i);
}

double Curve::integral(double x) const {
  const std::size_t i = segment(x);
  const double along = x - points_[i].x;
  return integrals_[i] + along * (points_[i].y + along * slope_of(i) / 2);
}

}  // namespace jounce
