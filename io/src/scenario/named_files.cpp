#include "named_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jounce::io {

std::filesystem::path named_path(const Node& name, const std::filesystem::path& folder) {
  std::string path = name.text();
  if (path.empty()) name.expected("the path of a file, from the scenario's folder");
  std::error_code ignored;
  if (std::filesystem::exists(folder / path, ignored)) return folder / path;
  if (path.find_first_of("\b\f\n\r\t") != std::string::npos)
    name.expected(R"(the path with forward slashes: in JSON, \b, \f, \n, \r and \t are control characters)");
  std::ranges::replace(path, '\\', '/');
  if (path.find(":/") == 1) name.expected("the path from the scenario's folder, without a drive of Windows");
  return folder / path;
}

void TableRows::add(std::size_t rows) {
  constexpr std::size_t most_rows = 10'000'000;
  count_ += rows;
  if (count_ <= most_rows) return;
  throw InputError(
      fmt::format("the scenario's CSV files come to more than {} rows, with each use counted. Thin them out.",
                  most_rows));
}

}  // namespace jounce::io
