// After a commit: retunes the contacts whose live points have changed, and finds the step that resolves the
// impacts.
#pragma once

#include "island.hpp"

namespace jounce::detail {

struct ImpactPeaks {
  double urgency = 0;  ///< The fourth power of the frequency that the step must resolve.
  PairMaximum transient_frequency;
  PairMaximum crossing_rate;
  PairMaximum capped_impact;
  PairMaximum overlap;
  PairMaximum overlap_share;
  PairMaximum force;
  PairMaximum stiffening;
};

struct ImpactChunk {
  ImpactPeaks peaks;
  std::vector<Index> to_tune;
};

struct TuningScratch {
  PerChunk<ImpactChunk> chunks;
  std::vector<Index> pairs;
};

struct TuningStage {
  const IslandModel& model;
  TuningContext context;
  double last_step;
  double energy;  ///< Kinetic, and in springs.
  StateVector& rows;
  Detection& detection;
  ContactSet& contacts;
};

TuningContext tuning_context(const IslandModel& model, const Island& island);

inline TuningStage tuning_stage(const IslandModel& model, Island& island) {
  return {model,
          tuning_context(model, island),
          island.control.last,
          island.ledger.kinetic + island.ledger.elastic.springs,
          island.rows,
          island.detection,
          island.contacts};
}

/// For each body, what its own contacts ask of `impact_rate`.
void find_impact_rates(const TuningStage& stage, std::vector<double>& rates);

/// Sets the contacts' `impact_rate`, and raises the summary's peaks.
void tune_contacts(const TuningStage& stage, Summary& summary, const Workers& workers,
                   TuningScratch& scratch);

}  // namespace jounce::detail
