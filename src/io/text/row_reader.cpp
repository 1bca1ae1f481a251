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

// The symbols that are no separators, as views into the line. A comma or a semicolon that
// `alphabet` names is a symbol.
std::vector<std::string_view> unseparated(std::string_view line, const Alphabet* alphabet) {
  std::vector<std::string_view> symbols;
  for (bool after_separator = true; !line.empty();) {
    const bool is_named = alphabet != nullptr && alphabet->names(line.front());
    const std::size_t separator = is_named ? 0 : separator_length(line);
    const std::size_t quotes = after_separator && opens_with_quoted_cell(line) ? 1 : 0;
    after_separator = separator != 0;
    if (after_separator) {
      line.remove_prefix(separator);
      continue;
    }
    symbols.push_back(quotes != 0 ? line.substr(1, 1) : first_symbol(line));
    line.remove_prefix(symbols.back().size() + 2 * quotes);
  }
  return symbols;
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

}  // namespace

std::int64_t count_cells(std::string_view line) { return std::ssize(unseparated(line, nullptr)); }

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

RowReader::RowReader(Input& input, const Alphabet& alphabet, std::int32_t cols, std::int64_t rows)
    : input_(input),
      alphabet_(alphabet),
      declared_rows_(rows),
      grid_(alphabet, cols, likely_rows(input, cols), rows) {
  alphabet.refuse_words();
  if (alphabet.names(kBlank.front())) {
    throw Error("the legend names space, but in this format a blank is never a cell",
                {input.name()});
  }
}

void RowReader::read_declared_rows() {
  while (grid_.rows() < declared_rows_) {
    if (take_clean_rows(input_, grid_)) {
      last_column_ = grid_.cols();
    } else if (const auto line = next_filled_line(input_)) {
      add_row(*line);
    } else {
      throw too_few_rows(input_.position_after());
    }
    last_line_ = input_.line();
  }
}

void RowReader::add_row(std::string_view line) {
  grid_.make_room(input_.position());
  const std::string_view trimmed = trim(line);
  const bool is_packed = std::ssize(trimmed) == grid_.cols() && !alphabet_.has_legend();
  if (!is_packed || !grid_.try_row(trimmed)) add_spaced_row(line);
  if (grid_.rows() == 1) first_cell_ = input_.position(column_of(line, trimmed));
  last_column_ = column_of(line, trimmed.substr(trimmed.size() - 1));
}

void RowReader::add_spaced_row(std::string_view line) {
  const std::vector<std::string_view> cells = unseparated(line, &alphabet_);
  if (const std::string_view* const cell = grid_.add_cells(cells)) {
    if (!alphabet_.meaning_of(*cell)) explain_symbol(line, *cell);
    throw Error(fmt::format("a second {}; expected only one", in_quotes(*cell)),
                input_.position(column_of(line, *cell)));
  }
  const std::int64_t count = std::ssize(cells);
  if (count == grid_.cols()) return;
  const bool swapped = grid_.rows() == 0 && count == declared_rows_;
  throw Error(fmt::format("this row has {}; expected {}{}", counted(count, "cell"), grid_.cols(),
                          swapped ? " (the two sizes look swapped)" : ""),
              input_.position(column_of(line, first_extra(line, cells, grid_.cols()))));
}

void RowReader::explain_symbol(std::string_view line, std::string_view cell) {
  const Position position = input_.position(column_of(line, cell));
  const bool early_end = grid_.rows() > 0 && cell.data() == trim(line).data() &&
                         parse_integer(split_words(line).front());
  if (early_end && count_cells(line) != grid_.cols()) throw too_few_rows(position);

  const std::string symbol(cell);  // Reading on ends the view.
  Census& census = grid_.census();
  for (std::int64_t row = grid_.rows() + 1; row < declared_rows_; ++row) {
    const std::optional<std::string_view> next = next_filled_line(input_);
    if (!next) break;
    for (const std::string_view each : unseparated(*next, &alphabet_)) census.add(each);
  }
  Advice advice = ask_about_symbols(census, is_guess_ ? plain_alphabet() : alphabet_, {});
  if (is_guess_) advice.purpose = "read this as a map, and no judge's input";
  throw doubt(fmt::format("unknown symbol {}; expected {}", in_quotes(symbol), alphabet_.listed()),
              position, {advice});
}

Error RowReader::too_few_rows(const Position& position) const {
  return Error(fmt::format("the map ends after {}; expected {}", counted(grid_.rows(), "row"),
                           declared_rows_),
               position);
}

}  // namespace waygrid::detail
