add_executable(jounce_collision_tests
  # The world
  broad_phase_test.cpp world_test.cpp

  # Queries
  query_test.cpp

  # Files and meshes
  mesh_test.cpp

  # Curved surfaces
  curved_test.cpp

  # Medial meshes
  medial_test.cpp

  # CSG and implicit solids
  csg_test.cpp

  # Bezier and NURBS patches
  patches_test.cpp

  # Deforming meshes
  deforming_test.cpp

  # Prediction and tracking
  impact_test.cpp

)
target_link_libraries(jounce_collision_tests PRIVATE jounce::collision Catch2::Catch2WithMain)
target_compile_definitions(jounce_collision_tests PRIVATE JOUNCE_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
target_compile_options(jounce_collision_tests PRIVATE -O1)
catch_discover_tests(jounce_collision_tests)

# In C, so it is a program of its own. tests/install builds it too.
add_executable(jounce_icollide_test icollide_test.c)
target_link_libraries(jounce_icollide_test PRIVATE jounce::collision)
add_test(NAME "a program written from I-COLLIDE's manual runs" COMMAND jounce_icollide_test)
