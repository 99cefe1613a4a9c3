#pragma once

#include "support.hpp"

namespace jounce::test {

/// Of all the bodies that have mass.
struct Momenta {
  double mass = 0;
  Vec3 linear = Vec3::Zero();
  Vec3 angular = Vec3::Zero();  ///< About their common centre of mass, where gravity has no moment.
};

inline Momenta momenta_of(const Simulation& run) {
  Momenta sum;
  Vec3 moment = Vec3::Zero();
  for (std::size_t i = 0; i < run.model().body_count(); ++i) {
    const MassProperties& own = run.model().mass_properties({i});
    const BodyState body = run.body({i});
    const Vec3 centre = body.position + body.orientation * own.center_of_mass;
    sum.mass += own.mass;
    moment += own.mass * centre;
    sum.linear += own.mass * body.velocity;
    sum.angular += own.mass * centre.cross(body.velocity) +
                   body.orientation * (own.inertia * (body.orientation.conjugate() * body.angular_velocity));
  }
  sum.angular -= (moment / sum.mass).cross(sum.linear);
  return sum;
}

}  // namespace jounce::test
