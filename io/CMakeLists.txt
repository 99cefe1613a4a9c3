jounce_library(io
  SOURCES
    examples.cpp paraview/paraview.cpp paraview/poly_file.cpp paraview/surfaces.cpp
    analysis_json.cpp analyze.cpp
    common_keys.cpp contact_keys.cpp file_keys.cpp limit_keys.cpp link_keys.cpp sensor_keys.cpp
    csg_keys.cpp medial_keys.cpp named_files.cpp patch_keys.cpp path_file.cpp
    table_file.cpp channels/text_cells.cpp channels/units.cpp channels/table_columns.cpp
    channels/channels.cpp channels/csv_channels.cpp channels/file_set.cpp channels/mme_reader.cpp
    channels/mme_writer.cpp channels/nhtsa_reader.cpp channels/sampling.cpp channels/staged_files.cpp
    channels/traces.cpp channels/trajectory_channels.cpp channels/trajectory_reader.cpp
    hdf5.cpp json_document.cpp json_node.cpp mesh_reader.cpp overrides.cpp record.cpp scenario_file.cpp
    scenario_reader.cpp scenario_writer.cpp shape_reader.cpp text_file.cpp trajectory_file.cpp
    checkpoint.cpp output_claim.cpp scenario_changes.cpp trajectory_frames.cpp trajectory_header.cpp
    report/crush_plots.cpp report/frames.cpp report/page.cpp report/plot.cpp report/replay.cpp report/report.cpp
    report/run_plots.cpp report/sensor_plots.cpp report/shapes.cpp report/validation_report.cpp
    includes.cpp includes_placing.cpp scenario_source.cpp trajectory_sensors.cpp
    digest.cpp replaceable.cpp seal.cpp
    channels/mme_codes.cpp channels/nhtsa_header.cpp channels/stated_units.cpp channels/table_cells.cpp
    channels/table_rows.cpp
  PUBLIC jounce::analysis jounce::engine
  PRIVATE fmt::fmt zip
  BUILD_ONLY nlohmann_json::nlohmann_json HDF5::HDF5)
target_include_directories(jounce_io SYSTEM PRIVATE ${JOUNCE_XXHASH_HEADER})

file(GLOB_RECURSE examples CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/scenarios
  ${PROJECT_SOURCE_DIR}/scenarios/*.json ${PROJECT_SOURCE_DIR}/scenarios/*.obj ${PROJECT_SOURCE_DIR}/scenarios/*.csv
  ${PROJECT_SOURCE_DIR}/scenarios/*.ma)
jounce_embed(jounce_io example_files BASE ${PROJECT_SOURCE_DIR}/scenarios FILES ${examples})
jounce_embed(jounce_io schema_files BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES scenario.schema.json)
jounce_embed(jounce_io viewer_files BASE ${PROJECT_SOURCE_DIR}/viewer/dist FILES viewer.css viewer.js)
