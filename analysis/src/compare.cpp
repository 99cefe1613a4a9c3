#include "jounce/analysis/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "catalog.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "recording.hpp"

namespace jounce::analysis {
namespace {

constexpr double standard_step = 1e-4;
// Rating costs the square of this.
constexpr double most_rated_steps = 10000;

/// The components that the two have in common, by their places in each.
std::vector<std::pair<std::size_t, std::size_t>> shared_components(const Channel& simulated,
                                                                   const Channel& measured) {
  std::vector<std::pair<std::size_t, std::size_t>> shared;
  for (std::size_t c = 0; c < simulated.components.size(); ++c) {
    const Component& component = simulated.components[c];
    std::string name = component.name;
    // A force or a moment may meet its part of a wrench.
    const auto letter = [](const Channel& channel) {
      return channel.quantity == Quantity::moment ? 'm' : 'f';
    };
    if (measured.quantity == Quantity::wrench && simulated.quantity != Quantity::wrench)
      name = fmt::format("{}{}", letter(simulated), component.name);
    if (simulated.quantity == Quantity::wrench && measured.quantity != Quantity::wrench &&
        name.starts_with(letter(measured)))
      name.erase(0, 1);
    std::optional<std::size_t> found = find_component(measured, name);
    const bool are_scalars = simulated.components.size() == 1 && measured.components.size() == 1;
    if (are_scalars && !(has_axes(simulated) && has_axes(measured))) found = 0;
    if (found && measured.components[*found].unit == component.unit) shared.emplace_back(c, *found);
  }
  if (!shared.empty()) return shared;
  const auto described = [](const Channel& channel) {
    std::string parts;
    for (const Component& component : channel.components)
      parts += fmt::format("{}{} in {}", parts.empty() ? "" : ", ", component.name,
                           detail::in_quotes(component.unit));
    return fmt::format("{} ({})", detail::in_quotes(channel.name), parts);
  };
  throw InputError(
      fmt::format("{} and {} have no component in common. Choose others with --channel and --against.",
                  described(simulated), described(measured)));
}

void require_alignment(const Channel& simulated, const Alignment& alignment) {
  if (!std::isfinite(alignment.shift)) throw InputError("the shift in time must be finite.");
  std::vector<std::string_view> names(simulated.components.size());
  std::ranges::transform(simulated.components, names.begin(), &Component::name);
  for (const std::string& name : alignment.flip) {
    if (find_component(simulated, name)) continue;
    throw InputError(fmt::format("channel {} has no component {} to flip. {}",
                                 detail::in_quotes(simulated.name), detail::in_quotes(name),
                                 detail::suggestion(name, names)));
  }
}

/// Sets the window and the rate, and returns the number of samples.
std::size_t choose_grid(const Recording& ours, const Channel& measured, Comparison& comparison) {
  const double shift = comparison.alignment.shift;
  const Window simulated{ours.window().from + shift, ours.window().to + shift};
  const Window test{ours.options().contact ? measured.start : std::max(measured.start, 0.0),
                    measured.time(measured.size() - 1)};
  const double from = std::max(simulated.from, test.from);
  const double length = std::min(simulated.to, test.to) - from;
  if (!(length >= 20 * standard_step)) {
    throw InputError(
        fmt::format("the simulation covers {:g} to {:g} s and the test {:g} to {:g} s, which leaves under 2 "
                    "ms to compare. Move the "
                    "simulation with --shift.",
                    simulated.from, simulated.to, test.from, test.to));
  }
  const double step = std::max(standard_step, length / most_rated_steps);
  const double steps = std::floor(length / step + step_tolerance);
  comparison.rate = 1 / step;
  comparison.window = {from, from + steps * step};
  if (step > standard_step * (1 + step_tolerance)) {
    comparison.warnings.push_back(
        fmt::format("{:g} s are rated at {:g} Hz, not the standard's 10 kHz. Keep to the event with "
                    "--contact and --until.",
                    length, 1 / step));
  }
  return static_cast<std::size_t>(steps) + 1;
}

Filtered filtered_for_rating(const Recording& recording, double cfc, Comparison& comparison) {
  Filtered filtered = recording.filtered(recording.zeroed(), cfc);
  const std::string name = detail::in_quotes(recording.channel().name);
  if (!filtered.reason.empty()) throw InputError(fmt::format("channel {}: {}", name, filtered.reason));
  if (!filtered.note.empty()) comparison.warnings.push_back(fmt::format("{}: {}", name, filtered.note));
  return filtered;
}

void rate_component(ComparedComponent& component, Comparison& comparison) {
  const double step = 1 / comparison.rate;
  component.rating = rate({component.simulated, step}, {component.measured, step});
  if (!component.rating) component.reason = "the test's curve is constant.";
  const auto dot = [](const Samples& a, const Samples& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  };
  const double ours = std::sqrt(dot(component.simulated, component.simulated));
  const double theirs = std::sqrt(dot(component.measured, component.measured));
  if (ours > 0.2 * theirs && dot(component.simulated, component.measured) < -0.6 * ours * theirs) {
    comparison.warnings.push_back(fmt::format(
        "{0} has opposite signs in the two. If their axes differ, change --flip for {0}.", component.name));
  }
}

/// The strongest curve shows whether the clocks agree.
void check_clocks(Comparison& comparison) {
  const auto strength = [](const ComparedComponent& component) {
    return std::abs(peak({component.measured, 1}).value);
  };
  const auto strongest = std::ranges::max_element(comparison.components, {}, strength);
  const double length = comparison.window.to - comparison.window.from;
  if (!strongest->rating || std::abs(strongest->rating->lag) < 0.05 * length) return;
  const double lag = strongest->rating->lag;
  comparison.warnings.push_back(
      fmt::format("the simulation is {:g} s {}{}. If the clocks differ, give --shift {:g}.", std::abs(lag),
                  lag > 0 ? "late" : "early", std::abs(lag) > 0.195 * length ? " or more" : "",
                  comparison.alignment.shift - lag));
}

}  // namespace

Comparison overlay(const Channel& simulated, const Channel& measured, const Options& options,
                   const Alignment& alignment) {
  Options of_the_test = options;
  of_the_test.contact = measured.start;
  of_the_test.until.reset();
  const Recording ours(simulated, options);
  const Recording theirs(measured, of_the_test);
  const auto shared = shared_components(simulated, measured);
  require_alignment(simulated, alignment);
  Comparison comparison{simulated.name, measured.name, "", alignment, {}, 0, {}, {}};
  const std::size_t count = choose_grid(ours, measured, comparison);

  // What has been filtered sets the class for both.
  const double cfc =
      options.refilter ? options.cfc : measured.cfc.value_or(simulated.cfc.value_or(options.cfc));
  const Filtered our_parts = filtered_for_rating(ours, cfc, comparison);
  const Filtered their_parts = filtered_for_rating(theirs, cfc, comparison);
  comparison.filter = our_parts.filter == their_parts.filter
                          ? our_parts.filter
                          : fmt::format("{} against {}", our_parts.filter, their_parts.filter);

  const double step = 1 / comparison.rate;
  const auto on_the_grid = [&](const Signal& signal, double shift) {
    const bool may_alias = signal.step < 0.99 * step && (cfc == no_filter || !rate_suits(step, cfc));
    return resampled(signal, comparison.window.from - shift, step, count, may_alias);
  };
  std::vector<Samples> our_axes;
  std::vector<Samples> their_axes;
  for (const auto& [our_place, their_place] : shared) {
    ComparedComponent component{simulated.components[our_place].name};
    component.simulated = on_the_grid(ours.whole(our_parts.components[our_place]), alignment.shift);
    component.measured = on_the_grid(theirs.whole(their_parts.components[their_place]), 0);
    if (std::ranges::find(alignment.flip, component.name) != alignment.flip.end()) {
      for (double& value : component.simulated) value = -value;
    }
    if (simulated.components[our_place].unit == simulated.components[shared.front().first].unit) {
      our_axes.push_back(component.simulated);
      their_axes.push_back(component.measured);
    }
    comparison.components.push_back(std::move(component));
  }
  if (our_axes.size() > 1)
    comparison.components.push_back({"resultant", {}, "", resultant_of(our_axes), resultant_of(their_axes)});
  return comparison;
}

Comparison compare(const Channel& simulated, const Channel& measured, const Options& options,
                   const Alignment& alignment) {
  Comparison comparison = overlay(simulated, measured, options, alignment);
  for (ComparedComponent& component : comparison.components) rate_component(component, comparison);
  check_clocks(comparison);
  return comparison;
}

}  // namespace jounce::analysis
