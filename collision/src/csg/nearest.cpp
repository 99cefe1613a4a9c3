// The closest point lies on a face, on a crease or at a corner. A candidate counts only if it is on the
// solid's boundary.
#include "nearest.hpp"

#include <algorithm>
#include <cmath>

#include "../implicit/nearest_triangle.hpp"

namespace jounce::collision::detail::csg {

Boundary::Boundary(const Assembly& assembly, implicit::Contour contour)
    : assembly_(assembly),
      contour_(std::move(contour)),
      tree_(contour_.tessellation.mesh.vertices, contour_.tessellation.mesh.triangles, TreeBoxes::oriented),
      faces_(assembly.count()),
      creases_(assembly, contour_) {
  const TriangleMesh& mesh = contour_.tessellation.mesh;
  for (Index triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
    for (const Index vertex : mesh.triangles[triangle])
      faces_[contour_.surfaces[triangle]].include(mesh.vertices[vertex]);
  }
  for (Index surface = 0; surface < assembly.count(); ++surface)
    has_function_ = has_function_ || assembly.surface(surface).sheet().type == Sheet::Type::function;
  // Where faces join smoothly the mesh may put the border some way off.
  for (Aabb& face : faces_) face = face.grown(0.05 * assembly.bounds().size().norm());
}

/// The usual min/max bound on the signed distance, and the surface that sets it.
std::pair<double, Index> Boundary::bound_at(const Vec3& point, Index at) const {
  using Op = implicit::Term::Op;
  const implicit::Formula& formula = assembly_.solid().formula;
  const implicit::Term& term = formula[at];
  if (term.is_leaf()) {
    const double value = assembly_.surface(term.surface).value(point);
    return {term.op == Op::inside ? value : -value, term.surface};
  }
  std::pair<double, Index> bound = bound_at(point, at + 1);
  for (Index operand = at + 1 + formula[at + 1].size; operand < at + term.size;
       operand += formula[operand].size) {
    const std::pair<double, Index> other = bound_at(point, operand);
    if ((other.first < bound.first) == (term.op == Op::any)) bound = other;
  }
  return bound;
}

/// By Newton's method along the surface. Nothing if that ends on a crease.
std::optional<Vec3> Boundary::closest_on_function(Index surface, const Vec3& start, const Vec3& from) const {
  const Surface& field = assembly_.surface(surface);
  const auto settle = [&](const Vec3& point) {
    return assembly_.solid().intersection({&surface, 1}, point, assembly_.noise());
  };
  std::optional<Vec3> point = settle(start);
  for (int step = 0; point && step < 12; ++step) {
    const Vec3 normal = field.sample(*point).gradient.normalized();
    const Vec3 offset = from - *point;
    const Vec3 pull = offset - offset.dot(normal) * normal;
    if (pull.norm() <= 1e-7 * offset.norm() + 10 * assembly_.noise()) return point;
    Vec3 move = (Mat3::Identity() + offset.dot(normal) * field.shape_operator(*point)).inverse() * pull;
    if (!(move.dot(pull) > 0 && move.norm() < 100 * pull.norm())) move = pull;
    std::optional<Vec3> next;
    for (int tries = 0; tries < 3 && !next; ++tries, move /= 4) {
      next = settle(*point + move);
      if (next && (from - *next).norm() > offset.norm() + 10 * assembly_.noise()) next.reset();
    }
    if (!next && pull.norm() <= 1e-4 * offset.norm()) return point;
    point = next;
  }
  return {};
}

/// `start` matters only to a user's function.
void Boundary::try_face(Index surface, const Vec3& start, Search& search) const {
  const Surface& field = assembly_.surface(surface);
  Sample sample = field.sample(search.from);
  if (std::abs(sample.value) > search.distance + assembly_.hair()) return;
  Vec3 closest = search.from - sample.value * sample.gradient;
  if (field.sheet().type == Sheet::Type::function) {
    const std::optional<Vec3> found = closest_on_function(surface, start, search.from);
    if (!found) return;
    closest = *found;
    sample.gradient = field.sample(closest).gradient.normalized();
  } else if (std::abs(sample.value) > assembly_.bounds().size().norm()) {
    // From far away, the first step's rounding error exceeds the tolerance.
    closest -= field.value(closest) * sample.gradient;
  }
  if (!search.is_improved_by(closest, ClosestPoint::Type::face, 2 * assembly_.noise())) return;
  const int ending = assembly_.ending(closest, sample.gradient);
  if (ending == 0) return;
  search.take(closest, ClosestPoint::Type::face, ending * sample.gradient);
  search.surface = surface;
}

/// For detail that the mesh lacks: tries all that the surfaces near a point can make.
void Boundary::search_round(const Vec3& point, Search& search) const {
  const double reach = 2 * contour_.tessellation.deviation + 1e-4 * assembly_.bounds().size().norm();
  std::array<Index, 12> near{};
  std::size_t count = 0;
  for (Index surface = 0; surface < assembly_.count() && count < near.size(); ++surface) {
    if (std::abs(assembly_.surface(surface).value(point)) <= reach) near[count++] = surface;
  }
  for (std::size_t i = 0; i < count; ++i) {
    try_face(near[i], point, search);
    for (std::size_t j = 0; j < i; ++j) {
      creases_.try_curve({near[i], near[j]}, point, 10 * reach, search);
      for (std::size_t k = 0; k < j; ++k) creases_.try_corner({near[i], near[j], near[k]}, point, search);
    }
  }
}

void Boundary::search_everywhere(double least, Search& search) const {
  const TriangleMesh& mesh = contour_.tessellation.mesh;
  // Only a user's function needs the nearest triangle to start from. For the rest, any that is near bounds
  // the search.
  const double near = has_function_ ? 0 : 2 * (least + contour_.tessellation.deviation);
  implicit::OnTriangle rough = implicit::nearest_triangle(mesh, tree_, search.from, near);
  const Index own = contour_.surfaces[rough.triangle];
  if (!search.is_found)
    search.distance =
        rough.distance * (1 + 1e-12) + 2 * contour_.tessellation.deviation + 1000 * assembly_.hair();
  try_face(own, rough.point, search);
  for (Index surface = 0; surface < assembly_.count(); ++surface) {
    const Aabb& face = faces_[surface];
    if (surface != own &&
        (face.low - search.from).cwiseMax(search.from - face.high).maxCoeff() < search.distance)
      try_face(surface, search.from, search);
  }
  creases_.improve(search);
  if (search.is_found) return;
  rough = implicit::nearest_triangle(mesh, tree_, search.from);
  search_round(rough.point, search);
  if (search.is_found) return;
  const auto& [a, b, c] = mesh.triangles[rough.triangle];
  search.take(assembly_.solid()
                  .intersection({&contour_.surfaces[rough.triangle], 1}, rough.point, assembly_.noise())
                  .value_or(rough.point),
              ClosestPoint::Type::vertex,
              (mesh.vertices[b] - mesh.vertices[a]).cross(mesh.vertices[c] - mesh.vertices[a]));
}

ClosestPoint Boundary::nearest(const Vec3& point) const {
  const auto [bound, surface] = bound_at(point, 0);
  Search search{point, infinity};
  try_face(surface, point, search);
  if (search.distance > std::abs(bound) + assembly_.hair()) search_everywhere(std::abs(bound), search);

  ClosestPoint closest{.point = search.point, .type = search.type};
  if (search.type == ClosestPoint::Type::face) {
    const Surface& field = assembly_.surface(search.surface);
    closest.normal = search.outward;
    closest.distance = std::copysign(search.distance, closest.normal.dot(point - closest.point));
    closest.shape_operator = field.shape_operator(closest.point);
    if (!closest.shape_operator.isZero(0) && field.sample(closest.point).gradient.dot(closest.normal) < 0)
      closest.shape_operator = -closest.shape_operator;
    return closest;
  }
  closest.distance = assembly_.contains(point) ? -search.distance : search.distance;
  closest.normal = search.distance > 10 * assembly_.noise() ? Vec3((point - closest.point) / closest.distance)
                                                            : unit_or(search.outward, Vec3::UnitZ());
  if (search.type == ClosestPoint::Type::edge) {
    closest.tangent = search.tangent;
    closest.shape_operator =
        -search.curvature.dot(closest.normal) * closest.tangent * closest.tangent.transpose();
  }
  return closest;
}

}  // namespace jounce::collision::detail::csg
