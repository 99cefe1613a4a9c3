#include "includes_placing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "jounce/engine/detail/joint_types.hpp"

namespace jounce::io {
namespace {

/// The same grid along the host's axes, if it lies along them and its copies keep their numbers.
std::optional<Repeat> turned_grid(const Repeat& grid, const Quat& turn) {
  Repeat turned;
  Eigen::Index last = -1;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (grid.count[axis] == 1) continue;
    const Vec3 direction = turn * Vec3::Unit(static_cast<Eigen::Index>(axis));
    Eigen::Index along = 0;
    if (direction.lpNorm<1>() - direction.cwiseAbs().maxCoeff(&along) > 1e-14 || along <= last)
      return std::nullopt;
    turned.count.at(static_cast<std::size_t>(along)) = grid.count[axis];
    turned.step[along] = (direction[along] > 0 ? 1 : -1) * grid.step[static_cast<Eigen::Index>(axis)];
    last = along;
  }
  return turned;
}

class Placer {
 public:
  Placer(const Placement& placement, double& room)
      : placement_(placement), turn_(placement.X_HP.orientation), room_(room) {}

  std::vector<std::size_t> place_all(Scenario& part) {
    std::vector<std::size_t> old_numbers;
    std::vector<Body> bodies;
    spin_wheels(part);
    for (std::size_t i = 0; i < part.bodies.size(); ++i) {
      add(std::move(part.bodies[i]), bodies);
      old_numbers.resize(bodies.size(), i);
    }
    part.bodies = std::move(bodies);
    for (auto& [name, material] : std::exchange(part.materials, {})) {
      if (!is_joined(name)) part.materials.emplace(placement_.prefix + name, std::move(material));
    }
    for (ContactPair& pair : part.contact_pairs) rename(pair.between);
    for (NamePair& pair : part.excluded_pairs) rename(pair);
    for (Load& load : part.loads) place(load);
    for (Joint& joint : part.joints) place(joint);
    for (Coupling& coupling : part.couplings) {
      add_prefix(coupling.name);
      for (std::string& joint : coupling.joints) add_prefix(joint);
    }
    for (Spring& spring : part.springs) place(spring);
    for (Belt& belt : part.belts) place(belt);
    for (Airbag& airbag : part.airbags) place(airbag);
    for (Sensor& sensor : part.sensors) place(sensor);
    for (Limit& limit : part.limits) add_prefix(limit.sensor);
    require_joins_used();
    return old_numbers;
  }

 private:
  bool is_joined(const std::string& name) {
    if (placement_.joins.empty()) return false;
    names_met_.insert(name);
    return placement_.joins.contains(name);
  }

  /// A vehicle's wheels roll with the velocity that it is given.
  void spin_wheels(Scenario& part) const {
    for (const Joint& joint : part.joints) {
      if (!joint.tyre || !joint.tyre->covered || !joint.axis) continue;
      const auto hub = std::ranges::find(part.bodies, joint.bodies[0], &Body::name);
      const auto wheel = std::ranges::find(part.bodies, joint.bodies[1], &Body::name);
      if (hub == part.bodies.end() || wheel == part.bodies.end() || hub->shape.geometry().is_empty())
        continue;
      const Vec3 axle = joint.axis->normalized();
      const double speed =
          axle.dot(joint.tyre->covered->normalized().cross(turn_.conjugate() * placement_.velocity));
      wheel->angular_velocity += speed / hub->shape.geometry().leaves().front().radius * axle;
    }
  }

  void require_joins_used() const {
    for (const auto& [name, unused] : placement_.joins) {
      if (name == "world" || names_met_.contains(name)) continue;
      throw InputError("join." + detail::escaped_key(name),
                       fmt::format("the included file has no body, group or material called {}. {}",
                                   detail::in_quotes(name),
                                   detail::suggestion(name, {names_met_.begin(), names_met_.end()})));
    }
  }

  void add_prefix(std::string& name) const {
    if (!name.empty()) name.insert(0, placement_.prefix);
  }

  /// For the name of a body, a copy, a group or a material.
  void rename(std::string& name) {
    if (name.empty()) return;
    const std::string grid = name.ends_with(']') ? name.substr(0, name.rfind('[')) : name;
    if (is_joined(name)) {
      name = placement_.joins.at(name);
    } else if (is_joined(grid)) {
      name.replace(0, grid.size(), placement_.joins.at(grid));
    } else if (name != "world") {
      add_prefix(name);
    }
  }

  void rename(NamePair& names) {
    for (std::string& name : names) rename(name);
  }

  void shift(Vec3& point) const { point = placement_.X_HP * point; }
  void shift(std::array<Vec3, 2>& points) const {
    for (Vec3& point : points) shift(point);
  }
  template <class Points>
  void shift(std::optional<Points>& points) const {
    if (points) shift(*points);
  }

  [[nodiscard]] TimeTable turned(const TimeTable& table, const Vec3& added = Vec3::Zero()) const {
    std::vector<TimeTable::Row> rows = table.rows();
    for (TimeTable::Row& row : rows) row.value = turn_ * row.value + added;
    return TimeTable(std::move(rows));
  }

  void add(Body body, std::vector<Body>& bodies) {
    if (is_joined(body.name)) return;
    add_prefix(body.name);
    rename(body.material);
    rename(body.group);
    shift(body.position);
    body.orientation = turn_ * body.orientation;
    // Beside a table of velocities, zero means that none is stated.
    const bool is_unstated = body.motion && body.motion->velocity && body.velocity.isZero(0);
    if (!body.fixed && !is_unstated) body.velocity = turn_ * body.velocity + placement_.velocity;
    body.angular_velocity = turn_ * body.angular_velocity;
    body.surface_velocity = turn_ * body.surface_velocity;
    if (body.motion) place(*body.motion);
    // A count below 1 is left for the model to refuse.
    if (body.repeat && std::ranges::min(body.repeat->count) >= 1) {
      const std::optional<Repeat> grid = turned_grid(*body.repeat, turn_);
      if (!grid) return unroll(std::move(body), bodies);
      body.repeat = grid;
    }
    bodies.push_back(std::move(body));
  }

  void unroll(Body body, std::vector<Body>& bodies) {
    const Repeat grid = *std::exchange(body.repeat, std::nullopt);
    const Eigen::Map<const Eigen::Array<std::int64_t, 3, 1>> count(grid.count.data());
    room_ -= count.cast<double>().prod();
    if (room_ < 0) {
      throw InputError("orientation",
                       fmt::format("it turns the grid of {} off the axes, and that has too many copies "
                                   "to list singly. Use fewer, or write the grid in the host.",
                                   detail::in_quotes(body.name)));
    }
    if (body.group.empty()) body.group = body.name;
    for (std::int64_t copy = 0; copy < count.prod(); ++copy) {
      const Eigen::Matrix<std::int64_t, 3, 1> cell(copy % count[0], copy / count[0] % count[1],
                                                   copy / count[0] / count[1]);
      bodies.push_back(body);
      bodies.back().name += fmt::format("[{}]", copy);
      bodies.back().position += turn_ * cell.cast<double>().cwiseProduct(grid.step);
    }
  }

  void place(Load& load) {
    rename(load.body);
    shift(load.point);
    if (load.axes == Axes::body) return;
    load.force = turned(load.force);
    load.torque = turned(load.torque);
  }

  void place(Motion& motion) const {
    if (motion.acceleration) motion.acceleration = turned(*motion.acceleration);
    if (motion.velocity) motion.velocity = turned(*motion.velocity, placement_.velocity);
    if (motion.angular_velocity) motion.angular_velocity = turned(*motion.angular_velocity);
  }

  void place(Joint& joint) {
    add_prefix(joint.name);
    rename(joint.bodies);
    shift(joint.point);
    shift(joint.second_point);
    // The default axes would not turn with the part.
    const bool is_posed = !joint.start.position.empty() || !joint.start.velocity.empty();
    if (joint.type == JointType::ball && is_posed && !joint.cone)
      joint.axis = joint.axis.value_or(Vec3::UnitZ());
    if (joint.type == JointType::planar || (joint.type == JointType::ball && is_posed))
      joint.second_axis = joint.second_axis.value_or(detail::joint_axes(joint).col(0));
    for (std::optional<Vec3>* axis : {&joint.axis, &joint.second_axis}) {
      if (*axis) *axis = turn_ * **axis;
    }
    if (joint.tyre && joint.tyre->covered) joint.tyre->covered = turn_ * *joint.tyre->covered;
  }

  void place(Spring& spring) {
    add_prefix(spring.name);
    rename(spring.bodies);
    shift(spring.points);
  }

  void place(Belt& belt) {
    add_prefix(belt.name);
    for (std::string& body : belt.bodies) rename(body);
    for (std::string& body : belt.wraps) rename(body);
    for (Vec3& point : belt.points) shift(point);
  }

  void place(Airbag& airbag) {
    add_prefix(airbag.name);
    rename(airbag.body);
    shift(airbag.point);
    airbag.direction = turn_ * airbag.direction;
  }

  void place(Sensor& sensor) {
    for (std::string* name : {&sensor.name, &sensor.joint, &sensor.belt, &sensor.airbag}) add_prefix(*name);
    if (sensor.occupant.empty() && !sensor.mount.empty() && sensor.mount != "vehicle") {
      sensor.occupant = placement_.prefix.substr(0, placement_.prefix.find_last_not_of('_') + 1);
    } else {
      add_prefix(sensor.occupant);
    }
    rename(sensor.body);
    rename(sensor.from);
    rename(sensor.bodies);
    shift(sensor.point);
    shift(sensor.points);
    if (sensor.orientation) sensor.orientation = turn_ * *sensor.orientation;
  }

  const Placement& placement_;
  Quat turn_;
  double& room_;
  std::set<std::string> names_met_;
};

}  // namespace

std::vector<std::size_t> place_part(Scenario& part, const Placement& placement, double& room) {
  return Placer(placement, room).place_all(part);
}

}  // namespace jounce::io
