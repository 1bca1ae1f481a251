// Problems that ask for a number in every cell.
#include <climits>
#include <set>

#include "practice.hpp"

namespace {

void easy_distance() {
  auto [rows, cols] = read_place();
  if (makes("swapped-dimensions")) std::swap(rows, cols);
  const Table map = read_spaced(rows, cols);
  const Table moves = distances_around(0, map, map.all(2));
  Table shown = moves;
  const auto is_touched = [&](Place at) {
    return std::any_of(kSteps.begin(), kSteps.end(),
                       [&](Place step) { return map.holds(at + step) && moves[at + step] >= 0; });
  };
  const bool zeroes_all = makes("zero-for-cut-off-floor");
  const bool zeroes_walls = !makes("minus-one-for-far-walls");
  for (const Place at : moves.all(-1)) {
    if (zeroes_all || (map[at] == 0 && (zeroes_walls || is_touched(at)))) shown[at] = 0;
  }
  print(shown, " ", " \n");
}

// Calls `goes_on(place, moves)` in order of distance, with a fresh set of visited cells.
template <class GoesOn>
void search_afresh(const Table& map, Place start, int wall, const GoesOn& goes_on) {
  std::set<Place> seen{start};
  for (std::deque<std::pair<Place, int>> queue{{start, 0}}; !queue.empty(); queue.pop_front()) {
    const auto [at, moves] = queue.front();
    if (!goes_on(at, moves)) return;
    for (const Place step : kSteps) {
      const Place next = at + step;
      if (map.holds(next) && map[next] != wall && seen.insert(next).second) {
        queue.emplace_back(next, moves + 1);
      }
    }
  }
}

void zero_one_matrix() {
  const Table map = read_json();
  const int infinity = makes("small-infinity") ? 1000 : kInfinity;
  Table moves = map.filled(makes("infinity-overflows") ? INT_MAX : infinity);
  std::vector<Place> order = map.places();
  const auto sweep = [&](int way) {
    for (const Place at : order) {
      if (map[at] == 0) moves[at] = 0;
      for (const Place from : {at + Place{-way, 0}, at + Place{0, -way}}) {
        if (map.holds(from)) moves[at] = std::min(moves[at], static_cast<int>(moves[from] + 1U));
      }
    }
    std::reverse(order.begin(), order.end());
  };
  if (makes("search-from-every-cell")) {
    for (const Place start : order) {
      search_afresh(map, start, -1, [&](Place at, int distance) {
        moves[start] = distance;
        return map[at] != 0;
      });
    }
  } else {
    sweep(1);
    if (!makes("single-sweep")) sweep(-1);
  }
  std::fputs("[[", stdout);
  print(moves, ", ", "], [");
  std::puts("]]");
}

// Numbers the regions of floor from 1, and gives their sizes. Walls are region 0, of size 0.
std::vector<int> label_regions(const Table& map, Table& region) {
  std::vector<int> sizes{0};
  for (const Place seed : map.all('0')) {
    if (region[seed] != 0) continue;
    region[seed] = static_cast<int>(sizes.size());
    sizes.push_back(0);
    for (std::vector<Place> stack{seed}; !stack.empty(); ++sizes.back()) {
      const Place at = stack.back();
      stack.pop_back();
      for (const Place step : kSteps) {
        if (!map.holds(at + step) || map[at + step] != '0' || region[at + step] != 0) continue;
        region[at + step] = region[seed];
        stack.push_back(at + step);
      }
    }
  }
  return sizes;
}

void room_behind_each_wall() {
  const auto [rows, cols] = read_place();
  const Table map = read_packed(rows, cols);
  Table region = map.filled(0);
  const std::vector<int> sizes = label_regions(map, region);
  const bool adds_twice = makes("region-added-twice");
  Table counts = map.filled(0);
  for (const Place wall : map.all('1')) {
    int floor = 0;
    std::array<int, 4> added{};
    for (int way = 0; way < 4; ++way) {
      const int next = map.holds(wall + kSteps[way]) ? region[wall + kSteps[way]] : 0;
      if (adds_twice || std::count(added.begin(), added.end(), next) == 0) floor += sizes[next];
      added[way] = next;
    }
    if (makes("search-from-every-cell")) {
      floor = -1;
      search_afresh(map, wall, '1', [&](Place, int) { return ++floor >= 0; });
    }
    counts[wall] = makes("modulo-too-soon") ? floor % 10 + 1 : (floor + 1) % 10;
    if (makes("no-modulo")) counts[wall] = floor + 1;
  }
  print(counts, "", "\n");
}

const Solutions tables{{"boj-14940", easy_distance},
                       {"leetcode-542", zero_one_matrix},
                       {"boj-16946", room_behind_each_wall}};

}  // namespace
