// Numbers by name, as checkpoints store them.
//
// Each field has a column of its own under its path of names, and the items of a list add to the same
// columns. So a later version can find, skip or fill in a field without knowing those around it.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace jounce::detail {

using Words = std::vector<std::uint64_t>;

/// Against accidents, not forgery. `before` is the digest of what came before.
std::uint64_t digest(std::span<const std::byte> bytes, std::uint64_t before = 0);

/// The same calls write it and read it. Reading throws InputError, without the file's name.
class Archive {
 public:
  /// An empty one, to write.
  Archive() = default;
  /// One to read, from packed().
  explicit Archive(std::span<const std::uint64_t> packed);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;

  [[nodiscard]] bool is_reading() const { return is_reading_; }
  [[nodiscard]] Words packed() const;
  /// Whether it is being read, and the present field has no such part.
  [[nodiscard]] bool lacks(std::string_view name) const;

  template <class Action>
  void within(std::string_view name, const Action& action) {
    Field* const outer = field_;
    field_ = &part(name);
    action();
    field_ = outer;
  }

  // The next in the present field's column.
  void transfer(std::uint64_t& word);
  void transfer(std::span<double> numbers);
  void transfer(Words& words);
  void transfer(std::string& text);

  [[noreturn]] void refuse() const;

 private:
  struct Field {
    std::string name;
    Words column = {};
    std::vector<Field*> parts = {};
    std::size_t words_read = 0;
    std::size_t next_part = 0;  ///< Parts are nearly always asked for in turn.
  };

  Field& part(std::string_view name);
  void transfer_bytes(void* bytes, std::size_t count);
  [[nodiscard]] std::size_t unread() const { return field_->column.size() - field_->words_read; }

  bool is_reading_ = false;
  std::deque<Field> fields_{Field{}};
  Field* field_ = &fields_.front();
};

}  // namespace jounce::detail
