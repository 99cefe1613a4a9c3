#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "jounce/core/detail/numbers.hpp"
#include "jounce/engine/scenario.hpp"

namespace jounce::detail {

/// The bodies that a name stands for.
struct Selection {
  struct Run {
    Index first;
    Index count;
  };
  std::vector<Run> runs;
  int specificity = 0;  ///< 0 for a material, 1 a group, 2 a body or all its copies, 3 one copy.

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const Run& run : runs) {
      for (Index i = 0; i < run.count; ++i) visit(run.first + i);
    }
  }
};

/// Finds bodies by name. Copies' names are made when asked for, since there may be millions.
class Names {
 public:
  Names() = default;
  /// `first_copy` has an item for each entry and then the number of bodies. Both must outlive this.
  /// Throws InputError where two bodies share a name.
  Names(const Scenario& scenario, const std::vector<Index>& first_copy);

  [[nodiscard]] std::string of(Index entry, Index body) const;
  /// Throws InputError, with `key`, for a name that nothing has.
  [[nodiscard]] Selection select(std::string_view name, const std::string& key) const;

  /// The one body that has exactly this name, or no_index if it stands for several. Throws as select() does.
  [[nodiscard]] Index body_called(std::string_view name, const std::string& key) const;
  /// A body that is called "world" comes first.
  [[nodiscard]] bool means_world(std::string_view name) const {
    return name == "world" && !entries_.contains(name);
  }

 private:
  [[nodiscard]] Selection::Run run_of(Index entry) const;
  [[nodiscard]] Index copy_named(std::string_view name) const;

  const Scenario* scenario_ = nullptr;
  const std::vector<Index>* first_copy_ = nullptr;
  std::unordered_map<std::string_view, Index> entries_;
  std::unordered_map<std::string_view, Selection> sets_;  ///< Groups and materials.
};

/// Sorts bodies into classes by which of some names stand for them, so that a rule between two names is
/// matched once for each pair of classes.
class Classes {
 public:
  explicit Classes(Index bodies = 0) : class_of_(bodies, 0), tags_(1) {}

  /// The number by which `name` appears among the tags.
  Index tag(const std::string& name, const Selection& bodies);

  [[nodiscard]] Index count() const { return count_of(tags_); }
  [[nodiscard]] Index of(Index body) const { return class_of_[body]; }
  [[nodiscard]] const std::vector<Index>& tags(Index of_class) const { return tags_[of_class]; }

 private:
  std::vector<Index> class_of_;
  std::vector<std::vector<Index>> tags_;
  std::unordered_map<std::string, Index> numbers_;
};

}  // namespace jounce::detail
