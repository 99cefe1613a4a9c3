#include <fmt/format.h>

#include <cmath>
#include <optional>

#include "formats.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "limits.hpp"
#include "scanner.hpp"

namespace jounce::collision::detail {
namespace {

struct PlyType {
  std::string_view name;
  std::string_view alias;
  std::size_t size;
  double (*decode)(const char*, std::endian);
};

template <class Number>
constexpr PlyType ply_type(std::string_view name, std::string_view alias) {
  return {name, alias, sizeof(Number), [](const char* start, std::endian order) {
            return static_cast<double>(from_bytes<Number>(start, order));
          }};
}

constexpr std::array ply_types{
    ply_type<std::int8_t>("char", "int8"),    ply_type<std::uint8_t>("uchar", "uint8"),
    ply_type<std::int16_t>("short", "int16"), ply_type<std::uint16_t>("ushort", "uint16"),
    ply_type<std::int32_t>("int", "int32"),   ply_type<std::uint32_t>("uint", "uint32"),
    ply_type<std::int64_t>("int64", "int64"), ply_type<std::uint64_t>("uint64", "uint64"),
    ply_type<float>("float", "float32"),      ply_type<double>("double", "float64")};

/// The first three are the axes, in order.
enum class PlyUse : std::uint8_t { x, y, z, corners, none };

struct PlyProperty {
  const PlyType* type = nullptr;
  const PlyType* length_type = nullptr;  ///< Of a list.
  PlyUse use = PlyUse::none;
};

struct PlyElement {
  std::string_view name;
  Index count = 0;
  std::vector<PlyProperty> properties = {};

  [[nodiscard]] bool has(PlyUse use) const {
    return std::ranges::count(properties, use, &PlyProperty::use) == 1;
  }
};

class PlyParser {
 public:
  explicit PlyParser(std::string_view bytes) : bytes_(bytes), in_(bytes) {}

  TriangleMesh parse() {
    read_header();
    at_ = in_.offset();
    for (const PlyElement& element : elements_) {
      element_ = &element;
      for (done_ = 0; done_ < element.count && !element.properties.empty(); ++done_) read_item();
    }
    if (order_ ? Scanner(bytes_.substr(at_)).seek_word() : in_.seek_word()) {
      fail(fmt::format("there is more data than the header states. {}", malformed_advice));
    }
    faces_.add_to(mesh_);
    return std::move(mesh_);
  }

 private:
  void read_header() {
    if (const std::string_view word = in_.any_word(); !is_keyword(word, "ply")) in_.expected("'ply'", word);
    std::size_t declarations = 0;
    for (std::string_view word = in_.any_word(); !is_keyword(word, "end_header"); word = in_.any_word()) {
      if (is_keyword(word, "element") || is_keyword(word, "property"))
        ply_header_limit.check(in_, ++declarations);
      if (is_keyword(word, "format")) {
        read_format();
      } else if (is_keyword(word, "element")) {
        elements_.push_back({in_.word(), in_.count("a count")});
      } else if (is_keyword(word, "property") && !elements_.empty()) {
        read_property(elements_.back());
      } else if (word.empty() || is_keyword(word, "property")) {
        in_.expected("'element', its 'property' or 'end_header'", word);
      }
      // Any other line is a comment, with that word before it or not.
      in_.rest_of_line();
    }
    check_elements();
    in_.skip_line();
  }

  void read_format() {
    const std::string_view word = in_.word();
    if (is_keyword(word, "binary_little_endian")) {
      order_ = std::endian::little;
    } else if (is_keyword(word, "binary_big_endian")) {
      order_ = std::endian::big;
    } else if (!is_keyword(word, "ascii")) {
      in_.expected("'ascii', 'binary_little_endian' or 'binary_big_endian'", word);
    }
  }

  [[nodiscard]] const PlyType* type_named(std::string_view word) const {
    for (const PlyType& type : ply_types) {
      if (is_keyword(word, type.name) || is_keyword(word, type.alias)) return &type;
    }
    in_.expected("a type such as 'float' or 'int'", word);
  }

  void read_property(PlyElement& element) {
    PlyProperty& property = element.properties.emplace_back();
    const std::string_view word = in_.word();
    const bool is_list = is_keyword(word, "list");
    if (is_list) property.length_type = type_named(in_.word());
    property.type = type_named(is_list ? in_.word() : word);
    const std::string_view name = in_.word();
    if (is_keyword(element.name, "vertex") && !is_list) {
      if (is_keyword(name, "x")) property.use = PlyUse::x;
      if (is_keyword(name, "y")) property.use = PlyUse::y;
      if (is_keyword(name, "z")) property.use = PlyUse::z;
    } else if (is_keyword(element.name, "face") && is_list) {
      if (is_keyword(name, "vertex_indices") || is_keyword(name, "vertex_index"))
        property.use = PlyUse::corners;
    }
  }

  void check_elements() {
    for (const PlyElement& element : elements_) {
      if (element.count == 0) continue;
      if (is_keyword(element.name, "vertex")) {
        vertex_count_ = vertex_limit.check(in_, vertex_count_ + element.count);
        if (element.has(PlyUse::x) && element.has(PlyUse::y) && element.has(PlyUse::z)) continue;
        in_.fail(fmt::format("a vertex needs the properties x, y and z, once each. {}", malformed_advice));
      } else if (is_keyword(element.name, "face")) {
        triangle_limit.check(in_, element.count);
        if (element.has(PlyUse::corners)) continue;
        in_.fail(fmt::format("a face needs one list called vertex_indices. {}", malformed_advice));
      } else if (is_keyword(element.name, "tristrips")) {
        in_.fail("the faces are triangle strips. Export them as plain faces.");
      }
    }
  }

  void read_item() {
    if (!order_ && !in_.seek_word()) fail_as_truncated();
    Vec3 point = Vec3::Zero();
    for (const PlyProperty& property : element_->properties) {
      const Index length =
          property.length_type != nullptr ? whole(*property.length_type, "a list's length") : 1;
      if (property.use == PlyUse::corners && length >= 3) {
        read_corners(*property.type, length);
      } else if (property.use < PlyUse::corners) {
        point[static_cast<int>(property.use)] = order_ ? binary(*property.type) : in_.coordinate();
      } else {
        for (Index i = 0; i < length; ++i) skip(*property.type);
      }
    }
    // Some writers add a face's colour or flags without declaring them.
    if (!order_ && element_->has(PlyUse::corners)) in_.rest_of_line();
    if (!order_) in_.end_line();
    if (!point.allFinite()) fail(fmt::format("a coordinate is not finite. {}", malformed_advice));
    if (element_->has(PlyUse::x)) mesh_.vertices.push_back(point);
  }

  void read_corners(const PlyType& type, Index length) {
    if (length > corner_limit.most) fail(corner_limit.refusal(length));
    for (Index i = 0; i < length; ++i) {
      if (faces_.corners.emplace_back(whole(type, "the number of a vertex")) < vertex_count_) continue;
      fail(fmt::format("there is no vertex {}: the file has {}, counted from 0. {}", faces_.corners.back(),
                       vertex_count_, malformed_advice));
    }
    faces_.sizes.push_back(length);
    if (faces_.triangle_count() > triangle_limit.most) fail(triangle_limit.refusal(faces_.triangle_count()));
  }

  double binary(const PlyType& type) {
    if (bytes_.size() - at_ < type.size) fail_as_truncated();
    at_ += type.size;
    return type.decode(&bytes_[at_ - type.size], *order_);
  }

  Index whole(const PlyType& type, std::string_view what) {
    if (!order_) return in_.count(what);
    const double value = binary(type);
    if (value >= 0 && value < no_index && value == std::floor(value)) return static_cast<Index>(value);
    fail(fmt::format("found {:g} where {} should be. {}", value, what, malformed_advice));
  }

  void skip(const PlyType& type) {
    if (order_) {
      binary(type);
    } else if (in_.word().empty()) {
      in_.expected("a value", "");
    }
  }

  [[noreturn]] void fail(std::string_view problem) const {
    if (!order_) in_.fail(problem);
    throw InputError(fmt::format("byte {}: {}", at_, problem));
  }

  [[noreturn]] void fail_as_truncated() const {
    fail(fmt::format("the file ends after {} of the {} {} elements that its header states. {}", done_,
                     element_->count, jounce::detail::in_quotes(element_->name), truncated_advice));
  }

  std::string_view bytes_;
  Scanner in_;
  std::optional<std::endian> order_;  ///< Empty for text.
  std::vector<PlyElement> elements_;
  std::size_t vertex_count_ = 0;

  std::size_t at_ = 0;  ///< In binary data.
  const PlyElement* element_ = nullptr;
  Index done_ = 0;
  TriangleMesh mesh_;
  PendingFaces faces_;
};

}  // namespace

TriangleMesh parse_ply(std::string_view bytes) { return PlyParser(bytes).parse(); }

}  // namespace jounce::collision::detail
