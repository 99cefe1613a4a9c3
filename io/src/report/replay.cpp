// The frames of the replay, thinned to fit.
#include <algorithm>
#include <cmath>
#include <cstdint>

#include "sections.hpp"

namespace jounce::io::report {
namespace {

/// Position, orientation, speed and load.
constexpr std::size_t bytes_per_body = 5 * sizeof(float) + 4 * sizeof(std::int16_t);
/// Velocity, angular velocity and contact force.
constexpr std::size_t bytes_per_body_vectors = 9 * sizeof(float);
/// Point, force and the body that it acts on.
constexpr std::size_t bytes_per_arrow = 7 * sizeof(float);
constexpr std::size_t most_arrows = 2000;
constexpr std::size_t most_replay_frames = 50'000;

struct ReplayPlan {
  std::vector<std::size_t> frames;
  std::size_t arrows = 0;  ///< In a frame, at most.
  bool has_vectors = false;
};

bool has_routes(const Run& run) {
  return run.trajectory->has("belts") && run.trajectory->has("belts/corners");
}

ReplayPlan plan_replay(const Run& run, std::size_t room) {
  const std::size_t total = run.time.size();
  const std::size_t bodies = run.names.size();
  ReplayPlan plan;
  plan.arrows = std::min({run.most_touches, most_arrows, std::max<std::size_t>(bodies / 10, 200)});
  const std::size_t corners = has_routes(run) ? run.trajectory->row_count("belts/corners") / total : 0;
  const std::size_t frame_bytes = bodies * bytes_per_body + corners * 3 * sizeof(float) +
                                  plan.arrows * bytes_per_arrow + sizeof(double) + sizeof(std::uint32_t);
  const std::size_t fitting = std::clamp<std::size_t>(room / frame_bytes, 3, most_replay_frames);
  // An even stride plays evenly. Two places are kept for the last frame and the hardest.
  const std::size_t stride = total <= fitting ? 1 : (total + fitting - 3) / (fitting - 2);
  for (std::size_t frame = 0; frame < total; ++frame) {
    if (frame % stride == 0 || frame == total - 1 || frame == run.hardest_frame) plan.frames.push_back(frame);
  }
  std::size_t spare = room / plan.frames.size() - std::min(room / plan.frames.size(), frame_bytes);
  plan.has_vectors = stride == 1 && spare >= bodies * bytes_per_body_vectors;
  if (plan.has_vectors) spare -= bodies * bytes_per_body_vectors;
  plan.arrows = std::min({run.most_touches, most_arrows, plan.arrows + spare / bytes_per_arrow});
  return plan;
}

/// Near the bodies that move, so that floats stay fine in a scene far from the world's origin.
Vec3 replay_origin(const Run& run) {
  const std::vector<double> start = run.trajectory->numbers("bodies/position", 0, 1, 3 * run.names.size());
  const auto body = static_cast<std::size_t>(std::ranges::find(run.fixed, 0.0) - run.fixed.begin());
  return Vec3(&start[3 * (body % run.names.size())]).array().round();
}

std::vector<float> kept_vectors(const Run& run, const ReplayPlan& plan, const char* path,
                                const Vec3& origin = Vec3::Zero()) {
  RowStream stream(*run.trajectory, path, 3 * run.names.size());
  std::vector<float> out;
  out.reserve(plan.frames.size() * 3 * run.names.size());
  for (const std::size_t frame : plan.frames) {
    for (const double value : stream.rows(frame))
      out.push_back(narrowed(value - origin[static_cast<int>(out.size() % 3)]));
  }
  return out;
}

std::vector<std::int16_t> kept_orientations(const Run& run, const ReplayPlan& plan) {
  RowStream stream(*run.trajectory, "bodies/orientation", 4 * run.names.size());
  std::vector<std::int16_t> out;
  out.reserve(plan.frames.size() * 4 * run.names.size());
  for (const std::size_t frame : plan.frames) {
    for (const double value : stream.rows(frame))
      out.push_back(static_cast<std::int16_t>(std::lround(32767 * std::clamp(value, -1.0, 1.0))));
  }
  return out;
}

/// A kept frame holds the greatest speed and load of all the frames that are nearest to it.
void add_speeds_and_loads(const Run& run, const ReplayPlan& plan, Blocks& blocks, Data& out) {
  const std::size_t bodies = run.names.size();
  std::vector<float> speeds(plan.frames.size() * bodies);
  std::vector<float> loads(speeds.size());
  RowStream velocities(*run.trajectory, "bodies/velocity", 3 * bodies);
  TouchStream touches(*run.trajectory, bodies);
  std::size_t kept = 0;
  const auto raise = [&](std::vector<float>& values, std::size_t body, const Vec3& vector) {
    float& value = values[kept * bodies + body];
    value = std::max(value, narrowed(vector.norm()));
  };
  for (std::size_t frame = 0; frame < run.time.size(); ++frame) {
    if (kept + 1 < plan.frames.size() && 2 * frame > plan.frames[kept] + plan.frames[kept + 1]) ++kept;
    const std::span<const double> row = velocities.rows(frame);
    for (std::size_t body = 0; body < bodies; ++body) raise(speeds, body, Vec3(&row[3 * body]));
    for (const Touch& touch : touches.at(frame)) {
      raise(loads, touch.a, touch.force);
      raise(loads, touch.b, touch.force);
    }
  }
  out["speed"] = blocks.add(speeds);
  out["load"] = blocks.add(loads);
}

void add_arrows(const Run& run, const ReplayPlan& plan, const Vec3& origin, Blocks& blocks, Data& out) {
  std::vector<float> arrows;
  std::vector<std::uint32_t> starts{0};
  TouchStream stream(*run.trajectory, run.names.size());
  std::vector<Touch> strongest;
  for (const std::size_t frame : plan.frames) {
    const std::span<const Touch> touches = stream.at(frame);
    strongest.resize(std::min(plan.arrows, touches.size()));
    std::partial_sort_copy(touches.begin(), touches.end(), strongest.begin(), strongest.end(),
                           [](const Touch& one, const Touch& other) {
                             return one.force.squaredNorm() > other.force.squaredNorm();
                           });
    for (const Touch& touch : strongest) {
      const bool is_on_a = run.fixed[touch.b] == 1;
      for (int axis = 0; axis < 3; ++axis) arrows.push_back(narrowed(touch.point[axis] - origin[axis]));
      for (int axis = 0; axis < 3; ++axis)
        arrows.push_back(narrowed(is_on_a ? -touch.force[axis] : touch.force[axis]));
      arrows.push_back(static_cast<float>(is_on_a ? touch.a : touch.b));
    }
    starts.push_back(starts.back() + static_cast<std::uint32_t>(strongest.size()));
  }
  out["arrows"] = blocks.add(arrows);
  out["arrowStarts"] = blocks.add(starts);
  out["mostArrows"] = plan.arrows;
  out["mostPairs"] = run.most_touches;
}

/// Rows of a table with one for each frame, however wide.
std::vector<float> kept_rows(const Run& run, const ReplayPlan& plan, const char* path) {
  RowStream stream(*run.trajectory, path, std::max<std::size_t>(run.trajectory->rows(path, 0, 1).width, 1));
  std::vector<float> out;
  for (const std::size_t frame : plan.frames)
    std::ranges::transform(stream.rows(frame), std::back_inserter(out), narrowed);
  return out;
}

void add_routes(const Run& run, const ReplayPlan& plan, const Vec3& origin, Blocks& blocks, Data& out) {
  const TrajectoryReader& file = *run.trajectory;
  const std::size_t width = file.rows("belts/route_rows", 0, 1).width / 2 * 2;
  std::vector<float> corners;
  std::vector<std::uint32_t> starts{0};
  for (const std::size_t frame : plan.frames) {
    const auto ends = file.indices("belts/route_rows", frame, 1, width, file.row_count("belts/corners") + 1);
    for (std::size_t i = 0; i < width; i += 2) {
      for (const double value :
           file.numbers("belts/corners", ends[i], std::max(ends[i], ends[i + 1]) - ends[i], 3))
        corners.push_back(narrowed(value - origin[static_cast<int>(corners.size() % 3)]));
      starts.push_back(static_cast<std::uint32_t>(corners.size() / 3));
    }
  }
  out["beltCorners"] = blocks.add(corners);
  out["beltStarts"] = blocks.add(starts);
}

}  // namespace

Data replay_data(const Run& run, std::size_t room, Blocks& blocks) {
  const ReplayPlan plan = plan_replay(run, room);
  const Vec3 origin = replay_origin(run);
  std::vector<double> times(plan.frames.size());
  std::ranges::transform(plan.frames, times.begin(), [&](std::size_t frame) { return run.time[frame]; });
  Data out = Data::object();
  out["origin"] = {origin.x(), origin.y(), origin.z()};
  out["time"] = blocks.add(times);
  out["position"] = blocks.add(kept_vectors(run, plan, "bodies/position", origin));
  out["orientation"] = blocks.add(kept_orientations(run, plan));
  add_speeds_and_loads(run, plan, blocks, out);
  add_arrows(run, plan, origin, blocks, out);
  if (has_routes(run)) add_routes(run, plan, origin, blocks, out);
  if (run.trajectory->has("airbags"))
    out["airbagVolume"] = blocks.add(kept_rows(run, plan, "airbags/volume"));
  if (run.trajectory->has("energy/plastic"))
    out["plasticWork"] = blocks.add(kept_rows(run, plan, "energy/plastic"));
  if (plan.has_vectors) {
    out["velocity"] = blocks.add(kept_vectors(run, plan, "bodies/velocity"));
    out["angularVelocity"] = blocks.add(kept_vectors(run, plan, "bodies/angular_velocity"));
    out["contactForce"] = blocks.add(kept_vectors(run, plan, "bodies/contact_force"));
  }
  return out;
}

}  // namespace jounce::io::report
