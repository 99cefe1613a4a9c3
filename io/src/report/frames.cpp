#include "frames.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace jounce::io::report {
namespace {

constexpr std::size_t numbers_in_a_batch = std::size_t{1} << 16U;

}  // namespace

RowStream::RowStream(const TrajectoryReader& trajectory, std::string path, std::size_t width)
    : trajectory_(&trajectory), path_(std::move(path)), width_(width) {}

std::span<const double> RowStream::rows(std::size_t frame) {
  if (frame < held_.first || frame >= held_.end) {
    held_ = {frame, std::min(frame + 1 + numbers_in_a_batch / width_, trajectory_->frame_count())};
    batch_ = trajectory_->numbers(path_, frame, held_.size(), width_);
  }
  return std::span(batch_).subspan((frame - held_.first) * width_, width_);
}

TouchStream::TouchStream(const TrajectoryReader& trajectory, std::size_t body_count)
    : trajectory_(&trajectory), body_count_(body_count), frames_(trajectory.pair_ranges()) {}

std::span<const Touch> TouchStream::at(std::size_t frame) {
  const TrajectoryReader::Range wanted = frames_[frame];
  if (wanted.first < held_.first || wanted.end > held_.end) {
    held_ = {wanted.first, std::clamp(wanted.first + numbers_in_a_batch / 8, wanted.end, frames_.back().end)};
    const auto bodies = trajectory_->indices("pairs/bodies", held_.first, held_.size(), 2, body_count_);
    const auto forces = trajectory_->numbers("pairs/force", held_.first, held_.size(), 3);
    const auto points = trajectory_->numbers("pairs/point", held_.first, held_.size(), 3);
    batch_.clear();
    for (std::size_t i = 0; i < held_.size(); ++i)
      batch_.push_back({bodies[2 * i], bodies[2 * i + 1], Vec3(&forces[3 * i]), Vec3(&points[3 * i])});
  }
  return std::span(batch_).subspan(wanted.first - held_.first, wanted.size());
}

Run::Run(const TrajectoryReader& reader)
    : trajectory(&reader),
      names(reader.body_names()),
      fixed(reader.numbers("bodies/fixed", 0, names.size())),
      mass(reader.numbers("bodies/mass", 0, names.size())),
      time(reader.times()),
      greatest_force(time.size()),
      force_on_fixed(time.size(), Vec3::Zero()),
      partner(names.size()) {
  if (reader.has("summary") && reader.has("summary/peak_force_time")) {
    const auto pair = reader.indices("summary/peak_force_bodies", 0, 2, 1, names.size());
    peak = {reader.numbers("summary/peak_force", 0, 1)[0], reader.numbers("summary/peak_force_time", 0, 1)[0],
            pair[0], pair[1]};
  }
  std::iota(partner.begin(), partner.end(), 0);
  std::vector<double> pressed(names.size());
  TouchStream stream(reader, names.size());
  for (std::size_t frame = 0; frame < time.size(); ++frame) {
    const std::span<const Touch> touches = stream.at(frame);
    most_touches = std::max(most_touches, touches.size());
    for (const Touch& touch : touches) {
      const double force = touch.force.norm();
      greatest_force[frame] = std::max(greatest_force[frame], force);
      force_on_fixed[frame] += (fixed[touch.b] - fixed[touch.a]) * touch.force;
      if (force > hardest.force.norm()) {
        hardest = touch;
        hardest_frame = frame;
      }
      for (const std::size_t body : {touch.a, touch.b}) {
        if (force <= pressed[body]) continue;
        pressed[body] = force;
        partner[body] = touch.a + touch.b - body;
      }
    }
  }
}

std::size_t Run::body_named(const std::string& name) const {
  return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

}  // namespace jounce::io::report
