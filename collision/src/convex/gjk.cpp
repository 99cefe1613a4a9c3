#include "gjk.hpp"

#include <algorithm>

namespace jounce::collision::detail {

inline Simplex::Blend Simplex::on_segment(std::uint8_t i, std::uint8_t j) const {
  const Vec3& p = vertices_[i].between;
  const Vec3& q = vertices_[j].between;
  const Vec3 along = q - p;
  const double ahead = -p.dot(along);
  const double whole = along.squaredNorm();
  if (!(ahead > 0)) return {p, p.squaredNorm(), {1}, {i}, 1};
  if (ahead >= whole) return {q, q.squaredNorm(), {1}, {j}, 1};
  const double inverse = 1 / whole;
  // Unlike p + t * along, this stays perpendicular to the segment however short it is.
  const Vec3 closest = along.cross(p.cross(along)) * inverse;
  return {closest, closest.squaredNorm(), {1 - ahead * inverse, ahead * inverse}, {i, j}, 2};
}

inline Simplex::Blend Simplex::on_triangle(std::uint8_t i, std::uint8_t j, std::uint8_t k) const {
  // Gram-Schmidt, since the cross product of a sliver's sides is inaccurate.
  const Vec3& p = vertices_[i].between;
  const Vec3 base = vertices_[j].between - p;
  const Vec3 side = vertices_[k].between - p;
  const double inverse = 1 / base.squaredNorm();
  const double lean = side.dot(base) * inverse;
  const double ahead = -p.dot(base) * inverse;
  const Vec3 height = side - lean * base;
  const double squared_height = height.squaredNorm();
  const bool has_area = squared_height > 1e-28 * side.squaredNorm();
  const double wk = -(p + ahead * base).dot(height) / squared_height;
  const double wj = ahead - wk * lean;
  const double wi = 1 - wj - wk;
  if (has_area && wi > 0 && wj > 0 && wk > 0) {
    const Vec3 normal = base.cross(height);
    const Vec3 closest = normal * (normal.dot(p) / normal.squaredNorm());
    return {closest, closest.squaredNorm(), {wi, wj, wk}, {i, j, k}, 3};
  }
  Blend best{p, infinity, {1}, {i}, 1};
  const auto attempt = [&](std::uint8_t from, std::uint8_t to) {
    const Blend blend = on_segment(from, to);
    if (blend.squared < best.squared) best = blend;
  };
  if (!has_area || !(wi > 0)) attempt(j, k);
  if (!has_area || !(wj > 0)) attempt(i, k);
  if (!has_area || !(wk > 0)) attempt(i, j);
  return best;
}

inline void Simplex::adopt(const Blend& blend, double length) {
  size_ = blend.size;
  for (std::size_t i = 0; i < size_; ++i) {
    if (blend.vertices[i] != i) vertices_[i] = vertices_[blend.vertices[i]];
    weights_[i] = blend.weights[i];
  }
  between_ = blend.between;
  length_ = length;
}

void Simplex::start(const std::array<SimplexVertex, 3>& vertices, std::size_t count) {
  if (count == 1) return start(vertices[0]);
  for (std::size_t i = 0; i < count; ++i) vertices_[i] = vertices[i];
  const Blend blend = count == 2 ? on_segment(0, 1) : on_triangle(0, 1, 2);
  adopt(blend, std::sqrt(blend.squared));
}

bool Simplex::add(const SimplexVertex& vertex, double most, bool is_apart) {
  vertices_[size_] = vertex;
  const auto finish = [&](const Blend& blend) {
    const double length = std::sqrt(blend.squared);
    if (length < most) adopt(blend, length);
    return length < most;
  };
  if (size_ == 1) return finish(on_segment(0, 1));
  if (size_ == 2) return finish(on_triangle(0, 1, 2));

  const Vec3& tip = vertex.between;
  const std::array<Vec3, 3> sides{vertices_[0].between - tip, vertices_[1].between - tip,
                                  vertices_[2].between - tip};
  const Vec3 across = sides[1].cross(sides[2]);
  const Vec3 shares =
      Vec3(across.dot(tip), sides[2].cross(sides[0]).dot(tip), sides[0].cross(sides[1]).dot(tip)) /
      -across.dot(sides[0]);
  // A flat tetrahedron's signs are noise, so if it seems to contain the origin of sets that are apart, all
  // its faces are tried.
  const bool is_sound = shares.allFinite();
  const bool holds_origin = is_sound && shares.minCoeff() > 0;
  if (holds_origin && !is_apart) {
    const double rest = std::max(1 - shares.sum(), 0.0);
    const double sum = shares.sum() + rest;
    weights_ = {shares[0] / sum, shares[1] / sum, shares[2] / sum, rest / sum};
    size_ = 4;
    length_ = 0;
    return true;
  }
  Blend best{tip, infinity, {1}, {3}, 1};
  for (std::uint8_t i = 0; i < 3; ++i) {
    if (is_sound && !holds_origin && shares[i] > 0) continue;
    const Blend blend = on_triangle(i == 0 ? 1 : 0, i == 2 ? 1 : 2, 3);
    if (blend.squared < best.squared) best = blend;
  }
  return finish(best);
}

Span Simplex::span(std::size_t side) const {
  constexpr double least_weight = 1e-12;
  Span span;
  for (std::size_t i = 0; i < size_; ++i) {
    const Index id = vertices_[i].ids[side];
    bool is_new = weights_[i] > least_weight;
    for (std::size_t k = 0; k < span.size; ++k) is_new = is_new && span.ids[k] != id;
    if (is_new) span.ids[span.size++] = id;
  }
  return span;
}

}  // namespace jounce::collision::detail
