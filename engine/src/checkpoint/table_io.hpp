// Writes and reads one table of the physical state. The two have the same calls, so one list of fields serves
// both.
#pragma once

#include <fmt/format.h>

#include <cmath>

#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/error.hpp"
#include "jounce/engine/detail/checkpoint.hpp"

namespace jounce::detail {

class TableWriter {
 public:
  TableWriter(PhysicalState& tables, const std::string& name) : numbers_(tables[name]) {}

  void operator()(const auto&... fields) { (put(fields), ...); }

 private:
  template <class Field>
  void put(const Field& field) {
    if constexpr (std::is_arithmetic_v<Field>) {
      numbers_.push_back(static_cast<double>(field));
    } else if constexpr (std::is_same_v<Field, Quat>) {
      (*this)(field.w(), field.x(), field.y(), field.z());
    } else {
      for (const auto& item : field) put(item);
    }
  }

  std::vector<double>& numbers_;
};

class TableReader {
 public:
  TableReader(const PhysicalState& tables, std::string name) : name_(std::move(name)) {
    if (const auto found = tables.find(name_); found != tables.end()) numbers_ = found->second;
  }

  [[nodiscard]] bool has_row() const { return !numbers_.empty(); }
  void operator()(auto&... fields) { (take(fields), ...); }

  /// The next number, as an index below `end`.
  Index index(std::size_t end) {
    Index value = 0;
    take(value);
    require(value < end);
    return value;
  }

  void require(bool holds) const {
    if (!holds) throw InputError(fmt::format("does not fit this run, in '{}'.", name_));
  }

 private:
  template <class Field>
  void take(Field& field) {
    if constexpr (std::is_arithmetic_v<Field>) {
      require(has_row());
      const double number = numbers_.front();
      if constexpr (std::is_integral_v<Field>)
        require(number >= 0 &&
                number <= std::min(static_cast<double>(std::numeric_limits<Field>::max()), 0x1p53));
      field = static_cast<Field>(number);
      numbers_ = numbers_.subspan(1);
    } else if constexpr (std::is_same_v<Field, Quat>) {
      (*this)(field.w(), field.x(), field.y(), field.z());
    } else {
      for (auto& item : field) take(item);
    }
  }

  std::string name_;
  std::span<const double> numbers_;
};

}  // namespace jounce::detail
