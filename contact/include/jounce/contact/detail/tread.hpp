#pragma once

#include "jounce/contact/detail/contact_geometry.hpp"

namespace jounce::detail {

/// What a tyre changes about the friction of one contact, at one state. Anchors and forces have four numbers:
/// sliding, and then twisting.
class Tread {
 public:
  /// `arm` runs from B's centre of mass to the centre of pressure.
  Tread(const ContactStore& store, Index slot, const ContactGeometry& contact, const Vec3& arm,
        const double* state)
      : side_(store.tyres().contains(store.body_b(slot)) ? 1 : 0),
        tyre_(store.tyres().at(store.body(slot, side_))),
        stiffness_(contact.columns[column::shear_stiffness]) {
    const RigidState& hub = side_ == 1 ? contact.b : contact.a;
    const Quat turn = unit_orientation(hub);
    axle_ = turn * tyre_.axle;
    sideways_ << axle_ - axle_.dot(contact.normal) * contact.normal, 0;
    lever_ = axle_.cross((side_ == 1 ? arm : Vec3(arm + contact.offset)) - turn * tyre_.centre);
    // A tyre's belt does not stretch, so it rolls on its full radius however it is pressed.
    lever_ *= std::min(tyre_.radius / lever_.norm(), 1.25);
    spin_ = axle_.dot(RigidState(state, tyre_.wheel).spin() - hub.spin());
  }

  /// What the wheel's spin adds to the velocity of B's surface over A's.
  [[nodiscard]] Vec3 surface_velocity() const { return sign() * spin_ * lever_; }

  /// The rate at which stretched tread leaves the contact.
  [[nodiscard]] Eigen::Vector4d relaxation(const Eigen::Vector4d& stretch) const {
    const double along = 1 / tyre_.keys.slip_stiffness;
    const double across = 1 / tyre_.keys.cornering_stiffness;
    return std::abs(spin_) * lever_.norm() * stiffness_ *
           (along * stretch + (across - along) * sideways_.dot(stretch) * sideways_);
  }

  /// The size of a force, as the friction ellipse measures it.
  [[nodiscard]] double measure(const Eigen::Vector4d& force) const {
    return (force + (1 / tyre_.keys.lateral_grip - 1) * sideways_.dot(force) * sideways_).norm();
  }

  /// Moves the moment of the friction on B about the axle from the hub to the wheel.
  void turn_wheel(const ContactStore& store, Index slot, const Vec3& friction, double* wrenches) const {
    const Vec3 torque = sign() * lever_.dot(friction) * axle_;
    vector_at(wrenches + tyre_.wheel * wrench_numbers + 3) += torque;
    vector_at(wrenches + store.body(slot, side_) * wrench_numbers + 3) -= torque;
  }

 private:
  [[nodiscard]] double sign() const { return side_ == 1 ? 1 : -1; }

  Index side_;  ///< Of the tyre.
  const TyreData& tyre_;
  double stiffness_;
  Vec3 axle_;
  Eigen::Vector4d sideways_;  ///< Shorter as the tyre leans, and zero on its sidewall.
  Vec3 lever_;
  double spin_;
};

}  // namespace jounce::detail
