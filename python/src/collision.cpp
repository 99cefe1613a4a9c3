// Queries of rigid shapes. Most take a row of numbers for each case and give a row for each answer.
#include "cases.hpp"
#include "jounce/collision/octree.hpp"
#include "jounce/collision/prediction.hpp"
#include "jounce/core/error.hpp"

namespace jounce::python {
namespace {

using collision::Octree;
using collision::Prediction;
using collision::Shape;

constexpr py::ssize_t impact_width = 10;

void add_impact(const collision::Impact& impact, Table& out) {
  out.add(impact.time, impact.point, impact.normal, impact.parts, impact.certain);
}

collision::RayHit hit_or_miss(const std::optional<collision::RayHit>& hit) {
  return hit.value_or(collision::RayHit{never, nowhere(), nowhere()});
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
      out.add(found.colliding, found.contained, found.distance, found.points, found.normal);
    });
  });
  module.def("overlap", [](const Shape& a, const Shape& b, const Array& cases) {
    return answer_each(cases, 2 * pose_width, 5, [&](const double* row, Table& out) {
      const collision::Overlap found = overlap(a, pose_at(row), b, pose_at(row + pose_width));
      out.add(found.volume, found.area, found.point);
    });
  });
  module.def("cast_ray", [](const Shape& shape, const Array& cases, double length) {
    return answer_each(cases, pose_width + 6, 7, [&](const double* row, Table& out) {
      const collision::Ray ray{Vec3(row + pose_width), Vec3(row + pose_width + 3), length};
      const collision::RayHit hit = hit_or_miss(cast_ray(shape, pose_at(row), ray));
      out.add(hit.distance, hit.point, hit.normal);
    });
  });
  module.def("nearest_point", [](const Shape& shape, const Array& cases) {
    return answer_each(cases, pose_width + 3, 8, [&](const double* row, Table& out) {
      const collision::SurfacePoint found = nearest_point(shape, pose_at(row), Vec3(row + pose_width));
      out.add(found.distance, found.point, found.normal, found.part);
    });
  });
}

Prediction start_prediction(const std::vector<Shape>& shapes, const Array& motions, double look_ahead,
                            int threads, int max_steps) {
  if (row_count(motions, motion_width) != shapes.size()) throw InputError("give one motion for each shape.");
  std::vector<collision::MovingShape> moving;
  moving.reserve(shapes.size());
  for (const Shape& shape : shapes)
    moving.push_back({shape, motion_at(motions.data() + motion_width * moving.size())});
  return {std::move(moving), look_ahead, {threads, {max_steps}}};
}

Array predicted_impacts(const Prediction& prediction) {
  Table out;
  for (const collision::PredictedImpact& found : without_gil([&] { return prediction.get(); })) {
    add_impact(found.impact, out);
    out.add(found.shapes);
  }
  return std::move(out).to_rows(impact_width + 2);
}

void bind_impacts(py::module_& module) {
  module.def("time_of_impact", [](const Shape& a, const Shape& b, const Array& cases, double duration) {
    return answer_each(cases, 2 * motion_width, 1, [&](const double* row, Table& out) {
      out.add(time_of_impact(a, motion_at(row), b, motion_at(row + motion_width), duration).value_or(never));
    });
  });
  module.def("first_impact", [](const Shape& a, const Shape& b, const Array& cases, double duration,
                                int steps) {
    return answer_each(cases, 2 * motion_width, impact_width, [&](const double* row, Table& out) {
      const auto found = first_impact(a, motion_at(row), b, motion_at(row + motion_width), duration, {steps});
      add_impact(found.value_or(collision::Impact{never, nowhere(), nowhere()}), out);
    });
  });
  py::class_<Prediction>(module, "Prediction", py::is_final())
      .def(py::init(&start_prediction))
      .def("is_ready", &Prediction::is_ready, py::call_guard<py::gil_scoped_release>())
      .def("get", &predicted_impacts)
      .def("cancel", &Prediction::cancel);
}

Array first_crossings(const Octree& octree, const Array& paths) {
  return answer_each(paths, 6, 8, [&](const double* row, Table& out) {
    const collision::RayHit hit = hit_or_miss(octree.first_crossing(Vec3(row), Vec3(row + 3)));
    out.add(hit.distance, hit.point, hit.normal, hit.feature.triangle);
  });
}

Array sides_of(const Octree& octree, const Array& points) {
  return answer_each(points, 3, 1, [&](const double* row, Table& out) {
    out.add(static_cast<std::uint32_t>(octree.side_of(Vec3(row))));
  });
}

}  // namespace

void bind_collision(py::module_& module) {
  bind_queries(module);
  bind_impacts(module);
  py::class_<Octree>(module, "Octree", py::is_final())
      .def(py::init([](const Shape& mesh) { return without_gil([&] { return Octree(mesh); }); }))
      .def("first_crossing", &first_crossings)
      .def("side_of", &sides_of);
}

}  // namespace jounce::python
