#include "nhtsa_header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "../tables/text_cells.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

/// NHTSA's codes, where they are not the usual signs. Its RPM is a reciprocal metre.
std::string unit_of_code(std::string_view code) {
  using Code = std::pair<std::string_view, std::string_view>;
  constexpr auto codes = std::to_array<Code>({{"cms", "cm"},
                                              {"dp2", "deg/s2"},
                                              {"ins", "in"},
                                              {"klb", "kip"},
                                              {"kpg", "kPa"},
                                              {"lbf", "lbf ft"},
                                              {"met", "m"},
                                              {"mpi", "um/m"},
                                              {"mpm", "um/m"},
                                              {"non", "1"},
                                              {"pia", "psi"},
                                              {"pig", "psi"},
                                              {"pst", "%"},
                                              {"rp2", "rad/s2"},
                                              {"rpm", "1/m"},
                                              {"rps", "rad/s"}});
  const auto* found = std::ranges::find(codes, lower_case(code), &Code::first);
  return std::string(found == codes.end() ? code : found->second);
}

Ev5Curve::Status status_of_code(const std::string& code) {
  // As measured, computed, or with a scale factor applied.
  if (code == "am" || code == "cm" || code == "sc") return Ev5Curve::Status::sound;
  // The channel or the system failed, there is no data, or it is meaningless.
  if (code == "cf" || code == "sf" || code == "no" || code == "mn") return Ev5Curve::Status::failed;
  return Ev5Curve::Status::questionable;
}

/// The comment less its axis, such as X, XR or Fx, and less any remark. It is often no more than a remark.
std::string title_in(std::string_view comment, bool is_redundant) {
  comment = comment.substr(0, comment.find_first_of(":;"));
  const std::string plain = lower_case(comment);
  if (plain.starts_with("no ") || plain.find("questionable") != std::string::npos) return "";
  std::string title;
  for (const std::string_view word : words_between(comment, " ")) {
    std::string rest = lower_case(word);
    if (rest.ends_with("-axis")) rest.resize(rest.find('-'));
    if (rest.starts_with('f') || rest.starts_with('m')) rest.erase(0, 1);
    if (is_redundant && rest.ends_with('r')) rest.pop_back();
    if (rest != "x" && rest != "y" && rest != "z") title.append(title.empty() ? "" : " ").append(word);
  }
  if (is_redundant && !title.empty() && lower_case(title).find(" red") == std::string::npos)
    title += " redundant";
  return title;
}

/// By an INSTRUMENTATION row. Its dummy is not known yet.
analysis::Mount mount_in(const std::vector<std::string_view>& fields) {
  using analysis::Part;
  using Place = std::pair<std::string_view, Part>;
  constexpr auto places = std::to_array<Place>({{"hdcg", Part::head},
                                                {"neku", Part::neck},
                                                {"chst", Part::chest},
                                                {"pvcn", Part::pelvis},
                                                {"fmrl", Part::left_femur},
                                                {"fmrr", Part::right_femur},
                                                {"vecg", Part::vehicle},
                                                {"fllr", Part::vehicle},
                                                {"flrr", Part::vehicle},
                                                {"fllf", Part::vehicle},
                                                {"flrf", Part::vehicle},
                                                {"dslf", Part::vehicle},
                                                {"dsrf", Part::vehicle},
                                                {"dslr", Part::vehicle},
                                                {"dsrr", Part::vehicle}});
  const auto* place = std::ranges::find(places, lower_case(fields[4]), &Place::first);
  if (place == places.end()) return {};
  if (place->second == Part::vehicle) return {Part::vehicle};
  return {place->second, occupant_name(fields[0], fields[3]), analysis::Dummy::other};
}

void note_dummy(const std::vector<std::string_view>& fields,
                std::map<std::string, analysis::Dummy>& dummies) {
  if (fields.size() < 9 || lower_case(fields[2]) != "h3") return;
  if (fields[8] == "50") dummies[occupant_name(fields[0], fields[1])] = analysis::Dummy::mid_size_male;
  if (fields[8] == "05") dummies[occupant_name(fields[0], fields[1])] = analysis::Dummy::small_female;
}

struct Ev5Row {
  int number = 0;
  Ev5Curve curve;
  std::string place;  ///< The vehicle, the seat, the attachment, the type, and whether it is redundant.
  std::string title;
  bool is_vague = false;  ///< The place may hold several sensors.
};

Ev5Row ev5_row(int number, const std::vector<std::string_view>& fields) {
  const std::optional<double> first = parse_number(fields[14]);
  const std::optional<double> last = parse_number(fields[15]);
  const std::string axis = lower_case(fields[5]);
  const bool is_redundant = lower_case(fields[18]) == "r";
  return {.number = number,
          .curve = {.sensor = {},
                    .component = axis.find_first_of("xyz") == 0 ? axis.substr(0, 1)
                                 : axis == "rs"                 ? "resultant"
                                                                : "value",
                    .time_unit = std::string(fields[6]),
                    .unit = unit_of_code(fields[7]),
                    .samples = first && last ? std::optional(*last - *first + 1) : std::nullopt,
                    .status = status_of_code(lower_case(fields[17])),
                    .status_code = std::string(fields[17]),
                    .mount = mount_in(fields)},
          .place = fmt::format("{} {} {} {}{}", fields[0], fields[3], fields[4], fields[2],
                               is_redundant ? " redundant" : ""),
          .title = title_in(fields.size() > 19 ? fields[19] : "", is_redundant),
          .is_vague = lower_case(fields[4]) == "othr"};
}

/// A sensor is its place; only where that holds several does the comment tell them apart. It is called by its
/// comment if all its curves have the same, and no others do.
void name_sensors(std::vector<Ev5Row>& rows) {
  std::set<std::array<std::string, 3>> seen;
  std::set<std::string> shared_places;
  for (const Ev5Row& row : rows) {
    if (row.is_vague || !seen.insert({row.place, row.curve.unit, row.curve.component}).second)
      shared_places.insert(row.place);
  }
  std::map<std::string, std::set<std::string>> titles_of;
  std::map<std::string, std::set<std::string>> sensors_titled;
  for (Ev5Row& row : rows) {
    row.curve.sensor = row.place;
    if (shared_places.contains(row.place) && !row.title.empty()) row.curve.sensor += " " + row.title;
    titles_of[row.curve.sensor].insert(row.title);
    sensors_titled[row.title].insert(row.curve.sensor);
  }
  for (Ev5Row& row : rows) {
    const std::set<std::string>& titles = titles_of[row.curve.sensor];
    if (titles.size() == 1 && !row.title.empty() && sensors_titled[row.title].size() == 1)
      row.curve.sensor = row.title;
  }
}

}  // namespace

std::map<int, Ev5Curve> read_ev5(std::string bytes) {
  constexpr std::size_t least_fields = 19;
  const std::string text = decoded_text(std::move(bytes));
  std::vector<Ev5Row> rows;
  std::map<std::string, analysis::Dummy> dummies;
  std::string section;
  std::size_t number_of_line = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = trimmed(take_line(rest));
    ++number_of_line;
    if (line.starts_with("--")) section = lower_case(line);
    if (line.empty() || line.starts_with("--") || line.starts_with('#')) continue;
    const std::vector<std::string_view> fields = split_at(line, '|');
    if (section.find("occupant") != std::string::npos) note_dummy(fields, dummies);
    if (section.find("instrumentation") == std::string::npos) continue;
    const std::optional<double> number =
        fields.size() < least_fields ? std::nullopt : parse_number(fields[1]);
    if (!number || *number < 0 || *number > 1e5 || *number != std::floor(*number) || rows.size() > 100'000) {
      throw InputError(
          fmt::format("line {} of the header: a curve needs {} fields, the second of them its number. "
                      "Fetch the header again.",
                      number_of_line, least_fields));
    }
    rows.push_back(ev5_row(static_cast<int>(*number), fields));
  }
  if (rows.empty())
    throw InputError("the header has no INSTRUMENTATION section with curves. Give NHTSA's EV5 file.");
  name_sensors(rows);
  std::map<int, Ev5Curve> curves;
  for (Ev5Row& row : rows) {
    if (dummies.contains(row.curve.mount.occupant)) row.curve.mount.dummy = dummies[row.curve.mount.occupant];
    curves.emplace(row.number, std::move(row.curve));
  }
  return curves;
}

}  // namespace jounce::io
