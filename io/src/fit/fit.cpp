#include "jounce/io/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "../channels/channel_choice.hpp"
#include "../channels/stated_mounts.hpp"
#include "../scenario/includes.hpp"
#include "jounce/core/detail/parallel.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/io/scenario_file.hpp"
#include "least_squares.hpp"
#include "trial.hpp"

namespace jounce::io {
namespace {

using Eigen::VectorXd;
using jounce::detail::in_quotes;

/// A key has no effect if its whole range would change the residuals by less.
constexpr double least_effect = 1e-4;

/// A range over more than a factor of twenty is searched by its logarithm.
bool is_logarithmic(const Varied& key) { return key.low > 0 && key.high > 20 * key.low; }

double value_at(const Varied& key, double share) {
  if (share <= 0 || share >= 1) return share <= 0 ? key.low : key.high;
  return is_logarithmic(key) ? key.low * std::pow(key.high / key.low, share)
                             : std::lerp(key.low, key.high, share);
}

double share_at(const Varied& key, double value) {
  value = std::clamp(value, key.low, key.high);
  return is_logarithmic(key) ? std::log(value / key.low) / std::log(key.high / key.low)
                             : (value - key.low) / (key.high - key.low);
}

void check_fit(const FitRequest& request, const ChannelFile* test) {
  if (request.varied.empty()) throw InputError("there is nothing to vary. Give --vary KEY=LOW:HIGH.");
  if (test == nullptr && request.targets.empty())
    throw InputError("there is nothing to match. Give a test with --against, or a figure with --target.");
  for (const Varied& key : request.varied) {
    if (key.key == "duration")
      throw InputError(key.key, "it cannot be fitted, since it sets what is matched. Remove it.");
    if (!(key.low < key.high && std::isfinite(key.high - key.low)))
      throw InputError(key.key, "its bounds make no range. Write the lower one first, as in 0.2:0.9.");
    if (std::ranges::count(request.varied, key.key, &Varied::key) > 1)
      throw InputError(key.key, "it is varied twice. Remove one.");
  }
}

class Fitter {
 public:
  Fitter(const std::filesystem::path& file, const FitRequest& request, const ChannelFile* test)
      : file_(file), request_(request), test_(test), workers_(request.threads) {}

  Fit fit() {
    const VectorXd start = stated_place();
    const VectorXd at_start = residuals_of(run_at(start));
    least_ = at_start.norm();
    LeastSquares best =
        least_squares([&](const std::vector<VectorXd>& places) { return run_all(places); }, start, at_start);
    // What has no effect stays as it was.
    best.place = (best.slopes.array() < least_effect).select(start, best.place);
    Fit result{.keys = {}, .start_residual = at_start.norm(), .runs = runs_ + 2};
    const ChannelFile last = run_at(best.place);
    result.residual = residuals_of(last).norm();
    for (const auto& [ours, theirs] : pairs_in(last))
      result.comparisons.push_back(
          analysis::compare(*ours, *theirs, request_.matching.options, request_.matching.alignment));
    for (const FitTarget& target : request_.targets) result.achieved.push_back(figure_of(target, last));
    for (Eigen::Index i = 0; const Varied& key : request_.varied) {
      const bool has_effect = best.slopes[i] >= least_effect;
      result.keys.push_back({key.key, value_at(key, start[i]), rounded(key, best.place[i]),
                             has_effect && (best.place[i] < 1e-3 || best.place[i] > 1 - 1e-3), has_effect});
      ++i;
    }
    add_warnings(result);
    result.scenario = fmt::format("// Fitted to a residual of {:.3g}.\n", result.residual) +
                      to_json(scenario_at(best.place));
    return result;
  }

 private:
  [[nodiscard]] const std::string* text() const { return request_.text ? &*request_.text : nullptr; }

  static double rounded(const Varied& key, double share) {
    return std::stod(fmt::format("{:.7g}", value_at(key, share)));
  }

  /// Where the scenario has its keys, or the middle for one that it leaves out.
  [[nodiscard]] VectorXd stated_place() const {
    std::vector<Json> stated(request_.varied.size());
    std::vector<Override> overrides = read_overrides(request_.overrides);
    for (std::size_t i = 0; const Varied& key : request_.varied)
      overrides.push_back({read_key(key.key), key.low, "--vary " + in_quotes(key.key), &stated[i++]});
    const Assembly assembly(file_, overrides, true, text());
    VectorXd place(std::ssize(stated));
    for (std::size_t i = 0; i < stated.size(); ++i)
      place[static_cast<Eigen::Index>(i)] =
          stated[i].is_number() ? share_at(request_.varied[i], stated[i]) : 0.5;
    return place;
  }

  [[nodiscard]] std::vector<std::string> assignments(const VectorXd& place) const {
    std::vector<std::string> all = request_.overrides;
    for (Eigen::Index i = 0; const Varied& key : request_.varied)
      all.push_back(fmt::format("{}={}", key.key, rounded(key, place[i++])));
    return all;
  }

  [[nodiscard]] Scenario scenario_at(const VectorXd& place) const {
    return Assembly(file_, read_overrides(assignments(place)), true, text()).read();
  }

  [[nodiscard]] ChannelFile run_at(const VectorXd& place) const {
    return run_trial(request_.text ? model_from_json(*request_.text, file_.parent_path(), assignments(place))
                                   : load_model(file_, assignments(place)));
  }

  [[nodiscard]] std::vector<ChannelPair> pairs_in(const ChannelFile& run) const {
    if (test_ == nullptr) return {};
    return paired_channels(chosen_channels(run, request_.matching.channels), *test_, request_.matching,
                           "--test-channel");
  }

  [[nodiscard]] double figure_of(const FitTarget& target, const ChannelFile& run) const {
    const analysis::Figure figure =
        analysis::judge({target.channel, target.criterion, {}, target.value, target.cfc},
                        channel_named(run, target.channel), request_.matching.options)
            .figure;
    if (!figure.value)
      throw InputError(fmt::format("the run gives no {} of {}: {}", target.criterion,
                                   in_quotes(target.channel), figure.reason));
    // As for a limit, a sign that is only a direction does not count.
    const bool has_sign =
        target.criterion == "min" || target.criterion == "max" || target.criterion == "last";
    return has_sign ? *figure.value : std::abs(*figure.value);
  }

  /// Over the test's own size, so that channels in any units count alike.
  void add_differences(const analysis::Comparison& curves, std::vector<double>& out) const {
    const std::size_t first = out.size();
    double squares = 0;
    for (const analysis::ComparedComponent& part : curves.components) {
      const bool is_wanted =
          request_.components.empty()
              ? part.name != "resultant" && std::ranges::min(part.measured) < std::ranges::max(part.measured)
              : std::ranges::count(request_.components, part.name) > 0;
      for (std::size_t i = 0; is_wanted && i < part.measured.size(); ++i) {
        out.push_back(part.simulated[i] - part.measured[i]);
        squares += part.measured[i] * part.measured[i];
      }
    }
    if (!(squares > 0))
      throw InputError(
          fmt::format("the test's {} has no curve to match. Check --test-channel and --component.",
                      in_quotes(curves.measured)));
    for (double& difference : std::span(out).subspan(first)) difference /= std::sqrt(squares);
  }

  [[nodiscard]] VectorXd residuals_of(const ChannelFile& run) const {
    std::vector<double> all;
    const std::vector<ChannelPair> pairs = pairs_in(run);
    for (const auto& [ours, theirs] : pairs)
      add_differences(
          analysis::overlay(*ours, *theirs, request_.matching.options, request_.matching.alignment), all);
    for (const FitTarget& target : request_.targets)
      all.push_back((figure_of(target, run) - target.value) /
                    (target.value != 0 ? std::abs(target.value) : 1));
    return VectorXd::Map(all.data(), std::ssize(all)) / std::sqrt(pairs.size() + request_.targets.size());
  }

  std::vector<VectorXd> run_all(const std::vector<VectorXd>& places) {
    std::vector<VectorXd> found(places.size());
    std::vector<std::string> failures(places.size());
    // The pool shares no fewer than four chunks.
    workers_.parallel_for(std::max<std::size_t>(places.size(), 4), 1,
                          [&](const jounce::detail::Chunk& chunk) {
                            try {
                              if (chunk.index < places.size())
                                found[chunk.index] = residuals_of(run_at(places[chunk.index]));
                            } catch (const Error& error) {
                              failures[chunk.index] = error.what();
                            }
                          });
    for (std::size_t i = 0; i < places.size(); ++i, ++runs_) {
      if (failures[i].empty()) least_ = std::min(least_, found[i].norm());
      if (!failures[i].empty()) failures_.push_back(failures[i]);
    }
    if (request_.progress) request_.progress(runs_, least_);
    return found;
  }

  void add_warnings(Fit& result) const {
    for (const FittedKey& key : result.keys) {
      if (!key.has_effect)
        result.warnings.push_back(
            fmt::format("{} has no effect on what is matched, so it is left as it was. Remove it, or match "
                        "something that it changes.",
                        in_quotes(key.key)));
      if (key.is_on_bound)
        result.warnings.push_back(fmt::format(
            "{} ends on its bound, at {:g}. Widen the range, or look for what else is wrong in the model.",
            in_quotes(key.key), key.value));
    }
    if (result.residual > 0.5)
      result.warnings.push_back(fmt::format(
          "the fit misses by {:.0f}%. Check the units, the signs and the clock of what it is to match.",
          100 * result.residual));
    if (test_ == nullptr && request_.targets.size() < request_.varied.size())
      result.warnings.emplace_back(
          "there are more keys than targets, so other values fit as well. Add a target, or vary fewer.");
    if (!failures_.empty())
      result.warnings.push_back(fmt::format("{} of the runs failed, and were passed over. The first: {}",
                                            failures_.size(), failures_.front()));
    for (const analysis::Comparison& comparison : result.comparisons)
      result.warnings.insert(result.warnings.end(), comparison.warnings.begin(), comparison.warnings.end());
  }

  const std::filesystem::path& file_;
  const FitRequest& request_;
  const ChannelFile* test_;
  jounce::detail::Workers workers_;
  int runs_ = 0;
  double least_ = 0;
  std::vector<std::string> failures_;
};

}  // namespace

Fit fit(const std::filesystem::path& scenario, const FitRequest& request, const ChannelFile* test) {
  check_fit(request, test);
  return Fitter(scenario, request, test).fit();
}

std::string to_json(const Fit& fit, const FitRequest& request) {
  nlohmann::ordered_json out{
      {"residual", fit.residual}, {"start_residual", fit.start_residual}, {"runs", fit.runs}};
  for (const FittedKey& key : fit.keys)
    out["keys"][key.key] = {{"value", key.value},
                            {"start", key.start},
                            {"on_bound", key.is_on_bound},
                            {"has_effect", key.has_effect}};
  out["targets"] = out["ratings"] = nlohmann::ordered_json::object();
  for (std::size_t i = 0; const FitTarget& target : request.targets)
    out["targets"][target.channel + "." + target.criterion] = {{"target", target.value},
                                                               {"value", fit.achieved.at(i++)}};
  for (const analysis::Comparison& comparison : fit.comparisons) {
    for (const analysis::ComparedComponent& part : comparison.components) {
      if (part.rating) out["ratings"][comparison.simulated][part.name] = part.rating->overall;
    }
  }
  out["warnings"] = fit.warnings;
  return out.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

}  // namespace jounce::io
