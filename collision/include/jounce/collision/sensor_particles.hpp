// The least distance between two deforming meshes, followed from frame to frame by particles that walk on
// them. There is no tree, and a query reads only the vertices that the particles pass.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "jounce/collision/query.hpp"

namespace jounce::collision {

namespace detail::deforming {
class Swarm;
}

struct SensorParticlesOptions {
  /// On each mesh, from 1 to 1,000. More of them watch more places, and take longer.
  std::uint32_t count = 8;
  std::uint64_t seed = 0;  ///< The same seed and frames give the same answers.
};

struct DistanceBound {
  /// Between the two points [m], and so an UPPER BOUND on the distance between the surfaces. It is exact when
  /// a particle has found the right place. 0 proves that they touch or cross; nothing proves them apart.
  double distance = 0;
  std::array<Vec3, 2> points{Vec3::Zero(), Vec3::Zero()};  ///< On A and on B, in the world's frame.
  std::array<Feature, 2> features{};
};

/// For one caller at a time. One that has been moved from may only be assigned to or destroyed.
class SensorParticles {
 public:
  /// Takes the triangles of each. Throws InputError unless Shape::mesh made both.
  SensorParticles(const Shape& a, const Shape& b, const SensorParticlesOptions& options = {});
  SensorParticles(SensorParticles&& other) noexcept;
  SensorParticles& operator=(SensorParticles&& other) noexcept;
  ~SensorParticles();

  /// Moves the particles on for a new frame; asking again about the same frame searches further. The vertices
  /// are numbered as in the input, and those that were welded stay together. Throws InputError for a wrong
  /// count or an unusable pose, or if a particle stands on a triangle that is not finite.
  DistanceBound update(std::span<const Vec3> a, const Pose& X_WA, std::span<const Vec3> b, const Pose& X_WB);

 private:
  std::unique_ptr<detail::deforming::Swarm> swarm_;
};

}  // namespace jounce::collision
