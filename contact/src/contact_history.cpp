#include "jounce/contact/detail/contact_history.hpp"

namespace jounce::detail {

ContactHistory history_of(const ContactStore& store, Index slot, const double* state) {
  const Layout& layout = store.layout(slot);
  const Lane<const double> columns = store.columns(slot);
  const Lane<const double> anchors = store.anchors(slot, state);
  const RigidState b(state, store.body_b(slot));
  const Vec3 centre = layout.form == Form::ball ? Vec3::Zero() : columns.vector(column::centre);
  return {.a = store.body_a(slot),
          .b = store.body_b(slot),
          .place = b.position() + b.orientation() * centre,
          .stretch = anchors.vector(column::stretch),
          .twist = layout.points > 1 ? anchors[column::twist] : 0,
          .roll = layout.has_extras ? anchors.vector(column::roll) : Vec3::Zero(),
          .is_kinetic = columns[column::friction] != store.status(slot)[status::static_friction],
          .age = store.status(slot)[status::age],
          .impact_scale = store.contact(slot).impact_scale,
          .setback = store.contact(slot).setback,
          .impact_speed = store.contact(slot).impact.speed,
          .impact_start = store.contact(slot).impact.start,
          .impact_depth = store.contact(slot).impact.depth};
}

double anchor_energy(const ContactStore& store, Index slot, const double* state) {
  const Lane<const double> anchors = store.anchors(slot, state);
  double stretch2 = 0;
  for (Index i = 0; i < store.layout(slot).anchor_columns(); ++i) stretch2 += square(anchors[i]);
  return store.columns(slot)[column::shear_stiffness] * stretch2 / 2;
}

void restore_history(const ContactHistory& history, Index slot, ContactStore& store, double* state) {
  const Layout& layout = store.layout(slot);
  const Lane<double> columns = store.columns(slot);
  const Lane<double> anchors = store.anchors(slot, state);
  const double sign = history.a == store.body_a(slot) || history.b == store.body_b(slot) ? 1 : -1;
  anchors.set_vector(column::stretch, sign * history.stretch);
  if (layout.points > 1) anchors[column::twist] = history.twist;
  if (layout.has_extras) anchors.set_vector(column::roll, sign * history.roll);
  if (history.is_kinetic) columns[column::friction] = store.status(slot)[status::kinetic_friction];
  store.status(slot)[status::age] = history.age;

  Contact& contact = store.contact(slot);
  const double stiffer = history.impact_scale / contact.impact_scale;
  for (Index i = 0; i < layout.points; ++i) {
    columns[layout.point(i) + column::stiffness] *= stiffer;
    columns[layout.point(i) + column::offset] -= history.setback;
  }
  contact.setback = history.setback;
  columns[column::shear_stiffness] *= stiffer;
  contact.impact_scale = history.impact_scale;
  contact.impact = {
      .speed = history.impact_speed, .start = history.impact_start, .depth = history.impact_depth};
}

}  // namespace jounce::detail
