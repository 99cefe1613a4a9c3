# jounce_embed(TARGET FUNCTION BASE folder FILES name...) puts the files, named from that folder, into the target.
# Declare the function where it is used:
#   namespace jounce::detail { std::span<const EmbeddedFile> FUNCTION(); }
# The source is written when configuring, so that the linter finds it without a build.
function(jounce_embed target function)
  cmake_parse_arguments(ARG "" "BASE" "FILES" ${ARGN})
  set(arrays "")
  set(entries "")
  set(count 0)
  foreach(name ${ARG_FILES})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${ARG_BASE}/${name}")
    file(READ "${ARG_BASE}/${name}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND arrays "const unsigned char file${count}[]{${bytes}0};\n")
    string(APPEND entries "    {\"${name}\", {reinterpret_cast<const char*>(file${count}), sizeof file${count} - 1}},\n")
    math(EXPR count "${count} + 1")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
// NOLINTBEGIN
#include "jounce/core/detail/embedded.hpp"

namespace jounce::detail {
namespace {
@arrays@
}  // namespace

std::span<const EmbeddedFile> @function@() {
  static const EmbeddedFile files[]{
@entries@  };
  return files;
}

}  // namespace jounce::detail
// NOLINTEND
]])
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
