#pragma once

#include <array>
#include <string_view>

namespace jounce::detail {

/// In the order of JointType.
inline constexpr std::array<std::string_view, 4> joint_type_names{"ball", "hinge", "slider", "weld"};

}  // namespace jounce::detail
