// Welds a mesh and finds its neighbours.
#include "jounce/collision/detail/mesh.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/error.hpp"
#include "mesh_line.hpp"
#include "mesh_winding.hpp"

namespace jounce::collision::detail {
namespace {

constexpr TreeBoxes default_tree = TreeBoxes::oriented;
// Shares of the diagonal. The second, about a float's rounding, is used only if it closes the mesh.
constexpr double weld_distance = 1e-9;
constexpr double loose_weld_distance = 1e-6;
constexpr double farthest_vertex = 1e12;
constexpr std::size_t most_triangles = 1U << 29U;

/// Returns the diagonal of what the triangles use.
double check_input(const TriangleMesh& input) {
  if (input.triangles.empty()) throw InputError("faces", "there are none. Give at least one triangle.");
  if (std::max(input.triangles.size(), input.vertices.size() / 3) > most_triangles) {
    throw InputError("faces", fmt::format("the limit is {} triangles. Coarsen the mesh.", most_triangles));
  }
  Aabb bounds;
  for (std::size_t face = 0; face < input.triangles.size(); ++face) {
    for (const Index corner : input.triangles[face]) {
      if (corner >= input.vertices.size()) {
        throw InputError(fmt::format("faces.{}", face),
                         fmt::format("there is no vertex {}: there are {}, counted from 0.", corner,
                                     input.vertices.size()));
      }
      if (!(input.vertices[corner].array().abs() <= farthest_vertex).all()) {
        throw InputError(fmt::format("vertices.{}", corner),
                         "a coordinate is not finite, or is beyond 1e12. Give numbers in metres.");
      }
      bounds.include(input.vertices[corner]);
    }
  }
  return bounds.size().norm();
}

/// For each vertex in use, itself; no_index for the others.
std::vector<Index> unwelded_vertices(const TriangleMesh& input) {
  std::vector<Index> used(input.vertices.size(), no_index);
  for (const Triangle& triangle : input.triangles) {
    for (const Index corner : triangle) used[corner] = corner;
  }
  return used;
}

/// For each vertex in use, one that stands for all within `distance` of it.
std::vector<Index> representatives(const TriangleMesh& input, double distance) {
  std::vector<Index> chosen = unwelded_vertices(input);
  const Vec3 slant = slant_direction();
  const Vec3& origin = input.vertices[input.triangles[0][0]];
  std::vector<std::pair<double, Index>> order;
  order.reserve(chosen.size());
  for (const Index vertex : chosen) {
    if (vertex != no_index) order.emplace_back(slant.dot(input.vertices[vertex] - origin), vertex);
  }
  std::ranges::sort(order);
  std::size_t kept = 0;
  for (const auto& [along, vertex] : order) {
    for (std::size_t i = kept; i > 0 && order[i - 1].first >= along - distance && chosen[vertex] == vertex;
         --i) {
      const Index other = order[i - 1].second;
      if ((input.vertices[other] - input.vertices[vertex]).norm() <= distance) chosen[vertex] = other;
    }
    if (chosen[vertex] == vertex) order[kept++] = {along, vertex};
  }
  return chosen;
}

/// Fills in the vertices and triangles, less those that have collapsed or come twice.
void weld(const TriangleMesh& input, const std::vector<Index>& chosen, Mesh& mesh) {
  std::vector<std::pair<Triangle, Index>> sorted;
  sorted.reserve(input.triangles.size());
  for (Index face = 0; face < input.triangles.size(); ++face) {
    const auto& [a, b, c] = input.triangles[face];
    Triangle corners{chosen[a], chosen[b], chosen[c]};
    std::ranges::rotate(corners, std::ranges::min_element(corners));
    if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0])
      sorted.emplace_back(corners, face);
  }
  std::ranges::sort(sorted);
  mesh.source_triangles.clear();
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    if (i == 0 || sorted[i].first != sorted[i - 1].first) mesh.source_triangles.push_back(sorted[i].second);
  }
  std::ranges::sort(mesh.source_triangles);

  std::vector<Index> numbers(input.vertices.size(), no_index);
  mesh.vertices.clear();
  mesh.source_vertices.clear();
  mesh.triangles.clear();
  for (const Index face : mesh.source_triangles) {
    const auto& [a, b, c] = input.triangles[face];
    // In an order that winding does not change, so that a finished mesh comes through here as it is.
    Triangle sources{chosen[a], chosen[b], chosen[c]};
    std::ranges::sort(sources);
    for (const Index source : sources) {
      if (numbers[source] != no_index) continue;
      numbers[source] = count_of(mesh.vertices);
      mesh.vertices.push_back(input.vertices[source]);
      mesh.source_vertices.push_back(source);
    }
    mesh.triangles.push_back({numbers[chosen[a]], numbers[chosen[b]], numbers[chosen[c]]});
  }
}

void find_twins(Mesh& mesh) {
  std::vector<std::pair<std::uint64_t, Index>> edges(3 * mesh.triangles.size());
  for (Index edge = 0; edge < edges.size(); ++edge) {
    const auto [low, high] = std::minmax({mesh.tail(edge), mesh.head(edge)});
    edges[edge] = {std::uint64_t{low} << 32U | high, edge};
  }
  std::ranges::sort(edges);
  mesh.twins.assign(edges.size(), no_index);
  for (std::size_t first = 0, end = 0; first < edges.size(); first = end) {
    while (end < edges.size() && edges[end].first == edges[first].first) ++end;
    if (end - first != 2) continue;
    mesh.twins[edges[first].second] = edges[first + 1].second;
    mesh.twins[edges[first + 1].second] = edges[first].second;
  }
}

/// Welds in the first way that makes a solid; failing that, in the usual way.
void assemble(const TriangleMesh& input, bool welds, double diagonal, Mesh& mesh) {
  std::vector<Index> current;
  const auto closes = [&](const std::vector<Index>& chosen) {
    if (chosen != current) {
      current = chosen;
      weld(input, chosen, mesh);
      find_twins(mesh);
      mend_winding(mesh, diagonal);
    }
    return mesh.is_solid;
  };
  const std::vector<Index> usual =
      welds ? representatives(input, weld_distance * diagonal) : unwelded_vertices(input);
  if (closes(usual) || !welds || closes(representatives(input, loose_weld_distance * diagonal))) return;
  // Welding can spoil objects that are each closed but overlap. A closed mesh has no more vertices than
  // faces.
  const std::vector<Index> own = unwelded_vertices(input);
  const auto unused = static_cast<std::size_t>(std::ranges::count(own, no_index));
  if (own.size() - unused > input.triangles.size() || !closes(own)) closes(usual);
}

}  // namespace

Mesh::Mesh(const TriangleMesh& input, const MeshOptions& options)
    : source_vertex_count(count_of(input.vertices)) {
  const double diagonal = check_input(input);
  assemble(input, options.weld, diagonal, *this);
  double area = 0;
  for (Index triangle = 0; triangle < triangles.size(); ++triangle) area += doubled_area(triangle).norm();
  if (!(area > 1e-12 * square(diagonal)) || diagonal < 1 / farthest_vertex) {
    throw InputError("faces",
                     "every triangle has collapsed to a line or a point. Check the vertices and the scale.");
  }
  tree = MeshTree(vertices, triangles, options.tree_boxes.value_or(default_tree));
}

Index Mesh::lowest_corner(const Vec3& up) const {
  std::pair<double, Index> lowest{infinity, 0};
  const auto look_under = [&](const auto& self, Index node) -> void {
    const MeshTree::Node& here = tree.nodes()[node];
    if (here.is_leaf()) {
      for (Index edge = 3 * here.triangle; edge < 3 * here.triangle + 3; ++edge)
        lowest = std::min(lowest, {up.dot(vertices[tail(edge)]), edge});
      return;
    }
    const auto [first, second] = std::minmax({std::pair(tree.lowest(node + 1, up), node + 1),
                                              std::pair(tree.lowest(here.second, up), here.second)});
    if (first.first < lowest.first) self(self, first.second);
    if (second.first < lowest.first) self(self, second.second);
  };
  look_under(look_under, 0);
  return lowest.second;
}

Aabb Mesh::bounds() const {
  Aabb box;
  for (const Vec3& vertex : vertices) box.include(vertex);
  return box;
}

}  // namespace jounce::collision::detail
