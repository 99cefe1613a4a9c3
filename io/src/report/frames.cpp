#include "frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io::report {
namespace {

constexpr std::size_t numbers_in_a_batch = std::size_t{1} << 16U;

[[noreturn]] void refuse_dataset(const std::string& path, std::string_view problem) {
  throw InputError(fmt::format("{} {}. Run the scenario again.", jounce::detail::in_quotes(path), problem));
}

}  // namespace

RowStream::RowStream(const TrajectoryReader& trajectory, std::string path, std::size_t width)
    : trajectory_(&trajectory), path_(std::move(path)), width_(width), stored_(trajectory.row_count(path_)) {
  if (trajectory.rows(path_, 0, 0).width != width_)
    refuse_dataset(path_, fmt::format("does not hold {} numbers in each row", width_));
}

std::span<const double> RowStream::rows(std::size_t first, std::size_t count) {
  if (count == 0) return {};
  if (first < first_ || first + count > first_ + batch_.count) {
    const std::size_t ahead = std::min(numbers_in_a_batch / (width_ + 1), stored_ - std::min(first, stored_));
    batch_ = trajectory_->rows(path_, first, std::max(count, ahead));
    first_ = first;
  }
  const auto numbers = std::span(batch_.values).subspan((first - first_) * width_, count * width_);
  if (!std::ranges::all_of(numbers, [](double value) { return std::abs(value) < 1e100; }))
    refuse_dataset(path_, "holds a number that is not finite");
  return numbers;
}

std::vector<double> whole_table(const TrajectoryReader& trajectory, const std::string& path,
                                std::size_t count, std::size_t width) {
  RowStream stream(trajectory, path, width);
  const std::span<const double> numbers = stream.rows(0, count);
  return {numbers.begin(), numbers.end()};
}

std::size_t stored_index(double value, std::size_t end, const std::string& path) {
  if (!(value >= 0 && value < static_cast<double>(end) && value == std::floor(value)))
    refuse_dataset(path, fmt::format("holds {:g}, which is out of range", value));
  return static_cast<std::size_t>(value);
}

TouchStream::TouchStream(const TrajectoryReader& trajectory, std::size_t body_count)
    : body_count_(body_count),
      row_count_(trajectory.row_count("pairs/bodies")),
      frame_rows_(trajectory, "pairs/frame_rows", 2),
      bodies_(trajectory, "pairs/bodies", 2),
      forces_(trajectory, "pairs/force", 3),
      points_(trajectory, "pairs/point", 3) {}

const std::vector<Touch>& TouchStream::at(std::size_t frame) {
  static const std::string rows_path = "pairs/frame_rows";
  static const std::string bodies_path = "pairs/bodies";
  const std::span<const double> range = frame_rows_.rows(frame);
  const std::size_t end = stored_index(range[1], row_count_ + 1, rows_path);
  const std::size_t first = stored_index(range[0], end + 1, rows_path);
  const std::span<const double> bodies = bodies_.rows(first, end - first);
  const std::span<const double> forces = forces_.rows(first, end - first);
  const std::span<const double> points = points_.rows(first, end - first);
  touches_.clear();
  for (std::size_t i = 0; i < end - first; ++i) {
    touches_.push_back({stored_index(bodies[2 * i], body_count_, bodies_path),
                        stored_index(bodies[2 * i + 1], body_count_, bodies_path), Vec3(&forces[3 * i]),
                        Vec3(&points[3 * i])});
  }
  return touches_;
}

Run::Run(const TrajectoryReader& reader)
    : trajectory(&reader),
      names(reader.texts("bodies/name")),
      fixed(whole_table(reader, "bodies/fixed", names.size())),
      mass(whole_table(reader, "bodies/mass", names.size())),
      time(whole_table(reader, "time", reader.frame_count())),
      greatest_force(time.size()),
      force_on_fixed(time.size(), Vec3::Zero()),
      partner(names.size()) {
  if (names.empty()) refuse_dataset("bodies/name", "is empty");
  if (std::ranges::adjacent_find(time, std::greater_equal()) != time.end())
    refuse_dataset("time", "does not rise");
  std::iota(partner.begin(), partner.end(), 0);
  std::vector<double> pressed(names.size());
  TouchStream stream(reader, names.size());
  for (std::size_t frame = 0; frame < time.size(); ++frame) {
    const std::vector<Touch>& touches = stream.at(frame);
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
