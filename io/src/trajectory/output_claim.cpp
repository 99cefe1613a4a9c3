#include "output_claim.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <utility>

#include "digest.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/detail/replaceable.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"

namespace jounce::io {
namespace {

std::string system_reason() { return std::generic_category().message(errno); }

class Descriptor {
 public:
  Descriptor(const std::filesystem::path& path, int flags)
      : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    if (number_ < 0) throw RunError(system_reason());
  }
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int number() const { return number_; }
  int release() { return std::exchange(number_, -1); }

  void sync() const {
    // Some file systems have nothing to sync.
    if (fsync(number_) != 0 && errno != EINVAL && errno != ENOTSUP) throw RunError(system_reason());
  }

  [[nodiscard]] bool is_named(const std::filesystem::path& path) const {
    struct stat held = {};
    struct stat named = {};
    return fstat(number_, &held) == 0 && stat(path.c_str(), &named) == 0 && held.st_ino == named.st_ino;
  }

 private:
  int number_;
};

std::filesystem::path target_of(const std::filesystem::path& output) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(output, ignored);
  if (!output.has_filename() ||
      (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status))) {
    throw InputError(fmt::format(
        "{}: this is not an ordinary file. Name one for the trajectory, such as out.h5.", output.string()));
  }
  return std::filesystem::exists(status) ? std::filesystem::canonical(output)
                                         : std::filesystem::absolute(output);
}

/// By a digest, since the trajectory's own name may be as long as a name can be.
std::filesystem::path hidden_beside(const std::filesystem::path& file, std::string_view extension) {
  const std::string name = file.filename().string();
  return file.parent_path() /
         fmt::format(".jounce-{:016x}.{}", XXH3_64bits(name.data(), name.size()), extension);
}

std::filesystem::path named_after(const std::filesystem::path& file, std::string_view extension) {
  std::filesystem::path named = fmt::format("{}.{}", file.string(), extension);
  return named.filename().native().size() <= NAME_MAX ? named : hidden_beside(file, extension);
}

/// `OUT.h5.earlier`, `OUT.h5.earlier2` and so on: those that are taken, and then the first that is free.
std::vector<std::filesystem::path> earlier_names(const std::filesystem::path& trajectory) {
  std::vector<std::filesystem::path> names{named_after(trajectory, "earlier")};
  std::error_code ignored;
  while (std::filesystem::exists(std::filesystem::symlink_status(names.back(), ignored)))
    names.push_back(named_after(trajectory, fmt::format("earlier{}", names.size() + 1)));
  return names;
}

bool is_worth_keeping(const std::filesystem::path& trajectory) {
  std::error_code absent;
  if (std::filesystem::is_empty(trajectory, absent) || absent) return false;
  try {
    return TrajectoryReader(trajectory).frame_count() > 0;
  } catch (const InputError&) {
    return true;
  }
}

/// With a hard link the file keeps its first name too, until it is replaced.
void give_second_name(const std::filesystem::path& file, const std::filesystem::path& name) {
  if (link(file.c_str(), name.c_str()) != 0 && rename(file.c_str(), name.c_str()) != 0)
    throw RunError(system_reason());
}

/// Negative if another has it. Where the file system has no locks, the run goes on without.
int take_lock(const std::filesystem::path& path) {
  constexpr int most_tries = 100;
  for (int tried = 0; tried < most_tries; ++tried) {
    Descriptor lock(path, O_RDWR | O_CREAT);
    if (flock(lock.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) break;
    // Its last holder may have removed it since it was opened.
    if (lock.is_named(path)) return lock.release();
  }
  return -1;
}

}  // namespace

std::filesystem::path checkpoint_of(const std::filesystem::path& trajectory) {
  return named_after(trajectory, "checkpoint");
}

std::vector<std::filesystem::path> earlier_trajectories(const std::filesystem::path& trajectory) {
  std::vector<std::filesystem::path> names = earlier_names(trajectory);
  std::erase_if(names, [](const std::filesystem::path& name) { return !is_trajectory(name); });
  return names;
}

std::string earlier_note(const std::filesystem::path& trajectory) {
  std::error_code ignored;
  std::vector<std::string> names;
  for (const std::filesystem::path& name :
       earlier_trajectories(std::filesystem::canonical(trajectory, ignored)))
    names.push_back(std::filesystem::proximate(name, ignored).string());
  if (names.empty()) return "";
  return fmt::format(" Until a run of that name is complete, what it replaced is kept as {}.",
                     fmt::join(names, " and "));
}

void refuse_output(const std::filesystem::path& output, const std::string& reason) {
  throw InputError(
      fmt::format("{}: cannot be created: {}. Choose a folder that exists, has room and may be written to.",
                  output.string(), reason));
}

OutputClaim::OutputClaim(const std::filesystem::path& output)
    : trajectory_(target_of(output)),
      partial_(hidden_beside(trajectory_, "partial")),
      lock_path_(hidden_beside(trajectory_, "lock")) {
  try {
    lock_ = take_lock(lock_path_);
  } catch (const RunError& error) {
    refuse_output(output, error.what());
  }
  if (lock_ < 0) {
    throw InputError(fmt::format("{}: is in use by another run. Wait for that to end, or give another name.",
                                 output.string()));
  }
  remove_partial();
}

OutputClaim::~OutputClaim() {
  unlink(lock_path_.c_str());
  close(lock_);
}

std::filesystem::path OutputClaim::checkpoint() const { return checkpoint_of(trajectory_); }

void OutputClaim::keep_earlier() const {
  if (!is_worth_keeping(trajectory_)) return;
  const std::vector<std::filesystem::path> names = earlier_names(trajectory_);
  std::error_code ignored;
  // A run may have been killed just after it did this.
  if (names.size() > 1 && std::filesystem::equivalent(trajectory_, names[names.size() - 2], ignored)) return;
  if (has_checkpoint()) give_second_name(checkpoint(), checkpoint_of(names.back()));
  give_second_name(trajectory_, names.back());
}

void OutputClaim::remove_earlier() const {
  const std::vector<std::filesystem::path> names = earlier_trajectories(trajectory_);
  for (auto name = names.rbegin(); name != names.rend(); ++name) {
    unlink(checkpoint_of(*name).c_str());
    unlink(name->c_str());
  }
}

void OutputClaim::remove_partial() const { unlink(partial_.c_str()); }

void OutputClaim::remove_checkpoint() const { unlink(checkpoint().c_str()); }

bool OutputClaim::has_checkpoint() const { return access(checkpoint().c_str(), F_OK) == 0; }

void OutputClaim::put_in_place(const std::filesystem::path& target, bool is_durable) const {
  // A trajectory that was made private stays so. A file system that has no such modes may refuse.
  if (struct stat old = {}; stat(trajectory_.c_str(), &old) == 0)
    chmod(partial_.c_str(), (old.st_mode & 0666U) | 0600U);
  if (is_durable) Descriptor(partial_, O_RDONLY).sync();
  if (rename(partial_.c_str(), target.c_str()) != 0) throw RunError(system_reason());
}

void OutputClaim::save_checkpoint(std::span<const std::byte> bytes) const {
  Descriptor(trajectory_, O_RDONLY).sync();
  replace(checkpoint(), true, [&](const std::filesystem::path& path) {
    const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
    for (std::size_t done = 0; done < bytes.size();) {
      const ssize_t count =
          pwrite(file.number(), &bytes[done], bytes.size() - done, static_cast<off_t>(done));
      if (count < 0 && errno != EINTR) throw RunError(system_reason());
      if (count > 0) done += static_cast<std::size_t>(count);
    }
  });
}

}  // namespace jounce::io
