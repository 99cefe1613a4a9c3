// Gives each body its collider, and joins fixed bodies that are flush into one smooth surface.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "jounce/collision/detail/contact_shape.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

constexpr double same_to_rounding = 1e-6;

/// The bodies as one compound, in the frame of the first one's centre of mass.
Collider joined(const ModelData& model, const std::vector<Index>& bodies) {
  const auto pose_of = [&](Index body) {
    const RigidState state(model.start.data(), body);
    return Pose{state.position(), state.orientation()};
  };
  const Pose X_FW = inverse(pose_of(bodies.front()));
  std::vector<collision::Part> parts;
  std::vector<Index> leaf_bodies;
  for (const Index body : bodies) {
    const Collider& own = model.collider(body);
    const Pose X_FB = X_FW * pose_of(body);
    parts.push_back({own.shape, own.pose(X_FB.position, X_FB.orientation)});
    leaf_bodies.insert(leaf_bodies.end(), own.geometry().leaves().size(), body);
  }
  Collider whole(Shape::compound(parts), Vec3::Zero());
  whole.leaf_bodies = std::move(leaf_bodies);
  return whole;
}

void join_flush(ModelData& model, const std::vector<Index>& candidates) {
  Collider whole = joined(model, candidates);
  std::set<Index> continued;
  for (const std::vector<Index>& leaves : collision::detail::smooth_surfaces(whole.geometry())) {
    const Index first = whole.leaf_bodies[leaves.front()];
    for (const Index leaf : leaves) {
      if (whole.leaf_bodies[leaf] != first) continued.insert({first, whole.leaf_bodies[leaf]});
    }
  }
  const std::vector<Index> flush(continued.begin(), continued.end());
  if (flush.empty()) return;
  if (flush.size() < candidates.size()) whole = joined(model, flush);
  for (const Index body : flush) model.collider_of[body] = no_index;
  model.collider_of[flush.front()] = count_of(model.colliders);
  model.colliders.push_back(std::move(whole));
}

/// Aligns the broad phase with the ground, or else the largest fixed body, or else the largest body, since
/// most stacks are aligned with it.
void choose_box_axes(ModelData& model) {
  const Vec3& gravity = model.scenario.gravity;
  const auto orientation = [&](Index body) {
    return Quat(RigidState(model.start.data(), body).orientation());
  };
  const auto groundness = [&](Index body) {
    if (!model.collider(body).geometry().is_plane()) return -infinity;
    return -gravity.normalized().dot(orientation(body) * Vec3::UnitZ());
  };
  Index best = no_index;
  for (Index body = 0; body < model.body_count(); ++body) {
    if (!model.has_box(body)) continue;
    if (best == no_index || groundness(body) > groundness(best) + same_to_rounding ||
        (groundness(body) >= groundness(best) - same_to_rounding && model.comes_first(body, best))) {
      best = body;
    }
  }
  if (best == no_index) return;
  model.to_box_axes = orientation(best).conjugate();
  Aabb places;
  for (Index body = 0; body < model.body_count(); ++body) {
    if (!model.is_fixed(body) && model.may_touch(body))
      places.include(Vec3(model.to_box_axes * RigidState(model.start.data(), body).position()));
  }
  // Things fall, so a spread along gravity counts for little.
  const Vec3 across = Vec3::Ones() - 0.9 * (model.to_box_axes * gravity).normalized().cwiseAbs();
  places.size().cwiseProduct(across).maxCoeff(&model.widest_axis);
}

}  // namespace

bool ModelData::comes_first(Index one, Index other) const {
  if (is_fixed(one) != is_fixed(other)) return is_fixed(one);
  // The larger, heavier, lower, faster, or faster spinning.
  const auto traits = [&](Index body) {
    const RigidState placed(start.data(), body);
    return std::array{collider(body).core_radius, mass(body).mass, scenario.gravity.dot(placed.position()),
                      placed.velocity().squaredNorm(), placed.spin().squaredNorm()};
  };
  const auto own = traits(one);
  const auto others = traits(other);
  const std::array<double, 5> scales{own[0], own[1], scenario.gravity.norm() * thinnest, own[3], own[4]};
  for (std::size_t i = 0; i < own.size(); ++i) {
    if (std::abs(own[i] - others[i]) > same_to_rounding * scales[i]) return own[i] > others[i];
  }
  return one < other;
}

void find_touchable(ModelData& model) {
  // Bodies of one class, that all move or are all fixed, may touch the same others but for their joints.
  std::map<std::pair<Index, bool>, std::vector<Index>> classes;
  for (Index body = 0; body < model.body_count(); ++body) {
    if (model.has_shape(body))
      classes[{model.exclusions.class_of(body), model.is_fixed(body)}].push_back(body);
  }
  model.touchable.resize(model.body_count());
  for (const auto& [kind, bodies] : classes) {
    std::vector<Index> lonely = bodies;
    for (auto other = classes.begin(); other != classes.end() && !lonely.empty(); ++other) {
      const std::vector<Index>& others = other->second;
      if ((kind.second && other->first.second) || model.exclusions.excludes(bodies.front(), others.front()))
        continue;
      std::erase_if(lonely, [&](Index body) {
        const auto touches = [&](Index one) {
          return one != body && !model.mechanism.never_touch(body, one);
        };
        model.touchable[body] = std::ranges::any_of(others, touches);
        return model.may_touch(body);
      });
    }
  }
}

void add_colliders(ModelData& model) {
  std::map<const Geometry*, Shape> prepared;
  for (Index body = 0; body < model.body_count(); ++body) {
    const Shape written = model.may_touch(body) ? model.description(body).shape : no_shape();
    const auto [known, is_new] = prepared.try_emplace(&written.geometry(), written);
    if (is_new) known->second = collision::detail::contact_shape(written);
    // Consecutive identical bodies share a collider, which keeps it in the cache.
    const Shape& shape = known->second;
    const Vec3& centre = model.mass(body).center_of_mass;
    if (body == 0 || &model.colliders.back().geometry() != &shape.geometry() ||
        model.colliders.back().centre != centre || !model.may_touch(body)) {
      Collider& collider = model.colliders.emplace_back(shape, centre);
      if (!model.may_touch(body) && !model.is_fixed(body))
        collider.thickness = collider.size = gyration_size(model.inverse_inertias[body]);
    }
    model.collider_of.push_back(count_of(model.colliders) - 1);
    model.thicknesses.push_back(model.colliders.back().thickness);
  }

  std::map<std::tuple<Index, Index, double, double, double>, std::vector<Index>> fixed_by_class;
  for (Index body = 0; body < model.body_count(); ++body) {
    if (model.may_touch(body) && model.is_fixed(body) && !model.mechanism.needs_own_collider(body) &&
        !model.collider(body).geometry().is_plane()) {
      // A crushed pair has one law throughout.
      const Index kind = model.laws.has_crush ? model.laws.kind_of(body) : 0;
      const Vec3& surface = model.description(body).surface_velocity;
      fixed_by_class[{model.exclusions.class_of(body), kind, surface.x(), surface.y(), surface.z()}]
          .push_back(body);
    }
  }
  model.find_thinnest();
  for (const auto& [of_class, bodies] : fixed_by_class) {
    if (bodies.size() > 1) join_flush(model, bodies);
  }
  choose_box_axes(model);
}

}  // namespace jounce::detail
