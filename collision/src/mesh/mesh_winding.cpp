#include "mesh_winding.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "jounce/core/error.hpp"
#include "mesh_line.hpp"

namespace jounce::collision::detail {
namespace {

/// Each shell is tried against all those around it, so the time grows with the square of this.
constexpr std::size_t deepest_shell = 100;

void flip_triangle(Mesh& mesh, Index triangle) {
  std::swap(mesh.triangles[triangle][1], mesh.triangles[triangle][2]);
  std::swap(mesh.twins[3 * triangle], mesh.twins[3 * triangle + 2]);
  for (const Index edge : {3 * triangle, 3 * triangle + 2}) {
    if (mesh.twins[edge] != no_index) mesh.twins[mesh.twins[edge]] = edge;
  }
}

/// Counts the edges that these triangles do not run along equally often both ways.
Index count_open_edges(const Mesh& mesh, std::span<const Index> triangles) {
  std::vector<std::pair<Index, Index>> runs;
  for (const Index triangle : triangles) {
    for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      if (mesh.twins[edge] != no_index && mesh.tail(mesh.twins[edge]) == mesh.head(edge)) continue;
      runs.emplace_back(mesh.tail(edge), mesh.head(edge));
    }
  }
  const auto either_way = [](const auto& run) { return std::minmax({run.first, run.second}); };
  std::ranges::sort(runs, {}, either_way);
  Index open = 0;
  for (std::size_t first = 0, end = 0; first < runs.size(); first = end) {
    int balance = 0;
    for (; end < runs.size() && either_way(runs[end]) == either_way(runs[first]); ++end) {
      balance += runs[end].first < runs[end].second ? 1 : -1;
    }
    if (balance != 0) ++open;
  }
  return open;
}

/// Collects the connected component of `seed`, and gives it the winding of its majority.
void grow_piece(Mesh& mesh, Index seed, std::vector<bool>& seen, std::vector<Index>& piece) {
  piece.assign(1, seed);
  seen[seed] = true;
  double agreeing_area = mesh.doubled_area(seed).norm();
  for (std::size_t i = 0; i < piece.size(); ++i) {
    const Index triangle = piece[i];
    for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      const Index twin = mesh.twins[edge];
      if (twin == no_index || seen[twin / 3]) continue;
      const bool agrees = mesh.tail(twin) != mesh.tail(edge);
      agreeing_area += (agrees ? 1 : -1) * mesh.doubled_area(twin / 3).norm();
      if (!agrees) flip_triangle(mesh, twin / 3);
      seen[twin / 3] = true;
      piece.push_back(twin / 3);
    }
  }
  if (agreeing_area >= 0) return;
  for (const Index triangle : piece) flip_triangle(mesh, triangle);
}

/// A closed surface.
struct Shell {
  std::vector<Index> triangles;
  Aabb bounds = {};
  double volume = 0;  ///< Negative if it is wound inward.
  Index largest = 0;  ///< Triangle.
  bool is_cavity = false;

  Shell(const Mesh& mesh, std::vector<Index> piece) : triangles(std::move(piece)), largest(triangles[0]) {
    for (const Index triangle : triangles) {
      const Vec3 area = mesh.doubled_area(triangle);
      volume += area.dot(mesh.corner(triangle, 0) - mesh.corner(triangles[0], 0)) / 6;
      if (area.squaredNorm() > mesh.doubled_area(largest).squaredNorm()) largest = triangle;
      for (Index k = 0; k < 3; ++k) bounds.include(mesh.corner(triangle, k));
    }
  }
};

/// Finds which shells are cavities. They must be in order of falling size.
class Nesting {
 public:
  Nesting(const Mesh& mesh, std::vector<Shell>& shells, double diagonal)
      : mesh_(mesh),
        shells_(shells),
        diagonal_(diagonal),
        tree_(mesh.vertices, mesh.triangles, TreeBoxes::axis_aligned),
        shell_of_(mesh.triangles.size()) {
    for (Index shell = 0; shell < shells.size(); ++shell) {
      for (const Index triangle : shells[shell].triangles) shell_of_[triangle] = shell;
    }
  }

  /// Some programs wind a cavity outward like any other shell. Two solids that are wound alike and touch or
  /// cross are parts of an assembly.
  void mark_cavities() {
    for (Index inner = 1; inner < shells_.size(); ++inner) {
      for (const Index outer : shells_around(inner)) {
        const bool is_wound_against = (shells_[inner].volume < 0) != (shells_[outer].volume < 0);
        if (!is_wound_against && touch(inner, outer)) continue;
        shells_[inner].is_cavity = !shells_[outer].is_cavity;
        break;
      }
    }
  }

 private:
  /// Those that a ray from it crosses an odd number of times; the smallest first.
  [[nodiscard]] std::vector<Index> shells_around(Index inner) const {
    std::vector<Index> crossed;
    follow_line(mesh_, tree_, middle_of_triangle(mesh_, shells_[inner].largest), slant_direction(), diagonal_,
                [&](Index triangle, double along) {
                  const Index outer = shell_of_[triangle];
                  if (along > 0 && outer < inner && shells_[outer].bounds.contains(shells_[inner].bounds))
                    crossed.push_back(outer);
                });
    std::ranges::sort(crossed, std::greater());
    std::vector<Index> odd;
    for (const Index shell : crossed) {
      if (!odd.empty() && odd.back() == shell) {
        odd.pop_back();
      } else {
        odd.push_back(shell);
      }
    }
    if (odd.size() <= deepest_shell) return odd;
    throw InputError("faces", fmt::format("a shell lies within more than {} others. Remove the inner shells.",
                                          deepest_shell));
  }

  [[nodiscard]] bool pierces(Index triangle, Index other) const {
    for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      const Vec3& tail = mesh_.vertices[mesh_.tail(edge)];
      const auto along = line_meets(mesh_, other, tail, mesh_.vertices[mesh_.head(edge)] - tail);
      if (along && std::abs(*along - 0.5) <= 0.5 + 1e-6) return true;
    }
    return false;
  }

  [[nodiscard]] bool touch(Index inner, Index outer) const {
    return std::ranges::any_of(shells_[inner].triangles, [&](Index triangle) {
      Aabb box;
      for (Index k = 0; k < 3; ++k) box.include(mesh_.corner(triangle, k));
      bool found = false;
      tree_.search(
          [&](Index node) {
            return !found && tree_.gap(node, box.centre(), Mat3::Identity(), box.size() / 2) <= 0;
          },
          [&](Index other) {
            found = shell_of_[other] == outer && (pierces(triangle, other) || pierces(other, triangle));
          });
      return found;
    });
  }

  const Mesh& mesh_;
  std::vector<Shell>& shells_;
  double diagonal_;
  MeshTree tree_;
  std::vector<Index> shell_of_;
};

}  // namespace

void mend_winding(Mesh& mesh, double diagonal) {
  std::vector<bool> seen(mesh.triangles.size());
  std::vector<Shell> shells;
  std::vector<Index> piece;
  std::vector<Index> rest;
  for (Index seed = 0; seed < mesh.triangles.size(); ++seed) {
    if (seen[seed]) continue;
    grow_piece(mesh, seed, seen, piece);
    if (piece.size() > 1 && count_open_edges(mesh, piece) == 0) {
      shells.emplace_back(mesh, piece);
    } else {
      rest.insert(rest.end(), piece.begin(), piece.end());
    }
  }
  // Solids that share a face come apart there into open pieces, which together are closed.
  mesh.open_edges = count_open_edges(mesh, rest);
  mesh.is_solid = false;
  if (mesh.open_edges > 0) return;
  if (!rest.empty()) shells.emplace_back(mesh, std::move(rest));

  std::ranges::stable_sort(shells, {}, [](const Shell& shell) { return -std::abs(shell.volume); });
  mesh.is_solid = !shells.empty() && std::abs(shells.front().volume) > 1e-12 * std::pow(diagonal, 3);
  if (!mesh.is_solid) return;
  if (shells.size() > 1) Nesting(mesh, shells, diagonal).mark_cavities();
  double volume = 0;
  for (const Shell& shell : shells) {
    volume += (shell.is_cavity ? -1 : 1) * std::abs(shell.volume);
    if ((shell.volume < 0) == shell.is_cavity) continue;
    for (const Index triangle : shell.triangles) flip_triangle(mesh, triangle);
  }
  mesh.is_solid = volume > 1e-12 * std::pow(diagonal, 3);
}

}  // namespace jounce::collision::detail
