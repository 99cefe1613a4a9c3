// A mesh against a mesh or a convex leaf, which is taken as a tree of one box.
#include "leaves.hpp"
#include "tree_traversal.hpp"

namespace jounce::collision::detail::queries {
namespace {

MeshTree::Node box_round_core(const Leaf& leaf) {
  MeshTree::Node node{Eigen::Vector3f::Zero(), Eigen::Vector3f::Zero(), 0, 0};
  if (leaf.mesh) return node;
  LeafCore core(leaf);
  Aabb box;
  for (int axis = 0; axis < 3; ++axis) {
    box.include(core.support(Vec3::Unit(axis)).point);
    box.include(core.support(-Vec3::Unit(axis)).point);
  }
  node.centre = box.centre().cast<float>();
  node.half = (box.size() / 2).cast<float>();
  return node;
}

/// Whether the other triangle lies wholly more than `reach` to one side of this one.
bool stands_off(const TriangleCore& one, const TriangleCore& other, double reach) {
  const Vec3 normal = one.doubled_area();
  const auto heights = [&](const TriangleCore& core) {
    return Vec3(normal.dot(core.corners[0]), normal.dot(core.corners[1]), normal.dot(core.corners[2]));
  };
  // A sliver's computed normal is inaccurate, so its own corners are measured too.
  const Vec3 own = heights(one);
  const Vec3 others = heights(other);
  const double gap = std::max(others.minCoeff() - own.maxCoeff(), own.minCoeff() - others.maxCoeff());
  return gap > 0 && square(gap) > square(reach) * normal.squaredNorm();
}

/// The two leaves, piece by piece, in the frame of A, which is a mesh.
class PiecePairs {
 public:
  PiecePairs(const Placed& a, const Placed& b, double noise)
      : a_(a),
        b_(b),
        mesh_(*a.leaf->mesh),
        other_(b.leaf->mesh.get()),
        noise_(noise),
        rounding_(b.leaf->rounding()),
        relative_(a, b),
        core_{LeafCore(*b.leaf), relative_},
        core_box_(box_round_core(*b.leaf)),
        guess_(unit_or(relative_.shift, Vec3::UnitZ())) {}

  [[nodiscard]] Descent descent() const {
    return {BoxTree(mesh_.tree), other_ != nullptr ? BoxTree(other_->tree) : BoxTree(core_box_), relative_};
  }
  [[nodiscard]] double rounding() const { return rounding_; }
  [[nodiscard]] bool has(const std::array<Index, 2>& pieces) const {
    return pieces[0] < mesh_.triangles.size() &&
           pieces[1] < (other_ != nullptr ? other_->triangles.size() : 1);
  }

  /// A convex leaf counts as a solid here.
  bool touch(Index i, Index j, double reach) {
    const TriangleCore triangle = triangle_of(mesh_, i);
    const GjkLimits limits{reach + rounding_, reach + rounding_, noise_};
    Simplex simplex;
    if (other_ == nullptr) return gjk_from_direction(guess_, simplex, triangle, core_, limits);
    const TriangleCore second = moved_triangle(j);
    if (stands_off(triangle, second, reach) || stands_off(second, triangle, reach)) return false;
    return gjk_from_direction(guess_, simplex, triangle, second, limits);
  }

  /// The distance between two pieces' surfaces if it is within `limit`. They are then kept for describe().
  std::optional<double> measure(Index i, Index j, double limit) {
    const TriangleCore triangle = triangle_of(mesh_, i);
    const GjkLimits limits{limit + rounding_, noise_, noise_};
    Simplex simplex;
    if (other_ != nullptr) {
      const TriangleCore second = moved_triangle(j);
      if (!gjk_from_direction(guess_, simplex, triangle, second, limits)) return std::nullopt;
    } else if (!gjk_from_direction(guess_, simplex, triangle, core_, limits)) {
      return std::nullopt;
    }
    double distance = simplex.length() - rounding_;
    if (distance <= noise_)
      distance = other_ != nullptr ? 0 : std::max(shallowest(triangle).second.depth, 0.0);
    if (distance > limit) return std::nullopt;
    if (simplex.length() > noise_) guess_ = simplex.between() * (1 / simplex.length());
    kept_ = {i, j};
    simplex_ = simplex;
    distance_ = distance;
    return distance;
  }

  [[nodiscard]] const std::array<Index, 2>& kept() const { return kept_; }

  /// Leaves the flags and parts alone. With `whole`, the features are the triangles themselves.
  void describe(bool whole, Proximity& found) const {
    const TriangleCore triangle = triangle_of(mesh_, kept_[0]);
    Vec3 point = simplex_.on_a();
    Vec3 normal = simplex_.length() > noise_ ? guess_ : crossing_normal(triangle);
    Span span = simplex_.span(0);
    if (other_ != nullptr) {
      found.features[1] = mesh_feature(*other_, kept_[1], whole ? whole_triangle : simplex_.span(1));
    } else if (simplex_.length() - rounding_ > noise_) {
      found.features[1] =
          convex_feature(*b_.leaf, simplex_.span(1), relative_.to_b(point + distance_ * normal));
    } else {
      const auto [corner, way] = shallowest(triangle);
      if (way.depth >= 0) {
        point = triangle.corners[corner];
        span = {{corner}, 1};
        if (distance_ > noise_) normal = relative_.turn * way.normal;
      } else if (nearest_exit(*b_.leaf, relative_.to_b(point)).depth > noise_) {
        point = surfacing(point, triangle.corners[corner]);
        span = whole_triangle;
      }
      found.features[1] = nearest_exit(*b_.leaf, relative_.to_b(point)).feature;
    }
    found.features[0] = mesh_feature(mesh_, kept_[0], whole ? whole_triangle : span);
    found.distance = distance_;
    found.normal = a_.axes * normal;
    found.points[0] = a_.to_world(point);
    found.points[1] = found.points[0] + distance_ * found.normal;
  }

 private:
  [[nodiscard]] TriangleCore moved_triangle(Index j) const {
    return {{relative_.to_a(other_->corner(j, 0)), relative_.to_a(other_->corner(j, 1)),
             relative_.to_a(other_->corner(j, 2))}};
  }

  /// The corner least deep in the convex leaf. Depth is a concave function, so that is the triangle's
  /// minimum.
  [[nodiscard]] std::pair<Index, NearestExit> shallowest(const TriangleCore& triangle) const {
    std::pair<Index, NearestExit> best{0, nearest_exit(*b_.leaf, relative_.to_b(triangle.corners[0]))};
    for (Index k = 1; k < 3; ++k) {
      const NearestExit way = nearest_exit(*b_.leaf, relative_.to_b(triangle.corners[k]));
      if (way.depth < best.second.depth) best = {k, way};
    }
    return best;
  }

  /// Where a segment leaves the convex leaf.
  [[nodiscard]] Vec3 surfacing(Vec3 inside, Vec3 outside) const {
    for (int halving = 0; halving < 52; ++halving) {
      const Vec3 middle = (inside + outside) / 2;
      (nearest_exit(*b_.leaf, relative_.to_b(middle)).depth > 0 ? inside : outside) = middle;
    }
    return inside;
  }

  /// The normal from A to B where the kept pieces meet. A sheet is taken to face the other shape's centre.
  [[nodiscard]] Vec3 crossing_normal(const TriangleCore& triangle) const {
    const Vec3 point = simplex_.on_a();
    const auto facing = [&](const Vec3& area, bool is_solid, const Vec3& middle) {
      return unit_or(is_solid || area.dot(middle - point) >= 0 ? area : Vec3(-area), Vec3::Zero());
    };
    const MeshTree::Node& root = other_ != nullptr ? other_->tree.nodes()[0] : core_box_;
    Vec3 sum = facing(triangle.doubled_area(), mesh_.is_solid, relative_.to_a(root.centre.cast<double>()));
    if (other_ != nullptr) {
      sum -= facing(moved_triangle(kept_[1]).doubled_area(), other_->is_solid,
                    mesh_.tree.nodes()[0].centre.cast<double>());
    }
    return sum.norm() > 1e-6 ? sum.normalized() : guess_;
  }

  const Placed& a_;
  const Placed& b_;
  const Mesh& mesh_;
  const Mesh* other_;
  double noise_;
  double rounding_;
  Relative relative_;
  MovedCore core_;
  MeshTree::Node core_box_;
  Vec3 guess_;  ///< The direction of the kept gap, which alone rules out most other pairs.
  std::array<Index, 2> kept_{no_index, no_index};
  Simplex simplex_;
  double distance_ = infinity;
};

}  // namespace

bool mesh_touch(const Placed& a, const Placed& b, double reach, double noise, WarmStart& warm) {
  PiecePairs pairs(a, b, noise);
  if (pairs.has(warm.triangles) && pairs.touch(warm.triangles[0], warm.triangles[1], reach)) return true;
  return pairs.descent().any_within(reach + pairs.rounding(), [&](Index i, Index j) {
    if (!pairs.touch(i, j, reach)) return false;
    warm.triangles = {i, j};
    return true;
  });
}

bool mesh_gap(const Placed& a, const Placed& b, double limit, double noise, WarmStart& warm,
              Proximity& found) {
  PiecePairs pairs(a, b, noise);
  double box_reach = limit + pairs.rounding();
  const auto attempt = [&](Index i, Index j) {
    const std::optional<double> distance = pairs.measure(i, j, limit);
    if (!distance) return false;
    // The many triangles round a closest vertex tie, and need not be measured to the end.
    limit = *distance - noise;
    box_reach = *distance + pairs.rounding();
    return *distance <= noise;
  };
  if (!pairs.has(warm.triangles) || !attempt(warm.triangles[0], warm.triangles[1])) {
    pairs.descent().nearest_first(box_reach, attempt);
  }
  if (!pairs.has(pairs.kept())) return false;
  warm.triangles = pairs.kept();
  pairs.describe(false, found);
  return true;
}

void each_mesh_gap(const Placed& a, const Placed& b, double reach, double noise, const GapVisitor& visit) {
  PiecePairs pairs(a, b, noise);
  Proximity found;
  pairs.descent().any_within(reach + pairs.rounding(), [&](Index i, Index j) {
    if (pairs.measure(i, j, reach)) {
      pairs.describe(true, found);
      visit(found);
    }
    return false;
  });
}

}  // namespace jounce::collision::detail::queries
