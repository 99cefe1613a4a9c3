// libFuzzer's way in: jounce_fuzz --target=NAME --scratch=FOLDER [libFuzzer's options] [CORPUS or FILE]...
// It passes over options that begin with two dashes.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "targets.hpp"

namespace {

const jounce::fuzz::Target* chosen_target = nullptr;
std::string_view scratch_parent;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  for (const std::string_view argument : std::span(*arguments, static_cast<std::size_t>(*count))) {
    const std::string_view value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--scratch=")) scratch_parent = value;
    for (const jounce::fuzz::Target& target : jounce::fuzz::targets()) {
      if (argument.starts_with("--target=") && value == target.name) chosen_target = &target;
    }
  }
  if (chosen_target != nullptr && !scratch_parent.empty()) return 0;
  std::cerr << "Give --scratch=FOLDER, and --target= with one of:";
  for (const jounce::fuzz::Target& target : jounce::fuzz::targets()) std::cerr << ' ' << target.name;
  std::cerr << '\n';
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  // A folder of our own naming, since it is emptied.
  (void)chosen_target->run({reinterpret_cast<const char*>(bytes), size},
                           std::filesystem::path(scratch_parent) / "jounce-fuzz-scratch");
  return 0;
}
// NOLINTEND(readability-identifier-naming)
