// Checks the scenario's airbags, and divides each into columns.
#include <fmt/format.h>

#include <algorithm>

#include "../model/element_checks.hpp"

namespace jounce::detail {
namespace {

constexpr int airbag_columns = 1000;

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
}

AirbagData make_airbag(const ModelData& model, const Airbag& airbag) {
  check_airbag(airbag);
  AirbagData data{{}, Quat(axes_about(airbag.direction.normalized()))};
  try {
    data.mount = fix_point(model, airbag.body, 0, airbag.point);
  } catch (const InputError& error) {
    throw InputError("body", error.problem());
  }
  data.axes = AttachmentPose(model.start.data(), data.mount).orientation.conjugate() * data.axes;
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
  const Index own = model.mechanism.membership(data.mount.body).assembly;
  for (Index body = 0; body < model.body_count(); ++body) {
    const bool carries =
        body == data.mount.body || (own != no_index && model.mechanism.membership(body).assembly == own);
    if (!model.is_fixed(body) && model.has_shape(body) && !carries) data.pushed.push_back(body);
  }
  return data;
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
      for (const Index body : model.airbags.back().pushed) model.restrain(body);
    });
  }
}

}  // namespace jounce::detail
