# `cpack` in the build folder makes a .deb of the program, the libraries, the examples and the manual.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "rigid multibody simulator with contact forces that can be trusted")
set(CPACK_PACKAGE_DESCRIPTION "Runs JSON scenarios headless and writes HDF5 trajectories, crash criteria and\noffline reports. It comes with its C++ libraries and a CMake package.")
set(CPACK_PACKAGE_CONTACT "The jounce project" CACHE STRING "The maintainer that the .deb names")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
# What the program needs to run is read from it; the rest is for building against the libraries.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libeigen3-dev, libfmt-dev, libtbb-dev, libqhull-dev, libicu-dev, libhwy-dev, libhdf5-dev, libzip-dev, \
libcminpack-dev, libpugixml-dev, libassimp-dev")
include(CPack)
