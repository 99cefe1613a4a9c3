// XML that knows its lines, and what of it has been read. So nothing can be dropped in silence.
#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <pugixml.hpp>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "jounce/core/pose.hpp"

namespace jounce::io {

class XmlFiles;

/// An element. Each accessor marks what it reads, and throws InputError with the place.
class Element {
 public:
  Element() = default;
  Element(XmlFiles& files, pugi::xml_node node) : files_(&files), node_(node) {}

  explicit operator bool() const { return !node_.empty(); }
  [[nodiscard]] std::string_view tag() const { return node_.name(); }
  [[nodiscard]] std::vector<Element> children(std::string_view tag = {}) const;
  /// The first; empty if there is none.
  [[nodiscard]] Element child(std::string_view tag) const;
  [[nodiscard]] Element required_child(std::string_view tag) const;

  /// Attributes that it lacks come from these, the first one first.
  [[nodiscard]] Element with_defaults(std::vector<Element> defaults) const;
  [[nodiscard]] bool has(const char* name) const;
  /// Without its defaults.
  [[nodiscard]] bool has_own(const char* name) const { return !node_.attribute(name).empty(); }
  [[nodiscard]] const std::vector<Element>& defaults() const { return defaults_; }
  [[nodiscard]] std::string text(const char* name, std::string_view otherwise = {}) const;
  [[nodiscard]] std::string required_text(const char* name) const;
  /// Those that it states replace the first of `otherwise`, or of its defaults.
  [[nodiscard]] std::vector<double> numbers(const char* name, std::vector<double> otherwise = {}) const;
  [[nodiscard]] std::vector<double> exactly(const char* name, std::size_t count) const;
  [[nodiscard]] double number(const char* name, double otherwise) const {
    return has(name) ? exactly(name, 1)[0] : otherwise;
  }
  [[nodiscard]] Vec3 vector(const char* name, const Vec3& otherwise = Vec3::Zero()) const;
  /// Of unit length.
  [[nodiscard]] Vec3 direction(const char* name, const Vec3& otherwise) const;

  /// Marks it as read. An element that is not, is listed whole.
  const Element& take() const;  // NOLINT(modernize-use-nodiscard)
  /// Adds it to the list of those about which `what` is said.
  void note(const std::string& what) const;
  /// The same, for one that is left out with all that it holds.
  void leave_out(const std::string& why) const;
  [[noreturn]] void refuse(const std::string& problem) const;
  [[nodiscard]] const std::filesystem::path& file() const;

 private:
  [[nodiscard]] pugi::xml_attribute find(const char* name) const;
  [[nodiscard]] std::vector<double> parsed(pugi::xml_attribute attribute) const;

  XmlFiles* files_ = nullptr;
  pugi::xml_node node_;
  std::vector<Element> defaults_;
};

class XmlFiles {
 public:
  /// Returns its root. Throws InputError.
  Element open(const std::filesystem::path& path);
  /// What has been noted, and then all that has not been read.
  std::vector<std::string> notes();

 private:
  friend class Element;
  struct File {
    std::filesystem::path path;
    pugi::xml_document document = {};
    std::vector<std::ptrdiff_t> line_ends = {};

    [[nodiscard]] std::size_t line_at(std::ptrdiff_t offset) const;
  };

  [[nodiscard]] const File& file_of(pugi::xml_node node) const;
  [[nodiscard]] std::string place_of(pugi::xml_node node) const;
  void list_unread(pugi::xml_node root);

  std::deque<File> files_;
  std::size_t bytes_ = 0;
  std::unordered_set<const void*> read_;
  std::unordered_set<const void*> left_out_;
  std::map<std::string, std::vector<pugi::xml_node>> remarks_;
};

}  // namespace jounce::io
