#include "stored_damage.hpp"

#include <algorithm>

namespace jounce::io {

std::vector<Damage> stored_damage(const TrajectoryReader& trajectory) {
  if (!trajectory.has("summary") || !trajectory.has("summary/damage")) return {};
  const auto all = [&](const std::string& name, std::size_t count, std::size_t width) {
    return trajectory.numbers("summary/damage/" + name, 0, count, width);
  };
  const std::size_t count = trajectory.row_count("summary/damage/body");
  const std::vector<std::size_t> bodies =
      trajectory.indices("summary/damage/body", 0, count, 1, trajectory.row_count("bodies/mass"));
  const std::vector<double> work = all("plastic_work", count, 1);
  const std::vector<double> masses = all("mass", count, 1);
  std::vector<Damage> damaged;
  damaged.reserve(count);
  for (std::size_t i = 0; i < count; ++i) damaged.push_back({{bodies[i]}, work[i], masses[i]});
  const std::size_t dents = trajectory.row_count("summary/damage/side");
  const std::vector<double> sides = all("side", dents, 3);
  const std::vector<double> extents = all("extent", dents, 4);
  const std::vector<double> depths = all("depth", dents, DentedSide::stations);
  for (std::size_t i = 0; i < dents; ++i) {
    const auto owner = std::ranges::lower_bound(bodies, sides[3 * i], {},
                                                [](std::size_t body) { return static_cast<double>(body); });
    if (owner == bodies.end()) continue;
    DentedSide dent{static_cast<int>(std::clamp(sides[3 * i + 1], 0.0, 2.0)),
                    sides[3 * i + 2] > 0 ? 1 : -1,
                    {extents[4 * i], extents[4 * i + 1]},
                    {extents[4 * i + 2], extents[4 * i + 3]}};
    std::copy_n(&depths[i * DentedSide::stations], DentedSide::stations, dent.depths.begin());
    damaged[static_cast<std::size_t>(owner - bodies.begin())].sides.push_back(dent);
  }
  return damaged;
}

}  // namespace jounce::io
