#include "crushed_bodies.hpp"

namespace jounce::detail {

CrushedBodies::CrushedBodies(const ContactModel& model, const CrushPair& pair, const double* x)
    : rows{RigidState(x, pair.bodies[0]), RigidState(x, pair.bodies[1])},
      turns{rows[0].orientation(), rows[1].orientation()},
      law(model.laws[pair.law]),
      size(std::min(model.collider(pair.bodies[0]).size, model.collider(pair.bodies[1]).size)) {}

Vec3 CrushedBodies::width_axis(const CrushSides& sides, const Vec3& normal) const {
  const Quat& turn = turns[sides[1] != nullptr && sides[1]->width() > 0 ? 1 : 0];
  const Vec3 level = normal.cross(turn * Vec3::UnitZ());
  // On the roof it runs along y.
  return (level.squaredNorm() > 0.25 ? level : normal.cross(turn * Vec3::UnitX())).normalized();
}

std::array<std::uint8_t, 2> faces_toward(const std::array<Quat, 2>& turns, const Vec3& normal) {
  const auto face = [&](std::size_t side) {
    const Vec3 outward = turns[side].conjugate() * (side == 0 ? normal : Vec3(-normal));
    Eigen::Index axis = 0;
    outward.cwiseAbs().maxCoeff(&axis);
    return static_cast<std::uint8_t>(2 * axis + (outward[axis] > 0 ? 1 : 0));
  };
  return {face(0), face(1)};
}

CrushLayers layers_of(const CrushLaw& law, const std::string& material_of_b) {
  CrushLayers layers{};
  for (const CrushLaw::Layer& layer : law.layers) {
    const bool is_of_b = law.is_of_pair || (layers[1] == nullptr && layer.material == material_of_b);
    layers[is_of_b ? 1 : 0] = &layer;
  }
  return layers;
}

double CrushPair::retraction() const {
  double farthest = 0;
  for (const CrushZone& zone : zones)
    farthest = std::max(farthest, (zone.drawn_back.crush + zone.drawn_back.passed).norm());
  return farthest;
}

}  // namespace jounce::detail
