// One side of a body bears its curve once. Where several samples press on it, or on one strip of its width,
// together they bear no more than the hardest pressed would alone. Without a width, a corner that has yielded
// bears the whole too.
#include <algorithm>
#include <cmath>
#include <tuple>

#include "crushed_bodies.hpp"

namespace jounce::detail {
namespace {

struct Bearer {
  CrushPair* pair;
  CrushSample* sample;
  std::size_t side;
  double force;  ///< Of the whole curve, at its crush.
  double across;

  void scale_share(double factor) const {
    sample->point.share[side] *= factor;
    pair->shares_curve = pair->shares_curve || std::abs(factor - 1) > 1e-9;
    pair->bears_more = pair->bears_more || factor > 1 + 1e-9;
  }
};

struct BodySide {
  Vec3 normal;
  Vec3 width_axis;
  const CrushCurve* curve;
  std::vector<Bearer> bearers = {};
};

void share_strips(std::vector<Bearer>& bearers) {
  std::ranges::stable_sort(bearers, {}, &Bearer::across);
  std::vector<double> sums(bearers.size());
  std::vector<double> hardest(bearers.size());
  for (const Bearer& bearer : bearers) {
    const double half = bearer.sample->strip_width / 2;
    const auto first = std::ranges::upper_bound(bearers, bearer.across - half, {}, &Bearer::across);
    for (auto i = static_cast<std::size_t>(first - bearers.begin());
         i < bearers.size() && bearers[i].across < bearer.across + half; ++i) {
      sums[i] += bearer.sample->point.weight * bearer.sample->pressed_width / bearer.sample->strip_width *
                 bearer.force;
      hardest[i] = std::max(hardest[i], bearer.force);
    }
  }
  for (std::size_t i = 0; i < bearers.size(); ++i) {
    if (sums[i] > hardest[i]) bearers[i].scale_share(hardest[i] / sums[i]);
  }
}

void share_side(std::vector<Bearer>& bearers, const CrushCurve& curve) {
  if (curve.width() > 0) share_strips(bearers);
  double sum = 0;
  double hardest = 0;
  double squares = 0;
  double most = 1;
  for (const Bearer& bearer : bearers) {
    const CrushPoint& point = bearer.sample->point;
    sum += point.weight * point.share[bearer.side] * bearer.force;
    squares += point.weight * point.share[bearer.side] * square(bearer.force);
    hardest = std::max(hardest, bearer.force);
    // A corner's share grows with its dent, so slowly that the plastic work pays for the energy it then
    // stores.
    const CrushMemory& memory = point.memory[bearer.side];
    if (curve.width() == 0 && bearer.force > 0)
      most = std::max(most, memory.deepest / (memory.deepest - memory.dent));
  }
  if (sum == 0) return;
  // The mean of the curve's force, weighted by load. Unlike the hardest, it does not rise with a slight tilt.
  const double typical = squares / sum;
  const double factor = sum > hardest ? hardest / sum : std::clamp(typical / sum, 1.0, most);
  for (const Bearer& bearer : bearers) bearer.scale_share(factor);
}

}  // namespace

void share_curves(const ContactModel& model, const double* x, std::span<const CrushUpdate> updates) {
  // By body, by what it meets, and by law. All fixed bodies count as one.
  std::map<std::tuple<Index, Index, Index>, std::vector<BodySide>> sides;
  for (const CrushUpdate& update : updates) {
    CrushPair& pair = *update.pair;
    pair.shares_curve = pair.bears_more = false;
    const CrushedBodies bodies(model, pair, x);
    for (std::size_t side = 0; side < 2 && !pair.zones.empty(); ++side) {
      if (pair.layers[side] == nullptr || pair.layers[side]->curve.is_foam()) continue;
      const Index other = pair.bodies[1 - side];
      std::vector<BodySide>& own =
          sides[{pair.bodies[side], model.is_fixed(other) ? no_index : other, pair.law}];
      const auto add = [&](CrushManifold& manifold) {
        const Vec3& normal = manifold.normal;
        const CrushCurve* curve = pair.sides(manifold)[side];
        const auto found = std::ranges::find_if(own, [&](const BodySide& one) {
          return one.curve == curve && one.normal.dot(normal) > same_direction;
        });
        BodySide& hit =
            found != own.end()
                ? *found
                : own.emplace_back(BodySide{normal, bodies.width_axis(pair.sides(manifold), normal), curve});
        for (CrushSample& sample : manifold.samples) {
          sample.point.share[side] = curve->share_for(sample.pressed_width);
          hit.bearers.push_back({&pair, &sample, side,
                                 curve->force(sample.point.crush[side], sample.point.memory[side]),
                                 hit.width_axis.dot(bodies.arm(side, sample.position))});
        }
      };
      pair.for_each_manifold(add);
    }
  }
  for (auto& entry : sides) {
    for (BodySide& side : entry.second) share_side(side.bearers, *side.curve);
  }
}

}  // namespace jounce::detail
