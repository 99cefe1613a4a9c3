#pragma once

#include "assembly.hpp"

namespace jounce::collision::detail::csg {

/// As Curved::cast_ray().
std::optional<RayHit> first_hit(const Assembly& assembly, const Ray& ray);

}  // namespace jounce::collision::detail::csg
