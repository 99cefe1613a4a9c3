#pragma once

#include "detection.hpp"

namespace jounce::detail {

/// Calls `visit(a, b, share)` for each of the flush bodies under contact number `ordinal` of a pair, or else
/// once with a share of 1. The contact is between bodies `a` and `b`.
template <class Visit>
void for_each_share(const IslandModel& model, const Detection& detection, const Pair& pair, Index ordinal,
                    Index a, Index b, const Visit& visit) {
  bool is_shared = false;
  if (!model.collider(pair.a).leaf_bodies.empty()) {
    for (const ForceShare& share : detection.force_shares[pair.cache]) {
      if (ordinal < share.first_contact || ordinal >= share.first_contact + share.contact_count) continue;
      is_shared = true;
      visit(a == pair.b ? a : share.body, b == pair.b ? b : share.body, share.share);
    }
  }
  if (!is_shared) visit(a, b, 1.0);
}

}  // namespace jounce::detail
