// A digest of all that HDF5 must parse to open a file. libhdf5 can hang or crash on damaged metadata, so this
// is checked first, without it.
//
// The seal follows the end that HDF5 knows of. Other readers ignore it, and any that edits the file cuts it
// off.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "hdf5.hpp"

namespace jounce::io {

enum class Seal : std::uint8_t { absent, intact, broken };

/// Covers every byte but those `left_out`, which may go on changing. Throws RunError with the system's
/// reason.
void add_seal(const std::filesystem::path& file, std::vector<hdf5::Extent> left_out);
void remove_seal(const std::filesystem::path& file);
Seal check_seal(const std::filesystem::path& file);

}  // namespace jounce::io
