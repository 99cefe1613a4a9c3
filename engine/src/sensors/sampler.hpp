// The anti-aliasing filter: it convolves a signal in continuous time with a symmetric low-pass kernel.
//
// Between two samples the kernel is a polynomial, so all that it needs of the signal there is a few moments.
// A step adds to them exactly, however short or long it is.
#pragma once

#include <array>
#include <cstdint>

#include "dense_output.hpp"
#include "sample_store.hpp"

namespace jounce::detail {

class Sampler {
 public:
  /// The kernel reaches this many intervals to each side.
  static constexpr std::int64_t reach = 8;
  /// Integrals over one interval against the Legendre polynomials, with time counted in intervals.
  using Moments = std::array<double, 6>;

  /// Arcs follow each other without a gap from time 0.
  void add(const Arc& arc, double rate);
  /// Ends the signal, whose last value is `last`, and makes the samples that are missing from `count`.
  void finish(std::size_t count, double last);

  SampleStore<double> samples;

 private:
  friend class SensorCheckpoint;
  friend class StoredState;
  void integrate(const Arc& arc, double from, double to);
  void close_interval();
  void make_sample();
  [[nodiscard]] Moments interval(std::int64_t number) const;

  std::array<Moments, 2 * reach> recent_{};
  Moments open_{};
  std::int64_t closed_ = 0;
  double reached_ = 0;
};

}  // namespace jounce::detail
