// Islands step through a window of time as if each were alone. If the boxes that their bodies swept in it are
// apart, they were. Otherwise the window is undone, and tried again with the bodies that met in one island.
// This is Mirtich's (2000) timewarp, with one saved state.
#include "shared_step.hpp"

#include <algorithm>
#include <cmath>

#include "../stepping/step.hpp"
#include "planning.hpp"
#include "regrouping.hpp"

namespace jounce::detail {
namespace {

// Efforts, in steps of the whole scene as one island.
constexpr double window_effort = 32;
/// A window that turns out to take more than this is tried again, shorter, so that every call ends soon.
constexpr double most_window_effort = 8 * window_effort;
constexpr double saving_effort = 1;
constexpr double regrouping_effort = 12;
/// Islands are given up once they have wasted this much, and are credited with no more.
constexpr double most_credit = 200;

/// A smaller island has no loop that threads could share, so it gets one thread to itself.
constexpr Index fewest_for_threads = 256;

std::uint64_t steps_so_far(const StateData& state) {
  std::uint64_t steps = 0;
  for (const Island& island : state.islands) steps = std::max(steps, island.record.summary.steps);
  return steps;
}

/// A stated step serves all bodies, and an airbag or the crush of a fixed body is there for all.
bool may_have_islands(const ModelData& model) {
  const auto reads_fixed_crush = [&](const Instrument& instrument) {
    return instrument.type == SensorType::crush && model.is_fixed(instrument.mount.body);
  };
  return !has_fixed_step(model) && !model.laws.dents_fixed_body && model.airbags.empty() &&
         std::ranges::none_of(model.sensors.instruments, reads_fixed_crush);
}

void step_and_read(Island& island, SensorState& sensors, Workspace& space, double until) {
  take_step(*island.model, island, space, until);
  read_sensors(*island.model, island, sensors);
}

/// Returns why an island stopped, if one did.
std::string advance_apart(StateData& state, Workspace& space, double end, std::span<PartReadings> parts) {
  std::vector<std::string> failures(state.islands.size());
  const double most_cost = most_window_effort * step_cost(*state.model);
  const auto advance = [&](std::size_t index, Workspace& own) {
    Island& island = state.islands[index];
    Detection& detection = island.detection;
    detection.swept.resize(island.model->body_count());
    for (Index body = 0; body < detection.swept.size(); ++body)
      detection.swept[body] = detection.boxes.box(body);
    own.change_island();
    read_parts(*island.model, island, parts[index]);
    try {
      for (double left = most_cost / step_cost(*island.model); left > 0 && island.rows.time < end; --left) {
        step_and_read(island, state.sensors, own, end);
        read_parts(*island.model, island, parts[index]);
      }
    } catch (const RunError& error) {
      failures[index] = error.what();
    }
  };
  std::vector<std::size_t> small;
  for (std::size_t index = 0; index < state.islands.size(); ++index) {
    if (state.islands[index].model->body_count() < fewest_for_threads) {
      small.push_back(index);
    } else {
      advance(index, space);
    }
  }
  while (space.single_threaded.size() < small.size())
    space.single_threaded.push_back(std::make_unique<Workspace>(1));
  space.workers.parallel_for(small.size(), 1, [&](const Chunk& chunk) {
    advance(small[chunk.index], *space.single_threaded[chunk.index]);
  });
  const auto failure = std::ranges::find_if(failures, [](const std::string& text) { return !text.empty(); });
  return failure != failures.end() ? *failure : "";
}

void follow_plan(StateData& state, const std::vector<Index>& labels, Workspace& space) {
  if (labels.empty()) return;
  regroup(state, labels, space);
  state.schedule.credit -= regrouping_effort;
}

/// Returns whether the time has moved on.
bool try_window(StateData& state, Workspace& space, double until) {
  Schedule& schedule = state.schedule;
  const double start = state.islands.front().rows.time;
  const double windows = std::ceil((until - start) / schedule.window);
  double end =
      windows <= 1 ? until : start + (std::isfinite(windows) ? (until - start) / windows : schedule.window);
  end = std::max(end, std::nextafter(start, infinity));
  space.before_window = state.islands;
  SensorState sensors_before = state.sensors;
  std::vector<PartReadings> parts(state.islands.size());
  const std::string failure = advance_apart(state, space, end, parts);

  std::vector<double> steps;
  double effort = 0;
  double reached = end;
  for (std::size_t i = 0; i < state.islands.size(); ++i) {
    steps.push_back(static_cast<double>(state.islands[i].record.summary.steps -
                                        space.before_window[i].record.summary.steps));
    reached = std::min(reached, state.islands[i].rows.time);
    effort += steps.back() * step_cost(*state.islands[i].model);
  }
  effort /= step_cost(*state.model);
  schedule.credit -= effort + saving_effort;
  const std::vector<std::pair<Index, Index>> meetings = find_meetings(state);
  if (!meetings.empty() || !failure.empty() || reached < end) {
    std::swap(state.islands, space.before_window);
    state.sensors = std::move(sensors_before);
    // What stopped an island may have come of a meeting that it missed.
    if (meetings.empty() && !failure.empty()) throw RunError(failure);
    if (reached < end && reached > start) schedule.window = reached - start;
    if (!meetings.empty()) follow_plan(state, plan_meetings(state, meetings), space);
    return false;
  }
  join_parts(state.islands, parts, state.sensors);
  // The run's count is that of the busiest island in each window.
  const std::uint64_t count = steps_so_far(state);
  for (Island& island : state.islands) island.record.summary.steps = count;
  schedule.credit = std::min(schedule.credit + std::ranges::max(steps), most_credit);
  schedule.window = std::min(2 * schedule.window, (end - start) * window_effort / effort);
  if (count >= schedule.next_review) follow_plan(state, plan_joins(state, steps), space);
  return true;
}

void review(StateData& state, Workspace& space) {
  Schedule& schedule = state.schedule;
  if (state.islands.size() == 1) {
    schedule.credit = 0;
    schedule.window = window_effort * state.islands.front().control.wanted;
  }
  follow_plan(state, plan_splits(state, space.paces), space);
  schedule.next_review = steps_so_far(state) + schedule.review_interval;
}

}  // namespace

void take_shared_step(StateData& state, Workspace& space, double until) {
  Schedule& schedule = state.schedule;
  // The user's forces may tie any bodies together.
  if (!space.user_forces.functions.empty()) {
    unite_islands(state, space);
  } else if (steps_so_far(state) >= std::max(schedule.next_review, schedule.review_interval) &&
             may_have_islands(*state.model)) {
    review(state, space);
  }
  while (state.islands.size() > 1) {
    if (schedule.credit > -most_credit) {
      if (try_window(state, space, until)) return;
      continue;
    }
    unite_islands(state, space);
    schedule.review_interval *= 2;
    schedule.next_review = steps_so_far(state) + schedule.review_interval;
  }
  step_and_read(state.islands.front(), state.sensors, space, until);
}

}  // namespace jounce::detail
