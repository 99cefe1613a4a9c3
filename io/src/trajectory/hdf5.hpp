// The few calls of HDF5's C interface that jounce needs. Failures throw RunError.
#pragma once

#include <hdf5.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace jounce::io::hdf5 {

class Handle {
 public:
  Handle() = default;
  explicit Handle(hid_t id);
  Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, H5I_INVALID_HID)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~Handle();

  [[nodiscard]] hid_t id() const { return id_; }

 private:
  hid_t id_ = H5I_INVALID_HID;
};

enum class Type : std::uint8_t { real, integer, text };  ///< double, std::int64_t, const char*

using Shape = std::vector<hsize_t>;

Shape extent_of(const Handle& space);

/// Bytes of a file.
struct Extent {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
};

/// Contiguous, with its room in the file set aside at once, so that writing it changes no metadata.
class Dataset {
 public:
  Dataset() = default;
  Dataset(const Handle& file, const std::string& path, Type type, Shape shape, const char* units);
  /// One that is there, to be read or written as `type`.
  Dataset(const Handle& file, const std::string& path, Type type);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] Extent storage() const;

  void write(const void* values) const;
  void write_rows(hsize_t first, hsize_t count, const void* values) const;
  void read_rows(hsize_t first, hsize_t count, void* values) const;
  /// Hands the first `count` rows to `take(first, rows, values)`. Integers come as their bits.
  void read_in_batches(
      std::size_t count,
      const std::function<void(std::size_t, std::size_t, std::span<const double>)>& take) const;

 private:
  [[nodiscard]] std::pair<Handle, Handle> select(hsize_t first, hsize_t count) const;

  Handle dataset_;
  Handle type_;
  Shape shape_;
};

/// As a list, or the one text as a scalar.
void write_texts(const Handle& file, const std::string& path, const std::vector<std::string>& texts,
                 bool as_list = true);

/// Never truncates: it fails if the path is taken. Others may read the file while it is open.
Handle create_file(const std::filesystem::path& path);
/// For reading, even while it is written. The handle's id is negative if it cannot be opened.
Handle open_file(const std::filesystem::path& path);
Handle open_to_write(const std::filesystem::path& path);
void flush(const Handle& file);
/// Copies the objects and attributes of one file's root group that the other's lacks.
void copy_missing(const Handle& from, const Handle& to, std::initializer_list<std::string_view> except);

// On the root group. Setting an integer again rewrites it in place.
void set_attribute(const Handle& file, const char* name, std::int64_t value);
void set_attribute(const Handle& object, const char* name, const std::string& value);

}  // namespace jounce::io::hdf5
