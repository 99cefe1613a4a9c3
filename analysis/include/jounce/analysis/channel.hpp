#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jounce/core/pose.hpp"

namespace jounce::analysis {

/// What a channel measures. A wrench is a force and then a moment: fx, fy, fz, mx, my, mz.
enum class Quantity : std::uint8_t {
  acceleration,
  angular_velocity,
  force,
  moment,
  wrench,
  length,
  velocity,
  other
};

/// The enumerator's name, such as "angular_velocity".
std::string_view name_of(Quantity quantity);

/// What a sensor is mounted on. The neck is its upper end, and the femurs' z runs along them.
enum class Part : std::uint8_t { unknown, head, neck, chest, pelvis, left_femur, right_femur, vehicle };
inline constexpr std::array<std::string_view, 8> part_names{"",       "head",       "neck",        "chest",
                                                            "pelvis", "left_femur", "right_femur", "vehicle"};

/// The two sizes of Hybrid III for which a regulation's limits are known.
enum class Dummy : std::uint8_t { mid_size_male, small_female, other };

/// Load cells have the signs of SAE J211: tension is positive, and so is a neck's flexion.
struct Mount {
  Part part = Part::unknown;
  std::string occupant = {};
  Dummy dummy = Dummy::mid_size_male;
  double condyle_offset = 0.01778;  ///< Of a neck's load cell, above the pivot of the head [m].
};

struct Component {
  /// "x", "y" or "z" for an axis of a vector, of which any may be missing; "fx" to "mz" in a wrench; else any
  /// word.
  std::string name;
  std::string unit;            ///< SI, such as "m/s2".
  std::vector<double> values;  ///< Finite, and as many as the other components have.
  std::string code = {};       ///< Its ISO-MME channel code, or the first 12 or 14 letters of one, if any.
};

/// An impact on a stiffness that the engine chose, which a simulated sensor has felt.
struct AutomaticImpact {
  double size = 0;    ///< About the most that it can have added to the reading, in the channel's unit.
  std::string where;  ///< With what to state instead, as sentences.
};

/// The greatest mean of a simulated sensor's resultant over `window`, if the run goes on past its end.
struct LaterPeak {
  static constexpr double window = 0.015;  ///< [s]

  double value = 0;
  double time = 0;
};

/// An evenly sampled record of one instrument, simulated or measured.
struct Channel {
  std::string name;
  Quantity quantity = Quantity::acceleration;
  double start = 0;  ///< The time of the first sample [s].
  double step = 0;   ///< Between samples [s].
  std::vector<Component> components = {};

  /// The SAE J211 class that the values have been through, if any.
  std::optional<double> cfc = {};
  /// Filtered already, but to a class that is not known.
  bool prefiltered = false;

  // Only a simulation knows the rest.
  std::string type = {};  ///< The sensor's type, such as "accelerometer".
  std::string body = {};
  /// The sensor's axes in the world's at each sample, or empty.
  std::vector<Quat> orientation = {};
  /// In world axes [m/s^2]. With `orientation`, it is taken out of what an accelerometer reads.
  Vec3 gravity = Vec3::Zero();
  /// Of the sensor's point at the first sample, in world axes [m/s].
  std::optional<Vec3> initial_velocity = {};
  /// The signed greatest magnitude of each component at any step of the run, between samples too, and last
  /// that of the resultant of the first three or fewer. Or empty.
  std::vector<double> true_peak = {};
  std::vector<double> true_peak_time = {};  ///< [s]
  /// Of an accelerometer's point in the world at each sample, not filtered [m, m/s]. Or both empty. With
  /// `orientation`, they stand in for integrals of the samples.
  std::vector<Vec3> position = {};
  std::vector<Vec3> velocity = {};

  /// The axes that a measured file has but that could not be read, such as "z".
  std::vector<std::string> lost_axes = {};
  std::string doubt = {};       ///< Why its file does not vouch for the values, so that no limit is judged.
  std::string assumption = {};  ///< What was assumed in reading it, such as a unit.
  /// Its file says by a code or by fields, not just by a name, which curves are its own.
  bool is_identified = false;

  // Of a simulation.
  bool is_driven = false;  ///< Its body follows a table.
  std::optional<AutomaticImpact> automatic_impact = {};
  std::optional<LaterPeak> later_peak = {};

  Mount mount = {};

  [[nodiscard]] std::size_t size() const { return components.empty() ? 0 : components.front().values.size(); }
  [[nodiscard]] double time(std::size_t sample) const { return start + static_cast<double>(sample) * step; }
};

}  // namespace jounce::analysis
