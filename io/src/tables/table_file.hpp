// Tables of numbers in text files, as people and spreadsheets save them. Failures throw InputError with the
// line and the cause, but without the file's name.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "units.hpp"

namespace jounce::io {

struct TableColumn {
  std::string name;            ///< Without its unit. Empty if the file has no header.
  std::string unit;            ///< As written. Empty if none is.
  std::vector<double> values;  ///< As written, not yet in SI. Empty if the column holds notes.
  std::size_t number = 0;      ///< From 1.

  /// For messages: `column 2 ('ax')`.
  [[nodiscard]] std::string label() const;
  [[nodiscard]] bool holds_time() const;
  /// Of a column of times: whether neither a unit nor its numbers show it to be in seconds.
  [[nodiscard]] bool may_be_milliseconds() const;
};

struct NumberTable {
  std::string title;    ///< All that stands above the header.
  std::string remarks;  ///< The rows that start with `#` among the numbers, and below them.
  std::size_t header_line = 0;
  std::vector<TableColumn> columns;
  std::vector<std::size_t> lines;  ///< Of each row, from 1.

  /// What turns a column into SI. One without a unit is in SI, unless the rest of the file puts that in
  /// doubt.
  [[nodiscard]] double scale(const TableColumn& column, Dimension dimension) const;

  /// What scale() has found to be in SI, so that the file is not searched again for each column: the
  /// dimension, and whether the other columns were asked too.
  mutable std::set<std::pair<Dimension, bool>> found_si;
};

/// `bytes` is a whole file, in UTF-8, UTF-16 or Windows-1252. It needs two columns and one row.
NumberTable parse_table(std::string bytes);

struct WantedColumn {
  std::string_view name;  ///< For messages. Its axis counts too: a column `Acc Z` goes to `az`.
  Dimension dimension;
  bool optional = false;
};

struct SiColumns {
  std::vector<std::vector<double>> values;  ///< One for each wanted column; zeros for one that is left out.
  std::vector<std::size_t> lines;           ///< Of each row, for the caller's own messages.
};

/// The wanted columns in SI. They are found by unit and name where the header tells, and else by their order.
/// The optional ones of a dimension may stand in for a required one: `time, az` is a pulse along z.
///
///     read_columns(file, {{"time", Dimension::time}, {"ax", Dimension::acceleration},
///                         {"ay", Dimension::acceleration, true}, {"az", Dimension::acceleration, true}});
///     read_columns(file, {{"strain", Dimension::ratio}, {"stress", Dimension::pressure}});
SiColumns read_columns(const std::filesystem::path& file, const std::vector<WantedColumn>& wanted);

}  // namespace jounce::io
