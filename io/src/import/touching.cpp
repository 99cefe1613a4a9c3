#include "touching.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/collision/query.hpp"

namespace jounce::io {
namespace {

/// The friction between two finishes. Empty if they pass through each other.
std::optional<double> friction_between(const LinkTree& tree, const Finish& a, const Finish& b) {
  for (const auto& names : {std::array{a.pair_name, b.pair_name}, std::array{b.pair_name, a.pair_name}}) {
    if (const auto pair = tree.pairs.find(names); pair != tree.pairs.end()) return pair->second;
  }
  if ((a.type & b.affinity) == 0 && (b.type & a.affinity) == 0) return {};
  const Finish& one = a.priority >= b.priority ? a : b;
  const Finish& other = b.priority >= a.priority ? b : a;
  return std::max(one.dimensions, other.dimensions) == 1
             ? 0
             : std::max(one.friction.value_or(0), other.friction.value_or(0));
}

void write_materials(const LinkTree& tree, const std::vector<Toucher>& touchers, Ordered& bodies,
                     Ordered& out) {
  std::map<Finish, std::string> names;
  for (const Toucher& toucher : touchers) {
    if (!toucher.finish.friction) continue;
    const auto [place, is_new] =
        names.try_emplace(toucher.finish, fmt::format("surface{}", names.size() + 1));
    if (is_new) out["materials"][place->second]["friction"] = *toucher.finish.friction;
    bodies[toucher.body]["material"] = place->second;
  }
  for (auto a = names.begin(); a != names.end(); ++a) {
    for (auto b = a; b != names.end(); ++b) {
      const std::optional<double> friction = friction_between(tree, a->first, b->first);
      const Ordered between = Ordered::array({a->second, b->second});
      if (!friction) {
        out["excluded_pairs"].push_back(between);
      } else if (std::abs(*friction -
                          std::sqrt(a->first.friction.value_or(0) * b->first.friction.value_or(0))) > 1e-9) {
        out["contact_pairs"].push_back({{"between", between}, {"friction", *friction}});
      }
    }
  }
}

bool overlap_at_start(const Toucher& a, const Toucher& b) {
  return std::ranges::any_of(a.parts, [&](const collision::Part& one) {
    return std::ranges::any_of(b.parts, [&](const collision::Part& other) {
      return collides(one.shape, one.pose, other.shape, other.pose);
    });
  });
}

}  // namespace

void write_touching(const LinkTree& tree, const std::vector<Toucher>& touchers,
                    const std::set<std::array<std::size_t, 2>>& unwanted, Ordered& bodies, Ordered& out) {
  write_materials(tree, touchers, bodies, out);
  const auto exclude = [&](const Toucher& a, const Toucher& b) {
    out["excluded_pairs"].push_back(Ordered::array({bodies[a.body]["name"], bodies[b.body]["name"]}));
  };
  std::multimap<std::size_t, const Toucher*> by_link;
  std::map<std::size_t, std::vector<const Toucher*>> by_root;
  std::vector<const Toucher*> bases;
  for (const Toucher& toucher : touchers) {
    if (toucher.owner == 0 && toucher.link > 0) bases.push_back(&toucher);
    by_link.emplace(toucher.link, &toucher);
    by_root[toucher.root].push_back(&toucher);
  }
  for (const auto& [one, other] : unwanted) {
    for (auto a = by_link.lower_bound(one); a != by_link.upper_bound(one); ++a) {
      for (auto b = by_link.lower_bound(other); one != other && b != by_link.upper_bound(other); ++b)
        exclude(*a->second, *b->second);
    }
  }
  // Other engines' soft contacts forgive parts of one mechanism that are drawn into each other.
  const auto check = [&](const Toucher& a, const Toucher& b) {
    if (unwanted.contains({a.link, b.link}) || unwanted.contains({b.link, a.link}) ||
        !friction_between(tree, a.finish, b.finish))
      return;
    if (a.link != b.link && !overlap_at_start(a, b)) return;
    exclude(a, b);
    if (a.link != b.link)
      tree.links[b.link].source.note("kept from touching the links that it overlaps at the start");
  };
  for (const auto& [root, members] : by_root) {
    for (auto b = members.begin(); root != 0 && b != members.end(); ++b) {
      for (auto a = members.begin(); a != b; ++a) {
        if ((*a)->owner != 0 || (*b)->owner != 0) check(**a, **b);
      }
      if (tree.links[root].floats || (*b)->owner == 0) continue;
      for (const Toucher* base : bases) {
        if (base->root != root) check(*base, **b);
      }
    }
  }
}

}  // namespace jounce::io
