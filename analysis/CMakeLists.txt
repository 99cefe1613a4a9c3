jounce_library(analysis
  SOURCES
    bric.cpp catalog.cpp channel.cpp clip.cpp compare.cpp doubts.cpp figures.cpp filter.cpp ground_motion.cpp hic.cpp
    impacts.cpp limits.cpp motion_figures.cpp rating.cpp record_end.cpp recording.cpp samples.cpp sheet.cpp shock_response.cpp signal_figures.cpp
    true_stop.cpp vehicle.cpp
  PUBLIC jounce::core
  PRIVATE fmt::fmt)
