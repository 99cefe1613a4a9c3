// Scaling at equal stress, after Mertz and others (1989): forces go with the area of a cross-section, which
// is the mass over the length, and times go with the length.
#include "includes_scaling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

using collision::detail::Kind;

[[noreturn]] void refuse_scaling(const std::string& what) {
  throw InputError(
      fmt::format("{} cannot be scaled. Remove 'height' and 'mass' from the include, or move that "
                  "to the host.",
                  what));
}

Shape scaled_leaf(const collision::detail::Leaf& leaf, double factor, const std::string& body) {
  const double length = 2 * factor * leaf.half_size.z();
  if (leaf.kind == Kind::box) return Shape::box(2 * factor * leaf.half_size);
  if (leaf.kind == Kind::sphere) return Shape::sphere(factor * leaf.radius);
  if (leaf.kind == Kind::capsule) return Shape::capsule(factor * leaf.radius, length);
  if (leaf.kind == Kind::cylinder) return Shape::cylinder(factor * leaf.radius, length);
  if (leaf.kind != Kind::hull) refuse_scaling("the shape of " + detail::in_quotes(body));
  std::vector<Vec3> vertices = leaf.polytope->vertices;
  for (Vec3& vertex : vertices) vertex *= factor;
  return Shape::convex(vertices);
}

class Scaler {
 public:
  Scaler(double length, double mass) : length_(length), mass_(mass), force_(mass / length) {}

  void scale(Body& body) const {
    if (body.motion || body.repeat)
      refuse_scaling("the 'motion' or 'repeat' of " + detail::in_quotes(body.name));
    std::vector<collision::Part> parts;
    for (const auto& leaf : body.shape.geometry().leaves())
      parts.push_back(
          {scaled_leaf(leaf, length_, body.name), {length_ * leaf.pose.position, leaf.pose.orientation}});
    if (!parts.empty()) body.shape = Shape::compound(parts);
    body.position *= length_;
    times(body.center_of_mass, length_);
    times(body.mass, mass_);
    times(body.inertia, mass_ * length_ * length_);
  }

  void scale(ContactProperties& keys) const {
    // A modulus, and a foundation's pressure, are the material's own.
    if (keys.curve) refuse_scaling("a crush curve");
    if (keys.law.value_or(Law::linear) != Law::linear) return;
    times(keys.stiffness, force_ / length_);
    times(keys.damping, force_);
  }

  void scale(Joint& joint) const {
    const bool turns = joint.type == JointType::hinge || joint.type == JointType::ball ||
                       joint.type == JointType::universal || joint.type == JointType::weld;
    if (joint.motor || joint.brake || joint.tyre || (!turns && joint.type != JointType::slider) ||
        joint.holding.stiffness || joint.holding.angular_stiffness)
      refuse_scaling("the joint " + detail::in_quotes(joint.name));
    const double position = turns ? 1 : length_;
    const double effort = force_ * length_ / position;
    joint.point *= length_;
    joint.rest *= position;
    for (double& start : joint.start.position) start *= position;
    if (joint.limits) joint.limits = {position * joint.limits->front(), position * joint.limits->back()};
    joint.stiffness *= effort / position;
    joint.damping *= effort / position * length_;
    joint.friction *= effort;
    joint.armature *= mass_ * (length_ / position) * (length_ / position);
    times(joint.limit_stiffness, effort / position);
    times(joint.break_force, force_);
    times(joint.break_torque, force_ * length_);
  }

  void scale(Spring& spring) const {
    for (Vec3& point : spring.points) point *= length_;
    spring.stiffness *= force_ / length_;
    spring.damping *= force_;
    times(spring.rest_length, length_);
    scale(spring.curve, length_);
    scale(spring.damping_curve, 1);
  }

  void scale(Sensor& sensor) const {
    // A regulation's limits hold for one size of dummy.
    if (!sensor.mount.empty() && (std::abs(length_ - 1) > 0.05 || std::abs(mass_ - 1) > 0.15))
      sensor.dummy = "other";
    times(sensor.point, length_);
    if (sensor.points) sensor.points = {length_ * sensor.points->front(), length_ * sensor.points->back()};
  }

 private:
  template <class Value>
  static void times(std::optional<Value>& value, double factor) {
    if (value) *value *= factor;
  }

  void scale(std::optional<Curve>& curve, double along) const {
    if (!curve) return;
    std::vector<Curve::Point> points = curve->points();
    for (Curve::Point& point : points) point = {along * point.x, force_ * point.y};
    curve = Curve(std::move(points));
  }

  double length_;
  double mass_;
  double force_;
};

}  // namespace

void scale_part(Scenario& part, double length, std::optional<double> mass) {
  if (!part.belts.empty() || !part.airbags.empty() || !part.loads.empty() || !part.couplings.empty())
    refuse_scaling("a belt, an airbag, a load or a coupling");
  if (length > 10 || length < 0.1)
    throw InputError("height", fmt::format("it is {:.3g} times the part's own. Write it in metres.", length));
  double total = 0;
  for (const Body& body : part.bodies) {
    if (mass && !body.fixed && !body.mass)
      refuse_scaling(detail::in_quotes(body.name) + ", which states no 'mass',");
    total += body.fixed ? 0 : body.mass.value_or(0);
  }
  const Scaler scaler(length, mass && total > 0 ? *mass / total : length * length * length);
  for (Body& body : part.bodies) scaler.scale(body);
  for (auto& [name, material] : part.materials) scaler.scale(material.contact);
  for (ContactPair& pair : part.contact_pairs) scaler.scale(pair.contact);
  for (Joint& joint : part.joints) scaler.scale(joint);
  for (Spring& spring : part.springs) scaler.scale(spring);
  for (Sensor& sensor : part.sensors) scaler.scale(sensor);
}

}  // namespace jounce::io
