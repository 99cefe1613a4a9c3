#include "sampling.hpp"

#include <cmath>

namespace jounce::detail {
namespace {

using collision::detail::ManifoldPoint;

double area_of(const ManifoldPoint& p, const ManifoldPoint& q, const ManifoldPoint& r, const Vec3& normal) {
  return std::abs((q.position - p.position).cross(r.position - p.position).dot(normal)) / 2;
}

void add_triangle(const ManifoldPoint& p, const ManifoldPoint& q, const ManifoldPoint& r, double weight,
                  std::vector<Cell>& cells) {
  const ManifoldPoint centroid = between(between(p, q, 0.5), r, 1.0 / 3, 0.75 * weight);
  const auto corner = [&](const ManifoldPoint& at) {
    return ManifoldPoint{at.position, at.depth, weight / 12};
  };
  Cell cell{{corner(p), corner(q), corner(r), centroid}, 4, 0};
  // The mean distance from the centroid is about 0.92 of the root mean square, in a triangle as in a disc.
  double variance = 0;
  for (const ManifoldPoint* at : {&p, &q, &r})
    variance += (at->position - centroid.position).squaredNorm() / 12;
  cell.mean_radius = 0.92 * std::sqrt(variance);
  cells.push_back(cell);
}

void cut_fan(std::span<const ManifoldPoint> outline, const Vec3& normal, double weight_per_area, int rings,
             std::vector<Cell>& cells) {
  if (outline.size() < 3) return;
  ManifoldPoint hub = outline.front();
  for (std::size_t i = 1; i < outline.size(); ++i)
    hub = between(hub, outline[i], 1 / static_cast<double>(i + 1));
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const ManifoldPoint& left = outline[i];
    const ManifoldPoint& right = outline[(i + 1) % outline.size()];
    const double weight = weight_per_area * area_of(hub, left, right, normal) / (rings * rings);
    if (!(weight > 0)) continue;
    const auto node = [&](int ring, int step) {
      return between(hub, between(left, right, ring > 0 ? 1.0 * step / ring : 0), 1.0 * ring / rings);
    };
    for (int ring = 0; ring < rings; ++ring) {
      for (int step = 0; step <= ring; ++step) {
        add_triangle(node(ring, step), node(ring + 1, step), node(ring + 1, step + 1), weight, cells);
        if (step < ring)
          add_triangle(node(ring, step), node(ring + 1, step + 1), node(ring, step + 1), weight, cells);
      }
    }
  }
}

/// Clips an outline to low < depth <= high.
void keep_between(std::span<const ManifoldPoint> outline, double low, double high,
                  std::vector<ManifoldPoint>& part) {
  part.clear();
  const ManifoldPoint* from = &outline.back();
  for (const ManifoldPoint& to : outline) {
    for (const double level : to.depth > from->depth ? std::array{low, high} : std::array{high, low}) {
      if ((from->depth > level) != (to.depth > level))
        part.push_back(between(*from, to, (from->depth - level) / (from->depth - to.depth)));
    }
    if (to.depth > low && to.depth <= high) part.push_back(to);
    from = &to;
  }
}

}  // namespace

void cut_face(std::span<const ManifoldPoint> outline, const Vec3& normal, double weight, int rings,
              std::span<const double> contours, NewContacts::Cutting& cutting) {
  const double area = collision::detail::measure_outline(outline, normal).area;
  if (!(area > 0)) return;
  double high = infinity;
  for (std::size_t i = 0; i <= contours.size(); ++i) {
    const double low = i < contours.size() ? contours[i] : -infinity;
    if (low == high) continue;
    keep_between(outline, low, high, cutting.part);
    cut_fan(cutting.part, normal, weight / area, rings, cutting.cells);
    high = low;
  }
}

void cut_line(const ManifoldPoint& from, const ManifoldPoint& to, double weight, int count,
              std::vector<Cell>& cells) {
  const double length = (to.position - from.position).norm() / count;
  for (int i = 0; i < count; ++i) {
    // Simpson's rule.
    const auto at = [&](double t, double share) {
      return between(from, to, (i + t) / count, share * weight / count);
    };
    cells.push_back({{at(0, 1.0 / 6), at(0.5, 2.0 / 3), at(1, 1.0 / 6), at(1, 0)}, 3, length / 4});
  }
}

}  // namespace jounce::detail
