#include "jounce/contact/detail/contact_geometry.hpp"

namespace jounce::detail {

ContactGeometry::ContactGeometry(const ContactStore& store, Index slot, const double* state)
    : layout(store.layout(slot)),
      columns(store.columns(slot)),
      status(store.status(slot)),
      a(state, store.body_a(slot)),
      b(state, store.body_b(slot)),
      offset(b.position() - a.position()),
      centre(Vec3::Zero()) {
  Vec3 reach = offset;
  if (layout.form == Form::ball) {
    normal = (offset + tie_breaker * Vec3::UnitZ()).normalized();
  } else {
    // Only a scalar contact is read within a step, where a quaternion is not quite of unit length.
    const Quat turn_a = layout.is_scalar() ? unit_orientation(a) : Quat(a.orientation());
    R_WB_ = (layout.is_scalar() ? unit_orientation(b) : Quat(b.orientation())).toRotationMatrix();
    centre = R_WB_ * columns.vector(column::centre);
    reach += centre;
    const Vec3 stored = columns.vector(column::direction);
    normal = turn_a * stored;
    if (layout.form == Form::curved) {
      const Vec3 axis = columns[column::axis_in_a] != 0 ? normal : stored;
      reach -= turn_a * columns.vector(column::pivot);
      const Vec3 slide = R_WB_ * columns.vector(column::slide);
      const Vec3 along = columns[column::spread] * reach + columns[column::lean] * axis.dot(reach) * axis +
                         axis.cross(slide);
      normal = along.normalized();
      centre -= reach.dot(normal.cross(axis)) / along.norm() * slide;
    }
  }
  height_ = normal.dot(reach);
  closing_ = -normal.dot(velocity_at(centre));
  tilting_ = normal.cross(b.spin() - a.spin());
}

}  // namespace jounce::detail
