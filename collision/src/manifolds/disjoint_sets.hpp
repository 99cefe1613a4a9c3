#pragma once

#include <boost/pending/disjoint_sets.hpp>

#include "jounce/collision/detail/manifolds.hpp"

namespace jounce::collision::detail {

using DisjointSets = boost::disjoint_sets<std::uint8_t*, Index*>;

/// A union-find of `count` singletons. Its parents are `scratch.groups`, so reuse allocates nothing.
inline DisjointSets singleton_sets(Index count, Manifolds::Scratch& scratch) {
  scratch.ranks.resize(count);
  scratch.groups.resize(count);
  DisjointSets sets(scratch.ranks.data(), scratch.groups.data());
  for (Index i = 0; i < count; ++i) sets.make_set(i);
  return sets;
}

}  // namespace jounce::collision::detail
