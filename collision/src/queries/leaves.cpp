// Dispatches pairs of leaves by kind, and pairs of shapes to their leaves.
#include "leaves.hpp"

#include <algorithm>

#include "../medial/medial_pair.hpp"
#include "jounce/collision/detail/curved.hpp"

namespace jounce::collision::detail::queries {
namespace {

/// A plane comes first, and then a mesh.
bool is_reversed(const Placed& a, const Placed& b) {
  const auto rank = [](Kind kind) { return kind == Kind::plane ? 0 : kind == Kind::mesh ? 1 : 2; };
  return rank(b.leaf->kind) < rank(a.leaf->kind);
}

bool holds_piece_of(const Placed& outer, const Placed& inner) {
  const Mesh* solid = outer.leaf->mesh.get();
  if (solid != nullptr && !solid->is_solid) return false;
  const auto holds = [&](const Vec3& p_inner) {
    // The tessellation of a thin wire lies outside the true surface.
    const Vec3 own = inner.leaf->curved ? inner.leaf->curved->nearest(p_inner).point : p_inner;
    const Vec3 point = outer.to_local(inner.to_world(own));
    if (outer.leaf->curved) return outer.leaf->curved->nearest(point).distance < 0;
    return solid != nullptr ? mesh_holds(*solid, point) : nearest_exit(*outer.leaf, point).depth > 0;
  };
  if (const Mesh* mesh = inner.leaf->mesh.get()) {
    return std::ranges::any_of(mesh->tree.seeds(),
                               [&](Index vertex) { return holds(mesh->vertices[vertex]); });
  }
  return holds(LeafCore(*inner.leaf).support(Vec3::UnitZ()).point + inner.leaf->rounding() * Vec3::UnitZ());
}

}  // namespace

bool leaves_touch(const Placed& a, const Placed& b, double reach, double noise, WarmStart& warm) {
  if (medial::is_pair(*a.leaf, *b.leaf)) return medial::pair_touch(a, b, reach, noise);
  if (is_reversed(a, b)) return leaves_touch(b, a, reach, noise, warm);
  if (a.leaf->curved || b.leaf->curved) {
    Proximity unused;
    return curved_gap(a, b, reach, noise, warm, unused);
  }
  if (a.leaf->kind == Kind::plane) return plane_gap(a, b).distance <= reach;
  return a.leaf->mesh ? mesh_touch(a, b, reach, noise, warm) : convex_touch(a, b, reach, noise, warm);
}

bool leaf_gap(const Placed& a, const Placed& b, double limit, double noise, WarmStart& warm,
              Proximity& found) {
  if (medial::is_pair(*a.leaf, *b.leaf)) return medial::pair_gap(a, b, limit, noise, found);
  if (is_reversed(a, b)) {
    const bool is_near = leaf_gap(b, a, limit, noise, warm, found);
    if (is_near) swap_sides(found);
    return is_near;
  }
  if (a.leaf->curved || b.leaf->curved) return curved_gap(a, b, limit, noise, warm, found);
  if (a.leaf->kind == Kind::plane) {
    const Proximity gap = plane_gap(a, b);
    if (gap.distance <= limit) found = gap;
    return gap.distance <= limit;
  }
  return a.leaf->mesh ? mesh_gap(a, b, limit, noise, warm, found)
                      : convex_gap(a, b, limit, noise, warm, found);
}

bool leaves_nest(const Placed& a, const Placed& b) {
  if (medial::is_pair(*a.leaf, *b.leaf)) return false;
  if (a.leaf->kind == Kind::plane || b.leaf->kind == Kind::plane) {
    return a.leaf->kind == b.leaf->kind && a.axes.col(2).dot(b.axes.col(2)) > 0;
  }
  return (a.leaf->mesh || b.leaf->mesh) && (holds_piece_of(a, b) || holds_piece_of(b, a));
}

void each_gap(const Placed& a, const Placed& b, double reach, double noise, const GapVisitor& visit) {
  if (is_reversed(a, b)) {
    each_gap(b, a, reach, noise, [&](Proximity found) {
      swap_sides(found);
      visit(found);
    });
  } else if (a.leaf->mesh) {
    each_mesh_gap(a, b, reach, noise, visit);
  } else if (b.leaf->mesh) {
    each_plane_gap(a, b, reach, visit);
  } else {
    WarmStart warm;
    Proximity found;
    if (leaf_gap(a, b, reach, noise, warm, found)) visit(found);
  }
}

double rounding_noise(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB) {
  const auto extent = [](const Geometry& geometry, const Pose& X_WS) {
    const double away = X_WS.position.cwiseAbs().maxCoeff();
    if (geometry.is_plane()) return away;
    const Aabb& box = geometry.tree().bounds();
    return away + box.high.cwiseMax(-box.low).maxCoeff();
  };
  return 4e-15 * (extent(a, X_WA) + extent(b, X_WB));
}

void each_leaf_pair(const Geometry& a, const Pose& X_WA, const Geometry& b, const Pose& X_WB,
                    const double& reach, const std::function<void(Index, Index)>& visit) {
  if (a.is_plane() || b.is_plane() || a.leaves().size() + b.leaves().size() == 2) {
    for (Index i = 0; i < a.leaves().size(); ++i) {
      for (Index j = 0; j < b.leaves().size() && reach >= 0; ++j) visit(i, j);
    }
    return;
  }
  const double slack = 4 * rounding_noise(a, X_WA, b, X_WB);
  const auto near = [&](const Aabb& one) {
    return [&reach, slack, one](const Aabb& other) {
      const Vec3 gaps = (one.low - other.high).cwiseMax(other.low - one.high).cwiseMax(0);
      return reach >= 0 && gaps.squaredNorm() <= square(reach + slack);
    };
  };
  const Pose X_BA = inverse(X_WB) * X_WA;
  a.tree().search(near(b.bounds(inverse(X_BA))), [&](Index i) {
    b.tree().search(near(a.place(i, X_BA).bounds()), [&](Index j) { visit(i, j); });
  });
}

}  // namespace jounce::collision::detail::queries
