#pragma once

#include <filesystem>

#include "jounce/collision/triangle_mesh.hpp"

namespace jounce::io {

/// By its extension: COLLADA, glTF or 3MF.
bool is_scene_file(const std::filesystem::path& file);

/// All its triangles as one mesh, in metres with z up. Throws InputError.
collision::TriangleMesh read_scene_file(const std::filesystem::path& file);

}  // namespace jounce::io
