// One frame of a world: place what changed, sort the boxes, and test the pairs in which something changed.
#include <algorithm>
#include <cmath>

#include "state.hpp"

namespace jounce::collision::detail {
namespace {

// Fat AABBs: the sorted boxes are larger than the objects', so that most moves need no sorting. They grow by
// a fraction of their size all round, and by some frames of travel ahead.
constexpr double sorted_box_slack = 0.05;
constexpr double frames_of_lead = 8;
constexpr double longest_lead = 0.6;

/// 0 for a plane's.
Vec3 size_if_bounded(const Aabb& box) { return std::isfinite(box.size().sum()) ? box.size() : Vec3(0, 0, 0); }

Aabb with_margins(const Aabb& box, const Pose& pose, const WorldOptions& options) {
  const Vec3 size = size_if_bounded(box);
  // Shapes that just touch must not be parted by the rounding of their boxes.
  const double rounding = 1e-9 * size.sum() + 1e-14 * pose.position.cwiseAbs().sum();
  const Vec3 growth = (options.relative_margin / 2 * size).array() +
                      (std::max(options.colliding_distance, options.tracking_distance) / 2 + rounding);
  return {box.low - growth, box.high + growth};
}

/// Fitting a hull's box costs more than the few tests that it would save, so that waits for a report.
Aabb quick_box(const WorldObject& object) {
  const ScaledShape& form = *object.form;
  const bool is_cube = object.bounds == Bounds::rotation_proof && std::isfinite(form.ball.radius);
  if (!is_cube && !form.is_hull) return form.shape.geometry().bounds(object.pose);
  const Mat3 turn = object.pose.orientation.toRotationMatrix();
  const auto half = [&](int axis) {
    return is_cube ? form.ball.radius
                   : std::min(form.ball.radius, turn.row(axis).cwiseAbs().dot(form.half_size));
  };
  return Aabb::around(object.pose * form.ball.centre, {half(0), half(1), half(2)});
}

}  // namespace

const Aabb& WorldState::tracking_box(Index index) {
  WorldObject& placed = object(index);
  if (placed.fit == WorldObject::Fit::wanted) {
    placed.fitted_box =
        with_margins(placed.now.shape.geometry().bounds(placed.now.pose), placed.now.pose, frame_options);
    placed.fit = WorldObject::Fit::done;
  }
  return placed.fit == WorldObject::Fit::done ? placed.fitted_box : placed.box;
}

void WorldState::place(Index index) {
  WorldObject& placed = object(index);
  const Vec3 travel =
      placed.is_placed() ? Vec3(placed.pose.position - placed.now.pose.position) : Vec3(0, 0, 0);
  if (!placed.is_placed() || placed.pose.position != placed.now.pose.position ||
      placed.pose.orientation.coeffs() != placed.now.pose.orientation.coeffs() ||
      &placed.form->shape.geometry() != &placed.now.shape.geometry()) {
    placed.before = placed.now;
    placed.now.shape = placed.form->shape;
    placed.now.pose = placed.pose;
    placed.moved_frame = frame;
    ++statistics.objects_moved;
  }
  if (!placed.is_placed()) placed.first_frame = frame;

  placed.box = with_margins(quick_box(placed), placed.pose, options);
  const bool is_loose = placed.form->is_hull && placed.bounds == Bounds::tight;
  placed.fit = is_loose ? WorldObject::Fit::wanted : WorldObject::Fit::needless;

  const Aabb& sorted = broad_phase.box(index);
  const double size = size_if_bounded(placed.box).maxCoeff();
  if (sorted.contains(placed.box) && placed.box.grown(size).contains(sorted)) return;
  const Vec3 lead = (frames_of_lead * travel).cwiseMin(longest_lead * size).cwiseMax(-longest_lead * size);
  const Aabb roomy = placed.box.grown(sorted_box_slack * size);
  outgrown_.emplace_back(index, Aabb{roomy.low + lead.cwiseMin(0), roomy.high + lead.cwiseMax(0)});
}

void WorldState::sort_boxes() {
  // New boxes that come in order pass no others on their way in.
  const auto first_new = std::partition(outgrown_.begin(), outgrown_.end(), [&](const auto& entry) {
    return object(entry.first).first_frame < frame;
  });
  std::ranges::sort(first_new, outgrown_.end(), {}, [](const auto& entry) { return entry.second.low.x(); });
  for (const auto& [index, box] : outgrown_) broad_phase.set(index, box);
  outgrown_.clear();
  for (const auto& [a, b] : broad_phase.update(one_thread_)) pairs.find_or_add(a, b);
}

void WorldState::remember_last_free(PairRecord& record) const {
  const WorldObject& a = object(record.objects[0]);
  const WorldObject& b = object(record.objects[1]);
  if (a.first_frame == frame || b.first_frame == frame) return;
  const auto earlier = [&](const WorldObject& one) {
    return one.moved_frame == frame ? one.before : one.now;
  };
  record.last_free = std::make_unique<PairRecord::LastFree>(PairRecord::LastFree{{earlier(a), earlier(b)}});
}

void WorldState::review(Index pair) {
  PairRecord& record = pairs[pair];
  if (record.visited_frame == frame) return;
  record.visited_frame = frame;
  ++statistics.pairs_visited;

  const auto [index_a, index_b] = record.objects;
  const WorldObject& a = object(index_a);
  const WorldObject& b = object(index_b);
  if (a.moved_frame == frame || b.moved_frame == frame || options_changed) {
    record.is_tested = record.is_measured = false;
    record.beyond = -infinity;
  }
  if (!a.box.overlaps(b.box) || !activation.is_active(index_a, index_b)) {
    record.is_tested = false;
    pairs.set_colliding(pair, false);
    const bool is_tracked_apart = !options.prune && activation.is_active(index_a, index_b);
    if (!is_tracked_apart && !broad_phase.overlap(index_a, index_b)) pairs.drop(pair);
    return;
  }
  if (record.is_tested) return;
  const bool colliding = collides(a.now.shape.geometry(), a.now.pose, b.now.shape.geometry(), b.now.pose,
                                  options.colliding_distance, record.warm);
  record.is_tested = true;
  ++statistics.pairs_tested;
  if (colliding && !pairs.is_colliding(pair)) remember_last_free(record);
  pairs.set_colliding(pair, colliding);
}

void WorldState::update() {
  ++frame;
  statistics = {};
  frame_options = options;
  for (const Index index : queue) {
    if (slots[index].object) place(index);
  }
  sort_boxes();
  for (const Index index : queue) {
    // Backward, because the last takes the place of one that is dropped.
    for (std::size_t i = pairs.of(index).size(); i-- > 0;) review(pairs.of(index)[i]);
    slots[index].is_queued = false;
  }
  queue.clear();
  options_changed = false;
  if (statistics.objects_moved > 0) ray_index = {};
}

}  // namespace jounce::collision::detail
