#include "jounce/io/detail/examples.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "../channels/staged_files.hpp"
#include "jounce/core/detail/embedded.hpp"
#include "jounce/core/detail/file_bytes.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/io/scenario_file.hpp"
#include "json_document.hpp"

namespace jounce::detail {
std::span<const EmbeddedFile> example_files();
std::span<const EmbeddedFile> schema_files();
}  // namespace jounce::detail

namespace jounce::io {
namespace {

using detail::EmbeddedFile;

/// Adds the file, and each that it names.
void gather_example(const EmbeddedFile& file, std::vector<const EmbeddedFile*>& files) {
  if (std::ranges::count(files, &file) > 0) return;
  files.push_back(&file);
  const std::filesystem::path folder = std::filesystem::path(file.name).parent_path();
  for (const EmbeddedFile& other : detail::example_files()) {
    const std::string relative =
        std::filesystem::path(other.name).lexically_relative(folder).generic_string();
    if (file.bytes.find('"' + relative + '"') != std::string_view::npos) gather_example(other, files);
  }
}

}  // namespace

std::vector<Example> examples() {
  std::vector<Example> out;
  for (const EmbeddedFile& file : detail::example_files()) {
    const std::filesystem::path path(file.name);
    if (path.has_parent_path() || path.extension() != ".json") continue;
    out.push_back({path.stem().string(), JsonText(std::string(file.bytes)).parse().value("name", "")});
  }
  return out;
}

std::vector<std::filesystem::path> write_example(const std::string& name,
                                                 const std::filesystem::path& folder) {
  const std::vector<Example> all = examples();
  if (std::ranges::count(all, name, &Example::name) == 0) {
    std::vector<std::string_view> names(all.size());
    std::ranges::transform(all, names.begin(), &Example::name);
    throw InputError(
        fmt::format("there is no example {}. {}", detail::in_quotes(name), detail::suggestion(name, names)));
  }
  std::vector<const EmbeddedFile*> files;
  gather_example(*std::ranges::find(detail::example_files(), name + ".json", &EmbeddedFile::name), files);

  StagedFiles out({});
  std::vector<std::filesystem::path> paths;
  for (const EmbeddedFile* file : files) {
    const std::filesystem::path& path = paths.emplace_back((folder / file->name).lexically_normal());
    std::error_code unknown;
    if (!std::filesystem::exists(path, unknown)) {
      if (path.has_parent_path()) out.make_folder(path.parent_path());
      out.begin(path);
      out.write(file->bytes);
    } else if (!std::filesystem::is_regular_file(path, unknown) || detail::read_bytes(path) != file->bytes) {
      throw InputError(
          fmt::format("{} is there already, and differs from the example. Move it, or name another folder.",
                      path.string()));
    }
  }
  out.commit();
  return paths;
}

Model example_model(const std::string& name, const std::vector<std::string>& overrides) {
  std::string folder = std::filesystem::temp_directory_path() / "jounce-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr)
    throw RunError(fmt::format("cannot make the folder {}. Set TMPDIR to one that can be written.", folder));
  const auto remove = [](const std::string* path) {
    std::error_code ignored;
    std::filesystem::remove_all(*path, ignored);
  };
  const std::unique_ptr<std::string, decltype(remove)> removal(&folder);
  return load_model(write_example(name, folder).front(), overrides);
}

std::string_view scenario_schema() { return detail::schema_files().front().bytes; }

}  // namespace jounce::io
