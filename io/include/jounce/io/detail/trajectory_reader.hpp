#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "jounce/io/channels.hpp"

namespace jounce::io {

/// A trajectory, finished or not, as it was when it was opened. Failures throw InputError, without the file's
/// name. Paths are those of the datasets, such as `bodies/position`.
class TrajectoryReader {
 public:
  struct Rows {
    std::size_t count = 0;
    std::size_t width = 1;  ///< The numbers in a row.
    std::vector<double> values = {};
  };

  /// By its first bytes.
  static bool is_hdf5(const std::filesystem::path& file);

  explicit TrajectoryReader(const std::filesystem::path& file);
  ~TrajectoryReader();
  TrajectoryReader(const TrajectoryReader&) = delete;
  TrajectoryReader& operator=(const TrajectoryReader&) = delete;

  [[nodiscard]] bool complete() const { return complete_; }
  /// Rows past these are not data.
  [[nodiscard]] std::size_t frame_count() const { return frame_count_; }
  [[nodiscard]] std::string scenario() const;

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

 private:
  struct File;
  std::unique_ptr<File> file_;
  bool complete_ = false;
  std::size_t frame_count_ = 0;
};

/// In the scenario's order.
ChannelFile sensor_channels(const TrajectoryReader& trajectory);

struct FrameSelection {
  /// Of `frame_quantities()`. All, if none is named.
  std::vector<std::string> quantities = {};
  /// A repeated body's name means all its copies. All bodies, if none is named.
  std::vector<std::string> bodies = {};
};

const std::vector<std::string_view>& frame_quantities();

/// Channels such as `box.position` and `energy`, at the frames' rate.
ChannelFile frame_channels(const TrajectoryReader& trajectory, const FrameSelection& selection);

}  // namespace jounce::io
