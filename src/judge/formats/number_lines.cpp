#include "judge/formats/number_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/legend/doubt.hpp"
#include "io/legend/number_ranges.hpp"
#include "io/stream/lines.hpp"
#include "io/text/headings.hpp"
#include "io/text/row_reader.hpp"

namespace waygrid::detail {
namespace {

// A line with more is taken for a row, unless so many are expected.
constexpr std::size_t kMostNumbers = 4;

constexpr std::size_t kLongestSizeLine = 100;

bool starts_with_number(std::string_view line) {
  return parse_integer(split_words(line).front()).has_value();
}

/// Whether two lines could be rows of one map.
bool have_one_form(std::string_view line, std::string_view other) {
  const std::size_t words = split_words(line).size();
  const std::size_t other_words = split_words(other).size();
  return words == other_words && (words > 1 || count_cells(line) == count_cells(other));
}

/// `below` is empty at the end of the input.
bool is_size_line(std::string_view above, std::string_view line, std::string_view below) {
  const std::vector<std::string_view> words = split_words(line);
  const std::int64_t rows = parse_integer(words.front()).value_or(0);
  const std::int64_t cols = parse_integer(words.back()).value_or(0);
  if (words.size() != 2 || rows < 1 || cols < 1) {
    // One number counts a judge's cases only above a size line, and is otherwise a heading.
    const bool is_alone = words.size() == 1
                              ? split_words(below).size() != 2 || !starts_with_number(below)
                              : below.empty() && words.size() != 2;
    const bool is_long = words.size() > kMostNumbers || words.front().size() > kLongestSizeLine;
    return !is_alone && !is_long && !have_one_form(line, above) && !have_one_form(line, below);
  }
  // This is on the way to every judge's answer, so the usual case comes first.
  if (below.find_first_not_of("01") == std::string_view::npos) return true;
  const std::vector<std::string_view> cells = split_words(below);
  if (cells.empty() || !std::all_of(cells.begin(), cells.end(), is_numeric)) {
    return std::ssize(cells) != cols || count_cells(below) == cols;  // Or else its cells are words.
  }
  // No founding problem has other numbers than 0 and 1.
  const bool has_others = below.find_first_of("23456789.-") != std::string_view::npos;
  const bool fits = count_cells(below) == cols;
  return !has_others && (fits || (cells.size() != 2 && std::ssize(cells) != cols));
}

}  // namespace

bool looks_like_judge_input(Input& input, const ReadOptions& options) {
  if (!legend_of(options, input.name()).empty()) return false;
  constexpr std::size_t kLookAhead = 4096;
  const std::string_view text = input.peek(kLookAhead).substr(0, kLookAhead);
  const bool has_colon = text.find(':') != std::string_view::npos;
  const std::vector<std::string_view> lines =
      first_filled_lines(text, has_colon ? kLookAhead : kMostHeadings + 2);
  for (const std::string_view line : lines) {
    if (setting_name(line) == "legend") return false;
  }
  for (std::size_t at = 0; at < std::min(lines.size(), kMostHeadings + 1); ++at) {
    const std::string_view line = lines[at];
    if (is_comment(line) || !starts_with_number(line)) continue;
    // No founding problem has Waygrid's own start and goal.
    const std::string_view rest = text.substr(static_cast<std::size_t>(line.data() - text.data()));
    if (rest.find('S') != std::string_view::npos && rest.find('G') != std::string_view::npos)
      return false;
    const std::string_view below = at + 1 < lines.size() ? lines[at + 1] : "";
    // A row that runs past what is in sight has no form to go by.
    const bool is_cut = text.size() == kLookAhead && at + 2 >= lines.size();
    return is_cut ? trim(line).size() <= kLongestSizeLine
                  : is_size_line(at > 0 ? lines[at - 1] : "", line, below);
  }
  return false;
}

std::vector<Number> read_numbers(Input& input, const ReadOptions& options, std::size_t count,
                                 std::string_view expected, bool may_be_zeros) {
  const auto refusal = [expected](const std::string& what, const Position& position) {
    return Error(fmt::format("{}; expected {}", what, expected), position);
  };
  const std::size_t most_headings = input.line() == 0 ? kMostHeadings : 0;
  std::vector<std::pair<std::string, Position>> headings;
  std::optional<std::string_view> line = next_filled_line(input);
  // A line that only starts with a number is a mistyped size line, not a heading.
  for (; !line || !starts_with_number(*line); line = next_filled_line(input)) {
    if (line)
      headings.emplace_back(in_quotes(trim(*line)), input.position(column_of(*line, trim(*line))));
    if (headings.empty()) throw refusal("the input ends here", input.position_after());
    if (!line || headings.size() > most_headings)
      throw refusal("found " + headings.front().first, headings.front().second);
  }
  std::vector<Number> numbers;
  for (const std::string_view word : split_words(*line)) {
    const std::optional<std::int64_t> value = parse_integer(word);
    Position position = input.position(column_of(*line, word));
    if (!value || numbers.size() == std::max(kMostNumbers, count + 1))
      throw refusal("found " + in_quotes(trim(*line)), position);
    may_be_zeros &= value == 0;
    numbers.push_back({*value, std::move(position)});
  }
  for (const auto& [text, at] : headings)
    send_note(options, "skipped the heading " + text, {at.file, at.line, 1});
  if (may_be_zeros) return {};
  if (numbers.size() == count) return numbers;
  throw refusal("this line has " + counted(std::ssize(numbers), "number"),
                numbers[numbers.size() > count ? count : 0].position);
}

}  // namespace waygrid::detail
