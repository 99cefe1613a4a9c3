#include "planning.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <numeric>

#include "../stepping/contact_tuning.hpp"

namespace jounce::detail {
namespace {

// In the cost of one loose body.
constexpr double cost_of_any_step = 10;
constexpr double cost_of_fixed_body = 0.2;
constexpr double cost_of_connected_body = 10;
constexpr double cost_of_mesh = 30;

using Clusters = boost::disjoint_sets_with_storage<>;

double cost_of(const BodyTable& bodies, Index body) {
  if (bodies.is_fixed(body)) return cost_of_fixed_body;
  if (bodies.collider(body).geometry().has_mesh()) return cost_of_mesh;
  return std::ranges::binary_search(bodies.mechanism.connected, body) ? cost_of_connected_body : 1;
}

/// What any island of this model costs before it has a free body.
double overhead(const BodyTable& bodies) {
  return cost_of_any_step + cost_of_fixed_body * (bodies.body_count() - bodies.moving_count);
}

/// By the model's numbers.
Clusters find_clusters(const StateData& state) {
  const ModelData& model = *state.model;
  Clusters clusters(model.body_count());
  for (const Index body : model.mechanism.connected) clusters.union_set(model.tied_to[body], body);
  for (const Island& island : state.islands) {
    const IslandModel& own = *island.model;
    for (const Pair& pair : island.detection.pairs) {
      if (pair.a != no_index && !own.is_fixed(pair.a)) clusters.union_set(own.ids[pair.a], own.ids[pair.b]);
    }
  }
  return clusters;
}

std::vector<Index> present_labels(const StateData& state) {
  std::vector<Index> labels(state.homes.size());
  std::ranges::transform(state.homes, labels.begin(), &Home::island);
  return labels;
}

/// For each body, about the steps a second that it needs now.
void find_paces(Island& island, std::vector<double>& paces) {
  const IslandModel& model = *island.model;
  const Tolerances& tolerances = model.tolerances;
  const Integrator& integrator = model.scenario.integrator;
  const double least =
      std::max(model.scenario.output.rate, 1 / integrator.dt.value_or(integrator.max_dt.value_or(infinity)));
  find_impact_rates(tuning_stage(model, island), paces);
  for (Index body = 0; body < model.body_count(); ++body) {
    if (model.is_fixed(body) || island.sleep.is_asleep(body)) {
      paces[body] = least;
      continue;
    }
    const Collider& collider = model.collider(body);
    const double travel =
        island.contacts.of_body[body].empty() ? 0 : island.detection.motion[body].speed / collider.size;
    paces[body] =
        std::max({least, paces[body], island.contacts.bounds[body].rate / tolerances.stability_phase,
                  island.rows.body(body).spin().norm() * turn_weight(collider) / tolerances.turn,
                  travel / tolerances.travel});
  }
  const auto need = [&](Index body, double pace) { paces[body] = std::max(paces[body], pace); };
  // Steps land on the rows of a table.
  const auto pace_of = [&](const auto& rows) {
    return !rows.empty() && island.rows.time < rows.back().time
               ? static_cast<double>(rows.size()) / rows.back().time
               : 0;
  };
  for (const BodyLoad& on_body : model.loads) {
    const Load& load = model.scenario.loads[on_body.load];
    need(on_body.body, std::max(pace_of(load.force.rows()), pace_of(load.torque.rows())));
  }
  for (Index element = 0; element < model.elements.size(); ++element) {
    const Index body = model.own_number(model.whole.carrier(model.elements[element]));
    need(body, island.mechanism.step_rates[element]);
    if (element < model.joints.size() && model.mechanism.joints[element].motor)
      need(body, pace_of(model.mechanism.joints[element].motor->path.kinks()));
  }
}

/// The pace above which the island's bodies should leave it, or infinity.
double best_cut(const IslandModel& model, const std::vector<double>& paces) {
  // Costs by the binary exponent of the pace.
  std::array<double, 64> costs{};
  std::array<double, 64> quickest{};
  for (Index body = 0; body < model.body_count(); ++body) {
    if (model.is_fixed(body)) continue;
    const auto octave = static_cast<std::size_t>(std::clamp(std::ilogb(paces[body]), 0, 63));
    costs[octave] += cost_of(model, body);
    quickest[octave] = std::max(quickest[octave], paces[body]);
  }
  const double all = std::accumulate(costs.begin(), costs.end(), 0.0);
  const double top = std::ranges::max(quickest);
  double best = (overhead(model) + all) * top / 2;
  double cut = infinity;
  double slow = 0;
  for (std::size_t octave = 0; octave < costs.size(); ++octave) {
    slow += costs[octave];
    const double apart = (overhead(model) + slow) * quickest[octave] + (overhead(model) + all - slow) * top;
    if (costs[octave] > 0 && apart < best) std::tie(best, cut) = std::pair(apart, quickest[octave]);
  }
  return cut;
}

}  // namespace

double step_cost(const BodyTable& bodies) {
  double cost = cost_of_any_step;
  for (Index body = 0; body < bodies.body_count(); ++body) cost += cost_of(bodies, body);
  return cost;
}

std::vector<Index> plan_splits(StateData& state, std::vector<double>& paces) {
  std::optional<Clusters> clusters;
  std::vector<double> cluster_paces;
  std::vector<Index> labels;
  for (Index index = 0; index < state.islands.size(); ++index) {
    const IslandModel& model = *state.islands[index].model;
    if (model.moving_count < 2 || step_cost(model) < 2 * overhead(model)) continue;
    find_paces(state.islands[index], paces);
    // Clusters can only make it worse.
    if (best_cut(model, paces) == infinity) continue;
    if (!clusters) clusters = find_clusters(state);
    cluster_paces.resize(state.homes.size());
    const auto of_cluster = [&](Index body) -> double& {
      return cluster_paces[clusters->find_set(model.ids[body])];
    };
    for (Index body = 0; body < model.body_count(); ++body)
      of_cluster(body) = std::max(of_cluster(body), paces[body]);
    for (Index body = 0; body < model.body_count(); ++body) paces[body] = of_cluster(body);
    const double cut = best_cut(model, paces);
    if (cut != infinity && labels.empty()) labels = present_labels(state);
    for (Index body = 0; body < model.body_count(); ++body) {
      if (paces[body] > cut) labels[model.ids[body]] = count_of(state.islands) + index;
    }
  }
  return labels;
}

std::vector<Index> plan_joins(const StateData& state, std::span<const double> steps) {
  std::vector<Index> order(steps.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](Index island) { return steps[island]; });
  std::vector<Index> joins(steps.size());
  std::iota(joins.begin(), joins.end(), 0);
  bool has_join = false;
  for (std::size_t i = 1; i < order.size(); ++i) {
    const auto [slow, quick] = std::pair(order[i - 1], order[i]);
    const double slow_cost = step_cost(*state.islands[slow].model);
    const double quick_cost = step_cost(*state.islands[quick].model);
    const double together = (slow_cost + quick_cost - overhead(*state.model)) * steps[quick];
    if (together > 0.8 * (slow_cost * steps[slow] + quick_cost * steps[quick])) continue;
    joins[slow] = quick;
    has_join = true;
    ++i;
  }
  std::vector<Index> labels = has_join ? present_labels(state) : std::vector<Index>();
  for (Index& label : labels) label = joins[label];
  return labels;
}

std::vector<std::pair<Index, Index>> find_meetings(const StateData& state) {
  const auto for_each_box = [](const Island& island, const auto& visit) {
    for (Index body = 0; body < island.model->body_count(); ++body) {
      if (!island.model->is_fixed(body) && island.model->may_touch(body))
        visit(island.model->ids[body], island.detection.swept[body]);
    }
  };
  std::vector<Aabb> bounds(state.islands.size());
  for (std::size_t i = 0; i < bounds.size(); ++i)
    for_each_box(state.islands[i], [&](Index, const Aabb& box) { bounds[i].include(box); });
  std::vector<Index> ids;
  collision::detail::SweepAndPrune near(0, state.model->widest_axis);
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    Aabb shared;
    for (std::size_t j = 0; j < bounds.size(); ++j) {
      if (j != i && bounds[j].overlaps(bounds[i])) shared.include(bounds[j]);
    }
    for_each_box(state.islands[i], [&](Index id, const Aabb& box) {
      if (!box.overlaps(shared)) return;
      ids.push_back(id);
      near.grow(count_of(ids));
      near.set(count_of(ids) - 1, box);
    });
  }
  std::vector<std::pair<Index, Index>> meetings;
  for (const auto& [a, b] : near.update(Workers(1))) {
    if (state.homes[ids[a]].island != state.homes[ids[b]].island && state.model->can_touch(ids[a], ids[b]))
      meetings.emplace_back(ids[a], ids[b]);
  }
  return meetings;
}

std::vector<Index> plan_meetings(const StateData& state, std::span<const std::pair<Index, Index>> meetings) {
  Clusters clusters = find_clusters(state);
  for (const auto& [a, b] : meetings) clusters.union_set(a, b);
  std::vector<Index> labels = present_labels(state);
  const auto size_of = [&](Index island) {
    return std::pair(state.islands[island].model->body_count(), island);
  };
  for (Index body = 0; body < labels.size(); ++body) {
    Index& label = labels[clusters.find_set(body)];
    label = std::ranges::min(label, state.homes[body].island, {}, size_of);
  }
  for (Index body = 0; body < labels.size(); ++body) labels[body] = labels[clusters.find_set(body)];
  return labels;
}

}  // namespace jounce::detail
