// Replaces a pair's patches by its drafts, so that friction and stored energy carry on.
#include <algorithm>
#include <cmath>

#include "jounce/contact/detail/draft.hpp"
#include "jounce/contact/detail/patch_geometry.hpp"

namespace jounce::detail {
namespace {

// An anchor means nothing on a surface that faces another way.
constexpr double same_surface = 0.7;
constexpr double slight_overlap = 5e-4;  ///< Of the thickness.
constexpr double least_jump = 0.01;
/// Linear springs differ only by their weights, and a softer one would let a crowd sink into itself.
constexpr double least_carry = 0.5;
constexpr double most_carry = 10;
/// Under the other laws, a point, a line and a face differ by this much more.
constexpr double carry_widening = 50;
constexpr double recovery_in_a_step = 1.02;

/// Old and new patches may name the two bodies in either order, and a floor of flush boxes by any of them.
bool same_order(const PatchStore& store, Index slot, const Draft& draft) {
  return store.body_a(slot) == draft.body_a || store.body_b(slot) == draft.body_b;
}

double exponent_of(const PatchStore& store, Index slot) {
  const Layout& layout = store.layout(slot);
  return layout.has_extras ? store.columns(slot)[layout.extras() + column::exponent] : 1;
}

double spring_energy(double stiffness, double depth, double exponent) {
  if (depth <= 0) return 0;
  return stiffness * (exponent == 1 ? square(depth) : std::pow(depth, exponent + 1)) / (exponent + 1);
}

double anchor_energy(const PatchStore& store, Index slot, const double* state) {
  const Lane<const double> anchors = store.anchors(slot, state);
  double stretch2 = 0;
  for (Index i = 0; i < store.layout(slot).anchor_columns(); ++i) stretch2 += square(anchors[i]);
  return store.columns(slot)[column::shear_stiffness] * stretch2 / 2;
}

void list_predecessors(const PatchStore& store, Index first_old, const double* state, const Vec3& origin,
                       std::vector<Drafts::Predecessor>& out) {
  out.clear();
  for (Index slot = first_old; slot != no_index; slot = store.patch(slot).next) {
    const PatchGeometry patch(store, slot, state);
    double energy = 0;
    const double exponent = patch.extra(column::exponent, 1);
    patch.for_each_sample([&](Index, const PatchGeometry::Point& point) {
      energy += spring_energy(point.stiffness, point.depth, exponent);
    });
    out.push_back({slot,
                   patch.b.position() - origin + patch.centre - patch.columns[column::radius] * patch.normal,
                   patch.normal, energy});
  }
}

/// When a region is rebuilt from other features, as a corner rolls over an edge, its samples and weights
/// change. In mid impact that would make or destroy much of the impact's energy, so the new springs are
/// scaled to hold what the old ones did. The scale is dropped when the impact is over.
void keep_impact_energy(const PatchStore& store, Index first_of_pair, double thickness, Drafts& drafts) {
  const auto successors = std::span(drafts.patches).subspan(first_of_pair);
  const Drafts::Predecessor& fullest =
      *std::ranges::max_element(drafts.predecessors, {}, &Drafts::Predecessor::energy);
  const Patch& before = store.patch(fullest.slot);
  const bool is_linear = successors.front().law == Law::linear;
  const bool is_over = store.has_outlasted_impact(fullest.slot);
  if (fullest.energy == 0 || (is_linear && is_over)) return;
  double old_energy = 0;
  double new_energy = 0;
  // At a slight overlap the ratio of two energies means little, and a scale taken there would be wrong
  // deeper.
  double slight = 0;
  for (const Drafts::Predecessor& old : drafts.predecessors) old_energy += old.energy;
  for (const Draft& draft : successors) {
    for (const Draft::Spring& spring : drafts.springs_of(draft)) {
      new_energy += before.carry * spring_energy(spring.stiffness, spring.depth, draft.exponent);
      slight = std::max(slight, spring_energy(spring.stiffness, slight_overlap * thickness, draft.exponent));
    }
  }
  const double change = (old_energy + slight) / (new_energy + slight);
  // A small change is the error of kept features. It has a bias, which must not pile up in the stiffness.
  const bool counts = std::abs(change - 1) > least_jump || successors.front().blends;
  const double widening = is_linear ? 1 : carry_widening;
  double scale =
      std::clamp(before.carry * (counts ? change : 1), least_carry / widening, most_carry * widening);
  // Dropped at once, a small scale would multiply the energy. Slowly, the overlap shrinks with it.
  if (is_over) scale = std::min(scale * recovery_in_a_step, 1.0);
  if (scale == 1) return;
  for (Draft& draft : successors) {
    draft.memory.carry = scale;
    for (Draft::Spring& spring : drafts.springs_of(draft)) spring.stiffness *= scale;
  }
}

/// An area that has just come into touch has not been sheared. It takes its neighbour's stretch all the same,
/// so the pair's anchors are let out until they hold no more than they did.
void keep_anchor_energy(const PatchStore& store, const double* state, Index first_of_pair, Drafts& drafts) {
  const auto successors = std::span(drafts.patches).subspan(first_of_pair);
  double old_energy = 0;
  double new_energy = 0;
  for (const Drafts::Predecessor& old : drafts.predecessors)
    old_energy += anchor_energy(store, old.slot, state);
  for (const Draft& draft : successors) {
    // One that does not touch is about to let go.
    if (std::ranges::max(drafts.springs_of(draft), {}, &Draft::Spring::depth).depth <= 0) continue;
    const double stretch2 = draft.stretch.squaredNorm() + square(draft.twist) + draft.roll.squaredNorm();
    new_energy += draft.shear_stiffness * stretch2 / 2;
  }
  if (new_energy <= old_energy) return;
  const double scale = std::sqrt(old_energy / new_energy);
  for (Draft& draft : successors) {
    draft.stretch *= scale;
    draft.twist *= scale;
    draft.roll *= scale;
  }
}

void take_over(const PatchStore& store, const Drafts::Predecessor& old, const double* state, Draft& draft,
               std::span<Draft::Spring> springs) {
  const Layout& layout = store.layout(old.slot);
  const Lane<const double> columns = store.columns(old.slot);
  const Lane<const double> notes = store.notes(old.slot);
  const Lane<const double> anchors = store.anchors(old.slot, state);
  const Patch& before = store.patch(old.slot);
  const double sign = same_order(store, old.slot, draft) ? 1 : -1;
  const double exponent = exponent_of(store, old.slot);

  draft.peak_speed = notes[note::peak_speed];
  draft.age = notes[note::age];
  draft.calm = notes[note::calm];
  draft.memory.resting = before.resting;
  draft.memory.split = sign > 0 ? before.split : 1 / before.split;
  if (exponent == draft.exponent && before.law == draft.memory.law) {
    draft.memory.boost = before.boost;
    draft.memory.tangent_gain = before.tangent_gain;
    draft.shear_stiffness *= before.boost * before.tangent_gain;
    for (Draft::Spring& spring : springs) spring.stiffness *= before.boost;
  } else if (const double depth = std::ranges::max(springs, {}, &Draft::Spring::depth).depth; depth > 0) {
    // The least that tuning will make it, so that its energy can be told.
    draft.memory.tangent_gain = draft.exponent * std::pow(depth, draft.exponent - 1);
    draft.shear_stiffness *= draft.memory.tangent_gain;
  }
  if (sign * old.normal.dot(draft.normal) < same_surface) return;
  draft.kinetic = columns[column::friction] != notes[note::static_friction];
  draft.stretch = sign * anchors.vector(column::stretch);
  if (layout.samples > 1) draft.twist = anchors[column::twist];
  if (layout.has_extras) draft.roll = sign * anchors.vector(column::roll);
}

}  // namespace

double inherit(const PatchStore& store, Index first_old, const double* state, Index first_of_pair,
               double thickness, Drafts& drafts) {
  if (first_old == no_index || first_of_pair == drafts.patches.size()) return 0;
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
  keep_impact_energy(store, first_of_pair, thickness, drafts);
  if (drafts.patches[first_of_pair].law != Law::linear)
    keep_anchor_energy(store, state, first_of_pair, drafts);
  double gain = 0;
  for (const Drafts::Predecessor& old : drafts.predecessors) gain -= old.energy;
  for (const Draft& draft : std::span(drafts.patches).subspan(first_of_pair)) {
    for (const Draft::Spring& spring : drafts.springs_of(draft))
      gain += spring_energy(spring.stiffness, spring.depth, draft.exponent);
  }
  return gain;
}

void write_patch(const Draft& draft, std::span<const Draft::Spring> springs, const ContactLaw& law,
                 Index slot, PatchStore& store, double* state) {
  const Layout& layout = store.layout(slot);
  const Lane<double> columns = store.columns(slot);
  const Lane<double> notes = store.notes(slot);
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
  notes[note::static_friction] = draft.static_friction;
  notes[note::kinetic_friction] = draft.kinetic_friction;
  columns[column::radius] = draft.radius;
  notes[note::peak_speed] = draft.peak_speed;
  notes[note::age] = draft.age;
  notes[note::calm] = draft.calm;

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
      columns.set_vector(column::slide, R_BW * draft.slide);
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
