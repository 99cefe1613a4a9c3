// From the manifolds that collision finds to the contacts that the kernel evaluates.
#pragma once

#include <span>
#include <vector>

#include "jounce/collision/detail/manifolds.hpp"
#include "jounce/contact/detail/contact_store.hpp"
#include "jounce/contact/detail/law.hpp"

namespace jounce::detail {

/// A contact before it has a slot. Vectors are in world axes, and places are measured from B's centre of
/// mass.
struct NewContact {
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
  Index area = no_index;  ///< Its manifold's `area`.
  bool blends = false;    ///< Its weights follow the tilt, between cells and outline.

  // For Form::curved; see columns.hpp.
  Vec3 direction = Vec3::Zero();
  Vec3 slide = Vec3::Zero();
  double pivot_distance = 0;
  double spread = 0;
  double lean = 0;
  bool axis_in_a = false;

  Law law = Law::linear;
  double exponent = 1;
  double stated_damping_time = 0;
  double shear_stiffness = 0;
  double twist_gain = 0;
  double rolling_radius = 0;
  double static_friction = 0;
  double kinetic_friction = 0;

  // Inherited from the contact that it replaces.
  Contact memory;
  double peak_speed = 0;
  double age = 0;
  double steady_time = 0;
  Vec3 stretch = Vec3::Zero();
  double twist = 0;
  Vec3 roll = Vec3::Zero();
  bool kinetic = false;
};

/// A part of a manifold that has an anchor of its own.
struct Cell {
  std::array<collision::detail::ManifoldPoint, 4> points;
  Index count;
  double mean_radius;
};

/// The new contacts of any number of pairs, and scratch space for building them.
struct NewContacts {
  std::vector<NewContact> contacts;
  std::vector<NewContact::Spring> springs;

  struct Cutting {
    std::vector<Cell> cells;
    std::vector<collision::detail::ManifoldPoint> part;
  } cutting;

  /// What persist_contacts() needs to know of a contact that is being replaced.
  struct Predecessor {
    Index slot;
    Vec3 place;  ///< From the centre of mass of the first old contact's B.
    Vec3 normal;
    double energy;  ///< In its springs.
    double depth;
    double radius;  ///< Of its points about `place`.
  };
  std::vector<Predecessor> predecessors;
  std::vector<std::pair<double, Index>> predecessors_by_x;

  [[nodiscard]] std::span<NewContact::Spring> springs_of(const NewContact& new_contact) {
    return {springs.data() + new_contact.first_spring, new_contact.spring_count};
  }
  void clear() {
    contacts.clear();
    springs.clear();
  }
};

/// Under the crush law, a manifold's springs are at these points in place of its own.
struct CrushedSprings {
  struct Point {
    collision::detail::ManifoldPoint at;
    double dent;
    double stiffness;  ///< The steepest that it may be in the next step.
  };
  std::vector<Point> points;
  // Sums over those that may bear a load in the next step.
  double live_stiffness = 0;
  double live_damper = 0;
};

/// The two bodies of a manifold, whose points are measured from B's centre of mass.
struct PairContext {
  Index body_a;
  Index body_b;
  Vec3 offset;       ///< From A's centre of mass to B's.
  Vec3 spin;         ///< The angular velocity of B relative to A.
  double thickness;  ///< Of the thinner body.
  double margin;     ///< Points that are farther apart are left out.
  Index law_index;
  const ContactLaw* law;
  double static_friction;  ///< The law's, or a mean if the manifold spans bodies of different friction.
  double kinetic_friction;
  bool conveys = false;        ///< Either body has a surface velocity.
  double stiffness_share = 1;  ///< Of the law's.
  double reach = infinity;     ///< Points that are farther apart will not touch in the next step.
  const CrushedSprings* crushed = nullptr;
  const TyreData* tyre = nullptr;
};

/// How long the contacts built from a manifold stay valid.
struct Validity {
  double clearance = infinity;  ///< The gap at the nearest point that was left out.
  double narrowest = infinity;  ///< A displacement that changes the manifold much, such as a face's width.
  bool exact = true;            ///< False if its surfaces bend in a way that the kernel does not follow.
  bool has_world_axis = false;  ///< So it is outdated even by a turn of the two bodies together.
  bool one_step = false;        ///< Its cells depend on the depth.
};

/// Appends the contacts of a manifold to those of its pair, which begin at `first_of_pair`.
void add_contacts(const collision::detail::Manifolds& found, const collision::detail::Manifold& manifold,
                  const PairContext& pair_context, Index first_of_pair, NewContacts& new_contacts,
                  Validity& validity);

/// Appends the contact between two spheres that are centred on their centres of mass. It never needs
/// rebuilding.
void add_sphere_contact(const PairContext& pair_context, double radius_a, double radius_b,
                        NewContacts& new_contacts);

struct PersistenceLimits {
  double thickness;
  /// The share of an impact's energy by which new contacts may differ from the old, and still replace them.
  double energy_jump;
  bool may_keep;  ///< The old contacts are still near enough to the truth.
  double gravity;
};

struct Succession {
  bool keeps_old = false;       ///< There are then no new contacts.
  double gain = 0;              ///< The spring energy that the pair gains by the change.
  double clearance = infinity;  ///< The gap at the nearest new point that the kept contacts lack.
};

/// Contact persistence: passes friction anchors and history from a pair's old contacts, which begin at slot
/// `first_old`, to its new ones.
Succession persist_contacts(const ContactStore& store, Index first_old, const double* state,
                            Index first_of_pair, const PersistenceLimits& limits, NewContacts& new_contacts);

/// Fills a slot from a new contact. It must be tuned before it is evaluated.
void write_contact(const NewContact& new_contact, std::span<const NewContact::Spring> springs,
                   const ContactLaw& law, Index slot, ContactStore& store, double* state);

/// Completes a slot whose layout `conveys`. `surface_velocities` has each body's, in its own axes.
void write_surface_velocities(std::span<const Vec3> surface_velocities, Index slot, ContactStore& store);

}  // namespace jounce::detail
