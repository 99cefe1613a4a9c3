# Installs into a temporary prefix, then builds and runs outside projects against it.
set(work ${CMAKE_CURRENT_BINARY_DIR}/work)
add_test(NAME "install: start afresh" COMMAND ${CMAKE_COMMAND} -E rm -rf ${work})
add_test(NAME "install: into a prefix"
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --config $<CONFIG> --prefix ${work}/prefix)
set_tests_properties("install: start afresh" "install: into a prefix" PROPERTIES FIXTURES_SETUP installed)
set_tests_properties("install: into a prefix" PROPERTIES DEPENDS "install: start afresh")

# Further arguments are the project's options.
function(test_outside_project name source)
  get_filename_component(folder ${source} NAME)
  add_test(NAME "install: ${name}" COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${source} ${work}/${folder} --build-generator ${CMAKE_GENERATOR} --build-noclean
    --build-options -Djounce_ROOT=${work}/prefix "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}"
      -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} ${ARGN}
    --test-command ${CMAKE_CTEST_COMMAND} --output-on-failure --no-tests=error)
  set_tests_properties("install: ${name}" PROPERTIES FIXTURES_REQUIRED installed)
endfunction()

set(collision_alone HDF5 nlohmann_json Boost hwy CLI11)
list(TRANSFORM collision_alone REPLACE "(.+)" "-DCMAKE_DISABLE_FIND_PACKAGE_\\1=ON")

# With wider vectors than the library's, Eigen would lay out Pose differently unless the package prevents it.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native JOUNCE_HAS_MARCH_NATIVE)
test_outside_project("the examples need only the collision library's dependencies" ${PROJECT_SOURCE_DIR}/examples
  ${collision_alone} -DCMAKE_CXX_FLAGS=$<$<BOOL:${JOUNCE_HAS_MARCH_NATIVE}>:-march=native>)
test_outside_project("a project in C uses I-COLLIDE's interface" ${CMAKE_CURRENT_SOURCE_DIR}/c ${collision_alone})
if(NOT JOUNCE_COLLISION_ONLY)
  test_outside_project("a project simulates and records" ${CMAKE_CURRENT_SOURCE_DIR}/engine
    -DSCENARIO=${PROJECT_SOURCE_DIR}/scenarios/box_stack.json)
  test_outside_project("a program written for version 1.0 still works" ${PROJECT_SOURCE_DIR}/tests/compatibility/cpp)
endif()
