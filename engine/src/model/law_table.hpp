#pragma once

#include <set>
#include <vector>

#include "jounce/contact/detail/law.hpp"
#include "names.hpp"

namespace jounce::detail {

struct ModelData;

/// Which bodies pass through each other.
class Exclusions {
 public:
  Exclusions() = default;
  explicit Exclusions(const ModelData& model);

  [[nodiscard]] bool excludes(Index a, Index b) const;
  /// Bodies of one class are excluded from the same others.
  [[nodiscard]] Index class_of(Index body) const { return classes_.of(body); }

 private:
  Classes classes_;
  std::set<std::pair<Index, Index>> pairs_;
};

/// The law between any two bodies that can meet.
class LawTable {
 public:
  LawTable() = default;
  /// Throws InputError for a pair whose law cannot be made.
  explicit LawTable(const ModelData& model);

  /// Into `laws`.
  [[nodiscard]] Index between(Index a, Index b) const {
    return table_[std::size_t{row_of_[a]} * size_ + row_of_[b]];
  }

  /// Bodies of one kind have the same law with any other.
  [[nodiscard]] Index kind_of(Index body) const { return row_of_[body]; }

  std::vector<ContactLaw> laws;
  bool has_foundation = false;
  bool has_crush = false;
  bool dents_fixed_body = false;

  std::vector<Index> lightest;  ///< For each law, the lightest moving body that it applies to.

 private:
  std::vector<Index> row_of_;
  Index size_ = 0;
  std::vector<Index> table_;
};

}  // namespace jounce::detail
