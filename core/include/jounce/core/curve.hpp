#pragma once

#include <vector>

namespace jounce {

/// A function that is linear between its points, and goes on along its first and last segments.
class Curve {
 public:
  struct Point {
    double x = 0;
    double y = 0;
    friend bool operator==(const Point&, const Point&) = default;
  };

  /// Throws InputError unless there are two points, all is finite and x rises.
  explicit Curve(std::vector<Point> points);

  [[nodiscard]] double at(double x) const;
  /// At a point, that of the segment after it.
  [[nodiscard]] double slope(double x) const;
  /// From the first point to `x`.
  [[nodiscard]] double integral(double x) const;
  [[nodiscard]] const std::vector<Point>& points() const { return points_; }

 private:
  [[nodiscard]] std::size_t segment(double x) const;
  [[nodiscard]] double slope_of(std::size_t segment) const;

  std::vector<Point> points_;
  std::vector<double> integrals_;
};

}  // namespace jounce
