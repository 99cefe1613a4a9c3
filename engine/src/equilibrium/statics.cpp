// One long implicit Euler step from rest: with a0 the accelerations without contacts, it minimises
//
//     E(u) - u . M a0 + u . M u / (2 T^2)
//
// over the displacements u, for the contacts' energy E. The last term is negligible for what stands, and
// gives the rest the acceleration u / T^2. Newton's method finds the minimum, with each Coulomb limit taken
// from the last iterate, and conjugate gradients solve for its steps.
#include "statics.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "linearised.hpp"

namespace jounce::detail {
namespace {

using Motions = Eigen::Matrix<double, 6, Eigen::Dynamic>;

/// In T, a free body goes this many of the greatest thickness.
constexpr double free_travel = 100;
/// Of a free body's acceleration. What has less stands.
constexpr double standing = 1e-3;
constexpr double joint_over_contact_stiffness = 1e3;
constexpr double first_trust = 3;  ///< In sags.
constexpr int most_newton_steps = 150;
// A buckling load is wanted only roughly, since the margin on it is wide.
constexpr int buckling_rounds = 3;
constexpr double buckling_imbalance = 0.03;

double inner(const Motions& one, const Motions& other) { return one.cwiseProduct(other).sum(); }

/// A stiffness against shift and turn, as it is felt about a point from which `arm` leads to its own.
Mat6 felt_at(const Mat6& stiffness, const Vec3& arm) {
  Mat6 out = stiffness;
  for (int i = 0; i < 6; ++i) out.col(i).tail<3>() += arm.cross(out.col(i).head<3>());
  for (int i = 0; i < 6; ++i) out.row(i).tail<3>() += arm.cross(out.row(i).head<3>().transpose()).transpose();
  return out;
}

class StaticSolver {
 public:
  explicit StaticSolver(const StaticProblem& problem)
      : problem_(problem),
        count_(count_of(problem.bodies)),
        contacts_(problem.contacts.size()),
        loads_(6, count_),
        free_(6, count_) {
    double thickest = 0;
    for (Index i = 0; i < count_; ++i) {
      const StaticBody& body = problem.bodies[i];
      free_.col(i) = body.acceleration;
      loads_.col(i) = body.mass * body.acceleration;
      quickest_ = std::max(quickest_, body.length_of(body.acceleration));
      thickest = std::max(thickest, body.thickness);
    }
    for (const StaticContact& contact : problem.contacts)
      quickest_ = std::max(quickest_, contact.driven.head<3>().norm());
    for (const StaticBody& body : problem.bodies) whole_load_ += body.mass(0, 0) * quickest_;
    time2_ = free_travel * thickest / quickest_;
    // A pass costs about a tenth of a time step, and a small group can afford many.
    passes_left_ =
        std::min(600.0 * count_, 2000 + 1e7 / static_cast<double>(contacts_.size() + problem.rows.size()));
  }

  std::optional<StaticSolution> solve() {
    if (quickest_ == 0) return std::nullopt;
    Motions u = Motions::Zero(6, count_);
    for (std::size_t i = 0; i < contacts_.size(); ++i)
      contacts_[i].is_kinetic = !problem_.contacts[i].sliding.isZero(0);
    do {
      if (!minimise(u)) return std::nullopt;
    } while (break_away(u));
    StaticSolution out;
    for (const Linearised& contact : contacts_) out.friction.push_back(contact.friction);
    const double mean_sag = elastic_work_ / whole_load_;
    Motions elastic = u;
    out.stands = all_stand(u);
    if (!out.stands) {
      if (!keep_elastic_part(elastic)) return std::nullopt;
    } else if (problem_.wants_buckling && problem_.rows.empty()) {
      out.buckling_share = buckling_share(u);
    }
    for (Index i = 0; i < count_; ++i) {
      out.displacements.emplace_back(elastic.col(i));
      const double length = elastic.col(i).head<3>().norm();
      if (2 * length > u.col(i).head<3>().norm()) out.sag = std::max(out.sag, length);
    }
    // A body that only closes a gap has not sagged.
    out.sag = std::min(out.sag, 3 * mean_sag);
    return out;
  }

 private:
  /// The shift and the turn.
  [[nodiscard]] static std::array<Vec3, 2> relative_parts(const StaticContact& contact, const Motions& u) {
    std::array<Vec3, 2> motion{Vec3::Zero(), Vec3::Zero()};
    for (std::size_t side = 0; side < 2; ++side) {
      if (contact.bodies[side] == no_index) continue;
      const auto own = u.col(contact.bodies[side]);
      const double sign = side == 0 ? -1 : 1;
      motion[0] += sign * (own.head<3>() + own.tail<3>().cross(contact.arms[side]));
      motion[1] += sign * own.tail<3>();
    }
    return motion;
  }

  [[nodiscard]] static Vec6 relative(const StaticContact& contact, const Motions& u) {
    const auto [shift, turn] = relative_parts(contact, u);
    return stacked(shift, turn);
  }

  /// The transpose of relative().
  static void add_wrench(const StaticContact& contact, const Vec3& force, const Vec3& couple, Motions& sums) {
    for (std::size_t side = 0; side < 2; ++side) {
      if (contact.bodies[side] == no_index) continue;
      auto own = sums.col(contact.bodies[side]);
      const double sign = side == 0 ? -1 : 1;
      own.head<3>() += sign * force;
      own.tail<3>() += sign * (couple + contact.arms[side].cross(force));
    }
  }

  static void add_wrench(const StaticContact& contact, const Vec6& wrench, Motions& sums) {
    add_wrench(contact, wrench.head<3>(), wrench.tail<3>(), sums);
  }

  void add_joint_forces(const Motions& u, Motions& sums) const {
    for (std::size_t i = 0; i < problem_.rows.size(); ++i) {
      double error = 0;
      for (const auto& [body, line] : problem_.rows[i]) error += line.dot(u.col(body));
      for (const auto& [body, line] : problem_.rows[i]) sums.col(body) += row_stiffness_[i] * error * line;
    }
  }

  void add_inertia(const Motions& u, double time2, Motions& sums) const {
    for (Index i = 0; i < count_; ++i) sums.col(i) += problem_.bodies[i].mass.lazyProduct(u.col(i)) / time2;
  }

  /// Sets the stiffnesses, the friction limits, the preconditioner and each body's tolerance.
  void linearise(const Motions& u) {
    std::vector<Mat6> blocks;
    blocks.reserve(count_);
    borne_.clear();
    for (const StaticBody& body : problem_.bodies) {
      blocks.emplace_back(body.mass / (trust_ * time2_));
      borne_.push_back(body.mass(0, 0) * quickest_);
    }
    elastic_work_ = 0;
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
      const StaticContact& contact = problem_.contacts[i];
      contacts_[i].first_load = is_first_ ? whole_load_ : 0;
      const double load =
          linearise_contact(contact, relative(contact, u) + time2_ * contact.driven, contacts_[i]);
      elastic_work_ += contacts_[i].elastic_work;
      for (std::size_t side = 0; side < 2; ++side) {
        if (contact.bodies[side] == no_index) continue;
        blocks[contact.bodies[side]] += felt_at(contacts_[i].stiffness, contact.arms[side]);
        borne_[contact.bodies[side]] += load;
      }
    }
    if (is_first_) choose_row_stiffnesses();
    for (std::size_t i = 0; i < problem_.rows.size(); ++i) {
      for (const auto& [body, line] : problem_.rows[i]) {
        blocks[body].noalias() += row_stiffness_[i] * line * line.transpose();
        borne_[body] = std::max(borne_[body], whole_load_ / count_);
      }
    }
    inverse_blocks_.clear();
    for (const Mat6& block : blocks) inverse_blocks_.emplace_back(block.ldlt().solve(Mat6::Identity()));
  }

  void choose_row_stiffnesses() {
    double stiffest = 0;
    for (const Linearised& contact : contacts_)
      stiffest = std::max(stiffest, contact.stiffness.topLeftCorner<3, 3>().trace());
    for (const StaticRow& row : problem_.rows) {
      double norm2 = 0;
      for (const auto& [body, line] : row) norm2 += square(force_in(body, line));
      row_stiffness_.push_back(norm2 > 0 ? joint_over_contact_stiffness * stiffest / norm2 : 0);
    }
  }

  [[nodiscard]] Motions gradient(const Motions& u) const {
    Motions sums = -loads_;
    add_inertia(u, time2_, sums);
    add_joint_forces(u - time2_ * free_, sums);
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
      const StaticContact& contact = problem_.contacts[i];
      add_wrench(contact, gradient_of(contact, contacts_[i], relative(contact, u) + time2_ * contact.driven),
                 sums);
    }
    return sums;
  }

  [[gnu::flatten]] void multiply(const Motions& u, Motions& sums) const {
    sums.setZero(6, count_);
    add_inertia(u, trust_ * time2_, sums);
    add_joint_forces(u, sums);
    // Number by number: six that are stored singly and loaded in pairs stall the processor.
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
      const StaticContact& contact = problem_.contacts[i];
      const auto [shift, turn] = relative_parts(contact, u);
      const Mat6& k = contacts_[i].stiffness;
      add_wrench(contact, k.topLeftCorner<3, 3>() * shift + k.topRightCorner<3, 3>() * turn,
                 k.bottomLeftCorner<3, 3>() * shift + k.bottomRightCorner<3, 3>() * turn, sums);
    }
  }

  [[nodiscard]] double force_in(Index body, const Vec6& wrench) const {
    return wrench.head<3>().norm() + wrench.tail<3>().norm() / problem_.bodies[body].thickness;
  }

  [[nodiscard]] double worst_imbalance(const Motions& residual) const {
    double worst = 0;
    for (Index i = 0; i < count_; ++i) worst = std::max(worst, force_in(i, residual.col(i)) / borne_[i]);
    return residual.allFinite() ? worst : infinity;
  }

  /// Conjugate gradients, with each body's own block as the preconditioner.
  Motions displacement_under(Motions residual, double tolerance) {
    Motions u = Motions::Zero(6, count_);
    Motions direction = u;
    Motions work = u;
    for (double before = infinity; worst_imbalance(residual) > tolerance && --passes_left_ > 0;) {
      for (Index i = 0; i < count_; ++i) work.col(i) = inverse_blocks_[i].lazyProduct(residual.col(i));
      const double size = inner(residual, work);
      direction = work + size / before * direction;
      before = size;
      multiply(direction, work);
      const double length = size / inner(direction, work);
      u += length * direction;
      residual -= length * work;
    }
    return u;
  }

  /// The share of a Newton step that comes near the least energy along it, by the Illinois method.
  [[nodiscard]] double line_search(const Motions& u, const Motions& step, double first_slope) const {
    const auto slope_at = [&](double share) { return inner(gradient(u + share * step), step); };
    std::array<double, 2> shares{0, 1};
    std::array<double, 2> slopes{first_slope, slope_at(1)};
    double share = 1;
    double slope = std::max(slopes[1], 0.0);
    for (int i = 0; i < most_newton_steps && std::abs(slope) > -0.3 * first_slope; ++i) {
      share = shares[0] + (shares[1] - shares[0]) * slopes[0] / (slopes[0] - slopes[1]);
      const std::size_t before = slope > 0 ? 1 : 0;
      slope = slope_at(share);
      const std::size_t end = slope > 0 ? 1 : 0;
      shares[end] = share;
      slopes[end] = slope;
      if (end == before) slopes[1 - end] /= 2;
    }
    return share;
  }

  /// Of the body that its own weight presses least into its contacts.
  [[nodiscard]] double least_sag() const {
    double least = infinity;
    for (Index i = 0; i < count_; ++i)
      least = std::min(least, problem_.bodies[i].mass(0, 0) * quickest_ *
                                  inverse_blocks_[i].topLeftCorner<3, 3>().diagonal().minCoeff());
    return least;
  }

  bool minimise(Motions& u) {
    double growth = 1;
    for (int step = 0; step < most_newton_steps && passes_left_ > 0; ++step) {
      linearise(u);
      const Motions uphill = gradient(u);
      const double worst = worst_imbalance(uphill);
      if (!is_first_ && worst < problem_.unbalanced) return true;
      const Motions change =
          is_first_ && !problem_.guess.empty()
              ? Motions(Motions::Map(problem_.guess.front().data(), 6, count_))
              : displacement_under(-uphill, std::max(problem_.unbalanced / 2, std::min(worst, 1.0) / 30));
      const double share = is_first_ ? 1 : line_search(u, change, inner(uphill, change));
      u += share * change;
      // Trust grows ever faster while whole steps are taken.
      growth = share == 1 ? 3 * growth : 3;
      trust_ = std::min(trust_ * (share > 0.5 ? growth : std::max(share, 0.1)), 1.0);
      if (is_first_) trust_ = std::min(first_trust * least_sag() / (quickest_ * time2_), 1.0);
      is_first_ = false;
    }
    return false;
  }

  /// Gives kinetic friction to the contacts that start to slide. Returns whether that changes any force.
  bool break_away(const Motions& u) {
    bool is_changed = false;
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
      const StaticContact& contact = problem_.contacts[i];
      Linearised& now = contacts_[i];
      const Shear slip = stretch_of(contact, now, relative(contact, u) + time2_ * contact.driven);
      if (now.is_kinetic || now.limit == 0 || slip.norm() < standing * quickest_ * time2_) continue;
      now.is_kinetic = contact.kinetic_friction < contact.friction;
      is_changed = is_changed || now.is_kinetic;
    }
    return is_changed;
  }

  [[nodiscard]] bool all_stand(const Motions& u) const {
    Motions inertia = Motions::Zero(6, count_);
    add_inertia(u, time2_, inertia);
    const auto is_driven = [](const StaticContact& contact) { return !contact.driven.isZero(0); };
    Motions forces = Motions::Zero(6, count_);
    add_joint_forces(time2_ * free_, forces);
    return std::max(worst_imbalance(inertia), worst_imbalance(forces)) < standing &&
           std::ranges::none_of(problem_.contacts, is_driven);
  }

  /// The geometric stiffness G: a body that turns by t under its contact forces feels a torque G t more.
  [[nodiscard]] std::vector<Mat3> geometric_stiffness(const Motions& u) const {
    std::vector<Mat3> sums(count_, Mat3::Zero());
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
      const StaticContact& contact = problem_.contacts[i];
      const Vec3 on_first = gradient_of(contact, contacts_[i], relative(contact, u)).head<3>();
      for (std::size_t side = 0; side < 2; ++side) {
        if (contact.bodies[side] == no_index) continue;
        const Mat3 stress =
            (side == 0 ? 1 : -1) * (contact.arms[side] + contacts_[i].pressure_centre) * on_first.transpose();
        sums[contact.bodies[side]] += (stress + stress.transpose()) / 2 - stress.trace() * Mat3::Identity();
      }
    }
    return sums;
  }

  /// Linear buckling analysis: the greatest s with G t = s K t, by inverse iteration.
  double buckling_share(const Motions& u) {
    trust_ = 1;
    linearise(u);
    const std::vector<Mat3> geometric = geometric_stiffness(u);
    const auto upsetting = [&](const Motions& mode) {
      Motions torques = Motions::Zero(6, count_);
      for (Index i = 0; i < count_; ++i) torques.col(i).tail<3>() = geometric[i] * mode.col(i).tail<3>();
      return torques;
    };
    // A sway of the whole, roughened so that it holds some of every other mode.
    Motions mode = Motions::Zero(6, count_);
    for (Index i = 0; i < count_; ++i)
      mode.col(i).tail<3>() = Vec3(0.8, 0.48, 0.36) + Vec3(std::sin(i), std::sin(2.0 * i), std::sin(3.0 * i));
    double share = 0;
    for (int round = 0; round < buckling_rounds; ++round) {
      Motions torques = upsetting(mode);
      torques /= worst_imbalance(torques);
      mode = displacement_under(torques, buckling_imbalance);
      share = std::max(inner(mode, upsetting(mode)) / inner(mode, torques), share);
    }
    return passes_left_ > 0 && share > 0 ? share : infinity;
  }

  /// Takes out the motion of what cannot stand, and leaves displacements that give the same forces.
  bool keep_elastic_part(Motions& u) {
    trust_ = 1;
    linearise(u);
    Motions forces = Motions::Zero(6, count_);
    add_joint_forces(u - time2_ * free_, forces);
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
      const StaticContact& contact = problem_.contacts[i];
      add_wrench(contact, contacts_[i].stiffness * Vec6(relative(contact, u) + time2_ * contact.driven),
                 forces);
    }
    const Motions elastic = displacement_under(forces, problem_.unbalanced / 2);
    u = elastic + share_that_parts(elastic, u) * (u - elastic);
    return passes_left_ > 0;
  }

  /// The least share of the way from `elastic` to `whole` at which no spring that has lifted off is pressed.
  [[nodiscard]] double share_that_parts(const Motions& elastic, const Motions& whole) const {
    double share = 0;
    for (const StaticContact& contact : problem_.contacts) {
      for (const StaticContact::Spring& spring : contact.springs) {
        const Vec6 line = line_of(contact.normal, spring.arm);
        const double pressed = spring.depth - line.dot(relative(contact, elastic));
        const double gap = line.dot(relative(contact, whole) + time2_ * contact.driven) - spring.depth;
        if (pressed > 0 && gap > standing * quickest_ * time2_)
          share = std::max(share, pressed / (pressed + gap));
      }
    }
    return share;
  }

  const StaticProblem& problem_;
  Index count_;
  std::vector<Linearised> contacts_;
  Motions loads_;
  Motions free_;  ///< a0
  double quickest_ = 0;
  double whole_load_ = 0;
  double time2_;
  double passes_left_;
  bool is_first_ = true;
  /// Newton's matrix takes T^2 times this, so that a body that has just lost its contacts does not go far.
  double trust_ = 1;
  double elastic_work_ = 0;  ///< The sum of force times depth.
  std::vector<double> row_stiffness_;
  std::vector<double> borne_;
  std::vector<Mat6> inverse_blocks_;
};

}  // namespace

std::optional<StaticSolution> solve_statics(const StaticProblem& problem) {
  return StaticSolver(problem).solve();
}

}  // namespace jounce::detail
