// Checks the scenario's sensors, and finds what each is mounted on.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "../model/model_data.hpp"

namespace jounce::detail {
namespace {

constexpr std::size_t most_sensors = 10'000;

using ElementsByName = std::map<std::string_view, Index>;

template <class Element>
ElementsByName elements_by_name(const std::vector<Element>& mechanism) {
  ElementsByName found;
  for (Index i = 0; i < mechanism.size(); ++i) {
    if (!mechanism[i].name.empty()) found.emplace(mechanism[i].name, i);
  }
  return found;
}

class Installer {
 public:
  Installer(const ModelData& model, const Sensor& sensor, const ElementsByName& belts)
      : model_(model), sensor_(sensor), belts_(belts) {}

  [[nodiscard]] Instrument install() const {
    Instrument out;
    out.type = sensor_.type;
    out.permanent = sensor_.permanent;
    if (sensor_.type == SensorType::distance) {
      out.mount = end_of_distance(0);
      out.other = end_of_distance(1);
    } else if (sensor_.type == SensorType::belt_force) {
      install_on_belt(out);
    } else if (sensor_.type == SensorType::airbag_pressure) {
      out.element = element_named(elements_by_name(model_.scenario.airbags), sensor_.airbag, "airbag");
    } else if (sensor_.type == SensorType::joint_position) {
      out.element = joint_named(model_, sensor_.joint, "joint");
      if (model_.mechanism.joints[out.element].kind.free == 0)
        throw InputError("joint",
                         "it leaves no motion free, so its position stays 0. Name a joint that moves.");
    } else if (sensor_.type == SensorType::joint_load) {
      out.element = joint_named(model_, sensor_.joint, "joint");
      const Joint& joint = model_.scenario.joints[out.element];
      out.other = mount_at(body_or_world(joint.bodies[1], "joint"), joint.second_point.value_or(joint.point),
                           "joint");
      out.mount = sensor_.point ? mount_at(out.other.body, sensor_.point, "point") : out.other;
    } else {
      out.mount = mount_at(one_body(sensor_.body, "body"), sensor_.point, "point");
    }
    if (sensor_.type == SensorType::load_cell) install_load_cell(out);
    if (sensor_.orientation) out.axes = starting_axes(out.mount.body).conjugate() * stated_axes();
    if (sensor_.mount == "neck" || sensor_.mount.ends_with("_femur")) require_axial_z();
    return out;
  }

 private:
  /// So that tension reads positive, as in a test.
  void require_axial_z() const {
    if (sensor_.type == SensorType::load_cell)
      throw InputError("mount", "a load cell feels only contacts. Use a 'joint_load' for a neck or a femur.");
    if (sensor_.type != SensorType::joint_load) return;
    const Joint& joint = model_.scenario.joints[joint_named(model_, sensor_.joint, "joint")];
    const auto centre = [&](std::size_t side) {
      const Index body = body_or_world(joint.bodies[side], "joint");
      return body == no_index ? Vec3(joint.point - model_.origin)
                              : Vec3(RigidState(model_.start.data(), body).position());
    };
    if (sensor_.orientation &&
        (stated_axes() * Vec3::UnitZ()).dot((centre(0) - centre(1)).normalized()) > 0.5)
      return;
    throw InputError(
        "orientation",
        fmt::format("a sensor on a {} needs an 'orientation' whose z points from {} to {}, with x "
                    "forward on a neck. For an upright neck that faces +x, write [0, 1, 0, 0].",
                    sensor_.mount, in_quotes(joint.bodies[1]), in_quotes(joint.bodies[0])));
  }

  [[nodiscard]] Index one_body(const std::string& name, const std::string& key) const {
    if (const Index body = model_.names.body_called(name, key); body != no_index) return body;
    throw InputError(key, fmt::format("{} is not the name of one body. Give each body a sensor of its own; a "
                                      "copy from 'repeat' goes by a name such as 'box[0]'.",
                                      in_quotes(name)));
  }

  [[nodiscard]] Index body_or_world(const std::string& name, const std::string& key) const {
    return model_.names.means_world(name) ? no_index : one_body(name, key);
  }

  [[nodiscard]] Quat starting_axes(Index body) const {
    return body == no_index ? Quat::Identity() : Quat(RigidState(model_.start.data(), body).orientation());
  }

  [[nodiscard]] Quat stated_axes() const {
    const double length = sensor_.orientation->norm();
    if (std::abs(length - 1) <= 0.01) return sensor_.orientation->normalized();
    throw InputError(
        "orientation",
        fmt::format("this quaternion has length {:g}. Write one of length 1 as [w, x, y, z].", length));
  }

  [[nodiscard]] Mount mount_at(Index body, const std::optional<Vec3>& point, const std::string& key) const {
    if (!point && body == no_index) throw InputError(key, "the world has no centre of mass. Give the point.");
    if (!point) return {body};
    if (!(point->norm() <= 1e30))
      throw InputError(key, "a number is not finite, or is beyond 1e30. Write it in metres.");
    const Vec3 centre =
        body == no_index ? Vec3::Zero() : Vec3(RigidState(model_.start.data(), body).position());
    return {body, starting_axes(body).conjugate() * (*point - model_.origin - centre)};
  }

  [[nodiscard]] Mount end_of_distance(std::size_t end) const {
    return mount_at(body_or_world(sensor_.bodies[end], fmt::format("bodies.{}", end)),
                    sensor_.points ? std::optional((*sensor_.points)[end]) : std::nullopt, "points");
  }

  static Index element_named(const ElementsByName& mechanism, const std::string& name, const char* key) {
    if (const auto found = mechanism.find(name); found != mechanism.end()) return found->second;
    std::vector<std::string_view> known;
    for (const auto& [other, index] : mechanism) known.push_back(other);
    throw InputError(key, fmt::format("no {} is called {}. {}", key, in_quotes(name),
                                      known.empty() ? "Give it that 'name'." : suggestion(name, known)));
  }

  void install_on_belt(Instrument& out) const {
    out.element = element_named(belts_, sensor_.belt, "belt");
    if (!sensor_.segment) return;
    const std::size_t count = model_.scenario.belts[out.element].points.size() - 1;
    if (*sensor_.segment < 0 || std::cmp_greater_equal(*sensor_.segment, count)) {
      throw InputError("segment", fmt::format("found {}. Write a number from 0 to {}, or leave it out.",
                                              *sensor_.segment, count - 1));
    }
    out.segment = static_cast<Index>(*sensor_.segment);
  }

  void install_load_cell(Instrument& out) const {
    const Index body = out.holder = out.mount.body;
    for (Index other = 0; model_.collider_of[out.holder] == no_index; ++other) {
      if (model_.collider_of[other] != no_index &&
          std::ranges::count(model_.collider(other).leaf_bodies, body) > 0)
        out.holder = other;
    }
    out.from = {{0, model_.body_count()}};
    if (sensor_.from.empty()) return;
    out.from = model_.names.select(sensor_.from, "from").runs;
    std::ranges::sort(out.from, {}, &Selection::Run::first);
    if (std::ranges::all_of(out.from,
                            [&](const Selection::Run& run) { return run.first == body && run.count == 1; })) {
      throw InputError("from", fmt::format("{} stands for no other body. Name what presses on {}.",
                                           in_quotes(sensor_.from), in_quotes(sensor_.body)));
    }
  }

  const ModelData& model_;
  const Sensor& sensor_;
  const ElementsByName& belts_;
};

}  // namespace

void add_sensors(ModelData& model) {
  if (model.scenario.sensors.size() > most_sensors) {
    throw InputError(
        "sensors",
        fmt::format("there are {}, and the limit is {}. Take the motion of many bodies from the frames.",
                    model.scenario.sensors.size(), most_sensors));
  }
  const ElementsByName belts = elements_by_name(model.scenario.belts);
  for (const Sensor& sensor : model.scenario.sensors) {
    const Index index = count_of(model.sensors.instruments);
    within(fmt::format("sensors.{}", index), [&] {
      if (sensor.name.empty() || sensor.name == "." ||
          sensor.name.find_first_of("/\0", 0, 2) != std::string::npos) {
        throw InputError("name", fmt::format("found {}, which cannot name a group in the trajectory. Write a "
                                             "name {}.",
                                             in_quotes(sensor.name),
                                             sensor.name.find('/') == std::string::npos ? "such as 'head'"
                                                                                        : "without '/'"));
      }
      if (!model.sensors.by_name.emplace(sensor.name, index).second) {
        throw InputError("name", fmt::format("another sensor is called {} too. Give each a name of its own.",
                                             in_quotes(sensor.name)));
      }
      model.sensors.instruments.push_back(Installer(model, sensor, belts).install());
    });
  }
}

Index sensor_named(const ModelData& model, std::string_view name) {
  const auto found = model.sensors.by_name.find(name);
  if (found != model.sensors.by_name.end()) return found->second;
  std::vector<std::string_view> known;
  known.reserve(model.scenario.sensors.size());
  for (const Sensor& sensor : model.scenario.sensors) known.emplace_back(sensor.name);
  throw InputError(fmt::format("no sensor is called {}. {}", in_quotes(name), suggestion(name, known)));
}

std::vector<SensorComponent> components_of(const ModelData& model, const Instrument& instrument) {
  const SensorType type = instrument.type;
  const auto axes = [](const char* unit) {
    return std::vector<SensorComponent>{{"x", unit}, {"y", unit}, {"z", unit}};
  };
  if (type == SensorType::accelerometer) return axes("m/s2");
  if (type == SensorType::gyro) return axes("rad/s");
  if (type == SensorType::belt_force) return {{"tension", "N"}};
  if (type == SensorType::airbag_pressure) return {{"pressure", "Pa"}};
  if (type == SensorType::distance) return {{"distance", "m"}};
  if (type == SensorType::joint_position)
    return {{"position", model.mechanism.joints[instrument.element].kind.is_length(0) ? "m" : "rad"}};
  if (type == SensorType::crush) return {{"crush", "m"}};
  return {{"fx", "N"}, {"fy", "N"}, {"fz", "N"}, {"mx", "N m"}, {"my", "N m"}, {"mz", "N m"}};
}

}  // namespace jounce::detail
