#pragma once

#include <vector>

#include "jounce/core/pose.hpp"

namespace jounce {

/// A vector that is linear in time between rows, and holds its value before the first and after the last.
class TimeTable {
 public:
  struct Row {
    double time;  ///< [s]
    Vec3 value;
  };

  /// Zero at all times.
  TimeTable() : TimeTable(Vec3::Zero()) {}
  explicit TimeTable(const Vec3& constant);
  /// Throws InputError unless there is a row, all is finite and the times rise.
  explicit TimeTable(std::vector<Row> rows);

  [[nodiscard]] Vec3 at(double time) const;
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

 private:
  std::vector<Row> rows_;
};

}  // namespace jounce
