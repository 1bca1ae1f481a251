// The map changes as the story goes on.
#include <set>

#include "practice.hpp"

namespace {

// How many cells melt in each hour.
std::vector<int> melt(int least_sides) {
  const auto [rows, cols] = read_place();
  Table map = read_spaced(rows, cols);
  const bool holes_are_air = makes("holes-are-air");
  Table air = map.filled(-1);
  Table sides = map.filled(0);
  std::vector<int> melted;
  for (std::vector<Place> cheese = map.all(1); !cheese.empty(); cheese = map.all(1)) {
    if (melted.empty() || !makes("holes-stay-closed")) {
      air = distances_around(1, map, holes_are_air ? map.all(0) : std::vector<Place>{{0, 0}});
    }
    if (!makes("sides-carried-over")) sides = map.filled(0);
    std::vector<Place> gone;
    for (const Place at : cheese) {
      for (const Place step : kSteps) sides[at] += int{air[at + step] != -1};
      if (sides[at] < least_sides) continue;
      gone.push_back(at);
      if (makes("melts-at-once")) air[at] = 0;
    }
    if (gone.empty()) break;
    for (const Place at : gone) map[at] = air[at] = 0;
    melted.push_back(static_cast<int>(gone.size()));
  }
  return melted;
}

void cheese() {
  const std::vector<int> melted = melt(1);
  print(static_cast<int>(melted.size()));
  print(melted.size() == 1 && makes("no-count-in-first-hour") ? 0 : melted.back());
}

void firm_cheese() { print(static_cast<int>(melt(2).size())); }

void shark() {
  constexpr std::array<Place, 4> kReadingOrder{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
  const int side = read_number();
  Table map = read_spaced(side, side);
  Place at = map.all(9)[0];
  const bool passes_nine = makes("nine-is-food");
  if (!passes_nine && !makes("nine-is-obstacle")) map[at] = 0;
  const int too_big = makes("equal-fish-blocks") ? 0 : 1;
  const int too_big_to_eat = makes("eats-equal-fish") ? 1 : 0;
  int seconds = 0;
  for (int size = 2, eaten = 0;;) {
    std::vector<Place> food;
    const auto may_step = [&](Place, Place next) {
      if (map[next] != 0 && map[next] < size + too_big_to_eat) food.push_back(next);
      return map[next] < size + too_big || (passes_nine && map[next] == 9);
    };
    const Table moves = distances(map, {at}, may_step, kReadingOrder);
    if (food.empty()) return print(seconds);
    at = food[0];
    for (const Place fish : food) {
      if (moves[fish] == moves[at] && !makes("trusts-search-order")) at = std::min(at, fish);
    }
    seconds += moves[at];
    map[at] = 0;
    if (++eaten == size) eaten = 0, ++size;
  }
}

// Rolls a marble as if it were alone, and says how far.
int roll(const Table& map, Place& marble, Place step) {
  int cells = 0;
  for (; map[marble] != 'O' && map[marble + step] != '#'; ++cells) marble = marble + step;
  return cells;
}

void marbles() {
  const auto [rows, cols] = read_place();
  const Table map = read_packed(rows, cols);
  const int most_tilts = 10 + int{makes("eleven-tilts")} - int{makes("nine-tilts")};
  std::set<std::pair<Place, Place>> states{{map.all('R')[0], map.all('B')[0]}};
  for (int tilts = 1; tilts <= most_tilts; ++tilts) {
    for (const auto& state : std::exchange(states, {})) {
      for (const Place step : kSteps) {
        auto [red, blue] = state;
        const bool red_leads = roll(map, red, step) < roll(map, blue, step);
        const bool blue_counts = map[blue] == 'O' && !(red_leads && makes("blue-may-follow"));
        if (map[red] == 'O' && !blue_counts) return print(tilts);
        if (map[blue] == 'O') continue;
        Place& behind = red_leads != makes("wrong-marble-in-front") ? blue : red;
        if (red == blue) behind = behind + Place{-step.row, -step.col};
        states.emplace(red, blue);
      }
    }
  }
  print(-1);
}

const Solutions simulations{
    {"boj-2636", cheese}, {"boj-2638", firm_cheese}, {"boj-16236", shark}, {"boj-13460", marbles}};

}  // namespace
