// The box round a long flight overlaps many that the flight never meets. So the time is cut into slices,
// each with a tree of shorter boxes.
#include "swept_pairs.hpp"

#include <algorithm>
#include <cmath>

#include "jounce/collision/detail/queries.hpp"

namespace jounce::collision::detail::tracking {
namespace {

/// Far more than rounding does to a box or a time, as a share of it.
constexpr double box_slack = 1e-12;

/// Holds a shape however it turns within the duration.
struct MovingBox {
  Aabb start;
  Vec3 velocity;
  Index shape;

  [[nodiscard]] Aabb swept(double from, double to) const {
    const Vec3 first = from * velocity;
    const Vec3 last = to * velocity;
    return Aabb{start.low + first.cwiseMin(last), start.high + first.cwiseMax(last)}.grown(
        box_slack * last.cwiseAbs().maxCoeff());
  }
};

Aabb turning_bounds(const MovingShape& moving, double duration) {
  const Geometry& geometry = moving.shape.geometry();
  const SteadyMotion& motion = moving.motion;
  Aabb box = geometry.bounds(motion.start);
  if (const double swing = most_swing(geometry, motion); swing > 0) {
    const Aabb& own = geometry.tree().bounds();
    const double radius = (own.high - motion.center).cwiseMax(motion.center - own.low).norm();
    const Aabb any_turn = Aabb::around(motion.start * motion.center, Vec3::Constant(radius));
    box = box.grown(swing * duration);
    box = {box.low.cwiseMax(any_turn.low), box.high.cwiseMin(any_turn.high)};
  }
  return box.grown(box_slack * (box.high.cwiseMax(-box.low).maxCoeff() + motion.start.position.norm()));
}

/// Whether they overlap at one and the same time.
bool boxes_meet(const MovingBox& a, const MovingBox& b, double duration) {
  const Vec3 velocity = b.velocity - a.velocity;
  const double speed = velocity.cwiseAbs().maxCoeff();
  if (speed == 0) return a.start.overlaps(b.start);
  return ray_enters({Vec3::Zero(), velocity / speed, speed * duration},
                    {a.start.low - b.start.high, a.start.high - b.start.low});
}

/// A drift that most shapes share sweeps nothing.
Vec3 median_velocity(const std::vector<MovingBox>& boxes) {
  Vec3 median;
  std::vector<double> values(boxes.size());
  for (int axis = 0; axis < 3; ++axis) {
    std::ranges::transform(boxes, values.begin(), [&](const MovingBox& box) { return box.velocity[axis]; });
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    median[axis] = *middle;
  }
  return median;
}

/// So many that a typical box travels a few times its size in each.
int slice_count(const std::vector<MovingBox>& boxes, const Vec3& drift, double duration) {
  constexpr double most_slices = 16;
  double sum = 0;
  for (const MovingBox& box : boxes) {
    const double sizes = (box.velocity - drift).norm() * duration / box.start.size().norm();
    sum += std::min(most_slices, sizes / 6);
  }
  return std::max(1, static_cast<int>(std::ceil(sum / static_cast<double>(boxes.size()))));
}

void add_box_pairs(const std::vector<MovingBox>& boxes, double duration,
                   const jounce::detail::Workers& workers, const std::atomic<bool>& stop,
                   std::vector<ShapePair>& pairs) {
  constexpr std::size_t boxes_per_chunk = 64;
  const Vec3 drift = median_velocity(boxes);
  const int slices = slice_count(boxes, drift, duration);
  std::vector<std::vector<ShapePair>> found(jounce::detail::chunk_count(boxes.size(), boxes_per_chunk));
  std::vector<Aabb> swept(boxes.size());
  for (int slice = 0; slice < slices && !stop; ++slice) {
    std::ranges::transform(boxes, swept.begin(), [&](MovingBox box) {
      box.velocity -= drift;
      return box.swept(duration * slice / slices, duration * (slice + 1) / slices);
    });
    const AabbTree tree(swept);
    workers.parallel_for(boxes.size(), boxes_per_chunk, [&](const jounce::detail::Chunk& chunk) {
      std::vector<ShapePair>& own = found[chunk.index];
      for (std::size_t i = chunk.begin; i < chunk.end && !stop; ++i) {
        tree.overlapping(swept[i], [&](Index j) {
          if (i < j && boxes_meet(boxes[i], boxes[j], duration))
            own.push_back({boxes[i].shape, boxes[j].shape});
        });
      }
      std::ranges::sort(own);
      own.erase(std::ranges::unique(own).begin(), own.end());
    });
  }
  for (const std::vector<ShapePair>& own : found) pairs.insert(pairs.end(), own.begin(), own.end());
}

}  // namespace

std::vector<ShapePair> swept_pairs(const std::vector<MovingShape>& shapes, double duration,
                                   const jounce::detail::Workers& workers, const std::atomic<bool>& stop) {
  std::vector<ShapePair> pairs;
  std::vector<MovingBox> boxes;
  const auto is_plane = [&](Index i) { return shapes[i].shape.geometry().is_plane(); };
  for (Index i = 0; i < shapes.size() && !stop; ++i) {
    if (!is_plane(i)) {
      boxes.push_back({turning_bounds(shapes[i], duration), shapes[i].motion.velocity, i});
      continue;
    }
    // A plane has no box, and is quickly tried against everything.
    for (Index j = 0; j < shapes.size(); ++j) {
      if (j > i || !is_plane(j)) pairs.push_back({std::min(i, j), std::max(i, j)});
    }
  }
  if (boxes.size() > 1) add_box_pairs(boxes, duration, workers, stop, pairs);
  if (!stop) std::ranges::sort(pairs);
  return pairs;
}

}  // namespace jounce::collision::detail::tracking
