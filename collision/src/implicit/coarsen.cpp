// Simplification by half-edge collapse, shortest edges first, so the remaining vertices stay on the surface.
#include <algorithm>
#include <cmath>

#include "half_edge_mesh.hpp"

namespace jounce::collision::detail::implicit {
namespace {

/// A triangle may lean 10 degrees from the normals, so a thin rod or a small hole keeps within 1.5% of its
/// radius.
constexpr double least_cosine = 0.985;
constexpr double sliver_aspect = 1e-3;

bool are_alike(const Vec3& a, const Vec3& b) { return (a - b).squaredNorm() < 1e-14; }

/// The error of a set of triangles.
struct Flaws {
  double error = 0;    ///< The greatest distance from the surface.
  double leaning = 0;  ///< Their areas, each weighted by how much too far it leans.
  int slivers = 0;

  void add(const HalfEdgeMesh& boundary, const std::array<HalfEdgeMesh::Corner, 3>& corners) {
    std::array<Vec3, 3> edges;
    double sum = 0;
    double longest = 0;
    for (std::size_t k = 0; k < 3; ++k) {
      const HalfEdgeMesh::Corner& next = corners[(k + 1) % 3];
      edges[k] = boundary.vertices[next.vertex] - boundary.vertices[corners[k].vertex];
      const double sag =
          std::max(std::abs(corners[k].normal.dot(edges[k])), std::abs(next.normal.dot(edges[k]))) / 4;
      error = std::max(error, sag);
      sum += sag;
      longest = std::max(longest, edges[k].squaredNorm());
    }
    error = std::max(error, 4 * sum / 9);
    const Vec3 area = edges[0].cross(edges[1]);
    const double size = area.norm();
    double least = size;
    for (const HalfEdgeMesh::Corner& corner : corners) {
      if (!corner.normal.isZero(0)) least = std::min(least, area.dot(corner.normal));
    }
    leaning += std::max(0.0, least_cosine * size - least);
    if (size <= sliver_aspect * longest) ++slivers;
  }
};

class Coarsener {
 public:
  Coarsener(const Solid& solid, HalfEdgeMesh& boundary, double tolerance)
      : solid_(solid),
        boundary_(boundary),
        tolerance_(tolerance),
        hair_(1e-8 * boundary.diagonal + 10 * boundary.noise),
        area_noise_(10 * boundary.noise * boundary.diagonal),
        corner_of_(boundary.vertices.size()),
        stamps_(boundary.vertices.size()) {
    for (Index corner = 0; corner < boundary.corners.size(); ++corner) {
      if (boundary.surfaces[corner / 3] != no_index) corner_of_[boundary.corners[corner].vertex] = corner;
    }
  }

  void run() {
    for (double longest = tolerance_; longest < 2 * boundary_.diagonal; longest *= 2) {
      merge_edges_below(longest);
      if (longest > 4 * tolerance_) flip_edges();
    }
    for (int round = 0; round < 12; ++round) {
      const std::size_t merged = merge_edges_below(infinity);
      if (100 * (merged + flip_edges()) <= vertex_count_) break;
    }
  }

 private:
  [[nodiscard]] const HalfEdgeMesh::Corner& at(Index corner) const { return boundary_.corners[corner]; }
  [[nodiscard]] std::array<HalfEdgeMesh::Corner, 3> triangle_from(Index corner) const {
    return {at(corner), at(HalfEdgeMesh::next(corner)), at(HalfEdgeMesh::previous(corner))};
  }
  /// For two corners of one vertex.
  [[nodiscard]] bool are_one_face(Index a, Index b) const {
    return boundary_.surfaces[a / 3] == boundary_.surfaces[b / 3] &&
           (at(a).normal - at(b).normal).squaredNorm() < 1e-3;
  }
  [[nodiscard]] bool is_no_worse(const Flaws& fresh, const Flaws& old) const {
    return fresh.error <= std::max(tolerance_, old.error) && fresh.leaning <= old.leaning + area_noise_ &&
           fresh.slivers <= old.slivers;
  }

  template <class Visit>
  void for_each_around(Index first, const Visit& visit) const {
    Index corner = first;
    do {
      visit(corner);
      corner = boundary_.around(corner);
    } while (corner != first);
  }

  /// A chord can leave the surface although the normals at its ends are perpendicular to it, as across a
  /// torus's top.
  [[nodiscard]] bool strays_midway(Index triangle, const Vec3& a, const Vec3& b, const Flaws& old) const {
    const Field& field = *solid_.surfaces[boundary_.surfaces[triangle]];
    if (field.form() == Field::Form::flat || field.form() == Field::Form::convex ||
        (a - b).squaredNorm() < square(16 * tolerance_))
      return false;
    const Sample sample = field.sample((a + b) / 2);
    return std::abs(sample.value) > std::max(tolerance_, old.error) * sample.gradient.norm();
  }

  std::size_t merge_edges_below(double longest) {
    std::size_t merged = 0;
    vertex_count_ = 0;
    for (const Index first : corner_of_) {
      if (first == no_index) continue;
      ++vertex_count_;
      choices_.clear();
      for_each_around(first, [&](Index edge) {
        const double squared =
            (boundary_.point(HalfEdgeMesh::next(edge)) - boundary_.point(edge)).squaredNorm();
        if (squared <= square(longest)) choices_.emplace_back(squared, edge);
      });
      if (choices_.empty()) continue;
      std::ranges::sort(choices_);
      // Collapsing at a vertex of high valence costs the square of that valence.
      if (choices_.size() > 12) choices_.resize(12);
      Flaws old;
      for_each_around(first, [&](Index corner) { old.add(boundary_, triangle_from(corner)); });
      for (const auto& [squared, edge] : choices_) {
        if (!can_merge(edge, old)) continue;
        merge(edge);
        ++merged;
        break;
      }
    }
    return merged;
  }

  /// The normal of a corner's face at the far end of an edge from it, if the face reaches there.
  [[nodiscard]] std::optional<Vec3> normal_after(Index corner, Index edge) const {
    const Index twin = at(edge).twin;
    const Vec3& normal = at(corner).normal;
    const Vec3& left = at(HalfEdgeMesh::next(edge)).normal;
    const Vec3& right = at(twin).normal;
    const bool is_left = are_one_face(corner, edge);
    const bool is_right = are_one_face(corner, HalfEdgeMesh::next(twin));
    if (is_left && (!is_right || left.dot(normal) >= right.dot(normal))) return left;
    if (is_right) return right;
    const Index surface = boundary_.surfaces[corner / 3];
    const Vec3 move = boundary_.point(twin) - boundary_.point(edge);
    if (move.norm() <= hair_) return normal;
    if (solid_.is_opaque(surface)) {
      if (move.norm() <= tolerance_ && std::abs(move.dot(normal)) <= 0.01 * tolerance_) return normal;
      return {};
    }
    const Sample sample = solid_.surfaces[surface]->sample(boundary_.point(twin));
    if (std::abs(sample.value) > hair_) return {};
    return sample.gradient.dot(normal) < 0 ? Vec3(-sample.gradient) : sample.gradient;
  }

  /// Whether a crease that ran from `beyond` through `dropped` to `kept` can go straight.
  [[nodiscard]] bool can_straighten(const Vec3& beyond, const Vec3& dropped, const Vec3& kept) const {
    const double near = (dropped - kept).norm();
    if (near < tolerance_ / 4) return true;
    const Vec3 chord = kept - beyond;
    const double off = (dropped - beyond).cross(chord.normalized()).norm();
    // The sag of the arc through the three.
    return off *
               std::clamp(chord.squaredNorm() / (4 * near * (dropped - beyond).norm() + 1e-300), 1.0, 25.0) <=
           tolerance_;
  }

  /// Whether an edge's start can be merged into its end. Leaves the changed corners in `moved_`.
  bool can_merge(Index edge, const Flaws& old) {
    const Index last = HalfEdgeMesh::next(at(edge).twin);
    const Vec3& from = boundary_.point(edge);
    const Vec3& to = boundary_.point(HalfEdgeMesh::next(edge));
    if (at(edge).normal.isZero(0) && from != to) return false;
    moved_.clear();
    Flaws fresh;
    double drop = infinity;
    for (Index before = edge, corner = boundary_.around(edge); corner != edge;
         before = corner, corner = boundary_.around(corner)) {
      if (at(before).normal.dot(at(corner).normal) < 0.999 &&
          !can_straighten(boundary_.point(HalfEdgeMesh::next(corner)), from, to))
        return false;
      if (corner == last) break;
      const std::optional<Vec3> normal = normal_after(corner, edge);
      if (!normal) return false;
      std::array<HalfEdgeMesh::Corner, 3> triangle = triangle_from(corner);
      const bool is_flat = are_alike(triangle[0].normal, triangle[1].normal) &&
                           are_alike(triangle[0].normal, triangle[2].normal);
      if (is_flat && !are_alike(*normal, triangle[0].normal)) return false;
      triangle[0] = {*normal, boundary_.head(edge)};
      fresh.add(boundary_, triangle);
      if (!is_no_worse(fresh, old)) return false;
      const Vec3 area = (boundary_.point(HalfEdgeMesh::next(corner)) - to)
                            .cross(boundary_.point(HalfEdgeMesh::previous(corner)) - to);
      drop = std::min(drop, std::abs(area.normalized().dot(from - to)));
      moved_.emplace_back(corner, *normal);
    }
    const auto strays = [&](const std::pair<Index, Vec3>& moved) {
      const Index corner = moved.first;
      return strays_midway(corner / 3, to, boundary_.point(HalfEdgeMesh::next(corner)), old) ||
             strays_midway(corner / 3, to, boundary_.point(HalfEdgeMesh::previous(corner)), old);
    };
    return drop <= std::max(tolerance_, old.error) && keeps_topology(edge) &&
           std::ranges::none_of(moved_, strays);
  }

  /// The link condition: the edge's ends must share no neighbours but the two beside it.
  bool keeps_topology(Index edge) {
    const Index twin = at(edge).twin;
    if (at(HalfEdgeMesh::previous(edge)).vertex == at(HalfEdgeMesh::previous(twin)).vertex) return false;
    ++stamp_;
    std::size_t neighbours = 0;
    int shared = 0;
    for_each_around(edge, [&](Index out) { stamps_[boundary_.head(out)] = stamp_; });
    for_each_around(twin, [&](Index out) {
      ++neighbours;
      if (stamps_[boundary_.head(out)] == stamp_ || (out != twin && boundary_.head(out) == at(edge).vertex))
        ++shared;
    });
    return shared == 2 && neighbours + moved_.size() > 4;
  }

  void merge(Index edge) {
    const Index kept = boundary_.head(edge);
    corner_of_[at(edge).vertex] = no_index;
    for (const Index gone : {edge, at(edge).twin}) {
      const Index from_apex = at(HalfEdgeMesh::next(gone)).twin;
      boundary_.join(from_apex, at(HalfEdgeMesh::previous(gone)).twin);
      corner_of_[at(from_apex).vertex] = from_apex;
      boundary_.surfaces[gone / 3] = no_index;
    }
    for (const auto& [corner, normal] : moved_) boundary_.corners[corner] = {normal, kept, at(corner).twin};
    corner_of_[kept] = moved_.front().first;
  }

  /// Whether the other diagonal of the quadrilateral a, d, b, c suits the surface better than ab.
  [[nodiscard]] bool prefers_other(const std::array<HalfEdgeMesh::Corner, 4>& adbc) const {
    const auto point = [&](std::size_t i) -> const Vec3& { return boundary_.vertices[adbc[i].vertex]; };
    const double old_bend = (adbc[2].normal - adbc[0].normal).dot(point(2) - point(0));
    const double new_bend = (adbc[3].normal - adbc[1].normal).dot(point(3) - point(1));
    if (std::abs(old_bend) + std::abs(new_bend) < hair_) {
      // Delaunay's rule, by the angles that face the edge.
      const auto cosine = [&](std::size_t i) {
        return (point(0) - point(i)).normalized().dot((point(2) - point(i)).normalized());
      };
      return cosine(1) + cosine(3) < -1e-6;
    }
    if (old_bend * new_bend < -hair_ * tolerance_) return std::abs(new_bend) < 0.9 * std::abs(old_bend);
    // A flip must not make a concave edge on a convex surface, nor the reverse.
    const double valley = (point(2) - point(0)).cross(point(3) - point(0)).dot(point(1) - point(0));
    return (old_bend + new_bend > 0 ? valley : -valley) > area_noise_ * boundary_.diagonal;
  }

  bool flip_if_better(Index edge) {
    const Index twin = at(edge).twin;
    if (!are_one_face(edge, HalfEdgeMesh::next(twin)) || !are_one_face(twin, HalfEdgeMesh::next(edge)))
      return false;
    const auto [a, b, c] = triangle_from(edge);
    const HalfEdgeMesh::Corner d = at(HalfEdgeMesh::previous(twin));
    const bool is_flat = are_alike(a.normal, b.normal);
    if (is_flat && are_alike(a.normal, c.normal) != are_alike(a.normal, d.normal)) return false;
    Flaws old;
    old.add(boundary_, {a, b, c});
    old.add(boundary_, {b, a, d});
    if (old.leaning <= area_noise_ && old.slivers == 0 && !prefers_other({a, d, b, c})) return false;
    Flaws fresh;
    fresh.add(boundary_, {a, d, c});
    fresh.add(boundary_, {b, c, d});
    if (!is_no_worse(fresh, old) || (is_no_worse(old, fresh) && !prefers_other({a, d, b, c}))) return false;
    bool exists = c.vertex == d.vertex;
    for_each_around(HalfEdgeMesh::previous(edge),
                    [&](Index out) { exists = exists || boundary_.head(out) == d.vertex; });
    if (exists || strays_midway(edge / 3, boundary_.vertices[c.vertex], boundary_.vertices[d.vertex], old))
      return false;
    const Index beyond_ad = at(HalfEdgeMesh::next(twin)).twin;
    boundary_.corners[HalfEdgeMesh::next(edge)] = d;
    boundary_.corners[HalfEdgeMesh::next(twin)] = c;
    boundary_.join(edge, beyond_ad);
    boundary_.join(twin, b.twin);
    boundary_.join(HalfEdgeMesh::next(edge), HalfEdgeMesh::next(twin));
    corner_of_[a.vertex] = edge;
    corner_of_[b.vertex] = twin;
    return true;
  }

  std::size_t flip_edges() {
    std::size_t flipped = 0;
    for (Index edge = 0; edge < boundary_.corners.size(); ++edge) {
      if (boundary_.surfaces[edge / 3] != no_index && edge < at(edge).twin && flip_if_better(edge)) ++flipped;
    }
    return flipped;
  }

  const Solid& solid_;
  HalfEdgeMesh& boundary_;
  double tolerance_;
  double hair_;  ///< A length that counts as none.
  double area_noise_;
  std::vector<Index> corner_of_;  ///< One for each vertex; no_index once it is removed.
  std::vector<Index> stamps_;
  Index stamp_ = 0;
  std::size_t vertex_count_ = 0;
  std::vector<std::pair<double, Index>> choices_;
  std::vector<std::pair<Index, Vec3>> moved_;
};

}  // namespace

void coarsen(const Solid& solid, HalfEdgeMesh& boundary, double tolerance) {
  Coarsener(solid, boundary, tolerance).run();
}

}  // namespace jounce::collision::detail::implicit
