// Moves the points of the meshes' manifolds onto the true surfaces.
#include <algorithm>
#include <cmath>

#include "../mesh_contact/mesh_contact.hpp"
#include "curved_regions.hpp"

namespace jounce::collision::detail {
namespace {

/// Tips, and edges that run side by side, can slip past each other however near they come.
bool may_pass_by(const Tangency& at) {
  const auto& [a, b] = at.feet;
  return a.type != Foot::Type::face && b.type != Foot::Type::face && a.tangent.cross(b.tangent).norm() < 0.1;
}

class Lifting {
 public:
  Lifting(const TangencyFinder& finder, double margin, Manifolds& out)
      : finder_(finder), scale_(finder.scale()), margin_(margin), out_(out) {}

  std::vector<Tangency> run(std::size_t first, std::span<const Site> passing,
                            std::span<const EarlierContact> earlier) {
    // Beyond so many, those that cannot bear yet are left to the clearance.
    constexpr std::size_t most_lifted_early = 4;
    const std::span<Manifold> manifolds = std::span(out_.manifolds).subspan(first);
    std::ranges::stable_sort(manifolds, std::greater(),
                             [&](const Manifold& manifold) { return tip_of(manifold).depth; });
    std::size_t waiting = 0;
    for (const Manifold& manifold : manifolds) {
      const double most_depth = tip_of(manifold).depth + finder_.deviation();
      if (most_depth < std::min(deepest_, 0.0) - fading_gap * scale_ && ++waiting > most_lifted_early) {
        clear_by(-most_depth);
        break;
      }
      lift(manifold);
    }
    for (const Site& site : passing) lift_passing(site);
    for (const EarlierContact& contact : earlier) follow(contact);
    out_.manifolds.resize(first);
    for (const Exact& exact : exact_) {
      if (!runs_into_a_curve(exact)) {
        // An area goes by the number of its first manifold, and those have changed.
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
  /// A manifold between flats, which the meshes have right.
  struct Exact {
    Manifold manifold;
    std::vector<Tangency> points;
    bool is_stand_in = false;  ///< Not between flats, but too deep to leave out.
    Index new_area = no_index;
  };

  [[nodiscard]] const ManifoldPoint& tip_of(const Manifold& manifold) const {
    return deepest_of(out_.points_of(manifold));
  }
  void clear_by(double gap) { out_.clearance = std::min(out_.clearance, std::max(gap, 0.0)); }

  void lift(const Manifold& manifold) {
    std::vector<Tangency> settled;
    bool differs = false;
    bool is_tip_lost = false;
    for (const ManifoldPoint& point : out_.points_of(manifold)) {
      const std::optional<Tangency> at = finder_.settle(point.position, manifold.normal, point.depth);
      if (!at) {
        // The others may be on the flank of what the tip stands for.
        is_tip_lost = is_tip_lost || &point == &tip_of(manifold);
        continue;
      }
      settled.push_back(*at);
      differs = differs || !finder_.is_flat(at->feet[0]) || !finder_.is_flat(at->feet[1]) ||
                std::abs(at->depth - point.depth) > same_depth * scale_;
    }
    if (settled.empty()) {
      lift_unsettled(manifold);
      return;
    }
    if (is_tip_lost && finder_.has_border()) differs = press_tip_in(manifold) || differs;
    const Tangency& lowest = *std::ranges::max_element(settled, {}, &Tangency::depth);
    // From round a close fit, every way down leads to the one place.
    const bool is_led = finder_.is_close_fit(lowest) && lowest.depth <= deepest_;
    const Tangency deepest = is_led ? lowest : finder_.deepest_from(lowest, 0.1 * same_depth * scale_);
    deepest_ = std::max(deepest_, deepest.depth);
    if (!differs && deepest.depth - lowest.depth <= same_depth * scale_) {
      exact_.push_back({manifold, std::move(settled)});
      return;
    }
    keep(deepest);
    for (const Tangency& at : settled) keep(at);
  }

  /// A corner and a ridge of the meshes may be no corner and ridge of the true surfaces, which then touch
  /// there.
  void lift_passing(const Site& site) {
    const std::optional<Tangency> at = finder_.settle(site.position, site.normal, site.depth);
    if (at && at->is_isolated() && !(finder_.is_flat(at->feet[0]) && finder_.is_flat(at->feet[1]))) keep(*at);
  }

  /// A rim can sink between the ridges of a mesh so that none of them leads. The true surfaces still touch
  /// about where they did.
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
    const std::optional<Tangency> at = finder_.settle(earlier.tip, earlier.normal, earlier.depth);
    if (!at || !goes_on(*at) || at->depth > 2 * earlier.depth) return;
    if (finder_.is_flat(at->feet[0]) && finder_.is_flat(at->feet[1])) return;
    std::erase_if(exact_, holds_it);
    keep(finder_.deepest_from(*at, 0.1 * same_depth * scale_));
  }

  /// What the meshes alone show may not be there at all, so it stays only where they are exact, as in a
  /// pocket's corner, where the wall beside a point hides the floor under it; or where they overlap by more
  /// than they stray.
  void lift_unsettled(const Manifold& manifold) {
    const ManifoldPoint& tip = tip_of(manifold);
    const bool is_exact = finder_.is_on_flats(tip.position, manifold.normal, tip.depth);
    if (!is_exact && press_tip_in(manifold)) return;
    if (is_exact || tip.depth > 2 * finder_.deviation()) {
      exact_.push_back({manifold, {}, !is_exact});
    } else {
      clear_by(-tip.depth - finder_.deviation());
    }
  }

  bool press_tip_in(const Manifold& manifold) {
    const ManifoldPoint& tip = tip_of(manifold);
    const std::optional<Tangency> at =
        finder_.pressed_in(tip.position, manifold.normal, tip.depth, finder_.has_border());
    if (at) keep(*at);
    return at.has_value();
  }

  void keep(const Tangency& at) {
    const auto is_same = [&](const Tangency& other) {
      return (other.position() - at.position()).norm() < same_place * scale_ &&
             other.normal.dot(at.normal) > same_way;
    };
    if (at.depth < -margin_ || (at.depth < 0 && may_pass_by(at))) {
      clear_by(-at.depth);
    } else if (std::ranges::none_of(found_, is_same)) {
      found_.push_back(at);
    }
  }

  /// A flat and the rounded border that is pressed with it are one manifold.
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

std::vector<Tangency> lift_manifolds(const TangencyFinder& finder, const CollideOptions& options,
                                     std::size_t first, std::span<const Site> passing, Manifolds& out) {
  return Lifting(finder, options.margin, out).run(first, passing, options.earlier);
}

}  // namespace jounce::collision::detail
