// Which imported bodies touch, and with what friction.
#pragma once

#include <set>

#include "link_tree.hpp"

namespace jounce::io {

/// A body that has a shape.
struct Toucher {
  std::size_t body;
  std::size_t link;
  std::size_t owner;  ///< 0 if it is fixed.
  std::size_t root;   ///< The same for all the links of one mechanism.
  Finish finish;
  std::vector<collision::Part> parts;  ///< Placed in the world, at the start.
};

/// Gives the bodies their materials, and adds those and the pairs to `out`. `unwanted` has pairs of links.
void write_touching(const LinkTree& tree, const std::vector<Toucher>& touchers,
                    const std::set<std::array<std::size_t, 2>>& unwanted, Ordered& bodies, Ordered& out);

}  // namespace jounce::io
