#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "../channels/file_set.hpp"
#include "../tables/text_cells.hpp"
#include "jounce/core/detail/text.hpp"
#include "lumps.hpp"

namespace jounce::io {
namespace {

namespace fs = std::filesystem;
using jounce::detail::in_quotes;

Pose origin_of(const Element& owner) {
  const Element origin = owner.child("origin");
  const Vec3 angles = origin.vector("rpy");
  const auto about = [&](int axis) { return Quat(Eigen::AngleAxisd(angles[axis], Vec3::Unit(axis))); };
  return {origin.vector("xyz"), about(2) * about(1) * about(0)};
}

MassProperties inertial_of(const Element& inertial) {
  const Element mass = inertial.required_child("mass");
  if (mass.number("value", 0) < 0) mass.refuse("it is negative. Write the mass in kg.");
  const Element inertia = inertial.child("inertia");
  const auto moment = [&](const char* name) { return inertia.number(name, 0); };
  const Mat3 tensor{{moment("ixx"), moment("ixy"), moment("ixz")},
                    {moment("ixy"), moment("iyy"), moment("iyz")},
                    {moment("ixz"), moment("iyz"), moment("izz")}};
  return moved({mass.number("value", 0), Vec3::Zero(), tensor}, origin_of(inertial));
}

/// A package is looked for in the given folders, and then as the model's folder or one above it, or beside
/// those.
fs::path mesh_path(const Element& mesh, const ImportOptions& options) {
  const std::string name = mesh.required_text("filename");
  const std::size_t scheme = name.find("://");
  const fs::path path = scheme == std::string::npos ? name : name.substr(scheme + 3);
  std::vector<fs::path> places;
  places.reserve(options.packages.size());
  for (const fs::path& root : options.packages) places.push_back(fs::absolute(root) / path);
  const char* listed = std::getenv("ROS_PACKAGE_PATH");
  for (const std::string_view root : split_at(listed != nullptr ? listed : "", ':')) {
    if (!root.empty()) places.push_back(fs::path(root) / path);
  }
  const bool has_package = scheme != std::string::npos && !name.starts_with("file:") && !path.empty();
  for (fs::path folder = fs::absolute(mesh.file()).lexically_normal(); folder.has_relative_path();) {
    folder = folder.parent_path();
    places.push_back(folder / path);
    if (!has_package) break;
    places.push_back(folder / path.lexically_relative(*path.begin()));
  }
  for (const fs::path& place : places) {
    if (std::error_code unknown; fs::is_regular_file(place, unknown)) return place.lexically_normal();
  }
  mesh.refuse(fmt::format(
      "the collision mesh {} is not there. {}", in_quotes(name),
      has_package ? "Give the folder that holds its package with --packages, or in ROS_PACKAGE_PATH."
                  : "Put it there, from the model's folder."));
}

/// ROS takes a COLLADA file's axes as they are, whichever it says is up.
Quat undo_up_axis(const fs::path& file) {
  pugi::xml_document collada;
  if (extension_of(file) != ".dae" || !collada.load_file(file.c_str())) return Quat::Identity();
  const std::string_view up = collada.document_element().child("asset").child_value("up_axis");
  if (up.find("Z_UP") != std::string_view::npos) return Quat::Identity();
  const Quat to_y_up = Quat(1, -1, 0, 0).normalized();
  return up.find("X_UP") != std::string_view::npos ? Quat(1, 0, 0, -1).normalized() * to_y_up : to_y_up;
}

std::optional<LinkShape> shape_of(const Element& collision, const ImportOptions& options) {
  const std::vector<Element> forms = collision.required_child("geometry").children();
  if (forms.empty()) return {};
  const Element& form = forms.front();
  const std::string_view type = form.tag().substr(form.tag().find(':') + 1);
  LinkShape out{form, {{"type", type}}, origin_of(collision)};
  if (type == "box") {
    out.shape["size"] = form.exactly("size", 3);
  } else if (type == "sphere" || type == "cylinder" || type == "capsule") {
    out.shape["radius"] = form.exactly("radius", 1)[0];
    if (type != "sphere") out.shape["length"] = form.exactly("length", 1)[0];
  } else if (type == "ellipsoid") {
    for (const char* axis : {"a", "b", "c"}) out.shape["size"].push_back(2 * form.exactly(axis, 1)[0]);
  } else if (type == "mesh") {
    const fs::path file = mesh_path(form, options);
    const Quat turn = undo_up_axis(file);
    const Mat3 axes = turn.toRotationMatrix();
    const std::vector<double> factors = form.numbers("scale");
    const Vec3 scale = factors.size() == 1 ? Vec3::Constant(factors[0]) : form.vector("scale", Vec3::Ones());
    out.shape["file"] = file.string();
    out.shape["scale"] = scale.isConstant(scale.x(), 0)
                             ? Ordered(scale.x())
                             : list(Vec3(axes.cwiseAbs().array().round().matrix().transpose() * scale));
    out.X_LS.orientation *= turn;
  } else {
    return {};
  }
  form.take();
  if (out.shape.value("radius", 1.0) != 0 &&
      std::ranges::count(out.shape.value("size", std::vector<double>()), 0) == 0)
    return out;
  form.leave_out("it has no size");
  return {};
}

class UrdfReader {
 public:
  UrdfReader(const Element& robot, const ImportOptions& options) : options_(options) {
    tree_.name = robot.text("name");
    for (const Element& child : robot.children()) {
      if (child.tag().starts_with("xacro:"))
        child.refuse("this is a macro. Expand the file with xacro first.");
    }
    for (const Element& link : robot.children("link")) {
      if (!links_.emplace(link.required_text("name"), link).second)
        link.refuse("another link has this name. Rename one.");
    }
    for (const Element& joint : robot.children("joint")) add_edge(joint);
    for (const Element& link : robot.children("link")) {
      if (!has_parent_.contains(link.text("name"))) add_tree(link.text("name"));
    }
    if (links_.contains("world") && !numbers_.contains("world") && !has_parent_.contains("world"))
      add_tree("world");
    for (const auto& [name, link] : links_) {
      if (!numbers_.contains(name))
        link.refuse(
            "its joints make a loop, which URDF cannot hold. Remove one, and add it to the scenario.");
    }
    for (const Coupling& coupling : tree_.couplings) {
      if (!single_joints_.contains(coupling.joints[0]))
        single_joints_.at(coupling.joints[1])
            .refuse(fmt::format("it mimics {}, but no hinge or slider has that name. Mend the name.",
                                in_quotes(coupling.joints[0])));
    }
  }

  LinkTree take() && { return std::move(tree_); }

 private:
  void add_edge(const Element& joint) {
    const auto end = [&](const char* tag) {
      std::string name = joint.required_child(tag).required_text("link");
      // Many files hang from a world that they do not list.
      if (name == "world" && std::string_view(tag) == "parent") links_.try_emplace(name);
      if (!links_.contains(name))
        joint.refuse(fmt::format("there is no link {}. Add it, or mend the name.", in_quotes(name)));
      return name;
    };
    const std::string child = end("child");
    if (!has_parent_.insert(child).second)
      joint.refuse(fmt::format("{} is the child of another joint too. Remove one.", in_quotes(child)));
    edges_.emplace(end("parent"), std::pair(joint, child));
    if (!joint_names_.insert(joint.required_text("name")).second)
      joint.refuse("another joint has this name. Rename one.");
  }

  void add_tree(const std::string& root) {
    const std::size_t first = tree_.links.size();
    add_link(root, 0).floats = options_.floating;
    for (std::size_t index = first; index < tree_.links.size(); ++index) {
      const auto [begin, end] = edges_.equal_range(tree_.links[index].source.text("name", "world"));
      for (auto edge = begin; edge != end; ++edge)
        read_joint(edge->second.first, add_link(edge->second.second, index));
    }
  }

  Link& add_link(const std::string& name, std::size_t parent) {
    const Element& element = links_.at(name);
    numbers_[name] = tree_.links.size();
    Link& link = tree_.links.emplace_back(Link{element, name == "world" ? "base_of_world" : name, parent});
    if (const Element inertial = element.child("inertial")) link.masses = {inertial_of(inertial)};
    for (const Element& collision : element.children("collision")) {
      if (std::optional<LinkShape> shape = shape_of(collision, options_))
        link.shapes.push_back(std::move(*shape));
    }
    return link;
  }

  void read_joint(const Element& element, Link& link) {
    link.X_PL = origin_of(element);
    const std::string type = element.required_text("type");
    if (type == "fixed" || type == "floating") {
      link.floats = type == "floating";
      for (const char* unused : {"axis", "limit", "dynamics"}) {
        if (const Element part = element.child(unused))
          part.leave_out("it does nothing on a fixed or floating joint");
      }
      return;
    }
    static const std::map<std::string_view, JointType> types{
        {"revolute", JointType::hinge}, {"continuous", JointType::hinge}, {"prismatic", JointType::slider},
        {"planar", JointType::planar},  {"spherical", JointType::ball},   {"ball", JointType::ball}};
    if (!types.contains(type))
      element.refuse(
          fmt::format("its type is {}. Use revolute, continuous, prismatic, planar, floating or fixed.",
                      in_quotes(type)));
    LinkJoint& added =
        link.joints.emplace_back(LinkJoint{element, {.type = types.at(type), .name = element.text("name")}});
    Joint& joint = added.joint;
    if (joint.type != JointType::ball) joint.axis = element.child("axis").direction("xyz", Vec3::UnitX());
    joint.damping = element.child("dynamics").number("damping", 0);
    joint.friction = element.child("dynamics").number("friction", 0);
    if (joint.type == JointType::planar || joint.type == JointType::ball) return;
    single_joints_.emplace(joint.name, element);
    read_range(element, type != "continuous", added);
  }

  void read_range(const Element& element, bool is_limited, LinkJoint& added) {
    Joint& joint = added.joint;
    const Element mimic = element.child("mimic");
    if (mimic) {
      added.offset = mimic.number("offset", 0);
      if (added.offset != 0) element.note("posed at the offset of its <mimic>, and counted from there");
      tree_.couplings.push_back({{mimic.required_text("joint"), joint.name}, mimic.number("multiplier", 1)});
    }
    const Element limit = element.child("limit");
    const double effort = limit.number("effort", 0);
    const std::array range{limit.number("lower", 0) - added.offset, limit.number("upper", 0) - added.offset};
    if (!mimic) joint.motor = Motor{.max_effort = effort > 0 ? std::optional(effort) : std::nullopt};
    if (!is_limited || !limit) return;
    // A joint that mimics starts where the other does, which its own limits need not allow.
    if (range[0] < range[1] && !(mimic && (range[0] > 0 || range[1] < 0))) {
      joint.limits = range;
    } else {
      element.note("left without limits, since its range is empty, or the joint that it mimics sets it");
    }
  }

  const ImportOptions& options_;
  LinkTree tree_;
  std::map<std::string, Element> links_;
  std::multimap<std::string, std::pair<Element, std::string>>
      edges_;  ///< From a parent to a joint and its child.
  std::set<std::string> has_parent_;
  std::set<std::string> joint_names_;
  std::map<std::string, std::size_t> numbers_;
  std::map<std::string, Element> single_joints_;
};

}  // namespace

Ordered read_urdf(const Element& robot, const ImportOptions& options) {
  ShapeCache shapes;
  return build_scenario(UrdfReader(robot, options).take(), shapes, options.folder.value_or("."));
}

}  // namespace jounce::io
