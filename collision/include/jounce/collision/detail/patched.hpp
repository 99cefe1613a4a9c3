#pragma once

#include "jounce/collision/detail/curved.hpp"
#include "jounce/collision/patches.hpp"

namespace jounce::collision::detail {

/// A surface of patches, with what it was made from, for writing the scenario again.
class Patched : public Curved {
 public:
  Patched(std::vector<Patch> patches, const CurvedOptions& options)
      : patches_(std::move(patches)), options_(options) {}

  [[nodiscard]] const std::vector<Patch>& patches() const { return patches_; }
  [[nodiscard]] const CurvedOptions& options() const { return options_; }

 private:
  std::vector<Patch> patches_;
  CurvedOptions options_;
};

}  // namespace jounce::collision::detail
