#pragma once

#include "jounce/engine/simulation.hpp"
#include "trajectory_file.hpp"

namespace jounce::io {

/// The datasets that grow with the frames.
class FrameTables {
 public:
  FrameTables(TrajectoryFile& file, const Model& model, std::size_t frame_count, bool with_joints);
  ~FrameTables();
  FrameTables(const FrameTables&) = delete;
  FrameTables& operator=(const FrameTables&) = delete;

  void add(const Simulation& simulation, double time);

 private:
  class Columns;
  std::unique_ptr<Columns> columns_;
};

}  // namespace jounce::io
