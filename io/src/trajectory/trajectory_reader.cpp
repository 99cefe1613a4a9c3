#include "jounce/io/detail/trajectory_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <map>
#include <numeric>

#include "digest.hpp"
#include "hdf5.hpp"
#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"
#include "seal.hpp"

namespace jounce::io {
namespace {

constexpr int newest_trajectory_format = 1;
constexpr double most_numbers_read_at_once = 1U << 28U;
/// A file that was repacked with gzip holds up to about 130.
constexpr double most_numbers_to_a_byte = 200;
/// Its square is still finite.
constexpr double largest_stored_number = 1e100;

[[noreturn]] void refuse_part(const std::string& path) {
  throw InputError(fmt::format("{} is missing or damaged. Give a trajectory that 'jounce run' wrote.",
                               jounce::detail::in_quotes(path)));
}

[[noreturn]] void refuse_contents(const std::string& path, std::string_view problem) {
  throw InputError(fmt::format("{} {}, so the file is damaged. Run the scenario again.",
                               jounce::detail::in_quotes(path), problem));
}

hdf5::Handle opened(hid_t id, const std::string& path) {
  if (id < 0) refuse_part(path);
  return hdf5::Handle(id);
}

void check_read_size(double numbers, double file_bytes, const std::string& path) {
  if (numbers > most_numbers_to_a_byte * file_bytes)
    refuse_contents(path,
                    fmt::format("claims {:.3g} numbers in a file of {:.3g} bytes", numbers, file_bytes));
  if (numbers <= most_numbers_read_at_once) return;
  throw InputError(
      fmt::format("{} holds {:.3g} numbers, and the limit is {:.3g}. Lower the rate or the duration.",
                  jounce::detail::in_quotes(path), numbers, most_numbers_read_at_once));
}

/// `read` fills a buffer with strings of the stored `type`, which may be of fixed length.
template <class Read>
std::vector<std::string> read_strings(const hdf5::Handle& type, const hdf5::Handle& space, double file_bytes,
                                      const std::string& path, const Read& read) {
  const hssize_t points = H5Sget_simple_extent_npoints(space.id());
  const std::size_t size = H5Tget_size(type.id());
  if (H5Tget_class(type.id()) != H5T_STRING || points < 0) refuse_part(path);
  check_read_size(static_cast<double>(points) * static_cast<double>(size), file_bytes, path);
  std::vector<std::string> texts(static_cast<std::size_t>(points));
  if (texts.empty()) return texts;
  if (H5Tis_variable_str(type.id()) > 0) {
    std::vector<char*> pointers(texts.size());
    if (read(static_cast<void*>(pointers.data())) < 0) refuse_part(path);
    for (std::size_t i = 0; i < texts.size(); ++i) {
      if (pointers[i] != nullptr) texts[i] = pointers[i];
      H5free_memory(pointers[i]);
    }
    return texts;
  }
  std::string letters(texts.size() * size, '\0');
  if (read(letters.data()) < 0) refuse_part(path);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    texts[i] = letters.substr(i * size, size);
    texts[i].resize(std::min(size, texts[i].find('\0')));
  }
  return texts;
}

int integer_attribute(const hdf5::Handle& file, const char* name) {
  const hdf5::Handle attribute = opened(H5Aopen(file.id(), name, H5P_DEFAULT), name);
  int value = 0;
  if (H5Sget_simple_extent_npoints(opened(H5Aget_space(attribute.id()), name).id()) != 1 ||
      H5Aread(attribute.id(), H5T_NATIVE_INT, &value) < 0)
    refuse_part(name);
  return value;
}

}  // namespace

struct TrajectoryReader::File {
  hdf5::Handle handle;
  std::filesystem::path name;
  double bytes = 0;
  /// The tables that have not been read yet, each with its count of rows and their digest.
  std::map<std::string, std::array<std::uint64_t, 2>> unchecked = {};

  [[nodiscard]] hdf5::Handle dataset(const std::string& path) const {
    return opened(H5Dopen2(handle.id(), path.c_str(), H5P_DEFAULT), path);
  }

  void read_digests(const std::vector<std::string>& paths) {
    std::vector<std::array<std::uint64_t, 2>> digests(paths.size());
    try {
      const hdf5::Dataset stored(handle, digest_values, hdf5::Type::integer);
      if (stored.shape() != hdf5::Shape{paths.size(), 2}) refuse_part(digest_values);
      stored.read_rows(0, digests.size(), digests.data());
    } catch (const RunError&) {
      refuse_part(digest_values);
    }
    for (std::size_t i = 0; i < paths.size(); ++i) unchecked[paths[i]] = digests[i];
  }

  void check_digest(const std::string& path, const hdf5::Handle& dataset) {
    const auto entry = unchecked.find(path);
    if (entry == unchecked.end()) return;
    const auto [rows, expected] = entry->second;
    const bool is_integer = H5Tget_class(opened(H5Dget_type(dataset.id()), path).id()) == H5T_INTEGER;
    Digest digest;
    try {
      const hdf5::Dataset table(handle, path, is_integer ? hdf5::Type::integer : hdf5::Type::real);
      if (table.shape().empty() || table.shape().front() < rows) refuse_part(path);
      digest.add_rows(table, rows);
    } catch (const RunError&) {
      refuse_part(path);
    }
    if (digest.value() != expected) {
      throw InputError(fmt::format(
          "{} has changed since it was written, so the file is damaged. Restore it from a copy, or run "
          "the scenario again. If you changed it yourself, delete the group 'digests'.",
          jounce::detail::in_quotes(path)));
    }
    unchecked.erase(entry);
  }
};

bool TrajectoryReader::is_hdf5(const std::filesystem::path& file) {
  std::error_code ignored;
  // A pipe can be read only once.
  if (!std::filesystem::is_regular_file(file, ignored)) return false;
  std::array<char, 4> start{};
  std::ifstream(file, std::ios::binary).read(start.data(), start.size());
  return std::string_view(start.data(), start.size()) == "\x89HDF";
}

TrajectoryReader::TrajectoryReader(const std::filesystem::path& file) {
  if (std::error_code ignored;
      std::filesystem::is_regular_file(file, ignored) && check_seal(file) == Seal::broken) {
    throw InputError(
        "has changed since it was written, so it is damaged. Restore it from a copy, or run the scenario "
        "again.");
  }
  file_ = std::make_unique<File>(File{hdf5::open_file(file), file});
  if (file_->handle.id() < 0)
    throw InputError("is not HDF5, or is cut short. Give a trajectory that 'jounce run' wrote.");
  hsize_t bytes = 0;
  H5Fget_filesize(file_->handle.id(), &bytes);
  file_->bytes = static_cast<double>(bytes);
  if (const int format = integer_attribute(file_->handle, "format"); format != newest_trajectory_format) {
    throw InputError(
        fmt::format("is in format {}, and this jounce reads format {}. Use the version that wrote it.",
                    format, newest_trajectory_format));
  }
  complete_ = integer_attribute(file_->handle, "complete") == 1;
  frame_count_ = indices("frames_written", 0, 1, 1, std::min(row_count("time"), SIZE_MAX - 1) + 1).front();
  if (has("digests")) file_->read_digests(texts(digest_paths));
}

TrajectoryReader::~TrajectoryReader() = default;

const std::filesystem::path& TrajectoryReader::path() const { return file_->name; }

std::string TrajectoryReader::scenario() const {
  const std::vector<std::string> text = texts("scenario");
  if (text.size() != 1) refuse_part("scenario");
  return text.front();
}

std::vector<std::string> TrajectoryReader::body_names() const {
  if (row_count("bodies/name") != row_count("bodies/mass"))
    refuse_contents("bodies/name", "does not name each body");
  std::vector<std::string> names = texts("bodies/name");
  if (names.empty()) refuse_contents("bodies/name", "is empty");
  return names;
}

std::vector<double> TrajectoryReader::times() const {
  std::vector<double> times = numbers("time", 0, frame_count_);
  if (std::ranges::adjacent_find(times, std::greater_equal()) != times.end())
    refuse_contents("time", "does not rise");
  return times;
}

std::size_t TrajectoryReader::sample_count(const std::string& sensor) const {
  const std::string path = "sensors/" + sensor + "/time";
  if (rows(path, 0, 0).width != 1) refuse_part(path);
  // By halving, since a long run that has only begun has room for many.
  std::size_t written = 0;
  for (std::size_t end = row_count(path); written < end;) {
    const std::size_t middle = std::midpoint(written, end);
    if (std::isnan(rows(path, middle, 1).values.front())) {
      end = middle;
    } else {
      written = middle + 1;
    }
  }
  return written;
}

bool TrajectoryReader::has(const std::string& path) const {
  return H5Lexists(file_->handle.id(), path.c_str(), H5P_DEFAULT) > 0;
}

std::vector<std::string> TrajectoryReader::members(const std::string& group) const {
  std::vector<std::string> names;
  if (!has(group)) return names;
  const auto add = [](hid_t, const char* name, const H5L_info_t*, void* list) {
    static_cast<std::vector<std::string>*>(list)->emplace_back(name);
    return 0;
  };
  if (H5Literate_by_name(file_->handle.id(), group.c_str(), H5_INDEX_NAME, H5_ITER_INC, nullptr, add, &names,
                         H5P_DEFAULT) < 0)
    refuse_part(group);
  return names;
}

std::string TrajectoryReader::text_attribute(const std::string& path, const char* name) const {
  const hid_t file = file_->handle.id();
  if (H5Aexists_by_name(file, path.c_str(), name, H5P_DEFAULT) <= 0) return "";
  const hdf5::Handle attribute =
      opened(H5Aopen_by_name(file, path.c_str(), name, H5P_DEFAULT, H5P_DEFAULT), path);
  const hdf5::Handle type = opened(H5Aget_type(attribute.id()), path);
  const std::vector<std::string> text =
      read_strings(type, opened(H5Aget_space(attribute.id()), path), file_->bytes, path,
                   [&](void* buffer) { return H5Aread(attribute.id(), type.id(), buffer); });
  return text.empty() ? "" : text.front();
}

std::vector<std::string> TrajectoryReader::texts(const std::string& path) const {
  const hdf5::Handle dataset = file_->dataset(path);
  const hdf5::Handle type = opened(H5Dget_type(dataset.id()), path);
  return read_strings(type, opened(H5Dget_space(dataset.id()), path), file_->bytes, path, [&](void* buffer) {
    return H5Dread(dataset.id(), type.id(), H5S_ALL, H5S_ALL, H5P_DEFAULT, buffer);
  });
}

TrajectoryReader::Rows TrajectoryReader::rows(const std::string& path, std::size_t first,
                                              std::size_t count) const {
  const hdf5::Handle dataset = file_->dataset(path);
  const hdf5::Handle in_file = opened(H5Dget_space(dataset.id()), path);
  hdf5::Shape part = hdf5::extent_of(in_file);
  const hsize_t stored = part.empty() ? 1 : part[0];
  if (first > stored || count > stored - first) refuse_part(path);
  double width = 1;
  for (std::size_t axis = 1; axis < part.size(); ++axis) width *= static_cast<double>(part[axis]);
  check_read_size(width * static_cast<double>(std::max<std::size_t>(count, 1)), file_->bytes, path);
  Rows out{count, static_cast<std::size_t>(width)};
  out.values.resize(out.count * out.width);
  if (out.values.empty()) return out;
  file_->check_digest(path, dataset);
  if (!part.empty()) {
    hdf5::Shape start(part.size(), 0);
    start[0] = first;
    part[0] = count;
    H5Sselect_hyperslab(in_file.id(), H5S_SELECT_SET, start.data(), nullptr, part.data(), nullptr);
  }
  const hsize_t total = out.values.size();
  const hdf5::Handle in_memory(H5Screate_simple(1, &total, nullptr));
  if (H5Dread(dataset.id(), H5T_NATIVE_DOUBLE, in_memory.id(), in_file.id(), H5P_DEFAULT, out.values.data()) <
      0)
    refuse_part(path);
  return out;
}

std::size_t TrajectoryReader::row_count(const std::string& path) const {
  const hdf5::Shape shape = hdf5::extent_of(opened(H5Dget_space(file_->dataset(path).id()), path));
  return shape.empty() ? 1 : shape[0];
}

TrajectoryReader::Rows TrajectoryReader::all_rows(const std::string& path) const {
  return rows(path, 0, row_count(path));
}

std::vector<double> TrajectoryReader::numbers(const std::string& path, std::size_t first, std::size_t count,
                                              std::size_t width) const {
  if (count == 0) return {};
  if (rows(path, 0, 0).width != width)
    refuse_contents(path, fmt::format("does not hold {} numbers in each row", width));
  std::vector<double> values = rows(path, first, count).values;
  for (const double value : values) {
    if (!(std::abs(value) < largest_stored_number)) refuse_contents(path, fmt::format("holds {:g}", value));
  }
  return values;
}

std::vector<std::size_t> TrajectoryReader::indices(const std::string& path, std::size_t first,
                                                   std::size_t count, std::size_t width,
                                                   std::size_t end) const {
  const std::vector<double> values = numbers(path, first, count, width);
  std::vector<std::size_t> out(values.size());
  std::ranges::transform(values, out.begin(), [&](double value) {
    if (!(value >= 0 && value < static_cast<double>(end) && value == std::floor(value)))
      refuse_contents(path, fmt::format("holds {:g}, which is out of range", value));
    return static_cast<std::size_t>(value);
  });
  return out;
}

std::vector<TrajectoryReader::Range> TrajectoryReader::ranges(const std::string& path, std::size_t count,
                                                              std::size_t end) const {
  const std::vector<std::size_t> edges = indices(path, 0, count, 2, end + 1);
  std::vector<Range> out(count);
  for (std::size_t row = 0; row < count; ++row) {
    out[row] = {edges[2 * row], edges[2 * row + 1]};
    if (out[row].first > out[row].end) refuse_contents(path, "holds a range that ends before it begins");
  }
  return out;
}

std::vector<TrajectoryReader::Range> TrajectoryReader::pair_ranges() const {
  const std::string path = "pairs/frame_rows";
  std::vector<Range> frames = ranges(path, frame_count_, row_count("pairs/bodies"));
  const auto are_apart = [](const Range& one, const Range& next) { return one.end != next.first; };
  if (std::ranges::adjacent_find(frames, are_apart) != frames.end())
    refuse_contents(path, "holds ranges that do not follow one another");
  return frames;
}

}  // namespace jounce::io
