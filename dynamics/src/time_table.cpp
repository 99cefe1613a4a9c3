#include "jounce/dynamics/time_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/error.hpp"

namespace jounce {

TimeTable::TimeTable(const Vec3& constant) : TimeTable(std::vector<Row>{{0, constant}}) {}

TimeTable::TimeTable(std::vector<Row> rows) : rows_(std::move(rows)) {
  if (rows_.empty()) throw InputError("the table is empty. Give at least one row [t, x, y, z].");
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    if (!std::isfinite(rows_[i].time) || !rows_[i].value.allFinite()) {
      throw InputError(std::to_string(i), "a number is not finite. Write finite numbers.");
    }
    if (i > 0 && rows_[i].time <= rows_[i - 1].time) {
      throw InputError(
          std::to_string(i),
          fmt::format("time {:g} s follows {:g} s. Make the times rise; for a sudden change, put two "
                      "rows close together.",
                      rows_[i].time, rows_[i - 1].time));
    }
  }
}

Vec3 TimeTable::at(double time) const {
  const auto after = std::ranges::upper_bound(rows_, time, {}, &Row::time);
  if (after == rows_.begin()) return rows_.front().value;
  if (after == rows_.end()) return rows_.back().value;
  const Row& before = *(after - 1);
  return before.value + (time - before.time) / (after->time - before.time) * (after->value - before.value);
}

}  // namespace jounce
