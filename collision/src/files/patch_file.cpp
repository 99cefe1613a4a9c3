// Newell's format lists 16 indices for each patch, then the points. A .bpt file gives each patch's two
// degrees, then its points. Both begin with the number of patches.
#include <fmt/format.h>

#include <algorithm>

#include "../patches/piece.hpp"
#include "jounce/collision/patches.hpp"
#include "limits.hpp"
#include "parse_file.hpp"
#include "scanner.hpp"

namespace jounce::collision {
namespace detail::bezier {
namespace {

int count_words(Scanner in) {
  int count = 0;
  while (!in.word().empty()) ++count;
  return count;
}

Index read_count(Scanner& in, std::string_view what, const FileLimit& limit) {
  in.seek_word();
  const Index count = limit.check(in, in.count(what));
  if (count == 0) in.expected(what, "0");
  in.end_line();
  return count;
}

Vec3 read_point(Scanner& in) {
  in.seek_word();
  if (const int words = count_words(in); words > 3)
    in.fail(fmt::format("found {} numbers. Write x, y and z, with decimal points and no weight.", words));
  return in.point();
}

Patch read_bpt_patch(Scanner& in, std::size_t& points_so_far) {
  in.seek_word();
  std::array<Index, 2> degrees{};
  for (Index& degree : degrees) {
    degree = in.count("a patch's degree");
    if (degree < 1 || degree > most_degree)
      in.fail(fmt::format("found the degree {}. It must be from 1 to {}.", degree, most_degree));
  }
  in.end_line();
  points_so_far = control_point_limit.check(in, points_so_far + (degrees[0] + 1) * (degrees[1] + 1));
  Patch patch;
  patch.points.resize(degrees[0] + 1);
  for (std::vector<Vec3>& row : patch.points) {
    while (row.size() <= degrees[1]) row.push_back(read_point(in));
  }
  return patch;
}

std::vector<Patch> read_newell_patches(Scanner& in, Index count) {
  // Each index, with its line.
  std::vector<std::pair<Index, std::size_t>> indices;
  for (Index patch = 0; patch < count; ++patch) {
    in.seek_word();
    for (int k = 0; k < 16; ++k) indices.emplace_back(in.count("one of a patch's 16 indices"), in.line());
    in.end_line();
  }
  std::vector<Vec3> points;
  for (Index left = read_count(in, "the number of points", control_point_limit); left > 0; --left)
    points.push_back(read_point(in));
  std::vector<Patch> patches(count);
  for (std::size_t k = 0; k < indices.size(); ++k) {
    const auto [index, line] = indices[k];
    if (index < 1 || index > points.size()) {
      throw InputError(fmt::format("line {}: there is no point {}. Write indices from 1 to {}.", line, index,
                                   points.size()));
    }
    if (k % 4 == 0) patches[k / 16].points.emplace_back();
    patches[k / 16].points.back().push_back(points[index - 1]);
  }
  return patches;
}

std::vector<Patch> parse_patches(std::string text) {
  std::ranges::replace(text, ',', ' ');
  Scanner in(text, {.comments = true});
  const Index count = read_count(in, "the number of patches", patch_limit);
  if (!in.seek_word()) in.expected("a patch", "");
  std::vector<Patch> patches;
  if (const int words = count_words(in); words == 16) {
    patches = read_newell_patches(in, count);
  } else if (words == 2) {
    for (std::size_t points = 0; patches.size() < count;) patches.push_back(read_bpt_patch(in, points));
  } else {
    in.fail(
        fmt::format("found {} numbers. A patch begins with 16 indices in Newell's format, or with two "
                    "degrees in a .bpt file.",
                    words));
  }
  if (in.seek_word())
    in.fail("the file goes on past its last point. Correct the counts, or remove the rest.");
  return patches;
}

}  // namespace
}  // namespace detail::bezier

std::vector<Patch> read_patches(const std::filesystem::path& file) {
  return detail::parse_file(file, [](std::string_view bytes) {
    return detail::bezier::parse_patches(jounce::detail::as_utf8(bytes));
  });
}

}  // namespace jounce::collision
