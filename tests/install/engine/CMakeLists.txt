cmake_minimum_required(VERSION 3.22)
project(engine_user LANGUAGES CXX)
find_package(jounce REQUIRED COMPONENTS engine io)

add_executable(record_scenario record_scenario.cpp)
target_link_libraries(record_scenario PRIVATE jounce::engine jounce::io)

enable_testing()
add_test(NAME libraries COMMAND record_scenario ${SCENARIO})
add_test(NAME program COMMAND ${jounce_ROOT}/bin/jounce check ${SCENARIO})
