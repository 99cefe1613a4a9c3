#include "export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "commands.hpp"
#include "jounce/analysis/figures.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/channels.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"
#include "jounce/io/paraview.hpp"
#include "output_folder.hpp"

namespace jounce::cli {
namespace {

io::ChannelFile read_exported_frames(const ExportOptions& options) {
  io::FrameSelection selection{options.frames, options.bodies, options.joints};
  if (std::ranges::count(options.frames, "all") > 0) selection.quantities.clear();
  try {
    io::ChannelFile file = io::frame_channels(io::TrajectoryReader(options.input), selection);
    file.sources = {options.input};
    return file;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", options.input, error.what()));
  }
}

io::ChannelFile read_for_export(const ExportOptions& options) {
  const bool wants_frames = !options.frames.empty() || !options.bodies.empty() || !options.joints.empty();
  if (wants_frames && io::TrajectoryReader::is_hdf5(options.input)) return read_exported_frames(options);
  io::ChannelFile file = io::read_channels(options.input, options.units);
  if (wants_frames)
    throw InputError(fmt::format(
        "{}: only a trajectory has frames, bodies and joints. Select with --channel.", options.input));
  if (!file.channels.empty()) return file;
  file = read_exported_frames(options);
  file.notes.emplace_back("There are no samples of sensors, so the frames are exported.");
  return file;
}

void keep_named_channels(std::vector<analysis::Channel>& channels, const ExportOptions& options) {
  if (options.channels.empty()) return;
  std::vector<std::string_view> names;
  names.reserve(channels.size());
  for (const analysis::Channel& channel : channels) names.emplace_back(channel.name);
  for (const std::string& name : options.channels) {
    if (std::ranges::find(names, name) != names.end()) continue;
    throw InputError(fmt::format("{}: there is no channel {}. {}", options.input, detail::in_quotes(name),
                                 detail::suggestion(name, names)));
  }
  std::erase_if(channels, [&](const analysis::Channel& channel) {
    return std::ranges::count(options.channels, channel.name) == 0;
  });
}

/// By its name alone, since the scenario's folder may have moved, and the table may have been edited.
void require_no_scenario_table(const ExportOptions& options) {
  const std::filesystem::path output = options.output;
  if (!std::filesystem::exists(output) || !io::TrajectoryReader::is_hdf5(options.input)) return;
  const io::TrajectoryReader trajectory(options.input);
  if (!trajectory.has("table_files") ||
      std::ranges::count(trajectory.texts("table_files"), output.filename().string()) == 0)
    return;
  throw InputError(fmt::format(
      "{}: the scenario reads a table of this name, which the export would replace. Give another name.",
      options.output));
}

/// An export holds none of what a simulation knows beside its samples. ISO-MME can mark a channel as
/// questionable.
void mark_doubts(std::vector<analysis::Channel>& channels, bool is_table) {
  for (analysis::Channel& channel : channels) {
    if (channel.automatic_impact) {
      const std::string key = channel.quantity == analysis::Quantity::acceleration ? "peak_g" : "peak";
      const analysis::Figure peak =
          analysis::analyze(channel, {.cfc = analysis::no_filter, .only = {key}}).figures.at(0);
      if (peak.truth == analysis::Truth::anywhere) channel.doubt = peak.doubt;
    }
    if (channel.doubt.empty() || !is_table) continue;
    warn({fmt::format("{}: {} A table cannot say so, and .mme can.", detail::in_quotes(channel.name),
                      channel.doubt)});
  }
}

int export_frames(const ExportOptions& options) {
  if (!(options.channels.empty() && options.units.empty() && options.frames.empty() &&
        options.bodies.empty() && options.joints.empty()))
    throw InputError("a .pvd file holds all the bodies and contacts. Of the options, keep only --every.");
  const io::ParaViewExport written = io::export_paraview(options.input, options.output, options.every);
  if (!written.complete) warn({"the run is unfinished, so these are only the frames so far."});
  fmt::print("Wrote {}: {} frame{}\n", options.output, written.frames, written.frames == 1 ? "" : "s");
  return done;
}

}  // namespace

int export_file(const ExportOptions& options) {
  std::string extension = std::filesystem::path(options.output).extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  require_folder_of(options.output);
  if (extension == ".pvd") return export_frames(options);
  if (extension != ".csv" && extension != ".mme")
    throw InputError(fmt::format(
        "{}: the extension says which format to write. End the name in .csv, .mme or .pvd.", options.output));
  if (options.every != 1) throw InputError("--every would alias a channel. Leave it out, or export to .pvd.");
  io::ChannelFile file = read_for_export(options);
  require_no_scenario_table(options);
  warn(file.notes);
  keep_named_channels(file.channels, options);
  mark_doubts(file.channels, extension == ".csv");
  if (file.channels.front().size() < 2) {
    io::write_first_frames(options.output, file);
  } else {
    io::write_channels(options.output, file.channels, file.sources);
  }
  std::size_t curves = 0;
  for (const analysis::Channel& channel : file.channels) curves += channel.components.size();
  fmt::print("Wrote {}: {} curve{} of {} channel{}\n", options.output, curves, curves == 1 ? "" : "s",
             file.channels.size(), file.channels.size() == 1 ? "" : "s");
  return done;
}

}  // namespace jounce::cli
