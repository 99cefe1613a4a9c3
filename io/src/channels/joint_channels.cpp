#include "joint_channels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

/// Lays out channels, and then fills all that come from one dataset in one pass over it.
class JointCurves {
 public:
  void add_joint(const StoredJoint& joint, std::size_t index) {
    index_ = index;
    channels_.push_back({.name = joint.name, .quantity = analysis::Quantity::other});
    add("position", joint.units[0], {"position", 1});
    add("velocity", joint.units[0] + "/s", {"velocity", 1});
    for (std::size_t other = 0; other + 1 < joint.units.size(); ++other) {
      const std::string which = other == 0 ? "second_" : "third_";
      add(which + "position", joint.units[other + 1], {"other_positions", 2}, other);
      add(which + "velocity", joint.units[other + 1] + "/s", {"other_velocities", 2}, other);
    }
    add("effort", joint.units[0] == "m" ? "N" : "N m", {"effort", 1});
    add("dissipated", "J", {"dissipated", 1});
    add("work", "J", {"work", 1});
    add_vector(joint.name, "force", analysis::Quantity::force, "N");
    add_vector(joint.name, "torque", analysis::Quantity::moment, "N m");
  }

  /// The frames are read in batches, since few joints may be wanted of many.
  std::vector<analysis::Channel> filled(const TrajectoryReader& trajectory, std::size_t joint_count) && {
    for (const auto& [dataset, curves] : curves_) {
      const std::size_t width = joint_count * dataset.second;
      const std::size_t batch = (std::size_t{1} << 20U) / width + 1;
      for (std::size_t first = 0; first < trajectory.frame_count(); first += batch) {
        const std::size_t count = std::min(batch, trajectory.frame_count() - first);
        const std::vector<double> rows = trajectory.numbers("joints/" + dataset.first, first, count, width);
        for (const Curve& curve : curves) {
          std::vector<double>& values = channels_[curve.channel].components[curve.component].values;
          for (std::size_t row = 0; row < count; ++row) values.push_back(rows[row * width + curve.column]);
        }
      }
    }
    return std::move(channels_);
  }

 private:
  /// Its name, and its numbers for each joint.
  using Dataset = std::pair<std::string, std::size_t>;

  struct Curve {
    std::size_t channel;
    std::size_t component;
    std::size_t column;
  };

  void add(const std::string& name, const std::string& unit, const Dataset& dataset, std::size_t part = 0) {
    std::vector<analysis::Component>& components = channels_.back().components;
    curves_[dataset].push_back({channels_.size() - 1, components.size(), index_ * dataset.second + part});
    components.push_back({name, unit, {}});
  }

  void add_vector(const std::string& joint, const std::string& name, analysis::Quantity quantity,
                  const std::string& unit) {
    channels_.push_back({.name = joint + "." + name, .quantity = quantity});
    for (std::size_t axis = 0; axis < 3; ++axis) add(std::string(1, "xyz"[axis]), unit, {name, 3}, axis);
  }

  std::size_t index_ = 0;
  std::vector<analysis::Channel> channels_;
  std::map<Dataset, std::vector<Curve>> curves_;
};

}  // namespace

JointChannels::JointChannels(const TrajectoryReader& trajectory, const std::vector<std::string>& wanted)
    : trajectory_(&trajectory), joints_(stored_joints(trajectory)) {
  std::vector<std::string_view> names;
  for (const StoredJoint& joint : joints_) {
    if (wanted.empty() || std::ranges::count(wanted, joint.name) > 0) selected_.push_back(names.size());
    names.emplace_back(joint.name);
  }
  for (const std::string& name : wanted) {
    if (std::ranges::count(names, name) > 0) continue;
    throw InputError(fmt::format("there is no joint {}. {}", jounce::detail::in_quotes(name),
                                 jounce::detail::suggestion(name, names)));
  }
}

std::size_t JointChannels::curve_count() const {
  // The effort, two energies and two vectors, beside the coordinates.
  std::size_t count = 0;
  for (const std::size_t index : selected_) count += 9 + 2 * joints_[index].units.size();
  return count;
}

std::vector<analysis::Channel> JointChannels::read() const {
  JointCurves curves;
  for (const std::size_t index : selected_) curves.add_joint(joints_[index], index);
  return std::move(curves).filled(*trajectory_, joints_.size());
}

}  // namespace jounce::io
