// The expanding polytope algorithm (EPA; van den Bergen 2001).
#include <algorithm>
#include <array>
#include <cmath>

#include "separation.hpp"

namespace jounce::collision::detail {
namespace {

/// A polytope inside the Minkowski difference. It need not hold the origin at first: faces that the
/// origin lies outside of have negative distances, and so are the first to be pushed out.
template <std::size_t most_vertices>
class InnerPolytope {
 public:
  struct Face {
    std::array<std::uint16_t, 3> corners;
    Vec3 normal;
    double distance;
  };

  InnerPolytope(const Placed& a, const Placed& b) {
    // An oblique direction avoids ties on a box. It is fixed in A's frame, so the result is invariant under
    // rotation of the pair.
    const Vec3 slant = a.axes * Vec3(0.36, 0.48, 0.8);
    vertices_[0] = support(a, b, slant);
    vertices_[1] = support(a, b, -slant);
    const auto farther_side = [&](const Vec3& direction) {
      const Support one = support(a, b, direction);
      const Support other = support(a, b, -direction);
      return (one.difference - point(0)).dot(direction) >= (point(0) - other.difference).dot(direction)
                 ? one
                 : other;
    };
    const Vec3 edge = point(1) - point(0);
    vertices_[2] = farther_side(a.axes * (a.axes.transpose() * edge).unitOrthogonal());
    const Vec3 base = edge.cross(point(2) - point(0));
    vertices_[3] = farther_side(base);
    if (base.dot(point(3) - point(0)) > 0) std::swap(vertices_[1], vertices_[2]);
    add_face(0, 1, 2);
    add_face(0, 3, 1);
    add_face(1, 3, 2);
    add_face(2, 3, 0);
  }

  [[nodiscard]] Face nearest_face() const {
    return *std::min_element(
        faces_.begin(), faces_.begin() + face_count_,
        [](const Face& one, const Face& other) { return one.distance < other.distance; });
  }

  /// The point of B that corresponds to the origin's projection onto a face.
  [[nodiscard]] Vec3 witness(const Face& face) const {
    Vec3 sum = Vec3::Zero();
    double total = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const double weight =
          face.normal.dot(point(face.corners[(i + 1) % 3]).cross(point(face.corners[(i + 2) % 3])));
      sum += weight * vertices_[face.corners[i]].on_b;
      total += weight;
    }
    return total > 0 ? Vec3(sum / total) : vertices_[face.corners[0]].on_b;
  }

  [[nodiscard]] bool is_full() const { return vertex_count_ == most_vertices; }

  /// Must not be full. Returns false if rounding has made the polytope invalid.
  bool expand(const Support& added, double tolerance) {
    horizon_size_ = 0;
    for (std::size_t i = 0; i < face_count_;) {
      const Face& face = faces_[i];
      // Faces in one plane with the new point go too; keeping them would leave slivers.
      if (face.normal.dot(added.difference) - face.distance <= -tolerance) {
        ++i;
        continue;
      }
      for (std::size_t k = 0; k < 3; ++k) toggle_edge(face.corners[k], face.corners[(k + 1) % 3]);
      faces_[i] = faces_[--face_count_];
    }
    if (horizon_size_ < 3 || face_count_ + horizon_size_ > most_faces) return false;
    const auto tip = static_cast<std::uint16_t>(vertex_count_++);
    vertices_[tip] = added;
    return std::all_of(horizon_.begin(), horizon_.begin() + horizon_size_,
                       [&](const Edge& edge) { return add_face(edge[0], edge[1], tip); });
  }

 private:
  static constexpr std::size_t most_faces = 2 * most_vertices;
  using Edge = std::array<std::uint16_t, 2>;

  [[nodiscard]] const Vec3& point(std::size_t i) const { return vertices_[i].difference; }

  bool add_face(std::uint16_t i, std::uint16_t j, std::uint16_t k) {
    const Vec3 area = (point(j) - point(i)).cross(point(k) - point(i));
    const double length = area.norm();
    const Vec3 normal = length > 0 ? Vec3(area / length) : Vec3::UnitZ();
    faces_[face_count_++] = {{i, j, k}, normal, normal.dot(point(i))};
    return length > 0;
  }

  void toggle_edge(std::uint16_t from, std::uint16_t to) {
    for (std::size_t i = 0; i < horizon_size_; ++i) {
      if (horizon_[i][0] == to && horizon_[i][1] == from) {
        horizon_[i] = horizon_[--horizon_size_];
        return;
      }
    }
    horizon_[horizon_size_++] = {from, to};
  }

  std::array<Support, most_vertices> vertices_;
  std::array<Face, most_faces> faces_;
  std::array<Edge, 3 * most_faces> horizon_;
  std::size_t vertex_count_ = 4;
  std::size_t face_count_ = 0;
  std::size_t horizon_size_ = 0;
};

/// Lowers `best` toward the penetration depth. Every direction tried gives an upper bound, so stopping early
/// overestimates it. A point within `flatness` of a face counts as coplanar. Returns false if rounding made
/// the polytope invalid.
template <std::size_t most_vertices>
bool expand_overlap(const Placed& a, const Placed& b, double tolerance, double flatness, Separation& best) {
  InnerPolytope<most_vertices> inner(a, b);
  while (true) {
    const auto face = inner.nearest_face();
    const Support added = support(a, b, face.normal);
    const double depth = added.difference.dot(face.normal);
    if (depth < best.depth + 1e-3 * tolerance) best = {face.normal, depth, inner.witness(face)};
    if (best.depth - face.distance < tolerance || inner.is_full()) return true;
    if (!inner.expand(added, flatness)) return false;
  }
}

}  // namespace

Separation core_overlap(const Placed& a, const Placed& b) {
  const double tolerance = 1e-9 * pair_scale(a, b);
  Separation best{Vec3::UnitZ(), infinity};
  expand_overlap<96>(a, b, tolerance, 1e-3 * tolerance, best);
  return best;
}

Separation fine_core_overlap(const Placed& a, const Placed& b, double noise) {
  const bool is_round = a.leaf->kind == Kind::cylinder || b.leaf->kind == Kind::cylinder;
  const double tolerance = 100 * noise + (is_round ? 1e-9 * pair_scale(a, b) : 0);
  Separation best{Vec3::UnitZ(), infinity};
  // EPA fails when faces are coplanar to about `flatness`, so retry with very different values.
  for (const double flatness : {1.0, 1e3, 1e6, 30.0, 3e4}) {
    if (expand_overlap<512>(a, b, std::max(tolerance, flatness * noise), flatness * noise, best)) break;
  }
  return best;
}

}  // namespace jounce::collision::detail
