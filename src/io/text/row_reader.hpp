// Reads rows of a known width from the lines of an input.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "io/legend/symbol_grid.hpp"
#include "io/stream/input.hpp"

namespace waygrid::detail {

/// The symbols of a line that are no separators or a spreadsheet's quotes, as views into it. Those
/// in `symbols` are never such punctuation.
std::vector<std::string_view> split_cells(std::string_view line, std::string_view symbols = {});
inline std::int64_t count_cells(std::string_view line) { return std::ssize(split_cells(line)); }

/// `this row has 2 cells; expected 3`
std::string wrong_width(std::int64_t count, std::int64_t cols);

/// Where a line that should have `cols` cells goes wrong: at one too many, or at its end.
std::string_view first_extra(std::string_view line, std::span<const std::string_view> cells,
                             std::int32_t cols);

/// How many rows of this width the input could hold, or 0 if its size is not known.
std::int64_t likely_rows(const Input& input, std::int64_t cols);

/// Takes the next line, or several, if each is exactly one row of plain bytes and `grid` has room.
bool take_clean_rows(Input& input, SymbolGrid& grid);

/// For the line last taken, which has `row` rows above it in a map whose header gave `size`.
void require_width(const Input& input, std::string_view line,
                   std::span<const std::string_view> cells, std::int64_t row, Cell size);
Error too_few_rows(std::int64_t count, std::int64_t rows, const Position& position);

struct SizedMap {
  Level level;
  Position first_cell;
  Position last_cell;
};

/// Reads the rows below a header that gives their size. Separators between cells are dropped.
/// Memory is taken as the rows arrive, so a size that is only claimed costs nothing. If the format
/// `is_guess`, an unknown symbol may mean that this is another.
SizedMap read_sized_rows(Input& input, const Alphabet& alphabet, Cell size, bool is_guess = false);

}  // namespace waygrid::detail
