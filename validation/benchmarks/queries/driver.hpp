// The part of the collision benchmark that every library's program shares. Each runs as
// `PROGRAM INPUT SETUP`, and prints a line for each case: its seconds, and then its answers.
// collision.py writes the input. The libraries are built on different Eigens, so no Eigen type appears here.
#pragma once

#include <malloc.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

namespace bench {

struct Solid {
  bool is_convex = false;
  std::vector<std::array<double, 3>> vertices;
  std::vector<std::array<unsigned, 3>> triangles;
};

/// x, y, z, and then a quaternion's w, x, y, z.
using Place = std::array<double, 7>;

struct Case {
  std::string kind;  ///< build, interference, distance, tracking or crowd.
  Solid solid;
  std::size_t width = 0;  ///< How many places make one query, or one frame.
  std::vector<Place> places;
};

inline bool read_case(std::istream& in, Case& out) {
  std::array<std::size_t, 3> counts{};
  in >> out.kind >> out.solid.is_convex >> out.width >> counts[0] >> counts[1] >> counts[2];
  const auto read_rows = [&](auto& rows, std::size_t count) {
    rows.resize(count);
    for (auto& row : rows) {
      for (auto& number : row) in >> number;
    }
  };
  read_rows(out.solid.vertices, counts[0]);
  read_rows(out.solid.triangles, counts[1]);
  read_rows(out.places, counts[2]);
  return !in.fail();
}

inline double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

inline double heap_bytes() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); }

/// Prints the least mean time of `answer(i)` over several passes, and the answers.
template <class Answer>
void time_passes(std::size_t count, const Answer& answer) {
  constexpr double least_seconds = 0.03;
  std::vector<double> answers(count);
  double best = 1e300;
  for (const double first = thread_seconds(); best == 1e300 || thread_seconds() - first < least_seconds;) {
    const double start = thread_seconds();
    for (std::size_t i = 0; i < count; ++i) answers[i] = answer(i);
    best = std::min(best, thread_seconds() - start);
  }
  std::printf("%.6g", best / static_cast<double>(count));
  for (const double value : answers) std::printf(" %.17g", value);
  std::printf("\n");
}

/// A Library is made from a case and the number of a set-up. It gives `pose(place)`, `collides(a, b)`,
/// `distance(a, b)`, the same as `track(a, b)` with a memory, `gather(poses, count)` to make a crowd, and
/// `frame(poses)`, which moves the crowd and counts its collisions.
template <class Library>
void run_case(const Case& job, int setup) {
  const double bytes = heap_bytes();
  const double start = thread_seconds();
  Library library(job, setup);
  if (job.kind == "build") {
    std::printf("%.6g %.0f\n", thread_seconds() - start, heap_bytes() - bytes);
    return;
  }
  std::vector<decltype(Library::pose({}))> poses;
  poses.reserve(job.places.size());
  for (const Place& place : job.places) poses.push_back(Library::pose(place));
  const std::size_t count = poses.size() / job.width;
  if (job.kind == "crowd") {
    library.gather(poses.data(), job.width);
    library.frame(poses.data());
    // There and back again, so that the next pass begins where this one ends.
    time_passes(2 * count - 2, [&](std::size_t i) {
      return library.frame(&poses[std::min(i + 1, 2 * count - 3 - i) * job.width]);
    });
  } else if (job.kind == "interference") {
    time_passes(count,
                [&](std::size_t i) { return library.collides(poses[2 * i], poses[2 * i + 1]) ? 1 : 0; });
  } else if (job.kind == "distance") {
    time_passes(count, [&](std::size_t i) { return library.distance(poses[2 * i], poses[2 * i + 1]); });
  } else {
    time_passes(count, [&](std::size_t i) { return library.track(poses[2 * i], poses[2 * i + 1]); });
  }
}

template <class Library>
int run(const std::vector<std::string>& arguments) {
  std::ifstream in(arguments.size() == 3 ? arguments[1] : "");
  if (!in) {
    (void)std::fputs("Give an input file and 0 or 1, or run scripts/benchmark collision.\n", stderr);
    return 2;
  }
  for (Case job; read_case(in, job);) run_case<Library>(job, arguments[2] == "1" ? 1 : 0);
  return 0;
}

}  // namespace bench
