#include <algorithm>
#include <numeric>
#include <utility>

#include "../detection/flush_shares.hpp"
#include "guards.hpp"
#include "jounce/contact/detail/reference_kernel.hpp"
#include "readout.hpp"

namespace jounce::detail {
namespace {

/// Part of the force of body `a` on the later body `b`.
struct Contribution {
  Index a;
  Index b;
  double load;
  Vec3 force;
  Vec3 point;
  Vec3 couple;
};

class ForceReader {
 public:
  ForceReader(const ModelData& model, bool with_samples) : model_(model), with_samples_(with_samples) {
    out_.on_body.assign(model.body_count(), Vec3::Zero());
  }

  void read(const Island& island) {
    island_ = &island;
    parts_.reserve(parts_.size() + island.contacts.store.contact_count());
    const ContactReadings readings(island.contacts.store, island.rows.x);
    // In the order of the slots, since those of a block share their cache lines.
    for (Index slot = 0; slot < island.contacts.store.slot_count(); ++slot)
      read_contact(slot, readings[slot]);
  }

  ContactForces finish() && {
    const auto by_bodies = [](const auto& item) { return std::pair(item.a, item.b); };
    std::ranges::stable_sort(out_.samples, {}, by_bodies);
    const std::vector<std::pair<std::uint64_t, Index>> order = parts_in_order();
    out_.pairs.reserve(order.size());
    for (auto first = order.begin(); first != order.end();) {
      const auto last =
          std::find_if(first, order.end(), [&](const auto& item) { return item.first != first->first; });
      add_pair({first, last});
      first = last;
    }
    return std::move(out_);
  }

 private:
  /// Buckets the parts by their first body, which leaves only short runs to sort.
  [[nodiscard]] std::vector<std::pair<std::uint64_t, Index>> parts_in_order() const {
    std::vector<Index> ends(out_.on_body.size());
    for (const Contribution& part : parts_) ++ends[part.a];
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), Index{0});
    std::vector<std::pair<std::uint64_t, Index>> order(parts_.size());
    for (Index i = 0; i < parts_.size(); ++i)
      order[ends[parts_[i].a]++] = {std::uint64_t{parts_[i].a} << 32U | parts_[i].b, i};
    Index begin = 0;
    for (const Index end : ends) std::sort(order.begin() + std::exchange(begin, end), order.begin() + end);
    return order;
  }

  void read_contact(Index slot, Lane<const double> columns) {
    const ContactStore& store = island_->contacts.store;
    if ((store.status(slot)[status::depth] <= 0 && !store.is_ploughing(slot)) ||
        store.contact(slot).pair == no_index)
      return;
    const Vec3 centre_b = island_->rows.body(store.body_b(slot)).position();
    Contribution whole{store.body_a(slot),
                       store.body_b(slot),
                       columns[reading::load],
                       columns.vector(reading::force),
                       centre_b + columns.vector(reading::arm),
                       columns.vector(reading::couple)};
    samples_.clear();
    if (with_samples_ || store.layout(slot).is_scalar())
      in_full_ = evaluate_contact(store, slot, island_->rows.x.data(), sharp_onset,
                                  with_samples_ ? &samples_ : nullptr);
    if (store.layout(slot).is_scalar()) {
      if (in_full_.force().isZero(0)) return;
      whole = {whole.a, whole.b, in_full_.load, in_full_.force(), centre_b + in_full_.arm, in_full_.couple()};
    }
    const Pair& pair = island_->detection.pairs[store.contact(slot).pair];
    Index ordinal = 0;
    for (Index other = pair.first_contact; other != slot; other = store.contact(other).next) ++ordinal;
    for_each_share(*island_->model, island_->detection, pair, ordinal, whole.a, whole.b,
                   [&](Index a, Index b, double share) { add(a, b, share, centre_b, whole); });
  }

  void add(Index a, Index b, double share, const Vec3& centre_b, const Contribution& whole) {
    if (share == 0) return;
    const double sign = a < b ? 1 : -1;
    const auto [first, second] = std::minmax(island_->model->ids[a], island_->model->ids[b]);
    parts_.push_back({first, second, share * whole.load, sign * share * whole.force, whole.point,
                      sign * share * whole.couple});
    for (const PointForce& sample : samples_) {
      out_.samples.push_back({{first},
                              {second},
                              model_.origin + (centre_b + sample.arm),
                              sign * in_full_.normal,
                              sample.depth,
                              share * sample.load,
                              sign * share * sample.friction,
                              in_full_.slipping});
    }
  }

  void add_pair(std::span<const std::pair<std::uint64_t, Index>> items) {
    const Contribution& first = parts_[items.front().second];
    PairForce pair{{first.a}, {first.b}, Vec3::Zero(), first.point, Vec3::Zero()};
    double load = 0;
    for (const auto& item : items) {
      const Contribution& part = parts_[item.second];
      load += part.load;
      pair.force += part.force;
      if (load > 0) pair.point += part.load / load * (part.point - pair.point);
    }
    for (const auto& item : items) {
      const Contribution& part = parts_[item.second];
      pair.torque += part.couple + (part.point - pair.point).cross(part.force);
    }
    pair.point += model_.origin;
    out_.on_body[first.a] -= pair.force;
    out_.on_body[first.b] += pair.force;
    out_.pairs.push_back(pair);
  }

  const Island* island_ = nullptr;
  const ModelData& model_;
  bool with_samples_;
  // Of the contact that is being read, by the scalar kernel.
  ContactForce in_full_{Vec3::Zero()};
  std::vector<PointForce> samples_;
  std::vector<Contribution> parts_;
  ContactForces out_;
};

}  // namespace

BodyState body_state(const IslandModel& model, const double* x, Index body) {
  const RigidState now(x, body);
  const Quat orientation = now.orientation().normalized();
  return {
      model.whole.origin + (now.position() - orientation * model.whole.mass(model.ids[body]).center_of_mass),
      orientation, now.velocity(), now.spin()};
}

JointReading joint_reading(const IslandModel& model, const Island& island, Index joint) {
  const JointState& now = island.mechanism.joints[joint];
  const double* ledger = &island.rows.x[model.mechanism.joint_ledger_at(joint)];
  return {.position = now.position[0],
          .velocity = now.velocity[0],
          .other_positions = {now.position[1], now.position[2]},
          .other_velocities = {now.velocity[1], now.velocity[2]},
          .effort = now.effort,
          .force = now.wrench.force,
          .torque = now.wrench.torque,
          .dissipated = ledger[0] - now.anchor_energy,
          .work = ledger[1]};
}

Energy energy_of(const ModelData& model, std::span<const Island> islands) {
  Energy sum{.potential = -model.moving_mass * model.scenario.gravity.dot(model.origin)};
  for (const Island& island : islands) {
    const Ledger& ledger = island.ledger;
    sum.kinetic += ledger.kinetic;
    sum.potential += ledger.potential;
    // The energy that the friction anchors still store counts as elastic, not as dissipated.
    sum.elastic += ledger.elastic.springs + ledger.elastic.anchors;
    sum.dissipated += island.rows.absorbed() - ledger.elastic.anchors + ledger.taken_by_sleep;
    sum.work += island.rows.work();
    sum.plastic += island.crush.plastic_work;
  }
  return sum;
}

ContactForces contact_forces(const ModelData& model, std::span<const Island> islands, bool with_samples) {
  ForceReader reader(model, with_samples);
  for (const Island& island : islands) reader.read(island);
  return std::move(reader).finish();
}

RunRecord record_of(std::span<const Island> islands) {
  RunRecord record;
  double error = 0;
  double scale = 0;
  for (const Island& island : islands) {
    record.include(island.record);
    error += island.ledger.error;
    scale += ledger_error_scale(*island.model, island);
  }
  record.summary.ledger_error = error / scale;
  return record;
}

}  // namespace jounce::detail
