// Vectors of lanes, for wide_kernel.cpp. Highway includes this once for each instruction set, so the
// guard toggles.
#if defined(JOUNCE_WIDE_MATH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef JOUNCE_WIDE_MATH_INL
#undef JOUNCE_WIDE_MATH_INL
#else
#define JOUNCE_WIDE_MATH_INL
#endif

#include <hwy/highway.h>

#include "jounce/contact/detail/columns.hpp"
#include "jounce/dynamics/detail/body_row.hpp"

HWY_BEFORE_NAMESPACE();
namespace jounce::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, lanes>;
using Wide = hn::Vec<Tag>;
using WideMask = hn::Mask<Tag>;
inline constexpr Index width = hn::MaxLanes(Tag());

HWY_INLINE Wide all(double value) { return hn::Set(Tag(), value); }
HWY_INLINE Wide load(const double* from) { return hn::Load(Tag(), from); }
HWY_INLINE void store(Wide value, double* to) { hn::Store(value, Tag(), to); }
HWY_INLINE Wide operator-(Wide a) { return hn::Neg(a); }
HWY_INLINE Wide abs(Wide a) { return hn::Abs(a); }
HWY_INLINE Wide sqrt(Wide a) { return hn::Sqrt(a); }
HWY_INLINE Wide min(Wide a, Wide b) { return hn::Min(a, b); }
HWY_INLINE Wide max(Wide a, Wide b) { return hn::Max(a, b); }
HWY_INLINE Wide mul_add(Wide a, Wide b, Wide c) { return hn::MulAdd(a, b, c); }
HWY_INLINE Wide mul_sub(Wide a, Wide b, Wide c) { return hn::MulSub(a, b, c); }
HWY_INLINE Wide neg_mul_add(Wide a, Wide b, Wide c) { return hn::NegMulAdd(a, b, c); }
HWY_INLINE Wide either(WideMask where, Wide yes, Wide no) { return hn::IfThenElse(where, yes, no); }
HWY_INLINE Wide only_if(WideMask where, Wide value) { return hn::IfThenElseZero(where, value); }
HWY_INLINE Wide zero() { return all(0); }
HWY_INLINE Wide positive(Wide x) { return max(x, zero()); }
/// Keeps a divisor off zero.
HWY_INLINE Wide nonzero(Wide x) { return max(x, all(1e-150)); }

struct Wide3 {
  Wide x, y, z;
};

HWY_INLINE Wide3 operator+(const Wide3& a, const Wide3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
HWY_INLINE Wide3 operator-(const Wide3& a, const Wide3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
HWY_INLINE Wide3 operator-(const Wide3& a) { return {-a.x, -a.y, -a.z}; }
HWY_INLINE Wide3 operator*(Wide s, const Wide3& a) { return {s * a.x, s * a.y, s * a.z}; }
HWY_INLINE Wide3 zero3() { return {zero(), zero(), zero()}; }

/// base + s a
HWY_INLINE Wide3 plus_scaled(const Wide3& base, Wide s, const Wide3& a) {
  return {mul_add(s, a.x, base.x), mul_add(s, a.y, base.y), mul_add(s, a.z, base.z)};
}
/// base - s a
HWY_INLINE Wide3 less_scaled(const Wide3& base, Wide s, const Wide3& a) {
  return {neg_mul_add(s, a.x, base.x), neg_mul_add(s, a.y, base.y), neg_mul_add(s, a.z, base.z)};
}
HWY_INLINE Wide dot(const Wide3& a, const Wide3& b) {
  return mul_add(a.x, b.x, mul_add(a.y, b.y, a.z * b.z));
}
/// base - a . b
HWY_INLINE Wide less_dot(Wide base, const Wide3& a, const Wide3& b) {
  return neg_mul_add(a.x, b.x, neg_mul_add(a.y, b.y, neg_mul_add(a.z, b.z, base)));
}
HWY_INLINE Wide3 cross(const Wide3& a, const Wide3& b) {
  return {mul_sub(a.y, b.z, a.z * b.y), mul_sub(a.z, b.x, a.x * b.z), mul_sub(a.x, b.y, a.y * b.x)};
}
/// base + a x b
HWY_INLINE Wide3 plus_cross(const Wide3& base, const Wide3& a, const Wide3& b) {
  return {mul_add(a.y, b.z, neg_mul_add(a.z, b.y, base.x)), mul_add(a.z, b.x, neg_mul_add(a.x, b.z, base.y)),
          mul_add(a.x, b.y, neg_mul_add(a.y, b.x, base.z))};
}
HWY_INLINE Wide3 tangential(const Wide3& a, const Wide3& normal) {
  return less_scaled(a, dot(a, normal), normal);
}

/// A quaternion of nearly unit length, as they are within a step.
struct WideTurn {
  Wide3 axis;
  Wide w;
  Wide3 doubled;  ///< 2 axis / length^2

  HWY_INLINE static WideTurn from(const Wide3& axis, Wide w) {
    const Wide length2 = mul_add(w, w, dot(axis, axis));
    return {axis, w, neg_mul_add(all(2), length2, all(4)) * axis};
  }
  [[nodiscard]] HWY_INLINE Wide3 to_world(const Wide3& v) const {
    const Wide3 t = cross(doubled, v);
    return plus_cross(plus_scaled(v, w, t), axis, t);
  }
  [[nodiscard]] HWY_INLINE Wide3 to_body(const Wide3& v) const {
    const Wide3 t = cross(doubled, v);
    return plus_cross(less_scaled(v, w, t), axis, t);
  }
};

/// One vector's worth of lanes in a block's columns.
template <class Number>
struct Columns {
  Number* first;

  [[nodiscard]] HWY_INLINE Columns from(Index column) const { return {first + std::size_t{column} * lanes}; }
  [[nodiscard]] HWY_INLINE Wide get(Index column) const { return load(from(column).first); }
  [[nodiscard]] HWY_INLINE Wide3 get3(Index column) const {
    return {get(column), get(column + 1), get(column + 2)};
  }
  HWY_INLINE void set(Index column, Wide value) const { store(value, from(column).first); }
  HWY_INLINE void set3(Index column, const Wide3& value) const {
    set(column, value.x);
    set(column + 1, value.y);
    set(column + 2, value.z);
  }
};

// Rows become columns, and back, two numbers at a time: loads of pairs and one interleave are much
// quicker than a hardware gather.
using Rows = std::array<const double*, width>;
using Sums = std::array<double*, width>;

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE void gather_two(const Rows& rows, std::size_t at, Wide& first, Wide& second) {
  first = all(rows[0][at]);
  second = all(rows[0][at + 1]);
}

HWY_INLINE void add_two(Wide first, Wide second, const Sums& rows, std::size_t at) {
  rows[0][at] += hn::GetLane(first);
  rows[0][at + 1] += hn::GetLane(second);
}
#else
/// The pairs at `at` of every second row.
template <class D>
HWY_INLINE hn::Vec<D> load_pairs(D tag, const double* const* rows, std::size_t at) {
  if constexpr (hn::MaxLanes(D()) == 2) {
    return hn::LoadU(tag, rows[0] + at);
  } else {
    const hn::Half<D> half;
    return hn::Combine(tag, load_pairs(half, rows + hn::MaxLanes(half), at), load_pairs(half, rows, at));
  }
}

/// One row at a time, since lanes may share a row.
template <class D>
HWY_INLINE void add_pairs(D tag, hn::Vec<D> even, hn::Vec<D> odd, double* const* rows, std::size_t at) {
  if constexpr (hn::MaxLanes(D()) == 2) {
    hn::Store(hn::Load(tag, rows[0] + at) + even, tag, rows[0] + at);
    hn::Store(hn::Load(tag, rows[1] + at) + odd, tag, rows[1] + at);
  } else {
    const hn::Half<D> half;
    add_pairs(half, hn::LowerHalf(half, even), hn::LowerHalf(half, odd), rows, at);
    add_pairs(half, hn::UpperHalf(half, even), hn::UpperHalf(half, odd), rows + hn::MaxLanes(half), at);
  }
}

HWY_INLINE void gather_two(const Rows& rows, std::size_t at, Wide& first, Wide& second) {
  const Wide even = load_pairs(Tag(), rows.data(), at);
  const Wide odd = load_pairs(Tag(), rows.data() + 1, at);
  first = hn::InterleaveLower(Tag(), even, odd);
  second = hn::InterleaveUpper(Tag(), even, odd);
}

HWY_INLINE void add_two(Wide first, Wide second, const Sums& rows, std::size_t at) {
  add_pairs(Tag(), hn::InterleaveLower(Tag(), first, second), hn::InterleaveUpper(Tag(), first, second),
            rows.data(), at);
}
#endif

/// The rows of one body for each lane.
struct WideBody {
  Rows rows;
  Wide3 position, velocity, spin;
  Wide damping_cap;

  HWY_INLINE WideBody(const double* state, const Index* bodies) {
    for (Index i = 0; i < width; ++i) rows[i] = state + bodies[i] * row::size;
    static_assert(row::position == 0 && row::velocity == 3 && row::spin == 6 && row::damping_cap == 9);
    gather_two(rows, 0, position.x, position.y);
    gather_two(rows, 2, position.z, velocity.x);
    gather_two(rows, 4, velocity.y, velocity.z);
    gather_two(rows, 6, spin.x, spin.y);
    gather_two(rows, 8, spin.z, damping_cap);
  }

  [[nodiscard]] HWY_INLINE WideTurn turn() const {
    Wide3 axis;
    Wide w;
    gather_two(rows, row::orientation, axis.x, axis.y);
    gather_two(rows, row::orientation + 2, axis.z, w);
    return WideTurn::from(axis, w);
  }
};

HWY_INLINE void add_wrench(const Wide3& force, const Wide3& torque, double* wrenches,
                           const Index* row_numbers) {
  Sums rows;
  for (Index i = 0; i < width; ++i) rows[i] = wrenches + row_numbers[i] * wrench_numbers;
  add_two(force.x, force.y, rows, 0);
  add_two(force.z, torque.x, rows, 2);
  add_two(torque.y, torque.z, rows, 4);
}

}  // namespace jounce::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
