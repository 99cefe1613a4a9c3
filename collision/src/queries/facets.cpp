#include "facets.hpp"

namespace jounce::collision::detail::queries {
namespace {

// At this resolution an inscribed solid loses less than 0.1% of the volume.
constexpr std::size_t cylinder_sides = 512;
constexpr std::size_t ball_sides = 192;
constexpr int ball_rings = 96;

std::vector<TriangleCore> polytope_facets(const Polytope& solid) {
  std::vector<TriangleCore> facets;
  for (const Polytope::Face& face : solid.faces) {
    const auto corner = [&](std::size_t i) { return solid.vertices[face.corners[i]]; };
    for (std::size_t i = 2; i < face.corners.size(); ++i)
      facets.push_back({{corner(0), corner(i - 1), corner(i)}});
  }
  return facets;
}

/// Radii and heights, from the bottom pole to the top one.
std::vector<Eigen::Vector2d> round_profile(const Leaf& leaf) {
  const double half = leaf.half_size.z();
  if (leaf.kind == Kind::cylinder) return {{0, -half}, {leaf.radius, -half}, {leaf.radius, half}, {0, half}};
  std::vector<Eigen::Vector2d> profile;
  for (int ring = 0; ring <= ball_rings / 2; ++ring) {
    const double even = pi * ring / ball_rings;
    const double angle = leaf.kind == Kind::sphere ? pi / 2 * (1 - std::cos(even)) : even;
    profile.emplace_back(leaf.radius * std::sin(angle), -half - leaf.radius * std::cos(angle));
  }
  for (std::size_t i = profile.size(); i-- > 0;) {
    const Eigen::Vector2d below = profile[i];
    profile.emplace_back(below.x(), -below.y());
  }
  return profile;
}

std::vector<TriangleCore> round_facets(const Leaf& leaf) {
  const std::vector<Eigen::Vector2d> profile = round_profile(leaf);
  const std::size_t sides = leaf.kind == Kind::cylinder ? cylinder_sides : ball_sides;
  const auto spoke = [&](std::size_t side) {
    const double angle = 2 * pi * static_cast<double>(side % sides) / static_cast<double>(sides);
    return Vec3(std::cos(angle), std::sin(angle), 0);
  };
  std::vector<TriangleCore> facets;
  facets.reserve(2 * sides * profile.size());
  for (std::size_t side = 0; side < sides; ++side) {
    const Vec3 from = spoke(side);
    const Vec3 to = spoke(side + 1);
    const auto at = [&](const Vec3& out, std::size_t i) {
      return Vec3(profile[i].x() * out + Vec3(0, 0, profile[i].y()));
    };
    for (std::size_t i = 1; i < profile.size(); ++i) {
      if (i > 1) facets.push_back({{at(from, i - 1), at(to, i - 1), at(to, i)}});
      if (i + 1 < profile.size()) facets.push_back({{at(from, i - 1), at(to, i), at(from, i)}});
    }
  }
  return facets;
}

}  // namespace

std::vector<TriangleCore> facets_of(const Placed& placed, const Vec3& pole, const Placed& other) {
  const Leaf& leaf = *placed.leaf;
  Placed frame = placed;
  std::vector<TriangleCore> facets;
  if (leaf.mesh) {
    facets.reserve(leaf.mesh->triangles.size());
    for (Index i = 0; i < leaf.mesh->triangles.size(); ++i) facets.push_back(triangle_of(*leaf.mesh, i));
  } else if (leaf.polytope) {
    facets = polytope_facets(*leaf.polytope);
  } else if (leaf.kind == Kind::plane) {
    const Aabb bounds = other.bounds();
    const Vec3 middle = placed.to_local(bounds.centre());
    const double half = bounds.size().norm();
    facets = polytope_facets(Polytope::box(Vec3::Constant(half)));
    frame.origin = placed.to_world({middle.x(), middle.y(), std::min(middle.z(), -half)});
  } else {
    facets = round_facets(leaf);
    if (leaf.kind == Kind::sphere)
      frame.axes << pole.unitOrthogonal(), pole.cross(pole.unitOrthogonal()), pole;
  }
  for (TriangleCore& facet : facets) {
    for (Vec3& corner : facet.corners) corner = frame.to_world(corner);
  }
  return facets;
}

}  // namespace jounce::collision::detail::queries
