#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace jounce::io {

/// The sole right to write a trajectory and its checkpoint, until this is destroyed or the process dies.
///
/// The lock is on a hidden file beside it. One on the trajectory would keep out readers, and would not
/// outlast the renaming of a copy.
class OutputClaim {
 public:
  /// Throws InputError if another run has it, or nothing can be written there.
  explicit OutputClaim(const std::filesystem::path& output);
  ~OutputClaim();
  OutputClaim(const OutputClaim&) = delete;
  OutputClaim& operator=(const OutputClaim&) = delete;

  /// Where any link leads, since the file is put in place by renaming.
  [[nodiscard]] const std::filesystem::path& trajectory() const { return trajectory_; }
  [[nodiscard]] std::filesystem::path checkpoint() const;

  // These throw RunError with the system's reason alone.

  /// Has `write` make a hidden file, and gives that the name `target`. If it `is_durable`, the new file has
  /// reached the disk before the old one goes.
  template <class Write>
  void replace(const std::filesystem::path& target, bool is_durable, const Write& write) const {
    try {
      write(partial_);
      put_in_place(target, is_durable);
    } catch (...) {
      remove_partial();
      throw;
    }
  }
  /// Once the trajectory's rows have reached the disk, so that a power cut leaves none that it counts
  /// unwritten.
  void save_checkpoint(std::span<const std::byte> bytes) const;
  void remove_checkpoint() const;
  [[nodiscard]] bool has_checkpoint() const;

  /// Gives the trajectory that is about to be replaced, and its checkpoint, a second name.
  void keep_earlier() const;
  /// Once a run is complete.
  void remove_earlier() const;

 private:
  void put_in_place(const std::filesystem::path& target, bool is_durable) const;
  void remove_partial() const;

  std::filesystem::path trajectory_;
  std::filesystem::path partial_;
  std::filesystem::path lock_path_;
  int lock_ = -1;
};

/// Where the checkpoint of an unfinished run is kept.
std::filesystem::path checkpoint_of(const std::filesystem::path& trajectory);

/// Those that unfinished runs have replaced at this path, oldest first.
std::vector<std::filesystem::path> earlier_trajectories(const std::filesystem::path& trajectory);
/// A sentence that names them, after a space. Empty if there are none.
std::string earlier_note(const std::filesystem::path& trajectory);

/// The error for an output that cannot be started.
[[noreturn]] void refuse_output(const std::filesystem::path& output, const std::string& reason);

}  // namespace jounce::io
