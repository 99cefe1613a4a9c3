// A scene as the user describes it. The fields are the keys of docs/reference/scenario.md, in SI units.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "jounce/collision/shape.hpp"
#include "jounce/contact/properties.hpp"
#include "jounce/dynamics/time_table.hpp"
#include "jounce/engine/links.hpp"
#include "jounce/engine/sensors.hpp"

namespace jounce {

using collision::Shape;

/// Copies of a body on a grid in world axes, named `name[0]`, `name[1]`, ..., x fastest.
struct Repeat {
  std::array<std::int64_t, 3> count{1, 1, 1};
  Vec3 step = Vec3::Zero();
};

/// For a body that touches nothing. It is not for collision queries.
Shape no_shape();

struct Body {
  std::string name;
  Shape shape = no_shape();
  bool fixed = false;
  std::string material = {};
  std::string group = {};  ///< A name that `contact_pairs` and `excluded_pairs` can use for many bodies.
  std::optional<double> mass = {};
  std::optional<double> density = {};
  Vec3 position = Vec3::Zero();  ///< Of the body's frame.
  Quat orientation = Quat::Identity();
  Vec3 velocity = Vec3::Zero();             ///< Of the centre of mass, in world axes.
  Vec3 angular_velocity = Vec3::Zero();     ///< In world axes.
  std::optional<Vec3> center_of_mass = {};  ///< In the body's frame.
  std::optional<Mat3> inertia = {};         ///< About the centre of mass, in the body's axes.
  std::optional<Repeat> repeat = {};
  std::optional<Motion> motion = {};
  /// What friction takes the surface to move at, as on a conveyor. In world axes at time 0; it turns with the
  /// body.
  Vec3 surface_velocity = Vec3::Zero();
};

/// Two names, each of a body, a group or a material.
using NamePair = std::array<std::string, 2>;

struct ContactPair {
  NamePair between;
  ContactProperties contact = {};
};

enum class Axes : std::uint8_t { world, body };

/// A force and a torque on each body that `body` names.
struct Load {
  std::string body;
  TimeTable force = {};
  TimeTable torque = {};
  /// Where the force acts, in world coordinates on the body as written. By default the centre
  /// of mass.
  std::optional<Vec3> point = {};
  Axes axes = Axes::world;
};

/// A bound on one of a sensor's criteria, which `jounce analyze` judges.
struct Limit {
  std::string sensor;
  std::string criterion;
  std::optional<double> min = {};
  std::optional<double> max = {};
  std::optional<double> cfc = {};  ///< The filter class; 0 for none.
};

enum class Method : std::uint8_t { rk4, dopri5 };
enum class Accuracy : std::uint8_t { fast, standard, precise };

struct Integrator {
  Method method = Method::rk4;
  Accuracy accuracy = Accuracy::standard;
  std::optional<double> dt = {};      ///< By default the engine picks each step.
  std::optional<double> max_dt = {};  ///< The longest that it may pick.
  bool sleep = false;
  /// The scene's stated stiffness is for the bodies that need the most, and those that lie apart from them
  /// get less, as with an automatic one.
  bool local_stiffness = false;
};

struct Output {
  double rate = 100;  ///< Frames a second.
  double sensor_rate = 20000;
  bool contacts = false;  ///< Whether every contact point is stored.
};

struct Scenario {
  std::string name = {};
  double duration = 1;
  Vec3 gravity{0, 0, -9.81};
  Integrator integrator = {};
  Output output = {};
  std::map<std::string, Material> materials = {};
  ContactProperties contact = {};
  std::vector<ContactPair> contact_pairs = {};
  std::vector<NamePair> excluded_pairs = {};
  std::vector<Body> bodies = {};
  std::vector<Load> loads = {};
  std::vector<Joint> joints = {};
  std::vector<Spring> springs = {};
  std::vector<Belt> belts = {};
  std::vector<Sensor> sensors = {};
  std::vector<Limit> limits = {};
  std::vector<Coupling> couplings = {};
  /// The names of the files that its tables came from, which no export of its run may replace. Not a key.
  std::vector<std::string> table_files = {};
  std::vector<Airbag> airbags = {};
  /// From reading it, such as what an imported model has that jounce has not. Not a key.
  std::vector<std::string> warnings = {};
};

}  // namespace jounce
