#include "formats/row_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "formats/lines.hpp"
#include "text/messages.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

namespace waygrid::detail {
namespace {

// Some spreadsheets put each cell in quotes.
bool opens_with_quoted_cell(std::string_view text) {
  return text.size() >= 3 && text[0] == '"' && text[2] == '"' &&
         (text.size() == 3 || separator_length(text.substr(3)) != 0);
}

// Calls `visit` with each character that is not a separator, as a view into the line.
template <class Visit>
void for_each_symbol(std::string_view line, Visit visit) {
  for (bool after_separator = true; !line.empty();) {
    const std::size_t separator = separator_length(line);
    const std::size_t quotes = after_separator && opens_with_quoted_cell(line) ? 1 : 0;
    const std::string_view symbol = first_character(line.substr(quotes));
    after_separator = separator != 0;
    if (!after_separator) visit(symbol);
    line.remove_prefix(after_separator ? separator : symbol.size() + 2 * quotes);
  }
}

// The character of the line that is cell number `col`, or an empty view after the last cell.
std::string_view find_cell(std::string_view line, std::size_t col) {
  const std::string_view trimmed = trim(line);
  std::string_view found = trimmed.substr(trimmed.size());
  std::size_t number = 0;
  for_each_symbol(line, [&](std::string_view cell) {
    if (number++ == col) found = cell;
  });
  return found;
}

}  // namespace

Alphabet::Alphabet(char floor, char wall) : common_{floor, wall} {
  add(floor, {Terrain::Floor});
  add(wall, {Terrain::Wall});
}

void Alphabet::add(char symbol, Meaning meaning) {
  symbols_ += symbol;
  meanings_[static_cast<unsigned char>(symbol)] = meaning;
  meanings_[static_cast<unsigned char>(lower_case({&symbol, 1}).front())] = meaning;
}

std::string Alphabet::listed() const {
  return fmt::format("'{}' or '{}'", fmt::join(symbols_.begin(), symbols_.end() - 1, "', '"),
                     symbols_.back());
}

std::int64_t count_cells(std::string_view line) {
  std::int64_t count = 0;
  for_each_symbol(line, [&](std::string_view /*cell*/) { ++count; });
  return count;
}

RowReader::RowReader(Input& input, const Alphabet& alphabet, std::int32_t cols,
                     std::int64_t most_rows)
    : input_(input), alphabet_(alphabet), cols_(cols), most_rows_(most_rows), planes_(0, cols) {}

bool RowReader::take_clean_band() {
  if (rows_ % kTileSide != 0 || rows_ + kTileSide > planes_.tiling().rows()) return false;
  const auto width = static_cast<std::size_t>(cols_);
  const std::string_view next = input_.peek(width + 1);
  const bool has_returns = next.size() > width && next[width] == '\r';
  const std::size_t pitch = width + (has_returns ? 2 : 1);
  const std::string_view lines = input_.peek(pitch * kTileSide).substr(0, pitch * kTileSide);
  if (lines.size() != pitch * kTileSide) return false;
  for (std::size_t end = pitch; end <= lines.size(); end += pitch) {
    if (lines[end - 1] != '\n' || (has_returns && lines[end - 2] != '\r')) return false;
  }
  if (!pack_band(lines, alphabet_.common(), planes_, rows_)) return false;
  for (int line = 0; line < kTileSide; ++line) input_.skip_line(pitch);
  rows_ += kTileSide;
  last_line_ = input_.line();
  last_column_ = cols_;
  return true;
}

bool RowReader::take_clean_row() {
  const auto width = static_cast<std::size_t>(cols_);
  const std::string_view text = input_.peek(width + 2);
  // `add_row` makes room, notes the first cell's place, and refuses a row past the limit.
  if (text.size() <= width || rows_ == planes_.tiling().rows()) return false;
  const std::size_t ending = text.substr(width, 2) == "\r\n" ? 2 : 1;
  if (text[width + ending - 1] != '\n' || !alphabet_.meaning_of(text[0])) return false;
  if (!try_row(text.substr(0, width))) return false;
  input_.skip_line(width + ending);
  last_line_ = input_.line();
  last_column_ = cols_;
  return true;
}

void RowReader::add_row(std::string_view line, std::string_view hint) {
  make_room();
  const std::string_view trimmed = trim(line);
  const auto width = static_cast<std::size_t>(cols_);
  if (trimmed.size() != width || !try_row(trimmed)) {
    cells_.clear();
    for_each_symbol(trimmed, [this](std::string_view cell) { cells_ += cell.front(); });
    const auto unknown = std::find_if(cells_.begin(), cells_.end(),
                                      [this](char cell) { return !alphabet_.meaning_of(cell); });
    bad_col_ = static_cast<std::size_t>(unknown - cells_.begin());
    if (unknown != cells_.end()) explain_symbol(line);
    if (cells_.size() != width) {
      throw Error(
          fmt::format("this row has {}; expected {}{}",
                      counted(static_cast<std::int64_t>(cells_.size()), "cell"), cols_, hint),
          input_.position(column_of(line, find_cell(line, width))));
    }
    if (!try_row(cells_)) explain_symbol(line);
  }
  if (rows_ == 1) first_cell_ = input_.position(column_of(line, trimmed));
  last_line_ = input_.line();
  last_column_ = column_of(line, trimmed.substr(trimmed.size() - 1));
}

void RowReader::read_declared_rows() {
  while (rows_ < most_rows_) {
    if (take_clean_rows()) continue;
    const auto line = next_filled_line(input_);
    if (!line) throw too_few_rows(input_.position_after());
    const bool swapped = rows_ == 0 && count_cells(*line) == most_rows_;
    add_row(*line, swapped ? " (the two sizes look swapped)" : "");
  }
}

// Adds the row, or leaves everything as it was and notes the first bad column.
bool RowReader::try_row(std::string_view cells) {
  const CommonSymbols common = alphabet_.common();
  std::size_t col = pack_row(cells, common, planes_, rows_) ? cells.size() : 0;
  while ((col = find_uncommon(cells, common, col)) < cells.size()) {
    if (!place(cells[col], {rows_, static_cast<std::int32_t>(col)})) break;
    ++col;
  }
  if (col == cells.size()) {
    ++rows_;
    return true;
  }
  bad_col_ = col;
  for (std::int32_t each = 0; each < cols_; ++each) planes_.set({rows_, each}, Terrain::Bedrock);
  for (std::vector<Cell>* placed : {&query_.starts, &query_.goals, &query_.fires}) {
    while (!placed->empty() && placed->back().row == rows_) placed->pop_back();
  }
  return false;
}

bool RowReader::place(char symbol, Cell cell) {
  const std::optional<Alphabet::Meaning>& meaning = alphabet_.meaning_of(symbol);
  if (!meaning) return false;
  if (std::vector<Cell>* const cells = cells_with(meaning->role)) {
    if (meaning->only_one && !cells->empty()) return false;
    cells->push_back(cell);
  }
  planes_.set(cell, meaning->terrain);
  return true;
}

void RowReader::make_room() {
  if (rows_ < planes_.tiling().rows()) return;
  require_size_within_limits(rows_ + 1, cols_, input_.position());
  const auto rows_in_file =
      static_cast<std::int64_t>(input_.size().value_or(0) / static_cast<std::uint64_t>(cols_ + 1)) +
      1;
  const std::int64_t wanted = std::max({rows_in_file, std::int64_t{rows_} * 2, std::int64_t{64}});
  planes_.resize(static_cast<std::int32_t>(
      std::min({wanted, most_rows_, Grid::kMaxSide, Grid::kMaxCells / cols_})));
}

std::vector<Cell>* RowReader::cells_with(Alphabet::Role role) {
  const std::array<std::vector<Cell>*, 4> lists{nullptr, &query_.starts, &query_.goals,
                                                &query_.fires};
  return lists[static_cast<std::size_t>(role)];
}

void RowReader::explain_symbol(std::string_view line) const {
  const std::string_view cell = find_cell(line, bad_col_);
  const Position position = input_.position(column_of(line, cell));
  if (alphabet_.meaning_of(cell.front())) {
    throw Error(fmt::format("a second {}; expected only one", in_quotes(cell)), position);
  }
  require_utf8(input_, line);
  const bool early_end = most_rows_ <= Grid::kMaxSide && bad_col_ == 0 && rows_ > 0 &&
                         parse_integer(split_words(line).front());
  if (early_end && count_cells(line) != cols_) throw too_few_rows(position);
  throw Error(fmt::format("unknown symbol {}; expected {}", in_quotes(cell), alphabet_.listed()),
              position);
}

Error RowReader::too_few_rows(const Position& position) const {
  return Error(fmt::format("the map ends after {}; expected {}", counted(rows_, "row"), most_rows_),
               position);
}

Level RowReader::finish() && {
  planes_.resize(rows_);
  return {std::move(planes_).into_grid(), std::move(query_)};
}

}  // namespace waygrid::detail
