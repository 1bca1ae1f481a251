#include "io/stream/json_tokens.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/words.hpp"
#include "io/stream/json.hpp"

namespace waygrid::detail {
namespace {

bool ends_word(char byte) {
  return (byte < '-' || byte > '9') &&
         std::string_view(",[]{}():= \t\r\n").find(byte) != std::string_view::npos;
}

}  // namespace

std::string_view without_comments(std::string_view json) {
  constexpr std::string_view kCommentEnds("\r\n\0", 3);  // As they are for the JSON library.
  if (json.starts_with(kByteOrderMark)) json.remove_prefix(kByteOrderMark.size());
  while (!json.empty()) {
    std::size_t length = json[0] == '\r' || json[0] == '\n' ? 1 : blank_length(json);
    if (json.starts_with("//")) length = std::min(json.find_first_of(kCommentEnds), json.size());
    if (length == 0) break;
    json.remove_prefix(length);
  }
  return json;
}

std::string_view take_token(std::string_view& text) {
  if (text.starts_with(' ')) text.remove_prefix(1);  // As after most commas.
  if (text.empty() || text[0] == '/' || static_cast<signed char>(text[0]) <= ' ')
    text = without_comments(text);
  std::size_t length = 1;
  if (is_string(text)) {
    while (length < text.size() && text[length] != text[0])
      length += text[length] == '\\' ? 2U : 1U;
    ++length;
  } else if (!text.empty() && !ends_word(text[0])) {
    while (length < text.size() && !ends_word(text[length])) ++length;
  }
  const std::string_view token = text.substr(0, length);
  text.remove_prefix(token.size());
  return token;
}

bool skip_token(std::string_view& text, std::string_view token) {
  std::string_view after = text;
  if (take_token(after) != token) return false;
  text = after;
  return true;
}

std::string_view take_value(std::string_view& text) {
  const char* const start = peek_token(text).data();
  std::int64_t depth = 0;
  do {
    const std::string_view token = take_token(text);
    depth += int{token == "[" || token == "{"} - int{token == "]" || token == "}"};
  } while (depth > 0 && !text.empty());
  return {start, static_cast<std::size_t>(text.data() - start)};
}

std::optional<double> json_number(std::string_view word) {
  const auto json = Json::parse(word, nullptr, /*allow_exceptions=*/false);
  return json.is_number() ? std::optional(json.get<double>()) : std::nullopt;
}

void require_valid_json(std::string_view json, const std::string& file) try {
  const auto keep_nothing = [&file](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth < int{kDeepestJson}) return false;
    throw past_limit("this JSON nests", kDeepestJson, "levels", {file});
  };
  std::ignore =
      Json::parse(json, keep_nothing, /*allow_exceptions=*/true, /*ignore_comments=*/true);
} catch (const Json::parse_error& error) {
  throw Error("this is not valid JSON", position_in(json, error.byte - 1, file));
} catch (const Json::out_of_range&) {
  throw Error("this JSON has a number that is too large", {file});
}

std::string_view JsonText::text_of(std::string_view token) {
  if (!is_string(token)) return token;
  const std::string_view inside = token.substr(1, token.size() - 2);
  if (!has_any(inside, [](signed char byte) { return byte < ' ' || byte == '\\'; })) return inside;
  const std::string quoted = fmt::format(R"("{}")", inside);
  const Json json = Json::parse(std::string_view(quoted), nullptr, /*allow_exceptions=*/false);
  if (!json.is_string()) throw Error("this is no valid string of UTF-8", position_of(token));
  return *unescaped_.insert(json.get<std::string>()).first;
}

}  // namespace waygrid::detail
