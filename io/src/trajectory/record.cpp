#include "jounce/io/record.hpp"

#include <fmt/format.h>

#include <chrono>

#include "checkpoint.hpp"
#include "jounce/core/error.hpp"
#include "jounce/engine/detail/diagnostics.hpp"
#include "jounce/engine/detail/fixed_step.hpp"
#include "jounce/engine/detail/sample_count.hpp"
#include "jounce/io/detail/replaceable.hpp"
#include "jounce/io/scenario_file.hpp"
#include "legacy_run.hpp"
#include "trajectory_frames.hpp"
#include "trajectory_header.hpp"
#include "trajectory_sensors.hpp"

namespace jounce::io {
namespace {

// Frames wait in memory for at most this long [s], and up to this size.
constexpr double flush_interval = 0.2;
constexpr std::size_t most_waiting_bytes = std::size_t{1} << 20U;

constexpr double least_checkpoint_interval = 5;
constexpr double checkpoint_share = 0.01;

/// Long enough for the first steps, which are slower, not to set the pace [s].
constexpr double pace_interval = 1;

constexpr double most_frames = 1e9;

double clock_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::size_t frame_count(const Scenario& scenario) {
  const double count = detail::sample_count(scenario.duration, scenario.output.rate);
  if (count > most_frames) {
    throw InputError(
        "output.rate",
        fmt::format("this makes {:.3g} frames, and the limit is {:g}. Lower the rate or the duration.", count,
                    most_frames));
  }
  return static_cast<std::size_t>(count);
}

class Recorder {
 public:
  Recorder(Simulation& simulation, const std::filesystem::path& output, const RecordOptions& options)
      : simulation_(simulation),
        scenario_(simulation.model().scenario()),
        output_(output.string()),
        options_(options),
        count_(frame_count(scenario_)),
        claim_(output),
        legacy_(options.resume ? find_legacy_run(claim_.trajectory()) : std::nullopt),
        checkpoints_(simulation.model(), to_json(scenario_)),
        file_(claim_, count_,
              [this](const hdf5::Handle& file) {
                write_header(file, simulation_.model(), checkpoints_.text());
                legacy_ ? mark_legacy_run(file) : write_joint_names(file, scenario_.joints);
                sensors_.write_header(file);
              }),
        frames_(file_, simulation.model(), count_, !legacy_),
        sensors_(file_, simulation) {}

  Recorded run() {
    const std::optional<Resumption> earlier =
        options_.resume ? checkpoints_.resume(simulation_, claim_, output_) : std::nullopt;
    if (earlier && !earlier->checkpoint.empty() && !earlier->is_resized) {
      claim_.remove_checkpoint();
      claim_.remove_earlier();
      while (has_time_left()) simulation_.step(scenario_.duration);
      return {.resumed_from = scenario_.duration};
    }
    Recorded out;
    if (earlier) out.resumed_from = simulation_.time();
    open(earlier);
    schedule_checkpoint(0);
    started_ = {clock_seconds(), simulation_.summary().steps};
    try {
      if (write_rest()) {
        claim_.remove_earlier();
        return out;
      }
    } catch (const RunError& error) {
      throw RunError(error.what() + earlier_note(output_));
    }
    out.warnings.push_back(
        fmt::format("{} has all its frames, but there was no room to add its summary. Make room for a "
                    "copy, and resume it.{}",
                    output_, earlier_note(output_)));
    return out;
  }

 private:
  [[nodiscard]] double fixed_step() const { return detail::fixed_step(scenario_.integrator); }
  [[nodiscard]] double slack() const { return 5e-7 * fixed_step(); }
  [[nodiscard]] bool has_time_left() const { return simulation_.time() < scenario_.duration - slack(); }
  [[nodiscard]] std::size_t frames_made() const { return file_.rows(TrajectoryFile::frames); }

  void require_room(double needed) const {
    std::error_code unknown;
    const auto free =
        static_cast<double>(std::filesystem::space(claim_.trajectory().parent_path(), unknown).available);
    if (unknown || needed <= free) return;
    const bool has_sensors = !scenario_.sensors.empty();
    throw InputError(fmt::format(
        "{}: the frames{} need {:.3g} GB, and the disk has {:.3g} GB free. Lower output.rate{}, or "
        "write elsewhere.",
        output_, has_sensors ? " and samples" : "", needed / 1e9, free / 1e9,
        has_sensors ? " or output.sensor_rate" : ""));
  }

  void open(const std::optional<Resumption>& earlier) {
    require_replaceable_by_trajectory(output_);
    const bool is_in_place = earlier && !earlier->is_resized;
    const double done = is_in_place ? static_cast<double>(earlier->progress.rows.front()) : 0;
    require_room(file_.timed_bytes() * (1 - done / static_cast<double>(count_)));
    try {
      if (!earlier) {
        file_.open();
        claim_.remove_checkpoint();
        return;
      }
      // The longer file will not hold it.
      if (!earlier->checkpoint.empty()) claim_.save_checkpoint(std::as_bytes(std::span(earlier->checkpoint)));
      file_.reopen(earlier->progress, is_in_place);
    } catch (const InputError& error) {
      throw InputError(
          fmt::format("{}: cannot be resumed: {}. Restore it from a copy, or run again from the start.",
                      output_, error.what()));
    } catch (const RunError& error) {
      if (!earlier) refuse_output(output_, error.what());
      throw InputError(fmt::format(
          "{}: cannot be resumed: {}. Check that it may be written to, and that the disk has room.", output_,
          error.what()));
    }
  }

  /// Returns whether there was room for the summary.
  bool write_rest() {
    std::string failure;
    while (frames_made() < count_ && failure.empty()) {
      failure = add_frame(static_cast<double>(frames_made()) / scenario_.output.rate);
      if (file_.waiting_bytes() > most_waiting_bytes) writing([&] { file_.flush(); });
    }
    // A longer run would not land on this one's duration, so it must go on from the last frame.
    if (failure.empty()) at_last_frame_ = packed_state();
    if (failure.empty()) failure = step_while([&] { return has_time_left(); }, scenario_.duration);
    sensors_.add_rest(simulation_);
    bool is_closed = false;
    writing([&] {
      is_closed = file_.finish(failure.empty(), [&](const hdf5::Handle& file) {
        write_summary(file, simulation_, failure, legacy_ ? legacy_->stiffness_reason : "");
        sensors_.write_peaks(file);
        sensors_.write_doubts(file, simulation_);
        if (!failure.empty()) return;
        hdf5::Dataset(file, checkpoint_dataset, hdf5::Type::integer, {at_last_frame_.size()}, "1")
            .write(at_last_frame_.data());
      });
    });
    if (is_closed) claim_.remove_checkpoint();
    if (!failure.empty())
      throw RunError(fmt::format("{}\n{} holds the {} frames before that.", failure, output_, frames_made()));
    return is_closed;
  }

  /// Returns why the run stopped, if it did.
  std::string add_frame(double time) {
    const auto whole_step_fits = [&] {
      return simulation_.time() < time && simulation_.time() + fixed_step() <= time + slack();
    };
    std::string failure = step_while(whole_step_fits, time);
    if (!failure.empty()) return failure;
    if (time - simulation_.time() <= slack()) {
      frames_.add(simulation_, time);
      return {};
    }
    // A stated step is used as stated, so a frame between two steps is reached on the side.
    saved_ = simulation_.state();
    is_on_the_side_ = true;
    failure = step_while([&] { return simulation_.time() < time; }, time);
    is_on_the_side_ = false;
    if (!failure.empty()) return failure;
    frames_.add(simulation_, time);
    simulation_.set_state(*saved_);
    return {};
  }

  template <class Condition>
  std::string step_while(const Condition& condition, double until) {
    while (condition()) {
      try {
        simulation_.step(until);
      } catch (const RunError& error) {
        return error.what();
      }
      if (!is_on_the_side_) attend();
    }
    return {};
  }

  /// Does what is due between two steps.
  void attend() {
    const double now = clock_seconds();
    const bool is_late = now >= next_flush_;
    if (is_late || sensors_.is_due(simulation_.time())) sensors_.take(simulation_);
    if (options_.should_stop && options_.should_stop()) {
      save_checkpoint();
      throw RunError(
          fmt::format("stopped at {:.6g} s of {:g}. {} holds {} frames, and has a checkpoint to go on from.",
                      simulation_.time(), scenario_.duration, output_, frames_made()));
    }
    if (now >= next_checkpoint_) save_checkpoint();
    if (is_late || file_.waiting_bytes() > most_waiting_bytes) writing([&] { file_.flush(); });
    if (!is_late) return;
    try {
      if (options_.progress) options_.progress(simulation_.time());
      check_pace(now);
    } catch (...) {
      save_checkpoint();
      throw;
    }
    next_flush_ = clock_seconds() + flush_interval;
  }

  void check_pace(double now) {
    if (!options_.warn || !started_ || now < started_->clock + pace_interval) return;
    const auto steps = static_cast<double>(simulation_.summary().steps - started_->steps);
    const std::string warning = detail::long_run_warning(simulation_, (now - started_->clock) / steps);
    if (warning.empty()) return;
    started_.reset();
    options_.warn(warning);
  }

  Words packed_state() {
    sensors_.take(simulation_);
    return checkpoints_.pack(simulation_, file_.progress());
  }

  void save_checkpoint() {
    const double start = clock_seconds();
    const Words packed = at_last_frame_.empty() ? packed_state() : at_last_frame_;
    writing([&] {
      file_.flush();
      claim_.save_checkpoint(std::as_bytes(std::span(packed)));
    });
    schedule_checkpoint(clock_seconds() - start);
  }

  void schedule_checkpoint(double cost) {
    next_checkpoint_ = clock_seconds() + options_.checkpoint_every.value_or(
                                             std::max(least_checkpoint_interval, cost / checkpoint_share));
  }

  template <class Action>
  void writing(const Action& action) const {
    try {
      action();
    } catch (const RunError& error) {
      throw RunError(fmt::format(
          "{}: cannot be written: {}. The frames that it counts are whole. Make room, and resume it.",
          output_, error.what()));
    }
  }

  struct Start {
    double clock;
    std::uint64_t steps;
  };

  Simulation& simulation_;
  const Scenario& scenario_;
  std::string output_;
  const RecordOptions& options_;
  std::size_t count_;
  OutputClaim claim_;
  std::optional<LegacyRun> legacy_;
  Checkpoints checkpoints_;
  TrajectoryFile file_;
  FrameTables frames_;
  SensorTables sensors_;
  Words at_last_frame_;  ///< The last checkpoint, once the run is that far.
  std::optional<State> saved_;
  bool is_on_the_side_ = false;  ///< The step will be undone, so nothing of it must be kept.
  double next_flush_ = clock_seconds() + flush_interval;
  double next_checkpoint_ = 0;
  std::optional<Start> started_;  ///< Empty once the pace has been warned of.
};

}  // namespace

Recorded record(Simulation& simulation, const std::filesystem::path& output, const RecordOptions& options) {
  if (simulation.time() != 0)
    throw InputError("a trajectory starts at time 0, but this simulation has been stepped. Make a new one.");
  if (!(options.checkpoint_every.value_or(0) >= 0))
    throw InputError("checkpoint_every", "give a number of seconds, 0 or more.");
  return Recorder(simulation, output, options).run();
}

}  // namespace jounce::io
