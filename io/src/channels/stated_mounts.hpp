#pragma once

#include "jounce/io/analyze.hpp"

namespace jounce::io {

inline constexpr std::array<std::string_view, 3> dummy_names{"mid_size_male", "small_female", "other"};

/// Throws InputError unless the file has that channel.
const analysis::Channel& channel_named(const ChannelFile& file, const std::string& name);

/// The file with the request's `mounts` and `dummies`. Throws InputError.
ChannelFile with_stated_mounts(ChannelFile file, const AnalysisRequest& request);

}  // namespace jounce::io
