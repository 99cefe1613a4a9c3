#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../tables/units.hpp"

namespace jounce::io {

/// The units that a caller gave for those that a file lacks, or has wrong.
class StatedUnits {
 public:
  explicit StatedUnits(const std::vector<std::string>& statements);

  /// The one stated for this column by any of its names, or empty.
  std::string for_column(const std::vector<std::string>& names);
  /// One stated for no column: of this dimension or, if that is unknown, the only one that is not of time.
  std::string for_any(std::optional<Dimension> dimension);
  void note_unused(std::vector<std::string>& notes) const;

 private:
  struct Statement {
    std::string column;
    std::string unit;
    Dimension dimension;
    bool used = false;
  };
  std::vector<Statement> statements_;
};

}  // namespace jounce::io
