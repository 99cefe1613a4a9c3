#include "progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace jounce::cli {

ProgressBar::ProgressBar(double duration) : duration_(duration), on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
  if (drawn_) (void)std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(double time) {
  if (!on_terminal_ || !(time > 0)) return;
  constexpr std::size_t width = 30;
  const double share = std::min(time / duration_, 1.0);
  const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  fmt::print(stderr, "\r[{:<{}}] {:3.0f}%  {:.3g} of {:g} s, about {:.0f} s left\x1b[K",
             std::string(static_cast<std::size_t>(share * width), '#'), width, 100 * share, time, duration_,
             elapsed * (1 - share) / share);
  drawn_ = true;
}

}  // namespace jounce::cli
