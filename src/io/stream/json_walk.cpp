#include "io/stream/json_walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "core/text/words.hpp"
#include "io/stream/json.hpp"
#include "io/stream/lines.hpp"

namespace waygrid::detail {
namespace {

/// Lets the parser read the text where it lies, and counts how far it has come.
// NOLINTBEGIN(readability-identifier-naming)
struct CountingIterator : std::iterator_traits<const char*> {
  using iterator_category = std::input_iterator_tag;

  const char& operator*() const { return *at; }
  CountingIterator& operator++() {
    ++at;
    ++*taken;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return at == other.at; }

  const char* at;
  std::size_t* taken;
};
// NOLINTEND(readability-identifier-naming)

class JsonWalk : public Json::json_sax_t {
 public:
  JsonWalk(std::string_view json, const std::string& file, JsonVisitor& visitor)
      : json_(json), file_(file), visitor_(visitor) {}

  /// The parser counts here the bytes that it takes.
  CountingIterator at(std::size_t offset) { return {{}, json_.data() + offset, &taken_}; }

  bool null() override { return take(Kind::Null); }
  bool boolean(bool flag) override { return take(Kind::Boolean, flag ? "true" : "false"); }
  bool number_integer(number_integer_t number) override {
    return take_whole(fmt::format_int(number));
  }
  bool number_unsigned(number_unsigned_t number) override {
    return take_whole(fmt::format_int(number));
  }
  bool number_float(number_float_t /*number*/, const string_t& text) override {
    // The parser spells the point as the program's locale does.
    std::string spelt = text;
    std::replace(spelt.begin(), spelt.end(), ',', '.');
    return take(Kind::Number, spelt);
  }
  bool string(string_t& text) override { return take(Kind::String, text); }
  bool binary(binary_t& /*bytes*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return take(Kind::Object); }
  bool start_array(std::size_t /*size*/) override { return take(Kind::Array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (skipped_ == 0) keys_.back() = name;
    last_end_ = taken_;
    return true;
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    throw Error("this is not valid JSON", position_in(json_, bytes_read - 1, file_));
  }

 private:
  using Kind = JsonItem::Kind;

  bool take_whole(const fmt::format_int& digits) {
    return take(Kind::Number, {digits.data(), digits.size()});
  }

  bool take(Kind kind, std::string_view text = {}) {
    // Each of Tiled's 64 groups takes an object and an array; its objects lie below the last.
    constexpr std::size_t kDeepest = 256;
    const std::size_t from = std::exchange(last_end_, taken_);
    JsonItem item{kind, keys_.back(),  !is_array_.empty() && is_array_.back(),
                  text, last_end_ - 1, is_array_.size()};
    if (item.has_parts() && item.depth + skipped_ == kDeepest)
      throw past_limit("this JSON nests", kDeepest, "levels",
                       position_in(json_, item.offset, file_));
    if (skipped_ != 0) {
      skipped_ += item.has_parts() ? 1U : 0U;
      return true;
    }
    if (!item.has_parts()) item.offset = json_.find_first_not_of(" \t\r\n,:", from);
    const JsonVisitor::Next next = visitor_.visit(item);
    if (item.has_parts() && next == JsonVisitor::Next::Skip) skipped_ = 1;
    if (item.has_parts() && next == JsonVisitor::Next::Enter) {
      is_array_.push_back(kind == Kind::Array);
      if (kind == Kind::Object) keys_.emplace_back();
    }
    return next != JsonVisitor::Next::Stop;
  }

  bool close() {
    last_end_ = taken_;
    if (skipped_ != 0) {
      --skipped_;
      return true;
    }
    if (!is_array_.back()) keys_.pop_back();
    is_array_.pop_back();
    visitor_.leave();
    return true;
  }

  std::string_view json_;
  const std::string& file_;
  JsonVisitor& visitor_;
  std::size_t taken_ = 0;
  std::vector<std::string> keys_{""};  // The key in hand of each object that was entered.
  std::vector<bool> is_array_;         // For each object or array that was entered.
  std::size_t skipped_ = 0;            // How deep within one that was not.
  std::size_t last_end_ = 0;
};

}  // namespace

std::string_view without_comments(std::string_view json) {
  if (json.starts_with(kByteOrderMark)) json.remove_prefix(kByteOrderMark.size());
  while (!json.empty()) {
    std::size_t length = json[0] == '\r' || json[0] == '\n' ? 1 : blank_length(json);
    if (json.starts_with("//")) length = std::min(json.find_first_of("\r\n"), json.size());
    if (length == 0) break;
    json.remove_prefix(length);
  }
  return json;
}

std::size_t json_value_length(std::string_view text) {
  if (!text.starts_with('[')) return std::min(text.find_first_of(", \t\r\n"), text.size());
  std::size_t depth = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    is_quoted ^= text[at] == '"';
    if (is_quoted) {
      at += text[at] == '\\' ? 1U : 0U;
    } else if (text[at] == '[') {
      ++depth;
    } else if (text[at] == ']' && --depth == 0) {
      return at + 1;
    }
  }
  return text.size();
}

std::optional<std::string> json_string(std::string_view quoted) {
  const auto json = Json::parse(quoted, nullptr, /*allow_exceptions=*/false);
  return json.is_string() ? std::optional(json.get<std::string>()) : std::nullopt;
}

std::optional<double> json_number(std::string_view word) {
  const auto json = Json::parse(word, nullptr, /*allow_exceptions=*/false);
  return json.is_number() ? std::optional(json.get<double>()) : std::nullopt;
}

void walk_json(std::string_view json, const std::string& file, JsonVisitor& visitor,
               bool may_have_comments) {
  JsonWalk walk(json, file, visitor);
  Json::sax_parse(walk.at(0), walk.at(json.size()), &walk, Json::input_format_t::json,
                  /*strict=*/true, may_have_comments);
}

}  // namespace waygrid::detail
