// Bounds how far each body moves, and keeps its box in the broad phase.
#include <algorithm>
#include <cmath>

#include "detection.hpp"
#include "jounce/dynamics/detail/newton_euler.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t bodies_per_chunk = 128;
/// Boxes are padded by this fraction of the body's size, like a Verlet skin, so that they seldom move.
constexpr double skin = 0.04;
/// A box also extends this many lookaheads along the velocity, up to half the body's size. Chosen by timing:
/// longer boxes move less often, but make more pairs.
constexpr double lead = 32;

MotionSums measure_bodies(const DetectionStage& stage, const Chunk& chunk, double step) {
  const IslandModel& model = stage.model;
  const Vec3 gravity = model.scenario.gravity;
  MotionSums sums;
  for (auto body = static_cast<Index>(chunk.begin); body < chunk.end; ++body) {
    if (model.is_fixed(body)) continue;
    Eigen::Map<Eigen::Vector4d, Eigen::Aligned16> turn(&stage.rows.x[body * row::size + row::orientation]);
    // A step leaves it so near unit length that two terms of the series for 1 / sqrt will do.
    const double excess = turn.squaredNorm() - 1;
    turn *= std::abs(excess) < 1e-6 ? 1 + excess * (0.375 * excess - 0.5) : 1 / std::sqrt(1 + excess);
    const Collider& collider = model.collider(body);
    const RigidState now = stage.rows.body(body);
    sums.kinetic += kinetic_energy(now, model.inverse_inertias[body]);
    sums.potential -= gravity.dot(now.position()) / model.inverse_inertias[body].inverse_mass;
    MotionBound& bound = stage.detection.motion[body];
    const double spin = now.spin().norm();
    const double before = bound.speed;
    bound.turning = spin * collider.core_radius;
    bound.speed = now.velocity().norm() + bound.turning;
    bound.path_length += step * std::max(before, bound.speed);
    if (bound.box_recheck_at != infinity) {
      sums.speeds += bound.speed;
      sums.sizes += collider.size;
    }
    sums.fastest = std::max(sums.fastest, bound.speed);
    const double pushed = bound.load_turn > 0 ? std::sqrt(bound.load_turn * model.tolerances.turn) : 0;
    sums.turn_rate =
        std::max(sums.turn_rate, (spin + pushed) * turn_weight(collider) * model.mechanism.spin_share(body));
  }
  return sums;
}

void measure_driven_bodies(const DetectionStage& stage, double step, MotionSums& sums) {
  const Mechanism& mechanism = stage.model.mechanism;
  for (const auto& [body, drive] : mechanism.driven) {
    const RigidState now = stage.rows.body(body);
    MotionBound& bound = stage.detection.motion[body];
    const double before = bound.speed;
    bound.turning = now.spin().norm() * stage.model.collider(body).core_radius;
    bound.speed = now.velocity().norm() + bound.turning;
    const double swerve =
        step * mechanism.drives[drive].path.bounding_acceleration(stage.rows.time - step, step) / 2;
    bound.path_length += step * (std::max(before, bound.speed) + swerve);
    sums.fastest = std::max(sums.fastest, bound.speed);
    sums.turn_rate = std::max(sums.turn_rate,
                              now.spin().norm() + std::sqrt(bound.load_turn * stage.model.tolerances.turn));
  }
}

Aabb swept(const Aabb& box, const Vec3& shift) {
  return {box.low + shift.cwiseMin(0), box.high + shift.cwiseMax(0)};
}

/// A new box for the body, if the one it has no longer holds all that it may reach.
std::optional<Aabb> box_needed(const DetectionStage& stage, Index body, double time) {
  const Collider& collider = stage.model.collider(body);
  const Vec3 velocity = stage.model.to_box_axes * stage.rows.body(body).velocity();
  MotionBound& bound = stage.detection.motion[body];
  const Aabb tight = stage.model.box_of(body, stage.rows.x.data());
  const std::vector<double>& preloads = stage.detection.preload_reach;
  const double standing = standing_margin * collider.thickness + (preloads.empty() ? 0 : preloads[body]);
  const double around = time * bound.turning + bound.accel_margin + standing;
  const double spare = 2 * around + skin * collider.size;
  const Aabb& held = stage.detection.boxes.box(body);
  const double shift = time * (bound.speed - bound.turning);
  const bool is_loose = (held.size() - tight.size()).maxCoeff() > 4 * (spare + shift) + collider.size;

  std::optional<Aabb> next;
  if (is_loose || !held.contains(swept(tight, time * velocity).grown(around))) {
    const double lookaheads = std::clamp(0.5 * collider.size / std::max(shift, 1e-300), 1.0, lead);
    next = swept(tight, lookaheads * time * velocity).grown(spare);
  }
  const Aabb& box = next ? *next : held;
  bound.box_recheck_at =
      bound.path_length + (tight.low - box.low).cwiseMin(box.high - tight.high).minCoeff() - standing;
  return next;
}

}  // namespace

Detection initial_detection(const IslandModel& model, const StateVector& rows) {
  Detection detection;
  detection.motion.resize(model.body_count());
  detection.reach.resize(model.body_count());
  detection.boxes = collision::detail::SweepAndPrune(model.body_count(), model.widest_axis);
  for (Index body = 0; body < model.body_count(); ++body) {
    if (model.is_fixed(body) && model.has_box(body))
      detection.boxes.set(body, model.box_of(body, rows.x.data()));
    if (model.whole.choices.least_stiffness_share < 1)
      detection.stiffness_shares.push_back(model.whole.automatic.share_of(model.ids[body]));
    if (!model.may_touch(body)) detection.motion[body].box_recheck_at = infinity;
  }
  for (const BodyLoad& load : model.loads) {
    detection.motion[load.body].load_push += load.most_force * model.inverse_inertias[load.body].inverse_mass;
    detection.motion[load.body].load_turn +=
        load.most_torque * model.inverse_inertias[load.body].max_inverse_moment;
  }
  for (const DrivenBody& driven : model.mechanism.driven) {
    if (!model.collider(driven.body).geometry().is_plane()) continue;
    detection.boxes.set(driven.body, {Vec3::Constant(-infinity), Vec3::Constant(infinity)});
    detection.motion[driven.body].box_recheck_at = infinity;
  }
  return detection;
}

MotionSums measure_motion(const DetectionStage& stage, double last_step) {
  const IslandModel& model = stage.model;
  stage.scratch.motion.run(
      stage.workers, model.body_count(), bodies_per_chunk,
      [&](const Chunk& chunk, MotionChunk& out) { out.sums = measure_bodies(stage, chunk, last_step); });
  MotionSums all;
  stage.scratch.motion.for_each([&](const MotionChunk& chunk) {
    all.kinetic += chunk.sums.kinetic;
    all.potential += chunk.sums.potential;
    all.speeds += chunk.sums.speeds;
    all.sizes += chunk.sums.sizes;
    all.fastest = std::max(all.fastest, chunk.sums.fastest);
    all.turn_rate = std::max(all.turn_rate, chunk.sums.turn_rate);
  });
  measure_driven_bodies(stage, last_step, all);
  return all;
}

double motion_rate(const IslandModel& model, const MotionSums& sums) {
  // Among many bodies, long swept boxes would pair every body with every other.
  const double sizes_per_step = std::max(0.25, 100.0 / std::max(model.moving_count, Index{1}));
  const double crowd_rate = sums.sizes > 0 ? sums.speeds / (sizes_per_step * sums.sizes) : 0;
  return std::max(sums.turn_rate / model.tolerances.turn, crowd_rate);
}

double bound_driven_accelerations(const DetectionStage& stage, double lookahead_time) {
  const Mechanism& mechanism = stage.model.mechanism;
  double greatest = 0;
  for (const auto& [body, drive] : mechanism.driven) {
    double& push = stage.detection.motion[body].load_push;
    push = mechanism.drives[drive].path.bounding_acceleration(stage.rows.time, lookahead_time);
    if (const std::optional<Path>& turning = mechanism.drives[drive].turning)
      stage.detection.motion[body].load_turn =
          turning->bounding_acceleration(stage.rows.time, lookahead_time);
    greatest = std::max(greatest, push);
  }
  return greatest;
}

void update_boxes(const DetectionStage& stage, double lookahead_time) {
  const IslandModel& model = stage.model;
  const double time = lookahead_time;
  stage.scratch.motion.run(
      stage.workers, model.body_count(), bodies_per_chunk, [&](const Chunk& chunk, MotionChunk& out) {
        out.new_boxes.clear();
        for (auto body = static_cast<Index>(chunk.begin); body < chunk.end; ++body) {
          if (model.is_fixed(body) && !model.mechanism.drives_body(body)) continue;
          MotionBound& bound = stage.detection.motion[body];
          const RigidState change(stage.rows.rates.data(), body);
          const double radius = model.collider(body).core_radius;
          const double turn = radius > 0 ? (change.spin().norm() + bound.load_turn) * radius : 0;
          bound.accel_margin = square(time) / 2 * (change.velocity().norm() + bound.load_push + turn);
          bound.ahead = bound.path_length + time * bound.speed + bound.accel_margin;
          stage.detection.reach[body] = bound.ahead;
          if (bound.ahead < bound.box_recheck_at) continue;
          if (const std::optional<Aabb> box = box_needed(stage, body, time)) {
            out.new_boxes.emplace_back(body, *box);
            stage.detection.reach[body] = infinity;
          }
        }
      });
  stage.scratch.motion.for_each([&](const MotionChunk& chunk) {
    for (const auto& [body, box] : chunk.new_boxes) {
      stage.detection.boxes.set(body, box);
      if (!stage.detection.swept.empty()) stage.detection.swept[body].include(box);
    }
  });
}

}  // namespace jounce::detail
