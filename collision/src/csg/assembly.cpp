#include "assembly.hpp"

#include <cmath>

namespace jounce::collision::detail::csg {
namespace {

using implicit::Term;

Aabb bounds_of_primitive(const CsgNode& node, const Pose& pose) {
  const Mat3 axes = pose.orientation.toRotationMatrix();
  if (node.type == CsgNode::Type::box || node.type == CsgNode::Type::function)
    return Aabb::around(pose * node.box.centre(), axes.cwiseAbs() * node.box.size() / 2);
  const Vec3 end = node.length / 2 * axes.col(2);
  const Vec3 disc = axes.leftCols<2>().rowwise().norm();
  if (node.type == CsgNode::Type::torus)
    return Aabb::around(pose.position, node.radius * disc).grown(node.second_radius);
  const bool has_rims = node.type == CsgNode::Type::cylinder || node.type == CsgNode::Type::cone;
  const Vec3 spread = has_rims ? disc : Vec3::Ones();
  Aabb box = Aabb::around(pose.position - end, node.radius * spread);
  box.include(Aabb::around(pose.position + end,
                           (node.type == CsgNode::Type::cone ? node.second_radius : node.radius) * spread));
  return box;
}

Aabb bounds_in(const Csg& solid, const Pose& parent, bool takes_all) {
  const CsgNode& node = solid.node();
  const Pose pose = parent * solid.pose();
  if (node.type == CsgNode::Type::half_space && !takes_all)
    return {Vec3::Constant(-infinity), Vec3::Constant(infinity)};
  if (node.parts.empty()) return bounds_of_primitive(node, pose);
  Aabb box = bounds_in(node.parts.front(), pose, takes_all);
  if (node.type == CsgNode::Type::difference_of && !takes_all) return box;
  for (std::size_t i = 1; i < node.parts.size(); ++i) {
    const Aabb other = bounds_in(node.parts[i], pose, takes_all);
    if (node.type == CsgNode::Type::union_of || takes_all) {
      box.include(other);
    } else {
      box = box.overlaps(other) ? Aabb{box.low.cwiseMax(other.low), box.high.cwiseMin(other.high)} : Aabb{};
    }
  }
  return box;
}

Sheet plane_at(const Pose& pose, const Vec3& outward, double offset) {
  return {.origin = pose * Vec3(offset * outward), .axis = (pose.orientation * outward).normalized()};
}

}  // namespace

Aabb bounds_of(const Csg& solid) { return bounds_in(solid, {}, false); }

Aabb bounds_of_primitives(const Csg& solid) { return bounds_in(solid, {}, true); }

Assembly::Assembly(const Csg& recipe, const Aabb& bounds)
    : bounds_(bounds),
      noise_(implicit::noise_within(bounds)),
      hair_((recipe.node().has_function ? 1e-9 : 1e-11) * bounds.size().norm() + 20 * noise_) {
  add(recipe, {}, false);
}

template <class AddOperands>
void Assembly::add_group(bool is_any, const AddOperands& add_operands) {
  const Index start = count_of(solid_.formula);
  solid_.formula.push_back({is_any ? Term::Op::any : Term::Op::all});
  add_operands();
  solid_.formula[start].size = count_of(solid_.formula) - start;
}

void Assembly::add_leaf(const Sheet& sheet, bool is_negated) {
  const double slack = 1e-9 * bounds_.size().norm() + 10 * noise_;
  Index index = 0;
  int sense = 0;
  for (; index < count(); ++index) {
    sense = coincidence(surface(index).sheet(), sheet, bounds_, slack);
    if (sense != 0) break;
  }
  if (sense == 0) solid_.surfaces.push_back(&surfaces_.emplace_back(sheet));
  solid_.formula.push_back({is_negated == (sense < 0) ? Term::Op::inside : Term::Op::outside, index});
}

/// A cylinder, a cone or a capsule.
void Assembly::add_round(const CsgNode& node, const Pose& pose, bool is_negated) {
  const double top = node.type == CsgNode::Type::cone ? node.second_radius : node.radius;
  const Vec3 axis = (pose.orientation * Vec3::UnitZ()).normalized();
  const auto end = [&](double side) { return plane_at(pose, side * Vec3::UnitZ(), node.length / 2); };
  const auto add_straight_part = [&] {
    add_leaf({.type = Sheet::Type::cone,
              .origin = pose.position,
              .axis = axis,
              .radius = (node.radius + top) / 2,
              .slant = Eigen::Vector2d(node.length, node.radius - top).normalized(),
              .has_tip = node.radius == 0 || top == 0},
             is_negated);
    if (node.radius > 0) add_leaf(end(-1), is_negated);
    if (top > 0) add_leaf(end(1), is_negated);
  };
  if (node.type != CsgNode::Type::capsule) return add_group(is_negated, add_straight_part);
  // In three pieces, so that each can coincide with another primitive's face.
  add_group(!is_negated, [&] {
    add_group(is_negated, add_straight_part);
    for (const double side : {-1, 1}) {
      add_group(is_negated, [&] {
        add_leaf({.type = Sheet::Type::sphere, .origin = end(side).origin, .radius = node.radius},
                 is_negated);
        add_leaf(end(side), !is_negated);
      });
    }
  });
}

void Assembly::add(const Csg& part, const Pose& parent, bool is_negated) {
  const CsgNode& node = part.node();
  Pose pose = parent * part.pose();
  pose.orientation.normalize();
  switch (node.type) {
    case CsgNode::Type::union_of:
    case CsgNode::Type::intersection_of:
    case CsgNode::Type::difference_of:
      return add_group((node.type == CsgNode::Type::union_of) != is_negated, [&] {
        for (std::size_t i = 0; i < node.parts.size(); ++i)
          add(node.parts[i], pose, is_negated != (node.type == CsgNode::Type::difference_of && i > 0));
      });
    case CsgNode::Type::half_space:
      return add_leaf(plane_at(pose, Vec3::UnitZ(), 0), is_negated);
    case CsgNode::Type::box:
      return add_group(is_negated, [&] {
        for (int axis = 0; axis < 3; ++axis) {
          for (const double side : {-1, 1})
            add_leaf(plane_at(pose, side * Vec3::Unit(axis), node.box.high[axis]), is_negated);
        }
      });
    case CsgNode::Type::sphere:
      return add_leaf({.type = Sheet::Type::sphere, .origin = pose.position, .radius = node.radius},
                      is_negated);
    case CsgNode::Type::cylinder:
    case CsgNode::Type::capsule:
    case CsgNode::Type::cone:
      return add_round(node, pose, is_negated);
    case CsgNode::Type::torus:
      return add_leaf({.type = Sheet::Type::torus,
                       .origin = pose.position,
                       .axis = (pose.orientation * Vec3::UnitZ()).normalized(),
                       .radius = node.radius,
                       .tube_radius = node.second_radius},
                      is_negated);
    case CsgNode::Type::function:
      return add_leaf({.type = Sheet::Type::function,
                       .origin = pose.position,
                       .function = &node,
                       .orientation = pose.orientation},
                      is_negated);
  }
}

}  // namespace jounce::collision::detail::csg
