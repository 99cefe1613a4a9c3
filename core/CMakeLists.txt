jounce_library(core
  SOURCES error.cpp numbers.cpp parallel.cpp text.cpp version.cpp
  PUBLIC Eigen3::Eigen
  PRIVATE TBB::tbb fmt::fmt)
set_source_files_properties(src/version.cpp PROPERTIES
  COMPILE_DEFINITIONS JOUNCE_VERSION="${PROJECT_VERSION}")
