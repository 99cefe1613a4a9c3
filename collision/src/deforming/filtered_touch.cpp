// A floating-point filter: it decides the cases that it can prove, and passes the rest to the exact test.
// Each polynomial is in Bernstein form, so over an interval it lies between its least and greatest
// coefficients.
//
// The bound on rounding: a coefficient is a sum of products of differences of the input. If no term passes
// through more than n roundings, the sum is off by at most n u / (1 - n u) times the sum of the terms' sizes,
// with u = 2^-53. `size` bounds that sum,
// and halving or evaluating only takes weighted means, which keep the bound. For the cubic, n is 12 to make
// it, and then either 3 for each of 12 halvings or 6 to evaluate it. That is 48; the bound allows 64, which
// also covers the rounding of `size` itself. Underflow adds less than `underflow_error`.
#include <algorithm>
#include <cmath>

#include "touch.hpp"

namespace jounce::collision::detail::deforming {
namespace {

constexpr double shortest_stretch = 0x1p-12;
constexpr double relative_error = 64 * 0x1p-53;
/// Up to this, no product of three overflows, and none magnifies an underflow beyond the next.
constexpr double largest_difference = 1e90;
constexpr double underflow_error = 1e-200;

template <std::size_t count>
struct Bernstein {
  std::array<double, count> values;
  double size;

  /// 0 if rounding leaves it in doubt.
  [[nodiscard]] int sign_of(double value) const {
    const double error = relative_error * size + underflow_error;
    return static_cast<int>(value > error) - static_cast<int>(value < -error);
  }
  /// 0 unless it surely has one sign throughout.
  [[nodiscard]] int sign() const {
    int sum = 0;
    for (const double value : values) sum += sign_of(value);
    return sum / static_cast<int>(count);
  }
  [[nodiscard]] int sign_at(double time) const {
    std::array<double, count> row = values;
    for (std::size_t last = count - 1; last > 0; --last) {
      for (std::size_t i = 0; i < last; ++i) row[i] = (1 - time) * row[i] + time * row[i + 1];
    }
    return sign_of(row[0]);
  }
  /// Keeps the later half, by de Casteljau's rule.
  void split_off(Bernstein& earlier) {
    earlier.size = size;
    earlier.values[0] = values[0];
    for (std::size_t level = 1; level < count; ++level) {
      for (std::size_t i = 0; i + level < count; ++i) values[i] = 0.5 * (values[i] + values[i + 1]);
      earlier.values[level] = values[0];
    }
  }
};

using Linear = Bernstein<2>;
using Quadratic = Bernstein<3>;
using Cubic = Bernstein<4>;
using MovingVector = std::array<Linear, 3>;

MovingVector moving_vector(const Difference& difference, const Points& start, const Points& end) {
  MovingVector vector;
  for (int axis = 0; axis < 3; ++axis) {
    const double first = start[difference.to][axis] - start[difference.from][axis];
    const double last = end[difference.to][axis] - end[difference.from][axis];
    vector[axis] = {{first, last}, std::max(std::abs(first), std::abs(last))};
  }
  return vector;
}

Quadratic cross_along(std::size_t axis, const MovingVector& a, const MovingVector& b) {
  const std::size_t x = (axis + 1) % 3;
  const std::size_t y = (axis + 2) % 3;
  const auto term = [&](std::size_t i, std::size_t j) {
    return a[x].values[i] * b[y].values[j] - a[y].values[i] * b[x].values[j];
  };
  return {{term(0, 0), 0.5 * (term(0, 1) + term(1, 0)), term(1, 1)},
          a[x].size * b[y].size + a[y].size * b[x].size};
}

Cubic triple_product(const MovingVector& a, const MovingVector& b, const MovingVector& c) {
  Cubic sum{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto [q, size] = cross_along(axis, a, b);
    const auto [first, last] = c[axis].values;
    sum.values[0] += q[0] * first;
    sum.values[1] += 2 * q[1] * first + q[0] * last;
    sum.values[2] += 2 * q[1] * last + q[2] * first;
    sum.values[3] += q[2] * last;
    sum.size += size * c[axis].size;
  }
  sum.values[1] /= 3;
  sum.values[2] /= 3;
  return sum;
}

/// The polygon over a stretch of time.
struct Stretch {
  Cubic volume;
  std::array<MovingVector, 4> corners;
  std::array<std::array<Quadratic, 3>, 4> turns;

  void split_off(Stretch& earlier) {
    volume.split_off(earlier.volume);
    for (std::size_t i = 0; i < 4; ++i) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        corners[i][axis].split_off(earlier.corners[i][axis]);
        turns[i][axis].split_off(earlier.turns[i][axis]);
      }
    }
  }

  /// As seen along some axis, throughout.
  enum class Origin : std::uint8_t { outside, inside, in_doubt };
  [[nodiscard]] Origin origin() const {
    Origin found = Origin::in_doubt;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      int least = 1;
      int most = -1;
      int sides = 0;
      for (std::size_t i = 0; i < 4; ++i) {
        const int sign = turns[i][axis].sign();
        least = std::min(least, sign);
        most = std::max(most, sign);
        sides += corners[i][axis].sign();
      }
      if (most - least == 2 || std::abs(sides) == 4) return Origin::outside;
      if (most * least == 1) found = Origin::inside;
    }
    return found;
  }

  /// By Descartes' rule of signs.
  [[nodiscard]] bool crosses_once() const {
    const auto sign = [&](std::size_t i) { return volume.sign_of(volume.values[i]); };
    return sign(0) * sign(3) < 0 && (sign(1) == sign(0) || sign(2) == sign(3));
  }
};

struct Verdict {
  bool is_sure = true;
  std::optional<double> time = {};
};

struct Filter {
  Cubic volume;  ///< Over the whole time.
  double before;

  [[nodiscard]] Verdict only_root(double time, double length, int sign_before) const {
    for (double stride = length / 2; stride >= time_step; stride /= 2) {
      const int sign = volume.sign_at(time + stride);
      if (sign == 0) return {false};
      time += sign == sign_before ? stride : 0;
    }
    return {true, time};
  }

  /// Overwrites `stretch`.
  Verdict search(Stretch& stretch, double time, double length) const {
    if (time >= before || stretch.volume.sign() != 0) return {};
    const Stretch::Origin origin = stretch.origin();
    if (origin == Stretch::Origin::outside) return {};
    if (origin == Stretch::Origin::inside && stretch.crosses_once())
      return only_root(time, length, stretch.volume.values[0] > 0 ? 1 : -1);
    if (length <= shortest_stretch) return {false};
    Stretch earlier;
    stretch.split_off(earlier);
    const Verdict first = search(earlier, time, length / 2);
    return first.time || !first.is_sure ? first : search(stretch, time + length / 2, length / 2);
  }
};

/// Whether one feature stays beyond the other along an axis. Rounding keeps the sign of a difference.
bool stay_apart(const std::array<MovingVector, 4>& corners) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    double least = corners[0][axis].values[0];
    double most = least;
    for (const MovingVector& corner : corners) {
      least = std::min(least, std::min(corner[axis].values[0], corner[axis].values[1]));
      most = std::max(most, std::max(corner[axis].values[0], corner[axis].values[1]));
    }
    if (least > 0 || most < 0) return true;
  }
  return false;
}

Verdict filtered_touch(const Pairing& pairing, const Points& start, const Points& end, double before) {
  Stretch whole;
  for (std::size_t i = 0; i < 4; ++i) whole.corners[i] = moving_vector(pairing.corners[i], start, end);
  if (stay_apart(whole.corners)) return {};
  for (const MovingVector& corner : whole.corners) {
    if (corner[0].size + corner[1].size + corner[2].size > largest_difference) return {false};
  }
  // Sides in place of further corners give the same polynomials, with less to cancel.
  std::array<MovingVector, 4> sides;
  for (std::size_t i = 0; i < 4; ++i) sides[i] = moving_vector(pairing.sides[i], start, end);
  whole.volume = triple_product(sides[0], sides[1], whole.corners[0]);
  if (whole.volume.sign() != 0) return {};
  for (std::size_t i = 0; i < 4; ++i) {
    for (std::size_t axis = 0; axis < 3; ++axis)
      whole.turns[i][axis] = cross_along(axis, whole.corners[i], sides[i]);
  }
  return Filter{whole.volume, before}.search(whole, 0, 1);
}

}  // namespace

std::optional<double> first_touch(const Pairing& pairing, const Points& start, const Points& end,
                                  double before) {
  const Verdict verdict = filtered_touch(pairing, start, end, before);
  return verdict.is_sure ? verdict.time : exact_first_touch(pairing, start, end);
}

}  // namespace jounce::collision::detail::deforming
