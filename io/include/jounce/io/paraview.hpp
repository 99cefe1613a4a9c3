#pragma once

#include <filesystem>

namespace jounce::io {

struct ParaViewExport {
  std::size_t frames = 0;
  bool complete = false;  ///< False if the run had not reached its end.
};

/// Writes `index`, a `.pvd` file, and in a folder beside it the bodies and the contact forces of every
/// `every`th frame. Throws InputError for a trajectory that cannot be read, and RunError if writing fails.
/// Existing files then stay as they were.
ParaViewExport export_paraview(const std::filesystem::path& trajectory, const std::filesystem::path& index,
                               std::size_t every = 1);

}  // namespace jounce::io
