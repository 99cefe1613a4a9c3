#include "linearised.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::detail {
namespace {

/// An anchor's force: a spring up to the limit.
template <class Vector>
Vector capped_force(const Vector& stretch, double stiffness, double limit) {
  return (stiffness * stretch.norm() > limit ? limit / stretch.norm() : stiffness) * stretch;
}

/// Its derivative by the stretch.
template <int size>
Eigen::Matrix<double, size, size> capped_slope(const Eigen::Matrix<double, size, 1>& stretch,
                                               double stiffness, double limit) {
  using Matrix = Eigen::Matrix<double, size, size>;
  if (stiffness * stretch.norm() < limit) return stiffness * Matrix::Identity();
  if (limit == 0) return Matrix::Zero();
  return limit / stretch.norm() *
         (Matrix::Identity() - stretch * stretch.transpose() / stretch.squaredNorm());
}

/// Column i is the wrench of a unit force on component i of the anchor.
Eigen::Matrix<double, 6, 4> anchor_lines(const StaticContact& contact, const Linearised& now) {
  Eigen::Matrix<double, 6, 4> lines;
  for (int i = 0; i < 3; ++i)
    lines.col(i) = line_of(Vec3::Unit(i) - contact.normal[i] * contact.normal, now.pressure_centre);
  lines.col(3) = stacked(Vec3::Zero(), now.twist_arm * contact.normal);
  return lines;
}

double slope_of(const StaticContact& contact, const Linearised& now, const StaticContact::Spring& spring,
                double depth) {
  if (!now.is_first() && depth <= 0) return 0;
  if (contact.exponent == 1) return spring.stiffness;
  if (now.is_first()) depth = std::pow(now.first_load / spring.stiffness, 1 / contact.exponent);
  return contact.exponent * spring.stiffness * std::pow(depth, contact.exponent - 1);
}

double force_of(const StaticContact& contact, const Linearised& now, const StaticContact::Spring& spring,
                double depth) {
  if (now.is_first()) return slope_of(contact, now, spring, depth) * depth;
  return depth <= 0 ? 0
                    : spring.stiffness * (contact.exponent == 1 ? depth : std::pow(depth, contact.exponent));
}

AnchorForces friction_of(const StaticContact& contact, const Linearised& now, const Vec6& motion) {
  const Shear stretch = stretch_of(contact, now, motion);
  const Vec3 roll = contact.rolling_radius * motion.tail<3>();
  return {contact.sliding.isZero(0) ? capped_force(stretch, contact.shear_stiffness, now.limit)
                                    : Shear(now.limit * contact.sliding),
          contact.rolling.isZero(0) ? capped_force(roll, contact.shear_stiffness, now.rolling_limit)
                                    : Vec3(now.rolling_limit * contact.rolling),
          now.is_kinetic};
}

}  // namespace

Shear stretch_of(const StaticContact& contact, const Linearised& now, const Vec6& motion) {
  const Vec3 shift = motion.head<3>() + motion.tail<3>().cross(now.pressure_centre);
  const Vec3 slip = shift - shift.dot(contact.normal) * contact.normal;
  return {slip.x(), slip.y(), slip.z(), now.twist_arm * contact.normal.dot(motion.tail<3>())};
}

Vec6 gradient_of(const StaticContact& contact, const Linearised& now, const Vec6& motion) {
  const AnchorForces friction = friction_of(contact, now, motion);
  Vec3 force = friction.shear.head<3>() - friction.shear.head<3>().dot(contact.normal) * contact.normal;
  Vec3 couple = now.pressure_centre.cross(force) + now.twist_arm * friction.shear[3] * contact.normal +
                contact.rolling_radius * friction.roll;
  const double parting = contact.normal.dot(motion.head<3>());
  const Vec3 tilt = contact.normal.cross(motion.tail<3>());
  for (const StaticContact::Spring& spring : contact.springs) {
    const Vec3 push =
        force_of(contact, now, spring, spring.depth - parting - tilt.dot(spring.arm)) * contact.normal;
    force -= push;
    couple -= spring.arm.cross(push);
  }
  return stacked(force, couple);
}

double linearise_contact(const StaticContact& contact, const Vec6& motion, Linearised& now) {
  double load = 0;
  double total = 0;
  double second_moment = 0;
  now.elastic_work = 0;
  now.stiffness.setZero();
  now.pressure_centre.setZero();
  for (const StaticContact::Spring& spring : contact.springs) {
    const Vec6 line = line_of(contact.normal, spring.arm);
    const double depth = spring.depth - line.dot(motion);
    const double force = now.is_first() ? 0 : force_of(contact, now, spring, depth);
    const double weight = now.is_first() ? spring.stiffness : force;
    now.stiffness.noalias() += slope_of(contact, now, spring, depth) * line * line.transpose();
    load += force;
    now.elastic_work += force * depth;
    total += weight;
    now.pressure_centre += weight * spring.arm;
    second_moment += weight * spring.arm.squaredNorm();
  }
  if (total == 0) total = 1;
  now.pressure_centre /= total;
  now.twist_arm = std::sqrt(contact.twist_gain *
                            std::max(second_moment / total - now.pressure_centre.squaredNorm(), 0.0));
  const double friction = now.is_kinetic ? contact.kinetic_friction : contact.friction;
  const bool may_stick = contact.sliding.isZero(0) && friction > 0;
  now.limit = now.is_first() && may_stick ? infinity : friction * load;
  const bool may_hold = contact.rolling.isZero(0) && contact.rolling_friction > 0;
  now.rolling_limit = now.is_first() && may_hold ? infinity : contact.rolling_friction * load;
  now.friction = friction_of(contact, now, motion);
  if (may_hold) {
    now.stiffness.bottomRightCorner<3, 3>() +=
        square(contact.rolling_radius) * capped_slope<3>(contact.rolling_radius * motion.tail<3>(),
                                                         contact.shear_stiffness, now.rolling_limit);
  }
  if (!may_stick) return load;
  const Eigen::Matrix<double, 6, 4> lines = anchor_lines(contact, now);
  const Eigen::Matrix4d slope =
      capped_slope<4>(lines.transpose() * motion, contact.shear_stiffness, now.limit);
  now.stiffness.noalias() += lines.lazyProduct(slope).eval().lazyProduct(lines.transpose());
  return load;
}

}  // namespace jounce::detail
