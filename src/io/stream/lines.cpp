#include "io/stream/lines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/messages.hpp"
#include "core/text/utf8.hpp"
#include "core/text/words.hpp"

namespace waygrid::detail {

std::string setting_name(std::string_view line) {
  const std::size_t colon = line.find(':');
  return colon == std::string_view::npos || is_comment(line)
             ? ""
             : lower_case(trim(line.substr(0, colon)));
}

bool is_comment(std::string_view line) {
  while (!line.starts_with(';') && separator_length(line) != 0) {
    line.remove_prefix(separator_length(line));
  }
  return line.starts_with(';');
}

void require_utf8(const Input& input, std::string_view line) {
  if (!has_any(line, [](signed char byte) { return byte <= 0; })) return;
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

std::optional<std::string_view> next_text_line(Input& input) {
  const auto line = input.next_line();
  if (line && !is_comment(*line)) require_utf8(input, *line);
  return line;
}

std::optional<std::string_view> next_filled_line(Input& input) {
  auto line = next_text_line(input);
  while (line && trim(*line).empty()) line = next_text_line(input);
  return line;
}

std::vector<std::string_view> first_filled_lines(std::string_view text, std::size_t most) {
  std::vector<std::string_view> lines;
  Input input = Input::from_memory(text);
  while (lines.size() < most) {
    const auto line = input.next_line();
    if (!line) break;
    if (!trim(*line).empty()) lines.push_back(*line);
  }
  return lines;
}

std::int64_t column_of(std::string_view line, std::string_view part) {
  return 1 +
         std::count_if(line.data(), part.data(), [](char byte) { return !is_continuation(byte); });
}

Position Places::of(std::size_t offset) {
  if (offset < offset_) *this = {text_, position_.file};
  if (offset_ == 0 && text_.starts_with(kByteOrderMark)) offset_ = kByteOrderMark.size();
  for (; offset_ < std::min(offset, text_.size()); ++offset_) {
    const char byte = text_[offset_];
    const bool ends_line = byte == '\r' || byte == '\n';
    if (ends_line && (offset_ == 0 || text_.substr(offset_ - 1, 2) != "\r\n")) ++position_.line;
    position_.column = ends_line ? 1 : position_.column + (is_continuation(byte) ? 0 : 1);
  }
  return position_;
}

}  // namespace waygrid::detail
