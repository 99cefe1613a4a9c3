#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "jounce/analysis/channel.hpp"
#include "jounce/io/reconstruction.hpp"

namespace jounce::io {

struct ChannelFile {
  /// In SI. Empty only for a trajectory without sensors, or one that has no samples yet.
  std::vector<analysis::Channel> channels;
  /// What was left out or assumed, as sentences for the user.
  std::vector<std::string> notes = {};
  /// A trajectory's scenario, as JSON. Empty for other files.
  std::string scenario = {};
  /// False for a trajectory whose run has not reached its end.
  bool complete = true;
  /// Every file that was read.
  std::vector<std::filesystem::path> sources = {};
  /// Of a trajectory: each body that has a sensor with the mount "vehicle".
  std::vector<VehicleOutcome> vehicles = {};
};

/// Reads a trajectory; a CSV table; an ISO-MME test as its `.mme`, its folder, a zip or one channel's file;
/// or an NHTSA test as its `.EV5` header or one curve's file. Throws InputError, which names the file.
///
/// `units` states those that a table or a lone curve lacks: `"g"` for the data, `"ms"` for the time, or
/// `"COLUMN=kN"` for one column, by its name or its number from 1. The last also overrides the header of an
/// ISO-MME channel, by its code, or of an NHTSA curve, by its number.
ChannelFile read_channels(const std::filesystem::path& file, const std::vector<std::string>& units = {});

/// Writes CSV or ISO-MME, by the extension: `.csv` or `.mme`. A test's channels go in `Channel/` beside its
/// `.mme`. What only a simulation knows of a channel is not written. Throws InputError for channels that the
/// format cannot hold, or rather than replace one of `sources`, and RunError if writing fails. Existing files
/// then stay as they were.
void write_channels(const std::filesystem::path& file, const std::vector<analysis::Channel>& channels,
                    const std::vector<std::filesystem::path>& sources = {});

}  // namespace jounce::io
