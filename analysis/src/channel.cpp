#include "jounce/analysis/channel.hpp"

#include <array>

namespace jounce::analysis {

std::string_view name_of(Quantity quantity) {
  constexpr std::array<std::string_view, 8> names = {"acceleration", "angular_velocity", "force",    "moment",
                                                     "wrench",       "length",           "velocity", "other"};
  return names.at(static_cast<std::size_t>(quantity));
}

}  // namespace jounce::analysis
