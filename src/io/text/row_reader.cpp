#include "io/text/row_reader.hpp"

#include <fmt/format.h>

#include <vector>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/legend/doubt.hpp"
#include "io/legend/symbols.hpp"
#include "io/stream/lines.hpp"

namespace waygrid::detail {
namespace {

// Some spreadsheets put each cell in quotes.
bool opens_with_quoted_cell(std::string_view text) {
  return text.size() >= 3 && text[0] == '"' && text[2] == '"' &&
         (text.size() == 3 || separator_length(text.substr(3)) != 0);
}

bool take_clean_band(Input& input, SymbolGrid& grid) {
  if (grid.rows() % kTileSide != 0 || !grid.has_room(kTileSide)) return false;
  const auto width = static_cast<std::size_t>(grid.cols());
  const std::string_view next = input.peek(width + 1);
  const bool has_returns = next.size() > width && next[width] == '\r';
  const std::size_t pitch = width + (has_returns ? 2 : 1);
  const std::string_view lines = input.peek(pitch * kTileSide).substr(0, pitch * kTileSide);
  if (lines.size() != pitch * kTileSide) return false;
  for (std::size_t end = pitch; end <= lines.size(); end += pitch) {
    if (lines[end - 1] != '\n' || (has_returns && lines[end - 2] != '\r')) return false;
  }
  if (!grid.try_band(lines)) return false;
  for (int line = 0; line < kTileSide; ++line) input.skip_line(pitch);
  return true;
}

bool take_clean_row(Input& input, SymbolGrid& grid) {
  const auto width = static_cast<std::size_t>(grid.cols());
  const std::string_view text = input.peek(width + 2);
  if (text.size() <= width || !grid.has_room(1)) return false;
  const std::size_t ending = text.substr(width, 2) == "\r\n" ? 2 : 1;
  // A short line costs no more than its own length, however wide the rows are.
  if (text.substr(0, width + ending).find('\n') != width + ending - 1 ||
      !grid.try_row(text.substr(0, width)))
    return false;
  input.skip_line(width + ending);
  return true;
}

/// The punctuation that the legend has made symbols.
std::string named_marks(const Alphabet& alphabet) {
  std::string marks = ",;\"";
  std::erase_if(marks, [&alphabet](char mark) { return !alphabet.names(mark); });
  return marks;
}

/// The error for `cell`, a view into the line last taken, which offers a legend for all the rows.
Error unknown_cell(Input& input, std::string_view line, std::string_view cell, SymbolGrid& grid,
                   const Alphabet& alphabet, std::int32_t rows, bool is_guess) {
  const Position position = input.position(column_of(line, cell));
  if (alphabet.meaning_of(cell))
    return Error(fmt::format("a second {}; expected only one", in_quotes(cell)), position);
  const bool early_end = grid.rows() > 0 && cell.data() == trim(line).data() &&
                         parse_integer(split_words(line).front());
  if (early_end && count_cells(line) != grid.cols())
    return too_few_rows(grid.rows(), rows, position);

  const std::string cause =
      fmt::format("unknown symbol {}; expected {}", in_quotes(cell), alphabet.listed());
  for (std::int32_t row = grid.rows() + 1; row < rows; ++row) {
    const std::optional<std::string_view> next = next_filled_line(input);
    if (!next) break;
    for (const std::string_view each : split_cells(*next, named_marks(alphabet)))
      grid.census().add(each);
  }
  Advice advice = ask_about_symbols(grid.census(), is_guess ? plain_alphabet() : alphabet, {});
  if (is_guess) advice.purpose = "read this as a map, and no judge's input";
  return doubt(cause, position, {advice});
}

}  // namespace

std::vector<std::string_view> split_cells(std::string_view line, std::string_view symbols) {
  const auto is_symbol = [symbols](char mark) {
    return symbols.find(mark) != std::string_view::npos;
  };
  std::vector<std::string_view> cells;
  cells.reserve(line.size() / 2 + 1);
  for (bool after_separator = true; !line.empty();) {
    const bool is_quoted = after_separator && opens_with_quoted_cell(line) && !is_symbol('"');
    const std::size_t separator = separator_length(line);
    after_separator = separator != 0 && !is_symbol(line.front());
    if (!after_separator) cells.push_back(is_quoted ? line.substr(1, 1) : first_symbol(line));
    line.remove_prefix(after_separator ? separator : cells.back().size() + (is_quoted ? 2 : 0));
  }
  return cells;
}

std::string wrong_width(std::int64_t count, std::int64_t cols) {
  return fmt::format("this row has {}; expected {}", counted(count, "cell"), cols);
}

std::string_view first_extra(std::string_view line, std::span<const std::string_view> cells,
                             std::int32_t cols) {
  return std::ssize(cells) > cols ? cells.begin()[cols] : trim(line).substr(trim(line).size());
}

std::int64_t likely_rows(const Input& input, std::int64_t cols) {
  return input.size() ? static_cast<std::int64_t>(*input.size()) / (cols + 1) + 1 : 0;
}

bool take_clean_rows(Input& input, SymbolGrid& grid) {
  return take_clean_band(input, grid) || take_clean_row(input, grid);
}

void require_width(const Input& input, std::string_view line,
                   std::span<const std::string_view> cells, std::int64_t row, Cell size) {
  const std::int64_t count = std::ssize(cells);
  if (count == size.col) return;
  const bool swapped = row == 0 && count == size.row;
  throw Error(wrong_width(count, size.col) + (swapped ? " (the two sizes look swapped)" : ""),
              input.position(column_of(line, first_extra(line, cells, size.col))));
}

Error too_few_rows(std::int64_t count, std::int64_t rows, const Position& position) {
  return Error(fmt::format("the map ends after {}; expected {}", counted(count, "row"), rows),
               position);
}

SizedMap read_sized_rows(Input& input, const Alphabet& alphabet, Cell size, bool is_guess) {
  alphabet.refuse_words();
  if (alphabet.names(kBlank.front()))
    throw Error("the legend names space, but in this format a blank is never a cell",
                {input.name()});
  SymbolGrid grid(alphabet, size.col, likely_rows(input, size.col), size.row);
  Position first_cell;
  std::int64_t last_column = 0;
  while (grid.rows() < size.row) {
    last_column = size.col;
    if (take_clean_rows(input, grid)) continue;
    const std::int32_t row = grid.rows();
    const std::optional<std::string_view> line = next_filled_line(input);
    if (!line) throw too_few_rows(row, size.row, input.position_after());
    grid.make_room(input.position());
    const std::string_view trimmed = trim(*line);
    if (row == 0) first_cell = input.position(column_of(*line, trimmed));
    if (row + 1 == size.row) last_column = column_of(*line, trimmed.substr(trimmed.size() - 1));
    if (std::ssize(trimmed) == size.col && !alphabet.has_legend() && grid.try_row(trimmed))
      continue;
    const std::vector<std::string_view> cells = split_cells(*line, named_marks(alphabet));
    if (const std::string_view* const cell = grid.add_cells(cells))
      throw unknown_cell(input, *line, *cell, grid, alphabet, size.row, is_guess);
    require_width(input, *line, cells, row, size);
  }
  return {std::move(grid).finish(), first_cell, input.position(last_column)};
}

}  // namespace waygrid::detail
