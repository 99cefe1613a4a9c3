#include <algorithm>
#include <cstdint>

#include "sections.hpp"

namespace jounce::io::report {
namespace {

Data real_block(const Run& run, const std::string& path, std::size_t count, std::size_t width,
                Blocks& blocks) {
  const std::vector<double> values = whole_table(*run.trajectory, path, count, width);
  std::vector<float> out(values.size());
  std::ranges::transform(values, out.begin(), narrowed);
  return blocks.add(out);
}

Data index_block(const Run& run, const std::string& path, std::size_t count, std::size_t width,
                 std::size_t end, Blocks& blocks) {
  const std::vector<double> values = whole_table(*run.trajectory, path, count, width);
  std::vector<std::uint32_t> out(values.size());
  std::ranges::transform(values, out.begin(), [&](double value) {
    return static_cast<std::uint32_t>(stored_index(value, end, path));
  });
  return blocks.add(out);
}

}  // namespace

Data shapes_data(const Run& run, Blocks& blocks) {
  const std::vector<std::string> types = run.trajectory->texts("shapes/type");
  const std::size_t parts = types.size();
  const std::size_t triangles = run.trajectory->row_count("shapes/triangles");
  const std::size_t vertices = run.trajectory->row_count("shapes/vertices");
  Data out = Data::object();
  out["type"] = types;
  out["bodyRows"] = index_block(run, "bodies/shape_rows", run.names.size(), 2, parts + 1, blocks);
  out["position"] = real_block(run, "shapes/position", parts, 3, blocks);
  out["orientation"] = real_block(run, "shapes/orientation", parts, 4, blocks);
  out["size"] = real_block(run, "shapes/size", parts, 3, blocks);
  out["radius"] = real_block(run, "shapes/radius", parts, 1, blocks);
  out["length"] = real_block(run, "shapes/length", parts, 1, blocks);
  out["triangleRows"] = index_block(run, "shapes/triangle_rows", parts, 2, triangles + 1, blocks);
  out["triangles"] = index_block(run, "shapes/triangles", triangles, 3, vertices, blocks);
  out["vertices"] = real_block(run, "shapes/vertices", vertices, 3, blocks);
  return out;
}

}  // namespace jounce::io::report
