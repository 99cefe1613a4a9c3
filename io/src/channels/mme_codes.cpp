#include "mme_codes.hpp"

#include <algorithm>

#include <algorithm>

#include "../tables/text_cells.hpp"

namespace jounce::io::mme {

bool starts_code(std::string_view text) {
  return (text.size() == dimension_at || text.size() == direction_at || text.size() == code_length) &&
         text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789?") == std::string_view::npos;
}

std::string component_of(std::string_view direction) {
  const std::size_t at =
      direction.size() == 1 ? std::string_view("xyz123r").find(lower_case(direction)) : SIZE_MAX;
  return at < 6 ? std::string(1, "xyz"[at % 3]) : at == 6 ? "resultant" : "value";
}

void name_by_code(std::string_view code, Trace& trace) {
  trace.code = code.substr(0, code_length);
  // A `?` stands for what is not known, so two codes that have one need not be of one sensor.
  trace.is_identified = trace.code.find('?') >= direction_at;
  trace.channel = code.substr(0, trace.is_identified ? direction_at : code_length);
  trace.component = component_of(code.substr(direction_at, 1));
  const char letter = code[filter_at];
  const auto* filter = std::ranges::find(filter_letters, letter, &FilterLetter::first);
  if (!trace.cfc && filter != filter_letters.end()) trace.cfc = filter->second;
  const bool is_raw = letter == '0' || letter == 'X' || letter == wideband_letter;
  trace.prefiltered = !trace.cfc && (trace.prefiltered || !is_raw);
}

analysis::Mount mount_of(std::string_view code) {
  using analysis::Part;
  if (code.size() < dimension_at) return {};
  // The main location with its first fine location; a shorter entry holds for any.
  using Place = std::pair<std::string_view, Part>;
  constexpr auto places = std::to_array<Place>({{"HEAD00", Part::head},
                                                {"HEADCG", Part::head},
                                                {"NECKUP", Part::neck},
                                                {"CHST00", Part::chest},
                                                {"CHSTCG", Part::chest},
                                                {"PELV00", Part::pelvis},
                                                {"PELVCG", Part::pelvis},
                                                {"FEMRLE", Part::left_femur},
                                                {"FEMRRI", Part::right_femur},
                                                {"VEHC", Part::vehicle},
                                                {"APIL", Part::vehicle},
                                                {"BPIL", Part::vehicle},
                                                {"SILL", Part::vehicle},
                                                {"TUNN", Part::vehicle},
                                                {"CMEM", Part::vehicle},
                                                {"SLED", Part::vehicle}});
  const auto* place =
      std::ranges::find_if(places, [&](const Place& one) { return code.substr(2).starts_with(one.first); });
  if (place == places.end()) return {};
  if (place->second == Part::vehicle) return {Part::vehicle};
  const std::string_view dummy = code.substr(10, 2);
  return {place->second, occupant_name(code.substr(0, 1), code.substr(1, 1)),
          dummy == "H3" ? analysis::Dummy::mid_size_male
                        : (dummy == "HF" ? analysis::Dummy::small_female : analysis::Dummy::other)};
}

}  // namespace jounce::io::mme
