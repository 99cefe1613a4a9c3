#pragma once

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/medial.hpp"

namespace jounce::collision::detail {

/// What Shape::medial was given, for writing the scenario again.
struct MedialSource {
  MedialMesh mesh;
  CurvedOptions options;
};

/// Null for any other kind of leaf.
const MedialSource* medial_source(const Leaf& leaf);

}  // namespace jounce::collision::detail
