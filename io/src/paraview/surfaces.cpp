#include "surfaces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "../trajectory/trajectory_shapes.hpp"
#include "jounce/collision/detail/aabb.hpp"
#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

using detail::pi;

/// About 8 GB in each frame's file.
constexpr double most_frame_triangles = 1e8;

/// Turns a profile of (radius, z), from the bottom of the axis to its top, about z.
BodySurface revolved(const std::vector<Eigen::Vector2d>& profile, int sides) {
  BodySurface out;
  out.points = {{0, 0, profile.front().y()}, {0, 0, profile.back().y()}};
  const auto rings = std::ssize(profile) - 2;
  const auto at = [&](std::int64_t ring, int side) -> std::int64_t {
    if (ring < 0 || ring == rings) return ring < 0 ? 0 : 1;
    return 2 + ring * sides + side % sides;
  };
  for (std::int64_t ring = 0; ring < rings; ++ring) {
    const Eigen::Vector2d& point = profile[static_cast<std::size_t>(ring + 1)];
    for (int side = 0; side < sides; ++side) {
      const double angle = 2 * pi * side / sides;
      out.points.emplace_back(point.x() * std::cos(angle), point.x() * std::sin(angle), point.y());
      out.triangles.push_back({at(ring, side), at(ring - 1, side), at(ring, side + 1)});
      out.triangles.push_back({at(ring, side), at(ring, side + 1), at(ring + 1, side + 1)});
    }
  }
  return out;
}

BodySurface rounded(double radius, double length, int sides) {
  std::vector<Eigen::Vector2d> profile;
  for (int i = -sides / 4; i <= sides / 4; ++i) {
    const Eigen::Vector2d point =
        radius * Eigen::Vector2d(std::cos(2 * pi * i / sides), std::sin(2 * pi * i / sides));
    if (i <= 0) profile.emplace_back(point.x(), point.y() - length / 2);
    if (i > 0 || (i == 0 && length > 0)) profile.emplace_back(point.x(), point.y() + length / 2);
  }
  return revolved(profile, sides);
}

BodySurface cuboid(const Vec3& size) {
  BodySurface out;
  for (int i = 0; i < 8; ++i)
    out.points.emplace_back((Vec3(i & 1, i >> 1 & 1, i >> 2).array() - 0.5) * size.array());
  out.triangles = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}, {0, 1, 5}, {0, 5, 4},
                   {2, 6, 7}, {2, 7, 3}, {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
  return out;
}

void append_part(const BodySurface& part, const Pose& X_BP, BodySurface& body) {
  const auto base = std::ssize(body.points);
  for (const Vec3& point : part.points) body.points.emplace_back(X_BP.position + X_BP.orientation * point);
  for (const auto& [a, b, c] : part.triangles) body.triangles.push_back({base + a, base + b, base + c});
}

Pose pose_in(const std::vector<double>& positions, const std::vector<double>& orientations, std::size_t row) {
  const double* turn = &orientations[4 * row];
  return {Vec3(&positions[3 * row]), Quat(turn[0], turn[1], turn[2], turn[3])};
}

BodySurface listed_surface(const StoredShapes& shapes, std::size_t part) {
  BodySurface out;
  std::map<std::size_t, std::int64_t> numbers;
  for (std::size_t row = shapes.part_triangles[part].first; row < shapes.part_triangles[part].end; ++row) {
    auto& triangle = out.triangles.emplace_back();
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const std::size_t vertex = shapes.corners[3 * row + corner];
      const auto [place, is_new] = numbers.try_emplace(vertex, std::ssize(out.points));
      if (is_new) out.points.emplace_back(&shapes.vertices[3 * vertex]);
      triangle[corner] = place->second;
    }
  }
  return out;
}

/// Empty for a part that the file lists the triangles of.
BodySurface primitive_surface(const StoredShapes& shapes, std::size_t part) {
  // Round shapes get fewer in a crowd.
  const int sides = shapes.body_parts.size() > 2000 ? 8 : (shapes.body_parts.size() > 200 ? 16 : 32);
  const std::string& type = shapes.types[part];
  const double radius = shapes.radii[part];
  const double half = shapes.lengths[part] / 2;
  if (type == "box") return cuboid(Vec3(&shapes.sizes[3 * part]));
  if (type == "sphere" || type == "capsule") return rounded(radius, 2 * half, sides);
  if (type == "cylinder") return revolved({{0, -half}, {radius, -half}, {radius, half}, {0, half}}, sides);
  return {};
}

/// Bodies share parts, so a small file can call for very many.
void check_triangle_count(const StoredShapes& shapes) {
  std::vector<double> before{0};
  for (std::size_t part = 0; part < shapes.types.size(); ++part) {
    const std::size_t own =
        shapes.part_triangles[part].size() + primitive_surface(shapes, part).triangles.size();
    before.push_back(before.back() + static_cast<double>(std::max<std::size_t>(own, 2)));
  }
  double count = 0;
  for (const auto& [first, end] : shapes.body_parts) count += before[end] - before[first];
  if (count <= most_frame_triangles) return;
  throw InputError(
      fmt::format("its bodies have {:.3g} triangles, and the limit for ParaView is {:g}. Coarsen the "
                  "meshes, or export to .csv.",
                  count, most_frame_triangles));
}

/// Over a few of the frames.
collision::detail::Aabb reach_of(const TrajectoryReader& trajectory,
                                 const std::vector<BodySurface>& surfaces) {
  collision::detail::Aabb reach;
  for (std::size_t step = 0; step <= 8; ++step) {
    const std::vector<Pose> poses =
        read_poses(trajectory, (trajectory.frame_count() - 1) * step / 8, surfaces.size());
    for (std::size_t body = 0; body < surfaces.size(); ++body) {
      for (const Vec3& point : surfaces[body].points)
        reach.include(Vec3(poses[body].position + poses[body].orientation * point));
    }
  }
  return reach.low.allFinite() ? reach : collision::detail::Aabb::around(Vec3::Zero(), Vec3::Ones());
}

}  // namespace

std::vector<Pose> read_poses(const TrajectoryReader& trajectory, std::size_t frame, std::size_t bodies) {
  const std::vector<double> positions = trajectory.numbers("bodies/position", frame, 1, 3 * bodies);
  const std::vector<double> turns = trajectory.numbers("bodies/orientation", frame, 1, 4 * bodies);
  std::vector<Pose> poses(bodies);
  for (std::size_t body = 0; body < bodies; ++body) poses[body] = pose_in(positions, turns, body);
  return poses;
}

std::vector<BodySurface> read_surfaces(const TrajectoryReader& trajectory, std::size_t bodies) {
  const StoredShapes shapes(trajectory, bodies);
  check_triangle_count(shapes);
  std::vector<BodySurface> surfaces(bodies);
  std::vector<std::size_t> planes;
  for (std::size_t body = 0; body < bodies; ++body) {
    for (std::size_t part = shapes.body_parts[body].first; part < shapes.body_parts[body].end; ++part) {
      if (shapes.types[part] == "plane") planes.push_back(body);
      const bool is_listed = shapes.part_triangles[part].size() > 0;
      append_part(is_listed ? listed_surface(shapes, part) : primitive_surface(shapes, part),
                  pose_in(shapes.positions, shapes.orientations, part), surfaces[body]);
    }
  }
  const collision::detail::Aabb reach = reach_of(trajectory, surfaces);
  const std::vector<Pose> poses = read_poses(trajectory, 0, surfaces.size());
  const double half = 0.6 * reach.size().norm();
  for (const std::size_t body : planes) {
    Vec3 middle = poses[body].orientation.conjugate() * (reach.centre() - poses[body].position);
    middle.z() = 0;
    append_part(
        {{{-half, -half, 0}, {half, -half, 0}, {half, half, 0}, {-half, half, 0}}, {{0, 1, 2}, {0, 2, 3}}},
        {middle, Quat::Identity()}, surfaces[body]);
  }
  return surfaces;
}

}  // namespace jounce::io
