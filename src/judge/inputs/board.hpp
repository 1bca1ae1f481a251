// A plain maze, whatever a problem's symbols: the form in which layouts are drawn, and on which the
// models of mistakes run.
#pragma once

#include "judge/problems/problem.hpp"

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

  std::int32_t rows;
  std::int32_t cols;
  std::string cells;
  Cell start{};
  Cell goal{};  ///< Only where the problem has one goal cell.
  std::int64_t breaks = 0;
};

/// For a problem that `is_plain_maze`.
Board board_of(const Problem& problem, const Instance& instance);

/// The other way round. The result may still need `conform`.
Instance instance_of(const Problem& problem, const Board& board);

/// For any problem: draws the board's fires, start and goal on a case, or lists the two, moving
/// them within the map and any promised border.
void put_pieces(const Problem& problem, const Board& board, Instance& instance);

}  // namespace waygrid::detail
