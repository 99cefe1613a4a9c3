jounce_library(analysis
  PUBLIC jounce::core
  PRIVATE fmt::fmt)
