# Written against version 1.0. It stands for users' code: never edit it to suit a later version.
cmake_minimum_required(VERSION 3.22)
project(compatibility LANGUAGES CXX)
find_package(jounce REQUIRED COMPONENTS collision analysis engine io)

# The libraries share this program's copies of inline functions, which are slow without optimisation.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O1)
endif()

add_executable(compatibility main.cpp analysis.cpp collision.cpp engine.cpp icollide.cpp io.cpp)
target_link_libraries(compatibility PRIVATE jounce::collision jounce::analysis jounce::engine jounce::io)

enable_testing()
add_test(NAME compatibility COMMAND compatibility)
