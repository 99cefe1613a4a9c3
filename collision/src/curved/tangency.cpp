#include "tangency.hpp"

#include <algorithm>
#include <cmath>

#include "../convex/separation.hpp"

namespace jounce::collision::detail {
namespace {

using Mat2 = Eigen::Matrix2d;
using Vec2 = Eigen::Vector2d;

/// A gap is level where the two curvatures cancel to within this share, as those of a peg and its hole do, or
/// the play between them is less than twice the overlap.
constexpr double level_for_fit = 0.01;
/// The cosine below which a surface does not face the other.
constexpr double facing_away = 0.7;
constexpr double most_turn_in_a_step = 0.3;
constexpr double steepest_level = 0.1;

double diagonal_of(const Leaf& leaf) {
  if (leaf.kind == Kind::plane) return infinity;
  if (leaf.mesh) return 2 * leaf.mesh->tree.nodes()[0].half.cast<double>().norm();
  return Placed(leaf, {}).bounds().size().norm();
}

/// That of what stands off the surface.
Mat3 standoff_bend(const Foot& foot, double standoff) {
  if (foot.type != Foot::Type::face) return rounded_bend(foot, standoff);
  const Mat3 widening = Mat3::Identity() + standoff * foot.bend;
  return widening.determinant() > 0.1 ? Mat3(foot.bend * widening.inverse()) : foot.bend;
}

double squarer(double lean, double other) { return std::abs(lean) < std::abs(other) ? lean : other; }

/// One step of Newton's method, across the normal.
struct NewtonStep {
  std::array<Vec3, 2> moves{Vec3::Zero(), Vec3::Zero()};
  Vec3 turn = Vec3::Zero();  ///< Of the normal.
  std::array<Tangency::Way, 2> ways;
  bool is_fit = false;
  Vec3 downhill = Vec3::Zero();  ///< Where the gap is straight but steep.
};

/// The axes of a symmetric matrix as columns, that of the greater value first. Where the values differ by no
/// more than rounding, or than `slight`, they are the axes that it is given in.
Mat2 principal_axes(const Mat2& form, double slight) {
  if (std::hypot(form(0, 1) + form(1, 0), form(0, 0) - form(1, 1)) <= slight + 1e-9 * form.norm())
    return Mat2::Identity();
  const double angle = std::atan2(form(0, 1) + form(1, 0), form(0, 0) - form(1, 1)) / 2;
  return Eigen::Rotation2Dd(angle).toRotationMatrix();
}

/// Brings the points that stand off both surfaces in line along the normal, with their own normals opposed.
NewtonStep newton_step(const std::array<Foot, 2>& feet, const Vec3& normal, double standoff, double span) {
  const std::array<Mat3, 2> bends{standoff_bend(feet[0], standoff), standoff_bend(feet[1], standoff)};
  Eigen::Matrix<double, 3, 2> across;
  // Where the gap curves alike both ways, its slope picks the axes, which then turn with the shapes.
  const Vec3 contour = normal.cross(feet[0].normal + feet[1].normal);
  across.col(0) = contour.norm() > 1e-9 ? contour.normalized() : normal.unitOrthogonal();
  across.col(1) = normal.cross(across.col(0));
  across = (across * principal_axes(across.transpose() * (bends[0] + bends[1]) * across, 1e-5 / span)).eval();
  const Mat2 bend_a = across.transpose() * bends[0] * across;
  const Mat2 bend_b = across.transpose() * bends[1] * across;
  const Vec2 lean_a = across.transpose() * feet[0].normal;
  const Vec2 lean_b = across.transpose() * feet[1].normal;
  const Vec2 apart = across.transpose() * (feet[1].point - feet[0].point) + standoff * (lean_b - lean_a);
  const double depth = normal.dot(feet[0].point - feet[1].point);

  NewtonStep step;
  // A turn of the normal puts the points out of line. Where that outweighs the curvatures, as between two
  // edges that overlap lengthwise, allowing for it would lead to the longest way out.
  const auto system_for = [&](double arm) { return Mat2(bend_a + bend_b + arm * bend_b * bend_a); };
  const Vec2 plain = system_for(0).diagonal();
  const double between = -depth - 2 * standoff;
  const bool is_sound = (system_for(between).diagonal().array() >= 0.25 * plain.array() ||
                         plain.array() <= level_for_span / span)
                            .all();
  const double lever = is_sound ? between : 0;
  Mat2 system = system_for(lever);
  Vec2 wanted = bend_b * (apart - lever * lean_a) - lean_a - lean_b;
  for (const int i : {0, 1}) {
    // The curvature that the two have in common, if one is hollow.
    const double own = std::max(std::min(bend_a(i, i), -bend_b(i, i)), std::min(-bend_a(i, i), bend_b(i, i)));
    const double curvature = bend_a(i, i) + bend_b(i, i);
    const bool is_fit = own > 0 && curvature <= own * std::max(level_for_fit, 2 * depth * own);
    const bool is_level = is_fit || curvature <= level_for_span / span;
    step.ways.at(i) = {across.col(i), lean_a[i] + lean_b[i], curvature, is_level};
    step.is_fit = step.is_fit || is_fit;
    if (!is_level) continue;
    if (const double slope = step.ways.at(i).slope; std::abs(slope) > steepest_level) {
      step.downhill -= std::copysign(1.0, slope) * across.col(i);
    }
    // Both go half way, and the side that is the squarer keeps the normal.
    system.row(i) = Vec2::Unit(i);
    wanted[i] = (apart[i] - lever * squarer(lean_a[i], -lean_b[i])) / 2;
  }
  const Vec2 move_a = system.inverse() * wanted;
  const Vec2 by_a = lean_a + bend_a * move_a;
  Vec2 move_b = move_a - apart + lever * by_a;
  for (const int i : {0, 1}) move_b[i] = step.ways.at(i).is_level ? -move_a[i] : move_b[i];
  const Vec2 by_b = -lean_b - bend_b * move_b;
  step.turn = across * Vec2(squarer(by_a[0], by_b[0]), squarer(by_a[1], by_b[1]));
  step.moves = {across * move_a, across * move_b};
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

Foot TangencyFinder::facing(std::size_t side, const Vec3& probe, const Vec3& toward) const {
  Foot foot = foot_on(*sides_[side], probe);
  if (foot.normal.dot(toward) < 0 && (either_side_ || sides_[side]->leaf->is_sheet())) {
    foot.normal = -foot.normal;
    foot.bend = -foot.bend;
  }
  return foot;
}

std::optional<Foot> TangencyFinder::foot_toward(std::size_t side, const Vec3& probe,
                                                const Vec3& toward) const {
  Foot foot = facing(side, probe, toward);
  // A step may have gone far over an edge, or ended within the solid and beside another face.
  if (foot.normal.dot(toward) < 0.95) {
    // Straight off the face, rounding would say whether the edge is seen, so the probe leans over it.
    const double lean = foot.type == Foot::Type::face ? 0 : 1e-3;
    foot = facing(side, foot.point + standoff_ * (toward + lean * foot.normal), toward);
  }
  if (const double off = 2 * sides_[side]->leaf->deviation;
      off > 0 && foot.normal.dot(toward) < facing_away) {
    // A point of the mesh may lie deeper than the standoff.
    foot = facing(side, foot_on(*sides_[side], probe + off * toward).point + standoff_ * toward, toward);
  }
  if (!(foot.normal.dot(toward) >= facing_away)) return std::nullopt;
  return foot;
}

Vec3 TangencyFinder::probe_after(std::size_t side, const Foot& foot, const Vec3& move,
                                 const Vec3& toward) const {
  const double along = std::abs(move.dot(foot.tangent));
  if (foot.type != Foot::Type::edge || along < 4 * standoff_)
    return foot.point + standoff_ * foot.normal + move -
           move.dot(foot.normal) / toward.dot(foot.normal) * toward;
  // An edge may curve away from its tangent by more than the standoff, but is still nearest from farther off.
  return foot_on(*sides_[side], foot.point + move + along * toward).point + standoff_ * toward;
}

std::optional<Tangency> TangencyFinder::iterate(std::array<Vec3, 2> probes, Vec3 normal) const {
  constexpr int most_steps = 16;
  constexpr int most_strides = 2;
  for (int count = 0, strides = 0; count < most_steps; ++count) {
    const std::optional<Foot> on_a = foot_toward(0, probes[0], normal);
    const std::optional<Foot> on_b = on_a ? foot_toward(1, probes[1], -normal) : std::nullopt;
    if (!on_a || !on_b) break;
    const std::array<Foot, 2> feet{*on_a, *on_b};
    const NewtonStep step = newton_step(feet, normal, standoff_, span_);
    if (!step.downhill.isZero(0)) {
      // One side is met beside its edge or tip, which is near or else no contact.
      if (++strides > most_strides) break;
      const std::size_t steep = feet[0].normal.dot(normal) < -feet[1].normal.dot(normal) ? 0 : 1;
      const Vec3& own = feet[steep].normal;
      const Vec3 along = step.downhill - step.downhill.dot(own) * own;
      const Vec3 out = steep == 0 ? normal : Vec3(-normal);
      const Vec3 lower =
          foot_on(*sides_[steep], feet[steep].point + standoff_ * own + 0.1 * scale_ * along).point;
      probes[steep] = lower + standoff_ * out;
      if (feet[1 - steep].type == Foot::Type::face)
        probes[1 - steep] = lower + (out.dot(feet[1 - steep].point - lower) - standoff_) * out;
      continue;
    }
    const double length = std::max(step.moves[0].norm(), step.moves[1].norm());
    const double turn = step.turn.norm();
    const double share = std::min({1.0, most_turn_in_a_step / turn, 0.25 * span_ / length});
    const Vec3 turned = (normal + share * step.turn).normalized();
    const double depth = turned.dot(feet[0].point - feet[1].point);
    const double error = length + turn * (std::abs(depth) + standoff_);
    const bool is_near_enough =
        turn < 5e-3 && error < 2 * standoff_ &&
        (feet[0].point - feet[1].point).cross(turned).norm() < 0.02 * standoff_ + std::abs(depth) * turn;
    // In a close fit the valley twists, and any point near its floor will do.
    // Where a face ends just at the answer, the steps go to and fro over its edge.
    if ((is_near_enough && (step.is_fit || count + 3 >= most_steps)) ||
        error <= tolerance_ + 1e-9 * std::abs(depth))
      return Tangency{feet, turned, depth, step.ways};
    probes = {probe_after(0, feet[0], share * step.moves[0], turned),
              probe_after(1, feet[1], share * step.moves[1], -turned)};
    normal = turned;
  }
  return std::nullopt;
}

std::optional<Tangency> TangencyFinder::settle(const Vec3& position, const Vec3& normal, double depth) const {
  // A mesh's point often lies straight over the border of a face, where rounding would say what is seen.
  const Vec3 aside = position + sides_[0]->axes * (1e-4 * standoff_ * Vec3(0.36, 0.48, 0.8));
  return iterate({aside + (depth + standoff_) * normal, aside - standoff_ * normal}, normal);
}

std::optional<Tangency> TangencyFinder::pressed_in(const Vec3& position, const Vec3& normal, double depth,
                                                   bool creeps) const {
  std::optional<Tangency> deepest;
  for (const std::size_t rider : {0U, 1U}) {
    const Vec3 out = rider == 0 ? normal : Vec3(-normal);
    const Vec3 start = rider == 0 ? Vec3(position + depth * normal) : position;
    Vec3 point = foot_on(*sides_[rider], start + standoff_ * out).point;
    if (creeps && sides_[rider]->leaf->curved) point = crept(rider, point, out, tolerance_);
    const Foot under = facing(1 - rider, point, -out);
    const Foot over = facing(rider, point - standoff_ * under.normal, out);
    if (under.type != Foot::Type::face || over.normal.dot(under.normal) > -0.95 || over.normal.dot(out) < 0)
      continue;
    const std::array<Foot, 2> feet{rider == 0 ? over : under, rider == 0 ? under : over};
    const Vec3 along = rider == 0 ? Vec3(-under.normal) : under.normal;
    const double found = along.dot(feet[0].point - feet[1].point);
    if (!deepest || found > deepest->depth)
      deepest = {feet, along, found, newton_step(feet, along, standoff_, span_).ways};
  }
  return deepest;
}

Vec3 TangencyFinder::crept(std::size_t side, Vec3 point, Vec3 toward, double gain) const {
  constexpr int most_steps = 80;
  const auto gap_at = [&](const Vec3& at) {
    const Foot under = facing(1 - side, at, -toward);
    return std::pair(under.normal.dot(at - under.point), Vec3(-under.normal));
  };
  double gap = 0;
  std::tie(gap, toward) = gap_at(point);
  // The farther off the point is drawn to, the longer its step, and the surer it keeps to an edge.
  double pull = 0.25 * scale_;
  for (int count = 0; count < most_steps && pull > standoff_; ++count) {
    const Vec3 next = foot_on(*sides_[side], point + pull * toward).point;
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
    const Foot foot = foot_on(*sides_[side], point);
    return std::abs(foot.distance) <= 100 * tolerance_ && is_flat(foot);
  };
  return is_on_flat(1, position) && is_on_flat(0, position + depth * normal);
}

std::optional<Tangency> TangencyFinder::moved(const Tangency& from, const Vec3& step) const {
  // Either surface may end short of the step.
  const Vec3& normal = from.normal;
  const Vec3 on_b = foot_on(*sides_[1], from.position() + step - standoff_ * normal).point;
  const Vec3 on_a = foot_on(*sides_[0], on_b + (from.depth + standoff_) * normal).point;
  const double depth = normal.dot(on_a - on_b);
  return settle(on_a - depth * normal, normal, depth);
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

bool TangencyFinder::are_connected(const Tangency& one, const Tangency& other) const {
  const double depth = (one.depth + other.depth) / 2;
  const Vec3 middle = (one.position() + other.position() + depth * one.normal) / 2;
  const double off = std::max(depth, 0.0) / 2 + standoff_;
  const double gap = foot_on(*sides_[0], middle + off * one.normal).distance +
                     foot_on(*sides_[1], middle - off * one.normal).distance - 2 * off;
  return gap <= fading_gap * scale_ - depth;
}

bool TangencyFinder::is_close_fit(const Tangency& at) const {
  return std::ranges::any_of(at.ways, [&](const Tangency::Way& way) {
    const auto curves = [&](const Foot& foot) {
      return std::abs(way.direction.dot(foot.bend * way.direction)) * span_ > level_for_span;
    };
    return way.is_level && std::ranges::all_of(at.feet, curves);
  });
}

}  // namespace jounce::collision::detail
