// What URDF and MJCF have in common: a tree of links, each posed in its parent and joined to it by any number
// of joints. The readers fill it in, and build_scenario() turns it into bodies and joints in world
// coordinates.
#pragma once

#include <functional>

#include "../scenario/scenario_format.hpp"
#include "jounce/dynamics/mass_properties.hpp"
#include "jounce/io/import.hpp"
#include "xml.hpp"

namespace jounce::io {

/// What decides how a shape touches others, by MuJoCo's rules.
struct Finish {
  std::optional<double> friction = {};
  int dimensions = 3;  ///< 1 for no friction.
  int priority = 0;
  unsigned type = 1;
  unsigned affinity = 1;
  std::string pair_name = {};  ///< If it is in a pair that is listed.

  friend auto operator<=>(const Finish&, const Finish&) = default;
};

struct LinkShape {
  Element source;
  Ordered shape;  ///< As in a scenario, but a file has its full path.
  Pose X_LS = {};
  Finish finish = {};
  std::string name = {};
};

struct LinkJoint {
  Element source;
  /// Its point and axes are in the link's frame. Its limits and its rest count from where the link is
  /// written.
  Joint joint;
  double offset = 0;  ///< By which the link is first moved along it.
};

struct Link {
  Element source;
  std::string name;
  std::size_t parent = 0;  ///< An earlier link. The first is the world.
  Pose X_PL = {};
  bool floats = false;
  std::vector<LinkJoint> joints = {};       ///< With none it is welded to its parent, unless it floats.
  std::vector<MassProperties> masses = {};  ///< In its frame.
  std::vector<LinkShape> shapes = {};
};

/// A point, with axes, on a link.
struct Site {
  std::size_t link = 0;
  Pose X_LS = {};
};

struct LinkTree {
  std::string name;
  Vec3 gravity = Scenario().gravity;
  std::vector<Link> links{Link{{}, "world"}};
  std::vector<std::array<std::size_t, 2>> excluded = {};
  /// Of two finishes' names, with the friction between them. They touch whatever their filters say.
  std::map<std::array<std::string, 2>, double> pairs = {};
  std::vector<Coupling> couplings = {};
  bool is_clear_of_base = true;  ///< A link does not touch its parent even if that is fixed.
};

/// The name of the body that a site rides on, and its pose in the world.
using Locate = std::function<std::pair<std::string, Pose>(const Site&)>;

/// Reads each shape once.
class ShapeCache {
 public:
  const Shape& of(const LinkShape& shape);
  /// At that density, in the link's frame.
  MassProperties mass_of(const LinkShape& shape, double density);

 private:
  std::map<std::string, Shape> shapes_;
};

/// `add_rest` may add joints, springs, belts and sensors, once the links are placed. It is told their total
/// mass.
Ordered build_scenario(LinkTree tree, ShapeCache& shapes, const std::filesystem::path& folder,
                       const std::function<void(Scenario&, const Locate&, double)>& add_rest = {});

Ordered read_urdf(const Element& robot, const ImportOptions& options);
Ordered read_mjcf(XmlFiles& files, const Element& root, const ImportOptions& options);

}  // namespace jounce::io
