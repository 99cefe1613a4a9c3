#include "skeleton.hpp"

#include <algorithm>
#include <cmath>

#include "../queries/box_lanes.hpp"

namespace jounce::collision::detail::medial {
namespace {

/// Ascending, with the last repeated in place of any other repeat.
Triangle in_order(Triangle numbers) {
  std::ranges::sort(numbers);
  if (numbers[0] == numbers[1]) numbers[1] = numbers[2];
  return numbers;
}

/// Leaves out whatever is part of a larger piece, or listed twice.
std::vector<Triangle> distinct_pieces(const MedialMesh& mesh) {
  std::vector<Triangle> listed;
  listed.reserve(mesh.slabs.size() + mesh.cones.size() + mesh.spheres.size());
  for (const Triangle& slab : mesh.slabs) listed.push_back(in_order(slab));
  for (const auto& [a, b] : mesh.cones) listed.push_back(in_order({a, b, b}));
  std::vector<Triangle> covered;
  for (const auto& [a, b, c] : listed) {
    if (a != b) covered.insert(covered.end(), {{a, a, a}, {b, b, b}});
    if (b != c) covered.insert(covered.end(), {{c, c, c}, {a, b, b}, {a, c, c}, {b, c, c}});
  }
  for (Index i = 0; i < mesh.spheres.size(); ++i) listed.push_back({i, i, i});
  std::ranges::sort(listed);
  std::ranges::sort(covered);
  listed.erase(std::unique(listed.begin(), listed.end()), listed.end());
  std::erase_if(listed, [&](const Triangle& piece) { return std::ranges::binary_search(covered, piece); });
  return listed;
}

struct Entry {
  double distance;
  Gap gap;
};

/// Where a ray from outside meets a piece. The gap is convex along the ray, so Newton's steps never pass it.
std::optional<Entry> enter(const Piece& piece, const Ray& ray, double noise) {
  // For a grazing ray, each step only halves the error.
  constexpr int most_steps = 100;
  double distance = 0;
  for (int step = 0; step < most_steps && distance <= ray.length + noise; ++step) {
    const Gap gap = gap_to_sphere(piece, {ray.origin + distance * ray.direction});
    if (gap.distance <= noise) return Entry{std::min(distance, ray.length), gap};
    const double closing = -gap.normal.dot(ray.direction);
    if (closing <= 1e-100) break;
    distance += gap.distance / closing;
  }
  return std::nullopt;
}

/// Where a ray from inside leaves a piece, which is where it enters from the far side.
std::optional<Entry> leave(const Piece& piece, const Ray& ray, double noise) {
  const double beyond = piece.extent(ray.direction) - ray.origin.dot(ray.direction);
  std::optional<Entry> back =
      enter(piece, {ray.origin + beyond * ray.direction, -ray.direction, beyond}, noise);
  if (back) back->distance = beyond - back->distance;
  return back;
}

float box_distance(const queries::BoxTree& boxes, Index node, queries::Lanes point) {
  const queries::LaneRows axes = boxes.columns(node);
  const std::array<queries::Lanes, 4> rows = queries::transposed(axes[0], axes[1], axes[2], axes[2]);
  const queries::Lanes local = queries::blend({rows[0], rows[1], rows[2]}, point - boxes.centre(node));
  const queries::Lanes beyond =
      queries::larger(queries::magnitude(local) - boxes.half(node), queries::Lanes{});
  return std::sqrt(queries::sum_of_three(beyond * beyond));
}

/// How far along the ray it meets a node's box, grown by `margin`; infinity if it does not.
double box_entry(const MeshTree& tree, Index node, double margin, const Ray& ray) {
  const Vec3 start = tree.to_box(node, ray.origin - tree.nodes()[node].centre.cast<double>());
  const Vec3 direction = tree.to_box(node, ray.direction);
  // The box's axes are square only to the precision of floats.
  const Vec3 half = tree.nodes()[node].half.cast<double>().array() + margin * (1 + 1e-6);
  double first = 0;
  double last = infinity;
  for (Index k = 0; k < 3; ++k) {
    if (std::abs(direction[k]) < 1e-100) {
      if (std::abs(start[k]) > half[k]) return infinity;
      continue;
    }
    const double ahead = std::copysign(half[k], direction[k]);
    first = std::max(first, (-ahead - start[k]) / direction[k]);
    last = std::min(last, (ahead - start[k]) / direction[k]);
  }
  return first <= last ? first : infinity;
}

}  // namespace

Skeleton::Skeleton(const MedialMesh& mesh) : numbers_(distinct_pieces(mesh)) {
  std::vector<Vec3> centres;
  centres.reserve(mesh.spheres.size());
  for (const MedialSphere& sphere : mesh.spheres) {
    centres.push_back(sphere.center);
    bounds_.include(Aabb::around(sphere.center, Vec3::Constant(sphere.radius)));
  }
  pieces_.reserve(numbers_.size());
  for (const auto& [a, b, c] : numbers_) {
    pieces_.push_back({{mesh.spheres[a], mesh.spheres[b], mesh.spheres[c]}, a == b ? 1U : b == c ? 2U : 3U});
  }
  tree_ = MeshTree(centres, numbers_, TreeBoxes::oriented);
  radii_.resize(tree_.nodes().size());
  for (Index i = count_of(radii_); i-- > 0;) {
    const MeshTree::Node& node = tree_.nodes()[i];
    radii_[i] = node.is_leaf()
                    ? std::ranges::max(pieces_[node.triangle].spheres, {}, &MedialSphere::radius).radius
                    : std::max(radii_[i + 1], radii_[node.second]);
  }
}

collision::Feature Skeleton::feature(Index piece, const Vec3& weights) const {
  using Type = collision::Feature::Type;
  collision::Feature named;
  Index count = 0;
  for (Index i = 0; i < pieces_[piece].size; ++i) {
    if (weights[i] > 0) named.vertices[count++] = numbers_[piece][i];
  }
  if (count < 3 && pieces_[piece].blend(weights).radius == 0)
    named.type = count == 1 ? Type::vertex : Type::edge;
  return named;
}

Skeleton::Nearest Skeleton::nearest(const Vec3& point) const {
  Nearest found;
  const queries::BoxTree boxes(tree_);
  const Eigen::Vector3f rounded = point.cast<float>();
  const queries::Lanes lanes{rounded.x(), rounded.y(), rounded.z(), 0};
  // Covers the rounding of the floats.
  const double slack = 1e-6 * (point.cwiseAbs().sum() + bounds_.high.cwiseMax(-bounds_.low).sum());
  const auto bound = [&](Index node) { return box_distance(boxes, node, lanes) - slack - radii_[node]; };
  search(bound, found.gap.distance, [&](Index piece) {
    const Gap gap = gap_to_sphere(pieces_[piece], {point}, found.gap.distance);
    if (gap.distance < found.gap.distance) found = {piece, gap};
  });
  return found;
}

ClosestPoint Skeleton::closest(const Vec3& point) const {
  const auto [number, gap] = nearest(point);
  const Piece& piece = pieces_[number];
  const Vec3& weights = gap.weights[0];
  const MedialSphere sphere = piece.blend(weights);
  ClosestPoint found{sphere.center + sphere.radius * gap.normal, gap.normal, gap.distance};
  const auto count = (weights.array() > 0).count();
  if (count == 1) {
    if (sphere.radius == 0) found.type = ClosestPoint::Type::vertex;
    if (sphere.radius > 0)
      found.shape_operator = (Mat3::Identity() - gap.normal * gap.normal.transpose()) / sphere.radius;
  } else if (count == 2) {
    Index absent = 0;
    weights.minCoeff(&absent);
    const Vec3 axis = piece.spheres[(absent + 1) % 3].center - piece.spheres[(absent + 2) % 3].center;
    if (sphere.radius == 0) {
      found.type = ClosestPoint::Type::edge;
      found.tangent = axis.normalized();
    } else {
      // A cone is straight along its length, and bends round its axis as the sphere inside it does.
      const Vec3 round = axis.cross(gap.normal).normalized();
      found.shape_operator = round * round.transpose() / sphere.radius;
    }
  }
  return found;
}

std::optional<RayHit> Skeleton::cast_ray(const Ray& ray) const {
  const double noise = 2e-15 * (ray.origin.norm() + bounds_.high.cwiseMax(-bounds_.low).norm());
  std::optional<RayHit> hit;
  const auto strike = [&](Index piece, const Entry& entry) {
    hit = RayHit{entry.distance, ray.origin + entry.distance * ray.direction, entry.gap.normal,
                 feature(piece, entry.gap.weights[0])};
  };
  // No longer than it need be, so that a box which it misses is out of reach.
  Ray left{ray.origin, ray.direction,
           std::min(ray.length, (ray.origin - bounds_.centre()).norm() + bounds_.size().norm())};
  search([&](Index node) { return (1 - 1e-6) * box_entry(tree_, node, radii_[node] + noise, ray); },
         left.length,
         [&](Index piece) {
           if (const std::optional<Entry> entry = enter(pieces_[piece], left, noise)) {
             strike(piece, *entry);
             left.length = entry->distance > 0 ? entry->distance : -1;
           }
         });
  if (!hit || hit->distance > 0) return hit;
  // From inside, it leaves one piece after another until none holds it.
  for (Nearest holder = nearest(ray.origin); holder.gap.distance < -noise; holder = nearest(hit->point)) {
    const std::optional<Entry> exit = leave(pieces_[holder.piece], ray, noise);
    if (!exit || exit->distance <= hit->distance) break;
    if (exit->distance > ray.length + noise) return std::nullopt;
    strike(holder.piece, *exit);
  }
  return hit;
}

}  // namespace jounce::collision::detail::medial
