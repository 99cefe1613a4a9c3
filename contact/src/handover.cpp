// Replaces a pair's patches by its drafts, so that friction and stored energy carry on.
#include <algorithm>
#include <cmath>

#include "jounce/contact/detail/draft.hpp"
#include "jounce/contact/detail/patch_geometry.hpp"

namespace jounce::detail {
namespace {

// An anchor means nothing on a surface that faces another way.
constexpr double same_surface = 0.7;

/// Old and new patches may name the two bodies in either order, and a floor of flush boxes by any of them.
bool same_order(const PatchStore& store, Index slot, const Draft& draft) {
  return store.body_a(slot) == draft.body_a || store.body_b(slot) == draft.body_b;
}

void list_predecessors(const PatchStore& store, Index first_old, const double* state, const Vec3& origin,
                       std::vector<Drafts::Predecessor>& out) {
  out.clear();
  for (Index slot = first_old; slot != no_index; slot = store.patch(slot).next) {
    const PatchGeometry patch(store, slot, state);
    int pressed = 0;
    double stiffness = 0;
    patch.for_each_sample([&](Index, const PatchGeometry::Point& point) {
      if (point.depth <= 0) return;
      ++pressed;
      stiffness = point.stiffness;
    });
    out.push_back({slot,
                   patch.b.position() - origin + patch.centre - patch.columns[column::radius] * patch.normal,
                   patch.normal, pressed == 1 ? stiffness : 0});
  }
}

/// While one sample alone is pressed it is the same spring, whichever faces the region is now built from.
/// Changing its stiffness under load would make or destroy energy.
void keep_lone_stiffness(double stiffness, std::span<Draft::Spring> springs) {
  const auto pressed = [](const Draft::Spring& spring) { return spring.depth > 0; };
  if (stiffness > 0 && std::ranges::count_if(springs, pressed) == 1) {
    std::ranges::find_if(springs, pressed)->stiffness = stiffness;
  }
}

void take_over(const PatchStore& store, const Drafts::Predecessor& old, const double* state, Draft& draft,
               std::span<Draft::Spring> springs) {
  const Layout& layout = store.layout(old.slot);
  const Lane<const double> columns = store.columns(old.slot);
  const Lane<const double> anchors = store.anchors(old.slot, state);
  const Patch& before = store.patch(old.slot);
  const double sign = same_order(store, old.slot, draft) ? 1 : -1;
  const double exponent = layout.has_extras ? columns[layout.extras() + column::exponent] : 1;

  draft.memory.peak_speed = before.peak_speed;
  draft.memory.age = before.age;
  draft.memory.resting = before.resting;
  if (exponent == draft.exponent && before.law == draft.memory.law) {
    draft.memory.boost = before.boost;
    draft.memory.tangent_gain = before.tangent_gain;
    draft.shear_stiffness *= before.boost * before.tangent_gain;
    for (Draft::Spring& spring : springs) spring.stiffness *= before.boost;
    if (!draft.is_cell) keep_lone_stiffness(old.lone_stiffness, springs);
  }
  if (sign * old.normal.dot(draft.normal) < same_surface) return;
  draft.kinetic = columns[column::friction] != columns[column::static_friction];
  draft.stretch = sign * anchors.vector(column::stretch);
  if (layout.samples > 1) draft.twist = anchors[column::twist];
  if (layout.has_extras) draft.roll = sign * anchors.vector(column::roll);
}

}  // namespace

void inherit(const PatchStore& store, Index first_old, const double* state, Index first_of_pair,
             Drafts& drafts) {
  if (first_old == no_index || first_of_pair == drafts.patches.size()) return;
  const Vec3 origin = RigidState(state, drafts.patches[first_of_pair].body_b).position();
  list_predecessors(store, first_old, state, origin, drafts.predecessors);
  for (Draft& draft : std::span(drafts.patches).subspan(first_of_pair)) {
    const Vec3 place =
        RigidState(state, draft.body_b).position() - origin + draft.centre - draft.radius * draft.normal;
    // The nearest of those that face the same way; failing that, the nearest.
    const auto remoteness = [&](const Drafts::Predecessor& old) {
      return std::pair(std::abs(old.normal.dot(draft.normal)) < same_surface,
                       (old.place - place).squaredNorm());
    };
    take_over(store, *std::ranges::min_element(drafts.predecessors, {}, remoteness), state, draft,
              drafts.springs_of(draft));
  }
}

void write_patch(const Draft& draft, std::span<const Draft::Spring> springs, const ContactLaw& law,
                 Index slot, PatchStore& store, double* state) {
  const Layout& layout = store.layout(slot);
  const Lane<double> columns = store.columns(slot);
  const RigidState a(state, draft.body_a);
  const RigidState b(state, draft.body_b);
  Patch& patch = store.patch(slot);
  const Index owner = patch.owner;
  const Index next = patch.next;
  patch = draft.memory;
  patch.owner = owner;
  patch.next = next;

  columns[column::damping_time] = draft.stated_damping_time;
  columns[column::shear_stiffness] = draft.shear_stiffness;
  columns[column::friction] = draft.kinetic ? draft.kinetic_friction : draft.static_friction;
  columns[column::static_friction] = draft.static_friction;
  columns[column::kinetic_friction] = draft.kinetic_friction;
  columns[column::radius] = draft.radius;

  const Vec3 reach = b.position() - a.position() + draft.centre;
  double height = draft.normal.dot(reach);
  Mat3 R_BW = Mat3::Identity();
  if (layout.form != Form::ball) {
    const Quat back_a = a.orientation().conjugate();
    R_BW = b.orientation().conjugate().toRotationMatrix();
    columns.set_vector(column::centre, R_BW * draft.centre);
    columns[column::twist_gain] = draft.twist_gain;
    if (layout.form == Form::flat) {
      columns.set_vector(column::direction, back_a * draft.normal);
    } else {
      height = draft.pivot_distance;
      columns.set_vector(column::direction, draft.carried ? back_a * draft.direction : draft.direction);
      columns.set_vector(column::pivot, back_a * (reach - height * draft.normal));
      columns[column::spread] = draft.spread;
      columns[column::lean] = draft.lean;
      columns[column::carried] = draft.carried ? 1 : 0;
    }
  }

  for (Index i = 0; i < layout.samples; ++i) {
    const Lane<double> sample = columns.from(layout.sample(i));
    const bool used = i < springs.size();
    const Vec3 arm = used ? Vec3(springs[i].arm - draft.centre) : Vec3::Zero();
    sample[column::offset] = used ? springs[i].depth + height + draft.normal.dot(arm) : unused_offset;
    sample[column::stiffness] = used ? springs[i].stiffness : 0;
    if (layout.samples > 1) sample.set_vector(column::arm, R_BW * arm);
  }

  const Lane<double> anchors = store.anchors(slot, state);
  anchors.set_vector(column::stretch, draft.stretch);
  if (layout.samples > 1) anchors[column::twist] = draft.spring_count > 1 ? draft.twist : 0;
  if (!layout.has_extras) return;
  anchors.set_vector(column::roll, draft.roll);
  const Lane<double> extras = columns.from(layout.extras());
  const double stated_power = law.law == Law::foundation ? draft.exponent - 1 : 0;
  extras[column::exponent] = draft.exponent;
  // This power makes the rebound the same at every speed.
  extras[column::damper_exponent] = law.damping ? stated_power : (draft.exponent - 1) / 2;
  extras[column::rolling_radius] = draft.rolling_radius;
  extras[column::rolling_friction] = draft.rolling_radius > 0 ? law.rolling_friction : 0;
}

}  // namespace jounce::detail
