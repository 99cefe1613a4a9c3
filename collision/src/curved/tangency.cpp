#include "tangency.hpp"

#include <algorithm>
#include <cmath>

#include "../separation.hpp"

namespace jounce::collision::detail {
namespace {

using Mat2 = Eigen::Matrix2d;
using Vec2 = Eigen::Vector2d;

/// A gap is level where an overlap at rest would spread over a third of the smaller shape,
constexpr double level_for_span = 0.02;
/// or where the two curvatures cancel to within this share, as those of a peg and its hole do.
constexpr double level_for_fit = 0.05;
/// The cosine below which a surface does not face the other.
constexpr double facing_away = 0.7;
constexpr double most_turn_in_a_step = 0.3;

double diagonal_of(const Leaf& leaf) {
  if (leaf.kind == Kind::plane) return infinity;
  if (leaf.mesh) return 2 * leaf.mesh->tree.nodes()[0].half.cast<double>().norm();
  return Placed(leaf, {}).bounds().size().norm();
}

/// One step of Newton's method, across the normal.
struct NewtonStep {
  std::array<Vec3, 2> moves{Vec3::Zero(), Vec3::Zero()};
  Vec3 turn = Vec3::Zero();  ///< Of the normal.
  std::array<Tangency::Way, 2> ways;
};

/// Brings the points that stand off both surfaces in line along the normal, with their own normals opposed.
NewtonStep newton_step(const std::array<Foot, 2>& feet, const Vec3& normal, double standoff, double span) {
  Eigen::Matrix<double, 3, 2> across;
  across.col(0) = normal.unitOrthogonal();
  across.col(1) = normal.cross(across.col(0));
  std::array<Mat2, 2> bends;
  std::array<Vec2, 2> leans;
  for (const std::size_t side : {0U, 1U}) {
    bends[side] = across.transpose() * rounded_bend(feet[side], standoff) * across;
    if (feet[side].type == Foot::Type::face) {
      // What stands off a surface is less curved than it. The floor keeps a tight hollow finite.
      const Mat2 widening = Mat2::Identity() + standoff * bends[side];
      if (widening.determinant() > 0.1) bends[side] = (bends[side] * widening.inverse()).eval();
    }
    leans[side] = across.transpose() * feet[side].normal;
  }
  const Vec2 apart = across.transpose() * (feet[1].point - feet[0].point) + standoff * (leans[1] - leans[0]);
  const Mat2 gap = bends[0] + bends[1];
  const double angle = std::atan2(gap(0, 1) + gap(1, 0), gap(0, 0) - gap(1, 1)) / 2;
  const std::array<Vec2, 2> principal{Vec2(std::cos(angle), std::sin(angle)),
                                      Vec2(-std::sin(angle), std::cos(angle))};
  NewtonStep step;
  Vec2 move = Vec2::Zero();
  for (const std::size_t i : {0U, 1U}) {
    const Vec2& way = principal[i];
    const double own = std::max(std::abs(way.dot(bends[0] * way)), std::abs(way.dot(bends[1] * way)));
    const double curvature = way.dot(gap * way);
    const double slope = way.dot(leans[0] + leans[1]);
    const bool is_level = curvature <= std::max(level_for_span / span, level_for_fit * own);
    step.ways[i] = {across * way, slope, curvature, is_level};
    move += (is_level ? way.dot(apart) / 2 : (way.dot(bends[1] * apart) - slope) / curvature) * way;
  }
  const Vec2 by_a = leans[0] + bends[0] * move;
  const Vec2 by_b = -leans[1] - bends[1] * (move - apart);
  for (const std::size_t i : {0U, 1U}) {
    // They differ only where the gap is level. The side that is the squarer keeps the normal.
    const double one = principal[i].dot(by_a);
    const double other = principal[i].dot(by_b);
    step.turn += (std::abs(one) < std::abs(other) ? one : other) * step.ways[i].direction;
  }
  step.moves = {across * move, across * (move - apart)};
  return step;
}

}  // namespace

Mat3 rounded_bend(const Foot& foot, double sharpest) {
  if (foot.type == Foot::Type::face) return foot.bend;
  if (foot.type == Foot::Type::vertex)
    return (Mat3::Identity() - foot.normal * foot.normal.transpose()) / sharpest;
  const Vec3 over = foot.normal.cross(foot.tangent);
  return foot.tangent.dot(foot.bend * foot.tangent) * foot.tangent * foot.tangent.transpose() +
         over * over.transpose() / sharpest;
}

TangencyFinder::TangencyFinder(const Placed& a, const Placed& b, bool either_side)
    : sides_{&a, &b},
      either_side_(either_side),
      scale_(pair_scale(a, b)),
      span_(std::min(diagonal_of(*a.leaf), diagonal_of(*b.leaf))),
      standoff_(1e-3 * scale_),
      tolerance_(1e-7 * scale_ + 1e-13 * (a.origin.norm() + b.origin.norm())) {}

std::optional<Foot> TangencyFinder::foot_toward(std::size_t side, const Vec3& probe,
                                                const Vec3& toward) const {
  const Placed& placed = *sides_[side];
  const auto ask = [&](const Vec3& point) {
    Foot foot = foot_on(placed, point);
    if (foot.normal.dot(toward) < 0 && (either_side_ || placed.leaf->is_sheet())) {
      foot.normal = -foot.normal;
      foot.bend = -foot.bend;
    }
    return foot;
  };
  Foot foot = ask(probe);
  // A step may have gone far over an edge, or ended within the solid and beside another face.
  if (foot.normal.dot(toward) < 0.95) foot = ask(foot.point + standoff_ * toward);
  if (!(foot.normal.dot(toward) >= facing_away)) return std::nullopt;
  return foot;
}

std::optional<Tangency> TangencyFinder::iterate(std::array<Vec3, 2> probes, Vec3 normal) const {
  constexpr int most_steps = 16;
  for (int count = 0; count < most_steps; ++count) {
    const std::optional<Foot> on_a = foot_toward(0, probes[0], normal);
    const std::optional<Foot> on_b = on_a ? foot_toward(1, probes[1], -normal) : std::nullopt;
    if (!on_a || !on_b) break;
    const std::array<Foot, 2> feet{*on_a, *on_b};
    const NewtonStep step = newton_step(feet, normal, standoff_, span_);
    const double length = std::max(step.moves[0].norm(), step.moves[1].norm());
    const double turn = step.turn.norm();
    const double share = std::min({1.0, most_turn_in_a_step / turn, 0.25 * span_ / length});
    const Vec3 turned = (normal + share * step.turn).normalized();
    const double depth = turned.dot(feet[0].point - feet[1].point);
    // Across a gap, a turn of the normal puts the points out of line.
    if (length + turn * (std::abs(depth) + standoff_) <= tolerance_ + 1e-9 * std::abs(depth))
      return Tangency{feet, turned, depth, step.ways};
    for (const std::size_t side : {0U, 1U})
      probes[side] = feet[side].point + standoff_ * feet[side].normal + share * step.moves[side];
    normal = turned;
  }
  return std::nullopt;
}

std::optional<Tangency> TangencyFinder::settle(const Vec3& position, const Vec3& normal, double depth) const {
  return iterate({position + (depth + standoff_) * normal, position - standoff_ * normal}, normal);
}

std::optional<Tangency> TangencyFinder::moved(const Tangency& from, const Vec3& step) const {
  return settle(from.position() + step, from.normal, from.depth);
}

Tangency TangencyFinder::deepest_from(Tangency from, double gain) const {
  constexpr int most_steps = 24;
  double stride = 0.25 * scale_;
  for (int count = 0; count < most_steps; ++count) {
    Vec3 step = Vec3::Zero();
    double expected = 0;
    for (const Tangency::Way& way : from.ways) {
      if (!way.is_level || way.slope == 0) continue;
      const double along = -way.slope / std::max(way.curvature, std::abs(way.slope) / stride);
      step += along * way.direction;
      expected -= along * way.slope;
    }
    if (expected <= gain) break;
    const std::optional<Tangency> next = moved(from, step);
    if (next && (next->position() - from.position()).norm() <= 100 * tolerance_) break;
    const bool is_deeper = next && next->depth > from.depth;
    if (is_deeper) from = *next;
    stride = step.norm() * (is_deeper ? 2 : 0.25);
  }
  return from;
}

double TangencyFinder::gap_at(const Vec3& point, const Vec3& normal, double depth) const {
  const double off = std::max(depth, 0.0) / 2 + standoff_;
  return foot_on(*sides_[0], point + off * normal).distance +
         foot_on(*sides_[1], point - off * normal).distance - 2 * off;
}

}  // namespace jounce::collision::detail
