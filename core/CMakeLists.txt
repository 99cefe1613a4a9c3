jounce_library(core
  PUBLIC Eigen3::Eigen
  PRIVATE TBB::tbb fmt::fmt ICU::i18n ICU::uc)
# Otherwise Eigen aligns a quaternion to the widest vector, and a caller built for AVX lays out Pose differently.
target_compile_definitions(jounce_core PUBLIC EIGEN_MAX_STATIC_ALIGN_BYTES=16)
set_source_files_properties(src/version.cpp PROPERTIES
  COMPILE_DEFINITIONS JOUNCE_VERSION="${PROJECT_VERSION}")
