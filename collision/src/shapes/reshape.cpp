#include "reshape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "../curved/scaled.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision::detail {
namespace {

// The range in which Shape's factories work.
constexpr double least_reshaped_size = 1e-12;
constexpr double most_reshaped_size = 1e12;

/// But for the rounding of a part's rotation.
bool is_same_map(const Mat3& map, const Vec3& diagonal) {
  return (map - Mat3(diagonal.asDiagonal())).norm() <= 1e-12 * diagonal.minCoeff();
}

std::shared_ptr<const Polytope> stretched_polytope(const Polytope& original, const Mat3& map) {
  auto solid = std::make_shared<Polytope>(original);
  for (Vec3& vertex : solid->vertices) vertex = map * vertex;
  for (Vec3& point : solid->points) point = map * point;
  const Mat3 normal_map = map.inverse().transpose();
  for (Polytope::Face& face : solid->faces) {
    const Vec3 normal = normal_map * face.normal;
    face.normal = normal.normalized();
    face.offset /= normal.norm();
  }
  return solid;
}

std::shared_ptr<const Mesh> stretched_mesh(const Mesh& original, const Mat3& map) {
  auto mesh = std::make_shared<Mesh>(original);
  for (Vec3& vertex : mesh->vertices) vertex = map * vertex;
  if (mesh->tree.is_oriented()) {
    mesh->tree = MeshTree(mesh->vertices, mesh->triangles, TreeBoxes::oriented);
  } else {
    mesh->tree.refit(mesh->vertices, mesh->triangles);
  }
  return mesh;
}

void require_round_after(const Leaf& leaf, const Mat3& map) {
  const bool is_cylinder = leaf.kind == Kind::cylinder;
  if (is_same_map(map, {map(0, 0), map(0, 0), is_cylinder ? map(2, 2) : map(0, 0)})) return;
  throw InputError("scale",
                   fmt::format("a {} would not stay round. Give it one factor {}, or make it a "
                               "convex hull or a mesh.",
                               is_cylinder                 ? "cylinder"
                               : leaf.kind == Kind::sphere ? "sphere"
                                                           : "capsule",
                               is_cylinder ? "for both directions across its axis" : "for all axes"));
}

Leaf stretched_leaf(const Leaf& original, const Mat3& shape_map) {
  const Mat3 turn = original.pose.orientation.toRotationMatrix();
  const Mat3 map = turn.transpose() * shape_map * turn;
  Leaf leaf{.kind = original.kind, .pose = {shape_map * original.pose.position, original.pose.orientation}};
  // No width shrinks by more than this.
  leaf.least_width = original.thickness() / map.inverse().cwiseAbs().rowwise().sum().maxCoeff();
  if (original.curved) {
    if (!is_same_map(map, Vec3::Constant(map(0, 0)))) {
      throw InputError(
          "scale",
          fmt::format("a {} shape takes one factor for all axes. Give it one, or make the shape anew.",
                      original.curved->type()));
    }
    leaf.curved = scaled_surface(original, map(0, 0));
  }
  if (original.mesh) {
    leaf.mesh = LeafMesh(stretched_mesh(*original.mesh, map), leaf.least_width,
                         std::abs(map(0, 0)) * original.mesh.deviation());
  } else if (original.kind == Kind::hull) {
    leaf.polytope = stretched_polytope(*original.polytope, map);
  } else if (original.kind == Kind::box && !is_same_map(map, map.diagonal())) {
    std::vector<Vec3> corners = original.polytope->vertices;
    for (Vec3& corner : corners) corner = map * corner;
    leaf.kind = Kind::hull;
    leaf.polytope = std::make_shared<const Polytope>(Polytope::hull(corners));
  } else if (original.kind == Kind::box) {
    leaf.half_size = map * original.half_size;
    leaf.polytope = std::make_shared<const Polytope>(Polytope::box(leaf.half_size));
  } else {
    require_round_after(original, map);
    leaf.radius = map(0, 0) * original.radius;
    leaf.half_size.z() = map(2, 2) * original.half_size.z();
  }
  return leaf;
}

}  // namespace

Shape stretched(const Shape& shape, const Mat3& map) {
  const Geometry& geometry = shape.geometry();
  if (geometry.is_plane() || map == Mat3::Identity()) return shape;
  const Vec3 size = map.cwiseAbs() * geometry.tree().bounds().size();
  if (!(size.maxCoeff() >= least_reshaped_size && size.maxCoeff() <= most_reshaped_size)) {
    throw InputError("scale", fmt::format("the shape would be {:g} m long. Keep it between {:g} and {:g}.",
                                          size.maxCoeff(), least_reshaped_size, most_reshaped_size));
  }
  std::vector<Leaf> leaves;
  leaves.reserve(geometry.leaves().size());
  for (const Leaf& leaf : geometry.leaves()) leaves.push_back(stretched_leaf(leaf, map));
  return Shape(Geometry(std::move(leaves)));
}

Shape deformed(const Shape& shape, std::span<const Vec3> vertices) {
  const Leaf& original = shape.geometry().leaves().front();
  if (shape.geometry().leaves().size() != 1 || !original.mesh || original.curved) {
    throw InputError("vertices", "this object is not a mesh. Make its shape with Shape::mesh.");
  }
  if (vertices.size() != original.mesh->source_vertex_count) {
    throw InputError("vertices", fmt::format("found {}. Give all {} that the mesh was made from.",
                                             vertices.size(), original.mesh->source_vertex_count));
  }
  auto mesh = std::make_shared<Mesh>(*original.mesh);
  for (std::size_t i = 0; i < mesh->vertices.size(); ++i) {
    mesh->vertices[i] = vertices[mesh->source_vertices[i]];
    if ((mesh->vertices[i].array().abs() <= most_reshaped_size).all()) continue;
    throw InputError(fmt::format("vertices.{}", mesh->source_vertices[i]),
                     "a coordinate is not finite, or is beyond 1e12. Give numbers in metres.");
  }
  mesh->tree.refit(mesh->vertices, mesh->triangles);
  return Shape(
      Geometry({{.kind = Kind::mesh, .pose = original.pose, .mesh = LeafMesh(mesh, original.thickness())}}));
}

Ball ball_around(const Geometry& geometry) {
  if (geometry.is_plane()) return {};
  double rounding = 0;
  for (const Leaf& leaf : geometry.leaves()) rounding = std::max(rounding, leaf.rounding());
  const Vec3 centre = geometry.tree().bounds().centre();
  return {centre, geometry.core_radius_about(centre) + rounding};
}

ScaledShape::ScaledShape(Shape unscaled, const Vec3& factors)
    : original(std::move(unscaled)),
      scale(factors),
      shape(stretched(original, factors.asDiagonal())),
      ball(ball_around(shape.geometry())),
      half_size(shape.geometry().is_plane() ? Vec3(0, 0, 0)
                                            : Vec3(shape.geometry().tree().bounds().size() / 2)),
      is_hull(shape.geometry().leaves().size() == 1 && shape.geometry().leaves().front().kind == Kind::hull) {
}

std::shared_ptr<const ScaledShape> ScaledShapes::get(const Shape& shape, const Vec3& scale) {
  if (!(scale.array() >= least_reshaped_size && scale.array() <= most_reshaped_size).all()) {
    throw InputError(
        "scale", fmt::format("found [{:g}, {:g}, {:g}]. Give three factors between {:g} and {:g}.", scale.x(),
                             scale.y(), scale.z(), least_reshaped_size, most_reshaped_size));
  }
  if (known_.size() > 2 * size_after_purge_) {
    std::erase_if(known_, [](const auto& entry) { return entry.second.expired(); });
    size_after_purge_ = known_.size();
  }
  auto& known = known_[{&shape.geometry(), {scale.x(), scale.y(), scale.z()}}];
  auto scaled = known.lock();
  if (!scaled) {
    scaled = std::make_shared<const ScaledShape>(shape, scale);
    known = scaled;
  }
  return scaled;
}

}  // namespace jounce::collision::detail
