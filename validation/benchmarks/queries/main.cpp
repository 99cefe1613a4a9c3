// jounce's side of the collision benchmark. Set-up 0 has oriented trees, and 1 axis-aligned ones.
// With `--print FILE` it gives a mesh file's welded vertices and triangles, for all the libraries to use.
#include "driver.hpp"
#include "jounce/collision/detail/queries.hpp"
#include "jounce/collision/mesh_file.hpp"
#include "jounce/collision/world.hpp"

namespace {

using jounce::Pose;
using namespace jounce::collision;

class Jounce {
 public:
  Jounce(const bench::Case& job, int setup) : shape_(shape_of(job.solid, setup)) {}

  static Pose pose(const bench::Place& p) { return {{p[0], p[1], p[2]}, {p[3], p[4], p[5], p[6]}}; }

  [[nodiscard]] bool collides(const Pose& a, const Pose& b) const {
    return jounce::collision::collides(shape_, a, shape_, b);
  }
  [[nodiscard]] double distance(const Pose& a, const Pose& b) const {
    return proximity(shape_, a, shape_, b).distance;
  }
  double track(const Pose& a, const Pose& b) {
    return detail::proximity(shape_.geometry(), a, shape_.geometry(), b, {}, warm_)->distance;
  }

  void gather(const Pose* poses, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) ids_.push_back(world_.add(shape_, poses[i]));
    world_.activate_all();
  }
  double frame(const Pose* poses) {
    for (std::size_t i = 0; i < ids_.size(); ++i) world_.move(ids_[i], poses[i]);
    world_.update();
    return static_cast<double>(world_.collisions().size());
  }

 private:
  static Shape shape_of(const bench::Solid& solid, int setup) {
    TriangleMesh mesh{{}, solid.triangles};
    for (const auto& [x, y, z] : solid.vertices) mesh.vertices.emplace_back(x, y, z);
    if (solid.is_convex) return Shape::convex(mesh.vertices);
    return Shape::mesh(mesh, {setup == 0 ? TreeBoxes::oriented : TreeBoxes::axis_aligned});
  }

  Shape shape_;
  detail::WarmStart warm_;
  World world_;
  std::vector<ObjectId> ids_;
};

void print_mesh(const std::string& file) {
  const detail::Mesh mesh(read_mesh(file), {});
  for (const jounce::Vec3& p : mesh.vertices) std::printf("v %.17g %.17g %.17g\n", p.x(), p.y(), p.z());
  for (const auto& [a, b, c] : mesh.triangles) std::printf("f %u %u %u\n", a, b, c);
}

}  // namespace

int main(int count, char** words) try {
  const std::vector<std::string> arguments(words, words + count);
  if (arguments.size() != 3 || arguments[1] != "--print") return bench::run<Jounce>(arguments);
  print_mesh(arguments[2]);
  return 0;
} catch (const std::exception& error) {
  (void)std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
