// A checkpoint as 64-bit words: a mark, the format, its contents, and a digest of all that.
// docs/reference/checkpoint.md has the rest.
#pragma once

#include <span>

#include "../scenario/scenario_changes.hpp"
#include "jounce/engine/detail/checkpoint.hpp"
#include "trajectory_file.hpp"

namespace jounce::io {

using Words = std::vector<std::uint64_t>;

struct Checkpoint {
  // What ties it to its trajectory.
  std::uint64_t scenario = 0;  ///< A digest of the fixed part.
  Words shapes;                ///< As shape_digests() gives them.
  Progress progress;
  Hash hash;  ///< That made those two.

  detail::PhysicalState state;
  std::string cache;  ///< Empty if it is another build's.
};

/// XXH3.
std::uint64_t current_hash(std::span<const std::byte> bytes, std::uint64_t seed);

Words encode(Checkpoint checkpoint);
/// Of any format. Throws InputError, without the file's name.
Checkpoint decode(std::span<const std::uint64_t> words);

// checkpoint_format_1.cpp
std::uint64_t format_1_hash(std::span<const std::byte> bytes, std::uint64_t seed);
/// From the words between the format and the digest.
Checkpoint migrate_format_1(std::span<const std::uint64_t> words);

}  // namespace jounce::io
