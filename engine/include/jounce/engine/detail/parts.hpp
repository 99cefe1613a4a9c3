// What is particular to shapes that are meshes or come from files.
#pragma once

#include "jounce/collision/detail/geometry.hpp"
#include "jounce/engine/scenario.hpp"

namespace jounce::detail {

/// Along the shape's own axes. Not for a plane.
Vec3 size_of(const Shape& shape);
/// For messages: the leaf's file, or "the mesh".
std::string source_of(const collision::detail::Leaf& leaf);

/// Whether any of it is more than a sheet.
bool has_solid(const Shape& shape);
/// Throws InputError if any of the body's shape is a sheet, which a density cannot weigh.
void require_volume(const Body& body);

void warn_of_massless_sheets(const std::vector<Body>& bodies, std::vector<std::string>& warnings);
/// Warns of files that were read as metres, and seem to be in other units.
void warn_of_units(const std::vector<Body>& bodies, std::vector<std::string>& warnings);

}  // namespace jounce::detail
