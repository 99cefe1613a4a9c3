#include "impacts.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::analysis {
namespace {

/// An impact counts from 49 CFR 563's trigger of 8 km/h, or from a share of the record's greatest.
constexpr double trigger_delta_v = 8 / 3.6;
constexpr double least_share = 0.05;
constexpr double speed_rounding = 1e-7;  ///< [m/s]
constexpr double run_out_window = 0.1;   ///< Over which the run-out after an impact is measured [s].

class ImpactFinder {
 public:
  ImpactFinder(std::span<const Vec3> velocity, double step, const Vec3& gravity)
      : velocity_(velocity), last_(velocity.size() - 1), step_(step), gravity_(gravity) {}

  std::vector<ImpactSpan> find() {
    const std::size_t window = intervals_in(event_window);
    // The window that ends at sample i, cut to the record.
    const auto window_at = [&](std::size_t i) {
      return ImpactSpan{i - std::min(i, window), std::min(i, last_)};
    };
    Samples activity(last_ + window);
    for (std::size_t i = 0; i < activity.size(); ++i) activity[i] = impulse(window_at(i));
    const double most = std::ranges::max(activity);
    if (most < speed_rounding) return {};
    // A record without a crash still has its strongest event.
    const double duration = static_cast<double>(window) * step_;
    level_ = std::min(run_out_level, most / 2 / duration);

    std::vector<ImpactSpan> impacts;
    const auto is_active = [&](double change) { return change > level_ * duration; };
    for (auto first = activity.begin();
         (first = std::find_if(first, activity.end(), is_active)) != activity.end();) {
      const auto end = std::find_if_not(first, activity.end(), is_active);
      const auto window_of = [&](auto sample) {
        return window_at(static_cast<std::size_t>(sample - activity.begin()));
      };
      const ImpactSpan event{std::max(window_of(first).start, impacts.empty() ? 0 : impacts.back().end),
                             window_of(end - 1).end};
      const ImpactSpan impact = core_of(event, window_of(std::max_element(first, end)));
      if (impact.end > impact.start) impacts.push_back(impact);
      first = end;
    }
    drop_slight(impacts);
    for (std::size_t i = 0; i < impacts.size(); ++i) {
      impacts[i].start -= flank_of(impacts[i], -1, impacts[i].start - (i > 0 ? impacts[i - 1].end : 0));
      add_tail(impacts[i], i + 1 < impacts.size() ? impacts[i + 1].start : last_);
    }
    return impacts;
  }

 private:
  [[nodiscard]] std::size_t intervals_in(double duration) const {
    return static_cast<std::size_t>(
        std::clamp(std::round(duration / step_), 1.0, static_cast<double>(last_)));
  }
  [[nodiscard]] Vec3 change(const ImpactSpan& span) const {
    return velocity_[span.end] - velocity_[span.start];
  }
  [[nodiscard]] double duration(const ImpactSpan& span) const {
    return static_cast<double>(span.end - span.start) * step_;
  }

  /// The change that is neither rest nor free fall.
  [[nodiscard]] double impulse(const ImpactSpan& span) const {
    return std::min(change(span).norm(), (change(span) - gravity_ * duration(span)).norm());
  }

  /// The part of an event with the most change of velocity beyond what the level would give (Kadane's
  /// algorithm), along a direction that is taken from the part found before.
  [[nodiscard]] ImpactSpan core_of(const ImpactSpan& event, ImpactSpan best) const {
    for (int round = 0; round < 3; ++round) {
      const Vec3 direction = change(best).normalized();
      const double toll = (level_ + std::max(gravity_.dot(direction), 0.0)) * step_;
      best = {};
      double most = 0;
      double gain = 0;
      for (std::size_t i = event.start, start = i; i < event.end; ++i) {
        gain += direction.dot(change({i, i + 1})) - toll;
        if (gain > most) std::tie(most, best) = std::pair(gain, ImpactSpan{start, i + 1});
        if (gain <= 0) std::tie(gain, start) = std::pair(0.0, i + 1);
      }
    }
    return best;
  }

  void drop_slight(std::vector<ImpactSpan>& impacts) const {
    double greatest = 0;
    for (const ImpactSpan& impact : impacts) greatest = std::max(greatest, change(impact).norm());
    const double least =
        level_ < run_out_level ? greatest : std::min(trigger_delta_v, least_share * greatest);
    std::erase_if(impacts, [&](const ImpactSpan& impact) { return change(impact).norm() < least; });
  }

  /// A gentle pulse is long below the level at each end. Returns how many intervals beyond an end it goes on
  /// falling, which a steady run-out or braking does not. `way` is 1 after it and -1 before; `room` is in
  /// intervals.
  [[nodiscard]] std::size_t flank_of(const ImpactSpan& impact, std::ptrdiff_t way, std::size_t room) const {
    const Vec3 direction = static_cast<double>(way) * change(impact).normalized();
    const auto edge = velocity_.begin() + static_cast<std::ptrdiff_t>(way > 0 ? impact.end : impact.start);
    const auto gain = [&](std::size_t from, std::size_t count) {
      return direction.dot(edge[way * static_cast<std::ptrdiff_t>(from + count)] -
                           edge[way * static_cast<std::ptrdiff_t>(from)]);
    };
    const double least = 1e-6 * change(impact).norm();
    std::size_t length = 0;
    for (std::size_t width = 0;
         (width = std::min((impact.end - impact.start) / 4 + 1, (room - length) / 2)) > 0; ++length) {
      if (gain(length, width) <= 1.05 * std::max(gain(length + width, width), 0.0) + least ||
          gain(length, 1) <= 0)
        break;
    }
    return length;
  }

  /// The rest of the tail belongs to the pulse as far as it stands out of the run-out.
  void add_tail(ImpactSpan& impact, std::size_t limit) const {
    impact.end += flank_of(impact, 1, limit - impact.end);
    const ImpactSpan after{impact.end, std::min(impact.end + intervals_in(run_out_window), limit)};
    if (after.end == after.start) return;
    const Vec3 direction = change(impact).normalized();
    const double run_out = direction.dot(change(after)) / duration(after);
    const double toll = std::clamp(2 * run_out, 0.0, std::max(level_, run_out));
    double most = 0;
    for (ImpactSpan tail{after.start, after.start + 1}; tail.end <= after.end; ++tail.end) {
      const double gain = direction.dot(change(tail)) - toll * duration(tail);
      if (gain > most + 1e-9 * change(impact).norm()) std::tie(most, impact.end) = std::pair(gain, tail.end);
    }
  }

  std::span<const Vec3> velocity_;
  std::size_t last_;
  double step_;
  Vec3 gravity_;
  double level_ = run_out_level;
};

}  // namespace

std::vector<ImpactSpan> find_impacts(std::span<const Vec3> velocity, double step, const Vec3& gravity) {
  return ImpactFinder(velocity, step, gravity).find();
}

}  // namespace jounce::analysis
