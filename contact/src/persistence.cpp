// Contact persistence: replaces a pair's contacts by new ones, keeping their history.
#include <algorithm>
#include <cmath>

#include "feature_change.hpp"
#include "jounce/contact/detail/contact_geometry.hpp"
#include "jounce/contact/detail/contact_history.hpp"
#include "jounce/contact/detail/new_contact.hpp"

namespace jounce::detail {
namespace {

// A friction anchor is inherited only if the cosine between the old and new normals is at least this.
constexpr double same_surface = 0.7;
/// Old and new contacts may name the two bodies in either order, and a floor of flush boxes by any of them.
bool same_order(const ContactStore& store, Index slot, const NewContact& new_contact) {
  return store.body_a(slot) == new_contact.body_a || store.body_b(slot) == new_contact.body_b;
}

void list_predecessors(const ContactStore& store, Index first_old, const double* state, const Vec3& origin,
                       NewContacts& new_contacts) {
  std::vector<NewContacts::Predecessor>& out = new_contacts.predecessors;
  out.clear();
  new_contacts.predecessors_by_x.clear();
  for (Index slot = first_old; slot != no_index; slot = store.contact(slot).next) {
    const ContactGeometry contact(store, slot, state);
    double energy = 0;
    double depth = 0;
    double radius2 = 0;
    const double exponent = contact.extra(column::exponent, 1);
    contact.for_each_point([&](Index, const ContactGeometry::Point& point) {
      energy += spring_energy(point.stiffness, point.depth, exponent);
      depth = std::max(depth, point.depth);
      radius2 = std::max(radius2, (point.arm - contact.centre).squaredNorm());
    });
    out.push_back(
        {slot,
         contact.b.position() - origin + contact.centre - contact.columns[column::radius] * contact.normal,
         contact.normal, energy, depth, std::sqrt(radius2)});
    new_contacts.predecessors_by_x.emplace_back(out.back().place.x(), count_of(out) - 1);
  }
  std::ranges::sort(new_contacts.predecessors_by_x);
}

/// The nearest with a similar normal, or else the nearest. Two meshes may have hundreds, so the search goes
/// outward along x.
const NewContacts::Predecessor& nearest_to(const Vec3& place, const Vec3& normal,
                                           const NewContacts& new_contacts) {
  const NewContacts::Predecessor* nearest = nullptr;
  double least = infinity;
  const auto is_beyond = [&](const std::pair<double, Index>& entry) {
    const NewContacts::Predecessor& old = new_contacts.predecessors[entry.second];
    const double distance2 = (old.place - place).squaredNorm();
    if (distance2 < least && std::abs(old.normal.dot(normal)) >= same_surface) {
      least = distance2;
      nearest = &old;
    }
    return square(entry.first - place.x()) >= least;
  };
  const auto& by_x = new_contacts.predecessors_by_x;
  const auto middle = std::ranges::lower_bound(by_x, std::pair(place.x(), Index{0}));
  for (auto entry = middle; entry != by_x.end() && !is_beyond(*entry);) ++entry;
  for (auto entry = middle; entry != by_x.begin() && !is_beyond(*(entry - 1));) --entry;
  if (nearest != nullptr) return *nearest;
  return *std::ranges::min_element(new_contacts.predecessors, {},
                                   [&](const auto& old) { return (old.place - place).squaredNorm(); });
}

/// An area that has just come into contact has not been sheared, yet it inherits its neighbour's stretch. So
/// the pair's stretches are scaled down until they store no more energy than before.
void keep_anchor_energy(const ContactStore& store, const double* state, Index first_of_pair,
                        NewContacts& new_contacts) {
  const auto successors = std::span(new_contacts.contacts).subspan(first_of_pair);
  double old_energy = 0;
  double new_energy = 0;
  for (const NewContacts::Predecessor& old : new_contacts.predecessors)
    old_energy += anchor_energy(store, old.slot, state);
  for (const NewContact& new_contact : successors) {
    // A contact that does not touch is about to lose its stretch.
    if (std::ranges::max(new_contacts.springs_of(new_contact), {}, &NewContact::Spring::depth).depth <= 0)
      continue;
    const double stretch2 =
        new_contact.stretch.squaredNorm() + square(new_contact.twist) + new_contact.roll.squaredNorm();
    new_energy += new_contact.shear_stiffness * stretch2 / 2;
  }
  if (new_energy <= old_energy) return;
  const double scale = std::sqrt(old_energy / new_energy);
  for (NewContact& new_contact : successors) {
    new_contact.stretch *= scale;
    new_contact.twist *= scale;
    new_contact.roll *= scale;
  }
}

void take_over(const ContactStore& store, const NewContacts::Predecessor& old, const double* state,
               NewContact& new_contact, std::span<NewContact::Spring> springs) {
  const Layout& layout = store.layout(old.slot);
  const Lane<const double> columns = store.columns(old.slot);
  const Lane<const double> status = store.status(old.slot);
  const Lane<const double> anchors = store.anchors(old.slot, state);
  const Contact& before = store.contact(old.slot);
  const double sign = same_order(store, old.slot, new_contact) ? 1 : -1;
  const double exponent = store.exponent(old.slot);

  new_contact.peak_speed = status[status::peak_speed];
  new_contact.age = status[status::age];
  new_contact.steady_time = status[status::steady_time];
  new_contact.memory.resting = before.resting;
  new_contact.memory.impact = before.impact;
  new_contact.memory.split = sign > 0 ? before.split : 1 / before.split;
  if (exponent == new_contact.exponent && before.law == new_contact.memory.law) {
    new_contact.memory.impact_scale = before.impact_scale;
    new_contact.memory.shear_gain = before.shear_gain;
    new_contact.shear_stiffness *= before.impact_scale * before.shear_gain;
    for (NewContact::Spring& spring : springs) spring.stiffness *= before.impact_scale;
  } else if (const double depth = std::ranges::max(springs, {}, &NewContact::Spring::depth).depth;
             depth > 0) {
    // A lower bound on the gain that tuning will set, so that the anchor's energy can be computed now.
    new_contact.memory.shear_gain = new_contact.exponent * std::pow(depth, new_contact.exponent - 1);
    new_contact.shear_stiffness *= new_contact.memory.shear_gain;
  }
  if (sign * old.normal.dot(new_contact.normal) < same_surface) return;
  new_contact.kinetic = columns[column::friction] != status[status::static_friction];
  new_contact.stretch = sign * anchors.vector(column::stretch);
  if (layout.points > 1) new_contact.twist = anchors[column::twist];
  if (layout.has_extras) new_contact.roll = sign * anchors.vector(column::roll);
}

}  // namespace

Succession persist_contacts(const ContactStore& store, Index first_old, const double* state,
                            Index first_of_pair, const PersistenceLimits& limits, NewContacts& new_contacts) {
  if (first_old == no_index) return {};
  const Vec3 origin = RigidState(state, store.body_b(first_old)).position();
  list_predecessors(store, first_old, state, origin, new_contacts);
  for (NewContact& new_contact : std::span(new_contacts.contacts).subspan(first_of_pair)) {
    const Vec3 place = RigidState(state, new_contact.body_b).position() - origin + new_contact.centre -
                       new_contact.radius * new_contact.normal;
    take_over(store, nearest_to(place, new_contact.normal, new_contacts), state, new_contact,
              new_contacts.springs_of(new_contact));
  }
  // The crush law keeps the energy of its springs by their history.
  const Succession succession =
      store.layout(first_old).crushes
          ? Succession()
          : bridge_feature_change(store, state, first_of_pair, limits, new_contacts);
  if (first_of_pair < new_contacts.contacts.size() && new_contacts.contacts[first_of_pair].law != Law::linear)
    keep_anchor_energy(store, state, first_of_pair, new_contacts);
  return succession;
}

void write_contact(const NewContact& new_contact, std::span<const NewContact::Spring> springs,
                   const ContactLaw& law, Index slot, ContactStore& store, double* state) {
  const Layout& layout = store.layout(slot);
  const Lane<double> columns = store.columns(slot);
  const Lane<double> status = store.status(slot);
  const RigidState a(state, new_contact.body_a);
  const RigidState b(state, new_contact.body_b);
  Contact& contact = store.contact(slot);
  const Index pair = contact.pair;
  const Index next = contact.next;
  contact = new_contact.memory;
  contact.pair = pair;
  contact.next = next;

  columns[column::damping_time] = new_contact.stated_damping_time;
  columns[column::shear_stiffness] = new_contact.shear_stiffness;
  columns[column::friction] =
      new_contact.kinetic ? new_contact.kinetic_friction : new_contact.static_friction;
  status[status::static_friction] = new_contact.static_friction;
  status[status::kinetic_friction] = new_contact.kinetic_friction;
  columns[column::radius] = new_contact.radius;
  status[status::peak_speed] = new_contact.peak_speed;
  status[status::age] = new_contact.age;
  status[status::steady_time] = new_contact.steady_time;

  const Vec3 reach = b.position() - a.position() + new_contact.centre;
  double height = new_contact.normal.dot(reach);
  Mat3 R_BW = Mat3::Identity();
  if (layout.form != Form::ball) {
    const Quat back_a = a.orientation().conjugate();
    R_BW = b.orientation().conjugate().toRotationMatrix();
    columns.set_vector(column::centre, R_BW * new_contact.centre);
    columns[column::twist_gain] = new_contact.twist_gain;
    if (layout.form == Form::flat) {
      columns.set_vector(column::direction, back_a * new_contact.normal);
    } else {
      height = new_contact.pivot_distance;
      columns.set_vector(column::direction,
                         new_contact.axis_in_a ? back_a * new_contact.direction : new_contact.direction);
      columns.set_vector(column::pivot, back_a * (reach - height * new_contact.normal));
      columns.set_vector(column::slide, R_BW * new_contact.slide);
      columns[column::spread] = new_contact.spread;
      columns[column::lean] = new_contact.lean;
      columns[column::axis_in_a] = new_contact.axis_in_a ? 1 : 0;
    }
  }

  for (Index i = 0; i < layout.points; ++i) {
    const Lane<double> point = columns.from(layout.point(i));
    const bool used = i < springs.size();
    const Vec3 arm = used ? Vec3(springs[i].arm - new_contact.centre) : Vec3::Zero();
    point[column::offset] = used ? springs[i].depth + height + new_contact.normal.dot(arm) : unused_offset;
    point[column::stiffness] = used ? springs[i].stiffness : 0;
    if (layout.points > 1) point.set_vector(column::arm, R_BW * arm);
  }

  const Lane<double> anchors = store.anchors(slot, state);
  anchors.set_vector(column::stretch, new_contact.stretch);
  if (layout.points > 1) anchors[column::twist] = new_contact.spring_count > 1 ? new_contact.twist : 0;
  if (!layout.has_extras) return;
  anchors.set_vector(column::roll, new_contact.roll);
  const Lane<double> extras = columns.from(layout.extras());
  const double stated_power = law.law == Law::foundation ? new_contact.exponent - 1 : 0;
  extras[column::exponent] = new_contact.exponent;
  // The exponent (p - 1) / 2 makes the restitution independent of speed (Tsuji, Tanaka and Ishida, 1992, for
  // p = 1.5).
  extras[column::damper_exponent] = law.damping ? stated_power : (new_contact.exponent - 1) / 2;
  extras[column::rolling_radius] = new_contact.rolling_radius;
  extras[column::rolling_friction] = new_contact.rolling_radius > 0 ? law.rolling_friction : 0;
}

void write_surface_velocities(std::span<const Vec3> surface_velocities, Index slot, ContactStore& store) {
  const Lane<double> surfaces = store.columns(slot).from(store.layout(slot).surfaces());
  surfaces.set_vector(column::surface_a, surface_velocities[store.body_a(slot)]);
  surfaces.set_vector(column::surface_b, surface_velocities[store.body_b(slot)]);
}

}  // namespace jounce::detail
