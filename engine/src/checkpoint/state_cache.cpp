// The state's private fields, for resuming bit for bit. No other build reads them, so they may change freely.
#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "../islands/regrouping.hpp"
#include "jounce/engine/detail/checkpoint.hpp"

// The binding does not compile unless there is a name for every field.
#define JOUNCE_FIELDS(Type, ...)                                         \
  static void fields(auto& archive, std::type_identity_t<Type>& whole) { \
    auto& [__VA_ARGS__] = whole;                                         \
    archive(__VA_ARGS__);                                                \
  }

namespace jounce::detail {

class StoredState {
  using Sweep = collision::detail::SweepAndPrune;

 public:
  JOUNCE_FIELDS(Schedule, window, credit, next_review, review_interval)
  JOUNCE_FIELDS(StateVector, time, x, rates, ledger_at)
  JOUNCE_FIELDS(StepControl, last, horizon, wanted, onset_rate, error_limit, speed_scale, motion_rate)
  JOUNCE_FIELDS(Ledger, kinetic, potential, elastic, taken_by_sleep, start, in_play, error, most_motor_work)
  JOUNCE_FIELDS(StoredEnergy, springs, anchors)
  JOUNCE_FIELDS(AppliedForceHistory, last, scale, rate)
  JOUNCE_FIELDS(Wrench, force, torque)
  JOUNCE_FIELDS(SleepState, bodies, next_check)
  JOUNCE_FIELDS(Sleeper, quiet_since, recent_speed, group)
  JOUNCE_FIELDS(PairMaximum, value, a, b)

  JOUNCE_FIELDS(RunRecord, summary, coarsest_impact, starting_overlap_share, automatic_impacts,
                has_automatic_peak_force, rebuilding_error, largest_rebuild)
  JOUNCE_FIELDS(Summary, steps, shortest_step, longest_step, deepest_overlap, deepest_overlap_share,
                peak_force, stiffening, ledger_error, breaks)
  JOUNCE_FIELDS(Peak, value, time, a, b)
  JOUNCE_FIELDS(BodyId, index)
  JOUNCE_FIELDS(JointBreak, joint, time)

  JOUNCE_FIELDS(Detection, motion, boxes, reach, pairs, free_pairs, pair_caches, free_caches, force_shares,
                near_nodes, preloads, preload_of, awaited_preloads, preload_reach, stiffness_shares, swept,
                travel_rate)
  JOUNCE_FIELDS(MotionBound, path_length, ahead, speed, turning, accel_margin, box_recheck_at, load_push,
                load_turn)
  JOUNCE_FIELDS(Pair, a, b, first_contact, cache, recheck_at)
  JOUNCE_FIELDS(PairCache, attitude, position, path_lengths, clearance, reuse, longest_reuse, depth, kept_for,
                next_flight, flight_wait, is_exact)
  JOUNCE_FIELDS(collision::detail::NearNodes, entries, turn, shift, reach)
  JOUNCE_FIELDS(collision::detail::NearNodes::Entry, gap, nodes)
  JOUNCE_FIELDS(Preload, a, b, shift, turn, overlap)
  JOUNCE_FIELDS(ForceShare, first_contact, contact_count, body, share)
  JOUNCE_FIELDS(Aabb, low, high)
  JOUNCE_FIELDS(Sweep, axis, items, levels, strips, unbounded, moved, found_by_chunk, found)
  JOUNCE_FIELDS(Sweep::Item, box, before, strip, moved)
  JOUNCE_FIELDS(Sweep::Entry, box, item)
  JOUNCE_FIELDS(Sweep::Strip, level, cell, entries)
  JOUNCE_FIELDS(Sweep::Level, size_class, strip_width, largest, population, strip_at, strips)

  JOUNCE_FIELDS(ContactSet, store, of_body, changed, bounds, changes_since_packing, wasted_blocks, energy,
                impact_rate, stability_rate, undamped_rate, transient_frequency, crossing_rate, capped_impact)
  JOUNCE_FIELDS(BodyStability, summed, squared, rate, stale)
  JOUNCE_FIELDS(ContactStore, moves, tyres, partition_size, partitions, wrench_rows, ghost_row_numbers,
                blocks, contacts, crushed, columns, statuses, contact_count, new_slots)
  JOUNCE_FIELDS(ContactStore::Partition, blocks, vacancies, ghost_rows, next_ghost_row)
  JOUNCE_FIELDS(ContactStore::Vacancies, layout, slots)
  JOUNCE_FIELDS(ContactStore::GhostRow, body, row_number)
  JOUNCE_FIELDS(Layout, form, has_extras, points, conveys, crushes, rolls)
  JOUNCE_FIELDS(TyreData, wheel, centre, axle, radius, keys)
  JOUNCE_FIELDS(Tyre, cornering_stiffness, slip_stiffness, lateral_grip, rim_depth, rim_stiffness, covered)
  JOUNCE_FIELDS(Block, body_a, body_b, sum_a, sum_b, columns, anchors, statuses, layout, dormant)
  JOUNCE_FIELDS(Contact, pair, next, law, group, has_siblings, resting, may_rest, live, rest_age, retune_age,
                impact_scale, setback, tangent_gain, shear_gain, damping_time, own_rate2, frequency_bounds,
                split, impact)
  JOUNCE_FIELDS(ImpactState, speed, start, depth, energy, most_energy, cap, damping_time, stiffening)

  JOUNCE_FIELDS(MechanismState, joints, assemblies, belts, routes, line_speeds, parted, has_new_command,
                energy, driven_push, line_push, step_rates, step_rate, quickest, fastest_swing, gap_share,
                tilt, overshoot, coarsest)
  JOUNCE_FIELDS(JointState, position, gripped, gripped_turn, closing, command, broken, broken_gap,
                inverse_inertia, grip_damping, motor_compliance, correction, saturation, velocity, wrench,
                effort, anchor_energy, rates, breaking_share)
  JOUNCE_FIELDS(MotorCommand, mode, value, time, position)
  JOUNCE_FIELDS(AssemblyState, constraints, inverse_masses, accelerations, peak_energy, fastest_spin, misfit,
                change, has_redundant_motor, has_conflict)
  JOUNCE_FIELDS(ConstraintState, redundant, regularity, weakest_row, is_nearly_singular, driven_regularity)
  JOUNCE_FIELDS(BeltState, rest_lengths, tensions, slipping, payout, stroke)
  JOUNCE_FIELDS(BeltRoute, nodes, stiffnesses)
  JOUNCE_FIELDS(BeltNode, point, arm, normal)
  JOUNCE_FIELDS(AirbagState, gas, touches, step_rate)
  JOUNCE_FIELDS(AirbagState::Touch, column, on, push, offset)
  JOUNCE_FIELDS(Attachment, body, arm)
  JOUNCE_FIELDS(Gas, time, mass, volume, pressure)
  JOUNCE_FIELDS(ElementPeak, value, element, time)

  JOUNCE_FIELDS(CrushState, pairs, awaited, dents, depths, plastic_work, overrun, through)
  JOUNCE_FIELDS(CrushZone, drawn_back, frame, leaves, manifolds)
  JOUNCE_FIELDS(Retraction, crush, passed)
  JOUNCE_FIELDS(CrushManifold, normal, samples, faces, ploughing, ordinal, is_swapped, is_flat, radius)
  JOUNCE_FIELDS(Ploughing, stretch, stiffness, limit, arms)
  JOUNCE_FIELDS(CrushSample, point, position, pressed_width, strip_width)
  JOUNCE_FIELDS(CrushPoint, weight, area, crush, memory, share)
  JOUNCE_FIELDS(CrushMemory, deepest, peak, slope, dent)
  JOUNCE_FIELDS(CrushDepth, now, permanent, work)
  JOUNCE_FIELDS(Dents, kept)
  JOUNCE_FIELDS(Dents::Kept, dent, depth, middle, first_middle, axes, footprint)
  JOUNCE_FIELDS(Dent, kind, outward, marks)
  JOUNCE_FIELDS(Dent::Mark, position, deepest)
  JOUNCE_FIELDS(DentKind, law, partner)

  JOUNCE_FIELDS(Log, trace, initial_velocity, path, last, time)
  JOUNCE_FIELDS(Waypoint, orientation, position, velocity)
  JOUNCE_FIELDS(Kinematics, position, velocity, acceleration, orientation, spin, spin_rate)
  JOUNCE_FIELDS(Trace, rate, feels_dampers, strands, knots, knot_count, steps_followed, resultant)
  JOUNCE_FIELDS(Trace::Knot, time, value, length, mean, slope, bend)
  JOUNCE_FIELDS(Trace::Crest, value, time)
  JOUNCE_FIELDS(Trace::Strand, sampler, peak)
  JOUNCE_FIELDS(Sampler, samples, recent, open, closed, reached)

  /// The reader builds its model anew.
  static void fields(auto& archive, Island& island) {
    auto& [model, rows, detection, crush, applied, contacts, mechanism, airbags, sleep, control, ledger,
           record] = island;
    archive(rows, detection, crush, applied, contacts, mechanism, airbags, sleep, control, ledger, record);
  }

  /// Its sides point into the model, which the reader has built anew.
  static void fields(auto& archive, CrushPair& pair) {
    auto& [bodies, law, layers, dent_kind, zones, depths, shares_curve, bears_more] = pair;
    archive(bodies, law, dent_kind, zones, depths, shares_curve, bears_more);
  }
  /// They are written again from their pair.
  static void fields(auto& /*archive*/, CrushedPoints& /*crushed*/) {}

  /// The logs are there from time 0.
  static void fields(auto& archive, SensorState& sensors) {
    for (Log& log : sensors.logs) archive(log);
  }

  template <class Archive, class Sample>
  static void fields(Archive& archive, SampleStore<Sample>& store) {
    std::size_t first = store.first();
    std::vector<Sample> held = SampleStore<Sample>(store).take(store.end());
    archive(first, held);
    if (Archive::is_saving::value) return;
    store = SampleStore<Sample>(first);
    for (const Sample& sample : held) store.push_back(sample);
  }

  /// In order of the keys, so that a state has the same bytes however it came about.
  template <class Archive, class Key, class Value, class Hash>
  static void fields(Archive& archive, std::unordered_map<Key, Value, Hash>& map) {
    std::map<Key, Value> sorted(map.begin(), map.end());
    archive(sorted);
    if (Archive::is_loading::value) map = {sorted.begin(), sorted.end()};
  }

  template <class Archive, int Rows, int Columns>
  static void fields(Archive& archive, Eigen::Matrix<double, Rows, Columns>& matrix) {
    archive(cereal::binary_data(matrix.data(), sizeof(double) * Rows * Columns));
  }
  static void fields(auto& archive, Quat& turn) { archive(turn.coeffs()); }
};

}  // namespace jounce::detail

namespace cereal {

template <class Archive, class Type>
  requires requires(Archive& archive, Type& value) { jounce::detail::StoredState::fields(archive, value); }
void serialize(Archive& archive, Type& value) {
  jounce::detail::StoredState::fields(archive, value);
}

template <class Archive, class Key, class Value, class Hash>
struct specialize<Archive, std::unordered_map<Key, Value, Hash>, specialization::non_member_serialize> {};

}  // namespace cereal

namespace jounce::detail {

std::string state_cache(const Simulation& simulation) {
  const StateData& state = data_of(simulation.state());
  std::ostringstream bytes;
  std::vector<std::vector<Index>> bodies;
  bodies.reserve(state.islands.size());
  for (const Island& island : state.islands) bodies.push_back(island.model->ids);
  cereal::BinaryOutputArchive{bytes}(bodies, state.islands, state.schedule, state.sensors, state.failure);
  return std::move(bytes).str();
}

void restore_state_cache(const std::string& bytes, Simulation& simulation) {
  State restored = simulation.state();
  StateData& state = data_of(restored);
  std::istringstream stream(bytes);
  std::vector<std::vector<Index>> bodies;
  try {
    cereal::BinaryInputArchive{stream}(bodies, state.islands, state.schedule, state.sensors, state.failure);
  } catch (const cereal::Exception&) {
    throw InputError("does not fit this run.");
  }
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    Island& island = state.islands[i];
    island.model = std::make_shared<const IslandModel>(*state.model, std::move(bodies[i]));
    for (const Pair& pair : island.detection.pairs) {
      if (pair.cache >= island.crush.pairs.size() || island.crush.pairs[pair.cache].law == no_index) continue;
      CrushPair& crush = island.crush.pairs[pair.cache];
      crush.layers = crush_pair(*island.model, pair.a, pair.b).layers;
      write_crushed_points(state.model->laws.laws[crush.law], crush, pair.first_contact,
                           island.contacts.store);
    }
  }
  find_homes(state);
  simulation.set_state(restored);
}

}  // namespace jounce::detail
