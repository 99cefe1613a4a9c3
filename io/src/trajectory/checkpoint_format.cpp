#include "checkpoint_format.hpp"

#include <fmt/format.h>

#include <cstring>
#include <nlohmann/json.hpp>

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

Words encode(const Checkpoint& checkpoint) {
  json contents{{"scenario", checkpoint.scenario},
                {"shapes", checkpoint.shapes},
                {"rows", checkpoint.progress.rows},
                {"digests", checkpoint.progress.digests},
                {"build", detail::source_digest()}};
  contents["cache"] = as_byte_string(checkpoint.cache);
  for (const auto& [name, table] : checkpoint.state) contents["state"][name] = as_byte_string(table);
  const std::vector<std::uint8_t> bytes = json::to_cbor(contents);
  Words words{checkpoint_mark, checkpoint_format};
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
