#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct zip;

namespace jounce::io {

/// The files of a test: those in a zip, or those in a folder and its `Channel` folder. Names have forward
/// slashes. Failures throw InputError.
class FileSet {
 public:
  static FileSet in_folder(const std::filesystem::path& folder);
  static FileSet in_zip(const std::filesystem::path& file, bool (*is_wanted)(const std::string& name));

  /// Those with this extension, such as `.mme`, in any case.
  [[nodiscard]] std::vector<std::string> with_extension(const std::string& extension) const;
  /// The files `STEM.001` onward by their number, with the stem in any case and perhaps with letters added.
  [[nodiscard]] std::map<int, std::string> numbered(const std::string& stem,
                                                    bool may_add_letters = false) const;
  std::string read(const std::string& name);
  [[nodiscard]] const std::vector<std::filesystem::path>& sources() const { return sources_; }

 private:
  std::filesystem::path folder_;
  std::shared_ptr<zip> archive_;
  std::map<std::string, std::size_t> names_;  ///< With the place in the archive.
  std::vector<std::filesystem::path> sources_;
};

/// Not the films, photographs and reports that come with a test.
bool may_hold_channels(const std::string& name);

/// The 93 of `v10146.093`.
std::optional<int> extension_number(const std::filesystem::path& name);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& name);

}  // namespace jounce::io
