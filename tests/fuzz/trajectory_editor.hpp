// Changes a trajectory into a sound HDF5 file that jounce would not have written.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace jounce::fuzz {

struct StoredTable {
  enum class Type : std::uint8_t { real, integer, byte, text, fixed_text, record };

  Type type = Type::real;
  std::vector<std::uint64_t> shape = {};
  /// Whichever suits the type is cut or padded to the shape. A vast table is declared, but not written.
  std::vector<double> numbers = {};
  std::vector<std::string> texts = {};
};

class TrajectoryEditor {
 public:
  explicit TrajectoryEditor(const std::filesystem::path& file);
  ~TrajectoryEditor();
  TrajectoryEditor(const TrajectoryEditor&) = delete;
  TrajectoryEditor& operator=(const TrajectoryEditor&) = delete;

  /// Of every group and dataset, by name.
  [[nodiscard]] std::vector<std::string> paths() const;

  // These do nothing where there is no such object.
  /// The dataset keeps its `units`.
  void change(const std::string& path, const std::function<void(StoredTable&)>& edit) const;
  void set_attribute(const std::string& path, const char* name, const StoredTable& value) const;
  void remove_attribute(const std::string& path, const char* name) const;
  void remove(const std::string& path) const;
  void rename(const std::string& path, const std::string& new_path) const;

 private:
  std::int64_t file_;
};

}  // namespace jounce::fuzz
