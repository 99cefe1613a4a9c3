// One parser for each format. They throw InputError with the line or byte, but not the file's name.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>

#include "jounce/collision/detail/polygon.hpp"
#include "jounce/collision/mesh_file.hpp"

namespace jounce::collision::detail {

inline constexpr std::string_view truncated_advice = "It seems truncated: copy or export it again.";
inline constexpr std::string_view malformed_advice = "Mend the file, or export it again.";

/// Whether the size is what the count of a binary STL calls for, whatever the header says.
bool has_binary_stl_size(std::string_view bytes);
TriangleMesh parse_binary_stl(std::string_view bytes);
TriangleMesh parse_ascii_stl(std::string_view text);
TriangleMesh parse_obj(std::string_view text);
TriangleMesh parse_ply(std::string_view bytes);
/// Whether a file that begins with this word is OFF or one of its kin.
bool is_off_keyword(std::string_view word);
TriangleMesh parse_off(std::string_view text);
std::vector<Polyhedron> parse_polyhedra(std::string_view text);

/// Faces that wait for their vertices, which may come later in the file.
struct PendingFaces {
  std::vector<Index> corners;
  std::vector<Index> sizes;

  [[nodiscard]] std::size_t triangle_count() const { return corners.size() - 2 * sizes.size(); }

  void add_to(TriangleMesh& mesh) const {
    mesh.triangles.reserve(triangle_count());
    std::size_t first = 0;
    for (const Index size : sizes) {
      add_polygon(mesh, std::span(corners).subspan(first, size));
      first += size;
    }
  }
};

template <class Number>
Number from_bytes(const char* start, std::endian order) {
  std::array<char, sizeof(Number)> bytes{};
  std::copy_n(start, bytes.size(), bytes.begin());
  if (order != std::endian::native) std::ranges::reverse(bytes);
  return std::bit_cast<Number>(bytes);
}

}  // namespace jounce::collision::detail
