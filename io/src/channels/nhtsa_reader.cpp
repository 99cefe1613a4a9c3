// NHTSA's EV5: a header, and a two-column text file for each curve.
#include <fmt/format.h>

#include <algorithm>

#include "../tables/table_file.hpp"
#include "../tables/text_cells.hpp"
#include "formats.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "nhtsa_header.hpp"

namespace jounce::io {
namespace {

using jounce::detail::in_quotes;

Trace read_nhtsa_trace(std::string bytes, int number, const Ev5Curve& curve, StatedUnits& units) {
  const std::string stated = units.for_column({std::to_string(number), curve.sensor});
  const std::optional<Unit> unit = find_unit(stated.empty() ? curve.unit : stated);
  const std::optional<Unit> time_unit = find_unit(curve.time_unit);
  if (!time_unit || time_unit->dimension != Dimension::time)
    throw InputError(
        fmt::format("it runs along {}, which is not a unit of time.", in_quotes(curve.time_unit)));
  if (!unit)
    throw InputError(fmt::format("its unit {} is of nothing that is analysed.", in_quotes(curve.unit)));
  NumberTable table = parse_table(std::move(bytes));
  if (table.columns.size() != 2 || table.columns[0].values.empty() || table.columns[1].values.empty())
    throw InputError("it does not have two columns of numbers.");
  const std::vector<double>& times = table.columns[0].values;
  std::vector<double>& values = table.columns[1].values;
  const Sampling sampling = sampling_of_times(
      times, time_unit->scale, [&](std::size_t row) { return fmt::format("line {}", table.lines[row]); });
  if (sampling.jitter > 0) values = evenly_resampled(times, values);
  return {.channel = curve.sensor,
          .component = curve.component,
          .own_name = fmt::format("{} curve {}", curve.sensor, number),
          .dimension = unit->dimension,
          .sampling = sampling,
          .values = scaled_values(std::move(values), unit->scale),
          .is_identified = true,
          .mount = curve.mount};
}

std::string stem_in_folder(const std::string& name) { return name.substr(0, name.rfind('.')); }

/// With no header, only the user knows the unit.
ChannelFile read_lone_curve(FileSet& files, const std::string& name, StatedUnits& units) {
  std::string bytes = files.read(name);
  const NumberTable table = parse_table(bytes);
  const TableColumn& last = table.columns.back();
  if (last.name.empty() && last.unit.empty() && units.for_column({std::to_string(last.number)}).empty() &&
      units.for_any({}).empty()) {
    throw InputError(
        "has no unit. Put the test's .EV5 header beside it, or state the unit: NHTSA gives "
        "accelerations in g.");
  }
  return read_csv_channels(std::move(bytes), name, units);
}

}  // namespace

ChannelFile read_nhtsa_channels(FileSet& files, const std::string& name, StatedUnits& units) {
  const std::optional<int> only = extension_number(name);
  std::string header = only ? "" : name;
  for (const std::string& candidate : files.with_extension(".ev5")) {
    if (!only) break;
    if (!lower_case(name).starts_with(lower_case(stem_in_folder(candidate)))) continue;
    std::map<int, std::string> members = files.numbered(stem_in_folder(candidate), true);
    if (members[*only] == name) header = candidate;
  }
  if (header.empty()) return read_lone_curve(files, name, units);

  const std::map<int, std::string> members = files.numbered(stem_in_folder(header), true);
  const std::map<int, Ev5Curve> curves = read_ev5(files.read(header));
  if (only && !curves.contains(*only))
    throw InputError(fmt::format("{} lists no curve {}. Check the file's name.", in_quotes(header), *only));
  ChannelFile file;
  std::vector<Trace> traces;
  std::vector<ListedTrace> listed;
  std::vector<int> missing;
  std::size_t samples = 0;
  for (const auto& [number, curve] : curves) {
    const std::optional<Unit> unit = find_unit(curve.unit);
    listed.push_back({curve.sensor, curve.component, unit ? std::optional(unit->dimension) : std::nullopt});
    if (only && number != *only) continue;
    const std::string label = fmt::format("{} ({})", number, in_quotes(curve.sensor));
    const bool has_failed = curve.status == Ev5Curve::Status::failed;
    if (!members.contains(number)) {
      if (!has_failed) missing.push_back(number);
      continue;
    }
    try {
      if (has_failed) throw InputError("the header marks it as failed or without data.");
      traces.push_back(read_nhtsa_trace(files.read(members.at(number)), number, curve, units));
    } catch (const InputError& error) {
      file.notes.push_back(fmt::format("Left out curve {}: {}", label, error.what()));
      continue;
    }
    Trace& trace = traces.back();
    const std::size_t count = trace.values.size();
    require_few_samples(samples += count);
    if (trace.sampling.jitter > 0)
      file.notes.push_back(fmt::format("Curve {}: {}", label, resampling_note(trace.sampling)));
    if (curve.samples && *curve.samples != static_cast<double>(count))
      file.notes.push_back(
          fmt::format("Curve {} has {} samples, but the header says {}.", label, count, *curve.samples));
    if (curve.status == Ev5Curve::Status::sound) continue;
    trace.doubt =
        fmt::format("the header marks curve {} as questionable ({}).", number, in_quotes(curve.status_code));
    file.notes.push_back(
        fmt::format("Curve {} is marked as questionable ({}).", label, in_quotes(curve.status_code)));
  }
  if (!missing.empty()) {
    file.notes.insert(
        file.notes.begin(),
        fmt::format("Left out {} of the header's {} curves, from number {}: their files are not beside it.",
                    missing.size(), curves.size(), missing.front()));
  }
  gather_traces(std::move(traces), std::move(listed), file);
  return file;
}

}  // namespace jounce::io
