#include "stated_mounts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

std::size_t place_among(std::span<const std::string_view> names, std::string_view name, const char* what) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw InputError(fmt::format("there is no {} {}. {}", what, detail::in_quotes(name),
                               detail::suggestion(name, {names.begin(), names.end()})));
}

void state_mount(const std::string& text, ChannelFile& file) {
  const std::size_t equals = text.rfind('=');
  if (equals == std::string::npos)
    throw InputError(
        fmt::format("the mount {} needs the form CHANNEL=PART or CHANNEL=OCCUPANT.PART, as in "
                    "'Head=driver.head'.",
                    detail::in_quotes(text)));
  const std::string place = text.substr(equals + 1);
  const std::size_t dot = place.rfind('.');
  const std::size_t part =
      1 + place_among(std::span(analysis::part_names).subspan(1), place.substr(dot + 1), "mount");
  analysis::Channel& channel = file.channels[static_cast<std::size_t>(
      &channel_named(file, text.substr(0, equals)) - file.channels.data())];
  if (!channel.type.empty() && channel.quantity == analysis::Quantity::wrench)
    throw InputError(
        fmt::format("the signs of {} depend on its axes. Give the sensor its 'mount' in the "
                    "scenario, and run it again.",
                    detail::in_quotes(channel.name)));
  channel.mount = {static_cast<analysis::Part>(part),
                   dot == std::string::npos ? "driver" : place.substr(0, dot)};
}

void state_dummy(const std::string& text, ChannelFile& file) {
  const std::size_t equals = text.rfind('=');
  const auto dummy = static_cast<analysis::Dummy>(
      place_among(std::span(dummy_names).first(2), text.substr(equals + 1), "dummy"));
  std::vector<std::string_view> occupants;
  for (analysis::Channel& channel : file.channels) {
    const std::string& occupant = channel.mount.occupant;
    if (!occupant.empty() && std::ranges::count(occupants, occupant) == 0) occupants.emplace_back(occupant);
    if (equals == std::string::npos || occupant == text.substr(0, equals)) channel.mount.dummy = dummy;
  }
  if (equals != std::string::npos) place_among(occupants, text.substr(0, equals), "occupant");
}

}  // namespace

const analysis::Channel& channel_named(const ChannelFile& file, const std::string& name) {
  std::vector<std::string_view> names(file.channels.size());
  std::ranges::transform(file.channels, names.begin(), &analysis::Channel::name);
  return file.channels[place_among(names, name, "channel")];
}

ChannelFile with_stated_mounts(ChannelFile file, const AnalysisRequest& request) {
  for (const std::string& text : request.mounts) state_mount(text, file);
  for (const std::string& text : request.dummies) state_dummy(text, file);
  return file;
}

}  // namespace jounce::io
