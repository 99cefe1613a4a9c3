#include <algorithm>
#include <cmath>

#include "half_edge_mesh.hpp"
#include "nearest_triangle.hpp"

namespace jounce::collision::detail::implicit {
namespace {

/// A safety factor, since the greatest deviation lies between the sampled points.
constexpr double sampling_margin = 1.15;

/// Integrals about a point near the solid, which keeps their terms from cancelling.
struct Moments {
  double volume = 0;
  Vec3 first = Vec3::Zero();
  Mat3 second = Mat3::Zero();

  void add_point(const Vec3& point, double weight) {
    volume += weight;
    first += weight * point;
    second += weight * point * point.transpose();
  }

  /// With its fourth corner at the origin. The rule is exact up to the second degree.
  void add_tetrahedron(const std::array<Vec3, 3>& corners) {
    const double size = corners[0].dot(corners[1].cross(corners[2])) / 6;
    add_point((corners[0] + corners[1] + corners[2]) / 4, 0.8 * size);
    add_point(Vec3::Zero(), size / 20);
    for (const Vec3& corner : corners) add_point(corner, size / 20);
  }

  [[nodiscard]] Volume about_centroid(const Vec3& origin) const {
    const Vec3 centroid = first / volume;
    const Mat3 spread = second - volume * centroid * centroid.transpose();
    return {volume, origin + centroid, spread.trace() * Mat3::Identity() - spread};
  }
};

/// Leaves out the pieces that hold no volume, which arise where three surfaces share a line.
std::vector<Index> triangles_with_volume(const HalfEdgeMesh& boundary) {
  std::vector<Index> kept;
  std::vector<bool> is_seen(boundary.surfaces.size());
  for (Index seed = 0; seed < boundary.surfaces.size(); ++seed) {
    if (is_seen[seed] || boundary.surfaces[seed] == no_index) continue;
    const std::size_t start = kept.size();
    const Vec3& origin = boundary.point(3 * seed);
    double volume = 0;
    double area = 0;
    kept.push_back(seed);
    is_seen[seed] = true;
    for (std::size_t i = start; i < kept.size(); ++i) {
      const Index first = 3 * kept[i];
      const Vec3 normal = (boundary.point(first + 1) - boundary.point(first))
                              .cross(boundary.point(first + 2) - boundary.point(first));
      volume += normal.dot(boundary.point(first) - origin);
      area += normal.norm();
      for (Index edge = first; edge < first + 3; ++edge) {
        const Index neighbour = boundary.corners[edge].twin / 3;
        if (!is_seen[neighbour]) kept.push_back(neighbour);
        is_seen[neighbour] = true;
      }
    }
    if (!(std::abs(volume) > (1e-8 * boundary.diagonal + 10 * boundary.noise) * area)) kept.resize(start);
  }
  return kept;
}

/// Adds the layer between a triangle and its surface, and returns how thick that gets.
double add_layer(const Field& field, const HalfEdgeMesh& boundary, Index triangle, const Vec3& origin,
                 Moments& moments) {
  const Index first = 3 * triangle;
  const Vec3 area = (boundary.point(first + 1) - boundary.point(first))
                        .cross(boundary.point(first + 2) - boundary.point(first)) /
                    2;
  const Vec3 normal = area.normalized();
  const Vec3 outward = boundary.corners[first].normal + boundary.corners[first + 1].normal +
                       boundary.corners[first + 2].normal;
  const Vec3 centre = (boundary.point(first) + boundary.point(first + 1) + boundary.point(first + 2)) / 3;
  double thickest = 0;
  const auto height_at = [&](const Vec3& point) {
    const Sample sample = field.sample(point);
    const double slope = std::max(sample.gradient.norm(), 1e-6);
    thickest = std::max(thickest, std::abs(sample.value) / slope);
    const double lean = std::max(std::abs(sample.gradient.dot(normal)), 0.7 * slope);
    return (sample.gradient.dot(outward) < 0 ? sample.value : -sample.value) / lean;
  };
  // Dunavant's rule of the fourth degree. Its points keep off the edges, where a crease may hide the height.
  constexpr std::array<std::array<double, 2>, 2> shares_and_weights{
      {{0.445948490915965, 0.223381589678011}, {0.091576213509771, 0.109951743655322}}};
  const double signed_area = std::copysign(area.norm(), area.dot(outward));
  height_at(centre);
  for (Index edge = first; edge < first + 3; ++edge) {
    for (const auto& [share, weight] : shares_and_weights) {
      const Vec3 point = boundary.point(edge) + 3 * share * (centre - boundary.point(edge));
      const double height = height_at(point);
      moments.add_point(point + height / 2 * normal - origin, weight * height * signed_area);
    }
    height_at((boundary.point(edge) + boundary.point(HalfEdgeMesh::next(edge))) / 2);
    // A kink need not lie near the middle.
    if (field.form() == Field::Form::opaque) {
      for (const double share : {0.2, 0.8})
        height_at(boundary.point(edge) +
                  share * (boundary.point(HalfEdgeMesh::next(edge)) - boundary.point(edge)));
    }
  }
  return thickest;
}

/// At a sharp crease the mesh is farther from the crease itself than from either surface.
double stray_of_seam(const Solid& solid, const HalfEdgeMesh& boundary, Index edge) {
  const Index twin = boundary.corners[edge].twin;
  const Vec3 middle = (boundary.point(edge) + boundary.point(twin)) / 2;
  const Sample a = solid.surfaces[boundary.surfaces[edge / 3]]->sample(middle);
  const Sample b = solid.surfaces[boundary.surfaces[twin / 3]]->sample(middle);
  const double sine = a.gradient.cross(b.gradient).norm();
  if (boundary.corners[edge].normal.dot(boundary.corners[HalfEdgeMesh::next(twin)].normal) > 0.7 ||
      sine < 0.05)
    return 0;
  return (a.value * b.gradient - b.value * a.gradient).norm() / sine;
}

}  // namespace

Contour measure_contour(const Solid& solid, const HalfEdgeMesh& boundary,
                        const std::vector<Vec3>& witnesses) {
  Contour result;
  result.searched = boundary.searched;
  TriangleMesh& mesh = result.tessellation.mesh;
  const std::vector<Index> triangles = triangles_with_volume(boundary);
  if (triangles.empty()) return result;
  std::vector<Index> numbers(boundary.vertices.size(), no_index);
  const auto number_of = [&](Index corner) {
    Index& number = numbers[boundary.corners[corner].vertex];
    if (number == no_index) {
      number = count_of(mesh.vertices);
      mesh.vertices.push_back(boundary.point(corner));
    }
    return number;
  };
  const Vec3& origin = boundary.point(3 * triangles.front());
  Moments moments;
  double stray = 0;
  for (const Index triangle : triangles) {
    const Index first = 3 * triangle;
    const Index surface = boundary.surfaces[triangle];
    mesh.triangles.push_back({number_of(first), number_of(first + 1), number_of(first + 2)});
    result.surfaces.push_back(surface);
    moments.add_tetrahedron({boundary.point(first) - origin, boundary.point(first + 1) - origin,
                             boundary.point(first + 2) - origin});
    stray = std::max(stray, add_layer(*solid.surfaces[surface], boundary, triangle, origin, moments));
    for (Index edge = first; edge < first + 3; ++edge) {
      const Index twin = boundary.corners[edge].twin;
      const Index other = boundary.surfaces[twin / 3];
      if (twin < edge) continue;
      const Vec3 first_turn =
          boundary.corners[edge].normal.cross(boundary.corners[HalfEdgeMesh::next(twin)].normal);
      const Vec3 last_turn =
          boundary.corners[HalfEdgeMesh::next(edge)].normal.cross(boundary.corners[twin].normal);
      if (other == surface && std::min(first_turn.norm(), last_turn.norm()) < 0.03) continue;
      result.seams.push_back({{number_of(edge), number_of(HalfEdgeMesh::next(edge))},
                              {surface, other},
                              {first_turn, last_turn}});
      if (other != surface) stray = std::max(stray, stray_of_seam(solid, boundary, edge));
    }
  }
  if (!witnesses.empty()) {
    const MeshTree tree(mesh.vertices, mesh.triangles, TreeBoxes::oriented);
    for (const Vec3& witness : witnesses)
      stray = std::max(stray, nearest_triangle(mesh, tree, witness, stray).distance);
  }
  result.tessellation.deviation = sampling_margin * stray + 10 * boundary.noise;
  result.volume = moments.about_centroid(origin);
  return result;
}

}  // namespace jounce::collision::detail::implicit
