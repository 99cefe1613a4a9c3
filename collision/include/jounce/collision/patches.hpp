// Bezier and NURBS surfaces, for Shape::patches.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <vector>

#include "jounce/collision/shape.hpp"

namespace jounce::collision {

/// A tensor-product surface. With only its points it is a Bezier patch. The first of `knots` and of `degrees`
/// goes from row to row, and the second along a row.
struct Patch {
  /// The control net: two or more rows, each of the same two or more points [m].
  std::vector<std::vector<Vec3>> points = {};
  /// Positive, and one for each point, which is not multiplied by it. By default they are all 1.
  std::vector<std::vector<double>> weights = {};
  /// Each has `degree + 1` more numbers than there are points that way, and never falls. It need not be
  /// clamped. By default it is clamped and evenly spaced.
  std::array<std::vector<double>, 2> knots = {};
  /// From 1 to 25. By default they follow from the knots, and without knots are as high as the net allows.
  std::optional<std::array<int, 2>> degrees = {};
};

/// Reads Newell's format or .bpt, in the file's own units and order. Throws InputError with the file, the
/// line and the cause.
std::vector<Patch> read_patches(const std::filesystem::path& file);

}  // namespace jounce::collision
