#include "xml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "../scenario/text_file.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

using jounce::detail::in_quotes;

constexpr std::size_t most_xml_bytes = std::size_t{64} << 20U;
constexpr std::size_t most_xml_files = 1000;
constexpr double largest_xml_number = 1e20;

/// Elements and attributes that no simulation needs. They are listed together.
bool is_for_looks(std::string_view name) {
  static const std::set<std::string_view> words{"visual", "material",     "texture", "texturedir", "light",
                                                "camera", "rgba",         "skin",    "statistic",  "group",
                                                "width",  "smoothnormal", "color"};
  return words.contains(name);
}

/// Those that tune another engine's solver, or its soft contacts.
bool is_for_solver(std::string_view name) {
  static const std::set<std::string_view> words{"timestep",      "integrator",        "solver", "iterations",
                                                "ls_iterations", "tolerance",         "cone",   "impratio",
                                                "jacobian",      "noslip_iterations", "margin", "gap"};
  return words.contains(name) || name.starts_with("solref") || name.starts_with("solimp");
}

}  // namespace

std::vector<Element> Element::children(std::string_view tag) const {
  std::vector<Element> found;
  for (const pugi::xml_node node : node_.children()) {
    if (node.type() != pugi::node_element || !(tag.empty() || tag == node.name())) continue;
    found.emplace_back(*files_, node);
    if (!tag.empty()) found.back().take();
  }
  return found;
}

Element Element::child(std::string_view tag) const {
  const pugi::xml_node node = node_.child(std::string(tag).c_str());
  return node.empty() ? Element() : Element(*files_, node).take();
}

Element Element::required_child(std::string_view tag) const {
  Element found = child(tag);
  if (!found) refuse(fmt::format("it has no <{}>. Add one.", tag));
  return found;
}

Element Element::with_defaults(std::vector<Element> defaults) const {
  Element copy = *this;
  copy.defaults_ = std::move(defaults);
  return copy;
}

pugi::xml_attribute Element::find(const char* name) const {
  pugi::xml_attribute found = node_.attribute(name);
  if (!found.empty()) files_->read_.insert(found.internal_object());
  for (const Element& other : defaults_) {
    const pugi::xml_attribute fallback = other.find(name);
    if (found.empty()) found = fallback;
  }
  return found;
}

bool Element::has(const char* name) const { return !find(name).empty(); }

std::string Element::text(const char* name, std::string_view otherwise) const {
  return has(name) ? find(name).value() : std::string(otherwise);
}

std::string Element::required_text(const char* name) const {
  if (text(name).empty()) refuse(fmt::format("it has no '{}'. Add one.", name));
  return text(name);
}

std::vector<double> Element::parsed(pugi::xml_attribute attribute) const {
  constexpr std::string_view gaps = " \t\n\r";
  const std::string_view all = attribute.value();
  std::vector<double> values;
  for (std::size_t at = 0; (at = all.find_first_not_of(gaps, at)) != std::string_view::npos;) {
    const std::string_view word = all.substr(at, all.find_first_of(gaps, at) - at);
    const char* end = word.data() + word.size();
    double& value = values.emplace_back();
    const auto [stop, error] = std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, value);
    if (stop != end || error != std::errc() || std::isnan(value))
      refuse(fmt::format("'{}' has {}, which is not a number. {}", attribute.name(), in_quotes(word),
                         word.find('$') != std::string_view::npos
                             ? "Expand the file with xacro first."
                             : "Write numbers with points, and spaces between them."));
    value = std::clamp(value, -largest_xml_number, largest_xml_number);
    at += word.size();
  }
  return values;
}

std::vector<double> Element::numbers(const char* name, std::vector<double> otherwise) const {
  for (auto other = defaults_.rbegin(); other != defaults_.rend(); ++other)
    otherwise = other->numbers(name, std::move(otherwise));
  (void)find(name);
  const std::vector<double> own = parsed(node_.attribute(name));
  otherwise.resize(std::max(otherwise.size(), own.size()));
  std::ranges::copy(own, otherwise.begin());
  return otherwise;
}

std::vector<double> Element::exactly(const char* name, std::size_t count) const {
  std::vector<double> values = numbers(name);
  if (values.size() != count)
    refuse(fmt::format("'{}' has {} numbers. Write {}.", name, values.size(), count));
  return values;
}

Vec3 Element::vector(const char* name, const Vec3& otherwise) const {
  return has(name) ? Vec3(exactly(name, 3).data()) : otherwise;
}

Vec3 Element::direction(const char* name, const Vec3& otherwise) const {
  const Vec3 given = vector(name, otherwise);
  if (!(given.norm() > 1e-12)) refuse(fmt::format("'{}' has no direction. Write one such as 0 0 1.", name));
  return given.normalized();
}

const Element& Element::take() const {
  files_->read_.insert(node_.internal_object());
  return *this;
}

void Element::note(const std::string& what) const {
  if (node_.empty()) return;
  std::vector<pugi::xml_node>& nodes = files_->remarks_[what];
  if (nodes.empty() || nodes.back() != node_) nodes.push_back(node_);
}

void Element::leave_out(const std::string& why) const {
  files_->left_out_.insert(node_.internal_object());
  note("left out, since " + why);
}

void Element::refuse(const std::string& problem) const {
  const XmlFiles::File& file = files_->file_of(node_);
  const std::string name = node_.attribute("name").value();
  throw InputError(fmt::format("{}: line {}, <{}>{}: {}", file.path.string(),
                               file.line_at(node_.offset_debug()), tag(),
                               name.empty() ? "" : " " + in_quotes(name), problem));
}

const std::filesystem::path& Element::file() const { return files_->file_of(node_).path; }

std::size_t XmlFiles::File::line_at(std::ptrdiff_t offset) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(line_ends, offset) - line_ends.begin()) + 1;
}

Element XmlFiles::open(const std::filesystem::path& path) {
  std::error_code unknown;
  bytes_ += std::filesystem::is_regular_file(path, unknown) ? std::filesystem::file_size(path, unknown) : 0;
  if (bytes_ > most_xml_bytes || files_.size() == most_xml_files)
    throw InputError(fmt::format(
        "{}: the model comes to more than {} MiB of XML or {} files. Put its meshes in files of their "
        "own, or split it.",
        path.string(), most_xml_bytes >> 20U, most_xml_files));
  std::string text;
  try {
    text = read_text(path);
  } catch (const InputError& error) {
    throw InputError(path.string(), error.what());
  }
  File& file = files_.emplace_back();
  file.path = path;
  for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos;)
    file.line_ends.push_back(static_cast<std::ptrdiff_t>(at++));
  const pugi::xml_parse_result result =
      file.document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result)
    throw InputError(fmt::format("{}: line {}: this is not sound XML ({}). Mend it there, or just before.",
                                 path.string(), file.line_at(result.offset), result.description()));
  return Element(*this, file.document.document_element()).take();
}

const XmlFiles::File& XmlFiles::file_of(pugi::xml_node node) const {
  return *std::ranges::find(files_, node.root(), [](const File& file) { return file.document.root(); });
}

std::string XmlFiles::place_of(pugi::xml_node node) const {
  const File& file = file_of(node);
  const std::string_view name = node.attribute("name").value();
  return fmt::format("{}{}line {}", name.empty() ? "" : in_quotes(name) + " at ",
                     &file == &files_.front() ? "" : file.path.filename().string() + " ",
                     file.line_at(node.offset_debug()));
}

void XmlFiles::list_unread(pugi::xml_node root) {
  const auto list = [&](pugi::xml_node node, std::string_view word, const std::string& what) {
    const std::string remark = is_for_looks(word)    ? "left out, since it is only for looks"
                               : is_for_solver(word) ? "left out, since it tunes another engine's solver"
                                                     : "left out, since jounce has no counterpart: " + what;
    if (std::vector<pugi::xml_node>& nodes = remarks_[remark]; nodes.empty() || nodes.back() != node)
      nodes.push_back(node);
  };
  for (std::vector<pugi::xml_node> waiting{root}; !waiting.empty();) {
    const pugi::xml_node node = waiting.back();
    waiting.pop_back();
    if (node.type() != pugi::node_element || left_out_.contains(node.internal_object())) continue;
    if (!read_.contains(node.internal_object())) {
      list(node, node.name(), fmt::format("<{}>", node.name()));
      continue;
    }
    for (const pugi::xml_attribute attribute : node.attributes()) {
      const std::string_view name = attribute.name();
      if (!read_.contains(attribute.internal_object()) && name != "name" && !name.starts_with("xmlns"))
        list(node, name, fmt::format("'{}' of <{}>", name, node.name()));
    }
    for (pugi::xml_node child = node.last_child(); !child.empty(); child = child.previous_sibling())
      waiting.push_back(child);
  }
}

std::vector<std::string> XmlFiles::notes() {
  for (const File& file : files_) list_unread(file.document.document_element());
  std::vector<std::string> notes;
  for (const auto& [remark, nodes] : remarks_) {
    // What may matter to the motion is listed in full.
    const std::size_t most = remark.ends_with("looks") || remark.ends_with("solver") ? 3 : 200;
    std::vector<std::string> places;
    std::unordered_set<const void*> seen;
    for (const pugi::xml_node node : nodes) {
      if (seen.insert(node.internal_object()).second && places.size() < most)
        places.push_back(place_of(node));
    }
    if (seen.size() > most) places.push_back(fmt::format("and {} more", seen.size() - most));
    notes.push_back(fmt::format("{}: {} ({}).", files_.front().path.filename().string(), remark,
                                fmt::join(places, ", ")));
  }
  return notes;
}

}  // namespace jounce::io
