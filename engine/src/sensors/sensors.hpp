#pragma once

namespace jounce::detail {

struct ModelData;
struct StateData;
struct Workspace;

struct SensorTable {};
struct SensorState {};

/// The last stage of building a model but for the choice of stiffness.
inline void add_sensors(ModelData& /*model*/) {}
/// Called at time 0 and after each step, once the state is settled.
inline void read_sensors(StateData& /*state*/, Workspace& /*space*/) {}

}  // namespace jounce::detail
