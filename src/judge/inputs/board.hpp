// One case of a judge's input as a character for each cell: the form in which cases are made up,
// cut down and written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "problems/problems.hpp"

namespace waygrid::detail {

struct Board {
  static constexpr char kFloor = '.';
  static constexpr char kWall = '#';
  static constexpr char kFire = 'F';

  Board(std::int32_t row_count, std::int32_t col_count, char fill = kFloor)
      : rows(row_count), cols(col_count), cells(index({row_count, 0}), fill) {}
  explicit Board(const Level& level);

  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(std::int64_t{cell.row} * cols + cell.col);
  }
  char& operator[](Cell cell) { return cells[index(cell)]; }
  char operator[](Cell cell) const { return cells[index(cell)]; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.col >= 0 && cell.row < rows && cell.col < cols;
  }
  bool is_open(Cell cell) const { return contains(cell) && (*this)[cell] != kWall; }
  bool is_on_border(Cell cell) const {
    return cell.row == 0 || cell.col == 0 || cell.row == rows - 1 || cell.col == cols - 1;
  }
  /// Row by row.
  std::vector<Cell> fires() const;

  friend bool operator==(const Board&, const Board&) = default;

  std::int32_t rows;
  std::int32_t cols;
  std::string cells;
  Cell start{};
  Cell goal{};  ///< Only where the problem has one goal cell.
  std::int64_t breaks = 0;
};

/// One whole input. It has one board, unless the problem has many cases.
using TestInput = std::vector<Board>;

std::int64_t cell_count(const TestInput& input);
/// Each cell, once for each number of walls that may have been broken.
std::int64_t state_count(const TestInput& input);

/// Rows for columns.
Board transposed(const Board& board);

/// Makes a board one that the problem allows, changing as little as it can: it walls the border,
/// moves the ends to where they belong, clears what they stand on and drops fire that has no
/// symbol. False if that is not enough, as when a side is too short.
bool conform(const Problem& problem, Board& board);

Level level_of(const Problem& problem, const Board& board);

/// The input exactly as the judge would give it.
std::string input_text(const Problem& problem, const TestInput& input);

}  // namespace waygrid::detail
