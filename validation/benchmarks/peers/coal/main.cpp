// Coal's side of the collision benchmark. Set-up 0 has plain GJK and OBBRSS trees; 1 has Nesterov's
// acceleration, with OBB trees for interference and RSS trees for distance.
#include <coal/BVH/BVH_model.h>
#include <coal/broadphase/broadphase_dynamic_AABB_tree.h>
#include <coal/collision.h>
#include <coal/distance.h>
#include <coal/shape/convex.h>

#include "../../queries/driver.hpp"

namespace {

using Geometry = std::shared_ptr<coal::CollisionGeometry>;

template <class Volume>
Geometry tree_of(const std::vector<coal::Vec3s>& points, const std::vector<coal::Triangle>& triangles) {
  const auto model = std::make_shared<coal::BVHModel<Volume>>();
  model->beginModel();
  model->addSubModel(points, triangles);
  model->endModel();
  return model;
}

Geometry geometry_of(const bench::Case& job, int setup) {
  const auto points = std::make_shared<std::vector<coal::Vec3s>>();
  const auto triangles = std::make_shared<std::vector<coal::Triangle>>();
  for (const auto& [x, y, z] : job.solid.vertices) points->emplace_back(x, y, z);
  for (const auto& [a, b, c] : job.solid.triangles) triangles->emplace_back(a, b, c);
  if (job.solid.is_convex) {
    return std::make_shared<coal::Convex<coal::Triangle>>(points, points->size(), triangles,
                                                          triangles->size());
  }
  if (setup == 0) return tree_of<coal::OBBRSS>(*points, *triangles);
  return job.kind == "distance" ? tree_of<coal::RSS>(*points, *triangles)
                                : tree_of<coal::OBB>(*points, *triangles);
}

class Coal : coal::CollisionCallBackBase {
 public:
  Coal(const bench::Case& job, int setup) : shape_(geometry_of(job, setup)) {
    shape_->computeLocalAABB();
    collision_.gjk_variant = distance_.gjk_variant =
        setup == 0 ? coal::DefaultGJK : coal::NesterovAcceleration;
    // A verdict needs no contact, and no distance once the shapes are known to be apart.
    collision_.enable_contact = false;
    collision_.distance_upper_bound = 0;
    distance_.enable_signed_distance = false;
    distance_.gjk_initial_guess = job.kind == "tracking" ? coal::CachedGuess : coal::BoundingVolumeGuess;
    collision_.gjk_initial_guess = coal::BoundingVolumeGuess;
    if (!job.solid.is_convex) collision_.gjk_initial_guess = distance_.gjk_initial_guess = coal::DefaultGuess;
    // These look up the routine once, and keep its solver.
    if (job.kind == "distance" || job.kind == "tracking") {
      measure_ = std::make_unique<coal::ComputeDistance>(shape_.get(), shape_.get());
    } else {
      test_ = std::make_unique<coal::ComputeCollision>(shape_.get(), shape_.get());
    }
  }

  static coal::Transform3s pose(const bench::Place& p) {
    return {Eigen::Quaterniond(p[3], p[4], p[5], p[6]), coal::Vec3s(p[0], p[1], p[2])};
  }

  bool collides(const coal::Transform3s& a, const coal::Transform3s& b) {
    contacts_.clear();
    return (*test_)(a, b, collision_, contacts_) > 0;
  }
  double distance(const coal::Transform3s& a, const coal::Transform3s& b) {
    gap_.clear();
    return (*measure_)(a, b, distance_, gap_);
  }
  /// The request carries the last guess.
  double track(const coal::Transform3s& a, const coal::Transform3s& b) { return distance(a, b); }

  void gather(const coal::Transform3s* poses, std::size_t count) {
    objects_.reserve(count);
    std::vector<coal::CollisionObject*> all(count);
    for (std::size_t i = 0; i < count; ++i) all[i] = &objects_.emplace_back(shape_, poses[i]);
    manager_.registerObjects(all);
    manager_.setup();
  }
  double frame(const coal::Transform3s* poses) {
    for (std::size_t i = 0; i < objects_.size(); ++i) {
      objects_[i].setTransform(poses[i]);
      objects_[i].computeAABB();
    }
    manager_.update();
    count_ = 0;
    manager_.collide(this);
    return count_;
  }

 private:
  bool collide(coal::CollisionObject* a, coal::CollisionObject* b) override {
    count_ += collides(a->getTransform(), b->getTransform()) ? 1 : 0;
    return false;
  }

  Geometry shape_;
  coal::CollisionRequest collision_;
  coal::CollisionResult contacts_;
  coal::DistanceRequest distance_;
  coal::DistanceResult gap_;
  std::unique_ptr<coal::ComputeCollision> test_;
  std::unique_ptr<coal::ComputeDistance> measure_;
  std::vector<coal::CollisionObject> objects_;
  coal::DynamicAABBTreeCollisionManager manager_;
  int count_ = 0;
};

}  // namespace

int main(int count, char** words) { return bench::run<Coal>({words, words + count}); }
