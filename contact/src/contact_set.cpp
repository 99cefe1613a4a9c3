#include "jounce/contact/detail/contact_set.hpp"

#include <numeric>

#include "jounce/contact/detail/reference_kernel.hpp"

namespace jounce::detail {
namespace {

double sum_of_lanes(const std::array<double, lanes>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

Power evaluate_partitions(const ContactElement& element, const Stage& stage, const KernelCommit* commit) {
  ContactStore& store = element.contacts.store;
  const KernelStage inputs{stage.x, stage.rates, stage.wrenches, store.column_data(), stage.onset_rate};
  element.scratch.run(stage.workers, store.partition_count(), 1, [&](const Chunk& partition, Totals& totals) {
    totals = {};
    const std::vector<Index>& own = store.blocks_of_partition(partition.index);
    evaluate_blocks(store.blocks(), own, inputs, commit, totals);
    if (!store.has_crushed()) return;
    for (const Index index : own) {
      const Block& block = store.blocks()[index];
      if (block.layout.crushes && !block.layout.rolls && (commit != nullptr || !block.dormant))
        evaluate_scalar_block(store, index, inputs, commit, totals);
    }
  });
  // A tyre acts on its wheel too, which another partition may have.
  for (Index index = 0; !store.tyres().empty() && index < store.blocks().size(); ++index) {
    const Block& block = store.blocks()[index];
    if (block.layout.rolls && (commit != nullptr || !block.dormant))
      evaluate_scalar_block(store, index, inputs, commit, element.scratch[0]);
  }
  Power power;
  element.scratch.for_each([&](const Totals& totals) {
    power.absorbed += sum_of_lanes(totals.power);
    power.supplied += sum_of_lanes(totals.supplied);
  });
  return power;
}

}  // namespace

ContactReadings::ContactReadings(const ContactStore& store, const Doubles& state)
    : columns_(std::size_t{store.slot_count()} * reading::count) {
  Doubles rates(state.size());
  Doubles wrenches(store.wrench_rows() * wrench_numbers);
  const KernelStage stage{state.data(),        rates.data(), wrenches.data(),
                          store.column_data(), sharp_onset,  columns_.data()};
  Totals totals;
  for (std::size_t partition = 0; partition < store.partition_count(); ++partition)
    evaluate_blocks(store.blocks(), store.blocks_of_partition(partition), stage, nullptr, totals);
}

Power ContactElement::add_wrenches(const Stage& stage) const {
  return evaluate_partitions(*this, stage, nullptr);
}

Power ContactElement::commit(const Stage& stage, const AcceptedStep& step) const {
  const KernelCommit advance{step.state.x.data(),
                             contacts.store.column_data(),
                             contacts.store.status_data(),
                             step.length,
                             step.gravity,
                             step.lookahead};
  const Power power = evaluate_partitions(*this, stage, &advance);
  contacts.energy = {};
  scratch.for_each([&](const Totals& totals) {
    contacts.energy = contacts.energy +
                      StoredEnergy{sum_of_lanes(totals.spring_energy), sum_of_lanes(totals.anchor_energy)};
  });
  return power;
}

}  // namespace jounce::detail
