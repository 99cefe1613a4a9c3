#include "json_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

/// Copying or printing a document recurses, so its depth must be bounded.
constexpr std::size_t deepest_nesting = 100;

/// Turns comments and trailing commas into spaces, which keeps every line where it was. Returns the count of
/// values.
std::size_t blank_extras(std::string& text) {
  std::size_t values = 1;
  std::size_t comma = std::string::npos;
  char last = '[';
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t') continue;
    if (letter == '/' && (text[i + 1] == '/' || text[i + 1] == '*')) {
      const bool to_line_end = text[i + 1] == '/';
      const std::size_t close = to_line_end ? text.find('\n', i) : text.find("*/", i + 2);
      if (close == std::string::npos && !to_line_end) break;
      for (const std::size_t end = std::min(close, text.size()) + (to_line_end ? 0 : 2); i < end; ++i) {
        if (text[i] != '\n') text[i] = ' ';
      }
      --i;
      continue;
    }
    if (letter == ',' || letter == '[' || letter == '{') ++values;
    if ((letter == ']' || letter == '}') && comma != std::string::npos) {
      text[comma] = ' ';
      --values;
    }
    comma = letter == ',' && last != '[' && last != '{' ? i : std::string::npos;
    last = letter;
    if (letter != '"') continue;
    for (++i; i < text.size() && text[i] != '"'; ++i) {
      if (text[i] == '\\') ++i;
    }
  }
  return values;
}

/// Tells how far the parser has read, which its events do not.
class Cursor {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  Cursor(const char* at, const char** reached) : at_(at), reached_(reached) {}
  reference operator*() const { return *at_; }
  Cursor& operator++() {
    *reached_ = ++at_;
    return *this;
  }
  bool operator==(const Cursor& other) const { return at_ == other.at_; }

 private:
  const char* at_;
  const char** reached_;
};

struct Slip {
  std::string_view start;
  std::string_view remedy;
};

constexpr std::string_view for_quotes = "Put text in plain double quotes (\"), not single or curly ones.";
constexpr std::string_view for_minus = "Write a minus as a plain hyphen (-).";
constexpr std::string_view for_space = "There is a no-break or invisible space here. Retype the spaces.";
constexpr std::string_view for_wide = "There is a fullwidth comma or colon here. Write a plain one.";
constexpr std::string_view for_words = "Write true, false and null in lower case, and text in double quotes.";
constexpr std::string_view for_finite = "Write a finite number.";

/// What word processors, web pages and other languages leave in a file, by the text where the parser stops.
constexpr auto slips = std::to_array<Slip>({
    {"'", for_quotes},
    {"“", for_quotes},
    {"”", for_quotes},
    {"„", for_quotes},
    {"‘", for_quotes},
    {"’", for_quotes},
    {"«", for_quotes},
    {"−", for_minus},
    {"–", for_minus},
    {"\u00A0", for_space},
    {"\u202F", for_space},
    {"\u200B", for_space},
    {"\u3000", for_space},
    {"\uFEFF", for_space},
    {"，", for_wide},
    {"：", for_wide},
    {"True", for_words},
    {"TRUE", for_words},
    {"False", for_words},
    {"FALSE", for_words},
    {"None", for_words},
    {"NaN", for_finite},
    {"Infinity", for_finite},
    {"#", "Start a comment with //."},
    {"/*", "Close this comment with */."},
});

/// `rest` starts with the last character that was read.
std::string_view syntax_remedy(const std::string& cause, std::string_view rest) {
  const auto says = [&](const char* words) { return cause.find(words) != std::string::npos; };
  if (says("UTF-8")) return "Save the file as UTF-8.";
  if (says("overflow")) return "Write a number below 1e308.";
  if (says("backslash") || says("'\\u' must"))
    return "Write a path with forward slashes, or double each backslash.";
  if (says("control character")) return "Close the text with a plain double quote (\") on its own line.";
  if (says("end of input") && !says("expected end of input"))
    return "The file ends too soon: close every bracket and brace.";
  for (const Slip& slip : slips) {
    if (rest.starts_with(slip.start)) return slip.remedy;
  }
  return "Check the commas, quotes and brackets here; numbers are written as 0.5, and text in double quotes.";
}

/// Follows the parser through a text, and knows the line that it has reached.
class Listener : public nlohmann::json_sax<Json> {
 public:
  explicit Listener(const std::string& text) : text_(text), reached_(text.data()) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::value_t::object); }
  bool start_array(std::size_t /*size*/) override { return open(Json::value_t::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    // The library's message is "[id] place: syntax error while ... - cause; last read: 'raw bytes'; expected
    // ...".
    std::string cause = error.what();
    cause.erase(0, cause.find(" - ") != std::string::npos ? cause.find(" - ") + 3 : cause.find(']') + 2);
    cause.resize(std::min({cause.size(), cause.find("; last read"), std::size_t{120}}));
    const std::string_view rest(reached_ - (reached_ == text_.data() ? 0 : 1), text_.data() + text_.size());
    if (text_.find_first_not_of(" \t\r\n") == std::string::npos) fail("there is no JSON here. Start with {.");
    fail(fmt::format("this is not valid JSON: {}. {}", cause, syntax_remedy(cause, rest)));
  }

 protected:
  // Each returns whether to go on.
  virtual bool add(Json value) = 0;
  virtual bool open(Json::value_t type) = 0;
  virtual bool close() = 0;

  void listen() {
    Json::sax_parse(Cursor(text_.data(), &reached_), Cursor(text_.data() + text_.size(), &reached_), this);
  }

  [[nodiscard]] const char* reached() const { return reached_; }

  [[nodiscard]] std::size_t line_at(const char* after) const {
    // A number ends only at the character after it, which may be on the next line.
    while (after > text_.data() && (after[-1] == '\n' || after[-1] == ' ')) --after;
    return 1 + static_cast<std::size_t>(std::count(text_.data(), after, '\n'));
  }

  [[noreturn]] void fail(const std::string& problem) const {
    throw InputError(fmt::format("line {}: {}", line_at(reached_), problem));
  }

 private:
  const std::string& text_;
  const char* reached_;
};

class Builder final : public Listener {
 public:
  using Listener::Listener;

  Json take_document() {
    listen();
    return std::move(document_);
  }

  bool key(string_t& name) override {
    // It would cut short every message that names the key.
    if (name.find('\0') != std::string::npos) fail("a key holds the character \\u0000. Remove it.");
    const auto [place, is_new] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
    if (!is_new)
      fail(fmt::format("the key {} is given twice in one object. Keep one.", detail::in_quotes(name)));
    next_ = &place->second;
    return true;
  }

 private:
  bool add(Json value) override {
    if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->emplace_back();
    *next_ = std::move(value);
    return true;
  }

  bool open(Json::value_t type) override {
    if (open_.size() == deepest_nesting)
      fail(fmt::format("lists and objects are nested more than {} deep. Flatten them.", deepest_nesting));
    add(Json(type));
    open_.push_back(next_);
    return true;
  }

  bool close() override {
    open_.pop_back();
    return true;
  }

  Json document_;
  Json* next_ = &document_;
  std::vector<Json*> open_;
};

/// Builds nothing, and stops once the last value on its path has ended.
class LineFinder final : public Listener {
 public:
  LineFinder(const std::string& text, const std::vector<std::string>& sought)
      : Listener(text), sought_(sought), found_at_(text.data()) {}

  std::size_t found_line() {
    listen();
    return line_at(found_at_);
  }

  bool key(string_t& name) override {
    if (is_on_path()) note(name);
    return true;
  }

 private:
  [[nodiscard]] bool is_on_path() const { return matched_ + 1 == items_.size() && matched_ < sought_.size(); }
  [[nodiscard]] bool goes_on() const { return matched_ != items_.size(); }

  void note(const std::string& part) {
    if (part != sought_[matched_]) return;
    ++matched_;
    found_at_ = reached();
  }

  void count_item() {
    if (is_on_path() && items_.back()) note(std::to_string((*items_.back())++));
  }

  bool add(Json /*value*/) override {
    count_item();
    return goes_on();
  }

  bool open(Json::value_t type) override {
    count_item();
    items_.push_back(type == Json::value_t::array ? std::optional<std::size_t>(0) : std::nullopt);
    return true;
  }

  bool close() override {
    items_.pop_back();
    return goes_on();
  }

  const std::vector<std::string>& sought_;
  const char* found_at_;
  std::size_t matched_ = 0;
  std::vector<std::optional<std::size_t>> items_;  ///< So far in each open list; none for an object.
};

}  // namespace

JsonText::JsonText(std::string text) : text_(std::move(text)), value_count_(blank_extras(text_)) {}

Json JsonText::parse() const { return Builder(text_).take_document(); }

std::size_t JsonText::line_of(const std::vector<std::string>& path) const {
  return LineFinder(text_, path).found_line();
}

}  // namespace jounce::io
