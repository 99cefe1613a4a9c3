// The contact forces, for one SIMD vector of contacts at a time. reference_kernel.cpp is the scalar
// equivalent, and the tests compare the two. docs/method/contacts.md gives the equations.

// Vectors of unknown size cannot be members of a struct, so those processors use NEON or scalars.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wide_kernel.cpp"
#include <hwy/foreach_target.h>

#include <algorithm>
#include <utility>

#include "jounce/contact/detail/kernel.hpp"
#include "jounce/core/detail/prefetch.hpp"
#include "wide_math-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace jounce::detail::HWY_NAMESPACE {
namespace {

/// One evaluation of one vector of contacts, in the phases that evaluate_as() calls in turn. What a layout
/// does not have is compiled out.
template <Form form, bool several, bool has_extras, bool committing>
class Evaluation {
 public:
  HWY_INLINE void begin(const Block& block, Index lane, const KernelStage& stage,
                        const KernelCommit* commit) {
    block_ = &block;
    lane_ = lane;
    stage_ = &stage;
    commit_ = commit;
    columns_ = {stage.columns + block.columns + lane};
    locate(WideBody(stage.state, &block.body_a[lane]), WideBody(stage.state, &block.body_b[lane]));
  }

  HWY_INLINE void find_load(Totals& totals) {
    Pushes sums{zero(), zero(), zero(), zero(), all(unused_offset)};
    press(sums);
    add_to(totals.power, sums.power);
    if constexpr (committing) add_to(totals.spring_energy, sums.energy);
  }

  HWY_INLINE void find_friction(Totals& totals) {
    if (has_extras && block_->layout.conveys) convey();
    add_friction(totals);
    if (has_extras && block_->layout.conveys) add_to(totals.supplied, less_dot(zero(), force_, conveying_));
    if constexpr (has_extras) resist_rolling(totals);
  }

  HWY_INLINE void add_to_a() const {
    if (!committing && stage_->readings != nullptr) write_readings();
    add_wrench(-force_, plus_cross(-torque_b(), force_, offset_), stage_->wrenches, &block_->sum_a[lane_]);
  }
  HWY_INLINE void add_to_b() const {
    add_wrench(force_, torque_b(), stage_->wrenches, &block_->sum_b[lane_]);
  }

 private:
  static constexpr Layout shape{form, has_extras, several ? 2 : 1};

  /// Over the points.
  struct Pushes {
    Wide power, energy, live, speed, deepest;
  };

  HWY_INLINE void add_to(std::array<double, lanes>& sums, Wide value) const {
    store(load(&sums[lane_]) + value, &sums[lane_]);
  }
  [[nodiscard]] HWY_INLINE Wide extra(Index which) const { return columns_.get(shape.extras() + which); }
  [[nodiscard]] HWY_INLINE Columns<const double> anchors() const {
    return {stage_->state + block_->anchors + lane_};
  }
  [[nodiscard]] HWY_INLINE Columns<double> committed() const {
    return {commit_->state + block_->anchors + lane_};
  }
  [[nodiscard]] HWY_INLINE Columns<double> status() const {
    return {commit_->status + block_->status + lane_};
  }
  [[nodiscard]] HWY_INLINE Columns<double> rates() const { return {stage_->rates + block_->anchors + lane_}; }

  [[nodiscard]] HWY_INLINE Wide3 torque_b() const {
    return several || has_extras ? plus_cross(couple_, arm_, force_) : cross(arm_, force_);
  }

  HWY_INLINE void write_readings() const {
    const Columns<double> out{stage_->readings + block_->status / status::count * reading::count + lane_};
    out.set3(reading::force, force_);
    out.set3(reading::arm, arm_);
    out.set3(reading::couple, couple_);
    out.set(reading::load, load_);
  }

  /// Finds the normal, and the height and velocity of the points' centre relative to A.
  HWY_INLINE void locate(const WideBody& a, const WideBody& b) {
    offset_ = b.position - a.position;
    spin_ = b.spin - a.spin;
    velocity_ = plus_cross(b.velocity - a.velocity, offset_, a.spin);
    if constexpr (form == Form::ball) {
      offset_.z = offset_.z + all(tie_breaker);
      height_ = sqrt(dot(offset_, offset_));
      normal_ = (all(1) / nonzero(height_)) * offset_;
    } else {
      const WideTurn turn_a = a.turn();
      turn_b_ = b.turn();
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
                        min(columns_.get(column::damping_time), min(a.damping_cap, b.damping_cap)));
    if constexpr (committing) turned_ = all(0.5 * commit_->step) * dot(a.spin + b.spin, normal_);
  }

  /// depth^power for a power of 0, 1/4, 1/2 or 1.
  HWY_INLINE static Wide raised(Wide depth, Wide power) {
    const Wide root = sqrt(depth);
    const Wide low = either(power == zero(), all(1), sqrt(root));
    return either(all(0.5) > power, low, either(power == all(1), depth, root));
  }

  /// One point's normal force: k d^p (1 + x d' / v) in an impact, and otherwise k d^p + c d^q d' with the
  /// dashpot ramped up over one step.
  HWY_INLINE Wide push(Index i, Wide stiffness, Wide depth, Wide closing, Pushes& sums) const {
    const Wide overlap = positive(depth);
    Wide spring = stiffness * overlap;
    Wide damper = stiffness * only_if(columns_.get(column::hysteresis) == zero(), damping_time_);
    if constexpr (has_extras) {
      spring = spring * raised(overlap, extra(column::exponent) - all(1));
      damper = damper * raised(overlap, extra(column::damper_exponent));
    }
    const Wide onset = positive(mul_add(depth, all(stage_->onset_rate), all(0.5) * closing));
    // A point that closes faster than v sets v itself.
    const Wide loss =
        min(columns_.get(column::hysteresis), closing * columns_.get(column::hysteresis_per_speed));
    // On a fast rebound the damper outweighs the spring, but surfaces cannot pull.
    const Wide force = positive(mul_add(damper, min(closing, onset), mul_add(spring, loss, spring)));
    sums.power = mul_add(force - spring, closing, sums.power);
    if constexpr (committing) {
      const Wide share = has_extras ? all(1) / (extra(column::exponent) + all(1)) : all(0.5);
      sums.energy = mul_add(share * spring, overlap, sums.energy);
      const Wide soon = mul_add(positive(closing), all(commit_->lookahead.time), depth);
      const auto is_live = soon > all(-commit_->lookahead.fall);
      sums.live = sums.live + only_if(is_live, all(live_mark(i)));
      sums.speed = max(sums.speed, only_if(is_live, abs(closing)));
      sums.deepest = max(sums.deepest, depth);
    }
    return force;
  }

  /// Sums the points' forces, and moves the point of contact to their centre of pressure.
  HWY_INLINE void press(Pushes& sums) {
    const Wide closing = less_dot(zero(), normal_, velocity_);
    Wide3 shift;
    if constexpr (several) {
      const Wide3 normal_in_b = turn_b_.to_body(normal_);
      const Wide3 tilting_in_b = turn_b_.to_body(cross(normal_, spin_));
      Wide3 moment = zero3();
      Wide second_moment = zero();
      Wide depth_moment = zero();
      load_ = zero();
      for (Index i = 0; i < block_->layout.points; ++i) {
        const Columns<const double> point = columns_.from(shape.point(i));
        const Wide3 arm = point.get3(column::arm);
        const Wide depth = less_dot(point.get(column::offset) - height_, normal_in_b, arm);
        const Wide force =
            push(i, point.get(column::stiffness), depth, less_dot(closing, tilting_in_b, arm), sums);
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
      load_ = push(0, point.get(column::stiffness), depth, closing, sums);
      shift = to_middle(positive(depth)) * normal_;
    }
    arm_ = form == Form::ball ? shift : arm_ + shift;
    velocity_ = plus_cross(velocity_, spin_, shift);
    if constexpr (committing) {
      status().set(status::live, sums.live);
      status().set(status::speed, sums.speed);
      status().set(status::depth, sums.deepest);
      status().set(status::normal_force, load_);
    }
  }

  /// From a point, along the normal, to midway between the surfaces.
  [[nodiscard]] HWY_INLINE Wide to_middle(Wide depth) const {
    return mul_sub(all(0.5), depth, columns_.get(column::radius));
  }

  /// Adds the tangential part of the surface velocities to the slip.
  HWY_INLINE void convey() {
    const Columns<const double> surfaces = columns_.from(block_->layout.surfaces());
    const WideBody a(stage_->state, &block_->body_a[lane_]);
    const WideBody b(stage_->state, &block_->body_b[lane_]);
    conveying_ = tangential(b.turn().to_world(surfaces.get3(column::surface_b)) -
                                a.turn().to_world(surfaces.get3(column::surface_a)),
                            normal_);
    velocity_ = velocity_ + conveying_;
  }

  /// The factor that scales a trial force, given squared, down to `limit`; 1 if it is within the limit.
  HWY_INLINE static Wide held(Wide trial2, Wide limit) { return limit / nonzero(max(sqrt(trial2), limit)); }

  /// Friction: a tangential spring and damper with a Coulomb cap (Cundall and Strack, 1979). Sliding and
  /// twist are capped together: |F_t|^2 + (T_n / r)^2 <= (mu N)^2, with r = `twist_arm_`.
  HWY_INLINE void add_friction(Totals& totals) {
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
      stretch = plus_scaled(stretch, turned_, cross(normal_, stretch));
      const Wide3 trial = plus_scaled(stiffness * stretch, damping, slip);
      const Wide twist_trial = mul_add(stiffness, twist, damping * twisting);
      coefficient = next_coefficient(coefficient, mul_add(twist_trial, twist_trial, dot(trial, trial)),
                                     stiffness * mul_add(twisting, twisting, dot(slip, slip)));
      const Wide length2 = mul_add(twist, twist, dot(stored, stored));
      const Wide kept = held(stiffness * stiffness * length2, coefficient * load_);
      stretch = kept * sqrt(dot(stored, stored) / nonzero(dot(stretch, stretch))) * stretch;
      twist = kept * twist;
      add_to(totals.anchor_energy, all(0.5) * stiffness * (kept * kept * length2));
      Columns<double>{commit_->columns + block_->columns + lane_}.set(column::friction, coefficient);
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
    add_to(totals.power, share * rubbing);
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
  HWY_INLINE void resist_rolling(Totals& totals) {
    const Wide radius = only_if(load_ > zero(), extra(column::rolling_radius));
    const Wide stiffness = columns_.get(column::shear_stiffness);
    const Wide limit = extra(column::rolling_friction) * load_;
    const Wide3 rolling = radius * spin_;
    Wide3 roll = anchors().get3(column::roll);
    if constexpr (committing) {
      roll = held(stiffness * stiffness * dot(roll, roll), limit) * roll;
      add_to(totals.anchor_energy, all(0.5) * stiffness * dot(roll, roll));
      committed().set3(column::roll, roll);
    }
    const Wide3 trial =
        plus_scaled(stiffness * roll, damping_time_ * columns_.get(column::shear_damping), rolling);
    const Wide share = held(dot(trial, trial), limit);
    couple_ = less_scaled(couple_, share * radius, trial);
    add_to(totals.power, share * dot(trial, rolling));
    rates().set3(column::roll, rolling);
  }

  const Block* block_;
  Index lane_;
  const KernelStage* stage_;
  const KernelCommit* commit_;
  Columns<const double> columns_;

  WideTurn turn_b_;
  Wide3 offset_;    ///< From A's centre of mass to B's.
  Wide3 spin_;      ///< The angular velocity of B relative to A.
  Wide3 arm_;       ///< From B's centre of mass to the point of contact.
  Wide3 velocity_;  ///< Of B relative to A, at that point.
  Wide3 conveying_;
  Wide3 normal_;
  Wide height_;
  Wide damping_time_;
  Wide turned_;  ///< The angle through which the pair has turned about the normal, in the last step.
  Wide load_;
  Wide twist_arm_;
  Wide3 force_;   ///< On B.
  Wide3 couple_;  ///< On B.
};

/// One evaluation is a long chain of roots and products, each waiting for the last. So a batch goes through
/// each phase together, and the processor overlaps them.
constexpr std::size_t blocks_per_batch = 4;

template <Form form, bool several, bool has_extras, bool committing>
HWY_NOINLINE void evaluate_as(std::span<const Block* const> batch, const KernelStage& stage,
                              const KernelCommit* commit, Totals& totals) {
  std::array<Evaluation<form, several, has_extras, committing>, blocks_per_batch * lanes / width> room;
  std::size_t count = 0;
  for (const Block* block : batch) {
    for (Index lane = 0; lane < lanes; lane += width) room[count++].begin(*block, lane, stage, commit);
  }
  const auto evaluations = std::span(room).first(count);
  for (auto& evaluation : evaluations) evaluation.find_load(totals);
  for (auto& evaluation : evaluations) evaluation.find_friction(totals);
  // Block by block, so that the order of the sums does not depend on the width.
  for (std::size_t first = 0; first < count; first += lanes / width) {
    for (const auto& evaluation : evaluations.subspan(first, lanes / width)) evaluation.add_to_a();
    for (const auto& evaluation : evaluations.subspan(first, lanes / width)) evaluation.add_to_b();
  }
}

using Routine = void (*)(std::span<const Block* const>, const KernelStage&, const KernelCommit*, Totals&);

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

/// More blocks than this outgrow a core's own cache.
constexpr std::size_t most_cached_blocks = 1000;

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
  for (Index i = 0; i <= status::normal_force; ++i)
    __builtin_prefetch(commit->status + block.status + i * lanes, 1);
}

}  // namespace

void evaluate_run(std::span<const Block> blocks, std::span<const Index> chosen, const KernelStage& stage,
                  const KernelCommit* commit, Totals& totals) {
  std::array<const Block*, blocks_per_batch> batch{};
  std::size_t count = 0;
  const auto flush = [&] {
    const Layout& layout = batch.front()->layout;
    const Routine routine = commit != nullptr ? routine_for<true>(layout) : routine_for<false>(layout);
    routine(std::span(batch).first(std::exchange(count, 0)), stage, commit, totals);
  };
  const auto is_left_out = [&](const Block& block) {
    return block.dormant && commit == nullptr && stage.readings == nullptr;
  };
  const bool is_large = blocks.size() > most_cached_blocks;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (is_large && i + 3 * batch.size() < chosen.size()) prefetch(blocks[chosen[i + 3 * batch.size()]]);
    if (is_large && i + batch.size() < chosen.size() && !is_left_out(blocks[chosen[i + batch.size()]]))
      fetch_ahead(blocks[chosen[i + batch.size()]], stage, commit);
    const Block& block = blocks[chosen[i]];
    if (is_left_out(block)) {
      std::fill_n(stage.rates + block.anchors, block.layout.anchor_columns() * lanes, 0.0);
      continue;
    }
    if (block.layout.is_scalar()) continue;
    if (count == batch.size() || (count > 0 && block.layout != batch.front()->layout)) flush();
    batch[count++] = &block;
  }
  if (count > 0) flush();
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
  HWY_DYNAMIC_DISPATCH(evaluate_run)(blocks, chosen, stage, commit, totals);
}

std::string kernel_instruction_set() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

}  // namespace jounce::detail
#endif
