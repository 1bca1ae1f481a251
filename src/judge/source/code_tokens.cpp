#include <cctype>

#include "judge/source/language.hpp"

namespace waygrid::detail {
namespace {

bool is_word_byte(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

std::size_t length_through(std::string_view text, std::size_t from, std::string_view closing) {
  return std::min(text.find(closing, from), text.size() - closing.size()) + closing.size();
}

// The length of the comment or quoted text that the code starts with, or 0.
std::size_t ignored_length(std::string_view code) {
  constexpr std::string_view kTextBlock = R"(""")";
  if (code.starts_with("//")) return length_through(code, 2, "\n");
  if (code.starts_with("/*")) return length_through(code, 2, "*/");
  if (code.starts_with(kTextBlock)) return length_through(code, 3, kTextBlock);
  // An apostrophe that no other follows closely is one of Rust's lifetimes.
  const bool is_character =
      code.size() > 2 && code[0] == '\'' && (code[1] == '\\' || code[2] == '\'');
  if (code[0] != '"' && !is_character) return 0;
  std::size_t end = 1;
  while (end < code.size() && code[end] != code[0]) end += code[end] == '\\' ? 2 : 1;
  return std::min(end + 1, code.size());
}

}  // namespace

Tokens code_tokens(std::string_view source) {
  Tokens tokens;
  while (!source.empty()) {
    std::size_t length = ignored_length(source);
    if (length == 0) {
      const auto word =
          std::find_if_not(source.begin(), source.end(), is_word_byte) - source.begin();
      length = std::max<std::size_t>(static_cast<std::size_t>(word), 1);
      if (static_cast<unsigned char>(source[0]) > ' ') tokens.push_back(source.substr(0, length));
    }
    source.remove_prefix(length);
  }
  return tokens;
}

}  // namespace waygrid::detail
