// Written against version 1.0. It stands for users' code: never edit it to suit a later version.
#include <jounce/collision/continuous.hpp>
#include <jounce/collision/csg.hpp>
#include <jounce/collision/deforming_mesh.hpp>
#include <jounce/collision/impact.hpp>
#include <jounce/collision/medial.hpp>
#include <jounce/collision/mesh_file.hpp>
#include <jounce/collision/octree.hpp>
#include <jounce/collision/patches.hpp>
#include <jounce/collision/prediction.hpp>
#include <jounce/collision/query.hpp>
#include <jounce/collision/sensor_particles.hpp>
#include <jounce/collision/shape.hpp>
#include <jounce/collision/triangle_mesh.hpp>
#include <jounce/collision/world.hpp>
#include <utility>

#include "check.hpp"

namespace user {
namespace {

using namespace jounce::collision;
using jounce::Pose;
using jounce::Vec3;

const Vec3 up = Vec3::UnitZ();
// Its apex is vertex 3, and its base triangle 0.
const TriangleMesh tetrahedron{.vertices = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                               .triangles = {Triangle{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}}};
const TriangleMesh sheet{.vertices = {{-5, -5, 0}, {5, -5, 0}, {0, 5, 0}}, .triangles = {{0, 1, 2}}};

Pose at(double x, double y, double z) { return {.position = {x, y, z}}; }

/// Of the top of a shape that is highest on the z axis.
double height(const Shape& shape) { return 10 - nearest_point(shape, {}, {0, 0, 10}).distance; }

void shapes() {
  check(near(height(Shape::plane()), 0) && near(height(Shape::sphere(1)), 1) &&
        near(height(Shape::box({1, 1, 4})), 2));
  check(near(height(Shape::capsule(1, 4)), 3) && near(height(Shape::cylinder(1, 4)), 2));
  check(near(height(Shape::convex(tetrahedron.vertices)), 1));
  for (const TreeBoxes boxes : {TreeBoxes::axis_aligned, TreeBoxes::oriented}) {
    check(near(height(Shape::mesh(tetrahedron, MeshOptions{.tree_boxes = boxes, .weld = true})), 1));
  }
  const Shape snowman = Shape::compound(
      {Part{.shape = Shape::sphere(2), .pose = {}}, Part{.shape = Shape::sphere(1), .pose = at(0, 0, 3)}});
  const SurfacePoint top = nearest_point(snowman, {}, {0, 0, 3.75});
  check(near(top.distance, -0.25) && near(top.point, {0, 0, 4}) && near(top.normal, up) && top.part == 1);
  check(throws([] { Shape::sphere(-1); }));
}

void curved_shapes() {
  const CurvedOptions coarse{.tolerance = 0.05};
  const auto top = [&](const Csg& solid) { return height(Shape::csg(solid, coarse)); };
  const Csg cube = Csg::box({2, 2, 2}), ball = Csg::sphere(1);
  check(near(height(Shape::csg(cube)), 1) && near(top(Csg::cylinder(1, 4)), 2) &&
        near(top(Csg::capsule(1, 2)), 2));
  check(near(top(Csg::cone(1, 0.5, 2)), 1) && near(top(Csg::torus(2, 1)), 11 - std::sqrt(104)));
  check(near(top(Csg::union_of({cube, ball.placed(at(0, 0, 1))})), 2));
  check(near(top(Csg::intersection_of({ball, Csg::half_space()})), 0));
  check(near(top(Csg::difference_of({cube, Csg::box({4, 4, 2}).placed(at(0, 0, 1.5))})), 0.5));
  const auto to_ball = [](const Vec3& point) { return point.norm() - 0.9; };
  check(near(top(Csg::function(to_ball, -Vec3::Ones(), Vec3::Ones())), 0.9, 1e-4));

  const MedialMesh plate{.spheres = {MedialSphere{.center = {-1, -1, 0}, .radius = 0.5},
                                     {.center = {1, -1, 0}, .radius = 0.5},
                                     {.center = {0, 1, 0}, .radius = 0.5}},
                         .cones = {{0, 1}},
                         .slabs = {{0, 1, 2}}};
  check(near(height(Shape::medial(plate, coarse)), 0.5));
  check(read_medial(written("ball.ma", "1 0 0\nv 0 0 1 0.5\n")).spheres.at(0).radius == 0.5);

  // A quarter of a pipe of radius 1.
  const double w = std::sqrt(0.5);
  const Patch pipe{
      .points = {{{-w, -1, w}, {0, -1, 2 * w}, {w, -1, w}}, {{-w, 1, w}, {0, 1, 2 * w}, {w, 1, w}}},
      .weights = {{1, w, 1}, {1, w, 1}},
      .knots = {{{0, 0, 1, 1}, {0, 0, 0, 1, 1, 1}}},
      .degrees = std::array{1, 2}};
  check(near(height(Shape::patches({pipe}, coarse)), 1));
  check(near(
      height(Shape::patches(read_patches(written("flat.bpt", "1\n1 1\n-1 -1 2\n1 -1 2\n-1 1 2\n1 1 2\n")))),
      2));
}

void files() {
  const TriangleMesh square =
      read_mesh(written("square.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n"));
  check(square.vertices.size() == 4 && square.triangles.size() == 2);
  const Polyhedron solid = read_polyhedra(written("tip.txt",
                                                  "polyhedron tip\no 0 0 0\nx 1 0 0\ny 0 1 0\nz 0 0 "
                                                  "1\n*\nbase o y x\n- o x z\n- o z y\n- x y z\n*\n"))
                               .at(0);
  check(solid.name == "tip" && solid.vertex_names.at(3) == "z" && solid.face_names.at(0) == "base");
  check(solid.faces.size() == 4 && solid.mesh.vertices == tetrahedron.vertices);
}

void queries() {
  const Shape tip = Shape::mesh(tetrahedron), ground = Shape::mesh(sheet), cube = Shape::box({2, 2, 2});
  check(collides(tip, {}, ground, at(0, 0, 0.5)) && !collides(tip, {}, ground, at(0, 0, 3)));
  const Proximity gap = proximity(tip, {}, ground, at(0, 0, 3));
  check(!gap.colliding && !gap.contained && near(gap.distance, 2) && near(gap.normal, up));
  check(near(gap.points[0], up) && near(gap.points[1], 3 * up));
  const Feature& apex = gap.features[0];
  check(apex.type == Feature::Type::vertex && apex.part == 0 && apex.vertices[0] == 3 &&
        apex.vertices[1] == Feature::none);
  check(gap.features[1].type == Feature::Type::face && gap.features[1].triangle == 0);
  check(proximity(cube, {}, Shape::sphere(1), at(3, 3, 0)).features[0].type == Feature::Type::edge);
  check(proximity(tip, {}, Shape::sphere(0.01), at(0.1, 0.1, 0.1)).contained);
  check(crossings(tip, {}, ground, at(0, 0, 0.5)).size() == 3);

  const Overlap shared = overlap(cube, {}, cube, at(0, 0, 1.5));
  check(near(shared.volume, 2) && near(shared.area, 4) && near(shared.point, 0.75 * up));

  const RayHit hit =
      cast_ray(ground, at(0, 0, 1), Ray{.origin = 3 * up, .direction = -up, .length = 5}).value();
  check(near(hit.distance, 2) && near(hit.point, up) && near(hit.normal, up) && hit.feature.triangle == 0);
  check(!cast_ray(ground, {}, Ray::segment(3 * up, up)));

  const Octree octree(tip);
  check(Octree::suits(tip) && !Octree::suits(cube) && octree.side_of({0.1, 0.1, 0.1}) == Side::inside);
  check(octree.side_of({0.1, 0.1, 0}) == Side::surface && octree.side_of(-up) == Side::outside);
  check(near(octree.first_crossing({0.1, 0.1, -1}, {0.1, 0.1, 1}).value().distance, 1));
}

void impacts() {
  const Shape ball = Shape::sphere(1);
  const SteadyMotion falling{
      .start = at(0, 0, 6), .velocity = -2 * up, .angular_velocity = up, .center = Vec3::Zero()};
  check(near(falling.at(1).position, 4 * up) && near(time_of_impact(ball, {}, ball, falling, 3).value(), 2));
  check(!first_impact(ball, {}, ball, falling, 1));
  const ImpactOptions search{.max_steps = 1000};
  const Impact impact = first_impact(ball, {}, ball, falling, 3, search).value();
  check(near(impact.time, 2) && near(impact.point, up) && near(impact.normal, up) && impact.parts[1] == 0 &&
        impact.certain);

  const std::vector<MovingShape> moving{{.shape = ball}, {.shape = ball, .motion = falling}};
  Prediction started(moving, 3, PredictionOptions{.threads = 1, .search = search});
  Prediction prediction(std::move(started));
  const PredictedImpact soon = prediction.get().at(0);
  check(soon.shapes[0] == 0 && soon.shapes[1] == 1 && near(soon.impact.time, 2));
  prediction.cancel();
  check(prediction.is_ready() && prediction.is_ready(1) && prediction.get().size() == 1);
  prediction = Prediction(moving, 1);
  check(prediction.get().empty());
}

void deforming() {
  const Vec3 a = sheet.vertices[0], b = sheet.vertices[1], c = sheet.vertices[2];
  check(near(vertex_face_impact(Points{up, a, b, c}, Points{-3 * up, a, b, c}).value(), 0.25));
  check(near(edge_edge_impact({a + up, c + up, -b, b}, {a - up, c - up, -b, b}).value(), 0.5));
  const SegmentHit hit = segment_triangle_hit(up, -3 * up, {a, b, c}).value();
  check(near(hit.fraction, 0.25) && near(hit.point, Vec3::Zero()) && near(hit.weights, {0.25, 0.25, 0.5}));

  const Shape tip = Shape::mesh(tetrahedron), roof = Shape::mesh(sheet);
  std::vector<Vec3> tall = tetrahedron.vertices;
  tall[3] = 5 * up;
  DeformingMesh made(tip);
  DeformingMesh growing(std::move(made));
  growing.move_to(tall);
  const MeshImpact touch = first_impact(growing, DeformingMesh(roof, at(0, 0, 2))).value();
  check(near(touch.fraction, 0.25) && near(touch.point, 2 * up) && touch.features[0].vertices[0] == 3);
  growing = DeformingMesh(tip);
  tall[3] = {0.1, 0.1, 1};
  const std::vector<Vec3> inverted{tall[0], tall[1], tall[2], {0.1, 0.1, -1}};
  check(!first_self_impact(growing));
  growing.move(tall, inverted);
  check(near(first_self_impact(growing).value().fraction, 0.5));

  SensorParticles first(tip, roof);
  SensorParticles particles(std::move(first));
  particles = SensorParticles(tip, roof, SensorParticlesOptions{.count = 16, .seed = 1});
  DistanceBound bound;
  for (int i = 0; i < 10; ++i)
    bound = particles.update(tetrahedron.vertices, {}, sheet.vertices, at(0, 0, 3));
  check(near(bound.distance, 2) && near(bound.points[0], up) && bound.features[1].triangle == 0);
}

void world_reports() {
  World world(
      WorldOptions{.colliding_distance = 0, .tracking_distance = 1, .relative_margin = 0.1, .prune = true});
  const Shape cube = Shape::box({1, 1, 1});
  const ObjectId a = world.add(cube);
  const ObjectId b =
      world.add(cube, at(0, 0, 2), ObjectOptions{.scale = {1, 1, 2}, .bounds = Bounds::rotation_proof});
  world.activate_all();
  world.update();
  check(!world.collides(a, b) && near(world.proximity(a, b).value().distance, 0.5));
  const PairProximity pair = world.proximities().at(0);
  check(pair.objects == ObjectPair{a, b} && near(pair.proximity.distance, 0.5) &&
        world.proximities(0.1).empty());
  check(world.proximities(b).size() == 1 && world.proximities(b, 0.1).empty());

  world.move(b, at(0, 0, 1.25));
  world.update();
  check(world.collides(a, b) && world.collisions().size() == 1 && world.collisions(b) == world.collisions());
  check(near(world.last_free_proximity(a, b).value().distance, 0.5) &&
        near(world.last_free_poses(a, b).value()[1].position, 2 * up));
  check(near(world.overlap(a, b).volume, 0.25) && !world.crossings(a, b).empty() &&
        near(world.pose(b).position, 1.25 * up));

  const Ray down{.origin = 10 * up, .direction = -up};
  const ObjectHit first = world.cast_ray(down).value();
  check(first.object == b && near(first.hit.distance, 7.75) && world.cast_ray(down, b).value().object == a);

  // How the work is counted is not promised.
  const WorldStatistics work = world.statistics();
  check(work.objects_moved + work.pairs_visited + work.pairs_tested + work.distances_computed +
            work.pairs_stored >
        0);
}

void world_changes() {
  World made;
  World world(std::move(made));
  world.set_options({.prune = false});
  const ObjectId a = world.add(Shape::sphere(1)), b = world.add(Shape::sphere(1), at(0, 0, 10));
  check(!world.options().prune && world.size() == 2 && b.index == 1 && !world.is_active(a, b));
  world.activate(a);
  check(world.is_active(a, b));
  world.deactivate(a, b);
  check(!world.is_active(a, b));
  world.activate_all();
  world.deactivate(b);
  check(!world.is_active(a, b));
  world.deactivate_all();
  world.activate(a, b);

  world.set_shape(a, Shape::mesh(tetrahedron));
  std::vector<Vec3> tall = tetrahedron.vertices;
  tall[3] = 3 * up;
  world.set_vertices(a, tall);
  world.set_scale(b, {2, 2, 2});
  world.set_bounds(b, Bounds::tight);
  world.update();
  check(near(world.proximity(a, b).value().distance, 5));

  world.remove(b);
  const ObjectId next = world.add(Shape::sphere(1));
  check(world.contains(a) && !world.contains(b) &&
        (next.index != b.index || next.generation != b.generation));
  check(throws([&] { world.move(b, {}); }));
  world = World();
  check(world.size() == 0);
}

}  // namespace

void use_collision() {
  shapes();
  curved_shapes();
  files();
  queries();
  impacts();
  deforming();
  world_reports();
  world_changes();
}

}  // namespace user
