// What MJCF says beside its bodies: contact pairs, equalities, tendons, actuators and sensors.
#include "mjcf.hpp"

#include <algorithm>
#include <cmath>

namespace jounce::io {
namespace {

/// A tendon's limit is a belt on which the whole model would ring at this frequency [rad/s].
constexpr double tendon_frequency = 300;

class MjcfReader {
 public:
  MjcfReader(XmlFiles& files, const Element& root)
      : document_(files, root), model_(read_mjcf_bodies(document_)) {
    LinkTree& tree = model_.tree;
    tree.name = root.text("model");
    tree.is_clear_of_base = false;
    tree.gravity = document_.settings("option").vector("gravity", tree.gravity);
    const Element flags = document_.settings("flag");
    if (flags.text("gravity") == "disable") tree.gravity.setZero();
    for (Link& link : tree.links) {
      if (flags.text("contact") == "disable" || flags.text("constraint") == "disable") link.shapes.clear();
    }
    for (const Element& item : document_.items("contact")) read_contact_item(item);
    for (const Element& item : document_.items("tendon")) {
      if (item.tag() == "fixed") fixed_tendons_[item.text("name")] = item;
    }
    for (const Element& item : document_.items("equality"))
      read_equality(document_.classed(item, {"equality"}));
    for (const Element& item : document_.items("actuator"))
      read_actuator(document_.classed(item, {"general", "motor", "position", "velocity"}));
  }

  Ordered build(const std::filesystem::path& folder) {
    return build_scenario(model_.tree, model_.shapes, folder,
                          [&](Scenario& scenario, const Locate& locate, double mass) {
                            for (const Element& loop : loops_) close_loop(loop, scenario, locate);
                            for (const Element& item : document_.items("tendon")) {
                              if (item.tag() == "spatial")
                                read_tendon(document_.classed(item, {"tendon"}), scenario, locate, mass);
                              if (item.tag() == "fixed")
                                note_fixed_tendon(document_.classed(item, {"tendon"}));
                            }
                            for (const Element& item : document_.items("sensor"))
                              read_sensor_item(item, scenario, locate);
                          });
  }

 private:
  /// Calls `use(thing, suffix)` for each copy of what an attribute names.
  template <class Thing, class Use>
  static void for_each(const Replicas<Thing>& things, const Element& element, const char* key,
                       const Use& use) {
    const std::vector<std::string> suffixes = things.suffixes(element.required_text(key));
    if (suffixes.empty()) element.leave_out("what it names is left out, or is not there");
    for (const std::string& suffix : suffixes) use(*things.find(element.text(key), suffix), suffix);
  }

  LinkJoint& joint_at(const std::array<std::size_t, 2>& place) {
    return model_.tree.links[place[0]].joints[place[1]];
  }

  void read_contact_item(const Element& item) {
    if (item.tag() == "pair") {
      const Element pair = document_.classed(item, {"pair"});
      const double friction = std::max(pair.numbers("friction", {1})[0], 0.0);
      model_.tree.pairs[{pair.required_text("geom1"), pair.required_text("geom2")}] =
          pair.number("condim", 3) == 1 ? 0 : friction;
    } else if (item.tag() == "exclude") {
      for_each(model_.bodies, item.take(), "body1", [&](std::size_t one, const std::string& suffix) {
        if (const std::size_t* other = model_.bodies.find(item.required_text("body2"), suffix))
          model_.tree.excluded.push_back({one, *other});
      });
    }
  }

  /// Makes `follower` go as `offset` + `ratio` times `leader`, which is null for none.
  void couple(const Element& source, LinkJoint& follower, const LinkJoint* leader, double offset,
              double ratio) {
    follower.offset = offset;
    if (offset != 0) follower.source.note("posed at the constant of its equality, and counted from there");
    if (auto& limits = follower.joint.limits) limits = {limits->front() - offset, limits->back() - offset};
    if (follower.joint.type == JointType::ball ||
        (leader != nullptr && (leader == &follower || leader->joint.type == JointType::ball)))
      source.refuse("it needs two different hinges or sliders. Name those.");
    if (leader != nullptr && ratio != 0) {
      model_.tree.couplings.push_back({{leader->joint.name, follower.joint.name}, ratio});
    } else {
      follower.joint.motor = {.position = ScalarTable(0)};
    }
  }

  void read_equality(const Element& item) {
    if (item.text("active", "true") == "false") return item.leave_out("it is not active");
    if (item.tag() == "connect" || item.tag() == "weld") return loops_.push_back(item);
    const std::vector<double> terms = item.numbers("polycoef", {0, 1, 0, 0, 0});
    if (std::any_of(terms.begin() + 2, terms.end(), [](double term) { return term != 0; }))
      return item.leave_out("a coupling has one ratio");
    if (item.tag() == "joint") {
      return for_each(model_.joints, item, "joint1", [&](const auto& place, const std::string& suffix) {
        const auto* leader = model_.joints.find(item.text("joint2"), suffix);
        if (leader == nullptr && item.has("joint2")) item.refuse("there is no such 'joint2'. Mend the name.");
        couple(item, joint_at(place), leader != nullptr ? &joint_at(*leader) : nullptr, terms[0], terms[1]);
      });
    }
    const auto tendon = item.tag() == "tendon" && !item.has("tendon2")
                            ? fixed_tendons_.find(item.text("tendon1"))
                            : fixed_tendons_.end();
    const std::vector<Element> ends =
        tendon != fixed_tendons_.end() ? tendon->second.children("joint") : std::vector<Element>();
    if (ends.size() != 2 || ends[1].number("coef", 0) == 0)
      return item.leave_out("jounce has no such equality");
    used_tendons_.push_back(tendon->first);
    for_each(model_.joints, ends[1], "joint", [&](const auto& place, const std::string& suffix) {
      const auto* leader = model_.joints.find(ends[0].required_text("joint"), suffix);
      const double own = ends[1].number("coef", 0);
      couple(item, joint_at(place), leader != nullptr ? &joint_at(*leader) : nullptr, terms[0] / own,
             -ends[0].number("coef", 0) / own);
    });
  }

  void close_loop(const Element& item, Scenario& scenario, const Locate& locate) {
    const auto add = [&](const Site& one, const Site* other, const std::string& suffix) {
      if (other == nullptr) item.refuse("what it joins is not there. Mend the name.");
      const auto [first, X_WA] = locate(one);
      const auto [second, X_WB] = locate(*other);
      if (first == second) return item.leave_out("its two ends are one body");
      const bool is_apart =
          item.has("site1") ? (X_WA.position - X_WB.position).norm() > 1e-6 : item.has("relpose");
      if (is_apart) item.note("held where its bodies are written, which may not be where MuJoCo pulls them");
      scenario.joints.push_back({.type = item.tag() == "weld" ? JointType::weld : JointType::ball,
                                 .bodies = {first, second},
                                 .point = X_WA.position,
                                 .name = item.has("name") ? item.text("name") + suffix + "_loop" : "",
                                 .collide = true});
    };
    if (item.has("site1")) {
      return for_each(model_.sites, item, "site1", [&](const Site& site, const std::string& suffix) {
        add(site, model_.sites.find(item.required_text("site2"), suffix), suffix);
      });
    }
    for_each(model_.bodies, item, "body1", [&](std::size_t link, const std::string& suffix) {
      const std::size_t* other = model_.bodies.find(item.text("body2", "world"), suffix);
      const Site end{other != nullptr ? *other : 0};
      add({link, {item.vector("anchor"), Quat::Identity()}}, other != nullptr ? &end : nullptr, suffix);
    });
  }

  /// The motor starts off, with the actuator's limit and its gains.
  static void add_motor(const Element& item, Joint& joint, double gear) {
    if (joint.type == JointType::ball || joint.motor)
      return item.leave_out("its joint is a ball, or has a motor already");
    const std::vector<double> gain = item.numbers("gainprm", {1});
    const std::vector<double> bias = item.numbers("biasprm", {0, 0, 0});
    Motor motor;
    if (item.tag() == "position") motor.stiffness = item.number("kp", gain[0]);
    if (item.tag() == "position" || item.tag() == "velocity")
      motor.damping = item.number("kv", item.tag() == "velocity" ? 1 : -bias[2]);
    if (item.tag() == "general" && item.text("biastype") == "affine")
      std::tie(motor.stiffness, motor.damping) = std::pair(-bias[1], -bias[2]);
    const auto reach = [&](const char* range, const char* flag) {
      const auto ends = MjcfDocument::range_of(item, range, flag);
      return ends ? std::max(std::abs(ends->front()), std::abs(ends->back())) : HUGE_VAL;
    };
    const double commanded =
        std::abs(item.tag() == "general" ? gain[0] : 1) * reach("ctrlrange", "ctrllimited");
    const double most =
        std::abs(gear) * std::min(reach("forcerange", "forcelimited"),
                                  motor.stiffness + motor.damping == 0 ? commanded : HUGE_VAL);
    if (most > 0 && std::isfinite(most)) motor.max_effort = most;
    motor.stiffness = std::max(motor.stiffness, 0.0) * gear * gear;
    motor.damping = std::max(motor.damping, 0.0) * gear * gear;
    joint.motor = motor;
    const bool is_servo = motor.stiffness + motor.damping > 0;
    if (is_servo)
      item.note("made a motor that is off until it is given a target, which no 'ctrlrange' then limits");
    for (const auto& ends :
         {MjcfDocument::range_of(item, "forcerange", "forcelimited"),
          is_servo ? std::nullopt : MjcfDocument::range_of(item, "ctrlrange", "ctrllimited")}) {
      if (ends && ends->front() != -ends->back()) item.note("given its greater limit both ways");
    }
    if (bias[0] != 0) item.note("left without the constant of its 'biasprm'");
  }

  void read_actuator(const Element& item) {
    const std::string_view tag = item.tag();
    if (tag != "motor" && tag != "position" && tag != "velocity" && tag != "general")
      return item.leave_out("jounce has no such actuator");
    const double gear = item.numbers("gear", {1})[0];
    const auto drive = [&](const Element& naming, const char* key, double share) {
      for_each(model_.joints, naming, key, [&](const auto& place, const std::string&) {
        LinkJoint& driven = joint_at(place);
        add_motor(item, driven.joint, gear * share);
        const auto most = MjcfDocument::range_of(driven.source, "actuatorfrcrange", "actuatorfrclimited");
        if (most && driven.joint.motor)
          driven.joint.motor->max_effort = std::min(driven.joint.motor->max_effort.value_or(HUGE_VAL),
                                                    std::max(-most->front(), most->back()));
      });
    };
    if (item.has("joint") || item.has("jointinparent"))
      return drive(item, item.has("joint") ? "joint" : "jointinparent", 1);
    const auto tendon = fixed_tendons_.find(item.text("tendon"));
    if (!item.has("tendon") || tendon == fixed_tendons_.end()) return item.leave_out("it drives no joint");
    item.note("split into a motor for each joint of its tendon");
    used_tendons_.push_back(tendon->first);
    for (const Element& end : tendon->second.children("joint")) drive(end, "joint", end.number("coef", 0));
  }

  void note_fixed_tendon(const Element& item) const {
    const bool acts = MjcfDocument::range_of(item, "range", "limited") || item.number("stiffness", 0) > 0 ||
                      item.number("damping", 0) > 0;
    if (acts) return item.leave_out("jounce has no limit or spring on a sum of joints");
    if (std::ranges::count(used_tendons_, item.text("name")) == 0)
      item.leave_out("nothing that is kept uses it");
  }

  /// Empty if it has a pulley, or names what is not there.
  [[nodiscard]] std::optional<Belt> route_of(const Element& item, const std::string& suffix,
                                             const Locate& locate) const {
    Belt belt{.name = item.has("name") ? item.text("name") + suffix : ""};
    for (const Element& step : item.children()) {
      const bool wraps = step.take().tag() == "geom";
      const Site* site = model_.sites.find(step.text(wraps ? "sidesite" : "site"), suffix);
      if (wraps) step.note("passed at its side site, or not at all, since a belt wraps only whole bodies");
      if (wraps) (void)step.has("geom");
      if (site == nullptr && !wraps) return {};
      if (site == nullptr) continue;
      belt.bodies.push_back(locate(*site).first);
      belt.points.push_back(locate(*site).second.position);
    }
    const bool is_sound = belt.points.size() <= 16 &&
                          std::ranges::adjacent_find(belt.points) == belt.points.end() &&
                          std::ranges::adjacent_find(belt.bodies, std::not_equal_to()) != belt.bodies.end();
    return is_sound ? std::optional(belt) : std::nullopt;
  }

  static void add_tendon(const Element& item, Belt belt, Scenario& scenario, double mass) {
    double length = 0;
    for (std::size_t i = 1; i < belt.points.size(); ++i)
      length += (belt.points[i] - belt.points[i - 1]).norm();
    const auto range = MjcfDocument::range_of(item, "range", "limited");
    const std::vector<double> rests = item.numbers("springlength", {-1});
    const double slack = rests.back() < 0 ? 0 : rests.back() - length;
    const double stiffness = item.number("stiffness", 0);
    const double damping = item.number("damping", 0);
    if (belt.points.size() == 2 && stiffness + damping > 0) {
      scenario.springs.push_back({{belt.bodies[0], belt.bodies[1]},
                                  {belt.points[0], belt.points[1]},
                                  stiffness,
                                  damping,
                                  length + slack,
                                  rests.size() > 1});
      scenario.springs.back().name = belt.name;
    } else if (stiffness > 0) {
      item.note("made a belt, which only pulls");
      std::tie(belt.stiffness, belt.damping, belt.slack) =
          std::tuple(stiffness, damping, std::max(slack, -0.99 * length));
      scenario.belts.push_back(belt);
      if (!belt.name.empty()) belt.name += "_limit";
    }
    if (!range && stiffness == 0 && (damping == 0 || belt.points.size() > 2))
      item.leave_out("it has no limit and no spring");
    if (!range) return;
    if (range->front() > 0) item.note("limited only in its greatest length");
    if (length > 1.01 * range->back()) item.note("longer at the start than its limit, so it will snap back");
    std::tie(belt.stiffness, belt.damping) =
        std::pair(mass * tendon_frequency * tendon_frequency, mass * tendon_frequency / 4);
    belt.slack = std::max(range->back() - length, -0.99 * length);
    scenario.belts.push_back(std::move(belt));
  }

  void read_tendon(const Element& item, Scenario& scenario, const Locate& locate, double mass) const {
    std::vector<std::string> suffixes;
    for (const Element& step : item.children("site")) {
      std::vector<std::string> own = model_.sites.suffixes(step.text("site"));
      if (own.size() > suffixes.size()) suffixes = std::move(own);
    }
    for (const std::string& suffix : suffixes.empty() ? std::vector<std::string>{""} : suffixes) {
      std::optional<Belt> route = route_of(item, suffix, locate);
      if (!route) return item.leave_out("it branches at a pulley, has over 16 points, or joins nothing");
      add_tendon(item, std::move(*route), scenario, mass);
    }
  }

  void read_sensor_item(const Element& item, Scenario& scenario, const Locate& locate) {
    const auto name_for = [&](const std::string& suffix) {
      std::string name =
          item.text("name", std::string(item.tag()) + std::to_string(scenario.sensors.size())) + suffix;
      std::ranges::replace(name, '/', '_');
      return name;
    };
    if (item.tag() == "jointpos") {
      for_each(model_.joints, item.take(), "joint", [&](const auto& place, const std::string& suffix) {
        scenario.sensors.push_back({.name = name_for(suffix),
                                    .type = SensorType::joint_position,
                                    .joint = joint_at(place).joint.name});
      });
    } else if (item.tag() == "accelerometer" || item.tag() == "gyro") {
      for_each(model_.sites, item.take(), "site", [&](const Site& site, const std::string& suffix) {
        const auto [body, X_WS] = locate(site);
        if (body == "world") return item.leave_out("it is on nothing that moves");
        scenario.sensors.push_back({name_for(suffix),
                                    item.tag() == "gyro" ? SensorType::gyro : SensorType::accelerometer, body,
                                    X_WS.position, X_WS.orientation});
      });
    }
  }

  MjcfDocument document_;
  MjcfModel model_;
  std::map<std::string, Element> fixed_tendons_;
  std::vector<std::string> used_tendons_;
  std::vector<Element> loops_;
};

}  // namespace

Ordered read_mjcf(XmlFiles& files, const Element& root, const ImportOptions& options) {
  return MjcfReader(files, root).build(options.folder.value_or("."));
}

}  // namespace jounce::io
