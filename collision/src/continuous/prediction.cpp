#include "jounce/collision/prediction.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <future>

#include "../broad_phase/swept_pairs.hpp"
#include "approach.hpp"
#include "jounce/core/error.hpp"

namespace jounce::collision::detail::tracking {
namespace {

std::vector<PredictedImpact> find_impacts(std::vector<MovingShape> shapes, double look_ahead,
                                          const PredictionOptions& options, const std::atomic<bool>& stop) {
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    shapes[i].motion = checked_motion(fmt::format("shapes.{}", i).c_str(), shapes[i].motion);
  }
  const jounce::detail::Workers workers(options.threads);
  const std::vector<ShapePair> pairs = swept_pairs(shapes, look_ahead, workers, stop);
  const queries::SearchLimits limits{look_ahead, options.search.max_steps, {}, &stop};
  // A few pairs may be costly meshes, and are then worth a chunk each.
  const std::size_t grain = std::clamp<std::size_t>(pairs.size() / 256, 1, 64);
  std::vector<std::vector<PredictedImpact>> found(jounce::detail::chunk_count(pairs.size(), grain));
  workers.parallel_for(pairs.size(), grain, [&](const jounce::detail::Chunk& chunk) {
    for (std::size_t i = chunk.begin; i < chunk.end && !stop; ++i) {
      const MovingShape& a = shapes[pairs[i][0]];
      const MovingShape& b = shapes[pairs[i][1]];
      if (const auto impact = queries::find_impact(a.shape, a.motion, b.shape, b.motion, limits)) {
        found[chunk.index].push_back({pairs[i], *impact});
      }
    }
  });
  std::vector<PredictedImpact> impacts;
  for (const auto& own : found) impacts.insert(impacts.end(), own.begin(), own.end());
  std::ranges::sort(impacts, {},
                    [](const PredictedImpact& one) { return std::pair(one.impact.time, one.shapes); });
  return impacts;
}

}  // namespace
}  // namespace jounce::collision::detail::tracking

namespace jounce::collision {

struct Prediction::Search {
  std::atomic<bool> stop = false;
  /// Last, since destroying it waits for the thread, which reads `stop`.
  std::shared_future<std::vector<PredictedImpact>> answer;
};

Prediction::Prediction(std::vector<MovingShape> shapes, double look_ahead, const PredictionOptions& options)
    : search_(std::make_unique<Search>()) {
  constexpr int most_threads = 1024;
  detail::check_search("look_ahead", look_ahead, options.search);
  if (options.threads < 0 || options.threads > most_threads) {
    throw InputError("threads", fmt::format("found {}. Give 1 to {}, or 0 for one on each core.",
                                            options.threads, most_threads));
  }
  search_->answer = std::async(std::launch::async, detail::tracking::find_impacts, std::move(shapes),
                               look_ahead, options, std::cref(search_->stop));
}

Prediction::~Prediction() { cancel(); }

Prediction::Prediction(Prediction&& other) noexcept = default;

Prediction& Prediction::operator=(Prediction&& other) noexcept {
  if (this == &other) return *this;
  cancel();
  search_ = std::move(other.search_);
  return *this;
}

bool Prediction::is_ready(double seconds) const {
  if (!search_ || search_->stop) return true;
  // The clock counts nanoseconds in 64 bits.
  const std::chrono::duration<double> timeout(seconds > 0 ? std::min(seconds, 1e9) : 0);
  return search_->answer.wait_for(timeout) == std::future_status::ready;
}

std::vector<PredictedImpact> Prediction::get() const {
  if (search_ && !search_->stop) search_->answer.wait();
  if (!search_ || search_->stop) throw RunError("the prediction was cancelled, so it has no answer.");
  return search_->answer.get();
}

void Prediction::cancel() {
  if (!is_ready(0)) search_->stop = true;
}

}  // namespace jounce::collision
