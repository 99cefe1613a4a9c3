// The clearance between two parts, or how much they interfere, in the units of their files.
#include <iostream>
#include <jounce/collision/mesh_file.hpp>
#include <jounce/collision/query.hpp>

int main(int argc, char** argv) try {
  using namespace jounce;
  using namespace jounce::collision;
  if (argc != 3 && argc != 6) {
    std::cerr << "usage: clearance FIRST.stl SECOND.stl [X Y Z]\nX, Y and Z shift the second part.\n";
    return 2;
  }
  const Shape first = Shape::mesh(read_mesh(argv[1]));
  const Shape second = Shape::mesh(read_mesh(argv[2]));
  Pose shift;
  if (argc == 6) shift.position = {std::stod(argv[3]), std::stod(argv[4]), std::stod(argv[5])};

  const Eigen::IOFormat list(6, Eigen::DontAlignCols, ", ", ", ", "", "", "(", ")");
  const Proximity gap = proximity(first, {}, second, shift);
  if (!gap.colliding) {
    std::cout << "clearance " << gap.distance << ", between " << gap.points[0].format(list) << " and "
              << gap.points[1].format(list) << '\n';
    return 0;
  }
  const Overlap shared = overlap(first, {}, second, shift);
  std::cout << "they interfere: volume " << shared.volume << ", around " << shared.point.format(list) << "; "
            << crossings(first, {}, second, shift).size() << " pairs of triangles cross\n";
  return 1;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 2;
}
