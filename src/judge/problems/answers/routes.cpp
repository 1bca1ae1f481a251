// Best routes under moves that the engine's rules do not have.
#include <array>
#include <utility>

#include "core/search/states/cell_space.hpp"
#include "core/world/each_cell.hpp"
#include "judge/problems/answers/functions.hpp"

namespace waygrid::detail {
namespace {

/// Steps and a knight's jumps. With a budget, either each jump or each broken wall spends 1 of it.
enum class Gait : std::uint8_t { Jumps, StepsAndSomeJumps, StepsAndBreaksByDay };

// Each move, as how far it leads in rows of this width, and what it spends.
std::vector<std::pair<int, int>> strides_of(Gait gait, int width) {
  constexpr std::array<Cell, 8> kJumps{
      {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  std::vector<std::pair<int, int>> strides;
  if (gait != Gait::Jumps) strides = {{-width, 0}, {-1, 0}, {1, 0}, {width, 0}};
  if (gait == Gait::StepsAndBreaksByDay) return strides;
  for (const auto& [rows, cols] : kJumps)
    strides.emplace_back(rows * width + cols, gait == Gait::Jumps ? 0 : 1);
  return strides;
}

// A million cells may each be reached eleven times, so this is a bare breadth-first search.
Numbers fewest_moves(const Instance& map, Cell start, Cell goal, Gait gait, std::int64_t budget) {
  const int width = map.cols + 4;
  const auto place_of = [width](Cell cell) { return (cell.row + 2) * width + cell.col + 2; };
  const std::vector<std::pair<int, int>> strides = strides_of(gait, width);

  // Whoever is early can wait, so a later visit is of use only if it has spent less than any
  // before.
  struct Square {
    std::uint8_t walls = 0;
    std::uint8_t least_spent = 0;  // 0 on the frame round the map, which is so never entered.
  };
  std::vector<Square> squares(static_cast<std::size_t>(place_of({map.rows + 2, 0})));
  const auto square_at = [&squares](int place) -> Square& {
    return squares[static_cast<std::size_t>(place)];
  };
  const auto too_much = static_cast<std::uint8_t>(budget + 1);
  for_each_cell(map.rows, map.cols, [&](Cell cell) {
    const auto walls = static_cast<std::uint8_t>(gait == Gait::Jumps ? 0 : map[cell]);
    if (walls == 0 || gait == Gait::StepsAndBreaksByDay)
      square_at(place_of(cell)) = {walls, too_much};
  });

  std::vector<std::pair<int, int>> frontier{{place_of(start), 0}};
  std::vector<std::pair<int, int>> next;
  square_at(place_of(start)).least_spent = 0;
  for (std::int64_t moves = 0; !frontier.empty(); ++moves, frontier.swap(next), next.clear()) {
    if (square_at(place_of(goal)).least_spent != too_much) return {moves};
    const std::int64_t walls_allowed = 1 - moves % 2;  // The first move is by day.
    for (const auto& [from, spent] : frontier) {
      bool waits_for_day = false;
      for (const auto& [offset, price] : strides) {
        Square& square = square_at(from + offset);
        if (spent + price + square.walls >= square.least_spent) continue;
        if (square.walls > walls_allowed) {
          waits_for_day = true;
          continue;
        }
        square.least_spent = static_cast<std::uint8_t>(spent + price + square.walls);
        next.emplace_back(from + offset, square.least_spent);
      }
      if (waits_for_day) next.emplace_back(from, spent);
    }
  }
  return {};
}

Cell last_cell_of(const Instance& map) { return {map.rows - 1, map.cols - 1}; }

}  // namespace

Numbers knight_moves(const GivenCase& given) {
  const Instance& map = given.map;
  return fewest_moves(map, map.listed.at("start"), map.listed.at("goal"), Gait::Jumps, 0);
}

Numbers moves_with_jumps(const GivenCase& given) {
  const Instance& map = given.map;
  return fewest_moves(map, {}, last_cell_of(map), Gait::StepsAndSomeJumps, map.number("K"));
}

Numbers cells_with_breaks_by_day(const GivenCase& given) {
  const Instance& map = given.map;
  const Numbers moves =
      fewest_moves(map, {}, last_cell_of(map), Gait::StepsAndBreaksByDay, map.number("K"));
  return moves.empty() ? moves : Numbers{moves.front() + 1};
}

// The engine's cells cost at least 1, and these may be free.
Numbers cheapest_sum_of_cells(const GivenCase& given) {
  const Instance& map = given.map;
  const Cell start;
  Numbers sum;
  search_cells({map.rows, map.cols}, {&start, 1},
               [&](Cell from, std::int64_t cost, const auto& go) {
                 if (from == last_cell_of(map)) sum = {map[start] + cost};
                 if (sum.empty())
                   for_each_beside(map, from, [&](Cell next) { go(next, map[next]); });
               });
  return sum;
}

// A board is tilted until its red marble, and not its blue one, drops into the hole. The states
// form a table, with a row for each place of the red marble and a column for each of the blue.
Numbers fewest_tilts(const GivenCase& given) {
  const Instance& map = given.map;
  const auto symbol_at = [&map](int place) { return map.cells[static_cast<std::size_t>(place)]; };
  const auto rolled = [&](int marble, int other, int step) {
    const int obstacle = symbol_at(other) == 'O' ? -1 : other;
    while (symbol_at(marble) != 'O' && symbol_at(marble + step) != '#' && marble + step != obstacle)
      marble += step;
    return marble;
  };
  const Cell start{static_cast<int>(place_of_symbol(map, 'R')),
                   static_cast<int>(place_of_symbol(map, 'B'))};
  const int places = map.rows * map.cols;
  Numbers fewest;
  search_cells({places, places}, {&start, 1}, [&](Cell state, std::int64_t tilts, const auto& go) {
    if (fewest.empty() && symbol_at(state.row) == 'O') fewest = {tilts};
    if (!fewest.empty()) return;
    for (const int step : {-map.cols, -1, 1, map.cols}) {
      // Red rolls a second time, in case blue was in its way.
      const int red = rolled(state.row, state.col, step);
      const int blue = rolled(state.col, red, step);
      if (symbol_at(blue) != 'O') go({rolled(red, blue, step), blue}, 1);
    }
  });
  return fewest;
}

}  // namespace waygrid::detail
