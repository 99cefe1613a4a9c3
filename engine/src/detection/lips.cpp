// A loose tile sinks under a slider, and the slider into it, so the next tile stands higher by the sum of
// those overlaps. That lip comes from the penalty method alone, and must not stop the slider.
#include <algorithm>
#include <cmath>
#include <optional>

#include "detection.hpp"
#include "jounce/collision/query.hpp"
#include "jounce/contact/detail/contact_geometry.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Manifold;
using collision::detail::ManifoldPoint;
using collision::detail::Manifolds;

/// A side is steeper than the angle of this cosine.
constexpr double side_slope = 0.5;
/// The same for a side that would be pressed down, such as a cone's.
constexpr double overhang_slope = 0.9;
/// A floor is flatter than the angle of this cosine.
constexpr double floor_slope = 0.7;
constexpr double level_cosine = 0.995;
/// Of the thickness. A face that meets a wider one is not at a lip.
constexpr double widest_lip = 0.1;

struct Footing {
  Vec3 up;
  Vec3 place;  ///< From the model's origin.
  double sag;
};

bool may_be_side(const IslandModel& model, const Vec3& normal) {
  const Vec3& gravity = model.scenario.gravity;
  return square(normal.dot(gravity)) < square(overhang_slope) * gravity.squaredNorm();
}

/// What a body stands on by one of its contacts, if it does. `side` is as in ContactSet::of_body.
std::optional<Footing> footing_on(const DetectionStage& stage, Index side) {
  const ContactStore& store = stage.contacts.store;
  if (store.contact(side / 2).live == 0 || store.contact(side / 2).impact.is_on() ||
      store.layout(side / 2).crushes)
    return std::nullopt;
  const ContactGeometry contact(store, side / 2, stage.rows.x.data());
  const Vec3 up = side % 2 == 1 ? contact.normal : Vec3(-contact.normal);
  if (up.dot(stage.model.scenario.gravity.normalized()) > -floor_slope) return std::nullopt;
  const ContactGeometry::Point deepest = contact.deepest();
  double below = 0;
  for (const Index other : stage.contacts.of_body[store.body(side / 2, 1 - side % 2)]) {
    if (!store.layout(other / 2).crushes) below = std::max(below, store.status(other / 2)[status::depth]);
  }
  if (deepest.depth <= -below) return std::nullopt;
  // Twice the overlaps, since they vary as the load moves on.
  return Footing{up, contact.b.position() + deepest.arm - contact.columns[column::radius] * contact.normal,
                 2 * (std::abs(deepest.depth) + below)};
}

/// Whether the manifold is on a lip of the pair's body A, or else B, for a slider with that footing.
bool is_lip_for(const DetectionStage& stage, const Pair& pair, bool is_of_a, const Footing& footing,
                std::span<const ManifoldPoint> outline, const Vec3& normal) {
  const Vec3 push = is_of_a ? normal : Vec3(-normal);
  if (footing.up.dot(push) > side_slope || footing.up.dot(push) < -overhang_slope) return false;
  const Vec3 origin = stage.rows.body(pair.b).position();
  const auto on_tile = [&](const ManifoldPoint& point) {
    return Vec3(point.position + (is_of_a ? point.depth : 0) * normal);
  };
  const auto height = [&](const ManifoldPoint& point) {
    return footing.up.dot(origin + on_tile(point) - footing.place);
  };
  const ManifoldPoint top = std::ranges::max(outline, {}, height);
  if (std::abs(height(top)) > footing.sag) return false;
  const Collider& tile = stage.model.collider(is_of_a ? pair.a : pair.b);
  const RigidState state = stage.rows.body(is_of_a ? pair.a : pair.b);
  const Pose pose = tile.pose(state.position() - origin, state.orientation());
  const Vec3 onward = footing.up.cross(footing.up.cross(push)).normalized();
  // A wall goes on upward from there, and a floor goes on level.
  return std::ranges::all_of(std::array{0.0, 4.0}, [&](double sags) {
    const Vec3 above = on_tile(top) + footing.sag * (2 * footing.up + sags * onward);
    const collision::SurfacePoint below = nearest_point(tile.shape, pose, above);
    return below.distance > footing.sag && below.normal.dot(footing.up) > level_cosine;
  });
}

void find_supports(const DetectionStage& stage, const Pair& pair, Supports& out) {
  // A collider that flush bodies share may be both the floor and the lip.
  const bool is_shared = !stage.model.collider(pair.a).leaf_bodies.empty();
  out.are_found = true;
  for (const Index own : {0U, 1U}) {
    out.sides[own].clear();
    for (const Index side : stage.contacts.of_body[own == 0 ? pair.a : pair.b]) {
      if (is_shared || stage.contacts.store.body(side / 2, 1 - side % 2) != (own == 0 ? pair.b : pair.a))
        out.sides[own].push_back(side);
    }
  }
}

}  // namespace

void recheck_sides(const DetectionStage& stage) {
  const ContactStore& store = stage.contacts.store;
  for (Index slot = 0; slot < store.slot_count(); ++slot) {
    if (store.contact(slot).pair == no_index) continue;
    Pair& pair = stage.detection.pairs[store.contact(slot).pair];
    if (pair.cache == no_index ||
        !may_be_side(stage.model, ContactGeometry(store, slot, stage.rows.x.data()).normal))
      continue;
    pair.recheck_at = stage.detection.pair_caches[pair.cache].clearance = -infinity;
  }
}

bool is_at_lip(const DetectionStage& stage, const Pair& pair, Supports& supports, const Manifolds& found,
               const Manifold& manifold) {
  const IslandModel& model = stage.model;
  const Collider& a = model.collider(pair.a);
  const Collider& b = model.collider(pair.b);
  if (!may_be_side(model, manifold.normal) || a.ball_radius + b.ball_radius > 0) return false;
  const bool is_wide = manifold.measure > 4 * manifold.mean_radius * widest_lip * pair_thickness(model, pair);
  if (manifold.extent == collision::detail::Extent::face && is_wide && !a.geometry().has_mesh() &&
      !b.geometry().has_mesh())
    return false;
  if (!supports.are_found) find_supports(stage, pair, supports);
  for (const bool is_of_a : {true, false}) {
    const Index tile = is_of_a ? a.owner(pair.a, found.pieces_of(manifold).front().leaf_a) : pair.b;
    for (const Index side : supports.sides[is_of_a ? 1 : 0]) {
      if (stage.contacts.store.body(side / 2, 1 - side % 2) == tile) continue;
      const std::optional<Footing> footing = footing_on(stage, side);
      if (footing && is_lip_for(stage, pair, is_of_a, *footing, found.points_of(manifold), manifold.normal))
        return true;
    }
  }
  return false;
}

}  // namespace jounce::detail
