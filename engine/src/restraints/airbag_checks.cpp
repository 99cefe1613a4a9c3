// Checks the scenario's airbags, and divides each into columns.
#include <fmt/format.h>

#include <algorithm>

#include "../model/element_checks.hpp"
#include "gas.hpp"

namespace jounce::detail {
namespace {

constexpr double fewest_columns = 1000;
constexpr double most_columns = 250'000;
/// Fewer under a body would push it unevenly, and make energy.
constexpr double columns_per_body = 16;
/// Of the atmosphere: no fabric holds more.
constexpr double bursting_pressure = 20;

void check_airbag(const Airbag& airbag) {
  require_finite("point", airbag.point);
  require_finite("direction", airbag.direction);
  if (!(airbag.direction.norm() > 1e-30))
    throw InputError("direction", "it has no length. Write one such as [-1, 0, 0].");
  require_amount("depth", airbag.depth, false);
  require_amount("diameter", airbag.diameter, false);
  require_amount("time", airbag.time);
  require_amount("temperature", airbag.temperature, false);
  require_amount("vent", airbag.vent);
  for (const ScalarTable::Row& row : airbag.inflator.rows()) require_amount("inflator", row.value);
  if (airbag.inflator.rows().size() < 2 || airbag.inflator.rows().front().time < 0)
    throw InputError("inflator",
                     "it needs a start and an end. Write rows of [t, kg/s], from t = 0 at firing.");
  if (airbag.vent > pi / 4 * square(airbag.diameter))
    throw InputError("vent", "it is wider than the bag. Write its area in m^2.");
}

AirbagData make_airbag(ModelData& model, const Airbag& airbag) {
  check_airbag(airbag);
  AirbagData data{{}, Quat(axes_about(airbag.direction.normalized()))};
  try {
    data.mount = fix_point(model, airbag.body, 0, airbag.point);
  } catch (const InputError& error) {
    throw InputError("body", error.problem());
  }
  data.axes = AttachmentPose(model.start.data(), data.mount).orientation.conjugate() * data.axes;
  const Index own = model.mechanism.membership(data.mount.body).assembly;
  for (Index body = 0; body < model.body_count(); ++body) {
    const bool carries =
        body == data.mount.body || (own != no_index && model.mechanism.membership(body).assembly == own);
    if (!model.is_fixed(body) && model.has_shape(body) && !carries) data.pushed.push_back(body);
  }
  double wanted = fewest_columns;
  for (const Index body : data.pushed) {
    model.restrain(body);
    wanted = std::max(
        wanted, columns_per_body * square(airbag.diameter / 2 / model.restrained.at(body).outer_radius));
  }
  if (wanted > most_columns)
    model.warnings.emplace_back(
        "a body is under a hundredth as wide as an airbag, which pushes it only roughly. Make it larger, or "
        "keep it away.");
  const int airbag_columns = static_cast<int>(std::min(wanted, most_columns));
  data.column_area = pi / 4 * square(airbag.diameter) / airbag_columns;
  // A sunflower's spiral has no rows, so no straight edge crosses many columns at once.
  for (int i = 0; i < airbag_columns; ++i) {
    const double share = (i + 0.5) / airbag_columns;
    const double radius = airbag.diameter / 2 * std::sqrt(share);
    const double angle = i * pi * (3 - std::sqrt(5.0));
    const double length = airbag.depth * std::sqrt(1 - share);
    data.columns.push_back(
        {{radius * std::cos(angle), radius * std::sin(angle), (airbag.depth - length) / 2}, length});
    data.full_volume += data.column_area * length;
  }
  return data;
}

void check_filling(ModelData& model, const Airbag& airbag, double volume, std::size_t index) {
  const auto& rows = airbag.inflator.rows();
  double mass = 0;
  for (std::size_t i = 1; i < rows.size(); ++i)
    mass += (rows[i].time - rows[i - 1].time) * (rows[i].value + rows[i - 1].value) / 2;
  const double fillings = mass * gas_constant * airbag.temperature / (atmosphere * volume);
  const std::string name =
      airbag.name.empty() ? fmt::format("airbags.{}", index) : "the airbag " + in_quotes(airbag.name);
  if (fillings < 1 || fillings > bursting_pressure)
    model.warnings.push_back(
        fmt::format("{} gets {:.3g} kg of gas, which is {:.3g} times what fills it. Check that its sizes are "
                    "in m, and its inflator in s and kg/s.",
                    name, mass, fillings));
  if (airbag.time > model.scenario.duration)
    model.warnings.push_back(fmt::format(
        "{} fires at {:g} s, after the run has ended. Write its 'time' in seconds.", name, airbag.time));
}

}  // namespace

void add_airbags(ModelData& model) {
  const std::vector<Airbag>& airbags = model.scenario.airbags;
  for (std::size_t i = 0; i < airbags.size(); ++i) {
    within(fmt::format("airbags.{}", i), [&] {
      if (!airbags[i].name.empty() &&
          std::ranges::count(std::span(airbags).first(i), airbags[i].name, &Airbag::name) > 0)
        throw InputError("name", fmt::format("another airbag is called {} too. Give each a name of its own.",
                                             in_quotes(airbags[i].name)));
      model.airbags.push_back(make_airbag(model, airbags[i]));
      check_filling(model, airbags[i], model.airbags.back().full_volume, i);
    });
  }
}

}  // namespace jounce::detail
