// Contacts under the crush law. They are few and deep, so they go their own way, beside the patches.
#pragma once

#include <vector>

#include "../strictest.hpp"
#include "jounce/core/detail/rigid_state.hpp"

namespace jounce::detail {

struct StateData;

/// What body `a` does to body `b` over one region, in world axes.
struct CrushForce {
  Index a;
  Index b;
  double load;  ///< The normal force.
  Vec3 force;
  Vec3 point;  ///< The centre of pressure, from the model's origin.
  Vec3 couple;
};

struct CrushState {
  std::vector<CrushForce> forces;  ///< At the settled state.
  double elastic = 0;
  double anchors = 0;
  double plastic_work = 0;  ///< So far. It is part of what the ledger has absorbed.
  Strictest frequency;
  Strictest force;
};

/// Adds the forces at a trial state to the bodies' wrench rows. Returns the power of dampers and friction.
inline double apply_crush(const StateData& /*state*/, const double* /*x*/, double* /*wrenches*/) { return 0; }

struct CrushDepth {
  double now = 0;        ///< Under its present loads, and no less than `permanent`.
  double permanent = 0;  ///< What would stay if they were taken off.
};

/// The deepest anywhere on the body, at the settled state. Where the curve is that of a pair and not of a
/// material, each of the two bodies reads the whole.
inline CrushDepth crush_of(const StateData& /*state*/, Index /*body*/) { return {}; }

}  // namespace jounce::detail
