// Which of a file's channels a request means.
#pragma once

#include "jounce/io/analyze.hpp"

namespace jounce::io {

using ChannelList = std::vector<const analysis::Channel*>;
using ChannelPair = std::pair<const analysis::Channel*, const analysis::Channel*>;

/// All, if none is named.
ChannelList chosen_channels(const ChannelFile& file, const std::vector<std::string>& names);
/// Null if there is none, or more than one.
const analysis::Channel* only_channel_of(const ChannelList& channels, analysis::Quantity quantity);
/// Each with its partner in a test. Throws InputError if there is none; `option` is what names the partner.
std::vector<ChannelPair> paired_channels(const ChannelList& chosen, const ChannelFile& measured,
                                         const AnalysisRequest& request,
                                         std::string_view option = "--against");

}  // namespace jounce::io
