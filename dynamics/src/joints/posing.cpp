// Moves the bodies from the pose in which they are written to the joints' stated positions. It goes in small
// turns, each solved by Newton's method, so that a closed loop stays on the branch on which it is written.
#include <algorithm>

#include "assembly_system.hpp"

namespace jounce::detail {
namespace {

constexpr double greatest_turn = 0.15;  ///< Of a body, in one increment.
constexpr double least_increment = 1e-9;
constexpr int most_increments = 100'000;
/// As a share of the size. It allows for positions that are written to six digits.
constexpr double posing_error = 1e-5;

class Poser {
 public:
  Poser(AssemblySystem& system, double* x)
      : system_(system), assembly_(system.assembly), x_(x), root_(find_root()) {}

  /// Those that are not stated are kept.
  void note_velocities() {
    system_.locate(x_);
    for (const Index joint : assembly_.joints)
      written_rates_.emplace_back(system_.joints[joint].pose.rates.head<3>());
  }

  bool pose(std::span<const StatedCoordinates> stated) {
    stated_ = stated;
    const Pose X_WR = root_pose();
    double done = 0;
    double increment = 1;
    for (int count = 0; done < 1 && count < most_increments && increment >= least_increment; ++count) {
      const double next = std::min(done + increment, 1.0);
      const double turn = try_increment(next);
      if (turn <= greatest_turn) done = next;
      increment *= std::clamp(0.7 * greatest_turn / turn, 0.25, 2.0);
    }
    if (!assembly_.is_grounded) move_all(X_WR * inverse(root_pose()));
    return done == 1;
  }

  bool set_velocities(std::span<const StatedCoordinates> stated) {
    stated_ = stated;
    const Vec6 root_twist = twist_of(x_, root_);
    system_.locate(x_);
    find_redundant();
    const auto errors = [&](Index index) -> Vec6 {
      Vec6 rates = system_.combined(index, &JointPose::rates);
      for (int i = 0; i < free_count(index); ++i)
        rates[i] -= stated_[assembly_.joints[index]][i].value_or(written_rates_[index][i]);
      return rates;
    };
    for (int round = 0; round < 4; ++round) {
      solve(errors, round < 2);
      system_.add_to_velocities(x_);
      system_.locate(x_);
    }
    double fastest = 0;
    for (const Index body : assembly_.bodies)
      fastest = std::max(fastest, RigidState(x_, body).velocity().norm() / assembly_.size +
                                      RigidState(x_, body).spin().norm());
    const bool agrees = worst(errors) <= posing_error * fastest;
    if (!assembly_.is_grounded) add_rigid_motion(root_twist - twist_of(x_, root_));
    return agrees;
  }

 private:
  /// The first body that hangs from no joint.
  [[nodiscard]] Index find_root() const {
    std::vector<bool> hangs(assembly_.bodies.size());
    for (const Assembly::Term& term : assembly_.terms) {
      if (term.side == (system_.mechanism.joints[term.joint].is_swapped ? 0 : 1)) hangs[term.member] = true;
    }
    const auto first = static_cast<std::size_t>(std::ranges::find(hangs, false) - hangs.begin());
    return assembly_.bodies[first % hangs.size()];
  }
  [[nodiscard]] Pose root_pose() const {
    return {RigidState(x_, root_).position(), RigidState(x_, root_).orientation()};
  }

  [[nodiscard]] int free_count(Index index) const {
    return index < assembly_.joints.size() ? system_.mechanism.joints[assembly_.joints[index]].kind.free : 0;
  }
  [[nodiscard]] Coordinates exact_rows(Index index) const {
    Coordinates rows = system_.rigid_rows(index);
    for (int i = 0; i < free_count(index); ++i) rows |= stated_[assembly_.joints[index]][i] ? 1 << i : 0;
    return rows;
  }
  void find_redundant() {
    system_.find_redundant([&](Index index) { return exact_rows(index); });
  }

  [[nodiscard]] double worst(const std::function<Vec6(Index)>& errors) const {
    double share = 0;
    for (Index index = 0; index < system_.constraint_count(); ++index) {
      const double own = system_.worst_row(index, exact_rows(index), errors(index)).first;
      if (!(own <= share)) share = own;
    }
    return share;
  }

  /// In a loop, the coordinates that are not stated must give way. As rows with a trace of compliance they
  /// change as little as they can, in the least squares.
  /// That leaves rounding errors in the other rows, which go once `restores` is false and these stay as they
  /// are.
  void solve(const std::function<Vec6(Index)>& errors, bool restores) {
    system_.load(AssemblySystem::Metric::geometry, nullptr);
    for (Index index = 0; index < system_.constraint_count(); ++index) {
      BlockLdlt::Node& node = system_.ldlt.constraint(index);
      const Coordinates open = coordinate_range(0, free_count(index)) & ~exact_rows(index);
      node.rows = (exact_rows(index) & ~system_.state.constraints[index].redundant) | open;
      for (int i = 0; i < 3; ++i)
        node.block(i, i) = assembly_.has_loops && contains(open, i) ? -1e-8 * node.norms[i] : 0;
      node.value = -errors(index);
      for (int i = 0; i < 3; ++i) node.value[i] *= restores || !contains(open, i) ? 1 : 0;
    }
    system_.ldlt.factor();
    system_.ldlt.solve();
  }

  [[nodiscard]] Vec6 position_errors(Index index, double progress) const {
    Vec6 errors = system_.combined(index, &JointPose::values);
    if (free_count(index) == 0) return errors;
    const Index joint = assembly_.joints[index];
    Vec3 wanted = system_.joint_states[joint].position;
    for (int i = 0; i < free_count(index); ++i) {
      if (stated_[joint][i]) wanted[i] = progress * *stated_[joint][i];
    }
    errors.head<3>() -= wanted;
    if (system_.mechanism.joints[joint].type == JointType::ball) {
      const Eigen::AngleAxisd off(system_.joints[joint].pose.turn * ball_turn(wanted).conjugate());
      errors.head<3>() = as_ball_coordinates(off.angle() * off.axis());
    }
    return errors;
  }

  /// Returns how far it turns a body, and undoes it if that is too far. Infinite if the joints cannot follow.
  double try_increment(double progress) {
    std::vector<double> before;
    for (const Index body : assembly_.bodies)
      before.insert(before.end(), x_ + body * row::size, x_ + (body + 1) * row::size);
    const auto errors = [&](Index index) { return position_errors(index, progress); };
    system_.locate(x_);
    find_redundant();
    double turn = 0;
    double move = infinity;
    bool restores = true;
    for (int round = 0; round < 20 && (restores || move > 1e-13) && turn <= greatest_turn; ++round) {
      restores = round < 6 && move > 1e-13;
      solve(errors, restores);
      for (Index member = 0; member < system_.body_count(); ++member)
        turn = std::max(turn, system_.ldlt.body(member).value.tail<3>().norm());
      move = system_.displace(x_);
      system_.locate(x_);
    }
    if (turn <= greatest_turn && !(worst(errors) <= posing_error)) turn = infinity;
    if (turn <= greatest_turn) {
      for (Index index = 0; index < assembly_.joints.size(); ++index) {
        const Index joint = assembly_.joints[index];
        system_.joint_states[joint].position.head(free_count(index)) =
            system_.joints[joint].pose.values.head(free_count(index));
      }
      return turn;
    }
    for (Index member = 0; member < system_.body_count(); ++member)
      std::copy_n(&before[member * row::size], row::size, x_ + assembly_.bodies[member] * row::size);
    return turn;
  }

  void move_all(const Pose& motion) {
    for (const Index body : assembly_.bodies) {
      double* numbers = x_ + body * row::size;
      vector_at(numbers + row::position) = motion * Vec3(numbers + row::position);
      Eigen::Map<Quat>(numbers + row::orientation) = motion.orientation * Quat(numbers + row::orientation);
    }
  }

  /// `twist` is at the root's centre of mass.
  void add_rigid_motion(const Vec6& twist) {
    const Vec3 centre = root_pose().position;
    for (const Index body : assembly_.bodies) {
      double* numbers = x_ + body * row::size;
      vector_at(numbers + row::velocity) +=
          twist.head<3>() + twist.tail<3>().cross(Vec3(numbers + row::position) - centre);
      vector_at(numbers + row::spin) += twist.tail<3>();
    }
  }

  AssemblySystem& system_;
  const Assembly& assembly_;
  double* x_;
  Index root_;
  std::span<const StatedCoordinates> stated_;
  std::vector<Vec3> written_rates_;
};

std::vector<Index> joints_with(std::span<const StatedCoordinates> stated, const Assembly& assembly) {
  std::vector<Index> joints;
  std::ranges::copy_if(assembly.joints, std::back_inserter(joints),
                       [&](Index joint) { return stated[joint] != StatedCoordinates(); });
  return joints;
}

}  // namespace

PosingFailure pose_joints(Mechanism& mechanism, std::span<const StatedCoordinates> positions,
                          std::span<const StatedCoordinates> velocities, double* x) {
  const auto is_stated = [](const StatedCoordinates& stated) { return stated != StatedCoordinates(); };
  if (std::ranges::none_of(positions, is_stated) && std::ranges::none_of(velocities, is_stated)) return {};
  // What hangs on a bushing moves along too.
  Mechanism rigid = mechanism;
  for (JointData& joint : rigid.joints) {
    joint.rigid = joint.kind.gap_set() | joint.kind.tilt_set();
    if (joint.motor) joint.motor->mode = MotorMode::effort;
  }
  make_assemblies(rigid, x);
  MechanismState state = initial_state(rigid);
  MechanismScratch scratch{std::vector<JointScratch>(rigid.joints.size()),
                           std::vector<AssemblyScratch>(rigid.assemblies.size())};
  for (std::size_t index = 0; index < rigid.assemblies.size(); ++index) {
    AssemblySystem system({rigid, state, scratch}, index);
    const std::vector<Index> posed = joints_with(positions, system.assembly);
    const std::vector<Index> moving = joints_with(velocities, system.assembly);
    if (posed.empty() && moving.empty()) continue;
    Poser poser(system, x);
    poser.note_velocities();
    if (!posed.empty() && !poser.pose(positions)) return {posed, false};
    if (!poser.set_velocities(velocities)) return {moving.empty() ? posed : moving, true};
    for (const Index joint : system.assembly.joints)
      mechanism.joints[joint].start = state.joints[joint].position;
  }
  return {};
}

}  // namespace jounce::detail
