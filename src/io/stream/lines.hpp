// The lines of an input, and how a fault in one is pointed at.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/stream/input.hpp"

namespace waygrid::detail {

/// Tests every byte, with no early exit, so that the compiler takes a vector at a time. A byte
/// that is not ASCII is negative.
template <class Test>
bool has_any(std::string_view line, Test test) {
  unsigned char found = 0;
  for (const char byte : line)
    found |= static_cast<unsigned char>(test(static_cast<signed char>(byte)));
  return found != 0;
}

/// Whether the line starts with `;`, indentation aside.
bool is_comment(std::string_view line);

/// The name of a `name: value` line, in lower case; empty for any other line.
std::string setting_name(std::string_view line);

/// How every reader takes its lines. Throws `Error` for one that is not UTF-8, unless it is a
/// comment.
std::optional<std::string_view> next_text_line(Input& input);

/// The same for the next line that holds more than separators.
std::optional<std::string_view> next_filled_line(Input& input);

/// For telling formats apart, so the text may be anything.
std::vector<std::string_view> first_filled_lines(std::string_view text, std::size_t most);

/// The column, in characters from 1, at which `part`, a view into `line`, starts.
std::int64_t column_of(std::string_view line, std::string_view part);

/// The line and the column of any byte of a text that is held whole. It counts on from the last
/// that was asked for, so going through the text in order takes one pass.
class Places {
 public:
  Places(std::string_view text, std::string file) : text_(text), position_{std::move(file), 1, 1} {}

  Position of(std::size_t offset);

 private:
  std::string_view text_;
  Position position_;
  std::size_t offset_ = 0;
};

inline Position position_in(std::string_view text, std::size_t offset, std::string file) {
  return Places(text, std::move(file)).of(offset);
}

/// Throws `Error` at the first byte of `line`, the line last taken, that is not UTF-8 text.
void require_utf8(const Input& input, std::string_view line);

}  // namespace waygrid::detail
