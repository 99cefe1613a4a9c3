// Makes a shape of patches: how fine its mesh is, whether it is a solid, and which way each piece faces.
#include <fmt/format.h>

#include <algorithm>

#include "cells.hpp"
#include "jounce/collision/detail/patched.hpp"
#include "jounce/core/error.hpp"
#include "stitching.hpp"

namespace jounce::collision {
namespace detail::bezier {
namespace {

// The default tolerance: shares of the size and of the walls' thickness, unless that takes more triangles.
constexpr double size_share = 1e-3;
constexpr double thickness_share = 0.02;
constexpr double usual_triangles = 30'000;
constexpr double most_triangles = 1e6;
// What a grid aims at, so that the deviation, which is sampled more finely and has a margin, comes out
// within.
constexpr double aim = 0.8;

class Surface final : public Patched {
 public:
  Surface(const std::vector<Patch>& patches, const CurvedOptions& options, Cells cells)
      : Patched(patches, options), cells_(std::move(cells)), volume_(integrate(cells_)) {}

  [[nodiscard]] std::string_view type() const override {
    const auto is_plain = [](const Patch& patch) {
      return patch.weights.empty() && patch.knots[0].empty() && patch.knots[1].empty() && !patch.degrees;
    };
    return std::ranges::all_of(patches(), is_plain) ? "bezier" : "nurbs";
  }
  [[nodiscard]] ClosestPoint nearest(const Vec3& point) const override {
    return closest_point(cells_, point);
  }
  [[nodiscard]] std::optional<RayHit> cast_ray(const Ray& ray) const override {
    return first_hit(cells_, ray);
  }
  [[nodiscard]] Volume measure() const override { return volume_; }

 private:
  Cells cells_;
  Volume volume_;
};

/// The pieces' mesh, which only gets finer.
class Mesher {
 public:
  explicit Mesher(const Pieces& pieces) : pieces_(pieces), grids_(pieces.all.begin(), pieces.all.end()) {
    for (Grid& grid : grids_) grid.refine(10 * size_share * pieces.size, pieces.weld());
  }

  [[nodiscard]] double estimate_triangles(double tolerance) const {
    double sum = 0;
    for (const Grid& grid : grids_) sum += grid.estimate_triangles(aim * tolerance);
    return sum;
  }

  /// The least tolerance from this one up that takes no more than `triangles`, or that adds few.
  [[nodiscard]] double affordable(double tolerance, double triangles) const {
    triangles = std::max(triangles, 2 * estimate_triangles(infinity));
    while (estimate_triangles(tolerance) > triangles) tolerance *= 1.2;
    return tolerance;
  }

  Stitched mesh(double tolerance) {
    for (double goal = aim * tolerance;; goal *= 0.7) {
      for (Grid& grid : grids_) grid.refine(goal, pieces_.weld());
      Stitched stitched = stitch(pieces_, grids_);
      if (stitched.tessellation.deviation <= tolerance || goal < tolerance / 4) return stitched;
    }
  }

 private:
  const Pieces& pieces_;
  std::vector<Grid> grids_;
};

Mesh wound(const Stitched& stitched) {
  return {stitched.tessellation.mesh, {.tree_boxes = TreeBoxes::axis_aligned}};
}

Stitched tessellate(const Pieces& pieces, const CurvedOptions& options) {
  if (options.tolerance) {
    const double tolerance = *options.tolerance;
    if (!(tolerance > 0 && tolerance < infinity)) {
      throw InputError("tolerance",
                       fmt::format("found {:g}. Write a positive length in metres, such as {:.2g}.",
                                   tolerance, size_share * pieces.size));
    }
    Mesher mesher(pieces);
    const double least = mesher.affordable(std::max(tolerance, 1e-12 * pieces.size), most_triangles);
    if (least == tolerance) return mesher.mesh(tolerance);
    throw InputError("tolerance",
                     fmt::format("{:g} m would take more than a million triangles. Write {:.2g} or "
                                 "more: the mesh only guides the search.",
                                 tolerance, 1.1 * least));
  }
  Mesher mesher(pieces);
  Stitched stitched = mesher.mesh(mesher.affordable(size_share * pieces.size, usual_triangles));
  const double for_walls =
      mesher.affordable(thickness_share * wall_thickness(wound(stitched)), usual_triangles);
  return for_walls < stitched.tessellation.deviation ? mesher.mesh(for_walls) : stitched;
}

/// Turns each piece to face as its triangles do in the solid.
void face_outward(const Stitched& stitched, const Mesh& solid, Pieces& pieces) {
  const TriangleMesh& given = stitched.tessellation.mesh;
  std::vector<double> agreement(pieces.all.size());
  for (Index triangle = 0; triangle < solid.triangles.size(); ++triangle) {
    const Index source = solid.source_triangles[triangle];
    const auto& [a, b, c] = given.triangles[source];
    const Vec3 area = (given.vertices[b] - given.vertices[a]).cross(given.vertices[c] - given.vertices[a]);
    agreement[stitched.owners[source]] += area.dot(solid.doubled_area(triangle));
  }
  for (std::size_t i = 0; i < agreement.size(); ++i) pieces.all[i].facing = agreement[i] < 0 ? -1 : 1;
}

}  // namespace
}  // namespace detail::bezier

Shape Shape::patches(const std::vector<Patch>& patches, const CurvedOptions& options) {
  namespace bezier = detail::bezier;
  bezier::Pieces pieces = bezier::split_at_knots(patches);
  bezier::Stitched stitched = bezier::tessellate(pieces, options);
  for (Vec3& vertex : stitched.tessellation.mesh.vertices) vertex += pieces.centre;
  const detail::Mesh mesh = bezier::wound(stitched);
  if (mesh.is_solid) bezier::face_outward(stitched, mesh, pieces);
  bezier::Cells cells(std::move(pieces), mesh.is_solid, stitched.gap);
  return detail::curved_shape(std::make_shared<const bezier::Surface>(patches, options, std::move(cells)),
                              stitched.tessellation);
}

}  // namespace jounce::collision
