#include "channel_choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "stated_mounts.hpp"

namespace jounce::io {

ChannelList chosen_channels(const ChannelFile& file, const std::vector<std::string>& names) {
  ChannelList chosen;
  for (const std::string& name : names) {
    const analysis::Channel* channel = &channel_named(file, name);
    if (std::ranges::find(chosen, channel) == chosen.end()) chosen.push_back(channel);
  }
  if (!names.empty()) return chosen;
  for (const analysis::Channel& channel : file.channels) chosen.push_back(&channel);
  return chosen;
}

const analysis::Channel* only_channel_of(const ChannelList& channels, analysis::Quantity quantity) {
  if (std::ranges::count(channels, quantity, &analysis::Channel::quantity) != 1) return nullptr;
  return *std::ranges::find(channels, quantity, &analysis::Channel::quantity);
}

std::vector<ChannelPair> paired_channels(const ChannelList& chosen, const ChannelFile& measured,
                                         const AnalysisRequest& request, std::string_view option) {
  const ChannelList candidates = chosen_channels(
      measured, request.against.empty() ? std::vector<std::string>() : std::vector{request.against});
  std::vector<ChannelPair> pairs;
  for (const analysis::Channel* channel : chosen) {
    const auto namesake = std::ranges::find(candidates, channel->name, &analysis::Channel::name);
    const analysis::Channel* partner = nullptr;
    if (namesake != candidates.end()) {
      partner = *namesake;
    } else if (chosen.size() == 1 && candidates.size() == 1) {
      partner = candidates.front();
    } else if (!request.channels.empty() || only_channel_of(chosen, channel->quantity) != nullptr) {
      partner = only_channel_of(candidates, channel->quantity);
    }
    if (partner != nullptr) pairs.emplace_back(channel, partner);
  }
  if (!pairs.empty()) return pairs;
  const auto listed = [](const ChannelList& channels) {
    constexpr std::size_t most = 12;
    std::string names;
    for (std::size_t i = 0; i < std::min(channels.size(), most); ++i)
      names += (i == 0 ? "" : ", ") + detail::in_quotes(channels[i]->name);
    return channels.empty() ? "no channels" : channels.size() > most ? names + ", ..." : names;
  };
  throw InputError(
      fmt::format("it is not clear what to compare. Choose with --channel from {}, and with {} from {}.",
                  listed(chosen), option, listed(candidates)));
}

}  // namespace jounce::io
