// Descends two swept trees, earliest boxes first, to the features of the triangles.
#include <algorithm>

#include "../queries/leaves.hpp"
#include "jounce/collision/deforming_mesh.hpp"
#include "swept_mesh.hpp"
#include "touch.hpp"

namespace jounce::collision {
namespace detail::deforming {
namespace {

/// No later than the boxes first overlap; infinity if they never do.
double first_overlap(const SweptBox& a, const SweptBox& b) {
  // A gap has its exact sign, and the time at which it closes is off by four roundings at most.
  constexpr double slack = 1e-15;
  double enter = 0;
  double leave = 1;
  const auto narrow = [&](double first, double last) {
    if (first > 0 && last > 0) return false;
    if (first > 0) enter = std::max(enter, first / (first - last) - slack);
    if (last > 0) leave = std::min(leave, first / (first - last) + slack);
    return true;
  };
  for (int k = 0; k < 3; ++k) {
    if (!narrow(a[0].low[k] - b[0].high[k], a[1].low[k] - b[1].high[k]) ||
        !narrow(b[0].low[k] - a[0].high[k], b[1].low[k] - a[1].high[k])) {
      return infinity;
    }
  }
  return enter <= leave ? enter : infinity;
}

/// A vertex, an edge or the face of a triangle: `size` corners in a row.
struct Element {
  const SweptMesh* swept;
  Index triangle;
  Index first;
  Index size;

  [[nodiscard]] Index vertex(Index i) const { return swept->mesh->triangles[triangle][(first + i) % 3]; }
  [[nodiscard]] const Vec3& start(Index i) const { return swept->start[vertex(i)]; }
  [[nodiscard]] const Vec3& end(Index i) const { return swept->end[vertex(i)]; }

  [[nodiscard]] bool adjoins(const Element& other) const {
    if (swept != other.swept) return false;
    for (Index i = 0; i < size; ++i) {
      for (Index j = 0; j < other.size; ++j) {
        if (vertex(i) == other.vertex(j)) return true;
      }
    }
    return false;
  }
  [[nodiscard]] TriangleCore at(double time, const Vec3& origin) const {
    const auto corner = [&](Index i) { return Vec3(start(i) - origin + time * (end(i) - start(i))); };
    return {{corner(0), corner(1 % size), corner(size - 1)}};
  }
  [[nodiscard]] collision::Feature feature() const {
    return queries::mesh_feature(*swept->mesh, triangle, {{first, (first + 1) % 3, (first + 2) % 3}, size});
  }
};

class ImpactSearch {
 public:
  ImpactSearch(const SweptMesh& a, const SweptMesh& b) : a_(a), b_(b) {}

  void between(Index i, Index j) { descend({first_overlap(a_.boxes[i], b_.boxes[j]), i, j}); }

  /// Self-collision. Any two triangles are split between the children of exactly one node.
  void within() {
    const std::vector<MeshTree::Node>& nodes = a_.mesh->tree.nodes();
    for (Index i = 0; i < nodes.size(); ++i) {
      if (!nodes[i].is_leaf()) between(i + 1, nodes[i].second);
    }
  }

  [[nodiscard]] std::optional<MeshImpact> result() const {
    if (time_ == infinity) return std::nullopt;
    const Vec3& origin = found_[0].start(0);
    const TriangleCore one = found_[0].at(time_, origin);
    const TriangleCore other = found_[1].at(time_, origin);
    Simplex gap;
    gjk_from_direction(Vec3::UnitZ(), gap, one, other, {infinity, 0, 0});
    return MeshImpact{time_, origin + gap.on_a(), {found_[0].feature(), found_[1].feature()}};
  }

 private:
  struct NodePair {
    double enter;
    Index a;
    Index b;
  };

  void descend(const NodePair& pair) {
    if (pair.enter >= time_) return;
    const MeshTree::Node& a = a_.mesh->tree.nodes()[pair.a];
    const MeshTree::Node& b = b_.mesh->tree.nodes()[pair.b];
    const SweptBox& box_a = a_.boxes[pair.a];
    const SweptBox& box_b = b_.boxes[pair.b];
    if (a.is_leaf() && b.is_leaf()) {
      if (box_a[0].overlaps(box_b[0])) {
        try_crossings({&a_, a.triangle, 0, 3}, {&b_, b.triangle, 0, 3});
        try_crossings({&b_, b.triangle, 0, 3}, {&a_, a.triangle, 0, 3});
      }
      try_triangles(a.triangle, b.triangle);
      return;
    }
    const auto extent = [](const SweptBox& box) { return box[0].size().sum() + box[1].size().sum(); };
    const bool splits_a = b.is_leaf() || (!a.is_leaf() && extent(box_a) > extent(box_b));
    const auto child = [&](Index i, Index j) {
      return NodePair{first_overlap(a_.boxes[i], b_.boxes[j]), i, j};
    };
    NodePair sooner = splits_a ? child(pair.a + 1, pair.b) : child(pair.a, pair.b + 1);
    NodePair later = splits_a ? child(a.second, pair.b) : child(pair.a, b.second);
    if (later.enter < sooner.enter) std::swap(sooner, later);
    descend(sooner);
    descend(later);
  }

  /// Triangles can cross at the start with no vertex on a face, and no edge on an edge.
  void try_crossings(const Element& one, const Element& face) {
    for (Index k = 0; k < 3 && time_ > 0; ++k) {
      const Element edge{one.swept, one.triangle, k, 2};
      if (!one.swept->owns_edge(one.triangle, k) || edge.adjoins(face)) continue;
      if (first_touch(vertex_and_face, {edge.start(0), face.start(0), face.start(1), face.start(2)},
                      {edge.start(1), face.start(0), face.start(1), face.start(2)})) {
        keep(0, edge, face);
      }
    }
  }

  void try_triangles(Index a, Index b) {
    for (Index k = 0; k < 3; ++k) {
      if (a_.owns_corner(a, k)) try_elements({&a_, a, k, 1}, {&b_, b, 0, 3});
      if (b_.owns_corner(b, k)) try_elements({&b_, b, k, 1}, {&a_, a, 0, 3});
    }
    for (Index k = 0; k < 3; ++k) {
      for (Index m = 0; m < 3 && a_.owns_edge(a, k); ++m) {
        if (b_.owns_edge(b, m)) try_elements({&a_, a, k, 2}, {&b_, b, m, 2});
      }
    }
  }

  void try_elements(const Element& one, const Element& other) {
    if (time_ == 0 || one.adjoins(other)) return;
    Points start;
    Points end;
    for (Index i = 0; i < 4; ++i) {
      start[i] = i < one.size ? one.start(i) : other.start(i - one.size);
      end[i] = i < one.size ? one.end(i) : other.end(i - one.size);
    }
    const std::optional<double> time =
        first_touch(one.size == 1 ? vertex_and_face : edge_and_edge, start, end, time_);
    if (time && *time < time_) keep(*time, one, other);
  }

  void keep(double time, const Element& one, const Element& other) {
    time_ = time;
    found_ = one.swept == &a_ ? std::array{one, other} : std::array{other, one};
  }

  const SweptMesh& a_;
  const SweptMesh& b_;
  double time_ = infinity;
  std::array<Element, 2> found_{};
};

}  // namespace
}  // namespace detail::deforming

std::optional<MeshImpact> first_impact(const DeformingMesh& a, const DeformingMesh& b) {
  detail::deforming::ImpactSearch search(a.swept(), b.swept());
  search.between(0, 0);
  return search.result();
}

std::optional<MeshImpact> first_self_impact(const DeformingMesh& mesh) {
  detail::deforming::ImpactSearch search(mesh.swept(), mesh.swept());
  search.within();
  return search.result();
}

}  // namespace jounce::collision
