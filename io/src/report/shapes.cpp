#include <algorithm>
#include <cstdint>

#include "../trajectory/stored_damage.hpp"
#include "../trajectory/trajectory_shapes.hpp"
#include "sections.hpp"

namespace jounce::io::report {
namespace {

Data real_block(const std::vector<double>& values, Blocks& blocks) {
  std::vector<float> out(values.size());
  std::ranges::transform(values, out.begin(), narrowed);
  return blocks.add(out);
}

Data range_block(const std::vector<TrajectoryReader::Range>& ranges, Blocks& blocks) {
  std::vector<std::uint32_t> out;
  for (const auto& [first, end] : ranges)
    out.insert(out.end(), {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end)});
  return blocks.add(out);
}

}  // namespace

Data shapes_data(const Run& run, Blocks& blocks) {
  const StoredShapes shapes(*run.trajectory, run.names.size());
  Data out = Data::object();
  out["type"] = shapes.types;
  out["bodyRows"] = range_block(shapes.body_parts, blocks);
  out["position"] = real_block(shapes.positions, blocks);
  out["orientation"] = real_block(shapes.orientations, blocks);
  out["size"] = real_block(shapes.sizes, blocks);
  out["radius"] = real_block(shapes.radii, blocks);
  out["length"] = real_block(shapes.lengths, blocks);
  out["triangleRows"] = range_block(shapes.part_triangles, blocks);
  out["triangles"] = blocks.add(std::vector<std::uint32_t>(shapes.corners.begin(), shapes.corners.end()));
  out["vertices"] = real_block(shapes.vertices, blocks);
  return out;
}

Data dents_data(const Run& run) {
  Data out = Data::array();
  for (const Damage& damage : stored_damage(*run.trajectory)) {
    for (const DentedSide& side : damage.sides)
      out.push_back({{"body", damage.body.index},
                     {"axis", side.axis},
                     {"sign", side.sign},
                     {"along", side.along},
                     {"across", side.across},
                     {"depths", side.depths}});
  }
  return out;
}

}  // namespace jounce::io::report
