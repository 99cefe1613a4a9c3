#include "jounce/io/record.hpp"

#include <fmt/format.h>

#include <chrono>

#include "jounce/core/error.hpp"
#include "jounce/engine/detail/fixed_step.hpp"
#include "jounce/engine/detail/sample_count.hpp"
#include "jounce/io/scenario_file.hpp"
#include "trajectory_file.hpp"
#include "trajectory_header.hpp"
#include "trajectory_sensors.hpp"

namespace jounce::io {
namespace {

using hdf5::Type;
using Column = TrajectoryFile::Column;
using Clock = std::chrono::steady_clock;

// Frames wait in memory for at most this long, and up to this size.
constexpr std::chrono::milliseconds flush_interval{200};
constexpr std::size_t most_waiting_bytes = std::size_t{1} << 20U;

constexpr double most_frames = 1e9;
/// For each body. Room that is not used takes no disk, but to grow the table is to copy the file.
constexpr std::size_t roomy_pairs = 6;

/// A table with any number of rows in each frame, each about two bodies.
class PairedTable {
 public:
  PairedTable(TrajectoryFile& file, const std::string& group, std::size_t expected_rows)
      : file_(file),
        group_(group),
        table_(file.add_table(expected_rows)),
        frame_rows_(file.add_column(TrajectoryFile::frames, group + "/frame_rows", Type::integer, {2}, "1")),
        bodies_(column("bodies", {2}, "1", Type::integer)) {}

  Column& column(const char* name, hdf5::Shape shape, const char* units, Type type = Type::real) {
    return file_.add_column(table_, group_ + "/" + name, type, std::move(shape), units);
  }

  template <class Item, class AddRest>
  void add_frame(const std::vector<Item>& items, const AddRest& add_rest) {
    frame_rows_.add_integer(file_.rows(table_));
    for (const Item& item : items) {
      bodies_.add_integer(item.a.index);
      bodies_.add_integer(item.b.index);
      add_rest(item);
    }
    frame_rows_.add_integer(file_.rows(table_));
  }

 private:
  TrajectoryFile& file_;
  std::string group_;
  std::size_t table_;
  Column& frame_rows_;
  Column& bodies_;
};

struct SampleColumns {
  PairedTable table;
  Column& position = table.column("position", {3}, "m");
  Column& normal = table.column("normal", {3}, "1");
  Column& depth = table.column("depth", {}, "m");
  Column& normal_force = table.column("normal_force", {}, "N");
  Column& friction_force = table.column("friction_force", {3}, "N");
  Column& slipping = table.column("slipping", {}, "1", Type::integer);

  SampleColumns(TrajectoryFile& file, std::size_t expected_rows) : table(file, "contacts", expected_rows) {}
};

/// The datasets that grow with the frames.
class Frames {
 public:
  Frames(TrajectoryFile& file, const Model& model, std::size_t frame_count)
      : file_(file), bodies_(model.body_count()), pairs_(file, "pairs", roomy_pairs * frame_count * bodies_) {
    if (model.scenario().output.contacts) samples_.emplace(file, 6 * frame_count * bodies_);
  }

  void add(const Simulation& simulation, double time) {
    const ContactForces forces = simulation.contact_forces(samples_.has_value());
    time_.add(time);
    for (std::size_t index = 0; index < bodies_; ++index) {
      const BodyState body = simulation.body({index});
      position_.add_all(body.position);
      orientation_.add(body.orientation.w());
      orientation_.add_all(body.orientation.vec());
      velocity_.add_all(body.velocity);
      angular_velocity_.add_all(body.angular_velocity);
      contact_force_.add_all(forces.on_body[index]);
    }
    const Energy energy = simulation.energy();
    kinetic_.add(energy.kinetic);
    potential_.add(energy.potential);
    elastic_.add(energy.elastic);
    dissipated_.add(energy.dissipated);
    work_.add(energy.work);
    plastic_.add(energy.plastic);
    pairs_.add_frame(forces.pairs, [&](const PairForce& pair) {
      pair_force_.add_all(pair.force);
      pair_point_.add_all(pair.point);
      pair_torque_.add_all(pair.torque);
    });
    if (samples_) add_samples(*samples_, forces.samples);
  }

 private:
  static void add_samples(SampleColumns& columns, const std::vector<ContactSample>& samples) {
    columns.table.add_frame(samples, [&](const ContactSample& sample) {
      columns.position.add_all(sample.position);
      columns.normal.add_all(sample.normal);
      columns.depth.add(sample.depth);
      columns.normal_force.add(sample.normal_force);
      columns.friction_force.add_all(sample.friction_force);
      columns.slipping.add_integer(sample.slipping ? 1 : 0);
    });
  }

  Column& column(const char* path, hdf5::Shape shape, const char* units) {
    return file_.add_column(TrajectoryFile::frames, path, Type::real, std::move(shape), units);
  }

  TrajectoryFile& file_;
  hsize_t bodies_;
  Column& time_ = column("time", {}, "s");
  Column& position_ = column("bodies/position", {bodies_, 3}, "m");
  Column& orientation_ = column("bodies/orientation", {bodies_, 4}, "1");
  Column& velocity_ = column("bodies/velocity", {bodies_, 3}, "m/s");
  Column& angular_velocity_ = column("bodies/angular_velocity", {bodies_, 3}, "rad/s");
  Column& contact_force_ = column("bodies/contact_force", {bodies_, 3}, "N");
  Column& kinetic_ = column("energy/kinetic", {}, "J");
  Column& potential_ = column("energy/potential", {}, "J");
  Column& elastic_ = column("energy/elastic", {}, "J");
  Column& dissipated_ = column("energy/dissipated", {}, "J");
  Column& work_ = column("energy/work", {}, "J");
  Column& plastic_ = column("energy/plastic", {}, "J");
  PairedTable pairs_;
  Column& pair_force_ = pairs_.column("force", {3}, "N");
  Column& pair_point_ = pairs_.column("point", {3}, "m");
  Column& pair_torque_ = pairs_.column("torque", {3}, "N m");
  std::optional<SampleColumns> samples_;
};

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

/// Where a link leads, since the file is put in place by renaming.
std::filesystem::path target_of(const std::filesystem::path& output) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(output, ignored);
  if (!output.has_filename() ||
      (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status))) {
    throw InputError(fmt::format(
        "{}: this is not an ordinary file. Name one for the trajectory, such as out.h5.", output.string()));
  }
  return std::filesystem::exists(status) ? std::filesystem::canonical(output)
                                         : std::filesystem::absolute(output);
}

class Recorder {
 public:
  Recorder(Simulation& simulation, const std::filesystem::path& output,
           const std::function<void(double)>& progress)
      : simulation_(simulation),
        scenario_(simulation.model().scenario()),
        output_(output.string()),
        progress_(progress),
        count_(frame_count(scenario_)),
        file_(target_of(output), count_,
              [this, text = to_json(scenario_)](const hdf5::Handle& file) {
                write_header(file, simulation_.model(), text);
                sensors_.write_header(file);
              }),
        frames_(file_, simulation.model(), count_),
        sensors_(file_, simulation) {
    std::error_code unknown;
    const auto free =
        static_cast<double>(std::filesystem::space(target_of(output).parent_path(), unknown).available);
    const double needed = file_.timed_bytes();
    if (!unknown && needed > free) {
      const bool has_sensors = !scenario_.sensors.empty();
      throw InputError(fmt::format(
          "{}: the frames{} need {:.3g} GB, and the disk has {:.3g} GB free. Lower output.rate{}, or "
          "write elsewhere.",
          output_, has_sensors ? " and samples" : "", needed / 1e9, free / 1e9,
          has_sensors ? " or output.sensor_rate" : ""));
    }
    try {
      file_.open();
    } catch (const RunError& error) {
      throw InputError(fmt::format(
          "{}: cannot be created: {}. Choose a folder that exists, has room and may be written to.", output_,
          error.what()));
    }
  }

  void run() {
    std::string failure;
    for (std::size_t frame = 0; frame < count_ && failure.empty(); ++frame) {
      failure = add_frame(static_cast<double>(frame) / scenario_.output.rate);
      if (file_.waiting_bytes() > most_waiting_bytes) writing([&] { file_.flush(); });
    }
    if (failure.empty())
      failure =
          step_while([&] { return simulation_.time() < scenario_.duration - slack(); }, scenario_.duration);
    sensors_.add_rest(simulation_);
    writing([&] {
      file_.finish(failure.empty(), [&](const hdf5::Handle& file) {
        write_summary(file, simulation_, failure);
        sensors_.write_peaks(file);
      });
    });
    if (!failure.empty()) {
      throw RunError(fmt::format("{}\n{} holds the {} frames before that.", failure, output_,
                                 file_.rows(TrajectoryFile::frames)));
    }
  }

 private:
  [[nodiscard]] double fixed_step() const { return detail::fixed_step(scenario_.integrator); }
  [[nodiscard]] double slack() const { return 5e-7 * fixed_step(); }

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
      const bool is_late = Clock::now() >= next_flush_;
      if (!is_on_the_side_ && (is_late || sensors_.is_due(simulation_.time()))) {
        sensors_.take(simulation_);
        if (file_.waiting_bytes() > most_waiting_bytes) writing([&] { file_.flush(); });
      }
      if (!is_late) continue;
      writing([&] { file_.flush(); });
      if (progress_) progress_(simulation_.time());
      next_flush_ = Clock::now() + flush_interval;
    }
    return {};
  }

  template <class Action>
  void writing(const Action& action) const {
    try {
      action();
    } catch (const RunError& error) {
      throw RunError(fmt::format(
          "{}: cannot be written: {}. The frames that it counts are whole. Make room, and run again.",
          output_, error.what()));
    }
  }

  Simulation& simulation_;
  const Scenario& scenario_;
  std::string output_;
  const std::function<void(double)>& progress_;
  std::size_t count_;
  TrajectoryFile file_;
  Frames frames_;
  SensorTables sensors_;
  std::optional<State> saved_;
  bool is_on_the_side_ = false;  ///< The step will be undone, so its samples must not be taken.
  Clock::time_point next_flush_ = Clock::now() + flush_interval;
};

}  // namespace

void record(Simulation& simulation, const std::filesystem::path& output,
            const std::function<void(double)>& progress) {
  if (simulation.time() != 0)
    throw InputError("a trajectory starts at time 0, but this simulation has been stepped. Make a new one.");
  Recorder(simulation, output, progress).run();
}

}  // namespace jounce::io
