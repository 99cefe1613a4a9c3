// The first point of the cells on a ray. Seen along the ray, a part of a piece is halved until its net is
// clear of the ray, or Newton's method has found the one crossing that it can have, or it is too small to
// matter.
#include <algorithm>
#include <cmath>

#include "cells.hpp"

namespace jounce::collision::detail::bezier {
namespace {

// As a share of the size: a ray that passes this near may count as a hit.
constexpr double graze_tolerance = 1e-10;

// Along a straight line that runs across a curved piece's parameters, telling so near a miss from a hit would
// take seconds. After this many halvings of one cell, a coarser share does.
constexpr int patient_halvings = 4096;
constexpr double coarse_graze_tolerance = 1e-8;

double cross(const Vec2& a, const Vec2& b) { return a.x() * b.y() - a.y() * b.x(); }

class HitSearch {
 public:
  /// The ray is taken to be `width` wide, beyond rounding.
  HitSearch(const Cells& cells, const Ray& ray, double width)
      : cells_(cells),
        ray_(ray),
        start_(ray.origin - cells.pieces().centre),
        noise_(32 * epsilon * (cells.pieces().size + start_.norm())),
        slack_(noise_ + width),
        graze_(graze_tolerance * cells.pieces().size + 4 * slack_),
        reach_(ray.length + slack_) {
    const Vec3 side = ray.direction.unitOrthogonal();
    to_ray_ << side.transpose(), ray.direction.cross(side).transpose(), ray.direction.transpose();
    const auto entry_to = [&](const Aabb& box, const Mat3* to_box) {
      if (to_box == nullptr) return entry(box, start_, ray.direction);
      return entry(box, *to_box * start_, *to_box * ray.direction);
    };
    cells.search(entry_to, reach_, [&](const Cell& cell) {
      halvings_ = 0;
      search_within(cells.piece_of(cell), cell.window);
    });
  }

  [[nodiscard]] std::optional<RayHit> hit() const {
    if (piece_ == nullptr) return std::nullopt;
    Vec3 normal = piece_->facing * piece_->jet(piece_->regular_near(uv_, 1e-16)).area().normalized();
    if (!cells_.is_solid() && normal.dot(ray_.direction) > 0) normal = -normal;
    const double distance = std::clamp(distance_, 0.0, ray_.length);
    return RayHit{distance, ray_.origin + distance * ray_.direction, normal};
  }

  /// Whether the hit owes nothing to the ray's width.
  [[nodiscard]] bool is_exact() const { return is_exact_; }

 private:
  [[nodiscard]] double entry(const Aabb& box, const Vec3& start, const Vec3& direction) const {
    double in = -slack_;
    double out = infinity;
    for (int k = 0; k < 3; ++k) {
      const double low = box.low[k] - slack_ - start[k];
      const double high = box.high[k] + slack_ - start[k];
      if (direction[k] == 0) {
        if (low > 0 || high < 0) return infinity;
        continue;
      }
      in = std::max(in, (direction[k] > 0 ? low : high) / direction[k]);
      out = std::min(out, (direction[k] > 0 ? high : low) / direction[k]);
    }
    return in <= out ? in : infinity;
  }

  /// From the ray's origin, with z along the ray.
  [[nodiscard]] Vec3 seen(const Piece& piece, const Vec3& point) const {
    return to_ray_ * (point + (piece.origin - start_));
  }

  /// Leaves the net as it is seen, with its points not multiplied by their weights.
  Aabb project(const Piece& piece, const Window& window) {
    piece.cut(window, net_);
    Aabb box;
    for (int k = 0; k < net_.size(); ++k) {
      const Vec3 point = seen(piece, unweighted(net_.points[k]));
      net_.points[k].head<3>() = point;
      box.include(point);
    }
    return box;
  }

  /// The sum of the net's two sides along one parameter.
  [[nodiscard]] Vec3 mean_tangent(int axis) const {
    const Vec4 diagonal = net_.at(net_.rows - 1, net_.columns - 1) - net_.at(0, 0);
    const Vec4 other = net_.at(net_.rows - 1, 0) - net_.at(0, net_.columns - 1);
    return (diagonal + (axis == 0 ? 1 : -1) * other).head<3>();
  }

  [[nodiscard]] bool lies_beside(const Vec2& line) const {
    double low = infinity;
    double high = -infinity;
    for (int k = 0; k < net_.size(); ++k) {
      const double side = cross(line, net_.points[k].head<2>());
      low = std::min(low, side);
      high = std::max(high, side);
    }
    return std::max(low, -high) > slack_ * line.norm();
  }

  /// Whether the weighted net is seen one to one: no leg along u is parallel to one along v.
  [[nodiscard]] bool crosses_once(const Vec2& down, const Vec2& along) const {
    const double sign = cross(down, along) > 0 ? 1 : -1;
    const auto weighted = [&](int i, int j) { return Vec2(net_.at(i, j).w() * net_.at(i, j).head<2>()); };
    const auto follows = [&](const Vec2& leg, const Vec2& own, const Vec2& other, double turn) {
      return turn * cross(leg, other) > std::abs(cross(own, leg));
    };
    for (int i = 0; i < net_.rows; ++i) {
      for (int j = 0; j < net_.columns; ++j) {
        if (i > 0 && !follows(weighted(i, j) - weighted(i - 1, j), down, along, sign)) return false;
        if (j > 0 && !follows(weighted(i, j) - weighted(i, j - 1), along, down, -sign)) return false;
      }
    }
    return true;
  }

  /// The greatest length of the net's rows or columns: across the ray, and along it.
  [[nodiscard]] Vec2 extent(int axis) const {
    Vec2 most = Vec2::Zero();
    for (int i = 1 - axis; i < net_.rows; ++i) {
      for (int j = axis; j < net_.columns; ++j) {
        const Vec4 leg = (net_.at(i, j) - net_.at(i - 1 + axis, j - axis)).cwiseAbs();
        most = most.cwiseMax(Vec2(leg.x() + leg.y(), leg.z()));
      }
    }
    return most * ((axis == 0 ? net_.rows : net_.columns) - 1);
  }

  void offer(const Piece& piece, const Vec2& uv, double distance, bool is_exact) {
    if (distance < -slack_ || distance > reach_) return;
    piece_ = &piece;
    uv_ = uv;
    distance_ = distance;
    is_exact_ = is_exact;
    reach_ = distance - graze_;
  }

  /// Whether Newton's method finds the ray's line in the window.
  bool solve(const Piece& piece, const Window& window) {
    Vec2 uv = window.middle();
    double last_miss = infinity;
    for (int step = 0; step < 12; ++step) {
      const Jet jet = piece.jet(uv);
      const Vec3 point = seen(piece, jet.point);
      const double miss = point.head<2>().norm();
      if (miss <= noise_ || !(miss < 0.7 * last_miss)) {
        if (miss <= slack_) offer(piece, uv, point.z(), miss <= noise_);
        return miss <= slack_;
      }
      last_miss = miss;
      const Vec2 down = to_ray_.topRows<2>() * jet.first[0];
      const Vec2 along = to_ray_.topRows<2>() * jet.first[1];
      const Vec2 move =
          Vec2(cross(point.head<2>(), along), cross(down, point.head<2>())) / cross(down, along);
      if (move.allFinite()) uv = window.clamp(uv - move);
    }
    return false;
  }

  void search_within(const Piece& piece, const Window& window) {
    const Aabb box = project(piece, window);
    if (box.low.z() > reach_ || box.low.head<2>().maxCoeff() > slack_ || box.high.minCoeff() < -slack_)
      return;
    const std::array<Vec3, 2> mean_tangents{mean_tangent(0), mean_tangent(1)};
    if (lies_beside(mean_tangents[0].head<2>()) || lies_beside(mean_tangents[1].head<2>())) return;
    if (solve(piece, window) && crosses_once(mean_tangents[0].head<2>(), mean_tangents[1].head<2>())) return;

    const std::array<Vec2, 2> extents{extent(0), extent(1)};
    const int measure = std::max(extents[0][0], extents[1][0]) > graze_ ? 0 : 1;
    const int axis = extents[0][measure] >= extents[1][measure] ? 0 : 1;
    if (extents.at(axis)[measure] <= graze_ || window.size()[axis] < 4 * epsilon) {
      offer(piece, window.middle(), std::max(box.low.z(), 0.0), false);
      return;
    }
    if (++halvings_ == patient_halvings) {
      slack_ = std::max(slack_, coarse_graze_tolerance * cells_.pieces().size);
      graze_ = std::max(graze_, slack_);
    }
    const std::array<Window, 2> halves = window.halves(axis);
    const bool is_reversed = mean_tangents.at(axis).z() < 0;
    search_within(piece, halves[is_reversed ? 1 : 0]);
    search_within(piece, halves[is_reversed ? 0 : 1]);
  }

  const Cells& cells_;
  const Ray& ray_;
  Vec3 start_;
  double noise_;
  double slack_;
  double graze_;
  double reach_;
  Mat3 to_ray_;
  Net net_;
  const Piece* piece_ = nullptr;
  Vec2 uv_ = Vec2::Zero();
  double distance_ = 0;
  bool is_exact_ = true;
  int halvings_ = 0;
};

}  // namespace

std::optional<RayHit> first_hit(const Cells& cells, const Ray& ray) {
  const HitSearch wide(cells, ray, cells.gap());
  std::optional<RayHit> hit = wide.hit();
  if (wide.is_exact() || cells.gap() < graze_tolerance * cells.pieces().size) return hit;
  // The width is only to keep the ray from slipping between two borders that do not quite meet.
  const std::optional<RayHit> exact = HitSearch(cells, ray, 0).hit();
  return exact && exact->distance < hit->distance + 1000 * cells.gap() ? exact : hit;
}

}  // namespace jounce::collision::detail::bezier
