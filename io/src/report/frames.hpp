// Reads a trajectory's frames in order, a few at a time. Failures throw InputError.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "jounce/io/detail/trajectory_reader.hpp"

namespace jounce::io::report {

class RowStream {
 public:
  /// Throws unless each row has `width` numbers.
  RowStream(const TrajectoryReader& trajectory, std::string path, std::size_t width);

  /// Finite numbers, which last until the next call.
  std::span<const double> rows(std::size_t first, std::size_t count = 1);

 private:
  const TrajectoryReader* trajectory_;
  std::string path_;
  std::size_t width_;
  std::size_t stored_;
  std::size_t first_ = 0;
  TrajectoryReader::Rows batch_;
};

std::vector<double> whole_table(const TrajectoryReader& trajectory, const std::string& path,
                                std::size_t count, std::size_t width = 1);

/// Throws unless `value`, from the dataset at `path`, is a whole number below `end`.
std::size_t stored_index(double value, std::size_t end, const std::string& path);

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
  const std::vector<Touch>& at(std::size_t frame);

 private:
  std::size_t body_count_;
  std::size_t row_count_;
  RowStream frame_rows_, bodies_, forces_, points_;
  std::vector<Touch> touches_;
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
  std::size_t most_touches = 0;
  /// For each body, the one that pressed it hardest; itself if none did.
  std::vector<std::size_t> partner;
};

}  // namespace jounce::io::report
