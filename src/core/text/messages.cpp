#include "core/text/messages.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "core/text/utf8.hpp"

namespace waygrid::detail {
namespace {

/// Control codes, and the marks that have no width or that turn the direction of writing.
bool is_invisible(std::uint32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x206F) || code == 0xFEFF;
}

std::string escaped(std::string_view character) {
  if (is_text(character) && !is_invisible(code_of(character))) return std::string(character);
  std::array<char, 16> text{};
  if (character.size() > 1) {
    std::snprintf(text.data(), text.size(), "\\u%04X", static_cast<unsigned>(code_of(character)));
  } else {
    std::snprintf(text.data(), text.size(), "\\x%02X", static_cast<unsigned char>(character[0]));
  }
  return text.data();
}

}  // namespace

std::string fill_in_list(std::string_view pattern, std::initializer_list<Filling> fillings) {
  std::string text;
  for (const Filling& filling : fillings) {
    const std::size_t gap = pattern.find("{}");
    if (gap == std::string_view::npos) break;
    text.append(pattern.substr(0, gap)).append(filling.text);
    pattern.remove_prefix(gap + 2);
  }
  return text.append(pattern);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  return fill_in("'{}'", printable(text, kLongest));
}

std::string printable(std::string_view text, std::size_t longest) {
  std::string shown;
  while (!text.empty() && shown.size() < longest) {
    const std::string_view character = first_character(text);
    shown += escaped(character);
    text.remove_prefix(character.size());
  }
  return text.empty() ? shown : shown + "...";
}

std::string prefix_for(const Position& position) {
  std::string text = printable(position.file);
  for (const std::int64_t number : {position.line, position.column}) {
    if (number > 0) text += (text.empty() ? "" : ":") + std::to_string(number);
  }
  return text.empty() ? text : text + ": ";
}

std::string FirePhrase::in(const Query& query) const {
  return query.fire_name.empty() || named.empty() ? std::string(plain)
                                                  : fill_in(named, query.fire_name);
}

std::string quoted_list(const std::vector<std::string>& names, std::size_t most) {
  if (names.empty()) return "none";
  std::string text = in_quotes(names.front());
  for (std::size_t at = 1; at < std::min(names.size(), most); ++at) {
    text += ", " + in_quotes(names[at]);
  }
  return names.size() > most ? fill_in("{} and {} more", text, names.size() - most) : text;
}

std::string shell_word(std::string_view text) {
  const auto is_safe = [](char each) {
    return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') ||
           (each >= '0' && each <= '9') ||
           std::string_view("_.:/=-").find(each) != std::string::npos;
  };
  std::string shown = printable(text, kLongestAdvice);
  // A leading `=` names a program in zsh.
  if (!shown.starts_with('=') && std::all_of(shown.begin(), shown.end(), is_safe)) return shown;
  std::string word = "'";
  for (const char each : shown) word += each == '\'' ? R"('\'')" : std::string(1, each);
  return word + "'";
}

std::string listed(std::span<const std::string_view> words, std::string_view conjunction) {
  std::string text;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (at != 0) text += at + 1 < words.size() ? ", " : fill_in(" {} ", conjunction);
    text += words[at];
  }
  return text;
}

std::string cost_in_words(double cost) {
  // `to_chars` is not everywhere, and the point that this writes is that of the host's locale.
  constexpr int kPlaces = 5;
  std::array<char, 320> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.*f", kPlaces, cost);
  std::string text = buffer.data();
  if (!std::isfinite(cost)) return text;
  const std::string whole = text.substr(0, text.find_first_not_of("-0123456789"));
  return cost == std::floor(cost) ? whole : whole + '.' + text.substr(text.size() - kPlaces);
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fill_in("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string to_string(Cell cell) { return fill_in("({}, {})", cell.row, cell.col); }

std::string outside_message(const Grid& grid, std::string_view role, Cell cell) {
  return fill_in("the {} at {} is outside the map, which runs from (0, 0) to {}", role,
                 to_string(cell), to_string({grid.rows() - 1, grid.cols() - 1}));
}

}  // namespace waygrid::detail
