// The forces of one spring or belt at given poses. Nothing here changes the state.
#pragma once

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <utility>

#include "jounce/dynamics/detail/mechanism_state.hpp"

namespace jounce::detail {

/// The share of a damper that acts `beyond` the point where it engages. As in a contact, its onset is spread
/// over one step, since a jump would cost RK4 its order.
inline double onset_share(double beyond, double speed, double onset_rate) {
  if (speed <= 0) return beyond > 0 ? 1 : 0;
  return std::clamp(0.5 + beyond * onset_rate / speed, 0.0, 1.0);
}

/// The straight line between two attachments.
struct LinePose {
  LinePose() = default;
  LinePose(const AttachmentPose& from, const AttachmentPose& to)
      : length((to.position - from.position).norm()),
        direction(length > 0 ? Vec3((to.position - from.position) / length)
                             : Vec3((to.velocity - from.velocity).normalized())),
        speed(direction.dot(to.velocity - from.velocity)) {}

  double length = 0;
  Vec3 direction = Vec3::Zero();
  double speed = 0;
};

struct SpringLoad {
  double tension = 0;
  double power = 0;
  double energy = 0;
};

SpringLoad spring_load(const Spring& spring, const SpringData& data, const LinePose& line, double onset_rate);

/// A belt at a stage, once it has slipped, paid out and been drawn in as far as it must.
struct BeltLoad {
  BeltLoad(const Mechanism& mechanism, const MechanismState& state, Index index, const double* x, double time,
           double onset_rate = sharp_onset);

  std::size_t segments = 0;
  std::array<Vec3, most_belt_nodes> arms;
  boost::container::static_vector<LinePose, most_belt_nodes> lines;
  std::array<double, most_belt_nodes> tensions{};  ///< Of each segment.
  double stretch = 0;                              ///< Negative while slack.
  double speed = 0;
  double power = 0;  ///< Of the damper.
  double energy = 0;

  BeltState after;
  // Since `before`.
  double slip_loss = 0;
  double pull_work = 0;
};

}  // namespace jounce::detail
