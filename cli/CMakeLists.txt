add_executable(jounce
  example.cpp export.cpp query_deform.cpp query_predict.cpp query_probe.cpp
  analysis_tables.cpp analyze.cpp fit.cpp import.cpp report.cpp
  check.cpp main.cpp progress_bar.cpp query.cpp run.cpp validate.cpp)
target_link_libraries(jounce PRIVATE jounce::io jounce::validation CLI11::CLI11 nlohmann_json::nlohmann_json fmt::fmt)
jounce_batch(jounce)
jounce_optimize_lightly(jounce)
set_target_properties(jounce PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
