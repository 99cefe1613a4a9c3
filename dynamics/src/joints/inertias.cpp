// The inverse of an assembly's system has each body's inverse mass on its diagonal. For a free coordinate
// that is made a row of a large compliance C, it has -1 / (C + w), where w is the coordinate's inverse
// inertia.
#include <Eigen/LU>

#include "assembly_system.hpp"
#include "jounce/dynamics/detail/newton_euler.hpp"

namespace jounce::detail {
namespace {

constexpr double probe_compliance =
    1e4;                          ///< C over w. More would lose w in rounding, and less would change it.
constexpr double locked = 1e-13;  ///< The least w, over what the two bodies would have alone.

/// Of a joint's first three coordinates, were its two bodies unjointed.
Mat3 inverse_inertia_alone(const Mechanism& mechanism, Index joint, const JointPose& pose, const double* x) {
  Mat3 sum = Mat3::Zero();
  for (std::size_t side = 0; side < 2; ++side) {
    const Index body = mechanism.joints[joint].ends[side].body;
    if (!mechanism.is_free(body)) continue;
    const Eigen::Matrix<double, 6, 3> wrenches = pose.wrenches[side].leftCols<3>();
    sum +=
        wrenches.transpose() * (inverse_mass_matrix({x, body}, mechanism.inverse_inertias[body]) * wrenches);
  }
  return sum;
}

/// Half of critical for the slowest motion that friction holds, but no more than critical for the quickest.
void tune_grip(const JointData& data, JointState& state) {
  if (data.grip == 0) return;
  const auto [least, most] = inverse_inertia_range(data, state.inverse_inertia);
  state.grip_damping = std::sqrt(data.grip / std::max(least, most / 4));
}

/// A ball's cross axes are arbitrary, so its three coordinates get one scale.
Vec3 scales_of(const JointData& data, const Mat3& inverse_inertia) {
  return data.type == JointType::ball ? Vec3::Constant(inverse_inertia.trace())
                                      : Vec3(inverse_inertia.diagonal());
}

class Probes {
 public:
  Probes(AssemblySystem& system, const double* x) : system_(system), x_(x) {}

  /// Each compliance suits the inertia that was found last.
  void factor() {
    system_.load(AssemblySystem::Metric::mass, x_);
    system_.spare.resize(system_.constraint_count());
    for_each([&](Index constraint, Index joint, const JointData& data, const JointState& state,
                 const Vec3& mask) {
      const Vec3 alone =
          scales_of(data, inverse_inertia_alone(system_.mechanism, joint, system_.joints[joint].pose, x_));
      const Vec3 compliance =
          probe_compliance *
          (state.inverse_inertia.isZero(0) ? alone : scales_of(data, state.inverse_inertia));
      system_.spare[constraint] = stacked(compliance, locked * alone);
      BlockLdlt::Node& node = system_.ldlt.constraint(constraint);
      node.block.diagonal().head<3>() = -mask.cwiseProduct(compliance);
      node.block(0, 0) /= 1 + data.armature * compliance[0];
      node.rows |= rows_of(constraint, data);
    });
    system_.ldlt.factor();
  }

  /// False if an inertia has turned out far from what its compliance suited.
  bool read() {
    bool suits = true;
    for_each([&](Index constraint, Index, const JointData& data, JointState& state, const Vec3& mask) {
      const Vec3 compliance = system_.spare[constraint].head<3>();
      const Mat3 found = mask.asDiagonal() *
                         system_.ldlt.inverse_of_constraint(constraint).topLeftCorner<3, 3>() *
                         mask.asDiagonal();
      const Vec3 unprobed = (found.diagonal().array() == 0).cast<double>();
      state.inverse_inertia = Mat3(Mat3(unprobed.asDiagonal()) - found).inverse();
      Vec3 own_parts = state.inverse_inertia.diagonal() - compliance / (1 + data.armature * compliance[0]);
      own_parts[0] /= 1 + data.armature * own_parts[0];
      state.inverse_inertia.diagonal() =
          (Vec3::Ones() - unprobed).cwiseProduct(own_parts).cwiseMax(system_.spare[constraint].tail<3>());
      const Eigen::Array3d shares = scales_of(data, state.inverse_inertia).cwiseQuotient(compliance);
      suits = suits && (mask.array() == 0 || (shares > 1e-12 && shares < 0.01)).all();
      tune_grip(data, state);
      const double own = state.inverse_inertia(0, 0);
      state.motor_compliance = own == system_.spare[constraint][3] ? own : 1e-7 * own;
    });
    return suits;
  }

 private:
  [[nodiscard]] Coordinates rows_of(Index constraint, const JointData& data) const {
    return coordinate_range(0, data.kind.free) & ~system_.rigid_rows(constraint);
  }

  template <class Use>
  void for_each(const Use& use) {
    for (Index constraint = 0; constraint < system_.assembly.joints.size(); ++constraint) {
      const Index joint = system_.assembly.joints[constraint];
      const JointData& data = system_.mechanism.joints[joint];
      if (!data.is_resisted) continue;
      Vec3 mask;
      for (int row = 0; row < 3; ++row) mask[row] = contains(rows_of(constraint, data), row) ? 1 : 0;
      use(constraint, joint, data, system_.joint_states[joint], mask);
    }
  }

  AssemblySystem& system_;
  const double* x_;
};

}  // namespace

void measure_inertias(AssemblySystem& system, const double* x) {
  const Mechanism& mechanism = system.mechanism;
  Probes probes(system, x);
  const bool has_probes = std::ranges::any_of(
      system.assembly.joints, [&](Index joint) { return mechanism.joints[joint].is_resisted; });
  for (int round = 0; round < 3; ++round) {
    if (has_probes) probes.factor();
    system.ldlt.invert();
    if (!has_probes || probes.read()) break;
  }
  for (Index member = 0; member < system.body_count(); ++member)
    system.state.inverse_masses[member] = system.ldlt.inverse_of_body(member);
}

void measure_inertia_alone(const MechanismElement& element, Index joint, const double* x) {
  const JointData& data = element.mechanism.joints[joint];
  JointState& state = element.state.joints[joint];
  JointPose& pose = element.scratch.joints[joint].pose;
  pose.locate(data, state.position, x);
  state.inverse_inertia = inverse_inertia_alone(element.mechanism, joint, pose, x);
  tune_grip(data, state);
}

}  // namespace jounce::detail
