// What meets a covered tyre from the side at the height of its hub is hidden, and stays so while it is in too
// deep to come back. What bears goes on bearing.
#include <cmath>

#include "detection.hpp"
#include "jounce/contact/detail/contact_geometry.hpp"

namespace jounce::detail {

bool is_on_covered_tyre(const DetectionStage& stage, const Pair& pair,
                        const collision::detail::Manifolds& found,
                        const collision::detail::Manifold& manifold) {
  const Index hub = hub_of(stage.model, pair);
  const TyreData* tyre = stage.model.tyre(hub);
  if (tyre == nullptr || !tyre->keys.covered) return false;
  const ContactStore& store = stage.contacts.store;
  for (Index slot = pair.first_contact; slot != no_index; slot = store.contact(slot).next) {
    if (store.status(slot)[status::depth] > 0 &&
        std::abs(ContactGeometry(store, slot, stage.rows.x.data()).normal.dot(manifold.normal)) > 0.5)
      return false;
  }
  const auto points = found.points_of(manifold);
  const bool was_searched = stage.detection.pair_caches[pair.cache].clearance != -infinity;
  if (deepest_of(points).depth > tyre->keys.rim_depth && was_searched) return true;
  const Vec3 push = hub == pair.b ? manifold.normal : Vec3(-manifold.normal);
  if (push.dot(stage.model.scenario.gravity.normalized()) < -0.7) return false;
  Vec3 middle = Vec3::Zero();
  for (const auto& point : points) middle += point.position / static_cast<double>(points.size());
  const RigidState own = stage.rows.body(hub);
  return tyre->is_covered(own.orientation().conjugate() *
                          (middle + stage.rows.body(pair.b).position() - own.position()));
}

}  // namespace jounce::detail
