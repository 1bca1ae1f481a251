#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <limits>
#include <utility>

namespace waygrid {
namespace {

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

// A NUL is valid UTF-8, but in a map it only ever means UTF-16 or a binary file.
bool is_text(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character.front());
  return character.size() > 1 || (lead != 0 && lead < 0x80);
}

/// The number that a lead byte and its continuation bytes spell.
std::uint32_t code_of(std::string_view character) {
  const auto lead = static_cast<unsigned char>(character.front());
  std::uint32_t code = lead & (0x7FU >> std::countl_one(lead));
  for (const char byte : character.substr(1)) {
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  return code;
}

/// Control codes, and the marks that have no width or that turn the direction of writing.
bool is_invisible(std::uint32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x206F) || code == 0xFEFF;
}

std::string escaped(std::string_view character) {
  if (is_text(character) && !is_invisible(code_of(character))) return std::string(character);
  if (character.size() > 1) return fmt::format("\\u{:04X}", code_of(character));
  return fmt::format("\\x{:02X}", static_cast<unsigned char>(character.front()));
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
  while (!line.starts_with(';') && separator_length(line) != 0) {
    line.remove_prefix(separator_length(line));
  }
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

Position position_in(std::string_view text, std::size_t offset, std::string file) {
  std::string_view before = text.substr(0, offset);
  if (before.starts_with(kByteOrderMark)) before.remove_prefix(kByteOrderMark.size());
  std::int64_t line = 1;
  for (std::size_t at = 0; at < before.size(); ++at) {
    if (before[at] == '\n' || (before[at] == '\r' && before.substr(at, 2) != "\r\n")) ++line;
  }
  before.remove_prefix(before.find_last_of("\r\n") + 1);
  return {std::move(file), line, column_of(before, before.substr(before.size()))};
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
  const std::string_view character = text.substr(0, length);
  if (length < 2 || length > 4 || length > text.size() ||
      !std::all_of(character.begin() + 1, character.end(), is_continuation)) {
    return text.substr(0, 1);
  }
  // UTF-8 spells each code in its shortest way, and has none for halves of UTF-16 pairs.
  constexpr std::array<std::uint32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
  const std::uint32_t code = code_of(character);
  const bool is_half = code >= 0xD800 && code <= 0xDFFF;
  return code >= kLeastOfLength[length] && code <= 0x10FFFF && !is_half ? character
                                                                        : text.substr(0, 1);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string shown;
  while (!text.empty() && shown.size() < kLongest) {
    const std::string_view character = first_character(text);
    shown += escaped(character);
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
