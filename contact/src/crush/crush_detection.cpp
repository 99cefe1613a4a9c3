// Finds a crushed pair's manifolds at the present state, and passes the old ones' history on to them.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include "../manifold_spring.hpp"
#include "jounce/contact/detail/crush_manifold.hpp"
#include "jounce/contact/detail/crush_samples.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Kind;
using collision::detail::Manifold;
using collision::detail::Manifolds;
using collision::detail::Piece;
using collision::detail::Surface;

/// The share of their thickness by which the shapes still overlap when drawn back.
constexpr double left_overlapping = 1e-4;
/// Of the thickness. Neighbouring manifolds share corners, and rounding must not choose between them.
constexpr double tied = 1e-6;
constexpr double flattest_round = 4;  ///< A radius, over the size of the smaller body.

class Redetector {
 public:
  Redetector(const ContactModel& model, const double* x, const std::map<Index, Dents>& dents, CrushPair& pair,
             double reach, Manifolds& found)
      : dents_(dents),
        model_(model),
        pair_(pair),
        bodies_(model_, pair, x),
        a_(model_.collider(pair.bodies[0])),
        b_(model_.collider(pair.bodies[1])),
        thickness_(std::min(a_.thickness, b_.thickness)),
        margin_(1.5 * reach + standing_margin * thickness_),
        found_(found) {}

  Redetection run() {
    for (CrushContact& contact : pair_.contacts) follow(contact);
    std::erase_if(pair_.contacts, [](const CrushContact& contact) { return contact.leaves.empty(); });
    if (taken_.size() < a_.geometry().leaves().size() * b_.geometry().leaves().size()) discover();
    return out_;
  }

 private:
  /// `known` is one of the manifolds that are looked for again, if there are any.
  void search(const Retraction& shift, const CrushManifold* known = nullptr) {
    const CrushLaw& law = *bodies_.law().crush;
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
        pair_.contacts, [&](const CrushContact& other) { return has_leaves_among(manifold, other.leaves); });
  }

  /// The manifold with the deepest sample, and that depth.
  [[nodiscard]] std::pair<const CrushManifold*, double> deepest_in(const CrushContact& contact) const {
    std::pair<const CrushManifold*, double> deepest{nullptr, -infinity};
    for (const CrushManifold& manifold : contact.manifolds) {
      for (const CrushContactPoint& sample : manifold.samples) {
        if (sample.point.depth() > deepest.second + tied * thickness_)
          deepest = {&manifold, sample.point.depth()};
      }
    }
    return deepest;
  }

  /// Brings the shifts up to date, and returns them in world axes. The crush grows along the normal, and
  /// shrinks the way that it came.
  Retraction retract(CrushContact& contact) {
    const auto turn = [&] {
      return contact.frame == no_index ? Quat::Identity() : bodies_.turns[contact.frame];
    };
    Retraction shift{turn() * contact.drawn_back.crush, turn() * contact.drawn_back.passed};
    const auto [manifold, depth] = deepest_in(contact);
    const Vec3 normal = manifold != nullptr ? bodies_.normal(*manifold) : Vec3::Zero();
    if (!shift.bears_on(normal)) shift = {Vec3::Zero(), shift.passed + shift.crush};
    if (manifold != nullptr) {
      const double wanted = std::max(depth - left_overlapping * thickness_, 0.0);
      const double along = shift.crush.dot(normal);
      shift.crush +=
          wanted < along ? Vec3((wanted / along - 1) * shift.crush) : Vec3((wanted - along) * normal);
      contact.frame = manifold->turns ? static_cast<Index>(manifold->reference) : no_index;
    }
    if (depth <= 0 && !shift.passed.isZero(0)) {
      search({});
      if (found_.gap > 0) shift.passed.setZero();
    }
    contact.drawn_back = {turn().conjugate() * shift.crush, turn().conjugate() * shift.passed};
    return shift;
  }

  void follow(CrushContact& contact) {
    const Retraction shift = retract(contact);
    const CrushManifold* deepest = deepest_in(contact).first;
    const Vec3 direction = deepest != nullptr ? bodies_.normal(*deepest) : Vec3::Zero();
    search(shift, deepest);
    out_.clearance = std::min(out_.clearance, found_.clearance);

    CrushContact next{contact.drawn_back, contact.frame, {}, {}};
    handed_on_.assign(contact.manifolds.size(), 0);
    pressed_boxes_.assign(contact.manifolds.size(), {});
    for (std::size_t i = 0; i < contact.manifolds.size(); ++i) {
      for (const CrushContactPoint& sample : contact.manifolds[i].samples) {
        if (sample.point.depth() > 0) pressed_boxes_[i].include(sample.position);
      }
    }
    for (const Manifold& manifold : found_.manifolds) {
      const bool is_own = has_leaves_among(manifold, contact.leaves) ||
                          (manifold.normal.dot(direction) > same_direction && !is_claimed(manifold));
      if (is_own && !has_leaves_among(manifold, taken_)) add(manifold, shift, contact.manifolds, next);
    }
    for (std::size_t i = 0; i < contact.manifolds.size(); ++i) {
      if (handed_on_[i] != 0) continue;
      for (const CrushContactPoint& sample : contact.manifolds[i].samples)
        out_.unclaimed += stored_energy(pair_.sides(contact.manifolds[i]), sample.point);
    }
    for (const LeafPair& leaves : contact.leaves) {
      if (!(shift.crush + shift.passed).isZero(0) && std::ranges::find(taken_, leaves) == taken_.end())
        note(leaves, next);
    }
    taken_.insert(taken_.end(), next.leaves.begin(), next.leaves.end());
    if (!next.manifolds.empty() && !contact.manifolds.empty())
      next.manifolds.front().ploughing = contact.manifolds.front().ploughing;
    contact = std::move(next);
  }

  void discover() {
    search({});
    if (pair_.contacts.empty()) out_.clearance = found_.clearance;
    const std::size_t known = pair_.contacts.size();
    for (const Manifold& manifold : found_.manifolds) {
      if (has_leaves_among(manifold, taken_)) continue;
      const auto fresh = std::span(pair_.contacts).subspan(known);
      const auto alike = std::ranges::find_if(fresh, [&](const CrushContact& contact) {
        return has_leaves_among(manifold, contact.leaves) ||
               bodies_.normal(contact.manifolds.front()).dot(manifold.normal) > same_direction;
      });
      add(manifold, {}, {}, alike != fresh.end() ? *alike : pair_.contacts.emplace_back());
    }
  }

  static void note(const LeafPair& leaves, CrushContact& contact) {
    if (std::ranges::find(contact.leaves, leaves) == contact.leaves.end()) contact.leaves.push_back(leaves);
  }

  [[nodiscard]] CrushSampling sampling_of(const Manifold& found, const CrushSides& sides,
                                          const Retraction& shift) const {
    CrushSampling sampling{sides, shift.along(found.normal), bodies_.width_axis(sides, found.normal),
                           thickness_};
    const Piece& piece = found_.pieces_of(found).front();
    const std::array leaves{a_.geometry().place(piece.leaf_a, poses_[0]),
                            b_.geometry().place(piece.leaf_b, poses_[1])};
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
           CrushContact& contact) {
    CrushManifold& manifold = contact.manifolds.emplace_back();
    // A crush that turns round a corner stays on the curve that it began on.
    const auto pressed =
        std::ranges::find_if(old, [](const CrushManifold& one) { return one.deepest().point.depth() > 0; });
    manifold.faces = pressed != old.end() ? pressed->faces : bodies_.faces_toward(found.normal);
    const CrushSides sides = pair_.sides(manifold);
    const auto [a, b] = surfaces_of(found, flattest_round * bodies_.size());
    const bool b_carries = is_reference(b, a);
    const Surface& reference = b_carries ? b : a;
    const Surface& incident = b_carries ? a : b;
    manifold.reference = b_carries ? 1 : 0;
    manifold.turns = reference.straight == 2;
    manifold.normal =
        manifold.turns ? bodies_.turns[manifold.reference].conjugate() * found.normal : found.normal;
    manifold.incident_radius = incident.rim_rise > 0 ? 0 : incident.radius;
    manifold.anchor.rolling_radius = bodies_.law().rolling_friction > 0 ? rolling_radius(found) : 0;
    manifold.anchor.twist_arm = found.mean_radius;
    for (const Piece& piece : found_.pieces_of(found)) {
      note({piece.leaf_a, piece.leaf_b}, contact);
      manifold.shares.emplace_back(model_.collider(pair_.bodies[0]).owner(pair_.bodies[0], piece.leaf_a),
                                   piece.share);
    }

    const Vec3 toward_incident = b_carries ? Vec3(-found.normal) : found.normal;

    double deepest = -infinity;
    for (const AreaSample& at : crush_samples(found_, found, sampling_of(found, sides, shift))) {
      const Vec3 on_b = bodies_.rows[1].position() + at.position;
      const std::array<Vec3, 2> on{on_b + at.depth * found.normal, on_b};
      const Vec3 on_reference =
          on[manifold.reference] - (reference.rim_rise > 0 ? 0 : reference.radius) * toward_incident;
      const Vec3 on_incident = on[1 - manifold.reference] + manifold.incident_radius * toward_incident;
      CrushContactPoint sample{{.weight = at.weight, .area = at.area},
                               bodies_.to_body(1 - manifold.reference, on_incident),
                               bodies_.to_body(manifold.reference, on_reference),
                               at.depth + toward_incident.dot(on_incident - on_reference),
                               on_b};
      sample.pressed_width = at.pressed_width;
      sample.strip_width = at.strip_width;
      const CrushManifold* source = persist(sample, at.depth, found, sides, old);
      if (source != nullptr && at.depth > deepest + tied * thickness_) {
        deepest = at.depth;
        manifold.anchor.stretch = source->anchor.stretch;
        manifold.anchor.stiffness = source->anchor.stiffness;
        manifold.anchor.is_slipping = source->anchor.is_slipping;
        manifold.anchor.is_kinetic = source->anchor.is_kinetic;
      }
      manifold.samples.push_back(sample);
    }
  }

  [[nodiscard]] std::pair<const CrushManifold*, const CrushContactPoint*> nearest_pressed(
      const Vec3& position, double depth, const Vec3& normal, const std::vector<CrushManifold>& old) {
    std::pair<const CrushManifold*, const CrushContactPoint*> nearest{};
    double least = square(bodies_.size() + 2 * depth);
    // The last sample's manifold is likely the one, and then rules most others out by their boxes.
    const std::size_t first = last_source_;
    for (std::size_t turn = 0; turn < old.size() && depth > 0; ++turn) {
      const std::size_t i = (first + turn) % old.size();
      const Aabb& box = pressed_boxes_[i];
      if ((box.low - position).cwiseMax(position - box.high).cwiseMax(0).squaredNorm() >= least ||
          bodies_.normal(old[i]).dot(normal) < Retraction::same_way)
        continue;
      for (const CrushContactPoint& other : old[i].samples) {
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
  /// force goes on without a jump. Any other asks the bodies' dents. Returns the old one's manifold.
  const CrushManifold* persist(CrushContactPoint& sample, double depth, const Manifold& found,
                               const CrushSides& sides, const std::vector<CrushManifold>& old) {
    const Vec3& normal = found.normal;
    const auto [source, nearest] = nearest_pressed(sample.position, depth, normal, old);
    const bool is_out_of_reach = is_spread(sides) && depth < -margin_;
    // Any other sample stands for what is round it too.
    const bool is_one_place = is_spread(sides) && found.extent == collision::detail::Extent::face;
    CrushPoint& point = sample.point;
    for (std::size_t side = 0; side < 2; ++side) {
      if (sides[side] == nullptr || is_out_of_reach) continue;
      if (nearest != nullptr) {
        const CrushPoint& before = nearest->point;
        const double deeper =
            (depth - before.depth()) * std::clamp(before.crush[side] / before.depth(), 0.0, 1.0);
        point.crush[side] = before.crush[side] + deeper;
        point.share[side] = before.weight > 0 ? before.share[side] : 1;
        // Samples that are spread anew over what is pressed are other points of it.
        point.memory[side] = is_spread(sides) ? sides[side]->after(before.memory[side].deepest + deeper)
                                              : sides[side]->deepened(before.memory[side], deeper);
      } else if (const auto dents = dents_.find(pair_.bodies[side]); dents != dents_.end()) {
        const Vec3 position = bodies_.to_body(side, sample.position + (side == 0 ? depth : 0) * normal);
        const Vec3 outward = bodies_.turns[side].conjugate() * (side == 0 ? normal : Vec3(-normal));
        point.memory[side] = sides[side]->after(
            dents->second.deepest(bodies_.dent_kind(), position, outward,
                                  (is_one_place ? Dents::steep_walls : 1) * bodies_.size()));
      }
    }
    // No force has worked through this change, so it is not plastic work.
    advance(sides, point, depth);
    if (source != nullptr) handed_on_[static_cast<std::size_t>(source - old.data())] = 1;
    return source;
  }

  const std::map<Index, Dents>& dents_;
  const ContactModel& model_;
  CrushPair& pair_;
  CrushedBodies bodies_;
  const Collider& a_;
  const Collider& b_;
  double thickness_;
  double margin_;
  Manifolds& found_;
  std::array<Pose, 2> poses_;  ///< Of the last search.
  std::vector<LeafPair> taken_;
  // For each old manifold of the contact that is being followed.
  std::vector<std::uint8_t> handed_on_;
  std::vector<Aabb> pressed_boxes_;
  std::size_t last_source_ = 0;
  Redetection out_;
};

}  // namespace

Redetection redetect(const ContactModel& model, const double* x, const std::map<Index, Dents>& dents,
                     CrushPair& pair, double reach, Manifolds& scratch) {
  return Redetector(model, x, dents, pair, reach, scratch).run();
}

}  // namespace jounce::detail
