#pragma once

#include <vector>

#include "jounce/core/detail/parallel.hpp"

namespace jounce::detail {

/// One T for each chunk of a parallel loop, on a cache line of its own.
template <class T>
class PerChunk {
 public:
  /// Calls `body(chunk, T&)` for each chunk; the items then stand in chunk order.
  template <class Body>
  void run(const Workers& workers, std::size_t items, std::size_t grain, const Body& body) {
    used_ = chunk_count(items, grain);
    if (padded_.size() < used_) padded_.resize(used_);
    workers.parallel_for(items, grain, [&](const Chunk& chunk) { body(chunk, padded_[chunk.index].item); });
  }

  template <class Visit>
  void for_each(const Visit& visit) {
    for (std::size_t i = 0; i < used_; ++i) visit(padded_[i].item);
  }
  [[nodiscard]] std::size_t size() const { return used_; }
  [[nodiscard]] T& operator[](std::size_t i) { return padded_[i].item; }

 private:
  struct alignas(64) Padded {
    T item;
  };
  std::vector<Padded> padded_;
  std::size_t used_ = 0;
};

}  // namespace jounce::detail
