// A model's joints, springs, belts and driven bodies, with names resolved and stiffnesses chosen.
#pragma once

#include <array>
#include <cmath>
#include <map>
#include <span>
#include <vector>

#include "jounce/dynamics/detail/assembly.hpp"

namespace jounce::detail {

inline constexpr std::size_t most_belt_points = 16;
/// With those that wrapping adds.
inline constexpr std::size_t most_belt_nodes = 96;

struct SpringData {
  std::array<Attachment, 2> ends;
  double rest_length = 0;
  double max_stiffness = 0;
  double max_damping = 0;
};

/// A corner of a belt's route.
struct BeltNode {
  Index point = 0;             ///< Into BeltData::points, for its body.
  Vec3 arm = Vec3::Zero();     ///< As in an Attachment.
  Vec3 normal = Vec3::Zero();  ///< Of the surface that it slides on, in the body's axes. Zero for a guide.

  [[nodiscard]] bool slides() const { return !normal.isZero(0); }
};

/// A span is a stretch of one tension: each segment if the belt feels friction, or else the whole belt.
struct BeltRoute {
  std::vector<BeltNode> nodes;
  std::vector<double> stiffnesses;  ///< Of each span.

  [[nodiscard]] std::size_t span_of(std::size_t segment) const {
    return stiffnesses.size() > 1 ? segment : 0;
  }
};

struct BeltData {
  /// The stated ones, and then one on each body that it wraps.
  std::vector<Attachment> points;
  Index stated = 0;
  // At time 0.
  BeltRoute route;
  std::vector<double> rest_lengths;  ///< Of each span.

  [[nodiscard]] bool wraps() const { return stated < points.size(); }
  [[nodiscard]] Attachment attachment(const BeltNode& node) const {
    return {points[node.point].body, node.arm};
  }
};

struct Drive {
  Path path;
  std::optional<Path> turning;     ///< Its velocity is the body's angular velocity.
  Eigen::AlignedBox3d velocities;  ///< Bounds every velocity that it has in the run.
  double most_spin = 0;
};

struct DrivenBody {
  Index body;
  Index drive;
};

struct Mechanism {
  // Views of the rest of the model.
  std::span<const Joint> described_joints;
  std::span<const Spring> described_springs;
  std::span<const Belt> described_belts;
  std::span<const InverseInertia> inverse_inertias;

  std::vector<JointData> joints;
  std::vector<CouplingData> couplings;
  std::vector<Assembly> assemblies;
  std::vector<Membership> memberships;  ///< For each body, if there are joints.
  /// The rate at which a motor with a limited effort makes up for an error, once it has effort to spare
  /// [1/s].
  double catch_up_rate = 0;
  std::vector<double> jolt_times;  ///< At which a motor's table of position has a corner, in order.
  std::vector<SpringData> springs;
  std::vector<BeltData> belts;
  std::vector<Drive> drives;
  std::vector<DrivenBody> driven;

  std::vector<Index> connected;         ///< The free bodies that a joint, a spring or a belt holds, in order.
  std::vector<std::uint8_t> is_driven;  ///< For each body, if any is.
  /// The joints that keep two bodies, the lower index first, from touching; and the pairs that they may all
  /// let go.
  std::map<std::pair<Index, Index>, std::vector<Index>> passing;
  std::map<std::pair<Index, Index>, Index> parting;
  std::vector<Index> jointed;       ///< The bodies of those pairs, in order.
  std::vector<double> spin_shares;  ///< For each body, if there are tyres.
  double shake = 0;                 ///< The acceleration that driven bodies may pass on.

  [[nodiscard]] bool empty() const { return connected.empty() && driven.empty(); }
  /// The elements are the joints, then the springs, then the belts.
  [[nodiscard]] Index element_count() const { return count_of(joints) + count_of(springs) + count_of(belts); }
  [[nodiscard]] std::span<const Attachment> attachments(Index element) const {
    if (element < joints.size()) return joints[element].ends;
    element -= count_of(joints);
    if (element < springs.size()) return springs[element].ends;
    return belts[element - springs.size()].points;
  }
  /// Whether forces move it.
  [[nodiscard]] bool is_free(Index body) const {
    return body != world_body && inverse_inertias[body].inverse_mass != 0;
  }
  /// Where the state vector has the energy that a joint has absorbed, and after it its motor's work.
  [[nodiscard]] std::size_t joint_ledger_at(std::size_t joint) const {
    return inverse_inertias.size() * row::size + 2 * (joint + 1);
  }
  [[nodiscard]] Membership membership(Index body) const {
    return body < memberships.size() ? memberships[body] : Membership();
  }
  /// The share of a body's spin that limits the step. That of a wheel moves no shape and changes no inertia.
  [[nodiscard]] double spin_share(Index body) const {
    return body < spin_shares.size() ? spin_shares[body] : 1;
  }
  [[nodiscard]] bool drives_body(Index body) const { return body < is_driven.size() && is_driven[body] != 0; }
  [[nodiscard]] bool are_jointed(Index a, Index b) const {
    return !passing.empty() && passing.contains(std::minmax(a, b));
  }
  [[nodiscard]] bool never_touch(Index a, Index b) const {
    return are_jointed(a, b) && !parting.contains(std::minmax(a, b));
  }
  /// Whether the body cannot share a collider with flush neighbours, since it moves or touches differently.
  [[nodiscard]] bool needs_own_collider(Index body) const;
};

}  // namespace jounce::detail
