#include "judge/inputs/layouts.hpp"

#include "core/world/direction.hpp"
#include "core/world/each_cell.hpp"

namespace waygrid::detail {
namespace {

void fill_around(Board& board, Cell centre, std::int32_t reach, std::int32_t margin, char fill) {
  for_each_cell(2 * reach + 1, 2 * reach + 1, [&](Cell offset) {
    const Cell cell{centre.row + offset.row - reach, centre.col + offset.col - reach};
    if (!board.contains(cell) || (margin != 0 && board.is_on_border(cell))) return;
    if (manhattan(cell, centre) <= reach) board[cell] = fill;
  });
}

void end_at(Board& board, Cell last, Direction outwards) {
  board.goal = board.contains(neighbour(last, outwards)) ? neighbour(last, outwards) : last;
  board[board.goal] = Board::kFloor;
}

std::int32_t margin_for(const Problem& problem, std::int32_t rows, std::int32_t cols) {
  return (problem.is_walled_in() || problem.ends_on_border()) && std::min(rows, cols) > 2 ? 1 : 0;
}

}  // namespace

Board transposed(const Board& board) {
  const auto flip = [](Cell cell) { return Cell{cell.col, cell.row}; };
  Board turned(board.cols, board.rows);
  for_each_cell(board.rows, board.cols, [&](Cell cell) { turned[flip(cell)] = board[cell]; });
  turned.start = flip(board.start);
  turned.goal = flip(board.goal);
  turned.breaks = board.breaks;
  return turned;
}

Board open_board(std::int32_t rows, std::int32_t cols, char fill) {
  Board board(rows, cols, fill);
  board.goal = {rows - 1, cols - 1};
  return board;
}

Board zigzag_board(std::int32_t rows, std::int32_t cols) {
  Board board(rows, cols, Board::kWall);
  board.start = board.goal = {1, 1};
  for (std::int32_t top = 1; top + 2 < rows; top += 3) {
    if (top > 1) board[{top - 1, board.goal.col}] = Board::kFloor;
    for_each_cell(2, cols - 2, [&](Cell cell) {
      const bool is_pillar = cell.col % 4 == 1 + 2 * cell.row && cell.col < cols - 3;
      if (!is_pillar) board[{top + cell.row, 1 + cell.col}] = Board::kFloor;
    });
    board.goal = {top + 1, board.goal.col == 1 ? cols - 2 : 1};
  }
  return board;
}

Board beads_board(std::int32_t rows, std::int32_t cols) {
  Board board = open_board(rows, cols);
  for_each_cell(rows - (rows + 1) % 4, cols, [&](Cell cell) {
    const std::int32_t phase = cell.row % 4;
    const bool is_end = cell.col == 0 || cell.col == cols - 1;
    const bool is_bend = cell.col == (cell.row / 4 % 2 == 0 ? cols - 1 : 0);
    const bool is_wall = phase == 3 ? !is_bend : !is_end && cell.col % 4 == (phase == 1 ? 2 : 0);
    if (is_wall) board[cell] = Board::kWall;
  });
  return board;
}

Board split_board(std::int32_t rows, std::int32_t cols) {
  Board board = open_board(rows, cols);
  const std::int32_t thickness = rows / 3;
  for_each_cell(rows, cols, [&](Cell cell) {
    const std::int32_t top = 2 + cell.col * (rows - 4 - thickness) / cols;
    if (cell.row >= top && cell.row < top + thickness) board[cell] = Board::kWall;
  });
  return board;
}

Board inferno_board(std::int32_t corridor, bool spark, std::int32_t rows, std::int32_t cols) {
  Board board(rows, cols, Board::kFire);
  for_each_cell(rows, cols, [&](Cell cell) {
    if (std::abs(cell.row - corridor) > 1 || cell.col == 0) return;
    board[cell] = cell.row == corridor && cell.col > 1 ? Board::kFloor : Board::kWall;
  });
  if (spark) board[{corridor - 1, cols / 2}] = Board::kFire;
  board.start = {corridor, 2};
  board.goal = {corridor, cols - 1};
  return board;
}

Board shaped_board(CaseGenerator& generator, Shape shape, std::int32_t walls, std::int32_t rows,
                   std::int32_t cols) {
  const std::int32_t margin = margin_for(generator.problem, rows, cols);
  const Grid inside =
      make_terrain(shape, rows - 2 * margin, cols - 2 * margin, walls, generator.random);
  Board board({margin == 0 ? inside : framed(inside, 0, generator.random)});
  board.start = {margin, margin};
  const Cell last{rows - 1 - margin, cols - 1 - margin};
  if (shape != Shape::Maze) {
    for (const Cell end : {board.start, last}) fill_around(board, end, 3, margin, Board::kFloor);
  }
  end_at(board, last, Direction::Down);
  return board;
}

Board with_goal_sealed(Board board, std::int32_t breaks, std::int32_t spare) {
  fill_around(board, board.goal, std::max(breaks, 1) - spare, 0, Board::kWall);
  board.breaks = breaks;
  return board;
}

Board snake_board(const Problem& problem, Pursuit pursuit, std::int32_t rows, std::int32_t cols) {
  const std::int32_t margin = margin_for(problem, rows, cols);
  Board board(rows, cols, Board::kWall);
  std::vector<Cell> path;
  for_each_cell(rows - 2 * margin, cols - 2 * margin, [&](Cell cell) {
    const bool rightwards = cell.row % 4 == 0 || cell.row % 4 == 3;
    if (cell.row % 2 == 1 && cell.col > 0 && cell.row < rows - 1) return;
    path.push_back(
        {cell.row + margin, rightwards ? cell.col + margin : cols - 1 - margin - cell.col});
    board[path.back()] = Board::kFloor;
  });
  board.start = path.front();
  std::size_t exit = path.size() - 1;
  if (pursuit == Pursuit::Chase && exit > 0) {
    board.start = path[1];
    board[path[0]] = Board::kFire;
  } else if (pursuit != Pursuit::None && exit > 0) {
    // The exit is on the left border, about halfway along.
    for (exit = (exit - 1) / 2; path[exit].col != margin;) --exit;
    board[path[2 * exit + (pursuit == Pursuit::RaceWon ? 1 : 0)]] = Board::kFire;
  }
  end_at(board, path[exit], path[exit].col == margin ? Direction::Left : Direction::Right);
  return board;
}

Board lattice_board(CaseGenerator& generator, std::int32_t rows, std::int32_t cols) {
  constexpr int kPatterns = 40;
  constexpr std::int32_t kSampleSide = 60;
  Board best = open_board(rows, cols);
  Measure largest;
  for (int count = 0; count < kPatterns; ++count) {
    const std::int32_t period = generator.random.between(12, 30);
    const std::int32_t shift = generator.random.between(2, period - 2);
    const auto patterned = [&](std::int32_t most_side) {
      Board board = open_board(std::min(rows, most_side), std::min(cols, most_side));
      for_each_cell(board.rows, board.cols, [&](Cell cell) {
        if ((cell.row * shift + cell.col) % period == 0) board[cell] = Board::kWall;
      });
      return board;
    };
    const std::optional<Instance> painted = paint(generator, patterned(kSampleSide), Crowd::Sparse);
    const Measure measure = painted ? generator.measure(*painted) : std::nullopt;
    if (measure <= largest) continue;
    largest = measure;
    best = patterned(Grid::kMaxSide);
  }
  return best;
}

}  // namespace waygrid::detail
