#include <algorithm>
#include <cmath>

#include "half_edge_mesh.hpp"

namespace jounce::collision::detail::implicit {
namespace {

using Plane = Eigen::Hyperplane<double, 3>;

/// Shallower creases, of under 8 degrees, are within the tolerance as they are.
constexpr double shallow_cosine = 0.99;

class Sharpener {
 public:
  Sharpener(const Solid& solid, HalfEdgeMesh& boundary) : solid_(solid), boundary_(boundary) {}

  void run() {
    // A seam with another surface is left alone.
    std::vector<Index> owners(boundary_.vertices.size(), no_index);
    is_shared_.resize(boundary_.vertices.size());
    for (Index corner = 0; corner < boundary_.corners.size(); ++corner) {
      Index& owner = owners[boundary_.corners[corner].vertex];
      if (owner != no_index && owner != boundary_.surfaces[corner / 3])
        is_shared_[boundary_.corners[corner].vertex] = true;
      owner = boundary_.surfaces[corner / 3];
    }
    for (Index triangle = 0, count = count_of(boundary_.surfaces); triangle < count; ++triangle) {
      if (solid_.is_opaque(boundary_.surfaces[triangle])) split(triangle);
    }
  }

 private:
  struct Kink {
    Index vertex = no_index;
    std::array<Vec3, 2> normals{Vec3::Zero(), Vec3::Zero()};  ///< Toward the edge's start, and its end.
  };

  /// The tangent plane near a point, facing as `like` does.
  [[nodiscard]] Plane plane_near(const Vec3& point, const Vec3& like) const {
    const Sample sample = field_->sample(point);
    const Vec3 normal = sample.gradient.normalized();
    const Vec3 closest = point - sample.value / std::max(sample.gradient.norm(), 1e-6) * normal;
    return {normal.dot(like) < 0 ? Vec3(-normal) : normal, closest};
  }

  /// Takes the plane again, a share of the way from a crease to a point beside it.
  void refresh(Plane& plane, const Vec3& crease, const Vec3& beside, double share) const {
    // Any nearer, a gradient by differences would straddle the crease.
    if (share * (beside - crease).norm() < 1e-5 * boundary_.diagonal) return;
    const Plane nearer = plane_near(crease + share * (beside - crease), plane.normal());
    if (nearer.normal().dot(plane.normal()) > 0.9) plane = nearer;
  }

  static std::optional<Vec3> common_point(const Plane& a, const Plane& b, const Plane& c) {
    const Vec3 bc = b.normal().cross(c.normal());
    const double volume = a.normal().dot(bc);
    if (!(std::abs(volume) > 1e-3)) return {};
    return -(a.offset() * bc + b.offset() * c.normal().cross(a.normal()) +
             c.offset() * a.normal().cross(b.normal())) /
           volume;
  }

  /// Where the shortest path over two planes crosses from one to the other.
  static std::optional<Vec3> crossing(const std::array<Plane, 2>& planes, const Vec3& a, const Vec3& b) {
    const Vec3 along = planes[0].normal().cross(planes[1].normal()).normalized();
    const double from_a = std::abs(planes[1].signedDistance(a));
    const double from_b = std::abs(planes[0].signedDistance(b));
    return common_point(planes[0], planes[1], {along, a + from_a / (from_a + from_b + 1e-300) * (b - a)});
  }

  [[nodiscard]] bool is_on_surface(const Vec3& point, double span) const {
    return std::abs(field_->sample(point).value) <= 1e-3 * span;
  }

  Index add_on_surface(const Vec3& point, double span) {
    const std::optional<Vec3> exact = solid_.intersection({&surface_, 1}, point, 100 * boundary_.noise);
    return boundary_.add_vertex(exact && (*exact - point).norm() < 0.1 * span ? *exact : point);
  }

  Kink find_kink(const HalfEdgeMesh::Corner& from, const HalfEdgeMesh::Corner& to) {
    const Vec3 a = boundary_.vertices[from.vertex];
    const Vec3 b = boundary_.vertices[to.vertex];
    const double span = (b - a).norm() + 1e-5 * boundary_.diagonal;
    std::array<Plane, 2> planes{Plane(from.normal, a), Plane(to.normal, b)};
    std::optional<Vec3> point = crossing(planes, a, b);
    for (const double share : {0.2, 0.03}) {
      if (!point || (*point - a).norm() > 4 * span) return {};
      refresh(planes[0], *point, a, share);
      refresh(planes[1], *point, b, share);
      // On a smooth surface the normals draw together.
      if (1 - planes[0].normal().dot(planes[1].normal()) < 0.4 * (1 - from.normal.dot(to.normal))) return {};
      point = crossing(planes, a, b);
    }
    // The crease may end short of that, at a third face.
    if (point && !is_on_surface(*point, 0.1 * span)) {
      const auto corner = common_point(planes[0], planes[1], plane_near(*point, from.normal));
      if (corner && (*corner - a).norm() < 4 * span) point = corner;
    }
    if (!point || (*point - a).norm() > 4 * span || !is_on_surface(*point, 10 * span)) return {};
    return {add_on_surface(*point, span), {planes[0].normal(), planes[1].normal()}};
  }

  Kink kink_between(const HalfEdgeMesh::Corner& from, const HalfEdgeMesh::Corner& to) {
    if (from.normal.dot(to.normal) > shallow_cosine || (is_shared_[from.vertex] && is_shared_[to.vertex]))
      return {};
    if (from.vertex > to.vertex) {
      Kink kink = kink_between(to, from);
      std::swap(kink.normals[0], kink.normals[1]);
      return kink;
    }
    const auto [entry, is_new] = kinks_.try_emplace(std::uint64_t{from.vertex} << 32U | to.vertex);
    if (is_new) entry->second = find_kink(from, to);
    return entry->second;
  }

  /// Where three creases meet.
  Index add_corner(const std::array<Kink, 3>& kinks) {
    std::array<Plane, 3> planes;
    double span = 1e-5 * boundary_.diagonal;
    const Vec3 first = boundary_.vertices[kinks[0].vertex];
    for (std::size_t k = 0; k < 3; ++k) {
      planes[k] = {kinks[k].normals[0], boundary_.vertices[kinks[k].vertex]};
      span = std::max(span, (boundary_.vertices[kinks[k].vertex] - first).norm());
    }
    const std::optional<Vec3> point = common_point(planes[0], planes[1], planes[2]);
    if (!point || (*point - first).norm() > 10 * span || !is_on_surface(*point, 10 * span))
      return boundary_.add_vertex(first);
    return add_on_surface(*point, span);
  }

  void split(Index triangle) {
    surface_ = boundary_.surfaces[triangle];
    field_ = solid_.surfaces[surface_];
    std::array<HalfEdgeMesh::Corner, 3> old{};
    std::array<Kink, 3> kinks;
    std::copy_n(&boundary_.corners[3 * triangle], 3, old.begin());
    for (std::size_t k = 0; k < 3; ++k) kinks[k] = kink_between(old[k], old[(k + 1) % 3]);
    const auto count = std::ranges::count_if(kinks, [](const Kink& kink) { return kink.vertex != no_index; });
    if (count == 0) return;
    while (kinks[0].vertex == no_index || (count == 2 && kinks[2].vertex == no_index)) {
      std::ranges::rotate(kinks, kinks.begin() + 1);
      std::ranges::rotate(old, old.begin() + 1);
    }
    const auto on = [&](std::size_t edge, std::size_t end) {
      return HalfEdgeMesh::Corner{kinks[edge].normals[end], kinks[edge].vertex};
    };
    const auto add = [&](const HalfEdgeMesh::Corner& a, const HalfEdgeMesh::Corner& b,
                         const HalfEdgeMesh::Corner& c) {
      boundary_.add_triangle(a, b, c, surface_, boundary_.sides[triangle]);
    };
    if (count == 1) {
      add(old[0], on(0, 0), old[2]);
      add(on(0, 1), old[1], old[2]);
    } else if (count == 2) {
      add(old[0], on(0, 0), on(2, 1));
      add(on(0, 1), old[1], old[2]);
      add(on(0, 1), old[2], on(2, 0));
    } else {
      const Index middle = add_corner(kinks);
      for (std::size_t k = 0; k < 3; ++k) {
        add(old[k], on(k, 0), {kinks[k].normals[0], middle});
        add(old[k], {kinks[k].normals[0], middle}, on((k + 2) % 3, 1));
      }
    }
    boundary_.surfaces[triangle] = no_index;
  }

  const Solid& solid_;
  HalfEdgeMesh& boundary_;
  Index surface_ = 0;
  const Field* field_ = nullptr;
  std::vector<bool> is_shared_;
  std::unordered_map<std::uint64_t, Kink> kinks_;
};

}  // namespace

void sharpen(const Solid& solid, HalfEdgeMesh& boundary) { Sharpener(solid, boundary).run(); }

}  // namespace jounce::collision::detail::implicit
