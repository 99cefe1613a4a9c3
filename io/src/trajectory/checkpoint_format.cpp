#include "checkpoint_format.hpp"

#include <fmt/format.h>

#include <cstring>
#include <nlohmann/json.hpp>
#include <utility>

#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

using nlohmann::json;

constexpr std::uint64_t checkpoint_mark = 0x5043'6563'6e75'6f6a;  // "jounceCP"
constexpr std::uint64_t checkpoint_format = 2;

template <class Items>
json as_byte_string(const Items& items) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(items.data());
  return json::binary({first, first + std::span(items).size_bytes()});
}

template <class Items>
Items from_byte_string(const json& value) {
  const json::binary_t& bytes = value.get_binary();
  Items items;
  items.resize(bytes.size() / sizeof(items[0]));
  if (!items.empty()) std::memcpy(items.data(), bytes.data(), std::span(items).size_bytes());
  return items;
}

Checkpoint decode_contents(std::span<const std::uint64_t> words) try {
  const auto* first = reinterpret_cast<const std::uint8_t*>(words.data());
  const json contents = json::from_cbor(first, first + words.size_bytes(), false);
  Checkpoint checkpoint{contents.at("scenario"),
                        contents.at("shapes"),
                        {contents.at("rows"), contents.at("digests")},
                        current_hash,
                        {},
                        {}};
  for (const auto& [name, table] : contents.at("state").items())
    checkpoint.state[name] = from_byte_string<std::vector<double>>(table);
  if (contents.value("build", "") == detail::source_digest())
    checkpoint.cache = from_byte_string<std::string>(contents.at("cache"));
  return checkpoint;
} catch (const json::exception&) {
  throw InputError("is damaged.");
}

}  // namespace

std::uint64_t current_hash(std::span<const std::byte> bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

// A large scene's state is most of the memory in use, so each form of it goes as soon as the next is made.
Words encode(Checkpoint checkpoint) {
  json contents{{"scenario", checkpoint.scenario},
                {"shapes", checkpoint.shapes},
                {"rows", checkpoint.progress.rows},
                {"digests", checkpoint.progress.digests},
                {"build", detail::source_digest()}};
  std::size_t size = checkpoint.cache.size() + 9 * checkpoint.shapes.size();
  contents["cache"] = as_byte_string(std::exchange(checkpoint.cache, {}));
  for (auto& [name, table] : checkpoint.state) {
    size += std::span(table).size_bytes();
    contents["state"][name] = as_byte_string(std::exchange(table, {}));
  }
  std::vector<std::uint8_t> bytes;
  bytes.reserve(size + size / 8);
  json::to_cbor(std::exchange(contents, {}), bytes);
  Words words{checkpoint_mark, checkpoint_format};
  words.reserve(words.size() + bytes.size() / 8 + 2);
  words.resize(words.size() + (bytes.size() + 7) / 8);
  std::memcpy(&words[2], bytes.data(), bytes.size());
  words.push_back(current_hash(std::as_bytes(std::span(words)), 0));
  return words;
}

Checkpoint decode(std::span<const std::uint64_t> words) {
  if (words.size() < 3 || words[0] != checkpoint_mark) throw InputError("is not a checkpoint of jounce's.");
  const std::uint64_t format = words[1];
  if (words.back() !=
      (format == 1 ? format_1_hash : current_hash)(std::as_bytes(words.first(words.size() - 1)), 0))
    throw InputError("is damaged or cut short.");
  if (format > checkpoint_format)
    throw InputError(
        fmt::format("is in format {}, and this jounce reads up to format {}.", format, checkpoint_format));
  return (format == 1 ? migrate_format_1 : decode_contents)(words.subspan(2, words.size() - 3));
}

}  // namespace jounce::io
