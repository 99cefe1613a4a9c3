// Poses the static problem of each group of bodies that touch at the start, and applies its solution.
#include "equilibrium.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <map>
#include <set>
#include <utility>

#include "../stepping/forces.hpp"
#include "../stepping/step.hpp"
#include "jounce/contact/detail/contact_geometry.hpp"
#include "jounce/contact/detail/tread.hpp"
#include "jounce/dynamics/detail/joint_loads.hpp"
#include "jounce/dynamics/detail/newton_euler.hpp"
#include "statics.hpp"

namespace jounce::detail {
namespace {

/// The first choice of stiffness is an estimate, and stands unless it is out by this factor.
constexpr double tolerated_error = 2;
/// A loaded stack's weight may amplify its sway by this many rest overlaps: a tenth at `fast`.
constexpr double most_amplification = 10;
/// Of a body's thickness. Beyond it, small displacements describe nothing.
constexpr double most_displacement = 0.25;

struct Group {
  std::vector<Index> bodies;
  std::vector<ContactHistory> histories;  ///< One for each of the problem's contacts.
  std::set<std::pair<Index, Index>> pairs;
  bool is_automatic = true;
  StaticProblem problem;
  std::optional<StaticSolution> solution;
};

class Groups {
 public:
  explicit Groups(const ModelData& model)
      : model_(model),
        island_(initial_island(std::make_shared<const IslandModel>(model))),
        sets_(model.body_count()),
        places_(model.body_count(), no_index) {
    contacts_ = island_.contacts;
    detect_contacts(*island_.model, island_, space_);
    std::swap(contacts_, island_.contacts);
    island_.rows.rates.resize(island_.rows.x.size());
    refresh_rates(*island_.model, island_, space_);
  }

  std::map<std::size_t, Group> pose() && {
    std::vector<std::pair<Index, StaticContact>> resting;
    for (Index slot = 0; slot < contacts_.store.slot_count(); ++slot) {
      const Contact& contact = contacts_.store.contact(slot);
      if (contact.pair == no_index || !model_.laws.laws[contact.law].starts_loaded) continue;
      if (std::optional<StaticContact> own = resting_contact(slot))
        resting.emplace_back(slot, std::move(*own));
    }
    for (const auto& [slot, contact] : resting) {
      if (!model_.is_fixed(contact.bodies[0]) && !model_.is_fixed(contact.bodies[1]))
        sets_.union_set(contact.bodies[0], contact.bodies[1]);
    }
    for (const Assembly& assembly : model_.mechanism.assemblies) {
      for (const Index body : assembly.bodies) sets_.union_set(body, assembly.bodies.front());
    }
    for (auto& [slot, contact] : resting) add_contact(slot, std::move(contact));
    for (const Assembly& assembly : model_.mechanism.assemblies) {
      if (groups_.contains(sets_.find_set(assembly.bodies.front()))) add_rows(assembly);
    }
    for (auto& [key, group] : groups_) group.problem.unbalanced = model_.tolerances.start_imbalance;
    return std::move(groups_);
  }

 private:
  [[nodiscard]] Vec6 acceleration_of(Index body) const {
    return stacked(island_.rows.body_rates(body).velocity(), island_.rows.body_rates(body).spin());
  }

  /// Nothing if the contact is apart, overlaps by intent, or starts with an impact.
  [[nodiscard]] std::optional<StaticContact> resting_contact(Index slot) const {
    const ContactStore& store = contacts_.store;
    const ContactGeometry geometry(store, slot, island_.rows.x.data());
    const std::array bodies{store.body_a(slot), store.body_b(slot)};
    const double near = placing_error * std::min(model_.thickness(bodies[0]), model_.thickness(bodies[1]));
    const double slow = std::sqrt(
        near * (acceleration_of(bodies[0]).head<3>().norm() + acceleration_of(bodies[1]).head<3>().norm()));
    const Vec3 arm = geometry.centre - geometry.columns[column::radius] * geometry.normal;
    StaticContact contact{bodies, {geometry.offset + arm, arm}, geometry.normal};
    bool is_struck = false;
    double spread = 0;
    geometry.for_each_point([&](Index, const ContactGeometry::Point& point) {
      if (point.depth < -near) return;
      is_struck = is_struck || point.depth > near || point.closing > slow;
      if (point.closing < -slow) return;
      contact.springs.push_back({point.arm - geometry.centre, point.depth, point.stiffness});
      spread = std::max(spread, contact.springs.back().arm.norm());
    });
    if (is_struck || contact.springs.empty()) return std::nullopt;
    contact.exponent = geometry.extra(column::exponent, 1);
    contact.shear_stiffness = geometry.columns[column::shear_stiffness];
    contact.twist_gain = geometry.layout.points > 1 ? geometry.columns[column::twist_gain] : 0;
    Vec3 velocity = geometry.velocity_at(arm) + geometry.surface_velocity();
    if (store.tyres().contains(bodies[0]) || store.tyres().contains(bodies[1]))
      velocity += Tread(store, slot, geometry, arm, island_.rows.x.data()).surface_velocity();
    Shear slip;
    slip << velocity - velocity.dot(geometry.normal) * geometry.normal,
        spread * std::sqrt(contact.twist_gain) * geometry.normal.dot(geometry.b.spin() - geometry.a.spin());
    if (slip.norm() > slow) contact.sliding = slip.normalized();
    contact.friction = geometry.status[status::static_friction];
    contact.kinetic_friction = geometry.status[status::kinetic_friction];
    contact.rolling_friction = geometry.extra(column::rolling_friction, 0);
    contact.rolling_radius = geometry.extra(column::rolling_radius, 0);
    const Vec3 roll = contact.rolling_radius * (geometry.b.spin() - geometry.a.spin());
    if (roll.norm() > slow) contact.rolling = roll.normalized();
    return contact;
  }

  /// A body's number in its group's problem.
  Index place_of(Index body) {
    if (places_[body] != no_index) return places_[body];
    Group& group = groups_[sets_.find_set(body)];
    group.bodies.push_back(body);
    group.problem.bodies.push_back({mass_matrix(island_.rows.body(body), model_.inverse_inertias[body]),
                                    acceleration_of(body), model_.thickness(body)});
    return places_[body] = count_of(group.bodies) - 1;
  }

  void add_contact(Index slot, StaticContact contact) {
    Group& group = groups_[sets_.find_set(contact.bodies[model_.is_fixed(contact.bodies[0]) ? 1 : 0])];
    for (std::size_t side = 0; side < 2; ++side) {
      const Index body = contact.bodies[side];
      contact.bodies[side] = model_.is_fixed(body) ? no_index : place_of(body);
      if (!model_.is_fixed(body)) continue;
      const Vec6 own = (side == 0 ? -1.0 : 1.0) * acceleration_of(body);
      contact.driven = stacked(own.head<3>() + own.tail<3>().cross(contact.arms[side]), own.tail<3>());
    }
    const Pair& pair = island_.detection.pairs[contacts_.store.contact(slot).pair];
    group.pairs.emplace(pair.a, pair.b);
    group.histories.push_back(history_of(contacts_.store, slot, island_.rows.x.data()));
    group.is_automatic =
        group.is_automatic && model_.laws.laws[contacts_.store.contact(slot).law].is_automatic;
    group.problem.contacts.push_back(std::move(contact));
  }

  [[nodiscard]] Coordinates held_rows(const Assembly::Constraint& constraint) const {
    if (constraint.joint_count > 1) return first_coordinate;
    const JointData& joint = model_.mechanism.joints[constraint.element];
    const MotorAction action = motor_action(joint, island_.mechanism.joints[constraint.element]);
    const bool is_braked =
        action == MotorAction::exact ||
        (action == MotorAction::limited && space_.mechanism.joints[constraint.element].saturation == 0);
    return joint.rigid | (is_braked ? first_coordinate : 0);
  }

  void add_rows(const Assembly& assembly) {
    std::vector<StaticRow> rows(6 * assembly.constraints.size());
    for (const Assembly::Term& term : assembly.terms) {
      const Mat6& lines = space_.mechanism.joints[term.joint].pose.wrenches[term.side];
      for (int row = 0; row < 6; ++row) {
        if (contains(held_rows(assembly.constraints[term.constraint]), row))
          rows[6 * term.constraint + row].emplace_back(place_of(assembly.bodies[term.member]),
                                                       term.weight * lines.col(row));
      }
    }
    std::erase_if(rows, [](const StaticRow& row) { return row.empty(); });
    std::ranges::move(rows,
                      std::back_inserter(groups_[sets_.find_set(assembly.bodies.front())].problem.rows));
  }

  const ModelData& model_;
  Workspace space_{1};
  Island island_;  ///< With no contacts, so its rates are the accelerations without them.
  ContactSet contacts_;
  boost::disjoint_sets_with_storage<> sets_;
  std::vector<Index> places_;
  std::map<std::size_t, Group> groups_;
};

/// How far a group sinks, over what the accuracy allows.
double sag_over_allowed(const ModelData& model, const Group& group) {
  double mass = 0;
  double moment = 0;
  for (const StaticBody& body : group.problem.bodies) {
    mass += body.mass(0, 0);
    moment += body.mass(0, 0) * body.thickness;
  }
  return group.solution->sag / (model.tolerances.rest_overlap * moment / mass);
}

/// Solves the groups. Returns each neighbourhood's need, given that those that stand do not sag. With a
/// stated step a lower stiffness saves nothing, so the needs stay.
std::vector<StiffnessNeed> solve_for_needs(std::map<std::size_t, Group>& groups, const ModelData& model) {
  const AutomaticStiffness& automatic = model.automatic;
  std::vector<StiffnessNeed> needs = has_fixed_step(model) ? automatic.needs : automatic.needs_if_loaded;
  std::vector<bool> is_loaded(model.body_count());
  for (auto& [key, group] : groups) {
    const Index body = group.bodies.front();
    StiffnessNeed* need = needs.empty() ? nullptr : &needs[automatic.neighbourhood_of[body]];
    group.problem.wants_buckling = need != nullptr && group.is_automatic &&
                                   tolerated_error * need->stiffness < automatic.need_of(body).stiffness;
    group.solution = solve_statics(group.problem);
    if (!group.problem.wants_buckling) continue;
    const double share = group.solution ? group.solution->buckling_share : infinity;
    need->raise_to(
        {share * automatic.need_of(body).stiffness / (most_amplification * model.tolerances.rest_overlap),
         "to keep from swaying the stack with", body});
    for (const Index member : group.bodies) is_loaded[member] = true;
  }
  for (const Index body : automatic.stacked) {
    if (!is_loaded[body]) needs[automatic.neighbourhood_of[body]].stiffness = infinity;
  }
  return needs;
}

/// Returns whether any stiffness was lowered.
bool soften_to(const std::vector<StiffnessNeed>& needs, ModelData& model) {
  AutomaticStiffness& automatic = model.automatic;
  bool is_softened = false;
  for (std::size_t i = 0; i < needs.size(); ++i) {
    if (!(needs[i].stiffness > 0 && tolerated_error * needs[i].stiffness < automatic.needs[i].stiffness))
      continue;
    automatic.needs[i] = needs[i];
    is_softened = true;
  }
  if (!is_softened) return false;
  automatic.greatest = std::ranges::max(automatic.needs, {}, &StiffnessNeed::stiffness);
  apply_automatic_stiffness(model);
  return true;
}

/// Returns whether the stiffness had to be raised.
bool stiffen_for(const std::map<std::size_t, Group>& groups, ModelData& model) {
  if (has_fixed_step(model)) return false;
  std::vector<StiffnessNeed> needs;
  for (const auto& [key, group] : groups) {
    if (!group.solution || !group.is_automatic) continue;
    const Index body = group.bodies.front();
    if (const double sag = sag_over_allowed(model, group); sag >= tolerated_error)
      needs.push_back(
          {sag * model.automatic.need_of(body).stiffness, "to bear the wedging on and around", body});
  }
  for (const StiffnessNeed& need : needs) model.automatic.ask(need);
  if (!needs.empty()) apply_automatic_stiffness(model);
  return !needs.empty();
}

/// On linear springs that are all softer by one factor, a group that stands sinks more by that factor. From
/// springs that were too soft nothing follows, since inertia bore part of the load.
void guess_from(const Group& before, Group& group) {
  if (!before.solution || !before.solution->stands || !group.is_automatic || before.bodies != group.bodies)
    return;
  const double factor = before.problem.contacts.front().springs.front().stiffness /
                        group.problem.contacts.front().springs.front().stiffness;
  if (!(factor >= 1)) return;
  for (const Vec6& displacement : before.solution->displacements)
    group.problem.guess.emplace_back(factor * displacement);
}

/// `moves` has each body's displacement.
Preload preload_between(const ModelData& model, Index a, Index b, const std::vector<Vec6>& moves) {
  const RigidState first(model.start.data(), a);
  const Vec3 offset = RigidState(model.start.data(), b).position() - first.position();
  const Vec3 shift = moves[b].head<3>() - moves[a].head<3>() - moves[a].tail<3>().cross(offset);
  if (model.collider(a).ball_radius > 0 && model.collider(b).ball_radius > 0)
    return {.a = a, .b = b, .overlap = -shift.dot(offset.normalized())};
  return {a, b, shift, moves[b].tail<3>() - moves[a].tail<3>()};
}

void apply(Group& group, std::vector<Vec6>& moves, ModelData& model) {
  for (std::size_t i = 0; i < group.bodies.size(); ++i)
    moves[group.bodies[i]] = group.solution->displacements[i];
  std::vector<Preload> preloads;
  for (const auto& [a, b] : group.pairs) {
    const Preload& preload = preloads.emplace_back(preload_between(model, a, b, moves));
    if (!(preload.reach(model.collider(b).core_radius) < most_displacement * model.thickness(b))) return;
  }
  model.start_preloads.insert(model.start_preloads.end(), preloads.begin(), preloads.end());
  for (std::size_t i = 0; i < group.histories.size(); ++i) {
    group.histories[i].stretch = group.solution->friction[i].shear.head<3>();
    group.histories[i].twist = group.solution->friction[i].shear[3];
    group.histories[i].is_kinetic = group.solution->friction[i].is_kinetic;
    group.histories[i].roll = group.solution->friction[i].roll;
    model.start_friction.push_back(group.histories[i]);
  }
}

}  // namespace

void load_contacts(ModelData& model) {
  if (std::ranges::none_of(model.laws.laws, &ContactLaw::starts_loaded)) return;
  std::map<std::size_t, Group> groups = Groups(model).pose();
  const std::vector<StiffnessNeed> needs = solve_for_needs(groups, model);
  const bool is_changed = stiffen_for(groups, model) || soften_to(needs, model);
  if (take_stated_stiffness(model) || is_changed) {
    const std::map<std::size_t, Group> before = std::exchange(groups, Groups(model).pose());
    for (auto& [key, group] : groups) {
      if (before.contains(key)) guess_from(before.at(key), group);
      group.solution = solve_statics(group.problem);
    }
  }
  std::vector<Vec6> moves(model.body_count(), Vec6::Zero());
  for (auto& [key, group] : groups) {
    if (group.solution) apply(group, moves, model);
  }
}

}  // namespace jounce::detail
