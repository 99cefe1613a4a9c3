// Makes a shape of a medial mesh.
#include "surface.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "../implicit/contour.hpp"
#include "jounce/collision/detail/medial_source.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision {
namespace detail::medial {
namespace {

class UnionField final : public implicit::Field {
 public:
  explicit UnionField(const Skeleton& skeleton) : skeleton_(skeleton) {}

  [[nodiscard]] implicit::Sample sample(const Vec3& point) const override {
    const Gap gap = skeleton_.nearest(point).gap;
    return {gap.distance, gap.normal};
  }

 private:
  const Skeleton& skeleton_;
};

/// Wires and specks slip through the contouring, and leave it far from the surface. They are then wrapped.
void wrap_thin_parts(MedialMesh mesh, const Aabb& bounds, const CurvedOptions& options, Tessellation& found) {
  const double size = bounds.size().norm();
  if (found.deviation <= std::max(0.01 * size, options.tolerance.value_or(0))) return;
  const double least_radius = 2e-3 * size;
  const double added = least_radius - std::ranges::min(mesh.spheres, {}, &MedialSphere::radius).radius;
  if (added <= 0) return;
  for (MedialSphere& sphere : mesh.spheres) sphere.radius = std::max(sphere.radius, least_radius);
  const Skeleton thickened(mesh);
  Tessellation wrapped =
      implicit::contour(UnionField(thickened), thickened.bounds(), options.tolerance).tessellation;
  wrapped.deviation += added;
  if (!wrapped.mesh.triangles.empty() && wrapped.deviation < found.deviation) found = std::move(wrapped);
}

class Surface final : public Curved {
 public:
  struct Meshed {
    LeafMesh::Made mesh;
    Volume volume;
  };

  explicit Surface(MedialSource source) : source_(std::move(source)), skeleton_(source_.mesh) {}

  [[nodiscard]] std::string_view type() const override { return "medial"; }
  [[nodiscard]] ClosestPoint nearest(const Vec3& point) const override { return skeleton_.closest(point); }
  [[nodiscard]] std::optional<RayHit> cast_ray(const Ray& ray) const override {
    return skeleton_.cast_ray(ray);
  }
  [[nodiscard]] Volume measure() const override { return meshed().volume; }
  [[nodiscard]] std::optional<Aabb> bounds(const Mat3& axes, const Vec3& origin) const override {
    Aabb box;
    for (const MedialSphere& sphere : source_.mesh.spheres)
      box.include(Aabb::around(origin + axes * sphere.center, Vec3::Constant(sphere.radius)));
    return box;
  }

  [[nodiscard]] const MedialSource& source() const { return source_; }
  [[nodiscard]] const Skeleton& skeleton() const { return skeleton_; }
  [[nodiscard]] const Meshed& meshed() const {
    return meshed_.get([&] {
      implicit::Contour made =
          implicit::contour(UnionField(skeleton_), skeleton_.bounds(), source_.options.tolerance);
      if (made.tessellation.mesh.triangles.empty())
        throw InputError("spheres",
                         "the radii are too small beside the whole. Thicken it, or set a finer tolerance.");
      wrap_thin_parts(source_.mesh, skeleton_.bounds(), source_.options, made.tessellation);
      return std::make_shared<const Meshed>(Meshed{prepare(made.tessellation), made.volume});
    });
  }

 private:
  MedialSource source_;
  Skeleton skeleton_;
  Lazy<Meshed> meshed_;
};

template <class Pieces>
void check_corners(const char* key, const Pieces& pieces, std::size_t sphere_count) {
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Index corner = std::ranges::max(pieces[i]);
    if (corner < sphere_count) continue;
    throw InputError(
        fmt::format("{}.{}", key, i),
        fmt::format("there is no sphere {}. Name one of the {}, counted from 0.", corner, sphere_count));
  }
}

void check_mesh(const MedialMesh& mesh) {
  // As for any other shape: within these bounds the inertia does not overflow.
  constexpr double shortest = 1e-12;
  constexpr double longest = 1e12;
  if (mesh.spheres.empty()) throw InputError("spheres", "there are no spheres. Give at least one.");
  for (std::size_t i = 0; i < mesh.spheres.size(); ++i) {
    const auto& [centre, radius] = mesh.spheres[i];
    if (centre.norm() <= longest && radius >= 0 && radius <= longest) continue;
    throw InputError(
        fmt::format("spheres.{}", i),
        fmt::format("found the centre ({:g}, {:g}, {:g}) and the radius {:g}. Give a radius of 0 "
                    "or more, and finite lengths within {:g} m.",
                    centre.x(), centre.y(), centre.z(), radius, longest));
  }
  if (const double largest = std::ranges::max(mesh.spheres, {}, &MedialSphere::radius).radius;
      largest < shortest) {
    throw InputError("spheres",
                     fmt::format("the largest radius is {:g}, so there is no solid. Give at least one "
                                 "sphere a radius above {:g} m.",
                                 largest, shortest));
  }
  check_corners("cones", mesh.cones, mesh.spheres.size());
  check_corners("slabs", mesh.slabs, mesh.spheres.size());
}

const Surface* surface_of(const Leaf& leaf) { return dynamic_cast<const Surface*>(leaf.curved.get()); }

}  // namespace

const Skeleton* skeleton_of(const Leaf& leaf) {
  const Surface* surface = surface_of(leaf);
  return surface != nullptr ? &surface->skeleton() : nullptr;
}

}  // namespace detail::medial

const detail::MedialSource* detail::medial_source(const Leaf& leaf) {
  const medial::Surface* surface = medial::surface_of(leaf);
  return surface != nullptr ? &surface->source() : nullptr;
}

Shape Shape::medial(const MedialMesh& mesh, const CurvedOptions& options) {
  namespace medial = detail::medial;
  medial::check_mesh(mesh);
  const auto surface = std::make_shared<const medial::Surface>(detail::MedialSource{mesh, options});
  detail::implicit::require_near_origin(surface->skeleton().bounds());
  // A tolerance that cannot be met is refused now.
  if (options.tolerance) (void)surface->meshed();
  const detail::LeafMesh triangles([surface] { return surface->meshed().mesh; });
  return Shape(detail::Geometry({{.kind = detail::Kind::mesh, .mesh = triangles, .curved = surface}}));
}

}  // namespace jounce::collision
