#include "plain_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "jounce/core/detail/numbers.hpp"

namespace jounce::io {
namespace {

/// With a space after each comma and colon, and numbers to ten digits.
std::string spaced(const Ordered& value) {
  if (value.is_number_float()) return fmt::format("{:.10g}", value.get<double>() + 0.0);
  if (!value.is_structured()) return value.dump(-1, ' ', false, Ordered::error_handler_t::replace);
  std::string text;
  for (const auto& item : value.items())
    text += (text.empty() ? "" : ", ") + (value.is_object() ? spaced(item.key()) + ": " : "") +
            spaced(item.value());
  return value.is_object() ? "{" + text + "}" : "[" + text + "]";
}

}  // namespace

void write_pose(const Pose& pose, Ordered& out) {
  if (!pose.position.isZero(1e-12)) out["position"] = list(pose.position);
  if (!pose.orientation.vec().isZero(1e-12)) out["orientation"] = list(pose.orientation);
}

void write_mass(const MassProperties& body, Ordered& out) {
  out["mass"] = body.mass;
  out["center_of_mass"] = list(body.center_of_mass);
  const Mat3 inertia = (body.inertia + body.inertia.transpose()) / 2;
  out["inertia"] = inertia.isDiagonal(1e-10) ? list(Vec3(inertia.diagonal()))
                                             : Ordered{list(Vec3(inertia.row(0))), list(Vec3(inertia.row(1))),
                                                       list(Vec3(inertia.row(2)))};
}

void tidy(Ordered& value, const std::filesystem::path& folder) {
  if (!value.is_structured()) return;
  if (value.contains("file"))
    value["file"] = std::filesystem::proximate(value["file"].get<std::string>(), folder).generic_string();
  for (const char* key : {"position", "orientation", "point", "axis", "second_axis", "center_of_mass"}) {
    if (!value.contains(key)) continue;
    for (Ordered& number : value[key]) {
      if (number.is_number_float() && std::abs(number.get<double>()) < 1e-12) number = 0;
    }
  }
  // A scenario warns of radians that look like degrees.
  if (value.contains("limits") && value["type"] == "hinge" &&
      std::max(-value["limits"][0].get<double>(), value["limits"][1].get<double>()) >
          2 * jounce::detail::pi) {
    for (const double end : Ordered(value["limits"]))
      value["limits_degrees"].push_back(end * 180 / jounce::detail::pi);
    value.erase("limits");
  }
  for (Ordered& item : value) tidy(item, folder);
}

std::string plain_text(const Ordered& scenario) {
  std::string text;
  for (const auto& item : scenario.items()) {
    text += fmt::format("{}\n  \"{}\": ", text.empty() ? "{" : ",", item.key());
    const Ordered& value = item.value();
    if (!value.is_array() || value.empty() || !value.front().is_structured()) {
      text += spaced(value);
      continue;
    }
    for (const Ordered& entry : value)
      text += (&entry == &value.front() ? "[\n    " : ",\n    ") + spaced(entry);
    text += "\n  ]";
  }
  return text + "\n}\n";
}

}  // namespace jounce::io
