#pragma once

#include <span>
#include <string>

#include "jounce/contact/detail/columns.hpp"
#include "jounce/dynamics/detail/force_element.hpp"

namespace jounce::detail {

/// What one evaluation of the contact forces reads and writes.
struct KernelStage {
  const double* state;
  double* rates;     ///< The anchors' rates are written.
  double* wrenches;  ///< Added to.
  const double* columns;
  double onset_rate;           ///< 1 / the time over which a damper ramps up.
  double* readings = nullptr;  ///< If given, each contact's force is written there, block after block.
};

/// A commit evaluates the forces at the end of an accepted step, after dragging the anchors that slipped and
/// choosing between static and kinetic friction. It also fills the contacts' status columns.
struct KernelCommit {
  double* state;
  double* columns;
  double* status;
  double step;  ///< The length of the step just taken.
  double gravity;
  Lookahead lookahead;
};

/// Sums over a run of blocks, lane by lane.
struct alignas(64) Totals {
  std::array<double, lanes> power{};          ///< Taken by dampers and anchors.
  std::array<double, lanes> supplied{};       ///< By surface velocities.
  std::array<double, lanes> spring_energy{};  ///< Commits only.
  std::array<double, lanes> anchor_energy{};  ///< Commits only.
};

/// Evaluates the chosen blocks in order, with the widest vectors that the processor has. Without a commit,
/// dormant blocks are left out, unless they are read. So is any block that is scalar.
void evaluate_blocks(std::span<const Block> blocks, std::span<const Index> chosen, const KernelStage& stage,
                     const KernelCommit* commit, Totals& totals);

/// The name of the instruction set that evaluate_blocks() uses here.
std::string kernel_instruction_set();

}  // namespace jounce::detail
