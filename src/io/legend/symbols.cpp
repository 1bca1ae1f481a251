#include "io/legend/symbols.hpp"

#include <array>
#include <cstdint>
#include <utility>

#include "core/ranges.hpp"
#include "core/text/utf8.hpp"
#include "core/text/words.hpp"

namespace waygrid::detail {
namespace {

constexpr std::uint32_t kJoiner = 0x200D;

bool is_variation_selector(std::uint32_t code) { return code == 0xFE0E || code == 0xFE0F; }

/// A flag is two of these.
bool is_regional_letter(std::uint32_t code) { return code >= 0x1F1E6 && code <= 0x1F1FF; }

bool extends_a_symbol(std::uint32_t code) {
  // Accents, enclosing marks such as a key's cap, skin tones, and the tags of regions' flags.
  constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 4> kRanges{
      {{0x300, 0x36F}, {0x20D0, 0x20FF}, {0x1F3FB, 0x1F3FF}, {0xE0020, 0xE007F}}};
  const auto holds_it = [code](auto range) { return range.first <= code && code <= range.second; };
  return code == kJoiner || is_variation_selector(code) || any_of(kRanges, holds_it);
}

}  // namespace

std::string_view first_symbol(std::string_view text) {
  std::string_view last = first_character(text);
  std::size_t length = last.size();
  while (length < text.size() && static_cast<unsigned char>(text[length]) >= 0x80) {
    const std::string_view next = first_character(text.substr(length));
    if (!is_text(last) || !is_text(next) || separator_length(next) != 0) break;
    const bool ends_flag = length == last.size() && is_regional_letter(code_of(last)) &&
                           is_regional_letter(code_of(next));
    if (!ends_flag && code_of(last) != kJoiner && !extends_a_symbol(code_of(next))) break;
    length += next.size();
    last = next;
  }
  return text.substr(0, length);
}

std::string without_variation(std::string_view symbol) {
  std::string bare;
  while (!symbol.empty()) {
    const std::string_view character = first_character(symbol);
    if (bare.empty() || !is_text(character) || !is_variation_selector(code_of(character))) {
      bare += character;
    }
    symbol.remove_prefix(character.size());
  }
  return bare;
}

}  // namespace waygrid::detail
