// What file formats need to know about joints.
#pragma once

#include <algorithm>

#include "jounce/dynamics/detail/joint_model.hpp"

namespace jounce::detail {

/// In the order of JointType.
inline constexpr auto joint_type_names = [] {
  std::array<std::string_view, joint_kinds.size()> names;
  std::ranges::transform(joint_kinds, names.begin(), &JointKind::name);
  return names;
}();

/// Whether a joint's first coordinate is a length. Otherwise it is an angle.
inline bool travels(const Joint& joint) {
  return joint.type != JointType::weld && kind_of(joint).is_length(0);
}

/// The joint's frame as written: its second axis, the cross product, and its axis.
Mat3 joint_axes(const Joint& joint);

}  // namespace jounce::detail
