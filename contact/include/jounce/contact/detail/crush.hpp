// Contacts under the crush law. Their points have a loading history and vary in number, so they are kept
// outside the ContactStore. docs/crush.md gives the method.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "jounce/collision/detail/sweep_and_prune.hpp"
#include "jounce/contact/detail/collider.hpp"
#include "jounce/contact/detail/dents.hpp"
#include "jounce/contact/detail/motion_bound.hpp"
#include "jounce/core/detail/pair_maximum.hpp"
#include "jounce/dynamics/detail/force_element.hpp"

namespace jounce::detail {

struct CrushContactPoint {
  CrushPoint point;
  // From each body's centre of mass, in its axes. On a round surface, the centre of the rounding.
  Vec3 on_incident;
  Vec3 on_reference;
  double offset;  ///< The depth is this less the height of the one point over the other.

  // At the settled state.
  Vec3 position = Vec3::Zero();  ///< On B's uncrushed surface, from the model's origin.
  double load = 0;
  // Under a curve with a width.
  double pressed_width = 0;  ///< That over which the weights add up to 1.
  double strip_width = 0;    ///< Of the strip that it shares with one other sample; 0 if there are no strips.
};

/// Sliding, twisting and rolling, each as a length.
using Stretch = Eigen::Matrix<double, 7, 1>;

struct CrushAnchor {
  Stretch stretch = Stretch::Zero();
  bool is_slipping = false;
  bool is_kinetic = false;
  double stiffness = 0;
  double damping = 0;
  double twist_arm = 0;
  double rolling_radius = 0;
  // At the start of the step: the anchor's place on each body, and each body's orientation.
  std::array<Vec3, 2> arms{Vec3::Zero(), Vec3::Zero()};
  std::array<Quat, 2> orientations{Quat::Identity(), Quat::Identity()};
};

/// The resistance of fresh material beside a dent, through one step. Like friction it is a spring with a
/// limit.
struct Ploughing {
  Vec3 stretch = Vec3::Zero();  ///< Of B relative to A.
  double stiffness = 0;
  double limit = 0;
  std::array<Vec3, 2> arms{Vec3::Zero(), Vec3::Zero()};  ///< Its place on each body at the start of the step.
};

/// One manifold, through one step. Its points are fixed in the incident body, and its normal in the reference
/// body.
struct CrushManifold {
  std::size_t reference = 0;  ///< 0 for A.
  bool turns = true;          ///< The normal turns with the reference body, unless that is round.
  Vec3 normal;                ///< From A to B; in the reference body's axes if it turns.
  double incident_radius = 0;
  std::vector<CrushContactPoint> samples;
  CrushAnchor anchor;
  std::vector<std::pair<Index, double>> shares;  ///< The bodies of A's collider under it, and their parts.
  std::array<std::uint8_t, 2> faces{};  ///< The side of each body that is hit, as in CrushLaw::Layer.
  Ploughing ploughing;

  [[nodiscard]] const CrushContactPoint& deepest() const {
    return *std::ranges::max_element(samples, {},
                                     [](const CrushContactPoint& sample) { return sample.point.depth(); });
  }
};

using LeafPair = std::array<Index, 2>;

/// How far B is drawn back before manifolds are looked for, so that the shapes only just touch and the normal
/// cannot flip to another face.
struct Retraction {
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
  Retraction drawn_back;   ///< In the axes of the body `frame`, or the world's.
  Index frame = no_index;  ///< 0 for A, 1 for B.
  std::vector<LeafPair> leaves;
  std::vector<CrushManifold> manifolds;
};

/// Those of bodies A and B; null for one that is rigid.
using CrushLayers = std::array<const CrushLaw::Layer*, 2>;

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

/// What a pair bears at the settled state. It stands while the pair sleeps.
struct CrushReadings {
  std::vector<CrushForce> forces;
  std::vector<std::pair<Index, CrushDepth>> depths;  ///< By body, for each manifold.
  StoredEnergy energy;
  double load = 0;
  double frequency = 0;
  double step_rate = 0;
  double overrun = 0;       ///< How far a crush is past its curve's end [m].
  bool is_through = false;  ///< A crush has gone right through.
  bool is_live = false;     ///< It may bear a load within the next step.
};

/// Two colliders whose boxes overlap. If one is fixed it is the first.
struct CrushPair {
  std::array<Index, 2> bodies;
  Index law;
  CrushLayers layers;
  std::vector<CrushContact> contacts = {};
  CrushReadings readings = {};
  bool is_dormant = false;    ///< Neither body moves, so nothing is evaluated.
  bool shares_curve = false;  ///< The shares of its samples are scaled, so that the curve is borne once.
  bool bears_more = false;    ///< Some are scaled up.

  [[nodiscard]] CrushSides sides(const CrushManifold& manifold) const {
    const auto curve = [&](std::size_t side) {
      return layers[side] != nullptr ? &layers[side]->on(manifold.faces[side]) : nullptr;
    };
    return {curve(0), curve(1)};
  }
};

struct CrushState {
  double time = 0;  ///< When the anchors were last set.
  std::vector<CrushPair> pairs;
  std::map<Index, Dents> dents;  ///< By body.
  double plastic_work = 0;       ///< So far. It is part of what the ledger has absorbed.
  PairMaximum overrun;           ///< The furthest that a crush has gone past its curve's end [m].
  PairMaximum through;           ///< 1 if a crush has gone right through.

  // At the settled state.
  std::map<Index, CrushDepth> depths;
  StoredEnergy energy;
  PairMaximum frequency;
  PairMaximum force;

  [[nodiscard]] double step_rate() const;
};

/// A pair's wrenches on its two bodies, at a trial state.
struct CrushWrenches {
  std::array<Vec6, 2> on;
  Power power;
};

struct CrushElement {
  const ContactModel& model;
  const CrushState& crush;
  std::vector<CrushWrenches>& scratch;

  [[nodiscard]] Power add_wrenches(const Stage& stage) const;
  /// update_crush() has already advanced the history, since the manifolds depend on it.
  [[nodiscard]] Power commit(const Stage& stage, const AcceptedStep& /*step*/) const {
    return add_wrenches(stage);
  }
  [[nodiscard]] StoredEnergy stored_energy() const { return crush.energy; }
  [[nodiscard]] double step_rate() const { return crush.step_rate(); }
};

/// Which body gives way by which of the law's curves.
CrushLayers layers_of(const CrushLaw& law, const std::string& material_of_b);
/// Does nothing if the pair is already listed.
void add_crush_pair(CrushPair pair, CrushState& crush);

/// What detection knows of the bodies, for update_crush().
struct CrushSurroundings {
  const ContactModel& model;
  std::span<const MotionBound> motion;
  const collision::detail::SweepAndPrune& boxes;
  double gravity;
  double lookahead_time;
  double horizon;  ///< The longest that the next step may be.
  const std::function<bool(Index, Index)>& is_kept_apart;
  const Workers& workers;
};

/// Deepens the dents by the step just taken, finds the manifolds anew, and takes the readings.
void update_crush(const CrushSurroundings& around, StateVector& rows, CrushState& crush);

/// The deepest anywhere on the body. Where the curve is that of a pair and not of a material, each of the two
/// bodies reads the whole.
CrushDepth crush_of(const CrushState& crush, Index body);

}  // namespace jounce::detail
