// How like a test a simulation is, after ISO/TS 18571.
#pragma once

#include "jounce/analysis/figures.hpp"

namespace jounce::analysis {

/// Scores run from 0 to 1.
struct Rating {
  double overall = 0;
  double corridor = 0;
  double phase = 0;
  double magnitude = 0;
  double slope = 0;
  double lag = 0;  ///< By which the simulation is late [s].

  /// "excellent", "good", "fair" or "poor".
  [[nodiscard]] std::string_view grade() const;
};

/// Rates two signals of 20 samples or more that are sampled alike, for the standard at 10 kHz. Time and
/// memory go as the square of their length. Empty if the measured one is constant.
std::optional<Rating> rate(const Signal& simulated, const Signal& measured);

/// What brings the simulation onto the test's clock and axes. Nothing is aligned unasked.
struct Alignment {
  double shift = 0;                    ///< Added to the simulation's time [s].
  std::vector<std::string> flip = {};  ///< The components whose sign is changed.
};

struct ComparedComponent {
  std::string name;  ///< Or "resultant".
  std::optional<Rating> rating = {};
  std::string reason = {};  ///< Why there is no rating.
  /// The curves that were rated, in SI units, over the comparison's window at its rate.
  std::vector<double> simulated = {};
  std::vector<double> measured = {};
};

struct Comparison {
  std::string simulated;
  std::string measured;
  std::string filter;
  Alignment alignment;
  Window window;    ///< On the test's clock.
  double rate = 0;  ///< [Hz]
  std::vector<ComparedComponent> components;
  std::vector<std::string> warnings;
};

/// Filters both alike, resamples them, and rates each component that they share. The options' times are the
/// simulation's, but for `zero`. Throws InputError if the two share no quantity, component, filter or time.
Comparison compare(const Channel& simulated, const Channel& measured, const Options& options = {},
                   const Alignment& alignment = {});

/// The same curves, without their ratings.
Comparison overlay(const Channel& simulated, const Channel& measured, const Options& options = {},
                   const Alignment& alignment = {});

}  // namespace jounce::analysis
