// Which of many moving shapes will touch soon, found on other threads while the caller goes on.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "jounce/collision/impact.hpp"

namespace jounce::collision {

struct MovingShape {
  Shape shape;
  SteadyMotion motion = {};
};

struct PredictedImpact {
  std::array<std::uint32_t, 2> shapes{0, 0};  ///< A and B, by their place in the list; the lower is first.
  Impact impact = {};
};

struct PredictionOptions {
  int threads = 0;  ///< 0 means one for each core. The answer is the same on any number.
  ImpactOptions search = {};
};

/// A search under way. Any number of threads may call one. Dropping it cancels the search.
class Prediction {
 public:
  /// Returns at once, and keeps its own list. Throws InputError for a bad look-ahead [s] or option.
  Prediction(std::vector<MovingShape> shapes, double look_ahead, const PredictionOptions& options = {});
  ~Prediction();
  /// One that was moved from acts as if cancelled.
  Prediction(Prediction&& other) noexcept;
  Prediction& operator=(Prediction&& other) noexcept;
  Prediction(const Prediction&) = delete;
  Prediction& operator=(const Prediction&) = delete;

  /// Whether get() would return or throw without waiting. Waits up to `seconds` for that.
  [[nodiscard]] bool is_ready(double seconds = 0) const;

  /// Waits, and gives the first_impact() of each pair that has one, earliest first and then by `shapes`.
  /// Nothing bounces, so later ones may never happen. Throws InputError for a bad motion, RunError once
  /// cancelled, and whatever else the search threw.
  [[nodiscard]] std::vector<PredictedImpact> get() const;

  /// Tells the threads to stop, and does not wait for them. An answer that is ready is kept.
  void cancel();

 private:
  struct Search;
  std::unique_ptr<Search> search_;
};

}  // namespace jounce::collision
