// Runs that version 1.0 began. They have no tables of joints, and their scenario holds that version's
// choices.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "hdf5.hpp"
#include "jounce/engine/model.hpp"

namespace jounce::io {

struct LegacyRun {
  /// Why it chose its contact stiffness. Empty if that was stated.
  std::string stiffness_reason;
};

/// Nothing unless `trajectory` is such a run, and has a checkpoint to go on from. A file that cannot be read
/// gives nothing too, since resuming will say what is wrong with it.
std::optional<LegacyRun> find_legacy_run(const std::filesystem::path& trajectory);

/// `model` with what it leaves open as such a run chose it. Nothing if that makes no difference.
std::optional<Model> with_legacy_choices(const Model& model, const std::filesystem::path& trajectory);

/// So that it is still known as one after this version has written to it.
void mark_legacy_run(const hdf5::Handle& file);

}  // namespace jounce::io
