// The exact continuous tests, deforming meshes and sensor particles.
#include <shared_mutex>

#include "cases.hpp"
#include "jounce/collision/continuous.hpp"
#include "jounce/collision/deforming_mesh.hpp"
#include "jounce/collision/sensor_particles.hpp"

namespace jounce::python {
namespace {

using collision::Points;
using collision::Shape;

Points four_points_at(const double* row) { return {Vec3(row), Vec3(row + 3), Vec3(row + 6), Vec3(row + 9)}; }

Array impact_times(const Array& cases, std::optional<double> (*test)(const Points&, const Points&)) {
  return answer_each(cases, 24, 1, [&](const double* row, Table& out) {
    out.add(test(four_points_at(row), four_points_at(row + 12)).value_or(never));
  });
}

Array segment_hits(const Array& cases) {
  return answer_each(cases, 15, 7, [](const double* row, Table& out) {
    const collision::SegmentHit hit =
        collision::segment_triangle_hit(Vec3(row), Vec3(row + 3),
                                        {Vec3(row + 6), Vec3(row + 9), Vec3(row + 12)})
            .value_or(collision::SegmentHit{never, nowhere(), nowhere()});
    out.add(hit.fraction, hit.point, hit.weights);
  });
}

void add_features(const std::array<collision::Feature, 2>& features, Table& out) {
  for (const collision::Feature& feature : features) out.add(feature.vertices, feature.triangle);
}

/// Empty if there is none.
Array row_of_impact(const std::optional<collision::MeshImpact>& impact) {
  Table out;
  if (impact) {
    out.add(impact->fraction, impact->point);
    add_features(impact->features, out);
  }
  return std::move(out).to_list();
}

/// Its calls run without the GIL, so a move and a query on another thread take turns by a lock.
class SharedMesh {
 public:
  SharedMesh(const Shape& shape, const Array& pose)
      : mesh_(without_gil([&, X_WS = pose_of(pose)] { return collision::DeformingMesh(shape, X_WS); })) {}

  void move(const Array& start, const Array& end) {
    without_gil([this, from = points_of(start), to = points_of(end)] {
      const std::unique_lock turn(mutex_);
      mesh_.move(from, to);
    });
  }

  void move_to(const Array& end) {
    without_gil([this, to = points_of(end)] {
      const std::unique_lock turn(mutex_);
      mesh_.move_to(to);
    });
  }

  Array first_impact(const SharedMesh& other) const {
    return row_of_impact(without_gil([&] {
      std::shared_lock own(mutex_, std::defer_lock);
      std::shared_lock others(other.mutex_, std::defer_lock);
      if (&other == this) {
        own.lock();
      } else {
        std::lock(own, others);
      }
      return collision::first_impact(mesh_, other.mesh_);
    }));
  }

  Array first_self_impact() const {
    return row_of_impact(without_gil([&] {
      const std::shared_lock turn(mutex_);
      return collision::first_self_impact(mesh_);
    }));
  }

 private:
  collision::DeformingMesh mesh_;
  mutable std::shared_mutex mutex_;
};

/// As SharedMesh, for particles.
class SharedParticles {
 public:
  SharedParticles(const Shape& a, const Shape& b, std::uint32_t count, std::uint64_t seed)
      : particles_(without_gil([&] { return collision::SensorParticles(a, b, {count, seed}); })) {}

  Array update(const Array& a, const Array& pose_a, const Array& b, const Array& pose_b) {
    const std::array vertices{points_of(a), points_of(b)};
    const std::array poses{pose_of(pose_a), pose_of(pose_b)};
    const collision::DistanceBound found = without_gil([&] {
      const std::scoped_lock turn(mutex_);
      return particles_.update(vertices[0], poses[0], vertices[1], poses[1]);
    });
    Table out;
    out.add(found.distance, found.points);
    add_features(found.features, out);
    return std::move(out).to_list();
  }

 private:
  collision::SensorParticles particles_;
  std::mutex mutex_;
};

}  // namespace

void bind_deforming(py::module_& module) {
  module.def("vertex_face_impact",
             [](const Array& cases) { return impact_times(cases, &collision::vertex_face_impact); });
  module.def("edge_edge_impact",
             [](const Array& cases) { return impact_times(cases, &collision::edge_edge_impact); });
  module.def("segment_triangle_hit", &segment_hits);
  py::class_<SharedMesh>(module, "DeformingMesh", py::is_final())
      .def(py::init<const Shape&, const Array&>())
      .def("move", &SharedMesh::move)
      .def("move_to", &SharedMesh::move_to)
      .def("first_impact", &SharedMesh::first_impact)
      .def("first_self_impact", &SharedMesh::first_self_impact);
  py::class_<SharedParticles>(module, "SensorParticles", py::is_final())
      .def(py::init<const Shape&, const Shape&, std::uint32_t, std::uint64_t>())
      .def("update", &SharedParticles::update);
}

}  // namespace jounce::python
