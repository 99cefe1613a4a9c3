/* A program in C, as one would write it from I-COLLIDE's manual. */
#include <jounce/collision/icollide.h>
#include <stdio.h>
#include <string.h>

static int failures = 0;

static void check(int holds, const char* text, int line) {
  if (holds) return;
  printf("line %d: %s (last error: %s)\n", line, text, col_last_error());
  ++failures;
}
#define CHECK(condition) check(condition, #condition, __LINE__)

static int is_near(double value, double exact) { return value > exact - 1e-9 && value < exact + 1e-9; }

static int is_named(col_Feature feature, int type, const char* name) {
  return feature.type == type && strcmp(feature.name, name) == 0;
}

/* A slab of 5 x 3 x 1, whose top is two faces, and a pyramid on a base of 2 x 2, 5 high. */
static const char* const library =
    "polyhedron slab\n"
    "a 0 0 0\nb +5 0 0\nc 5 3 0\nd 0 3 0\ne 0 0 1\nf 5 0 1\ng 5 3 1\nh 0 3 1\n*\n"
    "bottom a d c b\ntop_front e f g\ntop_back e g h\n- a b f e\nright b c g f\n- c d h g\nleft d a e h\n*\n"
    "\n"
    "polyhedron pyramid\n"
    "p -1 -1 0\nq 1 -1 0\nr 1 1 0\ns -1 1 0\napex 0 0 5\n*\n"
    "base p s r q\n- p q apex\n- q r apex\n- r s apex\n- s p apex\n*\n";
static char file[] = "icollide_test.txt";

/* Upside down, and `tall` times as high. */
static int hang(int id, double x, double y, double z, double tall) {
  col_Mat4 matrix = {{1, 0, 0, x}, {0, -1, 0, y}, {0, 0, -tall, z}, {0, 0, 0, 1}};
  return col_set_transform(id, matrix);
}

static void test_a_falling_pyramid(void) {
  int count = 0, slab = -1, pyramid = -1, extra = -1;
  col_Report hit;
  col_DistReport gap;
  CHECK(col_open(-1, file, 1.0, &count) == COL_OK && count == 2);
  CHECK(col_instance_polytope("slab", &slab) == COL_OK && slab == 0);
  CHECK(col_instance_library_polytope_by_num(1, &pyramid) == COL_OK && pyramid == 1);
  CHECK(col_instance_polytope_by_num(1, &extra) == COL_ERROR_FULL && extra == -1);
  CHECK(col_test() == COL_OK && col_report_collision_all(&hit, 1) == 0);

  CHECK(col_activate_pair(slab, pyramid) == COL_OK && col_test() == COL_OK);
  CHECK(col_report_collision_pair(slab, pyramid, &hit) == 1 && !hit.was_free && hit.distance < 0);

  CHECK(hang(pyramid, 1, 2, 6.5, 1) == COL_OK && col_test() == COL_OK);
  CHECK(col_report_distance_pair(slab, pyramid, &gap) == 0);
  CHECK(col_disable_nbody() == COL_OK && col_test() == COL_OK);
  CHECK(col_report_distance_pair(pyramid, slab, &gap) == 1 && is_near(gap.distance, 0.5) && !gap.colliding);
  CHECK(gap.id1 == pyramid && is_named(gap.feature1, COL_VERTEX, "apex") && gap.feature1.number == 4);
  CHECK(is_named(gap.feature2, COL_FACE, "top_back") && gap.feature2.number == 2);
  CHECK(is_near(gap.point1[2], 1.5) && is_near(gap.point2[1], 2) && is_near(gap.point2[2], 1));

  CHECK(col_enable_nbody() == COL_OK && hang(pyramid, 4, 1, 6.25, 1) == COL_OK && col_test() == COL_OK);
  CHECK(hang(pyramid, 4, 1, 5.9, 1) == COL_OK && col_test() == COL_OK);
  CHECK(hang(pyramid, 4, 1, 5.8, 1) == COL_OK && col_test() == COL_OK);
  CHECK(col_report_all(&hit, 1) == 1 && hit.id1 == slab && hit.was_free && is_near(hit.distance, 0.25));
  CHECK(is_named(hit.feature1, COL_FACE, "top_front") && is_named(hit.feature2, COL_VERTEX, "apex"));
  CHECK(col_report_distance_all(&gap, 1) == 1 && gap.colliding && is_near(gap.distance, -0.2));

  CHECK(hang(pyramid, 4, 1, 11.1, 2) == COL_OK && col_set_box_margin(5) == COL_OK && col_test() == COL_OK);
  CHECK(col_report_distance_full(slab, &gap, 1) == 1 && is_near(gap.distance, 0.1));
  CHECK(col_report_collision_pair(slab, pyramid, &hit) == 0);
  CHECK(col_set_colliding_distance(0.11) == COL_OK && col_test() == COL_OK);
  CHECK(col_report_collision_pair(slab, pyramid, NULL) == 1);
}

static void test_shear_and_cuboids(void) {
  /* This hangs and leans the pyramid so that its apex is 3 beside and 4 above the slab's edge f g. */
  col_Mat4 leaning = {{1, 0, -1, 13}, {0, -1, 0, 1}, {0, 0, -1, 10}, {0, 0, 0, 1}};
  int slab, pyramid;
  double centre[3], radius;
  col_DistReport gap;
  col_open(2, file, 1.0, NULL);
  col_instance_library_polytope("slab", &slab);
  col_instance_polytope("pyramid", &pyramid);
  col_activate_full(slab);
  CHECK(col_calc_cuboid(slab, centre, &radius) == COL_OK && is_near(4 * radius * radius, 35));
  CHECK(is_near(centre[0], 2.5) && is_near(centre[1], 1.5) && is_near(centre[2], 0.5));
  CHECK(col_set_transform(pyramid, leaning) == COL_OK && col_test() == COL_OK);
  CHECK(col_report_distance_all(NULL, 0) == 0);
  CHECK(col_use_cuboid(slab) == COL_OK && col_use_cuboid(pyramid) == COL_OK && col_test() == COL_OK);
  CHECK(col_report_distance_all(NULL, 0) == 0);
  CHECK(col_set_box_margin(50) == COL_OK && col_test() == COL_OK);
  CHECK(col_report_distance_all(&gap, 1) == 1 && is_near(gap.distance, 5) && gap.feature1.type == COL_EDGE);
  CHECK(gap.feature1.ends[0] == 5 && gap.feature1.ends[1] == 6);
  col_use_dynamic_bounding_box(slab);
  CHECK(col_use_dynamic_bounding_box(pyramid) == COL_OK && col_test() == COL_OK);
  CHECK(col_report_distance_all(NULL, 0) == 0);
}

static void test_lists(void) {
  int i, id;
  double centre[3], radius;
  col_Report hits[3];
  CHECK(col_open(10, file, 0.1, NULL) == COL_OK);
  for (i = 0; i < 4; ++i) col_instance_polytope("slab", &id);
  CHECK(col_calc_cuboid(id, centre, &radius) == COL_OK && is_near(centre[0], 0.25));
  CHECK(col_activate_all() == COL_OK && col_instance_polytope("slab", &id) == COL_OK && col_test() == COL_OK);
  hits[2].id1 = 99;
  CHECK(col_report_collision_all(hits, 2) == 6 && hits[1].id2 == 2 && hits[2].id1 == 99);
  CHECK(col_report_collision_full(2, hits, 3) == 3 && hits[0].id1 == 2 && hits[0].id2 == 0);
  CHECK(col_deactivate_pair(3, 2) == COL_OK && col_test() == COL_OK && col_report_all(NULL, 0) == 5);
  CHECK(col_deactivate_full(0) == COL_OK && col_test() == COL_OK && col_report_all(NULL, 0) == 2);
  CHECK(col_deactivate_all() == COL_OK && col_test() == COL_OK && col_report_all(NULL, 0) == 0);
}

static void test_errors(void) {
  col_Mat4 projecting = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {3, 0, 0, 1}};
  int id;
  CHECK(col_open(1, "no such file", 1.0, NULL) == COL_ERROR_FILE && strstr(col_last_error(), "no such file"));
  CHECK(col_open(1, file, 0.0, NULL) == COL_ERROR_ARGUMENT);
  CHECK(col_open(1, NULL, 1.0, NULL) == COL_ERROR_ARGUMENT);
  CHECK(col_instance_polytope("slap", &id) == COL_ERROR_POLYTOPE && strstr(col_last_error(), "slab"));
  CHECK(col_instance_polytope_by_num(2, &id) == COL_ERROR_POLYTOPE);
  CHECK(col_instance_polytope("slab", NULL) == COL_ERROR_ARGUMENT);
  CHECK(col_use_cuboid(5) == COL_ERROR_ID && col_activate_full(-1) == COL_ERROR_ID);
  CHECK(col_activate_pair(1, 1) == COL_ERROR_ARGUMENT);
  CHECK(col_set_transform(0, projecting) == COL_ERROR_ARGUMENT && strstr(col_last_error(), "last row"));
  CHECK(hang(0, 0, 0, 0, -1) == COL_ERROR_ARGUMENT && hang(0, 0, 0, 0, 0) == COL_ERROR_ARGUMENT);
  CHECK(col_set_box_margin(-1) == COL_ERROR_ARGUMENT);
  CHECK(col_close() == COL_OK && col_test() == COL_ERROR_NOT_OPEN);
}

int main(void) {
  FILE* out = fopen(file, "w");
  if (out == NULL || fputs(library, out) < 0 || fclose(out) != 0) return 2;
  test_a_falling_pyramid();
  test_shear_and_cuboids();
  test_lists();
  test_errors();
  remove(file);
  return failures == 0 ? 0 : 1;
}
