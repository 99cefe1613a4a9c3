#include "feature_change.hpp"

#include <algorithm>

#include "jounce/contact/detail/contact_geometry.hpp"
#include "jounce/contact/detail/impact_damping.hpp"

namespace jounce::detail {
namespace {

/// Of the thickness. A shallower spring holds nothing that matters.
constexpr double slight_overlap = 1e-4;
/// In depths of the impact. Further setbacks would let a body sink in unopposed.
constexpr double most_setback = 3;
/// Under a steady load, springs that were set back gain this share of their energy in a step.
constexpr double recovery_in_a_step = 0.04;
constexpr double same_point = 10;  ///< In depths of the impact.
/// An old spring stands for a new one only if it has this share of its stiffness. To hold the same energy it
/// then sinks at most sqrt(2) times as deep. That bound is a choice.
constexpr double weakest_stand_in = 0.5;

class FeatureChange {
 public:
  FeatureChange(const ContactStore& store, const double* state, Index first_of_pair,
                NewContacts& new_contacts)
      : store_(store),
        state_(state),
        first_(first_of_pair),
        new_contacts_(new_contacts),
        fullest_(std::ranges::max(new_contacts.predecessors, {}, &NewContacts::Predecessor::energy).slot) {
    for (const NewContacts::Predecessor& old : new_contacts.predecessors) {
      old_energy_ += old.energy;
      setback_ = std::max(setback_, store.contact(old.slot).setback);
      old_depth_ = std::max(old_depth_, old.depth);
    }
    for (const NewContact& new_contact : successors()) {
      for (const NewContact::Spring& spring : new_contacts.springs_of(new_contact))
        new_depth_ = std::max(new_depth_, spring.depth);
    }
  }

  Succession bridge(const PersistenceLimits& limits) {
    const double gain = new_energy(0) - old_energy_;
    const Lane<const double> status = store_.status(fullest_);
    const double speed = status[status::peak_speed];
    const double brought = speed > 0 ? square(speed) / (2 * status[status::inverse_effective_mass]) : 0;
    if (std::abs(gain) <= limits.energy_jump * std::max(old_energy_, brought)) return {.gain = gain};
    const double depth =
        std::max({old_depth_, status[status::frequency] > 0 ? speed / status[status::frequency] : 0,
                  slight_overlap * limits.thickness});
    if (old_energy_ == 0 || store_.has_outlasted_impact(fullest_)) {
      // Linear springs differ only by their weights, so at rest they change by no more than their small
      // energy.
      const bool is_plain =
          old_energy_ > 0 && setback_ == 0 && new_depth_ > 0 && successors().front().law == Law::linear;
      if (is_plain || gain < recovery_in_a_step * old_energy_ ||
          new_depth_ < slight_overlap * limits.thickness)
        return {.gain = gain};
      return {.gain = set_back((1 + recovery_in_a_step) * old_energy_, depth, limits)};
    }
    // The old springs must not let another feature sink in unopposed.
    const bool is_impact = square(speed / least_impact) > limits.gravity * old_depth_;
    if (is_impact && limits.may_keep && new_depth_ < old_depth_ + depth) {
      if (const double gap = gap_at_fresh_spring(depth); gap >= depth) {
        new_contacts_.contacts.resize(first_);
        return {.keeps_old = true, .clearance = gap};
      }
    }
    return {.gain = set_back(old_energy_, depth, limits)};
  }

 private:
  [[nodiscard]] std::span<NewContact> successors() const {
    return std::span(new_contacts_.contacts).subspan(first_);
  }

  [[nodiscard]] double new_energy(double setback) const {
    double energy = 0;
    for (const NewContact& new_contact : successors()) {
      for (const NewContact::Spring& spring : new_contacts_.springs_of(new_contact))
        energy += spring_energy(spring.stiffness, spring.depth - setback, new_contact.exponent);
    }
    return energy;
  }

  /// Shifts the new depths until the springs hold `energy`. Returns the gain that is left.
  double set_back(double energy, double depth, const PersistenceLimits& limits) {
    if (new_depth_ == 0) return -old_energy_;
    // A touch that is found late starts from where it is found, however deep. Springs that differ only in
    // stiffness hide no sinking either.
    const bool is_no_deeper = new_depth_ < old_depth_ + setback_ + slight_overlap * limits.thickness;
    const double most = (old_energy_ == 0 && setback_ == 0) || is_no_deeper
                            ? infinity
                            : std::max(most_setback * depth, setback_);
    std::array<double, 2> setbacks{-most_setback * old_depth_, std::min(1.1 * new_depth_, most)};
    for (int i = 0; i < 20; ++i) {
      const double middle = (setbacks[0] + setbacks[1]) / 2;
      setbacks[new_energy(middle) > energy ? 0 : 1] = middle;
    }
    for (NewContact& new_contact : successors()) {
      new_contact.memory.setback = setbacks[1];
      for (NewContact::Spring& spring : new_contacts_.springs_of(new_contact)) spring.depth -= setbacks[1];
    }
    return new_energy(0) - old_energy_;
  }

  static bool is_along(const NewContacts::Predecessor& old, const NewContact& new_contact) {
    return std::abs(old.normal.dot(new_contact.normal)) > same_direction;
  }

  [[nodiscard]] bool is_still_found(const NewContacts::Predecessor& old) const {
    return std::ranges::any_of(successors(),
                               [&](const NewContact& new_contact) { return is_along(old, new_contact); });
  }

  [[nodiscard]] bool has_old_spring_at(const NewContact& new_contact, const NewContact::Spring& spring,
                                       double depth) const {
    const Vec3 place = RigidState(state_, new_contact.body_b).position() + spring.arm -
                       new_contact.radius * new_contact.normal;
    const Vec3 from_first =
        place - RigidState(state_, store_.body_b(new_contacts_.predecessors.front().slot)).position();
    bool is_near = false;
    for (const NewContacts::Predecessor& predecessor : new_contacts_.predecessors) {
      if (is_near ||
          (predecessor.place - from_first).squaredNorm() > square(predecessor.radius + same_point * depth))
        continue;
      // In a concave corner two faces bear at one place.
      if (!is_along(predecessor, new_contact) && is_still_found(predecessor)) continue;
      const ContactGeometry old(store_, predecessor.slot, state_);
      const Vec3 from_old = place - old.b.position() + old.columns[column::radius] * old.normal;
      const bool is_same_law = store_.exponent(predecessor.slot) == new_contact.exponent;
      const double least_stiffness = is_same_law ? weakest_stand_in * spring.stiffness : 0;
      old.for_each_point([&](Index, const ContactGeometry::Point& point) {
        is_near = is_near ||
                  ((from_old - point.arm).norm() < same_point * depth && point.stiffness >= least_stiffness);
      });
    }
    return is_near;
  }

  /// The least gap at a new spring that has no old one to stand for it.
  [[nodiscard]] double gap_at_fresh_spring(double depth) const {
    double gap = infinity;
    for (const NewContact& new_contact : successors()) {
      for (const NewContact::Spring& spring : new_contacts_.springs_of(new_contact)) {
        if (gap >= depth && -spring.depth < gap && !has_old_spring_at(new_contact, spring, depth))
          gap = -spring.depth;
      }
    }
    return gap;
  }

  const ContactStore& store_;
  const double* state_;
  Index first_;
  NewContacts& new_contacts_;
  Index fullest_;  ///< The slot of the old contact with the most energy.
  double old_energy_ = 0;
  double old_depth_ = 0;
  double setback_ = 0;  ///< The greatest of the old contacts.
  double new_depth_ = 0;
};

}  // namespace

Succession bridge_feature_change(const ContactStore& store, const double* state, Index first_of_pair,
                                 const PersistenceLimits& limits, NewContacts& new_contacts) {
  return FeatureChange(store, state, first_of_pair, new_contacts).bridge(limits);
}

}  // namespace jounce::detail
