#include "jounce/core/detail/numbers.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace jounce::detail {
namespace {

constexpr std::size_t huge_page = std::size_t{1} << 21U;
constexpr std::size_t cache_line = 64;

bool is_large(std::size_t bytes) { return bytes >= huge_page / 2; }

}  // namespace

void* allocate_aligned(std::size_t bytes) {
  if (!is_large(bytes)) return ::operator new(bytes, std::align_val_t{cache_line});
  const std::size_t whole_pages = (bytes + huge_page - 1) / huge_page * huge_page;
  void* memory = ::operator new(whole_pages, std::align_val_t{huge_page});
#ifdef __linux__
  madvise(memory, whole_pages, MADV_HUGEPAGE);  // A refusal costs only speed.
#endif
  return memory;
}

void free_aligned(void* memory, std::size_t bytes) noexcept {
  ::operator delete(memory, std::align_val_t{is_large(bytes) ? huge_page : cache_line});
}

}  // namespace jounce::detail
