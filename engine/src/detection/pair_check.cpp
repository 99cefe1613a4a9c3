// Decides whether a pair's patches still stand, and drafts new ones if not. Runs on any thread: it changes
// only the pair's own records.
#include <algorithm>
#include <cmath>

#include "../stepping/step.hpp"
#include "jounce/collision/detail/queries.hpp"
#include "jounce/contact/detail/patch_geometry.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Piece;
using collision::detail::Region;
using collision::detail::Regions;

/// Beyond this share of the thickness a region would not stand until the touch. The step closes the gap.
constexpr double widest_margin = 0.25;

class PairCheck {
 public:
  PairCheck(StateData& state, Index index, double lookahead_time, PairChunk& out)
      : state_(state),
        model_(*state.model),
        index_(index),
        pair_(state.pairs[index]),
        time_(lookahead_time),
        out_(out),
        collider_a_(model_.collider(pair_.a)),
        collider_b_(model_.collider(pair_.b)),
        a_(state.body(pair_.a)),
        b_(state.body(pair_.b)),
        travel_a_(state.travel[pair_.a]),
        travel_b_(state.travel[pair_.b]),
        offset_(b_.position() - a_.position()),
        thickness_(pair_thickness(model_, pair_)),
        odometers_(travel_a_.odometer + travel_b_.odometer) {}

  void check_balls() {
    const double distance = offset_.norm();
    const double gap = distance - collider_a_.ball_radius - collider_b_.ball_radius;
    const double closing = distance > 0 ? (a_.velocity() - b_.velocity()).dot(offset_) / distance : 0;
    const double standing = standing_margin * thickness_;
    const double near = time_ * std::max(closing, 0.0) + travel_a_.surge + travel_b_.surge + standing;
    const bool has_patch = pair_.first_patch != no_index;
    const bool needs_patch = gap < (has_patch ? 2 * near : near);
    // Keeping a patch too long costs only time.
    pair_.due =
        needs_patch ? travel_a_.ahead + travel_b_.ahead + 4 * standing - gap : odometers_ + gap - standing;
    if (needs_patch == has_patch) return;
    const Index first = count_of(out_.drafts.patches);
    if (needs_patch) {
      draft_balls(meeting(pair_.a, 0), collider_a_.ball_radius, collider_b_.ball_radius, out_.drafts);
    }
    out_.changes.push_back({index_, first, count_of(out_.drafts.patches) - first, false});
  }

  void check_shapes() {
    PairMemory& memory = state_.pair_memories[pair_.memory];
    const Quat back = a_.orientation().conjugate();
    Pose X_AB{back * offset_, back * b_.orientation()};
    Vec3 velocity = b_.velocity() - a_.velocity();
    const bool on_plane = collider_a_.thickness == infinity;
    if (on_plane) {
      X_AB.position.head<2>().setZero();
      velocity = (back * velocity).z() * Vec3::UnitZ();
    }
    const double speed = velocity.norm() + travel_a_.turning + travel_b_.turning;
    const double reach = time_ * speed + travel_a_.surge + travel_b_.surge;

    double moved = (X_AB.position - memory.position).norm();
    if (collider_b_.core_radius > 0) {
      moved += 2 * collider_b_.core_radius * (X_AB.orientation.coeffs() - memory.orientation.coeffs()).norm();
    }
    moved = std::max(moved, odometers_ - memory.odometers);
    bool has_patches = pair_.first_patch != no_index;
    if (moved > memory.reuse || moved + reach > memory.clearance) {
      if (is_hurried(memory, has_patches, speed) && flies_clear(memory, has_patches, speed)) return;
      has_patches = detect(reach, moved, memory);
      memory.position = X_AB.position;
      memory.orientation = X_AB.orientation;
      moved = 0;
    }
    pair_.due = odometers_ + std::min(memory.reuse, memory.clearance) - moved;
    limit_step(memory, has_patches, speed, reach, memory.clearance - moved);
  }

 private:
  [[nodiscard]] double size() const { return std::min(collider_a_.size, collider_b_.size); }

  [[nodiscard]] Meeting meeting(Index body_a, double margin) const {
    const Index law = model_.laws.between(body_a, pair_.b);
    const ContactLaw& own = model_.laws.laws[law];
    return {body_a,
            pair_.b,
            b_.position() - state_.body(body_a).position(),
            b_.spin() - a_.spin(),
            thickness_,
            margin,
            law,
            &own,
            own.static_friction,
            own.kinetic_friction};
  }

  /// A floor of flush bodies may have a law for each.
  [[nodiscard]] bool may_be_foundation() const {
    const auto is_bed = [&](Index body) {
      return model_.laws.laws[model_.laws.between(body, pair_.b)].law == Law::foundation;
    };
    return model_.laws.has_foundation &&
           (is_bed(pair_.a) || std::ranges::any_of(collider_a_.leaf_bodies, is_bed));
  }

  /// A mesh is searched only as deep as its samples are now, or as the pair has moved since.
  void recall_contacts(const PairMemory& memory, double moved,
                       collision::detail::CollideOptions& options) const {
    if (memory.clearance != -infinity || pair_.first_patch != no_index) options.shift = moved;
    double depth = 0;
    out_.earlier.clear();
    for (Index slot = pair_.first_patch; slot != no_index; slot = state_.patches.patch(slot).next) {
      const PatchGeometry patch(state_.patches, slot, state_.x.data());
      PatchGeometry::Point tip{patch.centre, 0, 0, 0};
      patch.for_each_sample([&](Index, const PatchGeometry::Point& point) {
        if (point.depth > tip.depth) tip = point;
      });
      depth = std::max(depth, tip.depth);
      const bool is_swapped = state_.patches.body_b(slot) != pair_.b;
      const Vec3 origin = patch.b.position() - b_.position();
      const double to_surface = (is_swapped ? tip.depth : 0) - patch.columns[column::radius];
      out_.earlier.push_back({origin + patch.centre, (is_swapped ? -1 : 1) * patch.normal,
                              origin + tip.arm + to_surface * patch.normal, tip.depth});
    }
    options.known_overlap = 1.25 * depth + standing_margin * thickness_;
    options.earlier = out_.earlier;
    options.velocity = b_.velocity() - a_.velocity_at(offset_);
    options.spin = b_.spin() - a_.spin();
    if (!has_fixed_step(model_))
      options.band = 2 * std::max(model_.tolerances.unsampled_travel, standing_margin) * thickness_;
  }

  void limit_step(const PairMemory& memory, bool has_patches, double speed, double reach, double room) {
    const Tolerances& tolerances = model_.tolerances;
    double rate = 0;
    if (reach > room) {
      const double unsampled = tolerances.unsampled_travel * thickness_ * lookahead_steps;
      rate = reach / std::max(room, unsampled) / state_.control.horizon;
    }
    if (has_patches) rate = std::max(rate, speed / patch_travel(memory));
    out_.travel_rate = std::max(out_.travel_rate, rate);
  }

  /// How far a pair with patches may shift in a step.
  [[nodiscard]] double patch_travel(const PairMemory& memory) const {
    const double travel = model_.tolerances.travel * size();
    // What the kernel does not follow must be looked at again before it has bent away.
    return memory.odometers == infinity ? travel : std::clamp(2 * memory.reuse, 0.1 * travel, travel);
  }

  /// Whether the pair's speed alone, whatever its direction, could shorten the next step.
  [[nodiscard]] bool is_hurried(const PairMemory& memory, bool has_patches, double speed) const {
    const double allowed = has_patches ? patch_travel(memory)
                                       : std::min(model_.tolerances.travel * size(),
                                                  widest_margin * thickness_ / lookahead_steps);
    return speed * state_.control.horizon > allowed && !has_fixed_step(model_);
  }

  [[nodiscard]] bool has_sample_within(double gap) const {
    bool is_within = false;
    for (Index slot = pair_.first_patch; slot != no_index && !is_within;
         slot = state_.patches.patch(slot).next) {
      PatchGeometry(state_.patches, slot, state_.x.data())
          .for_each_sample(
              [&](Index, const PatchGeometry::Point& point) { is_within = is_within || point.depth > -gap; });
    }
    return is_within;
  }

  /// If their time of impact is still well off, leaves the pair without patches and limits the step by it.
  [[gnu::noinline]] bool flies_clear(PairMemory& memory, bool has_patches, double speed) {
    // What the surges allow for is all that takes the bodies off their steady motions.
    const collision::detail::Leeway leeway{2 * standing_margin * thickness_,
                                           2 * (travel_a_.surge + travel_b_.surge) / square(time_)};
    if (has_sample_within(leeway.margin)) return false;
    // The last stretch is left to the patches, and they are not given up lightly.
    const double least = (has_patches ? 2 : 1) * widest_margin * thickness_ / speed;
    const double apart = collision::detail::time_apart(
        collider_a_.geometry(),
        {collider_a_.pose(-offset_, a_.orientation()), a_.velocity(), a_.spin(), collider_a_.centre},
        collider_b_.geometry(),
        {collider_b_.pose(Vec3::Zero(), b_.orientation()), b_.velocity(), b_.spin(), collider_b_.centre},
        std::max(time_, least), leeway);
    if (!(apart >= least)) return false;
    if (apart < time_) out_.travel_rate = std::max(out_.travel_rate, lookahead_steps / apart);
    if (has_patches) {
      out_.changes.push_back({index_, count_of(out_.drafts.patches), 0, false});
      if (!collider_a_.leaf_bodies.empty()) state_.force_shares[pair_.memory].clear();
      memory.clearance = 0;
      memory.reuse = infinity;
    }
    pair_.due = -infinity;
    return true;
  }

  /// The narrow phase. Returns whether there are patches now.
  bool detect(double reach, double moved, PairMemory& memory) {
    const double standing = standing_margin * thickness_;
    const double wanted = 1.5 * reach + 2 * standing;
    const double margin = has_fixed_step(model_) ? wanted : std::min(wanted, widest_margin * thickness_);
    collision::detail::CollideOptions options{
        .margin = margin, .search = std::max(4 * reach, size()), .whole_overlap = may_be_foundation()};
    if (collider_a_.geometry().has_mesh() || collider_b_.geometry().has_mesh())
      recall_contacts(memory, moved, options);
    Regions& found = out_.regions;
    // Measured from B, so that no digits are lost far from the origin.
    collide(collider_a_.geometry(), collider_a_.pose(-offset_, a_.orientation()), collider_b_.geometry(),
            collider_b_.pose(Vec3::Zero(), b_.orientation()), options, found);

    const Index first = count_of(out_.drafts.patches);
    Validity validity;
    if (!collider_a_.leaf_bodies.empty()) state_.force_shares[pair_.memory].clear();
    for (const Region& region : found.regions) draft(region, margin, reach, first, validity);
    const double gain =
        inherit(state_.patches, pair_.first_patch, state_.x.data(), first, thickness_, out_.drafts);
    out_.rebuilding_error += gain;
    out_.largest_rebuild.offer(std::abs(gain), pair_.a, pair_.b);
    const Index count = count_of(out_.drafts.patches) - first;
    if (count > 0 || pair_.first_patch != no_index) out_.changes.push_back({index_, first, count, false});

    // Shapes that are flush at an edge have no sample and no gap; they need not be looked at in every step.
    memory.clearance = std::max(std::min(found.clearance, validity.clearance), 1e-2 * standing);
    memory.odometers = validity.exact ? infinity : odometers_;
    // After a shift s, kept features misjudge the depth by about s^2 / size.
    const double reuse = std::sqrt(model_.tolerances.feature_error) *
                         std::min(std::sqrt(std::abs(found.gap) * size()), 0.5 * validity.narrowest);
    memory.reuse = count == 0
                       ? infinity
                       : std::clamp(reuse, 1e-5 * size(), std::max(0.02, model_.tolerances.travel) * size());
    if (validity.one_step) memory.reuse = 1e-9 * size();
    return count > 0;
  }

  void draft(const Region& region, double margin, double reach, Index first_of_pair, Validity& validity) {
    const Regions& found = out_.regions;
    const auto pieces = found.pieces_of(region);
    const auto body_of = [&](const Piece& piece) { return model_.owner(pair_.a, piece.leaf_a); };
    Meeting bodies = meeting(body_of(*std::ranges::max_element(pieces, {}, &Piece::share)), margin);
    bodies.reach = reach;
    const bool spans_bodies = pieces.size() > 1 && !collider_a_.leaf_bodies.empty();
    if (spans_bodies) {
      bodies.static_friction = bodies.kinetic_friction = 0;
      for (const Piece& piece : pieces) {
        const ContactLaw& law = *meeting(body_of(piece), 0).law;
        bodies.static_friction += piece.share * law.static_friction;
        bodies.kinetic_friction += piece.share * law.kinetic_friction;
      }
    }
    const Index first = count_of(out_.drafts.patches);
    draft_region(found, region, bodies, first_of_pair, out_.drafts, validity);
    if (!spans_bodies) return;
    for (const Piece& piece : pieces) {
      state_.force_shares[pair_.memory].push_back(
          {first - first_of_pair, count_of(out_.drafts.patches) - first, body_of(piece), piece.share});
    }
  }

  StateData& state_;
  const ModelData& model_;
  Index index_;
  Pair& pair_;
  double time_;
  PairChunk& out_;
  const Collider& collider_a_;
  const Collider& collider_b_;
  RigidState a_;
  RigidState b_;
  const Travel& travel_a_;
  const Travel& travel_b_;
  Vec3 offset_;
  double thickness_;
  double odometers_;
};

}  // namespace

void check_pair(StateData& state, Index index, double lookahead_time, PairChunk& out) {
  if (!state.links.parted.empty() && is_kept_apart(state, state.pairs[index].a, state.pairs[index].b)) return;
  PairCheck check(state, index, lookahead_time, out);
  if (state.pairs[index].memory == no_index) {
    check.check_balls();
  } else {
    check.check_shapes();
  }
}

}  // namespace jounce::detail
