#include "jounce/io/import.hpp"

#include <fmt/format.h>

#include "commands.hpp"
#include "jounce/io/scenario_file.hpp"
#include "output_folder.hpp"

namespace jounce::cli {

int import_file(const ImportOptions& options) {
  const std::filesystem::path output = options.output.empty()
                                           ? std::filesystem::path(options.model).stem().string() + ".json"
                                           : options.output;
  require_folder_of(output);
  if (io::is_model_file(output))
    throw InputError(output.string(), "a scenario is JSON. Give it the extension .json.");
  const io::Imported imported = io::import_model(
      options.model,
      {options.floating, output.parent_path(), {options.packages.begin(), options.packages.end()}});
  for (const std::string& note : imported.notes) fmt::print(stderr, "note: {}\n", note);
  io::write_scenario(output, imported.scenario, options.replaces);
  fmt::print("Wrote {}\n", output.string());
  return done;
}

}  // namespace jounce::cli
