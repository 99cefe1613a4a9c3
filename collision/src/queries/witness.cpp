// Names the features that witness points lie on.
#include <algorithm>

#include "leaves.hpp"

namespace jounce::collision::detail::queries {
namespace {

using FeatureType = collision::Feature::Type;

Index point_number(const Polytope& solid, Index vertex) {
  return solid.point_of.empty() ? vertex : solid.point_of[vertex];
}

collision::Feature vertex_feature(Index number) {
  return {FeatureType::vertex, 0, {number, no_index, no_index}};
}

collision::Feature edge_feature(Index one, Index other) {
  return {FeatureType::edge, 0, {std::min(one, other), std::max(one, other), no_index}};
}

collision::Feature polytope_feature(const Polytope& solid, const Span& span) {
  if (span.size == 1) return vertex_feature(point_number(solid, span.ids[0]));
  const auto meets = [&](std::size_t i, Index face) {
    bool found = false;
    for (const Index other : solid.faces_at[span.ids[i]]) found |= other == face;
    return found;
  };
  Index shared = no_index;
  for (const Index face : solid.faces_at[span.ids[0]]) {
    if (!meets(1, face) || (span.size > 2 && !meets(2, face))) continue;
    if (shared != no_index)
      return edge_feature(point_number(solid, span.ids[0]), point_number(solid, span.ids[1]));
    shared = face;
    if (span.size > 2) break;
  }
  return face_feature(solid, shared == no_index ? solid.faces_at[span.ids[0]].front() : shared);
}

}  // namespace

collision::Feature face_feature(const Polytope& solid, Index face) {
  const std::vector<Index>& corners = solid.faces[face].corners;
  return {
      FeatureType::face,
      0,
      {point_number(solid, corners[0]), point_number(solid, corners[1]), point_number(solid, corners[2])}};
}

collision::Feature convex_feature(const Leaf& leaf, const Span& span, const Vec3& point) {
  if (leaf.polytope) return polytope_feature(*leaf.polytope, span);
  constexpr double nearly = 1 - 1e-7;
  const bool is_on_rim = leaf.kind == Kind::cylinder && std::abs(point.z()) >= nearly * leaf.half_size.z() &&
                         point.head<2>().norm() >= nearly * leaf.radius;
  return {is_on_rim ? FeatureType::edge : FeatureType::face};
}

collision::Feature mesh_feature(const Mesh& mesh, Index triangle, const Span& span) {
  const auto number = [&](Index corner) { return mesh.source_vertices[mesh.triangles[triangle][corner]]; };
  collision::Feature feature{FeatureType::face, 0, {number(0), number(1), number(2)}};
  if (span.size == 1) feature = vertex_feature(number(span.ids[0]));
  if (span.size == 2) feature = edge_feature(number(span.ids[0]), number(span.ids[1]));
  feature.triangle = mesh.source_triangles[triangle];
  return feature;
}

NearestExit nearest_exit(const Leaf& leaf, const Vec3& point) {
  if (leaf.polytope) {
    const std::vector<Polytope::Face>& faces = leaf.polytope->faces;
    const auto depth = [&](const Polytope::Face& face) { return face.offset - face.normal.dot(point); };
    const auto nearest = std::ranges::min_element(faces, {}, depth);
    return {depth(*nearest), nearest->normal,
            face_feature(*leaf.polytope, static_cast<Index>(nearest - faces.begin()))};
  }
  const double half = leaf.half_size.z();
  const bool has_ends = leaf.kind == Kind::cylinder;
  const Vec3 arm(point.x(), point.y(), has_ends ? 0 : point.z() - std::clamp(point.z(), -half, half));
  const double under_side = leaf.radius - arm.norm();
  if (has_ends && half - std::abs(point.z()) < under_side) {
    return {half - std::abs(point.z()), {0, 0, std::copysign(1.0, point.z())}, {}};
  }
  return {under_side, unit_or(arm, Vec3::UnitX()), {}};
}

}  // namespace jounce::collision::detail::queries
