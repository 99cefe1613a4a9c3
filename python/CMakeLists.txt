find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
# Earlier versions silently corrupt arrays under NumPy 2.
find_package(pybind11 2.12 REQUIRED CONFIG)

pybind11_add_module(jounce_python NO_EXTRAS
  src/analysis.cpp src/cases.cpp src/collision.cpp src/deforming.cpp src/engine.cpp src/module.cpp
  src/readings.cpp src/shapes.cpp src/trajectory.cpp)
target_link_libraries(jounce_python PRIVATE jounce::io HDF5::HDF5)
jounce_batch(jounce_python)
jounce_optimize_lightly(jounce_python)
# Only the module's entry is exported, so that nothing clashes with other modules' libraries.
target_link_options(jounce_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(jounce_python PROPERTIES OUTPUT_NAME _core)
set_target_properties(jounce_python jounce PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS jounce_python DESTINATION jounce COMPONENT python)
install(TARGETS jounce DESTINATION jounce/bin COMPONENT python)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/scenarios DESTINATION jounce COMPONENT python PATTERN "*.h5" EXCLUDE)
