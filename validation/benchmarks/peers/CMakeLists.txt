# Programs that run other engines, for the benchmarks. This project stands apart from jounce's own, and
# each peer is optional: find it quietly, and add its folder if it is there.
cmake_minimum_required(VERSION 3.22)
# C is enabled because FindHDF5 needs it.
project(jounce_peers LANGUAGES C CXX)

# Jolt's headers must be compiled with the library's own definitions. Its package adds the profiler
# and the debug renderer under "Release", which a "Distribution" library does not contain.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Distribution)
endif()
set(CMAKE_CXX_FLAGS_DISTRIBUTION "-O2 -DNDEBUG")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Most of the time to compile and to lint goes into the peers' headers.
set(CMAKE_UNITY_BUILD ON)
add_compile_options(-Wall -Wextra)

find_package(Jolt QUIET CONFIG)
if(Jolt_FOUND)
  add_subdirectory(jolt)
else()
  # The benchmark would take a program left from an earlier build to mean that Jolt is installed.
  file(REMOVE ${PROJECT_BINARY_DIR}/run_jolt)
endif()

find_package(fcl QUIET CONFIG)
if(fcl_FOUND)
  add_executable(collide_fcl fcl/main.cpp)
  target_link_libraries(collide_fcl PRIVATE fcl)
else()
  file(REMOVE ${PROJECT_BINARY_DIR}/collide_fcl)
endif()

# Coal has a prefix of its own and is named by path, since it needs another Eigen than the system's FCL does.
set(COAL_PREFIX "" CACHE PATH "Where Coal and its Eigen are installed")
if(EXISTS ${COAL_PREFIX}/lib/libcoal.so AND EXISTS ${COAL_PREFIX}/include/eigen3)
  add_executable(collide_coal coal/main.cpp)
  target_include_directories(collide_coal SYSTEM PRIVATE ${COAL_PREFIX}/include ${COAL_PREFIX}/include/eigen3)
  target_link_libraries(collide_coal PRIVATE ${COAL_PREFIX}/lib/libcoal.so ${COAL_PREFIX}/lib/libstdc++.so.6)
else()
  file(REMOVE ${PROJECT_BINARY_DIR}/collide_coal)
endif()
