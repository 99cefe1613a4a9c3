#include "scene_file.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <assimp/Importer.hpp>
#include <map>
#include <pugixml.hpp>
#include <span>

#include "../channels/file_set.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

/// Assimp leaves a 3MF file in its own unit.
double unit_of_3mf(const std::filesystem::path& file) {
  static const std::map<std::string_view, double> metres{{"micron", 1e-6},     {"millimeter", 1e-3},
                                                         {"centimeter", 1e-2}, {"inch", 0.0254},
                                                         {"foot", 0.3048},     {"meter", 1}};
  FileSet archive =
      FileSet::in_zip(file, [](const std::string& name) { return extension_of(name) == ".model"; });
  pugi::xml_document model;
  for (const std::string& name : archive.with_extension(".model")) {
    model.load_string(archive.read(name).c_str());
    const auto unit = metres.find(model.document_element().attribute("unit").as_string("millimeter"));
    if (unit != metres.end()) return unit->second;
  }
  throw InputError(fmt::format("{}: it has no unit that 3MF knows. Export it again.", file.string()));
}

}  // namespace

bool is_scene_file(const std::filesystem::path& file) {
  const std::string extension = extension_of(file);
  return extension == ".dae" || extension == ".gltf" || extension == ".glb" || extension == ".3mf";
}

collision::TriangleMesh read_scene_file(const std::filesystem::path& file) {
  Assimp::Importer importer;
  const aiScene* scene = importer.ReadFile(
      file, aiProcess_Triangulate | aiProcess_PreTransformVertices | aiProcess_ValidateDataStructure);
  if (scene == nullptr)
    throw InputError(fmt::format("{}: it cannot be read ({}). Check the path, or export it again.",
                                 file.string(), importer.GetErrorString()));
  // Assimp gives the others in metres, with y up.
  const Mat3 to_ours = extension_of(file) == ".3mf" ? Mat3(unit_of_3mf(file) * Mat3::Identity())
                                                    : (Mat3() << 1, 0, 0, 0, 0, -1, 0, 1, 0).finished();
  collision::TriangleMesh mesh;
  for (const aiMesh* part : std::span(scene->mMeshes, scene->mNumMeshes)) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const aiVector3D& vertex : std::span(part->mVertices, part->mNumVertices))
      mesh.vertices.emplace_back(to_ours * Vec3(vertex.x, vertex.y, vertex.z));
    for (const aiFace& face : std::span(part->mFaces, part->mNumFaces)) {
      if (face.mNumIndices == 3)
        mesh.triangles.push_back(
            {first + face.mIndices[0], first + face.mIndices[1], first + face.mIndices[2]});
    }
  }
  return mesh;
}

}  // namespace jounce::io
