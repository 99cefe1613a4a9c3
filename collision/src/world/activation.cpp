#include "activation.hpp"

#include <algorithm>

namespace jounce::collision::detail {

void Activation::set_all(bool active) {
  std::ranges::fill(objects_, Rules());
  all_active_ = any_broad_activation_ = active;
}

void Activation::set_object(Index object, bool active) {
  forget(object);
  objects_[object].time = ++clock_;
  objects_[object].active = active;
  any_broad_activation_ = any_broad_activation_ || active;
}

void Activation::set_pair(Index a, Index b, bool active) {
  objects_[a].pairs[b] = active;
  objects_[b].pairs[a] = active;
}

void Activation::forget(Index object) {
  for (const auto& [other, active] : objects_[object].pairs) objects_[other].pairs.erase(object);
  objects_[object] = {};
}

bool Activation::is_active(Index a, Index b) const {
  if (a == b) return false;
  const Rules& one = objects_[a];
  if (const auto rule = one.pairs.find(b); rule != one.pairs.end()) return rule->second;
  const Rules& latest = one.time > objects_[b].time ? one : objects_[b];
  return latest.time == 0 ? all_active_ : latest.active;
}

}  // namespace jounce::collision::detail
