// Q-MAT's format: the counts of spheres, cones and slabs, and then lines "v x y z r", "e i j" and "f i j k".
#include <fmt/format.h>

#include "formats.hpp"
#include "jounce/collision/medial.hpp"
#include "jounce/core/detail/file_bytes.hpp"
#include "limits.hpp"
#include "parse_file.hpp"
#include "scanner.hpp"

namespace jounce::collision {
namespace detail::medial {
namespace {

MedialSphere read_sphere(Scanner& in) {
  const Vec3 centre = in.point();
  if (Scanner(in).word().empty()) in.expected("the sphere's radius", "");
  const double radius = in.coordinate();
  if (radius < 0) in.fail(fmt::format("found the radius {:g}. Give a radius of 0 or more.", radius));
  return {centre, radius};
}

template <std::size_t size>
std::array<Index, size> read_corners(Scanner& in, Index sphere_count) {
  std::array<Index, size> corners{};
  for (Index& corner : corners) {
    corner = in.count("the number of a sphere");
    if (corner < sphere_count) continue;
    in.fail(fmt::format("there is no sphere {}: the header states {}, counted from 0. {}", corner,
                        sphere_count, malformed_advice));
  }
  return corners;
}

MedialMesh parse_medial(std::string_view text) {
  Scanner in(text, {.comments = true});
  if (text.starts_with("//Maya")) in.fail("this is a Maya scene. Give a medial mesh, as Q-MAT writes it.");
  in.seek_word();
  constexpr std::array<const char*, 3> names{"spheres", "cones", "slabs"};
  std::array<Index, 3> stated{};
  for (std::size_t i = 0; i < names.size(); ++i)
    stated[i] =
        FileLimit{most_medial_items, names[i]}.check(in, in.count(fmt::format("the count of {}", names[i])));
  MedialMesh mesh;
  const auto counts = [&] { return std::array{mesh.spheres.size(), mesh.cones.size(), mesh.slabs.size()}; };
  for (in.end_line(); in.seek_word(); in.end_line()) {
    const std::string_view word = in.word();
    if (is_keyword(word, "v")) {
      mesh.spheres.push_back(read_sphere(in));
    } else if (is_keyword(word, "e")) {
      mesh.cones.push_back(read_corners<2>(in, stated[0]));
    } else if (is_keyword(word, "f")) {
      mesh.slabs.push_back(read_corners<3>(in, stated[0]));
    } else {
      in.expected("'v', 'e' or 'f'", word);
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (counts()[i] <= stated[i]) continue;
      in.fail(fmt::format("there are more than the {} {} that the header states. {}", stated[i], names[i],
                          malformed_advice));
    }
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (counts()[i] == stated[i]) continue;
    in.fail(fmt::format("the file ends after {} of the {} {} that its header states. {}", counts()[i],
                        stated[i], names[i], truncated_advice));
  }
  return mesh;
}

}  // namespace
}  // namespace detail::medial

MedialMesh read_medial(const std::filesystem::path& file) {
  return detail::parse_file(file, [](std::string_view bytes) {
    return detail::medial::parse_medial(jounce::detail::as_utf8(bytes));
  });
}

}  // namespace jounce::collision
