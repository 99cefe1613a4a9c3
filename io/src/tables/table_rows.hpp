#pragma once

#include "table_file.hpp"
#include "text_cells.hpp"

namespace jounce::io {

/// Fills the columns of a table whose header has been read, from the present row to the end of the text.
/// Those that hold notes, not data, are left without values.
void read_rows(NumberTable& table, CellRows& rows, char separator, std::size_t line_count);

}  // namespace jounce::io
