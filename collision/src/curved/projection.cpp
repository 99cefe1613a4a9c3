// Projects the points of mesh manifolds onto the exact surfaces.
#include <algorithm>
#include <cmath>

#include "../mesh_manifolds/mesh_manifolds.hpp"
#include "curved_manifolds.hpp"

namespace jounce::collision::detail {
namespace {

/// Vertices and parallel edges can slip past each other however close they come.
bool may_pass_by(const Tangency& at) {
  const auto& [a, b] = at.points;
  return a.type != ClosestPoint::Type::face && b.type != ClosestPoint::Type::face &&
         a.tangent.cross(b.tangent).norm() < 0.1;
}

class Projection {
 public:
  Projection(const TangencyFinder& finder, double margin, Manifolds& out)
      : finder_(finder), scale_(finder.scale()), margin_(margin), out_(out) {}

  std::vector<Tangency> run(std::size_t first, std::span<const FeaturePair> passing,
                            std::span<const EarlierContact> earlier) {
    // At most this many manifolds that do not yet touch are projected. The rest only limit the clearance.
    constexpr std::size_t most_projected_early = 4;
    const std::span<Manifold> manifolds = std::span(out_.manifolds).subspan(first);
    std::ranges::stable_sort(manifolds, std::greater(),
                             [&](const Manifold& manifold) { return tip_of(manifold).depth; });
    std::size_t waiting = 0;
    for (const Manifold& manifold : manifolds) {
      const double most_depth = tip_of(manifold).depth + finder_.deviation();
      if (most_depth < std::min(deepest_, 0.0) - fading_gap * scale_ && ++waiting > most_projected_early) {
        limit_clearance(-most_depth);
        break;
      }
      if (!is_beside_known(manifold)) project(manifold);
    }
    for (const FeaturePair& pair : passing) project_passing(pair);
    for (const EarlierContact& contact : earlier) follow(contact);
    out_.manifolds.resize(first);
    for (const Exact& exact : exact_) {
      if (!runs_into_a_curve(exact)) {
        // An area is identified by the index of its first manifold, and the indices have changed.
        const auto is_alike = [&](const Exact& other) { return other.manifold.area == exact.manifold.area; };
        Index& area = std::ranges::find_if(exact_, is_alike)->new_area;
        if (exact.manifold.area != no_index && area == no_index) area = count_of(out_.manifolds);
        out_.manifolds.emplace_back(exact.manifold).area = area;
        continue;
      }
      for (const Tangency& at : exact.points) keep(at);
    }
    return std::move(found_);
  }

 private:
  /// A mesh manifold between flat parts, which is already exact.
  struct Exact {
    Manifold manifold;
    std::vector<Tangency> points;
    bool is_stand_in = false;  ///< Not between flats, but too deep to leave out.
    Index new_area = no_index;
  };

  [[nodiscard]] const ManifoldPoint& tip_of(const Manifold& manifold) const {
    return deepest_of(out_.points_of(manifold));
  }
  void limit_clearance(double gap) { out_.clearance = std::min(out_.clearance, std::max(gap, 0.0)); }

  /// Round a peg or a seat, the meshes have a manifold for every facet. Until they touch, one line for every
  /// few degrees of the curve gives as much warning.
  [[nodiscard]] bool is_beside_known(const Manifold& manifold) const {
    constexpr double slight_turn = 0.25;
    const Vec3& tip = tip_of(manifold).position;
    return std::ranges::any_of(found_, [&](const Tangency& known) {
      if (known.depth > -fading_gap * scale_ || (known.normal - manifold.normal).norm() > slight_turn)
        return false;
      const auto turn_on = [&](std::size_t side) {
        return (known.points[side].shape_operator * (tip - known.position())).norm();
      };
      const auto curves = [&](const ClosestPoint& side) {
        return side.shape_operator.norm() * finder_.span() > 1;
      };
      if (!std::ranges::all_of(known.points, curves) || std::max(turn_on(0), turn_on(1)) > 1.5 * slight_turn)
        return false;
      Tangency along_it = known;
      const Vec3& along = known.axes[1].direction;
      along_it.points[1].point += along.dot(tip - known.position()) * along;
      return known.axes[1].is_degenerate && finder_.are_connected(known, along_it);
    });
  }

  void project(const Manifold& manifold) {
    std::vector<Tangency> solved;
    bool differs = false;
    bool is_tip_lost = false;
    for (const ManifoldPoint& point : out_.points_of(manifold)) {
      const std::optional<Tangency> at = finder_.solve(point.position, manifold.normal, point.depth);
      if (!at) {
        // The other points may lie only on the slope beside the deepest one.
        is_tip_lost = is_tip_lost || &point == &tip_of(manifold);
        continue;
      }
      solved.push_back(*at);
      differs = differs || !finder_.is_flat(at->points[0]) || !finder_.is_flat(at->points[1]) ||
                std::abs(at->depth - point.depth) > same_depth * scale_;
    }
    if (solved.empty()) {
      project_unsolved(manifold);
      return;
    }
    if (is_tip_lost && finder_.has_border()) differs = keep_penetrating_point(manifold) || differs;
    const Tangency& lowest = *std::ranges::max_element(solved, {}, &Tangency::depth);
    // In a conforming contact every descent ends at the same point, so one is enough.
    const bool is_known = finder_.is_conforming(lowest) && lowest.depth <= deepest_;
    const Tangency deepest = is_known ? lowest : finder_.deepest_from(lowest, 0.1 * same_depth * scale_);
    deepest_ = std::max(deepest_, deepest.depth);
    if (!differs && deepest.depth - lowest.depth <= same_depth * scale_) {
      exact_.push_back({manifold, std::move(solved)});
      return;
    }
    keep(deepest);
    for (const Tangency& at : solved) keep(at);
  }

  /// A corner and an edge of the meshes may be smooth on the exact surfaces, which then do touch there.
  void project_passing(const FeaturePair& pair) {
    const std::optional<Tangency> at = finder_.solve(pair.position, pair.normal, pair.depth);
    if (at && at->is_isolated() && !(finder_.is_flat(at->points[0]) && finder_.is_flat(at->points[1])))
      keep(*at);
  }

  /// A rim can sink between a mesh's edges so that no feature pair is extreme. The earlier contact then gives
  /// the starting point on the exact surfaces.
  void follow(const EarlierContact& earlier) {
    const auto goes_on_at = [&](const Vec3& position, const Vec3& normal, double depth) {
      return depth > 0.5 * earlier.depth && normal.dot(earlier.normal) > 0.9 &&
             (position - earlier.tip).norm() < 0.1 * scale_;
    };
    const auto goes_on = [&](const Tangency& at) { return goes_on_at(at.position(), at.normal, at.depth); };
    const auto holds_it = [&](const Exact& exact) {
      return std::ranges::any_of(out_.points_of(exact.manifold), [&](const ManifoldPoint& point) {
        return goes_on_at(point.position, exact.manifold.normal, point.depth);
      });
    };
    const auto truly_holds_it = [&](const Exact& exact) { return !exact.is_stand_in && holds_it(exact); };
    if (earlier.depth <= 0 || std::ranges::any_of(found_, goes_on) ||
        std::ranges::any_of(exact_, truly_holds_it))
      return;
    const std::optional<Tangency> at = finder_.solve(earlier.tip, earlier.normal, earlier.depth);
    if (!at || !goes_on(*at) || at->depth > 2 * earlier.depth) return;
    if (finder_.is_flat(at->points[0]) && finder_.is_flat(at->points[1])) return;
    std::erase_if(exact_, holds_it);
    keep(finder_.deepest_from(*at, 0.1 * same_depth * scale_));
  }

  /// For a manifold on which Newton's method failed. It may be an artefact of tessellation, so it is kept
  /// only if the meshes are exact there, as in a pocket's corner, or overlap by more than twice their error.
  void project_unsolved(const Manifold& manifold) {
    const ManifoldPoint& tip = tip_of(manifold);
    const bool is_exact = finder_.is_on_flats(tip.position, manifold.normal, tip.depth);
    if (!is_exact && keep_penetrating_point(manifold)) return;
    if (is_exact || tip.depth > 2 * finder_.deviation()) {
      exact_.push_back({manifold, {}, !is_exact});
    } else {
      limit_clearance(-tip.depth - finder_.deviation());
    }
  }

  bool keep_penetrating_point(const Manifold& manifold) {
    const ManifoldPoint& tip = tip_of(manifold);
    const std::optional<Tangency> at =
        finder_.penetrating_point(tip.position, manifold.normal, tip.depth, finder_.has_border());
    if (at) keep(*at);
    return at.has_value();
  }

  void keep(const Tangency& at) {
    const auto is_same = [&](const Tangency& other) {
      return (other.position() - at.position()).norm() < same_place * scale_ &&
             other.normal.dot(at.normal) > same_way;
    };
    if (at.depth < -margin_ || (at.depth < 0 && may_pass_by(at))) {
      limit_clearance(-at.depth);
    } else if (std::ranges::none_of(found_, is_same)) {
      found_.push_back(at);
    }
  }

  /// Whether a flat manifold adjoins a touching rounded border, with which it then forms one manifold.
  [[nodiscard]] bool runs_into_a_curve(const Exact& exact) const {
    return !exact.points.empty() && std::ranges::any_of(found_, [&](const Tangency& at) {
      const auto distance = [&](const Tangency& own) { return (own.position() - at.position()).norm(); };
      return at.normal.dot(exact.manifold.normal) > one_normal &&
             finder_.are_connected(at, *std::ranges::min_element(exact.points, {}, distance));
    });
  }

  const TangencyFinder& finder_;
  double scale_;
  double margin_;
  Manifolds& out_;
  double deepest_ = -infinity;
  std::vector<Tangency> found_;
  std::vector<Exact> exact_;
};

}  // namespace

std::vector<Tangency> project_manifolds(const TangencyFinder& finder, const CollideOptions& options,
                                        std::size_t first, std::span<const FeaturePair> passing,
                                        Manifolds& out) {
  return Projection(finder, options.margin, out).run(first, passing, options.earlier);
}

}  // namespace jounce::collision::detail
