// What programs are written in and print, as text: its tokens, its lines and its numbers.
#pragma once

#include <algorithm>

#include "core/text/words.hpp"
#include "io/stream/lines.hpp"

namespace waygrid::detail {

using Tokens = std::vector<std::string_view>;

constexpr std::string_view kYes = "YES";

inline Tokens tokens_of(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\n\v\f\r";
  Tokens tokens;
  for (auto at = text.find_first_not_of(kSpaces); at != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(kSpaces, at);
    tokens.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(kSpaces, end);
  }
  return tokens;
}

/// There is one more part than there are separators.
inline Tokens split_at(char separator, std::string_view text) {
  Tokens parts;
  for (std::size_t at = 0; at <= text.size(); at += parts.back().size() + 1) {
    parts.push_back(text.substr(at, text.find(separator, at) - at));
  }
  return parts;
}

/// The number, if it is written in the one way that a judge would write it.
inline std::optional<std::int64_t> plain_number(std::string_view token) {
  const std::optional<std::int64_t> number = parse_integer(token);
  return number && std::to_string(*number) == token ? number : std::nullopt;
}

inline void replace_each(std::string& text, std::string_view old, std::string_view fresh) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
}

constexpr std::size_t kMostLinesShown = 40;
constexpr std::size_t kMostLineLength = 100;

/// Under its heading, indented and cut short, and with no control code of a program's left to reach
/// the terminal.
inline std::string quoted_block(std::string_view heading, std::string_view text,
                                std::size_t most_lines = kMostLinesShown,
                                std::size_t most_length = 1000) {
  const auto is_code = [](unsigned char byte) {
    return (byte < ' ' && byte != '\t') || byte == 0x7F;
  };
  std::string block = "  " + std::string(heading) + ":\n";
  if (text.empty()) return block + "    (nothing)\n";
  Input input = Input::from_memory(text);
  for (std::size_t count = 0; const auto line = input.next_line(); ++count) {
    if (count == most_lines) return block + "    ...\n";
    std::string shown(line->substr(0, most_length));
    std::replace_if(shown.begin(), shown.end(), is_code, '?');
    block += "    " + shown + (line->size() > most_length ? "...\n" : "\n");
  }
  return block;
}

/// Nothing if the program wrote none.
inline std::string quoted_errors(std::string_view errors) {
  return errors.empty() ? "" : quoted_block("The end of its standard error", errors);
}

/// All of a source or an output, less a byte-order mark. Comments and prints may be in any code
/// page, so it is held to UTF-8 only up to its first ASCII byte, which is where UTF-16 shows.
inline std::string read_program_text(Input input, std::size_t most_bytes) {
  input.skip_byte_order_mark();
  std::string text = input.read_rest(most_bytes);
  input.skip_line(0);  // So that a message points at the first line.
  const auto is_ascii = [](signed char byte) { return byte >= 0; };
  require_utf8(input, {text.begin(), std::find_if(text.begin(), text.end(), is_ascii)});
  return text;
}

}  // namespace waygrid::detail
