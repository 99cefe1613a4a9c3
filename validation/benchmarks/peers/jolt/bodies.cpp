#include "bodies.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include <algorithm>
#include <string>

namespace run_jolt {
namespace {

using JPH::Quat;
using JPH::Vec3;

Vec3 to_vector(const Json& xyz) { return {xyz.at(0), xyz.at(1), xyz.at(2)}; }

Quat orientation_of(const Json& body) {
  if (!body.contains("orientation")) return Quat::sIdentity();
  const Json& turn = body["orientation"];
  if (turn.is_array()) return Quat(turn.at(1), turn.at(2), turn.at(3), turn.at(0)).Normalized();
  return Quat::sRotation(to_vector(turn.at("axis")).Normalized(), JPH::DegreesToRadians(turn.at("degrees")));
}

JPH::ShapeRefC create(const JPH::ShapeSettings& shape) {
  const JPH::ShapeSettings::ShapeResult result = shape.Create();
  if (result.HasError()) throw BadInput(std::string("Jolt refuses a shape: ") + result.GetError().c_str());
  return result.Get();
}

/// Jolt's capsules and cylinders lie along y, the scenario's along z.
JPH::ShapeRefC along_z(const JPH::ShapeSettings& shape) {
  const Quat quarter_turn = Quat::sRotation(Vec3::sAxisX(), JPH::JPH_PI / 2);
  return create(JPH::RotatedTranslatedShapeSettings(Vec3::sZero(), quarter_turn, create(shape).GetPtr()));
}

JPH::ShapeRefC make_hull(const Json& shape, float convex_radius) {
  JPH::Array<Vec3> points;
  for (const Json& vertex : shape.at("vertices")) points.push_back(to_vector(vertex));
  return create(JPH::ConvexHullShapeSettings(points, convex_radius));
}

JPH::ShapeRefC make_mesh(const Json& shape) {
  allow_only(shape, {"type", "vertices", "faces"}, "mesh ");
  const auto corner = [&](std::size_t index) { return to_vector(shape.at("vertices").at(index)); };
  JPH::TriangleList triangles;
  for (const Json& face : shape.at("faces")) {
    triangles.emplace_back(corner(face.at(0)), corner(face.at(1)), corner(face.at(2)));
  }
  return create(JPH::MeshShapeSettings(triangles));
}

JPH::ShapeRefC make_shape(const Json& shape, float convex_radius) {
  const std::string type = shape.at("type");
  if (type == "plane") return create(JPH::PlaneShapeSettings(JPH::Plane(Vec3::sAxisZ(), 0)));
  if (type == "sphere") return create(JPH::SphereShapeSettings(shape.at("radius")));
  if (type == "convex") return make_hull(shape, convex_radius);
  if (type == "mesh") return make_mesh(shape);
  if (type == "box") {
    const Vec3 half = to_vector(shape.at("size")) / 2;
    return create(JPH::BoxShapeSettings(half, std::min(convex_radius, half.ReduceMin())));
  }
  if (type != "capsule" && type != "cylinder") unsupported("shape " + type);
  const float radius = shape.at("radius"), half = shape.at("length").get<float>() / 2;
  if (type == "capsule") return along_z(JPH::CapsuleShapeSettings(half, radius));
  return along_z(JPH::CylinderShapeSettings(half, radius, std::min({convex_radius, half, radius})));
}

}  // namespace

Vec3 vector_or(const Json& object, const char* key, Vec3 fallback) {
  return object.contains(key) ? to_vector(object[key]) : fallback;
}

JPH::BodyCreationSettings describe_body(const Json& body, const Json& contact, const Json& settings) {
  allow_only(body,
             {"name", "shape", "mass", "density", "inertia", "position", "orientation", "velocity",
              "angular_velocity", "fixed"},
             "body ");
  const bool fixed = body.value("fixed", false);
  const JPH::ShapeRefC shape = make_shape(body.at("shape"), settings["convex_radius"]);
  JPH::BodyCreationSettings made(shape, vector_or(body, "position"), orientation_of(body),
                                 fixed ? JPH::EMotionType::Static : JPH::EMotionType::Dynamic,
                                 fixed ? fixed_layer : moving_layer);
  // Jolt pairs frictions by their geometric mean and restitutions by the larger: equal values survive.
  made.mFriction = contact.value("friction", made.mFriction);
  made.mRestitution = contact.value("restitution", made.mRestitution);
  if (fixed) return made;
  if (shape->MustBeStatic()) unsupported("a moving plane or mesh");

  made.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
  made.mMassPropertiesOverride.mMass = body.contains("mass")
                                           ? body["mass"].get<float>()
                                           : body.at("density").get<float>() * shape->GetVolume();
  if (body.contains("inertia")) {
    made.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    made.mMassPropertiesOverride.mInertia = JPH::Mat44::sScale(vector_or(body, "inertia"));
  }
  made.mLinearVelocity = vector_or(body, "velocity");
  made.mAngularVelocity = vector_or(body, "angular_velocity");
  made.mAllowSleeping = false;
  made.mApplyGyroscopicForce = true;
  made.mLinearDamping = made.mAngularDamping = 0;
  made.mMaxLinearVelocity = made.mMaxAngularVelocity = 1e9f;
  made.mMotionQuality =
      settings["linear_cast"] ? JPH::EMotionQuality::LinearCast : JPH::EMotionQuality::Discrete;
  made.mEnhancedInternalEdgeRemoval = settings["edge_removal"];
  return made;
}

}  // namespace run_jolt
