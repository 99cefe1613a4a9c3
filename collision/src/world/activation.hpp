#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::collision::detail {

/// Which pairs are active, stored as the calls that said so: for all, for an object, or for a pair.
class Activation {
 public:
  void resize(Index objects) { objects_.resize(objects); }

  void set_all(bool active);
  void set_object(Index object, bool active);
  void set_pair(Index a, Index b, bool active);
  /// Leaves the object as if it were new.
  void forget(Index object);

  [[nodiscard]] bool is_active(Index a, Index b) const;

  /// Calls `visit(other)` for each index that is active with `object`, in no order.
  template <class Visit>
  void for_each_partner(Index object, const Visit& visit) const {
    if (!any_broad_activation_) {
      for (const auto& [other, active] : objects_[object].pairs) {
        if (active) visit(other);
      }
      return;
    }
    for (Index other = 0; other < objects_.size(); ++other) {
      if (is_active(object, other)) visit(other);
    }
  }

 private:
  struct Rules {
    std::uint64_t time = 0;  ///< Of the call for this object; 0 if there was none since the one for all.
    bool active = false;
    std::unordered_map<Index, bool> pairs = {};  ///< Later than any other call that covers them.
  };

  std::vector<Rules> objects_;
  std::uint64_t clock_ = 0;
  bool all_active_ = false;
  bool any_broad_activation_ = false;
};

}  // namespace jounce::collision::detail
