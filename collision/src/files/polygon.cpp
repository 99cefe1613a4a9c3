#include "jounce/collision/detail/polygon.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "dent_tree.hpp"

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

  [[nodiscard]] std::vector<DentTree::Point> flattened() const {
    const Vec3 u = normal_.unitOrthogonal();
    const Vec3 v = normal_.cross(u);
    std::vector<DentTree::Point> points(size());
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

/// Cuts off corners whose triangle holds no other part of the outline (Meisters' ears). Only a dent, a corner
/// that is not convex, can spoil an ear. So a corner is tried again only when a neighbour or that dent is
/// gone.
class EarClipper {
 public:
  explicit EarClipper(PolygonRing& ring)
      : ring_(ring), dents_(ring.flattened()), turns_(ring.size()), spoilt_by_(ring.size()) {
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
      clear_dent(ear);
      // Its neighbours go to the back, which spreads the cuts round the outline and makes fewer slivers.
      review(ring_.before(ear));
      review(kept);
    }
    return kept;
  }

 private:
  /// It lapses when the corner's count of turns moves on.
  struct Ticket {
    Index corner;
    Index turn;
  };

  [[nodiscard]] bool is_valid(const Ticket& ticket) const { return turns_[ticket.corner] == ticket.turn; }

  void review(Index corner) {
    const Ticket ticket{corner, ++turns_[corner]};
    if (ring_.is_convex(corner)) {
      clear_dent(corner);
      convex_.push_back(ticket);
      return;
    }
    dents_.mark(corner, true);
    if (std::abs(ring_.bend_at(corner)) <= straight_bend) flat_.push_back(ticket);
  }

  void clear_dent(Index corner) {
    dents_.mark(corner, false);
    for (const Ticket& ticket : std::exchange(spoilt_by_[corner], {})) convex_.push_back(ticket);
  }

  [[nodiscard]] Index dent_within(Index b) const {
    const Index a = ring_.before(b);
    const Index c = ring_.after(b);
    return dents_.find({dents_.point(a), dents_.point(b), dents_.point(c)}, [&](Index dent) {
      const Vec3& point = ring_.point(dent);
      return ring_.bend(c, a, dent) >= -straight_bend && ring_.bend(a, b, dent) >= -straight_bend &&
             ring_.bend(b, c, dent) >= -straight_bend && point != ring_.point(a) && point != ring_.point(b) &&
             point != ring_.point(c);
    });
  }

  /// Failing an ear, a corner with no area. An outline that crosses itself may have neither.
  Index next_ear() {
    for (; !convex_.empty(); convex_.pop_front()) {
      const Ticket ticket = convex_.front();
      if (!is_valid(ticket)) continue;
      const Index dent = dent_within(ticket.corner);
      if (dent == no_index) return ticket.corner;
      spoilt_by_[dent].push_back(ticket);
    }
    while (!flat_.empty() && !is_valid(flat_.back())) flat_.pop_back();
    return flat_.empty() ? no_index : flat_.back().corner;
  }

  PolygonRing& ring_;
  DentTree dents_;
  std::vector<Index> turns_;
  std::vector<std::vector<Ticket>> spoilt_by_;
  std::deque<Ticket> convex_;
  std::vector<Ticket> flat_;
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
