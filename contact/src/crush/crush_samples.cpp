#include "crush_samples.hpp"

#include <algorithm>
#include <cmath>

#include "../sampling.hpp"
#include "crush_rounds.hpp"
#include "crush_strips.hpp"
#include "jounce/contact/detail/law.hpp"

namespace jounce::detail {
namespace {

using collision::detail::Extent;
using collision::detail::Manifold;
using collision::detail::ManifoldPoint;
using collision::detail::Manifolds;

void spread_over_face(std::vector<ManifoldPoint> outline, const Vec3& normal, double area, double deeper,
                      bool is_one_of_many, std::vector<AreaSample>& out) {
  for (ManifoldPoint& corner : outline) corner.depth += deeper;
  NewContacts::Cutting cutting;
  cut_face(outline, normal, area, is_one_of_many || outline.size() > 8 ? 1 : 2, std::array{0.0}, cutting);
  for (const Cell& cell : cutting.cells) {
    // Midway from the centroid to each corner: exact for a pressure that is quadratic.
    const ManifoldPoint& centroid = cell.points[3];
    for (const ManifoldPoint& corner : std::span(cell.points).first(3)) {
      out.push_back({(corner.position + centroid.position) / 2, (corner.depth + centroid.depth) / 2, 0,
                     4 * corner.weight});
    }
  }
}

using Outline = std::vector<ManifoldPoint>;

double area_in(std::span<const ManifoldPoint> outline, const Vec3& normal) {
  return outline.size() < 3 ? 0 : collision::detail::measure_outline(outline, normal).area;
}

/// Cuts `outline` along the sides of `window`. Returns what is within it, and appends the rest to `outside`.
Outline cut_by(Outline outline, std::span<const ManifoldPoint> window, const Vec3& normal,
               std::vector<Outline>& outside) {
  const Vec3 centre = collision::detail::measure_outline(window, normal).centroid;
  for (std::size_t i = 0, j = window.size() - 1; i < window.size() && !outline.empty(); j = i++) {
    Vec3 outward = (window[i].position - window[j].position).cross(normal);
    if (outward.isZero(0)) continue;
    if (outward.dot(window[i].position - centre) < 0) outward = -outward;
    const auto beyond = [&](const ManifoldPoint& point) {
      return outward.dot(point.position - window[i].position);
    };
    outside.push_back(part_where(outline, beyond));
    outline = part_where(outline, [&](const ManifoldPoint& point) { return -beyond(point); });
  }
  return outline;
}

double mean_depth(const Outline& outline) {
  double sum = 0;
  for (const ManifoldPoint& point : outline) sum += point.depth;
  return sum / static_cast<double>(outline.size());
}

/// Each place of a foam is pressed by the deepest face over it, so the faces behind that one are cut away.
std::vector<Outline> unhidden_parts(const Manifolds& found, const Manifold& manifold,
                                    const collision::detail::Piece& piece, double thickness) {
  constexpr double sliver = 1e-3;  // Of the area.
  const std::span<const ManifoldPoint> own = found.points_of(piece);
  const double least_area = sliver * area_in(own, manifold.normal);
  std::vector<Outline> parts{{own.begin(), own.end()}};
  const auto footprint = [&](std::span<const ManifoldPoint> points) {
    const Vec3 u = manifold.normal.unitOrthogonal();
    collision::detail::Aabb box;
    for (const ManifoldPoint& point : points)
      box.include(Vec3(u.dot(point.position), manifold.normal.cross(u).dot(point.position), 0));
    return box;
  };
  const auto hide_behind = [&](const collision::detail::Piece& other) {
    const std::span<const ManifoldPoint> window = found.points_of(other);
    // The members of a fused mesh share one outline.
    if (other.first_point == piece.first_point || window.size() < 3 ||
        !footprint(window).overlaps(footprint(own)))
      return;
    std::vector<Outline> left;
    for (Outline& part : parts) {
      std::vector<Outline> outside;
      std::vector<Outline> unused;
      const Outline under = cut_by(part, window, manifold.normal, outside);
      const Outline over = area_in(under, manifold.normal) > least_area
                               ? cut_by({window.begin(), window.end()}, part, manifold.normal, unused)
                               : Outline();
      const double lead = (other.first_point < piece.first_point ? 1e-9 : -1e-9) * thickness;
      if (over.empty() || mean_depth(over) + lead < mean_depth(under)) outside = {std::move(part)};
      std::ranges::copy_if(outside, std::back_inserter(left), [&](const Outline& one) {
        return area_in(one, manifold.normal) > sliver * least_area;
      });
    }
    parts = std::move(left);
  };
  for (const Manifold& other : found.manifolds) {
    if (other.extent == Extent::face && other.normal.dot(manifold.normal) > same_direction)
      std::ranges::for_each(found.pieces_of(other), hide_behind);
  }
  return parts;
}

/// The part of a sample that is on the outside of its compound.
double exposed_share(const AreaSample& sample, const Manifold& manifold, const CrushSampling& sampling) {
  const int count = std::max(sample.places, 1);
  const Mat3 turn = Eigen::AngleAxisd(2 * pi / count, manifold.normal).toRotationMatrix();
  Vec3 aside = sample.aside;
  int exposed = 0;
  for (int i = 0; i < count; ++i, aside = turn * aside) {
    const Vec3 on_b = sample.position + aside;
    const Vec3 on_a = on_b + (sample.depth - sample.rise) * manifold.normal;
    const bool is_buried = sample.places == 0
                               ? sampling.is_buried(0, on_a, true) || sampling.is_buried(1, on_b, true)
                               : (manifold.b.straight == 2 ? sampling.is_buried(0, on_a, false)
                                                           : sampling.is_buried(1, on_b, false));
    exposed += is_buried ? 0 : 1;
  }
  return static_cast<double>(exposed) / count;
}

void add_foam_samples(const Manifolds& found, const Manifold& manifold, const CrushSampling& sampling,
                      std::vector<AreaSample>& out) {
  if (manifold.extent == Extent::face) {
    for (const auto& piece : found.pieces_of(manifold)) {
      const double whole = area_in(found.points_of(piece), manifold.normal);
      if (whole == 0) continue;
      for (const Outline& part : unhidden_parts(found, manifold, piece, sampling.thickness)) {
        spread_over_face(part, manifold.normal, piece.measure * area_in(part, manifold.normal) / whole,
                         sampling.deeper, found.manifolds.size() > 16, out);
      }
    }
  }
  add_round_samples(found.points_of(manifold), manifold, sampling, out);
  for (AreaSample& sample : out) {
    if (sampling.is_buried && sample.depth > 0) sample.area *= exposed_share(sample, manifold, sampling);
  }
  // A curve of force in series with the foam is spread over what is pressed.
  std::vector<AreaSample> strips;
  if (has_width(sampling.sides)) add_strips(found, manifold, sampling, strips);
  double width = 0;
  for (const AreaSample& end : strips) width += end.depth > 0 ? end.strip_width / 2 : 0;
  double pressed = 0;
  double all = 0;
  for (const AreaSample& sample : out) {
    pressed += sample.depth > 0 ? sample.area : 0;
    all += sample.area;
  }
  for (AreaSample& sample : out) {
    if (sample.area > 0) sample.weight = manifold.share * sample.area / (sample.depth > 0 ? pressed : all);
    sample.pressed_width = width;
  }
}

}  // namespace

std::vector<AreaSample> crush_samples(const Manifolds& found, const Manifold& manifold,
                                      const CrushSampling& sampling) {
  std::vector<AreaSample> out;
  const std::span<const ManifoldPoint> outline = found.points_of(manifold);
  if (!is_spread(sampling.sides)) {
    // A tilted outline's weights count on few of its corners touching, but a deep crush takes in them all.
    double total = 0;
    for (const ManifoldPoint& sample : outline) total += sample.weight;
    const double share = manifold.share / std::max(total, 1.0);
    for (const ManifoldPoint& sample : outline)
      out.push_back({sample.position, sample.depth + sampling.deeper, share * sample.weight, 0});
    return out;
  }
  (has_foam(sampling.sides) ? add_foam_samples : add_strips)(found, manifold, sampling, out);
  // The corners say when the touch comes, how deep the crush goes and where the dent ends. They bear next to
  // nothing, but two curves in series share their overlap as they do beside them.
  AreaSample corner = out.empty() ? AreaSample{} : *std::ranges::max_element(out, {}, &AreaSample::depth);
  corner.weight *= 1e-12;
  corner.area *= 1e-12;
  corner.strip_width = 0;
  const std::size_t stride = 1 + outline.size() / 9;
  const auto deepest = static_cast<std::size_t>(&deepest_of(outline) - outline.data());
  for (std::size_t i = 0; i < outline.size(); i += stride) {
    corner.position = outline[(deepest + i) % outline.size()].position;
    corner.depth = outline[(deepest + i) % outline.size()].depth + sampling.deeper;
    out.push_back(corner);
  }
  return out;
}

}  // namespace jounce::detail
