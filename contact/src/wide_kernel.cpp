// The contact forces, for one SIMD vector of contacts at a time. reference_kernel.cpp is the scalar
// equivalent, and the tests compare the two. docs/method/contacts.md gives the equations.

// Vectors of unknown size cannot be members of a struct, so those processors use NEON or scalars.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wide_kernel.cpp"
#include <hwy/foreach_target.h>

#include <algorithm>

#include "jounce/contact/detail/kernel.hpp"
#include "wide_math-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace jounce::detail::HWY_NAMESPACE {
namespace {

/// One evaluation of one vector of contacts. What a layout does not have is compiled out.
template <Form form, bool several, bool has_extras, bool committing>
class Evaluation {
 public:
  HWY_INLINE Evaluation(const Block& block, Index lane, const KernelStage& stage, const KernelCommit* commit)
      : block_(block),
        lane_(lane),
        stage_(stage),
        commit_(commit),
        columns_{stage.columns + block.columns + lane},
        a_(stage.state, &block.body_a[lane]),
        b_(stage.state, &block.body_b[lane]) {}

  HWY_INLINE void run(Totals& totals) {
    locate();
    press();
    if (has_extras && block_.layout.conveys) convey();
    add_friction();
    if (has_extras && block_.layout.conveys) add_to(totals.supplied, less_dot(zero(), force_, conveying_));
    if constexpr (has_extras) resist_rolling();
    if (!committing && stage_.readings != nullptr) write_readings();
    const Wide3 torque_b = plus_cross(couple_, arm_, force_);
    add_wrench(-force_, plus_cross(-torque_b, force_, offset_), stage_.wrenches, &block_.sum_a[lane_]);
    add_wrench(force_, torque_b, stage_.wrenches, &block_.sum_b[lane_]);
    add_to(totals.power, power_);
    if constexpr (committing) {
      add_to(totals.spring_energy, spring_energy_);
      add_to(totals.anchor_energy, all(0.5) * columns_.get(column::shear_stiffness) * anchor_stretch2_);
    }
  }

 private:
  static constexpr Layout shape{form, has_extras, several ? 2 : 1};

  HWY_INLINE void add_to(std::array<double, lanes>& sums, Wide value) const {
    store(load(&sums[lane_]) + value, &sums[lane_]);
  }
  [[nodiscard]] HWY_INLINE Wide extra(Index which) const { return columns_.get(shape.extras() + which); }
  [[nodiscard]] HWY_INLINE Columns<const double> anchors() const {
    return {stage_.state + block_.anchors + lane_};
  }
  [[nodiscard]] HWY_INLINE Columns<double> committed() const {
    return {commit_->state + block_.anchors + lane_};
  }
  [[nodiscard]] HWY_INLINE Columns<double> status() const {
    return {commit_->status + block_.status + lane_};
  }
  [[nodiscard]] HWY_INLINE Columns<double> rates() const { return {stage_.rates + block_.anchors + lane_}; }

  HWY_INLINE void write_readings() const {
    const Columns<double> out{stage_.readings + block_.status / status::count * reading::count + lane_};
    out.set3(reading::force, force_);
    out.set3(reading::arm, arm_);
    out.set3(reading::couple, couple_);
    out.set(reading::load, load_);
  }

  /// Finds the normal, and the height and velocity of the points' centre relative to A.
  HWY_INLINE void locate() {
    offset_ = b_.position - a_.position;
    spin_ = b_.spin - a_.spin;
    velocity_ = plus_cross(b_.velocity - a_.velocity, offset_, a_.spin);
    if constexpr (form == Form::ball) {
      arm_ = zero3();
      offset_.z = offset_.z + all(tie_breaker);
      height_ = sqrt(dot(offset_, offset_));
      normal_ = (all(1) / nonzero(height_)) * offset_;
    } else {
      const WideTurn turn_a = a_.turn();
      turn_b_ = b_.turn();
      arm_ = turn_b_.to_world(columns_.get3(column::centre));

      const Wide3 stored = columns_.get3(column::direction);
      Wide3 reach = offset_ + arm_;
      normal_ = turn_a.to_world(stored);
      if constexpr (form == Form::curved) {
        const Wide3 axis = plus_scaled(stored, columns_.get(column::axis_in_a), normal_ - stored);
        const Wide spread = columns_.get(column::spread);
        reach = reach - turn_a.to_world(columns_.get3(column::pivot));
        const Wide3 slide = turn_b_.to_world(columns_.get3(column::slide));
        const Wide3 along = plus_cross(
            plus_scaled(spread * reach, columns_.get(column::lean) * dot(axis, reach), axis), axis, slide);
        const Wide per_length = all(1) / nonzero(sqrt(dot(along, along)));
        normal_ = per_length * along;
        arm_ = less_scaled(arm_, per_length * dot(reach, cross(normal_, axis)), slide);
      }
      velocity_ = plus_cross(velocity_, spin_, arm_);
      height_ = dot(normal_, reach);
    }
    damping_time_ = max(columns_.get(column::damping_floor),
                        min(columns_.get(column::damping_time), min(a_.damping_cap, b_.damping_cap)));
    dashpot_time_ = only_if(columns_.get(column::hysteresis) == zero(), damping_time_);
  }

  /// depth^power for a power of 0, 1/4, 1/2 or 1.
  HWY_INLINE static Wide raised(Wide depth, Wide power) {
    const Wide root = sqrt(depth);
    const Wide low = either(power == zero(), all(1), sqrt(root));
    return either(all(0.5) > power, low, either(power == all(1), depth, root));
  }

  /// One point's normal force: k d^p (1 + x d' / v) in an impact, and otherwise k d^p + c d^q d' with the
  /// dashpot ramped up over one step.
  HWY_INLINE Wide push(Index i, Wide stiffness, Wide depth, Wide closing) {
    const Wide overlap = positive(depth);
    Wide spring = stiffness * overlap;
    Wide damper = stiffness * dashpot_time_;
    if constexpr (has_extras) {
      spring = spring * raised(overlap, extra(column::exponent) - all(1));
      damper = damper * raised(overlap, extra(column::damper_exponent));
    }
    const Wide onset = positive(mul_add(depth, all(stage_.onset_rate), all(0.5) * closing));
    // A point that closes faster than v sets v itself.
    const Wide loss =
        min(columns_.get(column::hysteresis), closing * columns_.get(column::hysteresis_per_speed));
    // On a fast rebound the damper outweighs the spring, but surfaces cannot pull.
    const Wide force = positive(mul_add(damper, min(closing, onset), mul_add(spring, loss, spring)));
    power_ = mul_add(force - spring, closing, power_);
    if constexpr (committing) {
      const Wide share = has_extras ? all(1) / (extra(column::exponent) + all(1)) : all(0.5);
      spring_energy_ = mul_add(share * spring, overlap, spring_energy_);
      const Wide soon = mul_add(positive(closing), all(commit_->lookahead.time), depth);
      const auto is_live = soon > all(-commit_->lookahead.fall);
      live_ = live_ + only_if(is_live, all(live_mark(i)));
      speed_ = max(speed_, only_if(is_live, abs(closing)));
      deepest_ = max(deepest_, depth);
    }
    return force;
  }

  /// Sums the points' forces, and moves the point of contact to their centre of pressure.
  HWY_INLINE void press() {
    const Wide closing = less_dot(zero(), normal_, velocity_);
    Wide3 shift;
    if constexpr (several) {
      const Wide3 normal_in_b = turn_b_.to_body(normal_);
      const Wide3 tilting_in_b = turn_b_.to_body(cross(normal_, spin_));
      Wide3 moment = zero3();
      Wide second_moment = zero();
      Wide depth_moment = zero();
      load_ = zero();
      for (Index i = 0; i < block_.layout.points; ++i) {
        const Columns<const double> point = columns_.from(shape.point(i));
        const Wide3 arm = point.get3(column::arm);
        const Wide depth = less_dot(point.get(column::offset) - height_, normal_in_b, arm);
        const Wide force = push(i, point.get(column::stiffness), depth, less_dot(closing, tilting_in_b, arm));
        load_ = load_ + force;
        moment = plus_scaled(moment, force, arm);
        second_moment = mul_add(force, dot(arm, arm), second_moment);
        depth_moment = mul_add(force, depth, depth_moment);
      }
      const Wide per_load = all(1) / nonzero(load_);
      const Wide3 centre = per_load * moment;
      const Wide variance = positive(less_dot(per_load * second_moment, centre, centre));
      twist_arm_ = sqrt(columns_.get(column::twist_gain) * variance);
      shift = plus_scaled(turn_b_.to_world(centre), to_middle(per_load * depth_moment), normal_);
    } else {
      const Columns<const double> point = columns_.from(shape.point(0));
      const Wide depth = point.get(column::offset) - height_;
      load_ = push(0, point.get(column::stiffness), depth, closing);
      shift = to_middle(positive(depth)) * normal_;
    }
    arm_ = form == Form::ball ? shift : arm_ + shift;
    velocity_ = plus_cross(velocity_, spin_, shift);
    if constexpr (committing) {
      status().set(status::live, live_);
      status().set(status::speed, speed_);
      status().set(status::depth, deepest_);
      status().set(status::normal_force, load_);
    }
  }

  /// From a point, along the normal, to midway between the surfaces.
  [[nodiscard]] HWY_INLINE Wide to_middle(Wide depth) const {
    return mul_sub(all(0.5), depth, columns_.get(column::radius));
  }

  /// Adds the tangential part of the surface velocities to the slip.
  HWY_INLINE void convey() {
    const Columns<const double> surfaces = columns_.from(block_.layout.surfaces());
    conveying_ = tangential(b_.turn().to_world(surfaces.get3(column::surface_b)) -
                                a_.turn().to_world(surfaces.get3(column::surface_a)),
                            normal_);
    velocity_ = velocity_ + conveying_;
  }

  /// The factor that scales a trial force, given squared, down to `limit`; 1 if it is within the limit.
  HWY_INLINE static Wide held(Wide trial2, Wide limit) { return limit / nonzero(max(sqrt(trial2), limit)); }

  /// Friction: a tangential spring and damper with a Coulomb cap (Cundall and Strack, 1979). Sliding and
  /// twist are capped together: |F_t|^2 + (T_n / r)^2 <= (mu N)^2, with r = `twist_arm_`.
  HWY_INLINE void add_friction() {
    const Wide stiffness = columns_.get(column::shear_stiffness);
    const Wide damping = damping_time_ * columns_.get(column::shear_damping);
    const auto touching = load_ > zero();
    const Wide3 slip = only_if(touching, all(1)) * tangential(velocity_, normal_);
    const Wide3 stored = anchors().get3(column::stretch);
    Wide3 stretch = tangential(stored, normal_);
    const Wide twisting = several ? twist_arm_ * dot(spin_, normal_) : zero();
    Wide twist = several ? anchors().get(column::twist) : zero();
    Wide coefficient = columns_.get(column::friction);

    if constexpr (committing) {
      // The anchor turns with the pair and keeps its length.
      const Wide turned = all(0.5 * commit_->step) * dot(a_.spin + b_.spin, normal_);
      stretch = plus_scaled(stretch, turned, cross(normal_, stretch));
      const Wide3 trial = plus_scaled(stiffness * stretch, damping, slip);
      const Wide twist_trial = mul_add(stiffness, twist, damping * twisting);
      coefficient = next_coefficient(coefficient, mul_add(twist_trial, twist_trial, dot(trial, trial)),
                                     stiffness * mul_add(twisting, twisting, dot(slip, slip)));
      const Wide length2 = mul_add(twist, twist, dot(stored, stored));
      const Wide kept = held(stiffness * stiffness * length2, coefficient * load_);
      stretch = kept * sqrt(dot(stored, stored) / nonzero(dot(stretch, stretch))) * stretch;
      twist = kept * twist;
      anchor_stretch2_ = kept * kept * length2;
      Columns<double>{commit_->columns + block_.columns + lane_}.set(column::friction, coefficient);
      committed().set3(column::stretch, stretch);
      if constexpr (several) committed().set(column::twist, twist);
    }

    // Cap the force's magnitude: capping each axis would turn the friction cone into a pyramid.
    const Wide3 trial = plus_scaled(stiffness * stretch, damping, slip);
    Wide trial2 = dot(trial, trial);
    Wide rubbing = dot(trial, slip);
    const Wide twist_trial = mul_add(stiffness, twist, damping * twisting);
    if constexpr (several) {
      trial2 = mul_add(twist_trial, twist_trial, trial2);
      rubbing = mul_add(twist_trial, twisting, rubbing);
    }
    const Wide share = held(trial2, coefficient * load_);
    force_ = less_scaled(load_ * normal_, share, trial);
    couple_ = several ? -(share * twist_trial * twist_arm_) * normal_ : zero3();
    power_ = mul_add(share, rubbing, power_);
    rates().set3(column::stretch, slip);
    if constexpr (several || has_extras) rates().set(column::twist, twisting);
  }

  /// Static while the anchor sticks. Kinetic once it slips faster than its spring alone could drive it: k_t
  /// |slip|^2 > mu_s^2 N g.
  [[nodiscard]] HWY_INLINE Wide next_coefficient(Wide current, Wide trial2,
                                                 Wide stiffness_times_slip2) const {
    const Wide resting = status().get(status::static_friction);
    const Wide limit = current * load_;
    const auto is_fast = stiffness_times_slip2 > resting * resting * load_ * all(commit_->gravity);
    const Wide slipping = either(is_fast, status().get(status::kinetic_friction), current);
    return either(trial2 > limit * limit, slipping, resting);
  }

  /// Rolling friction: a second anchor, on the relative angular velocity.
  HWY_INLINE void resist_rolling() {
    const Wide radius = only_if(load_ > zero(), extra(column::rolling_radius));
    const Wide stiffness = columns_.get(column::shear_stiffness);
    const Wide limit = extra(column::rolling_friction) * load_;
    const Wide3 rolling = radius * spin_;
    Wide3 roll = anchors().get3(column::roll);
    if constexpr (committing) {
      roll = held(stiffness * stiffness * dot(roll, roll), limit) * roll;
      anchor_stretch2_ = anchor_stretch2_ + dot(roll, roll);
      committed().set3(column::roll, roll);
    }
    const Wide3 trial =
        plus_scaled(stiffness * roll, damping_time_ * columns_.get(column::shear_damping), rolling);
    const Wide share = held(dot(trial, trial), limit);
    couple_ = less_scaled(couple_, share * radius, trial);
    power_ = mul_add(share, dot(trial, rolling), power_);
    rates().set3(column::roll, rolling);
  }

  const Block& block_;
  Index lane_;
  const KernelStage& stage_;
  const KernelCommit* commit_;
  Columns<const double> columns_;
  WideBody a_;
  WideBody b_;

  WideTurn turn_b_;
  Wide3 offset_;    ///< From A's centre of mass to B's.
  Wide3 spin_;      ///< The angular velocity of B relative to A.
  Wide3 arm_;       ///< From B's centre of mass to the point of contact.
  Wide3 velocity_;  ///< Of B relative to A, at that point.
  Wide3 conveying_ = zero3();
  Wide3 normal_;
  Wide height_;
  Wide damping_time_;
  Wide dashpot_time_;  ///< Along the normal.
  Wide load_;
  Wide twist_arm_ = zero();
  Wide3 force_;   ///< On B.
  Wide3 couple_;  ///< On B.
  Wide power_ = zero();
  Wide spring_energy_ = zero();
  Wide anchor_stretch2_ = zero();
  Wide live_ = zero();
  Wide speed_ = zero();
  Wide deepest_ = all(unused_offset);
};

template <Form form, bool several, bool has_extras, bool committing>
HWY_NOINLINE void evaluate_as(const Block& block, const KernelStage& stage, const KernelCommit* commit,
                              Totals& totals) {
  for (Index lane = 0; lane < lanes; lane += width) {
    Evaluation<form, several, has_extras, committing>(block, lane, stage, commit).run(totals);
  }
}

using Routine = void (*)(const Block&, const KernelStage&, const KernelCommit*, Totals&);

template <bool has_extras, bool committing>
Routine routine_for(const Layout& layout) {
  if (layout.form == Form::ball) return evaluate_as<Form::ball, false, has_extras, committing>;
  if (layout.form == Form::flat) {
    return layout.points > 1 ? evaluate_as<Form::flat, true, has_extras, committing>
                             : evaluate_as<Form::flat, false, has_extras, committing>;
  }
  return layout.points > 1 ? evaluate_as<Form::curved, true, has_extras, committing>
                           : evaluate_as<Form::curved, false, has_extras, committing>;
}

template <bool committing>
Routine routine_for(const Layout& layout) {
  return layout.has_extras ? routine_for<true, committing>(layout) : routine_for<false, committing>(layout);
}

/// A block reads a dozen memory streams at once, which is more than the hardware prefetcher tracks.
HWY_INLINE void fetch_ahead(const Block& block, const KernelStage& stage, const KernelCommit* commit) {
  for (Index i = 0; i < block.layout.columns(); ++i)
    __builtin_prefetch(stage.columns + block.columns + i * lanes);
  for (Index i = 0; i < block.layout.anchor_columns(); ++i) {
    __builtin_prefetch(stage.state + block.anchors + i * lanes);
    __builtin_prefetch(stage.rates + block.anchors + i * lanes, 1);
  }
  for (const auto* bodies : {&block.body_a, &block.body_b}) {
    for (const Index body : *bodies) {
      __builtin_prefetch(stage.state + body * row::size);
      __builtin_prefetch(stage.state + body * row::size + row::damping_cap);
    }
  }
  if (commit == nullptr) return;
  for (Index i = 0; i < status::count; ++i) __builtin_prefetch(commit->status + block.status + i * lanes, 1);
}

}  // namespace

void evaluate_run(const Block* blocks, std::span<const Index> chosen, const KernelStage& stage,
                  const KernelCommit* commit, Totals& totals) {
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const Block& block = blocks[chosen[i]];
    if (i + 1 < chosen.size() && block.layout.form == Form::ball)
      fetch_ahead(blocks[chosen[i + 1]], stage, commit);
    if (block.dormant && commit == nullptr && stage.readings == nullptr) {
      std::fill_n(stage.rates + block.anchors, block.layout.anchor_columns() * lanes, 0.0);
      continue;
    }
    if (block.layout.is_scalar()) continue;
    const Routine routine =
        commit != nullptr ? routine_for<true>(block.layout) : routine_for<false>(block.layout);
    routine(block, stage, commit, totals);
  }
}

const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace jounce::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace jounce::detail {

HWY_EXPORT(evaluate_run);
HWY_EXPORT(target_name);

void evaluate_blocks(std::span<const Block> blocks, std::span<const Index> chosen, const KernelStage& stage,
                     const KernelCommit* commit, Totals& totals) {
  HWY_DYNAMIC_DISPATCH(evaluate_run)(blocks.data(), chosen, stage, commit, totals);
}

std::string kernel_instruction_set() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

}  // namespace jounce::detail
#endif
