/* I-COLLIDE's C interface: convex polytopes, n bodies, closest features.
 *
 * A function returns COL_OK, or a count if it reports, or else a negative error code and changes nothing.
 * There is one scene in a process, for one thread at a time. */
#ifndef JOUNCE_COLLISION_ICOLLIDE_H
#define JOUNCE_COLLISION_ICOLLIDE_H

/* NOLINTBEGIN(modernize-use-using, performance-enum-size, readability-identifier-naming): this is C. */
#ifdef __cplusplus
extern "C" {
#endif

enum {
  COL_OK = 0,
  COL_ERROR_NOT_OPEN = -1,
  COL_ERROR_FILE = -2,     /* It cannot be read, or is not a library of polytopes. */
  COL_ERROR_POLYTOPE = -3, /* The library has none of that name or number. */
  COL_ERROR_ID = -4,       /* No instance has that id. */
  COL_ERROR_FULL = -5,     /* There are max_polytopes instances already. */
  COL_ERROR_ARGUMENT = -6,
  COL_ERROR_MEMORY = -7, /* After this or the next, close the library or open it again. */
  COL_ERROR_INTERNAL = -8
};

enum { COL_VERTEX = 0, COL_EDGE = 1, COL_FACE = 2 };

/* Rows first; it multiplies column vectors, so the translation is in [0][3], [1][3] and [2][3]. */
typedef double col_Mat4[4][4];

/* Vertices and faces are numbered from 0, in the file's order. */
typedef struct col_Feature {
  int type;         /* COL_VERTEX, COL_EDGE or COL_FACE. */
  int number;       /* Of the vertex or the face; -1 for an edge. */
  int ends[2];      /* The vertices of an edge; otherwise -1. */
  const char* name; /* Of the vertex or the face; "" if it has none. Valid while the library is open. */
} col_Feature;

typedef struct col_DistReport {
  int id1, id2;
  int colliding;
  double distance; /* Minus the depth if they overlap. */
  col_Feature feature1, feature2;
  double point1[3], point2[3]; /* The closest points, in the world's frame. */
} col_DistReport;

/* A colliding pair, as it stood in the last frame in which it did not collide. */
typedef struct col_Report {
  int id1, id2;
  int was_free; /* 0 if there was no such frame; the rest then describes the overlap now. */
  double distance;
  col_Feature feature1, feature2;
  double point1[3], point2[3];
} col_Report;

/* Loads a library of polytopes, multiplied by `scale`, in place of any that is open. A `max_polytopes` of
 * -1 allows as many instances as the file has polytopes. `num_polytopes` gets that count, unless it is null.
 */
int col_open(int max_polytopes, const char* filename, double scale, int* num_polytopes);

/* Ids count from 0. An instance starts at the origin, with all of its pairs inactive. */
int col_instance_polytope(const char* name, int* id);
int col_instance_polytope_by_num(int number, int* id);

int col_use_cuboid(int id);
int col_use_dynamic_bounding_box(int id); /* The default. */
/* The cube that holds an instance however it turns, before its transform: 3 numbers, and half an edge. */
int col_calc_cuboid(int poly_id, double* box_center, double* box_radius);

/* Distances are known for the active pairs whose boxes overlap, or without n-body pruning for all. */
int col_enable_nbody(void); /* The default. */
int col_disable_nbody(void);

int col_activate_pair(int id1, int id2);
int col_activate_full(int id);
int col_activate_all(void);
int col_deactivate_pair(int id1, int id2);
int col_deactivate_full(int id);
int col_deactivate_all(void);

/* The matrix may scale and shear, but not mirror or project. */
int col_set_transform(int id, col_Mat4 transform);
/* Ends a frame. The reports describe the last one. */
int col_test(void);

/* Each fills what fits and returns the total, which for a pair is 0 or 1. A null pointer only counts.
 * The first id that is passed becomes `id1`. Lists are in the order of the ids. */
int col_report_collision_pair(int id1, int id2, col_Report* report);
int col_report_collision_full(int id, col_Report* reports, int size);
int col_report_collision_all(col_Report* reports, int size);
int col_report_distance_pair(int id1, int id2, col_DistReport* report);
int col_report_distance_full(int id, col_DistReport* reports, int size);
int col_report_distance_all(col_DistReport* reports, int size);

/* The names that the manual's prose uses. */
int col_instance_library_polytope(const char* name, int* id);
int col_instance_library_polytope_by_num(int number, int* id);
int col_report_all(col_Report* reports, int size);

/* jounce's additions. The two settings start at 0 with each col_open. */
int col_set_box_margin(double percent);
int col_set_colliding_distance(double distance);
int col_close(void);
/* What went wrong in the last call that failed, and a remedy; "" if none has. Valid until the next fails. */
const char* col_last_error(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-use-using, performance-enum-size, readability-identifier-naming) */

#endif
