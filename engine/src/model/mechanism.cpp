// Checks the scenario's joints, springs and belts, and fixes their points to the bodies.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "jounce/dynamics/detail/element_loads.hpp"
#include "model_data.hpp"

namespace jounce::detail {
namespace {

/// The limit for each of joints, springs and belts.
constexpr std::size_t most_elements = 1'000'000;
/// A twist has no meaning once the axis has swung right round.
constexpr double widest_cone = 170 * pi / 180;

void require_amount(const char* key, const std::optional<double>& value, bool may_be_zero = true) {
  if (!value || (*value <= 1e30 && (*value >= 1e-30 || (may_be_zero && *value == 0)))) return;
  throw InputError(key, fmt::format("found {:g}. Write {} in SI units.", *value,
                                    may_be_zero ? "0 or a positive number" : "a positive number"));
}

void refuse_key(bool is_given, const char* key, const char* reason) {
  if (is_given) throw InputError(key, fmt::format("{}. Remove this key.", reason));
}

Index one_body(const ModelData& model, const std::string& name, const std::string& key) {
  if (model.names.means_world(name)) return world_body;
  if (const Index body = model.names.body_called(name, key); body != no_index) return body;
  throw InputError(
      key,
      fmt::format("{} is not the name of one body. A copy from 'repeat' goes by a name such as 'box[0]'.",
                  in_quotes(name)));
}

Quat placed_orientation(const ModelData& model, Index body) {
  return body == world_body ? Quat::Identity() : Quat(RigidState(model.start.data(), body).orientation());
}

Attachment fix_point(const ModelData& model, const std::string& name, std::size_t side, const Vec3& point) {
  const Index body = one_body(model, name, fmt::format("bodies.{}", side));
  if (body == world_body) return {body, point - model.origin};
  const RigidState start(model.start.data(), body);
  return {body, start.orientation().conjugate() * (point - model.origin - start.position())};
}

/// Records the free bodies among the attachments as connected.
template <class Attachments>
void note_connected(ModelData& model, const Attachments& attachments, bool needs_free_body) {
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

void check_free_motion(const Joint& joint) {
  const bool is_ball = joint.type == JointType::ball;
  const bool is_weld = joint.type == JointType::weld;
  for (const auto& [key, value] :
       {std::pair("stiffness", joint.stiffness), std::pair("damping", joint.damping),
        std::pair("friction", joint.friction)}) {
    require_amount(key, value);
    refuse_key(is_weld && value > 0, key,
               "a weld leaves no motion free; its own springs are under 'holding'");
  }
  require_finite("rest", Vec3::Constant(joint.rest));
  refuse_key((is_ball || is_weld) && joint.rest != 0, "rest", "only a hinge or a slider has one");
  refuse_key(is_weld && joint.limits, "limits", "a weld leaves no motion free");
  refuse_key(!is_ball && joint.cone, "cone", "only a ball has one");
  refuse_key(joint.restitution && !joint.limits && !joint.cone, "restitution",
             "the joint has no limit to strike");
  if (joint.restitution && !(*joint.restitution >= 0 && *joint.restitution <= 1))
    throw InputError("restitution",
                     fmt::format("found {:g}. Write a number from 0 to 1.", *joint.restitution));
  if (joint.cone && !(*joint.cone > 0 && *joint.cone <= widest_cone * (1 + 1e-12))) {
    throw InputError("cone",
                     fmt::format("found {:g} rad. Write more than 0 and up to 170 degrees, in radians or as "
                                 "'cone_degrees'.",
                                 *joint.cone));
  }
  if (!joint.limits) return;
  const auto [least, most] = *joint.limits;
  if (!(least >= -1e30 && least <= 0 && most >= 0 && most <= 1e30 && least < most)) {
    throw InputError("limits",
                     fmt::format("found [{:g}, {:g}]. They count from the joint as placed, so write a "
                                 "range that includes 0.",
                                 least, most));
  }
  if (is_ball && !joint.cone)
    throw InputError("limits",
                     "a twist is defined only while the axis cannot swing right round. Add a 'cone'.");
}

void check_joint(const Joint& joint) {
  require_finite("point", joint.point);
  check_free_motion(joint);
  if (joint.axis) require_finite("axis", *joint.axis);
  const bool needs_axis = joint.type == JointType::hinge || joint.type == JointType::slider || joint.cone;
  if (joint.axis ? !(joint.axis->norm() > 1e-30) : needs_axis)
    throw InputError("axis", "this joint needs a direction. Write one such as [0, 1, 0].");
  require_amount("break_force", joint.break_force, false);
  require_amount("break_torque", joint.break_torque, false);
  within("holding", [&] {
    require_amount("stiffness", joint.holding.stiffness, false);
    require_amount("angular_stiffness", joint.holding.angular_stiffness, false);
    require_amount("knee", joint.holding.knee, false);
    require_amount("angular_knee", joint.holding.angular_knee, false);
  });
}

/// Whether `one` is the harder to turn across `axis`.
bool is_steadier(const ModelData& model, Index one, Index other, const Vec3& axis) {
  const auto rank = [&](Index body) {
    if (body == world_body) return std::pair(0.0, body);
    InverseInertia turning = model.inverse_inertias[body];
    turning.inverse_mass = 0;
    return std::pair(max_inverse_mass_at(turning, placed_orientation(model, body).conjugate() * axis), body);
  };
  return rank(one) < rank(other);
}

/// Warns of a round number above a full turn, which is probably in degrees.
void warn_of_degrees(ModelData& model, const Joint& joint, const char* key, std::span<const double> angles) {
  const auto looks_like_degrees = [](double angle) {
    return std::abs(angle) >= 7 && std::abs(angle) <= 720 && std::abs(std::remainder(angle, 0.1)) < 1e-9;
  };
  const auto angle = std::ranges::find_if(angles, looks_like_degrees);
  if (joint.type == JointType::slider || angle == angles.end()) return;
  model.warnings.push_back(fmt::format(
      "{} has {:g} in '{}', which is in radians: {:.3g} turns. If it is in degrees, write '{}_degrees'.",
      element_label("joint", joint.name, model.mechanism.joints.size()), *angle, key,
      std::abs(*angle) / (2 * pi), key));
}

void add_joint(ModelData& model, const Joint& joint) {
  check_joint(joint);
  if (joint.limits) warn_of_degrees(model, joint, "limits", *joint.limits);
  warn_of_degrees(model, joint, "rest", {&joint.rest, 1});
  JointData data;
  data.type = joint.type;
  for (std::size_t side = 0; side < 2; ++side)
    data.ends[side] = fix_point(model, joint.bodies[side], side, joint.point);
  Vec3 z = joint.axis.value_or(Vec3::UnitZ()).normalized();
  data.is_swapped =
      joint.type == JointType::slider && is_steadier(model, data.ends[1].body, data.ends[0].body, z);
  if (data.is_swapped) {
    std::swap(data.ends[0], data.ends[1]);
    z = -z;
  }
  Mat3 axes;
  axes << z.unitOrthogonal(), z.cross(z.unitOrthogonal()), z;
  for (std::size_t side = 0; side < 2; ++side)
    data.frames[side] = placed_orientation(model, data.ends[side].body).conjugate() * Quat(axes);
  note_connected(model, data.ends, true);
  if (joint.limits) std::tie(data.least, data.most) = std::pair((*joint.limits)[0], (*joint.limits)[1]);
  data.cone = joint.cone.value_or(infinity);
  const auto [a, b] = std::minmax(data.ends[0].body, data.ends[1].body);
  if (!joint.collide && b != world_body)
    model.mechanism.passing[{a, b}].push_back(count_of(model.mechanism.joints));
  model.mechanism.joints.push_back(data);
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
  data.steepest = spring.curve ? steepest_slope(*spring.curve) : spring.stiffness;
  data.thickest = spring.damping_curve ? steepest_slope(*spring.damping_curve) : spring.damping;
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
  if (!(belt.friction >= 0 && belt.friction <= 5))
    throw InputError("friction", fmt::format("found {:g}. Write a coefficient from 0 to 5.", belt.friction));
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

void add_belt(ModelData& model, const Belt& belt) {
  check_belt(belt);
  BeltData data;
  std::vector<double> lengths;
  double whole = 0;
  for (std::size_t i = 0; i < belt.points.size(); ++i) {
    const std::string key = fmt::format("points.{}", i);
    require_finite(key, belt.points[i]);
    data.points.push_back(fix_point(model, belt.bodies[i], i, belt.points[i]));
    if (i == 0) continue;
    lengths.push_back(
        LinePose({model.start.data(), data.points[i - 1]}, {model.start.data(), data.points[i]}).length);
    whole += lengths.back();
    if (belt.points[i] == belt.points[i - 1] || lengths.back() == 0)
      throw InputError(key, "it is where the point before it is. Move it, or leave it out.");
  }
  if (belt.slack <= -whole)
    throw InputError("slack", fmt::format("found {:g} m, but the belt is only {:g} m long. Write more.",
                                          belt.slack, whole));
  note_connected(model, data.points, false);
  if (belt.friction == 0) lengths = {whole};
  for (const double length : lengths) {
    data.stiffnesses.push_back(belt.stiffness * (whole / length));
    data.rest_lengths.push_back(length + belt.slack * (length / whole));
  }
  if (const auto& tensioner = belt.pretensioner)
    model.load_times.insert(model.load_times.end(), {tensioner->time, tensioner->time + tensioner->duration});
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

void add_mechanism(ModelData& model) {
  Mechanism& mechanism = model.mechanism;
  add_each(model, model.scenario.joints, "joint", add_joint);
  add_each(model, model.scenario.springs, "spring", add_spring);
  add_each(model, model.scenario.belts, "belt", add_belt);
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
