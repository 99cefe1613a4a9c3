#include "staged_files.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <random>

#include "jounce/core/error.hpp"
#include "jounce/io/detail/replaceable.hpp"

namespace jounce::io {
namespace {

std::filesystem::path hidden_beside(const std::filesystem::path& target) {
  std::random_device random;
  return target.parent_path() / fmt::format(".jounce-{:08x}{:08x}.partial", random(), random());
}

[[noreturn]] void fail_to_write(const std::filesystem::path& target, std::error_code cause) {
  throw RunError(
      fmt::format("{}: cannot be written: {}. No file was changed.", target.string(), cause.message()));
}

}  // namespace

StagedFiles::StagedFiles(std::vector<std::filesystem::path> sources) : sources_(std::move(sources)) {}

StagedFiles::~StagedFiles() {
  std::error_code ignored;
  for (const Change& change : changes_) {
    if (committed_) {
      if (change.old_is_aside) std::filesystem::remove(change.old, ignored);
      continue;
    }
    std::filesystem::remove(change.is_in_place ? change.target : change.fresh, ignored);
    if (change.old_is_aside) std::filesystem::rename(change.old, change.target, ignored);
  }
  if (committed_) return;
  for (const std::filesystem::path& folder : made_folders_) std::filesystem::remove(folder, ignored);
}

void StagedFiles::make_folder(const std::filesystem::path& folder) {
  std::error_code failure;
  if (std::filesystem::create_directory(folder, failure)) made_folders_.push_back(folder);
  if (failure) fail_to_write(folder, failure);
}

void StagedFiles::remove(const std::filesystem::path& target) {
  end_file();
  std::error_code ignored;
  if (std::filesystem::exists(target, ignored)) {
    if (!std::filesystem::is_regular_file(target, ignored))
      throw InputError(fmt::format("{} is not a plain file. Give another name.", target.string()));
    for (const std::filesystem::path& source : sources_) {
      if (std::filesystem::equivalent(source, target, ignored))
        throw InputError(fmt::format("this would replace the input {}. Give another name.", source.string()));
    }
    require_unprotected(target);
  }
  changes_.push_back({target, {}, hidden_beside(target)});
}

void StagedFiles::begin(const std::filesystem::path& target) {
  remove(target);
  changes_.back().fresh = hidden_beside(target);
  stream_.open(changes_.back().fresh, std::ios::binary);
  if (!stream_) fail_to_write(target, {errno, std::generic_category()});
}

void StagedFiles::write(std::string_view text) {
  waiting_ += text;
  if (waiting_.size() >= std::size_t{1} << 16U) drain();
}

void StagedFiles::write(double value) {
  std::array<char, 32> digits{};
  write({digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), value)});
}

void StagedFiles::drain() {
  stream_ << waiting_;
  waiting_.clear();
  if (!stream_) fail_to_write(changes_.back().target, {errno, std::generic_category()});
}

void StagedFiles::end_file() {
  if (!stream_.is_open()) return;
  drain();
  stream_.close();
  if (!stream_) fail_to_write(changes_.back().target, {errno, std::generic_category()});
}

void StagedFiles::commit() {
  end_file();
  for (Change& change : changes_) {
    std::error_code failure;
    // Nothing can fail after the last, so that one replaces its target in one step.
    if (&change != &changes_.back() || change.fresh.empty()) {
      std::filesystem::rename(change.target, change.old, failure);
      change.old_is_aside = !failure;
      if (failure && failure != std::errc::no_such_file_or_directory) fail_to_write(change.target, failure);
    }
    if (change.fresh.empty()) continue;
    std::filesystem::rename(change.fresh, change.target, failure);
    if (failure) fail_to_write(change.target, failure);
    change.is_in_place = true;
  }
  committed_ = true;
}

}  // namespace jounce::io
