#include "forces.hpp"

#include <algorithm>

#include "jounce/dynamics/detail/newton_euler.hpp"
#include "jounce/dynamics/detail/prescribed_motion.hpp"
#include "wide_loops.hpp"

namespace jounce::detail {
namespace {

/// Calls `use(elements...)` with every force element. A new kind goes in this list.
template <class Use>
auto with_elements(const IslandModel& model, Island& island, Workspace& space, const Use& use) {
  // The user's forces come first, so that one that throws leaves no wrench uncollected.
  return use(AppliedForceElement{model, island.applied, space.user_forces},
             ContactElement{island.contacts, space.contact_totals}, mechanism_element(model, island, space),
             AirbagElement{model, island.airbags});
}

/// Newton's and Euler's equations for the bodies of one partition. Zeroes their wrenches for the next
/// evaluation, except those of driven bodies.
JOUNCE_WIDE_LOOPS void write_body_rates(const IslandModel& model, const ContactStore& store,
                                        const SleepState& sleep, std::size_t partition, const Stage& stage) {
  using WrenchRow = Eigen::Map<Eigen::Matrix<double, 6, 1>, Eigen::Aligned16>;
  const auto [x, rates, wrenches] = std::tuple(stage.x, stage.rates, stage.wrenches);
  for (const auto& [body, ghost_row] : store.ghost_rows_of(partition)) {
    WrenchRow ghost(wrenches + ghost_row * wrench_numbers);
    WrenchRow(wrenches + body * wrench_numbers) += ghost;
    ghost.setZero();
  }
  const Vec3 gravity = model.scenario.gravity;
  const InverseInertia* inverse_inertias = model.inverse_inertias.data();
  const bool may_sleep = !sleep.bodies.empty();
  const Index end = store.first_body_of_partition(partition + 1);
  for (Index body = store.first_body_of_partition(partition); body < end; ++body) {
    double* wrench = wrenches + body * wrench_numbers;
    if (inverse_inertias[body].inverse_mass == 0 || (may_sleep && sleep.is_asleep(body))) {
      if (model.mechanism.drives_body(body)) continue;
      std::fill_n(rates + body * row::size, row::size, 0.0);
    } else {
      write_rates(x + body * row::size, inverse_inertias[body], wrench, gravity, rates + body * row::size);
    }
    WrenchRow{wrench}.setZero();
  }
}

/// `act(element, stage)` adds one element's wrenches, and returns its power.
template <class Act>
void accumulate(const IslandModel& model, Island& island, Workspace& space, const Doubles& x, double time,
                Doubles& rates, const Act& act) {
  const ContactStore& store = island.contacts.store;
  space.wrenches.resize(store.wrench_rows() * wrench_numbers);
  const Stage stage{
      x.data(),     time,         table_time(island, time), island.control.onset_rate, space.wrenches.data(),
      rates.data(), space.workers};
  Power total;
  with_elements(model, island, space, [&](const ForceElement auto&... elements) {
    for (const Power& power : {act(elements, stage)...}) total = total + power;
  });
  space.workers.parallel_for(store.partition_count(), 1, [&](const Chunk& partition) {
    write_body_rates(model, store, island.sleep, partition.index, stage);
  });
  total.supplied += drive_bodies(model.mechanism, stage);
  total.supplied += hold_joints(mechanism_element(model, island, space), stage, sleepers(island));
  rates[island.rows.absorbed_at()] = total.absorbed;
  rates[island.rows.work_at()] = total.supplied;
}

}  // namespace

void evaluate_rates(const IslandModel& model, Island& island, Workspace& space, const Doubles& x, double time,
                    Doubles& rates) {
  accumulate(model, island, space, x, time, rates,
             [](const auto& element, const Stage& stage) { return element.add_wrenches(stage); });
}

void refresh_rates(const IslandModel& model, Island& island, Workspace& space) {
  evaluate_rates(model, island, space, island.rows.x, island.rows.time, island.rows.rates);
}

void commit_forces(const IslandModel& model, Island& island, Workspace& space, double step_length) {
  StateVector& rows = island.rows;
  rows.rates.resize(rows.x.size());
  const AcceptedStep step{rows, step_length, model.scenario.gravity.norm(), lookahead(model, island)};
  accumulate(model, island, space, rows.x, rows.time, rows.rates,
             [&](const auto& element, const Stage& stage) { return element.commit(stage, step); });
  record_joint_loads(mechanism_element(model, island, space), space.workers, sleepers(island));
  island.ledger.elastic = with_elements(
      model, island, space, [](const auto&... elements) { return (elements.stored_energy() + ...); });
}

double element_step_rate(const IslandModel& model, Island& island, Workspace& space) {
  return with_elements(model, island, space,
                       [](const auto&... elements) { return std::max({elements.step_rate()...}); });
}

}  // namespace jounce::detail
