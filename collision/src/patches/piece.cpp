#include "piece.hpp"

#include <algorithm>

namespace jounce::collision::detail::bezier {
namespace {

/// Bernstein's polynomials at one parameter, with two zeros before them for their differences.
using Basis = std::array<double, most_degree + 4>;
constexpr int lead = 2;

/// From the degree below.
void raise(Basis& basis, int degree, double t) {
  basis[lead + degree + 1] = 0;
  for (int i = lead + degree; i >= lead; --i) basis[i] = (1 - t) * basis[i] + t * basis[i - 1];
}

void fill(Basis& basis, int degree, double t) {
  basis[0] = basis[1] = basis[lead + 1] = 0;
  basis[lead] = 1;
  for (int d = 1; d <= degree; ++d) raise(basis, d, t);
}

struct Derivatives {
  Basis value;
  std::array<double, most_degree + 1> first;
  std::array<double, most_degree + 1> second;

  [[gnu::always_inline]] Derivatives(int degree, double t) {
    fill(value, std::max(degree - 2, 0), t);
    value[lead + degree] = 0;
    for (int i = 0; i <= degree; ++i)
      second[i] = degree * (degree - 1) * (value[i] - 2 * value[i + 1] + value[i + 2]);
    if (degree > 1) raise(value, degree - 1, t);
    for (int i = 0; i <= degree; ++i) first[i] = degree * (value[i + 1] - value[i + 2]);
    raise(value, degree, t);
  }
};

/// De Casteljau's construction, twice: the curve keeps only its part from `low` to `high`.
void trim(Vec4* curve, std::ptrdiff_t stride, int degree, double low, double high) {
  const auto at = [&](int i) -> Vec4& { return curve[i * stride]; };
  for (int level = 1; high < 1 && level <= degree; ++level) {
    for (int i = degree; i >= level; --i) at(i) = (1 - high) * at(i - 1) + high * at(i);
  }
  const double t = low > 0 ? low / high : 0;
  for (int level = 1; t > 0 && level <= degree; ++level) {
    for (int i = 0; i + level <= degree; ++i) at(i) = (1 - t) * at(i) + t * at(i + 1);
  }
}

[[gnu::always_inline]] inline Jet jet_of(const Vec4* next, int u_degree, int v_degree, const Vec2& uv) {
  const Derivatives down(u_degree, uv[0]);
  const Derivatives along(v_degree, uv[1]);
  Vec4 x = Vec4::Zero();
  Vec4 x_u = x;
  Vec4 x_v = x;
  Vec4 x_uu = x;
  Vec4 x_uv = x;
  Vec4 x_vv = x;
  for (int i = 0; i <= u_degree; ++i) {
    Vec4 row = Vec4::Zero();
    Vec4 row_v = row;
    Vec4 row_vv = row;
    for (int j = 0; j <= v_degree; ++j, ++next) {
      row += along.value[lead + j] * *next;
      row_v += along.first[j] * *next;
      row_vv += along.second[j] * *next;
    }
    x += down.value[lead + i] * row;
    x_u += down.first[i] * row;
    x_uu += down.second[i] * row;
    x_v += down.value[lead + i] * row_v;
    x_uv += down.first[i] * row_v;
    x_vv += down.value[lead + i] * row_vv;
  }
  const double inverse = 1 / x.w();
  const Vec3 s = inverse * x.head<3>();
  const Vec3 s_u = inverse * (x_u.head<3>() - x_u.w() * s);
  const Vec3 s_v = inverse * (x_v.head<3>() - x_v.w() * s);
  return {s,
          {s_u, s_v},
          {inverse * (x_uu.head<3>() - 2 * x_u.w() * s_u - x_uu.w() * s),
           inverse * (x_vv.head<3>() - 2 * x_v.w() * s_v - x_vv.w() * s)},
          inverse * (x_uv.head<3>() - x_u.w() * s_v - x_v.w() * s_u - x_uv.w() * s)};
}

}  // namespace

Mat3 Jet::shape_operator(const Vec3& normal) const {
  const Vec3 across = area() / area().squaredNorm();
  const Vec3 by_u = first[1].cross(across);
  const Vec3 by_v = across.cross(first[0]);
  const Mat3 twist = normal.dot(mixed) * by_u * by_v.transpose();
  const Mat3 sum = normal.dot(second[0]) * by_u * by_u.transpose() +
                   normal.dot(second[1]) * by_v * by_v.transpose() + 2 * twist;
  return -(sum + sum.transpose()) / 2;
}

Vec3 Jet::curvature(int axis) const {
  const double speed2 = first[axis].squaredNorm();
  return (second[axis] - second[axis].dot(first[axis]) / speed2 * first[axis]) / speed2;
}

Vec4 Piece::weighted_point(const Vec2& uv) const {
  Basis down;
  Basis along;
  fill(down, degrees[0], uv[0]);
  fill(along, degrees[1], uv[1]);
  Vec4 sum = Vec4::Zero();
  const Vec4* next = points.data();
  for (int i = 0; i <= degrees[0]; ++i) {
    Vec4 row = Vec4::Zero();
    for (int j = 0; j <= degrees[1]; ++j) row += along[lead + j] * *next++;
    sum += down[lead + i] * row;
  }
  return sum;
}

Jet Piece::jet(const Vec2& uv) const {
  // The commonest degrees get loops of a fixed length.
  if (degrees[0] == 3 && degrees[1] == 3) return jet_of(points.data(), 3, 3, uv);
  if (degrees[0] == 2 && degrees[1] == 2) return jet_of(points.data(), 2, 2, uv);
  return jet_of(points.data(), degrees[0], degrees[1], uv);
}

Vec2 Piece::regular_near(Vec2 uv, double margin) const {
  if (has_pole) uv[0] = std::max(uv[0], margin);
  // Off the middle, where a symmetric patch may be pinched.
  const Vec2 inside(0.47, 0.56);
  Vec2 tried = uv;
  for (double share = 1e-7; share < 2; share *= 10) {
    const Jet here = jet(tried);
    const double least_speed = 1e-8 * size * (has_pole ? square(tried[0]) : 1);
    if (!here.is_singular(1e-5) &&
        std::min(here.first[0].squaredNorm(), here.first[1].squaredNorm()) > square(least_speed))
      break;
    tried = uv + share * (inside - uv);
  }
  return tried;
}

void Piece::cut(const Window& window, Net& net) const {
  net.rows = degrees[0] + 1;
  net.columns = degrees[1] + 1;
  std::ranges::copy(points, net.points.begin());
  for (int j = 0; j < net.columns; ++j)
    trim(&net.points[j], net.columns, degrees[0], window.low[0], window.high[0]);
  for (int i = 0; i < net.rows; ++i)
    trim(&net.points[i * net.columns], 1, degrees[1], window.low[1], window.high[1]);
}

}  // namespace jounce::collision::detail::bezier
