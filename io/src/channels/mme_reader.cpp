// ISO-MME 1.6: NAME.mme, Channel/NAME.chn, and Channel/NAME.001 onward.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "../tables/text_cells.hpp"
#include "formats.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "mme_codes.hpp"
#include "mme_file.hpp"

namespace jounce::io {
namespace {

using jounce::detail::in_quotes;

std::optional<Dimension> coded_dimension(const MmeFile& file) {
  const std::string code = file.text("Channel code");
  const std::string letters =
      code.size() == mme::code_length ? code.substr(mme::dimension_at, 2) : file.text("Dimension");
  const auto* found = std::ranges::find(mme::dimension_codes, letters, &mme::DimensionCode::letters);
  return found == mme::dimension_codes.end() ? std::nullopt : std::optional(found->dimension);
}

/// Whether the header belies the letter P, which means a filter that passes more than CFC 1000 does.
bool is_narrow_band(const MmeFile& file) {
  const auto frequency = [&](std::string_view key) {
    const std::string text = lower_case(file.text(key));
    return parse_number(trimmed(std::string_view(text).substr(0, text.find("hz"))));
  };
  if (!file.text(mme::names_key).empty()) return file.text("Pre-filter type") != mme::wideband_word;
  const std::optional<double> cut_off = frequency("Cut off frequency");
  const double stated = cut_off.value_or(frequency("Pre-filter type").value_or(0));
  return stated > 0 && stated < 1650;
}

void name_mme_trace(const MmeFile& file, const std::string& file_name, Trace& trace) {
  const std::string code = file.text("Channel code");
  const std::string title = file.text("Name of the channel");
  trace.own_name = !code.empty() ? code : !title.empty() ? title : file_name;
  if (code.size() == mme::code_length) {
    mme::name_by_code(code, trace);
    if (code[mme::filter_at] == mme::wideband_letter) trace.prefiltered = is_narrow_band(file);
  } else {
    const std::optional<AxisName> axis = axis_named(trace.own_name);
    const std::string direction = file.text("Direction");
    trace.channel = axis && !axis->stem.empty() ? axis->stem : trace.own_name;
    trace.component =
        mme::component_of(axis && direction.empty() ? std::to_string(axis->axis + 1) : direction);
  }
  const std::string stated_class = lower_case(file.text("Channel frequency class"));
  const std::optional<double> cfc =
      parse_number(trimmed(stated_class.substr(stated_class.starts_with("cfc") ? 3 : 0)));
  if (!trace.cfc && cfc > 0) trace.cfc = cfc;
  if (trace.cfc) trace.prefiltered = false;
  // Parsed, a line of brackets takes fifty times its size.
  constexpr std::size_t longest_names = 1U << 20U;
  const nlohmann::json names =
      nlohmann::json::parse(file.text(mme::names_key).substr(0, longest_names), nullptr, false);
  if (names.is_array() && names.size() == 2 && names[0].is_string() && names[1].is_string()) {
    trace.channel = names[0].get<std::string>();
    trace.component = names[1].get<std::string>();
    trace.own_name = trace.channel + "." + trace.component;
  }
}

std::string mme_label(const std::string& file_name, const Trace& trace) {
  return trace.own_name.empty() ? in_quotes(file_name)
                                : fmt::format("{} ({})", in_quotes(file_name), in_quotes(trace.own_name));
}

class MmeTest {
 public:
  MmeTest(FileSet& files, const std::string& stem, StatedUnits& units)
      : files_(files), numbered_(files.numbered(stem)), units_(units) {}

  [[nodiscard]] const std::map<int, std::string>& numbered() const { return numbered_; }

  /// Nothing for a channel of times. Throws InputError for one that cannot be used, which `named` then names.
  std::optional<Trace> read_trace(const std::string& name, Trace& named, std::vector<std::string>& notes) {
    const MmeFile file(files_.read(name));
    name_mme_trace(file, name, named);
    Trace trace = named;
    if (coded_dimension(file) == Dimension::time) return {};
    const std::string status = lower_case(file.text("Data status"));
    if (status.find("fail") != std::string::npos || status.starts_with("meaningless") || status == "no data")
      throw InputError(fmt::format("its status is {}.", in_quotes(status)));
    const Unit unit = unit_of(file, trace.channel);
    if (unit.dimension == Dimension::time) return {};
    trace.dimension = unit.dimension;
    trace.values = scaled_values(file.samples(), unit.scale);
    set_sampling(file, trace, notes);
    if (status.starts_with("questionable")) {
      trace.doubt = mme_label(name, trace) + " is marked as questionable.";
      notes.push_back(trace.doubt);
    }
    return trace;
  }

 private:
  struct Reference {
    Sampling sampling;
    std::vector<double> times;
  };

  Unit unit_of(const MmeFile& file, const std::string& channel = "") {
    const std::optional<Dimension> coded = coded_dimension(file);
    std::string written = units_.for_column({file.text("Channel code"), channel});
    if (written.empty()) written = file.text("Unit");
    if (written.empty() && coded) written = units_.for_any(coded);
    if (written.empty()) throw InputError("it has no unit. State one.");
    const std::optional<Unit> unit = find_unit(written);
    if (!unit) throw InputError(fmt::format("its unit {} is unknown or ambiguous.", in_quotes(written)));
    if (coded && unit->dimension != *coded)
      throw InputError(
          fmt::format("its code says {}, but its unit is {}.", dimension_name(*coded), in_quotes(written)));
    return *unit;
  }

  void set_sampling(const MmeFile& file, Trace& trace, std::vector<std::string>& notes) {
    const std::size_t count = trace.values.size();
    const std::string kind = lower_case(file.text("Reference channel"));
    const std::string reference = file.text("Reference channel name");
    const bool has_interval = !file.text("Sampling interval").empty();
    if (kind == "explicit" || (!has_interval && !reference.empty())) {
      const auto& [sampling, times] = reference_times(reference);
      if (times.size() != count)
        throw InputError(fmt::format("it has {} samples, but its times in {} are {}.", count,
                                     in_quotes(reference), times.size()));
      trace.sampling = sampling;
      if (sampling.jitter == 0) return;
      trace.values = evenly_resampled(times, trace.values);
      if (std::ranges::count(notes, resampling_note(sampling)) == 0)
        notes.push_back(resampling_note(sampling));
      return;
    }
    const std::optional<double> start = file.number("Time of first sample");
    const std::optional<double> step = file.number("Sampling interval");
    if (!start || !(step > 0))
      throw InputError(
          "it needs a 'Time of first sample' and a 'Sampling interval' above 0, or a reference channel.");
    if (!std::isnormal(1 / *step) || !std::isfinite(*start + *step * static_cast<double>(count)))
      throw InputError("its 'Sampling interval' is out of range. Write it in seconds.");
    trace.sampling = {*start, *step};
  }

  const Reference& reference_times(const std::string& reference) {
    if (references_.contains(reference)) return references_.at(reference);
    if (reference_faults_.contains(reference)) throw InputError(reference_faults_.at(reference));
    if (file_by_code_.empty()) {
      for (const auto& [number, name] : numbered_) {
        try {
          const MmeFile file(files_.read(name));
          for (const char* key : {"Channel code", "Name of the channel"})
            file_by_code_.emplace(file.text(key), name);
        } catch (const InputError&) {
          file_by_code_.emplace("", name);  // It gets its own note when its turn comes.
        }
      }
    }
    if (reference.empty() || !file_by_code_.contains(reference))
      throw InputError(fmt::format("its reference channel {} is missing.", in_quotes(reference)));
    try {
      const MmeFile file(files_.read(file_by_code_.at(reference)));
      const Unit unit = unit_of(file);
      if (unit.dimension != Dimension::time) throw InputError("it does not hold times.");
      const std::vector<double> times = file.samples();
      const Sampling sampling =
          sampling_of_times(times, unit.scale, [](std::size_t i) { return fmt::format("sample {}", i + 1); });
      return references_[reference] = {sampling, times};
    } catch (const InputError& error) {
      reference_faults_[reference] =
          fmt::format("in its reference channel {}, {}", in_quotes(reference), error.what());
      throw InputError(reference_faults_[reference]);
    }
  }

  FileSet& files_;
  std::map<int, std::string> numbered_;
  StatedUnits& units_;
  std::map<std::string, std::string> file_by_code_;
  std::map<std::string, Reference> references_;
  std::map<std::string, std::string> reference_faults_;
};

std::string without_extension(const std::string& name) { return name.substr(0, name.rfind('.')); }

/// The path of the channels' files, less their extension. A renamed `.mme` still finds the only list there
/// is.
std::string channel_stem(FileSet& files, const std::string& mme_name) {
  const std::string folder = mme_name.substr(0, mme_name.rfind('/') + 1);
  const std::string stem = without_extension(mme_name.substr(folder.size()));
  for (const std::string& candidate : {fmt::format("{}Channel/{}", folder, stem), folder + stem}) {
    if (!files.numbered(candidate).empty()) return candidate;
  }
  const std::vector<std::string> lists = files.with_extension(".chn");
  if (lists.size() == 1 && files.with_extension(".mme").size() == 1) return without_extension(lists.front());
  throw InputError(fmt::format("there is no {} beside it. Keep the test's folder whole.",
                               in_quotes("Channel/" + stem + ".001")));
}

/// The files that the `.chn` lists, or without one all that there are.
std::vector<std::string> listed_channels(FileSet& files, const std::string& stem, const MmeTest& test,
                                         std::vector<ListedTrace>& lost, std::vector<std::string>& notes) {
  constexpr std::string_view entry = "name of channel";
  std::map<int, std::string> listed;
  for (const std::string& name : files.with_extension(".chn")) {
    if (lower_case(without_extension(name)) != lower_case(stem)) continue;
    const MmeFile list(files.read(name));
    for (const auto& [key, value] : list.keys()) {
      if (!key.starts_with(entry)) continue;
      if (const std::optional<int> number =
              extension_number(fmt::format("a.{}", trimmed(key.substr(entry.size())))))
        listed[*number] = value;
    }
  }
  std::vector<std::string> names;
  for (const auto& [number, title] : listed) {
    if (test.numbered().contains(number)) continue;
    notes.push_back(fmt::format("Left out channel {} ({}): its file is missing.", number, in_quotes(title)));
    if (title.size() < mme::code_length) continue;
    Trace named;
    mme::name_by_code(title, named);
    lost.push_back({named.channel, named.component});
  }
  for (const auto& [number, name] : test.numbered()) {
    if (listed.empty() || listed.contains(number)) {
      names.push_back(name);
    } else {
      notes.push_back(fmt::format("Left out {}: the .chn file does not list it.", in_quotes(name)));
    }
  }
  return names;
}

}  // namespace

bool is_mme_channel(std::string_view bytes) {
  const std::string start = lower_case(decoded_text(std::string(bytes)).substr(0, 8192));
  return start.find("channel code") != std::string::npos ||
         start.find("sampling interval") != std::string::npos;
}

ChannelFile read_mme_channels(FileSet& files, const std::string& name, StatedUnits& units) {
  const bool is_header = extension_of(name) == ".mme";
  if (is_header) {
    const std::string edition = MmeFile(files.read(name)).text("Data format edition number");
    if (edition.starts_with('2'))
      throw InputError(fmt::format("is ISO-MME {}. Save the test as version 1.6.", in_quotes(edition)));
  }
  const std::string stem = is_header ? channel_stem(files, name) : without_extension(name);
  MmeTest test(files, stem, units);
  ChannelFile file;
  std::vector<Trace> traces;
  std::vector<ListedTrace> lost;
  std::size_t samples = 0;
  for (const std::string& member :
       extension_number(name) ? std::vector{name} : listed_channels(files, stem, test, lost, file.notes)) {
    Trace named;
    try {
      if (std::optional<Trace> trace = test.read_trace(member, named, file.notes)) {
        samples += trace->values.size();
        traces.push_back(std::move(*trace));
      }
    } catch (const InputError& error) {
      file.notes.push_back(fmt::format("Left out {}: {}", mme_label(member, named), error.what()));
      lost.push_back({named.channel, named.component});
    }
    require_few_samples(samples);
  }
  gather_traces(std::move(traces), std::move(lost), file);
  return file;
}

}  // namespace jounce::io
