// Welds a mesh, finds its neighbours, and mends its winding.
#include "jounce/collision/detail/mesh.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "jounce/core/error.hpp"

namespace jounce::collision::detail {
namespace {

constexpr Tree default_tree = Tree::oriented;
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

/// For each vertex in use, one that stands for all within `distance` of it.
std::vector<Index> representatives(const TriangleMesh& input, double distance) {
  std::vector<Index> chosen(input.vertices.size(), no_index);
  for (const Triangle& triangle : input.triangles) {
    for (const Index corner : triangle) chosen[corner] = corner;
  }
  if (distance < 0) return chosen;
  // No grid or face of a real part is square to this direction.
  const Vec3 slant = Vec3(std::numbers::sqrt2, std::numbers::e, pi).normalized();
  const Vec3& origin = input.vertices[input.triangles[0][0]];
  std::vector<std::pair<double, Index>> order;
  order.reserve(chosen.size());
  for (const Index vertex : chosen) {
    if (vertex != no_index) order.emplace_back(slant.dot(input.vertices[vertex] - origin), vertex);
  }
  std::ranges::sort(order);
  std::size_t kept = 0;
  for (const auto& [along, vertex] : order) {
    for (std::size_t i = kept; i-- > 0 && order[i].first >= along - distance && chosen[vertex] == vertex;) {
      if ((input.vertices[order[i].second] - input.vertices[vertex]).norm() <= distance)
        chosen[vertex] = order[i].second;
    }
    if (chosen[vertex] == vertex) order[kept++] = {along, vertex};
  }
  return chosen;
}

/// Fills in the vertices and triangles, less those that have collapsed or come twice.
void weld(const TriangleMesh& input, double distance, Mesh& mesh) {
  const std::vector<Index> chosen = representatives(input, distance);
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
    for (Index& corner : mesh.triangles.emplace_back(input.triangles[face])) {
      const Index source = chosen[corner];
      if (numbers[source] == no_index) {
        numbers[source] = count_of(mesh.vertices);
        mesh.vertices.push_back(input.vertices[source]);
        mesh.source_vertices.push_back(source);
      }
      corner = numbers[source];
    }
  }
}

/// Fills in the twins, and counts the edges that are not run along equally often both ways.
void connect(Mesh& mesh) {
  std::vector<std::pair<std::uint64_t, Index>> edges(3 * mesh.triangles.size());
  for (Index edge = 0; edge < edges.size(); ++edge) {
    const auto [low, high] = std::minmax({mesh.tail(edge), mesh.head(edge)});
    edges[edge] = {std::uint64_t{low} << 32U | high, edge};
  }
  std::ranges::sort(edges);
  mesh.twins.assign(edges.size(), no_index);
  mesh.open_edges = 0;
  for (std::size_t first = 0, end = 0; first < edges.size(); first = end) {
    int balance = 0;
    for (; end < edges.size() && edges[end].first == edges[first].first; ++end) {
      balance += mesh.tail(edges[end].second) < mesh.head(edges[end].second) ? 1 : -1;
    }
    if (balance != 0) ++mesh.open_edges;
    if (end - first != 2) continue;
    mesh.twins[edges[first].second] = edges[first + 1].second;
    mesh.twins[edges[first + 1].second] = edges[first].second;
  }
}

/// Triangles that hang together by their edges.
struct Shell {
  std::vector<Index> triangles;
  Aabb bounds = {};
  double volume = 0;
  bool is_closed = true;
  bool is_turned = false;
};

/// Grows a shell, marking in `flips` the triangles that run against the greater part of it.
Shell grow_shell(const Mesh& mesh, Index seed, std::vector<bool>& seen, std::vector<bool>& flips) {
  Shell shell{{seed}};
  seen[seed] = true;
  double agreeing_area = 0;
  for (std::size_t i = 0; i < shell.triangles.size(); ++i) {
    const Index triangle = shell.triangles[i];
    const Vec3 area = (flips[triangle] ? -1 : 1) * mesh.doubled_area(triangle);
    agreeing_area += flips[triangle] ? -area.norm() : area.norm();
    shell.volume += area.dot(mesh.corner(triangle, 0) - mesh.corner(seed, 0)) / 6;
    for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      shell.bounds.include(mesh.vertices[mesh.tail(edge)]);
      const Index twin = mesh.twins[edge];
      shell.is_closed = shell.is_closed && twin != no_index;
      if (twin == no_index || seen[twin / 3]) continue;
      seen[twin / 3] = true;
      flips[twin / 3] = flips[triangle] != (mesh.tail(twin) == mesh.tail(edge));
      shell.triangles.push_back(twin / 3);
    }
  }
  if (agreeing_area >= 0) return shell;
  for (const Index triangle : shell.triangles) flips[triangle] = !flips[triangle];
  shell.volume = -shell.volume;
  return shell;
}

/// By the solid angle that the shell fills about a point of the other (Van Oosterom and Strackee).
bool surrounds(const Mesh& mesh, const Shell& shell, const Shell& inner, const std::vector<bool>& flips) {
  if (!shell.is_closed || !shell.bounds.contains(inner.bounds)) return false;
  const Vec3& point = mesh.corner(inner.triangles.front(), 0);
  double angle = 0;
  for (const Index triangle : shell.triangles) {
    const Vec3 a = (mesh.corner(triangle, 0) - point).normalized();
    const Vec3 b = (mesh.corner(triangle, 1) - point).normalized();
    const Vec3 c = (mesh.corner(triangle, 2) - point).normalized();
    angle += (flips[triangle] ? -2 : 2) * std::atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
  }
  return std::abs(angle) > 3 * pi;
}

/// Closed shells face outward, but for those within another: as wound against it, they are cavities.
/// Returns the volume.
double mend_winding(Mesh& mesh) {
  std::vector<bool> seen(mesh.triangles.size());
  std::vector<bool> flips(mesh.triangles.size());
  std::vector<Shell> shells;
  for (Index seed = 0; seed < mesh.triangles.size(); ++seed) {
    if (!seen[seed]) shells.push_back(grow_shell(mesh, seed, seen, flips));
  }
  std::erase_if(shells, [](const Shell& shell) { return !shell.is_closed; });
  std::ranges::stable_sort(shells, {}, [](const Shell& shell) { return -std::abs(shell.volume); });
  bool any_turned = false;
  for (auto shell = shells.begin(); shell != shells.end(); ++shell) {
    if (shell->volume >= 0 && !any_turned) continue;
    const auto outer = std::find_if(
        shells.begin(), shell, [&](const Shell& other) { return surrounds(mesh, other, *shell, flips); });
    shell->is_turned = outer == shell ? shell->volume < 0 : outer->is_turned;
    if (!shell->is_turned) continue;
    any_turned = true;
    for (const Index triangle : shell->triangles) flips[triangle] = !flips[triangle];
  }
  double volume = 0;
  for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
    const double part = mesh.doubled_area(triangle).dot(mesh.corner(triangle, 0) - mesh.vertices[0]) / 6;
    volume += flips[triangle] ? -part : part;
  }
  bool any_flipped = false;
  const bool is_inside_out = volume < 0 && shells.empty();
  for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
    if (flips[triangle] == is_inside_out) continue;
    std::swap(mesh.triangles[triangle][1], mesh.triangles[triangle][2]);
    any_flipped = true;
  }
  if (any_flipped) connect(mesh);
  return is_inside_out ? -volume : volume;
}

}  // namespace

Mesh::Mesh(const TriangleMesh& input, const MeshOptions& options)
    : source_vertex_count(count_of(input.vertices)) {
  const double diagonal = check_input(input);
  const auto prepare = [&](double distance) {
    weld(input, distance, *this);
    connect(*this);
    is_solid = mend_winding(*this) > 1e-12 * std::pow(diagonal, 3) && open_edges == 0;
    return is_solid;
  };
  if (!options.weld) {
    prepare(-1);
  } else if (!prepare(weld_distance * diagonal) && !prepare(loose_weld_distance * diagonal)) {
    prepare(weld_distance * diagonal);
  }
  double area = 0;
  for (Index triangle = 0; triangle < triangles.size(); ++triangle) area += doubled_area(triangle).norm();
  if (!(area > 1e-12 * square(diagonal)) || diagonal < 1 / farthest_vertex) {
    throw InputError("faces",
                     "every triangle has collapsed to a line or a point. Check the vertices and the scale.");
  }
  tree = MeshTree(vertices, triangles, options.tree.value_or(default_tree));
}

Aabb Mesh::bounds() const {
  Aabb box;
  for (const Vec3& vertex : vertices) box.include(vertex);
  return box;
}

}  // namespace jounce::collision::detail
