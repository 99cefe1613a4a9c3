#include "jounce/dynamics/time_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/core/error.hpp"

namespace jounce {

namespace {

bool is_finite(double value) { return std::isfinite(value); }
bool is_finite(const Vec3& value) { return value.allFinite(); }

}  // namespace

template <class Value>
TableOf<Value>::TableOf() : rows_(1) {
  if constexpr (std::is_same_v<Value, Vec3>) rows_[0].value.setZero();
}

template <class Value>
TableOf<Value>::TableOf(const Value& constant) : TableOf(std::vector<Row>{{0, constant}}) {}

template <class Value>
TableOf<Value>::TableOf(std::vector<Row> rows) : rows_(std::move(rows)) {
  if (rows_.empty())
    throw InputError("the table is empty. Give at least one row, which starts with its time.");
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    if (!is_finite(rows_[i].time) || !is_finite(rows_[i].value)) {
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

template <class Value>
Value TableOf<Value>::at(double time) const {
  const auto after = std::ranges::upper_bound(rows_, time, {}, &Row::time);
  if (after == rows_.begin()) return rows_.front().value;
  if (after == rows_.end()) return rows_.back().value;
  const Row& before = *(after - 1);
  return before.value + (time - before.time) / (after->time - before.time) * (after->value - before.value);
}

template class TableOf<Vec3>;
template class TableOf<double>;

}  // namespace jounce
