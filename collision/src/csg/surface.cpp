#include "surface.hpp"

#include <fmt/format.h>

#include <cmath>

#include "jounce/core/error.hpp"

namespace jounce::collision::detail::csg {

int coincidence(const Sheet& a, const Sheet& b, const Aabb& region, double slack) {
  if (a.type != b.type || a.function != b.function) return 0;
  const double size = region.size().norm();
  const Vec3 shift = b.origin - a.origin;
  const double sense = a.axis.dot(b.axis) < 0 ? -1 : 1;
  if (a.type != Sheet::Type::sphere && (a.axis - sense * b.axis).squaredNorm() > square(slack / size))
    return 0;
  if (a.type == Sheet::Type::plane) {
    const double gap =
        a.axis.dot(region.centre() - a.origin) - sense * b.axis.dot(region.centre() - b.origin);
    return std::abs(gap) <= slack ? static_cast<int>(sense) : 0;
  }
  double gap = shift.norm() + std::abs(a.radius - b.radius) + std::abs(a.tube_radius - b.tube_radius);
  if (a.type == Sheet::Type::function) gap += size * a.orientation.angularDistance(b.orientation);
  if (a.type == Sheet::Type::cone) {
    gap = shift.cross(a.axis).norm() + size * std::abs(a.slant.y() - sense * b.slant.y()) +
          std::abs(a.slant.x() * (b.radius - a.radius) + a.slant.y() * shift.dot(a.axis));
  }
  return gap <= slack ? 1 : 0;
}

Surface::Polar Surface::polar(const Vec3& point) const {
  const Vec3 offset = point - sheet_.origin;
  const double height = offset.dot(sheet_.axis);
  Vec3 across = offset - height * sheet_.axis;
  // Close to the axis, what rounding leaves would point along it too.
  across -= across.dot(sheet_.axis) * sheet_.axis;
  const double reach = across.norm();
  return {height, reach,
          reach > 1e-20 * std::abs(height) ? Vec3(across / reach) : sheet_.axis.unitOrthogonal()};
}

double Surface::curved_value(const Vec3& point) const {
  const Vec3 offset = point - sheet_.origin;
  if (sheet_.type == Sheet::Type::sphere) return offset.norm() - sheet_.radius;
  if (sheet_.type == Sheet::Type::function) {
    const Vec3 own = sheet_.orientation.conjugate() * offset;
    const double value = sheet_.function->distance(own);
    if (std::isfinite(value)) return value;
    throw InputError("distance",
                     fmt::format("it is {} at ({:g}, {:g}, {:g}). Return a finite number everywhere.", value,
                                 own.x(), own.y(), own.z()));
  }
  const Eigen::Vector2d section(offset.cross(sheet_.axis).norm() - sheet_.radius, offset.dot(sheet_.axis));
  return sheet_.type == Sheet::Type::cone ? section.dot(sheet_.slant) : section.norm() - sheet_.tube_radius;
}

Sample Surface::sample(const Vec3& point) const {
  if (sheet_.type == Sheet::Type::plane) return {value(point), sheet_.axis};
  if (sheet_.type == Sheet::Type::sphere) {
    const Vec3 offset = point - sheet_.origin;
    const double reach = offset.norm();
    return {reach - sheet_.radius, reach > 0 ? Vec3(offset / reach) : sheet_.axis};
  }
  if (sheet_.type == Sheet::Type::function) {
    Sample result{value(point)};
    const double step = 5e-7 * sheet_.function->box.size().norm();
    for (int axis = 0; axis < 3; ++axis) {
      const Vec3 ahead = point + step * Vec3::Unit(axis);
      const Vec3 behind = point - step * Vec3::Unit(axis);
      result.gradient[axis] = (value(ahead) - value(behind)) / (ahead[axis] - behind[axis]);
    }
    return result;
  }
  const Polar at = polar(point);
  const Eigen::Vector2d section(at.reach - sheet_.radius, at.height);
  const bool is_round = sheet_.type == Sheet::Type::torus && section.squaredNorm() > 0;
  const Eigen::Vector2d normal = is_round ? section.normalized() : sheet_.slant;
  return {section.dot(normal) - sheet_.tube_radius, normal.x() * at.outward + normal.y() * sheet_.axis};
}

implicit::Field::Form Surface::form() const {
  constexpr std::array forms{Form::flat, Form::convex, Form::convex, Form::smooth, Form::opaque};
  return forms[static_cast<std::size_t>(sheet_.type)];
}

std::optional<Vec3> Surface::tip() const {
  if (!sheet_.has_tip) return {};
  return sheet_.origin + sheet_.radius * sheet_.slant.x() / sheet_.slant.y() * sheet_.axis;
}

Mat3 Surface::shape_operator(const Vec3& point) const {
  if (sheet_.type == Sheet::Type::plane) return Mat3::Zero();
  if (sheet_.type == Sheet::Type::function) return bend_of_function(point);
  const Vec3 normal = sample(point).gradient;
  if (sheet_.type == Sheet::Type::sphere)
    return (Mat3::Identity() - normal * normal.transpose()) / sheet_.radius;
  const Polar at = polar(point);
  const Vec3 round = sheet_.axis.cross(at.outward);
  const Vec3 over = round.cross(normal);
  Mat3 result = normal.dot(at.outward) / std::max(at.reach, 1e-30) * round * round.transpose();
  if (sheet_.type == Sheet::Type::torus) result += over * over.transpose() / sheet_.tube_radius;
  return result;
}

Mat3 Surface::bend_of_function(const Vec3& point) const {
  const double step = 1e-4 * sheet_.function->box.size().norm();
  const auto normal_at = [&](const Vec3& at) { return sample(at).gradient.normalized(); };
  const Vec3 normal = normal_at(point);
  if (normal.isZero(0)) return Mat3::Zero();
  Mat3 result = Mat3::Zero();
  for (const Vec3& along : {normal.unitOrthogonal(), normal.cross(normal.unitOrthogonal())}) {
    const Vec3 ahead = normal_at(point + step * along) - normal;
    const Vec3 behind = normal - normal_at(point - step * along);
    // Beside a crease, only the side that keeps off it tells.
    Vec3 turn = (ahead + behind) / 2;
    if ((ahead - behind).norm() > 0.01) turn = ahead.norm() < behind.norm() ? ahead : behind;
    result += (turn - turn.dot(normal) * normal) / step * along.transpose();
  }
  return (result + result.transpose()) / 2;
}

}  // namespace jounce::collision::detail::csg
