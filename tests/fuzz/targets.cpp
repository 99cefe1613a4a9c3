#include "targets.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/erase.hpp>
#include <fstream>

#include "jounce/collision/detail/mesh_hull.hpp"
#include "jounce/collision/medial.hpp"
#include "jounce/collision/mesh_file.hpp"
#include "jounce/collision/patches.hpp"
#include "jounce/io/analyze.hpp"
#include "jounce/io/import.hpp"
#include "jounce/io/scenario_file.hpp"

namespace jounce::fuzz {
namespace {

namespace fs = std::filesystem;

/// One input holds several files: a line `==> NAME` begins each. What comes before is called `first_name`.
void unpack(std::string_view input, const fs::path& scratch, std::string first_name) {
  constexpr std::string_view mark = "\n==> ";
  std::string name = std::move(first_name);
  for (int count = 0; count < 16; ++count) {
    const std::size_t end = input.find(mark);
    const bool is_plain = std::ranges::all_of(name, [](char letter) { return letter > ' '; });
    if (is_plain && name.size() < 40 && !name.starts_with('/') && name.find("..") == std::string::npos) {
      std::error_code ignored;
      fs::create_directories((scratch / name).parent_path(), ignored);
      write_file(scratch / name, input.substr(0, end));
    }
    if (end == std::string_view::npos) return;
    input.remove_prefix(end + mark.size());
    name = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(name.size() + 1, input.size()));
  }
}

/// Whether a string might be a path that leads out of its folder, in any encoding or with any escapes.
bool may_name_outside(std::string_view input) {
  std::string text(input);
  std::erase(text, '\0');
  return std::ranges::any_of(std::array{"..", "\"/", "\\/", "\"\\\\", "\\u002", "\\u005"},
                             [&](const char* sign) { return text.find(sign) != std::string::npos; });
}

double count_with_copies(const Scenario& scenario) {
  double count = 0;
  for (const Body& body : scenario.bodies) {
    double copies = 1;
    for (const std::int64_t along : body.repeat.value_or(Repeat()).count)
      copies *= static_cast<double>(along);
    count += std::abs(copies);
  }
  return count;
}

bool reads_scenario(std::string_view input, const fs::path& scratch) {
  if (may_name_outside(input)) return false;
  unpack(input, scratch, "scenario.json");
  return is_accepted([&] {
    const Scenario scenario = io::load_scenario(scratch / "scenario.json");
    // A crowd is slow to build, but one that is past the limit must be refused at once.
    if (const double count = count_with_copies(scenario); count > 200 && count < 1e8) return;
    (void)io::to_json(Model(scenario).scenario());
  });
}

bool reads_model(std::string_view input, const fs::path& scratch) {
  // XML ends a tag with "/>, and has escapes and addresses of its own.
  const std::string text = boost::erase_all_copy(std::string(input), "/>");
  if (may_name_outside(text) || std::ranges::any_of(std::array{"'/", "&#", ":/"}, [&](const char* sign) {
        return text.find(sign) != std::string::npos;
      }))
    return false;
  unpack(input, scratch, "model.xml");
  return is_accepted([&] {
    const io::Imported imported = io::import_model(scratch / "model.xml");
    if (imported.scenario.size() < 50'000) io::model_from_json(imported.scenario, scratch);
  });
}

bool reads_mesh(std::string_view input, const fs::path& file) {
  return is_accepted([&] {
    const collision::TriangleMesh mesh = collision::read_mesh(write_file(file, input));
    (void)is_accepted([&] { collision::detail::hull_of(mesh); });
    Shape::mesh(mesh);
  });
}

bool reads_polyhedra(std::string_view input, const fs::path& scratch) {
  return is_accepted([&] {
    for (const collision::Polyhedron& solid : collision::read_polyhedra(write_file(scratch / "a.dat", input)))
      collision::detail::hull_if_convex(solid.mesh);
  });
}

/// Curved shapes get the coarsest of meshes, and only small ones are made, so that the time goes into
/// reading.
bool reads_medial(std::string_view input, const fs::path& scratch) {
  return is_accepted([&] {
    const collision::MedialMesh mesh = collision::read_medial(write_file(scratch / "a.ma", input));
    double size = 0;
    for (const auto& [centre, radius] : mesh.spheres)
      size = std::max(size, (centre - mesh.spheres[0].center).norm() + radius);
    // Even so it takes as long as reading thousands of files.
    if (mesh.spheres.size() <= 4 && std::hash<std::string_view>()(input) % 256 == 0)
      Shape::medial(mesh, {size / 2});
  });
}

bool reads_patches(std::string_view input, const fs::path& scratch) {
  return is_accepted([&] {
    const std::vector<collision::Patch> patches =
        collision::read_patches(write_file(scratch / "a.bpt", input));
    double size = 0;
    for (const collision::Patch& patch : patches) {
      for (const std::vector<Vec3>& row : patch.points) {
        for (const Vec3& point : row) size = std::max(size, (point - patches[0].points[0][0]).norm());
      }
    }
    if (patches.size() <= 6) Shape::patches(patches, {size / 2});
  });
}

bool analyses(const fs::path& file, const std::vector<std::string>& units = {}) {
  return is_accepted([&] { (void)io::to_json(io::analyze(io::read_channels(file, units))); });
}

bool reads_csv(std::string_view input, const fs::path& scratch) {
  const fs::path file = write_file(scratch / "table.csv", input);
  const auto builds = [&](const std::string& body_keys, const std::string& contact_keys) {
    const std::string text = R"({"duration": 1, "contact": {)" + contact_keys +
                             R"(}, "bodies": [{"shape": {"type": "sphere", "radius": 1}, )" + body_keys +
                             "}]}";
    return is_accepted([&] { io::model_from_json(text, scratch); });
  };
  const std::array accepted{
      analyses(file) || analyses(file, {"ms", "g"}), builds(R"("motion": {"acceleration": "table.csv"})", ""),
      builds(R"("mass": 1)", R"("law": "crush", "curve": "table.csv", "unloading_stiffness": 1e9)")};
  return std::ranges::count(accepted, true) > 0;
}

/// ISO-MME and NHTSA's tests: the folder as a whole, and then one curve's file on its own.
bool reads_crash_test(std::string_view input, const fs::path& scratch) {
  unpack(input, scratch, "notes.txt");
  const bool is_whole_read = analyses(scratch);
  for (const char* name : {"t.001", "Channel/t.001"}) {
    if (fs::exists(scratch / name) && analyses(scratch / name, {"g"})) return true;
  }
  return is_whole_read;
}

constexpr std::array all_targets{
    Target{"scenario", reads_scenario},
    Target{"model", reads_model},
    Target{"stl", [](std::string_view input, const fs::path& in) { return reads_mesh(input, in / "a.stl"); }},
    Target{"obj", [](std::string_view input, const fs::path& in) { return reads_mesh(input, in / "a.obj"); }},
    Target{"ply", [](std::string_view input, const fs::path& in) { return reads_mesh(input, in / "a.ply"); }},
    Target{"off", [](std::string_view input, const fs::path& in) { return reads_mesh(input, in / "a.off"); }},
    Target{"polyhedra", reads_polyhedra},
    Target{"medial", reads_medial},
    Target{"patches", reads_patches},
    Target{"csv", reads_csv},
    Target{"mme", reads_crash_test},
    Target{"trajectory", reads_edited_trajectory},
    Target{"hdf5", reads_corrupted_trajectory}};

}  // namespace

bool Target::run(std::string_view input, const fs::path& scratch) const {
  fs::create_directories(scratch);
  for (const fs::directory_entry& entry : fs::directory_iterator(scratch)) fs::remove_all(entry);
  return reads(input, scratch);
}

std::span<const Target> targets() { return all_targets; }

fs::path write_file(const fs::path& file, std::string_view bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace jounce::fuzz
