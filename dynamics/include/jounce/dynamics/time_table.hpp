#pragma once

#include <vector>

#include "jounce/core/pose.hpp"

namespace jounce {

/// A value that is linear in time between rows, and holds before the first and after the last.
template <class Value>
class TableOf {
 public:
  struct Row {
    double time;  ///< [s]
    Value value;
  };

  /// Zero at all times.
  TableOf();
  explicit TableOf(const Value& constant);
  /// Throws InputError unless there is a row, all is finite and the times rise.
  explicit TableOf(std::vector<Row> rows);

  [[nodiscard]] Value at(double time) const;
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

 private:
  std::vector<Row> rows_;
};

using TimeTable = TableOf<Vec3>;
using ScalarTable = TableOf<double>;

}  // namespace jounce
