find_package(nlohmann_json 3 REQUIRED)
find_package(HDF5 REQUIRED COMPONENTS C)

add_executable(run_jolt bodies.cpp main.cpp settings.cpp simulation.cpp trajectory.cpp)
target_compile_definitions(run_jolt PRIVATE SETTINGS_FILE="${CMAKE_CURRENT_SOURCE_DIR}/settings_jolt.json")
target_link_libraries(run_jolt PRIVATE Jolt::Jolt nlohmann_json::nlohmann_json HDF5::HDF5)
