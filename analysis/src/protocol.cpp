#include "jounce/analysis/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalog.hpp"
#include "jounce/analysis/detail/limit_class.hpp"

namespace jounce::analysis {
namespace {

struct Clause {
  std::string_view key;
  Part part;
  std::string_view criterion;
  double cfc;
  std::array<double, 2> limits;  ///< By Dummy.
};

constexpr auto fmvss208 = std::to_array<Clause>({
    {"hic15", Part::head, "hic15", 1000, {700, 700}},
    {"nij", Part::neck, "nij", 600, {1, 1}},
    {"neck_tension", Part::neck, "neck_tension", 1000, {4170, 2620}},
    {"neck_compression", Part::neck, "neck_compression", 1000, {4000, 2520}},
    {"chest_clip_3ms_g", Part::chest, "clip_3ms_g", 180, {60, 60}},
    {"chest_deflection", Part::chest, "chest_deflection", 600, {0.063, 0.052}},
    // 2,250 pounds.
    {"femur_left", Part::left_femur, "femur_force", 600, {10008, 6805}},
    {"femur_right", Part::right_femur, "femur_force", 600, {10008, 6805}},
});

Verdict judge_on(const Channel& channel, const Requirement& limit, const Judge& judge_limit) {
  Verdict verdict = judge_limit ? judge_limit(limit, channel) : judge(limit, channel);
  const Requirement used = verdict.requirement;
  if (channel.quantity == Quantity::acceleration && channel.components.size() < 3)
    detail::add_doubt(verdict.figure, "the regulation takes the resultant of three axes, and it has fewer.");
  if (channel.mount.dummy != Dummy::other) return judge(used, verdict.figure);
  verdict.outcome = Outcome::unknown;
  verdict.figure.reason =
      "the limits are those of a Hybrid III mid-size male or small female, and this dummy is not known to be "
      "either. If it is, say so with --dummy.";
  return verdict;
}

/// A redundant sensor stands in for one that settles nothing.
Verdict judge_clause(const Clause& clause, const OccupantVerdict& occupant, std::span<const Channel> channels,
                     const Judge& judge_limit) {
  Requirement limit{.channel = occupant.occupant,
                    .criterion = std::string(clause.criterion),
                    .max = clause.limits[occupant.dummy == Dummy::small_female ? 1 : 0],
                    .cfc = clause.cfc};
  Verdict verdict{limit,
                  {.key = limit.criterion,
                   .reason = fmt::format("no channel that gives it is mounted on the {}. Add a sensor with "
                                         "that 'mount', or name a measured channel with --mount.",
                                         part_names.at(static_cast<std::size_t>(clause.part)))}};
  for (const Channel& channel : channels) {
    if (channel.mount.occupant != occupant.occupant || channel.mount.part != clause.part ||
        std::ranges::count(criterion_keys(channel), clause.criterion) == 0)
      continue;
    limit.channel = channel.name;
    const Verdict own = judge_on(channel, limit, judge_limit);
    if (own.outcome != Outcome::unknown) return own;
    if (!verdict.figure.value) verdict = own;
  }
  return verdict;
}

}  // namespace

Outcome OccupantVerdict::outcome() const {
  Outcome worst = Outcome::pass;
  for (const auto& [key, verdict] : criteria) worst = std::max(worst, verdict.outcome);
  return worst;
}

std::vector<OccupantVerdict> judge_fmvss208(std::span<const Channel> channels, const Judge& judge) {
  std::vector<OccupantVerdict> occupants;
  for (const Channel& channel : channels) {
    const Mount& mount = channel.mount;
    if (mount.part != Part::unknown && mount.part != Part::vehicle &&
        std::ranges::count(occupants, mount.occupant, &OccupantVerdict::occupant) == 0)
      occupants.push_back({mount.occupant, mount.dummy});
  }
  std::ranges::stable_partition(occupants,
                                [](const OccupantVerdict& one) { return one.occupant.ends_with("driver"); });
  for (OccupantVerdict& occupant : occupants) {
    for (const Clause& clause : fmvss208)
      occupant.criteria.emplace_back(clause.key, judge_clause(clause, occupant, channels, judge));
  }
  return occupants;
}

}  // namespace jounce::analysis
