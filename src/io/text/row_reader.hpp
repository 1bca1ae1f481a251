// Reads rows of a known width from the lines of an input.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "io/legend/symbol_grid.hpp"
#include "io/stream/input.hpp"

namespace waygrid::detail {

/// How many symbols a line holds, separators aside.
std::int64_t count_cells(std::string_view line);

/// Where a line that should have `cols` cells goes wrong: at one too many, or at its end.
std::string_view first_extra(std::string_view line, std::span<const std::string_view> cells,
                             std::int32_t cols);

/// How many rows of this width the input could hold, or 0 if its size is not known.
std::int64_t likely_rows(const Input& input, std::int64_t cols);

/// Takes the next line, or several, if each is exactly one row of plain bytes and `grid` has room.
bool take_clean_rows(Input& input, SymbolGrid& grid);

/// The rows below a header that gives their size. Separators between cells are dropped.
class RowReader {
 public:
  /// Memory is taken as the rows arrive, so a size that is only claimed costs nothing. Throws
  /// `Error` if the legend names `space`.
  RowReader(Input& input, const Alphabet& alphabet, std::int32_t cols, std::int64_t rows);

  /// For a format that was only guessed: an unknown symbol may then mean that this is another.
  void suggest_a_whole_legend() { is_guess_ = true; }

  void read_declared_rows();

  /// Where the first and the last cell of the map stand in the input.
  const Position& first_cell() const { return first_cell_; }
  Position last_cell() const { return {input_.name(), last_line_, last_column_}; }

  Level finish() && { return std::move(grid_).finish(); }

 private:
  void add_row(std::string_view line);
  void add_spaced_row(std::string_view line);
  [[noreturn]] void explain_symbol(std::string_view line, std::string_view cell);
  Error too_few_rows(const Position& position) const;

  Input& input_;
  const Alphabet& alphabet_;
  std::int64_t declared_rows_;
  SymbolGrid grid_;
  bool is_guess_ = false;
  Position first_cell_;
  std::int64_t last_line_ = 0;
  std::int64_t last_column_ = 0;
};

}  // namespace waygrid::detail
