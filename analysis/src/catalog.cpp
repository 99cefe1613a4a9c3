#include "catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::analysis {
namespace {

/// The kinds of channel that a criterion belongs to, as bits.
enum ChannelKinds : std::uint8_t {
  accelerations = 1,
  gyros = 2,
  vectors = 4,
  wrenches = 8,
  scalars = 16,
  necks = 32,
  chests = 64,
  femurs = 128
};

struct Criterion {
  std::string_view key;
  unsigned kinds;
  std::optional<std::string_view> unit = {};  ///< By default that of the channel.
  std::string_view customary_limit = {};
  bool is_signed = false;
};

constexpr std::string_view asi_limit = "vehicle: 1.0 for level A, 1.4 for B, 1.9 for C (EN 1317)";
constexpr std::string_view oiv_limit = "vehicle: 9.1 preferred, 12.2 at most (MASH)";
constexpr std::string_view ridedown_limit = "vehicle: 15 preferred, 20.49 at most (MASH)";

constexpr auto catalog = std::to_array<Criterion>({
    {"peak_g", accelerations, "g"},
    {"peak_x_g", accelerations, "g", "", true},
    {"peak_y_g", accelerations, "g", "", true},
    {"peak_z_g", accelerations, "g", "", true},
    {"true_peak_g", accelerations, "g"},
    {"hic15", accelerations, "", "head: 700 (FMVSS 208)"},
    {"hic36", accelerations, "", "head: 1000"},
    {"clip_3ms_g", accelerations, "g", "head: 80 (UN R94); chest at CFC 180: 60 (FMVSS 208)"},
    {"clip_3ms_continuous_g", accelerations, "g", "chest at CFC 180: 60 (as NHTSA computes it)"},
    {"srs_peak_g", accelerations, "g"},
    {"delta_v", accelerations, "m/s"},
    {"delta_vx", accelerations, "m/s", "", true},
    {"delta_vy", accelerations, "m/s", "", true},
    {"delta_vz", accelerations, "m/s", "", true},
    {"impact_speed", accelerations, "m/s"},
    {"dynamic_crush", accelerations, "m"},
    {"residual_crush", accelerations, "m"},
    {"restitution", accelerations, ""},
    {"olc_g", accelerations, "g"},
    {"asi_1998", accelerations, "", asi_limit},
    {"asi_2010", accelerations, "", asi_limit},
    {"thiv", accelerations, "m/s", "vehicle: 9.17, which is 33 km/h (EN 1317)"},
    {"oiv", accelerations, "m/s", oiv_limit},
    {"oiv_x", accelerations, "m/s", oiv_limit},
    {"oiv_y", accelerations, "m/s", oiv_limit},
    {"ridedown_g", accelerations, "g", ridedown_limit},
    {"ridedown_x_g", accelerations, "g", ridedown_limit},
    {"ridedown_y_g", accelerations, "g", ridedown_limit},
    {"peak", gyros | vectors | wrenches | scalars},
    {"peak_x", gyros | vectors, {}, "", true},
    {"peak_y", gyros | vectors, {}, "", true},
    {"peak_z", gyros | vectors, {}, "", true},
    {"peak_fx", wrenches, "N", "", true},
    {"peak_fy", wrenches, "N", "", true},
    {"peak_fz", wrenches, "N", "", true},
    {"peak_moment", wrenches, "N m"},
    {"peak_mx", wrenches, "N m", "", true},
    {"peak_my", wrenches, "N m", "", true},
    {"peak_mz", wrenches, "N m", "", true},
    {"true_peak", gyros | vectors | wrenches | scalars},
    {"min", scalars},
    {"max", scalars},
    {"last", scalars},
    {"bric", gyros, ""},
    {"nij", necks, "", "1 (FMVSS 208)"},
    {"neck_tension", necks, "N", "mid-size male: 4170 (FMVSS 208)"},
    {"neck_compression", necks, "N", "mid-size male: 4000 (FMVSS 208)"},
    {"chest_deflection", chests, "m", "mid-size male: 0.063 (FMVSS 208)"},
    {"vc", chests, "m/s", "1 (UN R94)"},
    {"femur_force", femurs, "N", "mid-size male: 10008 (FMVSS 208)"},
});

/// Most figures are the greatest of something, so a part of the event gives too little.
Truth truth_beyond_a_part(std::string_view key) {
  if (key == "min") return Truth::at_most;
  for (const char* stem :
       {"impact_speed", "dynamic_", "residual_", "restitution", "olc", "thiv", "oiv", "last"}) {
    if (key.starts_with(stem)) return Truth::anywhere;
  }
  return Truth::at_least;
}

unsigned kind_by_mount(const Channel& channel) {
  const Part part = channel.mount.part;
  if (channel.quantity == Quantity::length)
    return part == Part::chest && channel.components.size() == 1 ? chests : 0;
  if (channel.quantity != Quantity::force && channel.quantity != Quantity::wrench) return 0;
  if (part == Part::neck) return necks;
  return part == Part::left_femur || part == Part::right_femur ? femurs : 0;
}

unsigned kind_by_quantity(const Channel& channel) {
  if (channel.quantity == Quantity::acceleration) return accelerations;
  if (channel.quantity == Quantity::angular_velocity) return gyros;
  if (channel.quantity == Quantity::wrench) return wrenches;
  return channel.components.size() > 1 || has_axes(channel) ? vectors : scalars;
}

unsigned kind_of(const Channel& channel) { return kind_by_quantity(channel) | kind_by_mount(channel); }

}  // namespace

std::optional<std::size_t> find_component(const Channel& channel, std::string_view name) {
  const auto found = std::ranges::find(channel.components, name, &Component::name);
  if (found == channel.components.end()) return {};
  return static_cast<std::size_t>(found - channel.components.begin());
}

bool has_axes(const Channel& channel) {
  return std::ranges::any_of(
      axis_names, [&](std::string_view name) { return find_component(channel, name).has_value(); });
}

std::vector<Figure> blank_figures(const Channel& channel) {
  const unsigned kind = kind_of(channel);
  const std::string own_unit =
      (kind & wrenches) != 0 || channel.components.empty() ? "N" : channel.components.front().unit;
  std::vector<Figure> figures;
  for (const Criterion& criterion : catalog) {
    if ((criterion.kinds & kind) == 0) continue;
    figures.push_back({.key = std::string(criterion.key),
                       .unit = std::string(criterion.unit.value_or(own_unit)),
                       .is_signed = criterion.is_signed,
                       .customary_limit = std::string(criterion.customary_limit),
                       .truth = truth_beyond_a_part(criterion.key)});
  }
  return figures;
}

std::vector<std::string_view> criterion_keys(const Channel& channel) {
  std::vector<std::string_view> keys;
  for (const Criterion& criterion : catalog) {
    if ((criterion.kinds & kind_of(channel)) != 0) keys.push_back(criterion.key);
  }
  return keys;
}

std::vector<std::string_view> criterion_keys() {
  std::vector<std::string_view> keys(catalog.size());
  std::ranges::transform(catalog, keys.begin(), &Criterion::key);
  return keys;
}

bool is_signed_criterion(std::string_view key) {
  const auto* found = std::ranges::find(catalog, key, &Criterion::key);
  return found != catalog.end() && found->is_signed;
}

void require_criterion(std::string_view key, const std::vector<std::string_view>& known,
                       std::string_view whose) {
  if (std::ranges::find(known, key) != known.end()) return;
  throw InputError("criterion", fmt::format("{} no criterion {}. {}", whose, detail::in_quotes(key),
                                            detail::suggestion(key, known)));
}

}  // namespace jounce::analysis
