// Finds a crushed pair's manifolds at the present state, and passes the old ones' history on to them.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "crush_samples.hpp"
#include "crushed_bodies.hpp"
#include "jounce/contact/detail/motion_bound.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Kind;
using collision::detail::Manifold;
using collision::detail::Manifolds;
using collision::detail::Piece;

/// The share of their thickness by which the shapes still overlap when drawn back.
constexpr double left_overlapping = 1e-4;
/// Of the thickness. Neighbouring manifolds share corners, and rounding must not choose between them.
constexpr double tied = 1e-6;
/// For each radian that an impact may take in a step, the share of a curve's length that may be crushed.
constexpr double curve_per_radian = 0.1;

class Redetector {
 public:
  Redetector(const ContactModel& model, const double* x, const std::map<Index, Dents>& dents,
             const AddCrushedContact& add_contact, Manifolds& found, CrushUpdate& update)
      : dents_(dents),
        model_(model),
        add_contact_(add_contact),
        pair_(*update.pair),
        bodies_(model_, pair_, x),
        a_(model_.collider(pair_.bodies[0])),
        b_(model_.collider(pair_.bodies[1])),
        thickness_(std::min(a_.thickness, b_.thickness)),
        margin_(1.5 * update.approach.reach() + standing_margin * thickness_),
        found_(found),
        out_(update) {}

  void run() {
    pair_.depths.clear();
    for (CrushZone& zone : pair_.zones) follow(zone);
    std::erase_if(pair_.zones, [](const CrushZone& zone) { return zone.leaves.empty(); });
    if (taken_.size() < a_.geometry().leaves().size() * b_.geometry().leaves().size()) discover();
  }

 private:
  /// `known` is one of the manifolds that are looked for again, if there are any.
  void search(const Retraction& shift, const CrushManifold* known = nullptr) {
    const CrushLaw& law = *bodies_.law.crush;
    const double deeper = shift.crush.norm();
    // Measured from B, so that no digits are lost far from the origin.
    const Vec3 offset = bodies_.rows[0].position() - bodies_.rows[1].position() - shift.crush - shift.passed;
    poses_ = {a_.pose(offset, bodies_.turns[0]), b_.pose(Vec3::Zero(), bodies_.turns[1])};
    collide(a_.geometry(), poses_[0], b_.geometry(), poses_[1],
            {.margin = margin_ + deeper,
             .search = 2 * margin_ + deeper,
             .whole_overlap =
                 known != nullptr ? is_spread(pair_.sides(*known)) : law.has_foam() || law.has_width(),
             .drawn_back = deeper},
            found_);
  }

  [[nodiscard]] bool has_leaves_among(const Manifold& manifold, const std::vector<LeafPair>& leaves) const {
    return std::ranges::any_of(found_.pieces_of(manifold), [&](const Piece& piece) {
      return std::ranges::find(leaves, LeafPair{piece.leaf_a, piece.leaf_b}) != leaves.end();
    });
  }

  [[nodiscard]] bool is_claimed(const Manifold& manifold) const {
    return std::ranges::any_of(
        pair_.zones, [&](const CrushZone& other) { return has_leaves_among(manifold, other.leaves); });
  }

  /// The manifold with the deepest sample, and that depth.
  [[nodiscard]] std::pair<const CrushManifold*, double> deepest_in(const CrushZone& zone) const {
    std::pair<const CrushManifold*, double> deepest{nullptr, -infinity};
    for (const CrushManifold& manifold : zone.manifolds) {
      for (const CrushSample& sample : manifold.samples) {
        if (sample.point.depth() > deepest.second + tied * thickness_)
          deepest = {&manifold, sample.point.depth()};
      }
    }
    return deepest;
  }

  /// Brings the shifts up to date, and returns them in world axes. The crush grows along the normal, and
  /// shrinks the way that it came.
  Retraction retract(CrushZone& zone) {
    const auto turn = [&] { return zone.frame == no_index ? Quat::Identity() : bodies_.turns[zone.frame]; };
    Retraction shift{turn() * zone.drawn_back.crush, turn() * zone.drawn_back.passed};
    const auto [manifold, depth] = deepest_in(zone);
    const Vec3 normal = manifold != nullptr ? manifold->normal : Vec3::Zero();
    if (!shift.bears_on(normal)) shift = {Vec3::Zero(), shift.passed + shift.crush};
    if (manifold != nullptr) {
      const double wanted = std::max(depth - left_overlapping * thickness_, 0.0);
      const double along = shift.crush.dot(normal);
      shift.crush +=
          wanted < along ? Vec3((wanted / along - 1) * shift.crush) : Vec3((wanted - along) * normal);
      zone.frame = manifold->is_flat ? static_cast<Index>(manifold->is_swapped) : no_index;
    }
    if (depth <= 0 && !shift.passed.isZero(0)) {
      search({});
      if (found_.gap > 0) shift.passed.setZero();
    }
    zone.drawn_back = {turn().conjugate() * shift.crush, turn().conjugate() * shift.passed};
    return shift;
  }

  void follow(CrushZone& zone) {
    const Retraction shift = retract(zone);
    const CrushManifold* deepest = deepest_in(zone).first;
    const Vec3 direction = deepest != nullptr ? deepest->normal : Vec3::Zero();
    search(shift, deepest);
    out_.clearance = std::min(out_.clearance, found_.clearance);

    CrushZone next{zone.drawn_back, zone.frame, {}, {}};
    handed_on_.assign(zone.manifolds.size(), 0);
    pressed_boxes_.assign(zone.manifolds.size(), {});
    for (std::size_t i = 0; i < zone.manifolds.size(); ++i) {
      for (const CrushSample& sample : zone.manifolds[i].samples) {
        if (sample.point.depth() > 0) pressed_boxes_[i].include(sample.position);
      }
    }
    for (const Manifold& manifold : found_.manifolds) {
      const bool is_own = has_leaves_among(manifold, zone.leaves) ||
                          (manifold.normal.dot(direction) > same_direction && !is_claimed(manifold));
      if (is_own && !has_leaves_among(manifold, taken_)) add(manifold, shift, zone.manifolds, next);
    }
    for (std::size_t i = 0; i < zone.manifolds.size(); ++i) {
      if (handed_on_[i] != 0) continue;
      for (const CrushSample& sample : zone.manifolds[i].samples)
        out_.unclaimed += stored_energy(pair_.sides(zone.manifolds[i]), sample.point);
    }
    for (const LeafPair& leaves : zone.leaves) {
      if (!(shift.crush + shift.passed).isZero(0) && std::ranges::find(taken_, leaves) == taken_.end())
        note(leaves, next);
    }
    taken_.insert(taken_.end(), next.leaves.begin(), next.leaves.end());
    if (!next.manifolds.empty() && !zone.manifolds.empty())
      next.manifolds.front().ploughing = zone.manifolds.front().ploughing;
    zone = std::move(next);
  }

  void discover() {
    search({});
    if (pair_.zones.empty()) out_.clearance = found_.clearance;
    const std::size_t known = pair_.zones.size();
    for (const Manifold& manifold : found_.manifolds) {
      if (has_leaves_among(manifold, taken_)) continue;
      const auto fresh = std::span(pair_.zones).subspan(known);
      const auto alike = std::ranges::find_if(fresh, [&](const CrushZone& zone) {
        return has_leaves_among(manifold, zone.leaves) ||
               zone.manifolds.front().normal.dot(manifold.normal) > same_direction;
      });
      add(manifold, {}, {}, alike != fresh.end() ? *alike : pair_.zones.emplace_back());
    }
  }

  static void note(const LeafPair& leaves, CrushZone& zone) {
    if (std::ranges::find(zone.leaves, leaves) == zone.leaves.end()) zone.leaves.push_back(leaves);
  }

  [[nodiscard]] CrushSampling sampling_of(const Manifold& found, const CrushSides& sides,
                                          const Retraction& shift) const {
    CrushSampling sampling{sides, shift.along(found.normal), bodies_.width_axis(sides, found.normal),
                           thickness_};
    const Piece& piece = found_.pieces_of(found).front();
    const std::array leaves{a_.geometry().place(piece.leaf_a, poses_[0]),
                            b_.geometry().place(piece.leaf_b, poses_[1])};
    if (found_.manifolds.size() > 1 && has_foam(sides)) {
      sampling.is_buried = [this, &piece](std::size_t side, const Vec3& position, bool is_on_face) {
        const Collider& own = side == 0 ? a_ : b_;
        return own.geometry().leaves().size() > 1 &&
               collision::detail::is_buried(own.geometry(), side == 0 ? piece.leaf_a : piece.leaf_b,
                                            bodies_.to_body(side, position) + own.centre, is_on_face);
      };
    }
    for (const std::size_t side : {0U, 1U}) {
      const Kind kind = leaves[side].leaf->kind;
      if ((kind != Kind::cylinder && kind != Kind::capsule) || (side == 0 ? found.b : found.a).straight < 2)
        continue;
      // Its side is counted once, however many faces its end lies on.
      const auto has_its_side = [&](const Manifold& earlier) {
        const Piece& own = found_.pieces_of(earlier).front();
        return (side == 0 ? own.leaf_a == piece.leaf_a : own.leaf_b == piece.leaf_b) &&
               earlier.normal.dot(found.normal) > same_direction;
      };
      if (found.extent != collision::detail::Extent::line &&
          std::any_of(&std::as_const(found_.manifolds).front(), &found, has_its_side))
        continue;
      sampling.rod = leaves[side];
      sampling.is_rod_b = side == 1;
    }
    return sampling;
  }

  void add(const Manifold& found, const Retraction& shift, const std::vector<CrushManifold>& old,
           CrushZone& zone) {
    CrushManifold& manifold = zone.manifolds.emplace_back();
    // A crush that turns round a corner stays on the curve that it began on.
    const auto pressed =
        std::ranges::find_if(old, [](const CrushManifold& one) { return one.deepest().point.depth() > 0; });
    manifold.faces = pressed != old.end() ? pressed->faces : faces_toward(bodies_.turns, found.normal);
    manifold.normal = found.normal;
    const CrushSides sides = pair_.sides(manifold);
    for (const Piece& piece : found_.pieces_of(found)) note({piece.leaf_a, piece.leaf_b}, zone);
    CrushedSprings springs;
    for (const AreaSample& at : crush_samples(found_, found, sampling_of(found, sides, shift))) {
      CrushSample& sample = manifold.samples.emplace_back(
          CrushSample{{.weight = at.weight, .area = at.area}, at.position, at.pressed_width, at.strip_width});
      persist(sample, at.depth, found, sides, old);
      add_spring(sample, sides, found.normal, springs);
    }
    const NewContact& contact = add_contact_(found, springs);
    manifold.ordinal = contact_count_++;
    manifold.is_swapped = contact.body_a == pair_.bodies[1];
    manifold.is_flat = contact.layout.form == Form::flat;
    manifold.radius = contact.radius;
    for (std::size_t side = 0; side < 2; ++side) {
      if (sides[side] != nullptr && manifold.deepest().point.depth() > 0) read_depth(found, manifold, side);
    }
  }

  void add_spring(const CrushSample& sample, const CrushSides& sides, const Vec3& normal,
                  CrushedSprings& springs) {
    const CrushPoint& point = sample.point;
    const CrushApproach& approach = out_.approach;
    const double closing = std::max(-normal.dot(bodies_.velocity_at(sample.position)), 0.0);
    // Off a round or a spinning surface, a sample's own speed does not tell all.
    const double further = approach.time * std::max(closing, 0.1 * approach.speed) + approach.accel_margin;
    const bool is_live = point.depth() + further > point.dent();
    const double stiffness = stiffest(sides, point, is_live ? std::min(further, 0.1 * bodies_.size) : 0);
    springs.points.push_back({{sample.position, point.depth(), point.weight}, point.dent(), stiffness});
    if (!is_live) return;
    springs.live_stiffness += stiffness;
    springs.live_damper += damper_of(sides, point, bodies_.law.damping.value_or(0));
    const double share = model_.tolerances.lone_impact_phase * curve_per_radian;
    for (const CrushCurve* curve : sides) {
      if (curve != nullptr) out_.step_rate = std::max(out_.step_rate, closing / (share * curve->end()));
    }
  }

  /// Along the normal; 0 for a plane.
  [[nodiscard]] double width_of(std::size_t side, const Vec3& normal) const {
    const Geometry& geometry = (side == 0 ? a_ : b_).geometry();
    const Quat to_x =
        Quat((Mat3() << normal, normal.unitOrthogonal(), normal.cross(normal.unitOrthogonal())).finished())
            .conjugate();
    return geometry.is_plane() ? 0 : geometry.bounds({Vec3::Zero(), to_x * bodies_.turns[side]}).size().x();
  }

  void read_depth(const Manifold& found, const CrushManifold& manifold, std::size_t side) {
    CrushDepth depth;
    for (const CrushSample& sample : manifold.samples) {
      // A face that turns in a dent gives its samples new depths with no force, so only those that bear
      // count.
      const CrushPoint& point = sample.point;
      if (point.depth() <= point.dent()) continue;
      depth.now = std::max(depth.now, point.crush[side]);
      if (point.crush[side] >= point.memory[side].deepest - tied * thickness_)
        depth.permanent = std::max(depth.permanent, point.memory[side].dent);
    }
    const bool is_of_pair = bodies_.law.crush->is_of_pair;
    out_.overrun = std::max(out_.overrun, depth.now - pair_.sides(manifold)[side]->end());
    if (depth.now > (side == 0 ? a_ : b_).thickness &&
        depth.now > width_of(side, found.normal) + (is_of_pair ? width_of(1 - side, found.normal) : 0))
      out_.is_through = true;
    if (side == 1) pair_.depths.emplace_back(pair_.bodies[1], depth);
    if (side == 1 && !is_of_pair) return;
    for (const Piece& piece : found_.pieces_of(found))
      pair_.depths.emplace_back(a_.owner(pair_.bodies[0], piece.leaf_a), depth);
  }

  [[nodiscard]] std::pair<const CrushManifold*, const CrushSample*> nearest_pressed(
      const Vec3& position, double depth, const Vec3& normal, const std::vector<CrushManifold>& old) {
    std::pair<const CrushManifold*, const CrushSample*> nearest{};
    double least = square(bodies_.size + 2 * depth);
    // The last sample's manifold is likely the one, and then rules most others out by their boxes.
    const std::size_t first = last_source_;
    for (std::size_t turn = 0; turn < old.size() && depth > 0; ++turn) {
      const std::size_t i = (first + turn) % old.size();
      const Aabb& box = pressed_boxes_[i];
      if ((box.low - position).cwiseMax(position - box.high).cwiseMax(0).squaredNorm() >= least ||
          old[i].normal.dot(normal) < Retraction::same_way)
        continue;
      for (const CrushSample& other : old[i].samples) {
        const double distance = (other.position - position).squaredNorm();
        if (distance >= least - square(tied * thickness_) || other.point.depth() <= 0) continue;
        least = distance;
        nearest = {&old[i], &other};
        last_source_ = i;
      }
    }
    return nearest;
  }

  /// A sample that overlaps stands as far back from its deepest crush as the nearest old one did, so the
  /// force goes on without a jump. Any other asks the bodies' dents.
  void persist(CrushSample& sample, double depth, const Manifold& found, const CrushSides& sides,
               const std::vector<CrushManifold>& old) {
    const Vec3& normal = found.normal;
    const auto [source, nearest] = nearest_pressed(sample.position, depth, normal, old);
    const bool is_out_of_reach = is_spread(sides) && depth < -margin_;
    // Any other sample stands for what is round it too.
    const bool is_one_place = is_spread(sides) && found.extent == collision::detail::Extent::face;
    CrushPoint& point = sample.point;
    for (std::size_t side = 0; side < 2; ++side) {
      if (sides[side] == nullptr) continue;
      point.share[side] = sides[side]->share_for(sample.pressed_width);
      if (is_out_of_reach) continue;
      if (nearest != nullptr) {
        const CrushPoint& before = nearest->point;
        const double deeper =
            (depth - before.depth()) * std::clamp(before.crush[side] / before.depth(), 0.0, 1.0);
        point.crush[side] = before.crush[side] + deeper;
        if (before.weight > 0) point.share[side] = before.share[side];
        // Samples that are spread anew over what is pressed are other points of it.
        point.memory[side] = is_spread(sides) ? sides[side]->after(before.memory[side].deepest + deeper)
                                              : sides[side]->deepened(before.memory[side], deeper);
      } else if (const auto dents = dents_.find(pair_.bodies[side]); dents != dents_.end()) {
        const Vec3 position = bodies_.to_body(side, sample.position + (side == 0 ? depth : 0) * normal);
        const Vec3 outward = bodies_.turns[side].conjugate() * (side == 0 ? normal : Vec3(-normal));
        point.memory[side] = sides[side]->after(dents->second.deepest(
            pair_.dent_kind, position, outward, (is_one_place ? Dents::steep_walls : 1) * bodies_.size));
      }
    }
    // No force has worked through this change, so it is not plastic work.
    advance(sides, point, depth);
    if (source != nullptr) handed_on_[static_cast<std::size_t>(source - old.data())] = 1;
  }

  const std::map<Index, Dents>& dents_;
  const ContactModel& model_;
  const AddCrushedContact& add_contact_;
  CrushPair& pair_;
  CrushedBodies bodies_;
  const Collider& a_;
  const Collider& b_;
  double thickness_;
  double margin_;
  Manifolds& found_;
  std::array<Pose, 2> poses_;  ///< Of the last search.
  std::vector<LeafPair> taken_;
  // For each old manifold of the zone that is being followed.
  std::vector<std::uint8_t> handed_on_;
  std::vector<Aabb> pressed_boxes_;
  std::size_t last_source_ = 0;
  Index contact_count_ = 0;
  CrushUpdate& out_;
};

}  // namespace

void redetect(const ContactModel& model, const double* x, const std::map<Index, Dents>& dents,
              const AddCrushedContact& add_contact, Manifolds& scratch, CrushUpdate& update) {
  Redetector(model, x, dents, add_contact, scratch, update).run();
}

}  // namespace jounce::detail
