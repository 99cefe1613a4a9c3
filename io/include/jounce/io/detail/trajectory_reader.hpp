#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "jounce/io/channels.hpp"

namespace jounce::io {

/// A trajectory, finished or not, as it was when it was opened. Failures throw InputError, without the file's
/// name. Paths are those of the datasets, such as `bodies/position`. A table is checked against its digest
/// when it is first read.
class TrajectoryReader {
 public:
  struct Rows {
    std::size_t count = 0;
    std::size_t width = 1;  ///< The numbers in a row.
    std::vector<double> values = {};
  };

  struct Range {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }
  };

  /// By its first bytes.
  static bool is_hdf5(const std::filesystem::path& file);

  explicit TrajectoryReader(const std::filesystem::path& file);
  ~TrajectoryReader();
  TrajectoryReader(const TrajectoryReader&) = delete;
  TrajectoryReader& operator=(const TrajectoryReader&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const;
  [[nodiscard]] bool complete() const { return complete_; }
  /// Rows past these are not data.
  [[nodiscard]] std::size_t frame_count() const { return frame_count_; }
  [[nodiscard]] std::string scenario() const;
  /// At least one.
  [[nodiscard]] std::vector<std::string> body_names() const;
  /// Of the frames, rising.
  [[nodiscard]] std::vector<double> times() const;
  /// The rows of a sensor's `time` that have been written.
  [[nodiscard]] std::size_t sample_count(const std::string& sensor) const;

  [[nodiscard]] bool has(const std::string& path) const;
  /// By name. None if there is no such group.
  [[nodiscard]] std::vector<std::string> members(const std::string& group) const;
  /// Empty if there is none.
  [[nodiscard]] std::string text_attribute(const std::string& path, const char* name) const;
  [[nodiscard]] std::vector<std::string> texts(const std::string& path) const;
  [[nodiscard]] std::size_t row_count(const std::string& path) const;
  /// Along the first axis. Integers come as doubles too.
  [[nodiscard]] Rows rows(const std::string& path, std::size_t first, std::size_t count) const;
  [[nodiscard]] Rows all_rows(const std::string& path) const;

  // Rows that are data, checked against what the rest of the file calls for.
  /// `width` finite numbers to a row.
  [[nodiscard]] std::vector<double> numbers(const std::string& path, std::size_t first, std::size_t count,
                                            std::size_t width = 1) const;
  /// `width` whole numbers below `end` to a row.
  [[nodiscard]] std::vector<std::size_t> indices(const std::string& path, std::size_t first,
                                                 std::size_t count, std::size_t width, std::size_t end) const;
  /// The first `count` rows, each of which points into a table of `end` rows.
  [[nodiscard]] std::vector<Range> ranges(const std::string& path, std::size_t count, std::size_t end) const;
  /// Each frame's rows of `pairs`. They follow one another.
  [[nodiscard]] std::vector<Range> pair_ranges() const;

 private:
  struct File;
  std::unique_ptr<File> file_;
  bool complete_ = false;
  std::size_t frame_count_ = 0;
};

/// In the scenario's order. Those of an unfinished run end together, and there are none until each has two
/// samples.
ChannelFile sensor_channels(const TrajectoryReader& trajectory);

/// Whether the summary's peak force is that of an impact on an automatic stiffness.
bool has_automatic_peak_force(const TrajectoryReader& trajectory);

struct FrameSelection {
  /// Of `frame_quantities()`. All, if none is named.
  std::vector<std::string> quantities = {};
  /// A repeated body's name means all its copies. All bodies, if none is named.
  std::vector<std::string> bodies = {};
  /// All joints, if none is named. Naming only bodies, or only joints, leaves out the other kind unless a
  /// quantity asks for it.
  std::vector<std::string> joints = {};
};

const std::vector<std::string_view>& frame_quantities();

/// Channels such as `box.position`, `energy` and `pin.force`, at the frames' rate. They may have one sample,
/// or none.
ChannelFile frame_channels(const TrajectoryReader& trajectory, const FrameSelection& selection);

/// As write_channels, for frames that are too few for it. `path` ends in `.csv` or `.mme`.
void write_first_frames(const std::filesystem::path& path, const ChannelFile& frames);

}  // namespace jounce::io
