#pragma once

#include "jounce/dynamics/detail/block_ldlt.hpp"

namespace jounce::detail {

struct Mechanism;

/// Free bodies that constraints tie together, and which are therefore solved as one system.
///
/// A constraint is a weighted sum of joints' coordinates: for a joint its own six, and for a coupling the
/// first of each of two joints.
struct Assembly {
  struct Constraint {
    Index element;  ///< Counting the joints, then the couplings.
    std::array<Index, 2> joints;
    std::array<double, 2> weights;
    Index joint_count;
  };
  /// One block of the Jacobian: how a constraint pushes one free body of one of its joints.
  struct Term {
    Index constraint;
    Index member;  ///< Into `bodies`.
    Index joint;
    Index side;
    double weight;
    Index edge;
  };

  std::vector<Index> bodies;
  std::vector<Index> joints;  ///< The first constraints are theirs, in this order.
  std::vector<Constraint> constraints;
  std::vector<Term> terms;
  Elimination pattern;

  bool has_loops = false;    ///< Only then can a constraint be redundant.
  bool is_grounded = false;  ///< It is jointed to something that forces do not move.
  /// For each body, its lever: the length at which a turn is compared with a shift.
  std::vector<double> levers;
  double size = 0;  ///< Across all its bodies and joints.
};

/// Where a body is among the assemblies.
struct Membership {
  Index assembly = no_index;
  Index member = 0;
};

/// Groups the joints that have a rigid coordinate, a motor or a coupling. `x` holds the bodies' rows.
void make_assemblies(Mechanism& mechanism, const double* x);

}  // namespace jounce::detail
