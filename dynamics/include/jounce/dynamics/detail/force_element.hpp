// The interface of every source of force: contacts, the mechanism and applied loads.
#pragma once

#include <concepts>

#include "jounce/core/detail/parallel.hpp"
#include "jounce/dynamics/detail/state_vector.hpp"

namespace jounce::detail {

/// A damper that switches on at first touch is a jump in the force, which makes RK4 first order. Ramped over
/// one step, centred on the touch, it gives the same impulse. This onset rate means no ramp.
inline constexpr double sharp_onset = 1e150;

/// One evaluation of the forces. RK4 makes four in a step, of which three are at trial states.
struct Stage {
  const double* x;
  double time;
  /// A little inside the step. Tables have kinks where steps land, and this says which side of one to read.
  double table_time;
  double onset_rate;  ///< One over the time in which a damper ramps up.
  double* wrenches;   ///< A row for each body, to add to.
  double* rates;      ///< For the rates of the element's own part of `x`, if it has one.
  const Workers& workers;
};

/// How far ahead detection looks: a time, and how far a body may fall or be pulled in it.
struct Lookahead {
  double time = 0;
  double fall = 0;
};

struct AcceptedStep {
  StateVector& state;  ///< At its end.
  double length;
  double gravity;
  Lookahead lookahead;  ///< For the next.
};

/// For the ledger [W].
struct Power {
  double absorbed = 0;
  double supplied = 0;

  friend Power operator+(const Power& a, const Power& b) {
    return {a.absorbed + b.absorbed, a.supplied + b.supplied};
  }
};

/// [J]
struct StoredEnergy {
  double springs = 0;
  double anchors = 0;  ///< Of friction.

  friend StoredEnergy operator+(const StoredEnergy& a, const StoredEnergy& b) {
    return {a.springs + b.springs, a.anchors + b.anchors};
  }
};

/// An element is a view of its own part of the model, the state and the workspace, and of nothing else.
template <class Element>
concept ForceElement = requires(const Element& element, const Stage& stage, const AcceptedStep& step) {
  // Adds its wrenches at a trial state, and changes none of its history.
  { element.add_wrenches(stage) } -> std::same_as<Power>;
  // Advances its history, such as anchors that have slipped, to an accepted state. Then adds its wrenches
  // there.
  { element.commit(stage, step) } -> std::same_as<Power>;
  // The energy that it stored at the last commit.
  { element.stored_energy() } -> std::same_as<StoredEnergy>;
  // One over the longest next step that it allows.
  { element.step_rate() } -> std::same_as<double>;
};

/// A bound on the highest frequency of one body on its contacts.
struct BodyStability {
  double summed = 0;   ///< A bound on the squared frequency: the sum of its contacts' bounds.
  double squared = 0;  ///< The tighter bound in use.
  double rate = 0;     ///< The largest eigenvalue's magnitude, with damping [1/s].
  bool stale = false;  ///< `squared` could be tightened.
};

}  // namespace jounce::detail
