#pragma once

#include <initializer_list>

#include "recording.hpp"

namespace jounce::analysis {

/// A channel's figures as they are filled in. A key that is not wanted is passed over.
class Sheet {
 public:
  using Keys = std::initializer_list<std::string_view>;

  explicit Sheet(const Recording& recording);

  [[nodiscard]] bool wants(Keys keys) const;

  /// A value in SI, which is converted where the figure is in g. Without one, `reason` says why.
  void set(std::string_view key, const std::optional<Reading>& reading, std::string_view reason = "");
  void omit(Keys keys, std::string_view reason);
  void note(Keys keys, std::string_view text);
  void doubt(Keys keys, std::string_view text);
  void warn(const std::string& text);

  /// States the filter of these figures, and omits them if it could not be applied, in which case it is
  /// false.
  bool use(Keys keys, const Filtered& filtered, std::string_view smoothing = "");

  ChannelFigures result;

 private:
  Figure* find(std::string_view key);
};

/// Peaks, and what else is read from the channel at the chosen class.
void add_signal_figures(const Recording& recording, Sheet& sheet);
/// Those of a neck, a chest or a femur.
void add_occupant_figures(const Recording& recording, Sheet& sheet);
void add_bric(const Recording& recording, Sheet& sheet);
/// What follows from an accelerometer's motion over the ground; with ASI, OIV and ridedown, which are in the
/// vehicle's axes. `yaw_rate` may be null.
void add_motion_figures(const Recording& recording, const Channel* yaw_rate, Sheet& sheet);
/// Once the figures are there: which of them the record does not settle.
void add_doubts(const Recording& recording, Sheet& sheet);

}  // namespace jounce::analysis
