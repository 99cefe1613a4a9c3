// The making of shapes, from arrays and from files.
#include "cases.hpp"
#include "jounce/collision/csg.hpp"
#include "jounce/collision/medial.hpp"
#include "jounce/collision/mesh_file.hpp"
#include "jounce/collision/patches.hpp"
#include "jounce/core/error.hpp"

namespace jounce::python {
namespace {

using collision::Csg;
using collision::Shape;
using Indices = py::array_t<std::uint32_t, py::array::c_style | py::array::forcecast>;
using Numbers = std::vector<double>;
/// The members of a collision::Patch, in order.
using PatchParts =
    std::tuple<Array, std::vector<Numbers>, std::array<Numbers, 2>, std::optional<std::array<int, 2>>>;

std::vector<Vec3> copy_of(std::span<const Vec3> points) { return {points.begin(), points.end()}; }

template <std::size_t Width>
std::vector<std::array<std::uint32_t, Width>> corners_of(const Indices& indices) {
  std::vector<std::array<std::uint32_t, Width>> rows(row_count(indices, Width));
  for (std::size_t i = 0; i < rows.size(); ++i)
    std::copy_n(indices.data() + Width * i, Width, rows[i].begin());
  return rows;
}

template <std::size_t Width>
Array array_of_corners(const std::vector<std::array<std::uint32_t, Width>>& rows) {
  Table table;
  for (const auto& row : rows) table.add(row);
  return std::move(table).to_rows(Width);
}

Shape mesh_of(const Array& vertices, const Indices& faces, bool weld) {
  const collision::TriangleMesh mesh{copy_of(points_of(vertices)), corners_of<3>(faces)};
  return without_gil([&] { return Shape::mesh(mesh, {.weld = weld}); });
}

Shape compound_of(const std::vector<Shape>& shapes, const Array& poses) {
  if (row_count(poses, pose_width) != shapes.size()) throw InputError("give one pose for each part.");
  std::vector<collision::Part> parts;
  parts.reserve(shapes.size());
  for (const Shape& shape : shapes)
    parts.push_back({shape, pose_at(poses.data() + pose_width * parts.size())});
  return Shape::compound(parts);
}

Shape medial_of(const Array& spheres, const Indices& cones, const Indices& slabs,
                std::optional<double> tolerance) {
  collision::MedialMesh mesh{.cones = corners_of<2>(cones), .slabs = corners_of<3>(slabs)};
  mesh.spheres.resize(row_count(spheres, 4));
  for (std::size_t i = 0; i < mesh.spheres.size(); ++i)
    mesh.spheres[i] = {Vec3(spheres.data() + 4 * i), spheres.data()[4 * i + 3]};
  return without_gil([&] { return Shape::medial(mesh, {tolerance}); });
}

Shape patches_of(const std::vector<PatchParts>& given, std::optional<double> tolerance) {
  std::vector<collision::Patch> patches;
  for (const auto& [net, weights, knots, degrees] : given) {
    collision::Patch& patch = patches.emplace_back(collision::Patch{{}, weights, knots, degrees});
    const std::span<const Vec3> points = points_of(net);
    const auto width = static_cast<std::size_t>(net.shape(1));
    for (std::size_t first = 0; first + width <= points.size() && width > 0; first += width)
      patch.points.push_back(copy_of(points.subspan(first, width)));
  }
  return without_gil([&] { return Shape::patches(patches, {tolerance}); });
}

py::tuple mesh_in_file(const std::filesystem::path& file) {
  const collision::TriangleMesh mesh = without_gil([&] { return collision::read_mesh(file); });
  Table vertices;
  for (const Vec3& vertex : mesh.vertices) vertices.add(vertex);
  return py::make_tuple(std::move(vertices).to_rows(3), array_of_corners(mesh.triangles));
}

py::tuple medial_in_file(const std::filesystem::path& file) {
  const collision::MedialMesh mesh = without_gil([&] { return collision::read_medial(file); });
  Table spheres;
  for (const collision::MedialSphere& sphere : mesh.spheres) spheres.add(sphere.center, sphere.radius);
  return py::make_tuple(std::move(spheres).to_rows(4), array_of_corners(mesh.cones),
                        array_of_corners(mesh.slabs));
}

/// The files hold only Bezier patches, so their control nets say all.
py::list nets_in_file(const std::filesystem::path& file) {
  py::list nets;
  for (const collision::Patch& patch : without_gil([&] { return collision::read_patches(file); })) {
    Table net;
    for (const std::vector<Vec3>& row : patch.points) {
      for (const Vec3& point : row) net.add(point);
    }
    nets.append(std::move(net).to_array({std::ssize(patch.points), std::ssize(patch.points.front()), 3}));
  }
  return nets;
}

void bind_csg(py::module_& module) {
  py::class_<Csg>(module, "Csg", py::is_final())
      .def_static("sphere", &Csg::sphere)
      .def_static("box", [](const Array& size) { return Csg::box(vector_of(size)); })
      .def_static("cylinder", &Csg::cylinder)
      .def_static("capsule", &Csg::capsule)
      .def_static("cone", &Csg::cone)
      .def_static("torus", &Csg::torus)
      .def_static("half_space", &Csg::half_space)
      .def_static("union_of", &Csg::union_of)
      .def_static("intersection_of", &Csg::intersection_of)
      .def_static("difference_of", &Csg::difference_of)
      .def("placed", [](const Csg& solid, const Array& pose) { return solid.placed(pose_of(pose)); });
  module.def("csg", [](const Csg& solid, std::optional<double> tolerance) {
    return without_gil([&] { return Shape::csg(solid, {tolerance}); });
  });
}

}  // namespace

void bind_shapes(py::module_& module) {
  const py::class_<Shape> shape(module, "Shape", py::is_final());
  module.def("plane", &Shape::plane);
  module.def("sphere", &Shape::sphere);
  module.def("box", [](const Array& size) { return Shape::box(vector_of(size)); });
  module.def("capsule", &Shape::capsule);
  module.def("cylinder", &Shape::cylinder);
  module.def("convex", [](const Array& points) { return Shape::convex(copy_of(points_of(points))); });
  module.def("mesh", &mesh_of);
  module.def("compound", &compound_of);
  module.def("medial", &medial_of);
  module.def("patches", &patches_of);
  bind_csg(module);
  module.def("read_mesh", &mesh_in_file);
  module.def("read_medial", &medial_in_file);
  module.def("read_patches", &nets_in_file);
}

}  // namespace jounce::python
