#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace jounce::io {

/// Files that are written under hidden names, and take their own all together or not at all. A target that
/// must not be replaced throws InputError, and a failure to write RunError.
class StagedFiles {
 public:
  explicit StagedFiles(std::vector<std::filesystem::path> sources);
  ~StagedFiles();
  StagedFiles(const StagedFiles&) = delete;
  StagedFiles& operator=(const StagedFiles&) = delete;

  void make_folder(const std::filesystem::path& folder);
  /// Ends the file before.
  void begin(const std::filesystem::path& target);
  void write(std::string_view text);
  /// With the fewest digits that give the same bits again.
  void write(double value);
  void remove(const std::filesystem::path& target);
  void commit();

 private:
  struct Change {
    std::filesystem::path target;
    std::filesystem::path fresh;  ///< Empty for a removal.
    std::filesystem::path old;
    bool old_is_aside = false;
    bool is_in_place = false;
  };

  void drain();
  void end_file();

  std::vector<std::filesystem::path> sources_;
  std::vector<std::filesystem::path> made_folders_;
  std::vector<Change> changes_;
  std::ofstream stream_;
  std::string waiting_;
  bool committed_ = false;
};

}  // namespace jounce::io
