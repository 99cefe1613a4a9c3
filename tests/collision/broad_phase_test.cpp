#include <set>

#include "jounce/collision/detail/aabb_tree.hpp"
#include "jounce/collision/detail/sweep_and_prune.hpp"
#include "support.hpp"

namespace jounce::test {

using collision::detail::Aabb;
using collision::detail::SweepAndPrune;
using detail::Index;

namespace {

Aabb random_box(Random& random) {
  const double size = std::pow(10.0, random.uniform(-2, 0.3));
  return Aabb::around(random.vector(3), size * (Vec3::Ones() + random.vector(0.9)));
}

}  // namespace

TEST_CASE("sweep-and-prune reports each new overlap once, as brute force finds them") {
  const int axis = GENERATE(0, 1, 2);
  Random random(static_cast<unsigned>(axis));
  constexpr Index count = 300;
  const detail::Workers workers(axis + 1);
  SweepAndPrune phase(count, axis);
  phase.set(0, {Vec3::Constant(-detail::infinity), {detail::infinity, detail::infinity, -2}});
  for (Index i = 1; i < count; ++i) phase.set(i, random_box(random));

  std::set<SweepAndPrune::Pair> before;
  for (int frame = 0; frame < 30; ++frame) {
    std::set<SweepAndPrune::Pair> now;
    std::vector<SweepAndPrune::Pair> expected;
    for (Index a = 0; a < count; ++a) {
      for (Index b = a + 1; b < count; ++b) {
        if (!phase.overlap(a, b)) continue;
        now.emplace(a, b);
        if (!before.contains({a, b})) expected.emplace_back(a, b);
      }
    }
    std::vector<SweepAndPrune::Pair> found = phase.update(workers);
    std::ranges::sort(found);
    REQUIRE(!expected.empty());
    REQUIRE(found == expected);
    REQUIRE(phase.update(workers).empty());
    before = now;
    for (Index i = 1; i < count; ++i) {
      const double chance = random.uniform(0, 1);
      if (chance < 0.05) phase.set(i, random_box(random));
      if (chance > 0.6)
        phase.set(i, Aabb::around(phase.box(i).centre() + random.vector(0.2), phase.box(i).size() / 2));
    }
  }
}

TEST_CASE("a tree finds the boxes that brute force does") {
  Random random(4);
  std::vector<Aabb> boxes(257);
  for (Aabb& box : boxes) box = random_box(random);
  const collision::detail::AabbTree tree(boxes);
  for (int query = 0; query < 100; ++query) {
    const Aabb probe = random_box(random);
    std::multiset<Index> found;
    std::multiset<Index> expected;
    tree.overlapping(probe, [&](Index item) { found.insert(item); });
    for (Index i = 0; i < boxes.size(); ++i) {
      if (probe.overlaps(boxes[i])) expected.insert(i);
    }
    REQUIRE(found == expected);
  }
}

}  // namespace jounce::test
