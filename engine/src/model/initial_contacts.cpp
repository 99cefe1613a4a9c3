// Finds what touches at time 0.
#include <fmt/format.h>

#include <algorithm>

#include "jounce/collision/detail/manifolds.hpp"
#include "jounce/collision/detail/sweep_and_prune.hpp"
#include "jounce/collision/query.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

// Shares of the thickness.
constexpr double touching_gap = 1e-3;
constexpr double buried = 0.1;

constexpr std::size_t most_warnings = 10;

Pose shape_pose(const ModelData& model, Index body) {
  const RigidState state(model.start.data(), body);
  return model.collider(body).pose(state.position(), state.orientation());
}

Touch touch_from(const collision::detail::Manifolds& found, const collision::detail::Manifold& manifold,
                 Index a, Index b) {
  Touch touch{a, b, manifold.normal, -infinity, Vec3::Zero(), manifold.share, Mat3::Zero()};
  double total = 0;
  for (const auto& point : found.points_of(manifold)) touch.depth = std::max(touch.depth, point.depth);
  const auto bears = [&](const auto& point) {
    return touch.depth - point.depth <= 0.01 * manifold.mean_radius;
  };
  for (const auto& point : found.points_of(manifold)) {
    if (!bears(point)) continue;
    total += point.weight;
    touch.centre += point.weight * point.position;
  }
  touch.centre /= std::max(total, 1e-30);
  for (const auto& point : found.points_of(manifold)) {
    const Vec3 arm = point.position - touch.centre;
    if (bears(point)) touch.spread += point.weight * arm * arm.transpose();
  }
  return touch;
}

void warn_of_overlaps(ModelData& model, const std::vector<Touch>& touches) {
  std::vector<const Touch*> overlaps;
  for (const Touch& touch : touches) {
    if (touch.depth <= placing_error * std::min(model.thickness(touch.a), model.thickness(touch.b))) continue;
    const bool same_pair =
        !overlaps.empty() && overlaps.back()->a == touch.a && overlaps.back()->b == touch.b;
    if (!same_pair) overlaps.push_back(&touch);
    if (touch.depth > overlaps.back()->depth) overlaps.back() = &touch;
  }
  std::ranges::stable_sort(overlaps, std::greater(), &Touch::depth);
  for (std::size_t i = 0; i < std::min(overlaps.size(), most_warnings); ++i) {
    model.warnings.push_back(
        fmt::format("{} start with an overlap of {:.3g} m, which will push them apart. Unless "
                    "that is meant, move them apart or list them in 'excluded_pairs'.",
                    model.both(overlaps[i]->a, overlaps[i]->b), overlaps[i]->depth));
  }
  if (overlaps.size() > most_warnings) {
    model.warnings.push_back(
        fmt::format("{} more pairs start in overlap, none deeper.", overlaps.size() - most_warnings));
  }
}

/// How far the vertices of one body's meshes lie within the other, at most. A few hundred are tried.
double deepest_vertex(const ModelData& model, Index body, Index other) {
  constexpr std::size_t most_tried = 300;
  const Collider& around = model.collider(other);
  const Pose X_OB = inverse(shape_pose(model, other)) * shape_pose(model, body);
  const Aabb bounds = around.geometry().bounds({});
  std::vector<Vec3> near;
  for (const auto& leaf : model.collider(body).geometry().leaves()) {
    if (!leaf.mesh && !leaf.polytope) continue;
    for (const Vec3& vertex : leaf.mesh ? leaf.mesh->vertices : leaf.polytope->vertices) {
      const Vec3 point = X_OB * (leaf.pose * vertex);
      if (bounds.contains({point, point})) near.push_back(point);
    }
  }
  double deepest = 0;
  for (std::size_t i = 0; i < near.size(); i += 1 + near.size() / most_tried)
    deepest = std::max(deepest, -nearest_point(around.shape, {}, near[i]).distance);
  return deepest;
}

/// Contact with a mesh is found near its surface, so a deep overlap would have no force.
void refuse_if_buried(const ModelData& model, Index a, Index b, const collision::detail::Manifolds& found) {
  const Collider& one = model.collider(a);
  const Collider& other = model.collider(b);
  const double thickness = std::min(one.thickness, other.thickness);
  const auto collides_after = [&](const Vec3& shift) {
    return collides(one.shape, Pose{shift} * shape_pose(model, a), other.shape, shape_pose(model, b));
  };
  if (!collides_after(Vec3::Zero())) return;
  // Shapes that meet at an edge have no manifold either, but a nudge parts them.
  bool is_stuck = found.manifolds.empty();
  for (int way = 0; way < 6 && is_stuck; ++way)
    is_stuck = collides_after((way < 3 ? buried : -buried) * thickness * Vec3::Unit(way % 3));
  const double deepest = std::max(deepest_vertex(model, a, b), deepest_vertex(model, b, a));
  if (!is_stuck && deepest + std::min(found.gap, 0.0) < buried * thickness) return;
  throw InputError(
      model.key(model.is_fixed(b) ? a : b, "position"),
      fmt::format("{} start so deep in each other that no contact can push them apart. Move them "
                  "apart, or list them in 'excluded_pairs'.",
                  model.both(a, b)));
}

}  // namespace

std::vector<Touch> initial_contacts(ModelData& model) {
  collision::detail::SweepAndPrune boxes(model.body_count(), model.widest_axis);
  for (Index body = 0; body < model.body_count(); ++body) {
    if (!model.has_box(body)) continue;
    prepare_for_contact(model.collider(body).geometry());
    const double gap = model.is_fixed(body) ? 0 : touching_gap * model.thickness(body);
    boxes.set(body, model.box_of(body, model.start.data()).grown(gap));
  }
  std::vector<Touch> touches;
  collision::detail::Manifolds found;
  for (const auto& [a, b] : boxes.update(Workers(1))) {
    if (!model.can_touch(a, b) || model.mechanism.are_jointed(a, b)) continue;
    const Collider& one = model.collider(a);
    const Collider& other = model.collider(b);
    collide(one.geometry(), shape_pose(model, a), other.geometry(), shape_pose(model, b),
            {.margin = touching_gap * std::min(one.thickness, other.thickness)}, found);
    if (one.geometry().has_mesh() || other.geometry().has_mesh()) refuse_if_buried(model, a, b, found);
    for (const auto& manifold : found.manifolds) {
      const auto& piece = found.pieces_of(manifold).front();
      touches.push_back(touch_from(found, manifold, model.collider(a).owner(a, piece.leaf_a),
                                   model.collider(b).owner(b, piece.leaf_b)));
    }
  }
  warn_of_overlaps(model, touches);
  return touches;
}

}  // namespace jounce::detail
