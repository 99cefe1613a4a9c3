// Seeded scenes in which a few bodies of any shape are about to collide, and the same scenes told otherwise.
#pragma once

#include <algorithm>
#include <array>

#include "jounce/collision/csg.hpp"
#include "jounce/collision/medial.hpp"
#include "jounce/collision/patches.hpp"
#include "jounce/collision/query.hpp"
#include "mesh_parts.hpp"

namespace jounce::test::random_scenes {

enum class Kind : std::uint8_t {
  sphere,
  box,
  capsule,
  cylinder,
  convex,
  mesh,
  compound,
  csg,
  nurbs,
  medial,
  plane
};

inline constexpr std::array kind_names{"sphere",   "box", "capsule", "cylinder", "convex", "mesh",
                                       "compound", "csg", "nurbs",   "medial",   "plane"};
inline constexpr std::array law_names{"linear", "hertz", "foundation", "crush"};

/// Every two kinds but two planes. That number is odd, so `full_round` seeds in a row try each under each
/// law.
inline constexpr unsigned kind_pairs = 65;
inline constexpr unsigned full_round = kind_pairs * law_names.size();

inline std::array<Kind, 2> kinds_of_seed(unsigned seed) {
  unsigned first = seed % kind_pairs;
  unsigned second = 0;
  while (first > second) first -= ++second;
  return {static_cast<Kind>(first), static_cast<Kind>(second)};
}

inline constexpr collision::CurvedOptions coarse_mesh{.tolerance = 5e-4};

/// An ellipsoid with three different axes, as one rational patch.
inline Shape nurbs_pebble() {
  const double w = std::sqrt(0.5);
  // Each is two coordinates and a weight.
  const std::vector<Vec3> round{{1, 0, 1},   {1, 1, w},  {0, 1, 1},  {-1, 1, w}, {-1, 0, 1},
                                {-1, -1, w}, {0, -1, 1}, {1, -1, w}, {1, 0, 1}};
  collision::Patch patch{.knots = {{{0, 0, 0, 1, 1, 2, 2, 2}, {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4}}}};
  for (const Vec3& row : std::vector<Vec3>{{0, -1, 1}, {1, -1, w}, {1, 0, 1}, {1, 1, w}, {0, 1, 1}}) {
    patch.points.emplace_back();
    patch.weights.emplace_back();
    for (const Vec3& at : round) {
      patch.points.back().emplace_back(0.06 * row[0] * at[0], 0.045 * row[0] * at[1], 0.035 * row[1]);
      patch.weights.back().push_back(row[2] * at[2]);
    }
  }
  return Shape::patches({patch}, coarse_mesh);
}

/// These take long to make, so each is made once, when it is first wanted.
inline Shape curved_shape(Kind kind, bool other_form) {
  using collision::Csg;
  if (kind == Kind::nurbs) {
    static const Shape pebble = nurbs_pebble();
    return pebble;
  }
  if (kind == Kind::medial) {
    static const Shape paddle = Shape::medial({.spheres = {{{0, 0, 0}, 0.03},
                                                           {{0.06, 0, 0}, 0.02},
                                                           {{0, 0.05, 0}, 0.025},
                                                           {{-0.04, -0.03, 0.03}, 0.02}},
                                               .cones = {{0, 3}},
                                               .slabs = {{0, 1, 2}}},
                                              coarse_mesh);
    return paddle;
  }
  if (other_form) {
    static const Shape ring = Shape::csg(Csg::torus(0.05, 0.022), coarse_mesh);
    return ring;
  }
  static const Shape nut =
      Shape::csg(Csg::difference_of({Csg::box({0.1, 0.09, 0.05}), Csg::cylinder(0.02, 0.06)}), coarse_mesh);
  return nut;
}

inline Shape random_shape(Kind kind, Random& random) {
  const Vec3 size = Vec3::Constant(0.09) + random.vector(0.04);
  const bool other_form = random.uniform(0, 1) < 0.5;
  switch (kind) {
    case Kind::plane:
      return Shape::plane();
    case Kind::sphere:
      return Shape::sphere(size.x() / 2);
    case Kind::box:
      return Shape::box(size);
    case Kind::capsule:
      return Shape::capsule(size.x() / 3, size.z());
    case Kind::cylinder:
      return Shape::cylinder(size.x() / 2, size.z());
    case Kind::convex: {
      std::vector<Vec3> points(14);
      for (Vec3& point : points) point = 0.7 * size.cwiseProduct(random.vector(1).normalized());
      return Shape::convex(points);
    }
    case Kind::mesh:
      return Shape::mesh(other_form
                             ? ring_mesh(size.x() / 4, size.x() / 4 + 0.035, size.z() / 2, 9)
                             : blocks_mesh({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 1, 1}}, size.x() / 2, 2));
    case Kind::compound:
      return Shape::compound({{Shape::box(size), {}},
                              {other_form ? Shape::box({size.x() / 2, size.y(), 0.06}) : Shape::sphere(0.03),
                               {{size.x() / 4, 0, size.z() / 2 + 0.03}}}});
    default:
      return curved_shape(kind, other_form);
  }
}

inline Vec3 centre_of_mass(const Shape& shape) {
  return Model({.bodies = {part(shape, Vec3::Zero())}}).mass_properties({0}).center_of_mass;
}

/// A body's `group` is the name of its kind. The first two bodies are of the seed's kinds, and meet first.
class SceneMaker {
 public:
  explicit SceneMaker(unsigned seed) : random_(seed), speed_(0.2 * std::pow(20, random_.uniform(0, 1))) {
    choose_contact(static_cast<Law>(seed % law_names.size()), seed % 7 == 0);
    const std::array<Kind, 2> kinds = kinds_of_seed(seed);
    add_body(kinds[0]);
    throw_at(0, add_body(kinds[1]), 3e-4);
    for (std::size_t more = pick(4); more > 0; --more) {
      const std::size_t target = pick_moving();
      throw_at(target, add_body(any_kind()), random_.uniform(1e-3, 4e-3));
    }
    if (chance(0.3)) add_limb();
    if (kinds[1] != Kind::plane && chance(0.3)) throw_at(0, add_body(Kind::plane), 2e-3);
    if (chance(0.3)) add_spring();
    stop_the_ground();
  }

  Scenario scene{.duration = 0.015, .gravity = Vec3::Zero()};

 private:
  bool chance(double share) { return random_.uniform(0, 1) < share; }
  std::size_t pick(std::size_t count) {
    return static_cast<std::size_t>(random_.uniform(0, static_cast<double>(count)));
  }
  Kind any_kind() { return static_cast<Kind>(pick(kind_names.size() - 1)); }
  std::size_t pick_moving() {
    const std::size_t index = pick(scene.bodies.size());
    return scene.bodies[index].fixed ? 0 : index;
  }

  void choose_contact(Law law, bool crushes_foam) {
    ContactProperties& contact = scene.contact;
    contact.law = law;
    // Without losses, nothing can hide a gain.
    const bool is_lossless = chance(0.25);
    contact.friction = is_lossless ? 0 : random_.uniform(0, 1);
    if (chance(0.3)) contact.kinetic_friction = 0.7 * *contact.friction;
    if (!is_lossless && chance(0.2)) contact.rolling_friction = 0.05;
    scene.materials["stuff"] = {.youngs_modulus = 2e8 * (0.2 + speed_), .poisson_ratio = 0.3};
    if (law == Law::crush) {
      scene.duration /= 2;  // Its steps cost far more.
      const double force = 200 * (0.2 + speed_ * speed_);
      contact.curve = Curve({{0, 0}, {1e-3, force}, {0.03, 2 * force}});
      if (crushes_foam) contact.curve = Foam{Curve({{0, 0}, {0.02, 3e3 * force}, {0.9, 6e3 * force}}), 0.05};
      return;
    }
    contact.restitution = is_lossless ? 1 : random_.uniform(0.1, 0.95);
    if (chance(0.15)) contact.sampling = 2;
  }

  std::size_t add_body(Kind kind) {
    const std::size_t index = scene.bodies.size();
    Body body{.name = "body" + std::to_string(index),
              .shape = random_shape(kind, random_),
              .fixed = kind == Kind::plane,
              .material = "stuff",
              .group = kind_names.at(static_cast<std::size_t>(kind)),
              .orientation = random_.turn()};
    if (!body.fixed) {
      body.mass = 0.2 * std::pow(25, random_.uniform(0, 1));
      body.angular_velocity = random_.vector(6 * speed_);
    }
    // Twins leave only their order, place and motion to tell them apart.
    const auto twin = std::ranges::find(scene.bodies, body.group, &Body::group);
    if (twin != scene.bodies.end() && chance(0.5)) {
      body.shape = twin->shape;
      body.mass = twin->mass;
    }
    centres_.push_back(body.fixed ? Vec3::Zero() : centre_of_mass(body.shape));
    scene.bodies.push_back(body);
    return index;
  }

  [[nodiscard]] Vec3 centre_of(std::size_t index) const {
    return scene.bodies[index].position + scene.bodies[index].orientation * centres_[index];
  }
  [[nodiscard]] Vec3 velocity_at(std::size_t index, const Vec3& point) const {
    const Body& body = scene.bodies[index];
    return body.velocity + body.angular_velocity.cross(point - centre_of(index));
  }

  struct Neighbour {
    std::size_t index;
    collision::Proximity gap;
  };

  [[nodiscard]] Neighbour nearest_to(std::size_t index) const {
    const Body& body = scene.bodies[index];
    Neighbour nearest{0, {.distance = 1e9}};
    for (std::size_t i = 0; i < index; ++i) {
      const Body& other = scene.bodies[i];
      const collision::Proximity gap = proximity(other.shape, {other.position, other.orientation}, body.shape,
                                                 {body.position, body.orientation});
      if (gap.distance < nearest.gap.distance) nearest = {i, gap};
    }
    return nearest;
  }

  /// Brings the newest body in from afar, until it is about `gap` from some other.
  Neighbour bring_near(std::size_t target, std::size_t index, double gap) {
    Body& body = scene.bodies[index];
    Vec3 outward = random_.vector(1).normalized();
    if (const auto plane = std::ranges::find(scene.bodies, true, &Body::fixed); plane != scene.bodies.end()) {
      const Vec3 up = plane->orientation * Vec3::UnitZ();
      outward = body.fixed ? Vec3(-up) : (outward + 1.2 * up).normalized();
    }
    body.position = centre_of(target) + outward;
    while (true) {
      const Neighbour nearest = nearest_to(index);
      if (nearest.gap.distance < 1.05 * gap) return nearest;
      // Near at hand it makes for the surface, lest it slip through a hole.
      const bool is_near = nearest.gap.distance < 0.02 || body.fixed;
      body.position -= (nearest.gap.distance - gap) * (is_near ? nearest.gap.normal : outward);
    }
  }

  /// So that it strikes after about `time`.
  void throw_at(std::size_t target, std::size_t index, double time) {
    const Neighbour hit = bring_near(target, index, time * speed_);
    const Vec3& point = hit.gap.points[1];
    const Vec3 closing = speed_ * (hit.gap.normal + hit.gap.normal.cross(random_.vector(0.5)));
    scene.bodies[index].velocity = velocity_at(hit.index, point) - closing - velocity_at(index, point);
  }

  /// One more body, on a joint.
  void add_limb() {
    const std::size_t trunk = pick_moving();
    const std::size_t limb = add_body(any_kind());
    bring_near(trunk, limb, 2e-3 * speed_);
    scene.bodies[limb].angular_velocity = scene.bodies[trunk].angular_velocity;
    scene.bodies[limb].velocity = velocity_at(trunk, centre_of(limb));
    Joint joint{static_cast<JointType>(pick(4)),
                {scene.bodies[trunk].name, scene.bodies[limb].name},
                (centre_of(trunk) + centre_of(limb)) / 2,
                random_.vector(1)};
    if (joint.type != JointType::weld && chance(0.5)) {
      joint.limits = {-0.01, 0.005};
      joint.friction = random_.uniform(0, 0.2);
      if (joint.type == JointType::ball) joint.cone = 0.01;
    }
    scene.joints.push_back(joint);
  }

  void add_spring() {
    const std::size_t last = scene.bodies.size() - 1;
    if (scene.bodies[last].fixed) return;
    scene.springs.push_back({{scene.bodies[0].name, scene.bodies[last].name},
                             {centre_of(0) + random_.vector(0.03), centre_of(last) + random_.vector(0.03)},
                             random_.uniform(1e2, 1e4),
                             chance(0.5) ? 0 : 5.0});
  }

  /// A plane was thrown like any other body, so the scene is now seen from it.
  void stop_the_ground() {
    const auto plane = std::ranges::find(scene.bodies, true, &Body::fixed);
    if (plane == scene.bodies.end()) {
      if (chance(0.3)) scene.gravity = g * random_.vector(1).normalized();
      return;
    }
    const Vec3 drift = plane->velocity;
    for (Body& body : scene.bodies) body.velocity -= drift;
    scene.gravity = g * (random_.vector(0.2) - plane->orientation * Vec3::UnitZ()).normalized();
  }

  Random random_;
  double speed_;
  std::vector<Vec3> centres_;  ///< Of mass, each in its body's frame.
};

inline Scenario random_scene(unsigned seed) { return SceneMaker(seed).scene; }

/// The scene with its frame put at `frame`.
inline Scenario placed_at(Scenario scene, const Pose& frame) {
  scene.gravity = frame.orientation * scene.gravity;
  for (Body& body : scene.bodies) {
    body.position = frame * body.position;
    body.orientation = frame.orientation * body.orientation;
    body.velocity = frame.orientation * body.velocity;
    body.angular_velocity = frame.orientation * body.angular_velocity;
  }
  for (Joint& joint : scene.joints) {
    joint.point = frame * joint.point;
    if (joint.axis) joint.axis = frame.orientation * *joint.axis;
  }
  for (Spring& spring : scene.springs) {
    for (Vec3& point : spring.points) point = frame * point;
  }
  return scene;
}

/// Every two bodies change places in the order.
inline Scenario reversed(Scenario scene) {
  std::ranges::reverse(scene.bodies);
  return scene;
}

}  // namespace jounce::test::random_scenes
