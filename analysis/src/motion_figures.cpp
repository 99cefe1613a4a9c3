// Integrals are taken of the unfiltered record. They smooth it themselves, and a filter would move part of a
// short pulse to before contact and make the velocity overshoot. A simulated sensor's own filter does that
// too, so its true velocity and position are used instead.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "catalog.hpp"
#include "ground_motion.hpp"
#include "sheet.hpp"
#include "true_stop.hpp"

namespace jounce::analysis {
namespace {

constexpr std::string_view unnamed_axes = "the channel has neither x nor y.";
constexpr std::string_view tilted_axes =
    "the sensor's z is not vertical, so its x and y are not a vehicle's.";
const Sheet::Keys roadside_keys = {"asi_1998", "asi_2010",   "oiv",          "oiv_x",
                                   "oiv_y",    "ridedown_g", "ridedown_x_g", "ridedown_y_g"};

bool has_level_axes(const Channel& channel) {
  return find_component(channel, "x") || find_component(channel, "y");
}

std::string stays_in_flail_space(const FlailSpace& space) {
  return fmt::format("a free occupant never moves {:g} m along or {:g} m across within the record.",
                     space.along, space.across);
}

/// Along one axis, since an impact's start.
Reading greatest_change(const Channel& channel, const GroundMotion& motion, const ImpactSpan& impact,
                        Eigen::Index axis) {
  ImpactSpan best{impact.start, impact.start};
  for (ImpactSpan part = best; part.end <= impact.end; ++part.end) {
    // In free flight the velocity is level but for rounding, so the window ends where it first gets there.
    if (std::abs(motion.change(part)[axis]) > (1 + 1e-9) * std::abs(motion.change(best)[axis])) best = part;
  }
  return {motion.change(best)[axis], {channel.time(best.start), channel.time(best.end)}};
}

void add_delta_v(const Recording& recording, const GroundMotion& motion, Sheet& sheet) {
  const Channel& channel = recording.channel();
  const ImpactSpan& main = motion.main;
  sheet.set("delta_v",
            Reading{motion.change(main).norm(), {channel.time(main.start), channel.time(main.end)}});
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::string key = fmt::format("delta_v{}", axis_names[axis]);
    find_component(channel, axis_names[axis])
        ? sheet.set(key, greatest_change(channel, motion, main, static_cast<Eigen::Index>(axis)))
        : sheet.omit({key}, "the channel has no such component.");
  }
  const double shortly_before = motion.change({main.start, main.end - (main.end - main.start) / 10}).norm();
  if (main.end == recording.last() && motion.change(main).norm() > 1.001 * shortly_before) {
    sheet.doubt({"delta_v", "delta_vx", "delta_vy", "delta_vz"},
                "it is still growing as the record ends. Record for longer.");
  }
  if (!sheet.wants({"delta_v"})) return;
  for (const ImpactSpan& impact : motion.impacts)
    sheet.result.impacts.push_back(
        {{channel.time(impact.start), channel.time(impact.end)}, motion.change(impact)});
  if (motion.impacts.size() > 1)
    sheet.note({"delta_v"}, fmt::format("it is that of the greatest of {} impacts.", motion.impacts.size()));
}

/// The way that the body went before the pulse: its own where that is known, and else against the pulse.
Vec3 travel_direction(const Recording& recording, const GroundMotion& motion, const Vec3& change,
                      bool is_braked) {
  if (is_braked) return motion.velocity->normalized();
  if (!recording.channel().orientation.empty()) return -change.normalized();
  // A test's instruments are lined up with its run, and what the other axes read is pitch and drift.
  Eigen::Index axis = 0;
  change.cwiseAbs().maxCoeff(&axis);
  return Vec3::Unit(axis) * (change[axis] > 0 ? -1 : 1);
}

void check_onset(const Recording& recording, const GroundMotion& motion, const Reading& travel,
                 Sheet& sheet) {
  if (recording.channel().velocity.empty() || recording.options().contact ||
      !sheet.wants({"dynamic_crush", "residual_crush"}))
    return;
  const double way =
      way_to_abrupt_onset(recording, motion.contact, motion.velocity->normalized(), travel.window);
  if (way < 0.04 * travel.value) return;
  // A steep but honest pulse looks the same, so this stands beside the figure and is no warning.
  sheet.note(
      {"dynamic_crush"},
      fmt::format(
          "the force comes on abruptly. If that is a damper, which a run starts half a step early, the "
          "crushes are up to {:.2g} m too great. The run's deepest overlap, or a distance sensor, is not.",
          way));
}

void add_stop(const Recording& recording, const GroundMotion& motion, const Signal& forward, double speed,
              Sheet& sheet) {
  const Sheet::Keys keys = {"dynamic_crush", "residual_crush", "restitution"};
  const std::optional<Stop> stop = find_stop(forward, speed);
  // What friction stops afterwards has not been crushed by as much.
  if (!stop || stop->travel.window.to > recording.channel().time(motion.main.end) + event_window)
    return sheet.omit(keys, fmt::format("from {:.4g} m/s it never comes to rest within the impact.", speed));
  const std::optional<Stop> travels =
      recording.channel().velocity.empty()
          ? stop
          : true_stop(recording, motion.contact, motion.velocity->normalized(), *stop);
  const std::string too_quick = fmt::format(
      "it stops within three samples, too few to show how far it goes. Raise output.sensor_rate well above "
      "{:g}.",
      1 / forward.step);
  sheet.set("dynamic_crush", travels ? std::optional(travels->travel) : std::nullopt, too_quick);
  if (travels) check_onset(recording, motion, travels->travel, sheet);
  sheet.note(keys, "found from motion over the ground, so right only against something fixed.");
  // A record that starts before 0 s has had its clock set by the contact.
  if (!recording.options().contact && recording.channel().orientation.empty() && recording.first() == 0) {
    const double onset = recording.channel().time(motion.main.start);
    if (speed * (onset - forward.start) > 0.1 * stop->travel.value) {
      sheet.warn(fmt::format(
          "crush counts from {:g} s, but the pulse starts near {:g} s. If that is contact, give --contact.",
          forward.start, onset));
    }
  }
  if (!stop->rebound_speed)
    return sheet.omit({"residual_crush", "restitution"}, "the rebound is not over as the record ends.");
  sheet.set("restitution", Reading{stop->rebound_speed->value / speed, stop->rebound_speed->window});
  sheet.set("residual_crush", travels ? travels->residual_travel : std::nullopt, too_quick);
  sheet.note({"residual_crush"}, "it is the travel as the force ends; a real structure recovers further.");
}

void add_impact(const Recording& recording, const GroundMotion& motion, Sheet& sheet) {
  const Vec3 change = motion.change(motion.main);
  const bool is_braked = motion.velocity && -motion.velocity->dot(change) > 0.05 * change.squaredNorm();
  const Vec3 direction = travel_direction(recording, motion, change, is_braked);
  Samples along(recording.channel().size());
  for (std::size_t i = 0; i < along.size(); ++i) along[i] = direction.dot(vector_at(motion.acceleration, i));
  const Signal forward = recording.cut(along, motion.contact);
  if (sheet.wants({"olc_g"}))
    sheet.set("olc_g", olc(forward), "the occupant never travels 300 mm within the record.");

  const Sheet::Keys of_the_stop = {"dynamic_crush", "residual_crush", "restitution"};
  const std::optional<double> speed = motion.velocity ? motion.velocity->norm() : recording.options().speed;
  if (!speed) {
    return sheet.omit({"impact_speed", "dynamic_crush", "residual_crush", "restitution"},
                      "no impact speed is known. Give --speed in m/s.");
  }
  sheet.set("impact_speed", Reading{*speed, {forward.start, forward.start}});
  if (motion.velocity && recording.options().speed)
    sheet.warn("it knows its own speed, so --speed is not used.");
  if (change.squaredNorm() < 1e-12 || (motion.velocity && !is_braked))
    return sheet.omit(of_the_stop, "no pulse brakes it.");
  const Vec3 shown = (direction * 100).array().round() / 100 + 0.0;
  sheet.note({"impact_speed"},
             fmt::format("it travels along [{:g}, {:g}, {:g}].", shown.x(), shown.y(), shown.z()));
  // A later impact is no part of this one's rebound.
  const auto next = std::ranges::upper_bound(motion.impacts, motion.main.start, {}, &ImpactSpan::start);
  const std::size_t count =
      (next == motion.impacts.end() ? recording.last() : next->start) - motion.contact + 1;
  if (sheet.wants(of_the_stop))
    add_stop(recording, motion, sampled_like(forward, forward.values.first(count)), *speed, sheet);
}

void add_thiv(const Recording& recording, const GroundMotion& motion, Sheet& sheet) {
  if (!has_level_axes(recording.channel())) return sheet.omit({"thiv"}, unnamed_axes);
  if (!is_upright(recording, motion.first_contact)) return sheet.omit({"thiv"}, tilted_axes);
  if (motion.yaw.empty()) return sheet.omit({"thiv"}, motion.yaw_remark);
  const auto cut = [&](const Samples& values) { return recording.cut(values, motion.first_contact); };
  const FlailSpace& space = recording.options().flail;
  sheet.set("thiv", thiv(cut(motion.acceleration[0]), cut(motion.acceleration[1]), cut(motion.yaw), space),
            stays_in_flail_space(space));
  sheet.note({"thiv"}, motion.yaw_remark);
}

void add_asi(const Recording& recording, const Filtered& filtered, Sheet& sheet) {
  const std::vector<Samples>& axes = filtered.components;
  const auto add = [&](std::string_view key, AsiEdition edition, std::string_view smoothing) {
    if (!sheet.use({key}, filtered, smoothing)) return;
    const std::array whole = {recording.whole(axes[0]), recording.whole(axes[1]), recording.whole(axes[2])};
    sheet.set(key, asi(whole, edition, recording.window()), "the record is shorter than 50 ms.");
  };
  add("asi_1998", AsiEdition::of_1998, "50 ms mean");
  add("asi_2010", AsiEdition::of_2010, "13 Hz");
}

void add_occupant_impact(const Recording& recording, std::size_t contact, const Filtered& filtered,
                         Sheet& sheet) {
  const Sheet::Keys keys = {"oiv", "oiv_x", "oiv_y", "ridedown_g", "ridedown_x_g", "ridedown_y_g"};
  if (!sheet.use(keys, filtered)) return;
  // The filter moves part of a short pulse to before a contact that was found rather than given.
  contact -=
      std::min(contact - recording.first(), samples_in(recording.whole(filtered.components[0]), 0.005));
  const FlailSpace& space = recording.options().flail;
  const std::optional<OccupantImpact> impact = occupant_impact(
      recording.cut(filtered.components[0], contact), recording.cut(filtered.components[1], contact), space);
  if (!impact) return sheet.omit(keys, stays_in_flail_space(space));
  const auto set = [&](std::string_view stem, std::string_view unit, const std::array<Reading, 2>& readings) {
    sheet.set(fmt::format("{}{}", stem, unit), std::ranges::max(readings, {}, &Reading::value));
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const bool is_known = find_component(recording.channel(), axis_names[axis]).has_value();
      sheet.set(fmt::format("{}_{}{}", stem, axis_names[axis], unit),
                is_known ? std::optional(readings[axis]) : std::nullopt,
                "the channel has no such component.");
    }
  };
  set("oiv", "", impact->velocity);
  const Sheet::Keys ridedown = {"ridedown_g", "ridedown_x_g", "ridedown_y_g"};
  sheet.use(ridedown, filtered, "10 ms mean");
  if (!impact->ridedown)
    return sheet.omit(ridedown, "the record ends within 10 ms of the occupant's impact.");
  set("ridedown", "_g", *impact->ridedown);
}

void add_roadside_figures(const Recording& recording, const GroundMotion& motion, Sheet& sheet) {
  if (!sheet.wants(roadside_keys)) return;
  if (!has_level_axes(recording.channel())) return sheet.omit(roadside_keys, unnamed_axes);
  if (!is_upright(recording, recording.first())) return sheet.omit(roadside_keys, tilted_axes);
  if (!rate_suits(recording.channel().step, 20)) {
    return sheet.omit(
        roadside_keys,
        fmt::format("a rate of {:g} Hz is too low for means over 10 and 50 ms, which need 200 Hz.",
                    1 / recording.channel().step));
  }
  const Filtered filtered = recording.filtered(own_acceleration(recording), recording.own_class(180));
  add_asi(recording, filtered, sheet);
  add_occupant_impact(recording, motion.first_contact, filtered, sheet);
}

}  // namespace

void add_motion_figures(const Recording& recording, const Channel* yaw_rate, Sheet& sheet) {
  const Sheet::Keys keys = {"delta_v",       "delta_vx",       "delta_vy",    "delta_vz", "impact_speed",
                            "dynamic_crush", "residual_crush", "restitution", "olc_g",    "thiv"};
  // A filter leaves the integrals as they were.
  const bool wants_motion = sheet.use(keys, {{}, recording.filtered({}, no_filter).filter});
  if (!wants_motion && !sheet.wants(roadside_keys)) return;
  if (!can_integrate(recording.channel())) {
    sheet.omit(roadside_keys, unnamed_axes);
    return sheet.omit(keys, "the channel has no axis to integrate along.");
  }
  const GroundMotion motion = ground_motion(recording, yaw_rate);
  add_roadside_figures(recording, motion, sheet);
  if (!wants_motion) return;
  add_delta_v(recording, motion, sheet);
  add_impact(recording, motion, sheet);
  if (sheet.wants({"thiv"})) add_thiv(recording, motion, sheet);
}

}  // namespace jounce::analysis
