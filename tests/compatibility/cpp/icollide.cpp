// Written against version 1.0. It stands for users' code: never edit it to suit a later version.
#include <jounce/collision/icollide.h>

#include <string_view>

#include "check.hpp"

namespace user {
namespace {

// The apex of one tip points at the base of another that is placed above it.
constexpr const char* library =
    "polyhedron tip\no 0 0 0\nx 1 0 0\ny 0 1 0\napex 0 0 1\n*\nbase o y x\n- o x apex\n- o apex y\n- x y "
    "apex\n*\n";

void place(int id, double x, double y, double z) {
  col_Mat4 transform = {{1, 0, 0, x}, {0, 1, 0, y}, {0, 0, 1, z}, {0, 0, 0, 1}};
  check(col_set_transform(id, transform) == COL_OK && col_test() == COL_OK);
}

void set_up() {
  check(col_test() == COL_ERROR_NOT_OPEN && !std::string_view(col_last_error()).empty());
  check(col_open(-1, "missing.txt", 1, nullptr) == COL_ERROR_FILE);
  check(COL_ERROR_MEMORY == -7 && COL_ERROR_INTERNAL == -8);
  int count = 0, id = -1;
  check(col_open(4, written("tips.txt", library).c_str(), 1, &count) == COL_OK && count == 1);
  check(col_instance_polytope("nothing", &id) == COL_ERROR_POLYTOPE);
  check(col_instance_polytope("tip", &id) == COL_OK && id == 0);
  check(col_instance_polytope_by_num(0, &id) == COL_OK && id == 1);
  check(col_instance_library_polytope("tip", &id) == COL_OK && id == 2);
  check(col_instance_library_polytope_by_num(0, &id) == COL_OK && id == 3);
  check(col_instance_polytope("tip", &id) == COL_ERROR_FULL && col_use_cuboid(9) == COL_ERROR_ID);
  check(col_set_box_margin(-1) == COL_ERROR_ARGUMENT);

  double center[3] = {}, radius = 0;
  check(col_calc_cuboid(0, center, &radius) == COL_OK && radius >= std::sqrt(0.5));
  check(col_use_cuboid(0) == COL_OK && col_use_dynamic_bounding_box(1) == COL_OK);
  check(col_set_box_margin(10) == COL_OK && col_set_colliding_distance(0) == COL_OK);
  check(col_activate_all() == COL_OK && col_deactivate_all() == COL_OK);
  check(col_activate_full(2) == COL_OK && col_deactivate_full(2) == COL_OK);
  check(col_activate_pair(2, 3) == COL_OK && col_deactivate_pair(2, 3) == COL_OK);
  check(col_activate_pair(0, 1) == COL_OK && col_disable_nbody() == COL_OK);
}

void distances() {
  col_DistReport gap;
  place(1, -0.25, -0.25, 3);
  check(col_report_distance_pair(0, 1, &gap) == 1 && gap.id1 == 0 && gap.id2 == 1 && gap.colliding == 0);
  check(near(gap.distance, 2) && near(gap.point1[2], 1) && near(gap.point2[2], 3));
  const col_Feature apex = gap.feature1;
  check(apex.type == COL_VERTEX && apex.number == 3 && std::string_view(apex.name) == "apex" &&
        gap.feature2.type == COL_FACE);

  place(1, 0.5, -0.25, 1.5);
  check(col_report_distance_all(&gap, 1) == 1 && gap.feature2.type == COL_EDGE);
  check(gap.feature2.ends[0] + gap.feature2.ends[1] == 2 && col_report_distance_full(1, nullptr, 0) == 1);
}

void collisions() {
  col_Report hit;
  place(1, -0.25, -0.25, 1.5);
  check(col_enable_nbody() == COL_OK);
  place(1, -0.25, -0.25, 0.9);
  check(col_report_collision_pair(0, 1, &hit) == 1 && hit.id1 == 0 && hit.id2 == 1 && hit.was_free != 0);
  check(near(hit.distance, 0.5) && near(hit.point1[2], 1) && near(hit.point2[2], 1.5));
  check(hit.feature1.type == COL_VERTEX && std::string_view(hit.feature2.name) == "base");
  check(col_report_collision_full(1, &hit, 1) == 1 && hit.id1 == 1);
  check(col_report_collision_all(&hit, 1) == 1 && col_report_all(nullptr, 0) == 1);
}

}  // namespace

void use_icollide() {
  set_up();
  distances();
  collisions();
  check(col_close() == COL_OK);
}

}  // namespace user
