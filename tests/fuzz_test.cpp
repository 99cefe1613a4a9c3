#include "files.hpp"
#include "fuzz/targets.hpp"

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

}  // namespace
}  // namespace jounce::test
