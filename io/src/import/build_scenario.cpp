// Links that are welded together become one body. Several joints of one link get light bodies between them.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "jounce/collision/query.hpp"
#include "lumps.hpp"
#include "plain_json.hpp"
#include "touching.hpp"

namespace jounce::io {
namespace {

/// The share of a link's mass that goes to a body between two of its joints. It sits at the same centre.
constexpr double spacer_share = 1e-4;

/// What a joint that is moved by `amount` does to its link, in the link's frame.
Pose displacement(const Joint& joint, double amount) {
  if (amount == 0 || !joint.axis) return {};
  if (joint.type == JointType::slider) return {amount * *joint.axis, Quat::Identity()};
  const Quat turn(Eigen::AngleAxisd(amount, *joint.axis));
  return {joint.point - turn * joint.point, turn};
}

class ScenarioBuilder {
 public:
  ScenarioBuilder(LinkTree tree, ShapeCache& shapes)
      : tree_(std::move(tree)), shapes_(shapes), placed_(tree_.links.size()) {
    scenario_.couplings = tree_.couplings;
    for (std::size_t link = 1; link < tree_.links.size(); ++link) place(link);
    for (std::size_t link = tree_.links.size(); link-- > 1;) lump(link);
    for (std::size_t link = 0; link < tree_.links.size(); ++link) {
      if (placed_[link].owner == link && link > 0) add_moving(link);
      if (placed_[link].owner == 0) add_fixed(link);
    }
    const auto holder = [&](std::size_t link) {
      return placed_[link].owner == 0 ? link : placed_[link].owner;
    };
    for (const auto& [one, other] : tree_.excluded) unwanted_.insert({holder(one), holder(other)});
  }

  Ordered finish(const std::filesystem::path& folder,
                 const std::function<void(Scenario&, const Locate&, double)>& add_rest) {
    const auto locate = [&](const Site& site) {
      return std::pair(tree_.links[placed_[site.link].owner].name, placed_[site.link].X_WL * site.X_LS);
    };
    if (add_rest) add_rest(scenario_, locate, total_mass_);
    Ordered out{{"name", tree_.name}, {"duration", 1}};
    if (tree_.gravity != scenario_.gravity) out["gravity"] = list(tree_.gravity);
    write_touching(tree_, touchers_, unwanted_, bodies_, out);
    out["bodies"] = bodies_;
    write_links(scenario_, out);
    write_sensors(scenario_, out);
    tidy(out, folder);
    return out;
  }

 private:
  struct PlacedLink {
    std::size_t owner = 0;  ///< The link that it is welded to, or itself. 0 if it is fixed.
    std::size_t root = 0;   ///< The first link of its mechanism.
    Pose X_WL;              ///< As it is written,
    Pose X_WL_at_start;     ///< and once its joints are within their limits.
    double subtree_mass = 0;
  };

  void place(std::size_t index) {
    Link& link = tree_.links[index];
    const PlacedLink& parent = placed_[link.parent];
    PlacedLink& own = placed_[index];
    own.owner = link.floats || !link.joints.empty() ? index : parent.owner;
    own.root = link.floats || link.parent == 0 ? index : parent.root;
    own.X_WL = parent.X_WL * link.X_PL;
    own.X_WL_at_start = parent.X_WL_at_start * link.X_PL;
    for (LinkJoint& stated : link.joints) {
      Joint& joint = stated.joint;
      const double start =
          joint.limits && !joint.cone ? std::clamp(0.0, joint.limits->front(), joint.limits->back()) : 0;
      if (start != 0) joint.start.position = {start};
      own.X_WL = own.X_WL * displacement(joint, stated.offset);
      own.X_WL_at_start = own.X_WL_at_start * displacement(joint, stated.offset + start);
      joint.point = own.X_WL * joint.point;
      for (std::optional<Vec3>* axis : {&joint.axis, &joint.second_axis}) {
        if (*axis) *axis = own.X_WL.orientation * **axis;
      }
    }
  }

  /// Its children come first.
  void lump(std::size_t index) {
    Link& link = tree_.links[index];
    PlacedLink& own = placed_[index];
    if (own.owner == 0) return;
    if (own.owner == index) {
      if (!(sum_of(link.masses).mass > 0) && !(own.subtree_mass > 0)) guess_mass(link);
      own.subtree_mass += sum_of(link.masses).mass;
    } else {
      Link& parent = tree_.links[link.parent];
      for (const MassProperties& part : link.masses) parent.masses.push_back(moved(part, link.X_PL));
      for (LinkShape& shape : link.shapes) shape.X_LS = link.X_PL * shape.X_LS;
      parent.shapes.insert(parent.shapes.end(), link.shapes.begin(), link.shapes.end());
    }
    placed_[link.parent].subtree_mass += own.subtree_mass;
  }

  void guess_mass(Link& link) {
    for (const LinkShape& shape : link.shapes) link.masses.push_back(shapes_.mass_of(shape, 1000));
    if (sum_of(link.masses).mass > 0)
      return link.source.note("given the density of water, since it moves but has no mass");
    link.masses = {{1e-3, Vec3::Zero(), 1e-7 * Mat3::Identity()}};
    link.source.note("given a mass of 1 g, since it moves but has none");
  }

  MassProperties mass_of(std::size_t index) {
    const Link& link = tree_.links[index];
    MassProperties mass = sum_of(link.masses);
    const bool is_spacer = !(mass.mass > spacer_share * placed_[index].subtree_mass / 10);
    if (is_spacer) {
      mass = {spacer_share * placed_[index].subtree_mass / 10, mass.center_of_mass, Mat3::Zero()};
      link.source.note("given 0.001% of the mass that hangs from it, since it has less");
    }
    const Mat3 possible = possible_inertia(mass);
    if (possible != mass.inertia && !is_spacer)
      link.source.note("given the nearest inertia that a body can have");
    mass.inertia = possible;
    total_mass_ += mass.mass;
    return mass;
  }

  std::string unused_name(const std::string& wanted) {
    std::string name = wanted;
    for (int copy = 2; taken_.contains(name); ++copy) name = fmt::format("{}_{}", wanted, copy);
    return *taken_.insert(name).first;
  }

  Ordered& add_body(const std::string& name, const Pose& X_WB) {
    Ordered& body = bodies_.emplace_back(Ordered::object({{"name", name}}));
    write_pose(X_WB, body);
    return body;
  }

  void add_shapes(std::size_t index, const std::vector<const LinkShape*>& parts, const Pose& X_BL,
                  Ordered& body) {
    Ordered compound{{"type", "compound"}};
    std::vector<collision::Part> solids;
    for (const LinkShape* part : parts) {
      write_pose(X_BL * part->X_LS,
                 compound["parts"].emplace_back(Ordered::object({{"shape", part->shape}})));
      solids.push_back({shapes_.of(*part), placed_[index].X_WL_at_start * part->X_LS});
    }
    body["shape"] = parts.size() == 1 && compound["parts"][0].size() == 1 ? parts[0]->shape : compound;
    touchers_.push_back({bodies_.size() - 1, index, placed_[index].owner, placed_[index].root,
                         parts[0]->finish, std::move(solids)});
  }

  /// Each shape is a body, since a plane can be no part of another.
  void add_fixed(std::size_t index) {
    const Link& link = tree_.links[index];
    for (const LinkShape& shape : link.shapes) {
      const std::string& name = index > 0 && link.shapes.size() == 1 ? link.name : shape.name;
      Ordered& body =
          add_body(name == link.name && index > 0 ? name : unused_name(name.empty() ? link.name : name),
                   placed_[index].X_WL * shape.X_LS);
      body["fixed"] = true;
      add_shapes(index, {&shape}, inverse(shape.X_LS), body);
    }
  }

  void add_moving(std::size_t index) {
    const Link& link = tree_.links[index];
    const MassProperties whole = mass_of(index);
    const auto add_share = [&](const std::string& name, double share) -> Ordered& {
      Ordered& body = add_body(name, placed_[index].X_WL);
      write_mass({share * whole.mass, whole.center_of_mass, share * whole.inertia}, body);
      return body;
    };
    const std::size_t parent = placed_[link.parent].owner;
    std::string before = tree_.links[parent].name;
    double left = 1;
    for (const LinkJoint& stated : link.joints) {
      const bool is_last = &stated == &link.joints.back();
      const std::string after = is_last ? link.name : unused_name(stated.joint.name + "_spacer");
      if (!is_last) left -= spacer_share;
      if (!is_last) add_share(after, spacer_share);
      scenario_.joints.emplace_back(stated.joint).bodies = {std::exchange(before, after), after};
    }
    if (!link.floats && link.parent > 0 && (parent > 0 || tree_.is_clear_of_base))
      unwanted_.insert({parent == 0 ? link.parent : parent, index});
    // A body has one finish, so shapes that differ go on bodies that are welded to it, and share its mass.
    std::map<Finish, std::vector<const LinkShape*>> by_finish;
    for (const LinkShape& shape : link.shapes) by_finish[shape.finish].push_back(&shape);
    if (by_finish.empty()) add_share(link.name, left);
    for (const auto& [finish, parts] : by_finish) {
      const bool is_first = &finish == &by_finish.begin()->first;
      const std::string name =
          is_first ? link.name : unused_name(parts[0]->name.empty() ? link.name : parts[0]->name);
      add_shapes(index, parts, {}, add_share(name, left / static_cast<double>(by_finish.size())));
      if (!is_first)
        scenario_.joints.push_back(
            {JointType::weld, {link.name, name}, placed_[index].X_WL * whole.center_of_mass});
    }
  }

  [[nodiscard]] std::set<std::string> link_names() const {
    std::set<std::string> names;
    for (const Link& link : tree_.links) names.insert(link.name);
    return names;
  }

  LinkTree tree_;
  ShapeCache& shapes_;
  std::vector<PlacedLink> placed_;
  std::set<std::string> taken_ = link_names();
  Scenario scenario_;
  Ordered bodies_ = Ordered::array();
  std::vector<Toucher> touchers_;
  std::set<std::array<std::size_t, 2>> unwanted_;
  double total_mass_ = 0;
};

}  // namespace

Ordered build_scenario(LinkTree tree, ShapeCache& shapes, const std::filesystem::path& folder,
                       const std::function<void(Scenario&, const Locate&, double)>& add_rest) {
  return ScenarioBuilder(std::move(tree), shapes).finish(folder, add_rest);
}

}  // namespace jounce::io
