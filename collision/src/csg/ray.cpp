// A ray is cut wherever it crosses a surface. It hits where one piece is in the solid and the next is not.
#include "ray.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::collision::detail::csg {
namespace {

/// By the Illinois method, between two places where `value` has opposite signs.
template <class Value>
double root_between(const Value& value, double old, double fresh) {
  double old_value = value(old);
  double fresh_value = value(fresh);
  const double enough = 1e-16 * (std::abs(old) + std::abs(fresh));
  for (int step = 0; step < 100 && fresh_value != 0 && std::abs(fresh - old) > 2 * enough; ++step) {
    const double next = fresh - fresh_value * (fresh - old) / (fresh_value - old_value);
    if (std::abs(next - fresh) <= enough) break;
    const double next_value = value(next);
    if ((next_value < 0) == (fresh_value < 0)) {
      old_value /= 2;
    } else {
      old = fresh;
      old_value = fresh_value;
    }
    fresh = next;
    fresh_value = next_value;
  }
  return fresh;
}

/// Of a t^2 + 2 b t + c. Those that do not exist are not finite.
std::array<double, 2> quadratic_roots(double a, double b, double c) {
  const double q = -(b + std::copysign(std::sqrt(b * b - a * c), b));
  return {q / a, c / q};
}

/// Replaces sorted places, between which `value` changes sign at most once, by those where it does.
template <class Value>
void narrow_to_roots(const Value& value, double length, std::vector<double>& places) {
  places.push_back(length);
  std::size_t count = 0;
  double before = 0;
  for (const double place : places) {
    if ((value(before) < 0) != (value(place) < 0)) places[count++] = root_between(value, before, place);
    before = place;
  }
  places.resize(count);
}

/// The places along a line where a torus's quartic turns.
std::vector<double> turns_of_torus(const Sheet& torus, const Vec3& start, const Vec3& direction,
                                   double length) {
  // Measured from the point nearest the centre, the quartic has no cubic term.
  const double middle = (torus.origin - start).dot(direction);
  const Vec3 offset = start + middle * direction - torus.origin;
  const double rise = direction.dot(torus.axis);
  const double ring = 2 * square(torus.radius);
  const double linear = offset.squaredNorm() - ring / 2 - square(torus.tube_radius) + ring * square(rise);
  const double constant = ring * rise * offset.dot(torus.axis);
  std::vector<double> places;
  for (const double side : {-1, 1}) {
    const double place = middle + side * std::sqrt(-linear / 3);
    if (place > 0 && place < length) places.push_back(place);
  }
  narrow_to_roots([&](double t) { return (square(t - middle) + linear) * (t - middle) + constant; }, length,
                  places);
  return places;
}

/// The stretch of a ray that lies in a box. It is empty if the first end is past the second.
std::pair<double, double> stretch_within(const Aabb& box, const Ray& ray) {
  std::pair<double, double> ends{-infinity, infinity};
  for (int axis = 0; axis < 3; ++axis) {
    const double low = (box.low[axis] - ray.origin[axis]) / ray.direction[axis];
    const double high = (box.high[axis] - ray.origin[axis]) / ray.direction[axis];
    ends = {std::max(ends.first, std::min(low, high)), std::min(ends.second, std::max(low, high))};
  }
  return ends;
}

}  // namespace

void Surface::add_crossings(const Vec3& start, const Vec3& direction, double length,
                            std::vector<double>& found) const {
  const auto value_at = [&](double along) { return value(start + along * direction); };
  const auto keep = [&](double along) {
    if (along >= 0 && along <= length) found.push_back(along);
  };
  if (sheet_.type == Sheet::Type::plane) return keep(-value(start) / sheet_.axis.dot(direction));
  if (sheet_.type == Sheet::Type::torus) {
    std::vector<double> places = turns_of_torus(sheet_, start, direction, length);
    narrow_to_roots(value_at, length, places);
    found.insert(found.end(), places.begin(), places.end());
    return;
  }
  if (sheet_.type == Sheet::Type::function) {
    // The least step grows while the ray skims the surface, which bounds the work.
    const double size = std::max(sheet_.function->box.size().norm(), 1e-3 * length);
    double least_step = 0;
    for (double along = 0, here = value_at(0); along < length;) {
      least_step =
          std::abs(here) > 1e-4 * size ? 1e-7 * size : std::clamp(1.2 * least_step, 1e-7 * size, 1e-4 * size);
      const double next = std::min(along + std::max(std::abs(here), least_step), length);
      const double there = value_at(next);
      if ((here < 0) != (there < 0)) keep(root_between(value_at, along, next));
      along = next;
      here = there;
    }
    return;
  }
  // Solved from a point near the surface's centre, where fewer digits cancel.
  const double shift = std::clamp((sheet_.origin - start).dot(direction), 0.0, length);
  const Vec3 offset = start + shift * direction - sheet_.origin;
  std::array<double, 2> roots{};
  if (sheet_.type == Sheet::Type::sphere) {
    roots = quadratic_roots(1, offset.dot(direction), offset.squaredNorm() - square(sheet_.radius));
  } else {
    const double taper = -sheet_.slant.y() / sheet_.slant.x();
    const double radius = sheet_.radius + taper * offset.dot(sheet_.axis);
    const double growth = taper * direction.dot(sheet_.axis);
    const Vec3 across = offset.cross(sheet_.axis);
    const Vec3 drift = direction.cross(sheet_.axis);
    roots = quadratic_roots(drift.squaredNorm() - square(growth), across.dot(drift) - radius * growth,
                            across.squaredNorm() - square(radius));
    // Through the tip the two roots are one, and rounding loses half their digits or both of them.
    if (sheet_.has_tip) {
      const Vec3 to_tip = *tip() - start;
      if (to_tip.cross(direction).norm() <= 1e-12 * length) return keep(to_tip.dot(direction));
    }
  }
  for (const double root : roots) keep(shift + root);
}

std::optional<RayHit> first_hit(const Assembly& assembly, const Ray& ray) {
  const double hair = assembly.hair();
  const double margin = 0.01 * assembly.bounds().size().norm();
  const auto [entry, exit] = stretch_within(assembly.bounds().grown(margin), ray);
  // It starts a little early, so that a ray from the surface itself hits.
  const double skipped = std::max(entry, -margin);
  const double length = std::min(exit, ray.length + margin) - skipped;
  if (!(length > 0 && length < infinity)) return {};
  const Vec3 start = ray.origin + skipped * ray.direction;

  std::vector<std::pair<double, Index>> cuts;
  std::vector<double> found;
  for (Index surface = 0; surface < assembly.count(); ++surface) {
    found.clear();
    assembly.surface(surface).add_crossings(start, ray.direction, length, found);
    for (const double along : found) cuts.emplace_back(along, surface);
  }
  std::ranges::sort(cuts);
  const auto is_solid_before = [&](std::size_t cut) {
    const double from = cut > 0 ? cuts[cut - 1].first : 0;
    const double to = cut < cuts.size() ? cuts[cut].first : length;
    // Off the middle, where a ray through a symmetrical solid may graze a surface.
    return assembly.contains(start + (from + 0.4371 * (to - from)) * ray.direction);
  };
  const double slack = 4 * assembly.noise();
  std::size_t first = 0;
  while (first < cuts.size() && skipped + cuts[first].first < -slack) ++first;
  const bool is_inside = is_solid_before(first);
  for (std::size_t end = first; first < cuts.size() && skipped + cuts[first].first <= ray.length + slack;
       first = end) {
    for (++end; end < cuts.size() && cuts[end].first - cuts[end - 1].first <= hair;) ++end;
    if (is_solid_before(end) == is_inside) continue;
    RayHit hit{std::clamp(skipped + cuts[first].first, 0.0, ray.length),
               start + cuts[first].first * ray.direction};
    // Of several surfaces that cross here, one that is a face.
    for (std::size_t cut = first; cut < end; ++cut) {
      hit.normal = assembly.surface(cuts[cut].second).sample(hit.point).gradient.normalized();
      if (cut + 1 == end || assembly.ending(hit.point, hit.normal) != 0) break;
    }
    if ((hit.normal.dot(ray.direction) > 0) != is_inside) hit.normal = -hit.normal;
    return hit;
  }
  return {};
}

}  // namespace jounce::collision::detail::csg
