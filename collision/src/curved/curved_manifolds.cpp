// Groups the tangencies of two curved surfaces into point, line and ring manifolds.
#include "curved_manifolds.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "../manifolds/outline.hpp"
#include "../mesh_manifolds/mesh_manifolds.hpp"

namespace jounce::collision::detail {
namespace {

/// The largest angle between the normals of neighbouring manifolds in a conforming contact [rad].
constexpr double conforming_turn = 0.55;

/// The cap on a point's weight. As on a box or a cylinder, it is 1/4 for a vertex and 1/2 for an edge.
double most_weight(const Tangency& at) {
  const auto [sharper, blunter] = std::minmax(at.points[0].type, at.points[1].type);
  if (blunter != ClosestPoint::Type::face) return 0.5;
  const ClosestPoint& face = at.points[at.points[0].type == ClosestPoint::Type::face ? 0 : 1];
  // A sphere has the full stiffness against any feature.
  if (sharper == ClosestPoint::Type::face || face.shape_operator.trace() > 1.2 * face.shape_operator.norm())
    return 1;
  return sharper == ClosestPoint::Type::edge ? 0.5 : 0.25;
}

/// The angle from a manifold's normal to the nearest other, plus that to the nearest on the opposite side.
double turn_to_neighbours(const Manifold& manifold, const std::vector<Manifold*>& area) {
  const auto nearest = [&](const Vec3& not_toward) {
    Vec3 least = Vec3::Constant(conforming_turn);
    for (const Manifold* other : area) {
      const Vec3 turn = other->normal - manifold.normal;
      if (other != &manifold && turn.dot(not_toward) <= 0 && turn.norm() < least.norm()) least = turn;
    }
    return least;
  };
  const Vec3 one = nearest(Vec3::Zero());
  const double other = nearest(one).norm();
  return 1e-3 + one.norm() + (other < conforming_turn ? other : one.norm());
}

class CurvedManifolds {
 public:
  CurvedManifolds(const Placed& a, const Placed& b, const CollideOptions& options, Manifolds& out)
      : options_(options), out_(out), finder_(a, b, false), scale_(finder_.scale()) {}

  /// Replaces the mesh manifolds from `first` on, except those that are already exact.
  void build(std::size_t first, std::span<const FeaturePair> passing) {
    found_ = project_manifolds(finder_, options_, first, passing, out_);
    const std::size_t first_new = out_.manifolds.size();
    std::ranges::stable_sort(found_, std::greater(), &Tangency::depth);
    while (!found_.empty()) {
      gather();
      if (is_on_slope(members_.front(), std::span(out_.manifolds).subspan(first_new))) {
        out_.clearance = std::min(out_.clearance, std::max(-members_.front().depth, fading_gap * scale_));
      } else {
        add_manifold();
      }
    }
    share_conforming_areas(std::span(out_.manifolds).subspan(first_new), first_new);
    add_own_pieces(out_, first_new);
    is_all_round_ = first_new == first && is_all_round_;
  }

  /// Whether every manifold is a point or a line, and none is conforming.
  [[nodiscard]] bool is_all_round() const { return is_all_round_; }

 private:
  [[nodiscard]] double depth_of(const Manifold& manifold) const {
    return deepest_of(out_.points_of(manifold)).depth;
  }

  /// Whether the contact is close enough to conforming that it may be part of a conforming area.
  [[nodiscard]] bool nearly_conforms(const Tangency& at) const {
    return std::ranges::any_of(at.axes, [&](const Tangency::PrincipalAxis& axis) {
      const double own = std::abs(axis.direction.dot(at.points[0].shape_operator * axis.direction));
      return own * finder_.span() > flat_curvature && axis.curvature < 0.2 * own;
    });
  }

  /// Whether a point, such as one far round a tilted ring, is only on the slope down to a deeper manifold.
  [[nodiscard]] bool is_on_slope(const Tangency& at, std::span<const Manifold> deeper) const {
    const auto slopes = [](const Tangency::PrincipalAxis& axis) {
      return axis.is_degenerate && std::abs(axis.slope) > 10 * same_depth;
    };
    const auto is_parallel = [&](const Manifold& manifold) {
      return manifold.normal.dot(at.normal) > one_normal;
    };
    return !finder_.is_conforming(at) && std::ranges::any_of(at.axes, slopes) &&
           std::ranges::any_of(deeper, is_parallel);
  }

  /// Moves the deepest remaining tangency into `members_`, and then all that are connected to it.
  void gather() {
    members_.assign(1, found_.front());
    found_.erase(found_.begin());
    struct Candidate {
      double distance2 = infinity;
      std::size_t member = 0;
      bool is_tried = false;
    };
    std::vector<Candidate> nearest(found_.size());
    for (std::size_t seen = 0;;) {
      for (; seen < members_.size(); ++seen) {
        for (std::size_t i = 0; i < found_.size(); ++i) {
          const double distance2 = (found_[i].position() - members_[seen].position()).squaredNorm();
          if (distance2 < nearest[i].distance2 && found_[i].normal.dot(members_[0].normal) > one_normal)
            nearest[i] = {distance2, seen};
        }
      }
      const auto rank = [](const Candidate& one) { return one.is_tried ? infinity : one.distance2; };
      const auto next = std::ranges::min_element(nearest, {}, rank);
      if (next == nearest.end() || rank(*next) == infinity) return;
      const auto at = found_.begin() + (next - nearest.begin());
      next->is_tried = true;
      if (!finder_.are_connected(*at, members_[next->member])) continue;
      members_.push_back(*at);
      found_.erase(at);
      nearest.erase(next);
    }
  }

  /// A factor on a point's weight that fades with its gap, so that the result does not depend on the search
  /// margin.
  [[nodiscard]] double fade(double depth) const {
    const double level = std::min(members_.front().depth, 0.0) - options_.drawn_back;
    return std::clamp(1 - (level - depth) / (fading_gap * scale_), 0.0, 1.0);
  }

  /// The mesh has no corner where a roller's side blends into its round end, so step along the line of
  /// contact to find that end.
  void walk_to_the_end(Tangency end, const Vec3& outward) {
    constexpr int most_strides = 16;
    const double stride = 0.2 * scale_;
    const auto ends_here = [&](const ClosestPoint& closest) {
      return closest.type != ClosestPoint::Type::face && std::abs(closest.tangent.dot(outward)) < 0.7;
    };
    for (int count = 0;
         count < most_strides && fade(end.depth) > 0 && std::ranges::none_of(end.points, ends_here);
         ++count) {
      const std::optional<Tangency> next = finder_.moved(end, stride * outward);
      if (!next || next->normal.dot(members_[0].normal) < one_normal) break;
      const double gained = outward.dot(next->position() - end.position());
      if (gained < same_place * scale_) break;
      end = *next;
      if (gained < 0.9 * stride) break;
    }
    members_.push_back(end);
  }

  /// The direction of the line that the members lie on; zero if they make a point or a face.
  Vec3 find_line() {
    const Tangency primary = members_.front();
    Vec3 along = Vec3::Zero();
    for (const Tangency& member : members_) {
      const Vec3 arm = member.position() - primary.position();
      if (arm.norm() > std::max(along.norm(), 10 * same_place * scale_)) along = arm;
    }
    if (along.isZero(0) && primary.axes[1].is_degenerate && !primary.axes[0].is_degenerate &&
        !finder_.is_conforming(primary))
      along = primary.axes[1].direction;
    if (along.isZero(0)) return along;
    along = (along - along.dot(primary.normal) * primary.normal).normalized();
    const auto strays = [&](const Tangency& member) {
      return std::abs(along.cross(primary.normal).dot(member.position() - primary.position())) >
             0.02 * scale_;
    };
    return std::ranges::any_of(members_, strays) ? Vec3::Zero() : along;
  }

  /// Leaves the outline in the scratch points, and returns the direction of a line.
  Vec3 outline() {
    Vec3 along = find_line();
    std::vector<ManifoldPoint>& hull = out_.scratch.merged;
    hull.clear();
    const auto add = [&](const Tangency& at) { hull.push_back({at.position(), at.depth, most_weight(at)}); };
    if (along.isZero(0)) {
      for (const Tangency& member : members_) add(member);
      keep_hull(hull, members_[0].normal, 10 * same_place * scale_);
    } else {
      const auto place = [&](const Tangency& at) { return along.dot(at.position()); };
      const auto [low, high] = std::ranges::minmax(members_, {}, place);
      walk_to_the_end(low, -along);
      add(members_.back());
      walk_to_the_end(high, along);
      add(members_.back());
    }
    const Tangency& primary = members_.front();
    const bool is_short =
        hull.size() < 3 && (hull.front().position - hull.back().position).norm() < 10 * same_place * scale_;
    // A barrel touches between its ends.
    const bool bulges =
        hull.size() == 2 && primary.depth > deepest_of(hull).depth + 0.1 * fading_gap * scale_;
    if (is_short || bulges) {
      hull.clear();
      add(primary);
      return Vec3::Zero();
    }
    if (hull.size() == 2) return (hull[1].position - hull[0].position).normalized();
    // The deepest point is the first to touch, though its kink in the outline may be slight.
    const auto beside = std::ranges::min_element(hull, {}, [&](const ManifoldPoint& point) {
      return (point.position - primary.position()).squaredNorm();
    });
    if (deepest_of(hull).depth < primary.depth - same_depth * scale_)
      *beside = {primary.position(), primary.depth, most_weight(primary)};
    return Vec3::Zero();
  }

  void add_manifold() {
    const Vec3 along = outline();
    const Tangency& primary = members_.front();
    const std::vector<ManifoldPoint>& hull = out_.scratch.merged;
    const Index first = count_of(out_.points);
    out_.points.insert(out_.points.end(), hull.begin(), hull.end());
    const std::span<ManifoldPoint> points = std::span(out_.points).subspan(first);
    weigh_by_turning(points);
    double total = 0;
    for (ManifoldPoint& point : points) {
      point.weight *= fade(point.depth);
      total += point.weight;
    }
    for (std::size_t i = 0; i < hull.size(); ++i) {
      const double even = 1 / static_cast<double>(hull.size());
      points[i].weight = std::min(total > 0 ? points[i].weight / total : even, hull[i].weight);
    }

    Manifold manifold{primary.normal, {}, {}, Extent::point, 0, 0, first, count_of(hull), 0, 1};
    if (hull.size() > 1) {
      const OutlineMeasures measures = measure_outline(hull, primary.normal);
      manifold.extent = hull.size() == 2 ? Extent::line : Extent::face;
      manifold.measure = hull.size() == 2 ? 4 * measures.mean_radius : measures.area;
      manifold.mean_radius = measures.mean_radius;
      // A ring carries load only on its outline: its mean radius is r, where a disc's is 2 r / 3.
      if (hull.size() > 2 && !primary.axes[0].is_degenerate) manifold.mean_radius *= 1.5;
    }
    describe_surfaces(primary, along, options_, finder_, manifold);
    const bool is_conforming = finder_.is_conforming(primary);
    if (is_conforming || nearly_conforms(primary)) manifold.area = count_of(out_.manifolds);
    is_all_round_ = is_all_round_ && !is_conforming && manifold.extent != Extent::face;
    out_.manifolds.push_back(manifold);
  }

  /// Divides one stiffness among the manifolds, by the angle to their neighbours and by their depth. The
  /// first is the deepest.
  void share_one_spring(const std::vector<Manifold*>& area) const {
    if (area.size() == 1) return;
    const double most = depth_of(*area.front());
    const double range = std::max(most, 0.0) + fading_gap * scale_;
    double total = 0;
    for (Manifold* manifold : area) {
      manifold->share = turn_to_neighbours(*manifold, area);
      total += manifold->share * square(std::clamp(1 - (most - depth_of(*manifold)) / range, 0.0, 1.0));
    }
    for (Manifold* manifold : area) manifold->share = std::min(manifold->share / total, 1.0);
  }

  /// A conforming contact, such as a peg in its hole, has manifolds all round. They form one area and share
  /// one stiffness.
  void share_conforming_areas(std::span<Manifold> manifolds, std::size_t first) const {
    for (std::size_t i = 0; i < manifolds.size(); ++i) {
      if (manifolds[i].area != first + i) continue;
      std::vector<Manifold*> area{&manifolds[i]};
      for (std::size_t done = 0; done < area.size(); ++done) {
        for (std::size_t j = i + 1; j < manifolds.size(); ++j) {
          if (manifolds[j].area != first + j ||
              (manifolds[j].normal - area[done]->normal).norm() > conforming_turn)
            continue;
          manifolds[j].area = manifolds[i].area;
          area.push_back(&manifolds[j]);
        }
      }
      share_one_spring(area);
    }
  }

  const CollideOptions& options_;
  Manifolds& out_;
  TangencyFinder finder_;
  double scale_;
  bool is_all_round_ = true;
  std::vector<Tangency> found_;
  std::vector<Tangency> members_;
};

/// The total stiffness, in units of one contact's, of the manifolds from `first` on that are within `gap`.
double stiffness_within(const Manifolds& out, std::size_t first, double gap) {
  double springs = 0;
  for (const Manifold& manifold : std::span(out.manifolds).subspan(first)) {
    if (deepest_of(out.points_of(manifold)).depth < -gap) continue;
    springs += manifold.share * std::min(total_weight(out.points_of(manifold)), 1.0);
  }
  return springs;
}

}  // namespace

void add_curved_manifolds(const Placed& a, const Placed& b, const CollideOptions& options, Manifolds& out) {
  const double deviation = a.leaf->mesh.deviation() + b.leaf->mesh.deviation();
  const std::array<std::size_t, 3> sizes{out.manifolds.size(), out.points.size(), out.pieces.size()};
  const double clearance = std::exchange(out.clearance, infinity);
  const double gap = out.gap;
  CollideOptions coarse = options;
  coarse.whole_overlap = false;
  coarse.margin += deviation;
  coarse.known_overlap += deviation;
  coarse.band += 2 * deviation;
  std::vector<FeaturePair> passing;
  add_mesh_manifolds(a, b, coarse, out, &passing);
  out.clearance = std::min(clearance, std::max(out.clearance - deviation, 0.0));

  CurvedManifolds manifolds(a, b, options, out);
  manifolds.build(sizes[0], passing);
  out.gap = std::min(gap, out.clearance);
  if ((options.whole_overlap || options.drawn_back > 0) && !manifolds.is_all_round()) {
    // Only the mesh manifolds can outline a whole overlap, or stay in place under a crush.
    const double springs = stiffness_within(out, sizes[0], options.drawn_back);
    out.manifolds.resize(sizes[0]);
    out.points.resize(sizes[1]);
    out.pieces.resize(sizes[2]);
    add_mesh_manifolds(a, b, options, out);
    // They may split one ring into many bumps, so scale them to the exact surfaces' stiffness.
    const double bumps = stiffness_within(out, sizes[0], options.drawn_back + deviation);
    if (options.whole_overlap || bumps <= std::max(springs, 1.0)) return;
    for (Manifold& manifold : std::span(out.manifolds).subspan(sizes[0]))
      manifold.share *= std::max(springs, 1.0) / bumps;
    return;
  }
  for (const Manifold& manifold : std::span(out.manifolds).subspan(sizes[0]))
    out.gap = std::min(out.gap, -deepest_of(out.points_of(manifold)).depth);
}

}  // namespace jounce::collision::detail
