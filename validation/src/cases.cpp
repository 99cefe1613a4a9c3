#include "parts.hpp"

namespace jounce::validation {

std::vector<Case> all_cases() {
  return {
      {"oscillator", "a box on the ground is a damped harmonic oscillator, integrated to fourth order",
       oscillator},
      {"chain_modes", "a stack rings in the modes of a chain of masses and springs", chain_modes},
      {"hertz_impact", "two elastic balls meet with Hertz's force, for Hertz's time", hertz_impact},
      {"restitution", "a central impact rebounds as asked, for any shape and law", restitution},
      {"oblique_impact", "a ball that slides throughout an impact loses Coulomb's impulse", oblique_impact},
      {"slope", "a block sticks inside the static cone, and slides with kinetic friction outside it", slope},
      {"rolling", "round bodies roll without slipping, and rolling friction stops them", rolling},
      {"spinning", "friction against spin acts over the whole face", spinning},
      {"tumbling", "a free body follows Euler's equations", tumbling},
  };
}

}  // namespace jounce::validation
