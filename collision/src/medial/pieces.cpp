// Two spheres differ by a sphere: the offset c of their centres, and the sum r of their radii. Over two
// pieces, those differences fill a segment, a triangle or a parallelogram, on which |c| - r is convex. Where
// it is stationary, the direction n of c has n . dc = dr along each side, which gives n in closed form.
#include "pieces.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::collision::detail::medial {
namespace {

MedialSphere difference(const MedialSphere& from, const MedialSphere& to) {
  return {to.center - from.center, from.radius + to.radius};
}

MedialSphere change(const MedialSphere& from, const MedialSphere& to) {
  return {to.center - from.center, to.radius - from.radius};
}

/// The least |c| - r, and how far along each side it lies.
struct Least {
  double value = infinity;
  Vec3 normal = Vec3::UnitZ();
  double s = 0;
  double t = 0;
};

Least at_corner(const MedialSphere& corner, const Vec3& any_normal, double s) {
  const double length = corner.center.norm();
  return {length - corner.radius, length > 1e-100 ? Vec3(corner.center / length) : any_normal, s};
}

Least along_side(const MedialSphere& from, const MedialSphere& to) {
  const MedialSphere side = change(from, to);
  const double length = side.center.norm();
  if (length <= std::abs(side.radius)) {
    // One sphere holds the other.
    return side.radius > 0 ? at_corner(to, Vec3::UnitZ(), 1) : at_corner(from, Vec3::UnitZ(), 0);
  }
  const Vec3 axis = side.center / length;
  const double sine = side.radius / length;
  const double cosine = std::sqrt((1 - sine) * (1 + sine));
  const double along = from.center.dot(axis);
  const Vec3 across = axis.cross(from.center).cross(axis);
  const double off = across.norm();
  const double travel = off * sine - along * cosine;
  if (travel <= 0) return at_corner(from, axis, 0);
  if (travel >= length * cosine) return at_corner(to, -axis, 1);
  const Vec3 outward = off > 1e-15 * std::abs(along) + 1e-100 ? Vec3(across / off) : axis.unitOrthogonal();
  return {sine * along + cosine * off - from.radius, sine * axis + cosine * outward,
          travel / (length * cosine)};
}

/// Over the whole plane through three corners. Nothing if they are in line, or the radius grows faster than
/// the centre moves: the least is then on a side.
std::optional<Least> over_plane(const MedialSphere& corner, const MedialSphere& next,
                                const MedialSphere& last) {
  const MedialSphere u = change(corner, next);
  const MedialSphere v = change(corner, last);
  const double length = u.center.norm();
  if (length <= std::abs(u.radius)) return std::nullopt;
  const Vec3 x = u.center / length;
  const double skew = v.center.dot(x);
  const Vec3 across = x.cross(v.center).cross(x);
  const double width = across.norm();
  if (width <= 1e-14 * std::abs(skew) + 1e-100) return std::nullopt;
  const Vec3 y = across / width;
  const Vec3 z = x.cross(y);
  const Vec3 start(corner.center.dot(x), corner.center.dot(y), corner.center.dot(z));
  Vec3 normal(u.radius / length, 0, 0);
  normal.y() = (v.radius - skew * normal.x()) / width;
  const double rest = 1 - normal.squaredNorm();
  if (rest <= 0) return std::nullopt;
  normal.z() = std::copysign(std::sqrt(rest), start.z());
  const Vec3 travel = start.z() / normal.z() * normal - start;
  const double t = travel.y() / width;
  return Least{normal.dot(start) - corner.radius, normal.x() * x + normal.y() * y + normal.z() * z,
               (travel.x() - t * skew) / length, t};
}

Vec3 weights_along(Index from, Index to, double share) {
  return (1 - share) * Vec3::Unit(from) + share * Vec3::Unit(to);
}

Gap reversed(const Gap& gap) { return {gap.distance, -gap.normal, {gap.weights[1], gap.weights[0]}}; }

Index after(const Piece& piece, Index corner) { return corner + 1 == piece.size ? 0 : corner + 1; }

/// Between the sides that start at corner `i` of A and corner `j` of B.
Gap cone_to_cone(const Piece& a, Index i, const Piece& b, Index j) {
  const std::array<Index, 2> of_a{i, after(a, i)};
  const std::array<Index, 2> of_b{j, after(b, j)};
  const auto corner = [&](Index s, Index t) { return difference(a.spheres[of_a[s]], b.spheres[of_b[t]]); };
  const std::optional<Least> free = over_plane(corner(0, 0), corner(1, 0), corner(0, 1));
  Least least;
  // Since it is convex, only a side that the free optimum lies beyond can hold the least.
  const auto is_beyond = [&](double Least::* share, Index end) {
    return !free || (end == 0 ? (*free).*share < 0 : (*free).*share > 1);
  };
  for (Index end = 0; end < 2; ++end) {
    if (is_beyond(&Least::t, end)) {
      const Least side = along_side(corner(0, end), corner(1, end));
      if (side.value < least.value) least = {side.value, side.normal, side.s, static_cast<double>(end)};
    }
    if (is_beyond(&Least::s, end)) {
      const Least side = along_side(corner(end, 0), corner(end, 1));
      if (side.value < least.value) least = {side.value, side.normal, static_cast<double>(end), side.s};
    }
  }
  if (least.value == infinity && free) least = *free;
  return {
      least.value, least.normal, {weights_along(i, of_a[1], least.s), weights_along(j, of_b[1], least.t)}};
}

double parting(const Piece& a, const Piece& b, const Vec3& normal) {
  return -a.extent(normal) - b.extent(-normal);
}

/// Where the axis of B's side `j` runs through the triangle of slab A's centres. Infinite if it does not.
Gap slab_to_cone(const Piece& a, const Piece& b, Index j) {
  const Vec3& corner = a.spheres[0].center;
  const Vec3 u = a.spheres[1].center - corner;
  const Vec3 v = a.spheres[2].center - corner;
  const Vec3 area = u.cross(v);
  const double from = area.dot(b.spheres[j].center - corner);
  const double to = area.dot(b.spheres[after(b, j)].center - corner);
  if ((from < 0) == (to < 0)) return {};
  const Vec3 on_b = weights_along(j, after(b, j), from / (from - to));
  const MedialSphere piercing = b.blend(on_b);
  const Vec3 arm = piercing.center - corner;
  const double s = arm.cross(v).dot(area) / area.squaredNorm();
  const double t = u.cross(arm).dot(area) / area.squaredNorm();
  if (!(s >= 0 && t >= 0 && s + t <= 1)) return {};
  const Vec3 on_a(1 - s - t, s, t);
  const MedialSphere left = difference(a.blend(on_a), piercing);
  const Vec3 normal = area.normalized();
  return {left.center.norm() - left.radius,
          parting(a, b, normal) >= parting(a, b, -normal) ? normal : Vec3(-normal),
          {on_a, on_b}};
}

/// The side that leaves out the sphere which lies farthest back along a direction.
Index leading_side(const Piece& piece, const Vec3& direction) {
  if (piece.size < 3) return 0;
  Vec3 extents;
  for (Index i = 0; i < 3; ++i) extents[i] = piece.spheres[i].center.dot(direction) + piece.spheres[i].radius;
  Index last = 0;
  extents.minCoeff(&last);
  return after(piece, last);
}

Index side_count(const Piece& piece) { return piece.size == 3 ? 3 : 1; }

/// Calls `settles(gap)` for each two features that may hold the least gap, the likeliest along `guess` first,
/// until it returns true.
template <class Settles>
void try_features(const Piece& a, const Piece& b, const Vec3& guess, const Settles& settles) {
  const Index first_a = leading_side(a, guess);
  const Index first_b = leading_side(b, -guess);
  if (settles(cone_to_cone(a, first_a, b, first_b))) return;
  const auto to_corner = [](const Piece& slab, const Piece& other, Index corner) {
    Gap gap = gap_to_sphere(slab, other.spheres[corner]);
    gap.weights[1] = Vec3::Unit(corner);
    return gap;
  };
  for (Index k = 0; k < 3; ++k) {
    if (a.size == 3 && k < b.size && settles(to_corner(a, b, (first_b + k) % b.size))) return;
    if (b.size == 3 && k < a.size && settles(reversed(to_corner(b, a, (first_a + k) % a.size)))) return;
  }
  for (Index i = 0; i < side_count(a); ++i) {
    for (Index j = 0; j < side_count(b); ++j) {
      if ((i != first_a || j != first_b) && settles(cone_to_cone(a, i, b, j))) return;
    }
  }
  for (Index k = 0; k < 3; ++k) {
    if (a.size == 3 && k < side_count(b) && settles(slab_to_cone(a, b, k))) return;
    if (b.size == 3 && k < side_count(a) && settles(reversed(slab_to_cone(b, a, k)))) return;
  }
}

}  // namespace

double Piece::extent(const Vec3& direction) const {
  double most = -infinity;
  for (Index i = 0; i < size; ++i)
    most = std::max(most, spheres[i].center.dot(direction) + spheres[i].radius);
  return most;
}

MedialSphere Piece::blend(const Vec3& weights) const {
  MedialSphere sum{spheres[0].center, weights[0] * spheres[0].radius};
  for (Index i = 1; i < size; ++i) {
    sum.center += weights[i] * (spheres[i].center - spheres[0].center);
    sum.radius += weights[i] * spheres[i].radius;
  }
  return sum;
}

Gap gap_to_sphere(const Piece& piece, const MedialSphere& sphere, double limit) {
  const auto corner = [&](Index i) { return difference(piece.spheres[i], sphere); };
  if (piece.size == 1) {
    const Least least = at_corner(corner(0), Vec3::UnitZ(), 0);
    return {least.value, least.normal};
  }
  Vec3 free = -Vec3::Ones();
  if (piece.size == 3) {
    if (const std::optional<Least> face = over_plane(corner(0), corner(1), corner(2))) {
      free = {1 - face->s - face->t, face->s, face->t};
      if (face->value > limit || free.minCoeff() >= 0)
        return {face->value, face->normal, {free, Vec3::UnitX()}};
    }
  }
  Gap gap;
  for (Index i = 0; i < side_count(piece); ++i) {
    if (free[(i + 2) % 3] >= 0) continue;
    const Least side = along_side(corner(i), corner(after(piece, i)));
    if (side.value >= gap.distance) continue;
    gap = {side.value, side.normal, {weights_along(i, after(piece, i), side.s), Vec3::UnitX()}};
  }
  return gap;
}

std::optional<Gap> gap_between(const Piece& a, const Piece& b, double limit, double noise) {
  Gap least;
  if (b.size == 1) {
    least = gap_to_sphere(a, b.spheres[0], limit);
  } else if (a.size == 1) {
    least = reversed(gap_to_sphere(b, a.spheres[0], limit));
  } else {
    const auto middle = [](const Piece& piece) {
      return piece.blend(Vec3::Constant(1.0 / piece.size)).center;
    };
    const Vec3 guess = at_corner({middle(b) - middle(a)}, Vec3::UnitZ(), 0).normal;
    if (parting(a, b, guess) > limit + noise) return std::nullopt;
    // How far apart they are along any normal bounds the gap from below, and so can end the search.
    try_features(a, b, guess, [&](const Gap& gap) {
      if (gap.distance >= least.distance) return false;
      least = gap;
      return parting(a, b, gap.normal) >= std::min(gap.distance - noise, limit + noise);
    });
  }
  return least.distance <= limit ? std::optional(least) : std::nullopt;
}

}  // namespace jounce::collision::detail::medial
