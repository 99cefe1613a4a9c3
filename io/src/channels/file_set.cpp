#include "file_set.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>

#include "../tables/text_cells.hpp"
#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

constexpr std::size_t most_unpacked_bytes = std::size_t{1} << 30U;
constexpr std::size_t most_packed_files = 100'000;

/// macOS leaves `._NAME` beside the files that it packs.
bool is_resource_fork(const std::filesystem::path& name) {
  return name.filename().string().starts_with("._");
}

/// As the zip says. One byte past the limit stands for any more.
std::size_t claimed_size(zip_t* archive, std::size_t index) {
  zip_stat_t facts;
  if (zip_stat_index(archive, index, 0, &facts) != 0) return 0;
  return std::min<zip_uint64_t>(facts.size, most_unpacked_bytes + 1);
}

}  // namespace

FileSet FileSet::in_folder(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  FileSet files;
  files.folder_ = folder;
  std::vector<std::string> prefixes = {""};
  for (std::size_t i = 0; i < prefixes.size(); ++i) {
    std::error_code failure;
    for (fs::directory_iterator entry(folder / prefixes[i] / ".", failure);
         !failure && entry != fs::directory_iterator(); entry.increment(failure)) {
      const std::string name = prefixes[i] + entry->path().filename().string();
      std::error_code ignored;
      if (entry->is_directory(ignored) && lower_case(name) == "channel") prefixes.push_back(name + "/");
      if (entry->is_regular_file(ignored) && !is_resource_fork(name)) files.names_.emplace(name, 0);
    }
    if (failure) throw InputError(fmt::format("cannot be read: {}. Check the path.", failure.message()));
  }
  return files;
}

FileSet FileSet::in_zip(const std::filesystem::path& file, bool (*is_wanted)(const std::string& name)) {
  int code = 0;
  zip_t* archive = zip_open(file.c_str(), ZIP_RDONLY, &code);
  if (archive == nullptr) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw InputError(
        fmt::format("cannot be unpacked: {}. Check the path, and that the zip is whole.", cause));
  }
  FileSet files;
  files.archive_.reset(archive, zip_discard);
  files.sources_ = {file};
  const auto count = static_cast<std::size_t>(zip_get_num_entries(archive, 0));
  if (count > most_packed_files)
    throw InputError(
        fmt::format("holds {} files, and the limit is {}. Pack one test alone.", count, most_packed_files));
  std::size_t unpacked = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const char* stored = zip_get_name(archive, i, ZIP_FL_ENC_GUESS);
    std::string name = stored == nullptr ? "" : stored;
    std::ranges::replace(name, '\\', '/');
    if (is_resource_fork(name) || !is_wanted(name)) continue;
    files.names_.emplace(name, i);
    unpacked += claimed_size(archive, i);
  }
  if (unpacked > most_unpacked_bytes)
    throw InputError("has files that unpack to more than 1 GiB. Unpack the zip, and name its folder.");
  return files;
}

std::vector<std::string> FileSet::with_extension(const std::string& extension) const {
  std::vector<std::string> found;
  for (const auto& [name, place] : names_) {
    if (extension_of(name) == extension) found.push_back(name);
  }
  return found;
}

std::map<int, std::string> FileSet::numbered(const std::string& stem, bool may_add_letters) const {
  std::map<int, std::string> found;
  for (const auto& [name, place] : names_) {
    const std::optional<int> number = extension_number(name);
    if (!number || !lower_case(name).starts_with(lower_case(stem)) || name.rfind('.') < stem.size()) continue;
    const std::string added = lower_case(name.substr(stem.size(), name.rfind('.') - stem.size()));
    if (name.substr(0, name.rfind('.')) == stem) {
      found[*number] = name;
    } else if (added.empty() || (may_add_letters && added.find_first_not_of("abcdefghijklmnopqrstuvwxyz") ==
                                                        std::string::npos)) {
      found.emplace(*number, name);
    }
  }
  return found;
}

std::string FileSet::read(const std::string& name) {
  if (!archive_) {
    sources_.push_back(folder_ / name);
    return jounce::detail::read_bytes(sources_.back());
  }
  const auto refuse = [](const char* cause) {
    throw InputError(fmt::format("cannot be unpacked: {}. Unpack the zip, and name its folder.", cause));
  };
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> member(
      zip_fopen_index(archive_.get(), names_.at(name), 0), zip_fclose);
  if (!member) refuse(zip_strerror(archive_.get()));
  const std::size_t claimed = claimed_size(archive_.get(), names_.at(name));
  std::string bytes;
  std::array<char, 1U << 16U> buffer{};
  while (const zip_int64_t count = zip_fread(member.get(), buffer.data(), buffer.size())) {
    if (count < 0) refuse(zip_file_strerror(member.get()));
    if (bytes.size() + static_cast<std::size_t>(count) > claimed) refuse("it is longer than the zip says");
    bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

bool may_hold_channels(const std::string& name) {
  const std::string extension = extension_of(name);
  return extension == ".mme" || extension == ".chn" || extension == ".ev5" || extension_number(name);
}

std::optional<int> extension_number(const std::filesystem::path& name) {
  const std::string extension = name.extension().string();
  if (extension.size() < 2 || extension.size() > 6 ||
      extension.find_first_not_of("0123456789", 1) != std::string::npos)
    return {};
  return std::stoi(extension.substr(1));
}

std::string extension_of(const std::filesystem::path& name) { return lower_case(name.extension().string()); }

}  // namespace jounce::io
