#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <vector>

namespace jounce::io::report {

/// viewer/src/data.ts describes what the page expects.
using Data = nlohmann::ordered_json;

/// The arrays of a page, which its data refers to by offset and count.
class Blocks {
 public:
  template <class Number>
  Data add(const std::vector<Number>& numbers) {
    bytes_.resize((bytes_.size() + sizeof(double) - 1) / sizeof(double) * sizeof(double));
    const std::size_t offset = bytes_.size();
    const std::span<const std::byte> added = std::as_bytes(std::span(numbers));
    bytes_.insert(bytes_.end(), added.begin(), added.end());
    return Data::array({offset, numbers.size()});
  }

  [[nodiscard]] const std::vector<std::byte>& bytes() const { return bytes_; }

 private:
  std::vector<std::byte> bytes_;
};

/// The nearest float. NaN stays.
float narrowed(double value);

/// The bytes of arrays that a page of `max_bytes` has room for, beside the viewer, `data` and `blocks`.
std::size_t room_left(std::size_t max_bytes, const Data& data, const Blocks& blocks);

std::string page_text(const Data& data, const Blocks& blocks);

/// Whole or not at all, and never over one of `sources`.
void save_page(const std::filesystem::path& file, const std::string& text,
               std::vector<std::filesystem::path> sources);

}  // namespace jounce::io::report
