#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "jounce/engine/simulation.hpp"

namespace jounce::io {

struct RecordOptions {
  /// Takes up the run at `output` from its checkpoint, to the same bits as if it had not been broken off. Its
  /// scenario may differ only by its duration. With nothing there to take up, the run starts from time 0.
  bool resume = false;
  /// By the clock [s]. By default 5, or as much more as keeps their cost to a hundredth.
  std::optional<double> checkpoint_every = {};
  /// Told the simulated time a few times a second. If it throws, a checkpoint is saved first.
  std::function<void(double)> progress = {};
  /// Asked after each step. If it says yes, a checkpoint is saved and RunError thrown.
  std::function<bool()> should_stop = {};
  /// Told, within seconds, if the run would take days.
  std::function<void(const std::string&)> warn = {};
};

struct Recorded {
  /// The simulated time from which it was resumed, which is the duration if it was complete already.
  std::optional<double> resumed_from = {};
  /// About the file. Those about the run are the simulation's.
  std::vector<std::string> warnings = {};
};

/// Runs a simulation that is at time 0 to its scenario's duration, and writes its trajectory as HDF5.
///
/// Throws InputError, leaving any file at `output` as it was, if the trajectory cannot be started or resumed
/// there, or another run is writing it. Throws RunError if the run stops; the frames up to then stay
/// readable. A trajectory that it replaces is kept as `output.earlier` until the new one is complete.
Recorded record(Simulation& simulation, const std::filesystem::path& output,
                const RecordOptions& options = {});

/// The model with which to resume the run at `output`, if `model` itself will not do: version 1.0 began that
/// run, and chose the joints' holding or the contact stiffness otherwise. Only what the scenario leaves open
/// is taken from the trajectory, so record() still refuses a scenario that has changed.
std::optional<Model> model_to_resume(const Model& model, const std::filesystem::path& output);

}  // namespace jounce::io
