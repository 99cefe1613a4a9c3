// The crush law's share of the narrow phase: where a pair is crushed, and how deep it has been. Its forces
// come from ordinary contacts. docs/reference/crush.md gives the method.
#pragma once

#include <algorithm>
#include <functional>
#include <map>

#include "jounce/contact/detail/collider.hpp"
#include "jounce/contact/detail/dents.hpp"
#include "jounce/contact/detail/new_contact.hpp"
#include "jounce/core/detail/pair_maximum.hpp"

namespace jounce::detail {

struct CrushSample {
  CrushPoint point;
  Vec3 position = Vec3::Zero();  ///< On B's uncrushed surface, from its centre of mass.
  // Under a curve with a width.
  double pressed_width = 0;  ///< That over which the weights add up to 1.
  double strip_width = 0;    ///< Of the strip that it shares with one other sample; 0 if there are no strips.
};

/// A manifold at the settled state. It has one contact, with a point for each sample.
struct CrushManifold {
  Vec3 normal;  ///< From A to B.
  std::vector<CrushSample> samples;
  std::array<std::uint8_t, 2> faces{};  ///< The side of each body that is hit, as in CrushLaw::Layer.
  Ploughing ploughing;
  // Of its contact.
  Index ordinal = no_index;  ///< Counted along the pair's list.
  bool is_swapped = false;   ///< Its A is the pair's B.
  bool is_flat = false;
  double radius = 0;

  [[nodiscard]] const CrushSample& deepest() const {
    return *std::ranges::max_element(samples, {}, [](const CrushSample& one) { return one.point.depth(); });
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
struct CrushZone {
  Retraction drawn_back;   ///< In the axes of the body `frame`, or the world's.
  Index frame = no_index;  ///< 0 for A, 1 for B.
  std::vector<LeafPair> leaves;
  std::vector<CrushManifold> manifolds;
};

/// Those of bodies A and B; null for one that is rigid.
using CrushLayers = std::array<const CrushLaw::Layer*, 2>;

struct CrushDepth {
  double now = 0;        ///< Under its present loads, and no less than `permanent`.
  double permanent = 0;  ///< What would stay if they were taken off.
  double work = 0;       ///< The plastic work on the body so far.
};

struct CrushPair {
  std::array<Index, 2> bodies{};
  Index law = no_index;  ///< no_index for a pair under another law.
  CrushLayers layers{};
  DentKind dent_kind = {};
  std::vector<CrushZone> zones = {};
  std::vector<std::pair<Index, CrushDepth>> depths = {};  ///< By body, for each manifold.
  bool shares_curve = false;  ///< The shares of its samples are scaled, so that the curve is borne once.
  bool bears_more = false;    ///< Some are scaled up.

  [[nodiscard]] CrushSides sides(const CrushManifold& manifold) const {
    const auto curve = [&](std::size_t side) {
      return layers[side] != nullptr ? &layers[side]->on(manifold.faces[side]) : nullptr;
    };
    return {curve(0), curve(1)};
  }
  [[nodiscard]] bool is_shared() const { return dent_kind.partner != no_index; }
  /// The farthest that B is drawn back.
  [[nodiscard]] double retraction() const;

  template <class Visit>
  void for_each_manifold(const Visit& visit) {
    for (CrushZone& zone : zones) std::ranges::for_each(zone.manifolds, visit);
  }
};

struct CrushState {
  std::vector<CrushPair> pairs;    ///< Indexed as the pairs' caches are; empty if no law crushes.
  std::vector<CrushPair> awaited;  ///< From a checkpoint, until the pairs are first found.
  // By body.
  std::map<Index, Dents> dents;
  /// The deepest anywhere on it. Where the curve is that of a pair, each of the two bodies reads the whole.
  std::map<Index, CrushDepth> depths;
  double plastic_work = 0;  ///< So far. It is part of what the ledger has absorbed.
  // Between bodies as the whole model numbers them.
  PairMaximum overrun;  ///< The furthest that a crush has gone past its curve's end [m].
  PairMaximum through;  ///< 1 if a crush has gone right through.
};

/// Which body gives way by which of the law's curves.
CrushLayers layers_of(const CrushLaw& law, const std::string& material_of_b);

/// The side of each body, at these orientations, that a contact along `normal` is on.
std::array<std::uint8_t, 2> faces_toward(const std::array<Quat, 2>& turns, const Vec3& normal);

/// Bounds on how a pair may close in the next step.
struct CrushApproach {
  double time;  ///< How far ahead they look.
  double speed;
  double accel_margin;

  [[nodiscard]] double reach() const { return time * speed + accel_margin; }
};

/// One pair's way through one detection: press_in(), redetect(), share_curves(), settle().
struct CrushUpdate {
  CrushPair* pair;
  Index index;  ///< Of the pair, in the list of all.
  CrushApproach approach;
  bool shared_curve = pair->shares_curve;  ///< In the step just taken.

  double yielded = 0;                  ///< Plastic work.
  std::array<double, 2> yielded_by{};  ///< In proportion to the parts of that in A and in B.
  double stored = 0;
  std::vector<std::pair<Index, Dent>> new_dents = {};
  double unclaimed = 0;  ///< The elastic energy of manifolds whose history no new one took over.
  double released = 0;   ///< The part of that which has slid off an edge.
  double clearance = infinity;
  double step_rate = 0;  ///< One over the longest step that its curves and its ploughing allow.
  double overrun = 0;
  bool is_through = false;
};

/// Makes the crushing of the step just taken last. The pair's contacts begin at `first_slot`.
void press_in(const ContactModel& model, const ContactStore& store, Index first_slot, const double* x,
              CrushUpdate& update);

/// Makes the contact of a manifold that collision has found, and returns it.
using AddCrushedContact =
    std::function<const NewContact&(const collision::detail::Manifold&, const CrushedSprings&)>;

/// Replaces the pair's manifolds with those at the present state, which take over their history.
void redetect(const ContactModel& model, const double* x, const std::map<Index, Dents>& dents,
              const AddCrushedContact& add_contact, collision::detail::Manifolds& scratch,
              CrushUpdate& update);

/// Sets each sample's shares, so that one side of a body bears its curve once, however many things press on
/// it.
void share_curves(const ContactModel& model, const double* x, std::span<const CrushUpdate> updates);

/// Sees to it that the new samples make no energy, and sets the ploughing.
void settle(const ContactModel& model, const double* x, const std::map<Index, Dents>& dents,
            CrushUpdate& update);

/// Gives the pair's contacts their CrushedPoints.
void write_crushed_points(const ContactLaw& law, CrushPair& pair, Index first_slot, ContactStore& store);

}  // namespace jounce::detail
