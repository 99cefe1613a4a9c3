#include "covered_volume.hpp"

#include <algorithm>
#include <cmath>

#include "../convex/separation.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::collision::detail {
namespace {

/// Of a thickness. Parts that overlap by less only touch.
constexpr double least_cover = 1e-9;

using Stretches = std::vector<std::array<double, 2>>;

/// Appends the stretches of a ray that lie within a solid.
void add_stretches(const Shape& solid, const Ray& ray, Stretches& out) {
  const double step = least_cover * solid.geometry().thickness();
  double entry = 0;
  for (double at = 0;;) {
    const std::optional<RayHit> hit = cast_ray(solid, {}, {ray.origin + at * ray.direction, ray.direction});
    if (!hit) return;
    at += hit->distance;
    if (hit->normal.dot(ray.direction) > 0) out.push_back({entry, at});
    entry = at;
    at += step + 1e-12 * at;
  }
}

/// A solid's integrals of 1, x and x x^T.
struct Moments {
  double volume = 0;
  Vec3 first = Vec3::Zero();
  Mat3 second = Mat3::Zero();

  void add_rod(const Vec3& from, const Vec3& to, double section) {
    const Vec3 middle = (from + to) / 2;
    const double own = section * (to - from).norm();
    volume += own;
    first += own * middle;
    second += own * (middle * middle.transpose() + (to - from) * (to - from).transpose() / 12);
  }
};

/// `solids` holds a leaf and then those that cover it. The moments are about the middle of `region`.
Moments moments_of_cover(const std::vector<Shape>& solids, const Aabb& region, int rays_across) {
  // Rays that are parallel to no face give lengths that vary continuously, so the midpoint rule is second
  // order.
  const Vec3 slant(0.371, 0.283, 1);
  const Vec3 along = slant.cwiseProduct(region.size());
  const Vec3 direction = along.normalized();
  const Vec3 cell = (Vec3::Ones() + slant).cwiseProduct(region.size()) / rays_across;
  Moments sum;
  Stretches own;
  Stretches others;
  for (int i = 0; i < rays_across; ++i) {
    for (int j = 0; j < rays_across; ++j) {
      const double middle = (rays_across - 1) / 2.0;
      const Vec3 start = Vec3((i - middle) * cell.x(), (j - middle) * cell.y(), 0) - along;
      const Ray ray{region.centre() + start, direction};
      own.clear();
      others.clear();
      add_stretches(solids.front(), ray, own);
      for (std::size_t k = 1; k < solids.size() && !own.empty(); ++k) add_stretches(solids[k], ray, others);
      std::ranges::sort(others);
      for (auto [from, to] : own) {
        for (const auto& [entry, exit] : others) {
          from = std::max(from, entry);
          const double end = std::min(to, exit);
          if (end <= from) continue;
          sum.add_rod(start + from * direction, start + end * direction, cell.x() * cell.y() * direction.z());
          from = end;
        }
      }
    }
  }
  return sum;
}

Shape shape_at(const Leaf& leaf, const Pose& pose) {
  Leaf placed = leaf;
  placed.pose = pose;
  return Shape(Geometry({std::move(placed)}));
}

}  // namespace

std::vector<Volume> covered_volumes(const Geometry& geometry) {
  const std::vector<Leaf>& leaves = geometry.leaves();
  // The errors of many parts average out.
  const int rays_across = std::clamp(static_cast<int>(640 / std::sqrt(leaves.size())), 16, 64);
  std::vector<Volume> covered;
  for (Index i = 1; i < leaves.size(); ++i) {
    if (leaves[i].is_sheet()) continue;
    const Placed own(leaves[i], {});
    std::vector<Shape> solids{shape_at(leaves[i], {})};
    Aabb region;
    geometry.tree().overlapping(geometry.place(i, {}).bounds(), [&](Index j) {
      if (j >= i || leaves[j].is_sheet()) return;
      const Pose pose = inverse(leaves[i].pose) * leaves[j].pose;
      const Placed other(leaves[j], pose);
      const bool are_convex = !leaves[i].mesh && !leaves[j].mesh;
      if (are_convex && separate(own, other, 0).depth <= least_cover * pair_scale(own, other)) return;
      solids.push_back(shape_at(leaves[j], pose));
      region.include(other.bounds());
    });
    region = {region.low.cwiseMax(own.bounds().low), region.high.cwiseMin(own.bounds().high)};
    if (!(region.size().minCoeff() > 0)) continue;
    const Moments sum = moments_of_cover(solids, region, rays_across);
    if (sum.volume == 0) continue;
    const Vec3 centroid = sum.first / sum.volume;
    const Mat3 turn = leaves[i].pose.orientation.toRotationMatrix();
    const Mat3 spread = turn * (sum.second - sum.first * centroid.transpose()) * turn.transpose();
    covered.push_back({sum.volume, leaves[i].pose * Vec3(region.centre() + centroid),
                       spread.trace() * Mat3::Identity() - spread});
  }
  return covered;
}

}  // namespace jounce::collision::detail
