// Reads a trajectory's frames in order, a few at a time. Failures throw InputError.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "jounce/io/detail/trajectory_reader.hpp"

namespace jounce::io::report {

class RowStream {
 public:
  /// Of a table with a row of `width` numbers for each frame.
  RowStream(const TrajectoryReader& trajectory, std::string path, std::size_t width);

  /// They last until the next call.
  std::span<const double> rows(std::size_t frame);

 private:
  const TrajectoryReader* trajectory_;
  std::string path_;
  std::size_t width_;
  TrajectoryReader::Range held_;
  std::vector<double> batch_;
};

struct Touch {
  std::size_t a;
  std::size_t b;
  Vec3 force;  ///< On b.
  Vec3 point;
};

class TouchStream {
 public:
  TouchStream(const TrajectoryReader& trajectory, std::size_t body_count);

  /// They last until the next call.
  std::span<const Touch> at(std::size_t frame);

 private:
  const TrajectoryReader* trajectory_;
  std::size_t body_count_;
  std::vector<TrajectoryReader::Range> frames_;
  TrajectoryReader::Range held_;
  std::vector<Touch> batch_;
};

/// The greatest normal force of one pair, at any step.
struct PeakForce {
  double force;
  double time;
  std::size_t a;
  std::size_t b;
};

/// What the parts of a page share.
struct Run {
  explicit Run(const TrajectoryReader& reader);

  /// The count of bodies, if there is none of that name.
  [[nodiscard]] std::size_t body_named(const std::string& name) const;

  const TrajectoryReader* trajectory;
  std::vector<std::string> names;
  std::vector<double> fixed;
  std::vector<double> mass;
  std::vector<double> time;
  /// At each frame: the greatest force between two bodies, and the sum of the forces on fixed ones.
  std::vector<double> greatest_force;
  std::vector<Vec3> force_on_fixed;
  Touch hardest{0, 0, Vec3::Zero(), Vec3::Zero()};
  std::size_t hardest_frame = 0;
  std::optional<PeakForce> peak;  ///< Known once the run has ended.
  std::size_t most_touches = 0;
  /// For each body, the one that pressed it hardest; itself if none did.
  std::vector<std::size_t> partner;
};

}  // namespace jounce::io::report
