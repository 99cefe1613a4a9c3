#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "../tables/text_cells.hpp"
#include "formats.hpp"
#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "mme_codes.hpp"

namespace jounce::io {
namespace {

constexpr std::size_t most_mme_curves = 999;
constexpr std::string_view mme_signature = "Written by jounce.";

struct MmeCurve {
  const analysis::Channel* channel;
  const analysis::Component* component;
  std::string component_name;  ///< A wrench's `fx` is the `x` of a force.
  std::string code;
  std::string unit;
};

/// Other programs expect one line of plain letters.
std::string plain_line(std::string_view text) {
  std::string line;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if ((byte & 0xC0U) != 0x80U) line += byte < 0x20U || byte > 0x7EU ? '_' : letter;
  }
  return line;
}

template <class Value>
void write_descriptor(StagedFiles& staged, std::string_view key, const Value& value) {
  staged.write(fmt::format("{:<28}:{}\r\n", key, value));
}

void write_unknowns(StagedFiles& staged, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) write_descriptor(staged, key, "NOVALUE");
}

/// A name that came from a code keeps its place. Any other lends four letters, and a number makes it unique.
std::string coded_place(const std::string& name, std::size_t number) {
  if (name.size() > mme::dimension_at && mme::starts_code(name)) return name.substr(0, mme::dimension_at);
  std::string letters;
  for (const char letter : lower_case(name)) {
    if (letter >= 'a' && letter <= 'z') letters += static_cast<char>(letter - 'a' + 'A');
  }
  return fmt::format("10{:0<4.4}{:06}", letters, number);
}

char filter_letter_of(const analysis::Channel& channel) {
  for (const auto& [letter, cfc] : mme::filter_letters) {
    if (channel.cfc == cfc) return letter;
  }
  return channel.cfc || channel.prefiltered ? mme::special_filter_letter : '0';
}

std::vector<MmeCurve> coded_curves(const std::vector<analysis::Channel>& channels) {
  std::vector<MmeCurve> curves;
  std::set<std::string> taken;
  for (const analysis::Channel& channel : channels) {
    for (const analysis::Component& component : channel.components) taken.insert(component.code);
  }
  for (const analysis::Channel& channel : channels) {
    const std::string place = coded_place(channel.name, curves.size() + 1);
    for (const analysis::Component& component : channel.components) {
      MmeCurve curve{&channel, &component, component.name, "", plain_line(component.unit)};
      if (channel.quantity == analysis::Quantity::wrench) curve.component_name.erase(0, 1);
      std::string_view letters = "00";
      if (const std::optional<Unit> unit = find_unit(component.unit)) {
        const auto* known =
            std::ranges::find(mme::dimension_codes, unit->dimension, &mme::DimensionCode::dimension);
        if (known != mme::dimension_codes.end()) letters = known->letters;
        if (known != mme::dimension_codes.end() && unit->scale == 1) curve.unit = known->unit;
      }
      const std::string& word = curve.component_name;
      const char direction = word == "x"           ? 'X'
                             : word == "y"         ? 'Y'
                             : word == "z"         ? 'Z'
                             : word == "resultant" ? 'R'
                                                   : '0';
      const std::string ending = fmt::format("{}{}{}", letters, direction, filter_letter_of(channel));
      // A code that was given stays, even if it was given twice.
      const std::string& given = component.code;
      curve.code = plain_line(given) + (place + ending).substr(std::min(given.size(), mme::code_length));
      for (std::size_t number = curves.size() + 1; given.empty() && !taken.insert(curve.code).second;
           ++number)
        curve.code = fmt::format("{:.6}{:06}{}", place, number, ending);
      curves.push_back(std::move(curve));
    }
  }
  return curves;
}

std::string curve_title(const MmeCurve& curve) {
  return plain_line(curve.channel->name + " " + curve.component->name);
}

void write_mme_curve(StagedFiles& staged, const MmeCurve& curve) {
  const analysis::Channel& channel = *curve.channel;
  const std::vector<double>& values = curve.component->values;
  write_descriptor(staged, "Test object number", 1);
  write_descriptor(staged, "Name of the channel", curve_title(curve));
  write_unknowns(staged, {"Laboratory channel code", "Customer channel code"});
  write_descriptor(staged, "Channel code", curve.code);
  write_descriptor(staged, "Location", curve.code.substr(0, mme::dimension_at));
  write_descriptor(staged, "Dimension", curve.code.substr(mme::dimension_at, 2));
  write_descriptor(staged, "Direction", curve.code[mme::direction_at]);
  write_descriptor(staged, "Channel frequency class", channel.cfc ? fmt::to_string(*channel.cfc) : "NOVALUE");
  write_descriptor(staged, "Unit", curve.unit);
  write_unknowns(staged, {"Reference system", "Transducer type"});
  const bool is_wideband = curve.code.back() == mme::wideband_letter && !channel.prefiltered && !channel.cfc;
  write_descriptor(staged, "Pre-filter type", is_wideband ? mme::wideband_word : "NOVALUE");
  write_unknowns(staged, {"Cut off frequency", "Channel amplitude class", "Bit resolution"});
  write_descriptor(staged, "Reference channel", "implicit");
  write_unknowns(staged, {"Reference channel name"});
  write_descriptor(staged, "Data source", channel.type.empty() ? "NOVALUE" : "simulation");
  write_descriptor(staged, "Data status", channel.doubt.empty() ? "ok" : "questionable data");
  write_descriptor(staged, "Sampling interval", channel.step);
  write_descriptor(staged, "Time of first sample", channel.start);
  write_descriptor(staged, "Number of samples", values.size());
  const auto most = std::ranges::max_element(values);
  const auto least = std::ranges::min_element(values);
  const auto time_of = [&](auto sample) {
    return fmt::format("{:.12g}", channel.time(static_cast<std::size_t>(sample - values.begin())));
  };
  write_descriptor(staged, "First global maximum value", *most);
  write_descriptor(staged, "Time of maximum value", time_of(most));
  write_descriptor(staged, "First global minimum value", *least);
  write_descriptor(staged, "Time of minimum value", time_of(least));
  write_descriptor(staged, mme::names_key,
                   nlohmann::json::array({channel.name, curve.component_name})
                       .dump(-1, ' ', true, nlohmann::json::error_handler_t::replace));
  for (const double value : values) {
    staged.write(value);
    staged.write("\r\n");
  }
}

void write_mme_header(StagedFiles& staged, const std::string& name) {
  write_descriptor(staged, "Data format edition number", "1.6");
  write_unknowns(staged, {"Laboratory name", "Laboratory contact name", "Laboratory contact phone",
                          "Laboratory contact fax", "Laboratory contact email"});
  write_descriptor(staged, "Laboratory test ref. number", name);
  write_unknowns(staged, {"Customer name", "Customer test ref. number"});
  write_descriptor(staged, "Title", name);
  write_unknowns(staged, {"Timestamp", "Type of the test", "Date of the test"});
  write_descriptor(staged, "Number of test objects", 1);
  write_descriptor(staged, "Name of test object 1", name);
  write_unknowns(staged, {"Velocity test object 1", "Mass test object 1"});
  write_descriptor(staged, "Comments",
                   fmt::format("{} Axes and signs are those of the source.", mme_signature));
}

void require_no_measured_test(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored) || std::filesystem::is_empty(file, ignored)) return;
  if (jounce::detail::read_bytes(file).find(mme_signature) != std::string::npos) return;
  throw InputError("this would replace a test that jounce did not write. Give another name.");
}

}  // namespace

void write_mme_channels(const std::filesystem::path& file, const std::vector<analysis::Channel>& channels,
                        StagedFiles& staged) {
  const std::vector<MmeCurve> curves = coded_curves(channels);
  if (curves.size() > most_mme_curves) {
    throw InputError(
        fmt::format("there are {} curves, and ISO-MME holds {}. Select fewer, or export to .csv.",
                    curves.size(), most_mme_curves));
  }
  const std::string stem = file.stem().string();
  const std::filesystem::path folder = file.parent_path() / "Channel";
  const auto curve_file = [&](std::size_t number) { return folder / fmt::format("{}.{:03}", stem, number); };
  staged.begin(file);
  require_no_measured_test(file);
  write_mme_header(staged, plain_line(stem));
  staged.make_folder(folder);
  staged.begin(folder / (stem + ".chn"));
  write_unknowns(staged, {"Instrumentation standard"});
  write_descriptor(staged, "Number of channels", curves.size());
  for (std::size_t i = 0; i < curves.size(); ++i)
    write_descriptor(staged, fmt::format("Name of channel {:03}", i + 1),
                     curves[i].code + " / " + curve_title(curves[i]));
  for (std::size_t i = 0; i < curves.size(); ++i) {
    staged.begin(curve_file(i + 1));
    write_mme_curve(staged, curves[i]);
  }
  // The rest of a longer test that this one replaces.
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return;
  for (std::size_t number = curves.size() + 1; std::filesystem::exists(curve_file(number), ignored); ++number)
    staged.remove(curve_file(number));
}

}  // namespace jounce::io
