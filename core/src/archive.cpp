// Packed, an archive is a mark, its format, the fields and a digest of all that. A field is the number of the
// one that holds it, its name and its column; they come in the order of their numbers, which start at 1.
#include "jounce/core/detail/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <unordered_map>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::detail {
namespace {

constexpr std::uint64_t archive_mark = 0x5043'6563'6e75'6f6a;  // "jounceCP"
constexpr std::uint64_t archive_format = 1;
constexpr std::size_t word_size = sizeof(std::uint64_t);

std::size_t words_for(std::size_t bytes) { return (bytes + word_size - 1) / word_size; }

}  // namespace

std::uint64_t digest(std::span<const std::byte> bytes, std::uint64_t before) {
  // Each round can be undone, so a change within one word always shows.
  const auto mix = [](std::uint64_t sum, std::uint64_t word) {
    return std::rotl((sum ^ word) * 0x9e37'79b9'7f4a'7c15, 29);
  };
  std::uint64_t sum = mix(before, bytes.size());
  for (std::size_t at = 0; at < bytes.size(); at += word_size) {
    std::uint64_t word = 0;
    if (bytes.size() - at >= word_size) {
      std::memcpy(&word, &bytes[at], word_size);
    } else {
      std::memcpy(&word, &bytes[at], bytes.size() - at);
    }
    sum = mix(sum, word);
  }
  return sum;
}

Archive::Archive(std::span<const std::uint64_t> packed) : is_reading_(true) {
  if (packed.size() < 3 || packed[0] != archive_mark) throw InputError("is not a checkpoint of jounce's.");
  if (packed.back() != digest(std::as_bytes(packed.first(packed.size() - 1))))
    throw InputError("is damaged or cut short.");
  if (packed[1] != archive_format) {
    throw InputError(
        fmt::format("is in format {}, and this jounce reads format {}.", packed[1], archive_format));
  }
  field_->column.assign(packed.begin() + 2, packed.end() - 1);
  while (unread() > 0) {
    std::uint64_t holder = 0;
    transfer(holder);
    if (holder >= fields_.size()) refuse();
    Field& field = fields_.emplace_back();
    fields_[holder].parts.push_back(&field);
    transfer(field.name);
    transfer(field.column);
  }
  *field_ = {.name = {}, .parts = std::move(field_->parts)};
}

Words Archive::packed() const {
  std::unordered_map<const Field*, std::uint64_t> holders;
  std::size_t size = 3;
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    for (const Field* held : fields_[i].parts) holders[held] = i;
    size += 3 + words_for(fields_[i].name.size()) + fields_[i].column.size();
  }
  Archive out;
  Words& words = out.field_->column;
  words.reserve(size);
  words.insert(words.end(), {archive_mark, archive_format});
  for (std::size_t i = 1; i < fields_.size(); ++i) {
    const Field& field = fields_[i];
    std::string name = field.name;
    words.push_back(holders.at(&field));
    out.transfer(name);
    words.push_back(field.column.size());
    words.insert(words.end(), field.column.begin(), field.column.end());
  }
  words.push_back(digest(std::as_bytes(std::span(words))));
  return std::move(words);
}

bool Archive::lacks(std::string_view name) const {
  return is_reading_ && std::ranges::count(field_->parts, name, &Field::name) == 0;
}

Archive::Field& Archive::part(std::string_view name) {
  std::vector<Field*>& parts = field_->parts;
  std::size_t& next = field_->next_part;
  for (std::size_t tried = 0; tried < parts.size(); ++tried) {
    if (next == parts.size()) next = 0;
    if (Field* const found = parts[next++]; found->name == name) return *found;
  }
  if (is_reading_) throw InputError(fmt::format("lacks {}.", in_quotes(name)));
  return *parts.emplace_back(&fields_.emplace_back(Field{std::string(name)}));
}

void Archive::refuse() const {
  throw InputError(fmt::format("does not fit this run, in {}.", in_quotes(field_->name)));
}

void Archive::transfer_bytes(void* bytes, std::size_t count) {
  if (count == 0) return;
  Words& column = field_->column;
  if (is_reading_) {
    if (words_for(count) > unread()) refuse();
    std::memcpy(bytes, &column[field_->words_read], count);
    field_->words_read += words_for(count);
  } else {
    const std::size_t end = column.size();
    column.resize(end + words_for(count));
    std::memcpy(&column[end], bytes, count);
  }
}

void Archive::transfer(std::uint64_t& word) {
  if (is_reading_) {
    transfer_bytes(&word, word_size);
  } else {
    field_->column.push_back(word);
  }
}

void Archive::transfer(std::span<double> numbers) { transfer_bytes(numbers.data(), numbers.size_bytes()); }

void Archive::transfer(Words& words) {
  std::uint64_t count = words.size();
  transfer(count);
  if (is_reading_ && count > unread()) refuse();
  words.resize(count);
  transfer_bytes(words.data(), count * word_size);
}

void Archive::transfer(std::string& text) {
  std::uint64_t count = text.size();
  transfer(count);
  if (is_reading_ && count > unread() * word_size) refuse();
  text.resize(count);
  transfer_bytes(text.data(), count);
}

}  // namespace jounce::detail
