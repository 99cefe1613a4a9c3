// From the regions that collision finds to the patches that the kernel evaluates.
#pragma once

#include <span>
#include <vector>

#include "jounce/collision/detail/regions.hpp"
#include "jounce/contact/detail/law.hpp"
#include "jounce/contact/detail/patch_store.hpp"

namespace jounce::detail {

/// A patch before it has a slot. Vectors are in world axes, and places are measured from B's centre of mass.
struct Draft {
  struct Spring {
    Vec3 arm;
    double depth;
    double stiffness;
  };

  Layout layout;
  Index body_a = 0;
  Index body_b = 0;
  Index first_spring = 0;
  Index spring_count = 0;
  Vec3 normal = Vec3::Zero();
  Vec3 centre = Vec3::Zero();
  double radius = 0;
  Index area = no_index;  ///< That of its region.
  bool blends = false;    ///< Its weights follow the tilt, between cells and outline.

  // For Form::curved; see columns.hpp.
  Vec3 direction = Vec3::Zero();
  Vec3 slide = Vec3::Zero();
  double pivot_distance = 0;
  double spread = 0;
  double lean = 0;
  bool carried = false;

  Law law = Law::linear;
  double exponent = 1;
  double stated_damping_time = 0;
  double shear_stiffness = 0;
  double twist_gain = 0;
  double rolling_radius = 0;
  double static_friction = 0;
  double kinetic_friction = 0;

  // Handed on from the patch that it replaces.
  Patch memory;
  double peak_speed = 0;
  double age = 0;
  double calm = 0;
  Vec3 stretch = Vec3::Zero();
  double twist = 0;
  Vec3 roll = Vec3::Zero();
  bool kinetic = false;
};

/// A part of a region that has an anchor of its own.
struct Cell {
  std::array<collision::detail::Sample, 4> samples;
  Index count;
  double mean_radius;
};

/// Drafts of any number of pairs, and the space in which they are made.
struct Drafts {
  std::vector<Draft> patches;
  std::vector<Draft::Spring> springs;

  struct Cutting {
    std::vector<Cell> cells;
    std::vector<collision::detail::Sample> part;
  } cutting;

  /// What inherit() needs to know of a patch that is being replaced.
  struct Predecessor {
    Index slot;
    Vec3 place;  ///< From the centre of mass of the first draft's B.
    Vec3 normal;
    double energy;  ///< In its springs.
  };
  std::vector<Predecessor> predecessors;

  [[nodiscard]] std::span<Draft::Spring> springs_of(const Draft& draft) {
    return {springs.data() + draft.first_spring, draft.spring_count};
  }
  void clear() {
    patches.clear();
    springs.clear();
  }
};

/// The two bodies of a region, whose samples are measured from B's centre of mass.
struct Meeting {
  Index body_a;
  Index body_b;
  Vec3 offset;       ///< From A's centre of mass to B's.
  Vec3 spin;         ///< Of B, less A's.
  double thickness;  ///< Of the thinner.
  double margin;     ///< Samples that are farther apart are left out.
  Index law_index;
  const ContactLaw* law;
  double static_friction;  ///< The law's, but for a region that spans bodies of different friction.
  double kinetic_friction;
  double reach = infinity;  ///< Samples that are farther apart will not touch in the next step.
};

/// How long the drafts of a region stand for it.
struct Validity {
  double clearance = infinity;  ///< The gap at the nearest sample that was left out.
  double narrowest = infinity;  ///< A shift by which it changes much, such as the width of a narrow face.
  bool exact = true;            ///< False if its surfaces bend in a way that the kernel does not follow.
  bool one_step = false;        ///< Its cells depend on the depth.
};

/// Appends the patches of a region to those of its pair, which begin at `first_of_pair`.
void draft_region(const collision::detail::Regions& found, const collision::detail::Region& region,
                  const Meeting& meeting, Index first_of_pair, Drafts& drafts, Validity& validity);

/// Appends the patch between two spheres that are centred on their centres of mass. It never goes stale.
void draft_balls(const Meeting& meeting, double radius_a, double radius_b, Drafts& drafts);

/// Hands anchors and history from a pair's patches, which begin at slot `first_old`, to its drafts. Returns
/// the energy that its springs gain by the change.
double inherit(const PatchStore& store, Index first_old, const double* state, Index first_of_pair,
               double thickness, Drafts& drafts);

/// Fills a slot from a draft. It must be tuned before it is evaluated.
void write_patch(const Draft& draft, std::span<const Draft::Spring> springs, const ContactLaw& law,
                 Index slot, PatchStore& store, double* state);

}  // namespace jounce::detail
