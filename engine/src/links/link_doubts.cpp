// What a run must say about its links.
#include <fmt/format.h>

#include "../stepping/step.hpp"

namespace jounce::detail {
namespace {

// Times the overlap that an impact may have.
constexpr double wide_gap = 2;
constexpr double wide_overshoot = 5;
/// A restitution of 0.3 is then about 0.37.
constexpr double heavy_blow = 1.5;
constexpr std::size_t most_breaks_named = 10;

}  // namespace

std::string link_label(const char* kind, const std::string& name, std::size_t index) {
  return name.empty() ? fmt::format("{}s.{}", kind, index) : fmt::format("the {} {}", kind, in_quotes(name));
}

std::string link_name(const ModelData& model, Index link) {
  const Scenario& scenario = model.scenario;
  if (link < scenario.joints.size()) return link_label("joint", scenario.joints[link].name, link);
  link -= count_of(scenario.joints);
  if (link < scenario.springs.size()) return link_label("spring", scenario.springs[link].name, link);
  link -= count_of(scenario.springs);
  return link_label("belt", scenario.belts[link].name, link);
}

void add_link_doubts(const StateData& state, std::vector<std::string>& doubts) {
  const ModelData& model = *state.model;
  const LinkState& links = state.links;
  const double allowed = model.tolerances.impact_overlap;
  const auto doubt = [&](const LinkPeak& peak, const std::string& what, const char* key) {
    doubts.push_back(
        fmt::format("at {:.6g} s {} {}. State a higher holding.{} than 'jounce check' shows for it.",
                    peak.time, link_name(model, peak.link), what, key));
  };
  if (const LinkPeak& gap = links.gap_share; gap.value > wide_gap * allowed)
    doubt(gap, fmt::format("opened by {:.3g} m", gap.value * model.links.joints[gap.link].span), "stiffness");
  if (links.tilt.value > wide_gap * allowed)
    doubt(links.tilt, fmt::format("bent by {:.3g} degrees", links.tilt.value * 180 / pi),
          "angular_stiffness");
  if (const LinkPeak& beyond = links.overshoot; beyond.value > wide_overshoot * allowed) {
    const JointData& joint = model.links.joints[beyond.link];
    if (joint.type == JointType::slider) {
      doubt(beyond, fmt::format("passed its limit by {:.3g} m", beyond.value * joint.span), "stiffness");
    } else {
      doubt(beyond, fmt::format("passed its limit by {:.3g} degrees", beyond.value * 180 / pi),
            "angular_stiffness");
    }
  }
  if (const HeavyBlow& blow = links.heaviest_blow; blow.excess > heavy_blow) {
    doubts.push_back(fmt::format(
        "at {:.6g} s {} struck with about {:.2g} times the mass that their contact's damper is tuned for, as "
        "{} "
        "is jointed, so the rebound is more than 'restitution' says. Make parts that never move apart one "
        "'compound', or give the contact a 'damping'.",
        blow.time, model.both(blow.body, blow.other), blow.excess, in_quotes(model.name(blow.body))));
  }
  const std::vector<JointBreak>& breaks = state.summary.breaks;
  for (std::size_t i = 0; i < std::min(breaks.size(), most_breaks_named); ++i) {
    doubts.push_back(fmt::format("at {:.6g} s {} broke.", breaks[i].time,
                                 link_name(model, static_cast<Index>(breaks[i].joint))));
  }
  if (breaks.size() > most_breaks_named) {
    doubts.push_back(fmt::format("{} more joints broke, the last at {:.6g} s.",
                                 breaks.size() - most_breaks_named, breaks.back().time));
  }
}

}  // namespace jounce::detail
