#include <cmath>

#include "jounce/analysis/criteria.hpp"
#include "jounce/core/detail/numbers.hpp"

namespace jounce::analysis {

Reading bric(const std::array<Signal, 3>& angular_velocity) {
  constexpr std::array<double, 3> critical = {66.25, 56.45, 42.87};
  double sum = 0;
  for (std::size_t axis = 0; axis < 3; ++axis)
    sum += detail::square(peak(angular_velocity[axis]).value / critical[axis]);
  return {std::sqrt(sum), {angular_velocity[0].start, angular_velocity[0].end()}};
}

}  // namespace jounce::analysis
