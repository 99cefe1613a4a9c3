// The shapes of a trajectory's bodies as triangles.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "jounce/core/pose.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"

namespace jounce::io {

/// In the body's frame. Triangles are anticlockwise from outside.
struct BodySurface {
  std::vector<Vec3> points;
  std::vector<std::array<std::int64_t, 3>> triangles;
};

/// One for each body. A plane becomes a square under all that the bodies reach. It needs a frame.
std::vector<BodySurface> read_surfaces(const TrajectoryReader& trajectory, std::size_t bodies);

/// The frame of each body.
std::vector<Pose> read_poses(const TrajectoryReader& trajectory, std::size_t frame, std::size_t bodies);

}  // namespace jounce::io
