#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "jounce/collision/detail/aabb.hpp"

namespace jounce::detail {

struct ModelData;

/// A body's allowed overlap is based on at most this many times the thinnest body's thickness, since it may
/// press that body against another.
inline constexpr double thickness_range = 8;

/// Whether they are too near to be worth telling apart.
inline bool is_same_stiffness(double one, double other) {
  return std::max(one, other) <= 1.01 * std::min(one, other);
}

struct StiffnessNeed {
  double stiffness = 0;  ///< [N/m]
  const char* purpose = "";
  Index culprit = 0;

  void raise_to(const StiffnessNeed& other) {
    if (other.stiffness > stiffness) *this = other;
  }
};

/// A neighbourhood is a group of bodies that are likely to meet each other, and no others. Each has its own
/// stiffness.
struct AutomaticStiffness {
  std::vector<Index> neighbourhood_of;  ///< For each body.
  std::vector<StiffnessNeed> needs;     ///< For each neighbourhood.
  StiffnessNeed greatest;               ///< Of the needs. The laws have this one.
  double for_all = 0;                   ///< What all the bodies would need as one neighbourhood.
  std::optional<double> stated = {};    ///< In place of the greatest, with `local_stiffness`.
  /// For each neighbourhood, its need if the `stacked` bodies all start loaded, and are far from buckling.
  std::vector<StiffnessNeed> needs_if_loaded = {};
  std::vector<Index> stacked = {};

  void ask(const StiffnessNeed& need) {
    needs[neighbourhood_of[need.culprit]].raise_to(need);
    greatest.raise_to(need);
  }
  [[nodiscard]] const StiffnessNeed& need_of(Index body) const { return needs[neighbourhood_of[body]]; }
  [[nodiscard]] double share_of(Index body) const { return need_of(body).stiffness / greatest.stiffness; }
  /// For bodies of two neighbourhoods, of which the stiffer has `share`. That does not allow for a body that
  /// is much thinner.
  [[nodiscard]] double share_for_meeting(double share, double thickness, double other) const {
    const bool is_alike = std::max(thickness, other) <= thickness_range * std::min(thickness, other);
    return is_alike ? share : std::max(share, for_all / greatest.stiffness);
  }
};

/// Numbers the groups of boxes that no plane of the axes can cut apart, from 0. An empty box gets 0 too.
std::vector<Index> group_boxes(const std::vector<collision::detail::Aabb>& boxes);
/// Gives the automatic laws, and the model's choices, the stiffness that is needed.
void apply_automatic_stiffness(ModelData& model);
/// For `local_stiffness`, once the needs are all known. Returns whether the laws have changed.
bool take_stated_stiffness(ModelData& model);

}  // namespace jounce::detail
