// Finds impacts by their change of velocity, which neither noise nor a sharp knock has much of.
#pragma once

#include "jounce/core/pose.hpp"
#include "samples.hpp"

namespace jounce::analysis {

/// By 49 CFR 563.5, a crash event lasts while the velocity changes by over 0.8 km/h in 20 ms.
inline constexpr double event_window = 0.020;
/// That is 1.13 g, just above what gravity or a tyre can do [m/s^2].
inline constexpr double run_out_level = 0.8 / 3.6 / event_window;

/// By sample.
struct ImpactSpan {
  std::size_t start = 0;
  std::size_t end = 0;
};

/// In order of time, without those that are slight beside the greatest. `velocity` is in ground axes, and
/// `gravity` is zero where it is not known.
std::vector<ImpactSpan> find_impacts(std::span<const Vec3> velocity, double step, const Vec3& gravity);

}  // namespace jounce::analysis
