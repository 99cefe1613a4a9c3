// MJCF's tree of bodies, with their geoms, joints and sites.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "../channels/file_set.hpp"
#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/detail/text.hpp"
#include "lumps.hpp"
#include "mjcf.hpp"

namespace jounce::io {
namespace {

constexpr int deepest_body = 500;
constexpr std::size_t most_links = 100'000;

class MjcfBodyReader {
 public:
  explicit MjcfBodyReader(MjcfDocument& document)
      : document_(document), compiler_(document.settings("compiler")) {
    for (const Element& asset : document.items("asset")) {
      if (asset.tag() != "mesh") continue;
      const Element mesh = document.classed(asset, {"mesh"});
      meshes_[mesh.text("name", std::filesystem::path(mesh.text("file")).stem().string())] = mesh;
    }
    for (const Element& pair : document.items("contact")) {
      if (pair.tag() == "pair") paired_.insert({pair.text("geom1"), pair.text("geom2")});
    }
    model_.bodies.add("world", "", 0);
    read_all(document.items("worldbody"), {});
    scale_masses();
  }

  MjcfModel take() && { return std::move(model_); }

 private:
  struct Context {
    std::size_t link = 0;
    Pose X_LF = {};  ///< Of the frames that have been entered since the link's own.
    std::string kind = "main";
    std::string suffix = {};
    int depth = 0;
  };

  Link& link_of(const Context& at) { return model_.tree.links[at.link]; }

  void read_all(const std::vector<Element>& elements, const Context& at) {
    for (const Element& element : elements) {
      const std::string_view tag = element.tag();
      if (at.depth > deepest_body || model_.tree.links.size() > most_links)
        element.refuse(fmt::format(
            "the model has over {} bodies, or nests them over {} deep, or includes itself. Use fewer.",
            most_links, deepest_body));
      if (tag == "body") read_body(element.take(), at);
      if (tag == "frame" || tag == "replicate") read_frames(element.take(), at);
      if (tag == "geom") read_geom(document_.classed(element, {"geom"}, at.kind), at);
      if (tag == "joint" && at.link > 0) read_joint(document_.classed(element, {"joint"}, at.kind), at);
      if (tag == "freejoint" && at.link > 0) link_of(at).floats = static_cast<bool>(element.take());
      if (tag == "inertial") read_inertial(element.take(), at);
      if (tag == "site") read_site(document_.classed(element, {"site"}, at.kind), at);
    }
  }

  static std::string unused(std::set<std::string>& taken, const std::string& name, const char* otherwise) {
    std::string found = name;
    for (std::size_t number = taken.size(); found.empty() || !taken.insert(found).second; ++number)
      found = fmt::format("{}{}", name.empty() ? otherwise : name + "_", number);
    return found;
  }

  void read_body(const Element& body, const Context& at) {
    const std::size_t index = model_.tree.links.size();
    const std::string name = body.text("name");
    model_.bodies.add(name, at.suffix, index);
    model_.tree.links.push_back({body, unused(body_names_, name.empty() ? "" : name + at.suffix, "body"),
                                 at.link, at.X_LF * document_.pose_of(body)});
    if (body.text("mocap") == "true")
      body.note("fixed, though it is a mocap body. To move it, give it a 'motion'");
    const std::string source = compiler_.text("inertiafromgeom", "auto");
    const std::vector<Element> children = document_.children(body);
    const bool has_inertial = std::ranges::count(children, "inertial", &Element::tag) > 0;
    weighs_geoms_.resize(index + 1);
    weighs_geoms_[index] = source == "true" || (source == "auto" && !has_inertial);
    read_all(children, {index, {}, body.text("childclass", at.kind), at.suffix, at.depth + 1});
  }

  void read_frames(const Element& frame, const Context& at) {
    Context inner = at;
    inner.kind = frame.text("childclass", at.kind);
    ++inner.depth;
    if (frame.tag() == "frame") {
      inner.X_LF = at.X_LF * document_.pose_of(frame);
      return read_all(document_.children(frame), inner);
    }
    const double count = frame.exactly("count", 1)[0];
    copies_ += count;
    if (!(count >= 1) || copies_ > 10 * most_links)
      frame.refuse(fmt::format("its 'count' is under 1, or makes over {} copies. Mend it.", 10 * most_links));
    const std::size_t digits = std::to_string(static_cast<int>(count)).size();
    Vec3 place = Vec3::Zero();
    for (int copy = 0; copy < count; ++copy) {
      const Quat turn = document_.pose_of(frame, copy).orientation;
      inner.X_LF = at.X_LF * Pose{place, turn};
      place += turn * frame.vector("offset");
      inner.suffix = fmt::format("{}{:0{}}{}", frame.text("sep"), copy, digits, at.suffix);
      read_all(document_.children(frame), inner);
    }
  }

  void read_inertial(const Element& inertial, const Context& at) {
    Mat3 tensor = inertial.vector("diaginertia").asDiagonal();
    if (inertial.has("fullinertia")) {
      const std::vector<double> n = inertial.exactly("fullinertia", 6);
      tensor << n[0], n[3], n[4], n[3], n[1], n[5], n[4], n[5], n[2];
    }
    const MassProperties mass =
        moved({inertial.exactly("mass", 1)[0], Vec3::Zero(), tensor}, at.X_LF * document_.pose_of(inertial));
    if (mass.mass < 0) inertial.refuse("its mass is negative. Write it in kg.");
    if (!weighs_geoms_[at.link]) link_of(at).masses = {mass};
  }

  void read_site(const Element& site, const Context& at) {
    for (const char* looks : {"size", "type"}) (void)site.has(looks);
    std::vector<double> size(3);
    model_.sites.add(site.text("name"), at.suffix, {at.link, at.X_LF * placed(site, "capsule", size)});
  }

  void read_joint(const Element& element, const Context& at) {
    const std::string type = element.text("type", "hinge");
    if (type == "free") {
      link_of(at).floats = true;
      return;
    }
    if (type != "hinge" && type != "slide" && type != "ball")
      element.refuse("its type is none of free, ball, slide and hinge. Use one of those.");
    const std::string name = element.text("name");
    Joint joint{
        .type = type == "hinge" ? JointType::hinge : (type == "slide" ? JointType::slider : JointType::ball),
        .point = at.X_LF * element.vector("pos"),
        .axis = at.X_LF.orientation * element.direction("axis", Vec3::UnitZ()),
        .name = unused(joint_names_, name.empty() ? "" : name + at.suffix, "joint")};
    joint.stiffness = element.numbers("stiffness", {0})[0];
    joint.damping = element.numbers("damping", {0})[0];
    joint.friction = element.number("frictionloss", 0);
    const double unit = type == "slide" ? 1 : document_.angle_unit();
    const auto range = MjcfDocument::range_of(element, "range", "limited");
    if (type == "ball") {
      if (element.number("armature", 0) > 0)
        element.note("left without its armature, which a ball cannot have");
      if (range) {
        joint.cone = std::min(unit * range->back(), 170 * jounce::detail::pi / 180);
        joint.limits = {-*joint.cone, *joint.cone};
        element.note("limited in swing and in twist, each by its range");
      }
    } else {
      const double written = element.number("ref", 0);
      if (written != 0) element.note("counted from its 'ref', where it is written");
      if (range) joint.limits = {unit * (range->front() - written), unit * (range->back() - written)};
      const double rest = unit * (element.number("springref", 0) - written);
      joint.rest = joint.stiffness > 0 ? rest : 0;
      joint.armature = element.number("armature", 0);
    }
    model_.joints.add(name, at.suffix, {at.link, link_of(at).joints.size()});
    link_of(at).joints.push_back({element, std::move(joint)});
  }

  /// With `fromto`, which also sets the half length in `size`.
  Pose placed(const Element& element, const std::string& type, std::vector<double>& size) const {
    Pose pose = document_.pose_of(element);
    if (!element.has("fromto")) return pose;
    const std::vector<double> ends = element.exactly("fromto", 6);
    const Vec3 span = Vec3(ends.data()) - Vec3(&ends[3]);
    if (!(span.norm() > 0)) element.refuse("the two points of its 'fromto' are one. Move them apart.");
    const bool is_round = type == "capsule" || type == "cylinder";
    size = {size[0], is_round ? span.norm() / 2 : size[0], span.norm() / 2};
    return {Vec3(&ends[3]) + span / 2, turn_z_to(span.normalized())};
  }

  bool read_mesh(const Element& geom, LinkShape& out) const {
    const auto found = meshes_.find(geom.required_text("mesh"));
    if (found == meshes_.end())
      geom.refuse(fmt::format("there is no mesh {}. Add it under <asset>.",
                              jounce::detail::in_quotes(geom.text("mesh"))));
    const Element& mesh = found->second;
    const Vec3 scale = mesh.vector("scale", Vec3::Ones());
    out.shape = {{"type", "convex"}};
    if (std::filesystem::path file = mesh.text("file"); !file.empty() && extension_of(file) != ".msh") {
      if (compiler_.text("strippath") == "true") file = file.filename();
      file = document_.folder() / compiler_.text("meshdir", compiler_.text("assetdir")) / file;
      if (std::error_code unknown; !std::filesystem::exists(file, unknown))
        file = mesh.file().parent_path() / mesh.text("file");
      out.shape["file"] = std::filesystem::absolute(file).lexically_normal().string();
    } else if (const std::vector<double> points = mesh.numbers("vertex"); points.size() >= 12) {
      for (std::size_t i = 0; i + 2 < points.size(); i += 3)
        out.shape["vertices"].push_back(list(Vec3(&points[i])));
    } else {
      return false;
    }
    out.shape["scale"] = scale.isConstant(scale.x(), 0) ? Ordered(scale.x()) : list(scale);
    const std::vector<double> q = mesh.numbers("refquat", {1, 0, 0, 0});
    out.X_LS = out.X_LS * inverse(Pose{mesh.vector("refpos").cwiseProduct(scale),
                                       Quat(q[0], q[1], q[2], q[3]).normalized()});
    return true;
  }

  [[nodiscard]] std::optional<LinkShape> shape_of(const Element& geom, const Context& at) const {
    const std::string type = geom.text("type", "sphere");
    std::vector<double> size = geom.numbers("size", {0, 0, 0});
    LinkShape out{geom, {{"type", type}}, at.X_LF * placed(geom, type, size)};
    out.name = geom.has("name") ? geom.text("name") + at.suffix : (at.link == 0 ? type : "");
    if (geom.has("mesh") && type != "sdf") {
      if (type != "mesh") geom.note("given its mesh's hull, in place of a shape that is fitted to it");
      if (read_mesh(geom, out)) return out;
    } else if (type == "box" || type == "ellipsoid") {
      out.shape["size"] = list(Vec3(2 * Vec3(size.data())));
      return out;
    } else if (type == "sphere" || type == "capsule" || type == "cylinder" || type == "plane") {
      if (type != "plane") out.shape["radius"] = size[0];
      if (type == "capsule" || type == "cylinder") out.shape["length"] = 2 * size[1];
      return out;
    }
    geom.leave_out("jounce has no such shape");
    return {};
  }

  /// A mesh weighs by its own volume if it is closed, though it touches by its hull.
  MassProperties mass_of(const Element& geom, const LinkShape& shape) {
    const double density = geom.number("density", 1000);
    MassProperties mass = model_.shapes.mass_of(shape, 1);
    const std::string rule =
        shape.shape.contains("file") ? meshes_.at(geom.text("mesh")).text("inertia", "legacy") : "convex";
    if (rule != "convex") {
      LinkShape exact = shape;
      exact.shape["type"] = "mesh";
      const MassProperties own = model_.shapes.mass_of(exact, 1);
      if (rule == "shell" || (rule == "legacy" && own.mass < 0.99 * mass.mass))
        geom.note(
            "weighed by the volume of its mesh, or of the hull of an open one, where MuJoCo's rule may give "
            "another mass");
      if (own.mass > 0) mass = own;
    }
    const double factor = geom.has("mass") && mass.mass > 0 ? geom.number("mass", 0) / mass.mass : density;
    if (factor < 0) geom.refuse("its mass is negative. Write it in kg.");
    return {factor * mass.mass, mass.center_of_mass, factor * mass.inertia};
  }

  void read_geom(const Element& geom, const Context& at) {
    const auto whole = [&](const char* key, double otherwise) {
      return static_cast<int>(std::clamp(geom.number(key, otherwise), -2e9, 2e9));
    };
    const std::vector<double> groups = compiler_.numbers("inertiagrouprange", {0, 5});
    const std::string name = geom.text("name");
    const Finish finish{std::max(geom.numbers("friction", {1})[0], 0.0),
                        std::min(whole("condim", 3), 3),
                        whole("priority", 0),
                        static_cast<unsigned>(whole("contype", 1)),
                        static_cast<unsigned>(whole("conaffinity", 1)),
                        paired_.contains(name) ? name : ""};
    const bool touches = finish.type != 0 || finish.affinity != 0 || !finish.pair_name.empty();
    const bool weighs = geom.number("mass", geom.number("density", 1)) != 0 && weighs_geoms_[at.link] &&
                        whole("group", 0) >= groups[0] && whole("group", 0) <= groups[1];
    model_.geoms.add(name, at.suffix, {at.link, at.X_LF * document_.pose_of(geom)});
    if (!touches && !weighs) return geom.leave_out("it is only for looks");
    std::optional<LinkShape> shape = shape_of(geom, at);
    if (!shape) return;
    if (whole("condim", 3) > 3 && touches)
      geom.note("left without its friction against spinning and rolling");
    shape->finish = finish;
    if (weighs) link_of(at).masses.push_back(mass_of(geom, *shape));
    if (touches) link_of(at).shapes.push_back(std::move(*shape));
  }

  void scale_masses() {
    double total = 0;
    for (Link& link : std::span(model_.tree.links).subspan(1)) {
      MassProperties mass = sum_of(link.masses);
      mass.mass = std::max(mass.mass, compiler_.number("boundmass", 0));
      mass.inertia.diagonal() = mass.inertia.diagonal().cwiseMax(compiler_.number("boundinertia", 0));
      link.masses = {mass};
      total += mass.mass;
    }
    const double wanted = compiler_.number("settotalmass", -1);
    for (Link& link : std::span(model_.tree.links).subspan(1)) {
      link.masses[0].mass *= wanted > 0 && total > 0 ? wanted / total : 1;
      link.masses[0].inertia *= wanted > 0 && total > 0 ? wanted / total : 1;
    }
    // These only ask for what is done anyway.
    for (const char* key :
         {"autolimits", "balanceinertia", "discardvisual", "fusestatic", "meshdir", "assetdir"})
      (void)compiler_.has(key);
  }

  MjcfDocument& document_;
  Element compiler_;
  MjcfModel model_;
  std::map<std::string, Element> meshes_;
  std::set<std::string> paired_;
  std::set<std::string> body_names_{"world"};
  std::set<std::string> joint_names_;
  std::vector<bool> weighs_geoms_{false};
  double copies_ = 0;
};

}  // namespace

MjcfModel read_mjcf_bodies(MjcfDocument& document) { return MjcfBodyReader(document).take(); }

}  // namespace jounce::io
