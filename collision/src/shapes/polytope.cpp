#include "jounce/collision/detail/polytope.hpp"

#include <libqhull_r/qhull_ra.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <string>

#include "jounce/core/error.hpp"
#include "lengths.hpp"

namespace jounce::collision::detail {
namespace {

/// One run of Qhull, with its messages kept off the terminal.
class QhullRun {
 public:
  explicit QhullRun(std::vector<double>& coordinates) : log_(open_memstream(&log_text_, &log_size_)) {
    qh_zero(qh_.get(), log_);
    // The points are scaled to unit size. C-1e-6 merges faces that rounding to float has split.
    std::string options = "qhull C-1e-6";
    failed_ = qh_new_qhull(qh_.get(), 3, static_cast<int>(coordinates.size() / 3), coordinates.data(), False,
                           options.data(), nullptr, log_) != 0;
  }
  ~QhullRun() {
    int unfreed_blocks = 0;
    int unfreed_bytes = 0;
    qh_freeqhull(qh_.get(), False);
    qh_memfreeshort(qh_.get(), &unfreed_blocks, &unfreed_bytes);
    if (log_ != nullptr) (void)std::fclose(log_);
    std::free(log_text_);
  }
  QhullRun(const QhullRun&) = delete;
  QhullRun& operator=(const QhullRun&) = delete;

  [[nodiscard]] bool failed() const { return failed_; }
  [[nodiscard]] qhT* get() const { return qh_.get(); }

 private:
  std::unique_ptr<qhT> qh_ = std::make_unique<qhT>();
  char* log_text_ = nullptr;
  std::size_t log_size_ = 0;
  std::FILE* log_;
  bool failed_ = true;
};

/// Adds the face with these corners, in any order, that looks roughly along `outward`.
void add_face(Polytope& solid, std::vector<Index> corners, const Vec3& outward) {
  Vec3 centre = Vec3::Zero();
  for (const Index corner : corners) centre += solid.vertices[corner] / static_cast<double>(corners.size());
  const Vec3 u = outward.unitOrthogonal();
  const Vec3 v = outward.cross(u);
  std::ranges::sort(corners, {}, [&](Index corner) {
    const Vec3 arm = solid.vertices[corner] - centre;
    return std::atan2(arm.dot(v), arm.dot(u));
  });
  Vec3 area = Vec3::Zero();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec3& next = solid.vertices[corners[(i + 1) % corners.size()]];
    area += (solid.vertices[corners[i]] - centre).cross(next - centre);
  }
  const Vec3 normal = area.normalized();
  solid.faces_at.resize(solid.vertices.size());
  for (const Index corner : corners) solid.faces_at[corner].push_back(count_of(solid.faces));
  solid.faces.push_back({normal, normal.dot(centre), std::move(corners)});
}

void link_neighbours(Polytope& solid, double size) {
  std::vector<std::vector<Index>> lists(solid.vertices.size());
  for (const Polytope::Face& face : solid.faces) {
    const std::size_t count = face.corners.size();
    // A merged face is not quite flat, so its border may have more than one local maximum.
    const bool is_warped = std::ranges::any_of(face.corners, [&](Index corner) {
      return std::abs(face.normal.dot(solid.vertices[corner]) - face.offset) > 1e-13 * size;
    });
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t k = 1; k < count; ++k) {
        if (is_warped || k == 1 || k == count - 1)
          lists[face.corners[i]].push_back(face.corners[(i + k) % count]);
      }
    }
  }
  for (std::vector<Index>& list : lists) {
    std::ranges::sort(list);
    solid.first_neighbour.push_back(count_of(solid.neighbours));
    std::ranges::unique_copy(list, std::back_inserter(solid.neighbours));
  }
  solid.first_neighbour.push_back(count_of(solid.neighbours));
}

/// About two cells for each vertex.
void lay_starts(Polytope& solid) {
  solid.grid = static_cast<Index>(std::ceil(std::sqrt(static_cast<double>(solid.vertices.size()) / 3)));
  const auto middle = [&](Index cell) { return (2.0 * cell + 1) / solid.grid - 1; };
  Index last = 0;
  for (Index side = 0; side < 6; ++side) {
    for (Index cell = 0; cell < solid.grid * solid.grid; ++cell) {
      Vec3 direction;
      direction[side / 2] = side % 2 == 0 ? -1 : 1;
      direction[(side / 2 + 1) % 3] = middle(cell / solid.grid);
      direction[(side / 2 + 2) % 3] = middle(cell % solid.grid);
      last = solid.starts.emplace_back(solid.climb(direction, last));
    }
  }
}

Index start_for(const Polytope& solid, const Vec3& direction) {
  const Vec3 size = direction.cwiseAbs();
  Index axis = size.y() > size.x() ? 1 : 0;
  if (size.z() > std::max(size.x(), size.y())) axis = 2;
  if (!(size[axis] > 1e-300)) return 0;
  const double half = 0.4999 * solid.grid;
  const double scale = half / size[axis];
  const auto cell = [&](Index k) { return static_cast<Index>(half + scale * direction[k]); };
  const Index side = 2 * axis + (direction[axis] > 0 ? 1 : 0);
  return solid.starts[(side * solid.grid + cell((axis + 1) % 3)) * solid.grid + cell((axis + 2) % 3)];
}

}  // namespace

Polytope Polytope::box(const Vec3& half_size) {
  // Building each box's faces afresh would show in the time to load a large scene.
  static const Polytope unit = [] {
    Polytope cube;
    const auto side = [](Index corner, int axis) { return ((corner >> axis) & 1U) != 0 ? 1.0 : -1.0; };
    for (Index i = 0; i < 8; ++i) cube.vertices.emplace_back(side(i, 0), side(i, 1), side(i, 2));
    for (int axis = 0; axis < 3; ++axis) {
      for (const double sign : {-1.0, 1.0}) {
        std::vector<Index> corners;
        for (Index i = 0; i < 8; ++i) {
          if (side(i, axis) == sign) corners.push_back(i);
        }
        add_face(cube, corners, sign * Vec3::Unit(axis));
      }
    }
    return cube;
  }();
  Polytope solid = unit;
  for (Vec3& vertex : solid.vertices) vertex = vertex.cwiseProduct(half_size);
  for (Face& face : solid.faces) face.offset = face.normal.cwiseAbs().dot(half_size);
  return solid;
}

Polytope Polytope::hull(const std::vector<Vec3>& points) {
  const auto no_volume = [] {
    return InputError("vertices",
                      "these points span no volume. Give at least four that are not in one plane.");
  };
  Aabb bounds;
  for (const Vec3& point : points) {
    if (!point.allFinite() || point.cwiseAbs().maxCoeff() > longest_length)
      throw InputError("vertices", "a coordinate is not finite, or is beyond 1e12. Give numbers in metres.");
    bounds.include(point);
  }
  if (points.size() < 4 || !(bounds.size().minCoeff() >= shortest_length)) throw no_volume();

  std::vector<double> scaled;
  for (const Vec3& point : points) {
    const Vec3 unit = (point - bounds.centre()) / bounds.size().maxCoeff();
    scaled.insert(scaled.end(), unit.begin(), unit.end());
  }
  const QhullRun run(scaled);
  if (run.failed()) throw no_volume();

  Polytope solid;
  solid.points = points;
  std::vector<Index> vertex_of_point(points.size(), no_index);
  qhT* qh = run.get();
  for (facetT* facet = qh->facet_list; facet != nullptr && facet->next != nullptr; facet = facet->next) {
    std::vector<Index> corners;
    for (int i = 0, count = qh_setsize(qh, facet->vertices); i < count; ++i) {
      const auto point =
          static_cast<std::size_t>(qh_pointid(qh, SETelemt_(facet->vertices, i, vertexT)->point));
      if (vertex_of_point[point] == no_index) {
        vertex_of_point[point] = count_of(solid.vertices);
        solid.vertices.push_back(points[point]);
        solid.point_of.push_back(static_cast<Index>(point));
      }
      corners.push_back(vertex_of_point[point]);
    }
    add_face(solid, std::move(corners), Vec3(facet->normal[0], facet->normal[1], facet->normal[2]));
  }
  link_neighbours(solid, bounds.size().norm());
  lay_starts(solid);
  return solid;
}

Index Polytope::climb(const Vec3& direction, Index from) const {
  Index best = from == no_index ? start_for(*this, direction) : from;
  double farthest = vertices[best].dot(direction);
  for (Index last = no_index; best != last;) {
    last = best;
    for (Index i = first_neighbour[last]; i < first_neighbour[last + 1]; ++i) {
      const Index next = neighbours[i];
      const double along = vertices[next].dot(direction);
      best = along > farthest ? next : best;
      farthest = std::max(farthest, along);
    }
  }
  return best;
}

Index Polytope::farthest_vertex(const Vec3& direction) const {
  Index best = 0;
  double farthest = -infinity;
  for (Index i = 0; i < vertices.size(); ++i) {
    const double along = vertices[i].dot(direction);
    if (along > farthest) {
      farthest = along;
      best = i;
    }
  }
  return best;
}

double Polytope::thickness() const {
  double least = infinity;
  for (const Face& face : faces) {
    const Index far = starts.empty() ? farthest_vertex(-face.normal) : climb(-face.normal, no_index);
    least = std::min(least, face.offset - face.normal.dot(vertices[far]));
  }
  return least;
}

}  // namespace jounce::collision::detail
