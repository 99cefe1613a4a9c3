#pragma once

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/shape.hpp"

namespace jounce::collision::detail {

/// The same solid, in the form that suits contact however it was written. Parts whose union is a box, a hull,
/// a cylinder or a capsule are made one, and a part far from its own origin, as in survey coordinates, is
/// given a near one. Parts and vertices lose their numbers.
Shape contact_shape(const Shape& shape);

/// The leaves, in groups that continue each other's surface.
std::vector<std::vector<Index>> smooth_surfaces(const Geometry& geometry);

}  // namespace jounce::collision::detail
