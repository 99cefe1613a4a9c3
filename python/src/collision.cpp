// Shapes, and queries that take a row of numbers for each case and give a row for each answer.
#include <limits>

#include "jounce/collision/detail/queries.hpp"
#include "jounce/collision/mesh_file.hpp"
#include "jounce/core/error.hpp"
#include "support.hpp"

namespace jounce::python {
namespace {

using collision::Shape;
using Indices = py::array_t<std::uint32_t, py::array::c_style | py::array::forcecast>;

constexpr py::ssize_t pose_width = 7;
constexpr py::ssize_t motion_width = pose_width + 9;
constexpr double never = std::numeric_limits<double>::infinity();

Pose pose_at(const double* row) { return {Vec3(row), Quat(row[3], row[4], row[5], row[6])}; }

collision::detail::SteadyMotion motion_at(const double* row) {
  return {pose_at(row), Vec3(row + pose_width), Vec3(row + pose_width + 3), Vec3(row + pose_width + 6)};
}

std::vector<Vec3> points_of(const Array& array) {
  std::vector<Vec3> points(row_count(array, 3));
  for (std::size_t i = 0; i < points.size(); ++i) points[i] = Vec3(array.data() + 3 * i);
  return points;
}

Shape mesh_of(const Array& vertices, const Indices& faces) {
  collision::TriangleMesh mesh{points_of(vertices), std::vector<collision::Triangle>(row_count(faces, 3))};
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i)
    std::copy_n(faces.data() + 3 * i, 3, mesh.triangles[i].begin());
  return without_gil([&] { return Shape::mesh(mesh); });
}

Shape compound_of(const std::vector<Shape>& shapes, const Array& poses) {
  if (row_count(poses, pose_width) != shapes.size()) throw InputError("give one pose for each part.");
  std::vector<collision::Part> parts;
  parts.reserve(shapes.size());
  for (const Shape& shape : shapes)
    parts.push_back({shape, pose_at(poses.data() + pose_width * parts.size())});
  return Shape::compound(parts);
}

py::tuple mesh_in_file(const std::filesystem::path& file) {
  const collision::TriangleMesh mesh = without_gil([&] { return collision::read_mesh(file); });
  Table vertices;
  Table faces;
  for (const Vec3& vertex : mesh.vertices) vertices.add(vertex);
  for (const collision::Triangle& triangle : mesh.triangles) {
    for (const std::uint32_t corner : triangle) faces.add(static_cast<double>(corner));
  }
  return py::make_tuple(std::move(vertices).to_rows(3), std::move(faces).to_rows(3));
}

/// The answers keep the cases' leading shape.
Array answer_each(const Array& cases, py::ssize_t case_width, py::ssize_t answer_width,
                  const std::function<void(const double*, Table&)>& answer) {
  const std::size_t count = row_count(cases, case_width);
  Table answers;
  without_gil([&] {
    Interrupts interrupts;
    for (std::size_t i = 0; i < count; ++i) {
      answer(cases.data() + case_width * i, answers);
      interrupts.poll();
    }
  });
  Dimensions shape(cases.shape(), cases.shape() + cases.ndim());
  shape.back() = answer_width;
  return std::move(answers).to_array(shape);
}

void bind_queries(py::module_& module) {
  module.def("collides", [](const Shape& a, const Shape& b, const Array& cases) {
    return answer_each(cases, 2 * pose_width, 1, [&](const double* row, Table& out) {
      out.add(collides(a, pose_at(row), b, pose_at(row + pose_width)));
    });
  });
  module.def("proximity", [](const Shape& a, const Shape& b, const Array& cases) {
    return answer_each(cases, 2 * pose_width, 12, [&](const double* row, Table& out) {
      const collision::Proximity found = proximity(a, pose_at(row), b, pose_at(row + pose_width));
      out.add(found.colliding, found.contained, found.distance, found.points[0], found.points[1],
              found.normal);
    });
  });
  module.def("overlap", [](const Shape& a, const Shape& b, const Array& cases) {
    return answer_each(cases, 2 * pose_width, 5, [&](const double* row, Table& out) {
      const collision::Overlap found = overlap(a, pose_at(row), b, pose_at(row + pose_width));
      out.add(found.volume, found.area, found.point);
    });
  });
  module.def("time_of_impact", [](const Shape& a, const Shape& b, const Array& cases, double duration) {
    return answer_each(cases, 2 * motion_width, 1, [&](const double* row, Table& out) {
      out.add(time_of_impact(a, motion_at(row), b, motion_at(row + motion_width), duration).value_or(never));
    });
  });
  module.def("cast_ray", [](const Shape& shape, const Array& cases, double length) {
    const Vec3 nowhere = Vec3::Constant(std::numeric_limits<double>::quiet_NaN());
    return answer_each(cases, pose_width + 6, 7, [&](const double* row, Table& out) {
      const collision::Ray ray{Vec3(row + pose_width), Vec3(row + pose_width + 3), length};
      const collision::RayHit hit =
          cast_ray(shape, pose_at(row), ray).value_or(collision::RayHit{never, nowhere, nowhere});
      out.add(hit.distance, hit.point, hit.normal);
    });
  });
}

}  // namespace

void bind_collision(py::module_& module) {
  const py::class_<Shape> shape(module, "Shape", py::is_final());
  module.def("plane", &Shape::plane);
  module.def("sphere", &Shape::sphere);
  module.def("box", [](const Array& size) { return Shape::box(vector_of(size)); });
  module.def("capsule", &Shape::capsule);
  module.def("cylinder", &Shape::cylinder);
  module.def("convex", [](const Array& points) { return Shape::convex(points_of(points)); });
  module.def("mesh", &mesh_of);
  module.def("compound", &compound_of);
  module.def("read_mesh", &mesh_in_file);
  bind_queries(module);
}

}  // namespace jounce::python
