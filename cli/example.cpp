#include <fmt/format.h>

#include "commands.hpp"
#include "jounce/io/detail/examples.hpp"

namespace jounce::cli {

int example(const ExampleOptions& options) {
  if (options.name.empty()) {
    for (const io::Example& one : io::examples()) fmt::print("{:<22}{}\n", one.name, one.title);
    return done;
  }
  for (const std::filesystem::path& file : io::write_example(options.name, options.folder))
    fmt::print("Wrote {}\n", file.string());
  return done;
}

int schema() {
  fmt::print("{}", io::scenario_schema());
  return done;
}

}  // namespace jounce::cli
