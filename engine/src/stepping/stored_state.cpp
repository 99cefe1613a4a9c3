// Every field of the state, as a checkpoint names it.
//
// Checkpoints outlive releases. So a field that is added needs a value for those that lack it, and one that
// changes its name or meaning needs converting; tests/compatibility/ has a checkpoint to prove it on.
#include "jounce/engine/detail/stored_state.hpp"

#include <boost/preprocessor/cat.hpp>
#include <boost/preprocessor/seq/enum.hpp>
#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/seq/transform.hpp>
#include <boost/preprocessor/stringize.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

#include "state_data.hpp"

#define JOUNCE_STORE_FIELD(unused, whole, name) field(BOOST_PP_STRINGIZE(name), (whole).name);
#define JOUNCE_BOUND_NAME(unused, prefix, name) BOOST_PP_CAT(prefix, name)
#define JOUNCE_BOUND_NAMES(names) BOOST_PP_SEQ_ENUM(BOOST_PP_SEQ_TRANSFORM(JOUNCE_BOUND_NAME, listed_, names))
// The binding does not compile unless all the fields are listed.
#define JOUNCE_STORE(Type, ...)                                                                       \
  void transfer(std::type_identity_t<Type>& whole) {                                                  \
    [[maybe_unused]] const auto& [JOUNCE_BOUND_NAMES(BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))] = whole; \
    BOOST_PP_SEQ_FOR_EACH(JOUNCE_STORE_FIELD, whole, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))           \
  }

namespace jounce::detail {

class StoredState {
 public:
  explicit StoredState(Archive& archive) : archive_(archive) {}

  StateData& transfer(const State& state) {
    field("state", *state.data_);
    if (lacks_history_) assume_automatic_impacts(*state.data_);
    return *state.data_;
  }

 private:
  using Sweep = collision::detail::SweepAndPrune;

  template <class Value>
  void field(std::string_view name, Value& value) {
    // A private member's last underscore is no part of its name.
    archive_.within(name.substr(0, name.size() - (name.ends_with('_') ? 1 : 0)), [&] { transfer(value); });
  }

  /// Version 1.0 kept none.
  void field(std::string_view name, History& history) {
    lacks_history_ = archive_.lacks(name);
    if (!lacks_history_) field<History>(name, history);
  }

  // The run.
  JOUNCE_STORE(StateData, model, time, x, rates, ledger_at, travel, boxes, alerts, pairs, free_pairs,
               pair_caches, free_caches, force_shares, contacts, contacts_of, changes_since_packing,
               wasted_blocks, stability, contacts_changed, sleepers, next_sleep_check, last_applied,
               applied_scale, mechanism, crush, sensors, control, ledger, summary, coarsest_impact,
               starting_overlap_share, failure, history)
  JOUNCE_STORE(History, automatic_impacts, has_automatic_peak_force, rebuilding_error, largest_rebuild)
  JOUNCE_STORE(StepControl, last, horizon, wanted, onset_rate, error_limit, speed_scale, force_rate,
               motion_rate, travel_rate, impact_rate, stability_rate, undamped_rate, transient_frequency,
               crossing_rate)
  JOUNCE_STORE(Ledger, kinetic, potential, springs, anchors, taken_by_sleep, start, in_play, error)
  JOUNCE_STORE(Summary, steps, shortest_step, longest_step, deepest_overlap, deepest_overlap_share,
               peak_force, stiffening, ledger_error, breaks)
  JOUNCE_STORE(Peak, value, time, a, b)
  JOUNCE_STORE(BodyId, index)
  JOUNCE_STORE(JointBreak, joint, time)
  JOUNCE_STORE(PairMaximum, value, a, b)
  JOUNCE_STORE(BodyStability, summed, squared, rate, stale)
  JOUNCE_STORE(Sleeper, quiet_since, recent_speed, island)
  JOUNCE_STORE(Wrench, force, torque)

  // Detection.
  JOUNCE_STORE(MotionBound, path_length, ahead, speed, turning, accel_margin, box_recheck_at, load_push,
               load_turn)
  JOUNCE_STORE(Pair, a, b, first_contact, memory, recheck_at)
  JOUNCE_STORE(PairCache, orientation, position, path_lengths, clearance, reuse)
  JOUNCE_STORE(ForceShare, first_contact, contact_count, body, share)
  JOUNCE_STORE(Aabb, low, high)
  JOUNCE_STORE(Sweep, axis_, items_, levels_, strips_, unbounded_, moved_, found_by_chunk_, found_)
  JOUNCE_STORE(Sweep::Item, box, before, strip, moved)
  JOUNCE_STORE(Sweep::Entry, box, item)
  JOUNCE_STORE(Sweep::Strip, level, cell, entries)
  JOUNCE_STORE(Sweep::Level, size_class, strip_width, largest, population, strip_at, strips)

  // Contacts.
  JOUNCE_STORE(ContactStore, moves_, partition_size_, partitions_, wrench_rows_, ghost_row_numbers_, blocks_,
               contacts_, columns_, status_, contact_count_, new_slots_)
  JOUNCE_STORE(ContactStore::Partition, blocks, vacancies, ghost_rows, next_ghost_row)
  JOUNCE_STORE(ContactStore::Vacancies, layout, slots)
  JOUNCE_STORE(ContactStore::GhostRow, body, row)
  JOUNCE_STORE(Layout, form, has_extras, points)
  JOUNCE_STORE(Block, body_a, body_b, sum_a, sum_b, columns, anchors, status, layout, dormant)
  JOUNCE_STORE(Contact, owner, next, law, group, has_siblings, resting, may_rest, live, rest_age, retune_age,
               impact_scale, energy_scale, tangent_gain, damping_time, own_rate2, frequency_bounds, split)

  // Joints, springs and belts.
  JOUNCE_STORE(MechanismState, joints, belts, line_speeds, parted, bounds, impacts, springs, anchors,
               driven_push, line_push, step_rate, quickest, liveliest, gap_share, tilt, overshoot, coarsest,
               heaviest_impact)
  JOUNCE_STORE(JointState, arm, frame, first_gap, first_tilt, limit, cone, position, gripped, gripped_turn,
               broken, broken_gap, gap_rate, spin, breaking_share)
  JOUNCE_STORE(Stop, spring, force, torque, inertia, sides)
  JOUNCE_STORE(HardeningSpring, stiffness, per_knee2, damping)
  JOUNCE_STORE(BeltState, rest_lengths, tensions, slipping, payout, stroke)
  JOUNCE_STORE(ElementBound, squared, held, damped, followed, strongest, culprit, is_jointed)
  JOUNCE_STORE(JointedImpact, other, start, speed, depth, impulse, change, stopping, has_turned)
  JOUNCE_STORE(JointedImpact::Stopping, impulse, change, time)
  JOUNCE_STORE(HeavyImpact, excess, time, body, other)
  JOUNCE_STORE(ElementPeak, value, element, time)

  // Crush.
  JOUNCE_STORE(CrushState, pairs, dents, plastic_work, overrun, through, multiplied, forces, depths, elastic,
               anchors, frequency, force)
  JOUNCE_STORE(CrushPair, bodies, law, sides, contacts, load)
  JOUNCE_STORE(CrushContact, drawn_back, frame, leaves, manifolds)
  JOUNCE_STORE(DrawnBack, crush, passed)
  JOUNCE_STORE(CrushManifold, reference, turns, normal, incident_radius, samples, anchor, shares)
  JOUNCE_STORE(CrushAnchor, stretch, is_slipping, stiffness, damping, twist_arm, rolling_radius, arms,
               orientations)
  JOUNCE_STORE(CrushSample, point, on_incident, on_reference, offset, position, load)
  JOUNCE_STORE(CrushPoint, weight, area, crush, memory)
  JOUNCE_STORE(CrushMemory, deepest, peak, slope, dent)
  JOUNCE_STORE(CrushForce, a, b, force, point, couple)
  JOUNCE_STORE(CrushDepth, now, permanent)
  JOUNCE_STORE(Dents, kept_)
  JOUNCE_STORE(Dents::Kept, dent, depth, middle, axes, footprint)
  JOUNCE_STORE(Dent, kind, outward, marks)
  JOUNCE_STORE(Dent::Mark, position, deepest)
  JOUNCE_STORE(DentKind, law, partner)

  // Sensors.
  JOUNCE_STORE(SensorState, logs, time)
  JOUNCE_STORE(Log, trace, initial_velocity, path, last)
  JOUNCE_STORE(Waypoint, orientation, position, velocity)
  JOUNCE_STORE(Kinematics, position, velocity, acceleration, orientation, spin, spin_rate)
  JOUNCE_STORE(Trace, rate_, feels_dampers_, strands_, knots_, knot_count_, steps_followed_, resultant_)
  JOUNCE_STORE(Trace::Knot, time, value, length, mean, slope, bend)
  JOUNCE_STORE(Trace::Crest, value, time)
  JOUNCE_STORE(Trace::Strand, sampler, peak)
  JOUNCE_STORE(Sampler, samples, recent_, open_, closed_, reached_)

  template <class Sample>
  void transfer(SampleStore<Sample>& store) {
    std::size_t first = store.first();
    std::vector<Sample> held = SampleStore<Sample>(store).take(store.end());
    field("first", first);
    field("held", held);
    if (!archive_.is_reading()) return;
    store = SampleStore<Sample>(first);
    for (const Sample& sample : held) store.push_back(sample);
  }

  // These point into the model, which the reader has built anew.
  static void transfer(std::shared_ptr<const ModelData>& /*model*/) {}
  static void transfer(CrushSides& /*sides*/) {}

  template <class Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
  void transfer(Whole& value) {
    auto word = static_cast<std::uint64_t>(value);  // NOLINT(*-signed-char-misuse): they are numbers.
    archive_.transfer(word);
    value = static_cast<Whole>(word);
  }
  void transfer(double& value) { archive_.transfer(std::span(&value, 1)); }
  void transfer(std::string& text) { archive_.transfer(text); }
  void transfer(Quat& turn) { transfer(turn.coeffs()); }

  template <int Rows, int Columns>
  void transfer(Eigen::Matrix<double, Rows, Columns>& matrix) {
    archive_.transfer(std::span(matrix.data(), std::size_t{Rows} * Columns));
  }

  template <class First, class Second>
  void transfer(std::pair<First, Second>& pair) {
    field("first", pair.first);
    field("second", pair.second);
  }

  template <class Value>
  void transfer(std::optional<Value>& maybe) {
    std::vector<Value> list;
    if (maybe) list.push_back(*maybe);
    transfer(list);
    maybe = list.empty() ? std::nullopt : std::optional(list.front());
  }

  template <class Item, std::size_t Count>
  void transfer(std::array<Item, Count>& items) {
    for (Item& item : items) transfer(item);
  }

  void transfer(std::vector<bool>& flags) {
    std::vector<std::uint8_t> bytes(flags.begin(), flags.end());
    transfer(bytes);
    flags.assign(bytes.begin(), bytes.end());
  }

  template <class Item, class Allocator>
  void transfer(std::vector<Item, Allocator>& items) {
    std::uint64_t count = items.size();
    archive_.transfer(count);
    // What cannot be made from nothing is there from the start of the run.
    if constexpr (std::is_default_constructible_v<Item>) items.resize(count);
    if (items.size() != count) archive_.refuse();
    archive_.within("items", [&] {
      if constexpr (std::is_same_v<Item, double>) {
        archive_.transfer(std::span(items));
      } else {
        for (Item& item : items) transfer(item);
      }
    });
  }

  /// In order of the keys, so that a state has the same bytes however it came about.
  template <class Map, class Entry = std::pair<typename Map::key_type, typename Map::mapped_type>>
  void transfer(Map& map) {
    std::vector<Entry> entries(map.begin(), map.end());
    std::ranges::sort(entries, {}, &Entry::first);
    transfer(entries);
    if (archive_.is_reading()) map = Map(entries.begin(), entries.end());
  }

  Archive& archive_;
  bool lacks_history_ = false;
};

void save_state(const Simulation& simulation, Archive& archive) {
  StoredState(archive).transfer(simulation.state());
}

void load_state(Simulation& simulation, Archive& archive) {
  const State loaded = simulation.state();
  StateData& state = StoredState(archive).transfer(loaded);
  for (CrushPair& pair : state.crush.pairs) pair.sides = sides_of(*state.model, pair);
  simulation.set_state(loaded);
}

}  // namespace jounce::detail
