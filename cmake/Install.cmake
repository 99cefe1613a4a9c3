# The libraries are exported in four sets, so that a project needs only the dependencies of those that it links.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/jounce)

function(jounce_install_set name)
  foreach(folder ${ARGN})
    install(TARGETS jounce_${folder} EXPORT jounce-${name} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
  endforeach()
  install(EXPORT jounce-${name} NAMESPACE jounce:: DESTINATION ${package_folder})
endfunction()

jounce_install_set(collision core collision)
if(NOT JOUNCE_COLLISION_ONLY)
  jounce_install_set(analysis analysis)
  jounce_install_set(engine dynamics contact engine)
  jounce_install_set(io io)
  # Libraries from outside the system's folders are still found once the program is installed.
  set_target_properties(jounce PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS jounce)
endif()

list(JOIN HDF5_LIBRARIES "\" \"" jounce_hdf5_files)
configure_file(cmake/jounce-config.cmake.in package/jounce-config.cmake @ONLY)
write_basic_package_version_file(package/jounce-config-version.cmake COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder})
