#include "output_claim.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <utility>

#include "jounce/core/detail/archive.hpp"
#include "jounce/core/error.hpp"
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
  const bool is_named_as_one = output.extension() == ".h5" || output.extension() == ".hdf5";
  if (std::filesystem::exists(status) && !is_named_as_one && !std::filesystem::is_empty(output, ignored) &&
      !TrajectoryReader::is_hdf5(output)) {
    throw InputError(fmt::format(
        "{}: the trajectory would replace a file of another kind. Remove that, or give another name.",
        output.string()));
  }
  return std::filesystem::exists(status) ? std::filesystem::canonical(output)
                                         : std::filesystem::absolute(output);
}

/// By a digest, since the trajectory's own name may be as long as a name can be.
std::filesystem::path hidden_beside(const std::filesystem::path& file, const char* extension) {
  const std::string name = file.filename().string();
  return file.parent_path() /
         fmt::format(".jounce-{:016x}.{}", jounce::detail::digest(std::as_bytes(std::span(name))), extension);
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

std::filesystem::path OutputClaim::checkpoint() const {
  std::filesystem::path named = trajectory_.string() + ".checkpoint";
  return named.filename().native().size() <= NAME_MAX ? named : hidden_beside(trajectory_, "checkpoint");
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
