// The narrow phase of one pair, and whether it needs one. It runs on any thread.
#include <algorithm>
#include <cmath>

#include "detection.hpp"
#include "jounce/collision/detail/queries.hpp"
#include "jounce/contact/detail/contact_geometry.hpp"
#include "jounce/dynamics/detail/mechanism_element.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Manifold;
using collision::detail::Manifolds;
using collision::detail::Piece;

/// The widest contact margin, as a fraction of the thickness. A manifold built farther off would be out of
/// date by the touch, so the step is limited instead.
constexpr double widest_margin = 0.25;
/// The energy by which a rebuilt contact may differ, as a fraction of the error that the ledger may have.
constexpr double unnoticed_jump = 0.05;
/// An impact keeps its features until the pair has shifted by this fraction of its size.
constexpr double longest_keep = 0.2;

class PairCheck {
 public:
  PairCheck(const DetectionStage& stage, Index index, double lookahead_time, double horizon, PairChunk& out)
      : stage_(stage),
        model_(stage.model),
        index_(index),
        pair_(stage.detection.pairs[index]),
        time_(lookahead_time),
        horizon_(horizon),
        out_(out),
        collider_a_(model_.collider(pair_.a)),
        collider_b_(model_.collider(pair_.b)),
        a_(stage.rows.body(pair_.a)),
        b_(stage.rows.body(pair_.b)),
        bound_a_(stage.detection.motion[pair_.a]),
        bound_b_(stage.detection.motion[pair_.b]),
        offset_(b_.position() - a_.position()),
        thickness_(pair_thickness(model_, pair_)),
        path_lengths_(bound_a_.path_length + bound_b_.path_length) {}

  void check_balls() {
    const double distance = offset_.norm();
    Preload* preload = stage_.detection.preload(index_);
    const double radius_a = collider_a_.ball_radius + (preload != nullptr ? preload->overlap : 0);
    const double gap = distance - radius_a - collider_b_.ball_radius;
    const double closing = distance > 0 ? (a_.velocity() - b_.velocity()).dot(offset_) / distance : 0;
    const double standing = standing_margin * thickness_;
    const double near =
        time_ * std::max(closing, 0.0) + bound_a_.accel_margin + bound_b_.accel_margin + standing;
    const bool has_contact = pair_.first_contact != no_index;
    const bool needs_contact = gap < (has_contact ? 2 * near : near);
    // Keeping a contact too long costs only time.
    pair_.recheck_at =
        needs_contact ? bound_a_.ahead + bound_b_.ahead + 4 * standing - gap : path_lengths_ + gap - standing;
    if (!needs_contact && preload != nullptr && gap > 2 * preload->reach(0)) preload->release();
    if (needs_contact == has_contact) return;
    const Index first = count_of(out_.new_contacts.contacts);
    if (needs_contact) {
      add_sphere_contact(pair_context(pair_.a, 0), radius_a, collider_b_.ball_radius, out_.new_contacts);
    }
    out_.changes.push_back({index_, first, count_of(out_.new_contacts.contacts) - first, false});
  }

  void check_shapes() {
    PairCache& cache = stage_.detection.pair_caches[pair_.cache];
    const Quat back = a_.orientation().conjugate();
    Vec3 position = back * offset_;
    Eigen::Vector4d attitude = 2 * (back * b_.orientation()).coeffs();
    const Vec3 velocity = b_.velocity() - a_.velocity();
    const double drift = bound_a_.accel_margin + bound_b_.accel_margin;
    double speed = velocity.norm() + bound_a_.turning + bound_b_.turning;
    plane_ = plane_under(position, time_ * speed + drift);
    if (plane_) {
      // Sliding over a plane, or spinning on it, changes no contact.
      const Vec3 normal = a_.orientation() * plane_->normal;
      position = plane_->normal.dot(position) * plane_->normal;
      attitude << b_.orientation().conjugate() * normal, 0;
      speed = std::abs(normal.dot(velocity)) +
              a_.spin().cross(normal).norm() * (offset_.norm() + collider_b_.outer_radius) +
              b_.spin().cross(normal).norm() * collider_b_.core_radius;
    }
    const double reach = time_ * speed + drift;

    double moved =
        (position - cache.position).norm() + collider_b_.core_radius * (attitude - cache.attitude).norm();
    moved = std::max(moved, path_lengths_ - cache.path_lengths);
    bool has_contacts = pair_.first_contact != no_index;
    if (moved + reach > cache.clearance || (moved > cache.reuse && !still_holds(moved, cache))) {
      if (path_lengths_ >= cache.next_flight && speed_limits_step(cache, has_contacts, speed) &&
          flies_clear(cache, has_contacts, speed))
        return;
      has_contacts = detect(reach, moved, cache);
      cache.position = position;
      cache.attitude = attitude;
      // Contacts that were not found on the plane hold for one step only.
      if (plane_ && plane_->room == 0) cache.reuse = cache.longest_reuse = 0;
      moved = 0;
    }
    pair_.recheck_at = path_lengths_ + std::min(std::min(cache.reuse, cache.clearance) - moved,
                                                plane_ ? plane_->room : infinity);
    limit_step(cache, has_contacts, speed, reach, cache.clearance - moved);
  }

  /// What is crushed changes with the depth, so the narrow phase runs whenever the two have moved.
  [[gnu::noinline]] void check_crushed(CrushPair& crush) {
    PairCache& cache = stage_.detection.pair_caches[pair_.cache];
    const double speed = (b_.velocity() - a_.velocity()).norm() + bound_a_.turning + bound_b_.turning;
    const CrushApproach approach{time_, speed, bound_a_.accel_margin + bound_b_.accel_margin};
    CrushUpdate& update = out_.crushed.emplace_back(CrushUpdate{&crush, index_, approach});
    const double* x = stage_.rows.x.data();
    press_in(model_.contact_view, stage_.contacts.store, pair_.first_contact, x, update);
    const Index first = count_of(out_.new_contacts.contacts);
    const auto add = [&](const Manifold& manifold, const CrushedSprings& springs) -> const NewContact& {
      Validity unused;
      add_contacts_of(manifold, infinity, infinity, first, unused, &springs);
      return out_.new_contacts.contacts.back();
    };
    out_.force_shares.clear();
    redetect(model_.contact_view, x, stage_.crush.dents, std::cref(add), out_.manifolds, update);
    const bool has_contacts = replace_contacts(first, false, cache);
    cache.is_exact = true;
    pair_.recheck_at = std::nextafter(path_lengths_ + (crush.zones.empty() ? update.clearance : 0), infinity);
    limit_step(cache, has_contacts, speed, approach.reach(), update.clearance);
  }

 private:
  /// In A's axes, from its centre of mass.
  struct Plane {
    Vec3 normal;
    double height;
    double room;  ///< How far B may slide on it.
  };

  /// A itself if it is a plane, or else the face of a box that B lies wholly over, with `reach` to spare.
  [[nodiscard]] std::optional<Plane> plane_under(const Vec3& position, double reach) const {
    if (collider_a_.thickness == infinity) return Plane{Vec3::UnitZ(), 0, infinity};
    if (collider_a_.box_half_size.maxCoeff() <= collider_b_.outer_radius) return {};
    Vec3 beyond = (position + collider_a_.centre).cwiseAbs() - collider_a_.box_half_size;
    int axis = 0;
    if (beyond.maxCoeff(&axis) <= 0) return {};
    beyond[axis] = -infinity;
    const double room = -beyond.maxCoeff() - collider_b_.outer_radius - preload_reach();
    if (room <= reach) return {};
    const Vec3 normal = std::copysign(1.0, position[axis] + collider_a_.centre[axis]) * Vec3::Unit(axis);
    return Plane{normal, collider_a_.box_half_size[axis] - normal.dot(collider_a_.centre), room};
  }

  [[nodiscard]] double size() const { return std::min(collider_a_.size, collider_b_.size); }

  [[nodiscard]] double preload_reach() const {
    const Preload* preload = stage_.detection.preload(index_);
    return preload != nullptr ? preload->reach(collider_b_.core_radius) : 0;
  }

  /// Measured from B, so that no digits are lost far from the origin.
  void collide_at(const Vec3& offset, const Quat& orientation,
                  const collision::detail::CollideOptions& options) {
    const Pose X_WB = collider_b_.pose(Vec3::Zero(), orientation);
    if (plane_ && collider_a_.thickness != infinity) {
      static const Shape plane = Shape::plane();
      const Vec3& normal = plane_->normal;
      // A half turn about their bisector takes z to the normal.
      const Vec3 bisector = normal.z() < 0 ? Vec3::UnitX() : Vec3((normal + Vec3::UnitZ()).normalized());
      const Pose X_WP{a_.orientation() * (plane_->height * normal) - offset,
                      a_.orientation() * Quat(0, bisector.x(), bisector.y(), bisector.z())};
      collide(plane.geometry(), X_WP, collider_b_.geometry(), X_WB, options, out_.manifolds);
      // Otherwise B may have a part on the far side of the box.
      if (out_.manifolds.gap > -widest_margin * thickness_) return;
      plane_->room = 0;
    }
    collide(collider_a_.geometry(), collider_a_.pose(-offset, a_.orientation()), collider_b_.geometry(), X_WB,
            options, out_.manifolds);
  }

  void find_manifolds(const collision::detail::CollideOptions& options) {
    Vec3 offset = offset_;
    Quat orientation = b_.orientation();
    Preload* preload = stage_.detection.preload(index_);
    if (preload != nullptr) {
      const Vec3& turn = preload->turn;
      offset += preload->shift;
      orientation = (Quat(2, turn.x(), turn.y(), turn.z()) * orientation).normalized();
    }
    collide_at(offset, orientation, options);
    if (preload == nullptr || out_.manifolds.gap <= 2 * preload_reach() || preload_reach() == 0) return;
    preload->release();
    find_manifolds(options);
  }

  [[nodiscard]] PairContext pair_context(Index body_a, double margin) const {
    const Index law = model_.law_between(body_a, pair_.b);
    const ContactLaw& own = model_.whole.laws.laws[law];
    return {body_a,
            pair_.b,
            b_.position() - stage_.rows.body(body_a).position(),
            b_.spin() - a_.spin(),
            thickness_,
            margin,
            law,
            &own,
            own.static_friction,
            own.kinetic_friction,
            model_.conveys(body_a) || model_.conveys(pair_.b),
            own.is_automatic ? stiffness_share(model_, stage_.detection.stiffness_shares, pair_) : 1};
  }

  /// A floor of flush bodies may have a law for each.
  [[nodiscard]] bool may_be_foundation() const {
    const auto is_foundation = [&](Index body) {
      return model_.whole.laws.laws[model_.law_between(body, pair_.b)].law == Law::foundation;
    };
    return model_.whole.laws.has_foundation &&
           (is_foundation(pair_.a) || std::ranges::any_of(collider_a_.leaf_bodies, is_foundation));
  }

  /// A mesh is searched only as deep as its points are now, or as the pair has moved since.
  void recall_contacts(const PairCache& cache, double moved, collision::detail::CollideOptions& options) {
    if (cache.clearance != -infinity || pair_.first_contact != no_index) options.shift = moved;
    double depth = 0;
    out_.earlier.clear();
    for (Index slot = pair_.first_contact; slot != no_index;
         slot = stage_.contacts.store.contact(slot).next) {
      const ContactGeometry contact(stage_.contacts.store, slot, stage_.rows.x.data());
      ContactGeometry::Point tip = contact.deepest();
      if (!(tip.depth > 0)) tip = {contact.centre, 0, 0, 0};
      depth = std::max(depth, tip.depth);
      const bool is_swapped = stage_.contacts.store.body_b(slot) != pair_.b;
      const Vec3 origin = contact.b.position() - b_.position();
      const double to_surface = (is_swapped ? tip.depth : 0) - contact.columns[column::radius];
      out_.earlier.push_back({origin + contact.centre, (is_swapped ? -1 : 1) * contact.normal,
                              origin + tip.arm + to_surface * contact.normal, tip.depth});
    }
    if (pair_.first_contact == no_index && preload_reach() > 0) {
      // The load came on from where the bodies are, so the contacts there are the earlier ones.
      collide_at(offset_, b_.orientation(), options);
      for (const Manifold& manifold : out_.manifolds.manifolds) {
        const auto& tip = deepest_of(out_.manifolds.points_of(manifold));
        out_.earlier.push_back({tip.position, manifold.normal, tip.position, tip.depth});
      }
      depth = preload_reach();
    }
    options.known_overlap = 1.25 * std::max(depth, cache.depth) + standing_margin * thickness_;
    options.earlier = out_.earlier;
    if (collider_a_.geometry().leaves().size() == 1 && collider_b_.geometry().leaves().size() == 1)
      options.near = &stage_.detection.near_nodes[pair_.cache];
    options.velocity = b_.velocity() - a_.velocity_at(offset_);
    options.spin = b_.spin() - a_.spin();
    if (!has_fixed_step(model_))
      options.band = 2 * std::max(model_.tolerances.unsampled_travel, standing_margin) * thickness_;
  }

  void limit_step(const PairCache& cache, bool has_contacts, double speed, double reach, double room) {
    const Tolerances& tolerances = model_.tolerances;
    double rate = 0;
    if (reach > room) {
      const double unsampled = tolerances.unsampled_travel * thickness_ * lookahead_steps;
      rate = reach / std::max(room, unsampled) / horizon_;
    }
    if (has_contacts) rate = std::max(rate, speed / contact_travel(cache));
    out_.travel_rate = std::max(out_.travel_rate, rate);
  }

  /// How far a pair with contacts may shift in a step.
  [[nodiscard]] double contact_travel(const PairCache& cache) const {
    const double travel = model_.tolerances.travel * size();
    // Curvature that the kernel does not follow needs a new narrow phase before its error grows.
    return cache.is_exact ? travel : std::clamp(2 * cache.reuse, 0.1 * travel, travel);
  }

  /// Whether the pair's speed alone, whatever its direction, could shorten the next step.
  [[nodiscard]] bool speed_limits_step(const PairCache& cache, bool has_contacts, double speed) const {
    const double allowed = has_contacts ? contact_travel(cache)
                                        : std::min(model_.tolerances.travel * size(),
                                                   widest_margin * thickness_ / lookahead_steps);
    return speed * horizon_ > allowed && !has_fixed_step(model_);
  }

  [[nodiscard]] bool has_point_within(double gap) const {
    const ContactStore& store = stage_.contacts.store;
    for (Index slot = pair_.first_contact; slot != no_index; slot = store.contact(slot).next) {
      if (ContactGeometry(store, slot, stage_.rows.x.data()).deepest().depth > -gap) return true;
    }
    return false;
  }

  /// If the time of impact is still far off, removes the pair's contacts, limits the step by that time, and
  /// returns true.
  [[gnu::noinline]] bool flies_clear(PairCache& cache, bool has_contacts, double speed) {
    // The acceleration margins bound every deviation from constant velocity.
    const collision::detail::Leeway leeway{
        2 * standing_margin * thickness_,
        2 * (bound_a_.accel_margin + bound_b_.accel_margin) / square(time_)};
    if (has_point_within(leeway.margin) || preload_reach() > 0) return false;
    // Contacts handle the final approach. Dropping existing ones takes twice the time, for hysteresis.
    const double least = (has_contacts ? 2 : 1) * widest_margin * thickness_ / speed;
    const double apart = collision::detail::time_apart(
        collider_a_.geometry(),
        {collider_a_.pose(-offset_, a_.orientation()), a_.velocity(), a_.spin(), collider_a_.centre},
        collider_b_.geometry(),
        {collider_b_.pose(Vec3::Zero(), b_.orientation()), b_.velocity(), b_.spin(), collider_b_.centre},
        std::max(time_, least), leeway);
    if (!(apart >= least)) {
      // The search is costly, so each failure doubles the wait for the next.
      cache.flight_wait = std::min(2 * cache.flight_wait + speed * horizon_ / 2, size());
      cache.next_flight = path_lengths_ + cache.flight_wait;
      return false;
    }
    cache.flight_wait = 0;
    if (apart < time_) out_.travel_rate = std::max(out_.travel_rate, lookahead_steps / apart);
    if (has_contacts) {
      out_.changes.push_back({index_, count_of(out_.new_contacts.contacts), 0, false});
      if (!collider_a_.leaf_bodies.empty()) stage_.detection.force_shares[pair_.cache].clear();
      cache.clearance = 0;
      cache.reuse = infinity;
    }
    pair_.recheck_at = -infinity;
    return true;
  }

  /// After a displacement s, cached features give a depth error of about s^2 / size at most.
  [[nodiscard]] double reuse_at(double gap) const {
    return std::max(std::sqrt(model_.tolerances.feature_error * std::abs(gap) * size()), 1e-5 * size());
  }

  /// A corner on a face has no such error, and most other features have far less. Measuring it takes a
  /// fraction of the time of a new manifold. If it is small, the contact is kept for another stretch.
  bool still_holds(double moved, PairCache& cache) {
    if (moved >= cache.longest_reuse) return false;
    const ContactGeometry contact(stage_.contacts.store, pair_.first_contact, stage_.rows.x.data());
    const double depth = contact.deepest().depth;
    const double setback = stage_.contacts.store.contact(pair_.first_contact).setback;
    find_manifolds({.margin = 2 * std::abs(depth + setback), .gap_only = true});
    const double gap = out_.manifolds.gap;
    if (!(std::abs(depth + setback + gap) <= model_.tolerances.feature_error / 2 * std::abs(depth)))
      return false;
    cache.reuse = std::min(moved + reuse_at(gap), cache.longest_reuse);
    return true;
  }

  /// The narrow phase. Returns whether there are contacts now.
  bool detect(double reach, double moved, PairCache& cache) {
    const double standing = standing_margin * thickness_;
    const double wanted = 1.5 * reach + 2 * standing;
    const double margin = has_fixed_step(model_) ? wanted : std::min(wanted, widest_margin * thickness_);
    collision::detail::CollideOptions options{
        .margin = margin, .search = std::max(4 * reach, size()), .whole_overlap = may_be_foundation()};
    const bool has_mesh = collider_a_.geometry().has_mesh() || collider_b_.geometry().has_mesh();
    if (has_mesh) recall_contacts(cache, moved, options);
    find_manifolds(options);
    const Manifolds& found = out_.manifolds;
    const Index first = count_of(out_.new_contacts.contacts);
    Validity validity;
    out_.force_shares.clear();
    bool is_hiding = false;
    out_.supports.are_found = false;
    for (const Manifold& manifold : found.manifolds) {
      if (is_on_covered_tyre(stage_, pair_, found, manifold)) {
        is_hiding = true;
      } else if (is_at_lip(stage_, pair_, out_.supports, found, manifold)) {
        validity.clearance = std::min(validity.clearance, -deepest_of(found.points_of(manifold)).depth);
      } else {
        add_contacts_of(manifold, margin, reach, first, validity);
      }
    }
    cache.kept_for += moved;
    cache.depth = -found.gap;
    // Shapes that are flush at an edge have no point and no gap. The lower bound avoids checking them at
    // every step.
    cache.clearance = std::max(std::min(found.clearance, validity.clearance), 1e-2 * standing);
    const bool has_contacts = replace_contacts(first, options.whole_overlap, cache);
    cache.path_lengths = validity.has_world_axis ? path_lengths_ : infinity;
    cache.is_exact = validity.exact;
    const Tolerances& tolerances = model_.tolerances;
    const double farthest = std::clamp(std::sqrt(tolerances.feature_error) * validity.narrowest / 2,
                                       1e-5 * size(), std::max(0.02, tolerances.travel) * size());
    cache.reuse = has_contacts ? std::min(reuse_at(found.gap), farthest) : infinity;
    const bool is_brief = validity.one_step || is_hiding;
    if (is_brief) cache.reuse = 1e-9 * size();
    // The gap tells only of the deepest contact, and not of where it acts. So none is kept for longer than
    // one in the hardest impact is.
    const bool gap_tells =
        validity.exact && !has_mesh && !is_brief && out_.new_contacts.contacts.size() == first + 1;
    cache.longest_reuse = gap_tells ? std::min(reuse_at(tolerances.impact_overlap * size()), farthest) : 0;
    return has_contacts;
  }

  /// The pair's new contacts begin at `first`. Returns whether it has any contacts afterwards.
  bool replace_contacts(Index first, bool has_cells, PairCache& cache) {
    // A foundation's cells are cut anew as the overlap grows, which its law requires and is no jump.
    const PersistenceLimits limits{thickness_,
                                   (has_cells ? 5 : 1) * unnoticed_jump * model_.tolerances.ledger_warning,
                                   cache.kept_for < longest_keep * size(), model_.scenario.gravity.norm()};
    const Succession succession = persist_contacts(stage_.contacts.store, pair_.first_contact,
                                                   stage_.rows.x.data(), first, limits, out_.new_contacts);
    cache.clearance = std::min(cache.clearance, succession.clearance);
    if (succession.keeps_old) return true;
    const Index count = count_of(out_.new_contacts.contacts) - first;
    cache.kept_for = 0;
    if (!collider_a_.leaf_bodies.empty()) stage_.detection.force_shares[pair_.cache] = out_.force_shares;
    out_.rebuild_error.sum += succession.gain;
    out_.rebuild_error.largest.offer(std::abs(succession.gain), pair_.a, pair_.b);
    if (count > 0 || pair_.first_contact != no_index) out_.changes.push_back({index_, first, count, false});
    return count > 0;
  }

  void add_contacts_of(const Manifold& manifold, double margin, double reach, Index first_of_pair,
                       Validity& validity, const CrushedSprings* crushed = nullptr) {
    const Manifolds& found = out_.manifolds;
    const auto pieces = found.pieces_of(manifold);
    const auto body_of = [&](const Piece& piece) {
      return model_.collider(pair_.a).owner(pair_.a, piece.leaf_a);
    };
    PairContext bodies = pair_context(body_of(*std::ranges::max_element(pieces, {}, &Piece::share)), margin);
    bodies.reach = reach;
    bodies.crushed = crushed;
    bodies.tyre = model_.tyre(hub_of(model_, pair_));
    const bool spans_bodies = pieces.size() > 1 && !collider_a_.leaf_bodies.empty();
    if (spans_bodies) {
      bodies.static_friction = bodies.kinetic_friction = 0;
      for (const Piece& piece : pieces) {
        const ContactLaw& law = *pair_context(body_of(piece), 0).law;
        bodies.static_friction += piece.share * law.static_friction;
        bodies.kinetic_friction += piece.share * law.kinetic_friction;
      }
    }
    const Index first = count_of(out_.new_contacts.contacts);
    add_contacts(found, manifold, bodies, first_of_pair, out_.new_contacts, validity);
    if (!spans_bodies) return;
    for (const Piece& piece : pieces) {
      out_.force_shares.push_back(
          {first - first_of_pair, count_of(out_.new_contacts.contacts) - first, body_of(piece), piece.share});
    }
  }

  const DetectionStage& stage_;
  const IslandModel& model_;
  Index index_;
  Pair& pair_;
  double time_;
  double horizon_;
  PairChunk& out_;
  const Collider& collider_a_;
  const Collider& collider_b_;
  RigidState a_;
  RigidState b_;
  const MotionBound& bound_a_;
  const MotionBound& bound_b_;
  Vec3 offset_;
  double thickness_;
  double path_lengths_;
  std::optional<Plane> plane_;
};

}  // namespace

void check_pair(const DetectionStage& stage, Index index, double lookahead_time, double horizon,
                PairChunk& out) {
  if (!stage.mechanism.parted.empty() &&
      is_kept_apart(stage.model.mechanism, stage.mechanism, stage.detection.pairs[index].a,
                    stage.detection.pairs[index].b))
    return;
  PairCheck check(stage, index, lookahead_time, horizon, out);
  const Index cache = stage.detection.pairs[index].cache;
  if (cache == no_index) {
    check.check_balls();
  } else if (cache < stage.crush.pairs.size() && stage.crush.pairs[cache].law != no_index) {
    check.check_crushed(stage.crush.pairs[cache]);
  } else {
    check.check_shapes();
  }
}

}  // namespace jounce::detail
