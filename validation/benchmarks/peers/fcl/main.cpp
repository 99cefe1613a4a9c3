// FCL's side of the collision benchmark. Set-up 0 has libccd's solver and OBBRSS trees; 1 has FCL's own
// solver, with OBB trees for interference and RSS trees for distance.
#include <fcl/broadphase/broadphase_dynamic_AABB_tree.h>
#include <fcl/geometry/bvh/BVH_model.h>
#include <fcl/geometry/shape/convex.h>
#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/distance.h>

#include "../../queries/driver.hpp"

namespace {

using Geometry = std::shared_ptr<fcl::CollisionGeometryd>;

template <class Volume>
Geometry tree_of(const std::vector<fcl::Vector3d>& points, const bench::Solid& solid) {
  std::vector<fcl::Triangle> triangles;
  triangles.reserve(solid.triangles.size());
  for (const auto& [a, b, c] : solid.triangles) triangles.emplace_back(a, b, c);
  const auto model = std::make_shared<fcl::BVHModel<Volume>>();
  model->beginModel();
  model->addSubModel(points, triangles);
  model->endModel();
  return model;
}

Geometry geometry_of(const bench::Case& job, int setup) {
  const auto points = std::make_shared<std::vector<fcl::Vector3d>>();
  for (const auto& [x, y, z] : job.solid.vertices) points->emplace_back(x, y, z);
  if (job.solid.is_convex) {
    const auto faces = std::make_shared<std::vector<int>>();
    for (const auto& triangle : job.solid.triangles) {
      faces->push_back(3);
      faces->insert(faces->end(), triangle.begin(), triangle.end());
    }
    return std::make_shared<fcl::Convexd>(points, static_cast<int>(job.solid.triangles.size()), faces);
  }
  if (setup == 0) return tree_of<fcl::OBBRSSd>(*points, job.solid);
  return job.kind == "distance" ? tree_of<fcl::RSSd>(*points, job.solid)
                                : tree_of<fcl::OBBd>(*points, job.solid);
}

class Fcl {
 public:
  Fcl(const bench::Case& job, int setup) : shape_(geometry_of(job, setup)) {
    collision_.gjk_solver_type = distance_.gjk_solver_type = setup == 0 ? fcl::GST_LIBCCD : fcl::GST_INDEP;
  }

  static fcl::Transform3d pose(const bench::Place& p) {
    return fcl::Translation3d(p[0], p[1], p[2]) * fcl::Quaterniond(p[3], p[4], p[5], p[6]);
  }

  bool collides(const fcl::Transform3d& a, const fcl::Transform3d& b) {
    contacts_.clear();
    return fcl::collide(shape_.get(), a, shape_.get(), b, collision_, contacts_) > 0;
  }
  double distance(const fcl::Transform3d& a, const fcl::Transform3d& b) {
    fcl::DistanceResultd result;
    fcl::distance(shape_.get(), a, shape_.get(), b, distance_, result);
    return result.min_distance;
  }
  /// FCL's distance request takes no guess.
  double track(const fcl::Transform3d& a, const fcl::Transform3d& b) { return distance(a, b); }

  void gather(const fcl::Transform3d* poses, std::size_t count) {
    objects_.reserve(count);
    std::vector<fcl::CollisionObjectd*> all(count);
    for (std::size_t i = 0; i < count; ++i) all[i] = &objects_.emplace_back(shape_, poses[i]);
    manager_.registerObjects(all);
    manager_.setup();
  }
  double frame(const fcl::Transform3d* poses) {
    for (std::size_t i = 0; i < objects_.size(); ++i) {
      objects_[i].setTransform(poses[i]);
      objects_[i].computeAABB();
    }
    manager_.update();
    count_ = 0;
    manager_.collide(this, [](fcl::CollisionObjectd* a, fcl::CollisionObjectd* b, void* data) {
      Fcl& self = *static_cast<Fcl*>(data);
      self.count_ += self.collides(a->getTransform(), b->getTransform()) ? 1 : 0;
      return false;
    });
    return count_;
  }

 private:
  Geometry shape_;
  fcl::CollisionRequestd collision_;
  fcl::CollisionResultd contacts_;
  fcl::DistanceRequestd distance_{true};
  std::vector<fcl::CollisionObjectd> objects_;
  fcl::DynamicAABBTreeCollisionManagerd manager_;
  int count_ = 0;
};

}  // namespace

int main(int count, char** words) { return bench::run<Fcl>({words, words + count}); }
