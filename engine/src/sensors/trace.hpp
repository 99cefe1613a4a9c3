#pragma once

#include <vector>

#include "jounce/engine/sensors.hpp"
#include "sampler.hpp"

namespace jounce::detail {

/// A sensor's components, of which it may use only the first few.
using Reading = Eigen::Matrix<double, 6, 1>;

/// Turns readings at uneven times into even samples and peaks. It runs two steps behind, since the dense
/// output of a step is judged from both sides.
class Trace {
 public:
  /// `feels_dampers` is for readings in which a damper's jump is spread over a step.
  Trace(std::size_t components, double rate, bool feels_dampers)
      : rate_(rate), feels_dampers_(feels_dampers), strands_(components) {}

  /// The first is at time 0. `mean` is over the time since the last.
  void add(double time, const Reading& value, const std::optional<Reading>& mean = {});
  /// Ends the signal at its last reading, with `count` samples in all.
  void finish(std::size_t count);

  [[nodiscard]] const Reading& latest() const { return knot(knot_count_ - 1).value; }
  /// The number of the first sample that has not been taken.
  [[nodiscard]] std::size_t first_held() const { return strands_.front().sampler.samples.first(); }
  /// Moves the samples that are ready into `record`, and gives it the peaks.
  void take(SensorRecord& record);

 private:
  friend class SensorCheckpoint;
  friend class StoredState;
  struct Knot {
    double time = 0;
    Reading value = Reading::Zero();
    // Of the step that ends here.
    double length = 0;
    std::optional<Reading> mean;
    Reading slope = Reading::Zero();
    Reading bend = Reading::Zero();  ///< At its start.

    /// Works out the length, the slope and the bend.
    void follow(const Knot& last);
  };
  struct Crest {
    double value = 0;
    double time = 0;

    void offer(double other, double when);
  };
  struct Strand {
    Sampler sampler;
    Crest peak;
  };

  [[nodiscard]] const Knot& knot(std::size_t number) const { return knots_[number % knots_.size()]; }
  [[nodiscard]] Neighbourhood around(std::size_t step, Eigen::Index component) const;
  void follow(std::size_t step);
  void seek_resultant(const std::array<DenseOutput, 3>& dense_outputs, const std::array<Crest, 3>& crests);
  void seek_jump(std::size_t rising);

  double rate_;
  bool feels_dampers_;
  std::vector<Strand> strands_;
  std::array<Knot, 8> knots_;
  std::size_t knot_count_ = 0;
  std::size_t steps_followed_ = 0;
  Crest resultant_;
};

}  // namespace jounce::detail
