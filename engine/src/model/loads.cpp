// Checks the scenario's loads, and gives each body its own.
#include <fmt/format.h>

#include <algorithm>

#include "model_data.hpp"

namespace jounce::detail {
namespace {

/// A load counts once for each body that it names.
constexpr std::size_t most_body_loads = 10'000'000;

double largest(const TimeTable& table) {
  double most = 0;
  for (const TimeTable::Row& row : table.rows()) most = std::max(most, row.value.norm());
  return most;
}

}  // namespace

void add_loads(ModelData& model) {
  for (Index index = 0; index < model.scenario.loads.size(); ++index) {
    const Load& load = model.scenario.loads[index];
    const std::string key = fmt::format("loads.{}", index);
    if (load.point) within(key, [&] { require_finite("point", *load.point); });
    const double force = largest(load.force);
    const double torque = largest(load.torque);
    model.names.select(load.body, key + ".body").for_each([&](Index body) {
      if (model.is_fixed(body)) {
        throw InputError(
            key + ".body",
            fmt::format("{} is {}, so a load does nothing. Name a body that moves freely.",
                        in_quotes(model.name(body)), model.mechanism.drives_body(body) ? "driven" : "fixed"));
      }
      if (model.loads.size() == most_body_loads) {
        throw InputError(
            key + ".body",
            fmt::format(
                "the loads come to more than {}, with each body counted. Add up those on the same bodies.",
                most_body_loads));
      }
      const RigidState start(model.start.data(), body);
      const Vec3 arm = load.point
                           ? start.orientation().conjugate() * (*load.point - model.origin - start.position())
                           : Vec3::Zero();
      model.loads.push_back({body, index, arm, force, torque + force * arm.norm()});
    });
  }
}

}  // namespace jounce::detail
