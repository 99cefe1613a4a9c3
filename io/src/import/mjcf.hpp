// What the parts of the MJCF reader share.
#pragma once

#include "link_tree.hpp"

namespace jounce::io {

/// A model's sections, with its includes in place, its compiler's settings and its classes of defaults.
class MjcfDocument {
 public:
  MjcfDocument(XmlFiles& files, const Element& root);

  /// With the contents of each <include> in its place.
  std::vector<Element> children(const Element& parent);
  /// The children of every section with that tag.
  std::vector<Element> items(std::string_view section);
  /// All the sections with that tag as one, the later ones overriding.
  [[nodiscard]] Element settings(std::string_view section) const;
  /// With the defaults of its class, or else of `inherited`, for the tags `kinds`.
  [[nodiscard]] Element classed(const Element& element, const std::vector<std::string_view>& kinds,
                                const std::string& inherited = "main") const;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// Radians in its unit of angle.
  [[nodiscard]] double angle_unit() const { return angle_unit_; }
  /// From `pos`, and any of the five ways to write an orientation. Euler's angles are taken `turns` times.
  [[nodiscard]] Pose pose_of(const Element& element, double turns = 1) const;
  /// A range, if it is in force. `flag` says so, or else its being there.
  [[nodiscard]] static std::optional<std::array<double, 2>> range_of(const Element& element,
                                                                     const char* range, const char* flag);

 private:
  struct Class {
    std::string parent;
    std::vector<Element> entries = {};
  };

  void expand(const Element& parent, std::vector<Element>& out, std::vector<std::filesystem::path>& open);
  void read_class(const Element& element, const std::string& parent, int depth);

  XmlFiles& files_;
  std::filesystem::path folder_;
  std::map<std::filesystem::path, Element> included_;
  std::vector<Element> sections_;
  std::map<std::string, Class> classes_{{"main", {}}};
  double angle_unit_ = 0;
  std::string euler_sequence_;
  std::size_t expanded_ = 0;
};

/// The least turn that takes z to that unit vector.
Quat turn_z_to(const Vec3& z);

/// Things by their names in the file. One that is replicated has a copy for each suffix.
template <class Thing>
class Replicas {
 public:
  void add(const std::string& name, const std::string& suffix, Thing thing) {
    if (name.empty()) return;
    copies_[name][suffix] = thing;
    if (!suffix.empty()) copies_[name + suffix][""] = std::move(thing);
  }
  /// The suffixes of the one that an attribute names. None if it has been left out, or is not there.
  [[nodiscard]] std::vector<std::string> suffixes(const std::string& name) const {
    std::vector<std::string> all;
    for (const auto& copy : copies_.contains(name) ? copies_.at(name) : std::map<std::string, Thing>())
      all.push_back(copy.first);
    return all;
  }
  /// Its copy with that suffix, or the one that all copies share. Null if there is neither.
  [[nodiscard]] const Thing* find(const std::string& name, const std::string& suffix) const {
    const auto named = copies_.find(name);
    if (named == copies_.end()) return nullptr;
    const auto copy = named->second.contains(suffix) ? named->second.find(suffix) : named->second.find("");
    return copy != named->second.end() ? &copy->second : nullptr;
  }

 private:
  std::map<std::string, std::map<std::string, Thing>> copies_;
};

struct MjcfModel {
  LinkTree tree;
  ShapeCache shapes;
  Replicas<std::size_t> bodies;
  Replicas<std::array<std::size_t, 2>> joints;  ///< The link, and the place among its joints.
  Replicas<Site> sites;
  Replicas<Site> geoms;
};

// mjcf_bodies.cpp
MjcfModel read_mjcf_bodies(MjcfDocument& document);

}  // namespace jounce::io
