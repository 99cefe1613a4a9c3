#include "files.hpp"
#include "fuzz/targets.hpp"
#include "jounce/analysis/signal.hpp"

namespace jounce::test {
namespace {

std::vector<std::filesystem::path> fuzz_inputs(const char* kind, const fuzz::Target& target) {
  std::error_code none;
  const auto folder = std::filesystem::path(JOUNCE_SCENARIOS) / "../tests/fuzz" / kind / target.name;
  return {std::filesystem::directory_iterator(folder, none), {}};
}

TEST_CASE("the fuzzer's seeds are sound files") {
  const Folder folder;
  for (const fuzz::Target& target : fuzz::targets()) {
    INFO(target.name);
    const std::vector<std::filesystem::path> seeds = fuzz_inputs("seeds", target);
    CHECK(!seeds.empty());
    for (const std::filesystem::path& seed : seeds) {
      INFO(seed);
      CHECK(target.run(contents(seed), folder / "scratch"));
    }
    CHECK(!target.run("", folder / "scratch"));
  }
}

TEST_CASE("what the fuzzer found is read, or refused as bad input") {
  const Folder folder;
  for (const fuzz::Target& target : fuzz::targets()) {
    for (const std::filesystem::path& find : fuzz_inputs("finds", target)) {
      INFO(find);
      CHECK_NOTHROW(target.run(contents(find), folder / "scratch"));
    }
  }
}

// These ended in a cast of NaN, which GCC's sanitizer does not see in the replay.
TEST_CASE("numbers that would overflow a hull or an integral are refused") {
  CHECK_THROWS_WITH(Shape::convex({{0, 0, 0}, {1e200, 0, 0}, {0, 1e200, 0}, {0, 0, 1e200}}),
                    says("beyond 1e12"));
  const std::vector<double> values{1, 2, 3};
  CHECK_THROWS_WITH(analysis::integral({.values = values, .step = 1e304}), says("sampling interval"));
}

TEST_CASE("a trajectory that is changed at random is read, or refused as bad input") {
  const Folder folder;
  std::mt19937 random(8);
  int accepted = 0;
  constexpr int trials = 80;
  for (int trial = 0; trial < trials; ++trial) {
    CAPTURE(trial);
    std::string changes(9, '\0');
    for (char& byte : changes) byte = static_cast<char>(random());
    accepted += fuzz::reads_edited_trajectory(changes, folder / "") ? 1 : 0;
  }
  CHECK((accepted > 0 && accepted < trials));
}

}  // namespace
}  // namespace jounce::test
