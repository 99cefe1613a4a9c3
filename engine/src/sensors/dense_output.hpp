// Dense output: a signal within a step, interpolated from its values at the ends of that step and its
// neighbours.
#pragma once

#include <array>
#include <optional>

namespace jounce::detail {

/// A parabola in time.
struct Arc {
  double start = 0;
  double end = 0;
  double first = 0;  ///< The value at the start.
  double last = 0;
  double bulge = 0;  ///< Its mean, less that of its two ends.

  [[nodiscard]] double at_share(double s) const { return first + s * (last - first + 6 * bulge * (1 - s)); }
  [[nodiscard]] double at(double time) const {
    return end > start ? at_share((time - start) / (end - start)) : last;
  }
};

/// Two arcs that meet at a kink. Where there is none, the second takes no time.
struct DenseOutput {
  Arc before;
  Arc after;

  [[nodiscard]] double at(double time) const { return time <= before.end ? before.at(time) : after.at(time); }
};

/// One step of a signal, with up to two more on each side.
struct Neighbourhood {
  Arc chord;
  std::optional<double> mean;  ///< Over the step, where the motion tells it.
  std::size_t earlier = 0;     ///< How many steps before it are known.
  std::size_t later = 0;
  // Of the step before, the step itself and the step after.
  std::array<double, 3> lengths{};
  std::array<double, 3> slopes{};
  /// Second derivatives, from divided differences, at the four ends of those three steps.
  std::array<double, 4> bends{};
};

DenseOutput dense_output_through(const Neighbourhood& around);

}  // namespace jounce::detail
