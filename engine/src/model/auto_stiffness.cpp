// Picks the least stiffness that bears the scene's loads, keeps its stacks from buckling and stops its
// impacts in time. Any more would only shorten the step. docs/method/contacts.md gives the reasoning.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "jounce/engine/detail/fixed_step.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

constexpr double buckling_safety = 3;
/// The hardest-pressed contact of a heap bears about this many times the weight of a column of it.
constexpr double force_chain_factor = 8;
/// A box's corner has a quarter of the stiffness, but in a heap it seldom carries all the load.
constexpr double corner_factor = 1.5;
/// The fraction of an impact's energy that may pass on to contacts that already touch, which cannot be
/// stiffened as the impact itself is.
constexpr double passed_on = 0.6;
/// The overlap that an impact may have with a fixed body, as a fraction of that body's thickness.
constexpr double plate_overlap = 0.04;

class Demands {
 public:
  Demands(const ModelData& model, const std::vector<Touch>& touches, std::vector<Index> neighbourhood_of)
      : chosen{std::move(neighbourhood_of), {}, {}},
        ranges(model.body_count()),
        model_(model),
        touches_(touches),
        gravity_(model.scenario.gravity.norm()),
        up_(gravity_ > 0 ? Vec3(-model.scenario.gravity / gravity_) : Vec3::UnitZ()),
        loads_(contact_loads(model)),
        stacks_(model.body_count()) {
    for (Index body = 0; body < model.body_count(); ++body) {
      if (model.is_fixed(body) || !model.may_touch(body)) continue;
      moving_.push_back(body);
      // A pulse is brief, so it may press a contact as far as an impact does; it may overshoot to twice that.
      const double shake =
          2 * model.mechanism.shake * model.tolerances.rest_overlap / model.tolerances.impact_overlap;
      stacks_[body].load = (gravity_ + shake) * loads_[body].mass + loads_[body].force;
    }
    for (const BodyLoad& load : model.loads) {
      stacks_[load.body].load += load.most_force + load.most_torque / model.collider(load.body).size;
    }
    std::ranges::stable_sort(moving_, {}, [&](Index body) { return height(body); });
    chosen.needs.resize(std::ranges::max(chosen.neighbourhood_of) + 1);
    chosen.needs_if_loaded = chosen.needs;
    neighbourhoods_.resize(chosen.needs.size());
    for (const Index body : moving_) {
      Neighbourhood& own = neighbourhoods_[chosen.neighbourhood_of[body]];
      own.bodies.push_back(body);
      own.thinnest = std::min(own.thinnest, model.thickness(body));
    }
    find_supports();
    stacks();
    for (const Neighbourhood& neighbourhood : neighbourhoods_) heaps(neighbourhood.bodies);
    impacts();
    for (std::size_t i = 0; i < neighbourhoods_.size(); ++i) {
      if (chosen.needs[i].stiffness > 0) continue;
      // No load or impact is expected, so choose the stiffness for resting under Earth's gravity.
      for (const Index body : neighbourhoods_[i].bodies)
        ask(9.81 * loads_[body].mass / sag_allowed(body), "to suit the mass and size of", body);
    }
  }

  AutomaticStiffness chosen;
  std::vector<Aabb> ranges;  ///< For each moving body, as far as its speed and its fall may throw it.

 private:
  struct Neighbourhood {
    std::vector<Index> bodies;  ///< From the lowest up.
    double thinnest = infinity;
  };
  struct Support {
    const Touch* touch;
    Index below;
    double upward;  ///< The part of the normal that points up.
  };
  /// A body with all that stands on it.
  struct Stack {
    std::vector<Support> supports;
    bool grounded = false;  ///< It touches something fixed, directly or through others.
    double load = 0;
    double load_height = 0;  ///< The sum of each load times its height over this body's centre.
    double sag = 0;  ///< The stiffness at which the contacts up to here deflect by the rest overlap in all.
    double buckling = 0;  ///< The stiffness at which the stack up to here gives way.
  };

  void ask(double needed, const char* why, Index body) {
    chosen.ask({needed, why, body});
    chosen.needs_if_loaded[chosen.neighbourhood_of[body]].raise_to({needed, why, body});
  }

  [[nodiscard]] const Neighbourhood& around(Index body) const {
    return neighbourhoods_[chosen.neighbourhood_of[body]];
  }
  [[nodiscard]] RigidState start(Index body) const { return {model_.start.data(), body}; }
  [[nodiscard]] double height(Index body) const { return up_.dot(start(body).position()); }
  [[nodiscard]] double sag_allowed(Index body) const { return model_.tolerances.rest_overlap * span(body); }
  [[nodiscard]] double span(Index body) const {
    return std::min(model_.thickness(body), thickness_range * around(body).thinnest);
  }
  [[nodiscard]] bool is_ball(Index body) const { return model_.collider(body).ball_radius > 0; }

  void find_supports() {
    for (const Touch& touch : touches_) {
      const double upward = touch.normal.dot(up_);
      const Index above = upward > 0 ? touch.b : touch.a;
      const Index below = upward > 0 ? touch.a : touch.b;
      const bool is_lower =
          model_.is_fixed(below) || height(below) < height(above) + model_.thickness(above) / 2;
      if (std::abs(upward) > 0.05 && is_lower && !model_.is_fixed(above)) {
        stacks_[above].supports.push_back({&touch, below, std::abs(upward)});
      }
    }
  }

  /// The tilting stiffness of a body's supports about their weakest level axis, over the contact stiffness.
  [[nodiscard]] double least_second_moment(const std::vector<Support>& supports) const {
    Vec3 centre = Vec3::Zero();
    for (const Support& support : supports)
      centre += support.touch->centre / static_cast<double>(supports.size());
    Mat3 spread = Mat3::Zero();
    for (const Support& support : supports) {
      const Vec3 arm = support.touch->centre - centre;
      spread += support.touch->share * (support.touch->spread + arm * arm.transpose());
    }
    const Vec3 u = up_.unitOrthogonal();
    const Vec3 v = up_.cross(u);
    const double uu = u.dot(spread * u);
    const double vv = v.dot(spread * v);
    return (uu + vv) / 2 - std::hypot((uu - vv) / 2, u.dot(spread * v));
  }

  /// Bodies that touch at the start: loads are passed down from support to support, and sag and the
  /// tendency to buckle are summed back up (Dunkerley's bound).
  void stacks() {
    // The loaded start knows nothing of loads that come later.
    std::vector<bool> has_more_than_weight(neighbourhoods_.size());
    for (const Index body : moving_) {
      if (stacks_[body].load > gravity_ * model_.mass(body).mass)
        has_more_than_weight[chosen.neighbourhood_of[body]] = true;
    }
    const auto ask_for_whole_stack = [&](double needed, const char* why, Index body) {
      has_more_than_weight[chosen.neighbourhood_of[body]] ? ask(needed, why, body)
                                                          : chosen.ask({needed, why, body});
    };
    for (auto body = moving_.rbegin(); body != moving_.rend(); ++body) {
      const Stack& stack = stacks_[*body];
      for (const Support& support : stack.supports) {
        if (model_.is_fixed(support.below)) continue;
        const double share = 1 / static_cast<double>(stack.supports.size());
        stacks_[support.below].load += share * stack.load;
        stacks_[support.below].load_height +=
            share * (stack.load_height + stack.load * (height(*body) - height(support.below)));
      }
    }
    for (const Index body : moving_) {
      Stack& stack = stacks_[body];
      double wedging = 0;
      double thickness = model_.thickness(body);
      for (const Support& support : stack.supports) {
        const Stack& below = stacks_[support.below];
        stack.grounded = stack.grounded || below.grounded || model_.is_fixed(support.below);
        stack.sag = std::max(stack.sag, below.sag);
        stack.buckling = std::max(stack.buckling, below.buckling);
        wedging += support.touch->share * square(support.upward);
        if (!model_.is_fixed(support.below)) thickness = std::min(thickness, model_.thickness(support.below));
      }
      // No stiffness stabilises a body that stands on a point or an edge.
      const double second_moment = stack.supports.empty() ? 0 : least_second_moment(stack.supports);
      const bool stands = second_moment > square(0.02 * model_.thickness(body));
      const double own_height = stands ? height(body) - up_.dot(stack.supports.front().touch->centre) : 0;
      // A slender body may sag less, since the energy released by settling could tip it over.
      const double stoutness = stands ? std::clamp(second_moment / square(own_height), 0.1, 1.0) : 1;
      const double own_sag = stack.load / (stack.supports.empty() ? 1 : wedging) /
                             (model_.tolerances.rest_overlap * thickness * stoutness);
      stack.sag += own_sag;
      ask_for_whole_stack(stack.sag, "to bear the load on and under", body);
      ask(own_sag, "to bear the load on", body);
      if (!stack.supports.empty()) chosen.stacked.push_back(body);
      if (!stands) continue;
      stack.buckling += std::max(0.0, stack.load_height + stack.load * own_height) / second_moment;
      ask_for_whole_stack(buckling_safety * stack.buckling, "to keep from buckling the stack under", body);
    }
  }

  /// Bodies that start in the air may land as a heap, or as a stack, of those above one another.
  void heaps(const std::vector<Index>& bodies) {
    std::vector<Index> loose;
    std::ranges::copy_if(bodies, std::back_inserter(loose),
                         [&](Index body) { return !stacks_[body].grounded; });
    if (loose.empty() || gravity_ == 0) return;
    std::ranges::stable_sort(loose, {}, [&](Index body) { return model_.collider(body).size; });
    const double width = model_.collider(loose[loose.size() / 2]).size;
    // The grid turns and moves with the scene.
    const Vec3 u = model_.to_box_axes.conjugate() * (model_.to_box_axes * up_).unitOrthogonal() / width;
    const Vec3 v = up_.cross(u);
    const auto plan = [&](Index body) {
      return Vec3(u.dot(start(body).position()), v.dot(start(body).position()), 0);
    };
    Aabb places;
    for (const Index body : loose) places.include(plan(body));
    struct Column {
      double weight = 0;
      double height = 0;
    };
    std::map<std::pair<double, double>, Column> columns;
    const auto column_of = [&](Index body) -> Column& {
      // The offset keeps rounding from choosing the column of a body that lies on a grid line.
      const Vec3 place = plan(body) - places.centre() + Vec3::Constant(1e-6);
      return columns[{std::round(place.x()), std::round(place.y())}];
    };
    for (const Index body : loose) {
      column_of(body).weight += gravity_ * model_.mass(body).mass;
      column_of(body).height += model_.thickness(body);
    }
    double mass = 0;
    for (const Index body : bodies) mass += model_.mass(body).mass;
    for (const Index body : loose) {
      const Column& column = column_of(body);
      const double load = std::min(force_chain_factor * column.weight, gravity_ * mass);
      ask((is_ball(body) ? 1 : corner_factor) * load / sag_allowed(body), "to bear a heap on", body);
      if (is_ball(body)) continue;
      const double slenderness = square(column.height / model_.collider(body).size) / model_.thickness(body);
      ask(buckling_safety * 2 / 3 * column.weight * slenderness, "to keep from buckling a stack with", body);
    }
  }

  /// The most energy per unit mass that a body can gain by falling, even after the run has ended: it may be
  /// extended.
  [[nodiscard]] double fall_energy(Index body, const std::vector<Index>& planes, double floor) const {
    if (stacks_[body].grounded) return 0;
    double energy = gravity_ * std::max(height(body) - floor, 0.0);
    for (const Index plane : planes) {
      const Vec3 normal = start(plane).orientation() * Vec3::UnitZ();
      const double clear =
          normal.dot(start(body).position() - start(plane).position()) - model_.thickness(body) / 2;
      energy = std::max(energy, gravity_ * normal.dot(up_) * std::max(clear, 0.0));
    }
    return energy;
  }

  /// The height at which things may land on a fixed body: the top of a slab, but the bottom of a mesh, which
  /// may be a bowl or a funnel.
  [[nodiscard]] double landing_height(Index body) const {
    const Geometry& geometry = model_.description(body).shape.geometry();
    if (!geometry.has_mesh()) return height(body) + model_.thickness(body) / 2;
    const Pose X_WS{start(body).position() - start(body).orientation() * model_.mass(body).center_of_mass,
                    start(body).orientation()};
    double lowest = infinity;
    for (Index leaf = 0; leaf < geometry.leaves().size(); ++leaf)
      lowest = std::min(lowest, -geometry.place(leaf, X_WS).extent(-up_));
    return lowest;
  }

  /// The thickness that a body's impacts are measured by: less than its own if it can get to a thin plate.
  [[nodiscard]] double impact_span(Index body, double speed2,
                                   const std::vector<std::pair<Index, Aabb>>& plates) const {
    double least = span(body);
    if (plates.empty() || speed2 == 0) return least;
    for (const auto& [plate, box] : plates) {
      if (ranges[body].overlaps(box) && model_.can_touch(plate, body))
        least = std::min(least, plate_span(plate));
    }
    return least;
  }

  [[nodiscard]] double plate_span(Index plate) const {
    return model_.collider(plate).thickness * plate_overlap / model_.tolerances.impact_overlap;
  }

  /// About as far as its joints let a body go.
  [[nodiscard]] double tether(Index body) const {
    const Index assembly = model_.mechanism.membership(body).assembly;
    if (assembly == no_index || !model_.mechanism.assemblies[assembly].is_grounded) return infinity;
    return 2 * model_.mechanism.assemblies[assembly].size + model_.collider(body).outer_radius;
  }

  void impacts() {
    std::vector<Index> planes;
    std::vector<std::pair<Index, Aabb>> plates;
    double floor = infinity;
    double widest_span = 0;
    for (const Index body : moving_) widest_span = std::max(widest_span, span(body));
    for (Index body = 0; body < model_.body_count(); ++body) {
      if (!model_.is_fixed(body) || !model_.may_touch(body)) continue;
      const bool is_plane = model_.description(body).shape.geometry().is_plane();
      if (is_plane) planes.push_back(body);
      if (model_.has_box(body) && plate_span(body) < widest_span)
        plates.emplace_back(body, model_.box_of(body, model_.start.data()));
      if (!is_plane) floor = std::min(floor, landing_height(body));
    }
    double severity = 0;
    for (const ContactLaw& law : model_.laws.laws) {
      if (law.is_automatic) severity = std::max(severity, law.dashpot_overlap_factor() / law.impact_overlap);
    }
    double conveyed = 0;
    for (const Vec3& velocity : model_.surface_velocities) conveyed = std::max(conveyed, velocity.norm());
    for (const Index body : moving_) {
      const double speed =
          std::max({start(body).velocity().norm(), driven_speed(model_, start(body).velocity()), conveyed}) +
          start(body).spin().norm() * model_.collider(body).core_radius;
      const ContactLoad& mechanism = loads_[body];
      const double fall = fall_energy(body, planes, std::min(floor, height(around(body).bodies.front())));
      const double speed2 = square(speed) + 2 * fall + 2 * mechanism.energy / mechanism.mass;
      // Its own size allows for toppling.
      const double range =
          std::min(speed2 > 0 ? speed2 / gravity_ : 0, tether(body)) + model_.collider(body).size / 2;
      ranges[body] = model_.box_of(body, model_.start.data()).grown(range);
      ask(passed_on * mechanism.mass * speed2 * square(severity / impact_span(body, speed2, plates)),
          "to stop the fastest impact of", body);
    }
  }

  const ModelData& model_;
  const std::vector<Touch>& touches_;
  double gravity_;
  Vec3 up_;
  std::vector<ContactLoad> loads_;
  std::vector<Stack> stacks_;
  std::vector<Index> moving_;  ///< From the lowest up.
  std::vector<Neighbourhood> neighbourhoods_;
};

/// A stated step h is never changed, so the stiffness is limited instead: sqrt(2 k / m) h <= 0.5.
double soften_for_step(ModelData& model, double wanted) {
  const double step = fixed_step(model.scenario.integrator);
  if (step == 0) return wanted;
  double lightest = infinity;
  for (std::size_t i = 0; i < model.laws.laws.size(); ++i) {
    if (model.laws.laws[i].is_automatic)
      lightest = std::min(lightest, model.mass(model.laws.lightest[i]).mass);
  }
  const double most = lightest / 2 * square(0.5 / step);
  if (wanted <= most) return wanted;
  model.warnings.push_back(
      fmt::format("the step of {:g} s allows a stiffness of {:.3g} N/m, but the scene calls "
                  "for {:.3g} N/m, so bodies will sink in further. Use {:.2g} s or less, or "
                  "\"auto\".",
                  step, most, wanted, 0.95 * step * std::sqrt(most / wanted)));
  model.choices.stiffness_reason = "as stiff as the stated step allows";
  return most;
}

/// `ranges` is as Demands gives it.
std::vector<Index> find_neighbourhoods(const ModelData& model, std::vector<Aabb> ranges) {
  for (const Index body : model.mechanism.connected) ranges[model.tied_to[body]].include(ranges[body]);
  for (const Index body : model.mechanism.connected) ranges[body] = ranges[model.tied_to[body]];
  return group_boxes(ranges);
}

}  // namespace

void apply_automatic_stiffness(ModelData& model) {
  const AutomaticStiffness& automatic = model.automatic;
  const StiffnessNeed& need = automatic.greatest;
  model.choices.stiffness_reason = fmt::format("{} {}", need.purpose, in_quotes(model.name(need.culprit)));
  const double least = std::ranges::min(automatic.needs, {}, &StiffnessNeed::stiffness).stiffness;
  model.choices.least_stiffness_share = is_same_stiffness(least, need.stiffness) ? 1 : least / need.stiffness;
  // Cells have a third of the outline's tilting stiffness.
  const bool has_cells =
      std::ranges::any_of(model.laws.laws, [](const ContactLaw& law) { return law.sampling > 1; });
  const double stiffness = soften_for_step(model, need.stiffness * (has_cells ? 3 : 1));
  // A sphere on this foundation has about that stiffness at the allowed impact overlap.
  const double foundation = stiffness / (pi * model.tolerances.impact_overlap * square(model.thinnest));
  for (ContactLaw& law : model.laws.laws) {
    if (!law.is_automatic) continue;
    law.stiffness = law.law == Law::foundation ? foundation : stiffness;
    if (automatic.stated && law.law == model.scenario.contact.law.value_or(Law::linear))
      law.stiffness = *automatic.stated;
    (law.law == Law::foundation ? model.choices.foundation_stiffness : model.choices.stiffness) =
        law.stiffness;
  }
}

bool take_stated_stiffness(ModelData& model) {
  const std::optional<double>& stated = model.scenario.contact.stiffness;
  if (!model.scenario.integrator.local_stiffness || model.automatic.needs.empty() ||
      model.automatic.stated == stated)
    return false;
  model.automatic.stated = stated;
  apply_automatic_stiffness(model);
  return true;
}

void choose_stiffness(ModelData& model, const std::vector<Touch>& touches) {
  const ContactProperties& general = model.scenario.contact;
  for (ContactLaw& law : model.laws.laws) {
    const bool is_general =
        law.stiffness == general.stiffness && law.law == general.law.value_or(Law::linear) && !law.crush;
    law.is_automatic = law.stiffness == 0 || (is_general && model.scenario.integrator.local_stiffness);
    if (law.is_automatic && law.impact_overlap == 0) law.impact_overlap = model.tolerances.impact_overlap;
  }
  if (std::ranges::none_of(model.laws.laws, &ContactLaw::is_automatic)) return;
  Demands as_one(model, touches, std::vector<Index>(model.body_count()));
  model.automatic = as_one.chosen;
  if (!has_fixed_step(model)) {
    std::vector<Index> neighbourhoods = find_neighbourhoods(model, std::move(as_one.ranges));
    if (std::ranges::max(neighbourhoods) > 0)
      model.automatic = Demands(model, touches, std::move(neighbourhoods)).chosen;
  }
  model.automatic.for_all = as_one.chosen.greatest.stiffness;
  apply_automatic_stiffness(model);
}

}  // namespace jounce::detail
