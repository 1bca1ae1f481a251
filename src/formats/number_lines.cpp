#include "formats/number_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "formats/lines.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

namespace waygrid::detail {
namespace {

// Lines such as `Input` or `Sample 1` that may stand above the first number.
constexpr int kMostHeadings = 4;

// One more than any problem takes is enough to point at.
constexpr std::size_t kMostNumbers = 4;

bool starts_with_number(std::string_view line) {
  return parse_integer(split_words(line).front()).has_value();
}

Error not_numbers(const Input& input, std::string_view line, std::string_view word,
                  std::string_view expected) {
  return Error(fmt::format("found {}; expected {}", in_quotes(trim(line)), expected),
               input.position(column_of(line, word)));
}

Error ended_early(const Input& input, std::string_view expected) {
  return Error(fmt::format("the input ends here; expected {}", expected), input.position_after());
}

std::vector<Number> numbers_in(const Input& input, std::string_view line,
                               std::string_view expected) {
  std::vector<Number> numbers;
  for (const std::string_view word : split_words(line)) {
    const std::optional<std::int64_t> value = parse_integer(word);
    if (!value || numbers.size() == kMostNumbers) {
      require_utf8(input, line);
      throw not_numbers(input, line, word, expected);
    }
    numbers.push_back({*value, input.position(column_of(line, word))});
  }
  return numbers;
}

}  // namespace

bool opens_with_numbers(Input& input) {
  constexpr std::size_t kLookAhead = 4096;
  Input top = Input::from_memory(input.peek(kLookAhead).substr(0, kLookAhead));
  for (int count = 0; count <= kMostHeadings; ++count) {
    const auto line = next_filled_line(top);
    if (!line) break;
    if (!is_comment(*line) && starts_with_number(*line)) return true;
  }
  return false;
}

std::vector<Number> opening_numbers(Input& input, std::string_view expected,
                                    const ReadOptions& options) {
  std::vector<Error> headings;
  std::optional<Error> first_fault;
  for (int count = 0; count <= kMostHeadings; ++count) {
    const auto line = next_filled_line(input);
    if (!line) break;
    // A line that only starts with a number is a mistyped size line, not a heading.
    if (starts_with_number(*line)) {
      std::vector<Number> numbers = numbers_in(input, *line, expected);
      for (const Error& heading : headings) {
        if (options.on_note) options.on_note(heading.what());
      }
      return numbers;
    }
    require_utf8(input, *line);
    if (!first_fault) first_fault = not_numbers(input, *line, trim(*line), expected);
    headings.emplace_back(fmt::format("note: skipped the heading {}", in_quotes(trim(*line))),
                          input.position());
  }
  throw first_fault.value_or(ended_early(input, expected));
}

std::vector<Number> next_numbers(Input& input, std::string_view expected) {
  const auto line = next_filled_line(input);
  if (!line) throw ended_early(input, expected);
  return numbers_in(input, *line, expected);
}

void require_count(const std::vector<Number>& numbers, std::size_t count,
                   std::string_view expected) {
  if (numbers.size() == count) return;
  throw Error(fmt::format("this line has {}; expected {}",
                          counted(static_cast<std::int64_t>(numbers.size()), "number"), expected),
              numbers[numbers.size() > count ? count : 0].position);
}

}  // namespace waygrid::detail
