// One reader or writer for each format. Their InputErrors lack the name of the file that the user gave.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "file_set.hpp"
#include "staged_files.hpp"
#include "stated_units.hpp"
#include "traces.hpp"

namespace jounce::io {

/// A vector with no name of its own gets `default_name`.
ChannelFile read_csv_channels(std::string bytes, const std::string& default_name, StatedUnits& units);

bool is_mme_channel(std::string_view bytes);
/// `name` is that of an `.mme`, a `.chn` or one channel's file.
ChannelFile read_mme_channels(FileSet& files, const std::string& name, StatedUnits& units);

/// `name` is that of an `.EV5` or one curve's file.
ChannelFile read_nhtsa_channels(FileSet& files, const std::string& name, StatedUnits& units);

void write_csv_channels(const std::filesystem::path& file, const std::vector<analysis::Channel>& channels,
                        StagedFiles& staged);
void write_mme_channels(const std::filesystem::path& file, const std::vector<analysis::Channel>& channels,
                        StagedFiles& staged);

}  // namespace jounce::io
