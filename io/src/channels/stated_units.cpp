#include "stated_units.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "../tables/text_cells.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {

using jounce::detail::in_quotes;

StatedUnits::StatedUnits(const std::vector<std::string>& statements) {
  for (const std::string_view statement : statements) {
    const std::size_t equals = statement.rfind('=');
    const std::string column(equals == std::string_view::npos ? "" : trimmed(statement.substr(0, equals)));
    const std::string unit(trimmed(statement.substr(equals + 1)));
    const std::optional<Unit> known = find_unit(unit);
    if (!known) {
      throw InputError(
          fmt::format("the stated unit {} is unknown or ambiguous. Use one such as g, m/s2, ms, kN or deg/s.",
                      in_quotes(unit)));
    }
    for (const Statement& earlier : statements_) {
      if (earlier.column != column || (column.empty() && earlier.dimension != known->dimension)) continue;
      throw InputError(fmt::format("both {} and {} are stated for the same data. Keep one.",
                                   in_quotes(earlier.unit), in_quotes(unit)));
    }
    statements_.push_back({column, unit, known->dimension});
  }
}

std::string StatedUnits::for_column(const std::vector<std::string>& names) {
  for (Statement& statement : statements_) {
    if (statement.column.empty() || std::ranges::count(names, statement.column) == 0) continue;
    statement.used = true;
    return statement.unit;
  }
  return "";
}

std::string StatedUnits::for_any(std::optional<Dimension> dimension) {
  Statement* found = nullptr;
  for (Statement& statement : statements_) {
    if (!statement.column.empty()) continue;
    if (dimension ? statement.dimension != *dimension : statement.dimension == Dimension::time) continue;
    if (found != nullptr) {
      throw InputError(fmt::format("a column could be in {} or in {}. State its unit as COLUMN=UNIT.",
                                   in_quotes(found->unit), in_quotes(statement.unit)));
    }
    found = &statement;
  }
  if (found == nullptr) return "";
  found->used = true;
  return found->unit;
}

void StatedUnits::note_unused(std::vector<std::string>& notes) const {
  for (const Statement& statement : statements_) {
    if (statement.used) continue;
    notes.push_back(fmt::format("The stated unit {} was not used: {}.", in_quotes(statement.unit),
                                statement.column.empty()
                                    ? "no data of that kind lacks a unit"
                                    : "there is no column " + in_quotes(statement.column)));
  }
}

}  // namespace jounce::io
