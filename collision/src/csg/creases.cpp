// The mesh locates the creases roughly. Each result is then refined on the two exact surfaces.
#include "creases.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace jounce::collision::detail::csg {
namespace {

/// Faces that meet at a smaller angle join smoothly [rad].
constexpr double least_crease = 1e-5;

/// What tells a corner of the mesh.
struct Junction {
  std::vector<const implicit::Seam*> seams;
  Vec3 outward = Vec3::Zero();
};

}  // namespace

Creases::Creases(const Assembly& assembly, const implicit::Contour& contour) : assembly_(assembly) {
  const std::vector<Vec3>& vertices = contour.tessellation.mesh.vertices;
  std::vector<Aabb> boxes;
  for (const implicit::Seam& seam : contour.seams) {
    Arc arc{{vertices[seam.vertices[0]], vertices[seam.vertices[1]]}, {}, seam.surfaces, true};
    const Vec3 chord = arc.ends[1] - arc.ends[0];
    if (std::max(seam.turns[0].norm(), seam.turns[1].norm()) < least_crease || chord.isZero(0)) continue;
    double lean = 0;
    for (std::size_t end = 0; end < 2; ++end) {
      arc.tangents[end] = seam.turns[end].normalized() * (seam.turns[end].dot(chord) < 0 ? -1 : 1);
      if (arc.tangents[end].dot(chord) < 0.9 * chord.norm() || seam.turns[end].norm() < 0.01) {
        arc.is_regular = false;
        arc.tangents[end] = chord.normalized();
      }
      lean = std::max(lean, arc.tangents[end].cross(chord).norm());
    }
    arcs_.push_back(arc);
    const double margin = (arc.is_regular ? lean / 3 : chord.norm()) + assembly.hair();
    boxes.push_back(Aabb::around(arc.ends[0] + chord / 2, chord.cwiseAbs() / 2).grown(margin));
  }
  add_corners(contour);
  for (const auto& [point, outward] : corners_) boxes.push_back({point, point});
  tree_ = AabbTree(boxes);
}

void Creases::add_corners(const implicit::Contour& contour) {
  const TriangleMesh& mesh = contour.tessellation.mesh;
  std::map<Index, Junction> junctions;
  for (const implicit::Seam& seam : contour.seams) {
    for (const Index vertex : seam.vertices) junctions[vertex].seams.push_back(&seam);
  }
  for (const auto& [a, b, c] : mesh.triangles) {
    const Vec3 normal =
        (mesh.vertices[b] - mesh.vertices[a]).cross(mesh.vertices[c] - mesh.vertices[a]).normalized();
    for (const Index vertex : {a, b, c}) {
      if (const auto found = junctions.find(vertex); found != junctions.end())
        found->second.outward += normal;
    }
  }
  for (const auto& [vertex, junction] : junctions) {
    if (junction.seams.size() == 2) continue;
    const Vec3& point = mesh.vertices[vertex];
    // Detail finer than the mesh may have cut the corner off. A true one has a true crease leading to it.
    const auto leads_here = [&, &here = vertex](const implicit::Seam* seam) {
      if (seam->surfaces[0] == seam->surfaces[1]) return true;
      const Vec3 away = mesh.vertices[seam->vertices[seam->vertices[0] == here ? 1 : 0]] - point;
      const double step = 1000 * assembly_.hair();
      const auto beside =
          assembly_.solid().intersection(seam->surfaces, point + step * away.normalized(), assembly_.noise());
      return beside && (*beside - point).norm() < 2 * step && !outward_at(seam->surfaces, *beside).isZero(0);
    };
    if (std::ranges::any_of(junction.seams, leads_here)) corners_.emplace_back(point, junction.outward);
  }
  for (Index index = 0; index < assembly_.count(); ++index) {
    const Sheet& sheet = assembly_.surface(index).sheet();
    const std::optional<Vec3> tip = assembly_.surface(index).tip();
    if (const int ending = tip ? assembly_.ending(*tip, sheet.axis) : 0; ending != 0)
      corners_.emplace_back(*tip, ending * sheet.axis);
  }
}

Vec3 Creases::outward_at(const std::array<Index, 2>& surfaces, const Vec3& point) const {
  const Vec3 first = assembly_.surface(surfaces[0]).sample(point).gradient.normalized();
  const Vec3 second = assembly_.surface(surfaces[1]).sample(point).gradient.normalized();
  // Into the middle of each of the four wedges between the surfaces.
  Vec3 outward = Vec3::Zero();
  for (const Vec3& way : {Vec3((first + second).normalized()), Vec3((first - second).normalized())})
    outward += assembly_.ending(point, way) * way;
  return outward;
}

void Creases::try_curve(const std::array<Index, 2>& surfaces, const Vec3& start, double stride,
                        Search& search) const {
  const Surface& a = assembly_.surface(surfaces[0]);
  const Surface& b = assembly_.surface(surfaces[1]);
  Vec3 guess = start;
  for (int step = 0, most_steps = 16; step < most_steps; ++step) {
    const std::optional<Vec3> point = assembly_.solid().intersection(surfaces, guess, assembly_.noise());
    if (!point) return;
    const Vec3 first = a.sample(*point).gradient.normalized();
    const Vec3 second = b.sample(*point).gradient.normalized();
    const double sine = first.cross(second).norm();
    if (sine < least_crease) return;
    const Vec3 tangent = first.cross(second) / sine;
    // The curve bends as each surface does along it.
    const Vec3 curvature = (tangent.dot(a.shape_operator(*point) * tangent) * tangent.cross(second) -
                            tangent.dot(b.shape_operator(*point) * tangent) * tangent.cross(first)) /
                           sine;
    const Vec3 offset = search.from - *point;
    const double pull = offset.dot(tangent);
    if (std::abs(pull) > 4 * assembly_.noise() + 1e-13 * offset.norm() && step + 1 < most_steps) {
      const double move = std::clamp(pull / std::max(1 - offset.dot(curvature), 1e-9), -stride, stride);
      guess = *point + move * tangent + square(move) / 2 * curvature;
      continue;
    }
    if (!search.is_improved_by(*point, ClosestPoint::Type::edge, assembly_.noise())) return;
    const Vec3 outward = outward_at(surfaces, *point);
    if (outward.isZero(0)) return;
    search.take(*point, ClosestPoint::Type::edge, outward);
    search.tangent = tangent;
    search.curvature = curvature;
    return;
  }
}

void Creases::try_corner(const std::array<Index, 3>& surfaces, const Vec3& start, Search& search) const {
  const std::optional<Vec3> point = assembly_.solid().intersection(surfaces, start, assembly_.noise());
  if (!point || !search.is_improved_by(*point, ClosestPoint::Type::vertex, assembly_.noise())) return;
  Mat3 normals;
  for (Index i = 0; i < 3; ++i) normals.row(i) = assembly_.surface(surfaces[i]).sample(*point).gradient;
  if (!(std::abs(normals.determinant()) > least_crease)) return;
  for (const Vec3& signs : {Vec3(1, 1, 1), Vec3(-1, 1, 1), Vec3(1, -1, 1), Vec3(1, 1, -1)}) {
    const Vec3 way = (normals.inverse() * signs).normalized();
    if (const int ending = assembly_.ending(*point, way); ending != 0)
      return search.take(*point, ClosestPoint::Type::vertex, ending * way);
  }
}

/// A function does not show the two faces apart, so a cubic through the arc's ends stands for the crease.
void Creases::try_arc_of_function(const Arc& arc, double share, Search& search) const {
  const Vec3 chord = arc.ends[1] - arc.ends[0];
  const double length = 2 * chord.norm() / (1 + (arc.tangents[0] + arc.tangents[1]).norm() / 2);
  const Vec3 linear = length * arc.tangents[0];
  const Vec3 cubic = linear + length * arc.tangents[1] - 2 * chord;
  const Vec3 quadratic = chord - linear - cubic;
  Vec3 point;
  Vec3 velocity;
  Vec3 turning;
  for (int step = 0; step < 5; ++step) {
    point = arc.ends[0] + share * (linear + share * (quadratic + share * cubic));
    velocity = linear + share * (2 * quadratic + 3 * share * cubic);
    turning = 2 * quadratic + 6 * share * cubic;
    const Vec3 offset = search.from - point;
    const double stiffness = std::max(velocity.squaredNorm() - offset.dot(turning), 1e-6 * square(length));
    share = std::clamp(share + offset.dot(velocity) / stiffness, 0.0, 1.0);
  }
  if (!search.is_improved_by(point, ClosestPoint::Type::edge, assembly_.hair())) return;
  const Vec3 gradient = assembly_.surface(arc.surfaces[0]).sample(point).gradient;
  const bool is_hollow = assembly_.contains(point + 1e-3 * length * gradient);
  search.take(point, ClosestPoint::Type::edge, is_hollow ? Vec3(-gradient) : gradient);
  search.tangent = velocity.normalized();
  search.curvature = (turning - turning.dot(search.tangent) * search.tangent) / velocity.squaredNorm();
}

void Creases::try_arc(const Arc& arc, Search& search) const {
  const Vec3 chord = arc.ends[1] - arc.ends[0];
  const double ahead = (search.from - arc.ends[0]).dot(arc.tangents[0]);
  const double behind = (arc.ends[1] - search.from).dot(arc.tangents[1]);
  const double share = ahead + behind > 0 ? std::clamp(ahead / (ahead + behind), 0.0, 1.0) : 0.5;
  // The distance has a least value within the arc only if it falls inward from both ends.
  if (arc.is_regular && std::min(ahead, behind) < -assembly_.hair() - 1e-6 * chord.norm()) return;
  if (arc.surfaces[0] == arc.surfaces[1]) return try_arc_of_function(arc, share, search);
  try_curve(arc.surfaces, arc.ends[0] + share * chord, chord.norm(), search);
  if (arc.is_regular) return;
  for (const Vec3& end : arc.ends) try_curve(arc.surfaces, end, chord.norm(), search);
}

void Creases::improve(Search& search) const {
  tree_.search(
      [&](const Aabb& box) {
        return (box.low - search.from).cwiseMax(search.from - box.high).cwiseMax(0).squaredNorm() <
               square(search.distance);
      },
      [&](Index item) {
        if (item < arcs_.size()) return try_arc(arcs_[item], search);
        const auto& [point, outward] = corners_[item - arcs_.size()];
        if (search.is_improved_by(point, ClosestPoint::Type::vertex, assembly_.noise()))
          search.take(point, ClosestPoint::Type::vertex, outward);
      });
}

}  // namespace jounce::collision::detail::csg
