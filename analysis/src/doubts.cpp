// Which figures a record does not settle, so that a limit on them is neither passed nor failed unearned.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "ground_motion.hpp"
#include "jounce/analysis/detail/limit_class.hpp"
#include "record_end.hpp"
#include "sheet.hpp"

namespace jounce::analysis {
namespace {

/// Of the record's peak, or of its impulse. What is less decides no figure.
constexpr double slight_share = 0.1;

template <class Predicate>
void doubt_where(Sheet& sheet, std::string_view text, const Predicate& applies) {
  for (Figure& figure : sheet.result.figures) {
    if (figure.value && applies(figure)) detail::add_doubt(figure, text);
  }
}

/// The same for a doubt that may go either way.
template <class Predicate>
void unsettle_where(Sheet& sheet, std::string_view text, const Predicate& applies) {
  doubt_where(sheet, text, applies);
  for (Figure& figure : sheet.result.figures) {
    if (applies(figure)) figure.truth = Truth::anywhere;
  }
}

bool any_figure(const Figure& /*figure*/) { return true; }

/// The others have no value until the record holds all that they need.
bool is_an_extreme(const Figure& figure) { return figure.truth != Truth::anywhere; }

bool follows_stiffness(const Figure& figure) {
  return std::ranges::any_of(std::array{"peak", "true_peak", "hic", "clip", "srs", "min", "max", "dynamic_",
                                        "residual_", "nij", "neck_", "chest_", "vc", "femur_"},
                             [&](const char* stem) { return figure.key.starts_with(stem); });
}

/// Of a vector, or of a load cell's force.
Samples magnitude_of(const Recording& recording) {
  const std::vector<Samples> components = recording.zeroed();
  return resultant_of(std::span(components).first(std::min<std::size_t>(3, components.size())));
}

/// Where the pulse starts, if much of it comes before the samples that count.
std::optional<std::size_t> early_onset(std::vector<Samples> components, const Recording& recording) {
  for (Samples& values : components) {
    const double level = values.front();
    for (double& value : values) value -= level;
  }
  const Samples swing = resultant_of(components);
  const std::span<const double> before = std::span(swing).first(recording.first() + 1);
  const double most = std::ranges::max(before);
  Samples jitter(recording.first());
  for (std::size_t i = 0; i < jitter.size(); ++i) jitter[i] = std::abs(swing[i + 1] - swing[i]);
  std::ranges::sort(jitter);
  // A channel that holds only noise has as much of it before contact as after.
  const double noise = jitter.size() < 50 ? 0 : 20 * jitter[jitter.size() / 2];
  if (most <= std::max(0.2 * peak(recording.cut(swing)).value, noise)) return {};
  auto onset = static_cast<std::size_t>(first_reaching(before, 0.05 * most).value_or(0));
  while (onset > 0 && swing[onset - 1] < swing[onset]) --onset;
  return onset;
}

void check_start(const Recording& recording, Sheet& sheet) {
  if (recording.first() == 0 || recording.options().contact) return;
  const std::optional<std::size_t> onset = early_onset(recording.zeroed(), recording);
  if (!onset) return;
  const std::string doubt = fmt::format(
      "the pulse starts near {0:g} s, and only what follows 0 s counts. Give --contact={0:g}, or "
      "--contact=0 to leave that part out.",
      recording.channel().time(*onset));
  doubt_where(sheet, doubt, any_figure);
  // It also explains any bias that the pulse has been taken for.
  sheet.result.warnings.insert(sheet.result.warnings.begin(), doubt);
}

/// Among the components that are more than slight.
double last_peak_time(const Recording& recording) {
  const double least = slight_share * peak(recording.cut(magnitude_of(recording))).value;
  double last = recording.window().from;
  for (const Samples& values : recording.zeroed()) {
    const Reading own = peak(recording.cut(values));
    if (std::abs(own.value) > least) last = std::max(last, own.window.to);
  }
  return last;
}

void check_end(const Recording& recording, Sheet& sheet) {
  const std::string remedy = recording.last() + 1 < recording.channel().size() ? "Give a later --until."
                             : recording.is_simulated()                        ? "Run for longer."
                                                                               : "Use a longer record.";
  const double end = recording.window().to;
  if (is_a_load(recording.channel())) {
    if (ends_under_load(recording))
      doubt_where(sheet, fmt::format("the record ends in mid impact, at {:g} s. {}", end, remedy),
                  is_an_extreme);
  } else if (const std::optional<double> since = still_moving_since(recording)) {
    // BrIC's window is the whole record, but it is made of the axes' peaks.
    const auto is_late = [&](const Figure& figure) {
      return is_an_extreme(figure) &&
             (figure.key == "bric" ? last_peak_time(recording) : figure.window->to) >= *since;
    };
    doubt_where(sheet, fmt::format("it is still changing as the record ends, at {:g} s. {}", end, remedy),
                is_late);
  }
}

void check_later_peak(const Recording& recording, Sheet& sheet) {
  const Channel& channel = recording.channel();
  if (!channel.later_peak || recording.last() + 1 < channel.size()) return;
  const Samples magnitude = magnitude_of(recording);
  const Samples means = moving_mean(
      magnitude, std::min(samples_in(recording.whole(magnitude), LaterPeak::window), channel.size()));
  const double slight = channel.quantity == Quantity::acceleration ? run_out_level : 1e-6;
  if (channel.later_peak->value <= std::max((1 + slight_share) * std::ranges::max(means), slight)) return;
  doubt_where(
      sheet,
      fmt::format("the run ends before its greatest reading: a trial beyond its end gives more at {:.3g} s. "
                  "Run for longer.",
                  channel.later_peak->time),
      is_an_extreme);
}

void check_lost_axes(const Channel& channel, Sheet& sheet) {
  // The figures with a sign are those of one axis.
  const auto needs_all_axes = [](const Figure& figure) { return !figure.is_signed; };
  if (channel.lost_axes.empty() || std::ranges::none_of(sheet.result.figures, needs_all_axes)) return;
  const std::string doubt = fmt::format(
      "its {} could not be read, and counts as zero. Mend that in the file, or set limits on single axes.",
      fmt::join(channel.lost_axes, " and "));
  doubt_where(sheet, doubt, needs_all_axes);
  sheet.warn(doubt);
}

void check_stiffness(const Recording& recording, Sheet& sheet) {
  const std::optional<AutomaticImpact>& impact = recording.channel().automatic_impact;
  if (!impact || impact->size <= slight_share * peak(recording.cut(magnitude_of(recording))).value) return;
  unsettle_where(
      sheet,
      fmt::format("it rests on an automatic stiffness, which follows integrator.accuracy and not the "
                  "materials: {}",
                  impact->where),
      follows_stiffness);
}

}  // namespace

void add_doubts(const Recording& recording, Sheet& sheet) {
  const Channel& channel = recording.channel();
  check_start(recording, sheet);
  check_end(recording, sheet);
  check_later_peak(recording, sheet);
  check_lost_axes(channel, sheet);
  check_stiffness(recording, sheet);
  if (!channel.doubt.empty()) unsettle_where(sheet, channel.doubt, any_figure);
}

}  // namespace jounce::analysis
