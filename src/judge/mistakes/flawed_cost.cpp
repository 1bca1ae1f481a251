#include "core/search/states/cell_space.hpp"
#include "core/world/each_cell.hpp"
#include "judge/mistakes/flaw.hpp"

namespace waygrid::detail {
namespace {

// The cost from a board's start to its goal. `moves(cell, offer)` offers each cell one move away.
template <class Moves>
Measure least_cost(const Board& board, const Moves& moves) {
  Measure least;
  search_cells({board.rows, board.cols}, {&board.start, 1},
               [&](Cell cell, std::int64_t cost, const auto& offer) {
                 if (cell == board.goal) least = cost;
                 moves(cell, offer);
               });
  return least;
}

Measure flawed_fewest_walls(const Board& board, const Variant& variant) {
  return least_cost(board, [&](Cell from, const auto& offer) {
    for (const Direction way : kDirections) {
      const Cell next = neighbour(from, way);
      if (board.contains(next) && !variant.never_goes(way))
        offer(next, board.is_open(next) ? 0 : 1);
    }
  });
}

// Where a slide from each cell ends, in each direction.
std::array<std::vector<Cell>, 4> slide_ends(const Board& board, bool goal_catches) {
  std::array<std::vector<Cell>, 4> all;
  for (const Direction way : kDirections) {
    std::vector<Cell>& ends = all[index_of(way)];
    ends.resize(board.cells.size());
    const bool backwards = way == Direction::Down || way == Direction::Right;
    for_each_cell(board.rows, board.cols, [&](Cell cell) {
      if (backwards) cell = {board.rows - 1 - cell.row, board.cols - 1 - cell.col};
      const Cell next = neighbour(cell, way);
      const bool stops = !board.is_open(next) || (goal_catches && cell == board.goal);
      ends[board.index(cell)] = stops ? cell : ends[board.index(next)];
    });
  }
  return all;
}

Measure flawed_skate(const Board& board, const Variant& variant) {
  const auto ends = slide_ends(board, variant.is("exit-catches"));
  return least_cost(board, [&](Cell from, const auto& offer) {
    for (const Direction way : kDirections) {
      if (!board.is_open(neighbour(from, way))) continue;
      if (!variant.never_goes(way)) offer(ends[index_of(way)][board.index(from)], 1);
      if (variant.is("no-growing-ice") || variant.is("step-misses-direction", way)) continue;
      if (variant.alt && variant.never_goes(way)) continue;
      offer(neighbour(from, way), variant.is("neighbour-costs-one") ? 1 : 2);
    }
  });
}

Measure flawed_touched(const Board& board, const Variant& variant) {
  std::vector<bool> touched(board.cells.size());
  least_cost(board, [&](Cell from, const auto& offer) {
    touched[board.index(from)] = true;
    for (const Direction way : kDirections) {
      Cell cell = from;
      while (!variant.never_goes(way) && board.is_open(neighbour(cell, way))) {
        cell = neighbour(cell, way);
        if (!variant.is("counts-stops-only")) touched[board.index(cell)] = true;
      }
      offer(cell, 1);
    }
  });
  return occurrences(touched, true);
}

}  // namespace

Measure flawed_cost(const Problem& problem, const Board& board, const Variant& variant) {
  if (problem.answer == Problem::Answer::FewestBreaks) return flawed_fewest_walls(board, variant);
  if (problem.answer == Problem::Answer::Touched) return flawed_touched(board, variant);
  return flawed_skate(board, variant);
}

}  // namespace waygrid::detail
