// Checks the scenario's springs and belts, and fixes their points and those of the joints to the bodies.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <cmath>
#include <set>
#include <span>

#include "element_checks.hpp"
#include "jounce/dynamics/detail/line_loads.hpp"

namespace jounce::detail {
namespace {

/// The limit for each of joints, springs and belts.
constexpr std::size_t most_elements = 1'000'000;

Index one_body(const ModelData& model, const std::string& name, const std::string& key) {
  if (model.names.means_world(name)) return world_body;
  if (const Index body = model.names.body_called(name, key); body != no_index) return body;
  throw InputError(
      key,
      fmt::format("{} is not the name of one body. A copy from 'repeat' goes by a name such as 'box[0]'.",
                  in_quotes(name)));
}

double steepest_slope(const Curve& curve) {
  double most = 0;
  for (const Curve::Point& point : curve.points()) most = std::max(most, std::abs(curve.slope(point.x)));
  return most;
}

/// The curve must give zero force at 0, and elsewhere a force that opposes the motion.
void require_opposing(const char* key, const Curve& curve, bool for_positive_only, const char* what) {
  const auto& points = curve.points();
  double scale = 0;
  for (const Curve::Point& point : points) scale = std::max(scale, std::abs(point.y));
  const auto helps = [&](const Curve::Point& point) {
    return (point.x > 0 || !for_positive_only) && point.x * point.y < 0;
  };
  const bool turns_back =
      curve.slope(points.back().x) < 0 || (!for_positive_only && curve.slope(points[0].x) < 0);
  if (std::abs(curve.at(0)) <= 1e-9 * scale && std::ranges::none_of(points, helps) && !turns_back) return;
  throw InputError(key,
                   fmt::format("the force must be 0 at 0 and have the sign of the {} elsewhere, beyond the "
                               "ends too. Add the row [0, 0], and end on a level or rising segment.",
                               what));
}

void add_spring(ModelData& model, const Spring& spring) {
  require_amount("stiffness", spring.stiffness);
  require_amount("damping", spring.damping);
  require_amount("rest_length", spring.rest_length);
  refuse_key(spring.curve && spring.stiffness > 0, "stiffness", "'curve' is given too");
  refuse_key(spring.damping_curve && spring.damping > 0, "damping", "'damping_curve' is given too");
  if (spring.damping_curve) require_opposing("damping_curve", *spring.damping_curve, false, "speed");
  if (spring.curve && spring.tension_only) require_opposing("curve", *spring.curve, true, "extension");
  SpringData data;
  for (std::size_t side = 0; side < 2; ++side) {
    require_finite(fmt::format("points.{}", side), spring.points[side]);
    data.ends[side] = fix_point(model, spring.bodies[side], side, spring.points[side]);
  }
  note_connected(model, data.ends, false);
  // Measured as the run measures it, so that the spring starts with exactly zero force.
  const LinePose placed({model.start.data(), data.ends[0]}, {model.start.data(), data.ends[1]});
  data.rest_length = spring.rest_length.value_or(placed.length);
  if (spring.points[0] == spring.points[1] && spring.rest_length.value_or(0) > 0)
    throw InputError("points", "they coincide, so the spring has no direction to push in. Move them apart.");
  data.max_stiffness = spring.curve ? steepest_slope(*spring.curve) : spring.stiffness;
  data.max_damping = spring.damping_curve ? steepest_slope(*spring.damping_curve) : spring.damping;
  model.mechanism.springs.push_back(data);
}

void check_belt(const Belt& belt) {
  if (belt.points.size() < 2 || belt.points.size() > most_belt_points)
    throw InputError(
        "points", fmt::format("found {}. List from 2 to {} points.", belt.points.size(), most_belt_points));
  if (belt.bodies.size() != belt.points.size()) {
    throw InputError("bodies", fmt::format("found {} for {} points. Name one body for each point.",
                                           belt.bodies.size(), belt.points.size()));
  }
  require_amount("stiffness", belt.stiffness, false);
  require_amount("damping", belt.damping);
  require_finite("slack", Vec3::Constant(belt.slack));
  for (const auto& [key, value] :
       {std::pair("friction", belt.friction), std::pair("wrap_friction", belt.wrap_friction)}) {
    if (!(value >= 0 && value <= 5))
      throw InputError(key, fmt::format("found {:g}. Write a coefficient from 0 to 5.", value));
  }
  if (const auto& tensioner = belt.pretensioner) {
    require_amount("pretensioner.time", tensioner->time);
    require_amount("pretensioner.duration", tensioner->duration, false);
    require_amount("pretensioner.pull", tensioner->pull);
    require_amount("pretensioner.force", tensioner->force, false);
  }
  if (const auto& limiter = belt.load_limiter) {
    require_amount("load_limiter.force", limiter->force, false);
    require_amount("load_limiter.max_payout", limiter->max_payout);
  }
}

void add_wrapped_bodies(const ModelData& model, const Belt& belt, BeltData& data) {
  for (std::size_t i = 0; i < belt.wraps.size(); ++i) {
    const std::string key = fmt::format("wraps.{}", i);
    const std::size_t before = data.points.size();
    model.names.select(belt.wraps[i], key).for_each([&](Index body) {
      if (model.has_shape(body) && !model.description(body).shape.geometry().is_plane())
        data.points.push_back({body});
    });
    if (data.points.size() == before)
      throw InputError(key, "it has no shape to go round. Name a body that has one.");
  }
}

void add_belt(ModelData& model, const Belt& belt) {
  check_belt(belt);
  BeltData data;
  data.stated = count_of(belt.points);
  for (Index i = 0; i < belt.points.size(); ++i) {
    const std::string key = fmt::format("points.{}", i);
    require_finite(key, belt.points[i]);
    data.points.push_back(fix_point(model, belt.bodies[i], i, belt.points[i]));
    data.route.nodes.push_back({i, data.points[i].arm});
    if (i > 0 &&
        (belt.points[i] == belt.points[i - 1] ||
         LinePose({model.start.data(), data.points[i - 1]}, {model.start.data(), data.points[i]}).length ==
             0))
      throw InputError(key, "it is where the point before it is. Move it, or leave it out.");
  }
  add_wrapped_bodies(model, belt, data);
  note_connected(model, data.points, false);
  measure_belt(model, belt, data);
  double length = 0;
  for (std::size_t i = 1; i < belt.points.size(); ++i) length += (belt.points[i] - belt.points[i - 1]).norm();
  if (belt.pretensioner && belt.pretensioner->pull > length + std::max(belt.slack, 0.0))
    throw InputError("pretensioner.pull", "it is more than the whole belt. Write it in metres.");
  if (belt.pretensioner && belt.pretensioner->time > model.scenario.duration)
    model.warnings.push_back(
        fmt::format("a pretensioner fires at {:g} s, after the run has ended. Write its 'time' in seconds.",
                    belt.pretensioner->time));
  model.mechanism.belts.push_back(std::move(data));
}

template <class Element, class Add>
void add_each(ModelData& model, const std::vector<Element>& mechanism, const char* kind, const Add& add) {
  if (mechanism.size() > most_elements) {
    throw InputError(fmt::format("{}s", kind), fmt::format("there are {}, and the limit is {}. Use fewer.",
                                                           mechanism.size(), most_elements));
  }
  std::set<std::string_view> names;
  for (std::size_t i = 0; i < mechanism.size(); ++i) {
    within(fmt::format("{}s.{}", kind, i), [&] {
      if (!mechanism[i].name.empty() && !names.insert(mechanism[i].name).second) {
        throw InputError("name", fmt::format("another {} is called {} too. Give each a name of its own.",
                                             kind, in_quotes(mechanism[i].name)));
      }
      add(model, mechanism[i]);
    });
  }
}

}  // namespace

void require_amount(const char* key, const std::optional<double>& value, bool may_be_zero) {
  if (!value || (*value <= 1e30 && (*value >= 1e-30 || (may_be_zero && *value == 0)))) return;
  throw InputError(key, fmt::format("found {:g}. Write {} in SI units.", *value,
                                    may_be_zero ? "0 or a positive number" : "a positive number"));
}

void measure_belt(const ModelData& model, const Belt& belt, BeltData& data) {
  std::vector<double> lengths;
  double whole = 0;
  const auto pose_of = [&](std::size_t node) {
    return AttachmentPose(model.start.data(), data.attachment(data.route.nodes[node]));
  };
  for (std::size_t i = 1; i < data.route.nodes.size(); ++i)
    whole += lengths.emplace_back(LinePose(pose_of(i - 1), pose_of(i)).length);
  if (belt.slack <= -whole)
    throw InputError("slack", fmt::format("found {:g} m, but the belt is only {:g} m long. Write more.",
                                          belt.slack, whole));
  if (belt.friction == 0 && !data.wraps()) lengths = {whole};
  data.route.stiffnesses.clear();
  data.rest_lengths.clear();
  for (const double length : lengths) {
    data.route.stiffnesses.push_back(belt.stiffness * (whole / length));
    data.rest_lengths.push_back(length + belt.slack * (length / whole));
  }
}

void refuse_key(bool is_given, const char* key, std::string_view reason) {
  if (is_given) throw InputError(key, fmt::format("{}. Remove this key.", reason));
}

Attachment fix_point(const ModelData& model, const std::string& name, std::size_t side, const Vec3& point) {
  const Index body = one_body(model, name, fmt::format("bodies.{}", side));
  if (body == world_body) return {body, point - model.origin};
  const RigidState start(model.start.data(), body);
  return {body, start.orientation().conjugate() * (point - model.origin - start.position())};
}

void note_connected(ModelData& model, std::span<const Attachment> attachments, bool needs_free_body) {
  const auto is_first = [&](const Attachment& attachment) { return attachment.body == attachments[0].body; };
  if (std::ranges::all_of(attachments, is_first))
    throw InputError("bodies", "they are all one body. Name two different ones; \"world\" is one.");
  bool moves = false;
  for (const Attachment& attachment : attachments) {
    if (attachment.body == world_body) continue;
    moves = moves || !model.is_fixed(attachment.body) ||
            (!needs_free_body && model.mechanism.drives_body(attachment.body));
    if (!model.is_fixed(attachment.body)) model.mechanism.connected.push_back(attachment.body);
  }
  if (!moves)
    throw InputError("bodies", "none of them is free to move, so this does nothing. Name one that is.");
}

bool Mechanism::needs_own_collider(Index body) const {
  return drives_body(body) || std::ranges::binary_search(jointed, body);
}

std::string element_label(const char* kind, const std::string& name, std::size_t index) {
  return name.empty() ? fmt::format("{}s.{}", kind, index) : fmt::format("the {} {}", kind, in_quotes(name));
}

std::string element_name(const ModelData& model, Index element) {
  const Scenario& scenario = model.scenario;
  if (element < scenario.joints.size()) return element_label("joint", scenario.joints[element].name, element);
  element -= count_of(scenario.joints);
  if (element < scenario.springs.size())
    return element_label("spring", scenario.springs[element].name, element);
  element -= count_of(scenario.springs);
  return element_label("belt", scenario.belts[element].name, element);
}

std::string constraint_names(const ModelData& model, const std::vector<Index>& constraints) {
  constexpr std::size_t most_named = 8;
  const Scenario& scenario = model.scenario;
  std::vector<std::string> names;
  for (const Index index : std::span(constraints).first(std::min(constraints.size(), most_named))) {
    const std::size_t coupling = index - scenario.joints.size();
    names.push_back(index < scenario.joints.size()
                        ? element_name(model, index)
                        : element_label("coupling", scenario.couplings[coupling].name, coupling));
  }
  if (constraints.size() > most_named)
    names.push_back(fmt::format("{} more", constraints.size() - most_named));
  if (names.size() == 1) return names.front();
  return fmt::format("{} and {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

void find_ties(ModelData& model) {
  const Mechanism& mechanism = model.mechanism;
  for (Index body = model.body_count(); body-- > 0;)
    model.first_free = model.is_fixed(body) ? model.first_free : body;
  boost::disjoint_sets_with_storage<> groups(model.body_count());
  for (Index element = 0; element < mechanism.element_count(); ++element) {
    for (const Attachment& attachment : mechanism.attachments(element)) {
      if (mechanism.is_free(attachment.body)) groups.union_set(model.carrier(element), attachment.body);
    }
  }
  for (const CouplingData& coupling : mechanism.couplings)
    groups.union_set(model.carrier(coupling.joints[0]), model.carrier(coupling.joints[1]));
  for (Index body = 0; body < model.body_count(); ++body)
    model.tied_to.push_back(static_cast<Index>(groups.find_set(body)));
}

void add_mechanism(ModelData& model) {
  Mechanism& mechanism = model.mechanism;
  mechanism.described_joints = model.scenario.joints;
  mechanism.described_springs = model.scenario.springs;
  mechanism.described_belts = model.scenario.belts;
  mechanism.inverse_inertias = model.inverse_inertias;
  add_each(model, model.scenario.joints, "joint", add_joint);
  add_each(model, model.scenario.couplings, "coupling", add_coupling);
  if (!mechanism.joints.empty()) make_assemblies(mechanism, model.start.data());
  add_each(model, model.scenario.springs, "spring", add_spring);
  add_each(model, model.scenario.belts, "belt", add_belt);
  std::ranges::sort(mechanism.jolt_times);
  std::ranges::sort(mechanism.connected);
  mechanism.connected.erase(std::unique(mechanism.connected.begin(), mechanism.connected.end()),
                            mechanism.connected.end());
  for (const auto& [bodies, joints] : mechanism.passing) {
    const auto may_break = [&](Index joint) {
      return model.scenario.joints[joint].break_force || model.scenario.joints[joint].break_torque;
    };
    if (std::ranges::all_of(joints, may_break))
      mechanism.parting.emplace(bodies, count_of(mechanism.parting));
    mechanism.jointed.insert(mechanism.jointed.end(), {bodies.first, bodies.second});
  }
  std::ranges::sort(mechanism.jointed);
}

}  // namespace jounce::detail
