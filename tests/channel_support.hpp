// For tests of the readers and writers of channels.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "files.hpp"
#include "jounce/io/channels.hpp"

namespace jounce::test {

inline constexpr double standard_g = 9.80665;

inline void check_values(const std::vector<double>& found, const std::vector<double>& exact,
                         double scale = 1) {
  REQUIRE(found.size() == exact.size());
  for (std::size_t i = 0; i < exact.size(); ++i) CHECK_THAT(found[i], WithinRel(scale * exact[i], 1e-12));
}

/// Each channel as `name:quantity:components`.
inline std::string outline_of(const io::ChannelFile& file) {
  std::string text;
  for (const analysis::Channel& channel : file.channels) {
    text += fmt::format("{}{}:{}:", text.empty() ? "" : " | ", channel.name, name_of(channel.quantity));
    for (const analysis::Component& component : channel.components) text += component.name;
  }
  return text;
}

inline std::string notes_of(const io::ChannelFile& file) {
  return fmt::format("{}", fmt::join(file.notes, "\n"));
}

}  // namespace jounce::test
