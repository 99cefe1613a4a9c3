// Warnings about joints.
#include <fmt/format.h>

#include "guards.hpp"

namespace jounce::detail {
namespace {

// Multiples of the allowed impact overlap.
constexpr double wide_gap = 2;
constexpr double wide_overshoot = 5;
/// A ratio of the jointed mass to the tuned mass, at which a restitution of 0.3 becomes about 0.37.
constexpr double heavy_impact = 1.5;
constexpr std::size_t most_breaks_named = 10;

}  // namespace

void add_mechanism_warnings(const ModelData& model, const Island& island,
                            std::vector<std::string>& warnings) {
  const MechanismState& mechanism = island.mechanism;
  const double allowed = model.tolerances.impact_overlap;
  const auto warn = [&](const ElementPeak& peak, const std::string& what, const char* key) {
    warnings.push_back(
        fmt::format("at {:.6g} s {} {}. State a higher holding.{} than 'jounce check' shows for it.",
                    peak.time, element_name(model, peak.element), what, key));
  };
  if (const ElementPeak& gap = mechanism.gap_share; gap.value > wide_gap * allowed)
    warn(gap, fmt::format("opened by {:.3g} m", gap.value * model.mechanism.joints[gap.element].span),
         "stiffness");
  if (mechanism.tilt.value > wide_gap * allowed)
    warn(mechanism.tilt, fmt::format("bent by {:.3g} degrees", mechanism.tilt.value * 180 / pi),
         "angular_stiffness");
  if (const ElementPeak& beyond = mechanism.overshoot; beyond.value > wide_overshoot * allowed) {
    const JointData& joint = model.mechanism.joints[beyond.element];
    if (joint.type == JointType::slider) {
      warn(beyond, fmt::format("passed its limit by {:.3g} m", beyond.value * joint.span), "stiffness");
    } else {
      warn(beyond, fmt::format("passed its limit by {:.3g} degrees", beyond.value * 180 / pi),
           "angular_stiffness");
    }
  }
  if (const HeavyImpact& impact = island.record.heaviest_impact; impact.excess > heavy_impact) {
    warnings.push_back(fmt::format(
        "at {:.6g} s {} struck with about {:.2g} times the mass that their contact's damper is tuned for, as "
        "{} "
        "is jointed, so the rebound is more than 'restitution' says. Make parts that never move apart one "
        "'compound', or give the contact a 'damping'.",
        impact.time, model.both(impact.body, impact.other), impact.excess,
        in_quotes(model.name(impact.body))));
  }
  const std::vector<JointBreak>& breaks = island.record.summary.breaks;
  for (std::size_t i = 0; i < std::min(breaks.size(), most_breaks_named); ++i) {
    warnings.push_back(fmt::format("at {:.6g} s {} broke.", breaks[i].time,
                                   element_name(model, static_cast<Index>(breaks[i].joint))));
  }
  if (breaks.size() > most_breaks_named) {
    warnings.push_back(fmt::format("{} more joints broke, the last at {:.6g} s.",
                                   breaks.size() - most_breaks_named, breaks.back().time));
  }
}

}  // namespace jounce::detail
