// Lines as people type them: what may stand between cells, and how a fault in one is pointed at.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input.hpp"

namespace waygrid {

/// The length of the separator (a space of any kind, a tab, comma or semicolon) that `text` starts
/// with, or 0.
std::size_t separator_length(std::string_view text);

/// The pieces of a line between its separators, as views into it.
std::vector<std::string_view> split_words(std::string_view line);

/// `text` without the separators at its ends.
std::string_view trim(std::string_view text);

/// Whether the line starts with `;`, indentation aside.
bool is_comment(std::string_view line);

/// The next line that holds more than separators.
std::optional<std::string_view> next_filled_line(Input& input);

/// The column, in characters from 1, at which `part`, a view into `line`, starts.
std::int64_t column_of(std::string_view line, std::string_view part);

/// The line and the column of a byte of a text that is held whole.
Position position_in(std::string_view text, std::size_t offset, std::string file);

/// A whole number with an optional sign. One too large to hold becomes the largest that fits.
std::optional<std::int64_t> parse_integer(std::string_view word);

std::string lower_case(std::string_view text);

/// The user's text in quotes, cut short and with what cannot be seen escaped, fit for a message.
std::string in_quotes(std::string_view text);

/// The first character of `text`, which is one byte if it is not UTF-8.
std::string_view first_character(std::string_view text);

/// Throws `Error` at the first byte of `line`, the line last taken, that is not UTF-8 text.
void require_utf8(const Input& input, std::string_view line);

/// `1 row`, `2 rows`
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace waygrid
