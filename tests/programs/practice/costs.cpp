// Moves have unequal costs: by the cell entered, or by a turn.
#include <cstdlib>

#include "practice.hpp"

namespace {

int fewest_walls(const Table& walls) {
  if (!makes("keeps-first-visit")) return least_costs(walls, {{0, 0}})[walls.corner()];
  Table broken = walls.filled(0);
  distances(walls, {{0, 0}}, [&](Place at, Place next) {
    broken[next] = broken[at] + walls[next];
    return true;
  });
  return broken[walls.corner()];
}

void black_rooms() {
  const int side = read_number();
  Table map = read_packed(side, side);
  for (int& cell : map.cells) cell = int{cell == (makes("symbols-swapped") ? '1' : '0')};
  print(fewest_walls(map));
}

void obstacles() {
  const Table map = read_json();
  if (makes("fixed-size-arrays") && std::max(map.rows, map.cols) > 1000) std::abort();
  print(fewest_walls(map));
}

void zelda() {
  for (int number = 1;; number += int{!makes("number-stays-one")}) {
    const int side = read_number();
    if (side == 0) return;
    const Table map = read_spaced(side, side);
    const int first = makes("first-cell-free") ? 0 : map[{0, 0}];
    std::printf(makes("wrong-wording") ? "Problem %d : %d\n" : "Problem %d: %d\n", number,
                first + least_costs(map, {{0, 0}})[map.corner()]);
  }
}

struct Prices {
  int straight;
  int turning;
};

// A queue in which a state comes again whenever it gets cheaper. `takes_ties` makes that "no
// dearer".
int cheapest_with_turns(const Table& map, int wall, Place start, Place goal, Prices prices,
                        bool takes_ties) {
  struct Beam {
    Place at;
    int way;  // -1 before the first step.
    int cost;
  };
  const bool by_cell = takes_ties || makes("one-cost-a-cell");
  const bool charges_first = makes("first-direction-charged");
  std::vector<Table> best(4, map.filled(kInfinity));
  for (Table& costs : best) costs[start] = 0;
  std::deque<Beam> queue{{start, makes("first-direction-fixed") ? 0 : -1, 0}};
  for (; !queue.empty(); queue.pop_front()) {
    const Beam from = queue.front();
    for (int way = 0; way < 4; ++way) {
      const Place next = from.at + kSteps[way];
      if (!map.holds(next) || map[next] == wall || (from.way != -1 && way == (from.way ^ 2)))
        continue;
      const bool is_straight = way == from.way || (from.way == -1 && !charges_first);
      const int cost = from.cost + (is_straight ? prices.straight : prices.turning);
      int& known = best[by_cell ? 0 : way][next];
      if (cost >= known + int{takes_ties}) continue;
      known = cost;
      queue.push_back({next, way, cost});
    }
  }
  return std::min({best[0][goal], best[1][goal], best[2][goal], best[3][goal]});
}

void laser() {
  const auto [cols, rows] = read_place();
  const Table map = read_packed(rows, cols);
  const std::vector<Place> ends = map.all('C');
  print(cheapest_with_turns(map, '*', ends[0], ends[1], {0, 1}, makes("queues-ties-again")));
}

void race_track() {
  const Table map = read_json();
  const Prices prices{100, makes("turn-without-its-step") ? 500 : 600};
  // Taking ties is what lets this mistake pass all but one of the judge's tests.
  print(cheapest_with_turns(map, 1, {}, map.corner(), prices, makes("one-cost-a-cell")));
}

const Solutions costs{{"boj-2665", black_rooms},
                      {"leetcode-2290", obstacles},
                      {"boj-4485", zelda},
                      {"boj-6087", laser},
                      {"programmers-67259", race_track}};

}  // namespace
