#include "jounce/collision/detail/polygon.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "reflex_tree.hpp"

namespace jounce::collision::detail {
namespace {

/// The sine of a bend that is only rounding.
constexpr double straight_bend = 1e-10;

/// A polygon that corners are cut from. They are counted by their place in it.
class PolygonRing {
 public:
  PolygonRing(TriangleMesh& mesh, std::span<const Index> corners) : mesh_(mesh), corners_(corners) {
    const Index count = size();
    links_.reserve(count);
    for (Index i = 0; i < count; ++i) {
      links_.push_back({(i + count - 1) % count, (i + 1) % count});
      normal_ += (point(i) - point(0)).cross(point(after(i)) - point(0));
    }
    normal_.normalize();
  }

  [[nodiscard]] Index size() const { return count_of(corners_); }
  [[nodiscard]] Index before(Index i) const { return links_[i].before; }
  [[nodiscard]] Index after(Index i) const { return links_[i].after; }
  [[nodiscard]] const Vec3& point(Index i) const { return mesh_.vertices[corners_[i]]; }

  /// The sine of the turn from a to b and on to c; positive to the left.
  [[nodiscard]] double bend(Index a, Index b, Index c) const {
    const Vec3 in = point(b) - point(a);
    const Vec3 out = point(c) - point(b);
    const double lengths = std::sqrt(in.squaredNorm() * out.squaredNorm());
    return lengths > 0 ? in.cross(out).dot(normal_) / lengths : 0;
  }
  [[nodiscard]] double bend_at(Index i) const { return bend(before(i), i, after(i)); }
  [[nodiscard]] bool is_convex(Index i) const { return bend_at(i) > straight_bend; }

  /// With no area, or one too large for a double, there is no plane to cut it in.
  [[nodiscard]] bool needs_clipping() const {
    if (!(std::abs(normal_.norm() - 1) < 0.5)) return false;
    for (Index i = 0; i < size(); ++i) {
      if (!is_convex(i)) return true;
    }
    return false;
  }

  [[nodiscard]] std::vector<ReflexTree::Point> flattened() const {
    const Vec3 u = normal_.unitOrthogonal();
    const Vec3 v = normal_.cross(u);
    std::vector<ReflexTree::Point> points(size());
    for (Index i = 0; i < size(); ++i) points[i] = {u.dot(point(i) - point(0)), v.dot(point(i) - point(0))};
    return points;
  }

  void cut(Index i) {
    add_triangle(before(i), i, after(i));
    links_[before(i)].after = after(i);
    links_[after(i)].before = before(i);
  }

  void add_fan(Index hub) {
    for (Index i = after(hub); after(i) != hub; i = after(i)) add_triangle(hub, i, after(i));
  }

 private:
  struct Link {
    Index before;
    Index after;
  };

  void add_triangle(Index a, Index b, Index c) {
    mesh_.triangles.push_back({corners_[a], corners_[b], corners_[c]});
  }

  TriangleMesh& mesh_;
  std::span<const Index> corners_;
  Vec3 normal_ = Vec3::Zero();
  std::vector<Link> links_;
};

/// Ear clipping (Meisters 1975): cuts off corners whose triangle contains no other part of the outline. Only
/// a reflex corner can block an ear, so a corner is tried again only when a neighbour or its blocker is gone.
class EarClipper {
 public:
  explicit EarClipper(PolygonRing& ring)
      : ring_(ring), reflexes_(ring.flattened()), turns_(ring.size()), blocked_by_(ring.size()) {
    for (Index i = 0; i < ring.size(); ++i) review(i);
  }

  /// Returns one of the corners that are left: three, unless the outline crosses itself.
  Index run() {
    Index kept = 0;
    for (Index left = ring_.size(); left > 3; --left) {
      const Index ear = next_ear();
      if (ear == no_index) break;
      kept = ring_.after(ear);
      ring_.cut(ear);
      ++turns_[ear];
      clear_reflex(ear);
      // Its neighbours go to the back, which spreads the cuts round the outline and makes fewer slivers.
      review(ring_.before(ear));
      review(kept);
    }
    return kept;
  }

 private:
  /// A queue entry. It is stale once the corner has been queued again.
  struct QueuedCorner {
    Index corner;
    Index turn;
  };

  [[nodiscard]] bool is_valid(const QueuedCorner& queued) const {
    return turns_[queued.corner] == queued.turn;
  }

  void review(Index corner) {
    const QueuedCorner queued{corner, ++turns_[corner]};
    if (ring_.is_convex(corner)) {
      clear_reflex(corner);
      convex_.push_back(queued);
      return;
    }
    reflexes_.mark(corner, true);
    if (std::abs(ring_.bend_at(corner)) <= straight_bend) flat_.push_back(queued);
  }

  void clear_reflex(Index corner) {
    reflexes_.mark(corner, false);
    for (const QueuedCorner& queued : std::exchange(blocked_by_[corner], {})) convex_.push_back(queued);
  }

  [[nodiscard]] Index reflex_within(Index b) const {
    const Index a = ring_.before(b);
    const Index c = ring_.after(b);
    return reflexes_.find({reflexes_.point(a), reflexes_.point(b), reflexes_.point(c)}, [&](Index reflex) {
      const Vec3& point = ring_.point(reflex);
      return ring_.bend(c, a, reflex) >= -straight_bend && ring_.bend(a, b, reflex) >= -straight_bend &&
             ring_.bend(b, c, reflex) >= -straight_bend && point != ring_.point(a) &&
             point != ring_.point(b) && point != ring_.point(c);
    });
  }

  /// Failing an ear, a corner with no area. An outline that crosses itself may have neither.
  Index next_ear() {
    for (; !convex_.empty(); convex_.pop_front()) {
      const QueuedCorner queued = convex_.front();
      if (!is_valid(queued)) continue;
      const Index reflex = reflex_within(queued.corner);
      if (reflex == no_index) return queued.corner;
      blocked_by_[reflex].push_back(queued);
    }
    while (!flat_.empty() && !is_valid(flat_.back())) flat_.pop_back();
    return flat_.empty() ? no_index : flat_.back().corner;
  }

  PolygonRing& ring_;
  ReflexTree reflexes_;
  std::vector<Index> turns_;
  std::vector<std::vector<QueuedCorner>> blocked_by_;
  std::deque<QueuedCorner> convex_;
  std::vector<QueuedCorner> flat_;
};

}  // namespace

void add_polygon(TriangleMesh& mesh, std::span<const Index> corners) {
  if (corners.size() == 3) {
    mesh.triangles.push_back({corners[0], corners[1], corners[2]});
    return;
  }
  PolygonRing ring(mesh, corners);
  ring.add_fan(ring.needs_clipping() ? EarClipper(ring).run() : 0);
}

}  // namespace jounce::collision::detail
