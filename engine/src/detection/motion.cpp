// How fast each body goes, what that allows of the step, and the body's box in the broad phase.
#include <algorithm>
#include <cmath>

#include "../stepping/step.hpp"
#include "jounce/dynamics/detail/newton_euler.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t bodies_per_chunk = 128;
/// A box has this share of its body's size to spare, so that it is seldom moved.
constexpr double skin = 0.04;
/// It also reaches this many lookaheads along the velocity, up to half the body's size.
constexpr double lead = 8;

MotionSums measure_bodies(StateData& state, const Chunk& chunk) {
  const ModelData& model = *state.model;
  const Vec3 gravity = model.scenario.gravity;
  const double step = state.control.last;
  MotionSums sums;
  // In loops of their own, the roots and divisions of several bodies overlap.
  for (std::size_t body = chunk.begin; body < chunk.end; ++body) {
    Eigen::Map<Eigen::Vector4d, Eigen::Aligned16> turn(&state.x[body * row::size + row::orientation]);
    if (!model.is_fixed(static_cast<Index>(body))) turn *= 1 / turn.norm();
  }
  for (auto body = static_cast<Index>(chunk.begin); body < chunk.end; ++body) {
    if (model.is_fixed(body)) continue;
    const RigidState now = state.body(body);
    sums.kinetic += kinetic_energy(now, model.inverse_inertias[body]);
    sums.potential -= gravity.dot(now.position()) / model.inverse_inertias[body].inverse_mass;
  }
  for (auto body = static_cast<Index>(chunk.begin); body < chunk.end; ++body) {
    if (model.is_fixed(body)) continue;
    const Collider& collider = model.collider(body);
    const RigidState now = state.body(body);
    MotionBound& travel = state.travel[body];
    const double spin = now.spin().norm();
    const double before = travel.speed;
    travel.turning = spin * collider.core_radius;
    travel.speed = now.velocity().norm() + travel.turning;
    travel.path_length += step * std::max(before, travel.speed);
    sums.speeds += travel.speed;
    sums.sizes += collider.size;
    sums.fastest = std::max(sums.fastest, travel.speed);
    const double pushed = travel.load_turn > 0 ? std::sqrt(travel.load_turn * model.tolerances.turn) : 0;
    // A ball's attitude moves nothing that touches.
    sums.turn_rate = std::max(sums.turn_rate, (spin + pushed) * (collider.ball_radius > 0 ? 0.3 : 1));
  }
  return sums;
}

Aabb swept(const Aabb& box, const Vec3& shift) {
  return {box.low + shift.cwiseMin(0), box.high + shift.cwiseMax(0)};
}

/// A new box for the body, if the one it has no longer holds all that it may reach.
std::optional<Aabb> box_needed(StateData& state, Index body, double time) {
  const Collider& collider = state.model->collider(body);
  const Vec3 velocity = state.model->to_box_axes * state.body(body).velocity();
  MotionBound& travel = state.travel[body];
  const Aabb tight = state.model->box_of(body, state.x.data());
  const double standing = standing_margin * collider.thickness;
  const double around = time * travel.turning + travel.accel_margin + standing;
  const double spare = 2 * around + skin * collider.size;
  const Aabb& held = state.boxes.box(body);
  const double shift = time * (travel.speed - travel.turning);
  const bool is_loose = (held.size() - tight.size()).maxCoeff() > 4 * (spare + shift) + collider.size;

  std::optional<Aabb> next;
  if (is_loose || !held.contains(swept(tight, time * velocity).grown(around))) {
    const double lookaheads = std::clamp(0.5 * collider.size / std::max(shift, 1e-300), 1.0, lead);
    next = swept(tight, lookaheads * time * velocity).grown(spare);
  }
  const Aabb& box = next ? *next : held;
  travel.box_recheck_at =
      travel.path_length + (tight.low - box.low).cwiseMin(box.high - tight.high).minCoeff() - standing;
  return next;
}

}  // namespace

void measure_motion(StateData& state, Workspace& space) {
  const ModelData& model = *state.model;
  space.motion.run(space.workers, model.body_count(), bodies_per_chunk,
                   [&](const Chunk& chunk, MotionChunk& out) { out.sums = measure_bodies(state, chunk); });
  MotionSums all;
  space.motion.for_each([&](const MotionChunk& chunk) {
    all.kinetic += chunk.sums.kinetic;
    all.potential += chunk.sums.potential;
    all.speeds += chunk.sums.speeds;
    all.sizes += chunk.sums.sizes;
    all.fastest = std::max(all.fastest, chunk.sums.fastest);
    all.turn_rate = std::max(all.turn_rate, chunk.sums.turn_rate);
  });
  state.ledger.kinetic = all.kinetic;
  state.ledger.potential = all.potential;
  state.control.speed_scale = std::max(state.control.speed_scale, all.fastest);
  // In a crowd, long sweeps would pair everything with everything.
  const double sizes_per_step = std::max(0.25, 100.0 / std::max(model.moving_count, Index{1}));
  const double crowd_rate = all.sizes > 0 ? all.speeds / (sizes_per_step * all.sizes) : 0;
  state.control.motion_rate = std::max(all.turn_rate / model.tolerances.turn, crowd_rate);
}

void update_boxes(StateData& state, Workspace& space) {
  const ModelData& model = *state.model;
  const double time = lookahead(state).time;
  space.motion.run(
      space.workers, model.body_count(), bodies_per_chunk, [&](const Chunk& chunk, MotionChunk& out) {
        out.new_boxes.clear();
        for (auto body = static_cast<Index>(chunk.begin); body < chunk.end; ++body) {
          if (model.is_fixed(body) && !model.mechanism.drives_body(body)) continue;
          MotionBound& travel = state.travel[body];
          const RigidState change(state.rates.data(), body);
          const double radius = model.collider(body).core_radius;
          const double turn = radius > 0 ? (change.spin().norm() + travel.load_turn) * radius : 0;
          travel.accel_margin = square(time) / 2 * (change.velocity().norm() + travel.load_push + turn);
          travel.ahead = travel.path_length + time * travel.speed + travel.accel_margin;
          state.alerts[body] = travel.ahead;
          if (travel.ahead < travel.box_recheck_at) continue;
          if (const std::optional<Aabb> box = box_needed(state, body, time)) {
            out.new_boxes.emplace_back(body, *box);
            state.alerts[body] = infinity;
          }
        }
      });
  space.motion.for_each([&](const MotionChunk& chunk) {
    for (const auto& [body, box] : chunk.new_boxes) state.boxes.set(body, box);
  });
}

}  // namespace jounce::detail
