#include "tangency.hpp"

#include <algorithm>
#include <cmath>

#include "../convex/separation.hpp"

namespace jounce::collision::detail {
namespace {

using Mat2 = Eigen::Matrix2d;
using Vec2 = Eigen::Vector2d;

/// A contact is conforming if the two curvatures cancel to within this fraction, as for a peg in its hole, or
/// if the play between the surfaces is less than twice the overlap.
constexpr double conforming_tolerance = 0.01;
/// The cosine below which a surface does not face the other.
constexpr double facing_away = 0.7;
constexpr double most_turn_in_a_step = 0.3;
constexpr double steepest_level = 0.1;

double diagonal_of(const Leaf& leaf) {
  if (leaf.kind == Kind::plane) return infinity;
  if (leaf.mesh) return 2 * leaf.mesh->tree.nodes()[0].half.cast<double>().norm();
  return Placed(leaf, {}).bounds().size().norm();
}

/// The shape operator of the surface offset by `standoff`: S (I + standoff S)^-1.
Mat3 offset_curvature(const ClosestPoint& closest, double standoff) {
  if (closest.type != ClosestPoint::Type::face) return rounded_curvature(closest, standoff);
  const Mat3 widening = Mat3::Identity() + standoff * closest.shape_operator;
  return widening.determinant() > 0.1 ? Mat3(closest.shape_operator * widening.inverse())
                                      : closest.shape_operator;
}

double smaller_tilt(double lean, double other) { return std::abs(lean) < std::abs(other) ? lean : other; }

/// One step of Newton's method, in the tangent plane.
struct NewtonStep {
  std::array<Vec3, 2> moves{Vec3::Zero(), Vec3::Zero()};
  Vec3 turn = Vec3::Zero();  ///< Of the normal.
  std::array<Tangency::PrincipalAxis, 2> axes;
  bool is_conforming = false;
  Vec3 downhill = Vec3::Zero();  ///< Set where the gap has a slope but no curvature.
};

/// The eigenvectors of a symmetric matrix as columns, that of the greater eigenvalue first. Returns the
/// identity if the eigenvalues differ by no more than `slight` plus rounding.
Mat2 principal_axes(const Mat2& form, double slight) {
  if (std::hypot(form(0, 1) + form(1, 0), form(0, 0) - form(1, 1)) <= slight + 1e-9 * form.norm())
    return Mat2::Identity();
  const double angle = std::atan2(form(0, 1) + form(1, 0), form(0, 0) - form(1, 1)) / 2;
  return Eigen::Rotation2Dd(angle).toRotationMatrix();
}

/// Solves for the moves that align the two offset points along the normal and make their normals opposite.
NewtonStep newton_step(const std::array<ClosestPoint, 2>& points, const Vec3& normal, double standoff,
                       double span) {
  const std::array<Mat3, 2> curvatures{offset_curvature(points[0], standoff),
                                       offset_curvature(points[1], standoff)};
  Eigen::Matrix<double, 3, 2> across;
  // Where the gap curves alike both ways, its slope picks the axes, which then turn with the shapes.
  const Vec3 contour = normal.cross(points[0].normal + points[1].normal);
  across.col(0) = contour.norm() > 1e-9 ? contour.normalized() : normal.unitOrthogonal();
  across.col(1) = normal.cross(across.col(0));
  across =
      (across * principal_axes(across.transpose() * (curvatures[0] + curvatures[1]) * across, 1e-5 / span))
          .eval();
  const Mat2 curvature_a = across.transpose() * curvatures[0] * across;
  const Mat2 curvature_b = across.transpose() * curvatures[1] * across;
  const Vec2 lean_a = across.transpose() * points[0].normal;
  const Vec2 lean_b = across.transpose() * points[1].normal;
  const Vec2 apart = across.transpose() * (points[1].point - points[0].point) + standoff * (lean_b - lean_a);
  const double depth = normal.dot(points[0].point - points[1].point);

  NewtonStep step;
  // Rotating the normal misaligns the points in proportion to their separation. That term is dropped where it
  // outweighs the curvatures, as between edges that overlap lengthwise, since it would lead to a maximum of
  // the depth.
  const auto system_for = [&](double arm) {
    return Mat2(curvature_a + curvature_b + arm * curvature_b * curvature_a);
  };
  const Vec2 plain = system_for(0).diagonal();
  const double between = -depth - 2 * standoff;
  const bool is_sound = (system_for(between).diagonal().array() >= 0.25 * plain.array() ||
                         plain.array() <= flat_curvature / span)
                            .all();
  const double lever = is_sound ? between : 0;
  Mat2 system = system_for(lever);
  Vec2 wanted = curvature_b * (apart - lever * lean_a) - lean_a - lean_b;
  for (const int i : {0, 1}) {
    // The curvature that the two have in common, if one is hollow.
    const double own = std::max(std::min(curvature_a(i, i), -curvature_b(i, i)),
                                std::min(-curvature_a(i, i), curvature_b(i, i)));
    const double curvature = curvature_a(i, i) + curvature_b(i, i);
    const bool is_conforming = own > 0 && curvature <= own * std::max(conforming_tolerance, 2 * depth * own);
    const bool is_degenerate = is_conforming || curvature <= flat_curvature / span;
    step.axes.at(i) = {across.col(i), lean_a[i] + lean_b[i], curvature, is_degenerate};
    step.is_conforming = step.is_conforming || is_conforming;
    if (!is_degenerate) continue;
    if (const double slope = step.axes.at(i).slope; std::abs(slope) > steepest_level) {
      step.downhill -= std::copysign(1.0, slope) * across.col(i);
    }
    // In a degenerate direction both points move half way, and the better aligned side sets the normal.
    system.row(i) = Vec2::Unit(i);
    wanted[i] = (apart[i] - lever * smaller_tilt(lean_a[i], -lean_b[i])) / 2;
  }
  const Vec2 move_a = system.inverse() * wanted;
  const Vec2 by_a = lean_a + curvature_a * move_a;
  Vec2 move_b = move_a - apart + lever * by_a;
  for (const int i : {0, 1}) move_b[i] = step.axes.at(i).is_degenerate ? -move_a[i] : move_b[i];
  const Vec2 by_b = -lean_b - curvature_b * move_b;
  step.turn = across * Vec2(smaller_tilt(by_a[0], by_b[0]), smaller_tilt(by_a[1], by_b[1]));
  step.moves = {across * move_a, across * move_b};
  return step;
}

}  // namespace

Mat3 rounded_curvature(const ClosestPoint& closest, double sharpest) {
  if (closest.type == ClosestPoint::Type::face) return closest.shape_operator;
  if (closest.type == ClosestPoint::Type::vertex)
    return (Mat3::Identity() - closest.normal * closest.normal.transpose()) / sharpest;
  const Vec3 over = closest.normal.cross(closest.tangent);
  return closest.tangent.dot(closest.shape_operator * closest.tangent) * closest.tangent *
             closest.tangent.transpose() +
         over * over.transpose() / sharpest;
}

TangencyFinder::TangencyFinder(const Placed& a, const Placed& b, bool either_side)
    : sides_{&a, &b},
      either_side_(either_side),
      scale_(pair_scale(a, b)),
      span_(std::min(diagonal_of(*a.leaf), diagonal_of(*b.leaf))),
      standoff_(1e-3 * scale_),
      tolerance_(1e-7 * scale_ + 1e-13 * (a.origin.norm() + b.origin.norm())) {}

ClosestPoint TangencyFinder::facing(std::size_t side, const Vec3& probe, const Vec3& toward) const {
  ClosestPoint closest = closest_point_on(*sides_[side], probe);
  if (closest.normal.dot(toward) < 0 && (either_side_ || sides_[side]->leaf->is_sheet())) {
    closest.normal = -closest.normal;
    closest.shape_operator = -closest.shape_operator;
  }
  return closest;
}

std::optional<ClosestPoint> TangencyFinder::closest_toward(std::size_t side, const Vec3& probe,
                                                           const Vec3& toward) const {
  ClosestPoint closest = facing(side, probe, toward);
  // A step may have gone far over an edge, or ended within the solid and beside another face.
  if (closest.normal.dot(toward) < 0.95) {
    // Tilt the probe over the edge, so that rounding does not decide whether the edge is found.
    const double lean = closest.type == ClosestPoint::Type::face ? 0 : 1e-3;
    closest = facing(side, closest.point + standoff_ * (toward + lean * closest.normal), toward);
  }
  if (const double off = 2 * sides_[side]->leaf->mesh.deviation();
      off > 0 && closest.normal.dot(toward) < facing_away) {
    // A point of the mesh may lie deeper than the standoff.
    closest = facing(side, closest_point_on(*sides_[side], probe + off * toward).point + standoff_ * toward,
                     toward);
  }
  if (!(closest.normal.dot(toward) >= facing_away)) return std::nullopt;
  return closest;
}

Vec3 TangencyFinder::probe_after(std::size_t side, const ClosestPoint& closest, const Vec3& move,
                                 const Vec3& toward) const {
  const double along = std::abs(move.dot(closest.tangent));
  if (closest.type != ClosestPoint::Type::edge || along < 4 * standoff_)
    return closest.point + standoff_ * closest.normal + move -
           move.dot(closest.normal) / toward.dot(closest.normal) * toward;
  // An edge may curve away from its tangent by more than the standoff, but is still nearest from farther off.
  return closest_point_on(*sides_[side], closest.point + move + along * toward).point + standoff_ * toward;
}

std::optional<Tangency> TangencyFinder::iterate(std::array<Vec3, 2> probes, Vec3 normal) const {
  constexpr int most_steps = 16;
  constexpr int most_strides = 2;
  for (int count = 0, strides = 0; count < most_steps; ++count) {
    const std::optional<ClosestPoint> on_a = closest_toward(0, probes[0], normal);
    const std::optional<ClosestPoint> on_b = on_a ? closest_toward(1, probes[1], -normal) : std::nullopt;
    if (!on_a || !on_b) break;
    const std::array<ClosestPoint, 2> points{*on_a, *on_b};
    const NewtonStep step = newton_step(points, normal, standoff_, span_);
    if (!step.downhill.isZero(0)) {
      // One point is on a slope beside an edge or vertex. Step toward that; if it is not near, there is no
      // contact.
      if (++strides > most_strides) break;
      const std::size_t steep = points[0].normal.dot(normal) < -points[1].normal.dot(normal) ? 0 : 1;
      const Vec3& own = points[steep].normal;
      const Vec3 along = step.downhill - step.downhill.dot(own) * own;
      const Vec3 out = steep == 0 ? normal : Vec3(-normal);
      const Vec3 lower =
          closest_point_on(*sides_[steep], points[steep].point + standoff_ * own + 0.1 * scale_ * along)
              .point;
      probes[steep] = lower + standoff_ * out;
      if (points[1 - steep].type == ClosestPoint::Type::face)
        probes[1 - steep] = lower + (out.dot(points[1 - steep].point - lower) - standoff_) * out;
      continue;
    }
    const double length = std::max(step.moves[0].norm(), step.moves[1].norm());
    const double turn = step.turn.norm();
    const double share = std::min({1.0, most_turn_in_a_step / turn, 0.25 * span_ / length});
    const Vec3 turned = (normal + share * step.turn).normalized();
    const double depth = turned.dot(points[0].point - points[1].point);
    const double error = length + turn * (std::abs(depth) + standoff_);
    const bool is_near_enough =
        turn < 5e-3 && error < 2 * standoff_ &&
        (points[0].point - points[1].point).cross(turned).norm() < 0.02 * standoff_ + std::abs(depth) * turn;
    // Accept a rough answer in a conforming contact, whose valley twists, and in the last iterations, which
    // can oscillate over an edge that lies at the solution.
    if ((is_near_enough && (step.is_conforming || count + 3 >= most_steps)) ||
        error <= tolerance_ + 1e-9 * std::abs(depth))
      return Tangency{points, turned, depth, step.axes};
    probes = {probe_after(0, points[0], share * step.moves[0], turned),
              probe_after(1, points[1], share * step.moves[1], -turned)};
    normal = turned;
  }
  return std::nullopt;
}

std::optional<Tangency> TangencyFinder::solve(const Vec3& position, const Vec3& normal, double depth) const {
  // A mesh point often lies exactly over a face's border. Nudge it, so that rounding does not pick the
  // feature.
  const Vec3 aside = position + sides_[0]->axes * (1e-4 * standoff_ * Vec3(0.36, 0.48, 0.8));
  return iterate({aside + (depth + standoff_) * normal, aside - standoff_ * normal}, normal);
}

std::optional<Tangency> TangencyFinder::penetrating_point(const Vec3& position, const Vec3& normal,
                                                          double depth, bool descends) const {
  std::optional<Tangency> deepest;
  for (const std::size_t incident : {0U, 1U}) {
    const Vec3 out = incident == 0 ? normal : Vec3(-normal);
    const Vec3 start = incident == 0 ? Vec3(position + depth * normal) : position;
    Vec3 point = closest_point_on(*sides_[incident], start + standoff_ * out).point;
    if (descends && sides_[incident]->leaf->curved) point = descend_gap(incident, point, out, tolerance_);
    const ClosestPoint under = facing(1 - incident, point, -out);
    const ClosestPoint over = facing(incident, point - standoff_ * under.normal, out);
    if (under.type != ClosestPoint::Type::face || over.normal.dot(under.normal) > -0.95 ||
        over.normal.dot(out) < 0)
      continue;
    const std::array<ClosestPoint, 2> points{incident == 0 ? over : under, incident == 0 ? under : over};
    const Vec3 along = incident == 0 ? Vec3(-under.normal) : under.normal;
    const double found = along.dot(points[0].point - points[1].point);
    if (!deepest || found > deepest->depth)
      deepest = {points, along, found, newton_step(points, along, standoff_, span_).axes};
  }
  return deepest;
}

Vec3 TangencyFinder::descend_gap(std::size_t side, Vec3 point, Vec3 toward, double gain) const {
  constexpr int most_steps = 80;
  const auto gap_at = [&](const Vec3& at) {
    const ClosestPoint under = facing(1 - side, at, -toward);
    return std::pair(under.normal.dot(at - under.point), Vec3(-under.normal));
  };
  double gap = 0;
  std::tie(gap, toward) = gap_at(point);
  // `pull` is the step before projection. A longer one moves farther and follows an edge more reliably.
  double pull = 0.25 * scale_;
  for (int count = 0; count < most_steps && pull > standoff_; ++count) {
    const Vec3 next = closest_point_on(*sides_[side], point + pull * toward).point;
    if ((next - point).norm() <= tolerance_) break;
    const auto [next_gap, next_toward] = gap_at(next);
    if (!(next_gap < gap)) {
      pull /= 4;
      continue;
    }
    const bool is_done = gap - next_gap <= gain;
    point = next;
    gap = next_gap;
    toward = next_toward;
    pull = std::min(2 * pull, 10 * span_);
    if (is_done) break;
  }
  return point;
}

bool TangencyFinder::is_on_flats(const Vec3& position, const Vec3& normal, double depth) const {
  const auto is_on_flat = [&](std::size_t side, const Vec3& point) {
    const ClosestPoint closest = closest_point_on(*sides_[side], point);
    return std::abs(closest.distance) <= 100 * tolerance_ && is_flat(closest);
  };
  return is_on_flat(1, position) && is_on_flat(0, position + depth * normal);
}

std::optional<Tangency> TangencyFinder::moved(const Tangency& from, const Vec3& step) const {
  // Either surface may end short of the step.
  const Vec3& normal = from.normal;
  const Vec3 on_b = closest_point_on(*sides_[1], from.position() + step - standoff_ * normal).point;
  const Vec3 on_a = closest_point_on(*sides_[0], on_b + (from.depth + standoff_) * normal).point;
  const double depth = normal.dot(on_a - on_b);
  return solve(on_a - depth * normal, normal, depth);
}

Tangency TangencyFinder::deepest_from(Tangency from, double gain) const {
  constexpr int most_steps = 24;
  double stride = 0.25 * scale_;
  for (int count = 0; count < most_steps; ++count) {
    Vec3 step = Vec3::Zero();
    double expected = 0;
    for (const Tangency::PrincipalAxis& axis : from.axes) {
      if (!axis.is_degenerate || axis.slope == 0) continue;
      const double along = -axis.slope / std::max(axis.curvature, std::abs(axis.slope) / stride);
      step += along * axis.direction;
      expected -= along * axis.slope;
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

bool TangencyFinder::are_connected(const Tangency& one, const Tangency& other) const {
  const double depth = (one.depth + other.depth) / 2;
  const Vec3 middle = (one.position() + other.position() + depth * one.normal) / 2;
  const double off = std::max(depth, 0.0) / 2 + standoff_;
  const double gap = closest_point_on(*sides_[0], middle + off * one.normal).distance +
                     closest_point_on(*sides_[1], middle - off * one.normal).distance - 2 * off;
  return gap <= fading_gap * scale_ - depth;
}

bool TangencyFinder::is_conforming(const Tangency& at) const {
  return std::ranges::any_of(at.axes, [&](const Tangency::PrincipalAxis& axis) {
    const auto curves = [&](const ClosestPoint& closest) {
      return std::abs(axis.direction.dot(closest.shape_operator * axis.direction)) * span_ > flat_curvature;
    };
    return axis.is_degenerate && std::ranges::all_of(at.points, curves);
  });
}

}  // namespace jounce::collision::detail
