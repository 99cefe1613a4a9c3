// Springs that start unloaded would ring, to twice the true load. So each joint starts with the load that an
// ideal one bears at time 0, by a shift of its end on the first body. The bodies stay as placed.
#include <Eigen/SparseCholesky>

#include "jounce/dynamics/detail/element_loads.hpp"
#include "jounce/dynamics/detail/mechanism_element.hpp"

namespace jounce::detail {
namespace {

/// One direction in which a joint holds.
struct HeldDirection {
  Index joint;
  int component;  ///< Of the gap, or from 3 on of the tilt.
  double stiffness;
  double acceleration;  ///< At which it would open.
};

class Preloader {
 public:
  Preloader(const Mechanism& mechanism, const StateVector& rows, MechanismState& state)
      : mechanism_(mechanism), rows_(rows), state_(state) {
    for (Index joint = 0; joint < mechanism_.joints.size(); ++joint) add_directions(joint);
  }

  void preload() {
    if (held_.empty()) return;
    const Eigen::VectorXd loads = solve();
    std::vector<std::array<Vec3, 2>> wrenches(mechanism_.joints.size(), {Vec3::Zero(), Vec3::Zero()});
    for (Index i = 0; i < held_.size(); ++i) {
      const HeldDirection& held = held_[i];
      const JointData& joint = mechanism_.joints[held.joint];
      const HardeningSpring& spring = held.component < 3 ? joint.gap : joint.tilt;
      // The load is far above its estimate: the joints conflict, or are at a singular configuration.
      if (!(square(loads[i] / spring.stiffness) * spring.per_knee2 < 1)) return;
      wrenches[held.joint][held.component < 3 ? 0 : 1][held.component % 3] = loads[i];
    }
    for (std::size_t i = 0; i < wrenches.size(); ++i) {
      JointState& joint = state_.joints[i];
      const Vec3 tilt = joint.first_tilt = opening(mechanism_.joints[i].tilt, wrenches[i][1]);
      joint.first_gap = opening(mechanism_.joints[i].gap, wrenches[i][0]);
      joint.arm -= joint.frame * joint.first_gap;
      if (!tilt.isZero(0)) joint.frame *= Quat(Eigen::AngleAxisd(-tilt.norm(), tilt.normalized()));
    }
  }

 private:
  static Vec3 opening(const HardeningSpring& spring, const Vec3& load) {
    if (load.isZero(0)) return load;
    double x = load.norm() / spring.stiffness;
    for (int i = 0; i < 6; ++i) x -= (spring.secant(x * x) * x - load.norm()) / spring.tangent(x * x);
    return x * load.normalized();
  }

  /// Of the point at `arm`, and of the spin.
  [[nodiscard]] std::array<Vec3, 2> accelerations(Index body, const Vec3& arm) const {
    if (body == world_body) return {Vec3::Zero(), Vec3::Zero()};
    const RigidState change(rows_.rates.data(), body);
    const Vec3 spin = rows_.body(body).spin();
    return {change.velocity_at(arm) + spin.cross(spin.cross(arm)), change.spin()};
  }

  void add_directions(Index index) {
    const JointData& joint = mechanism_.joints[index];
    const JointPose pose(joint, state_.joints[index], rows_.x.data());
    const auto [point_a, turn_a] = accelerations(joint.ends[0].body, pose.a.arm);
    const auto [point_b, turn_b] = accelerations(joint.ends[1].body, pose.b.arm);
    const Vec3 opens = point_b - point_a - 2 * pose.a.spin.cross(pose.b.velocity - pose.a.velocity);
    const Vec3 tilts = turn_b - turn_a - pose.a.spin.cross(pose.b.spin);
    for (int component = 0; component < 6; ++component) {
      const bool is_tilt = component >= 3;
      const HardeningSpring& spring = is_tilt ? joint.tilt : joint.gap;
      // A linear spring is the user's own, and is unloaded as placed.
      if (!joint.holds(component) || spring.per_knee2 == 0) continue;
      const Vec3 line = pose.axes.col(component % 3);
      const Vec3 push = is_tilt ? Vec3::Zero() : line;
      add_entries(joint.ends[0].body, -push, -(is_tilt ? line : Vec3(pose.a.arm.cross(line))));
      add_entries(joint.ends[1].body, push, is_tilt ? line : Vec3(pose.b.arm.cross(line)));
      held_.push_back({index, component, spring.stiffness, line.dot(is_tilt ? tilts : opens)});
    }
  }

  /// Adds a body's part of a row of J M^(-1/2), for the Jacobian J and the mass matrix M.
  void add_entries(Index body, const Vec3& force, const Vec3& torque) {
    if (!mechanism_.is_free(body)) return;
    const InverseInertia& inverse = mechanism_.inverse_inertias[body];
    Vec3 turn = std::sqrt(inverse.max_inverse_moment) * torque;
    if (inverse.tensor != nullptr)
      turn = inverse.tensor->inverse.llt().matrixU() * (rows_.body(body).orientation().conjugate() * torque);
    for (Index i = 0; i < 3; ++i) {
      entries_.emplace_back(held_.size(), 6 * body + i, std::sqrt(inverse.inverse_mass) * force[i]);
      entries_.emplace_back(held_.size(), 6 * body + 3 + i, turn[i]);
    }
  }

  [[nodiscard]] Eigen::VectorXd solve() const {
    const Index count = count_of(held_);
    Eigen::SparseMatrix<double> root(count, 6 * count_of(mechanism_.inverse_inertias));
    root.setFromTriplets(entries_.begin(), entries_.end());
    Eigen::SparseMatrix<double> inverse_effective_mass = root * root.transpose();
    Eigen::VectorXd opening_rates(count);
    double slowest = infinity;
    for (Index i = 0; i < count; ++i)
      slowest = std::min(slowest, inverse_effective_mass.coeff(i, i) * held_[i].stiffness);
    for (Index i = 0; i < count; ++i) {
      // A trace of each spring's compliance shares the load where joints are redundant.
      double& diagonal = inverse_effective_mass.coeffRef(i, i);
      diagonal += std::max(1e-9 * slowest / held_[i].stiffness, 1e-13 * diagonal);
      opening_rates[i] = held_[i].acceleration;
    }
    const Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> factors(inverse_effective_mass);
    if (factors.info() != Eigen::Success) return Eigen::VectorXd::Zero(count);
    return factors.solve(opening_rates);
  }

  const Mechanism& mechanism_;
  const StateVector& rows_;
  MechanismState& state_;
  std::vector<HeldDirection> held_;
  std::vector<Eigen::Triplet<double>> entries_;
};

}  // namespace

void preload_joints(const Mechanism& mechanism, const StateVector& rows, MechanismState& state) {
  Preloader(mechanism, rows, state).preload();
}

}  // namespace jounce::detail
