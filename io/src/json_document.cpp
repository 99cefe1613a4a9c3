#include "json_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "jounce/core/detail/text.hpp"
#include "jounce/core/error.hpp"

namespace jounce::io {
namespace {

/// Copying or printing a document recurses, so its depth must be bounded.
constexpr std::size_t deepest_nesting = 100;

/// Turns comments and trailing commas into spaces, which keeps every line where it was.
void blank_extras(std::string& text) {
  std::size_t comma = std::string::npos;
  char last = '[';
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == ' ' || letter == '\n' || letter == '\t') continue;
    if (letter == '/' && (text[i + 1] == '/' || text[i + 1] == '*')) {
      const bool to_line_end = text[i + 1] == '/';
      const std::size_t close = to_line_end ? text.find('\n', i) : text.find("*/", i + 2);
      if (close == std::string::npos && !to_line_end) return;
      for (const std::size_t end = std::min(close, text.size()) + (to_line_end ? 0 : 2); i < end; ++i) {
        if (text[i] != '\n') text[i] = ' ';
      }
      --i;
      continue;
    }
    if ((letter == ']' || letter == '}') && comma != std::string::npos) text[comma] = ' ';
    comma = letter == ',' && last != '[' && last != '{' ? i : std::string::npos;
    last = letter;
    if (letter != '"') continue;
    for (++i; i < text.size() && text[i] != '"'; ++i) {
      if (text[i] == '\\') ++i;
    }
  }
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

std::string syntax_remedy(const std::string& message, const std::string& token) {
  if (message.find("UTF-8") != std::string::npos) return "Save the file as UTF-8.";
  if (message.find("overflow") != std::string::npos) return "Write a number below 1e308.";
  if (message.find("end of input") != std::string::npos &&
      message.find("expected end of input") == std::string::npos) {
    return "The file ends too soon: close every bracket and brace.";
  }
  if (token.ends_with("\xE2") || token.ends_with("'")) return "Put text in plain double quotes (\").";
  return "Check the commas, quotes and brackets here; numbers are written as 0.5, and text in double quotes.";
}

/// Builds the document from the parser's events, and on the way finds the line of one path.
class Builder : public nlohmann::json_sax<Json> {
 public:
  Builder(const std::string& text, const std::vector<std::string>& sought)
      : text_(text), reached_(text.data()), found_at_(text.data()), sought_(sought) {
    Json::sax_parse(Cursor(text.data(), &reached_), Cursor(text.data() + text.size(), &reached_), this);
  }

  Json take_document() { return std::move(document_); }
  [[nodiscard]] std::size_t found_line() const { return line_at(found_at_); }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    const auto [place, is_new] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
    if (!is_new)
      fail(fmt::format("the key {} is given twice in one object. Keep one.", detail::in_quotes(name)));
    next_ = &place->second;
    if (is_on_path()) note(name);
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const Json::exception& error) override {
    // The library's message is "[id] place: syntax error while ... - cause; last read: 'raw bytes'; expected
    // ...".
    std::string cause = error.what();
    cause.erase(0, cause.find(" - ") != std::string::npos ? cause.find(" - ") + 3 : cause.find(']') + 2);
    cause.resize(std::min({cause.size(), cause.find("; last read"), std::size_t{120}}));
    fail(fmt::format("this is not valid JSON: {}. {}", cause, syntax_remedy(cause, token)));
  }

 private:
  [[nodiscard]] std::size_t line_at(const char* after) const {
    // A number ends only at the character after it, which may be on the next line.
    while (after > text_.data() && (after[-1] == '\n' || after[-1] == ' ')) --after;
    return 1 + static_cast<std::size_t>(std::count(text_.data(), after, '\n'));
  }

  [[noreturn]] void fail(const std::string& problem) const {
    throw InputError(fmt::format("line {}: {}", line_at(reached_), problem));
  }

  [[nodiscard]] bool is_on_path() const {
    return !passed_ && matched_ + 1 == open_.size() && matched_ < sought_.size();
  }

  void note(const std::string& part) {
    if (part != sought_[matched_]) return;
    ++matched_;
    found_at_ = reached_;
  }

  Json* place(Json value) {
    if (!open_.empty() && open_.back()->is_array()) {
      if (is_on_path()) note(std::to_string(open_.back()->size()));
      next_ = &open_.back()->emplace_back();
    }
    *next_ = std::move(value);
    return next_;
  }

  bool add(Json value) {
    place(std::move(value));
    passed_ = passed_ || (matched_ > 0 && matched_ == open_.size());
    return true;
  }

  bool open(Json container) {
    if (open_.size() == deepest_nesting)
      fail(fmt::format("lists and objects are nested more than {} deep. Flatten them.", deepest_nesting));
    open_.push_back(place(std::move(container)));
    return true;
  }

  bool close() {
    open_.pop_back();
    passed_ = passed_ || (matched_ > 0 && matched_ == open_.size());
    return true;
  }

  const std::string& text_;
  const char* reached_;
  const char* found_at_;
  const std::vector<std::string>& sought_;
  std::size_t matched_ = 0;
  bool passed_ = false;  ///< The last value on the path has ended.
  Json document_;
  Json* next_ = &document_;
  std::vector<Json*> open_;
};

}  // namespace

JsonText::JsonText(std::string text) : text_(std::move(text)) { blank_extras(text_); }

Json JsonText::parse() const {
  const std::vector<std::string> nothing;
  return Builder(text_, nothing).take_document();
}

std::size_t JsonText::line_of(const std::vector<std::string>& path) const {
  return Builder(text_, path).found_line();
}

}  // namespace jounce::io
