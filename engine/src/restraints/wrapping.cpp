#include "wrapping.hpp"

#include <fmt/format.h>

#include "../model/element_checks.hpp"
#include "jounce/collision/query.hpp"
#include "jounce/dynamics/detail/line_loads.hpp"

namespace jounce::detail {
namespace {

using collision::SurfacePoint;

/// How far a segment may sink into a body before it gets nodes there, as a share of the body's size.
constexpr double belt_sag = 0.004;
/// In such depths: how near two nodes may be, and how far apart a segment is probed.
constexpr double node_spacing = 8;
/// Deeper than this, the nearest surface may be on the wrong side of the body.
constexpr double deepest_lift = 25;
constexpr int most_sweeps = 30;
constexpr int laying_passes = 200;

struct WrappedBody {
  const Shape* shape;
  Pose X_WS;
  Vec3 centre;
  double radius;
  double sag;
};

class Router {
 public:
  /// `ids` gives the bodies' numbers in the model, if they have others in `x`.
  Router(const ModelData& model, std::span<const Index> ids, const double* x, const Belt& belt,
         const BeltData& data, BeltRoute& route, BeltState& spans)
      : belt_(belt), data_(data), nodes_(route.nodes), stiffnesses_(route.stiffnesses), spans_(spans) {
    for (const Attachment& point : std::span(data.points).subspan(data.stated)) {
      const Index id = ids.empty() ? point.body : ids[point.body];
      const RigidState now(x, point.body);
      const Collider& own = model.restrained.at(id);
      bodies_.push_back({&own.shape, own.pose(now.position(), now.orientation()), now.position(),
                         own.outer_radius, belt_sag * own.size});
    }
    for (const BeltNode& node : nodes_) places_.push_back(AttachmentPose(x, data.attachment(node)).position);
  }

  /// A stated point on a wrapped body moves to its surface, and slides from then on.
  void free_guides() {
    for (std::size_t i = 1; i + 1 < nodes_.size(); ++i) {
      const auto wrapped = std::ranges::find(data_.points.begin() + data_.stated, data_.points.end(),
                                             data_.points[i].body, &Attachment::body);
      if (wrapped != data_.points.end())
        put(i, static_cast<Index>(wrapped - data_.points.begin()), places_[i]);
    }
  }

  /// Each returns whether the route has changed.
  bool slide() {
    bool changed = false;
    for (int sweep = 0; sweep < most_sweeps; ++sweep) {
      bool moved = false;
      for (std::size_t i = nodes_.size() - 2; i > 0; --i) moved = (nodes_[i].slides() && settle(i)) || moved;
      if (!moved) break;
      changed = true;
    }
    return changed;
  }

  bool lift_out_of_bodies() {
    const std::size_t before = nodes_.size();
    for (std::size_t i = nodes_.size() - 1; i-- > 0;) {
      const Sunk sunk = deepest_on(i);
      if (sunk.sags > 2) {
        insert(i, sunk.point, sunk.sags > deepest_lift ? detour(i, sunk) : sunk.place);
      } else if (sunk.sags > 1) {
        // Nodes where it enters and leaves the body do not lengthen it.
        const std::array ends{places_[i + 1], places_[i]};
        for (const Vec3& end : ends) insert(i, sunk.point, crossing(sunk, end));
      }
    }
    return nodes_.size() > before;
  }

 private:
  struct Sunk {
    double sags = 0;
    Index point = 0;
    Vec3 place = Vec3::Zero();
  };

  [[nodiscard]] const WrappedBody& body(Index point) const { return bodies_[point - data_.stated]; }
  [[nodiscard]] SurfacePoint nearest(Index point, const Vec3& place) const {
    return collision::nearest_point(*body(point).shape, body(point).X_WS, place);
  }

  /// On the surface that is nearest to `place`.
  void put(std::size_t i, Index point, const Vec3& place) {
    const SurfacePoint surface = nearest(point, place);
    const Quat back = body(point).X_WS.orientation.conjugate();
    nodes_[i] = {point, back * (surface.point - body(point).centre), back * surface.normal};
    places_[i] = surface.point;
  }

  /// Moves a node across the belt until friction holds it, or removes it if nothing presses it down.
  bool settle(std::size_t i) {
    const WrappedBody& on = body(nodes_[i].point);
    const Vec3 back = places_[i - 1] - places_[i];
    const Vec3 ahead = places_[i + 1] - places_[i];
    const Vec3 pull = back.normalized() + ahead.normalized();
    const Vec3 normal = on.X_WS.orientation * nodes_[i].normal;
    const double pressed = -pull.dot(normal);
    if (pressed < -1e-3 || std::min(back.norm(), ahead.norm()) < node_spacing / 4 * on.sag) {
      remove(i);
      return true;
    }
    const Vec3 across = normal.cross(ahead.normalized() - back.normalized()).normalized();
    const double excess = std::abs(pull.dot(across)) - belt_.wrap_friction * std::max(pressed, 0.0);
    const double shift = std::min(excess / (1 / back.norm() + 1 / ahead.norm()), node_spacing * on.sag);
    if (shift < 1e-3 * on.sag) return false;
    put(i, nodes_[i].point, places_[i] + std::copysign(shift, pull.dot(across)) * across);
    return true;
  }

  /// Where a segment that dives deep into a body goes instead: on along the surface from an end that lies on
  /// it, in the plane of that node's two segments.
  [[nodiscard]] Vec3 detour(std::size_t segment, const Sunk& sunk) const {
    for (const auto& [from, to] : {std::pair(segment, segment + 1), std::pair(segment + 1, segment)}) {
      if (!nodes_[from].slides() || nodes_[from].point != sunk.point) continue;
      const Vec3 arriving = places_[from] - places_[2 * from - to];
      const Vec3 normal = body(sunk.point).X_WS.orientation * nodes_[from].normal;
      const Vec3 along = normal.cross(arriving.cross(places_[to] - places_[from])).normalized();
      const double step = std::copysign(deepest_lift * body(sunk.point).sag, along.dot(arriving));
      if (!along.isZero()) return places_[from] + step * along;
    }
    return sunk.place;
  }

  /// Steps along a segment by its distance from each body.
  [[nodiscard]] Sunk deepest_on(std::size_t segment) const {
    const Vec3& from = places_[segment];
    const double length = (places_[segment + 1] - from).norm();
    const Vec3 direction = (places_[segment + 1] - from) / length;
    Sunk deepest;
    for (Index point = data_.stated; point < data_.points.size(); ++point) {
      const WrappedBody& own = body(point);
      const double spacing = node_spacing * own.sag;
      for (double along = spacing; along < length - spacing;) {
        const Vec3 place = from + along * direction;
        double distance = (place - own.centre).norm() - own.radius;
        if (distance < spacing) distance = nearest(point, place).distance;
        if (-distance > deepest.sags * own.sag) deepest = {-distance / own.sag, point, place};
        along += std::max(distance, spacing);
      }
    }
    return deepest;
  }

  [[nodiscard]] Vec3 crossing(const Sunk& sunk, Vec3 outside) const {
    Vec3 inside = sunk.place;
    for (int halving = 0; halving < 24; ++halving) {
      const Vec3 middle = (inside + outside) / 2;
      (nearest(sunk.point, middle).distance < 0 ? inside : outside) = middle;
    }
    return outside;
  }

  /// Splits a segment, and shares its webbing by length.
  void insert(std::size_t segment, Index point, const Vec3& place) {
    const Vec3 surface = nearest(point, place).point;
    const double first = (surface - places_[segment]).norm();
    const double second = (places_[segment + 1] - surface).norm();
    if (std::min(first, second) < node_spacing / 2 * body(point).sag) return;
    if (nodes_.size() == most_belt_nodes)
      throw RunError(
          fmt::format("a belt would need over {} points to follow {}. Use several belts, or "
                      "fewer turns.",
                      most_belt_nodes, in_quotes(belt_.wraps.front())));
    const auto at = static_cast<std::ptrdiff_t>(segment);
    nodes_.insert(nodes_.begin() + at + 1, BeltNode());
    places_.insert(places_.begin() + at + 1, surface);
    put(segment + 1, point, place);
    const double share = first / (first + second);
    stiffnesses_.insert(stiffnesses_.begin() + at, stiffnesses_[segment] / share);
    stiffnesses_[segment + 1] /= 1 - share;
    const auto repeat = [&](auto& items) { std::shift_right(items.begin() + at, items.end(), 1); };
    repeat(spans_.rest_lengths);
    repeat(spans_.tensions);
    repeat(spans_.slipping);
    spans_.rest_lengths[segment] = share * spans_.rest_lengths[segment + 1];
    spans_.rest_lengths[segment + 1] *= 1 - share;
  }

  void remove(std::size_t node) {
    const auto at = static_cast<std::ptrdiff_t>(node);
    stiffnesses_[node - 1] = 1 / (1 / stiffnesses_[node - 1] + 1 / stiffnesses_[node]);
    spans_.rest_lengths[node - 1] += spans_.rest_lengths[node];
    const auto drop = [&](auto& items) { *std::shift_left(items.begin() + at, items.end(), 1) = 0; };
    drop(spans_.rest_lengths);
    drop(spans_.tensions);
    drop(spans_.slipping);
    nodes_.erase(nodes_.begin() + at);
    places_.erase(places_.begin() + at);
    stiffnesses_.erase(stiffnesses_.begin() + at);
  }

  const Belt& belt_;
  const BeltData& data_;
  std::vector<BeltNode>& nodes_;
  std::vector<double>& stiffnesses_;
  BeltState& spans_;
  std::vector<WrappedBody> bodies_;
  std::vector<Vec3> places_;  ///< Of the nodes, in the world.
};

}  // namespace

void lay_belts(ModelData& model) {
  for (std::size_t i = 0; i < model.mechanism.belts.size(); ++i) {
    BeltData& data = model.mechanism.belts[i];
    if (!data.wraps()) continue;
    const Belt& belt = model.scenario.belts[i];
    for (const Attachment& point : std::span(data.points).subspan(data.stated)) model.restrain(point.body);
    BeltState unused;
    Router router(model, {}, model.start.data(), belt, data, data.route, unused);
    router.free_guides();
    const auto lies_on_a_body = [&] { return std::ranges::any_of(data.route.nodes, &BeltNode::slides); };
    const bool was_guided = lies_on_a_body();
    for (int pass = 0; pass < laying_passes; ++pass) {
      // It is first brought out to the surface, so that it cannot take a short cut through a body.
      if (!router.lift_out_of_bodies() && !router.slide()) break;
    }
    if (was_guided && !lies_on_a_body())
      throw InputError(fmt::format("belts.{}.points", i),
                       "the belt slides off what it wraps as it is drawn tight. Put its point on the body's "
                       "far side from its ends, or raise 'wrap_friction'.");
    within(fmt::format("belts.{}", i), [&] { measure_belt(model, belt, data); });
  }
}

void wrap_belts(const IslandModel& model, Island& island) {
  const Mechanism& mechanism = model.mechanism;
  MechanismState& state = island.mechanism;
  const double* x = island.rows.x.data();
  for (Index i = 0; i < mechanism.belts.size() && island.rows.time > 0; ++i) {
    if (!mechanism.belts[i].wraps()) continue;
    const double stored = advance_belt(mechanism, state, i, island.rows);
    Router router(model.whole, model.ids, x, model.belts[i], mechanism.belts[i], state.routes[i],
                  state.belts[i]);
    const bool has_slid = router.slide();
    if (!router.lift_out_of_bodies() && !has_slid) continue;
    const BeltLoad load(mechanism, state, i, x, island.rows.time);
    state.belts[i] = load.after;
    island.rows.absorbed() += std::max(stored - load.energy, 0.0);
  }
}

double wrapping_rate(const IslandModel& model, const Island& island) {
  const double* x = island.rows.x.data();
  double rate = 0;
  for (Index i = 0; i < model.mechanism.belts.size(); ++i) {
    const BeltData& data = model.mechanism.belts[i];
    const std::vector<BeltNode>& nodes = island.mechanism.routes[i].nodes;
    for (const Attachment& point : std::span(data.points).subspan(data.stated)) {
      const Collider& own = model.whole.restrained.at(model.ids[point.body]);
      const RigidState body(x, point.body);
      for (std::size_t node = 1; node < nodes.size(); ++node) {
        const AttachmentPose from(x, data.attachment(nodes[node - 1]));
        const AttachmentPose to(x, data.attachment(nodes[node]));
        const Vec3 span = to.position - from.position;
        const double share =
            std::clamp(span.dot(body.position() - from.position) / span.squaredNorm(), 0.0, 1.0);
        const Vec3 arm = from.position + share * span - body.position();
        const double gap = std::max(arm.norm() - own.outer_radius, 0.0);
        const Vec3 closing = from.velocity + share * (to.velocity - from.velocity) - body.velocity();
        const double speed = closing.cross(span.normalized()).norm() + body.spin().norm() * own.outer_radius;
        rate = std::max(rate, speed / (gap + belt_sag * own.size));
      }
    }
  }
  return rate;
}

}  // namespace jounce::detail
