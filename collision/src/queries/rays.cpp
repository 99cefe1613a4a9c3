// Rays against shapes, and the inside test of a mesh.
#include <fmt/format.h>

#include <algorithm>

#include "jounce/collision/detail/curved.hpp"
#include "jounce/core/error.hpp"
#include "leaves.hpp"
#include "ray_view.hpp"

namespace jounce::collision::detail {

Ray checked_ray(const Ray& ray) {
  const double scale = ray.direction.cwiseAbs().maxCoeff();
  if (!ray.origin.allFinite() || !ray.direction.allFinite() || !(scale > 0) || !(ray.length >= 0)) {
    throw InputError(
        "ray", fmt::format("found an origin {:g} m from zero, a direction of length {:g} and a length of "
                           "{:g}. Give a finite origin, a finite direction that is not zero, and a "
                           "length of 0 or more.",
                           ray.origin.norm(), ray.direction.norm(), ray.length));
  }
  return {ray.origin, (ray.direction / scale).normalized(), ray.length};
}

bool ray_enters(const Ray& ray, const Aabb& box) {
  double enter = 0;
  double leave = ray.length;
  for (int axis = 0; axis < 3; ++axis) {
    const double low = box.low[axis] - ray.origin[axis];
    const double high = box.high[axis] - ray.origin[axis];
    const double rate = ray.direction[axis];
    if (rate == 0) {
      if (low > 0 || high < 0) return false;
      continue;
    }
    enter = std::max(enter, (rate > 0 ? low : high) / rate);
    leave = std::min(leave, (rate > 0 ? high : low) / rate);
  }
  return enter <= leave * (1 + 1e-12);
}

}  // namespace jounce::collision::detail

namespace jounce::collision::detail::queries {
namespace {

/// The interval of a line inside a convex solid, and the faces at its ends.
struct Chord {
  double enter = -infinity;
  double leave = infinity;
  Index enter_face = 0;
  Index leave_face = 0;

  [[nodiscard]] bool is_empty() const { return !(enter <= leave); }
  void clear() { *this = {infinity, -infinity}; }
  /// Clips the interval to `height + rate * t <= 0`.
  void keep_below(double height, double rate, Index face) {
    if (rate == 0) {
      if (height > 0) clear();
    } else if (const double t = -height / rate; rate < 0 && t > enter) {
      enter = t;
      enter_face = face;
    } else if (rate > 0 && t < leave) {
      leave = t;
      leave_face = face;
    }
  }
};

/// Where `origin + t * direction` is within `radius` of zero.
Chord round_chord(const Vec3& origin, const Vec3& direction, double radius) {
  const double rate = direction.squaredNorm();
  const double middle = rate > 0 ? -origin.dot(direction) / rate : 0;
  // Solve from the line's closest point, to avoid cancellation when the origin is far away.
  const double room = square(radius) - (origin + middle * direction).squaredNorm();
  if (room < 0) return {infinity, -infinity};
  const double half = rate > 0 ? std::sqrt(room / rate) : infinity;
  return {middle - half, middle + half};
}

Chord chord_through(const Leaf& leaf, const Ray& ray) {
  Chord chord;
  if (leaf.kind == Kind::plane) {
    chord.keep_below(ray.origin.z(), ray.direction.z(), 0);
    return chord;
  }
  if (leaf.polytope) {
    for (Index i = 0; i < leaf.polytope->faces.size(); ++i) {
      const Polytope::Face& face = leaf.polytope->faces[i];
      chord.keep_below(face.normal.dot(ray.origin) - face.offset, face.normal.dot(ray.direction), i);
    }
    return chord;
  }
  if (leaf.kind == Kind::sphere) return round_chord(ray.origin, ray.direction, leaf.radius);
  const double half = leaf.half_size.z();
  const Vec3 flat(1, 1, 0);
  chord = round_chord(ray.origin.cwiseProduct(flat), ray.direction.cwiseProduct(flat), leaf.radius);
  chord.keep_below(ray.origin.z() - half, ray.direction.z(), 1);
  chord.keep_below(-ray.origin.z() - half, -ray.direction.z(), 1);
  if (leaf.kind == Kind::cylinder) return chord;
  if (chord.is_empty()) chord.clear();
  for (const double end : {-half, half}) {
    const Chord ball = round_chord(ray.origin - Vec3(0, 0, end), ray.direction, leaf.radius);
    chord = {std::min(chord.enter, ball.enter), std::max(chord.leave, ball.leave)};
  }
  return chord;
}

std::optional<RayHit> hit_convex(const Leaf& leaf, const Ray& ray) {
  if (leaf.kind == Kind::plane && ray.origin.z() == 0) return RayHit{0, ray.origin};
  const Chord chord = chord_through(leaf, ray);
  const bool enters = chord.enter >= 0;
  const double t = enters ? chord.enter : chord.leave;
  if (chord.is_empty() || t < 0 || t > ray.length || t == infinity) return std::nullopt;
  const Index face = enters ? chord.enter_face : chord.leave_face;
  RayHit hit{t, ray.origin + t * ray.direction};
  if (leaf.polytope) {
    hit.normal = leaf.polytope->faces[face].normal;
    hit.feature = face_feature(*leaf.polytope, face);
  } else if (leaf.kind == Kind::cylinder) {
    hit.normal = face == 1 ? Vec3(0, 0, std::copysign(1.0, hit.point.z()))
                           : unit_or({hit.point.x(), hit.point.y(), 0}, Vec3::UnitX());
  } else if (leaf.kind != Kind::plane) {
    hit.normal = nearest_exit(leaf, hit.point).normal;
  }
  return hit;
}

void find_first_hit(const Mesh& mesh, const RayView& view, Index index, TriangleHit& first) {
  const MeshTree::Node& node = mesh.tree.nodes()[index];
  if (node.is_leaf()) {
    const RayView::Corners seen = view.corners(mesh, node.triangle);
    const Vec3 weights = RayView::weights(seen);
    if (!RayView::meets(weights)) return;
    const double t = RayView::distance(seen, weights);
    if (t >= 0 && t <= first.distance) first = {t, node.triangle, weights};
    return;
  }
  std::array children{std::pair(view.entry(mesh.tree, index + 1), index + 1),
                      std::pair(view.entry(mesh.tree, node.second), node.second)};
  if (children[1] < children[0]) std::swap(children[0], children[1]);
  for (const auto& [entry, child] : children) {
    if (entry < infinity && entry <= first.distance) find_first_hit(mesh, view, child, first);
  }
}

std::optional<RayHit> hit_mesh(const Mesh& mesh, const Ray& ray) {
  TriangleHit first{ray.length};
  find_first_hit(mesh, RayView(ray), 0, first);
  if (first.triangle == no_index) return std::nullopt;
  return describe_hit(mesh, ray, first);
}

Ray ray_in(const Placed& frame, const Ray& ray) {
  return {frame.to_local(ray.origin), frame.axes.transpose() * ray.direction, ray.length};
}

std::optional<RayHit> hit_leaf(const Leaf& leaf, const Ray& ray) {
  if (leaf.curved) return leaf.curved->cast_ray(ray);
  return leaf.mesh ? hit_mesh(*leaf.mesh, ray) : hit_convex(leaf, ray);
}

std::optional<RayHit> hit_shape(const Geometry& geometry, const Pose& X_WS, Ray ray) {
  std::optional<RayHit> first;
  const auto attempt = [&](Index part) {
    const Placed placed = geometry.place(part, X_WS);
    const Leaf& leaf = *placed.leaf;
    const auto hit = hit_leaf(leaf, ray_in(placed, ray));
    if (!hit) return;
    first = {hit->distance, placed.to_world(hit->point), placed.axes * hit->normal, hit->feature};
    first->feature.part = part;
    ray.length = hit->distance;
  };
  if (geometry.leaves().size() == 1) {
    attempt(0);
    return first;
  }
  const Ray local = ray_in(Placed(geometry.leaves()[0], X_WS), ray);
  const double slack = 1e-12 * (local.origin.norm() + geometry.tree().bounds().size().norm());
  geometry.tree().search(
      [&](const Aabb& box) {
        return ray_enters({local.origin, local.direction, ray.length}, box.grown(slack));
      },
      attempt);
  return first;
}

}  // namespace

RayHit describe_hit(const Mesh& mesh, const Ray& ray, const TriangleHit& hit) {
  Span span;
  for (Index k = 0; k < 3; ++k) {
    if (hit.weights[k] != 0) span.ids[span.size++] = k;
  }
  Vec3 normal = unit_or(mesh.doubled_area(hit.triangle), -ray.direction);
  if (!mesh.is_solid && normal.dot(ray.direction) > 0) normal = -normal;
  return {hit.distance, ray.origin + hit.distance * ray.direction, normal,
          mesh_feature(mesh, hit.triangle, span)};
}

bool mesh_holds(const Mesh& mesh, const Vec3& point) {
  if (mesh.tree.squared_distance(0, point) > 0) return false;
  // Cast away from the centre, which crosses the fewest triangles.
  const Ray ray{point, unit_or(point - mesh.tree.nodes()[0].centre.cast<double>(), Vec3::UnitZ())};
  const RayView view(ray);
  int winding = 0;
  mesh.tree.search([&](Index node) { return view.entry(mesh.tree, node) < infinity; },
                   [&](Index triangle) {
                     const RayView::Corners seen = view.corners(mesh, triangle);
                     const Vec3 weights = RayView::weights(seen);
                     const int way = RayView::passage(seen, weights);
                     if (way != 0 && RayView::distance(seen, weights) > 0) winding += way;
                   });
  return winding != 0;
}

}  // namespace jounce::collision::detail::queries

namespace jounce::collision {

std::optional<RayHit> cast_ray(const Shape& shape, const Pose& X_WS, const Ray& ray) {
  return detail::queries::hit_shape(shape.geometry(), detail::checked_pose("X_WS", X_WS),
                                    detail::checked_ray(ray));
}

}  // namespace jounce::collision
