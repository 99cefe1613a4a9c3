#pragma once

#include "jounce/dynamics/detail/rigid_state.hpp"

namespace jounce::detail {

/// Stands for "world" where a body's index is expected.
inline constexpr Index world_body = no_index;

/// A point of a body.
struct Attachment {
  Index body = world_body;
  Vec3 arm = Vec3::Zero();  ///< From the centre of mass, in the body's axes.
};

/// An Attachment at a stage, in world axes.
struct AttachmentPose {
  AttachmentPose() = default;
  AttachmentPose(const double* x, const Attachment& attachment) : arm(attachment.arm), position(arm) {
    if (attachment.body == world_body) return;
    const RigidState now(x, attachment.body);
    orientation = unit_orientation(now);
    arm = orientation * attachment.arm;
    position = now.position() + arm;
    spin = now.spin();
    velocity = now.velocity() + spin.cross(arm);
  }

  Quat orientation = Quat::Identity();
  Vec3 arm = Vec3::Zero();
  Vec3 position = Vec3::Zero();
  Vec3 velocity = Vec3::Zero();
  Vec3 spin = Vec3::Zero();
};

}  // namespace jounce::detail
