// What `jounce analyze` does: the figures of a file, its limits' verdicts, and how like a test it is.
#pragma once

#include "jounce/analysis/compare.hpp"
#include "jounce/analysis/protocol.hpp"
#include "jounce/io/channels.hpp"

namespace jounce::io {

struct AnalysisRequest {
  analysis::Options options = {};
  /// The channels to report and compare; all, if empty. Limits are judged on the others too.
  std::vector<std::string> channels = {};
  /// The channel of a measured vehicle's yaw rate. By default, the gyro of a file with one gyro and one
  /// accelerometer.
  std::string yaw_rate = {};
  /// Beside those of a trajectory's scenario. One that names no channel holds for each reported channel that
  /// has its criterion.
  std::vector<analysis::Requirement> limits = {};
  /// The measured channel to compare with. By default that of the same name, or the only one of its quantity.
  std::string against = {};
  analysis::Alignment alignment = {};
  std::string protocol = {};  ///< "fmvss208", or empty.
  /// What channels are mounted on, where the file does not say: `CHANNEL=PART` or `CHANNEL=OCCUPANT.PART`.
  std::vector<std::string> mounts = {};
  /// "mid_size_male" or "small_female", for all occupants, or after `OCCUPANT=` for one.
  std::vector<std::string> dummies = {};
};

struct FileAnalysis {
  bool complete = true;
  std::vector<analysis::ChannelFigures> channels;
  std::vector<analysis::Verdict> verdicts;
  std::vector<analysis::Comparison> comparisons;
  std::vector<std::string> notes;
  std::string protocol = {};
  std::vector<analysis::OccupantVerdict> occupants = {};  ///< Their verdicts are among `verdicts` too.
  std::vector<VehicleOutcome> vehicles = {};

  /// The worst of the verdicts; empty if there are no limits.
  [[nodiscard]] std::optional<analysis::Outcome> outcome() const;
};

/// `measured` is the test to compare with, or null. Throws InputError.
FileAnalysis analyze(const ChannelFile& file, const AnalysisRequest& request = {},
                     const ChannelFile* measured = nullptr);

/// The answer of `jounce analyze --json`.
std::string to_json(const FileAnalysis& result);

}  // namespace jounce::io
