// Arrays as JSON, Python and NumPy write them. No JSON parser takes `[[0 1]]`, `['S']`, `k = 1` or
// a trailing comma, so they are read token by token.
#pragma once

#include <set>

#include "io/stream/lines.hpp"

namespace waygrid::detail {

/// The largest JSON or XML file that is read as a map or a part of one.
constexpr std::size_t kLargestDocument = std::size_t{1} << 28;

/// Each of Tiled's 64 groups takes an object and an array; its objects lie below the last.
constexpr std::size_t kDeepestJson = 256;

/// Passes a byte-order mark, blanks of any kind, and `//` comments.
std::string_view without_comments(std::string_view json);

/// Takes a mark, a string with its quotes, or a word off the text. It is empty at the end.
std::string_view take_token(std::string_view& text);
inline std::string_view peek_token(std::string_view text) { return take_token(text); }
/// Takes the next token only if it is this one.
bool skip_token(std::string_view& text, std::string_view token);
/// Takes a token and, if that opens an array or an object, all up to its end.
std::string_view take_value(std::string_view& text);

inline bool is_string(std::string_view token) {
  return token.starts_with('"') || token.starts_with('\'');
}

std::optional<double> json_number(std::string_view word);

/// Throws `Error`, with its position in `file`, unless the text is JSON, comments aside.
void require_valid_json(std::string_view json, const std::string& file);

/// A text that is held whole, and can point at a fault in any of its tokens.
class JsonText {
 public:
  JsonText(std::string_view text, std::string file)
      : rest(text), start_(text.data()), places_(text, std::move(file)) {}

  std::size_t offset_of(std::string_view token) const {
    return static_cast<std::size_t>(token.data() - start_);
  }
  Position position_of(std::string_view token) { return places_.of(offset_of(token)); }
  const Places& places() const { return places_; }

  /// A string without its quotes and escapes, or any other token as it is.
  std::string_view text_of(std::string_view token);

  /// Calls `visit` with the first token of each item, up to the token `end`.
  template <class Visit>
  void for_each_item(std::string_view end, Visit visit) {
    for (std::string_view token = take_token(rest); token != end; token = take_token(rest)) {
      if (token.empty()) throw Error("the file ends here; expected ']'", position_of(token));
      if (token == "...")
        throw Error("NumPy left cells out here; save the array with numpy.savetxt",
                    position_of(token));
      visit(token);
      skip_token(rest, ",");
    }
  }

  std::string_view rest;

 private:
  const char* start_;
  Places places_;
  std::set<std::string> unescaped_;
};

}  // namespace waygrid::detail
