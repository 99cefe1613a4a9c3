// Every figure of a channel, each with how it was found.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jounce/analysis/channel.hpp"
#include "jounce/analysis/criteria.hpp"

namespace jounce::analysis {

/// As a filter class: leave the data as it is.
inline constexpr double no_filter = 0;

struct Options {
  /// For peaks, HIC, clips and spectra. The other criteria keep their own class, unless this is `no_filter`.
  /// It never takes a limit below the class of its criterion's standard.
  double cfc = 1000;
  /// Whether to filter a channel that has been filtered already.
  bool refilter = false;
  /// Where the analysis starts [s]. By default 0, and a simulated impact's motion counts from its onset.
  std::optional<double> contact = {};
  std::optional<double> until = {};  ///< [s]
  /// At contact [m/s]. A simulated accelerometer knows its own.
  std::optional<double> speed = {};
  /// A measured channel's mean over this window is its bias, and is taken out.
  std::optional<Window> zero = {};
  /// Takes a measured vehicle not to turn, where it has no yaw rate.
  bool no_yaw = false;
  FlailSpace flail = {};
  double srs_q = 10;  ///< Of the shock response spectrum.
  /// The keys of the figures that are wanted; all, if empty.
  std::vector<std::string> only = {};
};

/// Where the true value of a figure with a doubt lies, beside the one that was found.
enum class Truth : std::uint8_t { at_least, at_most, anywhere };

struct Figure {
  std::string key;
  std::string unit = {};
  std::optional<double> value = {};
  /// Whether the sign is a direction, so that a limit holds the magnitude.
  bool is_signed = false;
  std::string filter = {};  ///< Such as "CFC 180" or "none".
  std::optional<Window> window = {};
  std::string customary_limit = {};
  std::string reason = {};  ///< Why there is no value.
  std::string note = {};    ///< What a reader of the value should know.
  std::string doubt = {};   ///< Why the true value may be another, and what would settle that.
  Truth truth = Truth::at_least;
};

/// A spell in which an accelerometer's velocity changes faster than gravity or friction could make it.
struct Impact {
  Window window;
  Vec3 delta_v = Vec3::Zero();  ///< In ground axes [m/s].
  /// Of a vehicle: the principal direction of force, clockwise from straight ahead as seen from above
  /// [degrees].
  std::optional<double> pdof_degrees = {};
};

struct ShockSpectrum {
  double q = 0;
  std::vector<double> hertz;
  std::vector<Component> response;  ///< For each axis, in g.
};

struct ChannelFigures {
  std::string name;
  Quantity quantity = Quantity::other;
  double rate = 0;  ///< [Hz]
  Window window;    ///< What was analyzed.
  std::vector<Figure> figures;
  std::optional<ShockSpectrum> spectrum;
  std::vector<std::string> warnings;
  std::vector<Impact> impacts = {};  ///< In order of time. Empty unless `delta_v` is among the figures.
  Mount mount = {};
  /// The few that apply to what it is mounted on, each at its customary class. Empty if that is not known.
  std::vector<Figure> leading = {};

  /// Null if this kind of channel has no such figure.
  [[nodiscard]] const Figure* find(std::string_view key) const;
};

/// `yaw_rate` is a measured vehicle's angular velocity, of which z is used; it may be null.
/// Throws InputError for a channel or options that cannot be used.
ChannelFigures analyze(const Channel& channel, const Options& options = {},
                       const Channel* yaw_rate = nullptr);

/// For ChannelFigures::leading, which analyze() leaves empty.
std::vector<Figure> leading_figures(const Channel& channel, const Options& options = {},
                                    const Channel* yaw_rate = nullptr);

/// The keys of all the figures that there are, or of those of one channel.
std::vector<std::string_view> criterion_keys();
std::vector<std::string_view> criterion_keys(const Channel& channel);

}  // namespace jounce::analysis
