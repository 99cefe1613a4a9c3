#include "fused_leaves.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <map>

#include "../curved/closest_point.hpp"
#include "../mesh_manifolds/faceted.hpp"
#include "jounce/collision/detail/contact_shape.hpp"
#include "seams.hpp"

namespace jounce::collision::detail {
namespace {

/// A surface that turns by less than the angle of this cosine goes on.
constexpr double gentle_crease = 0.85;

bool is_faceted(const Leaf& leaf) { return leaf.polytope || (leaf.mesh && !leaf.curved); }

/// Whether `next` takes up the surface of `leaf` at any of its sharp or open edges.
bool goes_on_in(const Placed& leaf, const Placed& next) {
  const Mesh& mesh = mesh_of(*leaf.leaf);
  const double tolerance = flush * std::min(leaf.leaf->thickness(), next.leaf->thickness());
  const double stride = 50 * tolerance;
  const Aabb near = next.bounds().grown(stride);
  for (Index edge = 0; edge < mesh.twins.size(); ++edge) {
    const Vec3 normal = mesh.doubled_area(edge / 3).normalized();
    const Index twin = mesh.twins[edge];
    if (twin != no_index && mesh.doubled_area(twin / 3).normalized().dot(normal) > gentle_crease) continue;
    const Vec3& tail = mesh.vertices[mesh.tail(edge)];
    const Vec3 along = mesh.vertices[mesh.head(edge)] - tail;
    for (const double share : {0.1, 0.5, 0.9}) {
      const Vec3 point = leaf.to_world(tail + share * along);
      if (!near.contains({point, point}) || std::abs(closest_point_on(next, point).distance) > tolerance)
        continue;
      const Vec3 above = point + stride * leaf.axes * (along.cross(normal).normalized() + normal);
      const ClosestPoint beyond = closest_point_on(next, above);
      if (beyond.normal.dot(leaf.axes * normal) > gentle_crease) return true;
    }
  }
  return false;
}

bool can_fuse(const Leaf& one, const Leaf& other) {
  return is_faceted(one) && is_faceted(other) && one.is_sheet() == other.is_sheet();
}

std::vector<std::vector<Index>> continuous_groups(const Geometry& geometry, bool only_fusible) {
  const std::vector<Leaf>& leaves = geometry.leaves();
  boost::disjoint_sets_with_storage<> sets(leaves.size());
  for (Index i = 0; i < leaves.size(); ++i) {
    for (const Index neighbour : leaves[i].flush_neighbours) sets.union_set(i, neighbour);
    if (!leaves[i].mesh && !leaves[i].polytope) continue;
    const Placed one = geometry.place(i, {});
    geometry.tree().overlapping(one.bounds().grown(flush * leaves[i].thickness()), [&](Index j) {
      if (sets.find_set(i) == sets.find_set(j) || (leaves[i].polytope && leaves[j].polytope) ||
          (only_fusible && !can_fuse(leaves[i], leaves[j])))
        return;
      if (goes_on_in(one, geometry.place(j, {}))) sets.union_set(i, j);
    });
  }
  std::vector<std::vector<Index>> groups;
  std::vector<Index> group_of(leaves.size(), no_index);
  for (Index i = 0; i < leaves.size(); ++i) {
    Index& group = group_of[sets.find_set(i)];
    if (group == no_index) {
      group = count_of(groups);
      groups.emplace_back();
    }
    groups[group].push_back(i);
  }
  return groups;
}

/// In the frame of the first, so that it lies near its origin.
Leaf as_one_mesh(const Geometry& geometry, const std::vector<Index>& members) {
  Leaf whole{.kind = Kind::mesh, .pose = geometry.leaves()[members.front()].pose};
  TriangleMesh triangles;
  for (const Index member : members) {
    const Placed placed = geometry.place(member, inverse(whole.pose));
    const Mesh& mesh = mesh_of(*placed.leaf);
    const Index first = count_of(triangles.vertices);
    for (const Vec3& vertex : mesh.vertices) triangles.vertices.push_back(placed.to_world(vertex));
    for (const auto& [a, b, c] : mesh.triangles)
      triangles.triangles.push_back({first + a, first + b, first + c});
    whole.least_width = std::min(whole.least_width, placed.leaf->thickness());
  }
  whole.mesh = LeafMesh(std::make_shared<const Mesh>(triangles, MeshOptions()), whole.least_width);
  return whole;
}

/// Finds which members of a fused leaf lie under a polygon, by cutting it finer along their borders.
class MemberFinder {
 public:
  MemberFinder(const Geometry& original, const std::vector<Index>& members)
      : original_(original), members_(members) {}

  /// The points are on the surface, in the shape's frame. Each member's share is in `shares` afterwards.
  void add_outline(std::span<const ManifoldPoint> outline) {
    constexpr int finest = 3;
    for (std::size_t i = 2; i < outline.size(); ++i)
      add_triangle({outline[0], outline[i - 1], outline[i]}, finest);
    if (shares.empty()) shares[member_at(deepest_of(outline).position)] = 1;
  }

  std::map<Index, double> shares;

 private:
  [[nodiscard]] Index member_at(const Vec3& point) const {
    std::pair<double, Index> nearest{infinity, members_.front()};
    const double reach = original_.leaves()[members_.front()].thickness() / 4;
    original_.tree().overlapping(Aabb{point, point}.grown(reach), [&](Index leaf) {
      if (std::ranges::binary_search(members_, leaf))
        nearest = std::min(nearest, {closest_point_on(original_.place(leaf, {}), point).distance, leaf});
    });
    return nearest.second;
  }

  void add_triangle(const std::array<ManifoldPoint, 3>& corners, int cuts) {
    const auto& [p, q, r] = corners;
    const Vec3 middle = (p.position + q.position + r.position) / 3;
    const Index member = member_at(middle);
    const auto is_on_it = [&](const ManifoldPoint& corner) { return member_at(corner.position) == member; };
    if (cuts == 0 || std::ranges::all_of(corners, is_on_it)) {
      const double pressed =
          (q.position - p.position).cross(r.position - p.position).norm() * (p.depth + q.depth + r.depth);
      if (pressed > 0) shares[member] += pressed;
      return;
    }
    const auto between = [](const ManifoldPoint& one, const ManifoldPoint& other) {
      return ManifoldPoint{(one.position + other.position) / 2, (one.depth + other.depth) / 2, 0};
    };
    const std::array middles{between(q, r), between(r, p), between(p, q)};
    add_triangle(middles, cuts - 1);
    for (std::size_t i = 0; i < 3; ++i)
      add_triangle({corners[i], middles[(i + 1) % 3], middles[(i + 2) % 3]}, cuts - 1);
  }

  const Geometry& original_;
  const std::vector<Index>& members_;
};

}  // namespace

std::vector<std::vector<Index>> smooth_surfaces(const Geometry& geometry) {
  return continuous_groups(geometry, false);
}

const FusedLeaves& Geometry::fused(bool against_mesh) const {
  return fused_[against_mesh ? 1 : 0].get([&] {
    std::vector<Leaf> leaves;
    std::vector<std::vector<Index>> members;
    for (const std::vector<Index>& group : continuous_groups(*this, true)) {
      const auto is_mesh = [&](Index leaf) { return static_cast<bool>(leaves_[leaf].mesh); };
      if (group.size() > 1 && (against_mesh || std::ranges::any_of(group, is_mesh))) {
        leaves.push_back(as_one_mesh(*this, group));
        members.push_back(group);
        continue;
      }
      for (const Index leaf : group) {
        leaves.push_back(leaves_[leaf]);
        members.push_back({leaf});
      }
    }
    return std::make_shared<const FusedLeaves>(FusedLeaves{Geometry(std::move(leaves)), std::move(members)});
  });
}

void share_among_members(const Geometry& original, const Pose& X_WS, const FusedLeaves& fused,
                         Manifolds& found) {
  const Pose X_SW = inverse(X_WS);
  for (Manifold& manifold : found.manifolds) {
    const Index first = count_of(found.pieces);
    for (Index i = 0; i < manifold.piece_count; ++i) {
      const Piece piece = found.pieces[manifold.first_piece + i];
      const std::vector<Index>& members = fused.members[piece.leaf_a];
      if (members.size() == 1) {
        found.pieces.emplace_back(piece).leaf_a = members.front();
        continue;
      }
      std::vector<ManifoldPoint>& outline = found.scratch.merged;
      outline.clear();
      for (const ManifoldPoint& point : found.points_of(piece))
        outline.push_back({X_SW * Vec3(point.position + point.depth * manifold.normal), point.depth, 0});
      MemberFinder finder(original, members);
      finder.add_outline(outline);
      double total = 0;
      for (const auto& [member, share] : finder.shares) total += share;
      for (const auto& [member, share] : finder.shares) {
        found.pieces.push_back({member, piece.leaf_b, piece.first_point, piece.point_count,
                                share / total * piece.measure, share / total * piece.share});
      }
    }
    manifold.first_piece = first;
    manifold.piece_count = count_of(found.pieces) - first;
  }
}

}  // namespace jounce::collision::detail
