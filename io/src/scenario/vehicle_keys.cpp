// Turns a `vehicle` into ordinary bodies and joints: at each corner a strut, a hub with the tyre's
// shape, and a wheel that spins on it. The vehicle faces +x, and stands on z = 0 with its weight on the
// wheels.
#include <fmt/format.h>

#include <algorithm>

#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/detail/point_inertia.hpp"
#include "jounce/core/detail/text.hpp"
#include "scenario_format.hpp"

namespace jounce::io {
namespace {

using jounce::detail::square;

constexpr double earth_gravity = 9.81;
constexpr double bump_stop = 100;  ///< Its stiffness, over the spring's.
/// A suspension that is driven onto its stop bends, and gives little back.
constexpr double bump_restitution = 0.1;
/// The steering is a servo of this frequency [rad/s], so that a ramp in its table needs no impulse.
constexpr double steering_frequency = 300;
constexpr std::array<std::string_view, 3> driven_names{"front", "rear", "all"};
constexpr std::array<const char*, 4> corner_names{"front_left", "front_right", "rear_left", "rear_right"};

double amount(const Node& node, const char* key, std::optional<double> otherwise = {},
              bool may_be_zero = false) {
  if (otherwise && !node.find(key)) return *otherwise;
  const Node value = node.at(key, "1");
  if (!(value.number() < 1e30 && (value.number() > 0 || (may_be_zero && value.number() == 0))))
    value.expected(may_be_zero ? "0 or a positive number in SI units" : "a positive number in SI units");
  return value.number();
}

template <class Map>
ScalarTable mapped(const ScalarTable& table, const Map& map) {
  std::vector<ScalarTable::Row> rows = table.rows();
  for (ScalarTable::Row& row : rows) row.value = map(row.value);
  return ScalarTable(std::move(rows));
}

class VehicleBuilder {
 public:
  VehicleBuilder(const Node& node, const NamedFiles& files, Scenario& scenario)
      : node_(node), files_(files), scenario_(scenario), whole_(named_body()) {
    read_layout();
    read_tyres(node.at("tyres", R"({"radius": 0.33, "width": 0.22})"));
    read_controls();
  }

  void build() {
    for (std::size_t corner = 0; corner < corner_names.size(); ++corner) add_corner(corner);
    take_wheels_from_body();
  }

 private:
  [[nodiscard]] Body named_body() const {
    const Node name = node_.at("body", R"("body")");
    const auto body = std::ranges::find(scenario_.bodies, name.text(), &Body::name);
    if (body == scenario_.bodies.end() || !body->mass || !body->inertia || body->fixed || body->motion ||
        body->repeat || !body->orientation.isApprox(Quat::Identity()))
      name.expected(
          "a free body of this file, with the whole vehicle's 'mass' and 'inertia', and no 'orientation'. "
          "To turn the vehicle, include this file with one");
    return *body;
  }

  void require_to_fit(const Node& node, const char* key) const {
    const double gyration = std::sqrt(whole_.inertia->trace() / *whole_.mass);
    if (amount(node, key) > 20 * gyration)
      node.at(key, "").expected("a length in metres that suits the body's 'inertia'");
  }

  void read_layout() {
    centre_ = whole_.position + whole_.center_of_mass.value_or(Vec3::Zero());
    wheelbase_ = amount(node_, "wheelbase");
    front_ = node_.at("front_axle", "-0.95").number();
    track_ = amount(node_, "track");
    require_to_fit(node_, "wheelbase");
    require_to_fit(node_, "track");
    if (!(centre_.x() < front_ && centre_.x() > front_ - wheelbase_ &&
          std::abs(centre_.y() - whole_.position.y()) < track_ / 2))
      throw InputError(node_.key(),
                       "the body's centre of mass is not between the wheels. Check 'front_axle', "
                       "'wheelbase' and the body's 'center_of_mass'.");
  }

  void read_tyres(const Node& tyres) {
    // The defaults suit any size of vehicle, since they follow the weight on a wheel.
    const double weight = *whole_.mass * earth_gravity / 4;
    radius_ = amount(tyres, "radius");
    width_ = amount(tyres, "width");
    require_to_fit(tyres, "radius");
    require_to_fit(tyres, "width");
    wheel_mass_ = amount(tyres, "mass", *whole_.mass / 40);
    rolling_resistance_ = amount(tyres, "rolling_resistance", 0.012, true);
    const double stiffness = amount(tyres, "stiffness", weight / (0.055 * radius_));
    tyre_ = read_tyre(tyres, {16 * weight, 22 * weight, 1, 0.18 * radius_, 200 * stiffness, Vec3::UnitZ()},
                      {"radius", "width", "mass", "stiffness", "rolling_resistance"});
    ContactProperties& contact = scenario_.materials["tyre"].contact;
    contact.stiffness = stiffness;
    if (!contact.restitution)
      contact.damping = contact.damping.value_or(0.3 * std::sqrt(stiffness * wheel_mass_));
    contact.equilibrium = true;
  }

  void read_controls() {
    const auto table = [&](const char* key, Dimension dimension) -> std::optional<ScalarTable> {
      const std::optional<Node> found = node_.find(key);
      return found ? std::optional(read_scalar_table(*found, files_, {key, dimension})) : std::nullopt;
    };
    steering_ = table("steering", Dimension::angle);
    if (const auto degrees = table("steering_degrees", Dimension::angle)) {
      if (node_.at("steering_degrees", "").json().is_string())
        throw InputError(node_.key() + ".steering_degrees",
                         "a file gives its own unit. Name it as 'steering', and write (deg) in its header.");
      if (steering_)
        throw InputError(node_.key() + ".steering_degrees", "'steering' is given too. Remove one of them.");
      steering_ = mapped(*degrees, [](double angle) { return angle * jounce::detail::pi / 180; });
    }
    if (steering_ &&
        !std::ranges::all_of(steering_->rows(), [](const auto& row) { return std::abs(row.value) < 1; }))
      throw InputError(node_.key(),
                       "it steers by 57 degrees or more. Give the angle of the road wheels, in radians "
                       "as 'steering' or in degrees as 'steering_degrees'.");
    brake_ = table("brake", Dimension::acceleration);
    if (brake_ && std::ranges::any_of(brake_->rows(), [](const auto& row) { return row.value < 0; }))
      node_.at("brake", "").expected("a deceleration of 0 or more, in m/s^2");
    drive_ = table("drive", Dimension::acceleration);
    brake_balance_ = amount(node_, "brake_balance", 0.75, true);
    if (brake_balance_ > 1) node_.at("brake_balance", "").expected("the front axle's share, from 0 to 1");
    node_.read("driven", driven_, [](const Node& name) { return name.choice(driven_names); });
  }

  [[nodiscard]] Vec3 place_of(std::size_t corner) const {
    return {corner < 2 ? front_ : front_ - wheelbase_,
            whole_.position.y() + (corner % 2 == 0 ? track_ : -track_) / 2, radius_};
  }

  /// Of the whole weight, at rest.
  [[nodiscard]] double share_on(std::size_t corner) const {
    const Vec3 away = (place_of(corner) - centre_).cwiseAbs();
    return (1 - away.x() / wheelbase_) * (1 - away.y() / track_);
  }

  /// Of a hub or a wheel, about the axle and across it.
  [[nodiscard]] Vec3 own_moments() const { return wheel_mass_ / 2 * square(radius_) * Vec3(0.3, 0.3, 0.55); }

  void add_corner(std::size_t corner) {
    const std::string name = corner_names.at(corner);
    const Vec3 place = place_of(corner);
    Body hub{name + "_tyre", Shape::cylinder(radius_, width_)};
    hub.mass = wheel_mass_ / 2;
    hub.inertia = own_moments().asDiagonal();
    hub.position = place;
    hub.orientation = Quat(1, -1, 0, 0).normalized();
    hub.velocity = whole_.velocity + whole_.angular_velocity.cross(place - centre_);
    hub.angular_velocity = whole_.angular_velocity;
    Body wheel = hub;
    wheel.name = name + "_wheel";
    wheel.shape = no_shape();
    wheel.angular_velocity.y() = hub.velocity.x() / radius_;
    hub.material = "tyre";
    hub.group = "tyres";
    Joint strut = strut_of(corner, hub);
    if (steering_ && corner < 2) steer(corner, strut);
    scenario_.joints.push_back(std::move(strut));
    add_axle(corner, {JointType::hinge, {hub.name, wheel.name}, place, Vec3::UnitY(), wheel.name});
    scenario_.bodies.insert(scenario_.bodies.end(), {hub, wheel});
  }

  [[nodiscard]] Joint strut_of(std::size_t corner, const Body& hub) const {
    const Json none = Json::object();
    const Node keys = node_.find("suspension").value_or(Node(none));
    keys.allow({"stiffness", "damping", "travel"});
    const double sprung = share_on(corner) * *whole_.mass - wheel_mass_;
    if (!(sprung > 0))
      throw InputError(node_.key() + ".tyres.mass",
                       "a wheel is heavier than its share of the vehicle. Write its mass in kg.");
    Joint strut{JointType::slider,
                {whole_.name, hub.name},
                hub.position,
                Vec3::UnitZ(),
                std::string(corner_names.at(corner)) + "_strut"};
    strut.stiffness = amount(keys, "stiffness", sprung * square(2 * jounce::detail::pi * 1.5));
    strut.damping = amount(keys, "damping", 0.7 * std::sqrt(strut.stiffness * sprung), true);
    strut.rest = -sprung * earth_gravity / strut.stiffness;
    const double travel = amount(keys, "travel", 0.3 * radius_);
    strut.limits = {-travel, travel};
    strut.limit_stiffness = bump_stop * strut.stiffness;
    strut.restitution = bump_restitution;
    return strut;
  }

  /// The hub turns about its strut, and a rod from below takes over the spring.
  void steer(std::size_t corner, Joint& strut) {
    // Ackermann's geometry: both wheels aim square to one centre.
    const double aside = (corner == 0 ? track_ : -track_) / 2 / wheelbase_;
    const double inertia = 2 * own_moments().x();
    Joint kingpin{JointType::cylindrical, strut.bodies, strut.point, strut.axis,
                  std::string(corner_names.at(corner)) + "_steering"};
    kingpin.motor = {.position = mapped(*steering_,
                                        [&](double angle) {
                                          return std::atan2(std::tan(angle), 1 - aside * std::tan(angle));
                                        }),
                     .stiffness = inertia * square(steering_frequency),
                     .damping = inertia * steering_frequency};
    scenario_.joints.push_back(std::move(kingpin));
    strut.type = JointType::distance;
    strut.axis.reset();
    strut.second_point = strut.point;
    strut.point.z() -= radius_ + 2 * strut.limits->back();
  }

  void add_axle(std::size_t corner, Joint axle) {
    axle.tyre = tyre_;
    // The torque for each m/s^2 also slows the wheels themselves.
    const double torque = *whole_.mass * radius_ + 4 * own_moments().z() / radius_;
    const double braking = torque * (corner < 2 ? brake_balance_ : 1 - brake_balance_) / 2;
    const double rolling = rolling_resistance_ * share_on(corner) * *whole_.mass * earth_gravity * radius_;
    const ScalarTable pedal = brake_.value_or(ScalarTable());
    axle.brake = mapped(pedal, [&](double wanted) { return braking * wanted + rolling; });
    if (const std::optional<Node> jammed = node_.find("wheel_brakes")) {
      jammed->allow({corner_names.begin(), corner_names.end()});
      jammed->read(corner_names.at(corner), axle.brake, [&](const Node& table) {
        return read_scalar_table(table, files_, {"brake", Dimension::moment});
      });
    }
    if (drive_ && (driven_ == 2 || driven_ == corner / 2))
      axle.motor = {
          .effort = mapped(*drive_, [&](double wanted) { return torque * wanted / (driven_ == 2 ? 4 : 2); })};
    scenario_.joints.push_back(std::move(axle));
  }

  /// The stated mass, centre and inertia are those of the whole vehicle, as it is weighed.
  void take_wheels_from_body() {
    Body& body = *std::ranges::find(scenario_.bodies, whole_.name, &Body::name);
    const Vec3 own = 2 * own_moments();
    Vec3 moment = Vec3::Zero();
    for (std::size_t corner = 0; corner < corner_names.size(); ++corner) {
      moment += wheel_mass_ * (place_of(corner) - centre_);
      *body.inertia -= wheel_mass_ * jounce::detail::point_inertia(place_of(corner) - centre_) +
                       Mat3(Vec3(own.x(), own.z(), own.x()).asDiagonal());
    }
    *body.mass -= 4 * wheel_mass_;
    const Vec3 shift = -moment / *body.mass;
    *body.inertia -= *body.mass * jounce::detail::point_inertia(shift);
    body.center_of_mass = centre_ + shift - body.position;
    body.velocity += body.angular_velocity.cross(shift);
  }

  const Node& node_;
  const NamedFiles& files_;
  Scenario& scenario_;
  Body whole_;
  Vec3 centre_ = Vec3::Zero();
  double wheelbase_ = 0;
  double front_ = 0;
  double track_ = 0;
  double radius_ = 0;
  double width_ = 0;
  double wheel_mass_ = 0;  ///< With its hub.
  double rolling_resistance_ = 0;
  Tyre tyre_;
  std::optional<ScalarTable> steering_;
  std::optional<ScalarTable> brake_;
  std::optional<ScalarTable> drive_;
  double brake_balance_ = 0;
  std::size_t driven_ = 0;
};

}  // namespace

void read_vehicle(const Node& node, const NamedFiles& files, Scenario& scenario) {
  node.allow({"body", "front_axle", "wheelbase", "track", "tyres", "suspension", "steering",
              "steering_degrees", "brake", "brake_balance", "wheel_brakes", "drive", "driven"});
  VehicleBuilder(node, files, scenario).build();
}

}  // namespace jounce::io
