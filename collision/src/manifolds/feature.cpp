#include "feature.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::collision::detail {
namespace {

// The sine below which directions count as perpendicular or parallel; well above the error of GJK's normal.
constexpr double aligned = 2e-4;

/// The neighbour of `vertex` whose edge is most nearly perpendicular to `direction`, and the sine of its
/// slope.
std::pair<Index, double> flattest_edge(const Polytope& solid, Index vertex, const Vec3& direction) {
  std::pair<Index, double> best{vertex, infinity};
  for (const Index face : solid.faces_at[vertex]) {
    const std::vector<Index>& corners = solid.faces[face].corners;
    const auto here = std::ranges::find(corners, vertex);
    const Index next = here + 1 == corners.end() ? corners.front() : *(here + 1);
    const double sine = std::abs((solid.vertices[next] - solid.vertices[vertex]).normalized().dot(direction));
    if (sine < best.second) best = {next, sine};
  }
  return best;
}

/// Of the faces at the support vertex or edge, the one whose normal is closest to `direction`.
Index face_toward(const Leaf& leaf, const Vec3& direction) {
  if (leaf.kind == Kind::box) {
    Eigen::Index axis = 0;
    direction.cwiseAbs().maxCoeff(&axis);
    return static_cast<Index>(2 * axis + (direction[axis] > 0 ? 1 : 0));
  }
  const Polytope& solid = *leaf.polytope;
  const Index vertex = solid.farthest_vertex(direction);
  const auto [neighbour, sine] = flattest_edge(solid, vertex, direction);
  Index best = solid.faces_at[vertex].front();
  double most = -infinity;
  for (const Index face : solid.faces_at[vertex]) {
    const double along = solid.faces[face].normal.dot(direction);
    const bool holds_edge = sine > aligned || std::ranges::count(solid.faces[face].corners, neighbour) > 0;
    if (along > most && (holds_edge || along > 1 - square(aligned))) {
      most = along;
      best = face;
    }
  }
  return best;
}

Feature cylinder_feature(const Placed& cylinder, const Vec3& direction, int arc_corners,
                         std::vector<Vec3>& points) {
  const double radius = cylinder.leaf->radius;
  const Vec3 axis = cylinder.axes.col(2) * (cylinder.axes.col(2).dot(direction) < 0 ? -1 : 1);
  const Vec3 to_cap = cylinder.leaf->half_size.z() * axis;
  const double cosine = axis.dot(direction);
  const Vec3 across = direction - cosine * axis;
  const double sine = across.norm();
  const Vec3 radial = sine > 1e-6 ? Vec3(across / sine) : Vec3(cylinder.axes.col(0));
  const Vec3 tangent = axis.cross(radial);

  Surface surface;
  if (cosine < aligned) {
    surface = {1, false, axis, radius};
  } else if (sine > aligned) {
    // A ball centred on the axis rolls just as the rim does.
    surface = {1, true, tangent, radius / sine, cosine < sine ? 0 : radius * sine};
  }
  if (cosine < sine) {
    points = {cylinder.origin + radius * radial + to_cap, cylinder.origin + radius * radial - to_cap};
    return {Extent::line, direction, surface};
  }
  const double turn_cos = std::cos(2 * pi / arc_corners);
  const double turn_sin = std::sin(2 * pi / arc_corners);
  Vec3 arm = radius * radial;
  for (int i = 0; i < arc_corners; ++i) {
    points.emplace_back(cylinder.origin + to_cap + arm);
    arm = turn_cos * arm + turn_sin * axis.cross(arm);
  }
  return {Extent::face, axis, surface, arc_corners * square(radius) * turn_sin / 2};
}

}  // namespace

Feature feature_toward(const Placed& solid, const Vec3& direction, int arc_corners,
                       std::vector<Vec3>& points) {
  points.clear();
  const Leaf& leaf = *solid.leaf;
  if (leaf.kind == Kind::plane) return {Extent::face, direction, {}};
  if (leaf.kind == Kind::cylinder) return cylinder_feature(solid, direction, arc_corners, points);
  if (leaf.polytope) {
    const Polytope::Face& face = leaf.polytope->faces[face_toward(leaf, solid.axes.transpose() * direction)];
    for (const Index corner : face.corners) points.push_back(solid.to_world(leaf.polytope->vertices[corner]));
    return {Extent::face, solid.axes * face.normal, {}};
  }
  const Vec3 middle = solid.origin + leaf.radius * direction;
  const Surface ball{0, false, Vec3::Zero(), leaf.radius};
  if (leaf.kind == Kind::sphere) {
    points.push_back(middle);
    return {Extent::point, direction, ball};
  }
  const Vec3 axis = solid.axes.col(2);
  points = {middle + leaf.half_size.z() * axis, middle - leaf.half_size.z() * axis};
  const bool on_its_side = std::abs(axis.dot(direction)) < aligned;
  return {Extent::line, direction, on_its_side ? Surface{1, false, axis, leaf.radius} : ball};
}

Surface polytope_surface(const Placed& solid, const Vec3& direction, std::array<Vec3, 2>& edge) {
  const Polytope& polytope = *solid.leaf->polytope;
  const Vec3 local = solid.axes.transpose() * direction;
  if (polytope.faces[face_toward(*solid.leaf, local)].normal.dot(local) > 1 - square(aligned) / 2) return {};
  const Index vertex = polytope.farthest_vertex(local);
  const auto [neighbour, sine] = flattest_edge(polytope, vertex, local);
  edge = {solid.to_world(polytope.vertices[vertex]), solid.to_world(polytope.vertices[neighbour])};
  // An edge within a degree of level may be pressed along its length.
  if (sine > 0.02) return {.straight = 0};
  return {.straight = 1, .axis = (edge[1] - edge[0]).normalized()};
}

}  // namespace jounce::collision::detail
