// The nearest point of all the cells. Newton's method finds a minimum in each that might hold it. Where there
// could be another, the cell is halved until each part is shown to be convex or too far.
#include <algorithm>
#include <cmath>

#include "../mesh/mesh_line.hpp"
#include "cells.hpp"
#include "descent.hpp"

namespace jounce::collision::detail::bezier {
namespace {

// As a share of the size: by how much a second minimum may be lower and yet be passed over.
constexpr double tie_tolerance = 1e-9;
// A join that turns by less, in radians, is smooth.
constexpr double least_crease = 1e-6;
// Bounds the work for a point that is equally far from a whole curve which runs across the parameters.
constexpr int most_halvings = 4096;

/// Pascal's triangle.
constexpr auto binomials = [] {
  std::array<std::array<double, 2 * most_degree + 1>, 2 * most_degree + 1> rows{};
  for (std::size_t n = 0; n < rows.size(); ++n) {
    rows[n][0] = 1;
    for (std::size_t k = 1; k <= n; ++k) rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
  }
  return rows;
}();

/// The squared distance from a point over part of a piece, as a ratio of two polynomials in Bernstein's form.
class SquaredDistance {
 public:
  struct Verdict {
    bool is_convex;
    int rougher_axis;
  };

  void set(const Piece& piece, const Window& window, const Vec3& target) {
    piece.cut(window, net_);
    const auto [n, m] = piece.degrees;
    rows_ = 2 * n + 1;
    columns_ = 2 * m + 1;
    for (int k = 0; k < net_.size(); ++k) {
      Vec4& point = net_.points[k];
      point.head<3>() -= point.w() * target;
      point *= binomials[n][k / (m + 1)] * binomials[m][k % (m + 1)];
      places_[k] = k / (m + 1) * columns_ + k % (m + 1);
    }
    std::fill_n(terms_.begin(), rows_ * columns_, Vec2::Zero());
    for (int a = 0; a < net_.size(); ++a) {
      for (int b = a; b < net_.size(); ++b) {
        const Vec4 product = net_.points[a].cwiseProduct(net_.points[b]);
        terms_[places_[a] + places_[b]] += (a == b ? 1 : 2) * Vec2(product.head<3>().sum(), product.w());
      }
    }
    for (int i = 0; i < rows_; ++i) {
      for (int j = 0; j < columns_; ++j)
        terms_[i * columns_ + j] /= binomials[2 * n][i] * binomials[2 * m][j];
    }
  }

  [[nodiscard]] double least_distance() const {
    double least = infinity;
    for (int k = 0; k < rows_ * columns_; ++k) least = std::min(least, terms_[k][0] / terms_[k][1]);
    return std::sqrt(std::max(least, 0.0));
  }

  /// Of the polynomial that is negative where the surface is nearer than `distance`.
  [[nodiscard]] Verdict judge(double distance) const {
    const Vec2 blend(1, -square(distance));
    const auto at = [&](int i, int j) { return terms_[i * columns_ + j].dot(blend); };
    Aabb bends;
    for (int i = 0; i < rows_; ++i) {
      for (int j = 0; j < columns_; ++j) {
        const int row = std::clamp(i, 1, rows_ - 2);
        const int column = std::clamp(j, 1, columns_ - 2);
        const int top = std::max(i, 1);
        const int left = std::max(j, 1);
        bends.include(Vec3(at(row - 1, j) - 2 * at(row, j) + at(row + 1, j),
                           at(i, column - 1) - 2 * at(i, column) + at(i, column + 1),
                           at(top, left) - at(top - 1, left) - at(top, left - 1) + at(top - 1, left - 1)));
      }
    }
    const Vec3 most = bends.low.cwiseAbs().cwiseMax(bends.high.cwiseAbs());
    return {bends.low[0] > 0 && bends.low[0] * bends.low[1] * (rows_ - 2) * (columns_ - 2) >
                                    square(most[2]) * (rows_ - 1) * (columns_ - 1),
            most[0] * (rows_ - 1) >= most[1] * (columns_ - 1) ? 0 : 1};
  }

 private:
  Net net_;
  std::array<int, (most_degree + 1) * (most_degree + 1)> places_;
  std::array<Vec2, (2 * most_degree + 1) * (2 * most_degree + 1)> terms_;
  int rows_;
  int columns_;
};

class ClosestPointSearch {
 public:
  ClosestPointSearch(const Cells& cells, const Vec3& point)
      : cells_(cells),
        point_(point - cells.pieces().centre),
        noise_(8 * epsilon * (cells.pieces().size + point_.norm())),
        tie_(tie_tolerance * cells.pieces().size + 16 * noise_) {
    const auto gap_to = [&](const Aabb& box, const Mat3* to_box) {
      const Vec3 local = to_box != nullptr ? Vec3(*to_box * point_) : point_;
      return (box.low - local).cwiseMax(local - box.high).cwiseMax(0).squaredNorm();
    };
    cells.search(gap_to, squared_reach_, [&](const Cell& cell) { visit(cell); });
  }

  [[nodiscard]] ClosestPoint closest() const {
    ClosestPoint closest;
    if (piece_ == nullptr) return closest;
    const Vec3 offset = point_ - piece_->origin - best_.jet.point;
    const Vec2 uv = piece_->regular_near(best_.uv, 1e-16);
    const Jet jet = uv == best_.uv ? best_.jet : piece_->jet(uv);
    const Vec3 normal = piece_->facing * jet.area().normalized();
    // A normal that had to be taken nearby is the less sure for it.
    const double slack =
        (least_crease + 10 * (uv - best_.uv).norm()) * best_.distance + 4 * noise_ + cells_.gap();
    closest.point = piece_->origin + best_.jet.point;
    if (const double aside = offset.cross(normal).norm(); aside <= slack) {
      const double height = offset.dot(normal);
      closest.normal = height < 0 && !cells_.is_solid() ? -normal : normal;
      closest.distance = offset.dot(closest.normal);
      if (aside > 4 * noise_) closest.point = point_ - closest.distance * closest.normal;
      // Nearer a pole, rounding would swamp the curvature round it.
      const Jet curved = piece_->has_pole && uv[0] < 1e-7 ? piece_->jet({1e-7, uv[1]}) : jet;
      const Vec3 own_normal = curved.area().normalized();
      closest.shape_operator =
          curved.shape_operator(own_normal.dot(closest.normal) < 0 ? -own_normal : own_normal);
    } else {
      closest.distance =
          cells_.is_solid() && is_inside(offset / best_.distance) ? -best_.distance : best_.distance;
      closest.normal = offset / closest.distance;
      describe_edge(jet, slack / best_.distance, closest);
    }
    closest.point += cells_.pieces().centre;
    return closest;
  }

 private:
  void visit(const Cell& cell) {
    const Piece& piece = cells_.piece_of(cell);
    const Vec3 target = point_ - piece.origin;
    const auto gap_to = [&](const Cell::Sample& sample) { return (sample.point - target).squaredNorm(); };
    const Vec2 start = std::ranges::min_element(cell.samples, {}, gap_to)->uv;
    if (cell.has_one_minimum(target)) {
      offer(piece, descend(piece, cell.window, start, target));
      return;
    }
    halvings_ = 0;
    search_within(piece, cell.window, start);
  }

  void search_within(const Piece& piece, const Window& window, const Vec2& start) {
    const Vec3 target = point_ - piece.origin;
    const bool is_whole_cell = halvings_ == 0;
    squared_distance_.set(piece, window, target);
    const double least = squared_distance_.least_distance();
    if (is_whole_cell ? square(least) > squared_reach_ : least >= best_.distance - tie_) return;
    const LocalMinimum minimum = descend(piece, window, start, target);
    // The sides of a window are not the surface's, so the best goes on past them.
    const bool goes_on = minimum.holds > 0 && minimum.distance < best_.distance;
    offer(piece, goes_on ? descend(piece, {}, minimum.uv, target) : minimum);
    if (least >= best_.distance - tie_) return;
    const auto [is_convex, axis] = squared_distance_.judge(minimum.distance);
    if (is_convex || ++halvings_ > most_halvings || window.size()[axis] < 1e-12) return;
    for (const Window& half : window.halves(axis)) search_within(piece, half, half.middle());
  }

  /// Just beside a join, the distances on its two sides differ by less than rounding. The true minimum is the
  /// unconstrained one.
  void offer(const Piece& piece, const LocalMinimum& minimum) {
    if (!(minimum.distance + noise_ * minimum.holds < best_.distance + noise_ * best_.holds)) return;
    best_ = minimum;
    piece_ = &piece;
    squared_reach_ = square(minimum.distance + noise_ * (1 + minimum.holds));
  }

  /// At a crease or a vertex no single normal gives the side, so an oblique ray cast decides it.
  [[nodiscard]] bool is_inside(const Vec3& away) const {
    const Ray ray{point_ + cells_.pieces().centre, (away + 0.3 * slant_direction()).normalized()};
    const std::optional<RayHit> hit = first_hit(cells_, ray);
    return hit && hit->normal.dot(ray.direction) > 0;
  }

  void describe_edge(const Jet& jet, double slack, ClosestPoint& closest) const {
    closest.type = ClosestPoint::Type::vertex;
    for (const int axis : {0, 1}) {
      const Vec3 tangent = jet.first[axis].normalized();
      const double slope = std::abs(tangent.dot(closest.normal));
      if (slope > slack || (axis == 1 && piece_->has_pole && best_.uv[0] < 1e-12)) continue;
      slack = slope;
      closest.type = ClosestPoint::Type::edge;
      closest.tangent = tangent;
      closest.shape_operator = -jet.curvature(axis).dot(closest.normal) * (tangent * tangent.transpose());
    }
  }

  const Cells& cells_;
  Vec3 point_;
  double noise_;
  double tie_;
  LocalMinimum best_;
  const Piece* piece_ = nullptr;
  double squared_reach_ = infinity;
  int halvings_ = 0;
  SquaredDistance squared_distance_;
};

}  // namespace

ClosestPoint closest_point(const Cells& cells, const Vec3& point) {
  return ClosestPointSearch(cells, point).closest();
}

}  // namespace jounce::collision::detail::bezier
