#include "io/text/row_syntax.hpp"

#include "core/text/words.hpp"
#include "io/stream/lines.hpp"

namespace waygrid::detail {

RowSyntax::RowSyntax(const Alphabet& alphabet, bool tabs_part_fields)
    : drops_quotes_(!alphabet.names('"')) {
  is_delimiter_[','] = !alphabet.names(',');
  is_delimiter_[';'] = !alphabet.names(';');
  is_delimiter_['\t'] = tabs_part_fields;
}

std::string_view RowSyntax::without_tail(std::string_view text) const {
  std::string_view rest = trim_blanks(text);
  while (!rest.empty() && is_delimiter(rest.back()))
    rest = trim_blanks(rest.substr(0, rest.size() - 1));
  return text.substr(0, rest.empty() ? 0 : static_cast<std::size_t>(rest.end() - text.begin()));
}

std::string_view RowSyntax::inside(std::string_view text) const {
  text = trim_blanks(without_tail(text));
  while (!text.empty() && is_delimiter(text.front())) text = trim_blanks(text.substr(1));
  return text;
}

const Words& RowSyntax::split(std::string_view line) {
  words_.all.clear();
  words_.has_inner_blanks = false;
  const std::string_view word = is_delimiter('\t') ? line : trim_blanks(line);
  if (!has_any(word, [](signed char byte) { return byte <= '"' || byte == ',' || byte == ';'; })) {
    words_.all.push_back(word);
    return words_;
  }
  for (std::size_t at = 0, end = 0; at <= line.size(); at = ++end) {
    bool is_plain = true;  // As most fields are: one word, with no blanks or quotes.
    for (; end < line.size() && !is_delimiter(line[end]); ++end)
      is_plain &= static_cast<signed char>(line[end]) > '"';
    if (is_plain) {
      words_.all.emplace_back(line.data() + at, end - at);
    } else {
      add_words_of(trim_blanks(unquoted(trim_blanks(line.substr(at, end - at)))));
    }
  }
  return words_;
}

void RowSyntax::add_words_of(std::string_view field) {
  std::size_t start = 0;
  const auto add_up_to = [&](std::size_t end) {
    const std::string_view word =
        words_.all.emplace_back(unquoted(field.substr(start, end - start)));
    words_.has_inner_blanks |= start != 0 && !word.empty();
  };
  for (std::size_t at = 0; at < field.size(); ++at) {
    if (static_cast<signed char>(field[at]) > ' ') continue;
    const std::size_t blank = field[at] == ' ' ? 1 : blank_length(field.substr(at));
    if (blank != 0 && at > start) add_up_to(at);
    if (blank != 0) start = at + blank;
  }
  add_up_to(field.size());
}

std::string_view RowSyntax::unquoted(std::string_view text) const {
  const bool is_quoted =
      drops_quotes_ && text.starts_with('"') && text.find('"', 1) == text.size() - 1;
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace waygrid::detail
