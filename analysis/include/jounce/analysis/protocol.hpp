// The injury criteria of a regulation, for each occupant of a test or a simulation.
#pragma once

#include <functional>
#include <span>

#include "jounce/analysis/limits.hpp"

namespace jounce::analysis {

struct OccupantVerdict {
  std::string occupant;
  Dummy dummy = Dummy::mid_size_male;
  /// By the regulation's own keys, such as "femur_left". One whose sensor is lacking is `unknown`.
  std::vector<std::pair<std::string, Verdict>> criteria = {};

  [[nodiscard]] Outcome outcome() const;
};

using Judge = std::function<Verdict(const Requirement&, const Channel&)>;

/// 49 CFR 571.208, S6 and S15.3, for each occupant that a channel is mounted on; the driver first. `judge`
/// gives the verdict on one limit, by default as analysis::judge() does.
std::vector<OccupantVerdict> judge_fmvss208(std::span<const Channel> channels, const Judge& judge = {});

}  // namespace jounce::analysis
