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
/// Of the thickness. A face that meets a wider one is not at a lip.
constexpr double widest_lip = 0.1;

struct Footing {
  Vec3 up;
  Vec3 place;  ///< From the model's origin.
  double sag;
};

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

bool is_at_lip(const DetectionStage& stage, Index pair, const Manifolds& found, const Manifold& manifold) {
  const ModelData& model = stage.model;
  const Pair& bodies = stage.detection.pairs[pair];
  const Collider& a = model.collider(bodies.a);
  const Collider& b = model.collider(bodies.b);
  const Vec3& gravity = model.scenario.gravity;
  if (square(manifold.normal.dot(gravity)) >= square(side_slope) * gravity.squaredNorm() ||
      a.ball_radius + b.ball_radius > 0)
    return false;
  const bool is_wide =
      manifold.measure > 4 * manifold.mean_radius * widest_lip * pair_thickness(model, bodies);
  if (manifold.extent == collision::detail::Extent::face && is_wide && !a.geometry().has_mesh() &&
      !b.geometry().has_mesh())
    return false;
  const Vec3 origin = stage.rows.body(bodies.b).position();
  for (const auto& [slider, other] : {std::pair(bodies.b, bodies.a), std::pair(bodies.a, bodies.b)}) {
    for (const Index side : stage.contacts.of_body[slider]) {
      const Contact& contact = stage.contacts.store.contact(side / 2);
      if (contact.pair == pair || contact.impact.is_on()) continue;
      const Footing footing = footing_on(stage, side);
      if (footing.sag == 0 || std::abs(footing.up.dot(manifold.normal)) > side_slope) continue;
      const auto height = [&](const ManifoldPoint& point) {
        return footing.up.dot(origin + point.position - footing.place);
      };
      const ManifoldPoint top = std::ranges::max(found.points_of(manifold), {}, height);
      if (std::abs(height(top)) > footing.sag) continue;
      // A wall goes on upward from there.
      const Vec3 above =
          top.position + (other == bodies.a ? top.depth : 0) * manifold.normal + 2 * footing.sag * footing.up;
      const RigidState state = stage.rows.body(other);
      const Pose pose = model.collider(other).pose(state.position() - origin, state.orientation());
      if (nearest_point(model.collider(other).shape, pose, above).distance > footing.sag) return true;
    }
  }
  return false;
}

}  // namespace jounce::detail
