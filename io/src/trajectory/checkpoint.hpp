// A run's state, and how much of its trajectory had been written by then.
//
// While a run lasts its checkpoint is a file beside the trajectory. A finished trajectory holds its own.
#pragma once

#include <optional>

#include "checkpoint_format.hpp"
#include "jounce/engine/simulation.hpp"

namespace jounce::io {

inline constexpr const char* checkpoint_dataset = "checkpoint";

/// Where an earlier run is taken up.
struct Resumption {
  Progress progress;
  Words checkpoint;  ///< If it came from within the trajectory.
  bool is_resized;   ///< The duration has changed.
};

class Checkpoints {
 public:
  /// `text` is the model's scenario as JSON.
  Checkpoints(const Model& model, std::string text);

  /// What the trajectory must hold for these checkpoints to belong to it.
  [[nodiscard]] const std::string& text() const { return text_; }

  [[nodiscard]] Words pack(const Simulation& simulation, Progress progress) const;

  /// Gives the simulation the state of the run at `output`. Returns nothing if there is none to take up, so
  /// that the run must start from time 0. Throws InputError if it is another run, or damaged. Writes nothing.
  std::optional<Resumption> resume(Simulation& simulation, const OutputClaim& claim,
                                   const std::string& output);

 private:
  [[nodiscard]] Progress unpack(Simulation& simulation, const Words& packed, const std::string& stored_text,
                                std::size_t frames_written, const std::string& output,
                                const std::string& source) const;

  std::string text_;
  std::uint64_t identity_;
  Words shapes_;
};

}  // namespace jounce::io
