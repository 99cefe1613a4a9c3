// What the cases are made of.
#pragma once

#include <cmath>
#include <numbers>

#include "jounce/engine/simulation.hpp"
#include "validation/cases.hpp"

namespace jounce::validation {

inline constexpr double g = 9.81;
inline constexpr double pi = std::numbers::pi;

inline Figure absolute(std::string name, double measured, double exact, double limit) {
  return {std::move(name), measured, exact, std::abs(measured - exact), limit};
}

inline Figure relative(std::string name, double measured, double exact, double limit) {
  return {std::move(name), measured, exact, std::abs(measured / exact - 1), limit};
}

inline Body ground() { return {.name = "ground", .shape = Shape::plane(), .fixed = true}; }

inline Simulation simulate(const Scenario& scenario) { return Simulation(Model(scenario), 1); }

Figures oscillator();
Figures chain_modes();
Figures hertz_impact();
Figures restitution();
Figures oblique_impact();
Figures crush();
Figures slope();
Figures rolling();
Figures spinning();
Figures tumbling();
Figures hinge_joint();
Figures ball_joint();
Figures slider_joint();
Figures weld_joint();
Figures spring_link();
Figures belt_link();
Figures prescribed_motion();
Figures cfc_filter();
Figures injury_criteria();
Figures vehicle_criteria();
Figures roadside_criteria();
Figures shock_spectrum();
Figures curve_rating();

}  // namespace jounce::validation
