jounce_library(analysis
  SOURCES channel.cpp
  PUBLIC jounce::core
  PRIVATE fmt::fmt)
