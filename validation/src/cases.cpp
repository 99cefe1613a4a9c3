#include "parts.hpp"

namespace jounce::validation {
namespace {

std::vector<Case> mechanics_cases() {
  return {
      {"oscillator", "a box on the ground is a damped harmonic oscillator, integrated to fourth order",
       oscillator, oscillator_plot},
      {"chain_modes", "a stack rings in the modes of a chain of masses and springs", chain_modes,
       chain_modes_plot},
      {"hertz_impact", "two elastic balls meet with Hertz's force, for Hertz's time", hertz_impact,
       hertz_impact_plot},
      {"restitution", "a central impact rebounds as asked, for any shape and law", restitution,
       restitution_plot},
      {"oblique_impact", "a ball that slides throughout an impact loses Coulomb's impulse", oblique_impact,
       oblique_impact_plot},
      {"measured_oblique_impact", "a ball rebounds from glass as Kharaz, Gorham and Salman measured",
       measured_oblique_impact, measured_oblique_impact_plot},
      {"rocking_block", "a rocking block loses at each impact what Housner's theory says", rocking_block,
       rocking_block_plot},
      {"crush", "crush, dent and rebound follow from the areas under the curves", crush, crush_plot},
      {"slope", "a block sticks inside the static cone, and slides with kinetic friction outside it", slope,
       slope_plot},
      {"rolling", "round bodies roll without slipping, and rolling friction stops them", rolling,
       rolling_plot},
      {"spinning", "friction against spin acts over the whole face", spinning, spinning_plot},
      {"bezier_bowl", "a ball rolls in a Bezier bowl with the period of each curvature", bezier_bowl,
       bezier_bowl_plot},
      {"nurbs_solid", "a NURBS sphere rolls and strikes as a true one, and a spheroid rocks", nurbs_solid,
       nurbs_solid_plot},
      {"tumbling", "a free body follows Euler's equations", tumbling, tumbling_plot},
      {"hinge", "a hinged bar swings with the elliptic period, and obeys its limits and friction",
       hinge_joint, hinge_joint_plot},
      {"ball_joint", "a top on a ball joint precesses steadily", ball_joint, ball_joint_plot},
      {"slider", "a bead follows its rod, fixed or turning, with Coulomb's friction", slider_joint,
       slider_joint_plot},
      {"weld", "welded bodies move as one, until the weld breaks at its load", weld_joint, weld_joint_plot},
      {"andrews", "Andrews' squeezer, with three closed loops, reaches the published state", andrews,
       andrews_plot},
      {"double_four_bar", "a linkage with redundant hinges goes through its singular positions",
       double_four_bar, double_four_bar_plot},
      {"bricard", "Bricard's linkage moves, although its six hinges should lock it", bricard, bricard_plot},
      {"heavy_top", "a spinning top nutates as Lagrange's solution says", heavy_top, heavy_top_plot},
      {"spring", "linear, tabulated and slack springs follow their closed forms", spring_link,
       spring_link_plot},
      {"belt", "a belt slips by the capstan equation, pays out at its limit and is drawn in", belt_link,
       belt_link_plot},
      {"motion", "a driven body follows its table, and strikes as an immovable one", prescribed_motion,
       prescribed_motion_plot},
  };
}

std::vector<Case> crash_cases() {
  return {
      {"dummy_head_drop", "the dummy's head keeps the corridor of 49 CFR 572.32, to which it is fitted",
       dummy_head_drop, dummy_head_drop_plot},
      {"dummy_neck_flexion", "its neck keeps the six corridors of 572.33 in flexion", dummy_neck_flexion,
       dummy_neck_flexion_plot},
      {"dummy_neck_extension", "its neck keeps the six corridors of 572.33 in extension",
       dummy_neck_extension, dummy_neck_extension_plot},
      {"dummy_thorax", "its chest keeps the three corridors of 572.34", dummy_thorax, dummy_thorax_plot},
      {"dummy_knee", "its knee keeps the corridor of 572.35", dummy_knee, dummy_knee_plot},
      {"braking", "a car stops in v^2 / 2 a, with its wheels turning or locked", braking, braking_plot},
      {"cornering", "a steered car turns as the single-track model says, up to its grip", cornering,
       cornering_plot},
      {"tipping", "a car on a stiff suspension tips at its half track over its height", tipping,
       tipping_plot},
      {"cfc_filter", "the SAE J211 filter has Butterworth's gain twice over, and no lag", cfc_filter,
       cfc_filter_plot},
      {"injury_criteria", "HIC, the clips and BrIC of half-sines and a steady pulse", injury_criteria,
       injury_criteria_plot},
      {"vehicle_criteria", "delta-V, crush, restitution and OLC of a spring and of steady braking",
       vehicle_criteria, vehicle_criteria_plot},
      {"roadside_criteria", "ASI, THIV, OIV and ridedown of sway, steady braking and a spin",
       roadside_criteria, roadside_criteria_plot},
      {"shock_spectrum", "an oscillator's response to a step, a half-sine and its own frequency",
       shock_spectrum, shock_spectrum_plot},
      {"curve_rating", "the ISO/TS 18571 scores of a late, an offset and a scaled copy", curve_rating,
       curve_rating_plot},
  };
}

}  // namespace

std::vector<Case> all_cases() {
  std::vector<Case> cases = mechanics_cases();
  for (const Case& one : crash_cases()) cases.push_back(one);
  return cases;
}

}  // namespace jounce::validation
