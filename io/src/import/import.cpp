#include "jounce/io/import.hpp"

#include "../channels/file_set.hpp"
#include "plain_json.hpp"

namespace jounce::io {

bool is_model_file(const std::filesystem::path& file) {
  const std::string extension = extension_of(file);
  return extension == ".urdf" || extension == ".xml" || extension == ".mjcf";
}

Imported import_model(const std::filesystem::path& file, const ImportOptions& options) {
  XmlFiles files;
  const Element root = files.open(file);
  if (root.tag() != "robot" && root.tag() != "mujoco")
    root.refuse(
        "this is neither URDF, whose root is <robot>, nor MJCF, whose root is <mujoco>. Convert it to one of "
        "them.");
  if (root.tag() == "mujoco" && options.floating)
    root.refuse("'floating' is for URDF. In MJCF, give the body a <freejoint/>.");
  ImportOptions full = options;
  full.folder = std::filesystem::absolute(options.folder.value_or(file.parent_path()) / ".");
  const Ordered scenario = root.tag() == "robot" ? read_urdf(root, full) : read_mjcf(files, root, full);
  if (scenario["bodies"].empty())
    root.refuse("it has nothing that moves or can be touched. Import the file that has the whole model.");
  return {plain_text(scenario), files.notes()};
}

}  // namespace jounce::io
