# All from the system's packages; scripts/setup installs them on Debian and Ubuntu.
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(TBB REQUIRED)
find_package(Qhull REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
# Headers only, and only to build: the installed libraries do not need Boost.
find_package(Boost 1.74 REQUIRED CONFIG)
if(JOUNCE_COLLISION_ONLY)
  return()
endif()

find_package(nlohmann_json 3.10 REQUIRED)
find_package(HDF5 1.10.7 REQUIRED COMPONENTS C)
find_package(hwy 1.0 REQUIRED)
find_package(CLI11 REQUIRED)
# Debian's CMake package for libzip also demands its tools.
find_path(JOUNCE_ZIP_HEADER zip.h REQUIRED)
find_path(JOUNCE_MINPACK_HEADER cminpack.h PATH_SUFFIXES cminpack-1 REQUIRED)
find_path(JOUNCE_PUGIXML_HEADER pugixml.hpp REQUIRED)
find_path(JOUNCE_ASSIMP_HEADER assimp/Importer.hpp REQUIRED)
find_path(JOUNCE_XXHASH_HEADER xxhash.h REQUIRED)
find_path(JOUNCE_CEREAL_HEADER cereal/cereal.hpp REQUIRED)
