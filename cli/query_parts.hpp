// The answers of `query` that have a file of their own, and what they share.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "commands.hpp"
#include "jounce/collision/impact.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/engine/detail/placed_bodies.hpp"

namespace jounce::cli {

void print_prediction(const QueryOptions& options, const std::vector<detail::PlacedBody>& bodies);
void print_probe(const QueryOptions& options, const std::vector<detail::PlacedBody>& bodies);

using OrderedJson = nlohmann::ordered_json;

inline OrderedJson vector_json(const Vec3& v) { return OrderedJson::array({v.x(), v.y(), v.z()}); }
inline std::string vector_text(const Vec3& v) {
  // Adding 0 drops the sign of a zero.
  return fmt::format("[{:.6g}, {:.6g}, {:.6g}]", v.x() + 0, v.y() + 0, v.z() + 0);
}

inline std::string json_line(const OrderedJson& item) {
  return item.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}
inline void print_list_item(const OrderedJson& item, bool is_first) {
  fmt::print("{}\n  {}", is_first ? "" : ",", json_line(item));
}

inline std::size_t name_width(const std::vector<detail::PlacedBody>& bodies) {
  std::size_t width = 4;
  for (const detail::PlacedBody& body : bodies) width = std::max(width, detail::in_quotes(body.name).size());
  return width;
}

inline collision::SteadyMotion motion_of(const detail::PlacedBody& body) {
  return {body.pose, body.velocity, body.angular_velocity, body.center_of_mass};
}

inline std::string time_text(const collision::Impact& impact) {
  return fmt::format("{}{:.6g}", impact.certain ? "" : ">= ", impact.time);
}

inline void warn_if_uncertain(const collision::Impact& impact, const detail::PlacedBody& a,
                              const detail::PlacedBody& b) {
  if (impact.certain) return;
  warn({fmt::format("{} and {} skim each other, and could only be shown to stay apart until {:g} s.",
                    detail::in_quotes(a.name), detail::in_quotes(b.name), impact.time)});
}

}  // namespace jounce::cli
