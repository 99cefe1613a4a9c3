#pragma once

#include "jounce/io/detail/trajectory_reader.hpp"

namespace jounce::io {

/// A trajectory's `shapes`, row after row, with every index in range.
struct StoredShapes {
  StoredShapes(const TrajectoryReader& file, std::size_t bodies)
      : types(file.texts("shapes/type")),
        body_parts(file.ranges("bodies/shape_rows", bodies, types.size())),
        positions(file.numbers("shapes/position", 0, types.size(), 3)),
        orientations(file.numbers("shapes/orientation", 0, types.size(), 4)),
        sizes(file.numbers("shapes/size", 0, types.size(), 3)),
        radii(file.numbers("shapes/radius", 0, types.size())),
        lengths(file.numbers("shapes/length", 0, types.size())),
        vertices(file.numbers("shapes/vertices", 0, file.row_count("shapes/vertices"), 3)),
        corners(
            file.indices("shapes/triangles", 0, file.row_count("shapes/triangles"), 3, vertices.size() / 3)),
        part_triangles(file.ranges("shapes/triangle_rows", types.size(), corners.size() / 3)) {}

  std::vector<std::string> types;
  std::vector<TrajectoryReader::Range> body_parts;
  std::vector<double> positions;
  std::vector<double> orientations;
  std::vector<double> sizes;
  std::vector<double> radii;
  std::vector<double> lengths;
  std::vector<double> vertices;
  std::vector<std::size_t> corners;
  std::vector<TrajectoryReader::Range> part_triangles;
};

}  // namespace jounce::io
