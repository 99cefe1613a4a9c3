#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "jounce/core/detail/numbers.hpp"
#include "jounce/core/detail/text.hpp"
#include "mjcf.hpp"

namespace jounce::io {
namespace {

constexpr int deepest_class = 100;
constexpr std::size_t most_mjcf_elements = 1'000'000;
constexpr std::array orientation_keys{"quat", "axisangle", "euler", "xyaxes", "zaxis"};

}  // namespace

MjcfDocument::MjcfDocument(XmlFiles& files, const Element& root)
    : files_(files), folder_(root.file().parent_path()) {
  sections_ = children(root);
  const Element compiler = settings("compiler");
  angle_unit_ = compiler.text("angle", "degree") == "degree" ? jounce::detail::pi / 180 : 1;
  euler_sequence_ = compiler.text("eulerseq", "xyz");
  if (euler_sequence_.size() != 3 || euler_sequence_.find_first_not_of("xyzXYZ") != std::string::npos)
    compiler.refuse("'eulerseq' is not three axes. Write one such as xyz.");
  if (compiler.text("coordinate", "local") != "local")
    compiler.refuse(
        "global coordinates are no longer MJCF. Save the model with MuJoCo 2.3.3 or older, which makes them "
        "local.");
  for (const Element& section : sections_) {
    if (section.tag() == "default") read_class(section, "", 0);
  }
}

void MjcfDocument::expand(const Element& parent, std::vector<Element>& out,
                          std::vector<std::filesystem::path>& open) {
  for (const Element& child : parent.children()) {
    if (++expanded_ > most_mjcf_elements)
      child.refuse(fmt::format("the model comes to more than {} elements, with each copy counted. Use fewer.",
                               most_mjcf_elements));
    if (child.tag() != "include") {
      out.push_back(child);
      continue;
    }
    const std::string name = child.take().required_text("file");
    std::error_code unknown;
    const std::filesystem::path file = std::filesystem::weakly_canonical(
        std::filesystem::exists(folder_ / name, unknown) ? folder_ / name : child.file().parent_path() / name,
        unknown);
    if (std::ranges::count(open, file) > 0 || std::filesystem::equivalent(file, child.file(), unknown))
      child.refuse(fmt::format("{} includes itself by this way. Remove one of these includes.",
                               jounce::detail::in_quotes(name)));
    if (!std::filesystem::is_regular_file(file, unknown))
      child.refuse(fmt::format("{} is not there. Put it beside the model.", jounce::detail::in_quotes(name)));
    if (!included_.contains(file)) included_[file] = files_.open(file);
    (void)included_[file].text("model");
    open.push_back(file);
    expand(included_[file], out, open);
    open.pop_back();
  }
}

std::vector<Element> MjcfDocument::children(const Element& parent) {
  std::vector<Element> found;
  std::vector<std::filesystem::path> open;
  expand(parent, found, open);
  return found;
}

std::vector<Element> MjcfDocument::items(std::string_view section) {
  std::vector<Element> found;
  for (const Element& one : sections_) {
    if (one.tag() == section) std::ranges::copy(children(one.take()), std::back_inserter(found));
  }
  return found;
}

Element MjcfDocument::settings(std::string_view section) const {
  std::vector<Element> all;
  for (auto one = sections_.rbegin(); one != sections_.rend(); ++one) {
    if (one->tag() == section) all.push_back(one->take());
    if (section == "flag" && one->tag() == "option")
      std::ranges::copy(one->children("flag"), std::back_inserter(all));
  }
  return all.empty() ? Element() : all.front().with_defaults({all.begin() + 1, all.end()});
}

void MjcfDocument::read_class(const Element& element, const std::string& parent, int depth) {
  if (depth > deepest_class)
    element.refuse("the classes are nested too deep, or include themselves. Flatten them.");
  // The outermost is the main class, whatever it is called.
  const std::string name = element.take().text("class", "main");
  if (!parent.empty() && classes_.contains(name)) element.refuse("another class has this name. Rename one.");
  const std::string own = parent.empty() ? "main" : name;
  if (name != "main") classes_[name].parent = parent.empty() ? "main" : parent;
  for (const Element& child : children(element)) {
    if (child.tag() == "default") {
      read_class(child, own, depth + 1);
    } else {
      classes_[own].entries.push_back(child);
    }
  }
}

Element MjcfDocument::classed(const Element& element, const std::vector<std::string_view>& kinds,
                              const std::string& inherited) const {
  std::vector<Element> defaults;
  for (std::string name = element.take().text("class", inherited); !name.empty();) {
    const auto found = classes_.find(name);
    if (found == classes_.end())
      element.refuse(
          fmt::format("there is no class {}. Add it under <default>.", jounce::detail::in_quotes(name)));
    for (auto entry = found->second.entries.rbegin(); entry != found->second.entries.rend(); ++entry) {
      if (std::ranges::count(kinds, entry->tag()) > 0) defaults.push_back(entry->take());
    }
    name = found->second.parent;
  }
  return element.with_defaults(std::move(defaults));
}

Pose MjcfDocument::pose_of(const Element& element, double turns) const {
  // The nearest that has an orientation gives it, in whichever form.
  std::vector<Element> givers{element};
  givers.insert(givers.end(), element.defaults().begin(), element.defaults().end());
  std::string_view form;
  for (auto giver = givers.rbegin(); giver != givers.rend(); ++giver) {
    for (const char* key : orientation_keys) form = giver->has(key) && giver->has_own(key) ? key : form;
  }
  Quat turn = Quat::Identity();
  if (form == "quat" || form == "axisangle") {
    const std::vector<double> n = element.exactly(form == "quat" ? "quat" : "axisangle", 4);
    turn = form == "quat" ? Quat(n[0], n[1], n[2], n[3])
                          : Quat(Eigen::AngleAxisd(n[3] * angle_unit_, Vec3(n.data()).normalized()));
  } else if (form == "euler") {
    for (int i = 0; const char axis : euler_sequence_) {
      const Quat step(Eigen::AngleAxisd(turns * element.vector("euler")[i++] * angle_unit_,
                                        Vec3::Unit(std::tolower(axis) - 'x')));
      turn = std::islower(axis) != 0 ? turn * step : step * turn;
    }
  } else if (form == "xyaxes") {
    const std::vector<double> n = element.exactly("xyaxes", 6);
    const Vec3 x = Vec3(n.data()).normalized();
    const Vec3 z = x.cross(Vec3(&n[3])).normalized();
    turn = z.isZero() ? Quat(0, 0, 0, 0) : Quat((Mat3() << x, z.cross(x), z).finished());
  } else if (form == "zaxis") {
    turn = turn_z_to(element.direction("zaxis", Vec3::UnitZ()));
  }
  if (!(turn.norm() > 1e-9))
    element.refuse(fmt::format("'{}' gives no orientation. Check its numbers.", form));
  return {element.vector("pos"), turn.normalized()};
}

std::optional<std::array<double, 2>> MjcfDocument::range_of(const Element& element, const char* range,
                                                            const char* flag) {
  const std::vector<double> ends = element.numbers(range, {0, 0});
  if (element.text(flag, "auto") == "false" || !(ends[0] < ends[1])) return {};
  return std::array{ends[0], ends[1]};
}

Quat turn_z_to(const Vec3& z) {
  return z.z() < -1 + 1e-12 ? Quat(0, 1, 0, 0) : Quat(1 + z.z(), -z.y(), z.x(), 0).normalized();
}

}  // namespace jounce::io
