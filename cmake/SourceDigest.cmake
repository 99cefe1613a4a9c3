# Writes OUTPUT, a source that holds a digest of the engine's sources under ROOT. Run as a script, or included.
file(GLOB_RECURSE digested RELATIVE ${ROOT} ${ROOT}/core/*pp ${ROOT}/collision/*pp ${ROOT}/dynamics/*pp ${ROOT}/contact/*pp
  ${ROOT}/engine/*pp)
set(digests "")
foreach(name ${digested})
  file(SHA256 ${ROOT}/${name} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA256 digest "${digests}")
# This leaves an unchanged file alone, so configuring again does not relink a program that is running.
file(CONFIGURE OUTPUT ${OUTPUT} @ONLY CONTENT [[
#include <string_view>
namespace jounce::detail {
std::string_view source_digest() { return "@digest@"; }
}
]])
