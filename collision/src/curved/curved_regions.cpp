// Gathers the points on two curved surfaces into points, lines and rings.
#include "curved_regions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "../manifolds/outline.hpp"
#include "../mesh_contact/mesh_contact.hpp"

namespace jounce::collision::detail {
namespace {

/// Between neighbouring manifolds of a close fit, the normal turns by less than this [rad].
constexpr double turn_in_a_fit = 0.55;

/// As on a box or a cylinder, a tip has a quarter of the spring at most, and an edge a half.
double most_weight(const Tangency& at) {
  const auto [sharper, blunter] = std::minmax(at.feet[0].type, at.feet[1].type);
  if (blunter != Foot::Type::face) return 0.5;
  const Foot& face = at.feet[at.feet[0].type == Foot::Type::face ? 0 : 1];
  // A ball feels the whole spring on anything.
  if (sharper == Foot::Type::face || face.bend.trace() > 1.2 * face.bend.norm()) return 1;
  return sharper == Foot::Type::edge ? 0.5 : 0.25;
}

/// From a manifold's normal to the nearest other, and to the nearest on the far side from that.
double turn_to_neighbours(const Manifold& manifold, const std::vector<Manifold*>& area) {
  const auto nearest = [&](const Vec3& not_toward) {
    Vec3 least = Vec3::Constant(turn_in_a_fit);
    for (const Manifold* other : area) {
      const Vec3 turn = other->normal - manifold.normal;
      if (other != &manifold && turn.dot(not_toward) <= 0 && turn.norm() < least.norm()) least = turn;
    }
    return least;
  };
  const Vec3 one = nearest(Vec3::Zero());
  const double other = nearest(one).norm();
  return 1e-3 + one.norm() + (other < turn_in_a_fit ? other : one.norm());
}

class CurvedManifolds {
 public:
  CurvedManifolds(const Placed& a, const Placed& b, const CollideOptions& options, Manifolds& out)
      : options_(options), out_(out), finder_(a, b, false), scale_(finder_.scale()) {}

  /// Replaces the manifolds from `first` on, but for those that the meshes have right.
  void build(std::size_t first, std::span<const Site> passing) {
    found_ = lift_manifolds(finder_, options_, first, passing, out_);
    const std::size_t first_new = out_.manifolds.size();
    std::ranges::stable_sort(found_, std::greater(), &Tangency::depth);
    while (!found_.empty()) {
      gather();
      if (is_on_a_flank(members_.front(), std::span(out_.manifolds).subspan(first_new))) {
        out_.clearance = std::min(out_.clearance, std::max(-members_.front().depth, fading_gap * scale_));
      } else {
        add_manifold();
      }
    }
    share_close_fits(std::span(out_.manifolds).subspan(first_new), first_new);
    add_own_pieces(out_, first_new);
    is_all_round_ = first_new == first && is_all_round_;
  }

  /// Whether every manifold is a point or a line, and none part of a close fit.
  [[nodiscard]] bool is_all_round() const { return is_all_round_; }

 private:
  [[nodiscard]] double depth_of(const Manifold& manifold) const {
    return deepest_of(out_.points_of(manifold)).depth;
  }

  /// Not yet a close fit, but so nearly one that it may lie amid one.
  [[nodiscard]] bool conforms(const Tangency& at) const {
    return std::ranges::any_of(at.ways, [&](const Tangency::Way& way) {
      const double bend = std::abs(way.direction.dot(at.feet[0].bend * way.direction));
      return bend * finder_.span() > level_for_span && way.curvature < 0.2 * bend;
    });
  }

  /// Far round a tilted ring, a point is only on the way down to a manifold that stands for it.
  [[nodiscard]] bool is_on_a_flank(const Tangency& at, std::span<const Manifold> deeper) const {
    const auto slopes = [](const Tangency::Way& way) {
      return way.is_level && std::abs(way.slope) > 10 * same_depth;
    };
    const auto is_parallel = [&](const Manifold& manifold) {
      return manifold.normal.dot(at.normal) > one_normal;
    };
    return !finder_.is_close_fit(at) && std::ranges::any_of(at.ways, slopes) &&
           std::ranges::any_of(deeper, is_parallel);
  }

  /// Takes the deepest of those found as the first member, and then those that hang together with it.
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

  /// How far a point counts, which does not depend on how far off the search happened to look.
  [[nodiscard]] double presence(double depth) const {
    const double level = std::min(members_.front().depth, 0.0) - options_.drawn_back;
    return std::clamp(1 - (level - depth) / (fading_gap * scale_), 0.0, 1.0);
  }

  /// The mesh has no corner where a roller's side runs into its round end, so the valley is walked to there.
  void walk_to_the_end(Tangency end, const Vec3& outward) {
    constexpr int most_strides = 16;
    const double stride = 0.2 * scale_;
    const auto ends_here = [&](const Foot& foot) {
      return foot.type != Foot::Type::face && std::abs(foot.tangent.dot(outward)) < 0.7;
    };
    for (int count = 0;
         count < most_strides && presence(end.depth) > 0 && std::ranges::none_of(end.feet, ends_here);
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
    const Tangency lead = members_.front();
    Vec3 along = Vec3::Zero();
    for (const Tangency& member : members_) {
      const Vec3 arm = member.position() - lead.position();
      if (arm.norm() > std::max(along.norm(), 10 * same_place * scale_)) along = arm;
    }
    if (along.isZero(0) && lead.ways[1].is_level && !lead.ways[0].is_level && !finder_.is_close_fit(lead))
      along = lead.ways[1].direction;
    if (along.isZero(0)) return along;
    along = (along - along.dot(lead.normal) * lead.normal).normalized();
    const auto strays = [&](const Tangency& member) {
      return std::abs(along.cross(lead.normal).dot(member.position() - lead.position())) > 0.02 * scale_;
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
    const Tangency& lead = members_.front();
    const bool is_short =
        hull.size() < 3 && (hull.front().position - hull.back().position).norm() < 10 * same_place * scale_;
    // A barrel touches between its ends.
    const bool bulges = hull.size() == 2 && lead.depth > deepest_of(hull).depth + 0.1 * fading_gap * scale_;
    if (is_short || bulges) {
      hull.clear();
      add(lead);
      return Vec3::Zero();
    }
    if (hull.size() == 2) return (hull[1].position - hull[0].position).normalized();
    // The deepest point is the first to touch, though its kink in the outline may be slight.
    const auto beside = std::ranges::min_element(hull, {}, [&](const ManifoldPoint& point) {
      return (point.position - lead.position()).squaredNorm();
    });
    if (deepest_of(hull).depth < lead.depth - same_depth * scale_)
      *beside = {lead.position(), lead.depth, most_weight(lead)};
    return Vec3::Zero();
  }

  void add_manifold() {
    const Vec3 along = outline();
    const Tangency& lead = members_.front();
    const std::vector<ManifoldPoint>& hull = out_.scratch.merged;
    const Index first = count_of(out_.points);
    out_.points.insert(out_.points.end(), hull.begin(), hull.end());
    const std::span<ManifoldPoint> points = std::span(out_.points).subspan(first);
    weigh_by_turning(points);
    double total = 0;
    for (ManifoldPoint& point : points) {
      point.weight *= presence(point.depth);
      total += point.weight;
    }
    for (std::size_t i = 0; i < hull.size(); ++i) {
      const double even = 1 / static_cast<double>(hull.size());
      points[i].weight = std::min(total > 0 ? points[i].weight / total : even, hull[i].weight);
    }

    Manifold manifold{lead.normal, {}, {}, Extent::point, 0, 0, first, count_of(hull), 0, 1};
    if (hull.size() > 1) {
      const OutlineMeasures measures = measure_outline(hull, lead.normal);
      manifold.extent = hull.size() == 2 ? Extent::line : Extent::face;
      manifold.measure = hull.size() == 2 ? 4 * measures.mean_radius : measures.area;
      manifold.mean_radius = measures.mean_radius;
      // A ring bears on its outline alone.
      if (hull.size() > 2 && !lead.ways[0].is_level) manifold.mean_radius *= 1.5;
    }
    describe_surfaces(lead, along, options_, finder_, manifold);
    const bool is_fit = finder_.is_close_fit(lead);
    if (is_fit || conforms(lead)) manifold.area = count_of(out_.manifolds);
    is_all_round_ = is_all_round_ && !is_fit && manifold.extent != Extent::face;
    out_.manifolds.push_back(manifold);
  }

  /// The deepest comes first. Each counts by the turn to its neighbours, and by how hard it is pressed.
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

  /// A peg in its hole, or a ball in its seat, has manifolds all round. They are one area, with one spring.
  void share_close_fits(std::span<Manifold> manifolds, std::size_t first) const {
    for (std::size_t i = 0; i < manifolds.size(); ++i) {
      if (manifolds[i].area != first + i) continue;
      std::vector<Manifold*> area{&manifolds[i]};
      for (std::size_t done = 0; done < area.size(); ++done) {
        for (std::size_t j = i + 1; j < manifolds.size(); ++j) {
          if (manifolds[j].area != first + j ||
              (manifolds[j].normal - area[done]->normal).norm() > turn_in_a_fit)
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

/// How many whole springs the manifolds from `first` on make, as far as they reach within `gap`.
double springs_within(const Manifolds& out, std::size_t first, double gap) {
  double springs = 0;
  for (const Manifold& manifold : std::span(out.manifolds).subspan(first)) {
    if (deepest_of(out.points_of(manifold)).depth < -gap) continue;
    springs += manifold.share * std::min(total_weight(out.points_of(manifold)), 1.0);
  }
  return springs;
}

}  // namespace

void add_curved_manifolds(const Placed& a, const Placed& b, const CollideOptions& options, Manifolds& out) {
  const double deviation = a.leaf->deviation + b.leaf->deviation;
  const std::array<std::size_t, 3> sizes{out.manifolds.size(), out.points.size(), out.pieces.size()};
  const double clearance = std::exchange(out.clearance, infinity);
  const double gap = out.gap;
  CollideOptions coarse = options;
  coarse.whole_overlap = false;
  coarse.margin += deviation;
  coarse.known_overlap += deviation;
  coarse.band += 2 * deviation;
  std::vector<Site> passing;
  add_mesh_manifolds(a, b, coarse, out, &passing);
  out.clearance = std::min(clearance, std::max(out.clearance - deviation, 0.0));

  CurvedManifolds manifolds(a, b, options, out);
  manifolds.build(sizes[0], passing);
  out.gap = std::min(gap, out.clearance);
  if ((options.whole_overlap || options.drawn_back > 0) && !manifolds.is_all_round()) {
    // Only the facets can outline an overlap, or keep their places under a dent.
    const double springs = springs_within(out, sizes[0], options.drawn_back);
    out.manifolds.resize(sizes[0]);
    out.points.resize(sizes[1]);
    out.pieces.resize(sizes[2]);
    add_mesh_manifolds(a, b, options, out);
    // But they may break one ring into many bumps.
    const double bumps = springs_within(out, sizes[0], options.drawn_back + deviation);
    if (options.whole_overlap || bumps <= std::max(springs, 1.0)) return;
    for (Manifold& manifold : std::span(out.manifolds).subspan(sizes[0]))
      manifold.share *= std::max(springs, 1.0) / bumps;
    return;
  }
  for (const Manifold& manifold : std::span(out.manifolds).subspan(sizes[0]))
    out.gap = std::min(out.gap, -deepest_of(out.points_of(manifold)).depth);
}

}  // namespace jounce::collision::detail
