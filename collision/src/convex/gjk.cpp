#include <array>
#include <cmath>

#include "separation.hpp"

namespace jounce::collision::detail {
namespace {

constexpr int most_iterations = 96;

/// Up to four points, and the weights of the point among them that is nearest to the origin.
struct Simplex {
  std::array<Support, 4> points;
  std::array<double, 4> weights{};
  int size = 0;
  Vec3 nearest = Vec3::Zero();
};

Simplex nearest_on_segment(const Support& p, const Support& q) {
  const Vec3 along = q.difference - p.difference;
  const double t = -p.difference.dot(along) / along.squaredNorm();
  if (!(t > 0)) return {{p, p, p, p}, {1}, 1, p.difference};
  if (t >= 1) return {{q, q, q, q}, {1}, 1, q.difference};
  return {{p, q, q, q}, {1 - t, t}, 2, p.difference + t * along};
}

void keep_nearer(Simplex& best, const Simplex& other) {
  if (best.size == 0 || other.nearest.squaredNorm() < best.nearest.squaredNorm()) best = other;
}

Simplex nearest_on_triangle(const Support& p, const Support& q, const Support& r) {
  const Vec3 normal = (q.difference - p.difference).cross(r.difference - p.difference);
  const double area = normal.squaredNorm();
  const double wp = normal.dot(q.difference.cross(r.difference));
  const double wq = normal.dot(r.difference.cross(p.difference));
  const double wr = normal.dot(p.difference.cross(q.difference));
  if (wp > 0 && wq > 0 && wr > 0) {
    const double sum = wp + wq + wr;
    return {{p, q, r, r}, {wp / sum, wq / sum, wr / sum}, 3, normal * (normal.dot(p.difference) / area)};
  }
  Simplex best{{p, p, p, p}};
  if (!(wp > 0)) keep_nearer(best, nearest_on_segment(q, r));
  if (!(wq > 0)) keep_nearer(best, nearest_on_segment(r, p));
  if (!(wr > 0)) keep_nearer(best, nearest_on_segment(p, q));
  return best;
}

/// The nearest part of the simplex joined by `added`; of size 0 if it holds the origin.
Simplex nearest_with(const Simplex& old, const Support& added) {
  if (old.size == 1) return nearest_on_segment(old.points[0], added);
  if (old.size == 2) return nearest_on_triangle(old.points[0], old.points[1], added);
  Simplex best{old.points};
  for (std::size_t i = 0; i < 3; ++i) {
    const Support& p = old.points[i];
    const Support& q = old.points[(i + 1) % 3];
    const Vec3& tip = added.difference;
    const Vec3 normal = (p.difference - tip).cross(q.difference - tip);
    const bool origin_outside = normal.dot(tip) * normal.dot(old.points[(i + 2) % 3].difference - tip) >= 0;
    if (origin_outside) keep_nearer(best, nearest_on_triangle(p, q, added));
  }
  return best;
}

}  // namespace

std::optional<Separation> core_distance(const Placed& a, const Placed& b, double margin) {
  // Nearer than this, the direction of the gap is too noisy to use.
  const double touching = 1e-7 * pair_scale(a, b);
  const double tolerance = 1e-11 * pair_scale(a, b);
  const Support start = support(a, b, b.origin - a.origin);
  Simplex simplex{{start, start, start, start}, {1}, 1, start.difference};
  Separation best{Vec3::UnitZ(), infinity};
  for (int iteration = 0; iteration < most_iterations; ++iteration) {
    const double distance = simplex.nearest.norm();
    if (distance < touching) return std::nullopt;
    const Vec3 normal = -simplex.nearest / distance;
    const Support added = support(a, b, normal);
    const double depth = added.difference.dot(normal);
    if (depth < best.depth) {
      best.normal = normal;
      best.depth = depth;
    }
    if (-depth > margin) return best;
    if (distance + depth < tolerance) break;
    const Simplex next = nearest_with(simplex, added);
    if (next.size == 0) return std::nullopt;
    if (next.nearest.squaredNorm() >= simplex.nearest.squaredNorm()) break;
    simplex = next;
  }
  if (best.depth >= 0) return std::nullopt;
  Vec3 witness = Vec3::Zero();
  for (std::size_t i = 0; i < static_cast<std::size_t>(simplex.size); ++i) {
    witness += simplex.weights[i] * simplex.points[i].on_b;
  }
  best.witness = witness;
  return best;
}

}  // namespace jounce::collision::detail
