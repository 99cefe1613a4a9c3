#include "sheet.hpp"

#include <algorithm>

#include "catalog.hpp"
#include "jounce/analysis/detail/limit_class.hpp"

namespace jounce::analysis {

Sheet::Sheet(const Recording& recording) {
  const Channel& channel = recording.channel();
  result.name = channel.name;
  result.quantity = channel.quantity;
  result.mount = channel.mount;
  result.rate = 1 / channel.step;
  result.window = recording.window();
  result.figures = blank_figures(channel);
  const std::vector<std::string>& only = recording.options().only;
  if (only.empty()) return;
  std::erase_if(result.figures,
                [&](const Figure& figure) { return std::ranges::find(only, figure.key) == only.end(); });
}

Figure* Sheet::find(std::string_view key) {
  const auto found = std::ranges::find(result.figures, key, &Figure::key);
  return found == result.figures.end() ? nullptr : &*found;
}

bool Sheet::wants(Keys keys) const {
  return std::ranges::any_of(keys, [&](std::string_view key) { return result.find(key) != nullptr; });
}

void Sheet::set(std::string_view key, const std::optional<Reading>& reading, std::string_view reason) {
  Figure* figure = find(key);
  if (figure == nullptr || !reading) return omit({key}, reason);
  // Adding zero turns -0 into 0.
  figure->value = reading->value / (key.ends_with("_g") ? standard_gravity : 1) + 0.0;
  figure->window = reading->window;
}

void Sheet::omit(Keys keys, std::string_view reason) {
  for (const std::string_view key : keys) {
    if (Figure* figure = find(key)) figure->reason = reason;
  }
}

void Sheet::note(Keys keys, std::string_view text) {
  for (const std::string_view key : keys) {
    Figure* figure = find(key);
    if (figure == nullptr || text.empty()) continue;
    figure->note.append(figure->note.empty() ? "" : " Also, ").append(text);
  }
}

void Sheet::doubt(Keys keys, std::string_view text) {
  for (const std::string_view key : keys) {
    if (Figure* figure = find(key)) detail::add_doubt(*figure, text);
  }
}

void Sheet::warn(const std::string& text) {
  if (!text.empty() && std::ranges::find(result.warnings, text) == result.warnings.end())
    result.warnings.push_back(text);
}

bool Sheet::use(Keys keys, const Filtered& filtered, std::string_view smoothing) {
  if (!wants(keys)) return false;
  std::string name = filtered.filter == "none" && !smoothing.empty() ? "" : filtered.filter;
  if (!smoothing.empty()) name.append(name.empty() ? "" : ", ").append(smoothing);
  for (const std::string_view key : keys) {
    if (Figure* figure = find(key)) figure->filter = name;
  }
  omit(keys, filtered.reason);
  doubt(keys, filtered.doubt);
  warn(filtered.reason);
  warn(filtered.note);
  return filtered.reason.empty();
}

}  // namespace jounce::analysis
