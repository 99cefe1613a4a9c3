// A trajectory's joints as channels.
#pragma once

#include "../trajectory/stored_joints.hpp"

namespace jounce::io {

class JointChannels {
 public:
  /// All joints, if none is `wanted`. Throws InputError for a name that no joint has.
  JointChannels(const TrajectoryReader& trajectory, const std::vector<std::string>& wanted);

  [[nodiscard]] std::size_t curve_count() const;
  /// For each joint `NAME`, `NAME.force` and `NAME.torque`, without their start and step.
  [[nodiscard]] std::vector<analysis::Channel> read() const;

 private:
  const TrajectoryReader* trajectory_;
  std::vector<StoredJoint> joints_;
  std::vector<std::size_t> selected_;
};

}  // namespace jounce::io
