#pragma once

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstdint>
#include <span>

#include "hdf5.hpp"

namespace jounce::io {

/// For each of a trajectory's tables of numbers: its path; and how many rows it has, with their digest.
inline constexpr const char* digest_paths = "digests/path";
inline constexpr const char* digest_values = "digests/value";

/// XXH3 with 64 bits, of all the bytes added so far.
class Digest {
 public:
  Digest() { XXH3_64bits_reset(&state_); }

  void add(std::span<const std::byte> bytes) { XXH3_64bits_update(&state_, bytes.data(), bytes.size()); }
  /// The dataset's first `count` rows.
  void add_rows(const hdf5::Dataset& dataset, std::size_t count);

  [[nodiscard]] std::uint64_t value() const { return XXH3_64bits_digest(&state_); }

 private:
  XXH3_state_t state_ = {};
};

}  // namespace jounce::io
