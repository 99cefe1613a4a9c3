// Bodies that start apart have automatic stiffnesses of their own. When they meet, the softer could not bear
// the other, so it is stiffened before they touch, and with it all that it touches or is tied to.
#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "detection.hpp"
#include "jounce/contact/detail/contact_geometry.hpp"

namespace jounce::detail {
namespace {

/// Raises a body's share, and those of all that it reaches through contacts, joints, springs and belts.
void spread_share(const DetectionStage& stage, Index first, double share) {
  std::vector<double>& shares = stage.detection.stiffness_shares;
  const std::vector<Index>& connected = stage.model.mechanism.connected;
  std::vector<Index> reached;
  const auto reach = [&](Index body) {
    if (stage.model.is_fixed(body) || shares[body] >= share) return;
    shares[body] = share;
    reached.push_back(body);
    if (!std::ranges::binary_search(connected, body)) return;
    const auto tie_of = [&](Index one) { return stage.model.whole.tied_to[stage.model.ids[one]]; };
    for (const Index other : connected) {
      if (tie_of(other) != tie_of(body) || other == body) continue;
      shares[other] = share;
      reached.push_back(other);
    }
  };
  for (reach(first); !reached.empty();) {
    const Index body = reached.back();
    reached.pop_back();
    for (const Index side : stage.contacts.of_body[body])
      reach(stage.contacts.store.body(side / 2, 1 - side % 2));
  }
}

/// Stiffens a pair's contacts with no jump in their force. The bodies stay where they are, so a preload lifts
/// B out of its springs by what they no longer need.
class Stiffening {
 public:
  Stiffening(const DetectionStage& stage, Index pair, double factor)
      : stage_(stage),
        store_(stage.contacts.store),
        index_(pair),
        pair_(stage.detection.pairs[pair]),
        factor_(factor),
        size_(stage.model.collider(pair_.b).size) {}

  void apply() {
    const double before = stored_energy();
    const Vec6 lift = best_lift();
    for_each_point([&](Index slot, Index i, const ContactGeometry::Point&, const Vec6& line) {
      const Lane<double> point = store_.columns(slot).from(store_.layout(slot).point(i));
      point[column::offset] -= line.dot(lift);
      point[column::stiffness] *= factor_;
      if (i > 0) return;
      store_.columns(slot)[column::shear_stiffness] *= factor_;
      // A stated damper stays as it is, and any other is tuned again.
      store_.columns(slot)[column::damping_time] /= factor_;
      const Lane<double> anchors = store_.anchors(slot, stage_.rows.x.data());
      for (Index k = 0; k < store_.layout(slot).anchor_columns(); ++k) anchors[k] /= factor_;
    });
    stage_.rows.absorbed() += before - stored_energy();
    if (!lift.isZero(0)) add_preload(lift);
  }

 private:
  /// Calls `visit(slot, index, point, line)`. The line is the rate at which a lift takes its depth away.
  template <class Visit>
  void for_each_point(const Visit& visit) const {
    for (Index slot = pair_.first_contact; slot != no_index; slot = store_.contact(slot).next) {
      if (!stage_.model.whole.laws.laws[store_.contact(slot).law].is_automatic) continue;
      const ContactGeometry contact(store_, slot, stage_.rows.x.data());
      const bool is_swapped = store_.body_b(slot) != pair_.b;
      const Vec3 normal = is_swapped ? Vec3(-contact.normal) : contact.normal;
      contact.for_each_point([&](Index i, const ContactGeometry::Point& point) {
        const Vec3 arm = is_swapped ? Vec3(contact.offset + point.arm) : point.arm;
        visit(slot, i, point, stacked(normal, arm.cross(normal) / size_));
      });
    }
  }

  [[nodiscard]] double stored_energy() const {
    double energy = 0;
    for_each_point([&](Index slot, Index, const ContactGeometry::Point& point, const Vec6&) {
      energy += spring_energy(point.stiffness, point.depth, store_.exponent(slot));
    });
    return energy;
  }

  /// The least shift and turn of B that best keep the force at each pressed point. An impact keeps its energy
  /// instead.
  [[nodiscard]] Vec6 best_lift() const {
    Mat6 normal_equations = 1e-9 * Mat6::Identity();
    Vec6 wanted = Vec6::Zero();
    for_each_point([&](Index slot, Index, const ContactGeometry::Point& point, const Vec6& line) {
      if (point.depth <= 0) return;
      const double power = store_.exponent(slot) + (store_.contact(slot).impact.is_on() ? 1 : 0);
      normal_equations += line * line.transpose();
      wanted += point.depth * (1 - std::pow(factor_, -1 / power)) * line;
    });
    return normal_equations.llt().solve(wanted);
  }

  void add_preload(const Vec6& lift) {
    Preload& preload = stage_.detection.give_preload(index_);
    if (pair_.cache == no_index) {
      preload.overlap -= lift.head<3>().norm();
      return;
    }
    preload.shift += lift.head<3>();
    preload.turn += lift.tail<3>() / size_;
  }

  const DetectionStage& stage_;
  ContactStore& store_;
  Index index_;
  const Pair& pair_;
  double factor_;
  double size_;
};

}  // namespace

double stiffness_share(const IslandModel& model, std::span<const double> shares, const Pair& pair) {
  if (shares.empty()) return 1;
  return model.is_fixed(pair.a) ? shares[pair.b] : std::max(shares[pair.a], shares[pair.b]);
}

bool has_unlike_stiffness(const DetectionStage& stage, const Pair& pair) {
  const std::vector<double>& shares = stage.detection.stiffness_shares;
  return !shares.empty() && !stage.model.is_fixed(pair.a) &&
         !is_same_stiffness(shares[pair.a], shares[pair.b]);
}

PairMaximum stiffen_unlike_pairs(const DetectionStage& stage, const TuningContext& tuning) {
  const IslandModel& model = stage.model;
  const std::vector<double>& shares = stage.detection.stiffness_shares;
  const std::vector<double> before = shares;
  for (const Index index : stage.scratch.unlike_pairs) {
    const Pair& pair = stage.detection.pairs[index];
    const double share = model.whole.automatic.share_for_meeting(
        stiffness_share(model, shares, pair), model.thickness(pair.a), model.thickness(pair.b));
    for (const Index body : {pair.a, pair.b}) spread_share(stage, body, share);
  }
  PairMaximum greatest;
  for (Index index = 0; index < stage.detection.pairs.size(); ++index) {
    const Pair& pair = stage.detection.pairs[index];
    if (pair.first_contact == no_index) continue;
    const double factor = stiffness_share(model, shares, pair) / stiffness_share(model, before, pair);
    const Index law = stage.contacts.store.contact(pair.first_contact).law;
    if (factor == 1 ||
        (!model.whole.laws.laws[law].is_automatic && model.collider(pair.a).leaf_bodies.empty()))
      continue;
    Stiffening(stage, index, factor).apply();
    tune_pair(stage.contacts.store, pair.first_contact, pair_thickness(model, pair), tuning,
              stage.rows.x.data());
    stage.contacts.mark_changed(pair.a);
    stage.contacts.mark_changed(pair.b);
    greatest.offer(factor, pair.a, pair.b);
  }
  return greatest;
}

}  // namespace jounce::detail
