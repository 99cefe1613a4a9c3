#include "manifold.hpp"

#include <algorithm>
#include <cmath>

#include "feature.hpp"
#include "outline.hpp"

namespace jounce::collision::detail {
namespace {

/// One of the two leaves, with its support feature toward the other.
struct LeafSide {
  const Placed& solid;
  double sign;  ///< The manifold's normal times this points out of the solid.
  std::vector<Vec3>& points;
  Feature feature;
};

/// The vertex count of the polygon for a cylinder's cap. A tilted rim touches at one vertex, so a low count
/// keeps it as stiff as a box's corner.
int arc_corners(const Placed& solid, const Placed& other, const Vec3& normal, bool fine_arcs) {
  if (solid.leaf->kind != Kind::cylinder) return 0;
  if (fine_arcs) return 48;
  const double sine = solid.axes.col(2).cross(normal).norm();
  if (sine > 0.3) return 4;
  return sine > 0.02 || other.leaf->kind == Kind::plane ? 8 : 16;
}

class ManifoldBuilder {
 public:
  /// `toward` holds each leaf's support direction.
  ManifoldBuilder(const Placed& a, const Placed& b, const Separation& separation,
                  const std::array<Vec3, 2>& toward, bool fine_arcs, Manifolds& out,
                  const GivenFeatures& given = {})
      : normal_(separation.normal),
        separation_(separation),
        scale_(pair_scale(a, b)),
        out_(out),
        first_(count_of(out.points)),
        a_{a, 1, out.scratch.outline_a,
           given[0]
               ? *given[0]
               : feature_toward(a, toward[0], arc_corners(a, b, normal_, fine_arcs), out.scratch.outline_a)},
        b_{b, -1, out.scratch.outline_b,
           given[1]
               ? *given[1]
               : feature_toward(b, toward[1], arc_corners(b, a, normal_, fine_arcs), out.scratch.outline_b)} {
  }

  double build() {
    describe_polytopes();
    const bool b_is_reference = b_.feature.extent != a_.feature.extent
                                    ? b_.feature.extent > a_.feature.extent
                                    : alignment(b_) > alignment(a_) + 1e-12;
    const LeafSide& reference = b_is_reference ? b_ : a_;
    const LeafSide& incident = b_is_reference ? a_ : b_;
    if (incident.feature.extent == Extent::face) {
      face_on_face(reference, incident);
    } else if (incident.feature.extent == Extent::line) {
      reference.feature.extent == Extent::face ? line_on_face(reference, incident)
                                               : line_on_line(reference, incident);
    }
    if (separation_.witness && (points().empty() || misses_the_deepest_point())) {
      add_witness(*separation_.witness, incident.feature.extent);
    }
    if (points().empty()) return -infinity;
    out_.manifolds.push_back({normal_, a_.feature.surface, b_.feature.surface, extent_, measure_,
                              mean_radius_, first_, count_of(points()), 0, 1});
    return deepest();
  }

 private:
  [[nodiscard]] std::span<ManifoldPoint> points() const { return std::span(out_.points).subspan(first_); }

  [[nodiscard]] double deepest() const { return deepest_of(points()).depth; }

  [[nodiscard]] bool misses_the_deepest_point() const {
    return deepest() < separation_.depth - 0.25 * std::abs(separation_.depth) - 1e-6 * scale_;
  }

  [[nodiscard]] bool meets_an_edge() const {
    return a_.solid.leaf->polytope || b_.solid.leaf->polytope || a_.solid.leaf->mesh;
  }

  [[nodiscard]] double alignment(const LeafSide& side) const {
    return side.solid.leaf->kind == Kind::plane ? 2 : side.sign * side.feature.normal.dot(normal_);
  }

  /// Between two polytopes, the reference face is the one better aligned with the normal. Against a round
  /// shape, the polytope's feature is classified as a face, an edge or a vertex.
  void describe_polytopes() {
    const auto sharp = [](const LeafSide& side) {
      return side.solid.leaf->kind <= Kind::hull || side.solid.leaf->mesh;
    };
    if (sharp(a_) && sharp(b_)) {
      (alignment(b_) > alignment(a_) + 1e-12 ? a_ : b_).feature.surface.straight = 0;
      return;
    }
    LeafSide& side = sharp(a_) ? a_ : b_;
    const LeafSide& round = sharp(a_) ? b_ : a_;
    if (!side.solid.leaf->polytope) return;
    std::array<Vec3, 2> edge;
    side.feature.surface = polytope_surface(side.solid, side.sign * normal_, edge);
    // A round side that lies along an edge would flicker in and out of the face's outline.
    if (side.feature.surface.straight == 1 && round.feature.extent == Extent::line &&
        side.feature.surface.axis.cross(round.solid.axes.col(2)).norm() < 0.3) {
      side.points.assign(edge.begin(), edge.end());
      side.feature.extent = Extent::line;
    }
  }

  /// Adds a point of `owner` that lies `depth` within the other leaf.
  void add(const LeafSide& owner, const Vec3& point, double depth, double weight) {
    out_.points.push_back({&owner == &b_ ? point : Vec3(point - depth * normal_), depth, weight});
  }

  [[nodiscard]] double depth_under(const LeafSide& reference, const Vec3& point) const {
    const Vec3& on_face = reference.points.empty() ? reference.solid.origin : reference.points.front();
    return (on_face - point).dot(reference.feature.normal) /
           (reference.sign * reference.feature.normal.dot(normal_));
  }

  void face_on_face(const LeafSide& reference, const LeafSide& incident) {
    const Vec3 lowest = incident.points.front();
    const std::size_t corners = incident.points.size();
    clip_polygon(incident.points, reference.points, reference.sign * normal_, 1e-9 * scale_,
                 out_.scratch.clipped);
    if (incident.points.size() < 3) return;
    for (const Vec3& point : incident.points)
      out_.points.push_back({point, depth_under(reference, point), 0});
    // Exterior angles are measured in the incident face, where a box's corner is always a quarter turn.
    weigh_by_turning(points());
    weigh_as_corners(points(), reference.feature.normal.cross(incident.feature.normal).norm());
    const auto is_on_rim = [&](const Vec3& point) {
      return (point - incident.solid.origin).norm() > (1 - 1e-9) * (lowest - incident.solid.origin).norm();
    };
    if (incident.feature.arc_area > 0 && incident.points.size() == corners &&
        incident.points.front() == lowest && std::ranges::all_of(incident.points, is_on_rim))
      weigh_as_square(points());
    if (&incident == &a_) {
      for (ManifoldPoint& point : points()) point.position -= point.depth * normal_;
    }
    const OutlineMeasures outline = measure_outline(points(), normal_);
    // Boxes that meet along an edge alone share a sliver, which must not bear load as a face would.
    if (!(outline.area > 1e-7 * scale_ * outline.mean_radius) || outline.mean_radius < 1e-7 * scale_) {
      out_.points.resize(first_);
      return;
    }
    const double growth = std::max(arc_growth(reference, outline.area), arc_growth(incident, outline.area));
    extent_ = Extent::face;
    measure_ = outline.area * growth;
    mean_radius_ = outline.mean_radius * std::sqrt(growth);
  }

  /// The factor that corrects an area for the difference between a cap's polygon and its circle, in
  /// proportion to the part that is covered.
  static double arc_growth(const LeafSide& side, double area) {
    const double polygon = side.feature.arc_area;
    return polygon > 0 ? 1 + (pi * square(side.solid.leaf->radius) / polygon - 1) * area / polygon : 1;
  }

  void line_on_face(const LeafSide& reference, const LeafSide& incident) {
    std::array<Vec3, 2> ends{incident.points[0], incident.points[1]};
    if (!clip_segment(ends, reference.points, reference.sign * normal_, 1e-9 * scale_)) return;
    add_line(incident, ends, {depth_under(reference, ends[0]), depth_under(reference, ends[1])});
  }

  /// Clips the incident line to a narrow strip along the reference line. The result shrinks smoothly to a
  /// point as they turn from parallel to crossed.
  void line_on_line(const LeafSide& reference, const LeafSide& incident) {
    const Vec3 along = reference.points[1] - reference.points[0];
    const Vec3 across = normal_.cross(along);
    if (across.squaredNorm() < 0.5 * along.squaredNorm()) return;
    const Vec3 lane = 0.01 * scale_ * across.normalized();
    const std::array<Vec3, 4> window{reference.points[0] - lane, reference.points[1] - lane,
                                     reference.points[1] + lane, reference.points[0] + lane};
    std::array<Vec3, 2> ends{incident.points[0], incident.points[1]};
    if (!clip_segment(ends, window, normal_, 0)) return;
    if ((ends[1] - ends[0]).norm() < 0.1 * scale_) {
      // GJK's witness point is slightly off the crossing, which would put a false torque on a roller.
      const Vec3 crossing = (ends[0] + ends[1]) / 2 - (&incident == &b_ ? 0 : separation_.depth) * normal_;
      if (separation_.witness && (crossing - *separation_.witness).norm() < 1e-3 * scale_)
        separation_.witness = crossing;
      return;
    }
    const Vec3 up = along.cross(across);
    const auto depth = [&](const Vec3& point) {
      return std::min(reference.sign * (reference.points[0] - point).dot(up) / up.dot(normal_),
                      separation_.depth);
    };
    add_line(incident, ends, {depth(ends[0]), depth(ends[1])});
    // Crossed with a polytope's edge, a line has half the weight; it gains the rest as it turns parallel.
    if (!meets_an_edge()) return;
    for (ManifoldPoint& point : points()) point.weight *= std::min(0.4 + measure_ / scale_, 1.0);
  }

  void add_line(const LeafSide& owner, const std::array<Vec3, 2>& ends, const std::array<double, 2>& depths) {
    // Upright on its end, a capsule is a ball and feels the whole stiffness.
    const double upright = square(owner.solid.axes.col(2).dot(normal_));
    if (upright > 0.5 && owner.solid.leaf->kind == Kind::capsule) {
      const std::size_t low = depths[0] >= depths[1] ? 0 : 1;
      add(owner, ends[low], depths[low], upright);
      return;
    }
    // Against a vertex, clipping leaves only its tolerance of the line, so the witness point is used instead.
    if ((ends[1] - ends[0]).norm() < 1e-6 * scale_) return;
    add(owner, ends[0], depths[0], 0.5);
    add(owner, ends[1], depths[1], 0.5);
    extent_ = Extent::line;
    measure_ = (ends[1] - ends[0]).norm();
    mean_radius_ = measure_ / 4;
  }

  /// Falls back on the deepest point alone, with the weight that a corner of the features would have.
  void add_witness(const Vec3& witness, Extent lesser) {
    const bool has_face = meets_an_edge() || std::max(a_.feature.extent, b_.feature.extent) == Extent::face;
    const double weight = lesser == Extent::face ? 0.25 : (lesser == Extent::line && has_face ? 0.5 : 1.0);
    out_.points.resize(first_);
    add(b_, witness, separation_.depth, weight);
    extent_ = Extent::point;
    measure_ = mean_radius_ = 0;
  }

  Vec3 normal_;
  Separation separation_;
  double scale_;
  Manifolds& out_;
  Index first_;
  LeafSide a_;
  LeafSide b_;
  Extent extent_ = Extent::point;
  double measure_ = 0;
  double mean_radius_ = 0;
};

/// Calls `visit(outward normal)` for each face that faces `direction` and comes within `reach` of the support
/// plane.
template <class Visit>
void for_each_front_face(const Placed& solid, const Vec3& direction, double reach, const Visit& visit) {
  if (solid.leaf->kind == Kind::plane) {
    visit(direction);
    return;
  }
  const Polytope& polytope = *solid.leaf->polytope;
  const Vec3 local = solid.axes.transpose() * direction;
  const double level = polytope.vertices[polytope.farthest_vertex(local)].dot(local) - reach;
  const auto is_in_reach = [&](Index corner) { return polytope.vertices[corner].dot(local) >= level; };
  for (const Polytope::Face& face : polytope.faces) {
    if (face.normal.dot(local) > edge_on && std::ranges::any_of(face.corners, is_in_reach))
      visit(solid.axes * face.normal);
  }
}

}  // namespace

double add_given_manifold(const Placed& a, const Placed& b, const Separation& separation,
                          const GivenFeatures& given, bool fine_arcs, Manifolds& out) {
  return ManifoldBuilder(a, b, separation, {separation.normal, -separation.normal}, fine_arcs, out, given)
      .build();
}

double add_manifold(const Placed& a, const Placed& b, const Separation& separation,
                    const CollideOptions& options, Manifolds& out) {
  const Vec3& normal = separation.normal;
  if (!options.whole_overlap || std::max(a.leaf->kind, b.leaf->kind) > Kind::hull) {
    return ManifoldBuilder(a, b, separation, {normal, -normal}, options.whole_overlap, out).build();
  }
  const Separation along{normal, separation.depth};
  const double reach = std::max(separation.depth + options.drawn_back, 0.0) + 1e-6 * pair_scale(a, b);
  double deepest = -infinity;
  for_each_front_face(a, normal, reach, [&](const Vec3& face_a) {
    for_each_front_face(b, -normal, reach, [&](const Vec3& face_b) {
      deepest = std::max(deepest, ManifoldBuilder(a, b, along, {face_a, face_b}, true, out).build());
    });
  });
  return deepest;
}

}  // namespace jounce::collision::detail
