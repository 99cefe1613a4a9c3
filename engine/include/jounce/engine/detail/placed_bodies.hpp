#pragma once

#include "jounce/engine/scenario.hpp"

namespace jounce::detail {

/// One body, or one copy of a repeated one, at time 0.
struct PlacedBody {
  std::string name;
  Shape shape;
  Pose pose;            ///< Of the body's frame.
  Vec3 center_of_mass;  ///< In the body's frame: as stated, or else the shape's centroid if it spins.
  Vec3 velocity;        ///< Of the centre of mass, in world axes.
  Vec3 angular_velocity;
};

/// In the scenario's order. No masses are needed. Throws InputError.
std::vector<PlacedBody> place_bodies(const Scenario& scenario);

}  // namespace jounce::detail
