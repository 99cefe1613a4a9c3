// The criteria one by one, on signals that are already filtered and cut to start at contact. Accelerations go
// in as m/s^2. Signals that are passed together must be sampled alike. docs/reference/analysis.md has the
// definitions.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "jounce/analysis/signal.hpp"

namespace jounce::analysis {

/// A criterion's value, and the part of the record that set it.
struct Reading {
  double value = 0;
  Window window = {};
};

/// The sample of greatest magnitude, with its sign.
Reading peak(const Signal& signal);

/// The head injury criterion over every pair of samples at most `longest` seconds apart, to one part in 1e9.
/// Empty if the step is longer than that.
std::optional<Reading> hic(const Signal& resultant, double longest);

/// The highest level that is held for `duration` in total, or unbroken. Empty if the record is shorter.
std::optional<Reading> cumulative_clip(const Signal& signal, double duration = 0.003);
std::optional<Reading> continuous_clip(const Signal& signal, double duration = 0.003);

/// How a body that meets something at a known speed comes to rest and leaves again.
struct Stop {
  Reading travel;                          ///< From contact to rest [m].
  std::optional<Reading> rebound_speed;    ///< [m/s]. Empty if it still grows as the record ends.
  std::optional<Reading> residual_travel;  ///< Where the body is as it reaches that speed [m].
};

/// `forward` is the acceleration along the travel, negative in braking. Empty if the body never stops.
std::optional<Stop> find_stop(const Signal& forward, double speed);

/// The occupant load criterion [m/s^2], from t1 to t2. Empty if the occupant never travels 300 mm.
std::optional<Reading> olc(const Signal& forward);

enum class AsiEdition : std::uint8_t { of_1998, of_2010 };

/// EN 1317's acceleration severity index, from x, y and z at CFC 180. All of them is smoothed, but only
/// the part `within` counts, if that is given. Empty if that is under 50 ms.
std::optional<Reading> asi(const std::array<Signal, 3>& acceleration, AsiEdition edition,
                           const std::optional<Window>& within = {});

/// How far a free occupant moves before meeting the cabin [m].
struct FlailSpace {
  double along = 0.6;
  double across = 0.3;
  /// Where THIV's head starts, from the sensor along its x and y: EN 1317's x0 and y0.
  std::array<double, 2> head_offset = {};
};

/// EN 1317's theoretical head impact velocity [m/s]. `x` and `y` are in
/// ground axes, and `yaw` [rad] turns those into the vehicle's. Empty if the head never meets the cabin.
std::optional<Reading> thiv(const Signal& x, const Signal& y, const Signal& yaw,
                            const FlailSpace& space = {});

/// MASH's flail space model, as magnitudes along x and y.
struct OccupantImpact {
  std::array<Reading, 2> velocity;                 ///< [m/s]
  std::optional<std::array<Reading, 2>> ridedown;  ///< [m/s^2]. Empty if under 10 ms of the record are left.
};

/// `x` and `y` are in the vehicle's axes. Empty if the occupant never meets the cabin.
std::optional<OccupantImpact> occupant_impact(const Signal& x, const Signal& y, const FlailSpace& space = {});

/// The brain injury criterion, from the head's angular velocity about x, y and z at CFC 60.
Reading bric(const std::array<Signal, 3>& angular_velocity);

/// The greatest absolute acceleration of an oscillator of each frequency on a base that moves as `base` does.
/// The base holds its first value before the record and its last after. `q` must be above 1/2.
std::vector<double> shock_response(const Signal& base, std::span<const double> hertz, double q = 10);

}  // namespace jounce::analysis
