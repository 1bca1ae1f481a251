// boj-17713 and atcoder-abc311d.
#include <set>
#include <tuple>
#include <utility>

#include "solution.hpp"

namespace {

using Place = std::pair<int, int>;

int skate(const Orders& orders, const Map& map, Place start, Place goal) {
  const bool catches = orders.has("exit-catches");
  const int step_cost = orders.has("neighbour-costs-one") ? 1 : 2;
  const int steps = orders.has("no-growing-ice") ? 0 : 4 - int{orders.has("step-misses-direction")};
  std::vector<std::vector<int>> best(map.rows, std::vector<int>(map.cols, 1 << 30));
  // A slide over a cell that an earlier one left the same way ends no sooner than that did.
  std::vector<std::vector<std::array<bool, 4>>> slid(map.rows,
                                                     std::vector<std::array<bool, 4>>(map.cols));
  std::set<std::tuple<int, int, int>> waiting;
  const auto offer = [&](int row, int col, int moves) {
    if (map.at(row, col) == '#' || moves >= best[row][col]) return;
    best[row][col] = moves;
    waiting.emplace(moves, row, col);
  };
  for (offer(start.first, start.second, 0); !waiting.empty(); waiting.erase(waiting.begin())) {
    const auto [moves, row, col] = *waiting.begin();
    if (Place(row, col) == goal) return moves;
    for (int way = 0; way < 4; ++way) {
      if (way < steps) offer(row + kRowSteps[way], col + kColSteps[way], moves + step_cost);
      for (Place at{row, col}; !std::exchange(slid[at.first][at.second][way], true);) {
        const Place next{at.first + kRowSteps[way], at.second + kColSteps[way]};
        if (map.at(next.first, next.second) == '#' || (catches && at == goal)) {
          offer(at.first, at.second, moves + 1);
        } else {
          at = next;
        }
      }
    }
  }
  return -1;
}

std::size_t touched(const Orders& orders, const Map& map) {
  std::set<Place> stops{{1, 1}};
  std::vector<bool> passed(map.rows * 200UL);
  passed[200 + 1] = true;
  for (std::vector<Place> waiting{{1, 1}}; !waiting.empty();) {
    const Place from = waiting.back();
    waiting.pop_back();
    for (int way = 0; way < 4; ++way) {
      auto [row, col] = from;
      while (map.at(row + kRowSteps[way], col + kColSteps[way]) == '.') {
        row += kRowSteps[way];
        col += kColSteps[way];
        passed[row * 200 + col] = true;
      }
      if (stops.emplace(row, col).second) waiting.emplace_back(row, col);
    }
  }
  if (orders.has("counts-stops-only")) return stops.size();
  return std::count(passed.begin(), passed.end(), true);
}

}  // namespace

int main(int argc, char** argv) {
  const Orders orders(argc, argv);
  int rows = 0;
  int cols = 0;
  std::cin >> rows >> cols;
  const Map map(rows, cols);
  if (orders.problem == "atcoder-abc311d") {
    std::cout << touched(orders, map) << '\n';
    return 0;
  }
  std::array<Place, 2> ends;
  for (auto& [row, col] : ends) {
    std::cin >> row >> col;
    --row;
    --col;
  }
  std::cout << skate(orders, map, ends[0], ends[1]) << '\n';
}
