// A crushed manifold at any state.
#pragma once

#include <span>

#include "jounce/collision/detail/manifolds.hpp"
#include "jounce/contact/detail/crush.hpp"

namespace jounce::detail {

/// On B, in world axes.
struct ManifoldForce {
  double load = 0;
  Vec3 force = Vec3::Zero();
  Vec3 point = Vec3::Zero();  ///< The centre of pressure, on the crushed surface; from the model's origin.
  Vec3 couple = Vec3::Zero();
  double power = 0;                   ///< Taken by the damper and the anchor.
  double supplied = 0;                ///< By surface velocities.
  Stretch stretch = Stretch::Zero();  ///< As far as friction holds it.
  bool is_slipping = false;
  double squared_slip = 0;       ///< Its speed, with the twist.
  Vec3 ploughed = Vec3::Zero();  ///< The stretch of its Ploughing, as far as that holds.
};

/// The two bodies of a pair at a state.
class CrushedBodies {
 public:
  CrushedBodies(const ContactModel& model, const CrushPair& pair, const double* x);

  struct Place {
    Vec3 position;  ///< On B's uncrushed surface.
    double depth;
    double closing;
  };

  [[nodiscard]] Vec3 normal(const CrushManifold& manifold) const;
  [[nodiscard]] Place place(const CrushManifold& manifold, const CrushContactPoint& sample,
                            const Vec3& normal) const;
  /// Where the crushed surfaces meet, from a point on B's uncrushed one.
  [[nodiscard]] Vec3 interface_point(const Vec3& on_b, const std::array<double, 2>& crush,
                                     const Vec3& normal) const;
  /// The damper of one sample [N s/m].
  [[nodiscard]] double damping(const CrushPoint& point) const;
  /// `elapsed` is the time since its anchor was set. If `loads` is given, each sample's is written to it.
  [[nodiscard]] ManifoldForce force(const CrushManifold& manifold, double elapsed,
                                    std::span<CrushContactPoint> loads = {}) const;

  [[nodiscard]] Vec3 to_world(std::size_t side, const Vec3& arm) const {
    return rows[side].position() + turns[side] * arm;
  }
  [[nodiscard]] Vec3 to_body(std::size_t side, const Vec3& position) const {
    return turns[side].conjugate() * (position - rows[side].position());
  }
  /// The velocity of B relative to A.
  [[nodiscard]] Vec3 velocity_at(const Vec3& position) const {
    return rows[1].velocity_at(position - rows[1].position()) -
           rows[0].velocity_at(position - rows[0].position());
  }
  [[nodiscard]] const ContactLaw& law() const { return *law_; }
  [[nodiscard]] DentKind dent_kind() const;
  /// The direction in which a curve's width is measured: across the normal, and level for a body whose z is
  /// up.
  [[nodiscard]] Vec3 width_axis(const CrushSides& sides, const Vec3& normal) const;
  /// The side of each body that a contact along `normal` is on.
  [[nodiscard]] std::array<std::uint8_t, 2> faces_toward(const Vec3& normal) const;
  /// The size of the smaller body.
  [[nodiscard]] double size() const { return size_; }

  std::array<RigidState, 2> rows;
  std::array<Quat, 2> turns;

 private:
  void add_friction(const CrushAnchor& anchor, const Vec3& normal, double elapsed, ManifoldForce& out) const;

  void add_ploughing(const Ploughing& ploughing, const Vec3& normal, ManifoldForce& out) const;

  const CrushPair* pair_;
  const ContactLaw* law_;
  bool is_shared_;  ///< One curve for two bodies that both move.
  double size_;
  Vec3 surface_velocity_ = Vec3::Zero();  ///< Of B relative to A.
};

struct Redetection {
  double unclaimed = 0;  ///< The elastic energy of manifolds whose history no new one took over.
  double clearance = infinity;
};

/// Replaces the pair's manifolds with those at the present state, which take over their dents and anchors.
/// `reach` is how far the two may close in the next step.
Redetection redetect(const ContactModel& model, const double* x, const std::map<Index, Dents>& dents,
                     CrushPair& pair, double reach, collision::detail::Manifolds& scratch);

/// Sets the limit and the stiffness of a contact's ploughing, which its first manifold holds. `ahead` is the
/// time over which to foresee the sliding.
void set_ploughing(const ContactModel& model, const CrushedBodies& bodies, const CrushPair& pair,
                   const std::map<Index, Dents>& dents, double ahead, CrushContact& contact);

/// Sets each sample's shares, so that one side of a body bears its curve once, however many things press on
/// it.
void share_curves(const ContactModel& model, const double* x, std::vector<CrushPair>& pairs);

}  // namespace jounce::detail
