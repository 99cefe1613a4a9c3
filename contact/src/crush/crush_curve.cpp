#include "jounce/contact/detail/crush_curve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/error.hpp"

namespace jounce::detail {
namespace {

using Points = std::vector<Curve::Point>;

/// CRASH3 recovers only its elastic part. Unloading this much more steeply than loading adds 0.1% of the
/// energy to that.
constexpr double crash3_unloading = 1000;

void require_above_zero(const char* key, double value, const char* what) {
  if (!(value >= 1e-30 && value <= 1e30))
    throw InputError(key, fmt::format("found {:g}. Write {}, above 0.", value, what));
}

void require_no_negative(const char* key, const Curve& curve) {
  for (std::size_t i = 0; i < curve.points().size(); ++i) {
    const auto [x, y] = curve.points()[i];
    if (x >= 0 && y >= 0) continue;
    throw InputError(key, fmt::format("row {} is [{:g}, {:g}]. Write both numbers as 0 or more: crushing "
                                      "and pushing back count as positive.",
                                      i + 1, x, y));
  }
  if (std::ranges::none_of(curve.points(), [](const Curve::Point& point) { return point.y > 0; }))
    throw InputError(key, "the second column is 0 throughout, so nothing would push back. Fill it in.");
}

/// A curve that starts with a force gets there along the unloading slope.
void ramp_up(Points& points, const char* key, double slope) {
  const auto short_by = [&](const Curve::Point& point) { return point.y - slope * point.x; };
  const auto met =
      std::ranges::find_if(points, [&](const Curve::Point& point) { return short_by(point) < 0; });
  if (met == points.end()) {
    throw InputError(key,
                     fmt::format("it starts at {:g} with no crush, and a force cannot jump. Start it "
                                 "at [0, 0], or give an 'unloading_stiffness' steep enough to rise along.",
                                 points.front().y));
  }
  const Curve::Point before = *(met - 1);
  const double x = before.x + (met->x - before.x) * short_by(before) / (short_by(before) - short_by(*met));
  points.erase(points.begin(), met);
  points.insert(points.begin(), {{0, 0}, {x, slope * x}});
}

/// From the origin on, in metres. Past its end it does not fall.
Curve loading_from(const Curve& table, const char* key, double length, double unloading_stiffness) {
  require_no_negative(key, table);
  Points points = table.points();
  if (points.front().x > 0) points.insert(points.begin(), {0, 0});
  if (points.front().y > 0) ramp_up(points, key, unloading_stiffness);
  if (table.slope(points.back().x) < 0) points.push_back({2 * points.back().x, points.back().y});
  for (Curve::Point& point : points) point.x *= length;
  return Curve(std::move(points));
}

Curve loading_of(const Crushing& curve, double unloading_stiffness) {
  if (const auto* car = std::get_if<Crash3>(&curve)) {
    if (car->a != 0) require_above_zero("curve.a", car->a, "A in N/m");
    require_above_zero("curve.b", car->b, "B in N/m^2");
    require_above_zero("curve.width", car->width, "the width of the damage in metres");
    if (car->restitution && !(*car->restitution >= 0 && *car->restitution <= 1))
      throw InputError("curve.restitution",
                       fmt::format("found {:g}. Write a number from 0 to 1.", *car->restitution));
    return Curve({{0, 0}, {1, car->b * car->width}});
  }
  if (const auto* table = std::get_if<WidthCurve>(&curve)) {
    require_above_zero("curve.width", table->width, "the width that the curve is for, in metres");
    return loading_from(table->force, "curve.force", 1, unloading_stiffness);
  }
  const auto* foam = std::get_if<Foam>(&curve);
  if (foam == nullptr) return loading_from(std::get<Curve>(curve), "curve", 1, unloading_stiffness);
  require_above_zero("curve.thickness", foam->thickness, "the foam's thickness in metres");
  if (foam->stress.points().back().x > 1) {
    throw InputError("curve.stress",
                     fmt::format("the strain reaches {:g}. Write it as a share of the thickness, from 0 to "
                                 "1, and not in per cent.",
                                 foam->stress.points().back().x));
  }
  return loading_from(foam->stress, "curve.stress", foam->thickness, unloading_stiffness);
}

const Crushing& curve_among(const ContactProperties& keys) {
  if (keys.curve) return *keys.curve;
  throw InputError("law", "the 'crush' law needs a 'curve'. Give one, as in [[0, 0], [0.2, 3e5], [1, 3e5]].");
}

double steepest_of(const Curve& curve) {
  double steepest = 0;
  for (const Curve::Point& point : curve.points()) steepest = std::max(steepest, curve.slope(point.x));
  return steepest;
}

}  // namespace

CrushCurve::CrushCurve(double stiffness)
    : loading_({{0, 0}, {1, stiffness}}), end_(infinity), unloading_stiffness_(stiffness) {}

CrushCurve::CrushCurve(const ContactProperties& keys)
    : loading_(loading_of(curve_among(keys), keys.unloading_stiffness.value_or(0))), end_(infinity) {
  const Crushing& curve = curve_among(keys);
  const auto rises = [](const Curve::Point& point) { return point.y > 0; };
  unloading_stiffness_ = loading_.slope((std::ranges::find_if(loading_.points(), rises) - 1)->x);
  double length = 1;
  if (const auto* car = std::get_if<Crash3>(&curve)) {
    recovery_ = car->a / car->b;
    restitution_ = car->restitution.value_or(1);
    width_ = car->width;
    unloading_stiffness_ *= crash3_unloading;
  } else if (const auto* table = std::get_if<WidthCurve>(&curve)) {
    width_ = table->width;
    end_ = table->force.points().back().x;
  } else if (const auto* foam = std::get_if<Foam>(&curve)) {
    is_foam_ = true;
    length = foam->thickness;
    end_ = length * foam->stress.points().back().x;
  } else {
    end_ = std::get<Curve>(curve).points().back().x;
  }
  if (keys.unloading_stiffness) {
    unloading_stiffness_ = *keys.unloading_stiffness / length;
    outruns_unloading_ = !is_foam_ && steepest_of(loading_) > 1.001 * unloading_stiffness_;
  }
  if (keys.unloading_curve) set_unloading_curve(*keys.unloading_curve, length);
}

void CrushCurve::set_unloading_curve(const Curve& curve, double length) {
  const char* key = "unloading_curve";
  require_no_negative(key, curve);
  Points points = curve.points();
  while (points[1].y == 0 && points[0].y == 0) points.erase(points.begin());
  const auto falls = [](const Curve::Point& from, const Curve::Point& to) { return to.y <= from.y; };
  if (points.front().y != 0 || std::ranges::adjacent_find(points, falls) != points.end()) {
    throw InputError(key,
                     "its force must start at 0 and rise. List it from the dent that stays up to the "
                     "deepest crush, as in [[0.5, 0], [0.7, 2e4], [0.75, 5e5]].");
  }
  const Curve::Point last = points.back();
  for (Curve::Point& point : points) point = {point.x / last.x, point.y / last.y};
  unloading_steepness_ = steepest_of(unloading_.emplace(std::move(points)));
  for (const Curve::Point& point : loading_.points()) {
    if (lost(after(point.x)) >= -1e-9 * point.x * point.y) continue;
    throw InputError(key, fmt::format("scaled to start from {:g} on 'curve', it gives back more energy than "
                                      "loading took. Make it fall more steeply.",
                                      point.x / length));
  }
}

CrushMemory CrushCurve::after(double deepest) const {
  if (!(deepest > 0)) return {};
  const double peak = loading_.at(deepest);
  if (unloading_)
    return {deepest, peak, unloading_steepness_ * peak / deepest, unloading_->points().front().x * deepest};
  // An unloading curve that rose above the loading curve would create energy.
  double slope = unloading_stiffness_;
  for (const Curve::Point& point : loading_.points()) {
    if (point.x >= (1 - 1e-9) * deepest) break;
    slope = std::max(slope, (peak - point.y) / (deepest - point.x));
  }
  return {deepest, peak, slope, std::max(deepest - std::max(peak / slope, recovery_), 0.0)};
}

CrushMemory CrushCurve::deepened(const CrushMemory& memory, double deeper) const {
  CrushMemory best = after(memory.deepest + deeper);
  if (memory.dent == 0) return best;
  const double dent = memory.dent + deeper;
  for (int i = 0; i < 8 && best.dent > 0; ++i) {
    const CrushMemory next = after(best.deepest + dent - best.dent);
    if (!(std::abs(dent - next.dent) < 0.99 * std::abs(dent - best.dent))) break;
    best = next;
  }
  return best;
}

// Loading to the crush d takes the energy k d^2 / 2, so giving back e^2 of that over the recovery r takes a
// slope of k (e d / r)^2.
double CrushCurve::recovery_slope(const CrushMemory& memory) const {
  return loading_.slope(0) *
         std::min(square(restitution_ * memory.deepest / (memory.deepest - memory.dent)), 1.0);
}

double CrushCurve::force(double crush, const CrushMemory& memory) const {
  if (crush <= memory.dent) return 0;
  if (crush >= memory.deepest) return loading_.at(crush);
  if (unloading_) return memory.peak * unloading_->at(crush / memory.deepest);
  const double steep = memory.peak - memory.slope * (memory.deepest - crush);
  return recovery_ > 0 ? std::max(steep, recovery_slope(memory) * (crush - memory.dent)) : steep;
}

double CrushCurve::stored(double crush, const CrushMemory& memory) const {
  if (crush <= memory.dent || memory.deepest == 0) return 0;
  if (unloading_) return memory.peak * memory.deepest * unloading_->integral(crush / memory.deepest);
  const double steep = memory.peak - memory.slope * (memory.deepest - crush);
  if (recovery_ == 0) return square(steep) / (2 * memory.slope);
  const double tail = recovery_slope(memory) * (crush - memory.dent);
  const double above_tail = steep - tail;
  const double steeper_by = memory.slope - recovery_slope(memory);
  const bool is_on_steep = above_tail > 0 && steeper_by > 1e-6 * memory.slope;
  return tail * (crush - memory.dent) / 2 + (is_on_steep ? square(above_tail) / (2 * steeper_by) : 0);
}

double CrushCurve::lost(const CrushMemory& memory) const {
  return loading_.integral(memory.deepest) - stored(memory.deepest, memory);
}

double CrushCurve::stiffest(const CrushMemory& memory, double further) const {
  const double far = memory.deepest + further;
  return std::max({memory.slope, after(far).slope, unloading_stiffness_,
                   std::abs(loading_.slope(memory.deepest)), std::abs(loading_.slope(far))});
}

bool CrushLaw::has_width() const {
  const auto has_one = [](const CrushCurve& curve) { return curve.width() > 0; };
  return std::ranges::any_of(layers, [&](const Layer& layer) {
    return has_one(layer.curve) || std::ranges::any_of(layer.faces, has_one);
  });
}

}  // namespace jounce::detail
