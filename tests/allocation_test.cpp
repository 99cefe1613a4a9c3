#include <atomic>
#include <cstdlib>

#include "support.hpp"

namespace {

std::atomic<long> allocations{0};

[[gnu::noinline]] void release(void* memory) { std::free(memory); }

void* counted(std::size_t size, std::size_t alignment) {
  ++allocations;
  void* memory = nullptr;
  if (posix_memalign(&memory, alignment, size) != 0) throw std::bad_alloc();
  return memory;
}

}  // namespace

void* operator new(std::size_t size) { return counted(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return counted(size, static_cast<std::size_t>(alignment));
}
void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { release(memory); }

namespace jounce::test {

TEST_CASE("a steady step allocates nothing") {
  Body stack = cube("box", 0.1, 1, {0, 2, 0.05});
  stack.repeat = Repeat{{3, 3, 3}, {0.11, 0.11, 0.1}};
  // These two go on turning, so their regions are found afresh at every step.
  const Body drum{.name = "drum",
                  .shape = Shape::cylinder(0.1, 0.3),
                  .mass = 1,
                  .position = {0, 0, 0.1},
                  .orientation = lying,
                  .angular_velocity = {0, 10, 0}};
  Body top = cube("top", 0.1, 1, {0, 1, 0.05});
  top.angular_velocity = {0, 0, 10};
  Simulation run = run_to({.integrator = {.method = GENERATE(Method::rk4, Method::dopri5)},
                           .contact = {.friction = 0},
                           .bodies = {ground(), stack, drum, top}},
                          0.5);
  const long before = allocations;
  REQUIRE(before > 0);
  for (int i = 0; i < 500; ++i) run.step();
  CHECK(allocations == before);
}

}  // namespace jounce::test
