#include <algorithm>
#include <cmath>

#include "jounce/collision/continuous.hpp"
#include "jounce/collision/deforming_mesh.hpp"
#include "jounce/collision/sensor_particles.hpp"
#include "support.hpp"

namespace jounce::test::deforming {
namespace {

using collision::DeformingMesh;
using collision::edge_edge_impact;
using collision::Points;
using collision::segment_triangle_hit;
using collision::SensorParticles;
using collision::TriangleMesh;
using collision::vertex_face_impact;
using FeatureType = collision::Feature::Type;

constexpr double never = 2;
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

double rounded_down(double time) { return std::floor(time * 0x1p40) * 0x1p-40; }

Vec3 whole_vector(Random& random, double most) { return random.vector(most + 0.49).array().round(); }

/// Whole numbers that flatten nothing, so they change no time of impact.
Mat3 whole_map(Random& random, double most) {
  Mat3 map = Mat3::Zero();
  while (map.determinant() == 0)
    map << whole_vector(random, most), whole_vector(random, most), whole_vector(random, most);
  return map;
}

Points mapped(const Mat3& map, const Vec3& shift, Points points) {
  for (Vec3& point : points) point = map * point + shift;
  return points;
}

/// A square of bumps, 2 m wide, with `side` vertices each way.
TriangleMesh wavy_sheet(std::uint32_t side, double height, double phase) {
  TriangleMesh mesh;
  for (std::uint32_t i = 0; i < side; ++i) {
    for (std::uint32_t j = 0; j < side; ++j) {
      const double x = 2.0 * j / (side - 1) - 1;
      const double y = 2.0 * i / (side - 1) - 1;
      mesh.vertices.emplace_back(x, y, height * std::sin(5 * x + phase) * std::cos(4 * y - phase));
      const std::uint32_t here = i * side + j;
      if (i == 0 || j == 0) continue;
      mesh.triangles.push_back({here, here - 1, here - side - 1});
      mesh.triangles.push_back({here, here - side - 1, here - side});
    }
  }
  return mesh;
}

std::vector<Vec3> shaken(std::vector<Vec3> vertices, const Vec3& shift, double most, Random& random) {
  for (Vec3& vertex : vertices) vertex += shift + random.vector(most);
  return vertices;
}

struct Motion {
  std::vector<Vec3> start;
  std::vector<Vec3> end;
};

/// Every feature of a triangle of A against every one of a triangle of B.
double triangles_touch(const Motion& a, const collision::Triangle& s, const Motion& b,
                       const collision::Triangle& t) {
  const auto is_in = [&](std::uint32_t vertex, std::initializer_list<std::uint32_t> others) {
    return &a == &b && std::ranges::count(others, vertex) > 0;
  };
  double first = never;
  for (std::size_t k = 0; k < 3; ++k) {
    const std::uint32_t p = s[k];
    const std::uint32_t q = s[(k + 1) % 3];
    if (!is_in(p, {t[0], t[1], t[2]})) {
      if (!is_in(q, {t[0], t[1], t[2]}) &&
          segment_triangle_hit(a.start[p], a.start[q], {b.start[t[0]], b.start[t[1]], b.start[t[2]]}))
        return 0;
      first = std::min(first, vertex_face_impact({a.start[p], b.start[t[0]], b.start[t[1]], b.start[t[2]]},
                                                 {a.end[p], b.end[t[0]], b.end[t[1]], b.end[t[2]]})
                                  .value_or(never));
    }
    const std::uint32_t u = t[0];
    for (const auto& [v, w] : {std::pair(u, t[1]), std::pair(u, t[2]), std::pair(t[1], t[2])}) {
      if (is_in(p, {v, w}) || is_in(q, {v, w})) continue;
      first = std::min(first, edge_edge_impact({a.start[p], a.start[q], b.start[v], b.start[w]},
                                               {a.end[p], a.end[q], b.end[v], b.end[w]})
                                  .value_or(never));
    }
  }
  return first;
}

double brute_force(const TriangleMesh& mesh, const Motion& a, const Motion& b) {
  double first = never;
  for (const collision::Triangle& s : mesh.triangles) {
    for (const collision::Triangle& t : mesh.triangles)
      first = std::min({first, triangles_touch(a, s, b, t), triangles_touch(b, s, a, t)});
  }
  return first;
}

/// How far a point is from a feature at some time.
double distance_to(const collision::Feature& feature, const Motion& motion, double time, const Vec3& point) {
  const auto corner = [&](std::size_t k) {
    const std::uint32_t vertex = feature.vertices[k];
    return Vec3((1 - time) * motion.start[vertex] + time * motion.end[vertex] - point);
  };
  if (feature.type == FeatureType::vertex) return corner(0).norm();
  const Vec3 along = corner(1) - corner(0);
  if (feature.type == FeatureType::edge) return corner(0).cross(along.normalized()).norm();
  return std::abs(corner(0).dot(along.cross(corner(2) - corner(0)).normalized()));
}

}  // namespace

TEST_CASE("degenerate touches come at their exact times, however they are sheared, scaled and shifted") {
  struct Case {
    const char* name;
    decltype(&vertex_face_impact) impact;
    Points start;
    Points end;
    double time;
  };
  const Vec3 o(0, 0, 0);
  const Vec3 x(4, 0, 0);
  const Vec3 y(0, 4, 0);
  const auto vertex = [&](const char* name, const Vec3& from, const Vec3& to, double time) {
    return Case{name, vertex_face_impact, {from, o, x, y}, {to, o, x, y}, time};
  };
  const auto edge = [&](const char* name, const Vec3& a, const Vec3& b, const Vec3& shift, double time) {
    return Case{name, edge_edge_impact, {a, b, o, x}, {a + shift, b + shift, o, x}, time};
  };
  constexpr double hair = 0x1p-30;
  const std::vector<Case> cases{
      vertex("through the face", {1, 1, 1}, {1, 1, -2}, 1.0 / 3),
      vertex("through an edge", {2, 2, 1}, {2, 2, -2}, 1.0 / 3),
      vertex("past an edge", {2, 2 + hair, 1}, {2, 2, -2}, never),
      vertex("through a corner", {3, 1, 1}, {6, -2, -2}, 1.0 / 3),
      vertex("leaving", {1, 1, 0}, {1, 1, 5}, 0),
      vertex("arriving", {1, 1, 5}, {1, 1, 0}, 1),
      vertex("stopping short", {1, 1, 5}, {1, 1, hair}, never),
      vertex("in the plane", {-2, 1, 0}, {5, 1, 0}, 2.0 / 7),
      vertex("just above the plane", {-2, 1, hair}, {5, 1, hair}, never),
      vertex("in the plane, by a corner", {4, -1, 0}, {4, 2, 0}, 1.0 / 3),
      vertex("in the plane, past a corner", {4 + hair, -1, 0}, {4, 2, 0}, never),
      vertex("along an edge's line", {-1, 0, 0}, {6, 0, 0}, 1.0 / 7),
      {"a triangle that is a line",
       vertex_face_impact,
       {Vec3(1, 1, 1), o, x, x / 2},
       {Vec3(1, -2, -2), o, x, x / 2},
       1.0 / 3},
      {"a triangle that is a point", vertex_face_impact, {x, o, o, o}, {-2 * x, o, o, o}, 1.0 / 3},
      {"past such a point", vertex_face_impact, {x + hair * y, o, o, o}, {-2 * x, o, o, o}, never},
      {"a triangle that shrinks through a point",
       vertex_face_impact,
       {o, x, y, x + y},
       {o, -2 * x, -2 * y, -2 * (x + y)},
       1.0 / 3},
      edge("crossed edges", {1, -1, 1}, {1, 1, 1}, {0, 0, -3}, 1.0 / 3),
      edge("parallel edges", {3, 0, 1}, {9, 0, 1}, {0, 0, -3}, 1.0 / 3),
      edge("parallel edges that pass", {3, hair, 1}, {9, hair, 1}, {0, 0, -3}, never),
      edge("parallel edges, end to end", {4, 0, 1}, {9, 0, 1}, {0, 0, -3}, 1.0 / 3),
      edge("edges on one line", {6, 0, 0}, {9, 0, 0}, {-7, 0, 0}, 2.0 / 7),
      edge("edges in one plane", {1, 2, 0}, {2, 5, 0}, {0, -7, 0}, 2.0 / 7),
      edge("edges that cross at rest", {1, -1, 0}, {1, 1, 0}, o, 0),
      edge("an edge that is a point", {1, 1, 1}, {1, 1, 1}, {0, -3, -3}, 1.0 / 3),
      // With s = 3t - 1, the first edge runs from (-1, s) to (1 + s, -s), and crosses x = 0 at y = s^2 / (2 +
      // s).
      {"a graze",
       edge_edge_impact,
       {Vec3(-1, -1, 0), Vec3(0, 1, 0), Vec3(0, 0, -1), Vec3(0, 0, 1)},
       {Vec3(-1, 2, 0), Vec3(3, -2, 0), Vec3(0, 0, -1), Vec3(0, 0, 1)},
       1.0 / 3},
      {"nearly a graze",
       edge_edge_impact,
       {Vec3(-1, -1, 0), Vec3(0, 1, 0), Vec3(0, -hair, -1), Vec3(0, -hair, 1)},
       {Vec3(-1, 2, 0), Vec3(3, -2, 0), Vec3(0, -hair, -1), Vec3(0, -hair, 1)},
       never},
  };
  Random random(1);
  for (const Case& one : cases) {
    for (const double scale : {1.0, 0x1p-1000, 0x1p-340, 0x1p-30, 0x1p290, 0x1p900}) {
      CAPTURE(one.name, scale);
      const Mat3 map = scale * whole_map(random, 300);
      const Vec3 shift = scale * whole_vector(random, 1e6);
      const Vec3 drift = scale * whole_vector(random, 1e3);
      const auto time = one.impact(mapped(map, shift, one.start), mapped(map, shift + drift, one.end));
      CHECK(time.value_or(never) == rounded_down(one.time));
    }
  }
}

TEST_CASE("a planted touch is found, and the features do meet at the time that is given") {
  Random random(2);
  int earlier = 0;
  for (int trial = 0; trial < 600; ++trial) {
    // Small whole numbers make every kind of coincidence.
    const double most = trial % 3 == 0 ? 1e4 : 1;
    const bool is_vertex = trial % 2 == 0;
    Points at;
    for (Vec3& point : at) point = 4 * whole_vector(random, most);
    at[0] = is_vertex ? Vec3((at[1] + at[2] + 2 * at[3]) / 4) : Vec3(at[2] + at[3] - at[1]);
    Points start;
    Points end;
    for (std::size_t i = 0; i < 4; ++i) {
      const Vec3 velocity = whole_vector(random, most);
      start[i] = at[i] - 4 * velocity;
      end[i] = at[i] + 3 * velocity;
    }
    const double time = (is_vertex ? vertex_face_impact : edge_edge_impact)(start, end).value_or(never);
    CAPTURE(trial);
    REQUIRE(time <= rounded_down(4.0 / 7));
    if (time == rounded_down(4.0 / 7)) continue;
    ++earlier;
    std::vector<Vec3> differences;
    for (std::size_t i = 0; i < 4; ++i) at[i] = start[i] + time * (end[i] - start[i]);
    for (std::size_t i = 0; i < (is_vertex ? 1U : 2U); ++i) {
      for (std::size_t j = is_vertex ? 1 : 2; j < 4; ++j) differences.emplace_back(at[j] - at[i]);
    }
    // No plane parts them.
    for (int k = 0; k < 200; ++k) {
      const Vec3 normal = random.vector(1);
      if (std::ranges::all_of(differences, [&](const Vec3& d) { return d.dot(normal) > 1e-9 * most; }))
        FAIL();
    }
  }
  CHECK(earlier > 20);
  CHECK_THROWS_WITH(vertex_face_impact({Vec3::Zero(), Vec3::Zero(), Vec3(0, not_a_number, 0), Vec3::Zero()},
                                       {Vec3::Zero(), Vec3::Zero(), Vec3::Zero(), Vec3::Zero()}),
                    says("start.2"));
}

TEST_CASE("a segment meets a triangle with its weights, and never slips between two") {
  const auto hit = segment_triangle_hit({0, 0, 0}, {1, 1, 1}, {Vec3(1, 0, 0), Vec3(0, 2, 0), Vec3(0, 0, 1)});
  REQUIRE(hit);
  CHECK_THAT(hit->fraction, WithinAbs(0.4, 1e-15));
  CHECK((hit->point - Vec3(0.4, 0.4, 0.4)).norm() < 1e-15);
  CHECK((hit->weights - Vec3(0.4, 0.2, 0.4)).norm() < 1e-15);
  const std::array flat{Vec3(0, 0, 0), Vec3(4, 0, 0), Vec3(0, 4, 0)};
  CHECK(segment_triangle_hit({-1, 1, 0}, {3, 1, 0}, flat).value().weights == Vec3(0.75, 0, 0.25));
  CHECK_FALSE(segment_triangle_hit({1, 1, 1}, {1, 1, 1e-300}, flat));

  Random random(3);
  for (int trial = 0; trial < 300; ++trial) {
    const Pose pose{random.vector(1e3), random.turn()};
    const Vec3 a = pose * Vec3(-1, 0, 0);
    const Vec3 b = pose * Vec3(1, 0, 0);
    const Vec3 target = a + random.uniform(0.1, 0.9) * (b - a);
    const Vec3 way = pose.orientation * (Vec3::UnitZ() + random.vector(0.5));
    const auto hits = [&](double side) {
      return segment_triangle_hit(target + way, target - way, {a, b, pose * Vec3(0, side, 0.1)}).has_value();
    };
    REQUIRE((hits(1) || hits(-1)));
  }
}

TEST_CASE("swept trees find the impact that brute force does") {
  const TriangleMesh sheet = wavy_sheet(4, 0.1, 0);
  const Shape shape = Shape::mesh(sheet);
  std::array meshes{DeformingMesh(shape), DeformingMesh(shape)};
  Random random(4);
  std::array<int, 3> outcomes{};
  for (int trial = 0; trial < 40; ++trial) {
    CAPTURE(trial);
    const bool is_self = trial % 2 == 0;
    const Vec3 place = random.vector(1e3);
    const double shake = is_self ? random.uniform(0.1, 1.5) : 0.1;
    const Motion a{shaken(sheet.vertices, place, shake / 2, random),
                   shaken(sheet.vertices, place, shake, random)};
    const Motion other{shaken(sheet.vertices, place + random.vector(1), shake, random),
                       shaken(sheet.vertices, place + random.vector(1), shake, random)};
    const Motion& b = is_self ? a : other;
    meshes[0].move(a.start, a.end);
    meshes[1].move_to(b.start);
    meshes[1].move_to(b.end);
    const auto impact = is_self ? first_self_impact(meshes[0]) : first_impact(meshes[0], meshes[1]);
    REQUIRE((impact ? impact->fraction : never) == brute_force(sheet, a, b));
    ++outcomes[!impact ? 0 : impact->fraction == 0 ? 1 : 2];
    if (!impact) continue;
    CHECK(distance_to(impact->features[0], a, impact->fraction, impact->point) < 1e-10);
    CHECK(distance_to(impact->features[1], b, impact->fraction, impact->point) < 1e-10);
  }
  CHECK(std::ranges::min(outcomes) >= 4);
}

TEST_CASE("flat sheets meet face to face and edge on, and a bad frame changes nothing") {
  const TriangleMesh sheet = wavy_sheet(5, 0, 0);
  const Shape shape = Shape::mesh(sheet);
  const DeformingMesh still(shape);
  Random random(5);
  DeformingMesh moving(shape, {{0, 0, 1}});
  moving.move_to(shaken(sheet.vertices, {0, 0, -3}, 0, random));
  CHECK(first_impact(still, moving).value().fraction == 0.25);
  moving.move(shaken(sheet.vertices, {5, 0.25, 0}, 0, random),
              shaken(sheet.vertices, {-3, 0.25, 0}, 0, random));
  CHECK_FALSE(first_self_impact(moving));

  std::vector<Vec3> spoiled = sheet.vertices;
  spoiled[7].x() = not_a_number;
  CHECK_THROWS_WITH(moving.move(sheet.vertices, spoiled), says("end.7"));
  CHECK_THROWS_WITH(moving.move_to({}), says("all 25"));
  CHECK(first_impact(still, moving).value().fraction == 0.375);
  CHECK_THROWS_AS(DeformingMesh(Shape::sphere(1)), InputError);
}

TEST_CASE("sensor particles never understate the distance, and nearly always have it exactly") {
  // A fine mesh over another, and over two triangles that reach far beyond it.
  const bool is_coarse = GENERATE(false, true);
  const auto lower_at = [&](double time) {
    TriangleMesh mesh = is_coarse ? wavy_sheet(2, 0, 0) : wavy_sheet(14, 0.15, -time);
    for (Vec3& vertex : mesh.vertices) vertex *= is_coarse ? 30 : 1;
    return mesh;
  };
  const Shape upper_shape = Shape::mesh(wavy_sheet(16, 0.2, 0));
  SensorParticles particles(upper_shape, Shape::mesh(lower_at(0)), {.seed = 7});
  SensorParticles twin(upper_shape, Shape::mesh(lower_at(0)), {.seed = 7});
  const Pose X_WB{{100, -200, 300}, turn(1, {1, 2, 3})};
  constexpr int frames = 40;
  int exact = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const double time = 0.05 * frame;
    const TriangleMesh upper = wavy_sheet(16, 0.2, time);
    const TriangleMesh lower = lower_at(time);
    const Pose X_WA = X_WB * Pose{{0, 0, 0.6 - 0.2 * time}, turn(time, {0.02, 0, 1})};
    const collision::DistanceBound found = particles.update(upper.vertices, X_WA, lower.vertices, X_WB);
    CHECK(twin.update(upper.vertices, X_WA, lower.vertices, X_WB).points == found.points);
    const double truth = proximity(Shape::mesh(upper), X_WA, Shape::mesh(lower), X_WB).distance;
    CHECK(found.distance > truth - 1e-11);
    CHECK_THAT((found.points[1] - found.points[0]).norm(), WithinAbs(found.distance, 1e-11));
    CHECK(distance_to(found.features[0], {upper.vertices, upper.vertices}, 0,
                      inverse(X_WA) * found.points[0]) < 1e-11);
    CHECK(distance_to(found.features[1], {lower.vertices, lower.vertices}, 0,
                      inverse(X_WB) * found.points[1]) < 1e-11);
    exact += found.distance < truth + 1e-11 ? 1 : 0;
  }
  CHECK(exact >= frames - 3);
}

TEST_CASE("sensor particles refuse what they cannot use") {
  const TriangleMesh sheet = wavy_sheet(3, 0.1, 0);
  const Shape shape = Shape::mesh(sheet);
  CHECK_THROWS_WITH(SensorParticles(shape, shape, {.count = 0}), says("count"));
  CHECK_THROWS_WITH(SensorParticles(shape, Shape::box({1, 1, 1})), says("not a mesh"));
  SensorParticles particles(shape, shape);
  CHECK_THROWS_WITH(particles.update(sheet.vertices, {}, {}, {}), says("all 9"));
  CHECK_THROWS_WITH(particles.update(std::vector<Vec3>(9, Vec3(0, 0, not_a_number)), {}, sheet.vertices, {}),
                    says("nan"));
  CHECK(particles.update(sheet.vertices, {}, sheet.vertices, {}).distance == 0);
}

}  // namespace jounce::test::deforming
