#include "contour.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "half_edge_mesh.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision::detail::implicit {
namespace {

/// Of the diagonal.
constexpr double usual_tolerance = 1e-3;
constexpr double usual_turn = 0.5;
constexpr std::size_t usual_cells = 400'000;
constexpr std::size_t most_cells = 2'000'000;
/// Leaves room for the margin that measure_contour() adds.
constexpr double working_share = 0.8;
/// Of the distance from the origin. It leaves seven digits for the solid's own form.
constexpr double least_size_share = 1e-9;

/// Points of opaque surfaces that the mesh might miss: a sample of the fine mesh's vertices, and of the
/// places that the grid left unresolved.
std::vector<Vec3> witnesses_of(const Solid& solid, const Grid& grid, const HalfEdgeMesh& boundary) {
  constexpr Index most = 10'000;
  std::vector<Vec3> witnesses;
  for (Index corner = 0; corner < boundary.corners.size(); corner += count_of(boundary.corners) / most + 1) {
    if (solid.is_opaque(boundary.surfaces[corner / 3])) witnesses.push_back(boundary.point(corner));
  }
  for (std::size_t i = 0; i < grid.unresolved().size(); i += grid.unresolved().size() / most + 1) {
    const auto& [start, surface] = grid.unresolved()[i];
    const std::optional<Vec3> point =
        solid.intersection({&surface, 1}, start, 1e-7 * boundary.diagonal + boundary.noise);
    if (point && solid.is_bounded_by(surface, *point)) witnesses.push_back(*point);
  }
  return witnesses;
}

/// Nothing if it takes too many cells.
std::optional<Contour> attempt(const Solid& solid, const Aabb& bounds, Fineness fineness) {
  fineness.tolerance *= working_share;
  Grid grid(solid, bounds, fineness);
  if (!grid.is_complete()) return {};
  HalfEdgeMesh boundary = cut_cells(solid, grid, bounds);
  const std::vector<Vec3> witnesses = witnesses_of(solid, grid, boundary);
  sharpen(solid, boundary);
  close_up(boundary);
  coarsen(solid, boundary, fineness.tolerance);
  return measure_contour(solid, boundary, witnesses);
}

double mean_thickness(const Contour& contour) {
  const TriangleMesh& mesh = contour.tessellation.mesh;
  double area = 0;
  for (const auto& [a, b, c] : mesh.triangles)
    area += (mesh.vertices[b] - mesh.vertices[a]).cross(mesh.vertices[c] - mesh.vertices[a]).norm() / 2;
  return area > 0 ? 2 * contour.volume.volume / area : infinity;
}

Contour contour_by_default(const Solid& solid, const Aabb& bounds) {
  const double usual = usual_tolerance * bounds.size().norm();
  if (std::optional<Contour> first = attempt(solid, bounds, {usual, usual_turn, usual_cells})) {
    const double thickness = mean_thickness(*first);
    if (first->tessellation.deviation <= 0.04 * thickness) return *first;
    const double finer = std::clamp(0.025 * thickness, usual / 8, usual);
    return attempt(solid, bounds, {finer, usual_turn, usual_cells}).value_or(*first);
  }
  if (auto coarse = attempt(solid, bounds, {2 * usual, 2 * usual_turn, most_cells})) return *coarse;
  throw InputError(
      "the solid has too much fine detail for its size to be meshed. Simplify it, or make it "
      "a compound of smaller solids.");
}

Contour contour_within(const Solid& solid, const Aabb& bounds, double tolerance) {
  const double usual = usual_tolerance * bounds.size().norm();
  const auto refusal = [&] {
    return InputError("tolerance",
                      fmt::format("found {:g}, which would take too many triangles. Write a larger "
                                  "one, or leave it out for about {:.2g}.",
                                  tolerance, usual));
  };
  if (tolerance < usual / 8 &&
      Grid(solid, bounds, {usual, usual_turn, usual_cells}).cells_at(working_share * tolerance) > most_cells)
    throw refusal();
  // A looser tolerance would lose the solid's form.
  double aim = std::min(tolerance, 10 * usual);
  std::optional<Contour> best;
  for (int round = 0; round < 3; ++round, aim *= 0.6) {
    std::optional<Contour> found = attempt(solid, bounds, {aim, usual_turn, most_cells});
    if (!found) break;
    if (!best || found->tessellation.deviation < best->tessellation.deviation) best = std::move(found);
    if (best->tessellation.deviation <= tolerance) break;
  }
  if (!best) throw refusal();
  return *best;
}

}  // namespace

void require_near_origin(const Aabb& bounds) {
  if (bounds.size().norm() < least_size_share * bounds.centre().norm()) {
    throw InputError(
        fmt::format("the solid is {:.3g} m across and {:.3g} m from its origin, so rounding blurs it. "
                    "Move it nearer, and give the body that position.",
                    bounds.size().norm(), bounds.centre().norm()));
  }
}

Contour contour(const Solid& solid, const Aabb& bounds, std::optional<double> tolerance) {
  require_near_origin(bounds);
  if (!tolerance) return contour_by_default(solid, bounds);
  if (!(*tolerance > 0 && *tolerance < infinity)) {
    throw InputError(
        "tolerance",
        fmt::format("found {:g}. Write a positive length in metres, or leave it out.", *tolerance));
  }
  return contour_within(solid, bounds, *tolerance);
}

Contour contour(const Field& field, const Aabb& bounds, std::optional<double> tolerance) {
  return contour(Solid{{&field}, {Term{}}}, bounds, tolerance);
}

}  // namespace jounce::collision::detail::implicit
