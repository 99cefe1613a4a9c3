#include "surfaces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "jounce/collision/detail/aabb.hpp"
#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

using detail::pi;

InputError misfit(const std::string& path) {
  return InputError(
      fmt::format("/{} does not fit the rest of the file, which is damaged. Run the scenario again.", path));
}

std::size_t index_below(double number, std::size_t end, const char* path) {
  if (!(number >= 0 && number < static_cast<double>(end))) throw misfit(path);
  return static_cast<std::size_t>(number);
}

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

class PartTable {
 public:
  PartTable(const TrajectoryReader& file, std::size_t bodies)
      : file_(file),
        types_(file.texts("shapes/type")),
        sides_(bodies > 2000 ? 8 : (bodies > 200 ? 16 : 32)) {}

  [[nodiscard]] std::size_t size() const { return types_.size(); }
  [[nodiscard]] bool is_plane(std::size_t part) const { return types_[part] == "plane"; }
  [[nodiscard]] Pose pose(std::size_t part) const { return pose_in(positions_, orientations_, part); }

  [[nodiscard]] BodySurface surface(std::size_t part) const {
    const double radius = radii_[part];
    const double half = lengths_[part] / 2;
    if (types_[part] == "box") return cuboid(Vec3(&sizes_[3 * part]));
    if (types_[part] == "sphere" || types_[part] == "capsule") return rounded(radius, 2 * half, sides_);
    if (types_[part] == "cylinder")
      return revolved({{0, -half}, {radius, -half}, {radius, half}, {0, half}}, sides_);
    BodySurface out;
    std::map<std::size_t, std::int64_t> numbers;
    const std::size_t end =
        index_below(triangle_rows_[2 * part + 1], triangles_.size() / 3 + 1, "shapes/triangle_rows");
    for (std::size_t row = index_below(triangle_rows_[2 * part], end + 1, "shapes/triangle_rows"); row < end;
         ++row) {
      auto& triangle = out.triangles.emplace_back();
      for (std::size_t corner = 0; corner < 3; ++corner) {
        const std::size_t vertex =
            index_below(triangles_[3 * row + corner], vertices_.size() / 3, "shapes/triangles");
        const auto [place, is_new] = numbers.try_emplace(vertex, std::ssize(out.points));
        if (is_new) out.points.emplace_back(&vertices_[3 * vertex]);
        triangle[corner] = place->second;
      }
    }
    return out;
  }

 private:
  [[nodiscard]] std::vector<double> column(const std::string& name, std::size_t width) const {
    return sized_rows(file_, "shapes/" + name, 0, types_.size(), width).values;
  }

  const TrajectoryReader& file_;
  std::vector<std::string> types_;
  int sides_;  ///< Of round shapes; fewer in a crowd.
  std::vector<double> positions_ = column("position", 3);
  std::vector<double> orientations_ = column("orientation", 4);
  std::vector<double> sizes_ = column("size", 3);
  std::vector<double> radii_ = column("radius", 1);
  std::vector<double> lengths_ = column("length", 1);
  std::vector<double> triangle_rows_ = column("triangle_rows", 2);
  std::vector<double> triangles_ = file_.all_rows("shapes/triangles").values;
  std::vector<double> vertices_ = file_.all_rows("shapes/vertices").values;
};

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

TrajectoryReader::Rows sized_rows(const TrajectoryReader& trajectory, const std::string& path,
                                  std::size_t first, std::size_t count, std::size_t width) {
  if (count == 0) return {0, width};
  TrajectoryReader::Rows rows = trajectory.rows(path, first, count);
  if (rows.count != count || rows.width != width) throw misfit(path);
  return rows;
}

std::vector<Pose> read_poses(const TrajectoryReader& trajectory, std::size_t frame, std::size_t bodies) {
  const std::vector<double> positions =
      sized_rows(trajectory, "bodies/position", frame, 1, 3 * bodies).values;
  const std::vector<double> turns = sized_rows(trajectory, "bodies/orientation", frame, 1, 4 * bodies).values;
  std::vector<Pose> poses(bodies);
  for (std::size_t body = 0; body < bodies; ++body) poses[body] = pose_in(positions, turns, body);
  return poses;
}

std::vector<BodySurface> read_surfaces(const TrajectoryReader& trajectory) {
  std::vector<BodySurface> surfaces(trajectory.texts("bodies/name").size());
  const std::vector<double> rows = sized_rows(trajectory, "bodies/shape_rows", 0, surfaces.size(), 2).values;
  const PartTable parts(trajectory, surfaces.size());
  std::vector<std::size_t> planes;
  for (std::size_t body = 0; body < surfaces.size(); ++body) {
    const std::size_t end = index_below(rows[2 * body + 1], parts.size() + 1, "bodies/shape_rows");
    for (std::size_t part = index_below(rows[2 * body], end, "bodies/shape_rows"); part < end; ++part) {
      if (parts.is_plane(part)) {
        planes.push_back(body);
      } else {
        append_part(parts.surface(part), parts.pose(part), surfaces[body]);
      }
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
