// A solid as a skeleton of spheres, from which Shape::medial makes a shape.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "jounce/collision/shape.hpp"

namespace jounce::collision {

struct MedialSphere {
  Vec3 center = Vec3::Zero();
  double radius = 0;  ///< 0 makes a sharp tip.
};

/// The solid is the union of the spheres, and of all those whose centre and radius are blended linearly
/// along a cone or over a slab. Spheres are counted from 0.
struct MedialMesh {
  std::vector<MedialSphere> spheres = {};
  std::vector<std::array<std::uint32_t, 2>> cones = {};  ///< The edges of slabs need not be among them.
  std::vector<std::array<std::uint32_t, 3>> slabs = {};  ///< In either winding.
};

/// Reads Q-MAT's .ma format, in the file's own units and order. Throws InputError with the file, the line and
/// the cause.
MedialMesh read_medial(const std::filesystem::path& file);

}  // namespace jounce::collision
