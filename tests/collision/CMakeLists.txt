add_executable(jounce_collision_tests
  # The world
  broad_phase_test.cpp

  # Queries

  # Files and meshes

  # Contact regions

)
target_link_libraries(jounce_collision_tests PRIVATE jounce::collision Catch2::Catch2WithMain)
target_compile_definitions(jounce_collision_tests PRIVATE JOUNCE_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
target_compile_options(jounce_collision_tests PRIVATE -O1)
catch_discover_tests(jounce_collision_tests)
