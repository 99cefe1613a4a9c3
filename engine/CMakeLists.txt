jounce_library(engine
  SOURCES
    crush/crush_detection.cpp crush/crush_doubts.cpp crush/crush_keys.cpp crush/crush_region.cpp crush/crush_update.cpp crush/dents.cpp
    diagnostics/automatic_impacts.cpp diagnostics/coming_impact.cpp diagnostics/step_limit.cpp
    sensors/course.cpp sensors/instruments.cpp sensors/load_cell.cpp sensors/sampler.cpp sensors/sensors.cpp sensors/trace.cpp
    links/blows.cpp links/burdens.cpp links/drives.cpp links/holding.cpp links/joint.cpp links/lines.cpp links/link_doubts.cpp
    links/link_forces.cpp links/link_table.cpp links/link_watch.cpp links/parting.cpp links/preload.cpp links/stops.cpp
    auto_stiffness.cpp bodies.cpp colliders.cpp forces.cpp guards.cpp integrator.cpp law_table.cpp loads.cpp model.cpp
    motion.cpp names.cpp pair_check.cpp pairs.cpp parts.cpp readout.cpp simulation.cpp sleep.cpp stability.cpp step.cpp
    step_estimates.cpp stored_state.cpp survey.cpp watch.cpp
  PUBLIC jounce::contact jounce::dynamics
  PRIVATE fmt::fmt
  BUILD_ONLY Boost::headers)
