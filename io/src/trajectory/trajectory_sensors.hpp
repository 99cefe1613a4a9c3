#pragma once

#include "jounce/engine/simulation.hpp"
#include "trajectory_file.hpp"

namespace jounce::io {

/// The trajectory's /sensors: a table of samples for each, which fills at its own pace.
class SensorTables {
 public:
  /// Throws InputError for too many samples.
  SensorTables(TrajectoryFile& file, const Simulation& simulation);

  /// Whether enough samples have built up by `time` to be worth taking.
  [[nodiscard]] bool is_due(double time) const { return !tables_.empty() && time >= next_due_; }
  /// Moves the samples that are final out of the simulation.
  void take(Simulation& simulation);
  /// Adds those that are left at the end.
  void add_rest(const Simulation& simulation);

  /// What does not change.
  void write_header(const hdf5::Handle& file) const;
  /// After add_rest().
  void write_peaks(const hdf5::Handle& file) const;
  /// What only the simulation knows of how far each sensor's samples can be trusted.
  void write_doubts(const hdf5::Handle& file, const Simulation& simulation) const;

 private:
  struct Table {
    const Sensor* sensor;
    SensorRecord description;  ///< Without samples.
    std::string units;
    TrajectoryFile::Column* time = nullptr;
    TrajectoryFile::Column* value = nullptr;
    TrajectoryFile::Column* orientation = nullptr;
    TrajectoryFile::Column* position = nullptr;
    TrajectoryFile::Column* velocity = nullptr;
  };

  void add(Table& table, SensorRecord record) const;

  std::size_t count_ = 0;
  std::deque<Table> tables_;
  double next_due_ = 0;
};

}  // namespace jounce::io
