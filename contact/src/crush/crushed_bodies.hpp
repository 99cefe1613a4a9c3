#pragma once

#include "jounce/contact/detail/crush.hpp"

namespace jounce::detail {

/// The two bodies of a crushed pair at the settled state. Positions are measured from B's centre of mass.
class CrushedBodies {
 public:
  CrushedBodies(const ContactModel& model, const CrushPair& pair, const double* x);

  [[nodiscard]] Vec3 arm(std::size_t side, const Vec3& position) const {
    return position + (rows[1].position() - rows[side].position());
  }
  [[nodiscard]] Vec3 to_body(std::size_t side, const Vec3& position) const {
    return turns[side].conjugate() * arm(side, position);
  }
  /// The velocity of B relative to A.
  [[nodiscard]] Vec3 velocity_at(const Vec3& position) const {
    return rows[1].velocity_at(position) - rows[0].velocity_at(arm(0, position));
  }
  /// The direction in which a curve's width is measured: across the normal, and level for a body whose z is
  /// up.
  [[nodiscard]] Vec3 width_axis(const CrushSides& sides, const Vec3& normal) const;

  std::array<RigidState, 2> rows;
  std::array<Quat, 2> turns;
  const ContactLaw& law;
  double size;  ///< Of the smaller body.
};

/// Sets the limit and the stiffness of a zone's ploughing, which its first manifold holds. `ahead` is the
/// time over which to foresee the sliding. Returns a bound on its angular frequency.
double set_ploughing(const ContactModel& model, const CrushedBodies& bodies, const CrushPair& pair,
                     const std::map<Index, Dents>& dents, double ahead, CrushZone& zone);

}  // namespace jounce::detail
