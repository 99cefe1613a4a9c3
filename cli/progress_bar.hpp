#pragma once

#include <chrono>

namespace jounce::cli {

/// Drawn on standard error if that is a terminal, and wiped at the end.
class ProgressBar {
 public:
  explicit ProgressBar(double duration);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(double time);

 private:
  double duration_;
  bool on_terminal_;
  bool drawn_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace jounce::cli
