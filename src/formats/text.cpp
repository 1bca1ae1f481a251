#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <limits>

namespace waygrid {
namespace {

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

// A NUL is valid UTF-8, but in a map it only ever means UTF-16 or a binary file.
bool is_text(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character.front());
  return character.size() > 1 || (lead != 0 && lead < 0x80);
}

}  // namespace

std::size_t separator_length(std::string_view text) {
  if (text.empty()) return 0;
  const char first = text.front();
  if (first == ' ' || first == '\t' || first == ',' || first == ';') return 1;
  if (static_cast<unsigned char>(first) < 0x80) return 0;
  // Web pages and East Asian keyboards: no-break, zero-width and ideographic spaces.
  constexpr std::array<std::string_view, 3> kSpaces{"\u00A0", "\u200B", "\u3000"};
  for (const std::string_view space : kSpaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::vector<std::string_view> split_words(std::string_view line) {
  std::vector<std::string_view> words;
  while (!line.empty()) {
    std::size_t length = 0;
    while (length < line.size() && separator_length(line.substr(length)) == 0) ++length;
    if (length != 0) words.push_back(line.substr(0, length));
    line.remove_prefix(length);
    line.remove_prefix(separator_length(line));
  }
  return words;
}

std::string_view trim(std::string_view text) {
  while (const std::size_t length = separator_length(text)) text.remove_prefix(length);
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && is_continuation(text[last])) --last;
    if (separator_length(text.substr(last)) != text.size() - last) break;
    text = text.substr(0, last);
  }
  return text;
}

bool is_comment(std::string_view line) {
  while (!line.starts_with(';') && separator_length(line) != 0)
    line.remove_prefix(separator_length(line));
  return line.starts_with(';');
}

std::optional<std::string_view> next_filled_line(Input& input) {
  auto line = input.next_line();
  while (line && trim(*line).empty()) line = input.next_line();
  return line;
}

std::int64_t column_of(std::string_view line, std::string_view part) {
  return 1 +
         std::count_if(line.data(), part.data(), [](char byte) { return !is_continuation(byte); });
}

std::optional<std::int64_t> parse_integer(std::string_view word) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  std::int64_t value = 0;
  const auto result = std::from_chars(word.data(), word.data() + word.size(), value);
  if (result.ec == std::errc::invalid_argument || result.ptr != word.data() + word.size()) {
    return std::nullopt;
  }
  if (result.ec == std::errc()) return value;
  constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
  return word.starts_with('-') ? -kLargest : kLargest;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string_view first_character(std::string_view text) {
  const auto length =
      static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
  const bool whole = length >= 2 && length <= 4 && length <= text.size() &&
                     std::all_of(text.data() + 1, text.data() + length, is_continuation);
  return text.substr(0, whole ? length : 1);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string shown;
  while (!text.empty() && shown.size() < kLongest) {
    const std::string_view character = first_character(text);
    const auto lead = static_cast<unsigned char>(character.front());
    const bool printable = is_text(character) && lead >= 0x20 && lead != 0x7F;
    shown += printable ? std::string(character) : fmt::format("\\x{:02X}", lead);
    text.remove_prefix(character.size());
  }
  return fmt::format("'{}{}'", shown, text.empty() ? "" : "...");
}

void require_utf8(const Input& input, std::string_view line) {
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view character = first_character(rest);
    if (!is_text(character)) {
      const bool utf16 = line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF");
      throw Error(fmt::format("{} is not UTF-8 text; save the file as UTF-8",
                              utf16 ? "UTF-16" : "the byte " + in_quotes(character)),
                  input.position(column_of(line, rest)));
    }
    rest.remove_prefix(character.size());
  }
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace waygrid
