#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>

namespace jounce::detail {

/// A run of items. Its bounds follow from the item count and the grain alone, so results that are
/// kept by chunk and merged in chunk order do not depend on the number of threads.
struct Chunk {
  std::size_t index;
  std::size_t begin;
  std::size_t end;
};

constexpr std::size_t chunk_count(std::size_t items, std::size_t grain) {
  return (items + grain - 1) / grain;
}

/// The only door to the thread pool. One loop runs at a time, and loops do not nest.
class Workers {
 public:
  /// 0 threads means one for each core.
  explicit Workers(int threads);
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// Calls `body(Chunk)` for every chunk. A grain should be some microseconds of work.
  template <class Body>
  void parallel_for(std::size_t items, std::size_t grain, const Body& body) const {
    const std::size_t chunks = chunk_count(items, grain);
    const auto run = [&](std::size_t i) { body(Chunk{i, i * grain, std::min(items, (i + 1) * grain)}); };
    if (pool_ == nullptr || chunks < fewest_shared_chunks) {
      for (std::size_t i = 0; i < chunks; ++i) run(i);
      return;
    }
    share(chunks, &run, [](const void* task, std::size_t i) { (*static_cast<decltype(&run)>(task))(i); });
  }

 private:
  // Below this, waking a second thread costs more than it saves.
  static constexpr std::size_t fewest_shared_chunks = 4;

  using Call = void (*)(const void* task, std::size_t chunk);
  void share(std::size_t chunks, const void* task, Call call) const;

  class Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace jounce::detail
