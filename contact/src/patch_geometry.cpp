#include "jounce/contact/detail/patch_geometry.hpp"

namespace jounce::detail {

PatchGeometry::PatchGeometry(const PatchStore& store, Index slot, const double* state)
    : layout(store.layout(slot)),
      columns(store.columns(slot)),
      a(state, store.body_a(slot)),
      b(state, store.body_b(slot)),
      offset(b.position() - a.position()),
      centre(Vec3::Zero()) {
  Vec3 reach = offset;
  if (layout.form == Form::ball) {
    normal = offset.normalized();
  } else {
    R_WB_ = b.orientation().toRotationMatrix();
    centre = R_WB_ * columns.vector(column::centre);
    reach += centre;
    const Vec3 stored = columns.vector(column::direction);
    normal = a.orientation() * stored;
    if (layout.form == Form::curved) {
      const Vec3 axis = columns[column::carried] != 0 ? normal : stored;
      reach -= a.orientation() * columns.vector(column::pivot);
      normal =
          (columns[column::spread] * reach + columns[column::lean] * axis.dot(reach) * axis).normalized();
    }
  }
  height_ = normal.dot(reach);
  closing_ = -normal.dot(velocity_at(centre));
  tilting_ = normal.cross(b.spin() - a.spin());
}

}  // namespace jounce::detail
