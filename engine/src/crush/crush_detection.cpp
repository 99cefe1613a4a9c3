// Finds a crushed pair's regions at the present state, and hands each what the old ones knew.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <tuple>

#include "../stepping/step.hpp"
#include "crush_region.hpp"
#include "jounce/contact/detail/crush_samples.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Piece;
using collision::detail::Region;
using collision::detail::Regions;
using collision::detail::Surface;

/// The share of their thickness by which the shapes still overlap when drawn back.
constexpr double left_overlapping = 1e-4;
/// Of the thickness. Neighbouring regions share corners, and rounding must not choose between them.
constexpr double tied = 1e-6;
constexpr double crushed_alike = 0.9;  ///< A cosine.
constexpr double flattest_round = 4;   ///< A radius, over the size of the smaller body.

class Redetector {
 public:
  Redetector(const StateData& state, CrushPair& pair, double reach, Regions& found)
      : state_(state),
        model_(*state.model),
        pair_(pair),
        bodies_(model_, pair, state.x.data()),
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
  void search(const DrawnBack& shift) {
    const double deeper = shift.crush.norm();
    // Measured from B, so that no digits are lost far from the origin.
    const Vec3 offset = bodies_.rows[0].position() - bodies_.rows[1].position() - shift.crush - shift.passed;
    collide(a_.geometry(), a_.pose(offset, bodies_.turns[0]), b_.geometry(),
            b_.pose(Vec3::Zero(), bodies_.turns[1]),
            {.margin = margin_ + deeper,
             .search = 2 * margin_ + deeper,
             .whole_overlap = bodies_.law().is_pressure(),
             .drawn_back = deeper},
            found_);
  }

  [[nodiscard]] bool has_leaves_among(const Region& region, const std::vector<LeafPair>& leaves) const {
    return std::ranges::any_of(found_.pieces_of(region), [&](const Piece& piece) {
      return std::ranges::find(leaves, LeafPair{piece.leaf_a, piece.leaf_b}) != leaves.end();
    });
  }

  [[nodiscard]] bool is_claimed(const Region& region) const {
    return std::ranges::any_of(
        pair_.contacts, [&](const CrushContact& other) { return has_leaves_among(region, other.leaves); });
  }

  /// The region with the deepest sample, and that depth.
  [[nodiscard]] std::pair<const CrushRegion*, double> deepest_in(const CrushContact& contact) const {
    std::pair<const CrushRegion*, double> deepest{nullptr, -infinity};
    for (const CrushRegion& region : contact.regions) {
      for (const CrushSample& sample : region.samples) {
        if (sample.point.depth() > deepest.second + tied * thickness_)
          deepest = {&region, sample.point.depth()};
      }
    }
    return deepest;
  }

  /// Brings the shifts up to date, and returns them in world axes. The crush grows along the normal, and
  /// shrinks the way that it came.
  DrawnBack draw_back(CrushContact& contact) {
    const auto turn = [&] {
      return contact.frame == no_index ? Quat::Identity() : bodies_.turns[contact.frame];
    };
    DrawnBack shift{turn() * contact.drawn_back.crush, turn() * contact.drawn_back.passed};
    const auto [region, depth] = deepest_in(contact);
    const Vec3 normal = region != nullptr ? bodies_.normal(*region) : Vec3::Zero();
    if (!shift.bears_on(normal)) shift = {Vec3::Zero(), shift.passed + shift.crush};
    if (region != nullptr) {
      const double wanted = std::max(depth - left_overlapping * thickness_, 0.0);
      const double along = shift.crush.dot(normal);
      shift.crush +=
          wanted < along ? Vec3((wanted / along - 1) * shift.crush) : Vec3((wanted - along) * normal);
      contact.frame = region->turns ? static_cast<Index>(region->carrier) : no_index;
    }
    if (depth <= 0 && !shift.passed.isZero(0)) {
      search({});
      if (found_.gap > 0) shift.passed.setZero();
    }
    contact.drawn_back = {turn().conjugate() * shift.crush, turn().conjugate() * shift.passed};
    return shift;
  }

  void follow(CrushContact& contact) {
    const DrawnBack shift = draw_back(contact);
    const CrushRegion* deepest = deepest_in(contact).first;
    const Vec3 direction = deepest != nullptr ? bodies_.normal(*deepest) : Vec3::Zero();
    search(shift);
    out_.clearance = std::min(out_.clearance, found_.clearance);

    CrushContact next{contact.drawn_back, contact.frame, {}, {}};
    handed_on_.assign(contact.regions.size(), 0);
    pressed_boxes_.assign(contact.regions.size(), {});
    for (std::size_t i = 0; i < contact.regions.size(); ++i) {
      for (const CrushSample& sample : contact.regions[i].samples) {
        if (sample.point.depth() > 0) pressed_boxes_[i].include(sample.position);
      }
    }
    for (const Region& region : found_.regions) {
      const bool is_own = has_leaves_among(region, contact.leaves) ||
                          (region.normal.dot(direction) > crushed_alike && !is_claimed(region));
      if (is_own && !has_leaves_among(region, taken_)) add(region, shift, contact.regions, next);
    }
    for (std::size_t i = 0; i < contact.regions.size(); ++i) {
      if (handed_on_[i] != 0) continue;
      for (const CrushSample& sample : contact.regions[i].samples)
        out_.released += stored_energy(pair_.sides, sample.point);
    }
    for (const LeafPair& leaves : contact.leaves) {
      if (!(shift.crush + shift.passed).isZero(0) && std::ranges::find(taken_, leaves) == taken_.end())
        note(leaves, next);
    }
    taken_.insert(taken_.end(), next.leaves.begin(), next.leaves.end());
    contact = std::move(next);
  }

  void discover() {
    search({});
    if (pair_.contacts.empty()) out_.clearance = found_.clearance;
    const std::size_t known = pair_.contacts.size();
    for (const Region& region : found_.regions) {
      if (has_leaves_among(region, taken_)) continue;
      const auto fresh = std::span(pair_.contacts).subspan(known);
      const auto alike = std::ranges::find_if(fresh, [&](const CrushContact& contact) {
        return has_leaves_among(region, contact.leaves) ||
               bodies_.normal(contact.regions.front()).dot(region.normal) > crushed_alike;
      });
      add(region, {}, {}, alike != fresh.end() ? *alike : pair_.contacts.emplace_back());
    }
  }

  static void note(const LeafPair& leaves, CrushContact& contact) {
    if (std::ranges::find(contact.leaves, leaves) == contact.leaves.end()) contact.leaves.push_back(leaves);
  }

  /// Between two round surfaces the normal stands still through a step, so a centre of curvature that is far
  /// off would swing out of line with it. Such a surface is taken as flat.
  [[nodiscard]] std::array<Surface, 2> surfaces_of(const Region& found) const {
    std::array<Surface, 2> surfaces{found.a, found.b};
    if (found.curvatures.greatest == 0 || found.a.straight == 2 || found.b.straight == 2) return surfaces;
    Surface& flatter = surfaces[std::abs(found.b.radius) > std::abs(found.a.radius) ? 1 : 0];
    if (std::abs(flatter.radius) > flattest_round * bodies_.size()) flatter = {};
    return surfaces;
  }

  void add(const Region& found, const DrawnBack& shift, const std::vector<CrushRegion>& old,
           CrushContact& contact) {
    CrushRegion& region = contact.regions.emplace_back();
    const auto [a, b] = surfaces_of(found);
    const bool b_carries =
        std::tuple(b.straight, !b.rim, -b.radius) > std::tuple(a.straight, !a.rim, -a.radius);
    const Surface& carrier = b_carries ? b : a;
    const Surface& rider = b_carries ? a : b;
    region.carrier = b_carries ? 1 : 0;
    region.turns = carrier.straight == 2;
    region.normal = region.turns ? bodies_.turns[region.carrier].conjugate() * found.normal : found.normal;
    region.rider_radius = rider.rim_rise > 0 ? 0 : rider.radius;
    region.anchor.rolling_radius = bodies_.law().rolling_friction > 0 ? rolling_radius(found) : 0;
    region.anchor.twist_arm = found.mean_radius;
    for (const Piece& piece : found_.pieces_of(found)) {
      note({piece.leaf_a, piece.leaf_b}, contact);
      region.shares.emplace_back(model_.owner(pair_.bodies[0], piece.leaf_a), piece.share);
    }

    const Vec3 toward_rider = b_carries ? Vec3(-found.normal) : found.normal;

    double deepest = -infinity;
    for (const AreaSample& at :
         crush_samples(found_, found, shift.along(found.normal), bodies_.law().is_pressure(), thickness_)) {
      const Vec3 on_b = bodies_.rows[1].position() + at.position;
      const std::array<Vec3, 2> on{on_b + at.depth * found.normal, on_b};
      const Vec3 on_carrier = on[region.carrier] - (carrier.rim_rise > 0 ? 0 : carrier.radius) * toward_rider;
      const Vec3 on_rider = on[1 - region.carrier] + region.rider_radius * toward_rider;
      CrushSample sample{{.weight = at.weight, .area = at.area},
                         bodies_.to_body(1 - region.carrier, on_rider),
                         bodies_.to_body(region.carrier, on_carrier),
                         at.depth + toward_rider.dot(on_rider - on_carrier),
                         on_b};
      const CrushRegion* source = inherit(sample, at.depth, found.normal, old);
      if (source != nullptr && at.depth > deepest + tied * thickness_) {
        deepest = at.depth;
        region.anchor.stretch = source->anchor.stretch;
        region.anchor.stiffness = source->anchor.stiffness;
        region.anchor.is_slipping = source->anchor.is_slipping;
      }
      region.samples.push_back(sample);
    }
  }

  [[nodiscard]] std::pair<const CrushRegion*, const CrushSample*> nearest_pressed(
      const Vec3& position, double depth, const Vec3& normal, const std::vector<CrushRegion>& old) {
    std::pair<const CrushRegion*, const CrushSample*> nearest{};
    double least = square(bodies_.size() + 2 * depth);
    // The last sample's region is likely the one, and then rules most others out by their boxes.
    const std::size_t first = last_source_;
    for (std::size_t turn = 0; turn < old.size() && depth > 0; ++turn) {
      const std::size_t i = (first + turn) % old.size();
      const Aabb& box = pressed_boxes_[i];
      if ((box.low - position).cwiseMax(position - box.high).cwiseMax(0).squaredNorm() >= least ||
          bodies_.normal(old[i]).dot(normal) < DrawnBack::same_way)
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
  /// force goes on without a jump. Any other asks the bodies' dents. Returns the old one's region.
  const CrushRegion* inherit(CrushSample& sample, double depth, const Vec3& normal,
                             const std::vector<CrushRegion>& old) {
    const auto [source, nearest] = nearest_pressed(sample.position, depth, normal, old);
    const bool is_out_of_reach = bodies_.law().is_pressure() && depth < -margin_;
    CrushPoint& point = sample.point;
    for (std::size_t side = 0; side < 2; ++side) {
      if (pair_.sides[side] == nullptr || is_out_of_reach) continue;
      if (nearest != nullptr) {
        const CrushPoint& before = nearest->point;
        const double deeper =
            (depth - before.depth()) * std::clamp(before.crush[side] / before.depth(), 0.0, 1.0);
        point.crush[side] = before.crush[side] + deeper;
        // A foam's samples are spread anew over what is pressed, so each is another point of it.
        point.memory[side] = bodies_.law().is_pressure()
                                 ? pair_.sides[side]->after(before.memory[side].deepest + deeper)
                                 : pair_.sides[side]->deepened(before.memory[side], deeper);
      } else if (const auto dents = state_.crush.dents.find(pair_.bodies[side]);
                 dents != state_.crush.dents.end()) {
        const Vec3 position = bodies_.to_body(side, sample.position + (side == 0 ? depth : 0) * normal);
        const Vec3 outward = bodies_.turns[side].conjugate() * (side == 0 ? normal : Vec3(-normal));
        point.memory[side] = pair_.sides[side]->after(
            dents->second.deepest(bodies_.dent_kind(), position, outward, bodies_.size()));
      }
    }
    // No force has worked through this change, so it is not plastic work.
    advance(pair_.sides, point, depth);
    if (source != nullptr) handed_on_[static_cast<std::size_t>(source - old.data())] = 1;
    return source;
  }

  const StateData& state_;
  const ModelData& model_;
  CrushPair& pair_;
  CrushedBodies bodies_;
  const Collider& a_;
  const Collider& b_;
  double thickness_;
  double margin_;
  Regions& found_;
  std::vector<LeafPair> taken_;
  // For each old region of the contact that is being followed.
  std::vector<std::uint8_t> handed_on_;
  std::vector<Aabb> pressed_boxes_;
  std::size_t last_source_ = 0;
  Redetection out_;
};

}  // namespace

Redetection redetect(const StateData& state, CrushPair& pair, double reach, Regions& scratch) {
  return Redetector(state, pair, reach, scratch).run();
}

}  // namespace jounce::detail
