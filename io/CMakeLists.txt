jounce_library(io
  PUBLIC jounce::analysis jounce::engine
  PRIVATE fmt::fmt zip cminpack pugixml assimp
  BUILD_ONLY Boost::headers nlohmann_json::nlohmann_json HDF5::HDF5
  PRECOMPILE <filesystem> <fstream> <nlohmann/json.hpp> <jounce/engine/simulation.hpp>)
jounce_optimize_lightly(jounce_io)
target_include_directories(jounce_io SYSTEM PRIVATE ${JOUNCE_XXHASH_HEADER} ${JOUNCE_MINPACK_HEADER})

file(GLOB_RECURSE examples CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/scenarios
  ${PROJECT_SOURCE_DIR}/scenarios/*.json ${PROJECT_SOURCE_DIR}/scenarios/*.obj ${PROJECT_SOURCE_DIR}/scenarios/*.csv
  ${PROJECT_SOURCE_DIR}/scenarios/*.ma)
jounce_embed(jounce_io example_files BASE ${PROJECT_SOURCE_DIR}/scenarios FILES ${examples})
jounce_embed(jounce_io schema_files BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES scenario.schema.json)
jounce_embed(jounce_io viewer_files BASE ${PROJECT_SOURCE_DIR}/viewer/dist FILES viewer.css viewer.js)
