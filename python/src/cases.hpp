// How the collision library's values lie in rows of numbers.
#pragma once

#include <functional>
#include <limits>

#include "jounce/collision/impact.hpp"
#include "support.hpp"

namespace jounce::python {

constexpr py::ssize_t pose_width = 7;
constexpr py::ssize_t motion_width = pose_width + 9;
constexpr double never = std::numeric_limits<double>::infinity();

inline Vec3 nowhere() { return Vec3::Constant(std::numeric_limits<double>::quiet_NaN()); }

inline Pose pose_at(const double* row) { return {Vec3(row), Quat(row[3], row[4], row[5], row[6])}; }

inline collision::SteadyMotion motion_at(const double* row) {
  return {pose_at(row), Vec3(row + pose_width), Vec3(row + pose_width + 3), Vec3(row + pose_width + 6)};
}

Pose pose_of(const Array& array);
/// A view of the array's own numbers.
std::span<const Vec3> points_of(const Array& array);

/// Takes a row for each case, and runs without the GIL. The answers keep the cases' leading shape.
Array answer_each(const Array& cases, py::ssize_t case_width, py::ssize_t answer_width,
                  const std::function<void(const double*, Table&)>& answer);

}  // namespace jounce::python
