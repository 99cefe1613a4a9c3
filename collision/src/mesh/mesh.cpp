// Welds a mesh and finds its neighbours.
#include "jounce/collision/detail/mesh.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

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

/// The vertices that a sweep along a slanting line has kept. They are chained by their cell across that line,
/// so that a fine part of a large mesh, which the sweep meets all at once, is not searched from end to end.
class KeptVertices {
 public:
  KeptVertices(const TriangleMesh& input, double distance)
      : vertices_(input.vertices),
        origin_(input.vertices[input.triangles[0][0]]),
        distance_(distance),
        newest_(std::bit_ceil(std::min<std::size_t>(vertices_.size(), 1U << 16U)), no_index) {}

  [[nodiscard]] double along(Index vertex) const { return slant_.dot(vertices_[vertex] - origin_); }

  /// The latest within the distance; failing that the vertex itself, which is then kept. They must come in
  /// order.
  Index stand_in(double along, Index vertex) {
    const Vec3 arm = (vertices_[vertex] - origin_) / distance_;
    const Eigen::Array2d place(u_.dot(arm), v_.dot(arm));
    const Cell low = cell_at(place - 1.001);
    const Cell high = cell_at(place + 1.001);
    Index found = no_index;
    for (std::int64_t x = low.x(); x <= high.x(); ++x) {
      for (std::int64_t y = low.y(); y <= high.y(); ++y) {
        for (Index i = chain({x, y}); i != no_index && kept_[i].along >= along - distance_;
             i = kept_[i].older) {
          if ((vertices_[kept_[i].vertex] - vertices_[vertex]).norm() > distance_) continue;
          found = found == no_index ? i : std::max(found, i);
          break;
        }
      }
    }
    if (found != no_index) return kept_[found].vertex;
    kept_.push_back({along, vertex, std::exchange(chain(cell_at(place)), count_of(kept_))});
    return vertex;
  }

 private:
  using Cell = Eigen::Array<std::int64_t, 2, 1>;
  struct Kept {
    double along;
    Index vertex;
    Index older;
  };

  static Cell cell_at(const Eigen::Array2d& place) { return (place / 8).cast<std::int64_t>(); }
  Index& chain(const Cell& cell) {
    return newest_[static_cast<std::size_t>(cell.x() * 40503 + cell.y()) & (newest_.size() - 1)];
  }

  const std::vector<Vec3>& vertices_;
  Vec3 origin_;
  double distance_;
  Vec3 slant_ = slant_direction();
  Vec3 u_ = slant_.unitOrthogonal();
  Vec3 v_ = slant_.cross(u_);
  std::vector<Index> newest_;
  std::vector<Kept> kept_;
};

/// For each vertex in use, the representative of all within `distance` of it.
std::vector<Index> representatives(const TriangleMesh& input, double distance) {
  std::vector<Index> chosen = unwelded_vertices(input);
  KeptVertices kept(input, distance);
  std::vector<std::pair<double, Index>> order;
  order.reserve(chosen.size());
  for (const Index vertex : chosen) {
    if (vertex != no_index) order.emplace_back(kept.along(vertex), vertex);
  }
  std::ranges::sort(order);
  for (const auto& [along, vertex] : order) chosen[vertex] = kept.stand_in(along, vertex);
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
  if (diagonal >= 1 / farthest_vertex) assemble(input, options.weld, diagonal, *this);
  double area = 0;
  for (Index triangle = 0; triangle < triangles.size(); ++triangle) area += doubled_area(triangle).norm();
  if (!(area > 1e-12 * square(diagonal))) {
    throw InputError("faces",
                     "every triangle has collapsed to a line or a point. Check the vertices and the scale.");
  }
  tree = MeshTree(vertices, triangles, options.tree_boxes.value_or(default_tree));
}

Index Mesh::lowest_corner(const Vec3& up, double slack) const {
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
    if (first.first < lowest.first - slack) self(self, first.second);
    if (second.first < lowest.first - slack) self(self, second.second);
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
