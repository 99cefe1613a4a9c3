// Warnings and errors about joints.
#include <fmt/format.h>

#include "guards.hpp"

namespace jounce::detail {
namespace {

// Multiples of the allowed impact overlap.
constexpr double wide_gap = 2;
constexpr double wide_overshoot = 5;
/// An automatic stop that is pressed this many reaches deep pushes with 1e10 times its bodies' weight.
constexpr double hopeless_reaches = 24;
constexpr std::size_t most_breaks_named = 10;

void warn_of_taut_loop(const IslandModel& model, const MechanismState& mechanism,
                       std::vector<std::string>& warnings) {
  for (std::size_t i = 0; i < mechanism.assemblies.size(); ++i) {
    const std::vector<ConstraintState>& constraints = mechanism.assemblies[i].constraints;
    const auto taut = std::ranges::find_if(constraints, &ConstraintState::is_nearly_singular);
    if (taut == constraints.end()) continue;
    const Index element = model.mechanism.assemblies[i]
                              .constraints[static_cast<std::size_t>(taut - constraints.begin())]
                              .element;
    warnings.push_back(
        fmt::format("the loop that {} closes is at a singular position, as a taut chain is, where the loads "
                    "on rigid joints "
                    "have no bound. If it rests there, give it some slack, or give a joint a 'holding'.",
                    model.constraint_names({element})));
    return;
  }
}

}  // namespace

void require_agreement(const IslandModel& model, const Island& island,
                       const std::vector<Index>& conflicting) {
  if (conflicting.empty()) return;
  std::vector<Index> motors;
  std::ranges::copy_if(conflicting, std::back_inserter(motors), [&](Index index) {
    return index < model.mechanism.joints.size() &&
           motor_action(model.mechanism.joints[index], island.mechanism.joints[index]) == MotorAction::exact;
  });
  const std::string all = model.constraint_names(conflicting);
  std::string what = fmt::format(
      "the loop of {} cannot stay closed. Write its points and axes to more digits, check the motion of what "
      "it is fixed to, or give a joint a 'holding'",
      all);
  if (motors.size() == conflicting.size()) {
    what = fmt::format(
        "the motors of {} fight: they drive one motion, and differently. Remove one, or give one a "
        "'max_effort'",
        all);
  } else if (!motors.empty()) {
    what = fmt::format(
        "the motor of {} drives the mechanism beyond its reach, so the loop of {} cannot stay closed. Change "
        "its table, or "
        "give it a 'max_effort'",
        model.constraint_names(motors), all);
  }
  throw RunError(fmt::format("at {:.6g} s {}.", island.rows.time, what));
}

void require_stops_to_hold(const IslandModel& model, const Island& island) {
  const ElementPeak& beyond = island.mechanism.overshoot;
  if (beyond.value == 0) return;
  const JointData& joint = model.mechanism.joints[beyond.element];
  if (joint.stop.reach == 0 || beyond.value * joint.scale(0) < hopeless_reaches * joint.stop.reach) return;
  throw RunError(
      fmt::format("at {:.6g} s {} is forced past its limit, by a motor or a motion that does not give way. "
                  "Widen the limit, or "
                  "give the motor a 'max_effort'.",
                  beyond.time, model.element_name(beyond.element)));
}

void add_mechanism_warnings(const IslandModel& model, const Island& island,
                            std::vector<std::string>& warnings) {
  const MechanismState& mechanism = island.mechanism;
  const double allowed = model.tolerances.impact_overlap;
  const auto warn = [&](const ElementPeak& peak, const std::string& what, const char* remedy) {
    warnings.push_back(
        fmt::format("at {:.6g} s {} {}. {}.", peak.time, model.element_name(peak.element), what, remedy));
  };
  if (const ElementPeak& gap = mechanism.gap_share; gap.value > wide_gap * allowed) {
    warn(gap, fmt::format("opened by {:.3g} m", gap.value * model.mechanism.joints[gap.element].span),
         "Unless that is meant, raise its holding.stiffness, or leave that out for a rigid joint");
  }
  if (mechanism.tilt.value > wide_gap * allowed) {
    warn(mechanism.tilt, fmt::format("bent by {:.3g} degrees", mechanism.tilt.value * 180 / pi),
         "Unless that is meant, raise its holding.angular_stiffness, or leave that out for a rigid joint");
  }
  if (const ElementPeak& beyond = mechanism.overshoot; beyond.value > wide_overshoot * allowed) {
    const JointData& joint = model.mechanism.joints[beyond.element];
    warn(beyond,
         joint.kind.is_length(0) ? fmt::format("passed its limit by {:.3g} m", beyond.value * joint.span)
                                 : fmt::format("passed its limit by {:.3g} degrees", beyond.value * 180 / pi),
         joint.stop.is_automatic ? R"(Set integrator.dt to "auto": the limit is softened to suit it)"
                                 : "Unless that is meant, give it a higher 'limit_stiffness'");
  }
  warn_of_taut_loop(model, mechanism, warnings);
  const std::vector<JointBreak>& breaks = island.record.summary.breaks;
  for (std::size_t i = 0; i < std::min(breaks.size(), most_breaks_named); ++i) {
    warnings.push_back(fmt::format("at {:.6g} s {} broke.", breaks[i].time,
                                   element_name(model.whole, static_cast<Index>(breaks[i].joint))));
  }
  if (breaks.size() > most_breaks_named) {
    warnings.push_back(fmt::format("{} more joints broke, the last at {:.6g} s.",
                                   breaks.size() - most_breaks_named, breaks.back().time));
  }
}

}  // namespace jounce::detail
