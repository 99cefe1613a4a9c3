#pragma once

#include <Jolt/Jolt.h>  // Must precede Jolt's other headers.

#include <Jolt/Physics/Body/BodyCreationSettings.h>

#include "input.hpp"

namespace run_jolt {

// Fixed and moving bodies get a broad-phase tree each, as Jolt's manual advises.
constexpr JPH::ObjectLayer fixed_layer = 0, moving_layer = 1;

JPH::Vec3 vector_or(const Json& object, const char* key, JPH::Vec3 fallback = JPH::Vec3::sZero());

/// A scenario's body in Jolt's terms.
JPH::BodyCreationSettings describe_body(const Json& body, const Json& contact, const Json& settings);

}  // namespace run_jolt
