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
  return {std::move(name), measured, exact, std::abs(measured / exact - 1), limit, true};
}

inline Body ground() { return {.name = "ground", .shape = Shape::plane(), .fixed = true}; }

inline Simulation simulate(const Scenario& scenario) { return Simulation(Model(scenario), 1); }

struct PlotPoint {
  double x;
  double measured;
  double exact;
};

/// Adds `point(p)` for `count` values of p in even steps, in order, from `first` to `last`.
template <class Point>
Plot plotted(Plot plot, double first, double last, int count, const Point& point) {
  for (int i = 0; i < count; ++i) {
    const PlotPoint next = point(first + (last - first) * i / (count - 1));
    plot.x.push_back(next.x);
    plot.measured.push_back(next.measured);
    plot.exact.push_back(next.exact);
  }
  return plot;
}

/// Of a run from time 0: `read()` beside `exact(time)`.
template <class Read, class Exact>
Plot traced(std::string title, std::string y_label, Simulation& run, double duration, const Read& read,
            const Exact& exact) {
  return plotted({std::move(title), "time (s)", std::move(y_label)}, 0, duration, 121, [&](double time) {
    run.advance_to(time);
    return PlotPoint{time, read(), exact(time)};
  });
}

Figures oscillator();
Plot oscillator_plot();
Figures chain_modes();
Plot chain_modes_plot();
Figures hertz_impact();
Plot hertz_impact_plot();
Figures restitution();
Plot restitution_plot();
Figures oblique_impact();
Plot oblique_impact_plot();
Figures measured_oblique_impact();
Plot measured_oblique_impact_plot();
Figures rocking_block();
Plot rocking_block_plot();
Figures crush();
Plot crush_plot();
Figures slope();
Plot slope_plot();
Figures rolling();
Plot rolling_plot();
Figures spinning();
Plot spinning_plot();
Figures bezier_bowl();
Plot bezier_bowl_plot();
Figures nurbs_solid();
Plot nurbs_solid_plot();
Figures tumbling();
Plot tumbling_plot();
Figures hinge_joint();
Plot hinge_joint_plot();
Figures ball_joint();
Plot ball_joint_plot();
Figures slider_joint();
Plot slider_joint_plot();
Figures weld_joint();
Plot weld_joint_plot();
Figures andrews();
Plot andrews_plot();
Figures double_four_bar();
Plot double_four_bar_plot();
Figures bricard();
Plot bricard_plot();
Figures heavy_top();
Plot heavy_top_plot();
Figures spring_link();
Plot spring_link_plot();
Figures belt_link();
Plot belt_link_plot();
Figures prescribed_motion();
Plot prescribed_motion_plot();
Figures dummy_head_drop();
Plot dummy_head_drop_plot();
Figures dummy_neck_flexion();
Plot dummy_neck_flexion_plot();
Figures dummy_neck_extension();
Plot dummy_neck_extension_plot();
Figures dummy_thorax();
Plot dummy_thorax_plot();
Figures dummy_knee();
Plot dummy_knee_plot();
Figures braking();
Plot braking_plot();
Figures cornering();
Plot cornering_plot();
Figures tipping();
Plot tipping_plot();
Figures cfc_filter();
Plot cfc_filter_plot();
Figures injury_criteria();
Plot injury_criteria_plot();
Figures vehicle_criteria();
Plot vehicle_criteria_plot();
Figures roadside_criteria();
Plot roadside_criteria_plot();
Figures shock_spectrum();
Plot shock_spectrum_plot();
Figures curve_rating();
Plot curve_rating_plot();

}  // namespace jounce::validation
