// Thirty ships bounce round a room and off each other, with no dynamics but a reflection.
#include <iostream>
#include <jounce/collision/world.hpp>
#include <random>

namespace {

using namespace jounce;
using namespace jounce::collision;

constexpr double room_half_width = 6;
constexpr double frame_time = 1.0 / 60;

struct Ship {
  ObjectId id;
  Pose pose;
  Vec3 velocity;
  Vec3 spin;
};

/// An arrowhead: concave between its swept wings.
Shape ship_shape() {
  return Shape::mesh(
      {.vertices = {{1, 0, 0}, {-0.8, 0.8, 0}, {-0.2, 0, 0}, {-0.8, -0.8, 0}, {0.1, 0, 0.3}, {0.1, 0, -0.2}},
       .triangles = {
           {0, 1, 4}, {1, 2, 4}, {2, 3, 4}, {3, 0, 4}, {1, 0, 5}, {2, 1, 5}, {3, 2, 5}, {0, 3, 5}}});
}

/// The ships are added first, so an id's index is also the ship's place in the list.
std::vector<Ship> add_ships(World& world) {
  std::mt19937 engine(1);
  std::uniform_real_distribution<double> between(-1, 1);
  const auto random_vector = [&] { return Vec3{between(engine), between(engine), between(engine)}; };
  const Shape shape = ship_shape();
  std::vector<Ship> ships;
  for (int i = 0; i < 30; ++i) {
    const Eigen::Vector3i cell(i % 4, i / 4 % 4, i / 16);
    const Pose pose{.position = 2.8 * (cell.cast<double>() - Vec3(1.5, 1.5, 0.5))};
    const ObjectId id = world.add(shape, pose, {.scale = Vec3::Constant(1 + 0.15 * between(engine))});
    world.activate(id);
    ships.push_back({id, pose, 4 * random_vector(), 2 * random_vector()});
  }
  return ships;
}

void add_walls(World& world) {
  const Quat inward_turns[] = {{1, 0, 0, 0},  {0, 1, 0, 0}, {1, 1, 0, 0},
                               {1, -1, 0, 0}, {1, 0, 1, 0}, {1, 0, -1, 0}};
  for (const Quat& turn : inward_turns) {
    world.add(Shape::plane(), {turn.normalized() * Vec3(0, 0, -room_half_width), turn.normalized()});
  }
}

Pose advanced(const Ship& ship) {
  const Quat turn(Eigen::AngleAxisd(frame_time * ship.spin.norm(), ship.spin.normalized()));
  return {ship.pose.position + frame_time * ship.velocity, (turn * ship.pose.orientation).normalized()};
}

/// Puts a ship back where it was last free, and sends it off along `away`.
void bounce(World& world, Ship& ship, const Vec3& away) {
  world.move(ship.id, ship.pose);
  ship.velocity -= 2 * std::min(ship.velocity.dot(away), 0.0) * away;
  ship.spin = -ship.spin;
}

/// Returns how many pairs bounced.
int fly_one_frame(World& world, std::vector<Ship>& ships) {
  for (const Ship& ship : ships) world.move(ship.id, advanced(ship));
  int bounces = 0;
  // A ship that is put back may be in another's way, so look again. Only those that were put back cost time.
  for (world.update(); !world.collisions().empty(); world.update()) {
    for (const auto& [a, b] : world.collisions()) {
      const Vec3 normal = world.last_free_proximity(a, b).value().normal;
      bounce(world, ships[a.index], -normal);
      if (b.index < ships.size()) bounce(world, ships[b.index], normal);
      ++bounces;
    }
  }
  for (Ship& ship : ships) ship.pose = world.pose(ship.id);
  return bounces;
}

}  // namespace

int main() try {
  World world;
  std::vector<Ship> ships = add_ships(world);
  add_walls(world);
  world.update();

  constexpr int frames = 600;
  int bounces = 0;
  for (int frame = 0; frame < frames; ++frame) bounces += fly_one_frame(world, ships);

  int inside = 0;
  for (const Ship& ship : ships) inside += ship.pose.position.cwiseAbs().maxCoeff() < room_half_width ? 1 : 0;
  std::cout << frames << " frames, " << bounces << " bounces; " << inside << " ships are in the room\n";
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}
