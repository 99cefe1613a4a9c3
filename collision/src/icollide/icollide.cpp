#include "jounce/collision/icollide.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "../shapes/reshape.hpp"
#include "jounce/collision/world.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "polytope_library.hpp"

namespace jounce::collision::icollide {
namespace {

/// Any other InputError is COL_ERROR_ARGUMENT.
struct CodedError : InputError {
  int code;
  CodedError(int error_code, const std::string& problem) : InputError(problem), code(error_code) {}
};

/// A matrix as a stretch in the polytope's frame, and then a pose.
struct Transform {
  Mat3 stretch = Mat3::Identity();
  Pose pose = {};
};

struct Instance {
  ObjectId object;  ///< Nothing is removed, so its index is the instance's id.
  std::size_t polytope;
  Transform latest = {};
  Transform tested = {};  ///< At the last test, if it has been set since.
  std::uint64_t set_in_frame = 0;
};

struct Scene {
  std::vector<LibraryPolytope> library;
  std::size_t most_instances;
  std::vector<Instance> instances = {};
  World world = World();
  std::uint64_t frame = 1;

  Instance& instance(int id) {
    if (id >= 0 && id < std::ssize(instances)) return instances[static_cast<std::size_t>(id)];
    throw CodedError(COL_ERROR_ID, fmt::format("no instance has id {}: there are {}, counted from 0.", id,
                                               instances.size()));
  }
  ObjectId object(int id) { return instance(id).object; }
};

// The manual's functions take no handle.
std::optional<Scene> open_scene;
std::array<char, 1024> last_error{};

/// `body` returns a count or nothing.
template <class Body>
int guarded(const char* function, const Body& body) noexcept {
  const auto fail = [&](int code, const char* message) {
    (void)std::snprintf(last_error.data(), last_error.size(), "%s: %s", function, message);
    return code;
  };
  try {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return COL_OK;
    } else {
      return body();
    }
  } catch (const CodedError& error) {
    return fail(error.code, error.what());
  } catch (const InputError& error) {
    return fail(COL_ERROR_ARGUMENT, error.what());
  } catch (const std::bad_alloc&) {
    return fail(COL_ERROR_MEMORY, "out of memory.");
  } catch (const std::exception& error) {
    return fail(COL_ERROR_INTERNAL, error.what());
  } catch (...) {
    return fail(COL_ERROR_INTERNAL, "an unknown error.");
  }
}

template <class Body>
int with_scene(const char* function, const Body& body) noexcept {
  return guarded(function, [&] {
    if (!open_scene) throw CodedError(COL_ERROR_NOT_OPEN, "no library is open. Call col_open first.");
    return body(*open_scene);
  });
}

template <class Value>
int set_option(const char* function, Value WorldOptions::* option, Value value) noexcept {
  return with_scene(function, [&](Scene& scene) {
    WorldOptions options = scene.world.options();
    options.*option = value;
    scene.world.set_options(options);
  });
}

void require_pointer(const char* name, const void* pointer) {
  if (pointer == nullptr) throw InputError(name, "found a null pointer. Pass an address.");
}

void add_instance(Scene& scene, std::size_t polytope, int* id) {
  require_pointer("id", id);
  if (scene.instances.size() == scene.most_instances) {
    throw CodedError(COL_ERROR_FULL,
                     fmt::format("all {} instances are made. Give col_open a larger max_polytopes.",
                                 scene.most_instances));
  }
  const ObjectId object = scene.world.add(scene.library[polytope].shape);
  scene.world.deactivate(object);
  scene.instances.push_back({object, polytope});
  *id = static_cast<int>(object.index);
}

Transform split_matrix(const col_Mat4 rows) {
  Eigen::Matrix4d matrix;
  for (int i = 0; i < 4; ++i)
    matrix.row(i) = Eigen::RowVector4d(rows[i][0], rows[i][1], rows[i][2], rows[i][3]);
  if (!matrix.allFinite()) throw InputError("transform", "a number is not finite. Set all 16.");
  if (!matrix.row(3).isApprox(Eigen::RowVector4d::UnitW(), 1e-6)) {
    throw InputError("transform", "the last row is not 0, 0, 0, 1. Put the translation in the last column.");
  }
  const Mat3 linear = matrix.topLeftCorner<3, 3>();
  if (!(linear.determinant() > 1e-9 * linear.colwise().norm().prod())) {
    throw InputError("transform",
                     "it mirrors or flattens the polytope. Give one with a positive determinant.");
  }
  Mat3 turn;
  turn.col(0) = linear.col(0).normalized();
  turn.col(2) = turn.col(0).cross(linear.col(1)).normalized();
  turn.col(1) = turn.col(2).cross(turn.col(0));
  return {turn.transpose() * linear, {matrix.topRightCorner<3, 1>(), Quat(turn)}};
}

void set_transform(Scene& scene, Instance& instance, Transform transform) {
  // Splitting a matrix rounds, and that alone should not make a new shape.
  const bool is_restretched = !transform.stretch.isApprox(instance.latest.stretch, 1e-12);
  if (is_restretched) {
    const Shape shape = detail::stretched(scene.library[instance.polytope].shape, transform.stretch);
    scene.world.move(instance.object, transform.pose);
    scene.world.set_shape(instance.object, shape);
  } else {
    scene.world.move(instance.object, transform.pose);
    transform.stretch = instance.latest.stretch;
  }
  if (instance.set_in_frame != scene.frame) instance.tested = instance.latest;
  instance.set_in_frame = scene.frame;
  instance.latest = transform;
}

/// `poses` are those that `found` belongs to, if not the last test's.
template <class Report>
void describe(const Scene& scene, const ObjectPair& pair, const Proximity& found,
              const std::optional<std::array<Pose, 2>>& poses, Report& report) {
  const auto feature = [&](std::size_t side) {
    const Instance& instance = scene.instances[pair[side].index];
    const Transform& tested = instance.set_in_frame == scene.frame ? instance.tested : instance.latest;
    const Vec3 local =
        tested.stretch.inverse() * (inverse(poses ? (*poses)[side] : tested.pose) * found.points[side]);
    return scene.library[instance.polytope].name_of(found.features[side], local);
  };
  report.id1 = static_cast<int>(pair[0].index);
  report.id2 = static_cast<int>(pair[1].index);
  report.distance = found.distance;
  report.feature1 = feature(0);
  report.feature2 = feature(1);
  std::ranges::copy(found.points[0], report.point1);
  std::ranges::copy(found.points[1], report.point2);
}

void fill_report(Scene& scene, const ObjectPair& pair, col_Report& report) {
  const auto last_free = scene.world.last_free_proximity(pair[0], pair[1]);
  describe(scene, pair, last_free ? *last_free : scene.world.proximity(pair[0], pair[1]).value(),
           scene.world.last_free_poses(pair[0], pair[1]), report);
  report.was_free = last_free ? 1 : 0;
}

void fill_report(Scene& scene, const ObjectPair& pair, col_DistReport& report) {
  describe(scene, pair, scene.world.proximity(pair[0], pair[1]).value(), std::nullopt, report);
  report.colliding = scene.world.collides(pair[0], pair[1]) ? 1 : 0;
}

template <class Report>
int fill_reports(Scene& scene, std::vector<ObjectPair> pairs, ObjectId first, Report* reports, int size) {
  if (size < 0) throw InputError("size", fmt::format("found {}. Give how many reports fit.", size));
  for (int i = 0; reports != nullptr && i < size && i < std::ssize(pairs); ++i) {
    ObjectPair& pair = pairs[static_cast<std::size_t>(i)];
    if (pair[1] == first) std::swap(pair[0], pair[1]);
    fill_report(scene, pair, reports[i]);
  }
  return static_cast<int>(pairs.size());
}

std::vector<ObjectPair> objects_of(const std::vector<PairProximity>& proximities) {
  std::vector<ObjectPair> pairs(proximities.size());
  std::ranges::transform(proximities, pairs.begin(), &PairProximity::objects);
  return pairs;
}

}  // namespace

extern "C" {

int col_open(int max_polytopes, const char* filename, double scale, int* num_polytopes) {
  return guarded(__func__, [&] {
    require_pointer("filename", filename);
    if (max_polytopes < -1)
      throw InputError("max_polytopes", fmt::format("found {}. Give a count, or -1.", max_polytopes));
    if (!(scale > 0 && std::isfinite(scale)))
      throw InputError("scale", fmt::format("found {:g}. Give a positive factor.", scale));
    std::vector<LibraryPolytope> library;
    try {
      library = read_polytope_library(filename, scale);
    } catch (const InputError& error) {
      throw CodedError(COL_ERROR_FILE, error.what());
    }
    const int count = static_cast<int>(library.size());
    open_scene =
        Scene{std::move(library), static_cast<std::size_t>(max_polytopes < 0 ? count : max_polytopes)};
    if (num_polytopes != nullptr) *num_polytopes = count;
  });
}

int col_close() {
  open_scene.reset();
  return COL_OK;
}

const char* col_last_error() { return last_error.data(); }

int col_instance_polytope(const char* name, int* id) {
  return with_scene(__func__, [&](Scene& scene) {
    require_pointer("name", name);
    std::vector<std::string_view> known;
    for (const LibraryPolytope& polytope : scene.library) {
      if (polytope.source.name == name) return add_instance(scene, known.size(), id);
      known.emplace_back(polytope.source.name);
    }
    throw CodedError(COL_ERROR_POLYTOPE,
                     fmt::format("no polytope is called {}. {}", jounce::detail::in_quotes(name),
                                 jounce::detail::suggestion(name, known)));
  });
}

int col_instance_polytope_by_num(int number, int* id) {
  return with_scene(__func__, [&](Scene& scene) {
    if (number < 0 || number >= std::ssize(scene.library)) {
      throw CodedError(COL_ERROR_POLYTOPE,
                       fmt::format("there is no polytope {}: there are {}, counted from 0.", number,
                                   scene.library.size()));
    }
    add_instance(scene, static_cast<std::size_t>(number), id);
  });
}

int col_use_cuboid(int id) {
  return with_scene(__func__,
                    [&](Scene& scene) { scene.world.set_bounds(scene.object(id), Bounds::rotation_proof); });
}

int col_use_dynamic_bounding_box(int id) {
  return with_scene(__func__, [&](Scene& scene) { scene.world.set_bounds(scene.object(id), Bounds::tight); });
}

int col_calc_cuboid(int poly_id, double* box_center, double* box_radius) {
  return with_scene(__func__, [&](Scene& scene) {
    require_pointer("box_center", box_center);
    require_pointer("box_radius", box_radius);
    const detail::Ball ball =
        detail::ball_around(scene.library[scene.instance(poly_id).polytope].shape.geometry());
    std::ranges::copy(ball.centre, box_center);
    *box_radius = ball.radius;
  });
}

int col_enable_nbody() { return set_option(__func__, &WorldOptions::prune, true); }
int col_disable_nbody() { return set_option(__func__, &WorldOptions::prune, false); }
int col_set_box_margin(double percent) {
  return set_option(__func__, &WorldOptions::relative_margin, percent / 100);
}
int col_set_colliding_distance(double distance) {
  return set_option(__func__, &WorldOptions::colliding_distance, distance);
}

int col_activate_pair(int id1, int id2) {
  return with_scene(__func__,
                    [&](Scene& scene) { scene.world.activate(scene.object(id1), scene.object(id2)); });
}
int col_activate_full(int id) {
  return with_scene(__func__, [&](Scene& scene) { scene.world.activate(scene.object(id)); });
}
int col_activate_all() {
  return with_scene(__func__, [](Scene& scene) { scene.world.activate_all(); });
}
int col_deactivate_pair(int id1, int id2) {
  return with_scene(__func__,
                    [&](Scene& scene) { scene.world.deactivate(scene.object(id1), scene.object(id2)); });
}
int col_deactivate_full(int id) {
  return with_scene(__func__, [&](Scene& scene) { scene.world.deactivate(scene.object(id)); });
}
int col_deactivate_all() {
  return with_scene(__func__, [](Scene& scene) { scene.world.deactivate_all(); });
}

int col_set_transform(int id, col_Mat4 transform) {
  return with_scene(__func__, [&](Scene& scene) {
    require_pointer("transform", transform);
    set_transform(scene, scene.instance(id), split_matrix(transform));
  });
}

int col_test() {
  return with_scene(__func__, [](Scene& scene) {
    scene.world.update();
    ++scene.frame;
  });
}

int col_report_collision_pair(int id1, int id2, col_Report* report) {
  return with_scene(__func__, [&](Scene& scene) {
    const ObjectPair pair{scene.object(id1), scene.object(id2)};
    return scene.world.collides(pair[0], pair[1]) ? fill_reports(scene, {pair}, {}, report, 1) : 0;
  });
}

int col_report_collision_full(int id, col_Report* reports, int size) {
  return with_scene(__func__, [&](Scene& scene) {
    return fill_reports(scene, scene.world.collisions(scene.object(id)), scene.object(id), reports, size);
  });
}

int col_report_collision_all(col_Report* reports, int size) {
  return with_scene(__func__, [&](Scene& scene) {
    return fill_reports(scene, scene.world.collisions(), {}, reports, size);
  });
}

int col_report_distance_pair(int id1, int id2, col_DistReport* report) {
  return with_scene(__func__, [&](Scene& scene) {
    const ObjectPair pair{scene.object(id1), scene.object(id2)};
    return scene.world.proximity(pair[0], pair[1]) ? fill_reports(scene, {pair}, {}, report, 1) : 0;
  });
}

int col_report_distance_full(int id, col_DistReport* reports, int size) {
  return with_scene(__func__, [&](Scene& scene) {
    return fill_reports(scene, objects_of(scene.world.proximities(scene.object(id))), scene.object(id),
                        reports, size);
  });
}

int col_report_distance_all(col_DistReport* reports, int size) {
  return with_scene(__func__, [&](Scene& scene) {
    return fill_reports(scene, objects_of(scene.world.proximities()), {}, reports, size);
  });
}

int col_instance_library_polytope(const char* name, int* id) { return col_instance_polytope(name, id); }
int col_instance_library_polytope_by_num(int number, int* id) {
  return col_instance_polytope_by_num(number, id);
}
int col_report_all(col_Report* reports, int size) { return col_report_collision_all(reports, size); }

}  // extern "C"
}  // namespace jounce::collision::icollide
