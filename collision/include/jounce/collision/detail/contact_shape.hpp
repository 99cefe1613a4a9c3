#pragma once

#include "jounce/collision/shape.hpp"

namespace jounce::collision::detail {

/// The same solid, in the form that suits contact however it was written. Parts whose union is a box, a hull
/// or a cylinder are made one, and a part far from its own origin, as in survey coordinates, is given a near
/// one. Parts and vertices lose their numbers.
Shape contact_shape(const Shape& shape);

}  // namespace jounce::collision::detail
