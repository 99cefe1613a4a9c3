// The figures of a dummy's neck, chest and femurs, after 49 CFR 571.208 and UN Regulation 94.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "catalog.hpp"
#include "sheet.hpp"

namespace jounce::analysis {
namespace {

struct DummyValues {
  double tension;  ///< Nij's critical values [N, N m].
  double compression;
  double flexion;
  double extension;
  double chest_depth;
};
constexpr DummyValues mid_size_male{6806, 6160, 310, 135, 0.229};
constexpr DummyValues small_female{4287, 3880, 155, 67, 0.187};

/// The greatest of `sign` times the values, and no less than 0.
Reading greatest(const Recording& recording, const Samples& values, double sign) {
  const Signal signal = recording.cut(values);
  const auto top = std::ranges::max_element(signal.values, {}, [&](double value) { return sign * value; });
  const double time = signal.time(static_cast<std::size_t>(top - signal.values.begin()));
  return {std::max(sign * *top, 0.0), {time, time}};
}

std::optional<std::size_t> axial_force(const Channel& channel) {
  if (channel.components.size() == 1 && !has_axes(channel)) return 0;
  return find_component(channel, channel.quantity == Quantity::wrench ? "fz" : "z");
}

void add_nij(const Recording& recording, const DummyValues& dummy, Sheet& sheet) {
  const Channel& channel = recording.channel();
  const std::array places{find_component(channel, "fx"), find_component(channel, "fz"),
                          find_component(channel, "my")};
  if (!places[0] || !places[1] || !places[2])
    return sheet.omit({"nij"}, "it needs the forces along x and z, and the moment about y.");
  const Filtered filtered = recording.filtered(recording.zeroed(), recording.own_class(600));
  if (!sheet.use({"nij"}, filtered)) return;
  Samples nij(channel.size());
  for (std::size_t i = 0; i < nij.size(); ++i) {
    const double axial = filtered.components[*places[1]][i];
    const double moment = filtered.components[*places[2]][i] -
                          channel.mount.condyle_offset * filtered.components[*places[0]][i];
    nij[i] = axial / (axial > 0 ? dummy.tension : -dummy.compression) +
             moment / (moment > 0 ? dummy.flexion : -dummy.extension);
  }
  sheet.set("nij", greatest(recording, nij, 1));
}

void add_axial_forces(const Recording& recording, Sheet& sheet) {
  const Sheet::Keys keys = {"neck_tension", "neck_compression", "femur_force"};
  const std::optional<std::size_t> axial = axial_force(recording.channel());
  if (!axial) return sheet.omit(keys, "the channel has no force along z.");
  const bool is_neck = recording.channel().mount.part == Part::neck;
  const Filtered filtered = recording.filtered(recording.zeroed(), recording.own_class(is_neck ? 1000 : 600));
  if (!sheet.use(keys, filtered)) return;
  const Reading tension = greatest(recording, filtered.components[*axial], 1);
  const Reading compression = greatest(recording, filtered.components[*axial], -1);
  sheet.set("neck_tension", tension);
  sheet.set("neck_compression", compression);
  sheet.set("femur_force", compression);
  if (tension.value <= compression.value) return;
  const std::string remark =
      fmt::format("this is its compression; its tension reaches {:.0f} N.", tension.value);
  // No belt pulls a leg so hard.
  constexpr double most_tension = 5000;
  if (tension.value > most_tension)
    return sheet.doubt({"femur_force"}, remark + " Check the channel's sign.");
  sheet.note({"femur_force"}, remark);
}

/// Positive as the chest is pressed, whichever way the sensor reads, and 0 at contact.
Samples deflection_of(const Recording& recording, Samples values) {
  const double start = values[recording.first()];
  for (double& value : values) value -= start;
  const double sign = std::copysign(1.0, peak(recording.cut(values)).value);
  for (double& value : values) value *= sign;
  return values;
}

void add_chest_figures(const Recording& recording, const DummyValues& dummy, Sheet& sheet) {
  if (const Filtered fine = recording.filtered(recording.zeroed(), recording.own_class(600));
      sheet.use({"chest_deflection"}, fine))
    sheet.set("chest_deflection", greatest(recording, deflection_of(recording, fine.components.front()), 1));
  const Filtered smooth = recording.filtered(recording.zeroed(), recording.own_class(180));
  if (!sheet.use({"vc"}, smooth)) return;
  const Samples d = deflection_of(recording, smooth.components.front());
  Samples vc(d.size());
  for (std::size_t i = 2; i + 2 < d.size(); ++i) {
    const double speed =
        (8 * (d[i + 1] - d[i - 1]) - (d[i + 2] - d[i - 2])) / (12 * recording.channel().step);
    vc[i] = 1.3 * speed * d[i] / dummy.chest_depth;
  }
  sheet.set("vc", greatest(recording, vc, 1));
}

}  // namespace

void add_occupant_figures(const Recording& recording, Sheet& sheet) {
  const Dummy kind = recording.channel().mount.dummy;
  const DummyValues& dummy = kind == Dummy::small_female ? small_female : mid_size_male;
  if (sheet.wants({"nij"})) add_nij(recording, dummy, sheet);
  if (sheet.wants({"neck_tension", "neck_compression", "femur_force"})) add_axial_forces(recording, sheet);
  if (sheet.wants({"chest_deflection", "vc"})) add_chest_figures(recording, dummy, sheet);
  if (kind == Dummy::other)
    sheet.doubt({"nij", "vc"},
                "it takes the values of a Hybrid III mid-size male, which this dummy may not be.");
}

}  // namespace jounce::analysis
