// Finds the format of a file, and hands it to that format's reader or writer.
#include "jounce/io/channels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats.hpp"
#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/detail/trajectory_reader.hpp"

namespace jounce::io {
namespace {

/// The one test in a folder or a zip.
std::string only_test_in(const FileSet& files) {
  std::vector<std::string> tests = files.with_extension(".mme");
  if (tests.empty()) tests = files.with_extension(".ev5");
  if (tests.empty())
    throw InputError("holds no .mme or .EV5 file. Name the test's own folder, or a file of data.");
  if (tests.size() > 1) {
    throw InputError(fmt::format("holds {} tests, such as {} and {}. Name the file of one, unpacked.",
                                 tests.size(), jounce::detail::in_quotes(tests[0]),
                                 jounce::detail::in_quotes(tests[1])));
  }
  return tests.front();
}

ChannelFile read_test(FileSet files, std::string name, StatedUnits& units) {
  if (name.empty()) name = only_test_in(files);
  const bool is_nhtsa =
      extension_number(name) ? !is_mme_channel(files.read(name)) : extension_of(name) == ".ev5";
  ChannelFile file =
      is_nhtsa ? read_nhtsa_channels(files, name, units) : read_mme_channels(files, name, units);
  file.sources = files.sources();
  return file;
}

ChannelFile read_any_format(const std::filesystem::path& path, StatedUnits& units) {
  const std::string extension = extension_of(path);
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) return read_test(FileSet::in_folder(path), "", units);
  if (extension == ".zip") return read_test(FileSet::in_zip(path, may_hold_channels), "", units);
  const bool is_hdf5 = TrajectoryReader::is_hdf5(path);
  if (!is_hdf5 &&
      (extension == ".mme" || extension == ".chn" || extension == ".ev5" || extension_number(path)))
    return read_test(FileSet::in_folder(path.parent_path()), path.filename().string(), units);
  if (extension == ".json")
    throw InputError("is JSON. If it is a scenario, run it first, and give its trajectory.");
  const bool is_trajectory = is_hdf5 || (extension == ".h5" && std::filesystem::exists(path, ignored));
  ChannelFile file = is_trajectory
                         ? sensor_channels(TrajectoryReader(path))
                         : read_csv_channels(jounce::detail::read_bytes(path), path.stem().string(), units);
  file.sources = {path};
  return file;
}

void check_writable(const analysis::Channel& channel) {
  const auto is_sound = [&](const analysis::Component& component) {
    return component.values.size() == channel.size() &&
           std::ranges::all_of(component.values, [](double value) { return std::isfinite(value); });
  };
  if (channel.size() >= 2 && channel.step > 0 && std::isfinite(channel.time(channel.size())) &&
      std::ranges::all_of(channel.components, is_sound))
    return;
  throw InputError(fmt::format(
      "channel {} needs a step above 0, and two or more finite samples, as many in each component.",
      jounce::detail::in_quotes(channel.name)));
}

}  // namespace

ChannelFile read_channels(const std::filesystem::path& file, const std::vector<std::string>& units) {
  try {
    StatedUnits stated(units);
    ChannelFile read = read_any_format(file, stated);
    stated.note_unused(read.notes);
    return read;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

void write_channels(const std::filesystem::path& file, const std::vector<analysis::Channel>& channels,
                    const std::vector<std::filesystem::path>& sources) {
  try {
    const std::string extension = extension_of(file);
    if (extension != ".csv" && extension != ".mme")
      throw InputError("the format follows the extension. End the name in .csv or .mme.");
    if (channels.empty()) throw InputError("there are no channels to write.");
    std::ranges::for_each(channels, check_writable);
    StagedFiles staged(sources);
    (extension == ".csv" ? write_csv_channels : write_mme_channels)(file, channels, staged);
    staged.commit();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace jounce::io
