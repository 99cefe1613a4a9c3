// The joints' ranges over the frames, and their curves thinned to fit.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>

#include "../trajectory/stored_joints.hpp"
#include "sections.hpp"

namespace jounce::io::report {
namespace {

/// A joint's quantities, in the order that viewer/src/joints/results.ts names them: three positions, three
/// velocities, effort, force, torque, dissipated and work; and then the force and the torque by axis.
constexpr std::size_t joint_quantities = 17;
constexpr std::size_t quantities_without_axes = 11;
constexpr std::size_t force_quantity = 7;
constexpr std::size_t dissipated_quantity = 9;
using JointRow = std::array<double, joint_quantities>;

constexpr std::size_t fewest_joint_points = 80;
constexpr std::size_t most_joint_points = 20'000;
/// The axes are left out before curves are thinned below this.
constexpr std::size_t points_worth_axes = 1000;
/// A quantity that varies by less is constant, up to rounding.
constexpr double joint_rounding = 1e-10;

class JointStream {
 public:
  JointStream(const TrajectoryReader& trajectory, std::size_t count) : rows_(count) {
    for (const auto& [name, first, width] : sources)
      streams_.emplace_back(trajectory, std::string("joints/") + name, count * width);
  }

  /// They last until the next call.
  const std::vector<JointRow>& at(std::size_t frame) {
    for (std::size_t i = 0; i < sources.size(); ++i) {
      const std::span<const double> values = streams_[i].rows(frame);
      const auto& [name, first, width] = sources[i];
      for (std::size_t joint = 0; joint < rows_.size(); ++joint)
        std::copy_n(&values[joint * width], width, &rows_[joint][first]);
    }
    for (JointRow& row : rows_) {
      for (std::size_t i = 0; i < 2; ++i)
        row[force_quantity + i] = Vec3(&row[quantities_without_axes + 3 * i]).norm();
    }
    return rows_;
  }

 private:
  struct Source {
    const char* name;
    std::size_t first;
    std::size_t width;
  };
  static constexpr std::array<Source, 9> sources{{{"position", 0, 1},
                                                  {"other_positions", 1, 2},
                                                  {"velocity", 3, 1},
                                                  {"other_velocities", 4, 2},
                                                  {"effort", 6, 1},
                                                  {"dissipated", dissipated_quantity, 1},
                                                  {"work", dissipated_quantity + 1, 1},
                                                  {"force", quantities_without_axes, 3},
                                                  {"torque", quantities_without_axes + 3, 3}}};

  std::vector<RowStream> streams_;
  std::vector<JointRow> rows_;
};

struct JointRanges {
  JointRow least;
  JointRow greatest;
  JointRow last;

  /// As the page will see it.
  [[nodiscard]] bool varies(std::size_t quantity) const {
    return greatest[quantity] - least[quantity] > joint_rounding &&
           narrowed(least[quantity]) < narrowed(greatest[quantity]);
  }
  [[nodiscard]] std::size_t curves(std::size_t quantities) const {
    std::size_t count = 0;
    for (std::size_t quantity = 0; quantity < quantities; ++quantity) count += varies(quantity) ? 1 : 0;
    return count;
  }
};

std::vector<JointRanges> joint_ranges(const Run& run, std::size_t count) {
  JointStream stream(*run.trajectory, count);
  std::vector<JointRanges> ranges;
  for (const JointRow& row : stream.at(0)) ranges.push_back({row, row, row});
  for (std::size_t frame = 1; frame < run.time.size(); ++frame) {
    const std::vector<JointRow>& rows = stream.at(frame);
    for (std::size_t joint = 0; joint < count; ++joint) {
      JointRanges& range = ranges[joint];
      range.last = rows[joint];
      for (std::size_t i = 0; i < joint_quantities; ++i) {
        range.least[i] = std::min(range.least[i], range.last[i]);
        range.greatest[i] = std::max(range.greatest[i], range.last[i]);
      }
    }
  }
  return ranges;
}

struct JointPlan {
  std::size_t quantities = joint_quantities;
  std::size_t points = 0;  ///< Of each curve. Even, if the frames are thinned.
  /// A joint and a quantity. Those of one joint follow one another.
  std::vector<std::pair<std::size_t, std::size_t>> curves = {};
  std::vector<std::int32_t> first_curves = {};  ///< -1 for a joint that there is no room for.
};

JointPlan plan_joint_curves(const std::vector<JointRanges>& ranges, std::size_t frames, std::size_t room) {
  const std::size_t numbers = room / sizeof(float);
  const auto points_for = [&](std::size_t quantities) {
    std::size_t curves = 2;  // The time is in doubles.
    for (const JointRanges& range : ranges) curves += range.curves(quantities);
    return numbers / curves;
  };
  JointPlan plan;
  if (points_for(plan.quantities) < std::min(frames, points_worth_axes))
    plan.quantities = quantities_without_axes;
  plan.points = std::min(
      frames, std::clamp(points_for(plan.quantities), fewest_joint_points, most_joint_points) / 2 * 2);

  std::vector<std::size_t> by_force(ranges.size());
  std::iota(by_force.begin(), by_force.end(), 0);
  std::ranges::stable_sort(by_force, std::greater(),
                           [&](std::size_t joint) { return ranges[joint].greatest[force_quantity]; });
  plan.first_curves.assign(ranges.size(), -1);
  for (const std::size_t joint : by_force) {
    const std::size_t needed = (plan.curves.size() + ranges[joint].curves(plan.quantities)) * plan.points;
    if (needed > numbers && !plan.curves.empty()) break;
    plan.first_curves[joint] = static_cast<std::int32_t>(plan.curves.size());
    for (std::size_t quantity = 0; quantity < plan.quantities; ++quantity) {
      if (ranges[joint].varies(quantity)) plan.curves.emplace_back(joint, quantity);
    }
  }
  return plan;
}

/// The least and the greatest of a curve over some frames.
class Extremes {
 public:
  void add(double value) {
    if (value < least_) std::tie(least_, is_least_first_) = std::pair(value, false);
    if (value > greatest_) std::tie(greatest_, is_least_first_) = std::pair(value, true);
  }
  [[nodiscard]] double earlier() const { return is_least_first_ ? least_ : greatest_; }
  [[nodiscard]] double later() const { return is_least_first_ ? greatest_ : least_; }

 private:
  double least_ = std::numeric_limits<double>::infinity();
  double greatest_ = -std::numeric_limits<double>::infinity();
  bool is_least_first_ = true;
};

/// All curves share their times, so a stretch that is thinned gives its extremes at its two ends.
void add_joint_curves(const Run& run, const JointPlan& plan, Blocks& blocks, Data& out) {
  const std::size_t frames = run.time.size();
  const std::size_t each = plan.points < frames ? 2 : 1;
  const std::size_t stretches = plan.points / each;
  JointStream stream(*run.trajectory, plan.first_curves.size());
  std::vector<double> times(plan.points);
  std::vector<float> values(plan.curves.size() * plan.points);
  for (std::size_t stretch = 0; stretch < stretches; ++stretch) {
    const std::size_t first = stretch * frames / stretches;
    const std::size_t end = (stretch + 1) * frames / stretches;
    std::vector<Extremes> extremes(plan.curves.size());
    for (std::size_t frame = first; frame < end; ++frame) {
      const std::vector<JointRow>& rows = stream.at(frame);
      for (std::size_t i = 0; i < extremes.size(); ++i)
        extremes[i].add(rows[plan.curves[i].first][plan.curves[i].second]);
    }
    const std::size_t point = stretch * each;
    times[point] = run.time[first];
    times[point + each - 1] = run.time[end - 1];
    for (std::size_t i = 0; i < extremes.size(); ++i) {
      values[i * plan.points + point] = narrowed(extremes[i].earlier());
      values[i * plan.points + point + each - 1] = narrowed(extremes[i].later());
    }
  }
  out["time"] = blocks.add(times);
  out["firstCurves"] = blocks.add(plan.first_curves);
  out["curves"] = blocks.add(values);
}

}  // namespace

Data joints_data(const Run& run, std::size_t room, Blocks& blocks) {
  const std::vector<StoredJoint> joints = stored_joints(*run.trajectory);
  if (joints.empty() || run.time.empty()) return {};
  const std::vector<JointRanges> ranges = joint_ranges(run, joints.size());
  const JointPlan plan = plan_joint_curves(ranges, run.time.size(), room);
  std::vector<float> extents;
  std::vector<float> energies;
  for (const JointRanges& range : ranges) {
    for (std::size_t i = 0; i < plan.quantities; ++i) {
      extents.push_back(narrowed(range.varies(i) ? range.least[i] : range.greatest[i]));
      extents.push_back(narrowed(range.greatest[i]));
    }
    for (std::size_t i = 0; i < 2; ++i) energies.push_back(narrowed(range.last[dissipated_quantity + i]));
  }
  Data out = Data::object();
  out["quantities"] = plan.quantities;
  out["ranges"] = blocks.add(extents);
  out["energies"] = blocks.add(energies);
  add_joint_curves(run, plan, blocks, out);
  return out;
}

}  // namespace jounce::io::report
