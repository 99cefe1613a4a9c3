#include "step.hpp"

#include <algorithm>
#include <utility>

#include "../diagnostics/guards.hpp"
#include "../restraints/wrapping.hpp"
#include "forces.hpp"
#include "jounce/dynamics/detail/prescribed_motion.hpp"
#include "sleep.hpp"
#include "step_size.hpp"

namespace jounce::detail {
namespace {

void update_contacts(const IslandModel& model, Island& island, Workspace& space) {
  const DetectionStage stage = detection_stage(model, island, space);
  const RebuildError error = update_pairs(stage, tuning_context(model, island), island.control.horizon);
  island.record.rebuilding_error += error.sum;
  raise(island.record.largest_rebuild, model.in_whole(error.largest), island.rows.time);
  if (!space.detection.unlike_pairs.empty())
    raise(island.record.summary.stiffening,
          model.in_whole(stiffen_unlike_pairs(stage, tuning_context(model, island))), island.rows.time);
  if (needs_packing(island.contacts))
    pack_contacts(stage, [&](Index body) { return island.sleep.is_asleep(body); });
}

/// Puts the driven bodies back on their paths, and the jointed ones on their constraints.
void project(const IslandModel& model, Island& island, Workspace& space) {
  place_driven_bodies(model.mechanism, model.driven_start.data(), island.rows);
  if (model.mechanism.joints.empty()) return;
  require_agreement(model, island,
                    settle_joints(mechanism_element(model, island, space), island.rows,
                                  table_time(island, island.rows.time), space.workers, sleepers(island)));
}

/// Breaks the joints that are overloaded, and lets their bodies touch.
void part_joints(const IslandModel& model, Island& island, Workspace& space) {
  std::vector<JointBreak>& breaks = island.record.summary.breaks;
  // The load of one that breaks falls on the others at once.
  while (true) {
    const std::vector<Index> broken = break_joints(mechanism_element(model, island, space), island.rows);
    if (broken.empty()) break;
    for (const Index joint : broken) breaks.push_back({model.elements[joint], island.rows.time});
    std::ranges::sort(breaks, {}, order_of);
    project(model, island, space);
    commit_forces(model, island, space, island.control.last);
  }
  if (model.mechanism.parting.empty() || breaks.empty() ||
      !let_parted_touch(model, island.rows, island.mechanism))
    return;
  const double before = island.ledger.elastic.springs;
  update_contacts(model, island, space);
  commit_forces(model, island, space, island.control.last);
  // The contact starts at the overlap that the joint's gap has left, and that energy is put in.
  island.rows.work() += island.ledger.elastic.springs - before;
}

/// They may have been changed since the last step.
void refresh_user_forces(const IslandModel& model, Island& island, Workspace& space) {
  UserForces& user = space.user_forces;
  if (!island.sleep.bodies.empty()) user.call(model, island.rows.x.data(), island.rows.time);
  for (Index body = 0; body < island.sleep.bodies.size(); ++body) {
    if (!user.wrenches[body].force.isZero(0) || !user.wrenches[body].torque.isZero(0))
      wake(model, island, body);
  }
  refresh_rates(model, island, space);
  if (!has_fixed_step(model))
    island.control.wanted =
        std::min(island.control.wanted, AppliedForceElement{model, island.applied, user}.step_after_change());
  // The next commit measures how they change within the step, not at its start.
  island.applied.last = user.wrenches;
}

void limit_mechanism_step(const IslandModel& model, Island& island, Workspace& space) {
  const auto stays_asleep = [&](Index body) {
    return island.sleep.is_asleep(body) && island.applied.last.empty();
  };
  const double energy =
      std::max(ledger_scale(model, island), island.ledger.kinetic + island.ledger.elastic.springs);
  limit_step(mechanism_element(model, island, space), island.rows,
             {model.tolerances, lookahead(model, island).time, island.control.last,
              model.scenario.gravity.norm(), energy, island.contacts.bounds, stays_asleep},
             space.element_bounds);
}

/// A motor that has been set between steps, or jumps in speed, changes what detection foresaw. The step is
/// cut to where that change moves no body beyond its standing margin.
void obey_motor_commands(const IslandModel& model, Island& island, Workspace& space) {
  const StateVector before = island.rows;
  project(model, island, space);
  refresh_rates(model, island, space);
  for (const Index body : model.mechanism.connected) {
    if (has_fixed_step(model) || !model.may_touch(body)) continue;
    const auto change = [&](const RigidState& old, const RigidState& now) {
      return (now.velocity() - old.velocity()).norm() +
             (now.spin() - old.spin()).norm() * model.collider(body).core_radius;
    };
    const double margin = standing_margin * model.thickness(body);
    island.control.wanted =
        std::min({island.control.wanted, margin / change(before.body(body), island.rows.body(body)),
                  std::sqrt(margin / change(before.body_rates(body), island.rows.body_rates(body)))});
  }
  if (has_fixed_step(model)) return;
  limit_mechanism_step(model, island, space);
  island.control.wanted = std::min(island.control.wanted, 1 / island.mechanism.step_rate.value);
}

void load_anchors(const IslandModel& model, Island& island, Workspace& space) {
  restore_histories(detection_stage(model, island, space), model.whole.start_friction,
                    tuning_context(model, island));
  const ContactStore& store = island.contacts.store;
  for (Index slot = 0; slot < store.slot_count(); ++slot) {
    const double stiffness = store.columns(slot)[column::shear_stiffness];
    for (Index i = 0; stiffness > 0 && i < store.layout(slot).anchor_columns(); ++i)
      store.anchors(slot, island.rows.x.data())[i] /= stiffness;
  }
}

void integrate(const IslandModel& model, Island& island, Workspace& space, double until) {
  StateVector& rows = island.rows;
  if (!space.user_forces.functions.empty()) refresh_user_forces(model, island, space);
  if (std::exchange(island.mechanism.has_new_command, false)) obey_motor_commands(model, island, space);
  require_sound_step(model, island, island.control.wanted);
  const PlannedStep step = plan_step(model, island.control, rows.time, until);
  const auto system = [&](const Doubles& x, Doubles& rates, double time) {
    evaluate_rates(model, island, space, x, time, rates);
  };
  const double taken = space.stepper.advance(model, std::cref(system), step.length, rows, island.control);
  rows.time = taken == step.landing - rows.time ? step.landing : rows.time + taken;
  island.control.last = taken;
  const auto jolt = std::ranges::lower_bound(model.mechanism.jolt_times, rows.time - 1e-5 * taken);
  island.mechanism.has_new_command =
      jolt != model.mechanism.jolt_times.end() && *jolt < rows.time + 1e-5 * taken;
  Summary& summary = island.record.summary;
  summary.shortest_step = summary.steps++ == 0 ? taken : std::min(summary.shortest_step, taken);
  summary.longest_step = std::max(summary.longest_step, taken);
}

}  // namespace

// The integration comes first, so that between steps the contacts and forces are those of the present state.
// They are also RK4's first stage of the next step.
void take_step(const IslandModel& model, Island& island, Workspace& space, double until) {
  integrate(model, island, space, until);
  detect_contacts(model, island, space);
  accumulate_forces(model, island, space);
  prepare_next_step(model, island, space);
}

void detect_contacts(const IslandModel& model, Island& island, Workspace& space) {
  const DetectionStage stage = detection_stage(model, island, space);
  StepControl& control = island.control;
  project(model, island, space);
  const MotionSums motion = measure_motion(stage, control.last);
  island.ledger.kinetic =
      motion.kinetic + armature_energy(model.mechanism, island.mechanism, island.rows.x.data());
  island.ledger.potential = motion.potential;
  control.speed_scale = std::max(control.speed_scale, motion.fastest);
  control.motion_rate = motion_rate(model, motion);
  require_finite_motion(model, island);

  control.horizon = next_horizon(model, island);
  const double ahead = lookahead(model, island).time;
  island.mechanism.driven_push = bound_driven_accelerations(stage, ahead);
  update_boxes(stage, ahead);
  island.detection.travel_rate = 0;
  update_contacts(model, island, space);
}

void accumulate_forces(const IslandModel& model, Island& island, Workspace& space) {
  wrap_belts(model, island);
  commit_forces(model, island, space, island.control.last);
  part_joints(model, island, space);
}

void prepare_next_step(const IslandModel& model, Island& island, Workspace& space) {
  const TuningStage tuning = tuning_stage(model, island);
  Summary& summary = island.record.summary;
  tune_contacts(tuning, summary, space.workers, space.tuning);
  if (!island.sleep.bodies.empty()) update_sleep(model, island, space);
  cap_damping({model, tuning.context, summary.steps, island.ledger.in_play, island.sleep,
               !space.user_forces.functions.empty(), island.rows, island.contacts},
              space.workers, space.stability);
  if (!model.mechanism.empty()) limit_mechanism_step(model, island, space);

  StepControl& control = island.control;
  const double rate = std::max(
      {island.detection.travel_rate, element_step_rate(model, island, space), wrapping_rate(model, island)});
  control.wanted = has_fixed_step(model) ? control.horizon : std::min(control.horizon, 1 / rate);
  check_result(model, island);
}

Island initial_island(std::shared_ptr<const IslandModel> of_bodies) {
  Island island;
  island.model = std::move(of_bodies);
  const IslandModel& model = *island.model;
  StateVector& rows = island.rows;
  rows.x.resize(model.body_count() * row::size);
  for (Index body = 0; body < model.body_count(); ++body)
    std::copy_n(&model.whole.start[model.ids[body] * row::size], row::size, &rows.x[body * row::size]);
  rows.ledger_at = rows.x.size();
  rows.x.resize(chunk_count(model.mechanism.joint_ledger_at(model.mechanism.joints.size()), lanes) * lanes);
  rows.rates.resize(rows.x.size());
  std::vector<bool> moves(model.body_count());
  for (Index body = 0; body < model.body_count(); ++body) {
    moves[body] = !model.is_fixed(body) || model.mechanism.drives_body(body);
    if (!model.is_fixed(body))
      vector_at(&rows.rates[body * row::size + row::velocity]) = model.scenario.gravity;
  }
  island.detection = initial_detection(model, rows);
  island.contacts = ContactSet(moves, model.tyres);
  island.mechanism = initial_state(model.mechanism);
  island.airbags.resize(model.whole.airbags.size());
  if (model.scenario.integrator.sleep) island.sleep.bodies.resize(model.body_count());
  island.control.horizon = first_horizon(model);
  return island;
}

void start(const IslandModel& model, Island& island, Workspace& space) {
  set_preloads(model, model.whole.start_preloads, island.detection);
  detect_contacts(model, island, space);
  if (!model.whole.start_friction.empty()) {
    // Only now is it known what each body stands on, and so which of the sides that it meets are lips.
    recheck_sides(detection_stage(model, island, space));
    update_contacts(model, island, space);
    load_anchors(model, island, space);
  }
  accumulate_forces(model, island, space);
  // What anchors hold counts as absorbed, so nothing has been dissipated yet.
  island.rows.absorbed() += model.whole.start_friction.empty() ? 0 : island.ledger.elastic.anchors;
  prepare_next_step(model, island, space);
}

}  // namespace jounce::detail
