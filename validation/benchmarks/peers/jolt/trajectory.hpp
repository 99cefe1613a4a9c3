#pragma once

#include <string>
#include <vector>

#include "input.hpp"

namespace run_jolt {

/// The datasets of the output file, flat and in row-major order.
struct Trajectory {
  std::vector<std::string> name;
  std::vector<double> mass, center_of_mass, inertia;
  std::vector<double> time, position, orientation, velocity, angular_velocity, contact_force;
  double step_seconds = 0;
  double step_cpu_seconds = 0;
};

void write_file(const std::string& path, const Trajectory& out, const Json& scenario, const Json& settings);

}  // namespace run_jolt
