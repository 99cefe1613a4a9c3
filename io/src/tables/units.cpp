#include "units.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <span>
#include <vector>

#include "text_cells.hpp"

namespace jounce::io {
namespace {

struct UnitSpellings {
  std::string_view words;  ///< As `plain_unit` leaves them.
  Dimension dimension;
  double scale;
};

constexpr double one_g = 9.80665;
constexpr double one_inch = 0.0254;
constexpr double one_foot = 0.3048;
constexpr double one_pound_force = 0.45359237 * one_g;
constexpr double one_degree = std::numbers::pi / 180;

constexpr auto unit_spellings = std::to_array<UnitSpellings>({
    {"s second seconds", Dimension::time, 1},
    {"ms millis millisecond milliseconds", Dimension::time, 1e-3},
    {"us micros microsecond microseconds", Dimension::time, 1e-6},
    {"ns", Dimension::time, 1e-9},
    {"m meter meters metre metres", Dimension::length, 1},
    {"cm", Dimension::length, 1e-2},
    {"mm", Dimension::length, 1e-3},
    {"um", Dimension::length, 1e-6},
    {"in inch inches", Dimension::length, one_inch},
    {"ft foot feet", Dimension::length, one_foot},
    {"m/s mps ms-1 mm/ms", Dimension::velocity, 1},
    {"cm/s", Dimension::velocity, 1e-2},
    {"mm/s", Dimension::velocity, 1e-3},
    {"km/h km/hr kph kmh kmph", Dimension::velocity, 1 / 3.6},
    {"mph mi/h", Dimension::velocity, 0.44704},
    {"ft/s fps", Dimension::velocity, one_foot},
    {"in/s ips", Dimension::velocity, one_inch},
    {"m/s2 ms-2 mps2 ms2", Dimension::acceleration, 1},
    {"g gs gn g0", Dimension::acceleration, one_g},
    {"mg", Dimension::acceleration, 1e-3 * one_g},
    {"cm/s2 gal", Dimension::acceleration, 1e-2},
    {"mm/s2", Dimension::acceleration, 1e-3},
    {"mm/ms2 km/s2", Dimension::acceleration, 1e3},
    {"ft/s2", Dimension::acceleration, one_foot},
    {"in/s2", Dimension::acceleration, one_inch},
    {"rad radian radians", Dimension::angle, 1},
    {"deg degree degrees", Dimension::angle, one_degree},
    {"rad/s rads-1", Dimension::angular_velocity, 1},
    {"rad/ms", Dimension::angular_velocity, 1e3},
    {"deg/s dps degrees/s", Dimension::angular_velocity, one_degree},
    {"rpm", Dimension::angular_velocity, 6 * one_degree},
    {"rad/s2 rads-2", Dimension::angular_acceleration, 1},
    {"deg/s2", Dimension::angular_acceleration, one_degree},
    {"N newton newtons nwt", Dimension::force, 1},
    {"mN", Dimension::force, 1e-3},
    {"daN", Dimension::force, 10},
    {"kN", Dimension::force, 1e3},
    {"MN", Dimension::force, 1e6},
    {"kgf", Dimension::force, one_g},
    {"lbf lb lbs", Dimension::force, one_pound_force},
    {"kip kips", Dimension::force, 1e3 * one_pound_force},
    {"Nm N-m nwm kNmm", Dimension::moment, 1},
    {"Nmm N-mm", Dimension::moment, 1e-3},
    {"kNm kN-m", Dimension::moment, 1e3},
    {"lbfft ftlbf ftlb lbft ft-lb ft-lbf lbf-ft lb-ft", Dimension::moment, one_pound_force* one_foot},
    {"lbfin inlbf inlb lbin in-lb in-lbf lbf-in lb-in", Dimension::moment, one_pound_force* one_inch},
    {"Pa N/m2", Dimension::pressure, 1},
    {"mPa", Dimension::pressure, 1e-3},
    {"kPa kN/m2", Dimension::pressure, 1e3},
    {"MPa N/mm2", Dimension::pressure, 1e6},
    {"GPa kN/mm2", Dimension::pressure, 1e9},
    {"bar", Dimension::pressure, 1e5},
    {"psi lbf/in2", Dimension::pressure, one_pound_force / (one_inch * one_inch)},
    {"ksi", Dimension::pressure, 1e3 * one_pound_force / (one_inch * one_inch)},
    {"J", Dimension::energy, 1},
    {"kJ", Dimension::energy, 1e3},
    {"1 - m/m mm/mm in/in", Dimension::ratio, 1},
    {"% percent pct", Dimension::ratio, 1e-2},
    {"um/m microstrain", Dimension::ratio, 1e-6},
    {"kg/s g/ms", Dimension::mass_flow, 1},
    {"g/s", Dimension::mass_flow, 1e-3},
    {"kg/ms", Dimension::mass_flow, 1e3},
});

struct DimensionWords {
  std::string_view name, si, usual;
  std::string_view words;    ///< In a column's name.
  std::string_view symbols;  ///< Alone, or before an axis.
};

constexpr auto dimension_words = std::to_array<DimensionWords>({
    {"time", "s", "s, ms or us", "time times timestamp zeit temps tiempo tempo", "t"},
    {"length", "m", "m, mm or in", "displacement disp deflection distance position crush depth travel", "d"},
    {"velocity", "m/s", "m/s, km/h or mph", "velocity vel speed", "v"},
    {"acceleration", "m/s2", "m/s2 or g", "acceleration accel acc accelerometer deceleration decel", "a"},
    {"angle", "rad", "rad or deg", "angle", ""},
    {"angular velocity", "rad/s", "rad/s or deg/s", "gyro gyr gyroscope omega", "w"},
    {"angular acceleration", "rad/s2", "rad/s2 or deg/s2", "", ""},
    {"force", "N", "N, kN or lbf", "force load tension", "f"},
    {"moment", "N m", "N m or lbf ft", "moment torque", "m"},
    {"pressure", "Pa", "Pa, kPa, MPa or psi", "stress pressure", ""},
    {"energy", "J", "J or kJ", "energy", ""},
    {"ratio", "1", "1 or %", "strain", ""},
    {"mass flow", "kg/s", "kg/s or g/s", "flow", ""},
});

constexpr std::size_t longest_unit = 24;
constexpr std::string_view name_gaps = " _.-:/,";

bool is_listed(std::string_view word, std::string_view list) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

using Change = std::pair<std::string_view, std::string_view>;

std::string changed(std::string text, std::span<const Change> changes) {
  for (const auto& [from, to] : changes) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
      text.replace(at, from.size(), to);
  }
  return text;
}

/// One spelling for `m/s²`, `m/(s*s)`, `m/sec^2` and the like.
std::string plain_unit(std::string_view text) {
  constexpr auto changes = std::to_array<Change>(
      {{"²", "2"},         {"¹", "1"},      {"⁻", "-"},     {"µ", "u"},     {"μ", "u"},
       {"°", "deg"},       {"·", ""},       {"’", ""},      {"'", ""},      {"^", ""},
       {"*", ""},          {".", ""},       {" ", ""},      {"(", ""},      {")", ""},
       {"secs", "s"},      {"SEC", "s"},    {"Sec", "s"},   {"sec", "s"},   {"sond", "second"},
       {"sOND", "second"}, {"/s/s", "/s2"}, {"/ss", "/s2"}, {"_per_", "/"}, {"_", "/"}});
  constexpr auto other_scripts = std::to_array<Change>({{"кгс", "kgf"},
                                                        {"см", "cm"},
                                                        {"мк", "u"},
                                                        {"м", "m"},
                                                        {"с", "s"},
                                                        {"ч", "h"},
                                                        {"к", "k"},
                                                        {"М", "M"},
                                                        {"Н", "N"},
                                                        {"Па", "Pa"},
                                                        {"微", "u"},
                                                        {"毫", "m"},
                                                        {"厘", "c"},
                                                        {"千", "k"},
                                                        {"兆", "M"},
                                                        {"帕", "Pa"},
                                                        {"秒", "s"},
                                                        {"米", "m"},
                                                        {"牛", "N"}});
  return changed(changed(std::string(text), changes), other_scripts);
}

std::string_view without_gaps(std::string_view text) {
  const std::size_t first = text.find_first_not_of(name_gaps);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(name_gaps) + 1 - first);
}

std::optional<Dimension> dimension_of_word(std::string_view word) {
  for (std::size_t i = 0; i < dimension_words.size(); ++i) {
    if (is_listed(word, dimension_words[i].words) || is_listed(word, dimension_words[i].symbols))
      return static_cast<Dimension>(i);
  }
  return {};
}

/// The brackets of East Asian text.
std::optional<Heading> split_at_wide_brackets(std::string_view text) {
  using Brackets = std::pair<std::string_view, std::string_view>;
  constexpr auto kinds = std::to_array<Brackets>(
      {{"（", "）"}, {"［", "］"}, {"【", "】"}, {"〔", "〕"}, {"（", ")"}, {"(", "）"}});
  constexpr std::string_view wide_space = "\u3000";
  for (const auto& [open, close] : kinds) {
    const std::size_t at = text.ends_with(close) ? text.rfind(open) : std::string_view::npos;
    if (at == std::string_view::npos) continue;
    const std::string_view inside =
        text.substr(at + open.size(), text.size() - close.size() - at - open.size());
    if (inside.find("）") != std::string_view::npos) continue;
    std::string_view name = trimmed(text.substr(0, at));
    if (name.ends_with(wide_space)) name.remove_suffix(wide_space.size());
    return Heading{std::string(name), std::string(trimmed(inside))};
  }
  return {};
}

}  // namespace

std::optional<Unit> find_unit(std::string_view text) {
  if (text.size() > longest_unit) return {};
  const std::string unit = plain_unit(text);
  for (const UnitSpellings& known : unit_spellings) {
    if (is_listed(unit, known.words)) return Unit{known.dimension, known.scale};
  }
  std::optional<Unit> found;
  for (const UnitSpellings& known : unit_spellings) {
    if (!is_listed(lower_case(unit), lower_case(known.words))) continue;
    if (found) return {};
    found = Unit{known.dimension, known.scale};
  }
  return found;
}

std::string_view dimension_name(Dimension dimension) {
  return dimension_words.at(static_cast<std::size_t>(dimension)).name;
}

std::string_view si_unit(Dimension dimension) {
  return dimension_words.at(static_cast<std::size_t>(dimension)).si;
}

std::string_view usual_units(Dimension dimension) {
  return dimension_words.at(static_cast<std::size_t>(dimension)).usual;
}

std::string with_plain_gaps(std::string_view text) {
  // Longer than any heading; the changes take more than linear time.
  if (text.size() > 1000) return std::string(text);
  constexpr auto gaps =
      std::to_array<Change>({{"\u00A0", " "}, {"\u202F", " "}, {"\u3000", " "}, {"，", ","}, {"／", "/"}});
  return changed(std::string(text), gaps);
}

Heading split_heading(std::string_view text) {
  if (std::optional<Heading> heading = split_at_wide_brackets(text)) return std::move(*heading);
  if (text.ends_with(']') || text.ends_with(')')) {
    const char close = text.back();
    const char open = close == ']' ? '[' : '(';
    int depth = 0;
    for (std::size_t at = text.size(); at-- > 0;) {
      depth += static_cast<int>(text[at] == close) - static_cast<int>(text[at] == open);
      if (depth > 0) continue;
      const std::string_view inside = trimmed(text.substr(at + 1, text.size() - at - 2));
      const bool is_index =
          at > 0 && text[at - 1] != ' ' && inside.find_first_not_of("0123456789") == std::string_view::npos;
      if (is_index || (at > 0 && text[at - 1] == '/')) break;
      return {std::string(text.substr(0, at == 0 ? 0 : text.find_last_not_of(' ', at - 1) + 1)),
              std::string(inside)};
    }
  }
  // The longest ending wins, so that `ax_m_s2` is not in seconds. Digits number a column.
  const std::size_t earliest = std::max(text.size(), longest_unit + 2) - longest_unit - 1;
  for (std::size_t at = text.find_first_of(" _/,", earliest); at != std::string_view::npos;
       at = text.find_first_of(" _/,", at + 1)) {
    const std::string_view ending = trimmed(text.substr(at + 1));
    if (ending == "1" || ending == "-" || ending.starts_with("in ") || ending.starts_with("in_") ||
        !find_unit(ending))
      continue;
    std::string_view name = without_gaps(text.substr(0, at));
    if (name.ends_with(" in") || name.ends_with("_in")) name.remove_suffix(3);
    return {std::string(name), std::string(ending)};
  }
  if (const std::string plain = with_plain_gaps(text); plain != text) {
    if (Heading heading = split_heading(plain); !heading.unit.empty()) return heading;
  }
  return {std::string(text), ""};
}

std::optional<Dimension> dimension_named(std::string_view name) {
  const std::optional<AxisName> axis = axis_named(name);
  const std::string plain = lower_case(axis ? axis->stem + " " + axis->symbol : std::string(name));
  const std::vector<std::string_view> words = words_between(plain, name_gaps);
  const bool turns = std::ranges::any_of(words, [](std::string_view word) {
    return is_listed(word, "angular ang rotational rot yaw pitch roll");
  });
  // The last word tells most: a `load cell moment` is a moment.
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    const bool is_symbol = words.size() == 1 || (word == words.rbegin() && axis && !axis->symbol.empty());
    if (turns && *word == "rate") return Dimension::angular_velocity;
    const std::optional<Dimension> found =
        word->size() > 1 || is_symbol ? dimension_of_word(*word) : std::nullopt;
    if (turns && found == Dimension::velocity) return Dimension::angular_velocity;
    if (turns && found == Dimension::acceleration) return Dimension::angular_acceleration;
    if (found) return found;
  }
  return {};
}

std::optional<AxisName> vehicle_axis_named(std::string_view name) {
  constexpr std::array<std::string_view, 3> axes = {"long lon longitudinal", "lat lateral", "vert vertical"};
  for (const std::string_view word : words_between(name, name_gaps)) {
    const auto* found =
        std::ranges::find_if(axes, [&](std::string_view list) { return is_listed(lower_case(word), list); });
    if (found == axes.end()) continue;
    const auto at = static_cast<std::size_t>(word.data() - name.data());
    const std::string stem =
        std::string(name.substr(0, at)).append(name.substr(std::min(name.size(), at + word.size() + 1)));
    return AxisName{static_cast<int>(found - axes.begin()), std::string(without_gaps(stem)), ""};
  }
  return {};
}

std::optional<AxisName> axis_named(std::string_view name) {
  const std::string plain = lower_case(name);
  const std::vector<std::string_view> words = words_between(plain, name_gaps);
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    const int axis = word->back() - 'x';
    if (axis < 0 || axis > 2) continue;
    const auto first = static_cast<std::size_t>(word->data() - plain.data());
    const std::size_t last = first + word->size() - 1;
    const std::string_view before = word->substr(0, word->size() - 1);
    const bool has_symbol = before.size() == 1 && dimension_of_word(before);
    const bool is_camel_case = name[last] != plain[last] && last > first && name[last - 1] == plain[last - 1];
    if (!before.empty() && !is_camel_case && !dimension_of_word(before)) continue;
    std::string stem(name.substr(0, has_symbol ? first : last));
    if (!stem.empty() && name_gaps.find(stem.back()) != std::string_view::npos) stem.pop_back();
    stem += name.substr(std::min(name.size(), last + (stem.empty() ? 2 : 1)));
    return AxisName{axis, stem, std::string(has_symbol ? before : "")};
  }
  return {};
}

}  // namespace jounce::io
