// Contacts under the crush law. They are few and deep, so they go their own way, beside the contacts.
// docs/crush.md gives the method.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "../stepping/strictest.hpp"
#include "dents.hpp"
#include "jounce/contact/detail/crush_curve.hpp"
#include "jounce/core/detail/rigid_state.hpp"

namespace jounce::detail {

struct ModelData;
struct StateData;

struct CrushSample {
  CrushPoint point;
  // From each body's centre of mass, in its axes. On a round surface, the centre of the rounding.
  Vec3 on_incident;
  Vec3 on_reference;
  double offset;  ///< The depth is this less the height of the one point over the other.

  // At the settled state.
  Vec3 position = Vec3::Zero();  ///< On B's uncrushed surface, from the model's origin.
  double load = 0;
};

/// Sliding, twisting and rolling, each as a length.
using Stretch = Eigen::Matrix<double, 7, 1>;

struct CrushAnchor {
  Stretch stretch = Stretch::Zero();
  bool is_slipping = false;
  double stiffness = 0;
  double damping = 0;
  double twist_arm = 0;
  double rolling_radius = 0;
  // As the step began: where it was on each body, and how each was turned.
  std::array<Vec3, 2> arms{Vec3::Zero(), Vec3::Zero()};
  std::array<Quat, 2> orientations{Quat::Identity(), Quat::Identity()};
};

/// One manifold, through one step. The samples ride on one body, and the other carries the normal.
struct CrushManifold {
  std::size_t reference = 0;  ///< 0 for A.
  bool turns = true;  ///< With the reference body. On a round one the normal keeps its way in the world.
  Vec3 normal;        ///< From A to B; in the reference body's axes if it turns.
  double incident_radius = 0;
  std::vector<CrushSample> samples;
  CrushAnchor anchor;
  std::vector<std::pair<Index, double>> shares;  ///< The bodies of A's collider under it, and their parts.
};

using LeafPair = std::array<Index, 2>;

/// How far B is drawn back before manifolds are looked for, so that the shapes only just touch and the normal
/// cannot flip to another face.
struct DrawnBack {
  static constexpr double same_way = 0.5;  ///< A cosine.

  Vec3 crush = Vec3::Zero();
  Vec3 passed = Vec3::Zero();  ///< The crush of parts that have slid off each other, until they are clear.

  [[nodiscard]] bool bears_on(const Vec3& normal) const {
    return crush.dot(normal) >= same_way * crush.norm();
  }
  /// How much deeper a manifold is than it is found.
  [[nodiscard]] double along(const Vec3& normal) const {
    return bears_on(normal) ? crush.dot(normal) : std::min(crush.dot(normal), 0.0);
  }
};

/// The manifolds of a pair that are crushed the same way.
struct CrushContact {
  DrawnBack drawn_back;    ///< In the axes of the body `frame`, or the world's.
  Index frame = no_index;  ///< 0 for A, 1 for B.
  std::vector<LeafPair> leaves;
  std::vector<CrushManifold> manifolds;
};

/// Two colliders whose boxes overlap. If one is fixed it is the first.
struct CrushPair {
  std::array<Index, 2> bodies;
  Index law;
  CrushSides sides;
  std::vector<CrushContact> contacts = {};
  double load = 0;  ///< At the settled state.
};

/// What body `a` does to body `b` over one manifold, in world axes.
struct CrushForce {
  Index a;
  Index b;
  Vec3 force;
  Vec3 point;  ///< The centre of pressure, from the model's origin.
  Vec3 couple;
};

struct CrushDepth {
  double now = 0;        ///< Under its present loads, and no less than `permanent`.
  double permanent = 0;  ///< What would stay if they were taken off.
};

struct CrushState {
  std::vector<CrushPair> pairs;
  std::map<Index, Dents> dents;  ///< By body.
  double plastic_work = 0;       ///< So far. It is part of what the ledger has absorbed.
  PairMaximum overrun;           ///< The furthest that a crush has gone past its curve's end [m].
  PairMaximum through;           ///< 1 if a crush has gone right through.
  PairMaximum multiplied;  ///< The most times that one side of a convex body has borne its curve at once.

  // At the settled state.
  std::vector<CrushForce> forces;
  std::map<Index, CrushDepth> depths;
  double elastic = 0;
  double anchors = 0;
  PairMaximum frequency;
  PairMaximum force;
};

/// From its bodies and its law.
CrushSides sides_of(const ModelData& model, const CrushPair& pair);
void add_crush_pair(StateData& state, Index a, Index b);

/// Deepens the dents by the step just taken, finds the manifolds anew and limits the next step.
void update_crush(StateData& state);

/// Adds the forces at a trial state to the bodies' wrench rows. Returns the power of dampers and friction.
double apply_crush(const StateData& state, const double* x, double* wrenches);

/// The deepest anywhere on the body, at the settled state. Where the curve is that of a pair and not of a
/// material, each of the two bodies reads the whole.
CrushDepth crush_of(const StateData& state, Index body);

void add_crush_warnings(const StateData& state, std::vector<std::string>& warnings);

}  // namespace jounce::detail
