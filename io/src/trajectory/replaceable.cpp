#include "jounce/io/detail/replaceable.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "jounce/core/error.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"
#include "seal.hpp"

namespace jounce::io {

void require_unprotected(const std::filesystem::path& file) {
  using std::filesystem::perms;
  std::error_code absent;
  const perms allowed = std::filesystem::status(file, absent).permissions();
  // The system lets root write to any file.
  const bool is_writable =
      (allowed & (perms::owner_write | perms::group_write | perms::others_write)) != perms::none;
  if (absent || (is_writable && access(file.c_str(), W_OK) == 0)) return;
  throw InputError(fmt::format("{}: this file is write-protected. Give another name, or make it writable.",
                               file.string()));
}

bool is_trajectory(const std::filesystem::path& file) {
  if (check_seal(file) != Seal::absent) return true;
  const hdf5::Handle handle = hdf5::open_file(file);
  return handle.id() >= 0 && H5Aexists(handle.id(), "jounce_version") > 0;
}

void require_replaceable_by_trajectory(const std::filesystem::path& output) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(output, ignored)) return;
  require_unprotected(output);
  if (std::filesystem::is_empty(output, ignored) || is_trajectory(output)) return;
  throw InputError(fmt::format(
      "{}: the trajectory would replace {}{}. Remove that, or give another name.", output.string(),
      TrajectoryReader::is_hdf5(output) ? "an HDF5 file that is another program's, or is cut short"
                                        : "a file of another kind",
      std::filesystem::is_symlink(output, ignored)
          ? fmt::format(", {}, to which this is a link", std::filesystem::canonical(output, ignored).string())
          : ""));
}

}  // namespace jounce::io
