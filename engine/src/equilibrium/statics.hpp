// The small displacements at which a group of bodies' contacts bear their loads. docs/method/contacts.md has
// the method.
#pragma once

#include <optional>
#include <vector>

#include "jounce/dynamics/detail/rigid_state.hpp"

namespace jounce::detail {

/// Sliding, then twisting as a length.
using Shear = Eigen::Vector4d;

struct AnchorForces {
  Shear shear = Shear::Zero();
  Vec3 roll = Vec3::Zero();
  bool is_kinetic = false;
};

struct StaticBody {
  Mat6 mass;
  Vec6 acceleration;  ///< What it has without contacts.
  double thickness;

  [[nodiscard]] double length_of(const Vec6& motion) const {
    return motion.head<3>().norm() + thickness * motion.tail<3>().norm();
  }
};

/// In world axes. Relative motion is that of the second body, at the contact's centre.
struct StaticContact {
  struct Spring {
    Vec3 arm;  ///< From the centre.
    double depth;
    double stiffness;
  };

  std::array<Index, 2> bodies;  ///< no_index for one that forces do not move.
  std::array<Vec3, 2> arms;     ///< From each centre of mass to the centre.
  Vec3 normal;
  Vec6 driven = Vec6::Zero();  ///< The relative acceleration that a driven body gives.
  std::vector<Spring> springs = {};
  double exponent = 1;
  double shear_stiffness = 0;
  double friction = 0;
  double kinetic_friction = 0;
  double twist_gain = 0;
  double rolling_friction = 0;
  double rolling_radius = 0;
  // The directions in which it slides and rolls already, if it does.
  Shear sliding = Shear::Zero();
  Vec3 rolling = Vec3::Zero();
};

/// One row of a rigid joint: the bodies, each with its part of the Jacobian.
using StaticRow = std::vector<std::pair<Index, Vec6>>;

struct StaticProblem {
  std::vector<StaticBody> bodies;
  std::vector<StaticContact> contacts;
  std::vector<StaticRow> rows;
  double unbalanced = 0;  ///< The force that may be left on a body, as a fraction of all that acts on it.
  bool wants_buckling = false;
  std::vector<Vec6> guess;  ///< Displacements to start from, if any are known.
};

struct StaticSolution {
  std::vector<Vec6> displacements;
  std::vector<AnchorForces> friction;  ///< For each contact.
  double sag = 0;                      ///< How far the springs give under what stands.
  /// The share of their stiffness at which the contacts would let the group buckle. Infinite if it was not
  /// wanted, or some body does not stand.
  double buckling_share = infinity;
  bool stands = false;  ///< Every body does.
};

/// Bodies that cannot stand get the contact forces of their first instant of motion. Nothing is returned if
/// there is no load, or the search does not converge.
std::optional<StaticSolution> solve_statics(const StaticProblem& problem);

}  // namespace jounce::detail
