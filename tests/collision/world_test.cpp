#include "jounce/collision/world.hpp"

#include <map>

#include "support.hpp"

namespace jounce::test {

using collision::ObjectId;
using collision::ObjectPair;
using collision::Proximity;
using collision::World;

namespace {

/// An arrowhead, whose notch is at vertex 3. Vertex 0 is unused, so the mesh numbers its own differently.
collision::TriangleMesh arrowhead(double notch) {
  return {
      {{9, 9, 9}, {1, 0, 0}, {-0.8, 0.8, 0}, {notch, 0, 0}, {-0.8, -0.8, 0}, {0.3, 0, 0.5}, {0.3, 0, -0.4}},
      {{1, 2, 5}, {2, 3, 5}, {3, 4, 5}, {4, 1, 5}, {2, 1, 6}, {3, 2, 6}, {4, 3, 6}, {1, 4, 6}}};
}

enum class Form : std::uint8_t { box, hull, mesh, tilted_box, cylinder, capsule, sphere, compound, plane };

/// Made at its size by the factories, to compare with what the world scales.
Shape shape_at_scale(Form form, const Vec3& scale, double notch) {
  collision::TriangleMesh mesh = arrowhead(notch);
  for (Vec3& vertex : mesh.vertices) vertex = vertex.cwiseProduct(scale);
  const Pose tilt{{0.1, 0, 0.2}, turn(0.7, {1, 2, 3})};
  std::vector<Vec3> corners;
  switch (form) {
    case Form::box:
      return Shape::box(scale.cwiseProduct(Vec3(1, 0.7, 1.4)));
    case Form::hull:
      return Shape::convex({mesh.vertices.begin() + 1, mesh.vertices.end()});
    case Form::mesh:
      return Shape::mesh(mesh);
    case Form::tilted_box:
      if (scale.isOnes()) return Shape::compound({{Shape::box({1, 1, 1}), tilt}});
      for (int i = 0; i < 8; ++i) {
        const Eigen::Vector3i corner(i % 2, i / 2 % 2, i / 4);
        corners.emplace_back(scale.cwiseProduct(tilt * Vec3(corner.cast<double>().array() - 0.5)));
      }
      return Shape::convex(corners);
    case Form::cylinder:
      return Shape::cylinder(0.5 * scale.x(), scale.z());
    case Form::capsule:
      return Shape::capsule(0.3 * scale.x(), scale.x());
    case Form::sphere:
      return Shape::sphere(0.6 * scale.x());
    case Form::compound:
      return every_shape(8 * scale.x()).back();
    default:
      return Shape::plane();
  }
}

/// Does to a world and to plain lists the same random things.
class WorldAndTwin {
 public:
  explicit WorldAndTwin(unsigned seed) : random_(seed) {
    for (int form = 0; form < 9; ++form) shared_.push_back(shape_at_scale(Form(form), Vec3::Ones(), -0.2));
    add(Form::plane);
    for (int i = 0; i < 13; ++i) add(Form(i % 8));
    set_all(true);
  }

  void change() {
    const std::size_t which = pick(items_.size());
    Item& item = items_[which];
    const std::size_t action = pick(20);
    if (action < 9) {
      // A hair's breadth counts as a move too.
      item.pose = {item.pose.position + random_.vector(action < 2 ? 1e-7 : 0.3),
                   action < 5 ? item.pose.orientation : random_.turn()};
      world_.move(item.id, item.pose);
    } else if (action == 9) {
      world_.remove(item.id);
      items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(which));
      add(Form(pick(8)));
    } else if (action == 10) {
      item.scale = any_scale(item.form);
      world_.set_scale(item.id, item.scale);
      item.shape = shape_at_scale(item.form, item.scale, item.notch);
    } else if (action < 15 && item.form == Form::mesh) {
      item.notch = random_.uniform(-2, 0.1);
      world_.set_vertices(item.id, arrowhead(item.notch).vertices);
      item.shape = shape_at_scale(item.form, item.scale, item.notch);
    } else if (action == 15) {
      world_.set_bounds(item.id, collision::Bounds(pick(2)));
    } else if (action == 16) {
      world_.set_options({0.2 * double(pick(2)), 0.5 * double(pick(2)), 0.3 * double(pick(2)), pick(3) > 0});
    } else {
      change_activation(item);
    }
  }

  /// Returns how many pairs collide.
  std::size_t update_and_compare() {
    world_.update();
    std::ranges::sort(items_, {}, [](const Item& item) { return item.id.index; });
    std::vector<ObjectPair> colliding;
    std::vector<ObjectPair> near;
    for (const Item& a : items_) {
      for (const Item& b : items_) {
        if (a.id.index < b.id.index) compare_pair(a, b, colliding, near);
      }
    }
    REQUIRE(world_.collisions() == colliding);
    std::vector<ObjectPair> listed;
    for (const auto& pair : world_.proximities(world_.options().tracking_distance))
      listed.push_back(pair.objects);
    REQUIRE(listed == near);
    const ObjectId one = items_[pick(items_.size())].id;
    std::erase_if(colliding, [&](const ObjectPair& pair) { return pair[0] != one && pair[1] != one; });
    REQUIRE(world_.collisions(one) == colliding);
    return world_.collisions().size();
  }

  void compare_ray() {
    const auto ray = collision::Ray::segment(random_.vector(3), random_.vector(3));
    const ObjectId ignored = items_[pick(items_.size())].id;
    std::map<double, ObjectId> hits;
    for (const Item& item : items_) {
      const auto hit = cast_ray(item.shape, item.pose, ray);
      if (hit && item.id != ignored) hits[hit->distance] = item.id;
    }
    const auto found = world_.cast_ray(ray, ignored);
    REQUIRE(found.has_value() == !hits.empty());
    if (!found) return;
    CHECK(found->object == hits.begin()->second);
    CHECK_THAT(found->hit.distance, WithinAbs(hits.begin()->first, 1e-9));
  }

 private:
  struct Item {
    ObjectId id;
    int serial;
    Form form;
    Vec3 scale;
    double notch;
    Shape shape;
    Pose pose;
    bool later_are_active;
  };
  struct History {
    bool active = false;
    std::optional<double> last_free = {};
    double colliding_distance = 0;
  };

  std::size_t pick(std::size_t count) { return static_cast<std::size_t>(random_.uniform(0, double(count))); }
  History& history(const Item& a, const Item& b) { return pairs_[std::minmax(a.serial, b.serial)]; }

  Vec3 any_scale(Form form) {
    Vec3 scale = Vec3::Ones() + double(pick(2)) * random_.vector(0.5);
    if (form >= Form::cylinder) scale.y() = scale.x();
    if (form > Form::cylinder) scale.z() = scale.x();
    return scale;
  }

  void add(Form form) {
    const Vec3 scale = any_scale(form);
    const Pose pose = form == Form::plane ? Pose{{0, 0, -1.5}} : Pose{random_.vector(1.6), random_.turn()};
    const ObjectId id = world_.add(shared_[std::size_t(form)], pose, {.scale = scale});
    const Item item{id, serials_++, form, scale, -0.2, shape_at_scale(form, scale, -0.2), pose, all_active_};
    for (const Item& other : items_) history(item, other).active = other.later_are_active;
    items_.push_back(item);
  }

  void set_all(bool active) {
    active ? world_.activate_all() : world_.deactivate_all();
    all_active_ = active;
    for (Item& item : items_) item.later_are_active = active;
    for (auto& [serials, pair] : pairs_) pair.active = active;
  }

  void change_activation(Item& item) {
    const bool active = pick(4) > 0;
    const Item& partner = items_[pick(items_.size())];
    if (&partner == &item) {
      set_all(active);
    } else if (pick(2) == 0) {
      active ? world_.activate(item.id, partner.id) : world_.deactivate(item.id, partner.id);
      history(item, partner).active = active;
    } else {
      active ? world_.activate(item.id) : world_.deactivate(item.id);
      item.later_are_active = active;
      for (const Item& other : items_) history(item, other).active = active;
    }
  }

  void compare_pair(const Item& a, const Item& b, std::vector<ObjectPair>& colliding,
                    std::vector<ObjectPair>& near) {
    const collision::WorldOptions& options = world_.options();
    History& pair = history(a, b);
    CAPTURE(int(a.form), int(b.form));
    REQUIRE(world_.is_active(a.id, b.id) == pair.active);
    if (!pair.active || pair.colliding_distance != options.colliding_distance) pair.last_free.reset();
    pair.colliding_distance = options.colliding_distance;
    if (!pair.active) {
      REQUIRE_FALSE(world_.proximity(a.id, b.id));
      return;
    }
    const Proximity exact = proximity(a.shape, a.pose, b.shape, b.pose);
    const bool collides = exact.colliding || exact.distance <= options.colliding_distance;
    const bool is_near = collides || exact.distance <= options.tracking_distance;
    if (collides) colliding.push_back({a.id, b.id});
    if (is_near) near.push_back({a.id, b.id});
    if (collides && pair.last_free) {
      REQUIRE_THAT(world_.last_free_proximity(a.id, b.id).value().distance, WithinAbs(*pair.last_free, 1e-6));
    }
    if (!collides) pair.last_free = exact.distance;
    if (pick(3) == 0) return;  // Some answers are first asked for frames later.

    const auto found = world_.proximity(b.id, a.id);
    if (is_near || !options.prune) REQUIRE(found);
    if (!found) return;
    REQUIRE(found->colliding == collides);
    REQUIRE_THAT(found->distance, WithinAbs(exact.distance, exact.colliding ? 1e-4 : 1e-6));
    if (!exact.colliding) REQUIRE((found->normal + exact.normal).norm() < 0.05);
  }

  Random random_;
  World world_;
  std::vector<Shape> shared_;
  std::vector<Item> items_;
  std::map<std::pair<int, int>, History> pairs_;
  int serials_ = 0;
  bool all_active_ = false;
};

}  // namespace

TEST_CASE("a world agrees with brute force through random changes") {
  const unsigned seed = GENERATE(1U, 2U, 3U, 4U);
  WorldAndTwin both(seed);
  std::size_t collisions = 0;
  for (int frame = 0; frame < 80; ++frame) {
    CAPTURE(seed, frame);
    for (int i = 0; i < frame % 9; ++i) both.change();
    collisions += both.update_and_compare();
    for (int i = 0; i < (frame % 10 == 0 ? 60 : 2); ++i) both.compare_ray();
  }
  CHECK(collisions > 200);
}

TEST_CASE("a frame costs by what moved, and the least move counts") {
  World world({.tracking_distance = 0.01});
  const Shape ball = Shape::sphere(0.5);
  std::vector<ObjectId> row;
  row.reserve(2000);
  for (int i = 0; i < 2000; ++i) row.push_back(world.add(ball, {{i * (1 + 1e-7), 0, 0}}));
  world.activate_all();
  world.update();
  CHECK(world.collisions().empty());
  CHECK(world.proximities().size() == 1999);
  CHECK(world.statistics().pairs_stored == 1999);

  world.move(row[7], world.pose(row[7]));
  world.update();
  CHECK(world.proximities().size() == 1999);
  CHECK(world.statistics().objects_moved + world.statistics().pairs_tested == 0);
  CHECK(world.statistics().distances_computed == 0);

  world.move(row[1], {{1 + 3e-7, 0, 0}});
  CHECK(world.collisions().empty());
  world.update();
  CHECK(world.collisions() == std::vector<ObjectPair>{{row[1], row[2]}});
  CHECK(world.proximities(row[1]).size() == 2);
  CHECK(world.proximities().size() == 1999);
  const collision::WorldStatistics work = world.statistics();
  CHECK(std::array{work.objects_moved, work.pairs_visited, work.pairs_tested, work.distances_computed} ==
        std::array<std::size_t, 4>{1, 2, 2, 2});
  CHECK_THAT(world.last_free_proximity(row[1], row[2]).value().distance, WithinAbs(1e-7, 1e-12));
  CHECK(world.last_free_poses(row[2], row[1]).value()[1].position.x() == 1 + 1e-7);
}

TEST_CASE("margins, cubes and pruning decide which pairs are tracked") {
  World world;
  const Shape rod = Shape::box({4, 1, 1});
  const ObjectId a = world.add(rod);
  const ObjectId b = world.add(rod, {{0, 1.2, 0}});
  world.activate(a, b);
  const auto is_tracked = [&](const collision::WorldOptions& options) {
    world.set_options(options);
    world.update();
    return world.proximity(a, b).has_value();
  };
  CHECK_FALSE(is_tracked({.relative_margin = 0.19}));
  CHECK(is_tracked({.relative_margin = 0.21}));
  CHECK_FALSE(is_tracked({.tracking_distance = 0.19}));
  CHECK(is_tracked({.tracking_distance = 0.21}));
  CHECK(is_tracked({.prune = false}));
  // Two gems, corner to corner: turned by 45 degrees, their boxes shrink.
  const Shape gem = Shape::convex({{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}});
  for (const ObjectId id : {a, b}) world.set_shape(id, gem);
  world.move(b, {{0, 1.8, 0}});
  CHECK(is_tracked({}));
  world.move(a, {.orientation = turn(pi / 4, Vec3::UnitZ())});
  CHECK_FALSE(is_tracked({}));
  world.set_bounds(a, collision::Bounds::rotation_proof);
  CHECK(is_tracked({}));
}

TEST_CASE("a world gives the overlap and the crossings of its scaled objects") {
  World world;
  const Shape cube = Shape::box({1, 1, 1});
  const Shape sheet = Shape::mesh({{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}});
  const ObjectId a = world.add(cube, {}, {.scale = {4, 1, 1}});
  const ObjectId b = world.add(cube, {{2.4, 0.5, 0}});
  const ObjectId flat = world.add(sheet, {{0, 0, 5}}, {.scale = {3, 3, 3}});
  const ObjectId upright = world.add(sheet, {{1.2, 1, 4.5}, turn(pi / 2, Vec3::UnitX())});
  CHECK_THROWS_WITH(world.overlap(a, b), says("update()"));
  world.update();
  CHECK_THAT(world.overlap(a, b).volume, WithinAbs(0.05, 1e-9));
  CHECK(world.crossings(flat, upright).size() == 1);
}

TEST_CASE("a world refuses stale ids and unusable values, and stays as it was") {
  World world;
  const ObjectId gone = world.add(Shape::sphere(1));
  world.remove(gone);
  const ObjectId ball = world.add(Shape::sphere(1));
  const ObjectId mesh = world.add(Shape::mesh(arrowhead(0)), {{0, 0, 3}});
  CHECK(ball.index == gone.index);
  CHECK_FALSE(world.contains(gone));
  CHECK_THROWS_WITH(world.move(gone, {}), says("has been removed"));
  CHECK_THROWS_WITH(world.remove({}), says("not of this world"));
  CHECK_THROWS_WITH(world.activate(ball, ball), says("named twice"));
  CHECK_THROWS_WITH(world.set_scale(ball, {1, 2, 1}), says("sphere would not stay round"));
  CHECK_THROWS_WITH(world.add(Shape::cylinder(1, 1), {}, {.scale = {1, 2, 1}}), says("across its axis"));
  CHECK_THROWS_WITH(world.set_scale(mesh, {1, -1, 1}), says("scale: found [1, -1, 1]"));
  CHECK_THROWS_AS(world.move(ball, {{NAN, 0, 0}}), InputError);
  CHECK_THROWS_WITH(world.set_vertices(ball, {}), says("not a mesh"));
  CHECK_THROWS_WITH(world.set_vertices(mesh, {}), says("Give all 7"));
  CHECK_THROWS_WITH(world.set_vertices(mesh, arrowhead(NAN).vertices), says("vertices.3"));
  CHECK_THROWS_WITH(world.set_options({.relative_margin = -1}), says("margin"));
  CHECK_THROWS_AS(world.cast_ray({.direction = Vec3::Zero()}), InputError);
  world.update();
  CHECK(world.size() == 2);
  CHECK_THAT(world.cast_ray({.origin = {0, 5, 0}, .direction = {0, -2, 0}}).value().hit.distance,
             WithinAbs(4, 1e-12));
}

}  // namespace jounce::test
