#include "jounce/collision/detail/polygon.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::collision::detail {
namespace {

/// The sine of a bend that is only rounding.
constexpr double straight_bend = 1e-10;

/// Cuts off corners whose triangle holds no other part of the outline (Meisters' ears).
class EarClipper {
 public:
  EarClipper(TriangleMesh& mesh, std::span<const Index> corners) : mesh_(mesh), corners_(corners) {
    const Index count = count_of(corners);
    links_.reserve(count);
    for (Index i = 0; i < count; ++i) {
      links_.push_back({(i + count - 1) % count, (i + 1) % count});
      normal_ += (point(i) - point(0)).cross(point(links_[i].after) - point(0));
    }
    normal_.normalize();
    for (Index i = 0; i < count; ++i) {
      if (!is_convex(i)) dents_.push_back(i);
    }
  }

  void run() {
    Index at = 0;
    if (!dents_.empty()) {
      for (Index left = count_of(links_); left > 3; --left) {
        const Index ear = next_ear(at);
        if (ear == no_index) break;
        // Moving on by two spreads the cuts round the outline, which makes fewer slivers.
        at = links_[links_[ear].after].after;
        cut(ear);
      }
    }
    for (Index i = links_[at].after; links_[i].after != at; i = links_[i].after) {
      mesh_.triangles.push_back({corners_[at], corners_[i], corners_[links_[i].after]});
    }
  }

 private:
  struct Link {
    Index before;
    Index after;
  };

  [[nodiscard]] const Vec3& point(Index i) const { return mesh_.vertices[corners_[i]]; }

  /// The sine of the turn from a to b and on to c; positive to the left.
  [[nodiscard]] double bend(Index a, Index b, Index c) const {
    const Vec3 in = point(b) - point(a);
    const Vec3 out = point(c) - point(b);
    const double lengths = std::sqrt(in.squaredNorm() * out.squaredNorm());
    return lengths > 0 ? in.cross(out).dot(normal_) / lengths : 0;
  }
  [[nodiscard]] double bend_at(Index i) const { return bend(links_[i].before, i, links_[i].after); }
  [[nodiscard]] bool is_convex(Index i) const { return bend_at(i) > straight_bend; }

  [[nodiscard]] bool is_ear(Index b) const {
    const Index a = links_[b].before;
    const Index c = links_[b].after;
    return is_convex(b) && std::ranges::none_of(dents_, [&](Index dent) {
             return bend(c, a, dent) >= -straight_bend && bend(a, b, dent) >= -straight_bend &&
                    bend(b, c, dent) >= -straight_bend && point(dent) != point(a) &&
                    point(dent) != point(b) && point(dent) != point(c);
           });
  }

  /// Failing an ear, a corner with no area. An outline that crosses itself may have neither.
  [[nodiscard]] Index next_ear(Index start) const {
    Index flat = no_index;
    Index i = start;
    do {
      if (is_ear(i)) return i;
      if (std::abs(bend_at(i)) <= straight_bend) flat = i;
      i = links_[i].after;
    } while (i != start);
    return flat;
  }

  void cut(Index ear) {
    const Link link = links_[ear];
    mesh_.triangles.push_back({corners_[link.before], corners_[ear], corners_[link.after]});
    links_[link.before].after = link.after;
    links_[link.after].before = link.before;
    std::erase_if(dents_, [&](Index i) { return i == ear || i == link.before || i == link.after; });
    for (const Index neighbour : {link.before, link.after}) {
      if (!is_convex(neighbour)) dents_.push_back(neighbour);
    }
  }

  TriangleMesh& mesh_;
  std::span<const Index> corners_;
  Vec3 normal_ = Vec3::Zero();
  std::vector<Link> links_;
  std::vector<Index> dents_;  ///< The corners that are not convex: only they can spoil an ear.
};

}  // namespace

void add_polygon(TriangleMesh& mesh, std::span<const Index> corners) {
  if (corners.size() == 3) {
    mesh.triangles.push_back({corners[0], corners[1], corners[2]});
  } else {
    EarClipper(mesh, corners).run();
  }
}

}  // namespace jounce::collision::detail
