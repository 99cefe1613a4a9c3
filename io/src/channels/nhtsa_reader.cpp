// NHTSA's EV5: a header whose fields are parted by `|`, and a two-column text file for each curve.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "../table_file.hpp"
#include "formats.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "text_cells.hpp"

namespace jounce::io {
namespace {

using jounce::detail::in_quotes;

/// A row of the header's INSTRUMENTATION section.
struct Ev5Curve {
  std::string name;
  std::string axis;  ///< Such as `xl` or `xg`: the direction, and local or global.
  std::string time_unit;
  std::string unit;

  std::optional<double> samples = {};
  std::string status = {};
  bool is_redundant = false;
  std::string comment = {};
};

Ev5Curve ev5_curve(const std::vector<std::string_view>& fields) {
  const std::optional<double> first = parse_number(fields[14]);
  const std::optional<double> last = parse_number(fields[15]);
  Ev5Curve curve{.name = fmt::format("{} {} {} {}", fields[0], fields[3], fields[4], fields[2]),
                 .axis = lower_case(fields[5]),
                 .time_unit = std::string(fields[6]),
                 .unit = std::string(fields[7]),

                 .samples = first && last ? std::optional(*last - *first + 1) : std::nullopt,
                 .status = lower_case(fields[17]),
                 .is_redundant = lower_case(fields[18]) == "r",
                 .comment = std::string(fields.size() > 19 ? fields[19] : "")};
  // The comment less its axis, such as X, XR or Fx, and less any remark after a colon.
  std::string name;
  for (const std::string_view word :
       split_at(std::string_view(curve.comment).substr(0, curve.comment.find(':')), ' ')) {
    std::string rest = lower_case(word);
    if (rest.starts_with('f') || rest.starts_with('m')) rest.erase(0, 1);
    if (curve.is_redundant && rest.ends_with('r')) rest.pop_back();
    const bool is_axis = rest == "x" || rest == "y" || rest == "z";
    if (!word.empty() && !is_axis) name.append(name.empty() ? "" : " ").append(word);
  }
  if (!name.empty()) curve.name = name;
  if (curve.is_redundant && lower_case(curve.name).find(" red") == std::string::npos)
    curve.name += " redundant";
  return curve;
}

std::map<int, Ev5Curve> read_ev5(std::string bytes) {
  constexpr std::size_t least_fields = 19;
  const std::string text = decoded_text(std::move(bytes));
  std::map<int, Ev5Curve> curves;
  bool is_in_section = false;
  std::size_t number_of_line = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    ++number_of_line;
    if (line.starts_with("--")) is_in_section = lower_case(line).find("instrumentation") != std::string::npos;
    if (!is_in_section || line.empty() || line.starts_with("--") || line.starts_with('#')) continue;
    const std::vector<std::string_view> fields = split_at(line, '|');
    const std::optional<double> number =
        fields.size() < least_fields ? std::nullopt : parse_number(fields[1]);
    if (!number || *number < 0 || *number > 1e5 || *number != std::floor(*number)) {
      throw InputError(
          fmt::format("line {} of the header: a curve needs {} fields, the second of them its number. "
                      "Fetch the header again.",
                      number_of_line, least_fields));
    }
    curves.emplace(static_cast<int>(*number), ev5_curve(fields));
  }
  if (curves.empty())
    throw InputError("the header has no INSTRUMENTATION section with curves. Give NHTSA's EV5 file.");
  return curves;
}

bool has_failed(const Ev5Curve& curve) {
  return curve.status == "cf" || curve.status == "no" || curve.status == "mn";
}

Trace read_nhtsa_trace(std::string bytes, const Ev5Curve& curve) {
  const std::optional<Unit> unit = find_unit(curve.unit);
  const std::optional<Unit> time_unit = find_unit(curve.time_unit);
  if (!time_unit || time_unit->dimension != Dimension::time)
    throw InputError(
        fmt::format("it runs along {}, which is not a unit of time.", in_quotes(curve.time_unit)));
  if (!unit) throw InputError(fmt::format("its unit {} is unknown or ambiguous.", in_quotes(curve.unit)));
  NumberTable table = parse_table(std::move(bytes));
  if (table.columns.size() != 2 || table.columns[0].values.empty() || table.columns[1].values.empty())
    throw InputError("it does not have two columns of numbers.");
  const bool has_axis = curve.axis.find_first_of("xyz") == 0;
  return {
      .channel = curve.name,
      .component = has_axis ? curve.axis.substr(0, 1) : "value",
      .own_name = curve.comment.empty() ? curve.name : curve.comment,
      .dimension = unit->dimension,
      .sampling = even_sampling(table.columns[0].values, time_unit->scale,
                                [&](std::size_t row) { return fmt::format("line {}", table.lines[row]); }),
      .values = scaled_values(std::move(table.columns[1].values), unit->scale)};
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
  std::vector<Trace> listed;
  std::vector<int> missing;
  std::size_t samples = 0;
  for (const auto& [number, curve] : curves) {
    if (only && number != *only) continue;
    listed.push_back({curve.name, curve.axis.substr(0, 1), curve.comment});
    const std::string label = fmt::format("{} ({})", number, in_quotes(curve.comment));
    if (!members.contains(number)) {
      if (!has_failed(curve)) missing.push_back(number);
      continue;
    }
    try {
      if (has_failed(curve)) throw InputError("the header marks it as failed or without data.");
      traces.push_back(read_nhtsa_trace(files.read(members.at(number)), curve));
    } catch (const InputError& error) {
      file.notes.push_back(fmt::format("Left out curve {}: {}", label, error.what()));
      continue;
    }
    const std::size_t count = traces.back().values.size();
    require_few_samples(samples += count);
    if (curve.samples && *curve.samples != static_cast<double>(count))
      file.notes.push_back(
          fmt::format("Curve {} has {} samples, but the header says {}.", label, count, *curve.samples));
    if (curve.status != "am" && curve.status != "cm")
      file.notes.push_back(
          fmt::format("Curve {} is not marked as measured, but as {}.", label, in_quotes(curve.status)));
  }
  if (!missing.empty()) {
    file.notes.insert(
        file.notes.begin(),
        fmt::format("Left out {} of the header's {} curves, from number {}: their files are not beside it.",
                    missing.size(), curves.size(), missing.front()));
  }
  gather_traces(std::move(traces), listed, file);
  return file;
}

}  // namespace jounce::io
