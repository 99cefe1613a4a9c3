// A loose tile sinks under a slider, and the slider into it, so the next tile stands higher by the sum of
// those overlaps. That lip comes from the penalty method alone, and must not stop the slider.
#include <algorithm>
#include <cmath>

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
constexpr double level = 0.995;  ///< A cosine.
/// Of the thickness. A face that meets a wider one is not at a lip.
constexpr double widest_lip = 0.1;

struct Footing {
  Vec3 up;
  Vec3 place;  ///< From the model's origin.
  double sag;
};

bool may_be_side(const ModelData& model, const Vec3& normal) {
  const Vec3& gravity = model.scenario.gravity;
  return square(normal.dot(gravity)) < square(overhang_slope) * gravity.squaredNorm();
}

/// `side` is one of a body's contacts, as in ContactSet::of_body.
Footing footing_on(const DetectionStage& stage, Index side) {
  const ContactStore& store = stage.contacts.store;
  const ContactGeometry contact(store, side / 2, stage.rows.x.data());
  ContactGeometry::Point deepest{Vec3::Zero(), -infinity, 0, 0};
  contact.for_each_point([&](Index, const ContactGeometry::Point& point) {
    if (point.depth > deepest.depth) deepest = point;
  });
  double below = 0;
  for (const Index other : stage.contacts.of_body[store.body(side / 2, 1 - side % 2)])
    below = std::max(below, store.status(other / 2)[status::depth]);
  // Twice the overlaps, since they vary as the load moves on.
  return {side % 2 == 1 ? contact.normal : Vec3(-contact.normal),
          contact.b.position() + deepest.arm - contact.columns[column::radius] * contact.normal,
          2 * (std::abs(deepest.depth) + below) * (deepest.depth > -below ? 1 : 0)};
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
    pair.recheck_at = stage.detection.pair_caches[pair.cache].reuse = -infinity;
  }
}

bool is_at_lip(const DetectionStage& stage, Index pair, const Manifolds& found, const Manifold& manifold) {
  const ModelData& model = stage.model;
  const Pair& bodies = stage.detection.pairs[pair];
  const Collider& a = model.collider(bodies.a);
  const Collider& b = model.collider(bodies.b);
  if (!may_be_side(model, manifold.normal) || a.ball_radius + b.ball_radius > 0) return false;
  const bool is_wide =
      manifold.measure > 4 * manifold.mean_radius * widest_lip * pair_thickness(model, bodies);
  if (manifold.extent == collision::detail::Extent::face && is_wide && !a.geometry().has_mesh() &&
      !b.geometry().has_mesh())
    return false;
  const Vec3 origin = stage.rows.body(bodies.b).position();
  for (const auto& [slider, other] : {std::pair(bodies.b, bodies.a), std::pair(bodies.a, bodies.b)}) {
    const Index tile = other == bodies.a ? a.owner(other, found.pieces_of(manifold).front().leaf_a) : other;
    for (const Index side : stage.contacts.of_body[slider]) {
      const Contact& contact = stage.contacts.store.contact(side / 2);
      if (contact.impact.is_on() || stage.contacts.store.body(side / 2, 1 - side % 2) == tile) continue;
      const Footing footing = footing_on(stage, side);
      const double lift = (slider == bodies.b ? 1 : -1) * footing.up.dot(manifold.normal);
      if (footing.sag == 0 || footing.up.dot(model.scenario.gravity.normalized()) > -floor_slope ||
          lift > side_slope || lift < -overhang_slope)
        continue;
      const auto on_other = [&, is_a = other == bodies.a](const ManifoldPoint& point) {
        return Vec3(point.position + (is_a ? point.depth : 0) * manifold.normal);
      };
      const auto height = [&](const ManifoldPoint& point) {
        return footing.up.dot(origin + on_other(point) - footing.place);
      };
      const ManifoldPoint top = std::ranges::max(found.points_of(manifold), {}, height);
      if (std::abs(height(top)) > footing.sag) continue;
      const RigidState state = stage.rows.body(other);
      const Pose pose = model.collider(other).pose(state.position() - origin, state.orientation());
      const Vec3 onward = footing.up.cross(manifold.normal).cross(footing.up).normalized();
      // A wall goes on upward from there, and a floor goes on level.
      const auto is_floor_at = [&, &shape = model.collider(other).shape](double sags) {
        const Vec3 above = on_other(top) + footing.sag * (2 * footing.up + sags * onward);
        const collision::SurfacePoint below = nearest_point(shape, pose, above);
        return below.distance > footing.sag && below.normal.dot(footing.up) > level;
      };
      if (is_floor_at(0) && is_floor_at(other == bodies.a ? -4 : 4)) return true;
    }
  }
  return false;
}

}  // namespace jounce::detail
