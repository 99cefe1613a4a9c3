// Written against version 1.0. It stands for users' code: never edit it to suit a later version.
#include <exception>
#include <filesystem>

#include "check.hpp"

int main() {
  const std::filesystem::path folder = "compatibility_files";
  std::filesystem::remove_all(folder);
  std::filesystem::create_directory(folder);
  std::filesystem::current_path(folder);

  using namespace user;
  for (const auto topic : {use_analysis, use_collision, use_engine, use_icollide, use_io}) {
    try {
      topic();
    } catch (const std::exception& error) {
      ++failures;
      std::cerr << "unexpected exception: " << error.what() << '\n';
    }
  }
  return failures == 0 ? 0 : 1;
}
