#pragma once

#include "input.hpp"
#include "trajectory.hpp"

namespace run_jolt {

Trajectory simulate(const Json& scenario, const Json& settings);

}  // namespace run_jolt
