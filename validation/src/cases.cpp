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
      {"crush", "crush, dent and rebound follow from the areas under the curves", crush},
      {"slope", "a block sticks inside the static cone, and slides with kinetic friction outside it", slope},
      {"rolling", "round bodies roll without slipping, and rolling friction stops them", rolling},
      {"spinning", "friction against spin acts over the whole face", spinning},
      {"tumbling", "a free body follows Euler's equations", tumbling},
      {"hinge", "a hinged bar swings with the elliptic period, and obeys its limits and friction",
       hinge_joint},
      {"ball_joint", "a top on a ball joint precesses steadily", ball_joint},
      {"slider", "a bead follows its rod, fixed or turning, with Coulomb's friction", slider_joint},
      {"weld", "welded bodies move as one, until the weld breaks at its load", weld_joint},
      {"spring", "linear, tabulated and slack springs follow their closed forms", spring_link},
      {"belt", "a belt slips by the capstan equation, pays out at its limit and is drawn in", belt_link},
      {"motion", "a driven body follows its table, and strikes as an immovable one", prescribed_motion},
      {"cfc_filter", "the SAE J211 filter has Butterworth's gain twice over, and no lag", cfc_filter},
      {"injury_criteria", "HIC, the clips and BrIC of half-sines and a steady pulse", injury_criteria},
      {"vehicle_criteria", "delta-V, crush, restitution and OLC of a spring and of steady braking",
       vehicle_criteria},
      {"roadside_criteria", "ASI, THIV, OIV and ridedown of sway, steady braking and a spin",
       roadside_criteria},
      {"shock_spectrum", "an oscillator's response to a step, a half-sine and its own frequency",
       shock_spectrum},
      {"curve_rating", "the ISO/TS 18571 scores of a late, an offset and a scaled copy", curve_rating},
  };
}

}  // namespace jounce::validation
