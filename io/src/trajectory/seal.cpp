#include "seal.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <optional>

#include "digest.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

/// The last bytes of a sealed file. The extents that are left out come just before.
struct SealEnd {
  static constexpr std::uint64_t jounce_mark = 0x01'65'63'6e'75'6f'6a'89;  // "\x89jounce\x01"

  std::uint64_t extents = 0;
  std::uint64_t digest = 0;
  std::uint64_t mark = jounce_mark;
};

/// The superblock's flags, which say whether a writer has the file open.
constexpr hdf5::Extent status_flags{20, 4};

class FileBytes {
 public:
  explicit FileBytes(const std::filesystem::path& file) : stream_(file, std::ios::binary | std::ios::ate) {
    size_ = stream_ ? static_cast<std::uint64_t>(stream_.tellg()) : 0;
  }

  [[nodiscard]] std::uint64_t size() const { return size_; }

  bool read(std::uint64_t offset, std::span<std::byte> bytes) {
    stream_.seekg(static_cast<std::streamoff>(offset));
    return stream_.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()))
        .good();
  }

  std::optional<SealEnd> seal_end() {
    SealEnd end;
    const bool is_there =
        size_ >= sizeof end && read(size_ - sizeof end, std::as_writable_bytes(std::span(&end, 1)));
    return is_there && end.mark == SealEnd::jounce_mark ? std::optional(end) : std::nullopt;
  }

  /// Where the seal starts; nothing if it would not fit.
  [[nodiscard]] std::optional<std::uint64_t> start_of(const SealEnd& end) const {
    if (end.extents > (size_ - sizeof end) / sizeof(hdf5::Extent)) return {};
    return size_ - sizeof end - end.extents * sizeof(hdf5::Extent);
  }

  /// Of the bytes before `end` that are in none of the extents, which are in order; and of that list.
  std::optional<std::uint64_t> digest_around(std::span<const hdf5::Extent> left_out, std::uint64_t end) {
    Digest digest;
    std::vector<std::byte> buffer(std::size_t{1} << 16U);
    std::uint64_t next = 0;
    for (std::size_t i = 0; i <= left_out.size(); ++i) {
      const hdf5::Extent gap = i < left_out.size() ? left_out[i] : hdf5::Extent{end, 0};
      if (gap.offset < next || gap.offset > end || gap.size > end - gap.offset) return {};
      for (; next < gap.offset; next += buffer.size()) {
        const auto piece = std::span(buffer).first(std::min<std::uint64_t>(buffer.size(), gap.offset - next));
        if (!read(next, piece)) return {};
        digest.add(piece);
      }
      next = gap.offset + gap.size;
    }
    digest.add(std::as_bytes(left_out));
    return digest.value();
  }

 private:
  std::ifstream stream_;
  std::uint64_t size_;
};

}  // namespace

void add_seal(const std::filesystem::path& file, std::vector<hdf5::Extent> left_out) {
  left_out.push_back(status_flags);
  std::erase_if(left_out, [](const hdf5::Extent& extent) { return extent.size == 0; });
  std::ranges::sort(left_out, {}, &hdf5::Extent::offset);
  FileBytes bytes(file);
  const std::optional<std::uint64_t> digest = bytes.digest_around(left_out, bytes.size());
  if (!digest) throw RunError("it cannot be read back");
  const SealEnd end{left_out.size(), *digest};
  std::ofstream stream(file, std::ios::binary | std::ios::app);
  stream.write(reinterpret_cast<const char*>(left_out.data()),
               static_cast<std::streamsize>(std::span(left_out).size_bytes()));
  stream.write(reinterpret_cast<const char*>(&end), sizeof end);
  if (!stream.flush()) throw RunError(std::generic_category().message(errno));
}

void remove_seal(const std::filesystem::path& file) {
  FileBytes bytes(file);
  const std::optional<SealEnd> end = bytes.seal_end();
  if (!end) return;
  std::error_code failure;
  std::filesystem::resize_file(file, bytes.start_of(*end).value_or(bytes.size()), failure);
  if (failure) throw RunError(failure.message());
}

Seal check_seal(const std::filesystem::path& file) {
  FileBytes bytes(file);
  const std::optional<SealEnd> end = bytes.seal_end();
  if (!end) return Seal::absent;
  const std::optional<std::uint64_t> start = bytes.start_of(*end);
  if (!start) return Seal::broken;
  std::vector<hdf5::Extent> left_out(end->extents);
  const bool holds = bytes.read(*start, std::as_writable_bytes(std::span(left_out))) &&
                     bytes.digest_around(left_out, *start) == end->digest;
  return holds ? Seal::intact : Seal::broken;
}

}  // namespace jounce::io
