// Checks a hinge's tyre, and finds its cylinder.
#include "element_checks.hpp"

namespace jounce::detail {
namespace {

/// At `standard` accuracy a wheel may then turn a third of a radian in a step.
constexpr double wheel_spin_share = 0.12;

void check_tyre(const Tyre& tyre) {
  require_amount("cornering_stiffness", tyre.cornering_stiffness, false);
  require_amount("slip_stiffness", tyre.slip_stiffness, false);
  require_amount("lateral_grip", tyre.lateral_grip, false);
  require_amount("rim_depth", tyre.rim_depth);
  require_amount("rim_stiffness", tyre.rim_stiffness);
  // Its tread would relax faster than the step follows.
  if (tyre.slip_stiffness < tyre.cornering_stiffness / 2)
    throw InputError("slip_stiffness",
                     "it is under half of 'cornering_stiffness'. Write it in N for a slip of 1, not of 1%.");
  if (tyre.covered && !(tyre.covered->norm() > 1e-30 && tyre.covered->allFinite()))
    throw InputError("covered", "it has no direction. Write one such as [0, 0, 1].");
}

}  // namespace

void add_tyre(ModelData& model, const Joint& joint, JointData& data) {
  check_tyre(*joint.tyre);
  const auto [hub, wheel] = std::pair(data.ends[0].body, data.ends[1].body);
  const Vec3 axle = data.frames[0] * Vec3::UnitZ();
  const auto is_tyre = [&] {
    const auto& leaves = model.description(hub).shape.geometry().leaves();
    if (leaves.size() != 1 || leaves[0].kind != collision::detail::Kind::cylinder) return false;
    const Vec3 apart = leaves[0].pose.position - model.mass(hub).center_of_mass - data.ends[0].arm;
    return axle.cross(leaves[0].pose.orientation * Vec3::UnitZ()).norm() < 1e-3 &&
           axle.cross(apart).norm() < 1e-3 * leaves[0].radius;
  };
  if (joint.type != JointType::hinge || !model.mechanism.is_free(hub) || !model.mechanism.is_free(wheel) ||
      model.has_shape(wheel) || !is_tyre() || model.tyres.contains(hub)) {
    throw InputError(
        "a tyre belongs to a hinge between two free bodies. Make the first a cylinder about the hinge's "
        "axis, "
        "and give the second a 'mass' and an 'inertia' but no 'shape'.");
  }
  TyreData& tyre = model.tyres[hub] = {
      wheel, data.ends[0].arm, axle, model.description(hub).shape.geometry().leaves()[0].radius, *joint.tyre};
  if (std::optional<Vec3>& covered = tyre.keys.covered)
    covered = RigidState(model.start.data(), hub).orientation().conjugate() * covered->normalized();
  const Mat3& inertia = model.mass(wheel).inertia;
  const Vec3 own_axle = data.frames[1] * Vec3::UnitZ();
  const double about = own_axle.dot(inertia * own_axle);
  const double across = (inertia.trace() - about) / 2;
  const Mat3 round = across * Mat3::Identity() + (about - across) * own_axle * own_axle.transpose();
  model.mechanism.spin_shares.resize(model.body_count(), 1);
  if (inertia.isApprox(round, 1e-6) && own_axle.cross(data.ends[1].arm).norm() < 1e-6 * tyre.radius)
    model.mechanism.spin_shares[wheel] = wheel_spin_share;
}

bool ModelData::shields_tyre(Index hub, Index other) const {
  const TyreData* own = laws.has_crush ? tyre(hub) : nullptr;
  if (own == nullptr || !own->keys.covered || !may_touch(hub) || !may_touch(other) || hub == other ||
      !laws.laws[laws.between(hub, other)].crush)
    return false;
  if (!is_fixed(other)) return true;
  // A soft road lies under the hub, and a barrier reaches over it.
  const RigidState at_hub(start.data(), hub);
  const RigidState at_other(start.data(), other);
  const Quat upright = Quat(axes_about(at_hub.orientation() * *own->keys.covered)).conjugate();
  const Pose X_HS{upright * (at_other.position() - at_other.orientation() * mass(other).center_of_mass -
                             at_hub.position()),
                  upright * at_other.orientation()};
  const Geometry& geometry = description(other).shape.geometry();
  return !geometry.is_plane() && geometry.bounds(X_HS).high.z() > 0;
}

}  // namespace jounce::detail
