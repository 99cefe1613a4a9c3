add_executable(jounce_collision_tests
  broad_phase_test.cpp csg_test.cpp curved_test.cpp deforming_test.cpp impact_test.cpp medial_test.cpp mesh_test.cpp
  patches_test.cpp query_test.cpp world_test.cpp)
jounce_batch(jounce_collision_tests)
target_link_libraries(jounce_collision_tests PRIVATE jounce::collision Catch2::Catch2WithMain)
target_compile_definitions(jounce_collision_tests PRIVATE JOUNCE_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
jounce_optimize_lightly(jounce_collision_tests)
catch_discover_tests(jounce_collision_tests)

# In C, so it is a program of its own. tests/install builds it too.
add_executable(jounce_icollide_test icollide_test.c)
target_link_libraries(jounce_icollide_test PRIVATE jounce::collision)
add_test(NAME "a program written from I-COLLIDE's manual runs" COMMAND jounce_icollide_test)
