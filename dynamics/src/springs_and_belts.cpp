// Springs and belts: what pulls along straight lines between points.
#include <cmath>
#include <numeric>

#include "jounce/dynamics/detail/line_loads.hpp"

namespace jounce::detail {
namespace {

using PerSpan = std::array<double, most_belt_nodes>;

/// Distributes a belt's stretch among its spans. Where it slips through a guide, the tensions on either side
/// follow the capstan equation, T2 / T1 = exp(mu angle). Elsewhere each span keeps its webbing.
class Capstans {
 public:
  Capstans(const BeltRoute& route, const PerSpan& stuck, const PerSpan& ratios, BeltState& out)
      : stiffnesses_(route.stiffnesses),
        count_(stiffnesses_.size()),
        stuck_(stuck),
        ratios_(ratios),
        out_(out) {}

  PerSpan slips{};  ///< Into each span, at its start.

  /// Solves for `fed` more webbing in the first span, and returns its tension.
  double solve(double fed) {
    slips[0] = fed;
    const bool is_slack = std::accumulate(stuck_.begin(), stuck_.begin() + count_, 0.0) <= fed;
    if (is_slack) {
      (void)solve_run(0, count_, true);
      return out_.tensions[0];
    }
    // Murty's rule: change the first guide that is wrong, and solve again.
    for (std::size_t round = 0; round < 8 * count_; ++round) {
      for (std::size_t first = 0; first < count_;) first = solve_run(first, end_of_run(first), false);
      if (!change_first_wrong_guide()) break;
    }
    return out_.tensions[0];
  }

  /// Feeds up to `most` beyond `fed`, until the first span's tension is down to `limit`. Returns how much.
  double relieve(double fed, double most, double limit) {
    double excess = solve(fed) - limit;
    if (excess <= 0 || most <= 0) return 0;
    double low = 0;
    double high = infinity;
    double given = 0;
    for (int round = 0; round < 40 && std::abs(excess) > 1e-11 * limit; ++round) {
      (excess > 0 ? low : high) = given;
      if (low == most) break;
      // Newton's step is exact unless a guide changes on the way.
      given = std::min(given + excess * first_compliance_, most);
      if (given <= low || given >= high) given = high == infinity ? low : (low + high) / 2;
      excess = solve(fed + given) - limit;
    }
    return given;
  }

 private:
  [[nodiscard]] std::size_t end_of_run(std::size_t span) const {
    std::size_t end = span + 1;
    while (end < count_ && out_.slipping[end] != 0) ++end;
    return end;
  }

  /// Spans between which the belt slips have one unknown tension. Returns `end`.
  std::size_t solve_run(std::size_t first, std::size_t end, bool is_slack) {
    if (first > 0) slips[first] = 0;
    double stretch = -slips[first];
    double compliance = 0;
    double factor = 1;
    for (std::size_t span = first; span < end; ++span) {
      if (span > first && !is_slack) factor *= out_.slipping[span] > 0 ? ratios_[span] : 1 / ratios_[span];
      out_.tensions[span] = factor;
      stretch += stuck_[span];
      compliance += factor / stiffnesses_[span];
    }
    if (first == 0) first_compliance_ = compliance;
    for (std::size_t span = first; span < end; ++span) {
      out_.tensions[span] *= stretch / compliance;
      if (span + 1 < end)
        slips[span + 1] = slips[span] + out_.tensions[span] / stiffnesses_[span] - stuck_[span];
    }
    return end;
  }

  bool change_first_wrong_guide() {
    for (std::size_t span = 1; span < count_; ++span) {
      std::int8_t& slipping = out_.slipping[span];
      const auto [low, high] = std::minmax(out_.tensions[span - 1], out_.tensions[span]);
      if (slipping != 0 ? slipping * slips[span] >= 0 : high <= ratios_[span] * low + 1e-12 * std::abs(high))
        continue;
      const int toward_higher = out_.tensions[span] > out_.tensions[span - 1] ? 1 : -1;
      slipping = static_cast<std::int8_t>(slipping != 0 ? 0 : toward_higher);
      return true;
    }
    return false;
  }

  const std::vector<double>& stiffnesses_;
  std::size_t count_;
  const PerSpan& stuck_;  ///< Each span's stretch, were nothing to slip.
  const PerSpan& ratios_;
  BeltState& out_;
  double first_compliance_ = 0;
};

/// The mean over a step of a tension that is linear in it, and counts only while positive.
double mean_tension(double from, double to) {
  const auto [low, high] = std::minmax(from, to);
  if (high <= 0) return 0;
  return low >= 0 ? (low + high) / 2 : square(high) / (2 * (high - low));
}

/// Runs the pretensioner and the load limiter, and with them the guides.
void run_retractor(const Belt& belt, const BeltState& before, double time, Capstans& capstans,
                   BeltLoad& load) {
  const double limit = belt.load_limiter ? belt.load_limiter->force : infinity;
  double drawn = 0;
  if (const auto& tensioner = belt.pretensioner) {
    load.after.stroke =
        tensioner->pull * std::clamp((time - tensioner->time) / tensioner->duration, 0.0, 1.0);
    drawn = std::max(load.after.stroke - before.stroke, 0.0);
    if (drawn > 0 && tensioner->force.value_or(infinity) < limit)
      drawn -= capstans.relieve(-drawn, drawn, *tensioner->force);
  }
  const double left =
      belt.load_limiter ? belt.load_limiter->max_payout.value_or(infinity) - before.payout : 0;
  const double paid = capstans.relieve(-drawn, left, limit);
  load.after.payout += paid;
  if (paid > 0) {
    load.slip_loss = paid * limit;
    if (paid == left) load.after.payout = belt.load_limiter->max_payout.value_or(0);
  }
  // While the limiter pays out, what is drawn in against it takes the full tension.
  const double against = std::min(drawn, paid);
  load.pull_work = (drawn - against) * mean_tension(before.tensions[0], load.after.tensions[0]);
  if (against > 0) load.pull_work += against * limit;
}

double guide_loss(const BeltState& before, const BeltState& after, const PerSpan& slips, std::size_t spans) {
  double loss = 0;
  for (std::size_t span = 1; span < spans; ++span) {
    const auto mean = [&](std::size_t i) { return mean_tension(before.tensions[i], after.tensions[i]); };
    loss += std::abs(slips[span] * (mean(span) - mean(span - 1)));
  }
  return loss;
}

}  // namespace

SpringLoad spring_load(const Spring& spring, const SpringData& data, const LinePose& line,
                       double onset_rate) {
  double extension = line.length - data.rest_length;
  double damper = spring.damping_curve ? spring.damping_curve->at(line.speed) : spring.damping * line.speed;
  const bool is_slack = spring.tension_only && extension <= 0;
  if (spring.tension_only) damper *= onset_share(extension, line.speed, onset_rate);
  if (is_slack) extension = 0;
  const double elastic = spring.curve ? spring.curve->at(extension) : spring.stiffness * extension;
  const double tension = spring.tension_only ? std::max(elastic + damper, 0.0) : elastic + damper;
  return {
      tension, (tension - elastic) * line.speed,
      spring.curve ? spring.curve->integral(extension) - spring.curve->integral(0) : elastic * extension / 2};
}

BeltLoad::BeltLoad(const Mechanism& mechanism, const MechanismState& state, Index index, const double* x,
                   double time, double onset_rate)
    : segments(state.routes[index].nodes.size() - 1), after(state.belts[index]) {
  const Belt& belt = mechanism.described_belts[index];
  const BeltData& data = mechanism.belts[index];
  const BeltRoute& route = state.routes[index];
  const BeltState& before = state.belts[index];
  const std::size_t spans = route.stiffnesses.size();
  PerSpan lengths{};
  AttachmentPose from(x, data.attachment(route.nodes[0]));
  arms[0] = from.arm;
  for (std::size_t i = 0; i < segments; ++i) {
    const AttachmentPose to(x, data.attachment(route.nodes[i + 1]));
    lines.emplace_back(from, to);
    arms[i + 1] = to.arm;
    lengths[route.span_of(i)] += lines[i].length;
    speed += lines[i].speed;
    from = to;
  }
  PerSpan stuck{};
  PerSpan ratios{};
  for (std::size_t span = 0; span < spans; ++span) {
    stuck[span] = lengths[span] - before.rest_lengths[span];
    if (span == 0) continue;
    const Vec3& in = lines[span - 1].direction;
    const Vec3& out = lines[span].direction;
    ratios[span] = std::exp((route.nodes[span].slides() ? belt.wrap_friction : belt.friction) *
                            std::atan2(in.cross(out).norm(), in.dot(out)));
  }
  Capstans capstans(route, stuck, ratios, after);
  run_retractor(belt, before, time, capstans, *this);
  slip_loss += guide_loss(before, after, capstans.slips, spans);
  for (std::size_t span = 0; span < spans; ++span) {
    const double own = after.tensions[span] / route.stiffnesses[span];
    after.rest_lengths[span] += capstans.slips[span] - (span + 1 < spans ? capstans.slips[span + 1] : 0);
    stretch += own;
    energy += std::max(after.tensions[span], 0.0) * own / 2;
  }

  double damper = belt.damping * speed * onset_share(stretch, speed, onset_rate);
  if (belt.load_limiter && after.payout < belt.load_limiter->max_payout.value_or(infinity))
    damper = std::min(damper, belt.load_limiter->force - std::max(after.tensions[0], 0.0));
  for (std::size_t i = 0; i < segments; ++i) {
    const double elastic = std::max(after.tensions[route.span_of(i)], 0.0);
    tensions[i] = std::max(elastic + damper, 0.0);
    power += (tensions[i] - elastic) * lines[i].speed;
  }
}

}  // namespace jounce::detail
