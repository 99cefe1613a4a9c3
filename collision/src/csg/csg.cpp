#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "../shapes/lengths.hpp"
#include "jounce/collision/detail/csg_node.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision {
namespace detail::csg {
namespace {

constexpr std::size_t most_primitives = 2000;
constexpr std::size_t deepest_nesting = 200;

Csg combined(CsgNode::Type type, const char* key, const std::vector<Csg>& parts) {
  if (parts.empty()) throw InputError(key, "the list is empty. Give at least one part.");
  CsgNode node{.type = type, .primitives = 0};
  for (const Csg& part : parts) {
    const CsgNode& below = part.node();
    node.primitives += below.primitives;
    node.has_function = node.has_function || below.has_function;
    if (node.primitives > most_primitives) {
      throw InputError(key,
                       fmt::format("there are more than {} primitives. Make a compound of several solids.",
                                   most_primitives));
    }
    // A solid that a loop builds up part by part stays shallow.
    const bool continues = below.type == type && !is_placed(part) &&
                           (type != CsgNode::Type::difference_of || node.parts.empty());
    node.depth = std::max(node.depth, below.depth + (continues ? 0 : 1));
    if (continues) {
      node.parts.insert(node.parts.end(), below.parts.begin(), below.parts.end());
    } else {
      node.parts.push_back(part);
    }
  }
  if (node.depth > deepest_nesting) {
    throw InputError(
        key, fmt::format("parts are nested more than {} deep. List them side by side.", deepest_nesting));
  }
  return Csg(std::move(node));
}

/// Checks a user's distance function against its contract, on a lattice of points.
void check_function(const CsgNode& node) {
  constexpr int steps = 12;
  const Aabb box = node.box.grown(0.01 * node.box.size().minCoeff());
  const Vec3 nudge = 1e-3 * box.size();
  for (int i = 0; i < (steps + 1) * (steps + 1) * (steps + 1); ++i) {
    const Eigen::Array3i cell(i % (steps + 1), i / (steps + 1) % (steps + 1), i / (steps + 1) / (steps + 1));
    const Vec3 point = box.low.array() + cell.cast<double>() / steps * box.size().array();
    const auto refuse = [&](const std::string& problem, const char* remedy) {
      throw InputError("distance", fmt::format("{} at ({:g}, {:g}, {:g}). {}", problem, point.x(), point.y(),
                                               point.z(), remedy));
    };
    const double value = node.distance(point);
    if (!std::isfinite(value)) refuse(fmt::format("it is {}", value), "Return a finite number everywhere.");
    if (value < 0 && (cell == 0 || cell == steps).any())
      refuse("it is negative beyond its bounds,", "Widen them, and return a negative number only inside.");
    Vec3 uphill;
    for (int axis = 0; axis < 3; ++axis)
      uphill[axis] = (node.distance(point + nudge[axis] * Vec3::Unit(axis)) - value) / nudge[axis];
    const double slope =
        (node.distance(point + nudge.minCoeff() * uphill.normalized()) - value) / nudge.minCoeff();
    if (slope > 1.05) {
      refuse(fmt::format("it changes {:.3g} times as fast as a distance", slope),
             "Divide it by its steepest slope.");
    }
  }
}

}  // namespace
}  // namespace detail::csg

using detail::CsgNode;
using detail::require_length;

Csg::Csg(CsgNode node) : node_(std::make_shared<const CsgNode>(std::move(node))) {}

Csg Csg::sphere(double radius) {
  require_length("radius", radius);
  return Csg({.type = CsgNode::Type::sphere, .radius = radius});
}

Csg Csg::box(const Vec3& size) {
  for (const double edge : size) require_length("size", edge);
  return Csg({.type = CsgNode::Type::box, .box = {-size / 2, size / 2}});
}

Csg Csg::cylinder(double radius, double length) {
  require_length("radius", radius);
  require_length("length", length);
  return Csg({.type = CsgNode::Type::cylinder, .radius = radius, .length = length});
}

Csg Csg::capsule(double radius, double length) {
  if (length == 0) return sphere(radius);
  require_length("radius", radius);
  require_length("length", length);
  return Csg({.type = CsgNode::Type::capsule, .radius = radius, .length = length});
}

Csg Csg::cone(double radius, double top_radius, double length) {
  if (radius != 0 || top_radius == 0) require_length("radius", radius);
  if (top_radius != 0) require_length("top_radius", top_radius);
  require_length("length", length);
  return Csg({.type = CsgNode::Type::cone, .radius = radius, .second_radius = top_radius, .length = length});
}

Csg Csg::torus(double radius, double tube_radius) {
  require_length("radius", radius);
  require_length("tube_radius", tube_radius);
  if (tube_radius >= radius) {
    throw InputError("tube_radius",
                     fmt::format("found {:g}, which leaves no hole. Write less than the radius, {:g}.",
                                 tube_radius, radius));
  }
  return Csg({.type = CsgNode::Type::torus, .radius = radius, .second_radius = tube_radius});
}

Csg Csg::half_space() { return Csg(CsgNode{}); }

Csg Csg::function(std::function<double(const Vec3&)> distance, const Vec3& low, const Vec3& high) {
  if (!distance) throw InputError("distance", "the function is empty. Give one that takes a point.");
  for (const double edge : Vec3(high - low)) require_length("high - low", edge);
  CsgNode node{.type = CsgNode::Type::function,
               .box = {low, high},
               .distance = std::move(distance),
               .has_function = true};
  detail::csg::check_function(node);
  return Csg(std::move(node));
}

Csg Csg::union_of(const std::vector<Csg>& parts) {
  return detail::csg::combined(CsgNode::Type::union_of, "union", parts);
}

Csg Csg::intersection_of(const std::vector<Csg>& parts) {
  return detail::csg::combined(CsgNode::Type::intersection_of, "intersection", parts);
}

Csg Csg::difference_of(const std::vector<Csg>& parts) {
  return detail::csg::combined(CsgNode::Type::difference_of, "difference", parts);
}

Csg Csg::placed(const Pose& pose) const {
  if (!(pose.position.norm() <= detail::longest_length && std::abs(pose.orientation.norm() - 1) <= 0.01))
    throw InputError("give a position within 1e12 m and a quaternion of length 1.");
  // One that is of unit length already keeps its bits, so that a solid reads back as it was written.
  Pose unit = pose;
  if (std::abs(unit.orientation.squaredNorm() - 1) > 1e-13) unit.orientation.normalize();
  Csg moved = *this;
  moved.pose_ = unit * pose_;
  return moved;
}

}  // namespace jounce::collision
