cmake_minimum_required(VERSION 3.22)
project(icollide_user LANGUAGES C)
find_package(jounce REQUIRED)

add_executable(icollide_test ../../collision/icollide_test.c)
target_link_libraries(icollide_test PRIVATE jounce::collision)

enable_testing()
add_test(NAME icollide COMMAND icollide_test)
