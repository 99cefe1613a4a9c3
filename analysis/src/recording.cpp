#include "recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "catalog.hpp"
#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::analysis {
namespace {

void require_channel(const Channel& channel) {
  const auto refuse = [&](std::string_view problem) {
    throw InputError(fmt::format("channel {} {}", detail::in_quotes(channel.name), problem));
  };
  if (channel.size() < 2) refuse("has fewer than two samples. Record for longer.");
  if (!(channel.step > 1e-15 && std::isfinite(channel.time(channel.size()))))
    refuse(fmt::format("has a step of {:g} s. Its time must rise, and be finite.", channel.step));
  if (!channel.orientation.empty() && channel.orientation.size() != channel.size())
    refuse("has not one orientation for each sample.");
  if (channel.position.size() != channel.velocity.size() ||
      (!channel.velocity.empty() && channel.velocity.size() != channel.orientation.size()))
    refuse("has not a position, a velocity and an orientation for each sample.");
  for (const Component& component : channel.components) {
    if (component.values.size() != channel.size()) refuse("has components of different lengths.");
    // Beyond this, powers of the values overflow.
    const auto wild =
        std::ranges::find_if(component.values, [](double value) { return !(std::abs(value) < 1e30); });
    if (wild == component.values.end()) continue;
    refuse(fmt::format("reads {:g} at {:g} s, which no instrument does. Mend or remove that sample.", *wild,
                       channel.time(static_cast<std::size_t>(wild - component.values.begin()))));
  }
}

}  // namespace

void require_options(const Options& options) {
  const auto require = [](bool holds, std::string_view what, double found, std::string_view rule) {
    if (!holds || !std::isfinite(found))
      throw InputError(fmt::format("{} is {:g}. It must be {}.", what, found, rule));
  };
  require(options.cfc == no_filter || options.cfc >= 1, "the filter class", options.cfc,
          "1 or more, such as 60 or 1000");
  require(true, "the time of contact", options.contact.value_or(0), "finite");
  require(true, "the time to stop at", options.until.value_or(0), "finite");
  require(options.speed.value_or(1) > 0, "the impact speed", options.speed.value_or(1), "positive, in m/s");
  for (const double room : {options.flail.along, options.flail.across})
    require(room > 0, "the flail space", room, "positive, in metres");
  for (const double offset : options.flail.head_offset) require(true, "the head's offset", offset, "finite");
  require(options.srs_q > 0.5, "the spectrum's Q", options.srs_q, "above 0.5");
  for (const std::string& key : options.only) require_criterion(key, criterion_keys(), "there is");
}

std::string filter_name(double cfc) { return cfc == no_filter ? "none" : fmt::format("CFC {:g}", cfc); }

Recording::Recording(const Channel& channel, const Options& options)
    : channel_(&channel), options_(&options), bias_(channel.components.size()) {
  require_options(options);
  require_channel(channel);
  std::tie(first_, last_) =
      samples_within({options.contact.value_or(0), options.until.value_or(detail::infinity)}, "analyze");
  if (!options.zero || is_simulated()) return;
  const auto [from, to] = samples_within(*options.zero, "take the bias from");
  for (std::size_t c = 0; c < bias_.size(); ++c) {
    const auto quiet = std::span(channel.components[c].values).subspan(from, to - from + 1);
    bias_[c] = std::accumulate(quiet.begin(), quiet.end(), 0.0) / static_cast<double>(quiet.size());
  }
}

std::pair<std::size_t, std::size_t> Recording::samples_within(const Window& window,
                                                              std::string_view purpose) const {
  const Channel& channel = *channel_;
  const double slack = 100 * step_tolerance;
  const double from = std::max(std::ceil((window.from - channel.start) / channel.step - slack), 0.0);
  const double to = std::min(std::floor((window.to - channel.start) / channel.step + slack),
                             static_cast<double>(channel.size() - 1));
  if (from < to) return {static_cast<std::size_t>(from), static_cast<std::size_t>(to)};
  throw InputError(
      fmt::format("channel {} runs from {:g} to {:g} s, so there is nothing to {} between {:g} and {:g} s. "
                  "Give times within it, "
                  "in seconds.",
                  detail::in_quotes(channel.name), channel.start, channel.time(channel.size() - 1), purpose,
                  window.from, window.to));
}

Signal Recording::cut(const Samples& values, std::size_t from) const {
  return {std::span(values).subspan(from, last_ - from + 1), channel_->step, channel_->time(from)};
}

std::vector<Samples> Recording::zeroed() const {
  std::vector<Samples> components;
  for (std::size_t c = 0; c < bias_.size(); ++c) {
    for (double& value : components.emplace_back(channel_->components[c].values)) value -= bias_[c];
  }
  return components;
}

std::vector<Samples> Recording::axes() const {
  std::vector<Samples> components = zeroed();
  std::vector<Samples> axes(3);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (const auto found = find_component(*channel_, axis_names[axis]))
      axes[axis] = std::move(components[*found]);
  }
  if (!has_axes(*channel_)) axes[0] = std::move(components[0]);
  for (Samples& values : axes) values.resize(channel_->size());
  return axes;
}

Filtered Recording::filtered(std::vector<Samples> components, double cfc) const {
  const Channel& channel = *channel_;
  const bool was_filtered = channel.cfc || channel.prefiltered;
  const std::string before = channel.cfc ? filter_name(*channel.cfc) : "an unknown class";
  const bool may_be_lower = was_filtered && (cfc == no_filter || channel.cfc.value_or(0) < cfc);
  const std::string doubt =
      !may_be_lower ? ""
      : channel.cfc
          ? fmt::format(
                "the file has it filtered to {}, which takes off the peaks. Use the raw data, "
                "or give the limit that class, as in @{:g}.",
                before, *channel.cfc)
          : "the file has it filtered to an unknown class, which may take off the peaks. Use the raw "
            "data.";
  if (was_filtered && (cfc == no_filter || channel.cfc == cfc))
    return {std::move(components), before + " as recorded", "", "", doubt};
  if (was_filtered && !options_->refilter) {
    return {std::move(components), before + " as recorded", "",
            fmt::format("it was filtered to {} already, so {} is not applied. --refilter applies it.", before,
                        filter_name(cfc)),
            doubt};
  }
  if (!rate_suits(channel.step, cfc)) {
    return {
        {},
        filter_name(cfc),
        fmt::format(
            "a rate of {:g} Hz is too low for CFC {:g}, which needs {:g} Hz. It allows up to CFC {:g}, or "
            "none: give that with --cfc, or to a limit after '@'.",
            1 / channel.step, cfc, 10 * cfc, std::floor(0.1 * (1 + step_tolerance) / channel.step))};
  }
  if (cfc != no_filter) {
    for (Samples& values : components) values = cfc_filter(whole(values), cfc);
  }
  return {std::move(components), was_filtered ? before + ", then " + filter_name(cfc) : filter_name(cfc), "",
          "", doubt};
}

}  // namespace jounce::analysis
