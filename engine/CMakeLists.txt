jounce_library(engine
  PUBLIC jounce::contact jounce::dynamics
  PRIVATE fmt::fmt
  BUILD_ONLY Boost::headers
  PRECOMPILE <set> <jounce/contact/detail/contact_set.hpp> <jounce/contact/detail/crush.hpp>
    <jounce/contact/detail/tuning.hpp> <jounce/dynamics/detail/mechanism_element.hpp>)
target_include_directories(jounce_engine SYSTEM PRIVATE ${JOUNCE_CEREAL_HEADER})

# It is written when configuring too, so that the linter finds it without a build.
set(ROOT ${PROJECT_SOURCE_DIR})
set(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp)
include(${ROOT}/cmake/SourceDigest.cmake)
list(TRANSFORM digested PREPEND ${ROOT}/)
add_custom_command(OUTPUT ${OUTPUT} DEPENDS ${digested} COMMENT "Taking the digest of the engine's sources"
  COMMAND ${CMAKE_COMMAND} -DROOT=${ROOT} -DOUTPUT=${OUTPUT} -P ${ROOT}/cmake/SourceDigest.cmake)
target_sources(jounce_engine PRIVATE ${OUTPUT})
set_source_files_properties(${OUTPUT} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
