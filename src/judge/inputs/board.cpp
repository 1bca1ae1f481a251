#include "judge/inputs/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/judge_input.hpp"
#include "rules/rule_set.hpp"
#include "rules/settings.hpp"
#include "world/each_cell.hpp"

namespace waygrid::detail {
namespace {

void wall_in(Board& board) {
  for (std::int32_t row = 0; row < board.rows; ++row) {
    board[{row, 0}] = board[{row, board.cols - 1}] = Board::kWall;
  }
  for (std::int32_t col = 0; col < board.cols; ++col) {
    board[{0, col}] = board[{board.rows - 1, col}] = Board::kWall;
  }
}

std::string size_line_text(const Problem& problem, const Board& board) {
  if (problem.size_line == Problem::SizeLine::RowsColsBreaks) {
    return fmt::format("{} {} {}\n", board.rows, board.cols, board.breaks);
  }
  const bool cols_first = problem.size_line == Problem::SizeLine::ColsRows;
  return fmt::format("{} {}\n", cols_first ? board.cols : board.rows,
                     cols_first ? board.rows : board.cols);
}

void append_case(const Problem& problem, Board board, std::string& text) {
  const Problem::Symbols symbols = problem.symbols;
  for (char& cell : board.cells) {
    const char open = cell == Board::kFire ? symbols.fire : symbols.floor;
    cell = cell == Board::kWall ? symbols.wall : open;
  }
  if (symbols.start != '\0') board[board.start] = symbols.start;
  if (symbols.goal != '\0') board[board.goal] = symbols.goal;

  text += size_line_text(problem, board);
  for (std::int32_t row = 0; row < board.rows; ++row) {
    text.append(board.cells, board.index({row, 0}), static_cast<std::size_t>(board.cols)) += '\n';
  }
  if (problem.ends != Problem::Ends::Lines) return;
  for (const Cell end : {board.start, board.goal}) {
    text += fmt::format("{} {}\n", end.row + 1, end.col + 1);
  }
}

}  // namespace

Board::Board(const Level& level) : Board(level.grid.rows(), level.grid.cols()) {
  for_each_cell(rows, cols, [&](Cell cell) {
    if (level.grid.at(cell) != Terrain::Floor) (*this)[cell] = kWall;
  });
  const Query& query = level.query;
  for (const Cell fire : query.fires) (*this)[fire] = kFire;
  if (!query.starts.empty()) start = query.starts.front();
  if (!query.goals.empty()) goal = query.goals.front();
  breaks = RuleSet(query.rules).walk.breaks;
}

std::vector<Cell> Board::fires() const {
  std::vector<Cell> found;
  for (auto at = cells.find(kFire); at != std::string::npos; at = cells.find(kFire, at + 1)) {
    const auto place = static_cast<std::int32_t>(at);
    found.push_back({place / cols, place % cols});
  }
  return found;
}

std::int64_t cell_count(const TestInput& input) {
  std::int64_t count = 0;
  for (const Board& board : input) count += std::int64_t{board.rows} * board.cols;
  return count;
}

std::int64_t state_count(const TestInput& input) {
  std::int64_t count = 0;
  for (const Board& board : input) count += std::ssize(board.cells) * (board.breaks + 1);
  return count;
}

Board transposed(const Board& board) {
  const auto flip = [](Cell cell) { return Cell{cell.col, cell.row}; };
  Board turned(board.cols, board.rows);
  for_each_cell(board.rows, board.cols, [&](Cell cell) { turned[flip(cell)] = board[cell]; });
  turned.start = flip(board.start);
  turned.goal = flip(board.goal);
  turned.breaks = board.breaks;
  return turned;
}

bool conform(const Problem& problem, Board& board) {
  using Ends = Problem::Ends;
  const Problem::Limits& limits = problem.limits;
  if (std::min(board.rows, board.cols) < limits.least_side) return false;
  if (limits.walled_in) wall_in(board);
  if (problem.symbols.fire == '\0') {
    std::replace(board.cells.begin(), board.cells.end(), Board::kFire, Board::kFloor);
  }

  const std::int32_t margin = limits.walled_in ? 1 : 0;
  const Cell last{board.rows - 1 - margin, board.cols - 1 - margin};
  if (problem.ends == Ends::Corners || problem.ends == Ends::InsideCorner) board.start = {};
  if (problem.ends == Ends::Corners) {
    board.goal = last;
  } else if (problem.ends != Ends::Symbols && problem.ends != Ends::Lines) {
    board.goal = board.start;
  }
  for (Cell* end : {&board.start, &board.goal}) {
    *end = {std::clamp(end->row, margin, last.row), std::clamp(end->col, margin, last.col)};
    board[*end] = Board::kFloor;
  }

  if (problem.size_line == Problem::SizeLine::RowsColsBreaks) {
    board.breaks = std::clamp<std::int64_t>(board.breaks, 1, limits.most_breaks);
  } else {
    board.breaks = RuleSet(problem.rules).walk.breaks;
  }
  return problem.ends != Ends::Symbols || board.start != board.goal;
}

Level level_of(const Problem& problem, const Board& board) {
  Level level{Grid(board.rows, board.cols),
              {.starts = {board.start}, .fires = board.fires(), .rules = problem.rules}};
  for_each_cell(board.rows, board.cols, [&](Cell cell) {
    if (board[cell] == Board::kWall) level.grid.set(cell, Terrain::Wall);
  });
  if (problem.ends == Problem::Ends::Symbols || problem.ends == Problem::Ends::Lines) {
    level.query.goals = {board.goal};
  }
  known_setting("breaks").member.set(level.query, board.breaks);
  add_implied_ends(problem, level.grid, level.query);
  return level;
}

std::string input_text(const Problem& problem, const TestInput& input) {
  std::string text = problem.many_cases ? fmt::format("{}\n", input.size()) : "";
  for (const Board& board : input) append_case(problem, board, text);
  return text;
}

}  // namespace waygrid::detail
