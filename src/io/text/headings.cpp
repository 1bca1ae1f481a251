#include "io/text/headings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "core/ranges.hpp"
#include "core/text/messages.hpp"
#include "core/text/utf8.hpp"
#include "core/text/words.hpp"
#include "io/legend/doubt.hpp"
#include "io/legend/symbols.hpp"
#include "io/stream/lines.hpp"
#include "io/text/row_reader.hpp"

namespace waygrid::detail {
namespace {

using Lines = std::span<const std::string_view>;

constexpr std::string_view kDigits = "0123456789";

/// A letter or a digit, of any of the common scripts.
bool is_writing(std::string_view symbol) {
  const std::uint32_t code = code_of(first_character(symbol));
  return (code >= '0' && code <= '9') || ((code | ' ') >= 'a' && (code | ' ') <= 'z') ||
         (code >= 0xC0 && code < 0x2000) || (code >= 0x3040 && code < 0xD800);
}

std::int64_t length_of(std::string_view line) {
  line = trim_blanks(line);
  return column_of(line, line.substr(line.size()));
}

std::int64_t delimiters_in(std::string_view line) {
  return count_if(line, [](char each) { return each == ',' || each == ';' || each == '\t'; });
}

std::optional<std::pair<std::int64_t, std::int64_t>> size_in(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  if (words.size() != 2) return std::nullopt;
  const std::pair sides{parse_integer(words[0]).value_or(0), parse_integer(words[1]).value_or(0)};
  return sides.first > 0 && sides.second > 0 ? std::optional(sides) : std::nullopt;
}

/// Two numbers are a row after all if the rows below have their form, and they do not count those.
bool is_size_of(std::string_view line, std::string_view below, std::int64_t rows) {
  const auto size = size_in(line);
  if (!size) return false;
  const std::int64_t words = std::ssize(split_words(below));
  const std::int64_t fields = std::max(words, delimiters_in(below) + 1);
  const bool has_its_form = fields == std::max<std::int64_t>(2, delimiters_in(line) + 1) &&
                            below.find_first_of(kDigits) != std::string_view::npos;
  const auto fits = [&](std::int64_t cols) { return cols >= words && cols <= fields; };
  return !has_its_form || (size->first == rows && fits(size->second)) ||
         (size->second == rows && rows != 2 && fits(size->first));
}

/// `0,1,2,3`, as a data frame numbers its columns.
bool counts_columns(const std::vector<std::string_view>& words) {
  std::int64_t next = parse_integer(words.front()).value_or(-1);
  return words.size() > 2 && (next == 0 || next == 1) &&
         all_of(words, [&next](std::string_view word) { return parse_integer(word) == next++; });
}

/// How much of a line is foreign to the rows below, whose symbols `census` has.
struct Novelty {
  Novelty(Lines words, const Census& census, bool has_digits, const Alphabet& alphabet) {
    for (const std::string_view word : words) {
      if ((has_digits && is_numeric(word)) || (word.size() > 1 && alphabet.named_meaning(word))) {
        ++cells;
        continue;
      }
      for_each_symbol(word, [&](std::string_view symbol) {
        ++cells;
        if (census.has(symbol) || symbol == "S" || symbol == "G" || symbol == "\"") return;
        ++foreign;
        letters += is_writing(symbol) ? 1 : 0;
        has_unnamed |= !alphabet.named_meaning(symbol) && !alphabet.is_rarer(symbol);
        has_unknown |= !alphabet.meaning_of(symbol);
      });
    }
  }

  std::int64_t cells = 0;
  std::int64_t foreign = 0;
  std::int64_t letters = 0;  // Among the foreign ones, as are the next two.
  bool has_unnamed = false;
  bool has_unknown = false;
};

/// A heading is mostly of symbols that the rows below do not have, or is a number alone.
bool is_unlike(std::string_view line, Lines below, const Alphabet& alphabet, bool is_underline) {
  Census census;
  std::int64_t widest = 0;
  bool has_digits = false;
  for (const std::string_view row : below) {
    // The letters of words in fields say nothing of a line that has no fields.
    if (delimiters_in(line) != 0 || delimiters_in(trim(row)) == 0) census.add_each_symbol(row);
    widest = std::max(widest, length_of(row));
    has_digits = has_digits || row.find_first_of(kDigits) != std::string_view::npos;
  }
  const std::vector<std::string_view> words = split_words(line);
  const bool is_lone_word =
      words.size() == 1 && delimiters_in(line) == 0 && length_of(line) != widest;
  if (parse_integer(trim_blanks(line)) &&
      (is_lone_word || (!has_digits && !alphabet.named_meaning(words.front().substr(0, 1)))))
    return true;
  const auto is_new = [&](std::string_view word) {
    return !census.has(word) && !alphabet.named_meaning(word);
  };
  if (counts_columns(words) && words.back().size() == 1 && is_new(words.back())) return true;

  const bool has_fields = delimiters_in(trim(line)) != 0;
  if (has_digits && has_fields && is_numeric(words.back()) &&
      delimiters_in(line) == delimiters_in(below.front()))
    return false;  // A row of the matrix, with a word in it.

  const Novelty novel(words, census, has_digits, alphabet);
  if (2 * novel.foreign <= novel.cells || novel.foreign < 2) return false;
  if (novel.letters >= 2) return novel.has_unnamed || is_lone_word;
  return novel.has_unknown && (is_lone_word || is_underline);
}

}  // namespace

std::vector<TopLine> take_headings(HeldRows& held, const Alphabet& alphabet) {
  constexpr std::size_t kMostLinesSeen = 20;
  constexpr std::size_t kMostBytesSeen = 4096;
  std::vector<HeldRow>& rows = held.rows();
  const auto is_named = [&alphabet](char byte) {
    return alphabet.named_meaning({&byte, 1}).has_value();
  };
  const std::string_view top = rows.size() < 2 ? "" : rows[0].text.substr(0, kMostBytesSeen);
  // Most maps open with a clean row, and this is on the way to all of them.
  const auto is_as_wide = [&](const HeldRow& row) {
    return row.text.size() == rows[0].text.size() && is_named(row.text.front()) &&
           is_named(row.text.back());
  };
  if (!trim(top).empty() && all_of(top, is_named) &&
      all_of(std::span(rows).first(std::min(rows.size(), kMostHeadings + 1)), is_as_wide))
    return {};

  std::vector<std::size_t> places;
  std::vector<std::string_view> lines;
  std::int64_t filled = 0;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    if (trim(rows[at].text.substr(0, kMostBytesSeen)).empty()) continue;
    ++filled;
    if (lines.size() == kMostLinesSeen) lines.pop_back();  // The last row is often like the first.
    if (places.size() < kMostHeadings) places.push_back(at);
    lines.push_back(rows[at].text.substr(0, kMostBytesSeen));
  }
  const auto is_heading = [&](std::size_t at, std::size_t count) {
    if (at + 1 == count &&
        is_size_of(lines[at], lines[count], filled - static_cast<std::int64_t>(count)))
      return true;
    return is_unlike(lines[at], Lines(lines).subspan(count), alphabet, at > 0);
  };
  for (std::size_t count = lines.empty() ? 0 : std::min(kMostHeadings, lines.size() - 1); count > 0;
       --count) {
    std::vector<TopLine> headings;
    for (std::size_t at = 0; at < count && is_heading(at, count); ++at) {
      const HeldRow& row = rows[places[at]];
      headings.push_back({std::string(row.text), held.start_of(row)});
    }
    if (headings.size() < count) continue;
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(places[count - 1] + 1));
    return headings;
  }
  return {};
}

void settle_heading(const TopLine& heading, const Grid& grid, bool blanks_are_cells,
                    const ReadOptions& options) {
  const std::int64_t rows = grid.rows();
  const std::int64_t cols = grid.cols();
  const std::string_view line = trim(heading.text);
  if (const auto size = size_in(line)) {
    if (std::minmax(rows, cols) == std::minmax(size->first, size->second)) return;
    throw Error(fmt::format("this size line says {} x {}, but the map below it has {} of {}",
                            size->first, size->second, counted(rows, "row"), counted(cols, "cell")),
                heading.position);
  }
  const std::int64_t words = std::ssize(split_words(line));
  const std::int64_t symbols = count_cells(line);
  bool can_be_row = symbols == cols || symbols == words ||
                    (cols > 1 && (words == cols || delimiters_in(line) + 1 == cols));
  if (blanks_are_cells) {
    // Rows are then of any length, so a wider line is a title only if it has long words.
    can_be_row |=
        (delimiters_in(heading.text) != 0 ? words : length_of(line)) <= cols || symbols < 3 * words;
  }
  if (const auto number = parse_integer(line)) {
    // It may also be a row of digits that lacks a few.
    can_be_row = number != rows && number != cols && (blanks_are_cells || 2 * symbols >= cols);
  }
  if (can_be_row) {
    throw doubt(in_quotes(line) +
                    " may be a heading or a row. If it is a heading, delete it or start it with "
                    "';'. A row has the map's width, and a meaning for each symbol",
                heading.position);
  }
  send_note(options, "skipped the heading " + in_quotes(line), heading.position);
}

}  // namespace waygrid::detail
